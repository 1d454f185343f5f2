package render

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
)

var d100ActionWordings = []wording{
	on(func(w *writer, f d100.Acted) {
		w.by(f.Actor)
		w.deed(f.Deed)
	}),
	on(func(w *writer, f d100.ActionTested) {
		w.action(f.About, f.Action, f.Weapon)
		w.maybe(", тест «{1}»", ", a test of {1}", f.Subject)
		w.check(f.Check)
		w.maybe(". Высота: {1} см", ". Height: {1} cm", f.Height)
	}),
	on(func(w *writer, f d100.Fizzled) {
		w.by(f.Actor)
		w.say("действие «{1}» срывается — {2}", "“{1}” comes to nothing: {2}", f.Action, f.Reason)
	}),
	on(func(w *writer, f d100.Retargeted) {
		w.by(f.Actor)
		w.say("действие «{1}» меняет цель ({2}), новая цель — {3}", "“{1}” is turned on {3}: {2}", f.Action, f.Reason, f.Target)
	}),
	on(func(w *writer, f d100.Moved) {
		w.action(f.About, f.Action, domain.Term{})
		if f.Distance == 0 {
			w.say(": остаётся на месте", ": stays in place")
		} else {
			w.say(": {1} м, в точку {2}", ": {1} m, to {2}", w.decimal(f.Distance), f.To)
		}
		w.maybe(", в укрытии «{1}»", ", in the cover “{1}”", f.Cover)
		if f.Forced {
			w.workings().add(w.pick("вынужденно, под огнём", "forced by the fire")).write()
		}
	}),
	on(func(w *writer, f d100.Pushed) {
		w.item()
		w.say("{1} теснит противника: {2} отступает в точку {3}", "{1} drives {2} back to {3}", f.Actor, f.Target, f.To)
	}),
	on(func(w *writer, f d100.Reloaded) {
		w.action(f.About, reload, f.Weapon)
		w.either(f.Done, " закончена", " is done", " продолжается", " goes on")
		w.maybe(", осталось {1} ОД", ", with {1} AP to go", f.APLeft)
		w.maybe(", в оружии {1}", ", with {1} loaded", w.count(f.Loaded, cartridges))
	}),
	on(func(w *writer, f d100.MicroTested) {
		w.by(f.Actor)
		w.say("микродействие «{1}»", "the micro-action “{1}”", f.Text)
		w.check(f.Check)
		w.maybe(". Срывается ещё {1}", ". That cancels a further {1}", w.count(f.Lost, microActs))
	}),
	on((*writer).attackRolled),
	on(func(w *writer, f d100.TargetDrawn) {
		w.item()
		w.say("Под огонь попадает {1}", "The fire finds {1}", f.Target)
		w.workings().faces("d"+strconv.Itoa(f.Sides), f.Face).write()
	}),
	on((*writer).reacted),
	on(func(w *writer, f d100.ReactionLost) {
		w.item()
		w.say("{1} теряет реакцию: {2}", "{1} loses the reaction: {2}", f.Actor, w.inPassing(f.Cause))
	}),
	on(func(w *writer, f d100.ContestRolled) {
		w.action(f.About, f.Action, domain.Term{})
		w.say(", встречный тест «{1}»", ", an opposed test of {1}", f.Subject)
		w.check(f.Check)
		if f.Against == nil {
			w.say(". {1} не может сопротивляться", ". {1} cannot resist", f.Target)
		} else {
			w.say(". {1} сопротивляется", ". {1} resists", f.Target)
			w.check(*f.Against)
		}
		w.contest(f.Won)
	}),
	on(func(w *writer, f d100.StunRolled) {
		w.by(f.Actor)
		w.say("сила удара", "the force of the blow")
		w.score("d10", f.Blow.Face, f.Blow.Modifiers, f.Blow.Total)
		w.say("; {1}: стойкость", "; {1} withstands", f.Target)
		w.score("d10", f.Resistance.Face, f.Resistance.Modifiers, f.Resistance.Total)
		w.put(" — ")
		w.verdict(f.Rounds > 0, "оглушение", "stunned", "без оглушения", "not stunned")
		w.lasting(f.Rounds)
	}),
	on(func(w *writer, f d100.NerveTested) {
		w.by(f.Actor)
		w.either(f.Recovery, "тест на Силу воли, чтобы сбросить подавление", "a Willpower test to stop being pinned",
			"тест на Силу воли против подавления", "a Willpower test against being pinned")
		w.check(f.Check)
	}),
}

var reload = domain.NewTerm("reload", "Перезарядка", "Reloading")

// action starts an item with what someone does, with what and to whom.
func (w *writer) action(about game.About, action, weapon domain.Term) {
	w.by(about.Actor)
	w.write(action)
	w.maybe(" ({1})", " ({1})", weapon)
	w.maybe(", цель — {1}", ", target {1}", about.Target)
}

func (w *writer) lasting(n int) { w.maybe(" на {1}", " for {1}", w.count(n, rounds)) }

func (w *writer) attackRolled(f d100.AttackRolled) {
	w.action(f.About, f.Action, f.Weapon)
	w.maybe(", удар {1}", ", blow {1}", f.Blow)
	w.maybe(", прицельно: {1}", ", aimed at the {1}", w.inPassing(f.Location))
	w.maybe(", вне очереди: {1}", ", out of turn: {1}", w.inPassing(f.Trigger))
	if f.Check == nil {
		w.say(". Цель беспомощна — ", ". The target is helpless — ")
	} else {
		w.rolling(*f.Check)
	}
	switch {
	case f.Jammed:
		w.span(Span{Text: w.pick("оружие заклинило", "the weapon jams"), Style: Failure})
	case f.Hits > 1:
		w.span(Span{Text: w.count(f.Hits, hits), Style: Success})
	default:
		w.verdict(f.Hits > 0, "попадание", "a hit", "промах", "a miss")
	}
	if f.Check != nil && f.Hits > 0 {
		w.degrees(*f.Check)
	}
	w.ammunition(f.Loaded)
}

func (w *writer) ammunition(loaded *int) {
	w.maybe(". Патронов: {1}", ". Ammunition: {1}", loaded)
}

func (w *writer) reacted(f d100.Reacted) {
	if f.Check == nil {
		w.item()
		w.say("{1} не тратит реакцию", "{1} does not react", f.Actor)
		return
	}
	w.by(f.Actor)
	w.write(f.Reaction)
	w.check(*f.Check)
	if f.Hits > 1 && f.Avoided > 0 {
		w.say(". Отменено попаданий: {1} из {2}", ". Hits avoided: {1} of {2}", f.Avoided, f.Hits)
	}
}
