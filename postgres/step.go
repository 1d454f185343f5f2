package postgres

import (
	"context"
	"fmt"

	"github.com/centrifugal/fdelta"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

// A command changes little of its fight, so a step's snapshot is mostly stored as
// its difference from that of the step numbered before it, in Fossil's delta
// format. Nothing outside this package meets one.

// wholeEvery steps, the snapshot is stored whole, which bounds the rows that a read needs.
const wholeEvery = 32

func isDifference(st campaign.Step) bool { return st.Before != nil && st.Number%wholeEvery != 0 }

func queueStep(b *pgx.Batch, id domain.ID, st campaign.Step) {
	var trail, layout, stored []byte
	if isDifference(st) {
		trail, stored = packedTight(document(st.Trail)), packedTight(fdelta.Create(st.Before, st.Snapshot.Fight))
	} else {
		trail = packed(document(st.Trail))
		layout, stored = queueLayout(b, id, snapshot.Layout(st.Snapshot.Fight), st.Snapshot.Fight)
	}
	b.Queue(`INSERT INTO steps (campaign_id, encounter_id, step, trail, format, whole, layout, snapshot) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		key(id), key(st.Encounter), st.Number, trail, st.Snapshot.Format, !isDifference(st), layout, stored)
}

// chainOf is the SQL for an array of the last whole snapshot among some of one
// encounter's steps, and the differences after it. Its layout, if any, comes first.
// The condition names the table s.
func chainOf(steps string) string {
	return `(SELECT ` + layoutOf("base") + ` || ARRAY(SELECT snapshot FROM steps s WHERE ` + steps + ` AND step >= base.step ORDER BY step)
		FROM (SELECT campaign_id, step, layout FROM steps s WHERE ` + steps + ` AND whole ORDER BY step DESC LIMIT 1) base)`
}

// chainColumn scans a chain of differences into what it ends in, which stays nil
// for no chain. A NULL in it is passed over.
type chainColumn struct {
	last  *[]byte
	spare []byte
}

func intoChain(last *wire.Raw) *chainColumn { return &chainColumn{last: (*[]byte)(last)} }

func (*chainColumn) SetDimensions([]pgtype.ArrayDimension) error { return nil }

func (*chainColumn) ScanIndexType() any { return &bytesColumn{} }

func (c *chainColumn) ScanIndex(i int) any {
	return &bytesColumn{func(stored []byte) error {
		next, err := restore(c.spare[:0], *c.last, stored, i == 0)
		*c.last, c.spare = next, *c.last
		return err
	}}
}

// restore reads one link of a chain, given the one before it. It may use room.
func restore(room, before, stored []byte, whole bool) ([]byte, error) {
	body, err := unpacked(stored)
	if err == nil && !whole {
		body, err = fdelta.AppendApply(room, before, body)
	}
	if err != nil {
		return nil, fmt.Errorf("a stored snapshot or answer: %w", err)
	}
	return body, nil
}

// Snapshot implements [campaign.Store].
func (s *Store) Snapshot(ctx context.Context, id, encounter domain.ID, step int) (campaign.Snapshot, error) {
	return one(ctx, s, func(s *campaign.Snapshot) []any { return []any{&s.Format, intoChain(&s.Fight)} },
		`SELECT format, `+chainOf(`s.campaign_id = $1 AND s.encounter_id = $2 AND s.step <= $3`)+`
		FROM steps WHERE campaign_id = $1 AND encounter_id = $2 AND step = $3`, key(id), key(encounter), step)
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

// stepRow is a step with its snapshot, or else with its difference as stored.
type stepRow struct {
	campaign.Step
	difference []byte
}

var stepColumns = trailColumns + `, format, CASE WHEN whole THEN ` + layoutOf("steps") + ` || snapshot END, CASE WHEN NOT whole THEN snapshot END`

func stepFields(r *stepRow) []any {
	return append(trailFields(&r.Step), &r.Snapshot.Format, intoChain(&r.Snapshot.Fight), &r.difference)
}

// wholeSteps gives a visitor whole snapshots. It must be given every step, in order.
func wholeSteps(visit func(campaign.Step) error) func(stepRow) error {
	var last []byte
	return func(r stepRow) (err error) {
		if r.difference != nil {
			if r.Snapshot.Fight, err = restore(nil, last, r.difference, false); err != nil {
				return err
			}
		}
		last = r.Snapshot.Fight
		return visit(r.Step)
	}
}
