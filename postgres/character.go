package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const characterColumns = `id, revision, name, owner_id, biography, orders, approved, sheet, status, cause,
	encounter_id, ledger, deleted, created_at, format, exposure, naming, template`

func characterFields(c *campaign.Character) []any {
	return []any{
		intoID(&c.ID), &c.Revision, &c.Name, intoID(&c.Owner), &c.Biography, intoText(&c.Orders), &c.Approved, intoText(&c.Sheet),
		&c.Status, &c.Cause, intoID(&c.Encounter), intoDocument(&c.Ledger), &c.Deleted, intoTime(&c.CreatedAt), &c.Format, &c.Exposure,
		intoDocument(&c.Naming), &c.Template,
	}
}

// Characters implements [campaign.Store].
func (s *Store) Characters(ctx context.Context, id domain.ID, q campaign.CharacterQuery) ([]campaign.Character, error) {
	sel := inCampaign(id, characterColumns, "characters").
		and(q.IDs == nil && !q.WithDeleted, "NOT deleted").
		and(q.IDs != nil, "id = ANY(?)", keys(q.IDs)).
		andID("owner_id = ?", q.Owner).
		and(q.Status != "", "status = ?", q.Status).
		and(q.Approved != nil, "approved = ?", q.Approved)
	return listRange(ctx, s, characterFields, sel, "id", q.Range)
}

func queueCharacter(b *pgx.Batch, id domain.ID, c campaign.Character) {
	b.Queue(`INSERT INTO characters (campaign_id, `+characterColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
		ON CONFLICT (campaign_id, id) DO UPDATE SET revision = $3, name = $4, owner_id = $5, biography = $6, orders = $7,
			approved = $8, sheet = $9, status = $10, cause = $11, encounter_id = $12, ledger = $13, deleted = $14, format = $16,
			exposure = $17, naming = $18, template = $19`,
		key(id), key(c.ID), c.Revision, c.Name, ref(c.Owner), c.Biography, text(c.Orders), c.Approved, text(c.Sheet),
		c.Status, c.Cause, ref(c.Encounter), document(c.Ledger), c.Deleted, c.CreatedAt, c.Format, c.Exposure, document(c.Naming), c.Template)
}
