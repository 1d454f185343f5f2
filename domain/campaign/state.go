package campaign

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// errNoCampaign tells a missing campaign from something missing within one.
var errNoCampaign = errors.New("no such campaign")

// slot is this server's memory of one campaign. Nothing depends on it: reads
// check its stamp first, and writes are guarded by it.
type slot struct {
	// turn queues this server's commands, so that they race only other servers'.
	turn  chan struct{}
	state atomic.Pointer[state]
}

// longestQueue keeps the commands behind a blocked one from each waiting out
// the time-outs of all before it.
const longestQueue = 10 * time.Second

// await takes the slot's turn.
func (sl *slot) await(ctx context.Context) error {
	select {
	case sl.turn <- struct{}{}:
		return nil
	default: // only now is a timer worth its cost
	}
	ctx, cancel := context.WithTimeout(ctx, longestQueue)
	defer cancel()
	select {
	case sl.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// state is a campaign at one stamp. It and all that it points to are immutable,
// except that its caches fill as records are read.
type state struct {
	campaign Campaign
	members  []Member
	ruleset  game.Ruleset
	shapes   *game.Shapes
	rules    game.Rules

	characters *recordCache[*character]
	encounters *recordCache[*encounter]
}

// slot returns a campaign's slot, whose state may be out of date.
func (s *Service) slot(ctx context.Context, id domain.ID) (*slot, error) {
	if sl, ok := s.slots.Get(id); ok {
		return sl, nil
	}
	st, err := s.load(ctx, id)
	if err != nil {
		return nil, err
	}
	sl := &slot{turn: make(chan struct{}, 1)}
	sl.state.Store(st)
	if first, ok, _ := s.slots.PeekOrAdd(id, sl); ok {
		return first, nil
	}
	return sl, nil
}

// current returns a campaign's state as of this call or later.
func (s *Service) current(ctx context.Context, id domain.ID) (*state, error) {
	sl, err := s.slot(ctx, id)
	if err != nil {
		return nil, err
	}
	st := sl.state.Load()
	if err := s.confirm(ctx, st, nil); !errors.Is(err, ErrOutdated) {
		return st, err
	}
	return s.reload(ctx, sl)
}

func (s *Service) reload(ctx context.Context, sl *slot) (*state, error) {
	old := sl.state.Load()
	st, err := s.load(ctx, old.campaign.ID)
	if err != nil {
		return nil, err
	}
	sl.state.CompareAndSwap(old, st)
	return st, nil
}

func (s *Service) load(ctx context.Context, id domain.ID) (*state, error) {
	c, members, err := s.store.Campaign(ctx, id)
	if errors.Is(err, domain.ErrNotFound) {
		s.slots.Remove(id)
		return nil, errNoCampaign
	} else if err != nil {
		return nil, err
	}
	return s.loadCampaign(c, members)
}

// recordCache holds the records of one state that have been read so far. A record is
// read after the state was, so it is never older; and if it is newer, the
// state's stamp is already out of date.
type recordCache[T any] struct {
	mu    sync.RWMutex
	items map[domain.ID]T
}

// recordCacheSize is enough for the largest encounter's characters.
const recordCacheSize = 256

func (s *recordCache[T]) get(id domain.ID) (T, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	item, ok := s.items[id]
	return item, ok
}

func (s *recordCache[T]) put(id domain.ID, item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.items == nil || len(s.items) >= recordCacheSize {
		s.items = map[domain.ID]T{}
	}
	s.items[id] = item
}

// with returns the cache of the state that follows from these changes.
func (s *recordCache[T]) with(changed map[domain.ID]T, keep func(T) bool) *recordCache[T] {
	if len(changed) == 0 {
		return s
	}
	s.mu.RLock()
	next := &recordCache[T]{items: maps.Clone(s.items)}
	s.mu.RUnlock()
	for id, item := range changed {
		if keep(item) {
			next.put(id, item)
		} else {
			delete(next.items, id)
		}
	}
	return next
}
