package d6prose

import (
	"strconv"

	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/internal/prose"
)

var harmSentences = []prose.Sentence{
	prose.On(func(w *prose.Writer, f d6.DamageRolled) {
		w.Item()
		w.Say("Урон: {1}", "Damage: {1}", prose.Number(f.Damage))
		k, rolled := w.Workings(), 0
		if f.Rolled != nil {
			k, rolled = k.Throw(f.Expression, *f.Rolled, f.Faces), *f.Rolled
		} else {
			k = k.Faces("", f.Faces...)
			for _, face := range f.Faces {
				rolled += face
			}
		}
		known := max(0, rolled+game.Sum(f.Modifiers)-f.Armour)
		k.Modifiers(f.Modifiers).Line("броня", "armour", -f.Armour).Partial(known != f.Damage).Write()
		if w.Unfinished = w.Flowing; !w.Flowing {
			w.Say(", цель — {1}", " to {1}", f.Actor)
		}
	}),
	prose.On(func(w *prose.Writer, f d6.Resisted) {
		w.Sequel()
		w.Say("{1} сопротивляется урону", "{1} resists the damage", f.Actor)
		if f.Total != nil {
			w.Put(":")
		}
		w.Score("d6", f.Face, f.Modifiers, f.Total)
		w.Say(" — {1}", " — {1}", w.InPassing(f.Outcome))
	}),
	prose.On(func(w *prose.Writer, f d6.HealthLost) {
		w.Sequel()
		w.Unfinished = false
		w.Either(f.Amount > 0, "{1} теряет {2} ед. здоровья", "{1} loses {2} health",
			"{1} не теряет здоровья", "{1} loses no health", f.Actor, prose.Number(f.Amount))
		vitals(w, f.Vitals)
	}),
	prose.On(func(w *prose.Writer, f d6.CriticalHit) {
		w.Item()
		w.Say("{1} получает ", "{1} takes ", f.Actor)
		w.Span(prose.Span{Text: w.Pick("критический урон", "a critical hit"), Style: prose.Failure})
		w.Say(": {1}", ": {1}", w.InPassing(f.Location))
		k := w.Workings()
		if f.Face > 0 {
			k = k.Faces("d6", f.Face)
		}
		if f.Wound.ID != "bullet" { // which is also the row of knives and fists
			k = k.Add(w.InPassing(f.Wound))
		}
		k.Write()
	}),
	prose.On(func(w *prose.Writer, f d6.Injured) {
		w.Item()
		w.Say("{1}: {2}", "{1}: {2}", f.Actor, w.InPassing(f.Injury))
		w.Maybe(", {1}", ", {1}", f.Effects)
		for _, loss := range f.Losses {
			w.Say(", {1} {2}", ", {1} {2}", loss.Term, prose.Number(loss.Value))
		}
		if len(f.Faces) > 0 {
			thrown := w.Workings().Faces("", f.Faces...).Line("тяжесть оружия", "the weapon's weight", f.TraumaBonus)
			w.Say(". Тяжесть травмы — {1}, {2}", ". Its severity is {1}, {2}", prose.Notation(f.Expression), thrown.String())
		}
	}),
	prose.On(func(w *prose.Writer, f d6.RiskRolled) {
		w.Item()
		w.Say("{1}: с шансом {4} грозит {2} ({3}). Бросок {5} — ", "{1}: a {4} chance of {2} ({3}). Rolled {5} — ",
			f.Actor, w.InPassing(f.Risk), w.InPassing(f.Location), strconv.Itoa(f.Chance)+"%", prose.Number(f.Roll))
		w.Verdict(!f.Happened, "обошлось", "spared", "не повезло", "it happens")
	}),
	prose.On(func(w *prose.Writer, f d6.Healed) {
		w.Item()
		w.Regains(f.Actor, f.Amount)
		w.Workings().Faces(f.Expression, f.Faces...).Write()
		vitals(w, f.Vitals)
	}),
	prose.On(func(w *prose.Writer, f d6.Died) { w.Dies(f.Actor, w.InPassing(f.Cause)) }),
	prose.Timed(func(w *prose.Writer, f d6.ConditionChanged) {
		w.Condition(f.Actor, f.Condition, f.Gained, f.Rounds)
	}, func(f d6.ConditionChanged) bool { return !f.Gained }),
}

func vitals(w *prose.Writer, v d6.Vitals) {
	if v.Health == nil && v.State == game.Down && w.Flowing { // a condition follows, and says how
		return
	}
	if v.Health == nil {
		w.Say(" — {1}", " — {1}", prose.HealthWords.Word(w.Lang, string(v.State)))
		return
	}
	w.Say(", теперь {1}", ", now {1}", prose.Fraction(game.Gauge{Value: *v.Health, Max: v.MaxHealth}))
}
