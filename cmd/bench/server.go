package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/app"
	"roundkeeper/postgres"
)

const adminToken = "bench"

// serveCommand is the server's process: the assembly that roundkeeper serve
// runs, with its line of log for each request, and with no rate limit.
type serveCommand struct {
	Database string `env:"DATABASE_URL"`
	Profile  string
}

func (c *serveCommand) Run(ctx context.Context) error {
	store, err := postgres.Open(ctx, c.Database)
	if err != nil {
		return err
	}
	defer store.Close()
	sink, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	server, err := app.New(store, app.Settings{Addr: "127.0.0.1:0", AdminToken: adminToken}, slog.New(slog.NewJSONHandler(sink, nil)))
	if err != nil {
		return err
	}
	if c.Profile != "" {
		file, err := os.Create(c.Profile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	go app.TuneMemory(ctx)
	fmt.Println(strings.TrimPrefix(server.LocalURL, "http://"))
	return server.Run(ctx)
}

// server is a running serveCommand.
type server struct {
	addr string
	pid  int
}

// withServer runs use against a new server process.
func (b *bench) withServer(ctx context.Context, profile string, use func(server) error) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, self, "serve", "--profile="+profile)
	cmd.Env, cmd.Stderr = append(os.Environ(), "DATABASE_URL="+b.db.URL()), os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	addr, err := bufio.NewReader(out).ReadString('\n')
	if err == nil {
		err = use(server{strings.TrimSpace(addr), cmd.Process.Pid})
	}
	return errors.Join(err, cmd.Process.Signal(syscall.SIGTERM), cmd.Wait())
}

// cpuFor is the time that the process's threads spend running while work is done.
func (s server) cpuFor(work func() error) (time.Duration, error) {
	before, err := s.cpu()
	if err = cmp.Or(err, work()); err != nil {
		return 0, err
	}
	after, err := s.cpu()
	return after - before, err
}

// cpu adds up the threads' scheduling statistics, which are finer than the
// process's own ticks. Go does not end a thread, so none goes uncounted.
func (s server) cpu() (total time.Duration, err error) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.pid)) // the pattern is well formed
	for _, thread := range threads {
		var running time.Duration
		stats, err := os.ReadFile(thread)
		if err == nil {
			_, err = fmt.Sscan(string(stats), &running)
		}
		if err != nil {
			return 0, err
		}
		total += running
	}
	if total == 0 {
		return 0, errors.New("this kernel keeps no scheduling statistics")
	}
	return total, nil
}

// databaseCPU is the time that Postgres has run for the server's present connections.
func (b *bench) databaseCPU(ctx context.Context) (total time.Duration, err error) {
	rows, _ := b.inspector.Query(ctx, `SELECT pid FROM pg_stat_activity
		WHERE backend_type = 'client backend' AND application_name = '' AND pid <> pg_backend_pid()`) // CollectRows reports its error
	backends, err := pgx.CollectRows(rows, pgx.RowTo[int])
	for _, pid := range backends {
		ran, backendErr := server{pid: pid}.cpu()
		total, err = total+ran, cmp.Or(err, backendErr)
	}
	return total, err
}

// peakMemory is the most that the process has had resident, in MB.
func (s server) peakMemory() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	number, _, _ := strings.Cut(rest, "kB")
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	return kibibytes * 1024 / 1e6, err
}
