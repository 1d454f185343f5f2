package d100

import "roundkeeper/domain/game"

// stance resolves an action that needs no roll.
func (p play) stance(act boundAction) {
	p.announce(act)
	if act.then != nil {
		act.then(p, act)
	}
}

func (p play) announce(act boundAction) {
	if p.quiet() {
		return
	}
	deed := p.deed(act.actor, act.plan)
	deed.Otherwise = nil
	if act.weapon != nil {
		deed.Weapon = act.weapon.term()
	}
	if act.grip != "" {
		deed.Targets = []game.Ref{act.target.Ref}
	}
	p.log(Acted{Actor: act.actor.Ref, Deed: deed})
}

// needing bars an action to whoever lacks a condition.
func needing(condition string, why reason) func(*fight, boundAction) reason {
	return func(_ *fight, act boundAction) reason {
		if act.actor.shows(condition) {
			return nil
		}
		return why
	}
}

// shifting is needing for getting up or down, which the immobilised cannot (R11).
func shifting(condition string, why reason) func(*fight, boundAction) reason {
	blocked := needing(condition, why)
	return func(f *fight, act boundAction) reason {
		if act.actor.is(immobilised) {
			return isImmobilised
		}
		return blocked(f, act)
	}
}

func gaining(condition string) func(play, boundAction) {
	return func(_ play, act boundAction) { act.actor.put(condition, 0) }
}

func losing(condition string) func(play, boundAction) {
	return func(_ play, act boundAction) { act.actor.Conditions = act.actor.Conditions.less(condition) }
}

func (f *fight) cannotMount(act boundAction) reason {
	switch {
	case act.actor.Sheet.Mount == nil:
		return lacking
	case act.actor.is(mounted):
		return isMounted
	}
	return f.grounded(act)
}

// aim does not stack (A6).
func (play) aim(act boundAction) { act.actor.Aim = max(act.actor.Aim, act.cost(act.plan)) }

// cannotReady bars drawing what he has none of, and otherwise a swap only if
// neither half of it can be done.
func (*fight) cannotReady(act boundAction) reason {
	s := &act.actor.Sheet
	drawn, stowed := s.carried(act.plan.Draw), s.carried(act.plan.Stow)
	switch {
	case act.plan.Draw != "" && drawn == nil && !s.stocks(act.plan.Draw):
		return lacking
	case drawn != nil && !drawn.inHand(), stowed != nil && stowed.inHand():
		return nil
	case s.stocks(act.plan.Draw), s.stocks(act.plan.Stow):
		return nil
	case drawn != nil:
		return alreadyDrawn
	case stowed != nil:
		return notInHand
	}
	return lacking
}

func (p play) ready(act boundAction) {
	done := *act.plan
	done.Stow = act.actor.Sheet.swap(done.Draw, done.Stow)
	act.plan = &done
	p.announce(act)
}

func (*fight) cannotImprovise(act boundAction) reason {
	s, a := &act.actor.Sheet, act.plan
	if a.Item != "" && !s.stocks(a.Item) || a.Test != nil && !a.Test.suits(s) {
		return lacking
	}
	return nil
}

func (p play) custom(act boundAction) {
	c := act.actor
	p.announce(act)
	if item := c.Sheet.item(act.plan.Item); item != nil {
		c.Sheet.setCount(item.ID, *item.Count-1)
	}
	if act.plan.Test != nil {
		p.testAction(act, func(result, *ActionTested) {})
	}
	p.busy(c)
	p.push(frame{Actor: c.ID, Verdict: &awaitGM{}})
}

// busy notes an action that can share a round with a run, and then tires him (A8).
func (p play) busy(c *fighter) {
	c.Busy = !c.Ran && c.Plan.has(runTerm.ID)
	p.exert(c)
}

// awaitGM is the frame that waits for the GM after a custom action or a failed use.
type awaitGM struct {
	// Area is what the use would have reached.
	Area *circle `json:"area,omitzero" since:"2"`
}

func (*awaitGM) step(p play, _ *fighter) bool {
	if p.table.Unattended {
		p.pop()
	}
	return p.table.Unattended
}

// soloTest gives the subject and the target of a jump, of clearing a jam, or of the
// test of a custom action or a use.
func (f *fight) soloTest(act boundAction) (subject, *game.Target) {
	c := act.actor
	of, l := c.Sheet.on(agility), lines(nil)
	switch {
	case act.trial() != nil:
		of, l, _ = act.trial().basis(c.Name, &c.Sheet) // bind has checked it
	case act.weaponUse == toClear:
		of = c.Sheet.on(shooting)
	}
	return of, f.targetOf(c, of, l)
}

// trial is the test that a custom action or a use asks for, if any.
func (act boundAction) trial() *Trial {
	if act.use != nil {
		return act.use.Test
	}
	return act.plan.Test
}

// testAction rolls soloTest. After a pass, passed acts on it and may add to the fact.
func (p play) testAction(act boundAction, passed func(result, *ActionTested)) {
	of, target := p.soloTest(act)
	r, check := p.test(act.actor, act.ID, target)
	fact := ActionTested{About: act.actor.about(nil), Action: act.Term, Subject: of.Term, Check: check}
	if act.weapon != nil {
		fact.Weapon = act.weapon.term()
	}
	if r.passed {
		passed(r, &fact)
	}
	p.log(fact)
}
