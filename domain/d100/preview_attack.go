package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// What the distributions of damage in one preview may cost.
const (
	maxDamageDists  = 8
	maxForecastHits = 12
	maxDamageSpan   = 600 // possible totals
)

// A distribution of strikes gives the hits on one victim as one number: hitUnit times
// their count, plus 1 + the index of the first one's location if that is known.
const hitUnit = 8

func strikesOn(c *fighter, hits []hit) int {
	code := 0
	for _, h := range hits {
		if h.Target == c.ID {
			code += hitUnit + 1 + slices.IndexFunc(locations, func(l domain.Term) bool { return l.ID == h.Location })
		}
	}
	return code
}

func (fc *forecaster) chanceToHit(act boundAction, target *game.Target) dice.Chance {
	return chanceOf(func(face int) bool { return fc.outcome(act, target, face).hits > 0 })
}

func (fc *forecaster) foreseeAttack(act boundAction) []game.RollForecast {
	target := fc.toHit(act)
	roll := game.RollForecast{Purpose: "hit", Target: target, Chance: fc.chanceToHit(act, target)}
	if act.weapon.ranged() {
		roll.Jam = new(chanceOf(func(face int) bool { return fc.outcome(act, target, face).jammed }))
	}
	var rolls []game.RollForecast
	if act.target == nil {
		rolls = fc.foreseeSuppression(act, roll)
	} else {
		rolls = fc.foreseeHits(act, roll)
	}
	if fc.lift(act.actor, hidden); act.weapon.ranged() {
		act.actor.fire(act, outcome{})
	}
	return rolls
}

func (fc *forecaster) foreseeHits(act boundAction, roll game.RollForecast) []game.RollForecast {
	most := fc.outcome(act, roll.Target, 1).hits
	strikes := func(victim *fighter) dice.Distribution {
		return percentile.Map(func(face int) int {
			if roll.Target == nil {
				face = 0
			}
			if n := fc.outcome(act, roll.Target, face).hits; n > 0 {
				return strikesOn(victim, fc.allot(act, n, face))
			}
			return 0
		})
	}
	if roll.Against = act.target.Ref; act.then == nil {
		roll.Damage = fc.harm(act, act.target, most, strikes)
	} else {
		fc.useUp(act.target, strikes(act.target))
	}
	rolls := []game.RollForecast{roll}
	if act.Term == stunTerm {
		force, resistance := act.stunBonuses()
		stuns := d10.Combine(d10, func(a, b int) int { return a + game.Sum(force) - b - game.Sum(resistance) })
		rolls = append(rolls, game.RollForecast{Purpose: "stun", Against: act.target.Ref, Chance: stuns.Chance(isSome)})
	}
	for _, id := range act.plan.Spread {
		victim := fc.fighter(id)
		if victim == act.target { // the burst has turned on him
			continue
		}
		rolls = append(rolls, game.RollForecast{
			Purpose: "extra_hit", Against: victim.Ref, Chance: strikes(victim).Chance(isSome), Damage: fc.harm(act, victim, 1, strikes),
		})
	}
	return rolls
}

func (fc *forecaster) foreseeSuppression(act boundAction, roll game.RollForecast) []game.RollForecast {
	var nerves, hits []game.RollForecast
	candidates := fc.inZone(act.actor, fireZone{circle: circleOf(*act.plan.Area)})
	if len(candidates) == 0 {
		roll.Chance = percents()[0]
		return []game.RollForecast{roll}
	}
	// Every candidate is as likely to be drawn, so one distribution serves for all.
	drawn := dice.Uniform(len(candidates)).Map(func(face int) int { return hitUnit * oneIf(face == 1) })
	draws := repeated(drawn)
	strikes := percentile.Map(func(face int) int { return fc.outcome(act, roll.Target, face).hits }).Then(draws)
	for _, c := range candidates {
		if !c.is(pinned) {
			target := fc.nerveTarget(c)
			nerves = append(nerves, game.RollForecast{Purpose: "nerve", Against: c.Ref, Target: target, Chance: fc.chanceToPass(target)})
		}
		damage := fc.harm(act, c, fc.outcome(act, roll.Target, 1).hits, func(*fighter) dice.Distribution { return strikes })
		hits = append(hits, game.RollForecast{Purpose: "random_hit", Against: c.Ref, Chance: strikes.Chance(isSome), Damage: damage})
	}
	return slices.Concat(nerves, []game.RollForecast{roll}, hits)
}

// repeated returns a function that gives the distribution of the sum of n draws.
func repeated(one dice.Distribution) func(n int) dice.Distribution {
	sums := []dice.Distribution{never}
	return func(n int) dice.Distribution {
		for len(sums) <= n {
			sums = append(sums, sums[len(sums)-1].Plus(one))
		}
		return sums[n]
	}
}

// useUp notes that c's reaction is gone wherever the distribution is above 0.
func (fc *forecaster) useUp(c *fighter, dist dice.Distribution) {
	fc.unreacted[c.ID] = fc.reactionLeft(c).Combine(dist, func(left, taken int) int { return left * oneIf(taken == 0) })
}

func (fc *forecaster) reactionLeft(c *fighter) dice.Distribution {
	if dist, ok := fc.unreacted[c.ID]; ok {
		return dist
	}
	return dice.Certain(1)
}

// avoided is the distribution of the hits that the victim's reaction cancels, and notes
// that these strikes draw it.
func (fc *forecaster) avoided(act boundAction, victim *fighter, strikes dice.Distribution) dice.Distribution {
	reaction, known := fc.standingReaction(victim, act.weapon, false)
	if !known {
		reaction = fc.bestReaction(victim, act.weapon)
	}
	if reaction == noReaction || act.actor.is(hidden) {
		return never
	}
	if !known || victim.Orders.Reaction == orderBest {
		fc.assume(assumeBest, victim)
	}
	target, left := fc.reactionTarget(victim, reaction), fc.reactionLeft(victim)
	fc.useUp(victim, strikes)
	cancelled := percentile.Map(func(face int) int { return min(fc.avoids(fc.judge(target.Number, face)), maxForecastHits) })
	return cancelled.Combine(left, func(cancelled, left int) int { return cancelled * left })
}

// harm is the health that a victim of at most so many hits loses, or nil if
// that is too costly to work out.
func (fc *forecaster) harm(act boundAction, victim *fighter, most int, strikesOn func(*fighter) dice.Distribution) *dice.Spread {
	fc.usesSheetOf(victim)
	act.target = victim
	strikes := strikesOn(victim)
	avoided, w := fc.avoided(act, victim, strikes), fc.wounds(act, most)
	if w == nil {
		return nil
	}
	anywhere := repeated(w.anywhere())
	return new(strikes.Then(func(code int) dice.Distribution {
		hits, first := code/hitUnit, code%hitUnit
		return avoided.Then(func(cancelled int) dice.Distribution {
			if cancelled == 0 && first > 0 {
				return w.at(locations[first-1]).Plus(anywhere(hits - 1))
			}
			return anywhere(max(hits-cancelled, 0))
		})
	}).Spread())
}

// wounds is the distribution of one hit's damage before soak.
type wounds struct {
	*fight
	victim *fighter
	weapon *Weapon
	raw    dice.Distribution
}

// wounds returns nil if so many hits would be too costly to forecast.
func (fc *forecaster) wounds(act boundAction, hits int) *wounds {
	raw, ok := fc.forecastable(act.weapon.Damage, hits, act.target)
	if !ok {
		return nil
	}
	if act.finishing() {
		raw = raw.Plus(d10)
	}
	return &wounds{fc.fight, act.target, act.weapon, raw.Plus(dice.Certain(act.force().Value))}
}

// forecastable gives the distribution of one hit's dice. It fails, and says so, if
// the sum of so many hits would be too costly to work out.
func (fc *forecaster) forecastable(damage dice.Expression, hits int, victim *fighter) (dice.Distribution, bool) {
	low, high := damage.Bounds()
	if hits > 1 { // each location shifts the range, and sums mix them
		low = min(low, 0)
	}
	if fc.damageDists++; fc.damageDists <= maxDamageDists && hits <= maxForecastHits && max(hits, 1)*(high-low) <= maxDamageSpan {
		if raw, err := damage.Distribution(); err == nil {
			return raw, true
		}
	}
	fc.assume(assumeNoDamage, victim)
	return never, false
}

func (w *wounds) at(location domain.Term) dice.Distribution {
	soak, pierced := w.soak(w.victim, w.weapon, location.ID)
	rest := game.Sum(soak) + pierced
	return w.raw.Map(func(rolled int) int { return max(rolled+rest, 0) })
}

// anywhere is at for a hit that rolls its location.
func (w *wounds) anywhere() dice.Distribution {
	return percentile.Map(func(face int) int { return slices.Index(locations, locationOf(face)) }).
		Then(func(i int) dice.Distribution { return w.at(locations[i]) })
}
