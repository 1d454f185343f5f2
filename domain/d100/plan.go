package d100

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// plan is a checked [game.Plan], in which everything is named by its exact id.
// It is replaced, and never changed.
type plan struct {
	Round   int      `json:"round"`
	Actions []Action `json:"actions,omitzero"`
	Micro   []string `json:"micro,omitzero"`
	// Centred is set if it gives a fire zone by its centre, which declaring it fixes (N4).
	Centred bool `json:"centred,omitzero" since:"2"`
	// Fallen lists the targets who were down when it was sent, where the house
	// rule spares those who go down later (N3).
	Fallen []string `json:"fallen,omitzero" since:"2"`
	// Careful is set if the autopilot planned a use, and so will hold it back
	// should a friend have come into its circle.
	Careful bool `json:"careful,omitzero" since:"2"`
}

// branches yields every action of the plan, and every fallback.
func (pl *plan) branches(yield func(*Action) bool) {
	for i := range pl.Actions {
		if a := &pl.Actions[i]; !yield(a) || a.Otherwise != nil && !yield(a.Otherwise) {
			return
		}
	}
}

// has reports whether the plan holds an action, if only as a fallback.
func (pl *plan) has(id string) bool {
	for a := range pl.branches {
		if a.Action == id {
			return true
		}
	}
	return false
}

// cost is the most AP that actions may spend, whichever fallbacks are played.
func (f *fight) cost(actions ...Action) int {
	total := 0
	for i := range actions {
		a := &actions[i]
		ap := f.actions[a.Action].cost(a)
		if a.Otherwise != nil {
			ap = max(ap, f.cost(*a.Otherwise))
		}
		total += ap
	}
	return total
}

// fullAP is what a round gives (R2).
const fullAP = 2

// ap is what he has in a round as things stand (C4).
func (c *fighter) ap() int {
	if c.is(pinned) {
		return 1
	}
	return fullAP
}

// undeclared reports whether c has yet to declare a plan for the round in play.
func (f *fight) undeclared(c *fighter) bool {
	return f.Phase == game.Planning && c.Formation != 0 && c.Plan == nil && c.canAct()
}

// nextRound is the first round for which c can still plan.
func (f *fight) nextRound(c *fighter) int {
	if f.undeclared(c) {
		return f.Round
	}
	return f.Round + 1
}

func (c *fighter) sealed(round int) *plan {
	pl, _ := lists.Find(c.Sealed, func(pl *plan) bool { return pl.Round == round })
	return pl
}

// unseal takes out his sealed plan for a round, if he has one.
func (c *fighter) unseal(round int) *plan {
	pl := c.sealed(round)
	c.Sealed = lists.Without(c.Sealed, func(other *plan) bool { return other == pl })
	return pl
}

func (f *fight) Seal(t *game.Table, round int, id string, sent game.Plan) error {
	c := f.fighter(id)
	switch {
	case c == nil:
		return game.ErrUnknownCombatant.New(id).At("combatant")
	case round < f.Round || round == f.Round && f.Phase != game.Planning:
		return game.ErrWrongRound.New(round)
	case round < f.nextRound(c):
		return game.ErrNotAwaited.New(c.Name).At("combatant")
	}
	d := f.newDraft(c, round)
	if err := d.addAll(sent.Actions); err != nil {
		return err
	}
	pl := new(d.plan) // a pointer into the draft would keep all of this state of the fight alive
	pl.Round, pl.Micro, pl.Fallen = round, append([]string(nil), sent.Micro...), f.fallenTargets(pl)
	replaced := c.unseal(round)
	c.Sealed = lists.With(c.Sealed, pl)
	slices.SortFunc(c.Sealed, func(a, b *plan) int { return a.Round - b.Round })
	play{f, t}.logToOwner(c, PlanSealed{Intent: f.intent(c, pl), Round: round, Replaces: replaced != nil, Warnings: f.lineWarnings(c, pl)})
	return nil
}

func (f *fight) Sealed(round int, id string) (game.Plan, bool) {
	c := f.fighter(id)
	if c == nil || c.sealed(round) == nil {
		return game.Plan{}, false
	}
	return c.sealed(round).sendable(id, func(a Action) Action { return a }), true
}

// sendable writes the plan as a client would send it, each action as shown makes it.
func (pl *plan) sendable(id string, shown func(Action) Action) game.Plan {
	sent := game.Plan{Combatant: id, Actions: []wire.Raw{}, Micro: slices.Clone(pl.Micro)}
	for _, a := range pl.Actions {
		sent.Actions = append(sent.Actions, wire.Encode(shown(a)))
	}
	return sent
}

func (f *fight) Withdraw(t *game.Table, round int, id string) {
	if c := f.fighter(id); c != nil && c.unseal(round) != nil {
		play{f, t}.logToOwner(c, PlanWithdrawn{About: c.about(nil), Round: round})
	}
}

// dropPlan discards a sealed plan for this round, whose place will not come.
func (p play) dropPlan(c *fighter) {
	if c.unseal(p.Round) != nil {
		p.logToOwner(c, PlanDropped{About: c.about(nil), Round: p.Round})
	}
}

// declareAll declares plans in order (R2), and reports whether none is missing.
func (p play) declareAll() bool {
	for _, id := range p.PlanOrder {
		switch c := p.fighter(id); {
		case !p.undeclared(c):
		case c.sealed(p.Round) != nil:
			p.declare(c, c.unseal(p.Round), ByPlayer)
		case p.table.Unattended || c.Orders.Autopilot == game.AutopilotAlways:
			p.declare(c, p.autopilot(c), ByAutopilot)
		default:
			return false
		}
	}
	return true
}

func (p play) declare(c *fighter, pl *plan, by Author) {
	if c.Plan = pl; pl.Centred || pl.Fallen != nil {
		c.Plan = p.withZones(c, pl)
		c.Plan.Fallen = lists.Without(pl.Fallen, func(id string) bool { return !p.isDown(id) })
	}
	if !p.quiet() {
		p.log(PlanDeclared{Intent: p.intent(c, c.Plan), By: by})
	}
}

func (f *fight) planPrompts() []game.Prompt {
	var prompts []game.Prompt
	for _, id := range f.PlanOrder {
		c := f.fighter(id)
		if f.undeclared(c) && c.sealed(f.Round) == nil && c.Orders.Autopilot != game.AutopilotAlways {
			prompts = append(prompts, game.Prompt{Key: key("plan", f.Round, id), Kind: game.PromptPlan, Combatant: id, Blocking: prompts == nil})
		}
	}
	return prompts
}

func (f *fight) intent(c *fighter, pl *plan) Intent {
	return Intent{Actor: c.Ref, Actions: lists.Map(pl.Actions, func(a Action) Deed { return f.deed(c, &a) }), Micro: pl.Micro}
}

func (f *fight) ref(id string) game.Ref {
	if c := f.visible(id); c != nil {
		return c.Ref
	}
	return game.Ref{}
}

func (f *fight) refs(ids []string) []game.Ref {
	return lists.Without(lists.Map(ids, f.ref), func(ref game.Ref) bool { return ref.ID == "" })
}
