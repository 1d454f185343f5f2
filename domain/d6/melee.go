package d6

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// outnumberingStep is what each opponent past the first costs a defence (B3).
const outnumberingStep = 3

// blow is an attack in melee (B2).
type blow struct{ attack }

func (f *fight) blowCheck(c *fighter) check {
	return f.combatCheck(c.Sheet.Stats.Fighting, c.Sheet.addBonuses(nil, fighting))
}

// defenceCheck is c's roll against a blow that has begun.
func (f *fight) defenceCheck(c, attacker *fighter) check {
	others := max(len(c.Engaged)-1, 0)
	if f.house.Outnumbering == rising {
		others = slices.Index(c.Now.Attackers, attacker.ID)
	}
	lines := addLine(nil, outnumberedTerm, -outnumberingStep*others, "B3")
	return f.combatCheck(c.Sheet.Stats.Fighting, c.Sheet.addBonuses(lines, fighting, defenceTerm.ID))
}

// begin takes both out of cover and engages them, hit or miss (B5).
func (b blow) begin(p play, act boundAction) {
	b.attack.begin(p, act)
	c, target := act.actor, act.target
	for _, either := range [...]*fighter{c, target} {
		if either.Cover != "" {
			p.setCover(either, covers.get(noCover))
		}
	}
	if !slices.Contains(target.Now.Attackers, c.ID) {
		target.Now.Attackers = lists.With(target.Now.Attackers, c.ID)
	}
	if target.canAct() && target.Side != c.Side && !slices.Contains(c.Engaged, target.ID) {
		c.Engaged, target.Engaged = lists.With(c.Engaged, target.ID), lists.With(target.Engaged, c.ID)
	}
}

func (blow) forecast(fc *forecaster, act boundAction) []game.RollForecast {
	aim := fc.blowCheck(act.actor)
	rolls := []game.RollForecast{aim.forecast(forHit, act.target)}
	loss, known := fc.loss(act.actor.hit(act.weapon), act.target)
	if act.target.canAct() {
		defence := fc.defenceCheck(act.target, act.actor)
		rolls = append(rolls, defence.forecast(forDefence, act.target))
		loss = defence.branch(noLoss, loss)
	}
	if known {
		rolls[0].Damage = new(aim.branch(loss, noLoss).Spread())
	}
	return rolls
}

func (blow) resolve(p play, act boundAction) {
	if !p.rollToHit(act, p.blowCheck(act.actor)) {
		return
	}
	if act.target.canAct() {
		defence := p.defenceCheck(act.target, act.actor).roll(p.table, p.die(act.target, forDefence))
		log(p, Defended{About: act.target.about(act.actor), Check: defence})
		if defence.Success {
			return
		}
	}
	p.harm(act.target, act.actor.hit(act.weapon))
}

// opponents lists those who are engaged with c, in join order.
func (f *fight) opponents(c *fighter) []*fighter {
	return lists.Without(f.Fighters, func(other *fighter) bool { return !slices.Contains(c.Engaged, other.ID) })
}

// separate ends the melee between two.
func separate(a, b *fighter) {
	a.Engaged = lists.Without(a.Engaged, func(id string) bool { return id == b.ID })
	b.Engaged = lists.Without(b.Engaged, func(id string) bool { return id == a.ID })
}

func (f *fight) disengage(c *fighter) {
	for _, id := range c.Engaged {
		separate(c, f.fighter(id))
	}
}

// flight is an attempt to leave melee (B4).
type flight struct{}

func escapeCheck(c *fighter) check {
	lines := c.Sheet.addBonuses(nil, agility, escape)
	return check{dice: combatDice, target: game.NewTarget(c.Sheet.Effective.Agility, lines, game.AtOrBelow)}
}

// partingWeapon is what c hits with when someone fails to escape him; nil if he has no arms.
func (c *fighter) partingWeapon() *Weapon {
	return c.Sheet.firstWeapon(func(w *Weapon) bool { return w.melee() && c.Sheet.wields(w) })
}

func (flight) forms(*draft, *actionDef) []Action { return []Action{{Action: escape}} }

func (flight) fill(*fight, *boundAction, Action) error { return nil }

func (flight) blocked(_ *fight, act boundAction) error {
	switch c := act.actor; {
	case c.is(crawling | immobilised): // a crawler cannot get away (W5)
		return c.cannotMove(crawling | immobilised)
	case c.Now.EscapeTried:
		return ErrEscapeTried.New(c.Name)
	case len(c.Engaged) == 0:
		return ErrNotEngaged.New(c.Name)
	}
	return nil
}

func (flight) begin(_ play, act boundAction) { act.actor.Now.EscapeTried = true }

func (flight) forecast(fc *forecaster, act boundAction) []game.RollForecast {
	try := escapeCheck(act.actor)
	rolls := []game.RollForecast{try.forecast(forEscape, nil)}
	fails := d6s[try.dice].Chance(func(roll int) bool { return !try.passes(roll) })
	for _, enemy := range fc.opponents(act.actor) {
		w := enemy.partingWeapon()
		if w == nil {
			continue
		}
		roll := game.RollForecast{Purpose: PartingBlow{}.Kind(), Against: act.actor.Ref, Chance: fails}
		if loss, known := fc.loss(enemy.hit(w), act.actor); known {
			roll.Damage = new(try.branch(noLoss, loss).Spread())
		}
		rolls = append(rolls, roll)
	}
	return rolls
}

// resolve lets every opponent hit, even after the first has felled him.
func (flight) resolve(p play, act boundAction) {
	c := act.actor
	result := escapeCheck(c).roll(p.table, p.die(c, forEscape))
	log(p, EscapeTried{About: c.about(nil), Check: result})
	if result.Success {
		p.disengage(c)
		return
	}
	for _, enemy := range p.opponents(c) {
		if w := enemy.partingWeapon(); w != nil && !c.is(dead) {
			log(p, PartingBlow{About: enemy.about(c), Weapon: w.term()})
			p.harm(c, enemy.hit(w))
		}
	}
}
