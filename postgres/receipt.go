package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

// pruneBatch keeps each deletion short.
const pruneBatch = 5000

// Receipt implements [campaign.Store].
func (s *Store) Receipt(ctx context.Context, k campaign.ReceiptKey) (campaign.Receipt, error) {
	var chain [][]byte
	fields := func(r *campaign.Receipt) []any {
		r.ReceiptKey = k
		return []any{&r.Fingerprint, &r.Status, &r.Tag, &r.Confidential, &chain}
	}
	r, err := one(ctx, s, fields, `SELECT fingerprint, status, tag, confidential, `+layoutOf("receipts")+` || body FROM receipts
		WHERE campaign_id = $1 AND member_id = $2 AND key = $3`, key(k.Campaign), key(k.Member), k.Key)
	if err == nil {
		r.Body, err = rebuild(chain)
	}
	return r, err
}

// queueReceipt is given the layout that the answer is likely to hold, or nil.
func queueReceipt(b *pgx.Batch, r *campaign.Receipt, likely wire.Raw) {
	layout, body := queueLayout(b, r.Campaign, likely, r.Body)
	b.Queue(`INSERT INTO receipts (campaign_id, member_id, key, fingerprint, status, tag, confidential, layout, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		key(r.Campaign), key(r.Member), r.Key, r.Fingerprint, r.Status, r.Tag, r.Confidential, layout, body)
}

// PruneReceipts deletes the receipts stored before a time.
func (s *Store) PruneReceipts(ctx context.Context, before time.Time) error {
	for {
		n, err := s.exec(ctx, `DELETE FROM receipts WHERE (campaign_id, member_id, key) IN (
			SELECT campaign_id, member_id, key FROM receipts WHERE at < $1 LIMIT $2)`, before, pruneBatch)
		if err != nil || n < pruneBatch {
			return err
		}
	}
}
