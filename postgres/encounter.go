package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const bareEncounterColumns = `id, revision, status, due_at, created_at, conduct, format`

// encounterColumns end with the chain of the snapshot: an ended encounter's own,
// or else its last step's.
var encounterColumns = bareEncounterColumns + `, CASE WHEN snapshot IS NOT NULL THEN ARRAY[snapshot] ELSE ` +
	chainOf(`s.campaign_id = encounters.campaign_id AND s.encounter_id = encounters.id`) + ` END`

func bareEncounterFields(e *campaign.Encounter) []any {
	return []any{intoID(&e.ID), &e.Revision, &e.Status, intoTime(&e.DueAt), intoTime(&e.CreatedAt), intoDocument(&e.Conduct), &e.Snapshot.Format}
}

func encounterFields(e *campaign.Encounter) []any {
	return append(bareEncounterFields(e), intoChain(&e.Snapshot.Fight))
}

// Encounters implements [campaign.Store].
func (s *Store) Encounters(ctx context.Context, id domain.ID, q campaign.EncounterQuery) ([]campaign.Encounter, error) {
	columns, fields := encounterColumns, encounterFields
	if q.Bare {
		columns, fields = bareEncounterColumns, bareEncounterFields
	}
	sel := inCampaign(id, columns, "encounters").andID("id = ?", q.ID).and(q.Status != "", "status = ?", q.Status)
	return listRange(ctx, s, fields, sel, "id", q.Range)
}

func queueEncounter(b *pgx.Batch, id domain.ID, e campaign.Encounter) {
	var final []byte
	if e.Status == campaign.Ended {
		final = packed(e.Snapshot.Fight)
		queueKeepRoundEnds(b, id, e.ID)
	}
	b.Queue(`INSERT INTO encounters (campaign_id, id, revision, status, due_at, created_at, conduct, format, snapshot)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (campaign_id, id) DO UPDATE SET revision = $3, status = $4, due_at = $5, conduct = $7, format = $8, snapshot = $9`,
		key(id), key(e.ID), e.Revision, string(e.Status), moment(e.DueAt), e.CreatedAt, document(e.Conduct), e.Snapshot.Format, final)
}

// ClaimDue implements [campaign.Store].
func (s *Store) ClaimDue(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]campaign.Due, error) {
	fields := func(d *campaign.Due) []any { return []any{intoID(&d.Campaign), intoID(&d.Encounter), intoTime(&d.At)} }
	return list(ctx, s, fields, `
		WITH due AS MATERIALIZED (
			SELECT campaign_id, id, due_at FROM encounters WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED)
		UPDATE encounters e SET due_at = $2 FROM due WHERE e.campaign_id = due.campaign_id AND e.id = due.id
		RETURNING due.campaign_id, due.id, due.due_at`, now, now.Add(lease), limit)
}
