// Package apitest runs the real server on real Postgres for tests, and talks to
// it as any client would. A package that uses it calls pgtest.Main in TestMain.
//
// The package is kept for compatibility, and is not meant for outside use.
package apitest

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"roundkeeper/app"
	"roundkeeper/postgres"
	"roundkeeper/postgres/pgtest"
)

// AdminToken is that of every test server.
const AdminToken = "the-admin-token"

// Server is a running server. It stops when its test ends.
type Server struct {
	// URL and Database stay the same through a restart.
	URL, Database string
	// Admin holds the admin token, and Anonymous none.
	Admin, Anonymous Client

	tb       testing.TB
	settings app.Settings
	stop     func()
	log      *lockedBuffer
}

// Start runs a server on a new database, with no rate limit unless a change sets one.
func Start(tb testing.TB, changes ...func(*app.Settings)) *Server {
	tb.Helper()
	// Beside many other tests, Postgres may need longer to accept a connection than a server allows.
	return StartOn(tb, pgtest.URL(tb)+"&connect_timeout=30", changes...)
}

// StartOn runs a server on a database that may hold data, or have other servers.
// The test fails if the server panics or answers 500.
func StartOn(tb testing.TB, database string, changes ...func(*app.Settings)) *Server {
	tb.Helper()
	s := &Server{
		tb: tb, Database: database, log: &lockedBuffer{},
		settings: app.Settings{Addr: "127.0.0.1:0", AdminToken: AdminToken, CORSOrigins: []string{"*"}},
	}
	for _, change := range changes {
		change(&s.settings)
	}
	s.Resume()
	s.settings.Addr = strings.TrimPrefix(s.URL, "http://")
	s.Anonymous = Client{TB: tb, URL: s.URL}
	s.Admin = s.Anonymous.As(AdminToken)
	tb.Cleanup(func() {
		s.Stop()
		if log := s.Log(); strings.Contains(log, `"status":500`) || strings.Contains(log, "panic") {
			for line := range strings.Lines(log) {
				if strings.Contains(line, `"level":"ERROR"`) {
					tb.Errorf("server: %s", strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(line))
				}
			}
		}
	})
	return s
}

// Resume starts a stopped server again, with nothing in its memory.
func (s *Server) Resume() {
	s.tb.Helper()
	store, err := postgres.Open(context.Background(), s.Database)
	if err != nil {
		s.tb.Fatal(err)
	}
	server, err := app.New(store, s.settings, slog.New(slog.NewJSONHandler(s.log, nil)))
	if err != nil {
		store.Close()
		s.tb.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- server.Run(ctx) }()
	s.URL, s.stop = server.LocalURL, sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			s.tb.Errorf("server: %v", err)
		}
		store.Close()
	})
}

// In returns the server as a subtest uses it, which must not restart it.
func (s *Server) In(tb testing.TB) *Server { //nolint:thelper // it only keeps tb
	sub := *s
	sub.tb, sub.Admin, sub.Anonymous = tb, s.Admin.In(tb), s.Anonymous.In(tb)
	return &sub
}

// Stop shuts the server down.
func (s *Server) Stop() { s.stop() }

// Restart is Stop and then Resume.
func (s *Server) Restart() {
	s.tb.Helper()
	s.Stop()
	s.Resume()
}

// Log returns all that the server has logged, as JSON lines.
func (s *Server) Log() string { return s.log.String() }

type lockedBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}
