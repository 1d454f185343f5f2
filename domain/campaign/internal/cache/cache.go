// Package cache holds the decoded records of one state of a campaign.
package cache

import (
	"maps"
	"sync"
	"time"

	"roundkeeper/domain"
)

// Records holds the records of one state that have been read so far. A record is
// read after the state was, so it is never older; and if it is newer, the
// state's stamp is already out of date.
type Records[T any] struct {
	mu    sync.RWMutex
	items map[domain.ID]T
	old   map[domain.ID]outdatedRecord[T] // never changed
}

// size is enough for the cast of a large campaign, all of whom a post may name.
const size = 512

// Get returns a record, if it has been read.
func (s *Records[T]) Get(id domain.ID) (T, bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	item, ok := s.items[id]
	return item, ok
}

// Put keeps a record, in place of any other if the cache is full.
func (s *Records[T]) Put(id domain.ID, item T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.items == nil {
		s.items = map[domain.ID]T{}
	}
	for victim := range s.items {
		if len(s.items) < size {
			break
		}
		delete(s.items, victim)
	}
	s.items[id] = item
}

// With returns the cache of the state that follows from these changes.
func (s *Records[T]) With(changed map[domain.ID]T, keep func(T) bool) *Records[T] {
	if len(changed) == 0 {
		return s
	}
	s.mu.RLock()
	next := &Records[T]{items: maps.Clone(s.items), old: s.recent()}
	s.mu.RUnlock()
	for id, item := range changed {
		if keep(item) {
			next.Put(id, item)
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

// Outdated returns an empty cache for a state that another server has made. That
// server changed few records, so it offers this one's as [Records.Earlier].
func (s *Records[T]) Outdated() *Records[T] {
	next, now := &Records[T]{old: map[domain.ID]outdatedRecord[T]{}}, time.Now()
	maps.Copy(next.old, s.recent())
	s.mu.RLock()
	defer s.mu.RUnlock()
	for id, item := range s.items {
		next.old[id] = outdatedRecord[T]{item, now}
	}
	return next
}

func (s *Records[T]) recent() map[domain.ID]outdatedRecord[T] {
	recent := maps.Clone(s.old)
	maps.DeleteFunc(recent, func(_ domain.ID, r outdatedRecord[T]) bool { return time.Since(r.since) > outdatedLife })
	return recent
}

// Earlier returns a record as an earlier state had it. It may have changed, so it
// serves only to save decoding bytes that turn out to be the same.
func (s *Records[T]) Earlier(id domain.ID) (T, bool) {
	r, ok := s.old[id]
	return r.item, ok
}
