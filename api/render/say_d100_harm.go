package render

import (
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
)

var d100HarmWordings = []wording{
	on((*writer).damaged),
	on(func(w *writer, f d100.Healed) {
		w.item()
		if f.Amount == nil {
			w.say("{1} получает лечение", "{1} is healed", f.Actor)
		} else {
			w.regains(f.Actor, *f.Amount)
		}
		w.workings().faces("", f.Faces...).write()
		w.health(f.Health, f.HealthLeft)
	}),
	on(func(w *writer, f d100.FatigueChanged) {
		w.item()
		w.either(f.Amount < 0, "{1} сбрасывает {2} ед. усталости", "{1} sheds {2} fatigue",
			"{1} получает {2} ед. усталости", "{1} gains {2} fatigue", f.Actor, strong(max(f.Amount, -f.Amount)))
		w.workings().add(w.inPassing(f.Cause)).faces("", f.Faces...).write()
		if f.Fatigue != nil {
			w.say(". Усталость: {1}", ". Fatigue: {1}", fraction(*f.Fatigue))
		}
	}),
	on(func(w *writer, f d100.ConditionChanged) {
		if f.Condition.ID != "held" || f.Target.ID == "" {
			w.condition(f.Actor, f.Condition, f.Added, f.Rounds)
			return
		}
		w.item()
		w.either(f.Added, "{2} удерживает, {1} в захвате", "{2} holds {1}",
			"Захват окончен: {1} и {2} расцепляются", "{2} no longer holds {1}", f.Actor, f.Target)
	}),
	on(func(w *writer, f d100.Killed) { w.dies(f.Actor, f.Cause) }),
}

func (w *writer) damaged(f d100.Damaged) {
	w.item()
	w.either(f.Amount > 0, "{1} получает {2} ед. урона", "{1} takes {2} damage",
		"{1} не получает урона", "{1} takes no damage", f.Target, strong(f.Amount))
	k := w.workings()
	if f.LocationFace > 0 {
		k = k.add(w.pick("место попадания, d100: ", "location d100: ") + strconv.Itoa(f.LocationFace))
	}
	w.maybe(", {1}", ", to the {1}", w.inPassing(f.Location))
	if f.Expression != "" && len(f.Damage) > 0 {
		k = k.throw(f.Expression, f.Damage[0].Value, f.Faces).modifiers(f.Damage[1:])
	} else {
		k = k.faces("", f.Faces...).modifiers(f.Damage)
	}
	known := max(0, game.Sum(f.Damage)+game.Sum(f.Soak)+f.Penetration)
	k.modifiers(f.Soak).line("пробитие", "penetration", f.Penetration).partial(len(f.Damage) == 0 || known != f.Amount).write()
	w.health(f.Health, f.HealthLeft)
}

func (w *writer) regains(who game.Ref, amount int) {
	w.say("{1} восстанавливает {2} ед. здоровья", "{1} regains {2} health", who, strong(amount))
}

func (w *writer) condition(who game.Ref, condition domain.Term, gained bool, rounds int) {
	w.item()
	w.either(gained, "{1} получает состояние «{2}»", "{1} gains the condition “{2}”",
		"{1}: состояние «{2}» снято", "{1} loses the condition “{2}”", who, condition)
	if gained {
		w.lasting(rounds)
	}
}

func (w *writer) dies(who game.Ref, cause string) {
	w.item()
	w.write(who)
	w.put(" ")
	w.span(Span{Text: w.pick("погибает", "dies"), Style: Failure})
	w.maybe(": {1}", ": {1}", cause)
}
