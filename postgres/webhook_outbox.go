package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

var _ campaign.Outbox = (*Store)(nil)

// ClaimWebhooks implements [campaign.Outbox]. It finds work by comparing cursors
// with the ends of the logs, so that a command need not know of webhooks at all.
// Leases go by the database's clock, on which all servers agree.
func (s *Store) ClaimWebhooks(ctx context.Context, term time.Duration, limit int) ([]campaign.Lease, error) {
	fields := func(l *campaign.Lease) []any { return []any{intoID(&l.Campaign), intoID(&l.Webhook), intoID(&l.Token)} }
	return list(ctx, s, fields, `
		WITH due AS MATERIALIZED (
			SELECT w.campaign_id, w.id FROM webhooks w JOIN campaigns c USING (campaign_id)
			WHERE w.disabled = '' AND w.not_before <= now() AND w.leased_until <= now()
				AND (c.last_seq > w.through_seq OR w.id IN (SELECT webhook_id FROM deliveries WHERE status = 'pending'))
			ORDER BY w.leased_until LIMIT $2 FOR UPDATE OF w SKIP LOCKED)
		UPDATE webhooks w SET lease = gen_random_uuid(), leased_until = now() + $1
		FROM due WHERE w.campaign_id = due.campaign_id AND w.id = due.id
		RETURNING w.campaign_id, w.id, w.lease`, term, limit)
}

// leased selects a webhook by the first three of [leaseArgs].
const leased = `campaign_id = $1 AND id = $2 AND lease = $3`

func leaseArgs(l campaign.Lease, more ...any) []any {
	return append([]any{key(l.Campaign), key(l.Webhook), key(l.Token)}, more...)
}

// RenewLease implements [campaign.Outbox].
func (s *Store) RenewLease(ctx context.Context, l campaign.Lease, term time.Duration) error {
	return s.execLeased(ctx, campaign.ErrLeaseLost, `UPDATE webhooks SET leased_until = now() + $4 WHERE `+leased, leaseArgs(l, term)...)
}

// execLeased fails with lost if a statement touches no row.
func (s *Store) execLeased(ctx context.Context, lost error, sql string, args ...any) error {
	n, err := s.exec(ctx, sql, args...)
	if err == nil && n == 0 {
		return lost
	}
	return err
}

// NextDelivery implements [campaign.Outbox].
func (s *Store) NextDelivery(ctx context.Context, l campaign.Lease) (w campaign.Webhook, next *campaign.Delivery, err error) {
	var b pgx.Batch
	b.Queue(`SELECT `+deliveryColumns+` FROM deliveries WHERE campaign_id = $1 AND webhook_id = $2 AND status = 'pending'
		ORDER BY after_seq, id LIMIT 1`, key(l.Campaign), key(l.Webhook)).
		Query(func(rows pgx.Rows) error {
			if !rows.Next() {
				return nil
			}
			next = new(campaign.Delivery)
			return rows.Scan(deliveryFields(next)...)
		})
	// Read second, the cursor has passed whatever was skipped before the first read.
	b.Queue(`SELECT `+webhookColumns+` FROM webhooks WHERE `+leased, leaseArgs(l)...).
		QueryRow(func(row pgx.Row) error { return row.Scan(webhookFields(&w)...) })
	if err = s.send(ctx, &b); errors.Is(err, domain.ErrNotFound) {
		err = campaign.ErrLeaseLost
	}
	return w, next, err
}

// Enqueue implements [campaign.Outbox].
func (s *Store) Enqueue(ctx context.Context, l campaign.Lease, revision int64, deliveries []campaign.Delivery) error {
	var b pgx.Batch
	b.Queue(`SELECT abort_outdated() WHERE NOT EXISTS (SELECT FROM webhooks WHERE `+leased+` AND revision = $4 FOR UPDATE)`,
		leaseArgs(l, revision)...)
	queueEach(&b, l.Campaign, deliveries, queueDelivery)
	return s.sendLeased(ctx, &b)
}

// PassOver implements [campaign.Outbox].
func (s *Store) PassOver(ctx context.Context, l campaign.Lease, through int64) error {
	var b pgx.Batch
	queueCursor(&b, l, through)
	return s.sendLeased(ctx, &b)
}

// RecordAttempt implements [campaign.Outbox].
func (s *Store) RecordAttempt(ctx context.Context, l campaign.Lease, d campaign.Delivery, w campaign.Webhook, pause time.Duration) error {
	var b pgx.Batch
	if d.Status == campaign.DeliveryDone {
		w.Through = d.Last
	}
	queueCursor(&b, l, w.Through)
	b.Queue(`UPDATE webhooks SET settings = $5, disabled = $6, failures = $7, failing_since = $8, last_error = $9
		WHERE `+leased+` AND revision = $4`,
		leaseArgs(l, w.Revision, document(w.Settings), w.Disabled, w.Failures, moment(w.FailingSince), w.LastError)...)
	b.Queue(`UPDATE webhooks SET not_before = now() + $5 WHERE `+leased+` AND (revision = $4 OR $6)`,
		leaseArgs(l, w.Revision, pause, w.Failures == 0)...)
	b.Queue(`UPDATE deliveries SET sent = $4, status = $5, attempts = $6, finished_at = $7
		WHERE campaign_id = $1 AND webhook_id = $2 AND id = $3 AND status = 'pending'`,
		key(l.Campaign), key(l.Webhook), key(d.ID), d.Sent, d.Status, document(d.Attempts), moment(d.FinishedAt))
	return s.sendLeased(ctx, &b)
}

// queueCursor locks the webhook's row, and aborts the batch if the lease is lost.
func queueCursor(b *pgx.Batch, l campaign.Lease, through int64) {
	b.Queue(`WITH held AS (UPDATE webhooks SET through_seq = greatest(through_seq, $4) WHERE `+leased+` RETURNING 1)
		SELECT abort_outdated() WHERE NOT EXISTS (SELECT FROM held)`, leaseArgs(l, through)...)
}

func (s *Store) sendLeased(ctx context.Context, b *pgx.Batch) error {
	err := s.send(ctx, b)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == serializationFailure {
		return campaign.ErrLeaseLost
	}
	return err
}
