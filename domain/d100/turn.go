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
		t.Next++
		t.perform(p, c, &c.Plan.Actions[t.Next-1])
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

func (t *turn) perform(p play, c *fighter, a *Action) {
	def := p.actions[a.Action]
	cost := def.cost(a)
	if cost > 0 && t.Spent+cost > c.ap() { // C4
		c.PlanCut = true
		p.fizzle(use{action: def, actor: c, target: p.visible(a.Target)}, isPinned)
		return
	}
	t.Spent += cost
	if def.ID != actHoldOverwatch {
		p.lift(c, watching)
	}
	if u, ok := p.attempt(c, a, (*fight).bind); ok {
		u.resolve(p, u)
	}
}

// binder is a check of an action at its moment.
type binder func(*fight, *fighter, *Action) (use, reason)

// attempt binds an action, or fizzles it (R9).
func (p play) attempt(c *fighter, a *Action, bind binder) (use, bool) {
	u, why := bind(p.fight, c, a)
	if why == nil {
		return u, true
	}
	if turned, ok := p.retarget(c, a, bind); ok {
		p.log(Retargeted{About: c.about(turned.target), Action: u.Term, Reason: *why})
		return turned, true
	}
	p.fizzle(u, why)
	return u, false
}

// retarget turns a stale action on the nearest enemy for whom it is possible,
// if the house rule says so.
func (f *fight) retarget(c *fighter, a *Action, bind binder) (use, bool) {
	if f.house.StalePlan != "retarget" || a.Target == "" || f.actions[a.Action].arm == noArm {
		return use{}, false
	}
	var nearest use
	f.nearestEnemy(c, func(enemy *fighter) bool {
		turned := *a
		turned.Target = enemy.ID
		u, why := bind(f, c, &turned)
		if why == nil {
			nearest = u
		}
		return why == nil
	})
	return nearest, nearest.action != nil
}

func (p play) fizzle(u use, why reason) {
	p.log(Fizzled{About: u.actor.about(u.target), Action: u.Term, Reason: *why})
}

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
