package prose

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// The episodes here are for what happens in every game, so that all tell it alike.

// Harm is health lost.
type Harm struct {
	Victim game.Ref
	Amount int
	// Location is where it landed, in a game that says.
	Location domain.Term
	// Health is how he fares after it.
	Health game.Health
	// Hit is set if a blow or a shot may have dealt it.
	Hit bool
}

// Harms tells of health lost: as a hit, if the deed being told is aimed at the victim.
// It does not tell of his fall, which has a fact of its own.
func (t *Tale) Harms(h Harm) {
	where := t.Say("", "").Maybe(" в {1}", " to the {1}", t.Thing(h.Location))
	var fares string
	switch {
	case h.Amount > 0:
		fares = t.fares(h.Victim, h.Health)
	case t.inEffect():
		return
	}
	if !h.Hit || !t.AimedAt(h.Victim) {
		what := t.Say("получа[ет|ют по] {1} урона", "take[s|] {1} damage[| each]", h.Amount).And(where)
		if h.Amount == 0 {
			what = t.Say("не получа[ет|ют] урона", "take[s|] no damage")
		}
		t.Befalls(h.Victim, what.Maybe(" ({1})", " ({1})", fares))
		return
	}
	t.hit(h, where, fares)
}

// hit adds a hit to the deed being told. The word for the target's health stays last.
func (t *Tale) hit(h Harm, where Phrase, fares string) {
	s := t.last()
	again := slices.ContainsFunc(slices.Concat(s.tries...), func(o outcome) bool { return o.kind == wounding })
	hit := outcome{Phrase: t.Say("попадание", "a hit").And(where), kind: wounding}
	switch {
	case h.Amount == 0:
		hit = outcome{Phrase: hit.Say(" без урона", " for no damage")}
	case again:
		hit.Phrase = t.Say("ещё {1} урона", "{1} more damage", h.Amount).And(where)
	default:
		hit.Phrase = hit.Say(", {1} урона", ", {1} damage", h.Amount)
	}
	s.add(hit)
	t.Weigh()
	for i, try := range s.tries {
		if j := slices.IndexFunc(try, func(o outcome) bool { return o.kind == state }); j >= 0 {
			fares, s.tries[i] = cmp.Or(fares, try[j].one), slices.Delete(try, j, j+1)
		}
	}
	if fares != "" && h.Health != game.Down {
		s.add(outcome{Phrase: t.Say("{1}", "{1}", fares), kind: state})
	}
}

// Heals tells of health regained; amount is nil where that is secret.
func (t *Tale) Heals(who game.Ref, amount *int, now game.Health) {
	what := t.Say("получа[ет|ют] лечение", "[is|are] healed")
	if amount != nil && *amount == 0 {
		what = t.Say("не восстанавлива[ет|ют] здоровья", "regain[s|] no health")
	} else if amount != nil {
		what = t.Say("восстанавлива[ет|ют по] {1} здоровья", "regain[s|] {1} health[| each]", amount)
	}
	t.Befalls(who, what.Maybe(" ({1})", " ({1})", t.fares(who, now)))
}

// Effect tells that a lasting effect acts. What it does to everyone in turn follows
// in one sentence, which is left out if that is nothing.
func (t *Tale) Effect(name string) {
	if t.Acting() != "" {
		t.Break()
	}
	acts := t.Say("действует эффект «{1}»", "the effect “{1}” acts", name)
	if !t.inEffect() || t.last().deeds[0] != acts {
		t.add(&sentence{deeds: []Phrase{acts}, active: true})
	}
}

// EffectEnds tells that an effect is over. Among effects that act, that comes last.
func (t *Tale) EffectEnds(who game.Ref, name string) {
	ends := t.Say("избавля[ется|ются] от эффекта «{1}»", "lose[s|] the effect “{1}”", name)
	if t.inEffect() {
		t.open.endings = append(t.open.endings, &sentence{who: []game.Ref{who}, deeds: []Phrase{ends}})
	} else {
		t.Meanwhile(who, ends)
	}
}

func (t *Tale) inEffect() bool { return t.last().isEffect() }

func (s *sentence) isEffect() bool { return s != nil && s.active && len(s.who) == 0 }

// fares is the word for someone's health, or "" if that is no news or he is down.
func (t *Tale) fares(who game.Ref, now game.Health) string {
	known := t.health[who.ID] == now
	if t.health[who.ID] = now; known || now == game.Down || now == game.Unhurt {
		return ""
	}
	return HealthWords.Word(t.w.Lang, string(now))
}

// Dies tells of a death, and its cause if there is one.
func (t *Tale) Dies(who game.Ref, cause string) {
	t.Slain(who)
	t.Befalls(who, t.Say("погиба[ет|ют]", "die[s|]").Maybe(" ({1})", " ({1})", cause))
}

// Slain notes a death that the deed being told has said already.
func (t *Tale) Slain(who game.Ref) { t.w.dead = append(t.w.dead, who.Name) }

// ConditionWords are the verbs for gaining and for losing one condition.
type ConditionWords struct{ Gains, Loses domain.Text }

// Condition tells of a condition gained or lost, by its name if it has no verbs.
func (t *Tale) Condition(who game.Ref, condition domain.Term, verbs ConditionWords, gained bool, rounds int) {
	switch {
	case gained && verbs.Gains.RU != "":
		t.Befalls(who, t.Say(verbs.Gains.RU, verbs.Gains.EN).Maybe(" (на {1})", " for {1}", t.Count(rounds, Rounds)))
	case gained:
		t.Befalls(who, t.Say("получа[ет|ют] состояние «{1}»", "gain[s|] the condition “{1}”", condition).Lasting(rounds))
	case verbs.Loses.RU != "":
		t.Meanwhile(who, t.Say(verbs.Loses.RU, verbs.Loses.EN))
	default:
		t.Meanwhile(who, t.Say("избавля[ется|ются] от состояния «{1}»", "lose[s|] the condition “{1}”", condition))
	}
}

// ModifierChanged tells of a modifier laid on or lifted.
func (t *Tale) ModifierChanged(who game.Ref, m TimedModifier, added bool) {
	if added {
		t.Befalls(who, t.Say("получа[ет|ют] «{1}» {2}", "gain[s|] “{1}” {2}", m.Name, Signed(m.Value)).Lasting(m.Rounds))
	} else {
		t.Meanwhile(who, t.Say("теря[ет|ют] модификатор «{1}»", "lose[s|] the modifier “{1}”", m.Name))
	}
}

// Tested tells whether the deed being told has passed its test, if it had one.
func (t *Tale) Tested(c *game.Check) {
	switch {
	case c == nil:
	case c.Success:
		t.Pending(t.Say("успех", "success"))
	default:
		t.Outcome(t.Say("неудача", "failure"))
	}
}

// Hits tells whether an attack has hit, before anyone answers it.
func (t *Tale) Hits(n int) {
	switch n {
	case 0:
		t.outcome(outcome{Phrase: t.Say("промах[|и]", "[a miss|misses]"), kind: missing})
	case 1:
		t.Pending(t.Say("попадание", "a hit"))
	default:
		t.Pending(t.Say("{1}", "{1}", t.Count(n, Hits)))
	}
}

// Uses is the phrase for using an item or a weapon, whose name may be secret.
func (t *Tale) Uses(thing domain.Term) Phrase {
	if Absent(thing) {
		return t.Say("что-то применя[ет|ют]", "use[s|] something")
	}
	return t.Say("применя[ет|ют] «{1}»", "use[s|] “{1}”", t.Thing(thing))
}

// Throws is the phrase for throwing something, whose name may be secret.
func (t *Tale) Throws(thing domain.Term) Phrase {
	if Absent(thing) {
		return t.Say("что-то броса[ет|ют]", "throw[s|] something")
	}
	return t.Say("броса[ет|ют] «{1}»", "throw[s|] “{1}”", t.Thing(thing))
}

// Improvises is the phrase for a custom action.
func (t *Tale) Improvises(text string) Phrase {
	return t.Say("действу[ет|ют] по-своему", "improvise[s|]").Maybe(" («{1}»)", " (“{1}”)", text)
}
