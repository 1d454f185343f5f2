package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"time"

	"roundkeeper/api"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

type migrateCommand struct{ database }

func (c *migrateCommand) Run(ctx context.Context) error {
	return c.visit(ctx, func(context.Context, *postgres.Store) error {
		fmt.Println("The schema is up to date.")
		return nil
	})
}

type tokenCommand struct{ database }

func (c *tokenCommand) Run(ctx context.Context) error {
	return c.revisit(ctx, func(ctx context.Context, store *postgres.Store) error {
		token, err := campaign.MakeAdminToken(ctx, store, true)
		if err == nil {
			fmt.Println(token)
		}
		return err
	})
}

type rekeyCommand struct{ database }

func (c *rekeyCommand) Run(ctx context.Context) error {
	return c.revisit(ctx, func(ctx context.Context, store *postgres.Store) error {
		done, err := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets()}).Rekey(ctx)
		fmt.Println("Campaigns with fresh dice keys:", done)
		return err
	})
}

type databaseURLCommand struct{ database }

func (c *databaseURLCommand) Run() (err error) {
	if c.DatabaseURL == "" {
		if c.DatabaseURL, err = c.attach(); err != nil {
			return err
		}
	}
	_, err = fmt.Println(c.DatabaseURL)
	return err
}

type healthCommand struct {
	Addr string `env:"ROUNDKEEPER_ADDR" default:"127.0.0.1:8080" help:"Address that the server listens on."`
}

func (c *healthCommand) Run() error {
	client := http.Client{Timeout: 4 * time.Second, Transport: &http.Transport{}}
	response, err := client.Get(app.LocalURL(c.Addr) + "/readyz")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server is not ready: %s", response.Status)
	}
	return nil
}

type openAPICommand struct{}

func (openAPICommand) Run() error {
	spec, err := api.OpenAPI(app.Rulesets())
	if err == nil {
		_, err = os.Stdout.Write(spec)
	}
	return err
}

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println("roundkeeper", version)
	return err
}
