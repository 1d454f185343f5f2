package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/dice"
)

// The rows of the critical table.
const (
	bullet    = "bullet"
	explosive = "explosive"
	buckshot  = "buckshot"
	laser     = "laser"
)

var wounds = table{
	newRow(bullet, "Пулевое", "Bullet", 0),
	newRow(explosive, "Разрывное", "Explosive", 0),
	newRow(buckshot, "Картечь", "Buckshot", 0),
	newRow(laser, "Лазерное", "Laser", 0),
}

// cell is what one kind of wound does to one part of the body (W4).
type cell struct {
	lowers string // the characteristic that loses loss
	loss   dice.Expression
	injury Injury // what is not rolled
	lodged Injury // buckshot's second injury
	// Chances, in per cent.
	tornOff, death int
}

// criticalRow is a kind of wound's cells.
type criticalRow struct{ torso, arm, leg, head cell }

var criticals = map[string]criticalRow{
	bullet: {
		torso: cell{lowers: endurance, loss: dice.MustParse("d6+1")},
		arm:   cell{lowers: agility, loss: dice.MustParse("d6+1"), injury: Injury{Disabled: true}},
		leg:   cell{injury: Injury{Disabled: true, Slowing: "slowed"}},
		head:  cell{lowers: intelligence, loss: dice.MustParse("d8"), death: 50},
	},
	explosive: {
		torso: cell{lowers: endurance, loss: dice.MustParse("d6+3"), injury: Injury{Losses: Losses{ActionPoints: 2}}},
		arm:   cell{lowers: agility, loss: dice.MustParse("d6+3"), injury: Injury{Disabled: true}, tornOff: 30},
		leg:   cell{injury: Injury{Disabled: true, Slowing: "badly_slowed"}, tornOff: 30},
		head:  cell{lowers: intelligence, loss: dice.MustParse("d8+2"), death: 80},
	},
	buckshot: {
		torso: cell{lowers: endurance, loss: dice.MustParse("d6+3"), lodged: Injury{Losses: Losses{Endurance: 3, Agility: 3}}},
		arm:   cell{injury: Injury{Disabled: true}, lodged: Injury{Losses: Losses{Agility: 3, Endurance: 2}}},
		leg:   cell{injury: Injury{Disabled: true}, lodged: Injury{Losses: Losses{Agility: 3, Endurance: 1}, Slowing: "slowed"}},
		head:  cell{lowers: intelligence, loss: dice.MustParse("d8"), death: 60},
	},
	laser: {
		torso: cell{lowers: endurance, loss: dice.MustParse("d6+1")},
		arm:   cell{lowers: agility, loss: dice.MustParse("d6+1"), injury: Injury{Disabled: true}},
		leg:   cell{injury: Injury{Disabled: true}},
		head:  cell{lowers: intelligence, loss: dice.MustParse("d10+2"), death: 80},
	},
}

func (r criticalRow) at(location string) cell {
	switch location {
	case torso:
		return r.torso
	case leftArm, rightArm:
		return r.arm
	case leftLeg, rightLeg:
		return r.leg
	}
	return r.head
}

// critical places a wound (W3) and deals what its cell says (W4).
func (p play) critical(c *fighter, h hit) {
	before, wound := c.conditions(), h.weapon.Wound
	location, face := locations.get(h.location), 0
	if h.location == "" {
		face = p.roll(c, len(locations), forLocation)
		location = locations[face-1]
	}
	log(p, CriticalHit{About: c.about(nil), Face: face, Location: location.Term, Wound: wounds.get(wound).Term})

	cell := criticals[wound].at(location.ID)
	injury, fact := cell.injury, Injured{Befell: Befell{Actor: c.Ref, By: h.by.ref()}}
	injury.Kind, injury.Location, injury.Wound = trauma, location.ID, wound
	if cell.lowers != "" {
		roll := cell.loss.Roll(p.table, p.die(c, forInjury))
		*injury.Losses.at(cell.lowers) = roll.Total + h.weapon.TraumaBonus
		fact.Expression, fact.Faces, fact.TraumaBonus = cell.loss.String(), roll.Faces, h.weapon.TraumaBonus
	}
	p.announce(c, &injury, fact)
	injury.TornOff = cell.tornOff > 0 && p.risk(c, tornOffTerm, location, cell.tornOff)
	c.Sheet.injure(injury)

	if shot := cell.lodged; shot != (Injury{}) {
		shot.Kind, shot.Location, shot.Wound = lodgedShot, location.ID, wound
		p.announce(c, &shot, Injured{Befell: fact.Befell})
		c.Sheet.injure(shot)
	}
	if cell.death > 0 && h.weapon.Class != unarmed && p.risk(c, deathTerm, location, cell.death) {
		p.kill(c, causeHeadWound)
	}
	p.applyConsequences(c, before)
}

// announce gives a new injury its id, and logs it.
func (p play) announce(c *fighter, injury *Injury, fact Injured) {
	injury.ID = injury.freshID(c.Sheet.hasInjury)
	if !p.table.Unattended {
		fact.Injury, fact.Losses, fact.Effects = injury.term(), injury.Losses.lines(), injury.effects()
		log(p, fact)
	}
}

// risk reports whether a d100 comes up at or under the chance.
func (p play) risk(c *fighter, of domain.Term, location row, chance int) bool {
	purpose := forLimb
	if of == deathTerm {
		purpose = forDeath
	}
	roll := p.roll(c, 100, purpose)
	log(p, RiskRolled{About: c.about(nil), Risk: of, Location: location.Term, Chance: chance, Roll: roll, Happened: roll <= chance})
	return roll <= chance
}
