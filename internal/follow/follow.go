// Package follow acts on the forum topics that campaigns follow: it reads them in
// turn, runs their posts as their authors, and keeps for the GM what needs him.
//
// A post may be taken in any number of times, from a poll, a page or a webhook, on
// any server: each time is one command of the campaign, and only what is new in
// the post runs. So a lease only spares the forum, and nothing rests on it.
package follow

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/outbound"
	"roundkeeper/internal/thread"
)

// Timing is how often forums are read. A zero field takes its default.
type Timing struct {
	// Poll is how often to look for a thread whose turn has come: 500ms.
	Poll time.Duration
	// Lease is how long a thread waits if its server dies holding it: 10s.
	Lease time.Duration
	// Timeout limits one request: 15s.
	Timeout time.Duration
	// Gap is the least time between two requests to a host: 500ms.
	Gap time.Duration
	// Awaited, 1m, is the time between reads while a player is awaited, and Idle,
	// 15m, while none is. Failures double the first, up to twice the second.
	Awaited, Idle time.Duration
}

func (t Timing) withDefaults() Timing {
	return Timing{
		Poll: cmp.Or(t.Poll, 500*time.Millisecond), Lease: cmp.Or(t.Lease, 10*time.Second),
		Timeout: cmp.Or(t.Timeout, 15*time.Second), Gap: cmp.Or(t.Gap, 500*time.Millisecond),
		Awaited: cmp.Or(t.Awaited, time.Minute), Idle: cmp.Or(t.Idle, 15*time.Minute),
	}
}

// Config is what a [Follower] needs.
type Config struct {
	Service  *campaign.Service
	Schedule thread.Schedule
	Network  outbound.Network
	Timing   Timing
	Log      *slog.Logger
}

// Follower does all that involves a forum. It is safe for concurrent use, and
// every server may run one.
type Follower struct {
	cfg       Config
	transport *outbound.Transport
	forums    *forum.Client
	// wanted wakes the loop before its time.
	wanted chan struct{}
}

// New returns a follower.
func New(cfg Config) *Follower {
	cfg.Timing = cfg.Timing.withDefaults()
	f := &Follower{cfg: cfg, transport: outbound.NewTransport(cfg.Network), wanted: make(chan struct{}, 1)}
	f.forums = &forum.Client{Transport: f.transport, Timeout: cfg.Timing.Timeout, Turn: f.awaitHost}
	return f
}

// longestLine is the most that a request waits behind others to the same host.
const longestLine = time.Minute

func (f *Follower) awaitHost(ctx context.Context, host string) error {
	wait, booked, err := f.cfg.Schedule.BookHost(ctx, host, f.cfg.Timing.Gap, longestLine)
	switch {
	case ctx.Err() != nil, !loop.Sleep(ctx, wait):
		return &forum.ReadError{State: thread.Slow}
	case err != nil:
		return err
	case !booked:
		return &forum.ReadError{State: thread.Throttled}
	}
	return nil
}

// now is as precise as the store is, so that a time reads back unchanged.
func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }

// view and command run work on a thread as it now stands, for the caller who acts
// for a campaign's players.
func (f *Follower) view(ctx context.Context, t thread.Thread, work func(desk) error) error {
	return f.cfg.Service.View(ctx, campaign.Request{Caller: campaign.Forum(t.Campaign)}, func(s *campaign.Session) error {
		return atDesk(ctx, s, t.ID, work)
	})
}

func (f *Follower) command(ctx context.Context, t thread.Thread, work func(desk) error) error {
	_, err := f.cfg.Service.Command(ctx, campaign.Request{Caller: campaign.Forum(t.Campaign)}, func(ctx context.Context, s *campaign.Session) (campaign.Answer, error) {
		return campaign.Answer{}, atDesk(ctx, s, t.ID, work)
	})
	return err
}

// desk is a session and the thread that it is dealing with.
type desk struct {
	*campaign.Session
	thread thread.Thread
}

func atDesk(ctx context.Context, s *campaign.Session, id domain.ID, work func(desk) error) error {
	t, err := s.Thread(ctx, id)
	if err != nil {
		return err
	}
	return work(desk{s, t})
}

// gmDesk finds a thread for the GM alone.
func gmDesk(ctx context.Context, s *campaign.Session, id domain.ID) (desk, error) {
	t, err := s.Thread(ctx, id)
	return desk{s, t}, cmp.Or(err, requireGM(s))
}

func requireGM(s *campaign.Session) error {
	if s.Role() != campaign.GM {
		return campaign.ErrGMOnly.New()
	}
	return nil
}
