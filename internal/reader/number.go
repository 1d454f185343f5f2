package reader

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/postcode"
)

const (
	// An editor may turn a minus into any dash.
	minuses = "−‐‑‒–—-"
	sign    = `[+` + minuses + `]?`
	// A comma parts a point's two numbers, so it can be their decimal mark only
	// where something else does that.
	dotted  = `(` + sign + `\d+(?:\.\d+)?)`
	commaed = `(` + sign + `\d+,\d+)`
	decimal = `(` + sign + `\d+(?:[.,]\d+)?)`
)

var (
	pointForms = []*regexp.Regexp{
		regexp.MustCompile(`^` + decimal + ` *; *` + decimal + ` *\)`),
		regexp.MustCompile(`^` + commaed + `,? +` + commaed),
		regexp.MustCompile(`^` + dotted + ` *[,: ] *` + dotted),
	}
	decimalNumber = regexp.MustCompile(`^` + decimal)
	moreDigits    = regexp.MustCompile(`^(?:[.,]\d+)+`)
	// looseMinus may be a number's sign, or a dash before it.
	looseMinus = regexp.MustCompile(`[−-] +$`)
	// ordinalEnding makes an ordinal of digits: 2-го, 3rd.
	ordinalEnding = regexp.MustCompile(`^(?:-?(?:го|ого|му|ому|ему|ым|ой|ую|ое|st|nd|rd|th)|-[йеяюм])(?:$|\PL)`)
	diceNote      = regexp.MustCompile(`^\d*[dдк]\d+`)
)

// parseNumber reads what the patterns matched. One past all bounds is left to
// the game to refuse.
func parseNumber(text string) float64 {
	const far = 1e9
	number, _ := strconv.ParseFloat(strings.Replace(domain.Fold(text), ",", ".", 1), 64)
	return min(max(number, -far), far)
}

// signBefore is the one that is typed right before a place in a text, if any.
func signBefore(text string, at int) string {
	for _, sign := range "+" + minuses {
		if strings.HasSuffix(text[:at], string(sign)) {
			return string(sign)
		}
	}
	return ""
}

// numberToken reads digits: a length, a point, an ordinal or a plain number.
func (l *lexer) numberToken(i int, before []token) token {
	w := l.words[i]
	t := token{span: span{w.Start, w.End}, word: w.Folded, index: i}
	length := decimalNumber.FindString(l.text[w.Start:])
	unit := l.rolesAt(w.Start + len(length))
	afterRadius := len(before) > 0 && before[len(before)-1].role == unitRadius
	switch {
	case afterRadius, slices.Contains(unit, unitMetres) && !ordinalEnding.MatchString(l.text[w.End:]):
		t.end, t.amount = max(t.end, w.Start+len(length)), parseNumber(length)
		return t.as(sense{role: number, id: w.Folded})
	case ordinalEnding.MatchString(l.text[w.End:]):
		t.end, t.word = l.words[i+1].End, l.words[i+1].Folded
		return t.as(sense{role: ordinal, id: w.Folded})
	case diceNote.MatchString(l.text[w.Start:]):
		t.end = w.Start + len(diceNote.FindString(l.text[w.Start:]))
		return t.as(sense{role: filler})
	}
	if point, ok := l.pointAt(t); ok && l.ref.Map {
		return point
	}
	t.amount = parseNumber(w.Folded)
	return t.as(sense{role: number, id: strconv.Itoa(int(t.amount))})
}

// rolesAt lists those of the word that follows a place, with only spaces between.
func (l *lexer) rolesAt(at int) (roles []role) {
	if i := l.wordAt(at); i < len(l.words) && strings.Trim(l.text[at:l.words[i].Start], " ") == "" {
		for _, s := range l.lexicon.Match(l.words[i:]).Meanings {
			roles = append(roles, s.role)
		}
	}
	return roles
}

// pointAt reads two numbers, unless the second counts something.
func (l *lexer) pointAt(t token) (_ token, ok bool) {
	start := t.start - len(signBefore(l.text, t.start))
	for _, form := range pointForms {
		found := form.FindStringSubmatchIndex(l.text[start:])
		if found == nil {
			continue
		}
		t.end = start + found[5]
		if slices.ContainsFunc(l.rolesAt(t.end), func(r role) bool { return r == unitAP || r == unitTimes }) {
			return t, false
		}
		t.at = game.Point{X: parseNumber(l.text[start+found[2] : start+found[3]]), Y: parseNumber(l.text[start+found[4] : t.end])}
		more, loose := moreDigits.FindString(l.text[t.end:]), looseMinus.FindString(l.text[max(t.start-8, 0):t.start])
		if t.end += len(more); more != "" || loose != "" {
			t.err = postcode.ErrBadPoint.New(loose + l.text[start:t.end])
		}
		return t.as(sense{role: point}), true
	}
	return t, false
}
