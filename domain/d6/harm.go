package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// hit is damage on its way to someone.
type hit struct {
	by          *fighter // nil for a ruling
	source      string   // whose use laid the effect that deals it
	weapon      *Weapon
	lines       []game.Modifier
	location    string // rolled unless the GM has chosen it
	penetration int    // the armour that a ruling ignores
}

// hit is what c's weapon deals: in melee, with his Strength's modifier (W1).
func (c *fighter) hit(w *Weapon) hit {
	h := hit{by: c, weapon: w}
	if w.melee() {
		h.lines = c.Sheet.modifierLines(strength, "W1")
	}
	return h
}

// through is what is left of rolled damage after armour (W1).
func (h hit) through(rolled, armour int) int { return max(rolled+game.Sum(h.lines)-armour, 0) }

// The causes of death.
var (
	causeHeadWound   = domain.NewTerm("head_wound", "Смертельное ранение в голову", "A mortal head wound")
	causeNoEndurance = domain.NewTerm("no_endurance", "Выносливость упала до нуля", "Endurance fell to zero")
	causeFinishedOff = domain.NewTerm("finished_off", "Добили на поле боя", "Finished off on the field")
	causeLeftBehind  = domain.NewTerm("left_behind", "Бросили на поле боя", "Left behind on the field")
	causeRuling      = domain.NewTerm("ruling", "Решение мастера", "The GM's ruling")
)

// harm takes a hit through damage, resistance, health, the critical and the
// checks for zero, in that order.
func (p play) harm(victim *fighter, h hit) {
	damage := p.rollDamage(victim, h, max(victim.Sheet.Armour-h.penetration, 0))
	if victim.Sheet.mayResist(damage) {
		damage = p.resist(victim, damage)
	}
	p.wound(victim, damage)
	if damage > 0 && victim.Sheet.HealthPoints <= 0 { // a wound at no health is critical (W3)
		p.critical(victim, h)
	}
}

func (p play) rollDamage(victim *fighter, h hit, armour int) int {
	roll := h.weapon.Damage.Roll(p.table, p.die(cmp.Or(h.by, victim), forDamage))
	damage := h.through(roll.Total, armour)
	if !p.table.Unattended {
		log(p, DamageRolled{
			Befell: Befell{Actor: victim.Ref, By: h.by.ref()}, Expression: h.weapon.Damage.String(),
			Faces: roll.Faces, Rolled: new(roll.Total), Modifiers: h.lines, Armour: armour, Damage: damage, Source: h.source,
		})
	}
	return damage
}

// mayResist reports whether Endurance's modifier is at least half the damage (W2).
func (s *Sheet) mayResist(damage int) bool { return damage > 0 && damage <= 2*s.modifier(endurance) }

func (f *fight) resistanceLines(c *fighter) []game.Modifier {
	if f.house.ResistanceDie == natural {
		return nil
	}
	return c.Sheet.modifierLines(endurance, "W2")
}

var (
	blockedNone = domain.NewTerm("none", "Урон не заблокирован", "Nothing blocked")
	blockedHalf = domain.NewTerm("half", "Заблокирована половина урона", "Half blocked")
	blockedAll  = domain.NewTerm("all", "Заблокирован весь урон", "All blocked")
)

// afterResistance is the damage that a resistance roll lets through (W2).
func afterResistance(damage, total int) (int, domain.Term) {
	switch {
	case total >= 6:
		return 0, blockedAll
	case total >= 3:
		return (damage + 1) / 2, blockedHalf
	}
	return damage, blockedNone
}

func (p play) resist(c *fighter, damage int) int {
	face, lines := p.roll(c, 6, forResistance), p.resistanceLines(c)
	total := face + game.Sum(lines)
	left, outcome := afterResistance(damage, total)
	log(p, Resisted{About: c.about(nil), Face: face, Modifiers: lines, Total: &total, Outcome: outcome, Blocked: damage - left})
	return left
}

// wound takes health away.
func (p play) wound(c *fighter, amount int) {
	before := c.conditions()
	c.Sheet.HealthPoints = max(c.Sheet.HealthPoints-amount, minHealth)
	log(p, HealthLost{About: c.about(nil), Amount: amount, Vitals: c.Sheet.vitals()})
	p.applyConsequences(c, before)
}

func (s *Sheet) vitals() Vitals {
	return Vitals{State: s.Health(), Health: new(s.HealthPoints), MaxHealth: s.MaxHealth}
}

// heal gives health back, up to full, and returns how much.
func (s *Sheet) heal(amount int) int {
	gain := min(max(amount, 0), s.MaxHealth-s.HealthPoints)
	s.HealthPoints += gain
	return gain
}

// heal rolls for the health that an item, an effect or a ruling gives back.
func (p play) heal(c *fighter, from origin, amount dice.Expression) {
	before := c.conditions()
	roll := amount.Roll(p.table, p.die(cmp.Or(from.by, c), forHealing))
	gain := c.Sheet.heal(roll.Total)
	log(p, Healed{
		Befell: Befell{Actor: c.Ref, By: from.by.ref()}, Expression: amount.String(), Source: from.source,
		Faces: roll.Faces, Amount: gain, Vitals: c.Sheet.vitals(),
	})
	p.applyConsequences(c, before)
}

// applyConsequences draws the consequences of a change to c, who had these conditions
// before it: death at no Endurance (W6), the end of his melee (B5), and the log.
func (p play) applyConsequences(c *fighter, before conditions) {
	if c.Sheet.Effective.Endurance <= 0 {
		p.kill(c, causeNoEndurance)
	}
	now := c.conditions()
	if now.has(helpless | hidden) {
		p.disengage(c)
	}
	if now == before || now.has(dead) || p.table.Unattended {
		return
	}
	for _, changed := range (now ^ before).rows() {
		gained := now.has(conditions(changed.value))
		log(p, ConditionChanged{About: c.about(nil), Condition: changed.Term, Gained: gained, Rounds: c.roundsLeft(changed)})
	}
}

// roundsLeft is for how many more rounds a ruling has imposed a condition, or 0.
func (c *fighter) roundsLeft(condition row) int {
	if conditions(condition.value) == hidden {
		return c.HiddenFor
	}
	imposed, _ := lists.Find(c.Sheet.Conditions, func(imposed Condition) bool { return imposed.ID == condition.ID })
	return imposed.Rounds
}

// kill does nothing to the dead.
func (p play) kill(c *fighter, cause domain.Term) {
	if c.is(dead) {
		return
	}
	c.Death = cause
	p.disengage(c)
	log(p, Died{About: c.about(nil), Cause: cause})
}
