package d100

import (
	"slices"
	"sync"

	"roundkeeper/domain/game"
)

// pilot plans one combatant's round. It knows his own sheet, and of those in
// sight only their places, sizes and conditions.
type pilot struct {
	*fight
	// self is a copy of him, as the plan so far would leave him.
	self fighter
	// enemy is the nearest who stands in a clear line, or nil.
	enemy *fighter
	plan  plan
	ap    int
	// next is the action under consideration, and bound is the same with its names looked up.
	next  Action
	bound boundAction
}

// pilots saves a simulation from making a pilot, which is large, for every plan.
var pilots = sync.Pool{New: func() any { return new(pilot) }}

// autopilot is the tactic that docs/rules-d100.md describes.
func (f *fight) autopilot(c *fighter) *plan {
	p, _ := pilots.Get().(*pilot)
	defer pilots.Put(p)
	p.fight, p.self, p.ap = f, *c, c.ap()
	if p.indoors() {
		p.fight = new(*f) // in which he may open a door
	}
	p.lookAround()
	p.plan = plan{Actions: p.plan.Actions[:0]}
	for p.ap > 0 {
		if !p.getFree() && !p.use() && !p.strike() && !p.takeCover() && !p.shoot() && !p.rearm() && !p.closeIn() {
			break
		}
	}
	return &plan{Round: f.Round, Actions: append([]Action(nil), p.plan.Actions...), Careful: p.plan.Careful}
}

// can reports whether an action fits the plan and would work as things stand.
func (p *pilot) can(a Action) bool {
	if p.actions[a.Action].cost(&a) > p.ap || p.plan.has(a.Action) {
		return false
	}
	var why reason
	p.next = a
	p.bound, why = p.bind(&p.self, &p.next)
	return why == nil
}

// try adds an action to the plan if it can, and foresees what it does to him.
func (p *pilot) try(a Action) bool {
	if !p.can(a) {
		return false
	}
	act := p.bound
	p.plan.Actions, p.ap = append(p.plan.Actions, a), p.ap-act.cost(&a)
	switch act.ID {
	case actMove:
		if p.self.At = p.endOfMove(act); p.indoors() {
			p.lookAround()
		}
	case actDoor:
		p.swing(p.findDoor(a.Place))
		p.lookAround()
	case actUse:
		play{p.fight, &game.Table{Unattended: true}}.spend(act)
	case actRelease:
		p.self.Holds = ""
	case actStand, actReload, readyTerm.ID:
		act.resolve(play{p.fight, &game.Table{Unattended: true}}, act)
	}
	return true
}

func (p *pilot) getFree() bool {
	if p.self.grappling() {
		return p.try(Action{Action: actBreakFree}) || p.try(Action{Action: actWrestle}) || p.try(Action{Action: actRelease})
	}
	return p.self.is(prone) && p.try(Action{Action: actStand})
}

// serviceable reports whether a gun has anything left to fire.
func serviceable(w *Weapon) bool { return w.loaded() > 0 || w.Spare == nil || *w.Spare > 0 }

func (p *pilot) hasGun() bool {
	return slices.ContainsFunc(p.self.Sheet.Weapons, func(w Weapon) bool { return w.ranged() && w.inHand() && serviceable(&w) })
}

func (p *pilot) inReach() bool { return p.enemy != nil && p.inMelee(p.self.At, p.enemy.At) }

// canFire reports whether he has a shot at the enemy as things stand.
func (p *pilot) canFire() bool {
	return p.enemy != nil && p.can(Action{Action: shootTerm.ID, Target: p.enemy.ID})
}

// misses reports whether the attack under consideration cannot hit, even with a bonus.
func (p *pilot) misses(bonus int) bool {
	target := p.toHit(p.bound)
	return target != nil && target.Number+bonus <= 0
}

// inVain reports whether the shot that canFire has just found cannot hit, even
// with the 10 that an aim or a burst would add.
func (p *pilot) inVain() bool {
	return !p.plan.has(actAim) && p.misses(modAim.Value*oneIf(p.ap == fullAP))
}

// strike leaves a gun that can hit, or a weapon that can be drawn, to come
// before bare hands.
func (p *pilot) strike() bool {
	if !p.inReach() {
		return false
	}
	id := p.enemy.ID
	if p.self.Sheet.wield(toStrike).bare() && (p.canFire() && !p.inVain() || p.ap == fullAP && p.spare() != "") {
		return false
	}
	blow := Action{Action: attackTerm.ID, Target: id}
	return p.ap == fullAP && p.can(blow) && p.misses(0) && p.try(Action{Action: actAllOutAttack, Target: id}) ||
		p.self.training.swift && p.try(Action{Action: swiftTerm.ID, Targets: []string{id, id}}) ||
		p.try(blow)
}

func (p *pilot) shoot() bool {
	if !p.canFire() {
		return false
	}
	id, gun := p.enemy.ID, p.bound.weapon
	if p.inVain() {
		return !p.inReach() && (p.try(Action{Action: actFastMove, Toward: id}) || p.try(Action{Action: actMove, Toward: id}))
	}
	farOff := p.ap == fullAP && rangeLine(gun, p.self.At, p.enemy.At).Value <= modDoubleRange.Value
	sheltered := p.indoors() && p.inCover(p.self.At)
	return farOff && !sheltered && p.try(Action{Action: actMove, Toward: id}) ||
		p.try(Action{Action: burstTerm.ID, Target: id}) ||
		p.ap == fullAP && p.try(Action{Action: actAim, AP: new(1)}) ||
		p.try(Action{Action: shootTerm.ID, Target: id})
}

func (p *pilot) rearm() bool {
	if p.try(Action{Action: actClearJam}) {
		return true
	}
	if gun := p.self.Sheet.wield(toReload); gun != nil && gun.loaded() == 0 {
		if p.try(Action{Action: actReload, AP: new(min(max(gun.Reload-gun.ReloadPaid, 1), p.ap))}) {
			return true
		}
	}
	spare := p.spare()
	if spare == "" {
		return false
	}
	swap := Action{Action: readyTerm.ID, Draw: spare}
	if spent := p.self.Sheet.wield(toShoot); spent != nil {
		swap.Stow = spent.ID
	} else if blade := p.self.Sheet.wield(toStrike); !blade.bare() {
		swap.Stow = blade.ID
	}
	return p.try(swap)
}

// spare is the first stowed weapon worth drawing, if nothing in hand is of use.
func (p *pilot) spare() string {
	first := ""
	for i := range p.self.Sheet.Weapons {
		switch w := &p.self.Sheet.Weapons[i]; {
		case !p.ofUse(w):
		case w.inHand():
			return ""
		case first == "":
			first = w.ID
		}
	}
	return first
}

// ofUse rules out a gun that is spent or cannot hit in melee, and a blade with
// which he cannot get into reach.
func (p *pilot) ofUse(w *Weapon) bool {
	if w.ranged() {
		return serviceable(w) && (!p.inReach() || !p.canFire() || !p.inVain())
	}
	return p.enemy == nil || p.inReach() || !p.self.is(immobilised) && p.self.speed() > 0
}

func (p *pilot) closeIn() bool {
	if p.indoors() {
		return p.seek()
	}
	if p.enemy == nil || p.inReach() || p.hasGun() {
		return false
	}
	id := p.enemy.ID
	oneMoveOff := p.self.At.within(p.self.speed()+meleeReach, p.enemy.At)
	return p.try(Action{Action: actCharge, Target: id}) ||
		!oneMoveOff && p.try(Action{Action: runTerm.ID, Toward: id}) ||
		p.try(Action{Action: actMove, Toward: id})
}
