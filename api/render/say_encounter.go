package render

import (
	"slices"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

var encounterWordings = []wording{
	on(func(w *writer, f campaign.EncounterCreated) {
		w.open(Title)
		w.say("Начинается бой «{1}»", "The encounter “{1}” begins", f.Name)
	}),
	on(func(w *writer, f campaign.EncounterChanged) {
		w.open(Lead)
		w.say("Мастер меняет условия боя", "The GM changes the encounter's terms")
		w.maybe(": {1}", ": {1}", fieldWords.words(w.lang, f.Changed))
		w.maybe(". Новый срок: {1}", ". The new deadline is {1}", w.moment(f.DueAt))
	}),
	on(func(w *writer, f campaign.EncounterPaused) {
		w.open(Lead)
		w.either(f.Paused, "Бой на паузе, сроки не идут", "The encounter is paused, and the clocks are stopped",
			"Пауза окончена, сроки снова идут", "Play resumes, and so do the clocks")
		if f.Idle {
			w.say(": три раунда прошли без единой команды", ": three rounds went by without a command")
		}
	}),
	on(func(w *writer, f campaign.EncounterEnded) {
		w.open(Lead)
		w.styled(Strong, func() { w.say("Бой «{1}» окончен", "The encounter “{1}” is over", f.Name) })
		w.maybe(". Побеждает сторона «{1}»", ". The side “{1}” wins", f.Winner)
	}),
	on(func(w *writer, f campaign.EncounterRevealed) {
		w.open(Lead)
		w.say("Мастер раскрывает всё, что было скрыто в бою «{1}»", "The GM reveals all that was hidden in “{1}”", f.Name)
	}),
	on(func(w *writer, f campaign.Ruled) {
		w.open(Heading)
		w.say("Решение мастера", "The GM's ruling")
		w.maybe(": {1}", ": {1}", f.Reason)
		w.block = f.Kind()
	}),
	on(func(w *writer, f campaign.Undone) {
		w.open(Lead)
		w.styled(Strong, func() {
			w.say("Мастер откатывает бой к шагу {1}", "The GM takes the encounter back to step {1}", f.ToStep)
		})
		w.reason(f.Reason)
		w.either(f.KeepDice, ". Выпавшие кубики остаются в силе", ". The dice already thrown stand",
			". Кубики будут брошены заново", ". The dice will be thrown anew")
		if !f.KeepPlans {
			w.say(", заявки и ходы нужно прислать снова", ", and plans and turns must be sent again")
		}
	}),
	on(func(w *writer, f campaign.KeptDropped) {
		w.item()
		w.say("{1}: после отката прежние действия на раунд {2} невозможны, нужны новые",
			"{1}: what was sent for round {2} cannot be played after the undo, and must be sent anew", f.Actor, f.Round)
	}),
	on(func(w *writer, f campaign.Awaiting) {
		w.open(Lead)
		w.awaited(f.Awaited)
	}),
	on(func(w *writer, f campaign.DeadlineNear) {
		w.open(Lead)
		w.say("Срок подходит к концу. ", "Time is running out. ")
		w.awaited(f.Awaited)
	}),
	on(func(w *writer, f campaign.DeadlinePassed) {
		w.open(Lead)
		w.either(f.Defaulted,
			"Срок вышел, игра идёт дальше. Без ответа: {1}", "Time is up, and play goes on. No answer came from {1}",
			"Срок вышел. Всё ещё ждём: {1}", "Time is up. Still waiting for {1}", f.Concerns())
	}),

	on(func(w *writer, f game.RoundOpened) {
		w.open(Title)
		w.say("Раунд {1}", "Round {1}", f.Round)
	}),
	on(func(w *writer, f game.RoundEnded) {
		w.open(Heading)
		w.say("Конец раунда {1}", "End of round {1}", f.Round)
		w.maybe(": в строю только сторона «{1}»", ": only the side “{1}” still stands", f.Winner)
	}),
	on(func(w *writer, f game.Joined) {
		if w.flowing {
			w.runIn(w.pick("Вступление в бой, сторона «", "Joining the side “")+f.Side+w.pick("»", "”"), ", ")
			w.write(f.Actor.Name)
			return
		}
		w.item()
		w.say("{1} вступает в бой, сторона «{2}»", "{1} joins the fight on the side “{2}”", f.Actor, f.Side)
	}),
	on(func(w *writer, f game.Left) {
		w.item()
		w.say("{1} выбывает из боя", "{1} leaves the fight", f.Actor)
	}),
	on(func(w *writer, f game.TurnBegan) {
		w.open(Heading)
		w.say("Ходит {1}", "{1} acts", f.Actor)
		w.block, w.acting = f.Kind(), f.Actor.ID
	}),
	on(func(w *writer, f game.OrdersChanged) {
		w.item()
		w.say("{1}: постоянные приказы изменены", "{1}: the standing orders change", f.Actor)
	}),
}

// awaited says whose move it is, in one sentence for each question and deadline.
func (w *writer) awaited(all []campaign.Awaited) {
	var groups []campaign.Awaited
	alike := func(a campaign.Awaited) func(campaign.Awaited) bool {
		return func(b campaign.Awaited) bool { return a.Kind == b.Kind && a.DueAt.Equal(b.DueAt) }
	}
	for _, a := range all {
		if !slices.ContainsFunc(groups, alike(a)) {
			groups = append(groups, a)
		}
	}
	if len(groups) == 0 {
		w.say("Никого не ждём", "Nobody is awaited")
	}
	join(w, groups, ". ", func(group campaign.Awaited) {
		switch group.Kind {
		case game.PromptPlan:
			w.say("Ждём заявку", "Waiting for a plan")
		case game.PromptReaction:
			w.say("Ждём реакцию", "Waiting for a reaction")
		default:
			w.say("Ждём ход", "Waiting for a turn")
		}
		w.maybe(" до {1}", " until {1}", w.moment(group.DueAt))
		w.put(": ")
		same := alike(group)
		members := slices.DeleteFunc(slices.Clone(all), func(a campaign.Awaited) bool { return !same(a) })
		w.write(campaign.Waiting{Awaited: members}.Concerns())
	})
}
