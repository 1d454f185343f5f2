package d100

import (
	"cmp"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/caution"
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

// forecaster forecasts one combatant's plan on a private copy of the fight, which
// it changes as the plan's sure effects would.
type forecaster struct {
	play
	viewer game.Viewer
	actor  *fighter
	draft  *draft
	// spent is the AP of the actions forecast so far.
	spent int
	// unreacted is, for each target so far, 1 where he still has his reaction.
	unreacted map[string]dice.Distribution
	// damageDists counts the distributions of damage worked out.
	damageDists int
	assumes     []game.Assumption
}

// forecaster returns nil if the viewer knows of no such combatant.
func (f *fight) forecaster(v game.Viewer, id string) *forecaster {
	known := fightView{f, v}.asKnown()
	c := known.fighter(id)
	if c == nil {
		return nil
	}
	stage := known.clone()
	stage.Phase = game.Turns // so that declared stances count
	return &forecaster{
		play: play{stage, &game.Table{Unattended: true}}, viewer: v, actor: stage.fighter(id),
		draft: known.newDraft(c, known.nextRound(c)), unreacted: map[string]dice.Distribution{},
	}
}

func (f *fight) Preview(v game.Viewer, id string, actions []wire.Raw) (game.Preview, error) {
	fc := f.forecaster(v, id)
	if fc == nil {
		return game.Preview{}, game.ErrUnknownCombatant.New(id).At("combatant")
	}
	if err := fc.draft.addAll(actions); err != nil {
		return game.Preview{}, err
	}
	fc.assume(assumeStill, nil)
	fc.usesSheetOf(fc.actor)
	preview := game.Preview{Combatant: id, APLeft: fc.draft.budget - fc.draft.spent}
	for _, a := range fc.withZones(fc.actor, &fc.draft.plan).Actions {
		preview.Actions = append(preview.Actions, fc.forecastEitherWay(&a))
	}
	preview.Options, preview.Assumes, preview.InLine = fc.options(), fc.assumes, fc.inLineOf(fc.actor)
	return preview, nil
}

func (fc *forecaster) assume(what domain.Term, about *fighter) {
	a := game.Assumption{ID: what.ID, Detail: what.In(fc.viewer.Voice.Lang)}
	if about != nil {
		a.Combatant = about.ID
	}
	if !slices.Contains(fc.assumes, a) {
		fc.assumes = append(fc.assumes, a)
	}
}

// usesSheetOf notes that a forecast rests on c's sheet; c may be nil.
func (fc *forecaster) usesSheetOf(c *fighter) {
	if c != nil && fc.viewer.Secret(c.ID) {
		fc.assume(assumeNeutral, c)
	}
}

// bindAhead is a [binder] for the plan's next action, with what pinning would do to it.
func (fc *forecaster) bindAhead(f *fight, c *fighter, a *Action) (boundAction, reason) {
	act, why := f.bind(c, a)
	if cost := act.cost(a); c.cannotAfford(cost, fc.spent) || cost > 0 && f.mustTakeCover(c) {
		why = isPinned
	}
	return act, why
}

// bindOrRetarget is bindAhead, with a stale action turned on another enemy if the house
// rule says so.
func (fc *forecaster) bindOrRetarget(a *Action) (boundAction, reason) {
	act, why := fc.bindAhead(fc.fight, fc.actor, a)
	if act.nearest != nil {
		fc.assume(assumeNearest, act.nearest)
	}
	if why == nil {
		return act, nil
	}
	turned, ok := fc.retarget(fc.actor, a, fc.bindAhead)
	if !ok {
		return act, why
	}
	fc.assume(assumeRetarget, turned.target)
	return turned, nil
}

func (fc *forecaster) word(why reason) *game.Refusal { return caution.Word(why, fc.viewer.Voice.Lang) }

// parts is a swift attack's two blows, or else the action itself.
func (a *Action) parts() []*Action {
	if blows := a.blows(); blows != nil {
		return []*Action{&blows[0].Action, &blows[1].Action}
	}
	return []*Action{a}
}

// forecastEitherWay forecasts an action and its fallback, and goes on from the
// one that would be played.
func (fc *forecaster) forecastEitherWay(a *Action) (forecast game.Forecast) {
	if a.Otherwise == nil {
		return fc.forecast(a)
	}
	if _, why := fc.givesWay(fc.actor, a, fc.bindAhead); why != nil {
		def := fc.actions[a.Action]
		forecast = game.Forecast{Action: def.Term, AP: def.cost(a), Warning: fc.word(why), FallsBack: true}
		forecast.Otherwise = new(fc.forecast(a.Otherwise))
		return forecast
	}
	aside := *fc
	aside.fight, aside.unreacted = fc.clone(), maps.Clone(fc.unreacted)
	aside.actor = aside.fighter(fc.actor.ID)
	fallback := aside.forecast(a.Otherwise)
	fc.assumes, fc.damageDists = aside.assumes, aside.damageDists
	forecast = fc.forecast(a)
	forecast.Otherwise = &fallback
	return forecast
}

func (fc *forecaster) forecast(a *Action) game.Forecast {
	def := fc.actions[a.Action]
	forecast := game.Forecast{Action: def.Term, AP: def.cost(a)}
	if def.ID != actHoldOverwatch {
		fc.lift(fc.actor, watching)
	}
	for _, part := range a.parts() {
		act, why := fc.bindOrRetarget(part)
		if forecast.Caution = cmp.Or(forecast.Caution, fc.word(fc.caution(act))); why != nil {
			forecast.Warning = fc.word(why)
		} else {
			forecast.Travel, forecast.Blast = fc.travel(act), fc.blast(act)
			forecast.Rolls = append(forecast.Rolls, fc.foresee(act)...)
		}
	}
	fc.spent += forecast.AP
	return forecast
}

// rollsToHit reports whether the action is an attack that is made at once.
func (def *actionDef) rollsToHit() bool {
	return def.contest.ID == "" && !def.takes.Has("mode") && (def.weaponUse == toStrike || def.weaponUse == toShoot || def.weaponUse == toBurst)
}

func (act boundAction) testsAlone() bool {
	return act.ID == actJump || act.weaponUse == toClear || act.trial() != nil
}

func (fc *forecaster) foresee(act boundAction) []game.RollForecast {
	fc.usesSheetOf(act.target)
	if act.strides > 0 && act.grip == "" {
		fc.assume(assumeMove, nil)
		fc.relocate(act.actor, fc.endOfMove(act))
	}
	switch {
	case act.contest.ID != "":
		return fc.foreseeContest(act)
	case act.rollsToHit():
		return fc.foreseeAttack(act)
	case act.use != nil:
		return fc.foreseeUse(act)
	case act.testsAlone():
		_, target := fc.soloTest(act)
		return []game.RollForecast{{Purpose: act.ID, Target: target, Chance: fc.chanceToPass(target)}}
	case act.strides == 0 && act.ID != actCustom:
		act.resolve(fc.play, act)
	}
	return nil
}

func (fc *forecaster) foreseeContest(act boundAction) []game.RollForecast {
	own, theirs := fc.contestTargets(act)
	won := fc.contestDist(own, theirs, result.beats)
	roll := game.RollForecast{Purpose: "contest", Against: act.target.Ref, Target: own, Chance: won.Chance(isSome)}
	fc.lift(act.actor, hidden)
	switch act.ID {
	case actFeint:
		fc.useUp(act.target, won)
	case actTrip:
		roll.Damage = new(fc.contestDist(own, theirs, tripHurts).Spread())
	case actWrestle:
		act.weapon = bareHands
		if w := fc.wounds(act, 1); w != nil {
			roll.Damage = new(won.Combine(w.at(body), func(won, damage int) int { return won * damage }).Spread())
		}
	}
	if theirs == nil {
		return []game.RollForecast{roll}
	}
	return []game.RollForecast{roll, {Purpose: "resist", Against: act.target.Ref, Target: theirs, Chance: fc.chanceToPass(theirs)}}
}
