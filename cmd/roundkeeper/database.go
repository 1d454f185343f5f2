package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"roundkeeper/postgres"
	"roundkeeper/postgres/local"
)

// database says where campaigns are kept.
type database struct {
	DatabaseURL string `env:"DATABASE_URL" help:"Postgres to use. Unless given, a private one runs in the data folder."`
	DataDir     string `env:"ROUNDKEEPER_DATA_DIR" type:"path" help:"Data folder; the user's usual one unless given."`

	PostgresMirror  string        `env:"ROUNDKEEPER_POSTGRES_MIRROR" help:"URL from which to download Postgres, if none is installed; GitHub unless given."`
	DownloadTimeout time.Duration `env:"ROUNDKEEPER_DOWNLOAD_TIMEOUT" default:"15m" help:"How long that download may take."`
	// progress is told of the download; standard error if nil.
	progress io.Writer
}

var errPostgresStopped = errors.New("the private Postgres stopped")

func (d database) folder() (string, error) {
	if d.DataDir != "" {
		return d.DataDir, nil
	}
	return local.DefaultDataDir()
}

func (d database) start(ctx context.Context, dir string) (*local.Server, error) {
	return local.Start(ctx, local.Config{DataDir: dir, Mirror: d.PostgresMirror, DownloadTimeout: d.DownloadTimeout, Progress: d.progress})
}

// use opens the store for as long as fn runs.
func (d database) use(ctx context.Context, fn func(context.Context, *postgres.Store) error) error {
	if d.DatabaseURL == "" {
		return d.usePrivate(ctx, fn)
	}
	store, err := postgres.Open(ctx, d.DatabaseURL)
	if err != nil {
		return err
	}
	defer store.Close()
	return fn(ctx, store)
}

// visit is use for a short job, which may share a running server's private Postgres.
func (d database) visit(ctx context.Context, fn func(context.Context, *postgres.Store) error) error {
	err := d.use(ctx, fn)
	if !errors.Is(err, local.ErrInUse) {
		return err
	}
	if d.DatabaseURL, err = d.attach(); err != nil {
		return err
	}
	return d.use(ctx, fn)
}

// revisit is visit for a job that would only seem to work on a new database.
func (d database) revisit(ctx context.Context, fn func(context.Context, *postgres.Store) error) error {
	if d.DatabaseURL == "" {
		dir, err := d.folder()
		if err != nil {
			return err
		}
		if local.IsNew(dir) {
			return fmt.Errorf("there is no database in %s; give the server's --data-dir or DATABASE_URL", dir)
		}
	}
	return d.visit(ctx, fn)
}

func (d database) attach() (string, error) {
	dir, err := d.folder()
	if err != nil {
		return "", err
	}
	return local.Attach(dir)
}

// usePrivate runs the private Postgres around fn. If it stops for good, so does
// the context that fn is given.
func (d database) usePrivate(ctx context.Context, fn func(context.Context, *postgres.Store) error) error {
	dir, err := d.folder()
	if err != nil {
		return err
	}
	private, err := d.start(ctx, dir)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		<-private.Done()
		cancel(errPostgresStopped)
	}()
	d.DatabaseURL = private.URL()
	err = d.use(ctx, fn)
	if errors.Is(context.Cause(ctx), errPostgresStopped) {
		err = errors.Join(errPostgresStopped, err)
	}
	return errors.Join(err, private.Close())
}
