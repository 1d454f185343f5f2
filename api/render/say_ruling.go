package render

import (
	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
)

// rulingWordings are for what only the GM changes, in which the games are much alike.
var rulingWordings = []wording{
	on(func(w *writer, f d100.ModifierChanged) { w.modifierChanged(f) }),
	on(func(w *writer, f d6.BonusChanged) {
		w.modifierChanged(d100.ModifierChanged{About: f.About, Name: f.Name, Value: f.Value, Tests: f.Tests, Rounds: f.Rounds, Added: f.Value != 0})
	}),
	on(func(w *writer, f d100.SheetChanged) { w.sheetChanged(f.Actor, f.Fields) }),
	on(func(w *writer, f d6.SheetEdited) { w.sheetChanged(f.Actor, f.Fields) }),
	on(func(w *writer, f d100.ItemChanged) { w.itemChanged(f.Actor, f.Item, f.Change, f.Count) }),
	on(func(w *writer, f d6.ItemChanged) { w.itemChanged(f.Actor, f.Item, f.Change, f.Count) }),
	on(func(w *writer, f d100.SideChanged) { w.sideChanged(f.Actor, f.Side) }),
	on(func(w *writer, f d6.SideChanged) { w.sideChanged(f.Actor, f.Side) }),
	on(func(w *writer, f d100.Placed) {
		w.item()
		w.say("{1} оказывается в точке {2}", "{1} is placed at {2}", f.Actor, f.To)
	}),
	on(func(w *writer, f d100.GroupChanged) {
		w.item()
		w.either(f.Group == "", "{1} выходит из группы", "{1} leaves the group",
			"{1} входит в группу «{2}»", "{1} joins the group “{2}”", f.Actor, f.Group)
	}),
	on(func(w *writer, f d100.SceneChanged) {
		w.item()
		w.say("Обстановка меняется: {1}", "The scene changes: {1}", append([]domain.Term{f.Light, f.Surface}, f.Hazards...))
	}),
	on(func(w *writer, f d100.CoversChanged) {
		w.item()
		w.either(len(f.Covers) == 0, "Укрытий больше нет", "There is no cover any more", "Укрытия теперь такие: ", "The covers are now: ")
		join(w, f.Covers, "; ", func(c game.Cover) {
			w.say("«{1}» в точке {2}, радиус {3} м, броня {4}", "“{1}” at {2}, radius {3} m, armour {4}", c.ID, c.At, w.decimal(c.Radius), c.Armour)
		})
	}),
	on(func(w *writer, f d6.InjuryTreated) {
		w.item()
		w.say("{1} избавляется от травмы: {2}", "{1} is cured of an injury: {2}", f.Actor, w.inPassing(f.Injury))
	}),
	on(func(w *writer, f d6.MaxCoverChanged) {
		w.item()
		w.say("Лучшее, что есть на поле: {1}", "The best to be had on the field is now {1}", w.inPassing(f.Cover))
	}),
}

func (w *writer) modifierChanged(f d100.ModifierChanged) {
	w.item()
	if !f.Added {
		w.say("{1}: модификатор «{2}» снят", "{1} loses the modifier “{2}”", f.Actor, f.Name)
		return
	}
	w.say("{1} получает модификатор «{2}» {3}", "{1} gains the modifier “{2}” {3}", f.Actor, f.Name, Signed(f.Value))
	w.lasting(f.Rounds)
	w.maybe(", тесты: {1}", ", on tests of {1}", f.Tests)
}

func (w *writer) sheetChanged(who game.Ref, fields []string) {
	w.item()
	w.say("{1}: мастер правит лист", "{1}: the GM edits the sheet", who)
	w.workings().add(fieldWords.words(w.lang, fields)).write()
}

func (w *writer) itemChanged(who game.Ref, item domain.Term, change, count int) {
	w.item()
	w.either(change < 0, "{1} теряет предмет «{2}», {3} шт. Остаётся: {4}", "{1} loses “{2}” x{3}, and has {4} left",
		"{1} получает предмет «{2}», {3} шт. Всего: {4}", "{1} gains “{2}” x{3}, and has {4} in all", who, item, max(change, -change), count)
}

func (w *writer) sideChanged(who game.Ref, side string) {
	w.item()
	w.say("{1} переходит на сторону «{2}»", "{1} goes over to the side “{2}”", who, side)
}
