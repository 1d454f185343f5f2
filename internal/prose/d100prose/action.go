package d100prose

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/internal/prose"
)

var actionSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f d100.Acted) {
		w.By(f.Actor)
		deed(w, f.Deed)
	}),
	prose.On(func(w *prose.Writer, f d100.ActionTested) {
		w.Action(f.About, f.Action, f.Weapon)
		w.Maybe(", тест «{1}»", ", a test of {1}", f.Subject)
		w.Check(f.Check)
		w.Maybe(". Высота: {1} см", ". Height: {1} cm", f.Height)
	}),
	prose.On(func(w *prose.Writer, f d100.Fizzled) {
		w.By(f.Actor)
		w.Say("действие «{1}» срывается — {2}", "“{1}” comes to nothing: {2}", f.Action, f.Reason)
	}),
	prose.On(func(w *prose.Writer, f d100.Retargeted) {
		w.By(f.Actor)
		w.Say("действие «{1}» меняет цель ({2}), новая цель — {3}", "“{1}” is turned on {3}: {2}", f.Action, f.Reason, f.Target)
	}),
	prose.On(func(w *prose.Writer, f d100.Moved) {
		w.Action(f.About, f.Action, domain.Term{})
		if f.Distance == 0 {
			w.Say(": остаётся на месте", ": stays in place")
		} else {
			w.Say(": {1} м, в точку {2}", ": {1} m, to {2}", w.Decimal(f.Distance), f.To)
		}
		if f.Via != nil {
			w.Say(", в обход", ", going round")
		}
		w.Maybe(", в укрытии «{1}»", ", in the cover “{1}”", f.Cover)
		if f.Forced {
			w.Workings().Add(w.Pick("вынужденно, под огнём", "forced by the fire")).Write()
		}
	}),
	prose.On(func(w *prose.Writer, f d100.Pushed) {
		w.Item()
		w.Say("{1} теснит противника: {2} отступает в точку {3}", "{1} drives {2} back to {3}", f.Actor, f.Target, f.To)
	}),
	prose.On(func(w *prose.Writer, f d100.Reloaded) {
		w.Action(f.About, reload, f.Weapon)
		w.Either(f.Done, " закончена", " is done", " продолжается", " goes on")
		w.Maybe(", осталось {1} ОД", ", with {1} AP to go", f.APLeft)
		w.Maybe(", боезапас: {1}", ", with {1} loaded", f.Loaded)
	}),
	prose.On(func(w *prose.Writer, f d100.MicroTested) {
		w.By(f.Actor)
		w.Say("микродействие «{1}»", "the micro-action “{1}”", f.Text)
		w.Check(f.Check)
		w.Maybe(". Срывается ещё {1}", ". That cancels a further {1}", w.Count(f.Lost, microActs))
	}),
	prose.On(attackRolled),
	prose.On(func(w *prose.Writer, f d100.TargetDrawn) {
		w.Item()
		w.Say("Под огонь попадает {1}", "The fire finds {1}", f.Target)
		w.Workings().Faces("d"+strconv.Itoa(f.Sides), f.Face).Write()
	}),
	prose.On(reacted).AsAnswer(),
	prose.On(func(w *prose.Writer, f d100.ReactionLost) {
		w.Item()
		w.Say("{1} теряет реакцию: {2}", "{1} loses the reaction: {2}", f.Actor, w.InPassing(f.Cause))
	}),
	prose.On(func(w *prose.Writer, f d100.ContestRolled) {
		w.Action(f.About, f.Action, domain.Term{})
		w.Say(", встречный тест «{1}»", ", an opposed test of {1}", f.Subject)
		w.Check(f.Check)
		if f.Against == nil {
			w.Say(". {1} не может сопротивляться", ". {1} cannot resist", f.Target)
		} else {
			w.Say(". {1} сопротивляется", ". {1} resists", f.Target)
			w.Check(*f.Against)
		}
		w.Contest(f.Won)
	}),
	prose.On(func(w *prose.Writer, f d100.StunRolled) {
		w.By(f.Actor)
		w.Say("сила удара", "the force of the blow")
		w.Score("d10", f.Blow.Face, f.Blow.Modifiers, f.Blow.Total)
		w.Say("; {1}: стойкость", "; {1} withstands", f.Target)
		w.Score("d10", f.Resistance.Face, f.Resistance.Modifiers, f.Resistance.Total)
		w.Put(" — ")
		w.Verdict(f.Rounds > 0, "оглушение", "stunned", "без оглушения", "not stunned")
		w.Lasting(f.Rounds)
	}),
	prose.On(func(w *prose.Writer, f d100.NerveTested) {
		w.By(f.Actor)
		w.Either(f.Recovery, "тест на Силу воли, чтобы сбросить подавление", "a Willpower test to stop being pinned",
			"тест на Силу воли против подавления", "a Willpower test against being pinned")
		w.Check(f.Check)
	}),
}

var microActs = prose.Noun{One: "микродействие", Few: "микродействия", Many: "микродействий", OneEN: "micro-action", OtherEN: "micro-actions"}

var reload = domain.NewTerm("reload", "Перезарядка", "Reloading")

func attackRolled(w *prose.Writer, f d100.AttackRolled) {
	w.Action(f.About, f.Action, f.Weapon)
	w.Maybe(", удар {1}", ", blow {1}", f.Blow)
	w.Maybe(", прицельно: {1}", ", aimed at the {1}", w.InPassing(f.Location))
	w.Maybe(", вне очереди: {1}", ", out of turn: {1}", w.InPassing(f.Trigger))
	if f.Check == nil {
		w.Say(". Цель беспомощна — ", ". The target is helpless — ")
	} else {
		w.Rolling(*f.Check)
	}
	switch {
	case f.Jammed:
		w.Span(prose.Span{Text: w.Pick("оружие заклинило", "the weapon jams"), Style: prose.Failure})
	case f.Hits > 1:
		w.Span(prose.Span{Text: w.Count(f.Hits, prose.Hits), Style: prose.Success})
	default:
		w.Verdict(f.Hits > 0, "попадание", "a hit", "промах", "a miss")
	}
	if f.Check != nil && f.Hits > 0 {
		w.Degrees(*f.Check)
	}
	w.Ammunition(f.Loaded)
}

func reacted(w *prose.Writer, f d100.Reacted) {
	if f.Check == nil {
		w.Item()
		w.Say("{1} не тратит реакцию", "{1} does not react", f.Actor)
		return
	}
	w.By(f.Actor)
	w.Write(f.Reaction)
	w.Check(*f.Check)
	if f.Hits > 1 && f.Avoided > 0 {
		w.Say(". Отменено попаданий: {1} из {2}", ". Hits avoided: {1} of {2}", f.Avoided, f.Hits)
	}
}
