package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const encounterColumns = `id, revision, status, due_at, created_at, conduct, format, coalesce(snapshot, (
	SELECT s.snapshot FROM steps s WHERE s.campaign_id = encounters.campaign_id AND s.encounter_id = encounters.id
	ORDER BY s.step DESC LIMIT 1))`

func encounterFields(e *campaign.Encounter) []any {
	return append([]any{
		intoID(&e.ID), &e.Revision, &e.Status, intoTime(&e.DueAt), intoTime(&e.CreatedAt), intoDocument(&e.Conduct),
	}, snapshotFields(&e.Snapshot)...)
}

func snapshotFields(s *campaign.Snapshot) []any { return []any{&s.Format, intoUnpacked(&s.Fight)} }

// Encounters implements [campaign.Store].
func (s *Store) Encounters(ctx context.Context, id domain.ID, q campaign.EncounterQuery) ([]campaign.Encounter, error) {
	sel := inCampaign(id, encounterColumns, "encounters").andID("id = ?", q.ID).and(q.Status != "", "status = ?", q.Status)
	ranged(sel, "id", q.Range)
	return list(ctx, s, encounterFields, sel.sql, sel.args...)
}

func queueEncounter(b *pgx.Batch, id domain.ID, e campaign.Encounter) {
	var final []byte
	if e.Status == campaign.Ended {
		final = packed(e.Snapshot.Fight)
		b.Queue(`DELETE FROM steps WHERE campaign_id = $1 AND encounter_id = $2`, key(id), key(e.ID))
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

// Steps implements [campaign.Store].
func (s *Store) Steps(ctx context.Context, id, encounter domain.ID) ([]campaign.Step, error) {
	fields := func(st *campaign.Step) []any {
		return []any{intoID(&st.Encounter), &st.Number, intoPackedDocument(&st.Trail)}
	}
	return list(ctx, s, fields, `SELECT encounter_id, step, trail FROM steps
		WHERE campaign_id = $1 AND encounter_id = $2 ORDER BY step`, key(id), key(encounter))
}

// Snapshot implements [campaign.Store].
func (s *Store) Snapshot(ctx context.Context, id, encounter domain.ID, step int) (campaign.Snapshot, error) {
	return one(ctx, s, snapshotFields, `SELECT format, snapshot FROM steps
		WHERE campaign_id = $1 AND encounter_id = $2 AND step = $3`, key(id), key(encounter), step)
}

func queueStep(b *pgx.Batch, id domain.ID, st campaign.Step) {
	b.Queue(`INSERT INTO steps (campaign_id, encounter_id, step, trail, format, snapshot) VALUES ($1, $2, $3, $4, $5, $6)`,
		key(id), key(st.Encounter), st.Number, packed(document(st.Trail)), st.Snapshot.Format, packed(st.Snapshot.Fight))
}
