package d100

import (
	"cmp"
	"slices"

	"roundkeeper/internal/lists"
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

// wayOf is as far as a move or a charge would take him.
func (f *fight) wayOf(act boundAction) way {
	from := act.actor.At
	if act.ID == actCharge {
		return f.upTo(way{from: from, to: act.target.At}, approach(from, act.target.At, act.reach()))
	}
	w, _ := f.heading(act.plan, from, act.reach())
	return w
}

// endOfMove is where a move or a charge would leave him.
func (f *fight) endOfMove(act boundAction) point { return f.wayOf(act).to }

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
	if why := f.grounded(act); why != nil {
		return why
	}
	w, why := f.heading(act.plan, act.actor.At, act.reach())
	if why == nil && f.leavesCoverPinned(act.actor, w.to) {
		return isPinned
	}
	return why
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
	w := p.wayOf(act)
	p.setOut(act.actor, journey{Action: act.ID, Via: w.via, To: w.to, Toward: cmp.Or(act.plan.Toward, act.plan.Target)})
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

// mustTakeCover reports whether he is pinned in the open and free to move to some
// cover, and so spends his AP on making for cover (C4).
func (f *fight) mustTakeCover(c *fighter) bool {
	return c.is(pinned) && len(f.Covers) > 0 && !f.inCover(c.At) &&
		c.canAct() && !c.grappling() && !c.is(immobilised) && !f.engaged(c) && f.nearestShelter(c.At, false) != nil
}

func (p play) takeCover(c *fighter) {
	act, _ := p.bind(c, &Action{Action: actMove, Cover: nearestCover})
	w := p.wayOf(act)
	p.setOut(c, journey{Action: actMove, Via: w.via, To: w.to, Forced: true})
}

func (p play) jump(act boundAction) {
	p.testAction(act, func(r result, fact *ActionTested) {
		fact.Height = (20 + 10*r.degrees) * act.actor.Sheet.bonus(strength)
	})
}

// journey is the frame of a move: first the free attacks that it provokes, then
// the path, with a stop at each watch that it springs.
type journey struct {
	Action string  `json:"action"`
	From   point   `json:"from"`
	Via    []point `json:"via,omitzero" since:"2"`
	To     point   `json:"to"`
	Toward string  `json:"toward,omitzero"`
	Forced bool    `json:"forced,omitzero"`
	// At is where the journey has put him. If he is elsewhere, a ruling has ended it.
	At point `json:"at"`
	// Provoked lists the enemies whose free attacks are yet to come (F6).
	Provoked []string `json:"provoked,omitzero"`
	// Pinned and Prone are how he set out: becoming either stops him.
	Pinned bool `json:"pinned,omitzero"`
	Prone  bool `json:"prone,omitzero"`
	// Sprung is set once a watch has broken the path.
	Sprung bool `json:"sprung,omitzero"`
	// Gone is how far along the way that was. It is kept only among walls.
	Gone float64 `json:"gone,omitzero" since:"2"`
	// ShownTo lists the watchers who see him through the door that he has opened (F11).
	ShownTo []string `json:"shown_to,omitzero" since:"2"`
}

func (j *journey) way() way { return way{j.From, j.Via, j.To} }

// ahead is the way from where the journey has put him.
func (j *journey) ahead(f *fight) way {
	rest := j.way().after(f.upTo(j.way(), j.Gone))
	rest.from = j.At
	return rest
}

// amongWalls is false for a straight journey on an open field.
func (j *journey) amongWalls(f *fight) bool { return !f.floor.Empty() || j.Via != nil }

func (p play) setOut(c *fighter, j journey) {
	j.From, j.At, j.Pinned, j.Prone = c.At, c.At, c.is(pinned), c.is(prone)
	if j.Action != actDisengage && j.Action != actBreakFree {
		for _, enemy := range p.Fighters {
			if p.engages(enemy, c) && !p.inMelee(enemy.At, j.To) {
				j.Provoked = append(j.Provoked, enemy.ID)
			}
		}
	}
	p.push(frame{Actor: c.ID, Journey: &j})
}

func (j *journey) step(p play, c *fighter) bool {
	switch {
	case j.halted(c) || j.amongWalls(p.fight) && !p.stillOpen(j.ahead(p.fight)): // a ruling may bar the way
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
	if watcher, gone := p.nextWatch(c, j); watcher != nil && j.Sprung && p.upTo(j.way(), gone).to == c.At && !c.Down {
		p.fireWatch(watcher, c)
		return
	}
	p.pop()
}

// freeAttack is the blow that an enemy gets at someone who leaves melee (F6).
// enemy is nil if he has left the fight.
func (p play) freeAttack(enemy, c *fighter) {
	if enemy == nil || !enemy.Orders.FreeAttacks || !p.engages(enemy, c) {
		return
	}
	if act, why := p.bind(enemy, &Action{Action: attackTerm.ID, Target: c.ID}); why == nil {
		act.trigger = &byFreeAttack
		p.lift(enemy, watching)
		p.attack(act)
	}
}

func (j *journey) walk(p play, c *fighter) {
	watcher, gone := p.nextWatch(c, j)
	stretch := j.ahead(p.fight)
	if watcher != nil {
		walked := p.upTo(j.way(), gone)
		passed := len(j.Via) - len(stretch.via)
		stretch.via, stretch.to = walked.via[min(passed, len(walked.via)):], walked.to
	}
	if stretch.to != c.At || watcher == nil && !j.Sprung {
		if !p.quiet() {
			fact := Moved{
				About: c.about(p.visible(j.Toward)), Action: p.actions[j.Action].Term, From: c.At.public(), To: stretch.to.public(),
				Distance: wholeMetres(stretch.length()), Cover: p.coverAt(stretch.to).ID, Forced: j.Forced,
			}
			if len(stretch.via) > 0 {
				fact.Via = new(lists.Map(stretch.via, point.public))
			}
			p.log(fact)
		}
		p.relocate(c, stretch.to)
	}
	if watcher == nil {
		p.pop()
		return
	}
	if j.At, j.Sprung = stretch.to, true; j.amongWalls(p.fight) {
		j.Gone = gone
	}
	p.fireWatch(watcher, c)
}

// nextWatch finds the first enemy watch that the journey springs, if any, and
// how far along its way (A5, F10).
func (f *fight) nextWatch(c *fighter, j *journey) (watcher *fighter, first float64) {
	for _, other := range f.Fighters {
		if other.Watch == nil || other.Side == c.Side || c.is(hidden) {
			continue
		}
		length, springs := 0.0, true
		switch {
		case slices.Contains(j.ShownTo, other.ID):
		case j.amongWalls(f):
			length, springs = f.sighting(other, j.way(), j.Gone)
		default:
			length, springs = circleOf(*other.Watch.Area).entry(j.From, j.To)
		}
		if springs && (watcher == nil || length < first) {
			watcher, first = other, length
		}
	}
	return watcher, first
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
