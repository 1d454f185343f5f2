package d100

// A plan is made before the round and played in it. This file holds what becomes
// of an action that the round has overtaken: it falls back, turns on someone
// else, or fizzles.

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// binder is a check of an action at its moment.
type binder func(*fight, *fighter, *Action) (boundAction, reason)

// givesWay says why an action's fallback is played in its place, or is nil if it
// is not. A swift attack gives way only if both its blows would (N2).
func (f *fight) givesWay(c *fighter, a *Action, bind binder) (act boundAction, why reason) {
	if a.Otherwise == nil || !*f.house.Fallbacks {
		return act, nil
	}
	for _, part := range a.parts() {
		act, why = bind(f, c, part)
		if t := f.visible(act.plan.Target); t != nil && t.Down && why != targetGone && (act.weaponUse != noWeapon || t.Side != c.Side) {
			why = targetDown
		}
		if why == nil {
			break
		}
	}
	return act, why
}

// intends reports whether an action is in his plan as it stands: a fallback once
// it has been played, and any other unless it has given way.
func (c *fighter) intends(id string) bool {
	if c.Plan == nil {
		return false
	}
	for i := range c.Plan.Actions {
		if c.played(i).Action == id {
			return true
		}
	}
	return false
}

// played is an action of his plan, or its fallback if it has given way.
func (c *fighter) played(i int) *Action {
	if slices.Contains(c.GaveWay, i) {
		return c.Plan.Actions[i].Otherwise
	}
	return &c.Plan.Actions[i]
}

func (f *fight) isDown(id string) bool {
	c := f.fighter(id)
	return c != nil && c.Down
}

// fallenTargets lists those whom a new plan attacks though they are down, if the
// house rule needs to tell them from those who go down later (N3).
func (f *fight) fallenTargets(pl *plan) (fallen []string) {
	for a := range pl.branches {
		for _, id := range lists.With(a.Targets, a.Target) {
			if f.house.DownedTarget == "stale" && f.isDown(id) {
				fallen = append(fallen, id)
			}
		}
	}
	return fallen
}

// spares reports whether the house rule calls off a planned attack, because its
// target has gone down since (N3).
func (f *fight) spares(act boundAction) bool {
	return act.target != nil && act.target.Down && (act.weaponUse != noWeapon || act.use != nil && act.use.harmful()) &&
		f.house.DownedTarget == "stale" && !slices.Contains(act.actor.Plan.Fallen, act.target.ID)
}

// attempt binds a planned action. If it has become impossible, it fizzles (R9).
func (p play) attempt(c *fighter, a *Action, bind binder) (boundAction, bool) {
	act, why := bind(p.fight, c, a)
	if act.nearest != nil {
		p.log(game.NearestChosen{About: c.about(act.nearest), Action: act.Term})
	}
	if why == nil && p.spares(act) {
		why = targetDown
	}
	if why == nil && act.use != nil && c.Plan.Careful && act.catchesFriend(c.inSight(p.reachedBy(act))) {
		why = friendCaught
	}
	if why == nil {
		return act, true
	}
	if turned, ok := p.retarget(c, a, bind); ok {
		p.log(Retargeted{About: c.about(turned.target), Action: act.Term, Reason: *why})
		return turned, true
	}
	p.fizzle(act, why)
	return act, false
}

// retarget turns a stale action on the nearest enemy for whom it is possible,
// if the house rule says so.
func (f *fight) retarget(c *fighter, a *Action, bind binder) (boundAction, bool) {
	if def := f.actions[a.Action]; f.house.StalePlan != "retarget" || a.Target == "" || def.weaponUse == noWeapon || def.zone {
		return boundAction{}, false
	}
	var nearest boundAction
	f.nearestEnemy(c, func(enemy *fighter) bool {
		turned := *a
		turned.Target = enemy.ID
		act, why := bind(f, c, &turned)
		if why == nil {
			nearest = act
		}
		return why == nil
	})
	return nearest, nearest.actionDef != nil
}

func (p play) fizzle(act boundAction, why reason) {
	p.log(Fizzled{About: act.actor.about(act.target), Action: act.Term, Reason: *why})
}
