package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// webhookTables are in the order in which their rows must be locked.
var webhookTables = []string{"webhooks", "deliveries"}

const (
	webhookColumns = `campaign_id, id, kind, settings, credentials, disabled, created_at,
		through_seq, revision, failures, failing_since, last_error, not_before`
	deliveryColumns = `webhook_id, id, kind, after_seq, last_seq, post, remarks, parts, sent, status, attempts, since, created_at, finished_at`
)

func webhookFields(w *campaign.Webhook) []any {
	return []any{
		intoID(&w.Campaign), intoID(&w.ID), &w.Kind, intoDocument(&w.Settings), intoDocument(&w.Credentials), &w.Disabled, intoTime(&w.CreatedAt),
		&w.Through, &w.Revision, &w.Failures, intoTime(&w.FailingSince), &w.LastError, intoTime(&w.NotBefore),
	}
}

func deliveryFields(d *campaign.Delivery) []any {
	return []any{
		intoID(&d.Webhook), intoID(&d.ID), &d.Kind, &d.After, &d.Last, intoDocument(&d.Post), intoDocument(&d.Remarks), intoPackedDocument(&d.Parts),
		&d.Sent, &d.Status, intoDocument(&d.Attempts), intoTime(&d.Since), intoTime(&d.CreatedAt), intoTime(&d.FinishedAt),
	}
}

// Webhooks implements [campaign.Store].
func (s *Store) Webhooks(ctx context.Context, id domain.ID, q campaign.WebhookQuery) ([]campaign.Webhook, error) {
	sel := inCampaign(id, webhookColumns, "webhooks").andID("id = ?", q.ID)
	return listRange(ctx, s, webhookFields, sel, "id", q.Range)
}

// Listeners implements [campaign.Store].
func (s *Store) Listeners(ctx context.Context, id domain.ID) ([]campaign.Webhook, error) {
	return list(ctx, s, webhookFields, `SELECT `+webhookColumns+` FROM webhooks WHERE id = $1 AND kind = 'discourse'`, key(id))
}

// Deliveries implements [campaign.Store].
func (s *Store) Deliveries(ctx context.Context, id domain.ID, q campaign.DeliveryQuery) ([]campaign.Delivery, error) {
	sel := inCampaign(id, deliveryColumns, "deliveries").
		andID("webhook_id = ?", q.Webhook).
		andID("id = ?", q.ID).
		and(q.Status != "", "status = ?", q.Status).
		and(q.Post != 0, "(post->>'id')::bigint = ?", q.Post)
	return listRange(ctx, s, deliveryFields, sel, "id", q.Range)
}

// PruneDeliveries deletes the deliveries that were over before a time, and their attempts.
func (s *Store) PruneDeliveries(ctx context.Context, before time.Time) error {
	for {
		n, err := s.exec(ctx, `DELETE FROM deliveries WHERE (campaign_id, webhook_id, id) IN (
			SELECT campaign_id, webhook_id, id FROM deliveries WHERE finished_at < $1 LIMIT $2)`, before, pruneBatch)
		if err != nil || n < pruneBatch {
			return err
		}
	}
}

func queueWebhooks(b *pgx.Batch, id domain.ID, c campaign.WebhookChanges) {
	queueEach(b, id, c.Webhooks, queueWebhook)
	queueEach(b, id, c.RemovedWebhooks, queueWebhookRemoval)
	queueEach(b, id, c.Woken, queueWaking)
	queueEach(b, id, c.Resplit, queueResplit)
	queueEach(b, id, c.Erased, queueErasure)
	queueEach(b, id, c.Deliveries, queueDelivery)
	queueEach(b, id, c.Skipped, queueSkip)
}

func queueWebhook(b *pgx.Batch, id domain.ID, w campaign.Webhook) {
	b.Queue(`INSERT INTO webhooks (campaign_id, id, kind, settings, credentials, disabled, created_at, through_seq)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (campaign_id, id) DO UPDATE SET settings = $4, credentials = $5, disabled = $6, revision = webhooks.revision + 1`,
		key(id), key(w.ID), w.Kind, document(w.Settings), document(w.Credentials), w.Disabled, w.CreatedAt, w.Through)
}

func queueWebhookRemoval(b *pgx.Batch, id, webhook domain.ID) {
	b.Queue(`DELETE FROM webhooks WHERE campaign_id = $1 AND id = $2`, key(id), key(webhook))
	b.Queue(`DELETE FROM deliveries WHERE campaign_id = $1 AND webhook_id = $2`, key(id), key(webhook))
}

// queueWaking ends a back-off, but not a pause that the destination asked for.
func queueWaking(b *pgx.Batch, id, webhook domain.ID) {
	b.Queue(`UPDATE webhooks SET revision = revision + 1, failures = 0, failing_since = NULL, last_error = '',
		not_before = CASE WHEN failures > 0 THEN now() ELSE not_before END
		WHERE campaign_id = $1 AND id = $2`, key(id), key(webhook))
}

// queueResplit drops the pending reports that will be composed again. The cursor
// is past one that is being redelivered, so that is erased, and worded anew.
func queueResplit(b *pgx.Batch, id, webhook domain.ID) {
	const pending = ` WHERE campaign_id = $1 AND webhook_id = $2 AND status = 'pending' AND kind = $3`
	b.Queue(`DELETE FROM deliveries`+pending+` AND last_seq > (SELECT through_seq FROM webhooks WHERE campaign_id = $1 AND id = $2)`,
		key(id), key(webhook), campaign.ReportDelivery)
	b.Queue(`UPDATE deliveries SET parts = $4, sent = 0`+pending, key(id), key(webhook), campaign.ReportDelivery, packed(document([]string{})))
}

// queueErasure raises the revisions, so that nothing that is being worded from
// the event as it was can be enqueued afterwards.
func queueErasure(b *pgx.Batch, id domain.ID, seq int64) {
	b.Queue(`UPDATE webhooks SET revision = revision + 1 WHERE campaign_id = $1`, key(id))
	b.Queue(`UPDATE deliveries SET parts = $3 WHERE campaign_id = $1 AND after_seq < $2 AND last_seq >= $2`,
		key(id), seq, packed(document([]string{})))
}

func queueDelivery(b *pgx.Batch, id domain.ID, d campaign.Delivery) {
	var post []byte
	if d.Post != nil {
		post = document(d.Post)
	}
	b.Queue(`INSERT INTO deliveries (campaign_id, `+deliveryColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
		ON CONFLICT (campaign_id, webhook_id, id) DO UPDATE SET parts = $9, sent = $10, status = $11, finished_at = $15
		WHERE deliveries.status = 'pending'`,
		key(id), key(d.Webhook), key(d.ID), d.Kind, d.After, d.Last, post, document(d.Remarks), packed(document(d.Parts)),
		d.Sent, d.Status, document(d.Attempts), d.Since, d.CreatedAt, moment(d.FinishedAt))
}

func queueSkip(b *pgx.Batch, id domain.ID, d campaign.Delivery) {
	b.Queue(`UPDATE webhooks SET through_seq = greatest(through_seq, $3) WHERE campaign_id = $1 AND id = $2`, key(id), key(d.Webhook), d.Last)
	b.Queue(`UPDATE deliveries SET status = $4, finished_at = $5 WHERE campaign_id = $1 AND webhook_id = $2 AND id = $3 AND status = 'pending'`,
		key(id), key(d.Webhook), key(d.ID), d.Status, d.FinishedAt)
}
