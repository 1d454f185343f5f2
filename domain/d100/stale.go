package d100

// A plan is made before the round and played in it. This file holds what becomes
// of an action that the round has overtaken: it falls back, turns on someone
// else, or fizzles.

import (
	"slices"

	"roundkeeper/domain/game"
)

// binder is a check of an action at its moment.
type binder func(*fight, *fighter, *Action) (use, reason)

// givesWay says why an action's fallback is played in its place, or is nil if it
// is not. A swift attack gives way only if both its blows would (N2).
func (f *fight) givesWay(c *fighter, a *Action, bind binder) (u use, why reason) {
	if a.Otherwise == nil || !*f.house.Fallbacks {
		return u, nil
	}
	for _, part := range a.parts() {
		u, why = bind(f, c, part)
		if t := f.visible(u.plan.Target); t != nil && t.Down && why != targetGone && (u.arm != noArm || t.Side != c.Side) {
			why = targetDown
		}
		if why == nil {
			break
		}
	}
	return u, why
}

// intends reports whether an action is in his plan as it stands: a fallback once
// it has been played, and any other unless it has given way.
func (c *fighter) intends(id string) bool {
	if c.Plan == nil {
		return false
	}
	for i := range c.Plan.Actions {
		a := &c.Plan.Actions[i]
		if slices.Contains(c.GaveWay, i) {
			a = a.Otherwise
		}
		if a.Action == id {
			return true
		}
	}
	return false
}

func (f *fight) isDown(id string) bool {
	c := f.fighter(id)
	return c != nil && c.Down
}

// fallenTargets lists those whom a new plan attacks though they are down, if the
// house rule needs to tell them from those who go down later (N3).
func (f *fight) fallenTargets(pl *plan) (fallen []string) {
	for a := range pl.branches {
		for _, id := range with(a.Targets, a.Target) {
			if f.house.DownedTarget == "stale" && f.isDown(id) {
				fallen = append(fallen, id)
			}
		}
	}
	return fallen
}

// spares reports whether the house rule calls off a planned attack, because its
// target has gone down since (N3).
func (f *fight) spares(u use) bool {
	return u.target != nil && u.target.Down && u.arm != noArm &&
		f.house.DownedTarget == "stale" && !slices.Contains(u.actor.Plan.Fallen, u.target.ID)
}

// attempt binds a planned action. If it has become impossible, it fizzles (R9).
func (p play) attempt(c *fighter, a *Action, bind binder) (use, bool) {
	u, why := bind(p.fight, c, a)
	if u.nearest != nil {
		p.log(game.NearestChosen{About: c.about(u.nearest), Action: u.Term})
	}
	if why == nil && p.spares(u) {
		why = targetDown
	}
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
	if def := f.actions[a.Action]; f.house.StalePlan != "retarget" || a.Target == "" || def.arm == noArm || def.zone {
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
