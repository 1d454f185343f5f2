package d100

// cannotGrab bars grabbing a grappler, and the stunned or the down, on whom a hold
// would end as it began (C3).
func (*fight) cannotGrab(act boundAction) reason {
	if t := act.target; t.grappling() || t.Down || t.is(stunned) {
		return cannotBeHeld
	}
	return nil
}

// grab checks again, since a ruling may have come between the hit and now.
func (p play) grab(act boundAction) {
	c, target := act.actor, act.target
	if p.cannotGrab(act) != nil || p.outOfLine(act) != nil || !c.canAct() || c.is(hidden) || target.is(hidden) {
		p.fizzle(act, cannotBeHeld)
		return
	}
	p.hold(c, target)
}

func (p play) hold(holder, target *fighter) {
	holder.Holds, target.HeldBy = target.ID, holder.ID
	p.log(ConditionChanged{About: target.about(holder), Condition: conditionTerm(held), Added: true})
	p.applyConsequences(target)
}

// letGo ends c's grapple, whichever part he has in it, and logs nothing.
func (f *fight) letGo(c *fighter) {
	other := f.partner(c)
	c.Holds, c.HeldBy, other.Holds, other.HeldBy = "", "", "", ""
}

func (p play) endHold(c *fighter) {
	holder, target := c, p.partner(c)
	if target == nil {
		return
	}
	if c.HeldBy != "" {
		holder, target = target, holder
	}
	p.letGo(c)
	p.log(ConditionChanged{About: target.about(holder), Condition: conditionTerm(held)})
}

func (p play) release(act boundAction) { p.letGo(act.actor) }

// wrestle hurts as a punch to the body does, and tires even if it does no harm (A10).
func (p play) wrestle(act boundAction) {
	act.weapon = bareHands
	p.wound(act, body.ID, false)
	p.tire(act.target, 1, act.Term, nil)
}

func (p play) reverseHold(act boundAction) {
	p.letGo(act.actor)
	p.hold(act.actor, act.target)
}

// breakFree leaves him where he is unless the plan names a way and he can move (C3).
func (p play) breakFree(act boundAction) {
	p.endHold(act.actor)
	if w, why := p.heading(act.plan, act.actor.At, act.reach()); why == nil && p.grounded(act) == nil {
		p.setOut(act.actor, journey{Action: act.ID, Via: w.via, To: w.to})
	}
}
