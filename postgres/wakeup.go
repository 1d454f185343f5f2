package postgres

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"roundkeeper/domain"
	"roundkeeper/internal/loop"
)

const (
	wakeupChannel = "roundkeeper"
	notifyEvery   = 50 * time.Millisecond
	// A payload holds 8,000 bytes, and an id with its separator takes 37.
	idsPerNotice = 200
	// pollEvery bounds the delay where LISTEN does not work or a notice is lost.
	pollEvery = 2 * time.Second
)

// wakeups tells this server's watchers of commits on any server.
//
// NOTIFY takes a cluster-wide lock through its transaction's commit, so it is
// kept out of commands and sent afterwards, in batches. A server can die in
// between, so the watched campaigns' stamps are polled as well.
type wakeups struct {
	pool *pgxpool.Pool
	// self starts this server's notices, so that it can pass over its own.
	self  string
	close func()

	mu       sync.Mutex
	watchers map[domain.ID]map[chan struct{}]bool
	unsent   map[domain.ID]bool
}

func startWakeups(pool *pgxpool.Pool) *wakeups {
	w := &wakeups{pool: pool, self: uuid.NewString(), watchers: map[domain.ID]map[chan struct{}]bool{}, unsent: map[domain.ID]bool{}}
	stamps := map[domain.ID]int64{}
	poll := func(ctx context.Context) { stamps = w.poll(ctx, stamps) }
	w.close = background(
		func(ctx context.Context) { repeat(ctx, notifyEvery, w.notify) },
		func(ctx context.Context) { repeat(ctx, pollEvery, w.listen) },
		func(ctx context.Context) { repeat(ctx, pollEvery, poll) },
	)
	return w
}

// repeat runs a step that needs no report when it fails: the next run, or the
// poll, makes up for it.
func repeat(ctx context.Context, pause time.Duration, step func(context.Context)) {
	for ctx.Err() == nil {
		step(ctx)
		loop.Sleep(ctx, pause)
	}
}

// Watch implements [campaign.Store].
func (s *Store) Watch(id domain.ID) (changed <-chan struct{}, stop func()) {
	w, signal := s.wakeups, make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.watchers[id] == nil {
		w.watchers[id] = map[chan struct{}]bool{}
	}
	w.watchers[id][signal] = true
	return signal, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.watchers[id], signal); len(w.watchers[id]) == 0 {
			delete(w.watchers, id)
		}
	}
}

func (w *wakeups) changed(id domain.ID) {
	w.wake(id)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.unsent[id] = true
}

func (w *wakeups) wake(id domain.ID) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for signal := range w.watchers[id] {
		select {
		case signal <- struct{}{}:
		default: // one is waiting already
		}
	}
}

func (w *wakeups) notify(ctx context.Context) {
	w.mu.Lock()
	ids := slices.Collect(maps.Keys(w.unsent))
	clear(w.unsent)
	w.mu.Unlock()

	for batch := range slices.Chunk(ids, idsPerNotice) {
		payload := w.self + " " + strings.Join(uuid.UUIDs(batch).Strings(), " ")
		ctx, cancel := context.WithTimeout(ctx, queryTimeout)
		_, _ = w.pool.Exec(ctx, `SELECT pg_notify($1, $2)`, wakeupChannel, payload)
		cancel()
	}
}

// listen holds a connection of its own until that fails.
func (w *wakeups) listen(ctx context.Context) {
	cfg := w.pool.Config().ConnConfig
	cfg.OnNotification = nil // this one alone keeps them
	conn, err := pgx.ConnectConfig(ctx, cfg)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+wakeupChannel); err != nil {
		return
	}
	for {
		notice, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		if strings.HasPrefix(notice.Payload, w.self) {
			continue
		}
		for name := range strings.FieldsSeq(notice.Payload) {
			if id, err := uuid.Parse(name); err == nil {
				w.wake(id)
			}
		}
	}
}

// poll wakes the watchers of campaigns that are gone or whose stamps differ
// from last time, and returns the stamps that it saw.
func (w *wakeups) poll(ctx context.Context, last map[domain.ID]int64) map[domain.ID]int64 {
	w.mu.Lock()
	watched := slices.Collect(maps.Keys(w.watchers))
	w.mu.Unlock()
	if len(watched) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	var (
		id    domain.ID
		stamp int64
		seen  = make(map[domain.ID]int64, len(watched))
	)
	rows, _ := w.pool.Query(ctx, `SELECT campaign_id, stamp FROM campaigns WHERE campaign_id = ANY($1)`, keys(watched))
	if _, err := pgx.ForEachRow(rows, []any{intoID(&id), &stamp}, func() error { seen[id] = stamp; return nil }); err != nil {
		return nil // so that everyone is woken when the database is back
	}
	for _, id := range watched {
		before, known := last[id]
		if now, exists := seen[id]; !known || !exists || now != before {
			w.wake(id)
		}
	}
	return seen
}
