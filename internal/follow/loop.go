package follow

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/thread"
)

const (
	// readsAtOnce is how many topics one server reads at a time.
	readsAtOnce = 64
	// longestRead stops a forum that answers slowly and without end from keeping a reader.
	longestRead = time.Hour
	// deepLook is how many posts with commands are searched for edits, at the least,
	// when the GM or a deadline waits.
	deepLook = 50
	// rereadPerTurn is how many old posts a read may take in without putting the next one off.
	rereadPerTurn = 100
)

// Run reads topics until ctx ends, and returns once it has given its leases up.
func (f *Follower) Run(ctx context.Context) {
	defer f.transport.CloseIdleConnections()
	var readers sync.WaitGroup
	defer readers.Wait()
	busy := make(chan struct{}, readsAtOnce)
	for failing := false; ctx.Err() == nil; {
		leases, err := f.cfg.Schedule.ClaimThreads(ctx, now(), f.cfg.Timing.Lease, cap(busy)-len(busy))
		if err != nil && !failing && ctx.Err() == nil {
			f.cfg.Log.Warn("cannot look for threads to read", "error", err)
		}
		failing = err != nil
		for _, lease := range leases {
			busy <- struct{}{}
			readers.Go(func() {
				defer func() { <-busy }()
				f.hold(ctx, lease)
			})
		}
		select {
		case <-ctx.Done():
		case <-f.wanted:
		case <-time.After(f.cfg.Timing.Poll):
		}
	}
}

// hold reads a topic if it is time to, and gives the lease up. A read that is cut
// short leaves the progress as it was, for another server to begin again.
func (f *Follower) hold(running context.Context, lease thread.Lease) {
	ctx, cancel := context.WithCancel(running)
	defer cancel()
	go func(lease thread.Lease) {
		for loop.Sleep(ctx, f.cfg.Timing.Lease/3) {
			if errors.Is(f.cfg.Schedule.RenewThread(ctx, lease, f.cfg.Timing.Lease), thread.ErrLeaseLost) {
				cancel()
			}
		}
	}(lease)

	began := now()
	progress, err := f.read(ctx, lease, began)
	_, forums := errors.AsType[*forum.ReadError](err)
	switch {
	case err == nil:
		lease.Progress = progress
	case ctx.Err() != nil, errors.Is(err, domain.ErrNotFound):
	case errors.Is(err, domain.ErrUnavailable):
		return // the lease runs out by itself, which is pause enough
	default:
		if !forums {
			f.cfg.Log.Error("reading a thread failed", "campaign", lease.Campaign, "thread", lease.ID, "error", err)
		}
		lease.Progress = f.failed(lease.Progress, began, err)
	}
	last, done := context.WithTimeout(context.WithoutCancel(ctx), f.cfg.Timing.Lease/3)
	defer done()
	_ = f.cfg.Schedule.ReleaseThread(last, lease) // if this fails, the topic is only read again
}

// read takes in all that is new in a topic, and returns how the thread then stands.
func (f *Follower) read(ctx context.Context, lease thread.Lease, began time.Time) (_ thread.Progress, err error) {
	defer loop.Recover(&err) // one broken topic must not stop the server
	ctx, cancel := context.WithTimeout(ctx, longestRead)
	defer cancel()
	t, mark, due := lease.Thread, markOf(lease.Thread), true
	err = f.view(ctx, t, func(d desk) (err error) {
		if !lease.Wanted && t.Failures == 0 && began.Sub(t.TriedAt) < f.cfg.Timing.Idle {
			due, err = d.AwaitsPlayers(ctx)
		}
		if err == nil && due && t.Last > 0 {
			mark, err = d.lookBack(ctx, mark, lease.Wanted)
		}
		return err
	})
	if err != nil || !due {
		t.NextAt = began.Add(f.cfg.Timing.Awaited)
		return t.Progress, err
	}
	posts, err := f.forums.Read(ctx, t.Topic, t.Key, mark)
	if err != nil {
		return t.Progress, err
	}
	if t.Last == 0 {
		for _, p := range posts {
			if mark.Covers(p) {
				t.Start = p.ID
			}
		}
	}
	arrivals := make([]arrival, len(posts))
	for i, p := range posts {
		arrivals[i] = arrival{Post: p, seen: began, absent: t.Progress, byGuest: t.Key == ""}
	}
	if _, err := f.takeAll(ctx, t, arrivals); err != nil {
		return t.Progress, err
	}
	return f.succeeded(t.Progress, began, posts), nil
}

// markOf is where a read of a thread may stop. Until the topic has once been read,
// only the forum's times can tell which posts are newer than the thread.
func markOf(t thread.Thread) forum.Mark {
	if t.Last > 0 {
		return forum.Mark{After: t.Last}
	}
	return forum.Mark{Since: t.CreatedAt.Truncate(time.Second)}
}

// lookBack moves a mark back past every post whose edit could change a round that is
// not over: those written during it, and earlier ones with a move for it or a mistake.
func (d desk) lookBack(ctx context.Context, mark forum.Mark, deep bool) (forum.Mark, error) {
	rounds, err := d.OpenRounds(ctx)
	oldestFight := now()
	for _, r := range rounds {
		since := slices.MaxFunc([]time.Time{r.Since, d.thread.CreatedAt}, time.Time.Compare).Truncate(time.Second)
		if mark.Since.IsZero() || since.Before(mark.Since) {
			mark.Since = since
		}
		if r.FightBegan.Before(oldestFight) {
			oldestFight = r.FightBegan
		}
	}
	q := thread.Query{Thread: d.thread.ID, Descending: true, Limit: deepLook}
	for more := deep || len(rounds) > 0; more && err == nil; deep = false {
		var entries []thread.Entry
		entries, err = d.ThreadEntries(ctx, q)
		for _, e := range entries {
			if deep || slices.ContainsFunc(rounds, func(r campaign.OpenRound) bool { return bearsOn(e, r) }) {
				mark.After = min(mark.After, e.ID)
			}
			q.After, more = e.ID, e.ReadAt.After(oldestFight)
		}
		more = more && len(entries) == q.Limit
	}
	return mark, err
}

func bearsOn(e thread.Entry, r campaign.OpenRound) bool {
	return e.Encounter == r.Encounter && e.Round >= r.Number || e.Held.Needs == thread.Mistake && e.WrittenAt.After(r.FightBegan)
}

func (f *Follower) succeeded(p thread.Progress, began time.Time, posts []forum.Post) thread.Progress {
	cursor, reread := p.Cursor, 0
	for _, post := range posts {
		if cursor.Last = max(cursor.Last, post.ID); post.ID <= p.Last {
			reread++
		}
	}
	pause := max(f.cfg.Timing.Awaited, min(f.cfg.Timing.Awaited*time.Duration(reread/rereadPerTurn), f.cfg.Timing.Idle))
	return thread.Progress{Cursor: cursor, State: thread.OK, TriedAt: began, ReadFrom: began, ReadAt: now(), NextAt: now().Add(pause)}
}

func (f *Follower) failed(p thread.Progress, began time.Time, err error) thread.Progress {
	failure, ok := errors.AsType[*forum.ReadError](err)
	if !ok {
		failure = &forum.ReadError{State: thread.Failed}
	}
	p.State, p.Detail, p.TriedAt, p.NotBefore = failure.State, failure.Detail, began, now().Add(failure.Pause)
	p.NextAt = now().Add(min(f.cfg.Timing.Awaited<<min(p.Failures, 16), 2*f.cfg.Timing.Idle))
	p.Failures++
	return p
}

// Poll has a thread read out of turn, and waits until it has been, or for as long
// as ctx allows. It does not wait out a pause that the forum has asked for. The
// caller must have checked that the GM is asking.
func (f *Follower) Poll(ctx context.Context, t thread.Thread) error {
	asked := now()
	err := f.command(ctx, t, func(d desk) error {
		d.WantThread(t.ID, asked)
		return nil
	})
	for done := false; err == nil && !done; {
		select {
		case f.wanted <- struct{}{}:
		default: // one signal is waiting already
		}
		if !loop.Sleep(ctx, min(max(time.Since(asked)/4, 20*time.Millisecond), time.Second)) {
			break
		}
		err = f.view(ctx, t, func(d desk) error {
			done = !d.thread.TriedAt.Before(asked) || d.thread.NotBefore.Sub(now()) > f.cfg.Timing.Timeout
			return nil
		})
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil // the read goes on, and the thread's times show that
	}
	return err
}
