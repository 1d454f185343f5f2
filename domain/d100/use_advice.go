package d100

// This file holds what is worked out about a use before it is made: its options,
// its odds, and whether the autopilot wants it.

import (
	"slices"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
	"roundkeeper/internal/lists"
)

var labelHimself = bilingual("на себя", "on himself")

// useVariants turns each thing on each whom it may name. The things share one
// allowance of targets, and one of places.
func (fc *forecaster) useVariants(*actionDef) (variants []variant) {
	const allowance = 400
	s := &fc.draft.sheet
	if s.countUses() == 0 {
		return []variant{unset}
	}
	for named, use := range s.usables {
		thing, _ := s.usedIn(&named)
		for _, aim := range fc.aimsOf(use, allowance/s.countUses()) {
			variants = append(variants, variant{thing.Name + " → " + aim.label, func(a *Action) {
				a.Item, a.Weapon = named.Item, named.Weapon
				aim.set(a)
			}})
		}
	}
	return variants
}

// aimsOf offers harm and smoke for his enemies first, and the rest for himself and his side.
func (fc *forecaster) aimsOf(use *Use, most int) []variant {
	others := lists.Without(fc.others(), func(c *fighter) bool { return c.is(dead) })
	forEnemies := use.harmful() || use.holds(Consequence.smokes)
	if !forEnemies {
		slices.SortStableFunc(others, func(a, b *fighter) int { return oneIf(b.Side == fc.actor.Side) - oneIf(a.Side == fc.actor.Side) })
	}
	named := lists.Map(others[:min(len(others), most)], targetVariant)
	places := lists.Map(zeroIf(use.Radius == 0, fc.allPlaces()), fc.placeVariant)
	places, himself := places[:min(len(places), most)], []variant{{fc.say(labelHimself), unset.set}}
	if !forEnemies {
		return slices.Concat(himself, named, places)
	}
	return slices.Concat(named, fc.nearestVariant("", atNearest), places, himself)
}

// blast is the circle of a use that has a radius, or of a custom action that has
// an area, with those in sight who are in it. It is nil for any other action.
func (f *fight) blast(act boundAction) *game.Blast {
	var area circle
	switch {
	case act.use != nil && act.use.Radius > 0:
		area = act.use.area
	case act.ID == actCustom && act.plan.Area != nil:
		area = circleOf(*act.plan.Area)
	default:
		return nil
	}
	return &game.Blast{Circle: area.drawn(), Caught: refsOf(act.actor.inSight(f.livingIn(area)))}
}

// useCaution says if a use seems to be turned on the wrong people.
func (fc *forecaster) useCaution(act boundAction) reason {
	u, reached := act.use, act.actor.inSight(fc.reachedBy(act))
	friends := slices.ContainsFunc(reached, func(c *fighter) bool { return c.Side == act.actor.Side })
	onlyHeals := len(u.Changes) > 0 && !u.holds(func(c Consequence) bool { return c.Kind != healKind })
	switch {
	case reached == nil && len(u.Changes) > 0 && !u.holds(Consequence.smokes):
		return caution.Nobody
	case u.harmful() && friends && u.Radius > 0:
		return caution.AllyCaught
	case u.harmful() && friends:
		return caution.Ally
	case u.harmful() && reached != nil && !slices.ContainsFunc(reached, func(c *fighter) bool { return !c.Down }):
		return caution.Down
	case u.holds(Consequence.helps) && !friends:
		return caution.Enemy
	case onlyHeals && !slices.ContainsFunc(reached, func(c *fighter) bool { return fc.viewer.Secret(c.ID) || c.Sheet.Health() != game.Unhurt }):
		return caution.Unhurt
	}
	return nil
}

// foreseeUse gives the odds of the test, and of the damage that each takes at once.
func (fc *forecaster) foreseeUse(act boundAction) (rolls []game.RollForecast) {
	u, passes := act.use, dice.Certain(1)
	if u.Test != nil {
		_, target := fc.soloTest(act)
		passes = percentile.Map(func(face int) int { return oneIf(fc.judge(target.Number, face).passed) })
		rolls = append(rolls, game.RollForecast{Purpose: actUse, Target: target, Chance: passes.Chance(isSome)})
	}
	damages := lists.Without(u.Changes, func(c Consequence) bool { return c.Kind != damageKind })
	for _, victim := range zeroIf(damages == nil, act.actor.inSight(fc.reachedBy(act))) {
		fc.usesSheetOf(victim)
		roll := game.RollForecast{Purpose: damageKind, Against: victim.Ref, Chance: passes.Chance(isSome)}
		if loss, known := fc.lossTo(victim, damages); known {
			roll.Damage = new(passes.Combine(loss, func(passed, lost int) int { return passed * lost }).Spread())
		}
		rolls = append(rolls, roll)
	}
	if fc.spend(act); u.Test == nil && u.holds(Consequence.smokes) {
		fc.laySmoke(u.area, 1)
	}
	return rolls
}

// lossTo is the distribution of the health that a victim loses to changes of the
// kind damage, unless that is too costly to work out.
func (fc *forecaster) lossTo(victim *fighter, damages []Consequence) (total dice.Distribution, known bool) {
	total = never
	for _, c := range damages {
		amount, _ := game.ParseAmount(c.Amount) // the sheet has been checked
		raw, ok := fc.forecastable(amount, len(damages), victim)
		if !ok {
			return never, false
		}
		w := wounds{fc.fight, victim, &Weapon{Penetration: c.Penetration}, raw}
		switch location, named := termOf(locations, c.Location); {
		case c.Soak != nil && !*c.Soak:
			total = total.Plus(raw.Map(func(rolled int) int { return max(rolled, 0) }))
		case named:
			total = total.Plus(w.at(location))
		default:
			total = total.Plus(w.anywhere())
		}
	}
	return total, true
}

// use turns the first harmful thing that he can on the enemy where it catches most
// of them, and no friend. What never runs out must wound, or he would do nothing else.
func (p *pilot) use() bool {
	for a, use := range p.self.Sheet.usables {
		if w := p.self.Sheet.weapon(a.Weapon); !use.harmful() || w != nil && !w.counts() && !use.holds(Consequence.wounds) {
			continue
		}
		a.AP = new(use.cost())
		if a.Target = p.bestTarget(a, use); a.Target != "" {
			p.plan.Careful = true
			return p.try(a)
		}
	}
	return false
}

// bestTarget weighs a use against the nearest few enemies in its range. It is empty if none will do.
func (p *pilot) bestTarget(a Action, use *Use) (best string) {
	const tried = 10
	noEnemy := func(c *fighter) bool { return c.Side == p.self.Side || !c.inPlay() }
	near := lists.Without(p.Fighters, func(c *fighter) bool { return noEnemy(c) || !p.self.At.within(use.reach(), c.At) })
	slices.SortStableFunc(near, func(a, b *fighter) int { return p.self.At.squared(a.At) - p.self.At.squared(b.At) })
	most := 0
	for _, enemy := range near[:min(len(near), tried)] {
		if a.Target = enemy.ID; !p.can(a) {
			continue
		}
		if use.Test != nil {
			if _, target := p.soloTest(p.bound); target.Number <= 0 {
				return ""
			}
		}
		p.floor.Meter().Add(looksPerDie * len(p.Fighters))
		reached := p.reachedBy(p.bound)
		if caught := len(lists.Without(reached, noEnemy)); caught > most && !p.bound.catchesFriend(reached) {
			best, most = enemy.ID, caught
		}
	}
	return best
}

// catchesFriend reports whether a use would fall on its user, or on anyone of his
// side among those whom it reaches. The user may be a copy who has moved on.
func (act boundAction) catchesFriend(reached []*fighter) bool {
	c := act.actor
	return act.use.Radius > 0 && act.use.area.contains(c.At) ||
		slices.ContainsFunc(reached, func(other *fighter) bool { return other.Side == c.Side && other.ID != c.ID })
}
