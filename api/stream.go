package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/loop"
)

// heartbeat keeps proxies from closing a quiet stream.
const heartbeat = 15 * time.Second

func streamRoutes() []route {
	const tag = "Log"
	return []route{
		newRoute[none, none](operation{
			id: "streamEvents", tag: tag, path: "/v1/campaigns/{id}/stream", access: ticketed, media: "text/event-stream",
			params: append(eventFilters(),
				textParam("ticket", "In place of a token, for browsers: see `POST /v1/tickets`."),
				numberParam("heartbeat", "Asks for an event named `heartbeat` every so many seconds, by whose absence a reader can tell a dead connection. "+
					"Otherwise a comment, which `EventSource` does not show, comes every 15 seconds.", 1, 60),
				choiceParam("lang", "In place of `Accept-Language`, which `EventSource` cannot set.", string(domain.Russian), string(domain.English))),
			summary: "Follow the log",
			doc: "Server-sent events: each `id` is a `seq`, and each `data` an event as the log gives it. " +
				"It starts past `Last-Event-ID`, or else past `after`, or else at the start of the log, with no gap and no repeat. " +
				"It ends when the token is revoked, the server stops, or the reader stalls for 20 seconds.",
		}, http.MethodGet, stream),
		query(operation{
			id: "createTicket", tag: tag, path: "/v1/tickets", status: http.StatusCreated,
			summary: "Get a ticket for a stream",
			doc:     "`EventSource` cannot send a header, and a token must not go into a URL. A ticket opens streams for five minutes, and does nothing else. One made with `Acting-For` opens only that player's.",
		}, func(_ context.Context, c call, _ none) (campaign.Ticket, error) {
			return c.NewTicket(c.req.Caller), nil
		}),
	}
}

// follower is one open stream. It reads the log at its own pace and holds
// nothing while it writes, so no reader can hold up a command. It may outlive its
// request, and so keeps nothing of it.
type follower struct {
	*Server
	req       campaign.Request
	requestID string
	campaign  domain.ID
	q         campaign.EventQuery
	// pulse is sent at every interval.
	pulse    string
	interval time.Duration
	// behind is set while the log has more to read.
	behind bool
}

func stream(x *exchange) error {
	f, err := newFollower(x)
	if err != nil {
		return err
	}
	first, err := f.next(x.r.Context())
	if err != nil {
		return err
	}
	x.w.Header().Set("Content-Type", x.op.media)
	x.w.Header().Set("Cache-Control", "no-store")
	x.w.Header().Set("X-Accel-Buffering", "no")
	if x.r.Method != http.MethodHead {
		x.keepOpen(append([]byte("retry: 2000\n\n"), first...), f.run)
	}
	return nil
}

func newFollower(x *exchange) (*follower, error) {
	f := &follower{
		Server: x.Server, req: x.req, requestID: x.w.Header().Get(requestIDHeader), campaign: x.id, q: x.eventQuery(),
		pulse: ":\n\n", interval: heartbeat,
	}
	f.req.Lang = cmp.Or(domain.Lang(x.query.Get("lang")), f.req.Lang)
	f.q.Range, f.q.Above = campaign.Range[int64]{After: f.q.Above}, 0
	if header := x.r.Header.Get("Last-Event-ID"); header != "" {
		last, err := strconv.ParseInt(header, 10, 64)
		if err != nil || last < 0 {
			return nil, errBadParam.New("Last-Event-ID", "seq").At("header.Last-Event-ID")
		}
		f.q.After = last
	}
	if seconds := x.number("heartbeat"); seconds > 0 {
		f.pulse, f.interval = "event: heartbeat\ndata: {}\n\n", time.Duration(seconds)*time.Second
	}
	return f, nil
}

// run sends what is logged, until the reader goes or has no more right to it.
func (f *follower) run(ctx context.Context, send func([]byte) error) {
	f.cfg.Metrics.streams.Inc()
	defer f.cfg.Metrics.streams.Dec()
	changed, stop := f.svc.Watch(f.campaign)
	defer stop()
	f.behind = true // the log may have grown before the watch began
	beat := time.NewTicker(f.interval)
	defer beat.Stop()
	for {
		var sign string
		select {
		case <-ctx.Done():
			return
		case <-f.serving.Done():
			return
		case <-beat.C:
			sign = f.pulse
		case <-changed:
		case <-readyIf(f.behind):
		}
		// An outage is waited out; anything else, such as a revoked token, is final.
		batch, err := f.next(ctx)
		if err != nil && !errors.Is(err, domain.ErrUnavailable) {
			if !domain.IsRefusal(err) {
				f.cfg.Log.Error("request failed", "request_id", f.requestID, "error", err)
			}
			return
		}
		if batch = append(batch, sign...); len(batch) > 0 && send(batch) != nil {
			return
		}
	}
}

// readyIf returns a channel that is ready at once, or one that never is.
func readyIf(ready bool) <-chan time.Time {
	if ready {
		return time.After(0)
	}
	return nil
}

// next runs [follower.read] on a goroutine of its own, so that the deep stack which that
// takes is not kept while the stream waits.
func (f *follower) next(ctx context.Context) (batch []byte, err error) {
	var reading sync.WaitGroup
	reading.Go(func() { batch, err = f.read(ctx) })
	reading.Wait()
	return batch, err
}

// read encodes the next batch of events.
func (f *follower) read(ctx context.Context) (batch []byte, err error) {
	defer loop.Recover(&err)
	f.behind = false
	err = f.svc.View(ctx, f.req, func(s *campaign.Session) error {
		if err := s.Within(f.campaign); err != nil {
			return err
		}
		events, through, err := s.Follow(ctx, f.q)
		if err != nil {
			return err
		}
		for _, e := range events {
			batch = fmt.Appendf(batch, "id: %d\ndata: %s\n\n", e.Seq, []byte(wire.Encode(e)))
		}
		f.q.After, f.behind = through, through < s.LastSeq()
		return nil
	})
	return batch, err
}
