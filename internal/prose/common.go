package prose

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// The sentences here are for what happens in every game, so that all say it alike.

// Action starts an item with what someone does, with what and to whom.
func (w *Writer) Action(about game.About, action, weapon domain.Term) {
	w.By(about.Actor)
	w.Write(action)
	w.Maybe(" ({1})", " ({1})", weapon)
	w.Maybe(", цель — {1}", ", target {1}", about.Target)
}

// Lasting adds for how many rounds, unless that is 0.
func (w *Writer) Lasting(n int) { w.Maybe(" на {1}", " for {1}", w.Count(n, Rounds)) }

// Ammunition ends a line with what is left in a weapon, unless that is secret. It
// may hold cartridges, bolts or grenades, so the word is one that fits them all.
func (w *Writer) Ammunition(loaded *int) {
	w.Maybe(". Боезапас: {1}", ". Ammunition: {1}", loaded)
}

// Order tells in what order everyone declares plans, or else acts.
func (w *Writer) Order(ofPlans bool, order []game.Ref) {
	w.Open(Prose)
	w.Block = ""
	w.Styled(Strong, func() {
		w.Either(ofPlans, "Порядок заявок", "Order of plans", "Порядок ходов", "Order of turns")
	})
	w.Put(": ")
	if len(order) == 0 {
		w.Say("никого", "nobody")
	}
	Join(w, order, ", ", func(r game.Ref) { w.Write(r.Name) })
}

// Regains tells of health restored, on a line that is open.
func (w *Writer) Regains(who game.Ref, amount int) {
	w.Say("{1} восстанавливает {2} ед. здоровья", "{1} regains {2} health", who, Number(amount))
}

// Condition tells of a condition gained or lost.
func (w *Writer) Condition(who game.Ref, condition domain.Term, gained bool, rounds int) {
	w.Item()
	w.Either(gained, "{1} получает состояние «{2}»", "{1} gains the condition “{2}”",
		"{1}: состояние «{2}» снято", "{1} loses the condition “{2}”", who, condition)
	if gained {
		w.Lasting(rounds)
	}
}

// Dies tells of a death, and its cause if there is one.
func (w *Writer) Dies(who game.Ref, cause string) {
	w.dead = append(w.dead, who.Name)
	w.Item()
	w.Write(who)
	w.Put(" ")
	w.Span(Span{Text: w.Pick("погибает", "dies"), Style: Failure})
	w.Maybe(": {1}", ": {1}", cause)
}

// HasDied reports whether the death of someone of this name has been told.
func (w *Writer) HasDied(name string) bool { return slices.Contains(w.dead, name) }

// ModifierChanged tells of a modifier laid on or lifted.
func (w *Writer) ModifierChanged(who game.Ref, m TimedModifier, added bool) {
	w.Item()
	if !added {
		w.Say("{1}: модификатор «{2}» снят", "{1} loses the modifier “{2}”", who, m.Name)
		return
	}
	w.Say("{1} получает модификатор «{2}» {3}", "{1} gains the modifier “{2}” {3}", who, m.Name, Signed(m.Value))
	w.Lasting(m.Rounds)
	w.Maybe(", тесты: {1}", ", on tests of {1}", m.Tests)
}

// SheetChanged tells which fields of a sheet the GM has edited, and how.
func (w *Writer) SheetChanged(who game.Ref, fields []string, names Glossary, changes []game.RowChange) {
	w.Item()
	w.Say("{1}: мастер правит лист", "{1}: the GM edits the sheet", who)
	w.Workings().Add(names.Words(w.Lang, fields)).Write()
	for i, change := range changes {
		if i > 0 && change.Section == changes[i-1].Section {
			w.Put("; ")
		} else {
			w.Say(". {1}: ", ". {1}: ", change.Section)
		}
		w.rowChanged(change)
	}
}

func (w *Writer) rowChanged(change game.RowChange) {
	switch {
	case change.After == nil:
		w.Say("убрано «{1}»", "removed “{1}”", change.Label)
	case change.Before == nil:
		w.Say("добавлено «{1}»", "added “{1}”", change.Label)
		w.Maybe(" ({1})", " ({1})", change.After.In(w.Lang))
	default:
		w.Say("{1} — было {2}, стало {3}", "{1} was {2}, and is now {3}", change.Label, *change.Before, *change.After)
	}
}

// ItemChanged tells of items gained or lost, and the count that is left.
func (w *Writer) ItemChanged(who game.Ref, item domain.Term, change, count int) {
	w.Item()
	w.Either(change < 0, "{1} теряет предмет «{2}», {3} шт. Остаётся: {4}", "{1} loses “{2}” x{3}, and has {4} left",
		"{1} получает предмет «{2}», {3} шт. Всего: {4}", "{1} gains “{2}” x{3}, and has {4} in all", who, item, max(change, -change), count)
}

// SideChanged tells that someone has changed sides.
func (w *Writer) SideChanged(who game.Ref, side string) {
	w.Item()
	w.Say("{1} переходит на сторону «{2}»", "{1} goes over to the side “{2}”", who, side)
}

// Reason quotes the reason that someone gave, if any.
func (w *Writer) Reason(reason string) {
	w.Maybe(" — «{1}»", " — “{1}”", strings.TrimSpace(reason))
}

// Contest ends a line with who won an opposed test.
func (w *Writer) Contest(won bool) {
	w.Say(". Итог: ", ". Outcome: ")
	w.Verdict(won, "победа", "won", "поражение", "lost")
}

// TimedModifier is a bonus or a penalty that the GM lays on someone.
type TimedModifier struct {
	Name  string
	Value int
	// Tests are those that it applies to; none means all.
	Tests []domain.Term
	// Rounds is 0 if it lasts until it is removed.
	Rounds int
}
