package d100prose

import (
	"slices"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var roundSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f d100.SurpriseTested) {
		w.Under("Внезапность", "Surprise")
		w.Say("{1}: тест на Восприятие", "{1}: a Perception test", f.Actor)
		w.Check(f.Check)
	}),
	prose.On(func(w *prose.Writer, f d100.InitiativeRolled) {
		w.RunIn(f.Step.In(w.Lang), ", ")
		w.Maybe("группа «{1}»: ", "the group “{1}”: ", f.Group)
		prose.Join(w, f.Members, " + ", func(member game.Ref) { w.Write(member.Name) })
		w.Score("d10", f.Face, f.Modifiers, f.Total)
	}),
	prose.On(func(w *prose.Writer, f d100.OrderSet) {
		w.Order(f.Step.ID == "awareness", f.Order)
	}),
	prose.On(func(w *prose.Writer, f d100.PlanSealed) {
		w.Item()
		w.Either(f.Replaces, "{1} заменяет заявку на раунд {2} новой: ", "{1} replaces the sealed plan for round {2}: ",
			"{1}, закрытая заявка на раунд {2}: ", "{1}, a sealed plan for round {2}: ", f.Actor, f.Round)
		intent(w, f.Intent)
		for _, warning := range f.Warnings {
			w.Say(". Сейчас действие «{1}» не удалось бы: {2}", ". As things stand, “{1}” would come to nothing: {2}", warning.Action, warning.Reason)
		}
	}).AsAnswer(),
	prose.On(func(w *prose.Writer, f d100.PlanWithdrawn) {
		w.Item()
		w.Say("{1} отзывает заявку на раунд {2}", "{1} withdraws the plan for round {2}", f.Actor, f.Round)
	}),
	prose.On(func(w *prose.Writer, f d100.PlanDropped) {
		w.Item()
		w.Say("{1} не может действовать, и заявка на раунд {2} снимается", "{1} cannot act, so the plan for round {2} lapses", f.Actor, f.Round)
	}),
	prose.On(planDeclared).AsAnswer(),
	prose.On(func(w *prose.Writer, f d100.TurnLost) {
		w.Open(prose.Lead)
		w.Say("{1} пропускает ход: {2}", "{1} loses the turn: {2}", f.Actor, w.InPassing(f.Condition))
	}),
}

func planDeclared(w *prose.Writer, f d100.PlanDeclared) {
	if w.Flowing {
		w.Heading(w.Pick("Заявки", "Plans"))
		w.By(f.Actor)
	} else {
		w.Item()
		w.Say("{1} заявляет: ", "{1} declares: ", f.Actor)
	}
	intent(w, f.Intent)
	switch f.By {
	case d100.ByAutopilot:
		w.Workings().Add(w.Pick("автопилот", "autopilot")).Write()
	case d100.ByDeadline:
		w.Workings().Add(w.Pick("заявка не пришла в срок", "no plan came in time")).Write()
	}
}

func intent(w *prose.Writer, plan d100.Intent) {
	if len(plan.Actions) == 0 {
		w.Say("без основных действий", "no main action")
	}
	prose.Join(w, plan.Actions, "; ", func(d d100.Deed) { deed(w, d) })
	if len(plan.Micro) > 0 {
		w.Say("; микродействия: ", "; micro-actions: ")
		prose.Join(w, plan.Micro, ", ", func(micro string) { w.Say("«{1}»", "“{1}”", micro) })
	}
}

// freeAP are the actions whose cost the player chooses.
var freeAP = map[string]bool{"aim": true, "reload": true, "custom": true}

func deed(w *prose.Writer, d d100.Deed) {
	w.Write(d.Action)
	w.Maybe(" «{1}»", " “{1}”", d.Text)
	w.Maybe(" ({1})", " ({1})", d.Weapon)
	if freeAP[d.Action.ID] {
		w.Maybe(", {1} ОД", ", {1} AP", d.AP)
	}
	targets(w, d)
	w.Maybe(", также {1}", ", and also {1}", d.Spread)
	w.Maybe(", прицельно: {1}", ", aimed at the {1}", w.InPassing(d.Location))
	w.Maybe(" в точку {1}", " to {1}", d.To)
	w.Maybe(", цель — {1}", " toward {1}", d.Toward)
	w.Maybe(" прочь, за спиной — {1}", " away from {1}", d.AwayFrom)
	if slices.Contains(d.Nearest, "toward") {
		w.Say(" к ближайшему противнику", " toward the nearest enemy")
	}
	if slices.Contains(d.Nearest, "away_from") {
		w.Say(" прочь от ближайшего противника", " away from the nearest enemy")
	}
	placeOf(w, d)
	if d.Cover == game.Nearest {
		w.Say(" к ближайшему укрытию", " to the nearest cover")
	} else {
		w.Maybe(" к укрытию «{1}»", " to the cover “{1}”", d.Cover)
	}
	if d.Area != nil {
		w.Say(", центр зоны {1}, радиус {2} м", " on {1}, radius {2} m", d.Area.At, w.Decimal(d.Area.Radius))
	}
	w.Maybe(", режим: {1}", ", mode: {1}", w.InPassing(d.Mode))
	if d.Follow {
		w.Say(", с шагом следом", ", following up")
	}
	w.Maybe(", убрать: {1}", ", stowing {1}", d.Stow)
	w.Maybe(", достать: {1}", ", drawing {1}", d.Draw)
	w.Maybe(", предмет: {1}", ", using {1}", d.Item)
	if d.Otherwise != nil {
		w.Say(", иначе ", ", or else ")
		deed(w, *d.Otherwise)
	}
}

// targets names whom a deed is aimed at, in the order of its blows.
func targets(w *prose.Writer, d d100.Deed) {
	named := slices.Compact(slices.Clone(d.Targets))
	switch {
	case slices.Contains(d.Nearest, "target"), slices.Contains(d.Nearest, "targets[0]"):
		w.Say(", цель — ближайший противник", ", target the nearest enemy")
		w.Maybe(", затем {1}", ", then {1}", named)
	case slices.Contains(d.Nearest, "targets[1]"):
		w.Maybe(", цель — {1}", ", target {1}", named)
		w.Say(", затем ближайший противник", ", then the nearest enemy")
	default:
		w.Maybe(", цель — {1}", ", target {1}", named)
	}
}
