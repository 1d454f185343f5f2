package d100

import (
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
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
	if !c.canAct() {
		p.pop()
		c.TurnOver = true
		p.log(TurnLost{About: c.about(nil), Condition: conditionTerm(c.disability())})
		return true
	}
	if t.Announced = p.table.Pace == game.PaceTurn && !p.table.Unattended && !t.Cued; t.Announced {
		return false
	}
	p.log(game.TurnBegan{About: c.about(nil)})
	c.TurnBegan, c.Running, c.Fire = true, false, nil // a run (A1) and a zone's fire (C4) last until his next turn
	if !c.Plan.has(actHoldOverwatch) {
		p.lift(c, watching)
	}
	return true
}

// perform plays the plan's next action, or its fallback.
func (t *turn) perform(p play, c *fighter) {
	a := &c.Plan.Actions[t.Next]
	if act, why := p.givesWay(c, a, t.bind); why != nil {
		a, c.GaveWay = a.Otherwise, lists.With(c.GaveWay, t.Next)
		p.log(game.FellBack{About: c.about(act.target), Action: act.Term, Reason: *why, Fallback: p.actions[a.Action].Term})
	}
	t.Next++
	def := p.actions[a.Action]
	if c.cannotAfford(def.cost(a), t.Spent) {
		c.PlanCut = true
		p.fizzle(boundAction{actionDef: def, actor: c, target: p.visible(a.Target)}, isPinned)
		return
	}
	t.Spent += def.cost(a)
	if def.ID != actHoldOverwatch {
		p.lift(c, watching)
	}
	if act, ok := p.attempt(c, a, (*fight).bind); ok {
		act.resolve(p, act)
	}
}

// bind is a [binder] that also counts the AP which the turn has left.
func (t *turn) bind(f *fight, c *fighter, a *Action) (boundAction, reason) {
	act, why := f.bind(c, a)
	if c.cannotAfford(act.cost(a), t.Spent) {
		why = isPinned
	}
	return act, why
}

// cannotAfford reports whether pinning has left him too few AP for a planned action (C4).
func (c *fighter) cannotAfford(cost, spent int) bool { return cost > 0 && spent+cost > c.ap() }

// microActions tests Agility for each, a grade harder each time, until one fails (R7).
func (p play) microActions(c *fighter) {
	for i, text := range c.Plan.Micro {
		if !c.canAct() {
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
