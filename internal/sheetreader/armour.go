package sheetreader

import (
	"slices"

	sw "roundkeeper/internal/sheetwords"
)

// wholeBody stands for all the places that no other number covers.
const wholeBody = "*"

// armourStart reports whether armour is stated at i with no heading above, and where its label ends.
func (l *language) armourStart(t tokens, i int) (end int, starts bool) {
	end = t.past(i, armourLabel)
	where := t.skip(end, ".(")
	if end > i {
		where = t.past(where, preposition)
	}
	_, place := match(&l.places, t, where)
	at := t.skip(end, links+"(")
	if end > i {
		return end, t.isNumber(t.past(at, gapWord)) || place > where && t[end:].hasFigures() || t.is(t.closing(t.skip(end, ".")), ":-\t=") && at < len(t) && t[end:].hasFigures()
	}
	if t.isNumber(i) {
		return i, t.has(t.past(i+1, points), armourLabel) && !t.is(t.past(t.past(i+1, points), armourLabel), ":-")
	}
	at = t.skip(t.past(place, armourLabel), links+")")
	return i, place > i && len([]rune(t[i].text)) > 1 && t.isNumber(at) && t.at(at+1).kind != word
}

// armour reads from a label of armour, or under its heading, up to the next thing that is something else.
func (s *scanner) armour(ln *line, i int) int {
	t := ln.t
	label, starts := s.armourStart(t, i)
	under := s.under.role == armourLabel && !s.lapsed
	if h, _ := s.heading(t, i); !starts && (!under || h.found() || t.has(i, asideLabel, profileLabel, nameLabel, foreignLabel) || s.isProse(ln)) {
		return i
	}
	end := s.armourEnd(t, label)
	if t[i:end].count(diceNote) > 0 {
		return i
	}
	found := s.protection(t[i:end], label > i && s.labelsNumber(t, label) || starts && label == i || under && !s.filled && t.isNumber(i))
	if len(found) == 0 && !starts || !starts && s.filled && len(s.Armour) > 1 && !slices.ContainsFunc(found, func(f statement) bool { return f.value != nil }) {
		return i
	}
	if label > i && i == t.skip(0, ornaments+"\t") && !ln.Listed {
		s.enter(heading{role: armourLabel})
	}
	s.state(ln, found...)
	s.open, s.afterScore = nil, false
	return end
}

// labelsNumber reports whether a number follows a label with no garment between.
func (s *scanner) labelsNumber(t tokens, label int) bool {
	return t.isNumber(t.past(t.skip(t.closing(t.skip(label, ".")), links), gapWord))
}

func (s *scanner) armourEnd(t tokens, from int) int {
	for j := from + 1; j < len(t); j++ {
		if !t.is(j-1, separators+"./") && t[j-1].kind != number || t[j].kind != word {
			continue
		}
		if _, place := match(&s.places, t, j); place > j {
			continue
		}
		h, _ := s.heading(t, j)
		aside, _ := t.label(j, asideLabel, profileLabel, playerLabel)
		if h.found() && h.role != armourLabel || aside != noRole || s.knownEntry(t, j) != nil || s.valueAt(t, j).found() || t[j:t.clauseEnd(j, false)].count(diceNote) > 0 {
			return j
		}
	}
	return len(t)
}

// cover is the places and the numbers of one clause about armour.
type cover struct {
	places  []string
	spared  []string
	numbers []int // tokens
	// numberFirst is set for "2 на корпус", where more places may follow.
	numberFirst bool
}

// protection reads the armour that some tokens state. A number with no place is
// for the whole body only if it is bare: of "куртка (2)" it is not known what it covers.
func (l *language) protection(t tokens, bare bool) (found []statement) {
	state := func(path string, i int, loose bool) {
		s, a := statement{path: path}, t.layers(i)
		if !a.doubtful {
			s.value = numberJSON(sw.Whole, a.value)
		}
		if loose {
			s.loose = &sw.Blank{Path: path, Now: wholeBody}
		}
		found = append(found, s)
		t.use(i, a.end)
	}
	covers := l.covers(t)
	for _, c := range covers {
		switch {
		case len(c.numbers) == 0:
		case len(l.Armour) == 1:
			for _, i := range c.numbers {
				state(l.Armour[0].Path, i, false)
			}
			if bare {
				return found[:1] // what follows is about the garment
			}
		case len(c.numbers) == 1 && (slices.Contains(c.places, wholeBody) || len(c.places) == 0 && bare && len(found) == 0):
			for _, place := range l.Armour {
				if !slices.ContainsFunc(covers, func(c cover) bool { return slices.Contains(c.spared, place.Path) }) {
					state(place.Path, c.numbers[0], true)
				}
			}
		case len(c.places) > 0 && (len(c.numbers) == 1 || len(c.numbers) == len(c.places)):
			for n, place := range c.places {
				state(place, c.numbers[n%len(c.numbers)], false)
			}
		default:
			found = append(found, statement{path: "armour"})
		}
	}
	return slices.DeleteFunc(found, func(s statement) bool { return s.path == wholeBody })
}

// layers reads a number of armour, which may be a sum: "2 (куртка) + 1 (шлем)".
func (t tokens) layers(i int) amount {
	if plus := t.closing(i + 1); !t.is(plus, "+") || !t.isNumber(plus+1) {
		return amount{value: t[i].value, end: i + 1}
	}
	if total, ok := t.equation(i); ok {
		return total
	}
	sum, end, exact := t.sum(i)
	// In "2 + 1 на голову", the terms may be for different places.
	return amount{value: sum, end: end, doubtful: !exact || t.has(end, preposition)}
}

// covers pairs places with numbers, in whichever order each clause has them.
func (l *language) covers(t tokens) []cover {
	all := []cover{{}}
	parted, sparing := false, false
	for i := 0; i < len(t); i++ {
		c := &all[len(all)-1]
		places, end := l.placesAt(t, i)
		switch {
		case t.has(i, except):
			sparing = true
		case t.has(i, nothing) || t.is(i, "-") && t.is(i+1, separators):
			// "Голова: нет" spares the places before it, and "none on the head" those after.
			if sparing = len(c.places) == 0 || len(c.numbers) > 0; !sparing {
				c.spared, c.places = append(c.spared, c.places...), nil
			}
		case end > i && sparing:
			c.spared, i = append(c.spared, places...), end-1
		case end > i:
			whole := len(c.numbers) > 0 && len(c.places) > 0
			if whole && !c.numberFirst || len(c.numbers) > 0 && parted && l.numberFollows(t, end) {
				all = append(all, cover{})
				c = &all[len(all)-1]
			}
			c.extend(places)
			i, parted = end-1, false
		case l.isProtection(t, i):
			inSeries := t.is(i-1, "/-\t,") && t.isNumber(i-2) && (len(c.numbers) < len(c.places) || t.is(i-1, "/"))
			if len(c.numbers) > 0 && !inSeries {
				all = append(all, cover{})
				c = &all[len(all)-1]
			}
			c.numbers, c.numberFirst, parted, sparing = append(c.numbers, i), c.numberFirst || len(c.places) == 0, false, false
			i = t.layers(i).end - 1
		case t.is(i, separators+"("):
			parted, sparing = true, sparing && !l.numberFollows(t, l.pastPlace(t, i+1))
		}
	}
	return all
}

// extend adds places. Before a number, they say which of "all" are meant.
func (c *cover) extend(places []string) {
	if len(c.numbers) == 0 {
		c.places = slices.DeleteFunc(c.places, func(p string) bool { return p == wholeBody })
	}
	c.places = append(c.places, places...)
}

// isProtection tells a number of armour from a weight, or from a model such as "Страж-3".
func (l *language) isProtection(t tokens, i int) bool {
	return t.isNumber(i) && !t.has(i+1, measure) && !t[i].spelled && (t[i].spaced || !t.is(i-1, "-") || t.at(i-2).kind != word || l.endsPlace(t, i-1))
}

func (l *language) pastPlace(t tokens, i int) int {
	_, end := l.placesAt(t, i)
	return end
}

func (l *language) endsPlace(t tokens, end int) bool {
	_, after := match(&l.places, t, end-1)
	return after == end || t.has(end-1, armourLabel)
}

// placesAt reads a part of the body. One letter is a part only beside a number or a slash.
func (l *language) placesAt(t tokens, i int) (places []string, end int) {
	if end = t.past(i, everywhere); end > i {
		return []string{wholeBody}, end
	}
	places, end = match(&l.places, t, i)
	if end > i && len([]rune(t[i].text)) == 1 && !t.isNumber(t.skip(end, links)) && !t.is(end, "/") && !t.is(i-1, "/") {
		return nil, i
	}
	return places, end
}

// numberFollows reports whether the places that go on from i have a number of their own behind them.
func (l *language) numberFollows(t tokens, i int) bool {
	for range l.Armour {
		next := t.past(t.skip(i, ",/"), conjunction)
		_, end := l.placesAt(t, next)
		if end == next {
			break
		}
		i = end
	}
	return t.isNumber(t.past(t.skip(i, ":-=.("), gapWord))
}
