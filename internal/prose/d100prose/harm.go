package d100prose

import (
	"slices"
	"strconv"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var harmSentences = []prose.Sentence{
	prose.On(damaged),
	prose.On(func(w *prose.Writer, f d100.Healed) {
		w.Item()
		if f.Amount == nil {
			w.Say("{1} получает лечение", "{1} is healed", f.Actor)
		} else {
			w.Regains(f.Actor, *f.Amount)
		}
		w.Workings().Faces("", f.Faces...).Write()
		w.Health(f.Health, f.HealthLeft)
	}),
	prose.On(func(w *prose.Writer, f d100.FatigueChanged) {
		w.Item()
		w.Either(f.Amount < 0, "{1} сбрасывает {2} ед. усталости", "{1} sheds {2} fatigue",
			"{1} получает {2} ед. усталости", "{1} gains {2} fatigue", f.Actor, prose.Number(max(f.Amount, -f.Amount)))
		w.Workings().Add(w.InPassing(f.Cause)).Faces("", f.Faces...).Write()
		if f.Fatigue != nil {
			w.Say(". Усталость: {1}", ". Fatigue: {1}", prose.Fraction(*f.Fatigue))
		}
	}),
	prose.Timed(func(w *prose.Writer, f d100.ConditionChanged) {
		if f.Condition.ID == "down" {
			w.Item()
			w.Either(f.Added, "{1} выбывает из боя", "{1} goes down", "{1} возвращается в бой", "{1} is back in the fight", f.Actor)
			return
		}
		if f.Condition.ID != "held" || f.Target.ID == "" {
			w.Condition(f.Actor, f.Condition, f.Added, f.Rounds)
			return
		}
		w.Item()
		w.Either(f.Added, "{2} удерживает, {1} в захвате", "{2} holds {1}",
			"Захват окончен: {1} и {2} расцепляются", "{2} no longer holds {1}", f.Actor, f.Target)
	}, func(f d100.ConditionChanged) bool { return !f.Added }),
	prose.On(func(w *prose.Writer, f d100.Killed) { w.Dies(f.Actor, f.Cause) }),
}

func damaged(w *prose.Writer, f d100.Damaged) {
	w.Item()
	w.Either(f.Amount > 0, "{1} получает {2} ед. урона", "{1} takes {2} damage",
		"{1} не получает урона", "{1} takes no damage", f.Target, prose.Number(f.Amount))
	k := w.Workings()
	if f.LocationFace > 0 {
		k = k.Add(w.Pick("место попадания, d100: ", "location d100: ") + strconv.Itoa(f.LocationFace))
	}
	w.Maybe(", {1}", ", to the {1}", w.InPassing(f.Location))
	if f.Expression != "" && len(f.Damage) > 0 {
		faces := f.Faces
		// A helpless target's d10 is the last face, and has a line of its own.
		if len(faces) > 0 && slices.ContainsFunc(f.Damage, func(m game.Modifier) bool { return m.ID == "target_helpless" }) {
			faces = faces[:len(faces)-1]
		}
		k = k.Throw(f.Expression, f.Damage[0].Value, faces).Modifiers(f.Damage[1:])
	} else {
		k = k.Faces("", f.Faces...).Modifiers(f.Damage)
	}
	known := max(0, game.Sum(f.Damage)+game.Sum(f.Soak)+f.Penetration)
	k.Modifiers(f.Soak).Line("пробитие", "penetration", f.Penetration).Partial(len(f.Damage) == 0 || known != f.Amount).Write()
	w.Health(f.Health, f.HealthLeft)
}
