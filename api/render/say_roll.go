package render

import (
	"cmp"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

var rollWordings = []wording{
	on((*writer).testRolled),
	on(func(w *writer, f campaign.DiceRolled) {
		w.open(Lead)
		w.say("{1} бросает {2}", "{1} rolls {2}", roller(f.RollHead), code(f.Expression))
		w.reason(f.Reason)
		w.say(". Итог: {1}", ". Total: {1}", strong(f.Total))
		if len(f.Faces) > 1 || len(f.Faces) == 1 && f.Faces[0] != f.Total {
			w.workings().add(w.pick("выпало ", "rolled ") + facesOf(w.lang, f.Result)).write()
		}
		w.secrecy(f.RollHead)
	}),
	on(func(w *writer, f campaign.RollAmended) {
		w.open(Lead)
		w.either(f.Change == "revealed",
			"Мастер раскрывает тайный бросок (запись № {1})", "The GM reveals a secret roll (entry {1})",
			"Мастер стирает подпись к броску (запись № {1})", "The GM blanks a roll's reason (entry {1})", f.Seq)
	}),
	on(func(w *writer, f campaign.TestRequested) {
		w.open(Lead)
		w.say("Мастер просит пройти тест", "The GM asks for a test")
		w.maybe(" «{1}»", " of {1}", f.Subject)
		w.reason(f.Reason)
		w.maybe(". Кто бросает: {1}", ". To roll: {1}", f.Characters)
	}),
	on(func(w *writer, _ campaign.RequestCancelled) {
		w.open(Lead)
		w.say("Мастер отменяет запрошенный тест", "The GM cancels a requested test")
	}),
}

func roller(h campaign.RollHead) game.Ref { return game.Ref{Name: cmp.Or(h.Name, h.MemberName)} }

func (w *writer) secrecy(h campaign.RollHead) {
	if h.Secret {
		w.workings().add(w.pick("тайный бросок", "a secret roll")).write()
	}
}

func (w *writer) testRolled(f campaign.TestRolled) {
	w.open(Lead)
	w.either(f.Against == nil, "{1}: тест", "{1}: a test", "{1}: встречный тест", "{1}: an opposed test", roller(f.RollHead))
	w.maybe(" «{1}»", " of {1}", f.Subject)
	w.reason(f.Reason)
	w.maybe(", помощь: {1}", ", helped by {1}", f.Helpers)
	w.check(ownCheck(f.TestResult))
	if a := f.Against; a != nil {
		w.say(". Соперник: {1}", ". Against {1}", game.Ref{Name: a.Name})
		w.maybe(", «{1}»", ", {1}", a.Subject)
		w.maybe(", помощь: {1}", ", helped by {1}", a.Helpers)
		w.check(a.Check)
		w.contest(f.Success)
	}
	if t := f.Treatment; t != nil {
		w.treatment(*t)
	}
	w.secrecy(f.RollHead)
}

// ownCheck is the actor's roll with its own outcome, which in an opposed test
// need not be that of the contest.
func ownCheck(r game.TestResult) game.Check {
	own := r.Check
	if r.Passed != nil {
		own.Success = *r.Passed
	}
	return own
}

func (w *writer) contest(won bool) {
	w.say(". Итог: ", ". Outcome: ")
	w.verdict(won, "победа", "won", "поражение", "lost")
}

func (w *writer) treatment(t game.Treatment) {
	w.maybe(". Потрачено: {1}", ". Used up: {1}", t.Item)
	if len(t.Faces) > 0 || t.Healed > 0 {
		w.say(". {1} восстанавливает {2} ед. здоровья", ". {1} regains {2} health", t.Patient, strong(t.Healed))
		w.workings().faces("", t.Faces...).write()
	}
}
