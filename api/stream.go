package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

const (
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat = 15 * time.Second
	// streamPatience is how long a reader may leave a write unread.
	streamPatience = 20 * time.Second
)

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
// nothing while it writes, so no reader can hold up a command.
type follower struct {
	*exchange
	q campaign.EventQuery
}

func stream(x *exchange) error {
	x.req.Lang = cmp.Or(domain.Lang(x.query.Get("lang")), x.req.Lang)
	f := follower{x, x.eventQuery()}
	f.q.Range, f.q.Above = campaign.Range[int64]{After: f.q.Above}, 0
	if header := x.r.Header.Get("Last-Event-ID"); header != "" {
		last, err := strconv.ParseInt(header, 10, 64)
		if err != nil || last < 0 {
			return errBadParam.New("Last-Event-ID", "seq").At("header.Last-Event-ID")
		}
		f.q.After = last
	}
	// Watching starts before the first read, so that nothing falls between them.
	changed, stop := x.svc.Watch(x.req.Caller.Campaign)
	defer stop()
	batch, more, err := f.next()
	if err != nil {
		return err
	}
	x.w.Header().Set("Content-Type", x.op.media)
	x.w.Header().Set("Cache-Control", "no-store")
	x.w.Header().Set("X-Accel-Buffering", "no")
	if x.r.Method == http.MethodHead {
		return nil
	}
	x.cfg.Metrics.streams.Inc()
	defer x.cfg.Metrics.streams.Dec()

	interval, pulse := heartbeat, ":\n\n"
	if seconds := x.number("heartbeat"); seconds > 0 {
		interval, pulse = time.Duration(seconds)*time.Second, "event: heartbeat\ndata: {}\n\n"
	}
	beat := time.NewTicker(interval)
	defer beat.Stop()
	for batch = append([]byte("retry: 2000\n\n"), batch...); f.flush(batch); {
		var sign string
		select {
		case <-x.r.Context().Done():
			return nil
		case <-x.draining:
			return nil
		case <-beat.C:
			sign = pulse
		case <-changed:
		case <-readyIf(more):
		}
		// An outage is waited out; anything else, such as a revoked token, is final.
		if batch, more, err = f.next(); err != nil && !errors.Is(err, domain.ErrUnavailable) {
			if !domain.IsRefusal(err) {
				x.cfg.Log.Error("request failed", "request_id", x.w.Header().Get(requestIDHeader), "error", err)
			}
			break
		}
		batch = append(batch, sign...)
	}
	return nil
}

// readyIf returns a channel that is ready at once, or one that never is.
func readyIf(ready bool) <-chan time.Time {
	if ready {
		return time.After(0)
	}
	return nil
}

// next encodes the next batch of events, and reports whether more are waiting.
func (f *follower) next() (batch []byte, more bool, err error) {
	err = f.view(func(c call) error {
		events, through, err := c.Follow(f.r.Context(), f.q)
		if err != nil {
			return err
		}
		for _, e := range events {
			batch = fmt.Appendf(batch, "id: %d\ndata: %s\n\n", e.Seq, []byte(wire.Encode(e)))
		}
		f.q.After, more = through, through < c.LastSeq()
		return nil
	})
	return batch, more, err
}

// flush reports whether the reader took the batch in time.
func (f *follower) flush(batch []byte) bool {
	if len(batch) == 0 {
		return true
	}
	control := http.NewResponseController(f.w)
	if control.SetWriteDeadline(time.Now().Add(streamPatience)) != nil {
		return false
	}
	_, err := f.w.Write(batch)
	return err == nil && control.Flush() == nil
}
