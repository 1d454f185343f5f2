// Package webhook delivers campaigns' public logs to subscribers, forums and
// chats: at least once, and in order for each destination.
//
// A webhook is a cursor over its campaign's log. A server leases it, words what
// lies past the cursor as deliveries, stores them, and sends them part by part.
// Every step is stored before the next, so any server can take over at any point.
//
// The package is kept for compatibility, and is not meant for outside use.
package webhook

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/loop"
)

const (
	// maxCouriers is how many webhooks one server works on at once. They mostly
	// wait for their destinations, which costs next to nothing.
	maxCouriers = 1024
	claimBatch  = 128
	// maxAtDatabase is how many of them may use the database at once, so that a backlog
	// leaves the pool to commands.
	maxAtDatabase = 4
)

// Timing is the worker's schedule. A zero field takes its default.
type Timing struct {
	// Poll is how often to look for work: 250ms.
	Poll time.Duration
	// Lease is how long a webhook waits if its server dies holding it: 6s.
	Lease time.Duration
	// Timeout limits one request: 15s.
	Timeout time.Duration
	// Grace is how long a request in flight gets at shutdown: 3s. One that is cut
	// off may have arrived, and is sent again.
	Grace time.Duration
	// FirstRetry, 1s, doubles with each failure up to LongestRetry, 4h.
	FirstRetry, LongestRetry time.Duration
	// GiveUp is how long a webhook may fail before it is disabled: 72h.
	GiveUp time.Duration
}

func (t Timing) withDefaults() Timing {
	return Timing{
		Poll: cmp.Or(t.Poll, 250*time.Millisecond), Lease: cmp.Or(t.Lease, 6*time.Second),
		Timeout: cmp.Or(t.Timeout, 15*time.Second), Grace: cmp.Or(t.Grace, 3*time.Second),
		FirstRetry: cmp.Or(t.FirstRetry, time.Second), LongestRetry: cmp.Or(t.LongestRetry, 4*time.Hour), GiveUp: cmp.Or(t.GiveUp, 72*time.Hour),
	}
}

// Observer is told of work done, for metrics.
type Observer interface {
	// Attempted reports one request.
	Attempted(campaign.WebhookKind, campaign.AttemptOutcome)
	// Delivered reports how old a delivery's oldest event was when it arrived.
	Delivered(lag time.Duration)
}

// Config is what a [Worker] needs.
type Config struct {
	Service  *campaign.Service
	Outbox   campaign.Outbox
	Network  Network
	Timing   Timing
	Observer Observer
	Log      *slog.Logger
}

// Worker delivers. Every server may run one.
type Worker struct {
	cfg      Config
	client   *client
	database *semaphore.Weighted
}

// NewWorker returns a worker.
func NewWorker(cfg Config) *Worker {
	cfg.Timing = cfg.Timing.withDefaults()
	return &Worker{cfg: cfg, client: newClient(cfg.Network, cfg.Timing.Timeout), database: semaphore.NewWeighted(maxAtDatabase)}
}

// Run delivers until ctx ends, and returns once it has given its leases up. Each
// webhook gets a goroutine of its own, so a slow one holds no other back.
func (w *Worker) Run(ctx context.Context) {
	defer w.client.close()
	var couriers sync.WaitGroup
	defer couriers.Wait()
	busy := make(chan struct{}, maxCouriers)
	for failing := false; ctx.Err() == nil; {
		leases, err := w.claim(ctx, min(claimBatch, cap(busy)-len(busy)))
		if err != nil && !failing && ctx.Err() == nil {
			w.cfg.Log.Warn("cannot look for deliveries", "error", err)
		}
		failing = err != nil
		for _, lease := range leases {
			busy <- struct{}{}
			couriers.Go(func() {
				defer func() { <-busy }()
				w.hold(ctx, lease)
			})
		}
		if len(leases) < claimBatch {
			loop.Sleep(ctx, w.cfg.Timing.Poll)
		}
	}
}

// claim outlives running: one that was cut off could still land, and its
// webhooks would then wait for leases that nobody gives up.
func (w *Worker) claim(running context.Context, limit int) ([]campaign.Lease, error) {
	ctx, cancel := outlive(running, w.cfg.Timing.Lease/3)
	defer cancel()
	return w.cfg.Outbox.ClaimWebhooks(ctx, w.cfg.Timing.Lease, limit)
}

// outlive returns a context that ends some time after its parent does.
func outlive(parent context.Context, by time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(parent))
	stop := context.AfterFunc(parent, func() { time.AfterFunc(by, cancel) })
	return ctx, func() {
		stop()
		cancel()
	}
}

// brokenPause keeps a webhook that fails through our own fault from filling the log.
const brokenPause = time.Minute

// hold works on a webhook until it has nothing to do for now, or running ends.
func (w *Worker) hold(running context.Context, lease campaign.Lease) {
	ctx, cancel := outlive(running, w.cfg.Timing.Grace)
	defer cancel()
	extend := func(ctx context.Context, term time.Duration) error { return w.cfg.Outbox.RenewLease(ctx, lease, term) }
	loop.Hold(ctx, w.cfg.Timing.Lease, extend, func(ctx context.Context) time.Duration {
		var err error
		for more := true; more && err == nil && running.Err() == nil; {
			more, err = courier{w, lease}.step(ctx)
		}
		if err == nil || ctx.Err() != nil || passing(err) {
			return 0
		}
		w.cfg.Log.Error("delivery failed", "campaign", lease.Campaign, "webhook", lease.Webhook, "error", err)
		return brokenPause
	})
}

// passing reports whether an error needs nobody's attention here.
func passing(err error) bool {
	return errors.Is(err, campaign.ErrLeaseLost) || errors.Is(err, domain.ErrNotFound) || errors.Is(err, domain.ErrUnavailable)
}

// withDatabase runs work that uses the database, in its turn.
func (w *Worker) withDatabase(ctx context.Context, work func() error) (err error) {
	if err := w.database.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.database.Release(1)
	defer loop.Recover(&err) // one log that cannot be worded must not stop the server
	return work()
}
