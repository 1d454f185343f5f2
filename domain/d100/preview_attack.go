package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// What the distributions of damage in one preview may cost.
const (
	maxDamageLaws   = 8
	maxForecastHits = 12
	maxDamageSpan   = 600 // possible totals
)

// A law of strikes gives the hits on one victim as one number: strike times
// their count, plus 1 + the index of the first one's location if that is known.
const strike = 8

func strikesOn(c *fighter, hits []hit) int {
	code := 0
	for _, h := range hits {
		if h.Target == c.ID {
			code += strike + 1 + slices.IndexFunc(locations, func(l domain.Term) bool { return l.ID == h.Location })
		}
	}
	return code
}

func (o *oracle) chanceToHit(u use, target *game.Target) dice.Chance {
	return chanceOf(func(face int) bool { return o.outcome(u, target, face).hits > 0 })
}

func (o *oracle) foreseeAttack(u use) []game.RollForecast {
	target := o.toHit(u)
	roll := game.RollForecast{Purpose: "hit", Target: target, Chance: o.chanceToHit(u, target)}
	if u.weapon.ranged() {
		roll.Jam = new(chanceOf(func(face int) bool { return o.outcome(u, target, face).jammed }))
	}
	var rolls []game.RollForecast
	if u.target == nil {
		rolls = o.foreseeSuppression(u, roll)
	} else {
		rolls = o.foreseeHits(u, roll)
	}
	if o.lift(u.actor, hidden); u.weapon.ranged() {
		u.actor.fire(u, outcome{})
	}
	return rolls
}

func (o *oracle) foreseeHits(u use, roll game.RollForecast) []game.RollForecast {
	most := o.outcome(u, roll.Target, 1).hits
	strikes := func(victim *fighter) dice.Distribution {
		return percentile.Map(func(face int) int {
			if roll.Target == nil {
				face = 0
			}
			if n := o.outcome(u, roll.Target, face).hits; n > 0 {
				return strikesOn(victim, o.allot(u, n, face))
			}
			return 0
		})
	}
	if roll.Against = u.target.Ref; u.then == nil {
		roll.Damage = o.harm(u, u.target, most, strikes)
	} else {
		o.useUp(u.target, strikes(u.target))
	}
	rolls := []game.RollForecast{roll}
	if u.Term == stunTerm {
		force, resistance := u.stunBonuses()
		stuns := d10.Combine(d10, func(a, b int) int { return a + game.Sum(force) - b - game.Sum(resistance) })
		rolls = append(rolls, game.RollForecast{Purpose: "stun", Against: u.target.Ref, Chance: stuns.Chance(isSome)})
	}
	for _, id := range u.plan.Spread {
		victim := o.fighter(id)
		if victim == u.target { // the burst has turned on him
			continue
		}
		rolls = append(rolls, game.RollForecast{
			Purpose: "extra_hit", Against: victim.Ref, Chance: strikes(victim).Chance(isSome), Damage: o.harm(u, victim, 1, strikes),
		})
	}
	return rolls
}

func (o *oracle) foreseeSuppression(u use, roll game.RollForecast) []game.RollForecast {
	var nerves, hits []game.RollForecast
	candidates := o.inZone(u.actor, fireZone{circle: circleOf(*u.plan.Area)})
	if len(candidates) == 0 {
		roll.Chance = percents()[0]
		return []game.RollForecast{roll}
	}
	// Every candidate is as likely to be drawn, so one law serves for all.
	drawn := dice.Uniform(len(candidates)).Map(func(face int) int { return strike * count(face == 1) })
	draws := repeated(drawn)
	strikes := percentile.Map(func(face int) int { return o.outcome(u, roll.Target, face).hits }).Then(draws)
	for _, c := range candidates {
		if !c.is(pinned) {
			target := o.nerveTarget(c)
			nerves = append(nerves, game.RollForecast{Purpose: "nerve", Against: c.Ref, Target: target, Chance: o.chanceToPass(target)})
		}
		damage := o.harm(u, c, o.outcome(u, roll.Target, 1).hits, func(*fighter) dice.Distribution { return strikes })
		hits = append(hits, game.RollForecast{Purpose: "random_hit", Against: c.Ref, Chance: strikes.Chance(isSome), Damage: damage})
	}
	return slices.Concat(nerves, []game.RollForecast{roll}, hits)
}

// repeated returns a function that gives the law of the sum of n draws.
func repeated(one dice.Distribution) func(n int) dice.Distribution {
	sums := []dice.Distribution{never}
	return func(n int) dice.Distribution {
		for len(sums) <= n {
			sums = append(sums, sums[len(sums)-1].Plus(one))
		}
		return sums[n]
	}
}

// useUp notes that c's reaction is gone wherever the law is above 0.
func (o *oracle) useUp(c *fighter, law dice.Distribution) {
	o.unreacted[c.ID] = o.reactionLeft(c).Combine(law, func(left, taken int) int { return left * count(taken == 0) })
}

func (o *oracle) reactionLeft(c *fighter) dice.Distribution {
	if law, ok := o.unreacted[c.ID]; ok {
		return law
	}
	return dice.Certain(1)
}

// avoided is the law of the hits that the victim's reaction cancels, and notes
// that these strikes draw it.
func (o *oracle) avoided(u use, victim *fighter, strikes dice.Distribution) dice.Distribution {
	reaction, known := o.standingReaction(victim, u.weapon, false)
	if !known {
		reaction = o.bestReaction(victim, u.weapon)
	}
	if reaction == noReaction || u.actor.is(hidden) {
		return never
	}
	if !known || victim.Orders.Reaction == orderBest {
		o.assume(assumeBest, victim)
	}
	target, left := o.reactionTarget(victim, reaction), o.reactionLeft(victim)
	o.useUp(victim, strikes)
	cancelled := percentile.Map(func(face int) int { return min(o.avoids(o.judge(target.Number, face)), maxForecastHits) })
	return cancelled.Combine(left, func(cancelled, left int) int { return cancelled * left })
}

// harm is the health that a victim of at most so many hits loses, or nil if
// that is too costly to work out.
func (o *oracle) harm(u use, victim *fighter, most int, strikesOn func(*fighter) dice.Distribution) *dice.Spread {
	o.consult(victim)
	u.target = victim
	strikes := strikesOn(victim)
	avoided, w := o.avoided(u, victim, strikes), o.wounds(u, most)
	if w == nil {
		return nil
	}
	anywhere := repeated(percentile.Map(func(face int) int { return slices.Index(locations, locationOf(face)) }).
		Then(func(i int) dice.Distribution { return w.at(locations[i]) }))
	return new(strikes.Then(func(code int) dice.Distribution {
		hits, first := code/strike, code%strike
		return avoided.Then(func(cancelled int) dice.Distribution {
			if cancelled == 0 && first > 0 {
				return w.at(locations[first-1]).Plus(anywhere(hits - 1))
			}
			return anywhere(max(hits-cancelled, 0))
		})
	}).Spread())
}

// wounds is the law of one hit's damage before soak.
type wounds struct {
	*fight
	victim *fighter
	weapon *Weapon
	raw    dice.Distribution
}

// wounds returns nil, and says so, if so many hits would be too costly to forecast.
func (o *oracle) wounds(u use, hits int) *wounds {
	low, high := u.weapon.Damage.Bounds()
	if hits > 1 { // each location shifts the range, and sums mix them
		low = min(low, 0)
	}
	if o.damageLaws++; o.damageLaws <= maxDamageLaws && hits <= maxForecastHits && max(hits, 1)*(high-low) <= maxDamageSpan {
		if raw, err := u.weapon.Damage.Distribution(); err == nil {
			if u.finishing() {
				raw = raw.Plus(d10)
			}
			return &wounds{o.fight, u.target, u.weapon, raw.Plus(dice.Certain(u.force().Value))}
		}
	}
	o.assume(assumeNoDamage, u.target)
	return nil
}

func (w *wounds) at(location domain.Term) dice.Distribution {
	soak, pierced := w.soak(w.victim, w.weapon, location.ID)
	rest := game.Sum(soak) + pierced
	return w.raw.Map(func(rolled int) int { return max(rolled+rest, 0) })
}
