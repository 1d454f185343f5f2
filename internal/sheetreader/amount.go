package sheetreader

// amount is a number as people write one on a sheet: "35", "30+5 = 35",
// "7/13", "35 (3)", "32 → 35".
type amount struct {
	value float64
	// now is the first of a pair, whose second is the value.
	now    float64
	paired bool
	// doubtful is set if it can be read in two ways, or its sum is wrong.
	doubtful bool
	end      int
}

// mostTerms are read of one amount, since a line is searched from each of its numbers.
const mostTerms = 12

// sign is that of the number at i: -1 if a minus leans on it and on nothing before.
func (t tokens) sign(i int) float64 {
	if t.is(i-1, "-") && !t.at(i).spaced && t[i-1].end-t[i-1].start <= len("−") && (t[i-1].spaced || t.is(i-2, ":(")) {
		return -1
	}
	return 1
}

// amountAt reads the number at i with all that belongs to it. modifier gives
// what may stand beside it without adding to it, and may be nil.
func (t tokens) amountAt(i int, modifier func(int) int) amount {
	if total, ok := t.equation(i); ok {
		return total
	}
	a := amount{value: t[i].value, end: t.skip(i+1, "%")}
	follows := func(n float64) bool { return modifier != nil && float64(modifier(int(a.value))) == n }
	for range mostTerms {
		next := t.at(a.end + 1)
		switch {
		case t.is(a.end, "?"):
			a.doubtful, a.end = true, a.end+1
		case t.is(a.end, "+-") && next.kind == number:
			a.addTerm(t, follows)
		case t.is(a.end, "→") && next.kind == number:
			a.value, a.end = next.value, a.end+2
		case t.has(a.end, alternative) && next.kind == number:
			a.doubtful, a.end = true, a.end+2
		case !a.paired && t.is(a.end, "/") && next.kind == number && follows(next.value):
			a.end += 2
		case !a.paired && (t.is(a.end, "/") || t.has(a.end, outOf)) && t.isNumber(t.past(t.skip(a.end, "/"), outOf)):
			second := t.past(t.skip(a.end, "/"), outOf)
			a.now, a.value, a.paired, a.end = a.value, t[second].value, true, second+1
		default:
			return a
		}
	}
	a.doubtful = true
	return a
}

// addTerm takes the signed number that follows: a part of a sum, or the modifier.
func (a *amount) addTerm(t tokens, isModifier func(float64) bool) {
	term, leans := t[a.end+1].value, t[a.end].spaced && !t[a.end+1].spaced
	if t.is(a.end, "-") {
		term = -term
	}
	switch {
	case leans && isModifier(term):
	case term < 0 || t.is(a.end-1, "%"): // perhaps a range
		a.doubtful = true
	default:
		a.value += term
	}
	a.end += 2
}

// equation reads "30 + 5 (опыт) = 35" or "35 = 30 + 5", and checks the sum.
func (t tokens) equation(i int) (amount, bool) {
	if t.isNumber(i) && t.is(i+1, "=") && t.isNumber(i+2) && t.is(i+3, "+-") {
		sum, end, exact := t.sum(i + 2)
		return amount{value: t[i].value, end: end, doubtful: exact && sum != t[i].value}, true
	}
	sum, end, exact := t.sum(i)
	if !t.is(end, "=") || !t.isNumber(end+1) || exact && !t[i:end].holds("+-") {
		return amount{}, false
	}
	return amount{value: t[end+1].value, end: end + 2, doubtful: exact && sum != t[end+1].value}, true
}

// formula finds the result in "Выносливость + 4 = 16", and otherwise gives i.
func (t tokens) formula(i int) int {
	const longest = 12
	for j := i; j < min(len(t), i+longest) && !t.is(j, separators+":"); j++ {
		if t.is(j, "=") && t.isNumber(j+1) && t[i:j].holds("+×*") {
			return j + 1
		}
	}
	return i
}

// sum adds up terms, each of which may have a remark. With dice in it, it is not exact.
func (t tokens) sum(i int) (sum float64, end int, exact bool) {
	const remark = 3 // words
	exact = true
	for sign, terms := 1.0, 1; ; i, terms = end+1, terms+1 {
		exact = exact && t.isNumber(i)
		sum += sign * t.at(i).value
		if end = t.closing(t.skipWords(i+1, remark)); !t.is(end, "+-=") {
			return sum, i + 1, exact
		}
		if t.is(end, "=") || !t.isFigure(end+1) || terms == mostTerms {
			return sum, end, exact
		}
		if sign = 1; t.is(end, "-") {
			sign = -1
		}
	}
}

// aside reads the brackets after an amount. It reports whether they only repeat
// it, as its modifier or its parts, and marks it doubtful if they hold a rival.
func (a *amount) aside(t tokens, modifier func(int) int) (end int, repeats bool) {
	end = t.closing(a.end)
	if end == a.end {
		return end, false
	}
	inner := t[a.end+1 : end-1]
	first := inner.skip(inner.past(0, partColumn), links+"+")
	if !inner.isNumber(first) {
		return end, false
	}
	n := inner[first].value
	if inner.is(first-1, "-") && !inner[first].spaced {
		n = -n
	}
	if first == len(inner)-1 {
		const largestModifier = 7
		a.doubtful = a.doubtful || first == 0 && n > largestModifier && n != a.value && (modifier == nil || n > a.value/2)
		return end, n == a.value || modifier != nil && float64(modifier(int(a.value))) == n
	}
	sum, after, exact := inner.sum(first)
	isSum := exact && after > first+1 && first == 0 && inner.count(word) == 0
	a.doubtful = a.doubtful || isSum && after == len(inner) && sum != a.value
	return end, sum == a.value
}
