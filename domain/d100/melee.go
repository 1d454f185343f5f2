package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/geometry"
)

func (p play) allOut(act boundAction) {
	p.loseReaction(act.actor, act.Term)
	p.attack(act)
}

// blow is the frame of an attack that waits for something else to finish: the
// run-up of a charge, or the blow before it. It never changes.
type blow struct {
	Action Action `json:"action"`
	Number int    `json:"number,omitzero"`
}

func (b *blow) step(p play, c *fighter) bool {
	p.pop()
	if act, ok := p.attempt(c, &b.Action, (*fight).bindLateBlow); ok {
		act.blow = b.Number
		p.attack(act)
	}
	return true
}

// bindLateBlow checks a blow frame. Its action took 2 AP, so pinning ends it (C4).
func (f *fight) bindLateBlow(c *fighter, a *Action) (boundAction, reason) {
	act, why := f.bindBlow(c, a)
	switch {
	case why != nil:
		return act, why
	case c.is(pinned):
		return act, isPinned
	}
	return act, f.outOfLine(act)
}

// blows splits a swift attack into one action for each target.
func (a *Action) blows() []*blow {
	var blows []*blow
	for i, id := range a.Targets {
		blows = append(blows, &blow{Action: Action{Action: a.Action, Target: id, Weapon: a.Weapon}, Number: i + 1})
	}
	return blows
}

func (p play) swiftAttack(act boundAction) {
	blows := act.plan.blows()
	p.push(frame{Actor: act.actor.ID, Blow: blows[1]})
	p.push(frame{Actor: act.actor.ID, Blow: blows[0]})
}

// cannotCharge bars a charge that starts in melee, covers under 3 m, or ends out of
// reach (A9), and one that has no straight way (F10).
func (f *fight) cannotCharge(act boundAction) reason {
	const runUp = 3 * metre
	if why := f.grounded(act); why != nil {
		return why
	}
	c, end := act.actor, f.endOfMove(act)
	switch {
	case f.engaged(c):
		return isEngaged
	case !f.inLine(c.At, act.target.At):
		return noLine
	case !f.floor.Reaches(c.At.plain(), act.target.At.plain()) || !f.floor.Straight(c.At.plain(), end.plain()):
		return noWay
	case approach(c.At, act.target.At, act.reach()) < runUp:
		return noRunUp
	case !end.within(meleeReach, act.target.At):
		return outOfReach
	}
	return nil
}

func (p play) charge(act boundAction) {
	p.push(frame{Actor: act.actor.ID, Blow: &blow{Action: *act.plan}})
	p.move(act)
}

// stunBonuses is what each side adds to its d10 once a stunning blow has landed.
func (act boundAction) stunBonuses() (force, resistance lines) {
	own, theirs := &act.actor.Sheet, &act.target.Sheet
	resistance = lines{bonusLine(toughness, theirs.bonus(toughness), "A0")}
	resistance.add(game.Modifier{Term: armourTerm, Value: theirs.Armour.Head, Rule: "A0"})
	return lines{bonusLine(strength, own.bonus(strength), "A0")}, resistance
}

func (p play) stun(act boundAction) {
	c, target := act.actor, act.target
	score := func(face int, bonuses lines) Score {
		return Score{Face: face, Modifiers: bonuses, Total: new(face + game.Sum(bonuses))}
	}
	own, theirs := act.stunBonuses()
	force := score(p.roll(c, target, 10, "stun"), own)
	resistance := score(p.roll(target, c, 10, "resist_stun"), theirs)
	rounds := max(*force.Total-*resistance.Total, 0)
	p.log(StunRolled{About: c.about(target), Blow: force, Resistance: resistance, Rounds: rounds})
	if rounds > 0 {
		p.inflict(target, stunned, rounds)
		p.tire(target, 1, act.Term, nil)
	}
}

// contest resolves an opposed test.
func (p play) contest(act boundAction) {
	if own, theirs := p.oppose(act); own.beats(theirs) {
		act.then(p, act)
	}
}

// contestTargets gives both sides' targets (M2). Someone who is unable to act
// has none, and fails without rolling (R11).
func (f *fight) contestTargets(act boundAction) (own, theirs *game.Target) {
	of := func(c *fighter, w *Weapon, characteristic domain.Term) *game.Target {
		var l lines
		l.when(characteristic == melee && w.Hand == offHand, modOffHand)
		return f.targetOf(c, c.Sheet.on(characteristic), l)
	}
	if act.target.canAct() {
		theirs = of(act.target, act.target.Sheet.wield(toStrike), act.contest)
	}
	return of(act.actor, act.weapon, act.contest), theirs
}

func (p play) oppose(act boundAction) (own, theirs result) {
	ownTarget, theirTarget := p.contestTargets(act)
	p.lift(act.actor, hidden)
	fact := ContestRolled{About: act.actor.about(act.target), Action: act.Term, Subject: act.contest}
	own, fact.Check = p.test(act.actor, "contest", ownTarget)
	if theirTarget != nil {
		fact.Against = new(game.Check)
		theirs, *fact.Against = p.test(act.target, "resist", theirTarget)
	}
	fact.Won = own.beats(theirs)
	p.log(fact)
	return own, theirs
}

func (p play) feint(act boundAction) { p.loseReaction(act.target, act.Term) }

// tripHurts reports whether a trip is won by enough to do harm.
func tripHurts(own, theirs result) bool {
	return own.beats(theirs) && own.signed()-theirs.signed() >= 2
}

func (p play) trip(act boundAction) {
	own, theirs := p.oppose(act)
	if own.beats(theirs) {
		p.inflict(act.target, prone, 0)
	}
	if tripHurts(own, theirs) {
		p.hurt(act.target, Damaged{Attacker: act.actor.Ref, Cause: act.Term, Damage: lines{{Term: act.Term, Value: 1, Rule: "A10"}}})
		p.tire(act.target, 1, act.Term, nil)
	}
	if !own.passed && act.target.canAct() && theirs.signed()-own.signed() >= 2 {
		p.inflict(act.actor, prone, 0)
	}
}

// shove pushes the target of a manoeuvre 1 m: where the plan says, or else
// straight back. A wall stops him, and whoever follows (F10).
func (p play) shove(act boundAction) {
	c, target := act.actor, act.target
	from := target.At
	open := *p.fight
	open.floor = geometry.Floor{} // nobody is pushed round a corner
	w, why := open.heading(act.plan, from, metre)
	to := w.to
	if toward := p.visible(act.plan.Toward); toward != nil {
		to = from.along(toward.At, metre)
	} else if why != nil {
		to = from.along(c.At, -metre)
	}
	to = p.slide(from, to)
	p.log(Pushed{About: c.about(target), From: from.public(), To: to.public()})
	p.relocate(target, to)
	after := p.slide(c.At, onField(float64(c.At.X+to.X-from.X), float64(c.At.Y+to.Y-from.Y)))
	if act.plan.Follow && p.grounded(act) == nil && !p.leavesCoverPinned(c, after) {
		p.setOut(c, journey{Action: act.ID, To: after, Toward: target.ID})
	}
}
