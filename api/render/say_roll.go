package render

import (
	"cmp"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var rollSentences = []prose.Sentence{
	prose.On(testRolled),
	prose.On(func(w *prose.Writer, f campaign.DiceRolled) {
		w.Open(Lead)
		w.Say("{1} бросает {2}", "{1} rolls {2}", roller(f.RollHead), prose.Notation(f.Expression))
		w.Reason(f.Reason)
		w.Say(". Итог: {1}", ". Total: {1}", prose.Number(f.Total))
		if len(f.Faces) > 1 || len(f.Faces) == 1 && f.Faces[0] != f.Total {
			w.Workings().Add(w.Pick("выпало ", "rolled ") + facesOf(w.Lang, f.Result)).Write()
		}
		secrecy(w, f.RollHead)
	}),
	prose.On(func(w *prose.Writer, f campaign.RollAmended) {
		w.Open(Lead)
		w.Either(f.Change == "revealed",
			"Мастер раскрывает тайный бросок (запись № {1})", "The GM reveals a secret roll (entry {1})",
			"Мастер стирает подпись к броску (запись № {1})", "The GM blanks a roll's reason (entry {1})", f.Seq)
	}),
	prose.On(func(w *prose.Writer, f campaign.TestRequested) {
		w.Open(Lead)
		w.Say("Мастер просит пройти тест", "The GM asks for a test")
		w.Maybe(" «{1}»", " of {1}", f.Subject)
		w.Reason(f.Reason)
		w.Maybe(". Кто бросает: {1}", ". To roll: {1}", f.Characters)
	}),
	prose.On(func(w *prose.Writer, _ campaign.RequestCancelled) {
		w.Open(Lead)
		w.Say("Мастер отменяет запрошенный тест", "The GM cancels a requested test")
	}),
}

func roller(h campaign.RollHead) game.Ref { return game.Ref{Name: cmp.Or(h.Name, h.MemberName)} }

func secrecy(w *prose.Writer, h campaign.RollHead) {
	if h.Secret {
		w.Workings().Add(w.Pick("тайный бросок", "a secret roll")).Write()
	}
}

func testRolled(w *prose.Writer, f campaign.TestRolled) {
	w.Open(Lead)
	w.Either(f.Against == nil, "{1}: тест", "{1}: a test", "{1}: встречный тест", "{1}: an opposed test", roller(f.RollHead))
	w.Maybe(" «{1}»", " of {1}", f.Subject)
	w.Reason(f.Reason)
	w.Maybe(", помощь: {1}", ", helped by {1}", f.Helpers)
	w.Check(ownCheck(f.TestResult))
	if a := f.Against; a != nil {
		w.Say(". Соперник: {1}", ". Against {1}", game.Ref{Name: a.Name})
		w.Maybe(", «{1}»", ", {1}", a.Subject)
		w.Maybe(", помощь: {1}", ", helped by {1}", a.Helpers)
		w.Check(a.Check)
		w.Contest(f.Success)
	}
	if t := f.Treatment; t != nil {
		treatment(w, *t)
	}
	secrecy(w, f.RollHead)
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

func treatment(w *prose.Writer, t game.Treatment) {
	w.Maybe(". Потрачено: {1}", ". Used up: {1}", t.Item)
	if len(t.Faces) > 0 || t.Healed > 0 {
		w.Say(". {1} восстанавливает {2} ед. здоровья", ". {1} regains {2} health", t.Patient, prose.Number(t.Healed))
		w.Workings().Faces("", t.Faces...).Write()
	}
}

// shownFaces keeps a throw of a thousand dice from filling a post.
const shownFaces = 60

// facesOf lists the dice of a free roll, marking those that did not count.
func facesOf(lang domain.Lang, r dice.Result) string {
	var kept, dropped []int
	for i, face := range r.Faces[:min(len(r.Faces), shownFaces)] {
		if slices.Contains(r.Dropped, i) {
			dropped = append(dropped, face)
		} else {
			kept = append(kept, face)
		}
	}
	w := &prose.Writer{Lang: lang}
	k := w.Workings().Add(prose.List(kept, ", "))
	if len(dropped) > 0 {
		k = k.Add(w.Pick("не в счёт: ", "dropped: ") + prose.List(dropped, ", "))
	}
	if more := len(r.Faces) - shownFaces; more > 0 {
		k = k.Add(w.Pick("не показано: ", "not shown: ") + strconv.Itoa(more))
	}
	return k.String()
}
