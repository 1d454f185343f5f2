package campaign

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Step is what undo needs of one command. Steps form a tree: each was played on
// the state that its parent left, and an undo's parent is the step it went back
// to. The live steps are the last one and its ancestors.
type Step struct {
	Encounter domain.ID
	// Number is 0 for the encounter's creation.
	Number int
	Trail
	// Snapshot is the state that the step left.
	Snapshot Snapshot
}

// Trail is what a step did, beyond changing the fight.
type Trail struct {
	Parent int  `json:"parent"`
	Undo   bool `json:"undo,omitzero"`
	// Opening marks a round that a timer opened and that then stopped for someone.
	Opening   bool         `json:"opening,omitzero"`
	Held      bool         `json:"held,omitzero"`
	Dice      []KeptDie    `json:"dice,omitzero"`
	Sent      []Submission `json:"sent,omitzero"`
	Handovers []Handover   `json:"handovers,omitzero"`
}

// Submission is a plan or a turn that a person sent. With neither, it is the
// withdrawal of a plan.
type Submission struct {
	Round     int    `json:"round"`
	Combatant string `json:"combatant"`
	// Character tells him from another who has since been given his id.
	Character domain.ID  `json:"character"`
	Plan      *game.Plan `json:"plan,omitzero"`
	Turn      *game.Turn `json:"turn,omitzero"`
}

// Handover is a character passing into the fight, unchanged, or out of it with
// his sheet written back. An undo crosses one only if he still stands so.
type Handover struct {
	Character domain.ID `json:"character"`
	Before    Condition `json:"before"`
	After     Condition `json:"after"`
}

// UndoInput is the body of an undo.
type UndoInput struct {
	Reason    string `json:"reason,omitzero" maxLength:"2000"`
	ToStep    *int   `json:"to_step,omitzero" minimum:"0" maximum:"1000000000" doc:"The step whose state to restore; one command back unless given."`
	KeepDice  *bool  `json:"keep_dice,omitzero" doc:"Undone rolls get their old faces when they come again; true unless given."`
	KeepPlans *bool  `json:"keep_plans,omitzero" doc:"Plans and turns sent since then come back, and play waits for continue; true unless given."`
}

// Undo restores the state that an earlier step left. Only the GM may.
func (s *Session) Undo(ctx context.Context, id domain.ID, in UndoInput) (Outcome, error) {
	return s.gmCommand(ctx, id, Throw{}, func(c *command) error {
		steps, err := s.svc.store.Steps(ctx, s.campaign.ID, id)
		if err != nil {
			return err
		}
		if len(steps) != c.Step {
			return ErrOutdated
		}
		to, err := undoTarget(steps, in.ToStep)
		if err != nil {
			return err
		}
		fact := Undone{
			Reason: in.Reason, ToStep: to,
			KeepDice: *cmp.Or(in.KeepDice, new(true)), KeepPlans: *cmp.Or(in.KeepPlans, new(true)),
		}
		was, will := lineage(steps, len(steps)-1), lineage(steps, to)
		shared := 0
		for shared < min(len(was), len(will)) && was[shared].Number == will[shared].Number {
			shared++
		}
		undone, redone := was[shared:], will[shared:]

		if err := c.restore(ctx, steps[to], undone, redone); err != nil {
			return err
		}
		c.log(fact, game.Everyone)
		c.roller.kept = keptDice(fact.KeepDice, c.roller.kept, undone, redone)
		c.keepSubmissions(fact.KeepPlans, undone, redone)
		c.Held = c.Held || c.opensItself() // or a timer would at once open the round again

		rewind := Rewind{Encounter: id}
		for _, step := range will {
			rewind.Live = append(rewind.Live, step.Number)
		}
		s.out.Rewinds = append(s.out.Rewinds, rewind)
		return nil
	})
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
func (c *command) restore(ctx context.Context, to Step, undone, redone []Step) error {
	snapshot, err := c.s.svc.store.Snapshot(ctx, c.s.campaign.ID, c.ID, to.Number)
	if err != nil {
		return err
	}
	if c.fight, err = c.s.loadFight(snapshot); err != nil {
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
	if ch.Deleted || ch.fighting() || ch.Status != from.Status || !bytes.Equal(ch.Sheet, from.Sheet) {
		return ErrMovedOn.New(ch.Name)
	}
	ch = c.s.edit(ch)
	ch.Condition = to
	ch.sheet, err = c.s.rules.LoadSheet(to.Sheet)
	return err
}

// keptDice queues the undone dice ahead of those that an earlier undo kept,
// less those that the redone steps have used.
func keptDice(keep bool, earlier []KeptDie, undone, redone []Step) []KeptDie {
	if !keep {
		return nil
	}
	var kept []KeptDie
	for _, step := range undone {
		kept = append(kept, step.Dice...)
	}
	kept = append(kept, earlier...)
	for _, step := range redone {
		for _, d := range step.Dice {
			if i := slices.IndexFunc(kept, d.sameRoll); i >= 0 {
				kept = slices.Delete(kept, i, i+1)
			}
		}
	}
	return kept
}

// keepSubmissions seals the undone plans again, and queues the undone turns. If
// any come back, play is held so that the GM can first put things right. Going
// over to a line of play that was undone before keeps nothing: it has its own.
func (c *command) keepSubmissions(keep bool, undone, redone []Step) {
	waiting := c.KeptTurns
	if c.KeptTurns = nil; !keep || len(redone) > 0 {
		return
	}
	for _, step := range undone {
		for _, sent := range step.Sent {
			c.Held = true
			if sent.Turn != nil {
				c.KeptTurns = append(c.KeptTurns, sent)
			} else {
				c.replay(sent)
			}
		}
	}
	c.KeptTurns = append(c.KeptTurns, waiting...)
	c.Held = c.Held || len(waiting) > 0
}

// replayTurns plays kept turns, in their old order, for as long as one is awaited.
func (c *command) replayTurns() {
	for {
		status, prompts := c.fight.Status(), c.fight.Prompts()
		c.KeptTurns = slices.DeleteFunc(c.KeptTurns, func(k Submission) bool { return k.Round < status.Round })
		i := slices.IndexFunc(c.KeptTurns, func(k Submission) bool {
			return k.Round == status.Round &&
				slices.ContainsFunc(prompts, func(p game.Prompt) bool { return p.Kind == game.PromptTurn && p.Combatant == k.Combatant })
		})
		if i < 0 {
			return
		}
		turn := c.KeptTurns[i]
		c.KeptTurns = slices.Delete(c.KeptTurns, i, i+1)
		c.replay(turn)
		c.fight.Advance(c.table)
	}
}

// replay sends a kept submission again, or tells its player that it cannot be.
func (c *command) replay(sent Submission) {
	combatant, err := game.Find(c.roster, sent.Combatant)
	if err != nil || combatant.ID != sent.Combatant || combatant.Character != sent.Character {
		return // he joined after the step that was restored
	}
	before, logged := c.fight.Clone(), len(c.table.Events)
	if err := c.resend(sent); err != nil {
		c.fight, c.table.Events = before, c.table.Events[:logged]
		dropped := KeptDropped{About: game.About{Actor: combatant.Ref}, Round: sent.Round, Code: game.Refuse(domain.Voice{}, err).Code}
		c.log(dropped, game.Owners, combatant.ID)
	}
}

func (c *command) resend(sent Submission) (err error) {
	planner, _ := c.fight.(game.Planner)
	taker, _ := c.fight.(game.TurnTaker)
	switch {
	case sent.Turn != nil:
		err = taker.TakeTurn(c.table, sent.Combatant, *sent.Turn)
	case sent.Plan != nil:
		err = planner.Seal(c.table, sent.Round, sent.Combatant, *sent.Plan)
	default:
		if _, sealed := planner.Sealed(sent.Round, sent.Combatant); sealed {
			planner.Withdraw(c.table, sent.Round, sent.Combatant)
		}
	}
	if err == nil {
		c.step.Sent = append(c.step.Sent, sent)
	}
	return err
}
