package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit"
	"roundkeeper/internal/lists"
)

// fire takes a shot's toll on the shooter's aim and weapon (A3, A4, A6). It
// returns the rounds spent, and those left if the weapon counts them.
func (c *fighter) fire(act boundAction, o outcome) (spent int, loaded *int) {
	c.Aim = 0
	if o.jammed {
		c.Sheet.editWeapon(act.weapon.ID).Jammed = true
		return 0, act.weapon.Loaded
	}
	if spent = 1; act.weaponUse == toBurst {
		spent = max(act.weapon.Rate, o.hits)
	}
	c.AmmoSpent += spent
	if act.weapon.counts() {
		loaded = new(act.weapon.loaded() - spent)
		c.Sheet.editWeapon(act.weapon.ID).Loaded = loaded
	}
	return spent, loaded
}

// reload pays AP toward a weapon's reload, across rounds (A7).
func (p play) reload(act boundAction) {
	w := act.actor.Sheet.editWeapon(act.weapon.ID)
	w.ReloadPaid += act.cost(act.plan)
	fact := Reloaded{About: act.actor.about(nil), Weapon: w.term(), Done: w.ReloadPaid >= w.Reload, APLeft: max(w.Reload-w.ReloadPaid, 0)}
	if fact.Done {
		w.Loaded, w.Spare = kit.Refill(w.Magazine, w.Loaded, w.Spare)
		w.ReloadPaid, fact.Loaded = 0, w.loaded()
	}
	p.log(fact)
}

func (p play) clearJam(act boundAction) {
	p.testAction(act, func(result, *ActionTested) { act.actor.Sheet.editWeapon(act.weapon.ID).Jammed = false })
}

// fireZone is an area under fire (C4).
type fireZone struct {
	circle
	// Entry is where a watch stopped a mover. It counts as inside, though
	// rounding may have left it just past the edge (F1).
	Entry *point `json:"entry,omitzero"`
}

func (z fireZone) covers(p point) bool { return z.contains(p) || z.Entry != nil && *z.Entry == p }

// The radius of a fire zone that is given by its centre, and the most that any has (N4, F5).
const (
	usualZoneRadius = 2 * metre
	maxZoneRadius   = 5 * metre
)

// withZones returns a copy of a plan, with its fire zones laid out as things stand.
func (f *fight) withZones(c *fighter, pl *plan) *plan {
	fixed := *pl
	fixed.Actions = slices.Clone(pl.Actions)
	for i := range fixed.Actions {
		f.centreZone(c, &fixed.Actions[i])
	}
	return &fixed
}

// centreZone gives an area to a fire zone that names its centre, if that is there (N4).
func (f *fight) centreZone(c *fighter, a *Action) {
	if a.Otherwise != nil {
		a.Otherwise = new(*a.Otherwise)
		f.centreZone(c, a.Otherwise)
	}
	if !f.actions[a.Action].zone {
		return
	}
	centre := f.visible(a.Target)
	switch {
	case f.isNearest(a.Target):
		centre = f.nearestEnemy(c, nil)
	case a.Target == c.ID:
		centre = c
	}
	if centre != nil {
		a.Target, a.Area = centre.ID, circle{centre.At, usualZoneRadius}.public()
	} else if place, _ := f.placeFor(a, c.At, true); place != nil {
		a.Place, a.Area = place.ID, circle{place.At, min(cmp.Or(place.Radius, usualZoneRadius), maxZoneRadius)}.public()
	}
}

// inZone lists those whom fire into a zone can reach: all there in his line (F9), but
// the shooter and the down.
func (f *fight) inZone(shooter *fighter, zone fireZone) []*fighter {
	return lists.Without(f.Fighters, func(c *fighter) bool {
		return c == shooter || c.Down || !zone.covers(c.At) || !f.inLine(shooter.At, c.At)
	})
}

func (p play) suppress(act boundAction) {
	c, zone := act.actor, fireZone{circle: circleOf(*act.plan.Area)}
	unseen, candidates := c.is(hidden), p.inZone(c, zone)
	p.lift(c, hidden)
	p.announce(act)
	p.pinDown(c, zone, candidates)
	o, _ := p.rollToHit(act, len(candidates) > 0)
	hits := make([]hit, o.hits)
	for i := range hits {
		hits[i].Target = p.draw(c, candidates).ID
	}
	p.pushVolley(act, hits, unseen)
}

// draw picks whom one hit of suppression finds. With anyone hidden among the
// candidates, the die's very sides are a secret.
func (p play) draw(shooter *fighter, candidates []*fighter) *fighter {
	if len(candidates) == 1 {
		return candidates[0]
	}
	die := p.die(shooter, nil, len(candidates), "target")
	die.Secret = slices.ContainsFunc(candidates, p.conceals)
	face := p.table.Roll(die)
	fact := TargetDrawn{About: shooter.about(candidates[face-1]), Sides: die.Sides, Face: face}
	if die.Secret {
		p.table.Log(game.Event{Fact: fact, Round: p.Round, Audience: game.GMOnly})
	} else {
		p.log(fact)
	}
	return candidates[face-1]
}

func (f *fight) nerveTarget(c *fighter) *game.Target {
	return f.targetOf(c, c.Sheet.on(willpower), lines{modSuppress})
}

// pinDown puts a zone under fire, and tests those in it who are not yet pinned (C4).
func (p play) pinDown(shooter *fighter, zone fireZone, candidates []*fighter) {
	shooter.Fire = &zone
	for _, c := range candidates {
		if c.is(pinned) {
			continue
		}
		r, check := p.test(c, "nerve", p.nerveTarget(c))
		p.log(NerveTested{About: c.about(nil), Check: check})
		if !r.passed {
			p.inflict(c, pinned, 0)
		}
	}
}

// recover is the test that ends a pinned combatant's turn (C4).
func (p play) recover(c *fighter) {
	if !c.is(pinned) || c.Down {
		return
	}
	underFire := slices.ContainsFunc(p.Fighters, func(shooter *fighter) bool {
		return shooter.Fire != nil && shooter.Fire.covers(c.At) && p.inLine(shooter.At, c.At)
	})
	var l lines
	l.when(!underFire, modOutOfFire)
	r, check := p.test(c, "recovery", p.targetOf(c, c.Sheet.on(willpower), l))
	p.log(NerveTested{About: c.about(nil), Recovery: true, Check: check})
	if r.passed {
		p.lift(c, pinned)
	}
}

func (play) setWatch(act boundAction) {
	act.actor.Watch = &Action{Action: act.ID, Weapon: act.weapon.ID, Area: act.plan.Area, Mode: act.plan.Mode}
}

// watchedShot is the attack that a watch makes on someone.
func watchedShot(watch *Action, target *fighter) *Action {
	shot := &Action{Action: shootTerm.ID, Weapon: watch.Weapon, Target: target.ID}
	if watch.Mode == burstTerm.ID {
		shot.Action = burstTerm.ID
	}
	return shot
}

// fireWatch fires a watch at a mover who has reached its zone, and so ends it (A5).
func (p play) fireWatch(watcher, mover *fighter) {
	watch := watcher.Watch
	watcher.Watch = nil
	act, why := p.bind(watcher, watchedShot(watch, mover))
	if why != nil {
		p.fizzle(act, why)
		return
	}
	act.trigger = &byOverwatch
	if act.weaponUse == toBurst {
		zone := fireZone{circleOf(*watch.Area), new(mover.At)}
		p.pinDown(watcher, zone, p.inZone(watcher, zone))
	}
	p.attack(act)
}
