// Package bot plays a campaign over Telegram: it runs what linked members write,
// and tells each of them when he is awaited.
//
// One server at a time leases a bot, and runs two loops for it. One polls for
// updates (poll.go). Each runs as a command under an idempotency key, and its
// answers are stored in the same commit, so it runs once however often it comes.
// The other words what members are to be told (notice.go), and sends all that is
// stored (send.go), at least once and in order for each chat.
package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/outbound"
	"roundkeeper/internal/telegram"
)

// Timing is a worker's schedule. A zero field takes its default.
type Timing struct {
	// Poll is how often to look for a bot that nobody holds, and for news.
	Poll time.Duration
	// Lease is how long a bot waits if its server dies holding it.
	Lease time.Duration
	// Timeout limits one request.
	Timeout time.Duration
	// FirstRetry doubles with each failure, up to LongestRetry.
	FirstRetry, LongestRetry time.Duration
}

func (t Timing) withDefaults() Timing {
	return Timing{
		Poll: cmp.Or(t.Poll, time.Second), Lease: cmp.Or(t.Lease, 6*time.Second), Timeout: cmp.Or(t.Timeout, 15*time.Second),
		FirstRetry: cmp.Or(t.FirstRetry, time.Second), LongestRetry: cmp.Or(t.LongestRetry, time.Minute),
	}
}

// backOff is the pause after some failures in a row, or the longer one that Telegram asks for.
func (t Timing) backOff(failures int, err error) time.Duration {
	refusal, _ := errors.AsType[telegram.RefusalError](err)
	return max(min(t.FirstRetry<<min(failures-1, 10), t.LongestRetry), refusal.Wait())
}

// Work is a kind of thing that a bot does, with how it ended.
type Work string

// The kinds of work.
const (
	UpdateTaken   Work = "update_taken"
	PollFailed    Work = "poll_failed"
	MessageSent   Work = "message_sent"
	MessageFailed Work = "message_failed"
)

// Worker runs the bots that no other server does. Every server may run one.
type Worker struct {
	Service *campaign.Service
	Store   chat.Store
	Network outbound.Network
	Timing  Timing
	Log     *slog.Logger
	// Count is told of each piece of work, for metrics.
	Count func(Work)
}

// Run works until ctx ends, and returns once it has given its leases up.
func (w Worker) Run(ctx context.Context) {
	w.Timing = w.Timing.withDefaults()
	transport := outbound.NewTransport(w.Network)
	defer transport.CloseIdleConnections()
	var bots sync.WaitGroup
	defer bots.Wait()
	for ; ctx.Err() == nil; loop.Sleep(ctx, w.Timing.Poll) {
		// A claim that was cut off could still land, and nobody would give its leases up.
		leases, err := w.Store.ClaimBots(context.WithoutCancel(ctx), w.Timing.Lease)
		w.complain(ctx, "cannot look for bots", err)
		for _, lease := range leases {
			b := &bot{
				Worker: w, key: lease.Key(), lease: lease, stored: make(chan struct{}, 1),
				api: telegram.Client{Transport: transport, URL: lease.URL, Token: lease.Token, Timeout: w.Timing.Timeout},
			}
			bots.Go(func() { b.hold(ctx) })
		}
	}
}

// bot is one leased bot.
type bot struct {
	Worker
	api telegram.Client
	key string
	// lease and self belong to the loop that polls.
	lease chat.Lease
	self  telegram.User
	// stored tells the loop that sends that there may be something new.
	stored chan struct{}
}

// hold runs the bot until the server stops, the lease is lost, or the token is refused.
func (b *bot) hold(ctx context.Context) {
	lease := b.lease
	extend := func(ctx context.Context, term time.Duration) error { return b.Store.RenewBot(ctx, lease, term) }
	loop.Hold(ctx, b.Timing.Lease, extend, func(ctx context.Context) time.Duration {
		ctx, stop := context.WithCancel(ctx)
		var speaking sync.WaitGroup
		speaking.Go(func() { b.speak(ctx) })
		b.poll(ctx)
		stop()
		speaking.Wait()
		return 0
	})
}

// passing reports whether work that failed is worth doing again as it was.
func passing(err error) bool {
	return errors.Is(err, domain.ErrUnavailable) || errors.Is(err, campaign.ErrBusy) || errors.Is(err, context.Canceled)
}

// complain logs an error that needs the operator's attention.
func (w Worker) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil && !passing(err) && !domain.IsRefusal(err) {
		w.Log.Error(what, "error", err)
	}
}

// view runs fn in the session of a link's member, and stores nothing.
func (b *bot) view(ctx context.Context, link chat.Link, fn func(*campaign.Session) error) (err error) {
	defer loop.Recover(&err)
	caller, err := b.Service.Linked(ctx, link.Campaign, link.Member)
	if err != nil {
		return err
	}
	return b.Service.View(ctx, campaign.Request{Caller: caller}, fn)
}
