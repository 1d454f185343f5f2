// Package api serves campaigns over HTTP. Each resource has a file that lists
// its routes; the router and the OpenAPI reference are both built from those
// lists. Rights and rules belong to the domain.
//
// The package is kept for compatibility, and is not meant for outside use.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/cors"
	"github.com/go-chi/httprate"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/follow"
)

// Config is what a [Server] needs.
type Config struct {
	Service *campaign.Service
	// Follower reads forums. With none, the routes that need one answer 503.
	Follower *follow.Follower
	// Ready reports whether the database answers.
	Ready   func(context.Context) error
	Log     *slog.Logger
	Metrics *Metrics
	// ServeMetrics puts /metrics on this server, behind the admin token.
	ServeMetrics bool
	// RateLimit is the requests a minute for each member or address; 0 is no limit.
	RateLimit int
	// TrustedProxies are the CIDR ranges whose X-Forwarded-For is believed.
	TrustedProxies []string
	// CORSOrigins are the sites whose scripts may call the API.
	CORSOrigins []string
	// DetachStreams lets a stream take its connection over, which saves most of its
	// memory. It needs HTTP/1, and no middleware that rewrites responses.
	DetachStreams bool
}

// Server is the API's [http.Handler].
type Server struct {
	http.Handler
	cfg     Config
	svc     *campaign.Service
	limiter *httprate.RateLimiter // nil for no limit
	spec    func() ([]byte, error)

	// serving ends when the server drains.
	serving context.Context
	drain   func()
	// detached counts the streams that net/http no longer knows of.
	detached sync.WaitGroup
}

// routes lists every operation, in the order of the reference.
func routes() []route {
	return slices.Concat(
		rulesetRoutes(), campaignRoutes(), memberRoutes(), characterRoutes(), advancementRoutes(), armouryRoutes(),
		testRoutes(), rollRoutes(), requestRoutes(), encounterRoutes(), playRoutes(), forecastRoutes(),
		logRoutes(), streamRoutes(), reportRoutes(), pageRoutes(),
		postRoutes(), threadRoutes(), webhookRoutes(), botRoutes(), archiveRoutes(), serviceRoutes(),
	)
}

// NewServer returns the API. The trusted proxies must be valid CIDR ranges.
func NewServer(cfg Config) *Server {
	s := &Server{cfg: cfg, svc: cfg.Service}
	s.serving, s.drain = context.WithCancel(context.Background())
	s.spec = sync.OnceValues(func() ([]byte, error) { return OpenAPI(cfg.Service.Rulesets()) })
	if cfg.RateLimit > 0 {
		s.limiter = httprate.NewRateLimiter(cfg.RateLimit, time.Minute)
	}

	router := chi.NewRouter()
	if len(cfg.TrustedProxies) > 0 {
		router.Use(middleware.ClientIPFromXFF(cfg.TrustedProxies...))
	} else {
		router.Use(middleware.ClientIPFromRemoteAddr)
	}
	router.Use(s.observe, middleware.GetHead)
	if len(cfg.CORSOrigins) > 0 {
		router.Use(crossOrigin(cfg.CORSOrigins))
	}
	router.NotFound(func(w http.ResponseWriter, r *http.Request) { s.fail(w, r, domain.ErrNotFound.New(), "") })
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		for _, method := range methods {
			if router.Match(chi.NewRouteContext(), method, r.URL.Path) {
				w.Header().Add("Allow", method)
			}
		}
		s.fail(w, r, errMethod.New(r.Method), "")
	})
	for _, rt := range routes() {
		router.Method(rt.method, rt.path, s.serve(rt))
	}
	s.mountDocs(router)
	mountTable(router)
	s.Handler = router
	return s
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete}

func crossOrigin(origins []string) func(http.Handler) http.Handler {
	return cors.Handler(cors.Options{
		AllowedOrigins: origins,
		AllowedMethods: methods,
		AllowedHeaders: []string{"Authorization", "Content-Type", "Accept-Language", "Acting-For", "Idempotency-Key", "If-Match", "Last-Event-ID", "Prefer"},
		ExposedHeaders: []string{"ETag", "Retry-After", "Idempotent-Replayed", "X-Request-Id", "Content-Disposition", "Import-With", "Preference-Applied"},
		MaxAge:         int((2 * time.Hour).Seconds()),
	})
}

// Drain ends every stream and fails /readyz. Other requests are still served.
func (s *Server) Drain() { s.drain() }

// AwaitStreams waits for the detached streams to end. Call it after [Server.Drain]
// and [http.Server.Shutdown], which does not wait for them.
func (s *Server) AwaitStreams() { s.detached.Wait() }
