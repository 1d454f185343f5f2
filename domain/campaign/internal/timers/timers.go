// Package timers shares out the timers that are due among one server's workers.
package timers

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/fair"
	"roundkeeper/internal/loop"
)

const (
	// Poll is how often an idle server looks for timers.
	Poll = 200 * time.Millisecond
	// atOnce lets others run past a campaign that is blocked, and still
	// leaves connections for requests when thousands of timers are overdue.
	atOnce = 8
	// campaignsInLine is how many may have timers queued on one server. What else
	// is due stays in the store, for whichever server is free first.
	campaignsInLine = 64
	// lease is how long a timer is late if its server dies holding it.
	lease = 5 * time.Second
)

// Due is an encounter with a timer that has run out.
type Due struct {
	Campaign, Encounter domain.ID
	At                  time.Time
}

// Claim returns timers that are due, and keeps them from other servers for a time.
type Claim func(ctx context.Context, lease time.Duration, limit int) ([]Due, error)

// Run claims the timers that are due, and fires each, until ctx ends.
//
// Campaigns take turns, one timer at a time, so that many due fights in one of
// them make no other's deadline late.
func Run(ctx context.Context, log *slog.Logger, claim Claim, fire func(context.Context, Due) error) {
	t := &timers{fire: fire, log: log, queue: fair.NewQueue[domain.ID](atOnce), finished: make(chan struct{}, 1)}
	defer t.running.Wait()
	for failing := false; t.awaitRoom(ctx); {
		due, err := claim(ctx, lease, atOnce)
		if err != nil && !failing && ctx.Err() == nil {
			log.Warn("cannot look for deadlines", "error", err)
		}
		failing = err != nil
		for _, d := range due {
			t.start(ctx, d)
		}
		if len(due) == 0 {
			loop.Sleep(ctx, Poll)
		}
	}
}

// timers are those that one server has claimed.
type timers struct {
	fire    func(context.Context, Due) error
	log     *slog.Logger
	queue   *fair.Queue[domain.ID]
	running sync.WaitGroup
	// waiting holds the ids of encounters whose timers have not begun. One that
	// outwaits its lease is claimed again, and must not be queued twice.
	waiting  sync.Map
	finished chan struct{}
}

// awaitRoom waits until more timers may be claimed, and is false once ctx ends.
func (t *timers) awaitRoom(ctx context.Context) bool {
	for t.queue.Parties() >= campaignsInLine && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-t.finished:
		}
	}
	return ctx.Err() == nil
}

func (t *timers) start(ctx context.Context, d Due) {
	if _, queued := t.waiting.LoadOrStore(d.Encounter, true); queued {
		return
	}
	place, _ := t.queue.Join(d.Campaign, fair.Limits{})
	t.running.Go(func() {
		err := place.Run(ctx, func() error {
			t.waiting.Delete(d.Encounter)
			return t.fire(ctx, d)
		})
		if err != nil && ctx.Err() == nil {
			t.log.Error("timer failed", "campaign", d.Campaign, "encounter", d.Encounter, "error", err)
		}
		select {
		case t.finished <- struct{}{}:
		default: // one signal is waiting already
		}
	})
}
