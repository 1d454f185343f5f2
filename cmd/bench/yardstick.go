package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

// The yardstick is the database work of one durable command done the plain way,
// with no HTTP and no rules: lock one of 1,000 games, rewrite its 4 KiB of state,
// add three events of 400 bytes and an idempotency record, and commit.
const (
	yardstickSchema = `
		DROP SCHEMA IF EXISTS yardstick CASCADE;
		CREATE SCHEMA yardstick;
		CREATE TABLE yardstick.game (id integer PRIMARY KEY, revision bigint NOT NULL, state jsonb NOT NULL);
		CREATE TABLE yardstick.event (game integer, seq bigint, data jsonb NOT NULL, PRIMARY KEY (game, seq));
		CREATE TABLE yardstick.receipt (key uuid PRIMARY KEY, game integer NOT NULL, at timestamptz NOT NULL DEFAULT now());
		INSERT INTO yardstick.game SELECT n, 0, '%s' FROM generate_series(1, 1000) AS n;
		ANALYZE yardstick.game;`
	yardstickCommand = `
\set game random(1, 1000)
BEGIN;
SELECT revision, state AS loaded FROM yardstick.game WHERE id = :game FOR UPDATE \gset
\set a 3 * :revision + 1
\set b :a + 1
\set c :a + 2
UPDATE yardstick.game SET state = :state, revision = revision + 1 WHERE id = :game;
INSERT INTO yardstick.event (game, seq, data) VALUES (:game, :a, :event), (:game, :b, :event), (:game, :c, :event);
INSERT INTO yardstick.receipt (key, game) VALUES (gen_random_uuid(), :game);
COMMIT;
`
	stateSize, eventSize = 4096, 400
)

// document repeats an item while that fits, and pads the JSON to exactly size bytes.
func document(size int, item func(i int) string) string {
	const frame = len(`{"items":[],"note":""}`)
	items := item(0)
	for i := 1; frame+len(items)+1+len(item(i)) <= size; i++ {
		items += "," + item(i)
	}
	return fmt.Sprintf(`{"items":[%s],"note":%q}`, items, strings.Repeat(rand.Text(), size)[:size-frame-len(items)])
}

func fighter(i int) string {
	return fmt.Sprintf(`{"id":%q,"player":%q,"name":"Bandit %02d","health":%d,"full":40,"armour":%d,"order":%d,`+
		`"stats":{"a":%d,"b":%d,"c":%d,"d":%d,"e":%d,"f":%d},"states":["prone","pinned"],"at":{"x":%d,"y":%d}}`,
		uuid.New(), uuid.New(), i, 10+i, i%9, i%7, 11+i*3%9, 11+i*5%9, 11+i*7%9, i%9, i*2%9, i*4%9, i*13%40, i*17%40)
}

func shot(int) string {
	return fmt.Sprintf(`{"kind":"shot","by":%q,"at":%q,"request":%q,"aim":{"dice":"1d100","faces":[42],"total":42},`+
		`"harm":{"dice":"2d10+2","faces":[3,8],"total":13,"place":"body"},"hit":true}`, uuid.New(), uuid.New(), uuid.New())
}

func (b *bench) tool(ctx context.Context, name string, args ...string) error {
	cmd := exec.CommandContext(ctx, filepath.Join(b.db.BinDir(), name), append(args, b.db.URL())...) //nolint:gosec // Postgres's own programs
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return nil
}

func (b *bench) psql(ctx context.Context, statements ...string) error {
	args := []string{"-qX", "--set=ON_ERROR_STOP=1"}
	for _, s := range statements {
		args = append(args, "--command="+s)
	}
	return b.tool(ctx, "psql", args...)
}

// pgbench runs the yardstick on new tables, and reads each transaction's time from its log.
func (b *bench) pgbench(ctx context.Context, clients int) (sample, error) {
	dir, err := os.MkdirTemp("", "yardstick")
	if err != nil {
		return sample{}, err
	}
	defer os.RemoveAll(dir)
	script, state := filepath.Join(dir, "command.sql"), document(stateSize, fighter)
	if err := os.WriteFile(script, []byte(yardstickCommand), 0o600); err != nil {
		return sample{}, err
	}
	if err := b.psql(ctx, fmt.Sprintf(yardstickSchema, state), "CHECKPOINT"); err != nil {
		return sample{}, err
	}
	s := sample{span: b.Time.Truncate(time.Second)}
	err = b.tool(ctx, "pgbench", "--no-vacuum", "--protocol=prepared", "--file="+script, "--log", "--log-prefix="+filepath.Join(dir, "log"),
		"--client="+strconv.Itoa(clients), "--time="+strconv.Itoa(int(s.span.Seconds())),
		"--define=state="+state, "--define=event="+document(eventSize, shot))
	if err != nil {
		return s, err
	}
	logs, _ := filepath.Glob(filepath.Join(dir, "log.*")) // one thread writes one
	log, err := os.ReadFile(strings.Join(logs, ""))
	if err != nil {
		return s, err
	}
	for line := range strings.Lines(string(log)) {
		microseconds, err := strconv.ParseFloat(strings.Fields(line)[2], 64)
		if err != nil {
			return s, fmt.Errorf("pgbench's log: %w", err)
		}
		s.latencies = append(s.latencies, microseconds/1000)
	}
	// Its dead rows must not keep autovacuum busy while the server is measured.
	return s, b.psql(ctx, "DROP SCHEMA yardstick CASCADE")
}
