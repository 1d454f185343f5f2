package reader

import (
	"slices"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// The fields of a step that no action has.
const (
	timesField    = " times"
	distanceField = " distance"
)

// fieldFor is the field of a step's action that a token would fill, if any.
func (p *parser) fieldFor(st *step, t token) string {
	taken := func(fields ...string) string {
		if i := slices.IndexFunc(fields, st.takes); i >= 0 {
			return fields[i]
		}
		return ""
	}
	switch {
	case t.role == nearest && (t.cue == vocabulary.CoverField || t.cue == vocabulary.PlaceField && st.verb.field == "") && p.ref.Map:
		return taken(t.cue)
	case t.role == pronoun && p.meansGear(st, t):
		return st.holding(vocabulary.Weapon, vocabulary.Gear, vocabulary.Item)
	case t.role.isWho():
		return combatantField(st, t, taken)
	case t.isPlace() && t.after == vocabulary.From:
	case t.role == value && (t.after != vocabulary.Past || t.isCover() || t.isPlace()):
		field, _ := p.valueFor(st, t)
		return field
	case t.role == point && t.after != vocabulary.From, t.role == radius:
		return st.holding(vocabulary.Area, vocabulary.Point)
	case t.role == heading:
		return taken(t.id)
	case t.role == distance && st.takes(vocabulary.ToField):
		return distanceField
	case t.role == cost:
		return vocabulary.APField
	case t.role == count, t.role == number:
		return timesField
	}
	return ""
}

func combatantField(st *step, t token, taken func(...string) string) string {
	zone := st.takes(vocabulary.AreaField) && !st.takes(vocabulary.TextField)
	switch {
	case zone:
		return taken(vocabulary.TargetField)
	case t.after == vocabulary.To && !st.Close && len(st.Refines) == 0 && st.isAttack():
		return "" // "бросок к капитану" is no throw
	case t.after == vocabulary.To:
		return taken(vocabulary.TowardField, vocabulary.TargetField)
	case t.after == vocabulary.From:
		return taken(vocabulary.AwayField)
	case t.after == vocabulary.Past:
		return ""
	case st.takes(t.cue) && t.cue == st.holding(vocabulary.Combatants):
		return t.cue
	case st.takes(vocabulary.TargetField) && (t.after != vocabulary.Behind || st.Scenery):
		return vocabulary.TargetField
	case st.verb.field == vocabulary.AwayField && t.after == vocabulary.With, t.after == "" && t.cue == vocabulary.AwayField && !st.formal:
		return taken(vocabulary.AwayField)
	case t.after != "", t.cue == vocabulary.TowardField, t.cue == vocabulary.TargetField:
		return taken(vocabulary.TowardField)
	}
	return ""
}

// meansGear reports whether a pronoun stands for the last weapon or item: "стреляю из неё".
func (p *parser) meansGear(st *step, t token) bool {
	return t.after == vocabulary.With && st.With != "" || t.word == "им" || t.word == "ею" ||
		!st.takes(vocabulary.TargetField) && st.holding(vocabulary.Weapon, vocabulary.Gear) != ""
}

// valueFor finds the field that a name goes to, and its senses that fit there.
// A cue decides first, then a preposition, then the game's order of fields.
func (p *parser) valueFor(st *step, t token) (field string, fitting []sense) {
	rank := func(f vocabulary.Field) int {
		return slices.Index([]bool{f.ID == t.cue, f.After == t.after && f.After != "", f.ID == st.verb.field, true}, true)
	}
	isPlaceToo := func(s sense, f vocabulary.Field) bool {
		return s.field == vocabulary.CoverField && f.Holds == vocabulary.Place && (t.cue == f.ID && st.formal || !st.takes(s.field))
	}
	for _, f := range slices.SortedStableFunc(slices.Values(st.fields), func(a, b vocabulary.Field) int { return rank(a) - rank(b) }) {
		for _, s := range t.senses {
			if _, isGear := p.thing(s); s.role == value && (s.field == f.ID || isPlaceToo(s, f) || isGear && f.Holds == vocabulary.Gear && s.id != vocabulary.Unarmed) {
				fitting = append(fitting, s)
			}
		}
		if fitting != nil {
			return f.ID, prefer(fitting, func(s sense) bool { thing, _ := p.thing(s); return thing.Action == st.With })
		}
	}
	return "", nil
}

// overlook passes over a token that has no field, if it cannot change what the
// step means.
func (p *parser) overlook(st *step, t token) error {
	if !p.isIdle(st, t) {
		return p.wrong(st, t)
	}
	return nil
}

func (p *parser) isIdle(st *step, t token) bool {
	moves := st.takes(vocabulary.ToField)
	setsScene := t.after == vocabulary.Past || t.after != "" && st.Scenery
	switch t.role {
	case manner, tally, unitAP:
		return true
	case allOf:
		return t.after == "" && st.action != p.doorAction // "все двери" are several actions
	case cue:
		ownAction := t.after == "" && t.bracket == 0 && !st.takes(t.field) // "выстрел — укрытие"
		return t.field != vocabulary.CoverField || !ownAction && (t.after != vocabulary.From || !moves)
	case unknown:
		return !isTelling(t) || setsScene && !p.comesAfter(t, "между") || st.describes(t) || st.glossed && words.IsVerb(t.word) && t.after == ""
	case scenery:
		return setsScene || t.after == "" || t.after == vocabulary.With || t.after == vocabulary.From
	case value: // "падаю на спину", "открываю ногой", "иду с ножом", "стреляю сквозь дым"
		idleGear := t.id == vocabulary.Unarmed && st.action == p.doorAction || p.isGear(t) && p.isGoneThrough(t)
		return !t.isCover() && !t.isPlace() && (st.Scenery && !p.isGear(t) || t.after == vocabulary.With && moves || idleGear)
	case heading:
		return !moves
	case distance: // "с трёх метров"
		return t.after == vocabulary.With
	case pronoun:
		return t.after == "" || st.Scenery
	}
	return t.role.isWho() && (t.after == vocabulary.From && st.Scenery || t.after == vocabulary.Past && st.action == p.doorAction || st.action == p.useAction && p.isGoneThrough(t))
}

// describes reports whether an unknown word is an epithet of the name or the
// action right after it: "проклятую крысу", "меткий выстрел".
func (st *step) describes(t token) bool {
	follows := func(next token) bool { return next.index == t.index+1 && next.stop == noStop }
	return isEpithet(t) && (st.named() && follows(st.verb) || slices.ContainsFunc(st.said, func(next token) bool {
		return follows(next) && (next.role.isWho() || next.role == value || next.role == cue || next.role == scenery)
	}))
}

func (a *Actor) isGear(t token) bool {
	_, is := a.thing(t.sense)
	return is
}
