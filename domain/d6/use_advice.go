package d6

// This file holds what is worked out about a use before it is made: its options,
// its odds, and whether the autopilot wants it.

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
	"roundkeeper/internal/lists"
)

// forms offers what harms against the others, enemies first, and the rest to his own side.
func (using) forms(d *draft, _ *actionDef) (forms []Action) {
	for a, use := range d.actor.Sheet.usables {
		if several := d.intended(d.actor, use); len(several) > 1 {
			forms = append(forms, Action{Action: a.Action, Item: a.Item, Weapon: a.Weapon, Targets: new(idsOf(several))})
		}
		if !use.harmful() {
			forms = append(append(forms, a), d.aimed(a)...)
			continue
		}
		forms = slices.Concat(forms, d.aimed(a), []Action{a}, d.atNearest(a))
	}
	if forms == nil {
		return []Action{{Action: useThing}}
	}
	return forms
}

// intended lists as many as a use may name, the first joined first: standing
// enemies if it harms, and else c's own side.
func (f *fight) intended(c *fighter, use *Use) []*fighter {
	harmful := use.harmful()
	fitting := lists.Without(f.Fighters, func(other *fighter) bool {
		return !c.sees(other) || other.is(offField) || harmful == (other.Side == c.Side) || harmful && !other.canAct()
	})
	return fitting[:min(len(fitting), use.mostTargets())]
}

func (act boundAction) useLabel(lang domain.Lang) string {
	if act.nearest {
		return act.thing().Name + " → " + nearestLabel.In(lang)
	}
	names := lists.Map(act.targets, func(c *fighter) string { return c.Name })
	return act.thing().Name + " → " + strings.Join(names, ", ")
}

func (act boundAction) useCaution() *domain.Term {
	allies := len(lists.Without(act.targets, func(c *fighter) bool { return c.Side != act.actor.Side }))
	onlyHeals := len(act.use.Changes) > 0 && !slices.ContainsFunc(act.use.Changes, func(c Consequence) bool { return c.Kind != healKind })
	switch harmful := act.use.harmful(); {
	case harmful && allies > 0:
		return caution.Ally
	case harmful && !slices.ContainsFunc(act.targets, (*fighter).canAct):
		return caution.Down
	case !harmful && onlyHeals && allies == 0:
		return caution.Enemy
	case onlyHeals && !slices.ContainsFunc(act.targets, func(c *fighter) bool { return c.looksHurt || c.Sheet.Health() != game.Unhurt }):
		return caution.Unhurt
	}
	return nil
}

// maxUseForecasts is how many victims' damage one preview works out.
const maxUseForecasts = 20

func (using) forecast(fc *forecaster, act boundAction) (rolls []game.RollForecast) {
	passes := dice.Certain(1)
	if act.test != nil {
		rolls, passes = append(rolls, act.test.forecast(useThing, nil)), act.test.branch(passes, noLoss)
	}
	damages := lists.Without(act.use.Changes, func(c Consequence) bool { return c.Kind != damageKind })
	for _, victim := range zeroIf(damages == nil, act.targets) {
		roll := game.RollForecast{Purpose: forDamage, Against: victim.Ref, Chance: passes.Chance(func(n int) bool { return n > 0 })}
		if loss, known := fc.lossToUse(act.actor, victim, damages); known {
			roll.Damage = new(passes.Combine(loss, func(passed, lost int) int { return passed * lost }).Spread())
		}
		rolls = append(rolls, roll)
	}
	return rolls
}

// lossToUse is the distribution of the health that the damage of a use takes at once.
func (fc *forecaster) lossToUse(user, victim *fighter, damages []Consequence) (total dice.Distribution, known bool) {
	total = noLoss
	for _, c := range damages {
		if fc.useForecasts++; fc.useForecasts > maxUseForecasts || total.Len() > maxDamageOutcomes/10 {
			fc.assume(assumeNoDamageOdds, nil)
			return noLoss, false
		}
		amount, _ := game.ParseAmount(c.Amount) // the sheet has been checked
		exposed := *victim
		if exposed.Sheet.Armour = max(victim.Sheet.Armour-c.Penetration, 0); c.Soak != nil && !*c.Soak {
			exposed.Sheet.Armour, exposed.Sheet.Effective.Endurance = 0, 0 // with none, he cannot resist
		}
		loss, known := fc.loss(hit{by: user, weapon: &Weapon{Damage: amount}}, &exposed)
		if !known {
			return noLoss, false
		}
		total = total.Plus(loss)
	}
	return total, true
}

// harmfulUse is the first thing on c's sheet that he can turn on his enemies now.
// What never runs out must wound, or he would do nothing else.
func (f *fight) harmfulUse(c, foe *fighter) (boundAction, bool) {
	for a, use := range c.Sheet.usables {
		if !use.harmful() {
			continue
		}
		others := lists.Without(f.intended(c, use), func(other *fighter) bool { return other == foe })
		a.Targets = new(idsOf(append(others[:min(len(others), use.mostTargets()-1)], foe)))
		act := boundAction{actionDef: actionNamed(useThing), actor: c}
		act.item, _ = c.Sheet.item(c.Name, a.Item)
		if act.fill(f, &act, a) != nil || f.allows(act) != nil || act.test != nil && act.test.passingTotals() == 0 {
			continue
		}
		if act.item != nil || act.weapon.counted() || slices.ContainsFunc(use.Changes, Consequence.wounds) {
			return act, true
		}
	}
	return boundAction{}, false
}
