package d6

import (
	"errors"

	"roundkeeper/domain/game"
)

// attack is what shots, throws and blows have in common.
type attack struct{}

func (attack) forms(d *draft, act *action) []Action {
	weapons := d.weaponForms(act, func(w *Weapon) bool { return w.class().attack == act.ID })
	forms := d.aimed(weapons...)
	if _, err := d.find(game.Nearest, d.actor.sees); errors.Is(err, game.ErrUnknownCombatant) {
		for _, a := range weapons {
			a.Target = game.Nearest
			forms = append(forms, a)
		}
	}
	return forms
}

func (attack) fill(_ *fight, m *move, a Action) error {
	if err := m.arm(a.Weapon, func(w *Weapon) bool { return w.class().attack == m.ID }, anyWeapon); err != nil {
		return err
	}
	m.ap = m.weapon.class().ap
	return m.needsOther()
}

func (attack) blocked(_ *fight, m move) error {
	if m.weapon.empty() {
		return ErrWeaponEmpty.New(m.weapon.term()).At("weapon")
	}
	return nil
}

// begin gives a hidden attacker away, and spends a round of ammunition.
func (attack) begin(p play, m move) {
	c := m.actor
	if c.Hidden {
		before := c.conditions()
		c.Hidden, c.HiddenFor = false, 0
		p.reckon(c, before)
	}
	if m.weapon.counted() {
		fired := *m.weapon
		fired.Loaded = new(*fired.Loaded - 1)
		c.Sheet.Weapons = replacing(c.Sheet.Weapons, m.weapon, fired)
		c.AmmoSpent++
	}
}

// rollToHit reports whether the attack lands, before any defence.
func (p play) rollToHit(m move, aim check) bool {
	fact := Attacked{About: m.actor.about(m.target), Action: m.Term, Weapon: m.weapon.term(), AP: m.ap}
	if m.weapon.counted() {
		fact.Loaded = new(*m.weapon.Loaded - 1)
	}
	fact.Check = aim.roll(p.table, p.die(m.actor, forHit))
	log(p, fact)
	return fact.Check.Success
}

func (f *fight) combatCheck(base int, lines []game.Modifier) check {
	return check{dice: combatDice, target: game.NewTarget(base, lines, f.house.Comparison)}
}
