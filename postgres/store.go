// Package postgres keeps campaigns in PostgreSQL. It holds queries and nothing
// else: no rights, and no rules.
//
// [Open] and [Store.Close] are for programs that embed a server. The rest is
// kept for compatibility, and is not meant for outside use.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const (
	connectTimeout = 2 * time.Second
	// queryTimeout covers the wait for a connection too.
	queryTimeout = 10 * time.Second
	// Commands mostly wait for the disk, so more connections than cores let
	// their commits share a flush. pool_max_conns in the URL overrides this.
	defaultPoolSize = 16
)

// Store implements [campaign.Store].
type Store struct {
	pool         *pgxpool.Pool
	wakeups      *wakeups
	convoys      *convoys
	stopLifeline func()
}

var _ campaign.Store = (*Store)(nil)

// Open connects to a database and brings its schema up to date. Any number of
// servers may do so at once.
func Open(ctx context.Context, url string) (*Store, error) {
	cfg, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	if err := migrateUp(ctx, cfg.ConnConfig); err != nil {
		return nil, err
	}
	line := newLifeline(&cfg.ConnConfig.Config)
	pool, err := pgxpool.NewWithConfig(ctx, cfg)
	if err != nil {
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	s := &Store{pool: pool, wakeups: startWakeups(pool)}
	s.convoys = newConvoys(max(2, runtime.GOMAXPROCS(0)), s.send)
	s.stopLifeline = background(func(ctx context.Context) { repeat(ctx, probeEvery, line.watch) })
	return s, nil
}

// background runs each loop until stop is called, which waits for them.
func background(loops ...func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, run := range loops {
		running.Go(func() { run(ctx) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

func parseURL(url string) (*pgxpool.Config, error) {
	cfg, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		cfg.MaxConns = defaultPoolSize
	}
	if cfg.ConnConfig.ConnectTimeout == 0 {
		cfg.ConnConfig.ConnectTimeout = connectTimeout
	}
	// PgBouncer hands notices to any connection, and pgx would hoard them unread.
	cfg.ConnConfig.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
	return cfg, nil
}

// Close waits for the queries in progress, and disconnects.
func (s *Store) Close() {
	s.wakeups.close()
	s.pool.Close()
	s.stopLifeline() // last, as the pool may be waiting on dead connections
}

// Ping reports whether the database answers promptly.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return s.failure(s.pool.Ping(ctx))
}

// Stat describes the connection pool.
func (s *Store) Stat() *pgxpool.Stat { return s.pool.Stat() }

// SQLSTATEs, or their starts, that are no fault of a query and will pass.
var (
	// A deadlock, no resources, a lock's time-out, a statement's time-out.
	overloaded = []string{"40P01", "53", "55P03", "57014"}
	// A broken connection, a primary that has become a standby, a shutdown.
	disconnected = []string{"08", "25006", "57"}
)

func inState(refusal *pgconn.PgError, states []string) bool {
	return slices.ContainsFunc(states, func(state string) bool { return strings.HasPrefix(refusal.Code, state) })
}

// failure turns the driver's errors into the domain's.
func (s *Store) failure(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, pgx.ErrNoRows) {
		return domain.ErrNotFound.New()
	}
	if _, ours := errors.AsType[pgx.ScanArgError](err); ours {
		return err
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	refusal, refused := errors.AsType[*pgconn.PgError](err)
	switch {
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded), refused && inState(refusal, overloaded):
	case connecting, !refused, inState(refusal, disconnected):
		s.pool.Reset() // the other connections have most likely died with this one
	default:
		return err
	}
	return fmt.Errorf("%w: %w", domain.ErrUnavailable.New(), err)
}

// list runs a query, and scans each row into the fields that targets names.
func list[T any](ctx context.Context, s *Store, targets func(*T) []any, sql string, args ...any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	rows, _ := s.pool.Query(ctx, sql, args...) // CollectRows reports its error
	found, err := pgx.CollectRows(rows, scanner(targets))
	return found, s.failure(err)
}

// one is list for a single row, which must exist.
func one[T any](ctx context.Context, s *Store, targets func(*T) []any, sql string, args ...any) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	var found T
	err := s.pool.QueryRow(ctx, sql, args...).Scan(targets(&found)...)
	return found, s.failure(err)
}

func scanner[T any](targets func(*T) []any) pgx.RowToFunc[T] {
	return func(row pgx.CollectableRow) (T, error) {
		var v T
		err := row.Scan(targets(&v)...)
		return v, err
	}
}

func itself[T any](v *T) []any { return []any{v} }

// exec runs a statement, and returns how many rows it touched.
func (s *Store) exec(ctx context.Context, sql string, args ...any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	tag, err := s.pool.Exec(ctx, sql, args...)
	return tag.RowsAffected(), s.failure(err)
}

// send runs a batch in one round trip, which Postgres makes one transaction.
func (s *Store) send(ctx context.Context, b *pgx.Batch) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	return s.failure(s.pool.SendBatch(ctx, b).Close())
}
