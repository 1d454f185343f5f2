package fault

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/pgtest"
)

// programDir holds the program and its supervisor, once a test has needed them.
var programDir string

func TestMain(m *testing.M) {
	pgtest.Main(m, func() { _ = os.RemoveAll(programDir) })
}

var build = sync.OnceValue(func() (err error) {
	if programDir, err = openFolder(); err != nil {
		return err
	}
	if out, err := exec.Command("go", "build", "-o", programDir, "roundkeeper/cmd/roundkeeper", "tool").CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, out)
	}
	return nil
})

// openFolder makes a folder that Postgres's account can enter even under root,
// which t.TempDir is not.
func openFolder() (string, error) {
	dir, err := os.MkdirTemp("", "roundkeeper-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o755)
}

func dataFolder(t *testing.T) string {
	t.Helper()
	dir, err := openFolder()
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program prepares a run of the built program, with none of the caller's settings.
func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	must(t, build())
	cmd := exec.Command(filepath.Join(programDir, "roundkeeper"), args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "ROUNDKEEPER_ADDR=127.0.0.1:0", "ROUNDKEEPER_ADMIN_TOKEN=" + apitest.AdminToken,
		"ROUNDKEEPER_RATE_LIMIT=0", "ROUNDKEEPER_ALLOW_PRIVATE_WEBHOOKS=true", "ROUNDKEEPER_LOG_LEVEL=warn",
	}
	return cmd
}

// process is a running roundkeeper serve. It is stopped when its test ends.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	output string
	exited chan struct{}
}

func serve(t *testing.T, flags ...string) *process {
	t.Helper()
	out, err := os.CreateTemp(t.TempDir(), "output")
	must(t, err)
	defer out.Close()
	p := &process{t: t, cmd: program(t, append([]string{"serve"}, flags...)...), output: out.Name(), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = out, out
	must(t, p.cmd.Start())
	go func() {
		_ = p.cmd.Wait() // ProcessState tells
		close(p.exited)
	}()
	t.Cleanup(func() {
		_ = p.cmd.Process.Signal(syscall.SIGTERM)
		<-p.exited
	})
	return p
}

func (p *process) printed() string {
	text, _ := os.ReadFile(p.output)
	return string(text)
}

var greeting = regexp.MustCompile(`listening on http://(\S+)\n`)

// addr waits until the server listens, and returns where.
func (p *process) addr() (addr string) {
	p.t.Helper()
	apitest.Eventually(p.t, "the server listens", func() bool {
		select {
		case <-p.exited:
			p.t.Fatalf("the server exited:\n%s", p.printed())
		default:
		}
		if found := greeting.FindStringSubmatch(p.printed()); found != nil {
			addr = found[1]
		}
		return addr != ""
	})
	return addr
}

func (p *process) admin() apitest.Client {
	p.t.Helper()
	return apitest.Client{TB: p.t, URL: "http://" + p.addr(), Token: apitest.AdminToken}
}

// kill ends the test unless it is SIGKILL that ends the server.
func (p *process) kill() {
	p.t.Helper()
	err := p.cmd.Process.Kill()
	<-p.exited
	if status, _ := p.cmd.ProcessState.Sys().(syscall.WaitStatus); err != nil || status.Signal() != syscall.SIGKILL {
		p.t.Fatalf("the server ended with %v (%v):\n%s", p.cmd.ProcessState, err, p.printed())
	}
}

func (p *process) terminate() {
	p.t.Helper()
	must(p.t, p.cmd.Process.Signal(syscall.SIGTERM))
}

func (p *process) wantCleanExit() {
	p.t.Helper()
	if receive(p.t, "the server exits", p.exited); !p.cmd.ProcessState.Success() {
		p.t.Fatalf("the server ended with %v:\n%s", p.cmd.ProcessState, p.printed())
	}
}

// receive is [apitest.Eventually] for a channel.
func receive[T any](t *testing.T, what string, from <-chan T) (v T) {
	t.Helper()
	select {
	case v = <-from:
	case <-time.After(time.Minute):
		t.Fatalf("gave up waiting until %s", what)
	}
	return v
}

// ask runs one query on a connection of its own.
func ask[T any](ctx context.Context, database, query string) (answer T, err error) {
	conn, err := pgx.Connect(ctx, database)
	if err != nil {
		return answer, err
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, query).Scan(&answer)
	return answer, err
}

// execute runs statements in a session that lasts until it is closed, or the test ends.
func execute(t *testing.T, database, statements string) (closeSession func()) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), database)
	must(t, err)
	closeSession = func() { _ = conn.Close(context.Background()) }
	t.Cleanup(closeSession)
	_, err = conn.Exec(t.Context(), statements)
	must(t, err)
	return closeSession
}

// awaitBlocked waits until so many queries wait for a lock.
func awaitBlocked(t *testing.T, database string, want int) {
	t.Helper()
	apitest.Eventually(t, fmt.Sprint(want, " queries wait for a lock"), func() bool {
		n, err := ask[int](t.Context(), database, `SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`)
		return err == nil && n == want
	})
}
