package d100

import (
	"cmp"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

var (
	assumeStill = domain.NewTerm("as_things_stand",
		"До хода бойца ничего не изменится, а его броски не повлияют на следующие действия, кроме траты чужой реакции",
		"Nothing changes before his turn, and his rolls change nothing for his later actions but the target's use of a reaction")
	assumeMove = domain.NewTerm("move_completes",
		"Передвижение не прервут ни атакой вдогонку, ни огнём по сектору",
		"No free attack or watch stops the move")
	assumeNeutral = domain.NewTerm("neutral_sheet",
		"Лист скрыт: все характеристики приняты за 30, без умений, брони и оружия; учтён только размер",
		"The sheet is secret: every characteristic is taken as 30, with no skills, armour or weapons; only the size is real")
	assumeBest = domain.NewTerm("best_reaction",
		"Цель отвечает на первое попадание лучшей из доступных реакций",
		"The target answers the first hit with the best reaction that is open")
	assumeRetarget = domain.NewTerm("retargeted",
		"Заявленная цель не годится, и по домашнему правилу действие перейдёт на этого бойца",
		"The named target will not do, so by the house rule the action turns on this combatant")
	assumeNearest = domain.NewTerm("nearest",
		"Сейчас ближайший противник — этот боец",
		"As things stand, this combatant is the nearest enemy")
	assumeNoDamage = domain.NewTerm("damage_skipped",
		"Распределение урона не рассчитано: слишком много исходов",
		"The distribution of damage is left out: it has too many outcomes")
)

// oracle forecasts one combatant's plan on a private copy of the fight, which
// it changes as the plan's sure effects would.
type oracle struct {
	play
	viewer game.Viewer
	actor  *fighter
	draft  *draft
	// spent is the AP of the actions forecast so far.
	spent int
	// unreacted is, for each target so far, 1 where he still has his reaction.
	unreacted map[string]dice.Distribution
	// damageLaws counts the distributions of damage worked out.
	damageLaws int
	assumes    []game.Assumption
}

// oracle returns nil if the viewer knows of no such combatant.
func (f *fight) oracle(v game.Viewer, id string) *oracle {
	known := sight{f, v}.veiled()
	c := known.fighter(id)
	if c == nil {
		return nil
	}
	stage := known.clone()
	stage.Phase = game.Turns // so that declared stances count
	return &oracle{
		play: play{stage, &game.Table{Unattended: true}}, viewer: v, actor: stage.fighter(id),
		draft: known.newDraft(c, known.nextRound(c)), unreacted: map[string]dice.Distribution{},
	}
}

func (f *fight) Preview(v game.Viewer, id string, actions []wire.Raw) (game.Preview, error) {
	o := f.oracle(v, id)
	if o == nil {
		return game.Preview{}, game.ErrUnknownCombatant.New(id).At("combatant")
	}
	if err := o.draft.addAll(actions); err != nil {
		return game.Preview{}, err
	}
	o.assume(assumeStill, nil)
	o.consult(o.actor)
	preview := game.Preview{Combatant: id, APLeft: o.draft.budget - o.draft.spent}
	for _, a := range o.withZones(o.actor, &o.draft.plan).Actions {
		preview.Actions = append(preview.Actions, o.forecastEitherWay(&a))
	}
	preview.Options, preview.Assumes = o.options(), o.assumes
	return preview, nil
}

func (o *oracle) assume(what domain.Term, about *fighter) {
	a := game.Assumption{ID: what.ID, Detail: what.In(o.viewer.Voice.Lang)}
	if about != nil {
		a.Combatant = about.ID
	}
	if !slices.Contains(o.assumes, a) {
		o.assumes = append(o.assumes, a)
	}
}

// consult notes that a forecast rests on c's sheet; c may be nil.
func (o *oracle) consult(c *fighter) {
	if c != nil && o.viewer.Secret(c.ID) {
		o.assume(assumeNeutral, c)
	}
}

// prospect is a [binder] for the plan's next action, with what pinning would do to it.
func (o *oracle) prospect(f *fight, c *fighter, a *Action) (use, reason) {
	u, why := f.bind(c, a)
	if cost := u.cost(a); c.cannotAfford(cost, o.spent) || cost > 0 && f.mustTakeCover(c) {
		why = isPinned
	}
	return u, why
}

// course is prospect, with a stale action turned on another enemy if the house
// rule says so.
func (o *oracle) course(a *Action) (use, reason) {
	u, why := o.prospect(o.fight, o.actor, a)
	if u.nearest != nil {
		o.assume(assumeNearest, u.nearest)
	}
	if why == nil {
		return u, nil
	}
	turned, ok := o.retarget(o.actor, a, o.prospect)
	if !ok {
		return u, why
	}
	o.assume(assumeRetarget, turned.target)
	return turned, nil
}

func (o *oracle) warning(why reason) *game.Refusal {
	if why == nil {
		return nil
	}
	return &game.Refusal{Code: why.ID, Detail: why.In(o.viewer.Voice.Lang)}
}

// parts is a swift attack's two blows, or else the action itself.
func (a *Action) parts() []*Action {
	if blows := a.blows(); blows != nil {
		return []*Action{&blows[0].Action, &blows[1].Action}
	}
	return []*Action{a}
}

// forecastEitherWay forecasts an action and its fallback, and goes on from the
// one that would be played.
func (o *oracle) forecastEitherWay(a *Action) (forecast game.Forecast) {
	if a.Otherwise == nil {
		return o.forecast(a)
	}
	if _, why := o.givesWay(o.actor, a, o.prospect); why != nil {
		def := o.actions[a.Action]
		forecast = game.Forecast{Action: def.Term, AP: def.cost(a), Warning: o.warning(why), FallsBack: true}
		forecast.Otherwise = new(o.forecast(a.Otherwise))
		return forecast
	}
	aside := *o
	aside.fight, aside.unreacted = o.clone(), maps.Clone(o.unreacted)
	aside.actor = aside.fighter(o.actor.ID)
	fallback := aside.forecast(a.Otherwise)
	o.assumes, o.damageLaws = aside.assumes, aside.damageLaws
	forecast = o.forecast(a)
	forecast.Otherwise = &fallback
	return forecast
}

func (o *oracle) forecast(a *Action) game.Forecast {
	def := o.actions[a.Action]
	forecast := game.Forecast{Action: def.Term, AP: def.cost(a)}
	if def.ID != actHoldOverwatch {
		o.lift(o.actor, watching)
	}
	for _, part := range a.parts() {
		u, why := o.course(part)
		if forecast.Caution = cmp.Or(forecast.Caution, o.caution(u)); why != nil {
			forecast.Warning = o.warning(why)
		} else {
			forecast.Travel = o.travel(u)
			forecast.Rolls = append(forecast.Rolls, o.foresee(u)...)
		}
	}
	o.spent += forecast.AP
	return forecast
}

// rollsToHit reports whether the action is an attack that is made at once.
func (def *action) rollsToHit() bool {
	return def.contest.ID == "" && !def.takes.Has("mode") && (def.arm == toStrike || def.arm == toShoot || def.arm == toBurst)
}

func (u use) testsAlone() bool { return u.ID == actJump || u.arm == toClear || u.plan.Test != nil }

func (o *oracle) foresee(u use) []game.RollForecast {
	o.consult(u.target)
	if u.strides > 0 && u.grip == "" {
		o.assume(assumeMove, nil)
		o.relocate(u.actor, o.endOfMove(u))
	}
	switch {
	case u.contest.ID != "":
		return o.foreseeContest(u)
	case u.rollsToHit():
		return o.foreseeAttack(u)
	case u.testsAlone():
		_, target := o.soloTest(u)
		return []game.RollForecast{{Purpose: u.ID, Target: target, Chance: o.chanceToPass(target)}}
	case u.strides == 0 && u.ID != actCustom:
		u.resolve(o.play, u)
	}
	return nil
}

func (o *oracle) foreseeContest(u use) []game.RollForecast {
	own, theirs := o.contestTargets(u)
	won := o.contestLaw(own, theirs, result.beats)
	roll := game.RollForecast{Purpose: "contest", Against: u.target.Ref, Target: own, Chance: won.Chance(isSome)}
	o.lift(u.actor, hidden)
	switch u.ID {
	case actFeint:
		o.useUp(u.target, won)
	case actTrip:
		roll.Damage = new(o.contestLaw(own, theirs, tripHurts).Spread())
	case actWrestle:
		u.weapon = bareHands
		if w := o.wounds(u, 1); w != nil {
			roll.Damage = new(won.Combine(w.at(body), func(won, damage int) int { return won * damage }).Spread())
		}
	}
	if theirs == nil {
		return []game.RollForecast{roll}
	}
	return []game.RollForecast{roll, {Purpose: "resist", Against: u.target.Ref, Target: theirs, Chance: o.chanceToPass(theirs)}}
}
