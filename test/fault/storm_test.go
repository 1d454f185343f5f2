package fault

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/local"
)

var stormLength = flag.Duration("storm", 0, "how long to go on inflicting faults, past the first two of each kind")

// site is two server processes on one durable Postgres. Clients and servers
// alike connect through proxies, so every address survives a restart.
type site struct {
	t *testing.T

	folder   string
	postgres *local.Server
	line     *proxy
	database string

	servers [2]*process
	doors   [2]*proxy
	clients *clients
}

// A fault ends the test unless it really happened, and returns once what it
// broke is back. victim is one of the two servers.
var faults = []struct {
	name    string
	inflict func(s *site, victim int)
}{
	{"a server is killed", (*site).killServer},
	{"an answer to a client is lost", (*site).loseAnswer},
	{"a process of Postgres is killed", (*site).killPostgresProcess},
	{"clients' connections are cut", (*site).cutClients},
	{"the answer to a commit is lost", (*site).loseCommit},
	{"Postgres stops at once", (*site).stopPostgres},
	{"Postgres ends every session", (*site).endSessions},
	{"database connections are cut", (*site).cutDatabase},
}

func TestNothingIsLostInAStormOfFaults(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	var games []*game
	for _, ruleset := range []string{"d100", "d6", "d100", "d6"} {
		games = append(games, newGame(t, s.clients, ruleset))
	}
	stop := play(t, games)

	passes := 0
	for start := time.Now(); passes < 2 || time.Since(start) < *stormLength; passes++ {
		for _, fault := range faults {
			s.clients.awaitProgress(t, fault.name)
			fault.inflict(s, passes%2)
		}
	}
	s.clients.awaitProgress(t, "the end")
	stop()
	t.Logf("%d kinds of fault, %d times each; %s", len(faults), passes, s.clients)

	for _, g := range games {
		g.audit(t)
	}
	for _, server := range s.servers {
		server.terminate()
		server.wantCleanExit()
	}
}

func newSite(t *testing.T) *site {
	t.Helper()
	s := &site{t: t, folder: dataFolder(t)}
	s.startPostgres()
	t.Cleanup(func() { _ = s.postgres.Close() })
	if got := query[string](s, `SELECT current_setting('fsync') || ' ' || current_setting('synchronous_commit')`); got != "on on" {
		t.Fatalf("fsync and synchronous_commit are %s", got)
	}
	execute(t, s.postgres.URL(), `CREATE UNLOGGED TABLE canary ()`)()
	s.line, s.database = proxied(t, s.postgres.URL())
	for i := range s.servers {
		s.doors[i] = newProxy(t, "")
		s.startServer(i)
	}
	s.clients = newClients(s.doors[0].addr, s.doors[1].addr)
	return s
}

func (s *site) startPostgres() {
	started, err := local.Start(s.t.Context(), local.Config{DataDir: s.folder})
	must(s.t, err)
	s.postgres = started
}

func (s *site) startServer(i int) {
	s.servers[i] = serve(s.t, "--database-url", s.database)
	s.doors[i].point(s.servers[i].addr())
}

// query asks Postgres directly, as soon as it answers.
func query[T any](s *site, sql string) (answer T) {
	apitest.Eventually(s.t, "Postgres answers "+sql, func() bool {
		var err error
		answer, err = ask[T](s.t.Context(), s.postgres.URL(), sql)
		return err == nil
	})
	return answer
}

// midCommand returns at about the time when a command is inside a server.
func (s *site) midCommand(server int) {
	receive(s.t, "a command is sent", s.clients.sending[server])
	time.Sleep(rand.N(4 * time.Millisecond))
}

func (s *site) killServer(victim int) {
	s.midCommand(victim)
	s.doors[victim].point("")
	s.servers[victim].kill()
	s.startServer(victim)
}

// Postgres empties unlogged tables when it recovers from a crash, and only then.
func (s *site) crashPostgres(victim int, crash func()) {
	execute(s.t, s.postgres.URL(), `INSERT INTO canary DEFAULT VALUES`)()
	s.midCommand(victim)
	crash()
	apitest.Eventually(s.t, "Postgres has recovered from a crash", func() bool { return query[int](s, `SELECT count(*) FROM canary`) == 0 })
}

func (s *site) killPostgresProcess(victim int) {
	pid := query[int](s, `SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'`)
	s.crashPostgres(victim, func() { s.signal(pid, syscall.SIGKILL) })
}

func (s *site) stopPostgres(victim int) {
	file, err := os.ReadFile(filepath.Join(s.folder, "postgres", "postmaster.pid"))
	must(s.t, err)
	pid, err := strconv.Atoi(strings.Fields(string(file))[0])
	must(s.t, err)
	s.crashPostgres(victim, func() {
		s.line.point("")
		s.signal(pid, syscall.SIGQUIT)
		receive(s.t, "Postgres has stopped", s.postgres.Done())
		_ = s.postgres.Close() // it reports the crash
		s.startPostgres()
		s.line.point(parseURL(s.t, s.postgres.URL()).Host)
	})
}

func (s *site) signal(pid int, signal os.Signal) {
	target, err := os.FindProcess(pid)
	must(s.t, err)
	must(s.t, target.Signal(signal))
}

func (s *site) endSessions(victim int) {
	s.midCommand(victim)
	if query[int](s, `SELECT count(*) FILTER (WHERE pg_terminate_backend(pid)) FROM pg_stat_activity
		WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`) == 0 {
		s.t.Fatal("there was no session to end")
	}
}

func (s *site) cutClients(victim int)  { s.cut(victim, s.doors[victim]) }
func (s *site) cutDatabase(victim int) { s.cut(victim, s.line) }

func (s *site) cut(victim int, p *proxy) {
	s.midCommand(victim)
	if p.cut() == 0 {
		s.t.Fatal("there was no connection to cut")
	}
}

func (s *site) loseAnswer(victim int) { s.wantReplay(s.doors[victim].loseAnswer("HTTP/1.1 2")) }

// Postgres holds a batch's results back until it has committed.
func (s *site) loseCommit(int) { s.wantReplay(s.line.loseAnswer("INSERT 0 1")) }

func (s *site) wantReplay(lost <-chan string) {
	key := receive(s.t, "an answer is lost", lost)
	apitest.Eventually(s.t, "the retry of "+key+" gets the first answer", func() bool { return s.clients.wasReplayed(key) })
}
