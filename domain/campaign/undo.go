package campaign

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// UndoInput is the body of an undo.
type UndoInput struct {
	Reason        string `json:"reason,omitzero" maxLength:"2000"`
	ToStep        *int   `json:"to_step,omitzero" minimum:"0" maximum:"1000000000" doc:"The step whose state to restore; one command back unless given."`
	KeepDice      *bool  `json:"keep_dice,omitzero" doc:"Undone rolls get their old faces when they come again; true unless given."`
	KeepPlans     *bool  `json:"keep_plans,omitzero" doc:"Plans and turns sent since then come back, as does what a deadline played, and play waits for continue; true unless given."`
	KeepOrders    bool   `json:"keep_orders,omitzero" doc:"Standing orders stay as they are now."`
	KeepReactions bool   `json:"keep_reactions,omitzero" doc:"A reaction answered since then is given again, unasked, when the same attacker hits in the same round."`
}

// Undo restores the state that an earlier step left. Only the GM may.
func (s *Session) Undo(ctx context.Context, id domain.ID, in UndoInput) (Outcome, error) {
	return s.gmCommand(ctx, id, Throw{}, func(c *command) error {
		u, err := c.goBack(ctx, in)
		if err != nil {
			return err
		}
		if in.Reason != "" {
			events, err := c.eventsOf(ctx, slices.Concat(u.undone, u.redone))
			if err != nil {
				return err
			}
			u.SecretReason = s.tellOfSecrets(events)
		}
		u.Lost = listIfAny(u.lost)
		c.log(u.Undone, game.Everyone)
		if u.KeepDice {
			c.roller.kept = c.roller.kept.AfterUndo(diceIn(u.all), diceIn(u.undone), diceIn(u.redone))
		} else {
			c.roller.kept = throws.Kept{}
		}
		c.bringBack(u.kept)
		c.Held = c.Held || c.opensItself() // or a timer would at once open the round again

		live := lists.Map(u.live, func(step Step) int { return step.Number })
		s.out.Rewinds = append(s.out.Rewinds, Rewind{Encounter: id, Live: live})
		return nil
	})
}

// undoing is an undo that has been worked out.
type undoing struct {
	Undone
	// all are the encounter's steps, by number.
	all []Step
	// live are the steps that stand after it. Of those, redone are the ones that an
	// earlier undo took back.
	live, undone, redone []Step
	kept                 keepsakes
	lost                 []Contribution
}

// goBack restores the fight that an undo asks for, and sorts what people have
// put in since into the kept and the lost. It logs nothing and throws no dice.
func (c *command) goBack(ctx context.Context, in UndoInput) (*undoing, error) {
	steps, err := c.s.svc.store.Steps(ctx, c.s.campaign.ID, c.ID)
	if err != nil {
		return nil, err
	}
	if len(steps) != c.Step {
		return nil, ErrOutdated
	}
	to, err := undoTarget(steps, in.ToStep)
	if err != nil {
		return nil, err
	}
	was, will := lineage(steps, len(steps)-1), lineage(steps, to)
	shared := 0
	for shared < min(len(was), len(will)) && was[shared].Number == will[shared].Number {
		shared++
	}
	u := &undoing{all: steps, live: will, undone: was[shared:], redone: will[shared:], Undone: Undone{
		Reason: in.Reason, ToStep: to, KeepDice: *cmp.Or(in.KeepDice, new(true)), KeepPlans: *cmp.Or(in.KeepPlans, new(true)),
		KeepOrders: in.KeepOrders, KeepReactions: in.KeepReactions,
	}}
	before := c.figures()
	if err := c.restore(ctx, steps[to], u.undone, u.redone); err != nil {
		return nil, err
	}
	after := c.figures()
	u.sortSubmissions(c.KeptTurns, after)
	u.sortCombatants(before, after)
	return u, nil
}

// eventsOf returns what steps logged, bar undos and the news of who is awaited.
func (sc scene) eventsOf(ctx context.Context, steps []Step) ([]Event, error) {
	if len(steps) == 0 {
		return nil, nil
	}
	q, wanted := EventQuery{Encounter: sc.ID, FirstStep: steps[0].Number}, map[int]bool{}
	for _, step := range steps {
		q.FirstStep, q.LastStep, wanted[step.Number] = min(q.FirstStep, step.Number), max(q.LastStep, step.Number), true
	}
	events, err := sc.s.svc.store.Events(ctx, sc.s.campaign.ID, q)
	return slices.DeleteFunc(events, func(e Event) bool {
		return !wanted[e.Step] || e.Kind == Undone{}.Kind() || e.Kind == Awaiting{}.Kind()
	}), err
}

// tellOfSecrets reports whether the reason for undoing these events may give a
// secret away: if one is hidden from the players, or none is open to them. Sealed
// plans and orders are in any round, and do not count as hidden.
func (s *Session) tellOfSecrets(events []Event) bool {
	hidden := func(e Event) bool { return e.Audience == game.Owners || e.Audience == game.GMOnly }
	public := func(e Event) bool { return s.privateTo(e) == "" }
	return slices.ContainsFunc(events, hidden) || !slices.ContainsFunc(events, public)
}

// undoTarget by default passes over undos, so that a second goes further back,
// and over openings, which nobody would call the last command.
func undoTarget(steps []Step, asked *int) (int, error) {
	last := steps[len(steps)-1]
	if asked != nil {
		if *asked >= last.Number {
			return 0, ErrBadStep.New(*asked).At("to_step")
		}
		return *asked, nil
	}
	for last.Undo || last.Opening {
		last = steps[last.Parent]
	}
	if last.Number == 0 {
		return 0, ErrNothingToUndo.New()
	}
	return last.Parent, nil
}

// lineage lists a step's ancestors and the step itself, oldest first.
func lineage(steps []Step, number int) []Step {
	line := []Step{steps[number]}
	for number > 0 {
		number = steps[number].Parent
		line = append(line, steps[number])
	}
	slices.Reverse(line)
	return line
}

// restore puts back a step's fight, and the characters as they then stood.
func (c *command) restore(ctx context.Context, to Step, undone, redone []Step) (err error) {
	if c.fight, err = c.s.fightAt(ctx, c.ID, to.Number); err != nil {
		return err
	}
	c.step.Parent, c.step.Undo, c.Held = to.Number, true, to.Held
	c.Asked, c.PlanningRound = nil, 0 // new ids, and fresh deadlines

	// All are freed; finish ties those who are in the restored fight again.
	for _, combatant := range c.roster {
		if !combatant.Copy {
			c.s.edit(c.cast[combatant.ID]).Encounter = domain.ID{}
		}
	}
	c.roster = c.fight.Roster()
	c.Absences = absencesAmong(c.roster, to.Absences)
	for _, step := range slices.Backward(undone) {
		for _, d := range step.Handovers {
			err = cmp.Or(err, c.rewrite(ctx, d.Character, d.After, d.Before))
		}
	}
	for _, step := range redone {
		for _, d := range step.Handovers {
			err = cmp.Or(err, c.rewrite(ctx, d.Character, d.Before, d.After))
		}
	}
	return err
}

// rewrite takes a handover back, or makes it again. It refuses if the
// character has changed since, because that change would be lost.
func (c *command) rewrite(ctx context.Context, id domain.ID, from, to Condition) error {
	found, err := c.s.charactersByID(ctx, id)
	if err != nil {
		return err
	}
	ch := found[id]
	if ch.Deleted || ch.Template || ch.fighting() || ch.Status != from.Status || !bytes.Equal(ch.Sheet, from.Sheet) {
		return ErrMovedOn.New(ch.Name)
	}
	ch = c.s.edit(ch)
	ch.Condition, ch.sheet = to, storedSheet(c.s.rules, to.Sheet)
	return nil
}
