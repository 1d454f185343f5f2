package campaign

import (
	"bytes"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/cache"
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

	characters *cache.Records[*character]
	encounters *cache.Records[*encounter]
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
	// What was decoded is bound to its rules.
	if st.campaign.Ruleset == old.campaign.Ruleset && bytes.Equal(st.campaign.HouseRules, old.campaign.HouseRules) {
		st.characters, st.encounters = old.characters.Outdated(), old.encounters.Outdated()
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
