package render

import (
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// gearSentences are for the rulings on what a character carries, and on his rest.
var gearSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f game.WeaponChanged) {
		w.Item()
		w.Either(f.Added, "{1} получает оружие «{2}»", "{1} gains the weapon “{2}”",
			"{1} лишается оружия «{2}»", "{1} loses the weapon “{2}”", f.Actor, f.Weapon)
	}),
	prose.On(ammunitionChanged),
	prose.On(handedOver),
	prose.On(rested),
}

func ammunitionChanged(w *prose.Writer, f game.AmmunitionChanged) {
	w.Item()
	if f.Change == 0 {
		w.Say("{1}: патронов к оружию «{2}» столько же", "{1} has as many rounds for “{2}” as before", f.Actor, f.Weapon)
	} else {
		w.Either(f.Change > 0, "{1} получает патроны к оружию «{2}», {3} шт.", "{1} gains rounds for “{2}” x{3}",
			"{1} теряет патроны к оружию «{2}», {3} шт.", "{1} loses rounds for “{2}” x{3}", f.Actor, f.Weapon, max(f.Change, -f.Change))
	}
	w.Say(" (заряжено {1}", " ({1} loaded", f.Loaded)
	w.Maybe(", в запасе {1}", ", {1} spare", f.Spare)
	w.Put(")")
}

// handedOver does not say that the actor gave anything, since he may have fallen.
func handedOver(w *prose.Writer, f game.HandedOver) {
	w.Item()
	switch {
	case f.Weapon.ID != "":
		w.Say("{1} получает оружие «{2}»", "{1} gets the weapon “{2}”", f.Target, f.Weapon)
	case f.Item.ID != "":
		w.Say("{1} получает предмет «{2}», {3} шт.", "{1} gets “{2}” x{3}", f.Target, f.Item, f.Count)
	default:
		w.Say("{1} получает патроны", "{1} gets rounds", f.Target)
		w.Maybe(" к оружию «{1}»", " for “{1}”", f.Into)
		w.Say(", {1} шт.", " x{1}", f.Count)
	}
	w.Say(" (прежний владелец — {1})", " from {1}", f.Actor)
}

func rested(w *prose.Writer, f game.Rested) {
	w.Item()
	w.Say("{1} отдыхает", "{1} rests", f.Actor)
	if len(f.Gauges) == 0 {
		w.Health(f.Health, nil)
		return
	}
	w.Put(". ")
	prose.Join(w, f.Gauges, "; ", func(g game.Gauge) { w.Say("{1}: {2}", "{1}: {2}", g.Term, prose.Fraction(g)) })
}
