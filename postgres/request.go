package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const requestColumns = `id, status, subject, terms, reason, secret, asked, created_at`

func requestFields(r *campaign.TestRequest) []any {
	return []any{
		intoID(&r.ID), &r.Status, intoDocument(&r.Subject), intoText(&r.Terms), &r.Reason, &r.Secret,
		intoDocument(&r.Asked), intoTime(&r.CreatedAt),
	}
}

// Requests implements [campaign.Store].
func (s *Store) Requests(ctx context.Context, id domain.ID, q campaign.RequestQuery) ([]campaign.TestRequest, error) {
	sel := inCampaign(id, requestColumns, "test_requests").andID("id = ?", q.ID).and(q.Status != "", "status = ?", q.Status)
	return listRange(ctx, s, requestFields, sel, "id", q.Range)
}

func queueRequest(b *pgx.Batch, id domain.ID, r campaign.TestRequest) {
	b.Queue(`INSERT INTO test_requests (campaign_id, `+requestColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (campaign_id, id) DO UPDATE SET status = $3, asked = $8`,
		key(id), key(r.ID), r.Status, document(r.Subject), text(r.Terms), r.Reason, r.Secret, document(r.Asked), r.CreatedAt)
}
