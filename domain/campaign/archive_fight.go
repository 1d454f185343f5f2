package campaign

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/audit"
	"roundkeeper/domain/campaign/internal/rehearsal"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// maxCount bounds the rounds, steps and prompts of an imported fight, well below
// what a column holds.
const maxCount = 1_000_000_000

// imported is what later records need of an encounter.
type imported struct {
	open     bool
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

func (im *importer) encounter(r *EncounterRecord) (err error) {
	e := &encounter{Encounter: r.stored()}
	known := &imported{open: e.open(), lastStep: e.Step}
	if e.fight, err = im.fight(e.Snapshot, known); err != nil {
		return err
	}
	e.roster, known.state = e.fight.Roster(), sha256.Sum256(e.fight.Snapshot())
	if err := cmp.Or(im.locate(e.ID, 0), checkTimes(e.CreatedAt), im.conduct(e), im.seat(e)); err != nil {
		return err
	}
	if err := im.try(e, 0); err != nil {
		return err
	}
	e.Snapshot.Format = im.s.require(e.fight)
	e.resumeAfterExport(im.exportedAt, im.s.now)
	e.DueAt = e.nextTimer(im.s.now)
	im.encounters[e.ID], known.sheets = known, nil
	im.batch.Encounters = append(im.batch.Encounters, e.Encounter)
	return nil
}

// resumeAfterExport gives players the time that they had left, if it ran out
// while the campaign was in a file. Nobody has a token yet to have answered with.
func (e *encounter) resumeAfterExport(exportedAt, now time.Time) {
	lapsed := func(a Asked) bool { return a.DueAt.After(exportedAt) && reached(a.DueAt, now) }
	if !e.paused() && slices.ContainsFunc(e.Asked, lapsed) {
		e.eachClock(func(c *Clock) { *c = c.shifted(now.Sub(exportedAt)) })
	}
}

// fight loads a snapshot and checks its combatants.
func (im *importer) fight(snapshot Snapshot, of *imported) (game.Fight, error) {
	if err := checkFormat(snapshot.Format); err != nil {
		return nil, err
	}
	fight, err := im.s.loadFight(snapshot)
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
			_, err = im.s.rules.ParseSheet(sheet)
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

func (im *importer) conduct(e *encounter) (err error) {
	if e.Terms, err = e.Terms.check(); err != nil {
		return err
	}
	times := []time.Time{e.PausedAt, e.Planning.DueAt, e.Planning.RemindAt}
	prompts, ids := e.prompts(), map[int]bool{}
	fits := len(prompts) == len(e.Asked)
	for i, a := range e.Asked {
		fits = fits && a.Key == prompts[i].Key && a.Kind == prompts[i].Kind && a.Combatant == prompts[i].Combatant &&
			a.ID <= e.LastPrompt && !ids[a.ID] && (a.timed() || a.Clock == Clock{})
		times, ids[a.ID] = append(times, a.DueAt, a.RemindAt), true
	}
	if len(absencesAmong(e.roster, e.Absences)) != len(e.Absences) {
		return errors.New("someone is absent who is not in the fight")
	}
	if !fits {
		return errors.New("the prompts are not those that the fight is waiting on")
	}
	if slices.ContainsFunc(e.KeptSteps, func(kept throws.KeptStep) bool { return kept.Step > e.Step }) {
		return errors.New("dice are kept from a step that is yet to come")
	}
	return cmp.Or(
		checkCounts(e.Step, e.LastPrompt, e.PlanningRound, e.AttendedRound), checkTimes(slices.DeleteFunc(times, time.Time.IsZero)...),
		im.keptDice(e.KeptDice), checkSubmissions(e.fight, e.KeptTurns),
	)
}

// seat checks that an open fight and its characters name each other.
func (im *importer) seat(e *encounter) error {
	for _, c := range e.roster {
		if !e.open() || c.Copy {
			continue
		}
		if !im.unseated[c.Character] || im.characters[c.Character].Encounter != e.ID {
			return fmt.Errorf("the character of %s is not in this encounter", c.Name)
		}
		delete(im.unseated, c.Character)
	}
	return nil
}

// try builds what readers will ask for, and rehearses the nth state of a fight
// that may yet be played on.
func (im *importer) try(e *encounter, n int) error {
	who := cast{}
	for _, c := range e.roster {
		who[c.ID] = im.characters[c.Character]
	}
	gm := scene{encounter: e, s: im.s, cast: who}
	wire.Encode(gm.view())
	wire.Encode(scene{encounter: e, s: im.s.AsSpectator(), cast: who}.view())
	if !e.open() {
		return nil
	}
	return rehearsal.Run(e.fight, gm.viewer(), n)
}

func (im *importer) keptDice(kept []KeptDie) error {
	for _, d := range kept {
		if err := im.audit.Kept(audit.Die(d.Thrown)); err != nil {
			return err
		}
	}
	return nil
}

func checkSubmissions(fight game.Fight, all []Submission) error {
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
	step, of := r.stored(), im.encounters[r.Encounter]
	switch {
	case of == nil || !of.open || step.Number != of.steps || step.Number > of.lastStep:
		return fmt.Errorf("step %d is not the next of an open encounter", step.Number)
	case step.Parent < 0 || step.Parent >= max(step.Number, 1) || step.Number == 0 && (step.Undo || step.Opening):
		return fmt.Errorf("step %d does not follow from an earlier one", step.Number)
	}
	fight, err := im.sharingFight(&step.Snapshot, r.SameLayout, of)
	if err != nil {
		return err
	}
	e := &encounter{Encounter: Encounter{Status: Open, Conduct: Conduct{Held: step.Held}}, fight: fight, roster: fight.Roster()}
	e.ask(im.s.now)
	if err := im.try(e, step.Number+1); err != nil {
		return err
	}
	step.Before, of.before = of.before, step.Snapshot.Fight

	err = cmp.Or(im.keptDice(step.Dice), checkSubmissions(fight, step.Sent))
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

func (im *importer) checkFights() error {
	for id, e := range im.encounters {
		if e.open && e.steps <= e.lastStep {
			return fmt.Errorf("step %d of encounter %s is missing", e.steps, id)
		}
	}
	for id := range im.unseated {
		return fmt.Errorf("%s is not in the encounter that he names", im.characters[id].Name)
	}
	return nil
}
