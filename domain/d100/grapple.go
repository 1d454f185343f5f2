package d100

// cannotGrab is C3. A hold on the stunned or the down would end as it began.
func (*fight) cannotGrab(u use) reason {
	if t := u.target; t.grappling() || t.Down || t.is(stunned) {
		return cannotBeHeld
	}
	return nil
}

// grab checks again, since a ruling may have come between the hit and now.
func (p play) grab(u use) {
	c, target := u.actor, u.target
	if p.cannotGrab(u) != nil || u.reaches() != nil || !c.able() || c.is(hidden) || target.is(hidden) {
		p.fizzle(u, cannotBeHeld)
		return
	}
	p.hold(c, target)
}

func (p play) hold(holder, target *fighter) {
	holder.Holds, target.HeldBy = target.ID, holder.ID
	p.log(ConditionChanged{About: target.about(holder), Condition: conditionTerm(held), Added: true})
	p.settle(target)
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

func (p play) release(u use) { p.letGo(u.actor) }

// wrestle is A10.
func (p play) wrestle(u use) {
	u.weapon = bareHands
	p.wound(u, body.ID, false)
	p.tire(u.target, 1, u.Term, nil)
}

func (p play) reverseHold(u use) {
	p.letGo(u.actor)
	p.hold(u.actor, u.target)
}

// breakFree leaves him where he is unless the plan names a way and he can move (C3).
func (p play) breakFree(u use) {
	p.endHold(u.actor)
	if to, ok := p.heading(u.plan, u.actor.At, u.reach()); ok && p.grounded(u) == nil {
		p.setOut(u.actor, journey{Action: u.ID, To: to})
	}
}
