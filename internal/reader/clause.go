package reader

import (
	"slices"
	"strings"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// clause is the tokens between two stops of at least a comma's strength.
type clause struct {
	tokens []token
	stop   stop
	// condition is set after "если…", and fallback after "иначе".
	condition *token
	fallback  bool
}

func (c clause) span() span { return span{c.tokens[0].start, c.tokens[len(c.tokens)-1].end} }

func hasRole(tokens []token, roles ...role) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return slices.Contains(roles, t.role) })
}

func hasWho(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.role.isWho() })
}

func hasVerb(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.role.isVerb() })
}

// remove takes tokens out, and leaves the strongest of their stops to the next.
func remove(tokens []token, from, to int) []token {
	if to < len(tokens) {
		for _, t := range tokens[from:to] {
			tokens[to].stop = max(tokens[to].stop, t.stop)
		}
	}
	return slices.Delete(tokens, from, to)
}

// openBrackets reads what stands in brackets. A whole action or a condition
// there is read as if they were commas. Anything else is a note to the action
// before it, of which only what is understood counts.
func (l *lexer) openBrackets(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		bracket := tokens[i].bracket
		if bracket == 0 {
			continue
		}
		end := i + 1
		for end < len(tokens) && tokens[end].bracket == bracket {
			end++
		}
		inside := tokens[i:end]
		quoted := !strings.ContainsRune(")]", rune(l.text[bracket]))
		if !quoted && (hasRole(inside, provided, otherwise, order, micro) || hasVerb(inside) && (i == 0 || tokens[i].stop > sentenceStop)) {
			l.unwrap(tokens, i, end)
			i = end - 1
			continue
		}
		kept := l.note(inside, quoted)
		tokens = remove(tokens, i+kept, end)
		i += kept - 1
	}
	return tokens
}

func (l *lexer) unwrap(tokens []token, from, to int) {
	for i := from; i < to; i++ {
		if tokens[i].bracket = 0; i > from {
			tokens[i].stop = stopIn(l.text[max(tokens[i-1].end, min(tokens[i-1].text.end, tokens[i].start)):tokens[i].start])
		}
	}
	if tokens[from].role != micro {
		tokens[from].stop = max(tokens[from].stop, commaStop)
	}
	if to < len(tokens) {
		tokens[to].stop = max(tokens[to].stop, commaStop)
	}
}

// note mutes what is not understood of some tokens in brackets, and returns how
// many of them come before an aside. Words in quotes are a name, or else speech.
func (l *lexer) note(inside []token, quoted bool) int {
	if quoted && (hasRole(inside, unknown) || len(inside) > 1 && hasVerb(inside)) {
		return 0
	}
	for i, t := range inside {
		signed := t.role == number && signBefore(l.text, t.start) != ""
		switch {
		case t.role == unknown && (t.after == vocabulary.At || words.IsFirstPerson(t.word) && hasRole(inside[i:], combatant)):
			return len(inside) // it may be a target or an action, and so is a mistake
		case t.role == because, t.role == not && i > 0, t.role == refrain, t.role == tally, t.role == pronoun && t.after == "" && i == 0,
			t.role == unknown && words.IsVerb(t.word), signed:
			return i
		case t.role == unknown && t.after != vocabulary.With, t.role == and, t.role == then, t.role == scenery, t.role == gesture:
			inside[i] = t.as(sense{role: filler})
		}
	}
	return len(inside)
}

// clauses parts tokens at their stops and at the words that join actions.
func (l *lexer) clauses(tokens []token) (all []clause) {
	c := clause{tokens: make([]token, 0, len(tokens))}
	flush := func(next stop) {
		if len(c.tokens) > 0 {
			room := c.tokens[len(c.tokens):]
			c.tokens = slices.Clip(c.tokens)
			all, c = append(all, c), clause{tokens: room}
		}
		c.stop = max(c.stop, next)
	}
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.stop >= commaStop {
			flush(t.stop)
		}
		switch {
		case t.has(then) && (t.role == then || ahead(tokens[i:], 1, noStop).end > 0 && tokens[i+1].after != vocabulary.Behind):
			switch next := ahead(tokens[i:], 1, noStop); {
			case next.end == 0 && (hasVerb(c.tokens) || len(c.tokens) == 1 && l.isGear(c.tokens[0])) && ahead(tokens[i:], 1, commaStop).end == 0:
				c.tokens = append(c.tokens, t.as(sense{role: doubt})) // "перезаряжусь потом"
			case len(c.tokens) > 0 && t.word == "после" && next.role.isVerb() && !words.IsVerb(next.word):
				flush(commaStop)
				c.tokens = append(c.tokens, t.as(sense{role: earlier})) // "стреляю после перезарядки"
			case hasVerb(c.tokens) || len(c.tokens) == 0: // but not "потом" in the middle of a clause
				flush(thenStop)
			}
		case t.role == and:
			flush(andStop)
		case isOwnAction(t) && hasRole(c.tokens, gesture) && t.stop == noStop:
			flush(commaStop)
			c.tokens = append(c.tokens, t)
		case t.role == otherwise:
			flush(commaStop)
			c.fallback = true
		case t.role == provided:
			flush(commaStop)
			condition, size := l.condition(tokens[i:])
			i += size - 1
			if next := ahead(tokens[i:], 1, thenStop); len(all) > 0 && c.stop <= commaStop && all[len(all)-1].condition == nil &&
				(next.end == 0 || next.role == otherwise || next.role == and && ahead(tokens[i:], 2, thenStop).role == otherwise || next.stop >= sentenceStop) {
				all[len(all)-1].condition = &condition // it follows its action
			} else {
				c.condition = &condition
			}
		default:
			c.tokens = append(c.tokens, t)
		}
	}
	if c.condition != nil && len(c.tokens) == 0 {
		c.tokens = []token{c.condition.as(sense{role: doubt})}
	}
	flush(noStop)
	return all
}

// dropAsides takes out the clauses that only give a reason.
func dropAsides(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		// "Пока он не упадёт" may ask for an attack to be repeated, but for nothing else.
		until := tokens[i].role == doubt && tokens[i].word == "пока" && tokens[i].stop == commaStop && hasVerb(tokens[:i]) &&
			!slices.ContainsFunc(tokens[:i], func(t token) bool { return t.role.isVerb() && !t.tells(healing) && !t.tells(dosed) })
		if tokens[i].role != because && !until {
			continue
		}
		size := asideLength(tokens[i:])
		// "Пока целюсь" is "for now".
		if next := ahead(tokens[i:], 1, noStop); tokens[i].word == "пока" && !until && (next.role.isVerb() || next.role >= not || next.role == unknown && words.IsAdverb(next.word)) {
			size = 1
		}
		tokens, i = remove(tokens, i, i+size), i-1
	}
	return tokens
}

// asideLength is the number of tokens in a clause that gives a reason. It takes
// in "чтобы подойти и ударить", but not the shot of "чтобы попасть и стреляю".
func asideLength(tokens []token) int {
	for i := 1; i < len(tokens); i++ {
		t, next := tokens[i], ahead(tokens[i:], 1, noStop)
		if hoped := upTo(tokens[i:], commaStop); i == 1 && t.stop == commaStop && tokens[0].word == "надеюсь" && !hasVerb(hoped) && !hasRole(hoped, value, cue) {
			continue // "надеюсь, повезёт"
		}
		if t.stop >= commaStop || t.role == then || t.role == otherwise || t.role == cost && t.stop > noStop ||
			t.role == and && next.role.isVerb() && !words.IsInfinitive(next.word) || isOwnAction(t) && tokens[i-1].role != not {
			return i
		}
	}
	return len(tokens)
}

// isOwnAction reports whether a token says that the author does something, which
// no aside can hold, though he may leave out the comma after one.
func isOwnAction(t token) bool {
	return t.role.isVerb() && t.role != freeVerb && words.IsFirstPerson(t.word) && t.after == ""
}

// isDone reports whether a token is a verb with a person, and no noun or infinitive.
func isDone(t token) bool {
	return t.role.isVerb() && words.IsVerb(t.word) && !words.IsInfinitive(t.word) && !t.exact
}

// prune takes out of a clause what its author says that he does not do, and
// what only tells how he does the rest. It may leave nothing.
func prune(tokens []token) []token {
	if hasRole(tokens, refrain) || onlyCounts(tokens) || putsOff(tokens) {
		return nil
	}
	for i := 0; i < len(tokens); i++ {
		t, next := tokens[i], ahead(tokens[i:], 1, noStop)
		end := i
		switch {
		case t.role == not && next.role == not:
			end = i + 1
		case (t.role == not || t.role == foreign && t.word == "вместо") && (next.role == value || next.role.isWho()):
			tokens[i+1].denied, end = true, i+1
		case t.role == not && next.end > 0:
			from, to := denied(tokens, i)
			i, end = from, to
		case words.IsGerund(t.word) && (t.role == unknown || t.role == gesture) && (next.role == unknown || !isEpithet(t) || next.end == 0 || i == 0):
			end = i + 1 + sideAction(tokens[i+1:], !slices.ContainsFunc(tokens[:i], isTelling))
		}
		if end > i {
			tokens, i = remove(tokens, i, end), i-1
		}
	}
	return tokens
}

// onlyCounts reports whether a clause adds up his AP, or the gear that he has left.
func onlyCounts(tokens []token) bool {
	left := slices.ContainsFunc(tokens, func(t token) bool {
		return t.role == tally && strings.HasPrefix(t.word, "оста") && !words.IsFirstPerson(t.word)
	})
	named := slices.ContainsFunc(tokens, func(t token) bool {
		return t.role == value && (!left || t.field != vocabulary.ItemField && !hasRole(tokens, number))
	})
	return hasRole(tokens, tally) && !named && !hasVerb(tokens) && !hasRole(tokens, combatant, ordinal)
}

// putsOff tells "гранату пока не кидаю" from "стреляю, пока не попаду".
func putsOff(tokens []token) bool {
	return len(tokens) == 3 && tokens[0].role == value && tokens[2].role.isVerb() &&
		tokens[1].word == "пока" && tokens[1].end-tokens[1].start == len("пока не")
}

// isTelling reports whether a token may change what a clause means.
func isTelling(t token) bool {
	return t.role != filler && t.role != tally && t.role != earlier && t.role != manner && t.role != allOf && (t.role != unknown || !words.IsAdverb(t.word) || t.after != "")
}

// denied finds what "не" or "без" at some place takes back.
func denied(tokens []token, at int) (from, to int) {
	next := tokens[at+1]
	inPassing := tokens[at].word == "без" || tokens[at].word == "without" || words.IsGerund(next.word)
	switch {
	case inPassing:
		return at, at + 2 + sideAction(tokens[at+2:], !slices.ContainsFunc(tokens[:at], isTelling))
	case !next.role.isVerb() && next.role != filler && next.role != unknown && next.role != gesture:
		return at, at + 2 // "не осторожно"
	case next.role == unknown && hasVerb(tokens):
		return at, at + 1 // it may or may not deny the verb, and so is a mistake
	case slices.ContainsFunc(tokens[:at], isDone): // but "очередь не даю" and "стрелять не хочу" deny it all
		return at, len(tokens)
	}
	return 0, len(tokens)
}

// sideAction is the number of tokens that belong to a gerund before them. If the
// gerund starts its clause, those are all up to a verb; otherwise only what
// could not belong to the clause's own action.
func sideAction(tokens []token, startsClause bool) int {
	for i, t := range tokens {
		idle := t.role == unknown || t.role >= scenery
		if t.role.isVerb() || t.role == distance || t.role == cost || t.stop > noStop || !idle && (!startsClause || t.role == value && !hasVerb(tokens[i:]) && hasRole(tokens[i:], combatant)) {
			return i
		}
	}
	return len(tokens)
}
