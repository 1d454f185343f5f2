package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"golang.org/x/sync/errgroup"

	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

type serveCommand struct {
	database
	app.Settings
	LogLevel slog.Level `env:"ROUNDKEEPER_LOG_LEVEL" default:"info" help:"debug, info (a line for each request), warn or error."`
}

// Run writes what a person needs to standard output, and the log, as JSON
// lines, to standard error. Only the first ever holds a token.
func (c *serveCommand) Run(ctx context.Context) error {
	log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: c.LogLevel}))
	return c.use(ctx, func(ctx context.Context, store *postgres.Store) error {
		server, err := app.New(store, c.Settings, log)
		if err != nil {
			return err
		}
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error { return server.Run(ctx) })
		group.Go(func() error { return c.greet(ctx, store, server) })
		return group.Wait()
	})
}

func (c *serveCommand) greet(ctx context.Context, store *postgres.Store, server *app.App) error {
	fmt.Printf("Roundkeeper %s is listening on %s\nAPI reference: %s/docs\n", version, server.LocalURL, server.Service.PublicURL())
	if c.AdminToken != "" {
		return nil
	}
	token, err := campaign.MakeAdminToken(ctx, store, false)
	if token != "" {
		fmt.Printf("Admin token (shown only this once): %s\n", token)
	}
	return err
}
