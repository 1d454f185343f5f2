package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const eventColumns = `seq, kind, at, format, encounter_id, round, step, voided, member_id, roll_id, link, dice,
	audience, insiders, characters, data, public`

func eventFields(e *campaign.Event) []any {
	return []any{
		&e.Seq, &e.Kind, intoTime(&e.At), &e.Format, intoID(&e.Encounter), &e.Round, &e.Step, &e.Voided,
		intoID(&e.Member), intoID(&e.Roll), &e.Link, intoDocument(&e.Dice),
		&e.Audience, &e.Insiders, &e.Characters, intoText(&e.Data), intoText(&e.Public),
	}
}

// Events implements [campaign.Store].
func (s *Store) Events(ctx context.Context, id domain.ID, q campaign.EventQuery) ([]campaign.Event, error) {
	sel := inCampaign(id, eventColumns, "events").
		and(q.Above != 0, "seq > ?", q.Above).
		andID("encounter_id = ?", q.Encounter).
		and(q.Round != 0, "round = ?", q.Round).
		andID("? = ANY(characters)", q.Character).
		andID("member_id = ?", q.Member).
		and(q.Kind != "", "kind = ?", q.Kind).
		and(q.Rolls, "roll_id IS NOT NULL")
	ranged(sel, "seq", q.Range)
	return list(ctx, s, eventFields, sel.sql, sel.args...)
}

func queueEvent(b *pgx.Batch, id domain.ID, e campaign.Event) {
	var thrown []byte
	if len(e.Dice) > 0 {
		thrown = document(e.Dice)
	}
	b.Queue(`INSERT INTO events (campaign_id, `+eventColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)`,
		key(id), e.Seq, e.Kind, e.At, e.Format, ref(e.Encounter), e.Round, e.Step, e.Voided, ref(e.Member), ref(e.Roll), e.Link, thrown,
		string(e.Audience), keys(e.Insiders), keys(e.Characters), text(e.Data), text(e.Public))
}

func queueAmendment(b *pgx.Batch, id domain.ID, e campaign.Event) {
	b.Queue(`UPDATE events SET audience = $3, data = $4, public = $5 WHERE campaign_id = $1 AND seq = $2`,
		key(id), e.Seq, e.Audience, text(e.Data), text(e.Public))
}

func queueRewind(b *pgx.Batch, id domain.ID, r campaign.Rewind) {
	b.Queue(`UPDATE events SET voided = NOT voided
		WHERE campaign_id = $1 AND encounter_id = $2 AND kind <> $4 AND voided = (step = ANY($3))`,
		key(id), key(r.Encounter), r.Live, campaign.Undone{}.Kind())
}
