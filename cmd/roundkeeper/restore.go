package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"

	"roundkeeper/postgres"
	"roundkeeper/postgres/local"
)

// restoreCommand exists because the private Postgres otherwise runs only under
// a server, which would have made its own tables first.
type restoreCommand struct {
	database
	Dump string `arg:"" type:"existingfile" help:"File made by pg_dump --format=custom."`
}

func (c *restoreCommand) Run(ctx context.Context) error {
	if c.DatabaseURL != "" {
		return errors.New("this command fills the private Postgres only; for the one in DATABASE_URL, use pg_restore")
	}
	dir, err := c.folder()
	if err != nil {
		return err
	}
	private, err := c.start(ctx, dir)
	if err != nil {
		return err
	}
	if err := errors.Join(c.load(ctx, private), private.Close()); err != nil {
		return err
	}
	_, err = fmt.Printf("Restored into %s\nIf play went on after the dump was made, run `roundkeeper rekey` before anyone rolls.\n", dir)
	return err
}

func (c *restoreCommand) load(ctx context.Context, private *local.Server) error {
	if empty, err := postgres.IsEmpty(ctx, private.URL()); err != nil {
		return err
	} else if !empty {
		return errors.New("the data folder already holds a database; move it aside, or choose a new one with --data-dir")
	}
	address, err := url.Parse(private.URL())
	if err != nil {
		return err
	}
	// Other users can read a command line, but not an environment.
	password, _ := address.User.Password()
	address.User = url.User(address.User.Username())
	cmd := exec.CommandContext(ctx, filepath.Join(private.BinDir(), "pg_restore"), //nolint:gosec // the operator chose the file
		"--single-transaction", "--no-owner", "--no-privileges", "--dbname", address.String(), c.Dump)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PGPASSWORD="+password), os.Stderr
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("nothing was restored: pg_restore: %w", err)
	}
	return nil
}
