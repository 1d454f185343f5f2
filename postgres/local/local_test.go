//go:build unix

package local_test

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"roundkeeper/postgres/local"
)

// TestMain puts one Postgres on PATH, so that no test needs to download its own.
func TestMain(m *testing.M) {
	server, err := local.Start(context.Background(), local.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	os.Setenv("PATH", server.BinDir()+string(os.PathListSeparator)+os.Getenv("PATH"))
	m.Run()
}

// openDir returns a temporary folder that any account may pass through.
func openDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("/tmp", "local-test-") //nolint:usetesting // t.TempDir is closed to other accounts.
	check(t, err)
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
	check(t, os.Chmod(dir, 0o755))
	return dir
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, cfg local.Config) *local.Server {
	t.Helper()
	server, err := local.Start(t.Context(), cfg)
	check(t, err)
	t.Cleanup(func() { _ = server.Close() })
	return server
}

// query runs statements, and returns the first value of the last one's result.
func query(t *testing.T, url, sql string) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	check(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	check(t, err)
	if rows := results[len(results)-1].Rows; len(rows) > 0 {
		return string(rows[0][0])
	}
	return ""
}

func expect(t *testing.T, url, sql, want string) {
	t.Helper()
	if got := query(t, url, sql); got != want {
		t.Errorf("%s gives %q, want %q", sql, got, want)
	}
}

func postmaster(t *testing.T, cluster string) int {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(cluster, "postmaster.pid"))
	check(t, err)
	line, _, _ := strings.Cut(string(text), "\n")
	pid, err := strconv.Atoi(line)
	check(t, err)
	return pid
}

func TestADataFolderLastsAndHasOneOwner(t *testing.T) {
	t.Parallel()
	cfg := local.Config{DataDir: filepath.Join(openDir(t), "Мои данные", "it's here")}
	first := start(t, cfg)
	query(t, first.URL(), "CREATE TABLE notes AS SELECT 'Засада' AS note")
	expect(t, first.URL(), "SHOW fsync", "on")
	password, err := os.Stat(filepath.Join(cfg.DataDir, "postgres.password"))
	check(t, err)
	if mode := password.Mode().Perm(); mode != 0o600 {
		t.Errorf("the password's mode is %o, want 600", mode)
	}

	if _, err := local.Start(t.Context(), cfg); !errors.Is(err, local.ErrInUse) {
		t.Errorf("a second owner gets %v, want ErrInUse", err)
	}
	expect(t, first.URL(), "SELECT note FROM notes", "Засада")

	check(t, first.Close())
	check(t, first.Close())
	<-first.Done()
	expect(t, start(t, cfg).URL(), "SELECT note FROM notes", "Засада")
}

func TestAThrowawayTakesSettingsAndLeavesNothing(t *testing.T) {
	t.Parallel()
	server := start(t, local.Config{Settings: map[string]string{"max_connections": "17"}})
	expect(t, server.URL(), "SHOW max_connections", "17")
	for _, program := range []string{"psql", "pg_dump", "pgbench"} {
		check(t, exec.Command(filepath.Join(server.BinDir(), program), "--version").Run())
	}
	folder := filepath.Dir(query(t, server.URL(), "SHOW data_directory"))
	check(t, server.Close())
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("after Close, %s: %v; want it gone", folder, err)
	}
}

func TestAServerThatStopsByItselfSaysSo(t *testing.T) {
	t.Parallel()
	server := start(t, local.Config{})
	check(t, syscall.Kill(postmaster(t, query(t, server.URL(), "SHOW data_directory")), syscall.SIGQUIT))
	<-server.Done()
	if err := server.Close(); err == nil || !strings.Contains(err.Error(), "immediate shutdown") {
		t.Errorf("Close gives %v, want the end of the server's log", err)
	}
}

func TestACancelledStartCanBeRepeated(t *testing.T) {
	t.Parallel()
	cfg := local.Config{DataDir: openDir(t)}
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		waitFor(ctx, filepath.Join(cfg.DataDir, "postgres.run", "cluster", "PG_VERSION"))
	}()
	if _, err := local.Start(ctx, cfg); !errors.Is(err, context.Canceled) {
		t.Fatalf("cancelled in the middle of initdb, Start gives %v", err)
	}
	expect(t, start(t, cfg).URL(), "SELECT 1", "1")
}

func TestAnotherVersionsDataIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	dir := openDir(t)
	version := filepath.Join(dir, "postgres", "PG_VERSION")
	check(t, os.Mkdir(filepath.Dir(version), 0o700))
	check(t, os.WriteFile(version, []byte("99\n"), 0o600))
	giveAway(t, filepath.Dir(version))

	_, err := local.Start(t.Context(), local.Config{DataDir: dir})
	if !errors.Is(err, local.ErrVersion) || !strings.Contains(err.Error(), "Postgres 99") {
		t.Errorf("got %v, want ErrVersion naming Postgres 99", err)
	}
	_, err = os.Stat(version)
	check(t, err)
}

func TestAFolderOutOfReachIsNamed(t *testing.T) {
	t.Parallel()
	closed := filepath.Join(openDir(t), "closed")
	check(t, os.Mkdir(closed, 0o500))
	want := fs.ErrPermission
	if os.Geteuid() == 0 {
		want = local.ErrUnreachable
	}
	_, err := local.Start(t.Context(), local.Config{DataDir: filepath.Join(closed, "data")})
	if !errors.Is(err, want) || !strings.Contains(err.Error(), closed) {
		t.Errorf("got %v, want %q naming %s", err, want, closed)
	}
}

func TestRootPassesOverAnInstallationThatPostgresCannotReach(t *testing.T) {
	server := start(t, local.Config{})
	private := filepath.Join(t.TempDir(), "bin")
	check(t, os.Mkdir(private, 0o700))
	for _, program := range []string{"postgres", "initdb", "pg_ctl", "psql", "createdb"} {
		script := "#!/bin/sh\nexec '" + filepath.Join(server.BinDir(), program) + "' \"$@\"\n"
		check(t, os.WriteFile(filepath.Join(private, program), []byte(script), 0o700))
	}
	t.Setenv("PATH", private+string(os.PathListSeparator)+os.Getenv("PATH"))
	expect(t, start(t, local.Config{}).URL(), "SELECT 1", "1")
}

func TestDefaultDataDir(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", "/home/vera/data")
	want := "/home/vera/data/roundkeeper"
	if os.Geteuid() == 0 {
		want = "/var/lib/roundkeeper"
	}
	if got, err := local.DefaultDataDir(); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
