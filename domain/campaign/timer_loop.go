package campaign

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/fair"
)

const (
	timerPoll = 200 * time.Millisecond
	// timersAtOnce lets others run past a campaign that is blocked, and still
	// leaves connections for requests when thousands of timers are overdue.
	timersAtOnce = 8
	// campaignsInLine is how many may have timers queued on one server. What else
	// is due stays in the store, for whichever server is free first.
	campaignsInLine = 64
	// timerLease is how long a timer is late if its server dies holding it.
	timerLease = 5 * time.Second
)

// RunTimers sends reminders, applies deadlines and opens continuous rounds until
// ctx ends. Every server may run it: a timer is a command like any other, so of
// two that race, the second finds nothing left to do.
//
// Campaigns take turns, one timer at a time, so that many due fights in one of
// them make no other's deadline late.
func (s *Service) RunTimers(ctx context.Context, log *slog.Logger) {
	t := &timers{svc: s, log: log, queue: fair.NewQueue[domain.ID](timersAtOnce), finished: make(chan struct{}, 1)}
	defer t.running.Wait()
	for failing := false; t.awaitRoom(ctx); {
		due, err := s.store.ClaimDue(ctx, now(), timerLease, timersAtOnce)
		if err != nil && !failing && ctx.Err() == nil {
			log.Warn("cannot look for deadlines", "error", err)
		}
		failing = err != nil
		for _, d := range due {
			t.start(ctx, d)
		}
		if len(due) == 0 {
			select {
			case <-ctx.Done():
			case <-time.After(timerPoll):
			}
		}
	}
}

// timers are those that one server has claimed.
type timers struct {
	svc     *Service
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
			return t.svc.fire(ctx, d)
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

func (s *Service) fire(ctx context.Context, d Due) (err error) {
	defer func() {
		// One broken fight must not stop every other's deadlines.
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	if s.cfg.Observer != nil {
		s.cfg.Observer.TimerFired(time.Since(d.At))
	}
	_, err = s.Command(ctx, Request{Caller: Caller{Campaign: d.Campaign, role: GM}}, func(ctx context.Context, session *Session) (Answer, error) {
		return Answer{}, session.tick(ctx, d.Encounter)
	})
	if errors.Is(err, domain.ErrNotFound) || errors.Is(err, ErrEnded) {
		return nil
	}
	return err
}
