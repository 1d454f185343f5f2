package reader

import (
	"slices"
	"strings"

	"roundkeeper/domain/game"
)

// This file reads what is said once of a list of targets.

// listEach spells out "по выстрелу в каждого пирата" as the pirates who stand. With
// no "по", or with a thing that may catch them all at once, the count is left open.
func (l *lexer) listEach(tokens []token) []token {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.role == doubt && strings.HasPrefix(t.word, "кажд") })
	if at < 0 {
		return tokens
	}
	from, to := at, at+1
	for from > 0 && tokens[from].stop == noStop {
		from--
	}
	total := ahead(tokens[at:], 1, noStop)
	if total.role == number { // "из трёх"
		to++
	}
	crowd := ahead(tokens[at:], to-at, noStop)
	ids := slices.DeleteFunc(slices.Clone(l.groups[crowd.id]), func(id string) bool { return l.figure(id).Health == game.Down })
	shared := slices.ContainsFunc(tokens[from:at], func(t token) bool { return t.each && (t.role == number || t.role == count || t.role.isVerb()) })
	if crowd.role != group || len(ids) == 0 || !shared || l.usables(tokens...) != nil || total.role == number && total.number() != len(ids) {
		return tokens
	}
	var list []token
	for _, id := range ids {
		who := tokens[at].through(crowd)
		list = append(list, who.as(sense{role: and}), who.as(sense{role: combatant, id: id}))
	}
	return slices.Replace(tokens, at, to+1, list[1:]...)
}

// shareThing moves a thing that ends a list of targets up to the list's verb, if it
// fits that verb: "стреляю в Шрама и Пса из пистолета" is the pistol at both.
func (l *lexer) shareThing(tokens []token) []token {
	for i := 2; i < len(tokens); i++ {
		thing, isGear := l.thing(tokens[i].sense)
		if !isGear || tokens[i].stop > noStop || !tokens[i-1].role.isWho() || tokens[i-2].role != and || tokens[i-2].word == "а" {
			continue
		}
		at := i - 2
		for at > 0 && tokens[at].stop <= commaStop && (tokens[at].role.isWho() || tokens[at].role == and || tokens[at].role == count) {
			at--
		}
		verb := tokens[at]
		act := l.actions[verb.id]
		fits := verb.speaksOf(thing) || verb.role == anyAttack || verb.role.isVerb() && act != nil && act.With == thing.Action
		if fits && hasWho(tokens[at+1:i-2]) {
			moved := tokens[i]
			tokens[i] = moved.as(sense{role: filler})
			tokens = slices.Insert(tokens, at+1, moved)
		}
	}
	return tokens
}
