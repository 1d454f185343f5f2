package render

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
)

var d6ActionWordings = []wording{
	on(func(w *writer, f d6.OrderRolled) {
		w.runIn(w.pick("Инициатива", "Initiative"), ", ")
		w.write(f.Actor.Name)
		w.score("d6", f.Face, f.Modifiers, f.Total)
	}),
	on(func(w *writer, f d6.OrderSettled) { w.order(false, f.Order) }),
	on(func(w *writer, f d6.Attacked) {
		w.action(f.About, f.Action, f.Weapon)
		w.rolling(f.Check)
		w.verdict(f.Check.Success, "попадание", "a hit", "промах", "a miss")
		w.ammunition(f.Loaded)
	}),
	on(func(w *writer, f d6.Defended) {
		w.item()
		w.say("{1} защищается", "{1} defends", f.Actor)
		w.rolling(f.Check)
		w.verdict(f.Check.Success, "удар отбит", "the blow is stopped", "удар проходит", "the blow lands")
	}),
	on(func(w *writer, f d6.EscapeTried) {
		w.by(f.Actor)
		w.say("выход из ближнего боя", "an escape from melee")
		w.check(f.Check)
	}),
	on(func(w *writer, f d6.PartingBlow) {
		w.action(f.About, domain.NewTerm("parting_blow", "Удар вдогонку", "A parting blow"), f.Weapon)
		w.say(". Попадание без броска", ". It hits with no roll")
	}),
	on(func(w *writer, f d6.CoverChanged) {
		w.item()
		w.either(f.Cover.ID == "none", "{1} остаётся без укрытия", "{1} is out of cover",
			"{1} занимает {2}", "{1} takes {2}", f.Actor, w.inPassing(f.Cover))
	}),
	on(func(w *writer, f d6.Reloaded) {
		w.action(f.About, domain.NewTerm("reload", "Смена обоймы", "Reload"), f.Weapon)
		w.maybe(". В оружии {1}", ". It holds {1}", w.count(f.Loaded, cartridges))
		w.maybe(", в запасе {1}", ", with {1} spare", f.Spare)
	}),
	on(func(w *writer, f d6.AbilityUsed) {
		w.by(f.Actor)
		w.say("проверка способности", "an ability check")
		w.maybe(" «{1}»", " of {1}", f.Ability)
		w.maybe(" ({1})", " ({1})", w.inPassing(f.Difficulty))
		w.maybe(", цель — {1}", " on {1}", f.Target)
		w.check(f.Check)
		w.maybe(". Потрачено: {1}", ". Used up: {1}", f.Item)
	}),
	on(func(w *writer, f d6.FinishedOff) {
		w.action(f.About, domain.NewTerm("finish_off", "Добивание", "A finishing blow"), f.Weapon)
	}),
	on(func(w *writer, f d6.CarriedOut) {
		w.item()
		w.say("{1} выносит союзника с поля боя: {2} в безопасности", "{1} carries {2} off the field", f.Actor, f.Target)
	}),
	on(func(w *writer, f d6.Improvised) {
		w.by(f.Actor)
		w.say("особое действие «{1}»", "the custom action “{1}”", f.Text)
		w.maybe(", цель — {1}", ", target {1}", f.Target)
		w.maybe(", {1} ОД", ", {1} AP", f.AP)
		w.maybe(", проверка «{1}»", ", a check of {1}", f.Subject)
		if f.Check != nil {
			w.check(*f.Check)
		}
		w.maybe(". Потрачено: {1}", ". Used up: {1}", f.Item)
	}),
	on(func(w *writer, f d6.Skipped) {
		w.by(f.Actor)
		w.say("действие «{1}» пропущено — {2}", "“{1}” is skipped: {2}", f.Action, f.Reason)
	}),
	on(func(w *writer, f d6.Passed) {
		w.by(f.Actor)
		w.say("ход без действий", "no action this turn")
	}),
}

var d6HarmWordings = []wording{
	on(func(w *writer, f d6.DamageRolled) {
		w.item()
		w.say("Урон: {1}", "Damage: {1}", strong(f.Damage))
		k, rolled := w.workings(), 0
		if f.Rolled != nil {
			k, rolled = k.throw(f.Expression, *f.Rolled, f.Faces), *f.Rolled
		} else {
			k = k.faces("", f.Faces...)
			for _, face := range f.Faces {
				rolled += face
			}
		}
		known := max(0, rolled+game.Sum(f.Modifiers)-f.Armour)
		k.modifiers(f.Modifiers).line("броня", "armour", -f.Armour).partial(known != f.Damage).write()
		if w.unfinished = w.flowing; !w.flowing {
			w.say(", цель — {1}", " to {1}", f.Actor)
		}
	}),
	on(func(w *writer, f d6.Resisted) {
		w.sequel()
		w.say("{1} сопротивляется урону", "{1} resists the damage", f.Actor)
		if f.Total != nil {
			w.put(":")
		}
		w.score("d6", f.Face, f.Modifiers, f.Total)
		w.say(" — {1}", " — {1}", w.inPassing(f.Outcome))
	}),
	on(func(w *writer, f d6.HealthLost) {
		w.sequel()
		w.unfinished = false
		w.either(f.Amount > 0, "{1} теряет {2} ед. здоровья", "{1} loses {2} health",
			"{1} не теряет здоровья", "{1} loses no health", f.Actor, strong(f.Amount))
		w.vitals(f.Vitals)
	}),
	on(func(w *writer, f d6.CriticalHit) {
		w.item()
		w.say("{1} получает ", "{1} takes ", f.Actor)
		w.span(Span{Text: w.pick("критический урон", "a critical hit"), Style: Failure})
		w.say(": {1}", ": {1}", w.inPassing(f.Location))
		k := w.workings()
		if f.Face > 0 {
			k = k.faces("d6", f.Face)
		}
		k.add(w.inPassing(f.Wound)).write()
	}),
	on(func(w *writer, f d6.Injured) {
		w.item()
		w.say("{1}: {2}", "{1}: {2}", f.Actor, w.inPassing(f.Injury))
		w.maybe(", {1}", ", {1}", f.Effects)
		for _, loss := range f.Losses {
			w.say(", {1} {2}", ", {1} {2}", loss.Term, strong(loss.Value))
		}
		w.workings().faces(f.Expression, f.Faces...).line("тяжесть оружия", "the weapon's weight", f.TraumaBonus).write()
	}),
	on(func(w *writer, f d6.RiskRolled) {
		w.item()
		w.say("{1}: с шансом {4} грозит {2} ({3}). Бросок {5} — ", "{1}: a {4} chance of {2} ({3}). Rolled {5} — ",
			f.Actor, w.inPassing(f.Risk), w.inPassing(f.Location), strconv.Itoa(f.Chance)+"%", strong(f.Roll))
		w.verdict(!f.Happened, "обошлось", "spared", "не повезло", "it happens")
	}),
	on(func(w *writer, f d6.Healed) {
		w.item()
		w.regains(f.Actor, f.Amount)
		w.workings().faces(f.Expression, f.Faces...).write()
		w.vitals(f.Vitals)
	}),
	on(func(w *writer, f d6.Died) { w.dies(f.Actor, w.inPassing(f.Cause)) }),
	on(func(w *writer, f d6.ConditionChanged) { w.condition(f.Actor, f.Condition, f.Gained, f.Rounds) }),
}

func (w *writer) vitals(v d6.Vitals) {
	if v.Health == nil {
		w.say(" — {1}", " — {1}", healthWords.word(w.lang, string(v.State)))
		return
	}
	w.say(", теперь {1}", ", now {1}", fraction(game.Gauge{Value: *v.Health, Max: v.MaxHealth}))
}
