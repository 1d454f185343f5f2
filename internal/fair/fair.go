// Package fair shares a few workers among many parties, so that no party's
// backlog keeps another waiting.
package fair

import (
	"context"
	"sync"
)

// Queue runs a limited number of jobs at once, and one at a time for each party.
// Only a party's next job stands in line for a worker, so parties take turns
// however many jobs each has. It is safe for concurrent use.
type Queue[Party comparable] struct {
	// A blocked send is served in order of arrival, which makes both kinds of
	// channel here a line.
	workers chan struct{}

	mu      sync.Mutex
	parties map[Party]*backlog
}

// backlog is one party's jobs that have joined and not finished.
type backlog struct {
	next chan struct{}
	jobs int
}

// NewQueue returns a queue with so many workers.
func NewQueue[Party comparable](workers int) *Queue[Party] {
	return &Queue[Party]{workers: make(chan struct{}, workers), parties: map[Party]*backlog{}}
}

// Parties counts those with a job running or waiting.
func (q *Queue[Party]) Parties() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.parties)
}

// Place is one job's place in a [Queue]. It is held until [Place.Run] returns.
type Place[Party comparable] struct {
	queue   *Queue[Party]
	party   Party
	backlog *backlog
}

// Limits say how long a queue may grow. A zero field sets no limit.
type Limits struct {
	// Parties may have jobs at once, and each of them JobsEach.
	Parties, JobsEach int
}

// Join gives a party's job a place, unless that would pass the limits.
func (q *Queue[Party]) Join(party Party, limits Limits) (Place[Party], bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	b := q.parties[party]
	switch {
	case b == nil && limits.Parties > 0 && len(q.parties) >= limits.Parties:
		return Place[Party]{}, false
	case b == nil:
		b = &backlog{next: make(chan struct{}, 1)}
		q.parties[party] = b
	case limits.JobsEach > 0 && b.jobs >= limits.JobsEach:
		return Place[Party]{}, false
	}
	b.jobs++
	return Place[Party]{q, party, b}, true
}

// Run waits for the place's turn and runs the job, whose error it returns. If
// ctx ends first, it returns ctx's.
func (p Place[Party]) Run(ctx context.Context, job func() error) error {
	defer p.leave()
	return holding(ctx, p.backlog.next, func() error { return holding(ctx, p.queue.workers, job) })
}

func (p Place[Party]) leave() {
	p.queue.mu.Lock()
	defer p.queue.mu.Unlock()
	if p.backlog.jobs--; p.backlog.jobs == 0 {
		delete(p.queue.parties, p.party)
	}
}

func holding(ctx context.Context, line chan struct{}, job func() error) error {
	select {
	case line <- struct{}{}:
		defer func() { <-line }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}
