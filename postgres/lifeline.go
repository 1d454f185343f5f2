package postgres

import (
	"context"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	probeEvery = 500 * time.Millisecond
	// longestSilence with not a byte on any connection means that the database is away.
	longestSilence = 3 * time.Second
)

var errSilent = errors.New("the database does not answer")

// lifeline notices a database that has gone without closing its connections, as
// when its machine loses power or a firewall drops packets. Left alone, every
// query would wait out its time-out, and dead connections would fill the pool
// long after the database was back.
//
// It closes all the store's sockets instead, and refuses new ones until its own
// probe is answered.
type lifeline struct {
	direct *pgconn.Config
	// heard is set by every read, so that a busy database is not taken for a dead one.
	heard atomic.Bool

	mu      sync.Mutex
	silent  bool
	sockets map[*socket]bool
}

// newLifeline takes over the dialling of cfg.
func newLifeline(cfg *pgconn.Config) *lifeline {
	l := &lifeline{direct: cfg.Copy(), sockets: map[*socket]bool{}}
	l.direct.ConnectTimeout = max(cfg.ConnectTimeout, longestSilence)
	cfg.DialFunc = l.dial
	return l
}

func (l *lifeline) dial(ctx context.Context, network, addr string) (net.Conn, error) {
	l.mu.Lock()
	silent := l.silent
	l.mu.Unlock()
	if silent {
		return nil, errSilent
	}
	conn, err := l.direct.DialFunc(ctx, network, addr)
	if err != nil {
		return nil, err
	}
	s := &socket{conn, l}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sockets[s] = true
	return s, nil
}

// watch probes on a connection of its own until that fails.
func (l *lifeline) watch(ctx context.Context) {
	l.heard.Store(false)
	conn, err := pgconn.ConnectConfig(ctx, l.direct)
	if l.judge(err); err != nil {
		return
	}
	defer conn.Close(ctx)
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case <-time.After(probeEvery):
		}
		probe, cancel := context.WithTimeout(ctx, longestSilence)
		l.heard.Store(false)
		err = conn.Ping(probe)
		cancel()
		l.judge(err)
	}
}

// judge takes a probe's outcome. A refusal is an answer too: queries meet it at once.
func (l *lifeline) judge(err error) {
	timeout, ok := errors.AsType[net.Error](err)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.silent = (ok && timeout.Timeout() || errors.Is(err, context.DeadlineExceeded)) && !l.heard.Load(); l.silent {
		for s := range l.sockets {
			_ = s.Conn.Close()
		}
		clear(l.sockets)
	}
}

// socket is a connection that its lifeline listens in on, and may close.
type socket struct {
	net.Conn
	line *lifeline
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 && !s.line.heard.Load() {
		s.line.heard.Store(true)
	}
	return n, err
}

func (s *socket) Close() error {
	s.line.mu.Lock()
	delete(s.line.sockets, s)
	s.line.mu.Unlock()
	return s.Conn.Close()
}
