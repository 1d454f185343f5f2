package render

import (
	"slices"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
)

var d100RoundWordings = []wording{
	on(func(w *writer, f d100.SurpriseTested) {
		w.under("Внезапность", "Surprise")
		w.say("{1}: тест на Восприятие", "{1}: a Perception test", f.Actor)
		w.check(f.Check)
	}),
	on(func(w *writer, f d100.InitiativeRolled) {
		w.runIn(f.Step.In(w.lang), ", ")
		w.maybe("группа «{1}»: ", "the group “{1}”: ", f.Group)
		join(w, f.Members, " + ", func(member game.Ref) { w.write(member.Name) })
		w.score("d10", f.Face, f.Modifiers, f.Total)
	}),
	on(func(w *writer, f d100.OrderSet) {
		w.order(f.Step.ID == "awareness", f.Order)
	}),
	on(func(w *writer, f d100.PlanSealed) {
		w.item()
		w.say("{1}, закрытая заявка на раунд {2}: ", "{1}, a sealed plan for round {2}: ", f.Actor, f.Round)
		w.intent(f.Intent)
	}),
	on(func(w *writer, f d100.PlanWithdrawn) {
		w.item()
		w.say("{1} отзывает заявку на раунд {2}", "{1} withdraws the plan for round {2}", f.Actor, f.Round)
	}),
	on(func(w *writer, f d100.PlanDropped) {
		w.item()
		w.say("{1} не может действовать, и заявка на раунд {2} снимается", "{1} cannot act, so the plan for round {2} lapses", f.Actor, f.Round)
	}),
	on((*writer).planDeclared),
	on(func(w *writer, f d100.TurnLost) {
		w.open(Lead)
		w.say("{1} пропускает ход: {2}", "{1} loses the turn: {2}", f.Actor, w.inPassing(f.Condition))
	}),
}

// under starts an item below a heading, which a lone event's text puts first.
func (w *writer) under(ru, en string) {
	if w.flowing {
		w.heading(w.pick(ru, en))
		w.item()
		return
	}
	w.item()
	w.put(w.pick(ru, en) + ". ")
}

func (w *writer) order(ofPlans bool, order []game.Ref) {
	w.open(Prose)
	w.block = ""
	w.styled(Strong, func() {
		w.either(ofPlans, "Порядок заявок", "Order of plans", "Порядок ходов", "Order of turns")
	})
	w.put(": ")
	if len(order) == 0 {
		w.say("никого", "nobody")
	}
	join(w, order, ", ", func(r game.Ref) { w.write(r.Name) })
}

func (w *writer) planDeclared(f d100.PlanDeclared) {
	if w.flowing {
		w.heading(w.pick("Заявки", "Plans"))
		w.by(f.Actor)
	} else {
		w.item()
		w.say("{1} заявляет: ", "{1} declares: ", f.Actor)
	}
	w.intent(f.Intent)
	switch f.By {
	case d100.ByAutopilot:
		w.workings().add(w.pick("автопилот", "autopilot")).write()
	case d100.ByDeadline:
		w.workings().add(w.pick("заявка не пришла в срок", "no plan came in time")).write()
	}
}

func (w *writer) intent(plan d100.Intent) {
	if len(plan.Actions) == 0 {
		w.say("без основных действий", "no main action")
	}
	join(w, plan.Actions, "; ", w.deed)
	if len(plan.Micro) > 0 {
		w.say("; микродействия: ", "; micro-actions: ")
		join(w, plan.Micro, ", ", func(micro string) { w.say("«{1}»", "“{1}”", micro) })
	}
}

// freeAP are the actions whose cost the player chooses.
var freeAP = map[string]bool{"aim": true, "reload": true, "custom": true}

func (w *writer) deed(d d100.Deed) {
	w.write(d.Action)
	w.maybe(" «{1}»", " “{1}”", d.Text)
	w.maybe(" ({1})", " ({1})", d.Weapon)
	if freeAP[d.Action.ID] {
		w.maybe(", {1} ОД", ", {1} AP", d.AP)
	}
	w.maybe(", цель — {1}", ", target {1}", slices.Compact(slices.Clone(d.Targets)))
	w.maybe(", также {1}", ", and also {1}", d.Spread)
	w.maybe(", прицельно: {1}", ", aimed at the {1}", w.inPassing(d.Location))
	w.maybe(" в точку {1}", " to {1}", d.To)
	w.maybe(", цель — {1}", " toward {1}", d.Toward)
	w.maybe(" прочь, за спиной — {1}", " away from {1}", d.AwayFrom)
	if d.Cover == "nearest" {
		w.say(" к ближайшему укрытию", " to the nearest cover")
	} else {
		w.maybe(" к укрытию «{1}»", " to the cover “{1}”", d.Cover)
	}
	if d.Area != nil {
		w.say(", центр зоны {1}, радиус {2} м", " on {1}, radius {2} m", d.Area.At, w.decimal(d.Area.Radius))
	}
	w.maybe(", режим: {1}", ", mode: {1}", w.inPassing(d.Mode))
	if d.Follow {
		w.say(", с шагом следом", ", following up")
	}
	w.maybe(", убрать: {1}", ", stowing {1}", d.Stow)
	w.maybe(", достать: {1}", ", drawing {1}", d.Draw)
	w.maybe(", предмет: {1}", ", using {1}", d.Item)
}
