package d6prose

import (
	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/internal/prose"
)

var actionSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f d6.OrderRolled) {
		w.RunIn(w.Pick("Инициатива", "Initiative"), ", ")
		w.Write(f.Actor.Name)
		w.Score("d6", f.Face, f.Modifiers, f.Total)
	}),
	prose.On(func(w *prose.Writer, f d6.OrderSettled) { w.Order(false, f.Order) }),
	prose.On(func(w *prose.Writer, f d6.TurnSealed) {
		w.Item()
		w.Either(f.Replaces, "{1} заменяет ранний ход на раунд {2} новым: ", "{1} replaces the early turn for round {2}: ",
			"{1}, ранний ход на раунд {2}: ", "{1}, an early turn for round {2}: ", f.Actor, f.Round)
		if len(f.Actions) == 0 {
			w.Say("без действий", "no action")
		}
		prose.Join(w, f.Actions, "; ", func(d d6.Deed) { deed(w, d) })
	}),
	prose.On(func(w *prose.Writer, f d6.TurnWithdrawn) {
		w.Item()
		w.Say("{1} отзывает ранний ход на раунд {2}", "{1} withdraws the early turn for round {2}", f.Actor, f.Round)
	}),
	prose.On(func(w *prose.Writer, f d6.TurnDropped) {
		w.Item()
		w.Say("{1} не может действовать, и ранний ход на раунд {2} снимается", "{1} cannot act, so the early turn for round {2} lapses", f.Actor, f.Round)
	}),
	prose.On(func(w *prose.Writer, f d6.Attacked) {
		w.Action(f.About, f.Action, f.Weapon)
		w.Rolling(f.Check)
		w.Verdict(f.Check.Success, "попадание", "a hit", "промах", "a miss")
		w.Ammunition(f.Loaded)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.Defended) {
		w.Item()
		w.Say("{1} защищается", "{1} defends", f.Actor)
		w.Rolling(f.Check)
		w.Verdict(f.Check.Success, "удар отбит", "the blow is stopped", "удар проходит", "the blow lands")
	}),
	prose.On(func(w *prose.Writer, f d6.EscapeTried) {
		w.By(f.Actor)
		w.Say("выход из ближнего боя", "an escape from melee")
		w.Check(f.Check)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.PartingBlow) {
		w.Action(f.About, domain.NewTerm("parting_blow", "Удар вдогонку", "A parting blow"), f.Weapon)
		w.Say(". Попадание без броска", ". It hits with no roll")
	}),
	prose.On(func(w *prose.Writer, f d6.CoverChanged) {
		w.Item()
		w.Either(f.Cover.ID == "none", "{1} остаётся без укрытия", "{1} is out of cover",
			"{1} занимает {2}", "{1} takes {2}", f.Actor, w.InPassing(f.Cover))
	}),
	prose.On(func(w *prose.Writer, f d6.Reloaded) {
		w.Action(f.About, domain.NewTerm("reload", "Смена обоймы", "Reload"), f.Weapon)
		w.Maybe(". Боезапас: {1}", ". It holds {1}", f.Loaded)
		w.Maybe(", в запасе {1}", ", with {1} spare", f.Spare)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.AbilityUsed) {
		w.By(f.Actor)
		w.Say("проверка способности", "an ability check")
		w.Maybe(" «{1}»", " of {1}", f.Ability)
		w.Maybe(" ({1})", " ({1})", w.InPassing(f.Difficulty))
		w.Maybe(", цель — {1}", " on {1}", f.Target)
		w.Check(f.Check)
		w.Maybe(". Потрачено: {1}", ". Used up: {1}", f.Item)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.FinishedOff) {
		w.Action(f.About, domain.NewTerm("finish_off", "Добивание", "A finishing blow"), f.Weapon)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.CarriedOut) {
		w.Item()
		w.Say("{1} выносит союзника с поля боя: {2} в безопасности", "{1} carries {2} off the field", f.Actor, f.Target)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.Improvised) {
		w.By(f.Actor)
		w.Say("особое действие «{1}»", "the custom action “{1}”", f.Text)
		w.Maybe(", цель — {1}", ", target {1}", f.Target)
		w.Maybe(", {1} ОД", ", {1} AP", f.AP)
		w.Maybe(", проверка «{1}»", ", a check of {1}", f.Subject)
		if f.Check != nil {
			w.Check(*f.Check)
		}
		w.Maybe(". Потрачено: {1}", ". Used up: {1}", f.Item)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.Skipped) {
		w.By(f.Actor)
		w.Say("действие «{1}» пропущено — {2}", "“{1}” is skipped: {2}", f.Action, f.Reason)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f d6.Passed) {
		w.By(f.Actor)
		w.Say("ход без действий", "no action this turn")
	}),
}

func deed(w *prose.Writer, d d6.Deed) {
	w.Write(d.Action)
	w.Maybe(" «{1}»", " “{1}”", d.Text)
	w.Maybe(" ({1})", " ({1})", d.Weapon)
	w.Maybe(", цель — {1}", ", target {1}", d.Target)
	w.Maybe(", цели — {1}", ", targets {1}", d.Targets)
	if d.Nearest {
		w.Say(", цель — ближайший противник", ", target the nearest enemy")
	}
	w.Maybe(", проверка «{1}»", ", a check of {1}", d.Subject)
	w.Maybe(", предмет: {1}", ", using {1}", d.Item)
	if d.Otherwise != nil {
		w.Say(", иначе ", ", or else ")
		deed(w, *d.Otherwise)
	}
}
