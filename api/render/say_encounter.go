package render

import (
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

var contributionWords = prose.Glossary{
	"plan":     prose.Text("заявка", "the plan"),
	"turn":     prose.Text("ход", "the turn"),
	"reaction": prose.Text("реакция", "the reaction"),
	"orders":   prose.Text("новые приказы", "the new orders"),
	"arrival":  prose.Text("вступление в бой", "joining the fight"),
}

var encounterSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f campaign.EncounterCreated) {
		w.Open(Title)
		w.Say("Начинается бой «{1}»", "The encounter “{1}” begins", f.Name)
	}),
	prose.On(func(w *prose.Writer, f campaign.EncounterChanged) {
		w.Open(Lead)
		w.Say("Мастер меняет условия боя", "The GM changes the encounter's terms")
		w.Maybe(": {1}", ": {1}", fieldWords.Words(w.Lang, f.Changed))
		w.Maybe(". Новый срок: {1}", ". The new deadline is {1}", moment(w, f.DueAt))
	}),
	prose.On(func(w *prose.Writer, f campaign.EncounterPaused) {
		w.Open(Lead)
		w.Either(f.Paused, "Бой на паузе, сроки не идут", "The encounter is paused, and the clocks are stopped",
			"Пауза окончена, сроки снова идут", "Play resumes, and so do the clocks")
		if f.Idle {
			w.Say(": три раунда прошли без единой команды", ": three rounds went by without a command")
		}
	}),
	prose.On(func(w *prose.Writer, f campaign.EncounterEnded) {
		w.Open(Lead)
		w.Styled(Strong, func() { w.Say("Бой «{1}» окончен", "The encounter “{1}” is over", f.Name) })
		w.Maybe(". Побеждает сторона «{1}»", ". The side “{1}” wins", f.Winner)
	}),
	prose.On(func(w *prose.Writer, f campaign.EncounterRevealed) {
		w.Open(Lead)
		w.Say("Мастер раскрывает всё, что было скрыто в бою «{1}»", "The GM reveals all that was hidden in “{1}”", f.Name)
	}),
	prose.On(func(w *prose.Writer, f campaign.Ruled) {
		if f.Narration {
			w.Open(Lead)
			w.Say("Мастер: {1}", "The GM: {1}", f.Reason)
			return
		}
		w.Open(Heading)
		w.Say("Решение мастера", "The GM's ruling")
		w.Maybe(": {1}", ": {1}", f.Reason)
		w.Block = f.Kind()
	}),
	prose.On(func(w *prose.Writer, f campaign.Undone) {
		sayUndone(w, f, prose.Text("Мастер откатывает бой к шагу {1}", "The GM takes the encounter back to step {1}"))
	}),
	prose.On(func(w *prose.Writer, f campaign.KeptDropped) {
		w.Item()
		if f.Code == game.ErrWrongRound.ID {
			w.Say("{1}: сохранённые при откате действия на раунд {2} так и не сыграны", "{1}: what the undo kept for round {2} was never played", f.Actor, f.Round)
			return
		}
		w.Say("{1}: после отката прежние действия на раунд {2} невозможны, нужны новые",
			"{1}: what was sent for round {2} cannot be played after the undo, and must be sent anew", f.Actor, f.Round)
	}),
	prose.On(func(w *prose.Writer, f campaign.Awaiting) {
		w.Open(Lead)
		sayAwaited(w, f.Awaited)
	}),
	prose.On(func(w *prose.Writer, f campaign.DeadlineNear) {
		w.Open(Lead)
		w.Say("Срок подходит к концу. ", "Time is running out. ")
		sayAwaited(w, f.Awaited)
	}),
	prose.On(func(w *prose.Writer, f campaign.DeadlinePassed) {
		w.Open(Lead)
		w.Either(f.Defaulted,
			"Срок вышел, игра идёт дальше. Без ответа: {1}", "Time is up, and play goes on. No answer came from {1}",
			"Срок вышел. Всё ещё ждём: {1}", "Time is up. Still waiting for {1}", f.Concerns())
	}),
	prose.On(func(w *prose.Writer, f campaign.CombatantAbsent) {
		w.Item()
		w.Say("{1}: автопилот до следующей команды. Сроков пропущено подряд: {2}",
			"{1} is on autopilot until the next command. Deadlines missed in a row: {2}", f.Actor, f.Missed)
	}),
	prose.On(func(w *prose.Writer, f campaign.CombatantReturned) {
		w.Item()
		w.Say("{1} снова в игре, с прежними постоянными приказами", "{1} is back, with the same standing orders as before", f.Actor)
	}),

	prose.On(func(w *prose.Writer, f game.RoundOpened) {
		w.Open(Title)
		w.Say("Раунд {1}", "Round {1}", f.Round)
	}),
	prose.On(func(w *prose.Writer, f game.RoundEnded) {
		w.Open(Heading)
		w.Say("Конец раунда {1}", "End of round {1}", f.Round)
		w.Maybe(": в строю только сторона «{1}»", ": only the side “{1}” still stands", f.Winner)
	}),
	prose.On(func(w *prose.Writer, f game.Joined) {
		if w.Flowing {
			w.RunIn(w.Pick("Вступление в бой, сторона «", "Joining the side “")+f.Side+w.Pick("»", "”"), ", ")
			w.Write(f.Actor.Name)
			return
		}
		w.Item()
		w.Say("{1} вступает в бой, сторона «{2}»", "{1} joins the fight on the side “{2}”", f.Actor, f.Side)
	}),
	prose.On(func(w *prose.Writer, f game.Left) {
		w.Item()
		w.Say("{1} покидает бой", "{1} leaves the fight", f.Actor)
	}).AsAnswer(),
	prose.On(func(w *prose.Writer, f game.TurnBegan) {
		w.Open(Heading)
		w.Say("Ходит {1}", "{1} acts", f.Actor)
		w.Block, w.Acting = f.Kind(), f.Actor.ID
	}).AsAnswer(),
	prose.On(func(w *prose.Writer, f game.NearestChosen) {
		w.By(f.Actor)
		w.Say("ближайший противник — {1}", "the nearest enemy is {1}", f.Target)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f game.FellBack) {
		w.By(f.Actor)
		w.Say("действие «{1}»", "the action “{1}”", f.Action)
		w.Maybe(" (цель — {1})", " at {1}", f.Target)
		w.Say(" отменяется — {1}. Вместо него запасное: «{2}»", " is called off: {1}. The fallback is played instead: “{2}”", f.Reason, f.Fallback)
	}).AsDeed(),
	prose.On(func(w *prose.Writer, f game.OrdersChanged) {
		w.Item()
		w.Say("{1}: постоянные приказы изменены", "{1}: the standing orders change", f.Actor)
	}),
}

// sayAwaited says whose move it is, in one sentence for each question and deadline.
func sayAwaited(w *prose.Writer, all []campaign.Awaited) {
	groups := lists.GroupBy(all, func(a campaign.Awaited) campaign.Awaited { return campaign.Awaited{Kind: a.Kind, DueAt: a.DueAt.UTC()} })
	if len(groups) == 0 {
		w.Say("Никого не ждём", "Nobody is awaited")
	}
	prose.Join(w, groups, ". ", func(group []campaign.Awaited) {
		switch group[0].Kind {
		case game.PromptPlan:
			w.Say("Ждём заявку", "Waiting for a plan")
		case game.PromptReaction:
			w.Say("Ждём реакцию", "Waiting for a reaction")
		default:
			w.Say("Ждём ход", "Waiting for a turn")
		}
		w.Maybe(" до {1}", " until {1}", moment(w, group[0].DueAt))
		w.Put(": ")
		w.Write(campaign.Waiting{Awaited: group}.Concerns())
	})
}

// sayUndone tells of an undo under a heading, which may name the step as {1}.
func sayUndone(w *prose.Writer, f campaign.Undone, heading domain.Text) {
	w.Open(Lead)
	w.Styled(Strong, func() { w.Say(heading.RU, heading.EN, f.ToStep) })
	w.Reason(f.Reason)
	w.Either(f.KeepDice, ". Выпавшие кубики остаются в силе", ". The dice already thrown stand",
		". Кубики будут брошены заново", ". The dice will be thrown anew")
	if !f.KeepPlans {
		w.Say(", заявки и ходы нужно прислать снова", ", and plans and turns must be sent again")
	}
	if lost := f.Losses(); len(lost) > 0 {
		w.Say(". Откат отменяет: ", ". The undo drops: ")
		prose.Join(w, lost, "; ", func(c campaign.Contribution) {
			w.Say("{1} — {2}", "{1} — {2}", c.Ref, contributionWords[c.What].In(w.Lang))
			w.Maybe(" (раунд {1})", " (round {1})", c.Round)
		})
	}
}
