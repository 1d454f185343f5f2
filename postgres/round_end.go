package postgres

import (
	"github.com/jackc/pgx/v5"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/snapshot"
)

// An ended encounter keeps the steps that ended its rounds, and those that they
// are differences from. They stay in the table of steps, with no trail.

// openSteps reads like the table of steps, without those of ended encounters.
const openSteps = `(SELECT * FROM steps WHERE trail IS NOT NULL) steps`

var (
	// endsRound is the condition on an event e that it ends a round which stands.
	endsRound = `e.kind = '` + game.RoundEnded{}.Kind() + `' AND NOT e.voided`

	// roundEnds reads like a table, with the columns of roundEndFields.
	roundEnds = `(SELECT campaign_id, encounter_id, step, format, ` +
		chainOf(`s.campaign_id = kept.campaign_id AND s.encounter_id = kept.encounter_id AND s.step <= kept.step`) + ` AS chain
		FROM steps kept WHERE trail IS NULL AND (encounter_id, step) IN (
			SELECT encounter_id, step FROM events e WHERE e.campaign_id = $1 AND ` + endsRound + `)) round_ends`
)

// queueKeepRoundEnds drops what only an undo would need of an encounter's steps.
func queueKeepRoundEnds(b *pgx.Batch, id, encounter domain.ID) {
	b.Queue(`
		WITH needed AS (
			SELECT DISTINCT generate_series(step - step % $3, step) AS step
			FROM events e WHERE campaign_id = $1 AND encounter_id = $2 AND `+endsRound+`),
		dropped AS (
			DELETE FROM steps WHERE campaign_id = $1 AND encounter_id = $2 AND step NOT IN (SELECT step FROM needed))
		UPDATE steps SET trail = NULL
		WHERE campaign_id = $1 AND encounter_id = $2 AND trail IS NOT NULL AND step IN (SELECT step FROM needed)`,
		key(id), key(encounter), wholeEvery)
}

func queueRoundEnd(b *pgx.Batch, id domain.ID, end campaign.RoundEnd) {
	layout, stored := queueLayout(b, id, snapshot.Layout(end.Snapshot.Fight), end.Snapshot.Fight)
	b.Queue(`INSERT INTO steps (campaign_id, encounter_id, step, format, layout, snapshot) VALUES ($1, $2, $3, $4, $5, $6)`,
		key(id), key(end.Encounter), end.Step, end.Snapshot.Format, layout, stored)
}

const roundEndColumns = `encounter_id, step, format, chain`

func roundEndFields(end *campaign.RoundEnd) []any {
	return []any{intoID(&end.Encounter), &end.Step, &end.Snapshot.Format, intoChain(&end.Snapshot.Fight)}
}
