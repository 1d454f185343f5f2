package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

func (p play) allOut(u use) {
	p.loseReaction(u.actor, u.Term)
	p.attack(u)
}

// blow is the frame of an attack that waits for something else to finish: the
// run-up of a charge, or the blow before it. It never changes.
type blow struct {
	Action Action `json:"action"`
	Number int    `json:"number,omitzero"`
}

func (b *blow) step(p play, c *fighter) bool {
	p.pop()
	if u, ok := p.attempt(c, &b.Action, (*fight).bindLateBlow); ok {
		u.blow = b.Number
		p.attack(u)
	}
	return true
}

// bindLateBlow checks a blow frame. Its action took 2 AP, so pinning ends it (C4).
func (f *fight) bindLateBlow(c *fighter, a *Action) (use, reason) {
	u, why := f.bindBlow(c, a)
	switch {
	case why != nil:
		return u, why
	case c.is(pinned):
		return u, isPinned
	}
	return u, u.reaches()
}

// blows splits a swift attack into one action for each target.
func (a *Action) blows() []*blow {
	var blows []*blow
	for i, id := range a.Targets {
		blows = append(blows, &blow{Action: Action{Action: a.Action, Target: id, Weapon: a.Weapon}, Number: i + 1})
	}
	return blows
}

func (p play) swiftAttack(u use) {
	blows := u.plan.blows()
	p.push(frame{Actor: u.actor.ID, Blow: blows[1]})
	p.push(frame{Actor: u.actor.ID, Blow: blows[0]})
}

// cannotCharge is A9.
func (f *fight) cannotCharge(u use) reason {
	const runUp = 3 * metre
	if why := f.grounded(u); why != nil {
		return why
	}
	c := u.actor
	switch {
	case f.engaged(c):
		return isEngaged
	case approach(c.At, u.target.At, u.reach()) < runUp:
		return noRunUp
	case !f.endOfMove(u).within(meleeReach, u.target.At):
		return outOfReach
	}
	return nil
}

func (p play) charge(u use) {
	p.push(frame{Actor: u.actor.ID, Blow: &blow{Action: *u.plan}})
	p.move(u)
}

// stunBonuses is what each side adds to its d10 once a stunning blow has landed.
func (u use) stunBonuses() (force, resistance lines) {
	own, theirs := &u.actor.Sheet, &u.target.Sheet
	resistance = lines{bonusLine(toughness, theirs.bonus(toughness), "A0")}
	resistance.add(game.Modifier{Term: armourTerm, Value: theirs.Armour.Head, Rule: "A0"})
	return lines{bonusLine(strength, own.bonus(strength), "A0")}, resistance
}

func (p play) stun(u use) {
	c, target := u.actor, u.target
	score := func(face int, bonuses lines) Score {
		return Score{Face: face, Modifiers: bonuses, Total: new(face + game.Sum(bonuses))}
	}
	own, theirs := u.stunBonuses()
	force := score(p.roll(c, target, 10, "stun"), own)
	resistance := score(p.roll(target, c, 10, "resist_stun"), theirs)
	rounds := max(*force.Total-*resistance.Total, 0)
	p.log(StunRolled{About: c.about(target), Blow: force, Resistance: resistance, Rounds: rounds})
	if rounds > 0 {
		p.inflict(target, stunned, rounds)
		p.tire(target, 1, u.Term, nil)
	}
}

// contest resolves an opposed test.
func (p play) contest(u use) {
	if own, theirs := p.oppose(u); own.beats(theirs) {
		u.then(p, u)
	}
}

// contestTargets gives both sides' targets (M2). Someone who is unable to act
// has none, and fails without rolling (R11).
func (f *fight) contestTargets(u use) (own, theirs *game.Target) {
	of := func(c *fighter, w *Weapon, characteristic domain.Term) *game.Target {
		var l lines
		l.when(characteristic == melee && w.Hand == offHand, modOffHand)
		return f.targetOf(c, c.Sheet.on(characteristic), l)
	}
	if u.target.able() {
		theirs = of(u.target, u.target.Sheet.wield(toStrike), u.contest)
	}
	return of(u.actor, u.weapon, u.contest), theirs
}

func (p play) oppose(u use) (own, theirs result) {
	ownTarget, theirTarget := p.contestTargets(u)
	p.lift(u.actor, hidden)
	fact := ContestRolled{About: u.actor.about(u.target), Action: u.Term, Subject: u.contest}
	own, fact.Check = p.test(u.actor, "contest", ownTarget)
	if theirTarget != nil {
		fact.Against = new(game.Check)
		theirs, *fact.Against = p.test(u.target, "resist", theirTarget)
	}
	fact.Won = own.beats(theirs)
	p.log(fact)
	return own, theirs
}

func (p play) feint(u use) { p.loseReaction(u.target, u.Term) }

// tripHurts reports whether a trip is won by enough to do harm.
func tripHurts(own, theirs result) bool {
	return own.beats(theirs) && own.signed()-theirs.signed() >= 2
}

func (p play) trip(u use) {
	own, theirs := p.oppose(u)
	if own.beats(theirs) {
		p.inflict(u.target, prone, 0)
	}
	if tripHurts(own, theirs) {
		p.hurt(u.target, Damaged{Attacker: u.actor.Ref, Cause: u.Term, Damage: lines{{Term: u.Term, Value: 1, Rule: "A10"}}})
		p.tire(u.target, 1, u.Term, nil)
	}
	if !own.passed && u.target.able() && theirs.signed()-own.signed() >= 2 {
		p.inflict(u.actor, prone, 0)
	}
}

// shove pushes the target of a manoeuvre 1 m: where the plan says, or else
// straight back.
func (p play) shove(u use) {
	c, target := u.actor, u.target
	from := target.At
	to, ok := p.heading(u.plan, from, metre)
	if toward := p.visible(u.plan.Toward); toward != nil {
		to = from.along(toward.At, metre)
	} else if !ok {
		to = from.along(c.At, -metre)
	}
	p.log(Pushed{About: c.about(target), From: from.public(), To: to.public()})
	p.relocate(target, to)
	after := onField(float64(c.At.X+to.X-from.X), float64(c.At.Y+to.Y-from.Y))
	if u.plan.Follow && p.grounded(u) == nil && !p.leavesCoverPinned(c, after) {
		p.setOut(c, journey{Action: u.ID, To: after, Toward: target.ID})
	}
}
