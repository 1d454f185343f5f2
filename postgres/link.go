package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

const linkColumns = `encounter_id, revealed, proof`

func linkFields(l *campaign.Link) []any {
	return []any{intoID(&l.Encounter), &l.Revealed, intoDocument(&l.Proof)}
}

// Links implements [campaign.Store].
func (s *Store) Links(ctx context.Context, id domain.ID, q campaign.LinkQuery) ([]campaign.Link, error) {
	sel := inCampaign(id, linkColumns, "links").and(q.Indexes != nil, "index = ANY(?)", q.Indexes)
	return listRange(ctx, s, linkFields, sel, "index", q.Range)
}

func queueLink(b *pgx.Batch, id domain.ID, l campaign.Link) {
	b.Queue(`INSERT INTO links (campaign_id, index, `+linkColumns+`) VALUES ($1, $2, $3, $4, $5)`,
		key(id), l.Index, ref(l.Encounter), l.Revealed, document(l.Proof))
}

func queueLinkReveal(b *pgx.Batch, id domain.ID, index int64) {
	b.Queue(`UPDATE links SET revealed = true WHERE campaign_id = $1 AND index = $2`, key(id), index)
}

func queueEncounterReveal(b *pgx.Batch, id, encounter domain.ID) {
	b.Queue(`UPDATE links SET revealed = true WHERE campaign_id = $1 AND encounter_id = $2`, key(id), key(encounter))
	b.Queue(`UPDATE events SET audience = $4 WHERE campaign_id = $1 AND encounter_id = $2 AND audience = $3`,
		key(id), key(encounter), game.Owners, game.Everyone)
}
