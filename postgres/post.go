package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const postColumns = `source, post_id, member_id, vouched, digest, commands, format`

func postFields(p *campaign.Post) []any {
	return []any{&p.Source, &p.ID, intoID(&p.Author), &p.Vouched, &p.Digest, intoDocument(&p.Commands), &p.Format}
}

// Posts implements [campaign.PostStore].
func (s *Store) Posts(ctx context.Context, id domain.ID, source, postID string) ([]campaign.Post, error) {
	sel := inCampaign(id, postColumns, "posts").and(true, "source = ?", source).and(true, "post_id = ?", postID)
	return list(ctx, s, postFields, sel.sql, sel.args...)
}

func queuePost(b *pgx.Batch, id domain.ID, p campaign.Post) {
	b.Queue(`INSERT INTO posts (campaign_id, `+postColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (campaign_id, source, post_id, member_id) DO UPDATE SET vouched = $5, digest = $6, commands = $7, format = $8`,
		key(id), p.Source, p.ID, key(p.Author), p.Vouched, p.Digest, document(p.Commands), p.Format)
}
