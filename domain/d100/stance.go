package d100

import "roundkeeper/domain/game"

// stance resolves an action that needs no roll.
func (p play) stance(u use) {
	p.announce(u)
	if u.then != nil {
		u.then(p, u)
	}
}

func (p play) announce(u use) {
	if p.quiet() {
		return
	}
	deed := p.deed(u.actor, u.plan)
	deed.Otherwise = nil
	if u.weapon != nil {
		deed.Weapon = u.weapon.term()
	}
	if u.grip != "" {
		deed.Targets = []game.Ref{u.target.Ref}
	}
	p.log(Acted{Actor: u.actor.Ref, Deed: deed})
}

// unless bars an action to whoever lacks a condition.
func unless(condition string, why reason) func(*fight, use) reason {
	return func(_ *fight, u use) reason {
		if u.actor.shows(condition) {
			return nil
		}
		return why
	}
}

// shifting is unless for getting up or down, which the immobilised cannot (R11).
func shifting(condition string, why reason) func(*fight, use) reason {
	barred := unless(condition, why)
	return func(f *fight, u use) reason {
		if u.actor.is(immobilised) {
			return isImmobilised
		}
		return barred(f, u)
	}
}

func assume(condition string) func(play, use) {
	return func(_ play, u use) { u.actor.put(condition, 0) }
}

func shed(condition string) func(play, use) {
	return func(_ play, u use) { u.actor.Conditions = u.actor.Conditions.less(condition) }
}

func (f *fight) cannotMount(u use) reason {
	switch {
	case u.actor.Sheet.Mount == nil:
		return lacking
	case u.actor.is(mounted):
		return isMounted
	}
	return f.grounded(u)
}

// aim does not stack (A6).
func (play) aim(u use) { u.actor.Aim = max(u.actor.Aim, u.cost(u.plan)) }

// cannotReady bars drawing what he has none of, and otherwise a swap only if
// neither half of it can be done.
func (*fight) cannotReady(u use) reason {
	s := &u.actor.Sheet
	drawn, stowed := s.carried(u.plan.Draw), s.carried(u.plan.Stow)
	switch {
	case u.plan.Draw != "" && drawn == nil && !s.stocks(u.plan.Draw):
		return lacking
	case drawn != nil && !drawn.inHand(), stowed != nil && stowed.inHand():
		return nil
	case s.stocks(u.plan.Draw), s.stocks(u.plan.Stow):
		return nil
	case drawn != nil:
		return alreadyDrawn
	case stowed != nil:
		return notInHand
	}
	return lacking
}

func (p play) ready(u use) {
	done := *u.plan
	done.Stow = u.actor.Sheet.swap(done.Draw, done.Stow)
	u.plan = &done
	p.announce(u)
}

func (*fight) cannotImprovise(u use) reason {
	s := &u.actor.Sheet
	if u.plan.Item != "" && !s.stocks(u.plan.Item) {
		return lacking
	}
	if trial := u.plan.Test; trial != nil {
		if _, _, err := trial.terms("", s); err != nil {
			return lacking
		}
	}
	return nil
}

func (p play) custom(u use) {
	c := u.actor
	p.announce(u)
	if item := c.Sheet.item(u.plan.Item); item != nil {
		c.Sheet.setCount(item.ID, *item.Count-1)
	}
	if u.plan.Test != nil {
		p.testAction(u, func(result, *ActionTested) {})
	}
	c.Busy = !c.Ran && c.Plan.has(runTerm.ID)
	p.exert(c)
	p.push(frame{Actor: c.ID, Verdict: &verdict{}})
}

// verdict is the frame that waits for the GM after a custom action.
type verdict struct{}

func (*verdict) step(p play, _ *fighter) bool {
	if p.table.Unattended {
		p.pop()
	}
	return p.table.Unattended
}

// soloTest gives the terms of a jump, of clearing a jam, or of a custom action's test.
func (f *fight) soloTest(u use) (subject, *game.Target) {
	c := u.actor
	of, l := c.Sheet.on(agility), lines(nil)
	switch {
	case u.plan.Test != nil:
		of, l, _ = u.plan.Test.terms(c.Name, &c.Sheet) // bind has checked it
	case u.arm == toClear:
		of = c.Sheet.on(shooting)
	}
	return of, f.targetOf(c, of, l)
}

// testAction rolls soloTest. After a pass, passed acts on it and may add to the fact.
func (p play) testAction(u use, passed func(result, *ActionTested)) {
	of, target := p.soloTest(u)
	r, check := p.test(u.actor, u.ID, target)
	fact := ActionTested{About: u.actor.about(nil), Action: u.Term, Subject: of.Term, Check: check}
	if u.weapon != nil {
		fact.Weapon = u.weapon.term()
	}
	if r.passed {
		passed(r, &fact)
	}
	p.log(fact)
}
