package postgres

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

const (
	// pruneBatch keeps each deletion short.
	pruneBatch = 5000
	// A largeAnswer, or one with walls, is worth Zstandard, which saves another third
	// and takes four times as long.
	largeAnswer = 48 << 10
)

// Receipt implements [campaign.Store].
func (s *Store) Receipt(ctx context.Context, k campaign.ReceiptKey) (campaign.Receipt, error) {
	var stretch wire.Raw
	var cutAt *int
	fields := func(r *campaign.Receipt) []any {
		r.ReceiptKey = k
		return []any{&r.Fingerprint, &r.Status, &r.Tag, &r.Confidential, &r.Body, intoChain(&stretch), &cutAt}
	}
	r, err := one(ctx, s, fields, `
		SELECT fingerprint, status, tag, confidential, body, `+layoutOf("receipts")+` || difference, cut_at
		FROM receipts WHERE campaign_id = $1 AND member_id = $2 AND key = $3`, key(k.Campaign), key(k.Member), k.Key)
	if err != nil {
		return r, err
	}
	if cutAt == nil {
		r.Body, err = unpacked(r.Body)
	} else if r.Body, err = zstdDecoder.DecodeAll(r.Body, nil); err == nil {
		r.Body = slices.Insert(r.Body, *cutAt, stretch...)
	}
	return r, err
}

func queueReceipt(b *pgx.Batch, c *campaign.Changes) {
	var layout, difference, body []byte
	var cutAt *int
	r, likely := c.Receipt, settledLayout(c)
	from, to := snapshot.Echo(r.Body, likely)
	if from < to {
		layout, difference = queueLayout(b, r.Campaign, likely, r.Body[from:to])
	}
	switch behindFence := r.Campaign == c.Campaign.ID && fenced(c).Valid; {
	case from < to, behindFence && len(r.Body) > largeAnswer:
		body, cutAt = zstdEncoder.EncodeAll(slices.Concat(r.Body[:from], r.Body[to:]), nil), &from
	case behindFence:
		body = packedTight(r.Body)
	default:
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
