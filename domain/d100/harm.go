package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

var (
	diceTerm   = domain.NewTerm("dice", "Кубики", "Dice")
	armourTerm = domain.NewTerm("armour", "Броня", "Armour")
	coverTerm  = domain.NewTerm("cover", "Укрытие", "Cover")
)

// swapped turns a face's digits round (H1).
func swapped(face int) int {
	if face == 100 {
		return face
	}
	return face%10*10 + face/10
}

// locationOf is the part of the body that a d100 points at (H1).
func locationOf(face int) domain.Term {
	switch {
	case face <= 10:
		return head
	case face <= 30:
		return arms
	case face <= 70:
		return body
	}
	return legs
}

// force is what the attacker adds to his weapon's dice (H2).
func (act boundAction) force() game.Modifier {
	if act.weapon.ranged() {
		return game.Modifier{}
	}
	return bonusLine(strength, act.actor.Sheet.bonus(strength), "H2")
}

// finishing reports whether the blow adds a d10 for a helpless target. Wrestling
// has no roll to hit, and so gains nothing.
func (act boundAction) finishing() bool { return act.weaponUse == toStrike && act.target.helpless() }

// soak is what c takes off a weapon's damage at a location, and how much of
// that the weapon pierces (H2, F4).
func (f *fight) soak(c *fighter, w *Weapon, location string) (l lines, pierced int) {
	armour, shelter := c.Sheet.Armour.at(location), 0
	if w.bare() {
		l.add(game.Modifier{Term: domain.NewTerm(armourTerm.ID, "Удвоенная броня", "Armour, doubled"), Value: -2 * armour, Rule: "H2"})
		return l, 0
	}
	if w.ranged() && (location == body.ID || location == legs.ID) {
		shelter = f.shelter(c)
	}
	l.when(f.house.ToughnessSoak, bonusLine(toughness, -c.Sheet.bonus(toughness), "H2"))
	l.add(game.Modifier{Term: armourTerm, Value: -armour, Rule: "H2"})
	l.add(game.Modifier{Term: coverTerm, Value: -shelter, Rule: "F4"})
	return l, min(w.Penetration, armour+shelter)
}

// locate notes where a hit lands, rolling for it if it has no location (H1).
func (p play) locate(roller, target *fighter, location string, fact *Damaged) {
	if fact.Location, _ = termOf(locations, location); location == "" {
		fact.LocationFace = p.roll(roller, target, 100, "location")
		fact.Location = locationOf(fact.LocationFace)
	}
}

// wound lands one hit of a weapon.
func (p play) wound(act boundAction, location string, finishing bool) {
	c, target := act.actor, act.target
	fact := Damaged{Attacker: c.Ref, Cause: act.Term, Weapon: act.weapon.term()}
	p.locate(c, target, location, &fact)
	rolled := act.weapon.Damage.Roll(p.table, p.die(c, target, 0, "damage"))
	damage := append(make(lines, 0, 2), game.Modifier{Term: diceTerm, Value: rolled.Total, Rule: "H2"})
	damage.add(act.force())
	if fact.Faces = rolled.Faces; finishing {
		face := p.roll(c, target, 10, "helpless")
		fact.Faces = append(fact.Faces, face)
		damage.add(worth(modTargetHelpless, face))
	}
	if fact.Damage = damage; !p.quiet() {
		fact.Expression = act.weapon.Damage.String()
	}
	fact.Soak, fact.Penetration = p.soak(target, act.weapon, fact.Location.ID)
	p.hurt(target, fact)
}

// hurt adds a fact's parts up, takes that much health, and logs it.
func (p play) hurt(c *fighter, fact Damaged) {
	fact.Amount = max(game.Sum(fact.Damage)+game.Sum(fact.Soak)+fact.Penetration, 0)
	c.Sheet.HealthLeft = max(c.Sheet.HealthLeft-fact.Amount, -game.MaxAmount)
	if !p.quiet() {
		fact.Target, fact.Health, fact.HealthLeft = c.Ref, c.Sheet.Health(), new(c.Sheet.healthGauge())
		p.log(fact)
	}
	p.applyConsequences(c)
}

// tire changes c's fatigue. faces are the dice that gave the amount, if any did.
func (p play) tire(c *fighter, amount int, cause domain.Term, faces []int) {
	c.Sheet.Fatigue = min(max(c.Sheet.Fatigue+amount, 0), game.MaxAmount)
	p.log(FatigueChanged{About: c.about(nil), Cause: cause, Faces: faces, Amount: amount, Fatigue: new(c.Sheet.fatigueGauge())})
	p.applyConsequences(c)
}
