package campaign

import (
	"maps"
	"sync"
	"time"

	"roundkeeper/domain"
)

// recordCache holds the records of one state that have been read so far. A record is
// read after the state was, so it is never older; and if it is newer, the
// state's stamp is already out of date.
type recordCache[T any] struct {
	mu    sync.RWMutex
	items map[domain.ID]T
	old   map[domain.ID]outdatedRecord[T] // never changed
}

// recordCacheSize is enough for the cast of a large campaign, all of whom a post may name.
const recordCacheSize = 512

func (s *recordCache[T]) get(id domain.ID) (T, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	item, ok := s.items[id]
	return item, ok
}

func (s *recordCache[T]) put(id domain.ID, item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.items == nil {
		s.items = map[domain.ID]T{}
	}
	for victim := range s.items {
		if len(s.items) < recordCacheSize {
			break
		}
		delete(s.items, victim)
	}
	s.items[id] = item
}

// with returns the cache of the state that follows from these changes.
func (s *recordCache[T]) with(changed map[domain.ID]T, keep func(T) bool) *recordCache[T] {
	if len(changed) == 0 {
		return s
	}
	s.mu.RLock()
	next := &recordCache[T]{items: maps.Clone(s.items), old: s.recent()}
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

// outdatedRecord is one of an earlier state.
type outdatedRecord[T any] struct {
	item  T
	since time.Time
}

// outdatedLife is how long such a record is passed on from state to state unread.
const outdatedLife = time.Minute

// outdated returns an empty cache for a state that another server has made. That
// server changed few records, so it offers this one's as [recordCache.earlier].
func (s *recordCache[T]) outdated() *recordCache[T] {
	next, now := &recordCache[T]{old: map[domain.ID]outdatedRecord[T]{}}, time.Now()
	maps.Copy(next.old, s.recent())
	s.mu.RLock()
	defer s.mu.RUnlock()
	for id, item := range s.items {
		next.old[id] = outdatedRecord[T]{item, now}
	}
	return next
}

func (s *recordCache[T]) recent() map[domain.ID]outdatedRecord[T] {
	recent := maps.Clone(s.old)
	maps.DeleteFunc(recent, func(_ domain.ID, r outdatedRecord[T]) bool { return time.Since(r.since) > outdatedLife })
	return recent
}

// earlier returns a record as an earlier state had it. It may have changed, so it
// serves only to save decoding bytes that turn out to be the same.
func (s *recordCache[T]) earlier(id domain.ID) (T, bool) {
	r, ok := s.old[id]
	return r.item, ok
}
