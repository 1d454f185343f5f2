package d100

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
)

// action is a row of the rulebook's table of actions.
type action struct {
	domain.Term
	// ap is the cost. Where a plan may choose, it is the least, and maxAP the most.
	ap, maxAP int
	// takes are the fields that it accepts; a plan must give one of needs.
	takes, needs fields.Set
	arm          arm
	// zone is set if it fires on an area, and so at nobody in particular.
	zone bool
	// modifier goes on the roll to hit.
	modifier game.Modifier
	// strides is how many Agility bonuses of metres it covers.
	strides int
	// contest is the characteristic of its opposed test.
	contest domain.Term
	// grip is the part in a grapple that it is for, if any (C3).
	grip string

	// barred says what else, beyond the checks of bind, makes it impossible now.
	barred func(*fight, use) reason
	// resolve is attack, contest, move or stance, or one that leads to them.
	resolve func(play, use)
	// then is what sets the action apart: what a hit does in place of a wound,
	// what winning a contest brings, or what a stance changes.
	then func(play, use)
}

// cost is 1 for an action whose AP the plan could choose, and does not.
func (def *action) cost(a *Action) int {
	switch {
	case a.AP != nil:
		return *a.AP
	case def.maxAP > 0:
		return 1
	}
	return def.ap
}

func (def *action) costText() string {
	if def.maxAP == 0 {
		return strconv.Itoa(def.ap)
	}
	return strconv.Itoa(def.ap) + "–" + strconv.Itoa(def.maxAP)
}

// armFor is the action's use of a weapon; a watch's depends on its mode.
func (def *action) armFor(a *Action) arm {
	if a.Mode == burstTerm.ID {
		return toBurst
	}
	return def.arm
}

// use is an action at its moment, with all that it names looked up.
type use struct {
	*action
	plan          *Action
	actor, target *fighter
	weapon        *Weapon
	// nearest is the enemy whom that word in the action has come to mean, if any.
	nearest *fighter
	// trigger is set for an attack out of turn, and blow within a swift attack.
	trigger *domain.Term
	blow    int
}

// bind looks up what an action names, and checks that it can be done now (R9).
func (f *fight) bind(c *fighter, a *Action) (use, reason) {
	u, why := f.bindBlow(c, a)
	if why == nil && u.barred != nil {
		why = u.barred(f, u)
	}
	if why == nil && u.strides == 0 {
		why = u.reaches()
	}
	return u, why
}

// bindBlow is the part of bind that also holds for a blow in mid-action.
func (f *fight) bindBlow(c *fighter, a *Action) (use, reason) {
	u := use{action: f.actions[a.Action], plan: a, actor: c}
	missing := f.findTarget(&u)
	wrongGrip := u.grip != "" && (!c.shows(u.grip) || u.plan.Target != "" && u.plan.Target != u.target.ID)
	switch {
	case !c.able():
		return u, unable
	case wrongGrip && u.grip == holding:
		return u, notHolding
	case wrongGrip:
		return u, notHeld
	case u.grip == "" && c.grappling():
		return u, isGrappling
	case missing != nil:
		return u, missing
	}
	return u, u.takeWeapon()
}

// findTarget looks up whom the action is aimed at, and says if he, or the centre
// of its fire zone, is not there.
func (f *fight) findTarget(u *use) reason {
	switch {
	case u.zone && u.plan.Area != nil:
		return nil
	case u.zone && u.plan.Place != "":
		return coverGone
	case u.zone:
		return targetGone
	case !f.chooseNearest(u):
		return noEnemy
	}
	if u.target = f.visible(u.plan.Target); u.grip != "" {
		u.target = f.partner(u.actor)
	}
	if u.arm != noArm && u.plan.Target != "" && (u.target == nil || u.target.is(dead)) {
		return targetGone
	}
	return nil
}

// isNearest reports whether an id in a plan is the word for the nearest enemy.
// A combatant who has that very id comes first (N1).
func (f *fight) isNearest(id string) bool { return id == game.Nearest && f.visible(id) == nil }

// chooseNearest puts the nearest enemy wherever the action asks for him, and
// reports false if there is none. In a grapple he is the other of the pair (N1).
// The blows of a swift attack each choose for themselves.
func (f *fight) chooseNearest(u *use) bool {
	if !f.isNearest(u.plan.Target) && !f.isNearest(u.plan.Toward) && !f.isNearest(u.plan.AwayFrom) {
		return true
	}
	if u.nearest = f.partner(u.actor); u.nearest == nil {
		u.nearest = f.nearestEnemy(u.actor, nil)
	}
	if u.nearest == nil {
		return false
	}
	u.plan = new(*u.plan)
	for _, id := range u.plan.aims {
		if f.isNearest(*id) {
			*id = u.nearest.ID
		}
	}
	return true
}

func (u *use) takeWeapon() reason {
	arm := u.armFor(u.plan)
	if arm == noArm {
		return nil
	}
	if u.weapon = u.actor.Sheet.weapon(u.plan.Weapon); u.plan.Weapon == "" {
		u.weapon = u.actor.Sheet.wield(arm)
	}
	if u.weapon == nil || !arm.fits(u.weapon) {
		return notInHand
	}
	return arm.hitch(u.weapon)
}

// reaches refuses a blow at someone more than 1.5 m away (F2).
func (u use) reaches() reason {
	if u.arm == toStrike && u.target != nil && !u.actor.At.within(meleeReach, u.target.At) {
		return outOfReach
	}
	return nil
}
