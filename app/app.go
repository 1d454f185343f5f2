// Package app assembles one server: it is where the store, the games, the API
// and the background work meet. The program, the benchmark and the tests all
// run this same assembly.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"roundkeeper/api"
	"roundkeeper/api/render"
	"roundkeeper/api/webhook"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/internal/bot"
	"roundkeeper/internal/follow"
	"roundkeeper/internal/loop"
	"roundkeeper/internal/outbound"
	"roundkeeper/postgres"
)

// Time-outs on clients. Streams, imports, exports and simulations extend their own.
const (
	headerTimeout = 10 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = 60 * time.Second
	idleTimeout   = 2 * time.Minute
	// drainTimeout is how long requests in progress get at shutdown.
	drainTimeout = 25 * time.Second
	pruneEvery   = time.Hour
)

// Rulesets lists the games.
func Rulesets() []game.Ruleset { return []game.Ruleset{d100.New(), d6.New()} }

// App is one server.
type App struct {
	Service *campaign.Service
	// LocalURL reaches the server from this machine.
	LocalURL string

	store      *postgres.Store
	log        *slog.Logger
	api        *api.Server
	deliveries *webhook.Worker
	bots       bot.Worker
	follower   *follow.Follower
	servers    map[net.Listener]http.Handler
}

// New opens the server's ports. Call [App.Run] to serve on them and close them.
func New(store *postgres.Store, settings Settings, log *slog.Logger) (*App, error) {
	settings, err := settings.check()
	if err != nil {
		return nil, err
	}
	network, err := settings.network()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", settings.Addr)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	a := &App{store: store, log: log, LocalURL: LocalURL(listener.Addr().String())}
	metrics := api.NewMetrics()
	watchPool(metrics, store)
	a.Service = campaign.NewService(campaign.Config{
		Store: store, Rulesets: Rulesets(), PublicURL: cmp.Or(settings.PublicURL, a.LocalURL),
		AdminToken: settings.AdminToken, Wording: render.EventText, Observer: metrics,
	})
	a.deliveries = webhook.NewWorker(webhook.Config{
		Service: a.Service, Outbox: store, Network: network, Timing: settings.DeliveryTiming, Observer: watchDeliveries(metrics), Log: log,
	})
	timing := settings.DeliveryTiming
	a.bots = bot.Worker{
		Service: a.Service, Store: store, Network: outbound.Network(network), Count: watchBots(metrics), Log: log,
		Timing: bot.Timing{Poll: timing.Poll, Lease: timing.Lease, Timeout: timing.Timeout, FirstRetry: timing.FirstRetry, LongestRetry: timing.LongestRetry},
	}
	a.follower = follow.New(follow.Config{Service: a.Service, Schedule: store, Network: outbound.Network(network), Timing: settings.ThreadTiming, Log: log})
	a.api = api.NewServer(api.Config{
		Service: a.Service, Follower: a.follower, Ready: store.Ping, Log: log, Metrics: metrics, ServeMetrics: settings.MetricsAddr == "",
		RateLimit: settings.RateLimit, TrustedProxies: settings.TrustedProxies, CORSOrigins: settings.CORSOrigins, DetachStreams: true,
	})
	a.servers = map[net.Listener]http.Handler{listener: a.api}
	if settings.MetricsAddr != "" {
		own, err := net.Listen("tcp", settings.MetricsAddr)
		if err != nil {
			return nil, errors.Join(err, listener.Close())
		}
		a.servers[own] = metrics
	}
	return a, nil
}

// LocalURL is how this machine reaches a server that listens on addr.
func LocalURL(addr string) string {
	host, port, _ := net.SplitHostPort(addr)
	if ip := net.ParseIP(host); host == "" || ip != nil && ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// Run serves until ctx ends. It then ends the streams, lets the requests in
// progress finish, and returns once all background work has stopped.
func (a *App) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for listener, handler := range a.servers {
		server := &http.Server{
			Handler: handler, ErrorLog: slog.NewLogLogger(a.log.Handler(), slog.LevelWarn), MaxHeaderBytes: 64 << 10,
			ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
		}
		group.Go(func() error {
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		})
		group.Go(func() error {
			<-ctx.Done()
			return a.drain(context.WithoutCancel(ctx), server)
		})
	}
	for _, work := range []func(context.Context){
		func(ctx context.Context) { a.Service.RunTimers(ctx, a.log) },
		a.deliveries.Run,
		a.bots.Run,
		a.follower.Run,
		a.prune,
	} {
		group.Go(func() error {
			work(ctx)
			return nil
		})
	}
	defer a.api.AwaitStreams()
	return group.Wait()
}

func (a *App) drain(ctx context.Context, server *http.Server) error {
	a.api.Drain()
	ctx, cancel := context.WithTimeout(ctx, drainTimeout)
	defer cancel()
	if err := server.Shutdown(ctx); err != nil {
		a.log.Warn("requests were still running at shutdown", "waited", drainTimeout.String())
		return server.Close()
	}
	return nil
}

// prune drops old records at the start, and then every hour.
func (a *App) prune(ctx context.Context) {
	for ctx.Err() == nil {
		if err := a.store.PruneReceipts(ctx, time.Now().Add(-campaign.ReceiptLife)); err != nil && ctx.Err() == nil {
			a.log.Warn("cannot prune idempotency records", "error", err)
		}
		if err := a.store.PruneDeliveries(ctx, time.Now().Add(-campaign.DeliveryLife)); err != nil && ctx.Err() == nil {
			a.log.Warn("cannot prune deliveries", "error", err)
		}
		loop.Sleep(ctx, pruneEvery)
	}
}
