package postgres

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/s2"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

// pruneBatch keeps each deletion short.
const pruneBatch = 5000

// Receipt implements [campaign.Store].
func (s *Store) Receipt(ctx context.Context, k campaign.ReceiptKey) (campaign.Receipt, error) {
	var rest, stretch wire.Raw
	var cutAt int
	fields := func(r *campaign.Receipt) []any {
		r.ReceiptKey = k
		return []any{&r.Fingerprint, &r.Status, &r.Tag, &r.Confidential, intoChain(&rest), intoChain(&stretch), &cutAt}
	}
	r, err := one(ctx, s, fields, `
		SELECT fingerprint, status, tag, confidential, ARRAY[body], `+layoutOf("receipts")+` || difference, coalesce(cut_at, 0)
		FROM receipts WHERE campaign_id = $1 AND member_id = $2 AND key = $3`, key(k.Campaign), key(k.Member), k.Key)
	if err == nil {
		r.Body = slices.Insert(rest, cutAt, stretch...)
	}
	return r, err
}

// queueReceipt is given the layout that the answer is likely to hold, or nil.
func queueReceipt(b *pgx.Batch, r *campaign.Receipt, likely wire.Raw) {
	var layout, difference, body []byte
	var cutAt *int
	if from, to := snapshot.Echo(r.Body, likely); from < to {
		layout, difference = queueLayout(b, r.Campaign, likely, r.Body[from:to])
		// Packing the rest harder pays for the three columns.
		body, cutAt = s2.EncodeBetter(nil, slices.Concat(r.Body[:from], r.Body[to:])), &from
	} else {
		body = packed(r.Body)
	}
	b.Queue(`INSERT INTO receipts (campaign_id, member_id, key, fingerprint, status, tag, confidential, body, layout, difference, cut_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		key(r.Campaign), key(r.Member), r.Key, r.Fingerprint, r.Status, r.Tag, r.Confidential, body, layout, difference, cutAt)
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
