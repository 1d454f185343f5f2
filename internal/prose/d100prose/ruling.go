package d100prose

import (
	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// rulingSentences are for what only the GM changes.
var rulingSentences = []prose.Sentence{
	prose.Timed(func(w *prose.Writer, f d100.ModifierChanged) {
		w.ModifierChanged(f.Actor, prose.TimedModifier{Name: f.Name, Value: f.Value, Tests: f.Tests, Rounds: f.Rounds}, f.Added)
	}, func(f d100.ModifierChanged) bool { return !f.Added }),
	prose.On(func(w *prose.Writer, f d100.SheetChanged) { w.SheetChanged(f.Actor, f.Fields, sheetFields, f.Changes) }),
	prose.On(func(w *prose.Writer, f d100.ItemChanged) { w.ItemChanged(f.Actor, f.Item, f.Change, f.Count) }),
	prose.On(func(w *prose.Writer, f d100.SideChanged) { w.SideChanged(f.Actor, f.Side) }),
	prose.On(func(w *prose.Writer, f d100.Placed) {
		w.Item()
		w.Say("{1} оказывается в точке {2}", "{1} is placed at {2}", f.Actor, f.To)
	}),
	prose.On(func(w *prose.Writer, f d100.GroupChanged) {
		w.Item()
		w.Either(f.Group == "", "{1} выходит из группы", "{1} leaves the group",
			"{1} входит в группу «{2}»", "{1} joins the group “{2}”", f.Actor, f.Group)
	}),
	prose.On(func(w *prose.Writer, f d100.SceneChanged) {
		w.Item()
		w.Say("Обстановка меняется: {1}", "The scene changes: {1}", append([]domain.Term{f.Light, f.Surface}, f.Hazards...))
	}),
	prose.On(func(w *prose.Writer, f d100.CoversChanged) {
		w.Item()
		w.Either(len(f.Covers) == 0, "Укрытий больше нет", "There is no cover any more", "Укрытия теперь такие: ", "The covers are now: ")
		prose.Join(w, f.Covers, "; ", func(c game.Cover) {
			w.Say("«{1}» в точке {2}, радиус {3} м, броня {4}", "“{1}” at {2}, radius {3} m, armour {4}", c.ID, c.At, w.Decimal(c.Radius), c.Armour)
		})
	}),
}

// sheetFields names the fields of a sheet that a ruling may edit.
var sheetFields = prose.Glossary{
	"armour":             prose.Text("броня", "armour"),
	"characteristics":    prose.Text("характеристики", "characteristics"),
	"conditions":         prose.Text("состояния", "conditions"),
	"fatigue":            prose.Text("усталость", "fatigue"),
	"health":             prose.Text("здоровье", "health"),
	"initiative_bonuses": prose.Text("бонусы к инициативе", "initiative bonuses"),
	"items":              prose.Text("предметы", "items"),
	"max_health":         prose.Text("предел здоровья", "full health"),
	"modifiers":          prose.Text("модификаторы", "modifiers"),
	"mount":              prose.Text("ездовое животное", "mount"),
	"size":               prose.Text("размер", "size"),
	"skills":             prose.Text("умения", "skills"),
	"talents":            prose.Text("навыки", "talents"),
	"weapons":            prose.Text("оружие", "weapons"),
}
