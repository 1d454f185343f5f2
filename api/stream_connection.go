package api

import (
	"context"
	"io"
	"net"
	"net/http"
	"time"
)

// streamPatience is how long a reader may leave a write unread.
const streamPatience = 20 * time.Second

// A feed writes a response without end. ctx ends when the reader hangs up, and
// send fails if he does not take the bytes in time.
type feed func(ctx context.Context, send func([]byte) error)

// keepOpen answers with the first bytes, and then with whatever the feed sends.
//
// Where it may, it takes the connection from net/http and returns at once. That frees
// the request's buffers and stacks, which are three quarters of a waiting stream.
func (x *exchange) keepOpen(first []byte, rest feed) {
	control := http.NewResponseController(x.w)
	send := func(b []byte) error {
		if err := writeInTime(x.w, control.SetWriteDeadline, b); err != nil {
			return err
		}
		return control.Flush()
	}
	if x.cfg.DetachStreams {
		x.w.Header().Set("Transfer-Encoding", "identity") // no chunks: the body ends when the connection does
	}
	if send(first) != nil {
		return
	}
	if !x.cfg.DetachStreams {
		rest(x.r.Context(), send)
		return
	}
	x.detached.Add(1) // while net/http still waits for this request
	conn, _, err := control.Hijack()
	if err != nil {
		x.detached.Done()
		return
	}
	go x.serveDetached(conn, rest)
}

// serveDetached runs a feed until it ends, its reader hangs up or the server drains.
func (s *Server) serveDetached(conn net.Conn, rest feed) {
	defer s.detached.Done()
	ctx, end := context.WithCancel(s.serving)
	defer end()
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	go func() {
		defer end()
		_, _ = conn.Read(make([]byte, 1)) // a reader has nothing more to say
	}()
	rest(ctx, func(b []byte) error { return writeInTime(conn, conn.SetWriteDeadline, b) })
}

func writeInTime(w io.Writer, setDeadline func(time.Time) error, b []byte) error {
	if err := setDeadline(time.Now().Add(streamPatience)); err != nil {
		return err
	}
	_, err := w.Write(b)
	return err
}
