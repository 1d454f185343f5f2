package d6prose

import (
	"roundkeeper/domain/d6"
	"roundkeeper/internal/prose"
)

// rulingSentences are for what only the GM changes.
var rulingSentences = []prose.Sentence{
	prose.Timed(func(w *prose.Writer, f d6.BonusChanged) {
		w.ModifierChanged(f.Actor, prose.TimedModifier{Name: f.Name, Value: f.Value, Tests: f.Tests, Rounds: f.Rounds}, f.Value != 0)
	}, func(f d6.BonusChanged) bool { return f.Value == 0 }),
	prose.On(func(w *prose.Writer, f d6.SheetEdited) { w.SheetChanged(f.Actor, f.Fields, sheetFields, f.Changes) }),
	prose.On(func(w *prose.Writer, f d6.ItemChanged) { w.ItemChanged(f.Actor, f.Item, f.Change, f.Count) }),
	prose.On(func(w *prose.Writer, f d6.SideChanged) { w.SideChanged(f.Actor, f.Side) }),
	prose.On(func(w *prose.Writer, f d6.InjuryTreated) {
		w.Item()
		w.Say("{1} избавляется от травмы: {2}", "{1} is cured of an injury: {2}", f.Actor, w.InPassing(f.Injury))
	}),
	prose.On(func(w *prose.Writer, f d6.MaxCoverChanged) {
		w.Item()
		w.Say("Лучшее, что есть на поле: {1}", "The best to be had on the field is now {1}", w.InPassing(f.Cover))
	}),
}

// sheetFields names the fields of a sheet that a ruling may edit.
var sheetFields = prose.Glossary{
	"abilities":       prose.Text("способности", "abilities"),
	"action_points":   prose.Text("очки действия", "action points"),
	"armour":          prose.Text("броня", "armour"),
	"characteristics": prose.Text("характеристики", "characteristics"),
	"conditions":      prose.Text("состояния", "conditions"),
	"fist_damage":     prose.Text("урон кулаком", "fist damage"),
	"health":          prose.Text("здоровье", "health"),
	"injuries":        prose.Text("травмы", "injuries"),
	"items":           prose.Text("предметы", "items"),
	"max_health":      prose.Text("предел здоровья", "full health"),
	"modifiers":       prose.Text("модификаторы", "modifiers"),
	"perks":           prose.Text("навыки", "perks"),
	"stats":           prose.Text("умения", "stats"),
	"weapons":         prose.Text("оружие", "weapons"),
}
