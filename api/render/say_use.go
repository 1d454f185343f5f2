package render

import (
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

// useSentences are for the uses of items and weapons, and for lasting effects.
var useSentences = []prose.Sentence{
	prose.On(used).AsDeed(),
	prose.Timed(func(w *prose.Writer, f game.EffectChanged) {
		w.Item()
		w.Either(f.Added, "{1} получает эффект «{2}»", "{1} gains the effect “{2}”",
			"{1}: эффект «{2}» заканчивается", "{1} loses the effect “{2}”", f.Actor, f.Name)
		w.Lasting(f.Rounds)
	}, func(f game.EffectChanged) bool { return !f.Added }),
	prose.On(func(w *prose.Writer, f game.EffectApplied) {
		w.Under("Конец раунда", "The round's end")
		w.Say("{1}: действует эффект «{2}»", "{1}: the effect “{2}” acts", f.Actor, f.Name)
	}),
}

func used(w *prose.Writer, f game.Used) {
	w.By(f.Actor)
	w.Say("применение", "use")
	w.Maybe(" ({1})", " ({1})", f.Item)
	w.Maybe(" ({1})", " ({1})", f.Weapon)
	w.Maybe(", цель — {1}", ", target {1}", f.Targets)
	switch {
	case f.Place != "":
		w.Say(", место «{1}»", ", at “{1}”", f.Place)
	case len(f.Targets) == 0:
		w.Maybe(" в точке {1}", " at {1}", f.At)
	}
	if f.Radius > 0 {
		w.Say(", радиус {1} м", ", radius {1} m", w.Decimal(f.Radius))
	}
	w.Maybe(", тест «{1}»", ", a test of {1}", f.Subject)
	if f.Check != nil {
		w.Check(*f.Check)
	}
	w.Maybe(". В зоне: {1}", ". Caught in it: {1}", f.Caught)
	if f.Weapon.ID != "" {
		w.Ammunition(f.Left)
	} else {
		w.Maybe(". Осталось: {1}", ". Left: {1}", f.Left)
	}
}
