// Package pgtest gives tests databases of their own on a real Postgres.
//
//	func TestMain(m *testing.M) { pgtest.Main(m) }
//
//	func TestStore(t *testing.T) {
//		url := pgtest.URL(t)
//		…
//	}
//
// The package is kept for compatibility, and is not meant for outside use.
package pgtest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"roundkeeper/postgres/local"
)

var (
	// start returns the package's server. It is nil outside [Main].
	start     func() (*local.Server, error)
	databases atomic.Int64
)

// Main runs a package's tests with one throwaway Postgres, and exits. The server
// starts when it is first needed, so a run that needs no database waits for none.
// The cleanups run after the tests.
func Main(m *testing.M, cleanups ...func()) {
	var server *local.Server
	start = sync.OnceValues(func() (_ *local.Server, err error) {
		server, err = local.Start(context.Background(), local.Config{Settings: map[string]string{
			"fsync":            "off",
			"full_page_writes": "off",
			"max_connections":  "400",
		}})
		return server, err
	})
	code := m.Run()
	for _, cleanup := range cleanups {
		cleanup()
	}
	if server != nil {
		if err := server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
			code = 1
		}
	}
	os.Exit(code)
}

func shared() (*local.Server, error) {
	if start == nil {
		return nil, errors.New("TestMain must call pgtest.Main")
	}
	return start()
}

// URL returns the connection string of a new, empty database, which is dropped
// when the test ends. It may be called from parallel tests.
func URL(tb testing.TB) string {
	tb.Helper()
	server, err := shared()
	if err != nil {
		tb.Fatal(err)
	}
	address, err := url.Parse(server.URL())
	if err != nil {
		tb.Fatal(err)
	}
	name := fmt.Sprintf("test_%d", databases.Add(1))
	if err := execute(server, "CREATE DATABASE "+name); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := execute(server, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)"); err != nil {
			tb.Error(err)
		}
	})
	address.Path = "/" + name
	return address.String()
}

// BinDir is the folder that holds the server's psql, pg_dump and pgbench. It
// panics if the server cannot start.
func BinDir() string {
	server, err := shared()
	if err != nil {
		panic(err)
	}
	return server.BinDir()
}

func execute(server *local.Server, statement string) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, server.URL())
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}
