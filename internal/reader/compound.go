package reader

import (
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// compound joins the tokens that only mean something together, and hands each
// preposition and cue to the token that it announces.
func (l *lexer) compound(tokens []token) []token {
	all, listed := tokens[:0], ""
	for len(tokens) > 0 {
		t, size := l.quantity(tokens)
		if next := ahead(tokens, 1, noStop); size == 0 && listed != "" && t.role == number && t.stop <= commaStop && !next.role.isVerb() && next.role != preposition {
			all, tokens = append(all, l.inGroup(t, listed, t.sense)), tokens[1:]
			continue
		}
		if size == 0 {
			t, size = l.member(tokens)
		}
		if size == 0 {
			t, size = tokens[0], 1
		}
		if strings.HasSuffix(strings.TrimRight(l.text[:t.start], " "), "×") && t.role == number || strings.HasSuffix(l.text[:t.start], "*") && t.role == number {
			t = t.as(sense{role: count, id: t.id})
		}
		if t.role != and {
			listed = l.plural(t)
		}
		all, tokens = append(all, t), tokens[size:]
	}
	return announce(all)
}

// plural is the group that a token names in the plural, so that bare numbers may
// list more of its members: "пиратов 1 и 3".
func (l *lexer) plural(t token) string {
	if t.role != combatant || l.figures[t.id] == nil {
		return ""
	}
	if name, n := numbered(l.figures[t.id].Name); n > 0 && words.IsPluralOf(t.word, words.Fold(name)) {
		return domain.Fold(name)
	}
	return ""
}

// ahead returns the token so many on, if at most a stop of some strength parts
// each from the last. Otherwise it returns one with no sense.
func ahead(tokens []token, n int, strongest stop) token {
	if n >= len(tokens) || slices.ContainsFunc(tokens[1:n+1], func(t token) bool { return t.stop > strongest }) {
		return token{}
	}
	return tokens[n]
}

// quantity reads a number with its unit, in either order.
func (l *lexer) quantity(tokens []token) (_ token, size int) {
	t, next, labelled := tokens[0], ahead(tokens, 1, noStop), ahead(tokens, 1, dashStop)
	is := func(r role, id string, last token) token { return t.through(last).as(sense{role: r, id: id}) }
	switch {
	case t.role == allOf && next.role == number && ahead(tokens, 2, noStop).role == unitAP:
		return is(cost, next.id, tokens[2]), 3
	case t.role == allOf && (next.role == unitAP || next.role == allOf):
		if ahead(tokens, 2, noStop).role == unitAP {
			return is(cost, restOfAP, tokens[2]), 3
		}
		return is(cost, restOfAP, next), 2
	case t.role == allOf && next.role == number:
		return t.as(sense{role: filler}), 1
	case t.role == ordinal && next.role == unitAP, t.role == number && next.role == unitAP && !l.labels(tokens, 1):
		return is(cost, map[bool]string{true: t.id, false: "1"}[t.role == number], next), 2
	case t.role == unitAP && labelled.role == number:
		return is(cost, labelled.id, labelled), 2
	case t.role == unitRadius && labelled.role == number:
		if t.amount = labelled.amount; ahead(tokens, 2, dashStop).role == unitMetres {
			return is(radius, "", tokens[2]), 3
		}
		return is(radius, "", labelled), 2
	case t.role == number && (next.role == unitMetres || next.word == "шага" || next.word == "шагов"):
		t.amount = max(t.amount, float64(t.number()))
		return is(distance, "", next), 2
	case t.role == number && next.role == unitTimes && !l.labels(tokens, 1):
		return is(count, t.id, next), 2
	case t.role == unitTimes && next.role == number && len(t.word) <= len("х"):
		return is(count, next.id, next), 2
	case t.role == unitMetres && t.word == "метр":
		t.amount = 1
		return is(distance, "", t), 1
	case t.role == distance:
		t.amount = parseNumber(t.id)
		return t, 1
	case t.role == ordinal && next.role == unitTimes:
		t.word = "" // it counts, and is no combatant
		return t.through(next), 2
	case t.role == unitTimes:
		return is(count, "1", t), 1
	case t.role == round && t.id == "" && labelled.role == number:
		return is(round, labelled.id, labelled), 2
	case (t.role == ordinal || t.role == number) && next.role == round && next.word != "раунда":
		return is(round, t.id, next), 2
	}
	return t, 0
}

// labels reports whether the unit so many tokens on is for the number after it: "х2".
func (l *lexer) labels(tokens []token, n int) bool {
	after := ahead(tokens, n+1, noStop)
	return after.role == number && l.words[after.index].Glued
}

// member reads one of a group by his number: "второго мутанта", "мутанта номер
// два", "№ 7".
func (l *lexer) member(tokens []token) (_ token, size int) {
	t := tokens[0]
	switch {
	case t.role == number && strings.HasSuffix(strings.TrimRight(l.text[:t.start], " "), "№"):
		return l.onMap(t, t.number()), 1
	case t.role == ordinal, t.role == nearest, t.role == number && l.words[t.index].IsNumber():
		return l.numberFirst(tokens)
	case t.role == group, t.role == numero, t.role == combatant:
		return l.numberLast(tokens)
	}
	return t, 0
}

func (l *lexer) numberFirst(tokens []token) (_ token, size int) {
	t, n := tokens[0], 1
	// "Второго из этих мутантов", "ближайшего ко мне врага"
	between := func(next token) bool {
		of := next.role == preposition && (next.id == string(vocabulary.With) || t.role == nearest && next.id == string(vocabulary.To))
		return t.role != number && (isEpithet(next) || next.role == filler || of)
	}
	const farthest = 4
	for n < farthest && between(ahead(tokens, n, noStop)) {
		n++
	}
	next := ahead(tokens, n, noStop)
	switch t = t.through(next); {
	case next.role == group && t.role == number && (strings.HasSuffix(next.word, "ов") || strings.HasSuffix(next.word, "ам")):
		return t.as(sense{role: foreign}), n + 1 // "в 2 мутантов" is two of them
	case next.role == group:
		return l.inGroup(t, next.id, t.sense), n + 1
	case t.role == nearest && next.role == cue && next.field == vocabulary.CoverField && l.ref.Map:
		return t.as(sense{value, nearestID, vocabulary.CoverField}), n + 1
	case t.role == nearest && next.role == combatant:
		return t.as(next.sense), n + 1
	case t.role != number && next.role == scenery && (!next.has(doorWord) || l.doors == nil) && !words.IsInstrumental(next.word),
		t.role == ordinal && next.isPlace() && !l.isDoor(next):
		return t.as(sense{role: foreign}), n + 1 // "на второй этаж" is about no combatant
	case t.role != number && next.role == pronoun && len(next.word) > len("нему"):
		t.word = "го" // with "врага", the ordinal is a combatant's whatever its ending
		return t, n + 1
	}
	return t, 0
}

func (l *lexer) numberLast(tokens []token) (_ token, size int) {
	t, n := tokens[0], 1
	if t.role == group && ahead(tokens, n, noStop).role == numero {
		n++
	}
	next := ahead(tokens, n, dashStop)
	if next.end == 0 {
		return t, 0
	}
	switch _, counted := l.quantity(tokens[n:]); {
	case counted > 0:
	case t.role == group && (next.role == number && next.stop == noStop || next.role == ordinal && (next.bracket != 0 || next.stop == noStop)):
		return l.inGroup(t.through(next), t.id, next.sense), n + 1
	case t.role == numero && next.role == number:
		return l.onMap(t.through(next), next.number()), n + 1
	case t.role == combatant && next.role == number && l.words[next.index].Glued:
		return t.through(next).as(sense{}), n + 1 // Вера-3 is not Вера
	}
	return t, 0
}

// isEpithet reports whether a token is an unknown word that only describes the next.
func isEpithet(t token) bool { return t.role == unknown && t.end > 0 && words.IsAdjective(t.word) }

// inGroup picks one of a group by an ordinal, a number or nearness.
func (l *lexer) inGroup(t token, name string, which sense) token {
	ids, enemies := l.groups[name], l.enemies()
	t.exact = false
	switch i := slices.IndexFunc(enemies, func(id string) bool { return slices.Contains(ids, id) }); {
	case which.role == nearest && i == 0:
		return t.as(sense{role: nearest})
	case which.role == nearest && i > 0:
		return t.as(sense{role: combatant, id: enemies[i]})
	case which.id == lastOne:
		return t.as(sense{role: combatant, id: ids[len(ids)-1]})
	}
	for _, id := range ids {
		if _, n := numbered(l.figures[id].Name); strconv.Itoa(n) == which.id {
			return t.as(sense{role: combatant, id: id})
		}
	}
	return t.as(sense{})
}

// onMap reads "№ 7": the enemy who has that number on the public map, or in his name.
func (l *lexer) onMap(t token, n int) token {
	t = t.as(sense{})
	for i, f := range l.view.Combatants {
		if _, own := numbered(f.Name); l.isEnemy(f.ID) && (own == n || i+1 == n && l.ref.Map) {
			t.sense = sense{role: combatant, id: f.ID}
			t.senses = append(slices.DeleteFunc(t.senses, func(s sense) bool { return s.role == unknown }), t.sense)
		}
	}
	return t
}

// announce hands each preposition and cue on to the thing that it stands before.
// A cue stays, since it may also stand alone: "в укрытие".
func announce(tokens []token) []token {
	var (
		all     = tokens[:0]
		after   vocabulary.Preposition
		field   string
		each    bool
		carried stop
	)
	for _, t := range tokens {
		if t.stop > noStop && after != vocabulary.To && after != vocabulary.From || t.stop > dashStop {
			after, each = "", false
		}
		if t.stop > dashStop {
			field = ""
		}
		if t.role == preposition {
			after, each, carried = vocabulary.Preposition(t.id), t.word == "по", max(carried, t.stop)
			continue
		}
		t.stop, carried = max(t.stop, carried), noStop
		t.after, t.cue, t.each = after, field, each
		if id := t.valueOf(field); id != "" && !t.role.isVerb() {
			t = t.as(sense{value, id, field})
		}
		switch {
		case t.role == cue && (field == "" || t.field != vocabulary.AreaField && t.field != vocabulary.CoverField):
			field = t.field
		case t.role == cue, t.role == filler && (slices.Contains([]string{"же", "the", "a", "my"}, t.word) || words.IsAdjective(t.word)), isEpithet(t), t.role == allOf:
		default:
			after, field, each = "", "", false
		}
		all = append(all, t)
	}
	return all
}
