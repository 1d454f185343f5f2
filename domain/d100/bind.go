package d100

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
)

// actionDef is a row of the rulebook's table of actions.
type actionDef struct {
	domain.Term
	// ap is the cost. Where a plan may choose, it is the least, and maxAP the most.
	ap, maxAP int
	// takes are the fields that it accepts; a plan must give one of needs.
	takes, needs fields.Set
	weaponUse    weaponUse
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
	// ours is set if it is a ruling, and not the game's own.
	ours bool

	// blocked says what else, beyond the checks of bind, makes it impossible now.
	blocked func(*fight, boundAction) reason
	// resolve is attack, contest, move or stance, or one that leads to them.
	resolve func(play, boundAction)
	// then is what sets the action apart: what a hit does in place of a wound,
	// what winning a contest brings, or what a stance changes.
	then func(play, boundAction)
}

// cost is 1 for an action whose AP the plan could choose, and does not.
func (def *actionDef) cost(a *Action) int {
	switch {
	case a.AP != nil:
		return *a.AP
	case def.maxAP > 0:
		return 1
	}
	return def.ap
}

func (def *actionDef) costText() string {
	if def.maxAP == 0 {
		return strconv.Itoa(def.ap)
	}
	return strconv.Itoa(def.ap) + "–" + strconv.Itoa(def.maxAP)
}

// weaponUseIn is the action's use of a weapon; a watch's depends on its mode.
func (def *actionDef) weaponUseIn(a *Action) weaponUse {
	if a.Mode == burstTerm.ID {
		return toBurst
	}
	return def.weaponUse
}

// boundAction is an action at its moment, with all that it names looked up.
type boundAction struct {
	*actionDef
	plan          *Action
	actor, target *fighter
	weapon        *Weapon
	use           *boundUse
	// nearest is the enemy whom that word in the action has come to mean, if any.
	nearest *fighter
	// trigger is set for an attack out of turn, and blow within a swift attack.
	trigger *domain.Term
	blow    int
}

// bind looks up what an action names, and checks that it can be done now (R9).
func (f *fight) bind(c *fighter, a *Action) (boundAction, reason) {
	act, why := f.bindBlow(c, a)
	if why == nil && act.blocked != nil {
		why = act.blocked(f, act)
	}
	if why == nil && act.strides == 0 {
		why = f.outOfLine(act)
	}
	return act, why
}

// bindBlow is the part of bind that also holds for a blow in mid-action.
func (f *fight) bindBlow(c *fighter, a *Action) (boundAction, reason) {
	act := boundAction{actionDef: f.actions[a.Action], plan: a, actor: c}
	missing := f.findTarget(&act)
	wrongGrip := act.grip != "" && (!c.shows(act.grip) || act.plan.Target != "" && act.plan.Target != act.target.ID)
	switch {
	case !c.canAct():
		return act, unable
	case wrongGrip && act.grip == holding:
		return act, notHolding
	case wrongGrip:
		return act, notHeld
	case act.grip == "" && c.grappling():
		return act, isGrappling
	case missing != nil:
		return act, missing
	case act.ID == actUse:
		why := f.aimUse(&act)
		return act, why
	}
	return act, act.takeWeapon()
}

// findTarget looks up whom the action is aimed at, and says if he, or the centre
// of its fire zone, is not there.
func (f *fight) findTarget(act *boundAction) reason {
	switch {
	case act.zone && act.plan.Area != nil:
		return nil
	case act.zone && act.plan.Place == nearestCover:
		return coverGone
	case act.zone && act.plan.Place != "":
		return placeGone
	case act.zone:
		return targetGone
	case !f.chooseNearest(act):
		return noEnemy
	}
	if act.target = f.visible(act.plan.Target); act.grip != "" {
		act.target = f.partner(act.actor)
	}
	if act.weaponUse != noWeapon && act.plan.Target != "" && (act.target == nil || act.target.is(dead)) {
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
func (f *fight) chooseNearest(act *boundAction) bool {
	if !f.isNearest(act.plan.Target) && !f.isNearest(act.plan.Toward) && !f.isNearest(act.plan.AwayFrom) {
		return true
	}
	if act.nearest = f.partner(act.actor); act.nearest == nil {
		act.nearest = f.nearestEnemy(act.actor, nil)
	}
	if act.nearest == nil {
		return false
	}
	act.plan = new(*act.plan)
	for _, id := range act.plan.aims {
		if f.isNearest(*id) {
			*id = act.nearest.ID
		}
	}
	return true
}

func (act *boundAction) takeWeapon() reason {
	use := act.weaponUseIn(act.plan)
	if use == noWeapon {
		return nil
	}
	if act.weapon = act.actor.Sheet.weapon(act.plan.Weapon); act.plan.Weapon == "" {
		act.weapon = act.actor.Sheet.wield(use)
	}
	if act.weapon == nil || !use.fits(act.weapon) {
		return notInHand
	}
	return use.obstacle(act.weapon)
}
