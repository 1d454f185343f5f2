package postgres

import (
	"context"
	"fmt"

	"github.com/centrifugal/fdelta"
	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/s2"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// A command changes little of its fight, so a step's snapshot is mostly stored as
// its difference from that of the step numbered before it, in Fossil's delta
// format. Nothing outside this package meets one.

// wholeEvery steps, the snapshot is stored whole, which bounds the rows that a read needs.
const wholeEvery = 32

func isDifference(st campaign.Step) bool { return st.Before != nil && st.Number%wholeEvery != 0 }

func queueStep(b *pgx.Batch, id domain.ID, st campaign.Step) {
	stored := []byte(st.Snapshot.Fight)
	if isDifference(st) {
		stored = fdelta.Create(st.Before, stored)
	}
	b.Queue(`INSERT INTO steps (campaign_id, encounter_id, step, trail, format, whole, snapshot) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		key(id), key(st.Encounter), st.Number, packed(document(st.Trail)), st.Snapshot.Format, !isDifference(st), packed(stored))
}

// chainOf is the SQL for an array of the last whole snapshot among some of one
// encounter's steps, and the differences after it. The condition names the table s.
func chainOf(steps string) string {
	return `ARRAY(SELECT snapshot FROM steps s WHERE ` + steps + ` AND step >= (
		SELECT step FROM steps s WHERE ` + steps + ` AND whole ORDER BY step DESC LIMIT 1) ORDER BY step)`
}

// rebuild returns the snapshot that a chain ends in; nil for no chain.
func rebuild(chain [][]byte) (snapshot []byte, err error) {
	var spare []byte
	for i, stored := range chain {
		if spare, err = restore(spare[:0], snapshot, stored, i == 0); err != nil {
			return nil, err
		}
		snapshot, spare = spare, snapshot
	}
	return snapshot, nil
}

// restore reads one stored snapshot, given the one before it. It may use room.
func restore(room, before, stored []byte, whole bool) ([]byte, error) {
	snapshot, err := s2.Decode(nil, stored)
	if err == nil && !whole {
		snapshot, err = fdelta.AppendApply(room, before, snapshot)
	}
	if err != nil {
		return nil, fmt.Errorf("a stored snapshot: %w", err)
	}
	return snapshot, nil
}

// Snapshot implements [campaign.Store].
func (s *Store) Snapshot(ctx context.Context, id, encounter domain.ID, step int) (campaign.Snapshot, error) {
	var chain [][]byte
	snapshot, err := one(ctx, s, func(s *campaign.Snapshot) []any { return []any{&s.Format, &chain} },
		`SELECT format, `+chainOf(`s.campaign_id = $1 AND s.encounter_id = $2 AND s.step <= $3`)+`
		FROM steps WHERE campaign_id = $1 AND encounter_id = $2 AND step = $3`, key(id), key(encounter), step)
	if err == nil {
		snapshot.Fight, err = rebuild(chain)
	}
	return snapshot, err
}

const trailColumns = `encounter_id, step, trail`

func trailFields(st *campaign.Step) []any {
	return []any{intoID(&st.Encounter), &st.Number, intoPackedDocument(&st.Trail)}
}

// Steps implements [campaign.Store].
func (s *Store) Steps(ctx context.Context, id, encounter domain.ID) ([]campaign.Step, error) {
	return s.FindSteps(ctx, id, encounter, nil)
}

var _ campaign.StepFinder = (*Store)(nil)

// FindSteps implements [campaign.StepFinder]. With nil for numbers, it finds all.
func (s *Store) FindSteps(ctx context.Context, id, encounter domain.ID, numbers []int) ([]campaign.Step, error) {
	sel := inCampaign(id, trailColumns, "steps").and(true, "encounter_id = ?", key(encounter)).and(numbers != nil, "step = ANY(?)", numbers)
	return list(ctx, s, trailFields, sel.sql+" ORDER BY step", sel.args...)
}

// stepRow is a step with its snapshot as stored.
type stepRow struct {
	campaign.Step
	whole  bool
	stored []byte
}

const stepColumns = trailColumns + `, format, whole, snapshot`

func stepFields(r *stepRow) []any {
	return append(trailFields(&r.Step), &r.Snapshot.Format, &r.whole, &r.stored)
}

// wholeSteps gives a visitor whole snapshots. It must be given every step, in order.
func wholeSteps(visit func(campaign.Step) error) func(stepRow) error {
	var last []byte
	return func(r stepRow) (err error) {
		if last, err = restore(nil, last, r.stored, r.whole); err != nil {
			return err
		}
		r.Snapshot.Fight = last
		return visit(r.Step)
	}
}
