package d100

import (
	"roundkeeper/domain/game"
)

// turn is the frame of a combatant's turn (R4).
type turn struct {
	// Announced is set while the GM narrates ahead of it, and Cued once he has.
	Announced bool `json:"announced,omitzero"`
	Cued      bool `json:"cued,omitzero"`
	// Next indexes the plan's next action.
	Next  int `json:"next,omitzero"`
	Spent int `json:"spent,omitzero"`
}

func (t *turn) step(p play, c *fighter) bool {
	switch {
	case !c.TurnBegan:
		return t.begin(p, c)
	case t.Spent == 0 && p.mustTakeCover(c):
		t.Spent++
		p.takeCover(c)
	case t.Next < len(c.Plan.Actions):
		t.perform(p, c)
	default:
		p.pop()
		p.microActions(c)
		p.recover(c)
		c.TurnOver = true
	}
	return true
}

func (t *turn) begin(p play, c *fighter) bool {
	if !c.able() {
		p.pop()
		c.TurnOver = true
		p.log(TurnLost{About: c.about(nil), Condition: conditionTerm(c.disability())})
		return true
	}
	if t.Announced = p.table.Pace == game.PaceTurn && !p.table.Unattended && !t.Cued; t.Announced {
		return false
	}
	p.log(game.TurnBegan{About: c.about(nil)})
	c.TurnBegan, c.Running, c.Fire = true, false, nil // A1, C4
	if !c.Plan.has(actHoldOverwatch) {
		p.lift(c, watching)
	}
	return true
}

// perform plays the plan's next action, or its fallback.
func (t *turn) perform(p play, c *fighter) {
	a := &c.Plan.Actions[t.Next]
	if u, why := p.givesWay(c, a, t.bind); why != nil {
		a, c.GaveWay = a.Otherwise, with(c.GaveWay, t.Next)
		p.log(game.FellBack{About: c.about(u.target), Action: u.Term, Reason: *why, Fallback: p.actions[a.Action].Term})
	}
	t.Next++
	def := p.actions[a.Action]
	if c.cannotAfford(def.cost(a), t.Spent) {
		c.PlanCut = true
		p.fizzle(use{action: def, actor: c, target: p.visible(a.Target)}, isPinned)
		return
	}
	t.Spent += def.cost(a)
	if def.ID != actHoldOverwatch {
		p.lift(c, watching)
	}
	if u, ok := p.attempt(c, a, (*fight).bind); ok {
		u.resolve(p, u)
	}
}

// bind is a [binder] that also counts the AP which the turn has left.
func (t *turn) bind(f *fight, c *fighter, a *Action) (use, reason) {
	u, why := f.bind(c, a)
	if c.cannotAfford(u.cost(a), t.Spent) {
		why = isPinned
	}
	return u, why
}

// cannotAfford reports whether pinning has left him too few AP for a planned action (C4).
func (c *fighter) cannotAfford(cost, spent int) bool { return cost > 0 && spent+cost > c.ap() }

// microActions is R7.
func (p play) microActions(c *fighter) {
	for i, text := range c.Plan.Micro {
		if !c.able() {
			return
		}
		var l lines
		l.add(difficultyLine(difficulties[min(i, len(difficulties)-1)]))
		r, check := p.test(c, "micro_action", p.targetOf(c, c.Sheet.on(agility), l))
		fact := MicroTested{About: c.about(nil), Text: text, Check: check}
		if !r.passed {
			fact.Lost = len(c.Plan.Micro) - i - 1
		}
		p.log(fact)
		p.exert(c)
		if !r.passed {
			return
		}
	}
}
