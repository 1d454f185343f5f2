package archive

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/rehearsal"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/snapshot"
)

// maxCount bounds the rounds, steps and prompts of an imported fight, well below
// what a column holds.
const maxCount = 1_000_000_000

// imported is what later records need of an encounter.
type imported struct {
	status   stored.EncounterStatus
	lastStep int
	// state is the digest of its snapshot, which its last step must have too.
	state [sha256.Size]byte
	// steps counts those read so far.
	steps int
	// sheets are those that have passed in the step before, which few steps change.
	sheets map[string]bool
	// before is the snapshot of the step before.
	before wire.Raw
}

func (im *importer) encounter(r *EncounterRecord) error {
	e := stored.Encounter{
		ID: r.ID, Revision: r.Revision, Status: r.Status, CreatedAt: r.CreatedAt, Conduct: r.Conduct,
		Snapshot: stored.Snapshot{Format: r.Format, Fight: r.Snapshot},
	}
	known := &imported{status: e.Status, lastStep: e.Step}
	fight, err := im.fight(e.Snapshot, known)
	if err != nil {
		return err
	}
	if err := cmp.Or(im.locate(e.ID, e.CreatedAt, 0), im.conduct(e.Conduct, fight), im.to.Resume(&e, fight), im.seat(e, fight)); err != nil {
		return err
	}
	known.state, known.sheets = sha256.Sum256(fight.Snapshot()), nil
	e.Snapshot.Format, err = im.try(e, fight, 0)
	im.encounters[e.ID], im.batch.Encounters = known, append(im.batch.Encounters, e)
	return err
}

// fight loads a snapshot and checks its combatants.
func (im *importer) fight(s stored.Snapshot, of *imported) (game.Fight, error) {
	if err := checkFormat(s.Format); err != nil {
		return nil, err
	}
	fight, err := im.rules.LoadFight(s.Fight)
	if err != nil {
		return nil, err
	}
	roster := fight.Roster()
	if len(roster) > game.MaxCombatants {
		return nil, domain.ErrTooMany.New(game.MaxCombatants)
	}
	ids, sheets := map[string]bool{"": true}, map[string]bool{}
	for _, c := range roster {
		if ids[c.ID] {
			return nil, fmt.Errorf("the combatant id %q is empty or used twice", c.ID)
		}
		sheet := wire.Encode(fight.Sheet(c.ID))
		if !of.sheets[string(sheet)] && !sheets[string(sheet)] {
			_, err = im.rules.ParseSheet(sheet)
		}
		if err := cmp.Or(err, im.knows(c.Character)); err != nil {
			return nil, err
		}
		ids[c.ID], sheets[string(sheet)] = true, true
	}
	of.sheets = sheets
	return fight, checkCounts(fight.Status().Round)
}

func checkCounts(counts ...int) error {
	for _, n := range counts {
		if n < 0 || n > maxCount {
			return fmt.Errorf("the count %d is not between 0 and %d", n, maxCount)
		}
	}
	return nil
}

func (im *importer) conduct(c stored.Conduct, fight game.Fight) error {
	if slices.ContainsFunc(c.KeptSteps, func(kept throws.KeptStep) bool { return kept.Step > c.Step }) {
		return errors.New("dice are kept from a step that is yet to come")
	}
	times := []time.Time{c.PausedAt, c.Planning.DueAt, c.Planning.RemindAt}
	for _, a := range c.Asked {
		times = append(times, a.DueAt, a.RemindAt)
	}
	return cmp.Or(
		checkCounts(c.Step, c.LastPrompt, c.PlanningRound, c.AttendedRound), checkTimes(slices.DeleteFunc(times, time.Time.IsZero)...),
		im.audit.kept(c.KeptDice), checkSubmissions(fight, c.KeptTurns),
	)
}

// seat checks that an open fight and its characters name each other.
func (im *importer) seat(e stored.Encounter, fight game.Fight) error {
	for _, c := range fight.Roster() {
		if e.Status != stored.Open || c.Copy {
			continue
		}
		if !im.unseated[c.Character] || im.characters[c.Character].Encounter != e.ID {
			return fmt.Errorf("the character of %s is not in this encounter", c.Name)
		}
		delete(im.unseated, c.Character)
	}
	return nil
}

// try shows a state of a fight, and rehearses it as the nth if the fight may yet be
// played on. It returns the format that the state needs.
func (im *importer) try(e stored.Encounter, fight game.Fight, n int) (needs int, err error) {
	gm, needs := im.to.Show(e, fight, im.characters)
	if e.Status == stored.Open {
		err = rehearsal.Run(fight, gm, n)
	}
	return needs, err
}

// past checks the snapshot of a step or of a round's end, which may have had its
// layout cut out, and makes it fit to store. n is as for [importer.try].
func (im *importer) past(s *stored.Snapshot, sameLayout, held bool, of *imported, n int) (game.Fight, error) {
	if sameLayout && im.layout == nil {
		return nil, errors.New("same_layout follows no snapshot that has one")
	} else if sameLayout {
		s.Fight = snapshot.With(s.Fight, im.layout)
	}
	fight, err := im.fight(*s, of)
	if err != nil {
		return nil, err
	}
	// A tool may have sorted the file's members, and a layout is found only as the last.
	written := fight.Snapshot()
	if im.layout = snapshot.Layout(written); im.layout != nil {
		s.Fight = written
	}
	s.Format, err = im.try(stored.Encounter{Status: of.status, Conduct: stored.Conduct{Held: held}}, fight, n)
	return fight, err
}

func checkSubmissions(fight game.Fight, all []stored.Submission) error {
	_, plans := fight.(game.Planner)
	_, turns := fight.(game.TurnTaker)
	for _, sent := range all {
		if sent.Turn != nil && !turns || sent.Turn == nil && !plans {
			return errors.New("a kept plan or turn is not of this game")
		}
		if err := checkCounts(sent.Round); err != nil {
			return err
		}
	}
	return nil
}

func (im *importer) step(r *StepRecord) error {
	step := stored.Step{Encounter: r.Encounter, Number: r.Number, Trail: r.Trail, Snapshot: stored.Snapshot{Format: r.Format, Fight: r.Snapshot}}
	of := im.encounters[r.Encounter]
	switch {
	case of == nil || of.status != stored.Open || step.Number != of.steps || step.Number > of.lastStep:
		return fmt.Errorf("step %d is not the next of an open encounter", step.Number)
	case step.Parent < 0 || step.Parent >= max(step.Number, 1) || step.Number == 0 && (step.Undo || step.Opening):
		return fmt.Errorf("step %d does not follow from an earlier one", step.Number)
	}
	fight, err := im.past(&step.Snapshot, r.SameLayout, step.Held, of, step.Number+1)
	if err != nil {
		return err
	}
	step.Before, of.before = of.before, step.Snapshot.Fight

	err = cmp.Or(im.audit.kept(step.Dice), checkSubmissions(fight, step.Sent))
	for i := range step.Handovers {
		_, before := im.condition(&step.Handovers[i].Before)
		_, after := im.condition(&step.Handovers[i].After)
		err = cmp.Or(err, im.knows(step.Handovers[i].Character), before, after)
	}
	if of.steps++; of.steps > of.lastStep {
		of.sheets, of.before = nil, nil
		if err == nil && sha256.Sum256(fight.Snapshot()) != of.state {
			err = fmt.Errorf("step %d is the last, and differs from its encounter", step.Number)
		}
	}
	im.batch.Steps = append(im.batch.Steps, step)
	return err
}

func (im *importer) roundEnd(r *roundEndRecord) error {
	of := im.encounters[r.Encounter]
	if of == nil || of.status != stored.Ended || r.Step < of.steps || r.Step > of.lastStep {
		return fmt.Errorf("step %d does not end a further round of an ended encounter", r.Step)
	}
	end := stored.RoundEnd{Encounter: r.Encounter, Step: r.Step, Snapshot: stored.Snapshot{Format: r.Format, Fight: r.Snapshot}}
	_, err := im.past(&end.Snapshot, r.SameLayout, false, of, 0)
	of.steps, of.sheets = r.Step+1, nil
	im.batch.RoundEnds = append(im.batch.RoundEnds, end)
	return err
}

func (im *importer) checkFights() error {
	for id, e := range im.encounters {
		if e.status == stored.Open && e.steps <= e.lastStep {
			return fmt.Errorf("step %d of encounter %s is missing", e.steps, id)
		}
	}
	for id := range im.unseated {
		return fmt.Errorf("%s is not in the encounter that he names", im.characters[id].Name)
	}
	return nil
}
