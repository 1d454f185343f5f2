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
	Demo     bool       `help:"Also set up a sample campaign of each game, once, and print its tokens."`
	LogLevel slog.Level `env:"ROUNDKEEPER_LOG_LEVEL" default:"info" help:"debug, info (a line for each request), warn or error."`
}

// Run writes what a person needs to standard output, and the log, as JSON
// lines, to standard error. Only the first ever holds a token.
func (c *serveCommand) Run(ctx context.Context) error {
	var level slog.LevelVar
	level.Set(c.LogLevel)
	if c.Demo {
		level.Set(max(c.LogLevel, slog.LevelWarn)) // its own requests would bury what it prints
	}
	log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: &level}))
	c.progress = os.Stdout
	go app.TuneMemory(ctx)
	return c.use(ctx, func(ctx context.Context, store *postgres.Store) error {
		server, err := app.New(store, c.Settings, log)
		if err != nil {
			return err
		}
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error { return server.Run(ctx) })
		group.Go(func() error {
			defer level.Set(c.LogLevel)
			if err := c.greet(ctx, store, server); ctx.Err() == nil {
				return err
			}
			return nil // it was cut short by a signal
		})
		return group.Wait()
	})
}

func (c *serveCommand) greet(ctx context.Context, store *postgres.Store, server *app.App) error {
	fmt.Printf("Roundkeeper %s is listening on %s\nAPI reference: %s/docs\n", version, server.LocalURL, server.Service.PublicURL())
	if c.AdminToken == "" {
		token, err := campaign.MakeAdminToken(ctx, store, false)
		if err != nil {
			return err
		}
		if token != "" {
			fmt.Printf("Admin token (shown only this once): %s\n", token)
		}
	}
	if !c.Demo {
		return nil
	}
	dir, err := c.folder()
	if err != nil {
		return err
	}
	return runDemo(ctx, server, dir, os.Stdout)
}
