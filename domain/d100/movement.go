package d100

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/domain/internal/lists"
)

// reach is how far the action takes him, in centimetres (A9).
func (act boundAction) reach() int {
	if act.actor.is(prone) {
		return act.strides * act.actor.speed() / 2
	}
	return act.strides * act.actor.speed()
}

// approach is how far a move toward a combatant goes: it stops 1 m short (F3).
func approach(from, to point, reach int) float64 {
	return min(float64(reach), max(from.distance(to)-metre, 0))
}

// heading is where a move from a point ends (F3). It fails if the action names
// no way, or one that is no longer there.
func (f *fight) heading(a *Action, from point, reach int) (point, bool) {
	upTo := func(goal point) point {
		if from.within(reach, goal) {
			return goal
		}
		return from.along(goal, float64(reach))
	}
	if a.To != nil {
		return upTo(pointOf(*a.To)), true
	}
	if other := f.visible(a.Toward); other != nil {
		return from.along(other.At, approach(from, other.At, reach)), true
	}
	if other := f.visible(a.AwayFrom); other != nil {
		return from.along(other.At, -float64(reach)), true
	}
	if c := f.findCover(a.Cover, from, a.Action == actDash); c != nil {
		return upTo(c.At), true
	}
	return from, false
}

// endOfMove is where a move or a charge would leave him.
func (f *fight) endOfMove(act boundAction) point {
	from := act.actor.At
	if act.ID == actCharge {
		return from.along(act.target.At, approach(from, act.target.At, act.reach()))
	}
	to, _ := f.heading(act.plan, from, act.reach())
	return to
}

// grounded bars every movement but a plain move to the prone, and all of them
// to the immobilised (A9, R11).
func (*fight) grounded(act boundAction) reason {
	switch {
	case act.actor.is(immobilised):
		return isImmobilised
	case act.actor.is(prone) && act.ID != actMove:
		return isProne
	}
	return nil
}

func (f *fight) cannotMove(act boundAction) reason {
	to, ok := f.heading(act.plan, act.actor.At, act.reach())
	switch why := f.grounded(act); {
	case why != nil:
		return why
	case !ok && act.plan.Cover != "":
		return coverGone
	case !ok:
		return targetGone
	case f.leavesCoverPinned(act.actor, to):
		return isPinned
	}
	return nil
}

// leavesCoverPinned reports whether a move would take someone who is pinned out of
// his cover, which he may not leave (C4).
func (f *fight) leavesCoverPinned(c *fighter, to point) bool {
	return c.is(pinned) && f.inCover(c.At) &&
		!slices.ContainsFunc(f.Covers, func(shelter cover) bool { return shelter.contains(c.At) && shelter.contains(to) })
}

func (f *fight) cannotDash(act boundAction) reason {
	switch why := f.cannotMove(act); {
	case why != nil:
		return why
	case !f.inCover(act.actor.At):
		return notInCover
	case !f.inCover(f.endOfMove(act)):
		return endsInTheOpen
	}
	return nil
}

// move resolves an action that takes the actor somewhere.
func (p play) move(act boundAction) {
	p.setOut(act.actor, journey{Action: act.ID, To: p.endOfMove(act), Toward: cmp.Or(act.plan.Toward, act.plan.Target)})
}

func (p play) run(act boundAction) {
	c := act.actor
	c.Running, c.Ran = true, true
	if c.Reacted || c.Busy {
		p.exert(c)
	}
	p.move(act)
}

// exert is the price of doing something else in the round of a run (A8).
func (p play) exert(c *fighter) {
	if c.Ran && !c.Winded {
		c.Winded = true
		p.tire(c, 1, runTerm, nil)
	}
}

// mustTakeCover reports whether he is pinned in the open and free to move, and so
// spends his AP on making for cover (C4).
func (f *fight) mustTakeCover(c *fighter) bool {
	return c.is(pinned) && len(f.Covers) > 0 && !f.inCover(c.At) &&
		c.canAct() && !c.grappling() && !c.is(immobilised) && !f.engaged(c)
}

func (p play) takeCover(c *fighter) {
	act, _ := p.bind(c, &Action{Action: actMove, Cover: nearestCover})
	p.setOut(c, journey{Action: actMove, To: p.endOfMove(act), Forced: true})
}

func (p play) jump(act boundAction) {
	p.testAction(act, func(r result, fact *ActionTested) {
		fact.Height = (20 + 10*r.degrees) * act.actor.Sheet.bonus(strength)
	})
}

// journey is the frame of a move: first the free attacks that it provokes, then
// the path, with a stop at each watch that it springs.
type journey struct {
	Action string `json:"action"`
	From   point  `json:"from"`
	To     point  `json:"to"`
	Toward string `json:"toward,omitzero"`
	Forced bool   `json:"forced,omitzero"`
	// At is where the journey has put him. If he is elsewhere, a ruling has ended it.
	At point `json:"at"`
	// Provoked lists the enemies whose free attacks are yet to come (F6).
	Provoked []string `json:"provoked,omitzero"`
	// Pinned and Prone are how he set out: becoming either stops him.
	Pinned bool `json:"pinned,omitzero"`
	Prone  bool `json:"prone,omitzero"`
	// Sprung is set once a watch has broken the path.
	Sprung bool `json:"sprung,omitzero"`
}

func (p play) setOut(c *fighter, j journey) {
	j.From, j.At, j.Pinned, j.Prone = c.At, c.At, c.is(pinned), c.is(prone)
	if j.Action != actDisengage && j.Action != actBreakFree {
		for _, enemy := range p.Fighters {
			if enemy.engages(c) && !enemy.At.within(meleeReach, j.To) {
				j.Provoked = append(j.Provoked, enemy.ID)
			}
		}
	}
	p.push(frame{Actor: c.ID, Journey: &j})
}

func (j *journey) step(p play, c *fighter) bool {
	switch {
	case j.halted(c):
		j.stop(p, c)
	case len(j.Provoked) > 0:
		enemy := p.fighter(j.Provoked[0])
		j.Provoked = lists.Without(j.Provoked, func(id string) bool { return id == j.Provoked[0] })
		p.freeAttack(enemy, c)
	default:
		j.walk(p, c)
	}
	return true
}

func (j *journey) halted(c *fighter) bool {
	return c.At != j.At || !c.canAct() || c.is(immobilised) || c.is(pinned) && !j.Pinned || c.is(prone) && !j.Prone
}

// stop ends a journey that is cut short. If he still stands, the other watches
// whose zones he has entered on that very spot fire first (A5).
func (j *journey) stop(p play, c *fighter) {
	if watcher, at := p.nextWatch(c, j); watcher != nil && j.Sprung && at == c.At && !c.Down {
		p.fireWatch(watcher, c)
		return
	}
	p.pop()
}

// freeAttack is the blow that an enemy gets at someone who leaves melee (F6).
// enemy is nil if he has left the fight.
func (p play) freeAttack(enemy, c *fighter) {
	if enemy == nil || !enemy.Orders.FreeAttacks || !enemy.engages(c) {
		return
	}
	if act, why := p.bind(enemy, &Action{Action: attackTerm.ID, Target: c.ID}); why == nil {
		act.trigger = &byFreeAttack
		p.lift(enemy, watching)
		p.attack(act)
	}
}

func (j *journey) walk(p play, c *fighter) {
	watcher, stop := p.nextWatch(c, j)
	if stop != c.At || watcher == nil && !j.Sprung {
		if !p.quiet() {
			p.log(Moved{
				About: c.about(p.visible(j.Toward)), Action: p.actions[j.Action].Term, From: c.At.public(), To: stop.public(),
				Distance: metres(int(math.Round(c.At.distance(stop)))), Cover: p.coverAt(stop).ID, Forced: j.Forced,
			})
		}
		p.relocate(c, stop)
	}
	if watcher == nil {
		p.pop()
		return
	}
	j.At, j.Sprung = stop, true
	p.fireWatch(watcher, c)
}

// nextWatch finds the first enemy watch that the path enters, and where (A5).
// With none, it gives the path's end.
func (f *fight) nextWatch(c *fighter, j *journey) (watcher *fighter, stop point) {
	first := math.Inf(1)
	for _, other := range f.Fighters {
		if other.Watch == nil || other.Side == c.Side || c.is(hidden) {
			continue
		}
		if length, enters := circleOf(*other.Watch.Area).entry(j.From, j.To); enters && length < first {
			watcher, first = other, length
		}
	}
	if watcher == nil {
		return nil, j.To
	}
	return watcher, j.From.along(j.To, first)
}

// relocate puts c somewhere, which costs him his aim (A6) and may break a hold.
func (p play) relocate(c *fighter, to point) {
	if to != c.At {
		c.At = to
		p.lift(c, aiming)
		p.applyConsequences(c)
	}
}

// shelter is the armour that cover gives c. A dash keeps the cover that it
// left (F4, A9).
func (f *fight) shelter(c *fighter) int {
	armour := f.coverAt(c.At).Armour
	for _, fr := range f.Stack {
		if j := fr.Journey; j != nil && fr.Actor == c.ID && j.Action == actDash {
			armour = max(armour, f.coverAt(j.From).Armour)
		}
	}
	return armour
}
