package sheetreader

import (
	"math"
	"slices"
	"strconv"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// statement is one value that a text gives.
type statement struct {
	path string
	// value is nil if it is there but cannot be read in one way.
	value wire.Raw
	// unread, if set, gives another reason for that.
	unread fault
	// loose is the blank, if words that may also mean another have named it.
	loose *sw.Blank
	// only is the blank's [sw.Blank.Only].
	only  string
	score bool
	line  *line
}

// finding is what some tokens state. Those up to used are accounted for, and
// those from there to end belong with them but say something else.
type finding struct {
	statements []statement
	used, end  int
}

func (f finding) found() bool { return len(f.statements) > 0 }

// numberJSON is nil if a blank cannot hold the number.
func numberJSON(holds sw.Holds, n float64) wire.Raw {
	const largest = 1e9
	switch {
	case math.Abs(n) > largest, holds != sw.Decimal && n != math.Trunc(n):
		return nil
	case holds == sw.Dice:
		return wire.Encode(strconv.Itoa(int(n)))
	}
	return wire.Encode(n + 0) // which turns -0 into 0
}

func diceJSON(text string) wire.Raw {
	e, err := dice.Parse(text)
	if err != nil {
		return nil
	}
	return wire.Encode(e)
}

func (b label) states(value wire.Raw) statement {
	s := statement{path: b.Path, value: value, score: b.score, only: b.Only}
	if b.loose {
		s.loose = b.Blank
	}
	return s
}

// valueAt reads the values of the sheet itself that start at i.
func (l *language) valueAt(t tokens, i int) finding {
	if t.isNumber(i) {
		return l.valueFirst(t, i)
	}
	b, end := l.label(t, i)
	if end == i {
		return l.optionFirst(t, i)
	}
	if t.past(i-1, derivedWord) == i && i > 0 {
		return finding{}
	}
	if f := l.inStep(t, i); f.found() {
		return f
	}
	at, reversed := l.pastLabel(t, b, end)
	f := l.valueOf(t, b, at, reversed)
	if f.found() && !l.stands(t, i, end, f) {
		return finding{}
	}
	return f
}

// pastLabel skips what stands between a label and its value: marks, another
// name for it, a remark in brackets. reversed is set by "(макс./тек.)".
func (l *language) pastLabel(t tokens, b label, i int) (at int, reversed bool) {
	i = t.skip(i, ".")
	if again, end := l.label(t, t.skip(i, "/,")); again.Blank == b.Blank {
		i = end
	}
	if end := t.closing(i); end > i && (!t[i:end].hasFigures() || t.is(end, ":")) {
		reversed, i = t.has(i+1, atMost), end
	}
	if colon := t.skipWords(i, longestLabel); t.has(i, preposition) && t.is(colon, ":") && b.Holds == sw.Whole {
		i = colon // "с учётом брони:"
	}
	for {
		next := t.past(t.skip(i, links+"_*\"~"), gapWord)
		if next == i {
			break
		}
		i = next
	}
	if t.is(i, "(") && t.isFigure(i+1) && t.is(i+2, ")") {
		i++
	}
	return i, reversed
}

// valueOf reads the value at i as a label's.
func (l *language) valueOf(t tokens, b label, i int, reversed bool) finding {
	one := func(value wire.Raw, end int) finding { return finding{[]statement{b.states(value)}, end, end} }
	total, isTotal := t.equation(i)
	switch {
	case b.Holds == sw.OneOf:
		if options, end := match(&l.options, t, i); end > i {
			return one(wire.Encode(options[0].option.ID), end)
		}
	case b.Holds == sw.Dice && t.at(i).kind == diceNote:
		return one(diceJSON(t[i].text), i+1)
	case t.isNumber(i):
		return l.numberOf(t, b, i, reversed)
	case t.is(i, "?") && t.is(i-1, links):
		return one(nil, i+1)
	case isTotal && t.at(i).kind == diceNote:
		return one(numberJSON(b.Holds, total.value), total.end)
	case t.at(i).kind == word && t.formula(i) > i:
		return one(numberJSON(b.Holds, t[t.formula(i)].value), t.formula(i)+1)
	case b.Now != "":
		return b.withRest(t, finding{used: i, end: i})
	}
	return finding{}
}

func (l *language) numberOf(t tokens, b label, i int, reversed bool) finding {
	const percent = 100
	var modifier func(int) int
	if b.score {
		modifier = l.Modifier
	}
	a := t.amountAt(i, modifier)
	if b.score {
		a.inCells(t, modifier)
	}
	if a.paired && reversed {
		a.value, a.now = a.now, a.value
	}
	if !t.isNumber(t.skip(t.past(a.end, points), ":=")) {
		a.end = t.past(a.end, points)
	}
	end, repeats := a.aside(t, modifier)
	f := finding{used: a.end, end: end}
	if repeats {
		f.used = end
	}
	switch lowered := l.Lowered && a.now <= a.value; {
	case a.paired && b.Now != "":
		b.loose = false
		f.statements = append(f.statements, statement{path: b.Now, value: numberJSON(sw.Whole, a.now*t.sign(i))})
	case a.paired && b.Holds == sw.Signed, a.paired && !l.Lowered && (!b.score || a.value == percent):
		a.value = a.now // "усталость 1/3" has its limit second
	case a.paired && !lowered:
		a.doubtful = true
	case t.sign(i) < 0 && !a.paired && (b.Holds == sw.Signed || t.is(i-2, ":")):
		a.value = -a.value
	}
	value := numberJSON(b.Holds, a.value)
	if a.doubtful {
		value = nil
	}
	f.statements = append(f.statements, b.states(value))
	switch {
	case b.Now != "" && !a.paired:
		return b.withRest(t, f)
	case b.score:
		return l.withTier(t, b, a.end, f)
	}
	return f
}

// inCells takes the numbers that follow a score in a table with no header: its
// modifier, or what was added and the total.
func (a *amount) inCells(t tokens, modifier func(int) int) {
	var row []float64
	var ends []int
	for at := a.end; ; {
		i := t.skip(at, "\t+-")
		if !t.isFigure(i) || i+1 < len(t) && !t.is(i+1, "\t") && !t.isNumber(i+1) {
			break
		}
		at = i + 1
		row, ends = append(row, t[i].value*t.sign(i)), append(ends, at)
	}
	sum := a.value
	for i, n := range row {
		if i > 0 && n == sum {
			a.value, a.end = n, ends[i]
		} else if float64(modifier(int(a.value))) == n && i == len(row)-1 {
			a.end = ends[i]
		}
		sum += n
	}
	a.doubtful = a.doubtful || len(row) > 0 && a.end < ends[0] && row[0] > a.value/2
}

// withRest reads on after health: "13 (сейчас 7)", "7, максимум 13".
func (b label) withRest(t tokens, f finding) finding {
	for i := f.used; ; {
		r, end := t.which(t.skip(i, "(,/\t"), atMost, atPresent)
		at := t.skip(end, links)
		if r == noRole || !t.isNumber(at) {
			return f
		}
		s := statement{path: b.Path, value: numberJSON(sw.Whole, t[at].value)}
		if r == atPresent {
			s.path = b.Now
			for j := range f.statements {
				f.statements[j].loose = nil
			}
		}
		i = t.skip(at+1, ")")
		f.statements, f.used, f.end = append(f.statements, s), i, max(f.end, i)
	}
}

// withTier reads on after a score: "16 (+2), ветеран".
func (l *language) withTier(t tokens, b label, from int, f finding) finding {
	for i := from; i <= f.end+1; i++ {
		if tier, end := match(&l.tiers, t, i); end > i && !t.isNumber(t.skip(end, links)) {
			f.statements = append(f.statements, statement{path: "tiers." + lastStep(b.Path), value: wire.Encode(tier[0])})
			f.end = max(f.end, end)
			break
		}
	}
	return f
}

// stands reports whether a label from i to end and its number are a value, and
// no part of a sentence such as "с 12 лет" or "здоровье 3 года как сдало".
func (l *language) stands(t tokens, i, end int, f finding) bool {
	const letter = len("я")
	next := t.at(f.used)
	_, afterNext := l.label(t, f.used)
	_, afterUsual := match(&l.usual, t, f.used)
	leads := afterNext > f.used || afterUsual > f.used || t.has(f.used, armourLabel)
	short := end == i+1 && t[i].end-t[i].start <= letter && len([]rune(t[i].text)) == 1
	switch {
	case next.kind == word && !leads && t.has(f.used, measure):
		return false
	case short && !t[i].capital && i > 0 && t[i-1].kind == word:
		return false
	case short && !t[i].capital && !leads && !t.is(end, ":=\t") && (!t.is(i-1, ":") || !t.is(f.used, separators)) && !t.isNumber(i-1) && !t.isNumber(i-2):
		return false
	case next.kind != word || leads, i == 0 && !short && len(t) <= f.used+2:
		return true
	}
	return t.is(t.skip(end, "."), ":=\t") || !short && (t.has(f.used, conjunction, gapWord) || t.isNumber(t.skip(f.used+1, links)))
}

// inStep reads "ББ/НС/С: 35/40/30", and "сила и ловкость по 35".
func (l *language) inStep(t tokens, i int) finding {
	const mostInStep = 20
	var labels []label
	for len(labels) < mostInStep {
		b, end := l.label(t, i)
		if end == i || b.Holds != sw.Whole || slices.ContainsFunc(labels, func(seen label) bool { return seen.Blank == b.Blank }) {
			break
		}
		labels, i = append(labels, b), t.skip(end, "./,")
		if t.at(t.past(i, conjunction)).kind == word && t.at(i).kind == word && !t[i].capital {
			i = t.past(i, conjunction)
		}
	}
	if len(labels) < 2 {
		return finding{}
	}
	i = t.skip(i, links+")")
	shared := t.at(i).text == "по"
	numbers, end := t.series(t.past(i, gapWord))
	if len(numbers) != len(labels) && (len(numbers) != 1 || !shared) {
		return finding{}
	}
	f := finding{used: end, end: end}
	for n, b := range labels {
		f.statements = append(f.statements, b.states(numberJSON(b.Holds, numbers[n%len(numbers)])))
	}
	return f
}

// series reads numbers with only slashes, commas or spaces between them.
func (t tokens) series(i int) (numbers []float64, end int) {
	for end = i; t.isNumber(i); i = t.skip(end, "/,\t-") {
		numbers, end = append(numbers, t[i].value), i+1
	}
	return numbers, end
}

// valueFirst reads "35 ББ" and "12 очков здоровья".
func (l *language) valueFirst(t tokens, i int) finding {
	a := t.amountAt(i, nil)
	start := a.end
	if t.is(start, "-\t") && (i == 0 || t.is(i-1, separators) && !t.is(i-1, "\t")) {
		start++ // "35 — ближний бой"
	}
	b, end := l.label(t, start)
	next := t.skip(end, ".")
	if end == start || b.Holds == sw.OneOf || t.is(next, ":=-") || t.isNumber(next) && !l.valueFirstAhead(t, next) || t.at(next).kind == word && !t.has(next, conjunction) {
		return finding{}
	}
	if len([]rune(t[start].text)) == 1 && !t[start].capital {
		return finding{}
	}
	f := l.numberOf(t[:a.end], b, i, false)
	f.used, f.end = end, end
	return f
}

// valueFirstAhead reports whether a row of numbers and labels ends with a label.
func (l *language) valueFirstAhead(t tokens, i int) bool {
	const longestRow = 20
	for range longestRow {
		_, end := l.label(t, i+1)
		if end == i+1 {
			return false
		}
		if i = t.skip(end, "."); !t.isNumber(i) {
			return !t.is(i, ":=-")
		}
	}
	return false
}

// optionFirst reads "маленький размер".
func (l *language) optionFirst(t tokens, i int) finding {
	options, next := match(&l.options, t, i)
	if b, end := l.label(t, next); next > i && b.Blank == options[0].Blank {
		return finding{[]statement{b.states(wire.Encode(options[0].option.ID))}, end, end}
	}
	return finding{}
}

// optionIn reads an option that stands alone in brackets after a name: "Крыса (маленькая)".
func (l *language) optionIn(t tokens) []statement {
	for i := range t {
		if options, end := match(&l.options, t, i+1); t.is(i, "(") && end > i+1 && t.is(end, "),") {
			return []statement{{path: options[0].Path, value: wire.Encode(options[0].option.ID)}}
		}
	}
	return nil
}

// values finds all that a line may state, wherever in it they stand.
func (l *language) values(t tokens) (all []statement, first int) {
	first = -1
	for i := 0; i < len(t); i++ {
		if f := l.valueAt(t, i); f.found() {
			if first < 0 {
				first = i
			}
			all, i = append(all, f.statements...), f.end-1
		}
	}
	return all, first
}
