package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/thread"
)

var (
	_ thread.Store    = (*Store)(nil)
	_ thread.Schedule = (*Store)(nil)
)

var threadTables = []string{"threads", "thread_posts"}

const (
	progressColumns = `start_post, last_post, state, detail, failures, tried_at, read_from, read_at, not_before, next_at`
	threadColumns   = `campaign_id, id, settings, follow, api_key, created_at, reported_seq, ` + progressColumns
)

func threadFields(t *thread.Thread) []any {
	return []any{
		intoID(&t.Campaign), intoID(&t.ID), intoDocument(&t.Settings), &t.Follow, &t.Key, intoTime(&t.CreatedAt), &t.Reported,
		&t.Start, &t.Last, &t.State, &t.Detail, &t.Failures,
		intoTime(&t.TriedAt), intoTime(&t.ReadFrom), intoTime(&t.ReadAt), intoTime(&t.NotBefore), intoTime(&t.NextAt),
	}
}

// withProgress adds the values of progressColumns to a statement's arguments.
func withProgress(p thread.Progress, args ...any) []any {
	return append(args, p.Start, p.Last, p.State, p.Detail, p.Failures,
		moment(p.TriedAt), moment(p.ReadFrom), moment(p.ReadAt), moment(p.NotBefore), moment(p.NextAt))
}

func threadEntryFields(e *thread.Entry) []any { return []any{intoDocument(e)} }

// Threads implements [thread.Store].
func (s *Store) Threads(ctx context.Context, id domain.ID) ([]thread.Thread, error) {
	return list(ctx, s, threadFields, `SELECT `+threadColumns+` FROM threads WHERE campaign_id = $1 ORDER BY id`, key(id))
}

// ThreadEntries implements [thread.Store].
func (s *Store) ThreadEntries(ctx context.Context, id domain.ID, q thread.Query) ([]thread.Entry, error) {
	sel := inCampaign(id, "entry", "thread_posts").
		andID("thread_id = ?", q.Thread).
		and(q.Posts != nil, "post_id = ANY(?)", q.Posts).
		and(q.Posts == nil, "outcome <> ?", thread.Prose).
		and(q.Waiting || q.Needs != "", "needs <> ''").
		and(q.Needs != "", "needs = ?", q.Needs).
		and(q.Author != "", "author = ?", q.Author)
	return listRange(ctx, s, threadEntryFields, sel, "post_id", campaign.Range[int64]{After: q.After, Descending: q.Descending, Limit: q.Limit})
}

func queueThreads(b *pgx.Batch, id domain.ID, c thread.Changes) {
	for _, t := range c.Threads {
		b.Queue(`INSERT INTO threads (`+threadColumns+`)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
			ON CONFLICT (campaign_id, id) DO UPDATE SET settings = $3, follow = $4, api_key = $5, created_at = $6, reported_seq = $7`,
			withProgress(t.Progress, key(id), key(t.ID), document(t.Settings), t.Follow, t.Key, t.CreatedAt, t.Reported)...)
	}
	for _, e := range c.Entries {
		b.Queue(`INSERT INTO thread_posts (campaign_id, thread_id, post_id, author, outcome, needs, entry) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (campaign_id, thread_id, post_id) DO UPDATE SET author = $4, outcome = $5, needs = $6, entry = $7`,
			key(id), key(e.Thread), e.ID, e.Author, e.Outcome, e.Held.Needs, document(e))
	}
	for _, w := range c.Wanted {
		b.Queue(`UPDATE threads SET wanted_at = greatest(wanted_at, $3) WHERE campaign_id = $1 AND id = $2`, key(id), key(w.Thread), w.At)
	}
	for _, removed := range c.Removed {
		b.Queue(`DELETE FROM threads WHERE campaign_id = $1 AND id = $2`, key(id), key(removed))
		b.Queue(`DELETE FROM thread_posts WHERE campaign_id = $1 AND thread_id = $2`, key(id), key(removed))
		b.Queue(`DELETE FROM directory WHERE id = $1`, key(removed))
	}
}

// ClaimThreads implements [thread.Schedule]. Leases go by the database's clock,
// and the rest by the servers', as deadlines do.
func (s *Store) ClaimThreads(ctx context.Context, now time.Time, term time.Duration, limit int) ([]thread.Lease, error) {
	const wanted = `coalesce(wanted_at <= $1 AND wanted_at > coalesce(tried_at, '-infinity'), false)`
	fields := func(l *thread.Lease) []any { return append(threadFields(&l.Thread), intoID(&l.Token), &l.Wanted) }
	return list(ctx, s, fields, `
		WITH due (campaign, thread, wanted) AS MATERIALIZED (
			SELECT campaign_id, id, `+wanted+` FROM threads
			WHERE leased_until <= now() AND coalesce(not_before, $1) <= $1 AND (`+wanted+` OR follow AND coalesce(next_at, $1) <= $1)
			ORDER BY 3 DESC, next_at LIMIT $3 FOR UPDATE SKIP LOCKED)
		UPDATE threads SET lease = gen_random_uuid(), leased_until = now() + $2
		FROM due WHERE campaign_id = due.campaign AND id = due.thread
		RETURNING `+threadColumns+`, lease, due.wanted`, now, term, limit)
}

// RenewThread implements [thread.Schedule].
func (s *Store) RenewThread(ctx context.Context, l thread.Lease, term time.Duration) error {
	return s.updateLeased(ctx, `leased_until = now() + $4`, key(l.Campaign), key(l.ID), key(l.Token), term)
}

// ReleaseThread implements [thread.Schedule].
func (s *Store) ReleaseThread(ctx context.Context, l thread.Lease) error {
	return s.updateLeased(ctx, `lease = NULL, leased_until = now(), (`+progressColumns+`) = ($4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		withProgress(l.Progress, key(l.Campaign), key(l.ID), key(l.Token))...)
}

func (s *Store) updateLeased(ctx context.Context, assignments string, args ...any) error {
	return s.execLeased(ctx, thread.ErrLeaseLost, `UPDATE threads SET `+assignments+` WHERE `+leased, args...)
}

// BookHost implements [thread.Schedule]. It also forgets hosts that have long been left alone.
func (s *Store) BookHost(ctx context.Context, host string, gap, most time.Duration) (wait time.Duration, booked bool, _ error) {
	waits, err := list(ctx, s, itself[time.Duration], `
		WITH forgotten AS (DELETE FROM forum_hosts WHERE host IN (
			SELECT host FROM forum_hosts WHERE free_at < now() - interval '1 day' AND host <> $1 FOR UPDATE SKIP LOCKED))
		INSERT INTO forum_hosts AS h VALUES ($1, now() + $2)
		ON CONFLICT (host) DO UPDATE SET free_at = greatest(h.free_at, now()) + $2 WHERE h.free_at <= now() + $3
		RETURNING free_at - $2 - now()`, host, gap, most)
	if len(waits) == 0 {
		return 0, false, err
	}
	return waits[0], true, nil
}
