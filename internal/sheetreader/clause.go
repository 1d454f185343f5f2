package sheetreader

import (
	"slices"

	sw "roundkeeper/internal/sheetwords"
	"roundkeeper/internal/words"
)

// clause is a stretch of a list between two commas. One with no name goes on from the one before.
type clause struct {
	// The count, if it leads, is from start to name. The rest is from rest to end.
	start, name, rest, end int
}

func (c clause) named() bool { return c.rest > c.name }

// clauseEnd finds the separator after i that is in no bracket, among all of a line's tokens.
// Any mark may start a clause, so each token keeps its answer and the line is searched once.
func (t tokens) clauseEnd(i int, ofThings bool) int {
	if i >= len(t) {
		return len(t)
	}
	end := &t[i].clauseEnd[count(ofThings)]
	if *end == 0 {
		if *end = max(i+1, t.closing(i)); !t.endsClause(*end, ofThings) {
			*end = t.clauseEnd(*end, ofThings)
		}
	}
	return *end
}

// endsClause reports whether a separator is at i. In a list of things, "и" is one too.
func (t tokens) endsClause(i int, ofThings bool) bool {
	const longestAbbreviation = len("перезар")
	before, next := t.at(i-1), t.at(i+1)
	afterValue := before.kind == number || before.kind == diceNote || t.is(i-1, ")")
	return t.is(i, separators+")") ||
		t.is(i, "/+") && t[i].spaced && next.spaced && next.kind != number ||
		t.is(i, ".") && t[i].end == t[i].start+1 && next.spaced && (afterValue || next.capital && (!before.capital || len(before.text) > longestAbbreviation || t.is(i+2, ":"))) ||
		(afterValue || ofThings) && t.has(i, conjunction)
}

// clauseAt parts the clause at i into its count, its name and the rest.
func (sec *section) clauseAt(ln *line, i int) clause {
	t := ln.t
	ofThings := sec.holdsGear() && !ln.Listed
	c := clause{start: i, name: i, rest: i, end: t.clauseEnd(i, ofThings)}
	t = t[:c.end]
	if sec.lists[0].Shape == sw.Nameless {
		return c
	}
	if sec.holdsGear() {
		c.name = sec.pastCount(t, i)
	}
	if c.rest = c.name; c.name == i && sec.startsProfile(t, i) {
		return c
	}
	if next := t.past(i, carrying); sec.holdsGear() && next > i && next < c.end {
		c.start, c.name = next, sec.pastCount(t, next)
		c.rest = c.name
	}
	const longestName = 24 // tokens, past which it is a sentence wherever it ends
	for c.rest < min(c.end, c.name+longestName) && !sec.endsName(t, c.name, c.rest) {
		c.rest = max(c.rest+1, t.closing(c.rest))
	}
	if !t.is(c.rest, ":") {
		c.rest = sec.withoutTraits(t, c)
	}
	return c
}

// pastCount skips "2 ×", "x2" or "3 шт." before a name.
func (sec *section) pastCount(t tokens, i int) int {
	at := i + count(t.isTimes(i))
	if _, trait := match(&sec.choices, t, at); trait > at || !t.isNumber(at) || t.is(at+1, "-/") && !t[at+1].spaced {
		return i
	}
	at++
	if units, end := match(&sec.after, t, at); slices.ContainsFunc(units, func(u label) bool { return u.After == sw.Count.After }) {
		at = t.skip(end, ".")
	} else if end > at && (!units[0].loose || t.has(end, gapWord)) || t.has(at, measure, points, ordinalEnding) {
		return i
	} else if _, isLabel := match(&sec.before, t, at); isLabel > at {
		return i
	}
	if at = t.skip(at+count(t.isTimes(at)), "-"); t.at(at).kind != word && !t.is(at, "\"") {
		return i
	}
	if _, label := match(&sec.before, t, at); label > at && sec.valueFollows(t, label) {
		return i
	}
	return at
}

// startsProfile reports whether what is at i is said of a thing, and is not its name.
func (sec *section) startsProfile(t tokens, i int) bool {
	if t.isNumber(i) && t.at(i+1).kind == word && !t[i].spelled {
		_, unit := match(&sec.after, t, i+1)
		_, label := match(&sec.before, t, i+1)
		things := t.has(i+1, measure) || unit > i+1 && t.at(t.skip(unit, ".")).kind == word && !sec.knows(t, t.skip(unit, "."))
		return !things || label > i+1 || t.has(i+1, measure) && t.past(i+1, measure) == len(t)
	}
	if t.isFigure(i) || t.at(i).kind == mark && !t.is(i, "\"") || t.isTimes(i) && t.isNumber(i+1) {
		return true
	}
	if _, label := match(&sec.before, t, i); label == i {
		i = t.past(t.past(i, negation), gapWord)
	}
	if _, isName := match(&sec.names, t, i); isName > i && !words.IsAdjective(t[i].text) {
		return false
	}
	if labels, end := match(&sec.before, t, i); end > i && (sec.valueFollows(t, end) || t.is(t.skip(end, "."), ":") || labels[0].Holds != sw.Whole && sec.knows(t, end) ||
		labels[0].Holds == sw.SkillName && t.at(end).capital) {
		return true
	}
	_, end := match(&sec.choices, t, i)
	return end > i && (t.at(end).kind != word || sec.knows(t, end) && !sec.isNamed(t, end)) && !t.is(end, "\"")
}

func (sec *section) isNamed(t tokens, i int) bool {
	_, end := match(&sec.names, t, i)
	return end > i
}

// knows reports whether a phrase at i says something of an entry.
func (sec *section) knows(t tokens, i int) bool {
	_, label := match(&sec.before, t, i)
	_, unit := match(&sec.after, t, i)
	_, choice := match(&sec.choices, t, i)
	return max(label, unit, choice) > i
}

// explains reports whether the brackets at i say something of an entry, and are thus no part of its name.
func (sec *section) explains(t tokens, i int) bool {
	_, score := sec.language.label(t, i+1)
	_, usual := match(&sec.language.usual, t, i+1)
	return t.is(i, "(") && (sec.knows(t, i+1) || max(score, usual) > i+1)
}

// valueFollows reports whether a number or dice belong to a label that ends at i.
func (sec *section) valueFollows(t tokens, i int) bool {
	at := t.pastGap(i)
	return t.isNumber(at) || t.at(at).kind == diceNote
}

// pastGap skips what may stand between the label of an entry's value and that value.
func (t tokens) pastGap(i int) int {
	i = t.skip(i, ".")
	if end := t.closing(i); end > i && end-i <= len("(m.)") && !t[i:end].hasFigures() {
		i = end
	}
	return t.skip(t.past(t.skip(i, ":-=."), gapWord), "+×")
}

// endsName reports whether the name that starts at from has ended at i.
func (sec *section) endsName(t tokens, from, i int) bool {
	switch {
	case i == from:
		return false
	case t.is(i, "("):
		// Brackets that say nothing known are a part of a name that a colon ends, or of a skill's.
		end := t.closing(i)
		return t[i:end].hasFigures() || !t.is(end, ":(") || sec.explains(t, i) || end == i || t.is(end, "(") && sec.holdsGear()
	case t.is(i, "-"):
		return t[i].spaced || t.at(i+1).spaced || t.at(i+1).kind == diceNote || t.isNumber(i+1) && i+2 == len(t) && !isUpper(t, i-1)
	case t.is(i, ":=+") || t[i].kind == diceNote || t.isTimes(i) && t.isNumber(i+1) || t.is(i, ".") && t[i].end > t[i].start+1:
		return true
	case t.isNumber(i):
		return sec.numberEndsName(t, i)
	}
	_, end := match(&sec.before, t, i)
	return end > i && sec.valueFollows(t, end) && !t.has(t.pastGap(end)+1, measure)
}

// isUpper reports whether a word is short and capital, as in АК-47.
func isUpper(t tokens, i int) bool { return t.at(i).capital && len([]rune(t[i].text)) <= 4 }

// numberEndsName tells a count or a level from a model or a calibre: "Кольт 1911 (1д10)", "патроны 9 мм".
func (sec *section) numberEndsName(t tokens, i int) bool {
	const largestCount = 999
	_, unit := match(&sec.after, t, t.past(t.skip(i+1, "-"), ordinalEnding))
	switch {
	case !t[i].spaced && !t.is(i-1, ")"), t.is(i-1, "№#"), t[i].spelled && t[i].capital && len(t[i].text) > len("iii"):
		return false
	case (t.is(i+1, ":-") || t.is(i+1, "(") && sec.lists[0].Shape != sw.Keyed) && t[i+1:].hasFigures(), t.at(i+1).kind == diceNote:
		return false
	case t.at(i+1).kind == word && !t.isTimes(i+1):
		return unit > i+1 && !t.has(i+1, measure) && (!sec.holdsGear() || !t.is(t.skip(unit, "."), ":-(×") && !t.isTimes(unit)) || !sec.holdsGear()
	}
	return t[i].value <= largestCount
}

// withoutTraits takes off a name's end the words that are said of the thing: "Нож ближний бой".
func (sec *section) withoutTraits(t tokens, c clause) int {
	for i := c.name + 1; i < c.rest; i++ {
		if _, end := match(&sec.choices, t, i); end > i && !sec.isNamed(t, i) && (end > i+1 || !t.is(c.rest, "(-")) && (end >= c.rest || sec.knows(t, end)) {
			return i
		}
	}
	return c.rest
}
