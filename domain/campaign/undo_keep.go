package campaign

import (
	"bytes"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// noteAnswer remembers for undo how a prompt was answered: with a choice, or by
// its deadline if the choice is empty. [command.notePlans] completes a late plan.
func (c *command) noteAnswer(p game.Prompt, choice string) {
	if stored.ForGM(p.Kind) {
		return
	}
	sent := Submission{Round: c.fight.Status().Round, Combatant: p.Combatant, Character: c.cast[p.Combatant].ID, Late: choice == ""}
	switch {
	case p.Hit != nil:
		sent.Reaction = stored.KeptReaction{Attacker: p.Hit.Attacker.ID, Choice: choice}
	case p.Kind == game.PromptTurn:
		sent.Turn = &game.Turn{Combatant: p.Combatant}
	}
	c.step.Sent = append(c.step.Sent, sent)
}

// notePlans fills in the plans that a deadline has declared, so that an undo can
// seal them again like any other.
func (c *command) notePlans() {
	if _, ok := c.fight.(game.Planner); !ok {
		return
	}
	figures := c.figures()
	for i, sent := range c.step.Sent {
		if f, ok := figures.find(sent.Combatant, sent.Character); ok && sent.Late && sent.Kind() == game.PromptPlan {
			c.step.Sent[i].Plan = f.Plan
		}
	}
}

// figures are a fight's combatants with nothing left out.
type figures []game.Figure

func (sc scene) figures() figures {
	all := sc.fight.View(game.Omniscient(sc.s.Voice())).Combatants
	for i, f := range all {
		all[i].Orders = sc.ownOrders(f) // an absence is no change of orders for undo to keep
	}
	return all
}

func (all figures) find(id string, character domain.ID) (game.Figure, bool) {
	return lists.Find(all, func(f game.Figure) bool { return f.ID == id && f.Character == character })
}

// Contribution is something that people put into a fight, and that an undo
// either keeps or loses.
type Contribution struct {
	game.Ref
	Character domain.ID `json:"character"`
	What      string    `json:"what" enum:"plan,turn,reaction,orders,arrival" doc:"orders is a change of standing orders, and arrival his joining the fight."`
	Round     int       `json:"round,omitzero" doc:"Of a plan, a turn or a reaction."`
}

func listIfAny(list []Contribution) *[]Contribution {
	if len(list) == 0 {
		return nil
	}
	return &list
}

// keepsakes are what an undo brings back.
type keepsakes struct {
	sent []Submission
	// orders are the combatants whose standing orders stay as they are here.
	orders figures
	// listed tells of both, each thing once.
	listed []Contribution
}

// preemptedBy reports whether a combatant's orders would have the autopilot take
// a turn of his that is queued to be played again.
func (k keepsakes) preemptedBy(f game.Figure) bool {
	var order autopilotOrder
	return wire.Unmarshal(f.Orders, &order) == nil && order.Autopilot == game.AutopilotAlways &&
		slices.ContainsFunc(k.sent, func(sent Submission) bool { return sent.Combatant == f.ID && sent.Turn != nil && !sent.Early() })
}

// sortCombatants deals with those who have joined, and with changed orders.
func (u *undoing) sortCombatants(before, after figures) {
	for _, f := range before {
		change := Contribution{Ref: f.Ref, Character: f.Character, What: "orders"}
		switch restored, stays := after.find(f.ID, f.Character); {
		case !stays:
			change.What = "arrival"
			u.lost = append(u.lost, change)
		case bytes.Equal(f.Orders, restored.Orders):
		case u.KeepOrders && !u.kept.preemptedBy(f):
			u.kept.orders, u.kept.listed = append(u.kept.orders, f), append(u.kept.listed, change)
		default:
			u.lost = append(u.lost, change)
		}
	}
}

// sortSubmissions deals with what was sent in the undone steps, and with what an
// earlier undo kept and is still waiting. Going over to a line of play that was
// undone before keeps none of it: that line has its own.
func (u *undoing) sortSubmissions(waiting []Submission, present figures) {
	for _, sent := range slices.Concat(sentIn(u.undone), waiting) {
		wanted := u.KeepPlans
		if sent.Kind() == game.PromptReaction && !sent.Late {
			wanted = u.KeepReactions
		}
		if wanted && len(u.redone) == 0 {
			u.kept.sent, u.kept.listed = append(u.kept.sent, sent), present.list(u.kept.listed, sent)
		} else if !sent.Late {
			u.lost = present.list(u.lost, sent)
		}
	}
	for _, sent := range sentIn(u.redone) {
		u.lost = unlist(u.lost, sent)
	}
}

func sentIn(steps []Step) (sent []Submission) {
	for _, step := range steps {
		sent = append(sent, step.Sent...)
	}
	return sent
}

// unlist takes out of a list what a submission replaces.
func unlist(listed []Contribution, sent Submission) []Contribution {
	return slices.DeleteFunc(listed, func(c Contribution) bool {
		return c.ID == sent.Combatant && c.Round == sent.Round && c.What == string(sent.Kind())
	})
}

// list puts a submission in place of any that it replaces or withdraws, unless
// its combatant is not among these.
func (all figures) list(listed []Contribution, sent Submission) []Contribution {
	f, ok := all.find(sent.Combatant, sent.Character)
	if !ok {
		return listed
	}
	listed = unlist(listed, sent)
	if sent.Kind() == game.PromptPlan && sent.Plan == nil || sent.Withdrawn {
		return listed
	}
	return append(listed, Contribution{Ref: f.Ref, Character: f.Character, What: string(sent.Kind()), Round: sent.Round})
}

// bringBack sets the kept orders, seals the kept plans and early turns again, and
// queues the other turns and the reactions. If anything comes back, play is held
// so that the GM can first put things right.
func (c *command) bringBack(kept keepsakes) {
	c.Held = c.Held || len(kept.sent)+len(kept.orders) > 0
	c.markSendersPresent(kept.sent)
	for _, f := range kept.orders {
		c.markPresent(f.ID)
		_ = c.fight.SetOrders(c.table, f.ID, f.Orders) // they are the game's own, so they are valid
	}
	c.KeptTurns = nil
	for _, sent := range kept.sent {
		if sent.Kind() == game.PromptPlan || sent.Early() {
			c.replay(sent)
		} else {
			c.KeptTurns = append(c.KeptTurns, sent)
		}
	}
}

// replayKept plays kept turns and reactions, in their old order, for as long as
// one is awaited.
func (c *command) replayKept() {
	for len(c.KeptTurns) > 0 {
		status, prompts := c.fight.Status(), c.fight.Prompts()
		c.dropLapsed(status)
		i := slices.IndexFunc(c.KeptTurns, func(k Submission) bool {
			return k.Round == status.Round && slices.ContainsFunc(prompts, k.Answers)
		})
		if i < 0 {
			return
		}
		sent := c.KeptTurns[i]
		c.KeptTurns = slices.Delete(c.KeptTurns, i, i+1)
		c.replay(sent)
		c.fight.Advance(c.table)
	}
}

// dropLapsed drops what was kept for rounds that are over. A player is told of a
// turn that never came, and undoing this step keeps it for him again.
func (c *command) dropLapsed(now game.Status) {
	lapsed := func(k Submission) bool {
		return k.Round < now.Round || k.Round == now.Round && now.Phase == game.BetweenRounds
	}
	told := map[KeptDropped]bool{} // a turn may have come in parts
	for _, sent := range c.KeptTurns {
		combatant, present := c.sender(sent)
		if !lapsed(sent) || !present || sent.Turn == nil || sent.Late {
			continue
		}
		c.step.Sent = append(c.step.Sent, sent)
		if dropped := (KeptDropped{About: game.About{Actor: combatant.Ref}, Round: sent.Round, Code: game.ErrWrongRound.ID}); !told[dropped] {
			told[dropped] = true
			c.log(dropped, game.Owners, combatant.ID)
		}
	}
	c.KeptTurns = slices.DeleteFunc(c.KeptTurns, lapsed)
}

// sender finds whose a submission is, unless he joined after the step that was
// restored or has since left.
func (c *command) sender(sent Submission) (game.Combatant, bool) {
	combatant, err := game.Find(c.roster, sent.Combatant)
	return combatant, err == nil && combatant.ID == sent.Combatant && combatant.Character == sent.Character
}

// replay sends a kept submission again, or tells its player that it cannot be.
func (c *command) replay(sent Submission) {
	combatant, present := c.sender(sent)
	if !present {
		return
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
	switch kind := sent.Kind(); {
	case kind != game.PromptPlan && sent.Absent:
		c.defaultOnAutopilot(c.promptFor(sent))
	case kind != game.PromptPlan && sent.Late:
		c.fight.Default(c.table, c.promptFor(sent))
	case kind == game.PromptReaction:
		err = c.fight.Answer(c.table, c.promptFor(sent), sent.Reaction.Choice)
	case sent.Early():
		err = c.sealTurn(sent)
	case kind == game.PromptTurn:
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

func (c *command) sealTurn(sent Submission) error {
	taker, ok := c.fight.(game.EarlyTurnTaker)
	switch {
	case !ok:
		return game.ErrNotInThisGame.New(domain.Text{RU: "ранние ходы", EN: "early turns"}).At("early")
	case !sent.Withdrawn:
		return taker.SealTurn(c.table, sent.Round, sent.Combatant, *sent.Turn)
	}
	if _, sealed := taker.SealedTurn(sent.Round, sent.Combatant); sealed {
		taker.Withdraw(c.table, sent.Round, sent.Combatant)
	}
	return nil
}

// promptFor returns the prompt that a submission answers. There must be one.
func (c *command) promptFor(sent Submission) game.Prompt {
	prompts := c.fight.Prompts()
	return prompts[slices.IndexFunc(prompts, sent.Answers)]
}
