package d6

import (
	"roundkeeper/domain/game"
)

// attack is what shots, throws and blows have in common.
type attack struct{}

func (attack) forms(d *draft, def *actionDef) []Action {
	weapons := d.weaponForms(def, func(w *Weapon) bool { return w.class().attack == def.ID })
	return append(d.aimed(weapons...), d.atNearest(weapons...)...)
}

func (attack) fill(_ *fight, act *boundAction, a Action) error {
	if err := act.chooseWeapon(a.Weapon, func(w *Weapon) bool { return w.class().attack == act.ID }, anyWeapon); err != nil {
		return err
	}
	act.ap = act.weapon.class().ap
	return act.needsOther()
}

func (attack) blocked(_ *fight, act boundAction) error {
	if act.weapon.empty() {
		return ErrWeaponEmpty.New(act.weapon.term()).At("weapon")
	}
	return nil
}

// begin gives a hidden attacker away, and spends a round of ammunition.
func (attack) begin(p play, act boundAction) {
	p.reveal(act.actor)
	act.actor.spendRound(act.weapon)
}

func (p play) reveal(c *fighter) {
	if c.Hidden {
		before := c.conditions()
		c.Hidden, c.HiddenFor = false, 0
		p.applyConsequences(c, before)
	}
}

// spendRound takes a round from one of his weapons, if it counts them.
func (c *fighter) spendRound(w *Weapon) {
	if w.counted() {
		fired := *w
		fired.Loaded = new(*fired.Loaded - 1)
		c.Sheet.Weapons = replacing(c.Sheet.Weapons, w, fired)
		c.AmmoSpent++
	}
}

// rollToHit reports whether the attack lands, before any defence.
func (p play) rollToHit(act boundAction, aim check) bool {
	fact := Attacked{About: act.actor.about(act.target), Action: act.Term, Weapon: act.weapon.term(), AP: act.ap}
	if act.weapon.counted() {
		fact.Loaded = new(*act.weapon.Loaded - 1)
	}
	fact.Check = aim.roll(p.table, p.die(act.actor, forHit))
	log(p, fact)
	return fact.Check.Success
}

func (f *fight) combatCheck(base int, lines []game.Modifier) check {
	return check{dice: combatDice, target: game.NewTarget(base, lines, f.house.Comparison)}
}
