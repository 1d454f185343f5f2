package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

var postTables = []string{"posts"}

const postColumns = `source, post_id, member_id, digest, commands`

func postFields(p *campaign.Post) []any {
	return []any{&p.Source, &p.ID, intoID(&p.Author), &p.Digest, intoDocument(&p.Commands)}
}

// Post implements [campaign.PostStore].
func (s *Store) Post(ctx context.Context, id domain.ID, source, postID string) (campaign.Post, error) {
	sel := inCampaign(id, postColumns, "posts").and(true, "source = ?", source).and(true, "post_id = ?", postID)
	return one(ctx, s, postFields, sel.sql, sel.args...)
}

func queuePosts(b *pgx.Batch, id domain.ID, c campaign.PostChanges) {
	for _, p := range c.Posts {
		b.Queue(`INSERT INTO posts (campaign_id, `+postColumns+`) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (campaign_id, source, post_id) DO UPDATE SET member_id = $4, digest = $5, commands = $6`,
			key(id), p.Source, p.ID, key(p.Author), p.Digest, document(p.Commands))
	}
}
