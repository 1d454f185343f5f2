package api

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"slices"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

const requestIDHeader = "X-Request-Id"

// observe gives each request an id, a log line and its metrics, and turns a
// panic into a 500. It records the route's pattern and never the URL, which may
// hold a ticket and has no bound on its values.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(raw http.ResponseWriter, r *http.Request) {
		start, id := time.Now(), rand.Text()[:16]
		w := middleware.NewWrapResponseWriter(raw, r.ProtoMajor)
		w.Header().Set(requestIDHeader, id)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		defer func() {
			p := recover()
			abort := p != nil && (w.Status() != 0 || p == http.ErrAbortHandler) //nolint:errorlint // net/http compares it so too
			if p != nil && !abort {
				s.fail(w, r, fmt.Errorf("panic: %v\n%s", p, debug.Stack()), "")
			}
			method, pattern := r.Method, cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "unmatched")
			if !slices.Contains(methods, method) {
				method = "OTHER"
			}
			status, took := cmp.Or(w.Status(), http.StatusOK), time.Since(start)
			s.cfg.Metrics.request(method, pattern, status, took)
			level := slog.LevelInfo
			if pattern == "/healthz" || pattern == "/readyz" {
				level = slog.LevelDebug
			}
			s.cfg.Log.LogAttrs(r.Context(), level, "request",
				slog.String("request_id", id), slog.String("method", method), slog.String("route", pattern),
				slog.Int("status", status), slog.Float64("ms", float64(took.Microseconds())/1000))
			if abort {
				panic(p) // half a response is out, so net/http must cut the connection
			}
		}()
		next.ServeHTTP(w, r)
	})
}
