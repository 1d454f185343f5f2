package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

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
		and(q.FirstStep != 0, "step >= ?", q.FirstStep).
		and(q.LastStep != 0, "step <= ?", q.LastStep).
		andID("? = ANY(characters)", q.Character).
		andID("member_id = ?", q.Member).
		and(q.Kind != "", "kind = ?", q.Kind).
		and(q.Rolls, "roll_id IS NOT NULL")
	return listRange(ctx, s, eventFields, sel, "seq", q.Range)
}

// Many events are sent a column at a time, since the turns of a round are dozens
// and a statement costs more than a row. An array cannot hold arrays of different
// lengths, so the lists of ids travel as text.
const (
	insertEvents = `INSERT INTO events (campaign_id, ` + eventColumns + `)
		SELECT $1, unnest($2::bigint[]), unnest($3::text[]), unnest($4::timestamptz[]), unnest($5::integer[]), unnest($6::uuid[]),
			unnest($7::integer[]), unnest($8::integer[]), unnest($9::boolean[]), unnest($10::uuid[]), unnest($11::uuid[]),
			unnest($12::bigint[]), unnest($13::json[]), unnest($14::text[]), unnest($15::text[])::uuid[], unnest($16::text[])::uuid[],
			unnest($17::json[]), unnest($18::json[])`
	insertEvent = `INSERT INTO events (campaign_id, ` + eventColumns + `)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15::text::uuid[], $16::text::uuid[], $17, $18)`
)

func queueEvents(b *pgx.Batch, id domain.ID, events []campaign.Event) {
	type event = *campaign.Event
	insert := insertEvents
	switch len(events) {
	case 0:
		return
	case 1:
		insert = insertEvent
	}
	b.Queue(insert,
		key(id),
		column(events, func(e event) int64 { return e.Seq }),
		column(events, func(e event) string { return e.Kind }),
		column(events, func(e event) time.Time { return e.At }),
		column(events, func(e event) int { return e.Format }),
		column(events, func(e event) pgtype.UUID { return ref(e.Encounter) }),
		column(events, func(e event) int { return e.Round }),
		column(events, func(e event) int { return e.Step }),
		column(events, func(e event) bool { return e.Voided }),
		column(events, func(e event) pgtype.UUID { return ref(e.Member) }),
		column(events, func(e event) pgtype.UUID { return ref(e.Roll) }),
		column(events, func(e event) int64 { return e.Link }),
		column(events, func(e event) []byte { return documentIfAny(e.Dice) }),
		column(events, func(e event) string { return string(e.Audience) }),
		column(events, func(e event) pgtype.Text { return idList(e.Insiders) }),
		column(events, func(e event) pgtype.Text { return idList(e.Characters) }),
		column(events, func(e event) []byte { return text(e.Data) }),
		column(events, func(e event) []byte { return text(e.Public) }))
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
