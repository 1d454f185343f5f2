package sheetreader

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/internal/words"
)

type tokenKind int

const (
	absent tokenKind = iota // past either end of a line
	word
	number
	diceNote
	mark
)

// token is a word, a number, dice or one other character.
type token struct {
	kind tokenKind
	// text is folded. Marks that mean the same have one text.
	text       string
	value      float64
	start, end int
	// spaced is set if a space stands before it, and capital if it starts with one.
	spaced, capital bool
	// spelled is set for a number that is written in words.
	spelled bool
	// used is set once the sheet holds what it says.
	used bool
	// clauseEnd keeps what [tokens.clauseEnd] has found from here, outside a list of things and in one.
	clauseEnd [2]int
}

type tokens []token

// Marks, by what they do.
const (
	// separators part one statement from the next.
	separators = ",;\t•"
	// links join a label to its value.
	links = ":-=\t.→"
	// ornaments mean nothing.
	ornaments = "~*\"#_-=→"
)

var (
	diceStart = regexp.MustCompile(`^(?:\d+ ?[dDдД] ?\d+|\d+[kKкК]\d+|[dDдД]\d+|[кК](?:6|8|10|12|20)\b)!?(?:[kd][hl]\d+)?`)
	// diceTerm adds to dice. A dash with spaces around it may only part them from what follows.
	diceTerm = regexp.MustCompile(`^(?:(?: ?\+ ?|[-−–*]| ?− ?)(?:\d*[dDдДкК])?\d+|( - \d)(?:$|[,;)\t]))`)
	// initials are one word: "С.В." is not "С" and "В".
	initials = regexp.MustCompile(`^(?:\pL\.){2,}`)
	// A comma is a decimal mark only between two runs of digits that stand alone.
	numberStart = regexp.MustCompile(`^(?:\d+(?:\.\d+)+|\d+,\d{1,2}(?:$|[^\d,dдк])|\d+)`)
)

func tokenize(text string) tokens {
	var all tokens
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == ' ' {
			at += size
			continue
		}
		t := all.next(text, at)
		t.start, t.spaced, t.capital = at, at == 0 || text[at-1] == ' ' || text[at-1] == '\t', unicode.IsUpper(r)
		all, at = all.with(t), t.end
	}
	all.findOrdinals()
	return all
}

// findOrdinals turns "1)" within a line into bullets, and the Roman I that ends a clause into a number.
func (t tokens) findOrdinals() {
	depth := 0
	for i := range t {
		switch {
		case t.is(i, "("):
			depth++
		case t.is(i, ")") && depth > 0:
			depth--
		case t.is(i, ")") && t.isNumber(i-1) && t[i-1].spaced && t.at(i+1).kind == word:
			t[i-1].kind, t[i-1].text, t[i].text = mark, "•", "•"
		case t[i].text == "i" && t[i].capital && i > 0 && !t.is(i-1, separators+"/") && (i+1 == len(t) || t.is(i+1, ",;")):
			t[i].kind, t[i].value, t[i].spelled = number, 1, true
		}
	}
}

func (t tokens) next(text string, at int) token {
	rest := text[at:]
	r, size := utf8.DecodeRuneInString(rest)
	if isDigit(r) || strings.ContainsRune("dDдДкК", r) {
		if n := diceLength(rest); n > 0 {
			return token{kind: diceNote, text: diceText(rest[:n]), end: at + n}
		}
	}
	switch {
	case isDigit(r):
		digits := strings.TrimRightFunc(numberStart.FindString(rest), func(r rune) bool { return !isDigit(r) })
		if last := t.at(len(t) - 1); last.text == "," && last.end == at && t.at(len(t)-2).kind == number {
			digits, _, _ = strings.Cut(digits, ",")
		}
		value, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
		if err != nil {
			value = 0.5 // a date, which no blank takes
		}
		return token{kind: number, text: digits, value: value, end: at + len(digits)}
	case unicode.IsLetter(r):
		n := len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }))
		if n == size {
			n = max(n, len(initials.FindString(rest))-len("."))
		}
		return token{kind: word, text: words.Fold(strings.ReplaceAll(rest[:n], ".", "")), end: at + n}
	case strings.HasPrefix(rest, "->"), strings.HasPrefix(rest, "=>"):
		return token{kind: mark, text: "→", end: at + len("->")}
	}
	return token{kind: mark, text: markText(r), end: at + size}
}

// with appends a token. Numerals become numbers, and a run of one mark becomes one.
func (t tokens) with(next token) tokens {
	last := t.at(len(t) - 1)
	if next.kind == word {
		if m := grammar().numerals.Match([]words.Word{{Folded: next.text}}); m.Size > 0 {
			next.kind, next.value, next.spelled = number, float64(m.Meanings[0]), true
		}
	}
	switch {
	case next.spelled && last.spelled && last.value >= 20 && next.value < 10:
		t[len(t)-1].value, t[len(t)-1].end = last.value+next.value, next.end
	case next.text == last.text && t.is(len(t)-1, ".~*_-=→"):
		t[len(t)-1].end = next.end
	default:
		return append(t, next)
	}
	return t
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func diceLength(text string) int {
	n := len(diceStart.FindString(text))
	for n > 0 {
		m := diceTerm.FindStringSubmatch(text[n:])
		switch {
		case m == nil:
			return n
		case m[1] != "":
			return n + len(m[1])
		}
		n += len(m[0])
	}
	return 0
}

var latinDie = regexp.MustCompile(`(\d)k(\d)`)

func diceText(typed string) string {
	return latinDie.ReplaceAllString(strings.ReplaceAll(domain.Fold(typed), " ", ""), "${1}d$2")
}

func markText(r rune) string {
	for text, alike := range map[string]string{"(": "([{", ")": ")]}", "\"": "\"«»“”„", "/": `/\`, "•": "•·∙●▪◆♦|", "→": "→⇒➜>", ".": ".…"} {
		if strings.ContainsRune(alike, r) {
			return text
		}
	}
	switch {
	case r == '−' || unicode.Is(unicode.Pd, r):
		return "-"
	case strings.ContainsRune(",;:\t+=%?!×*#№_'&", r):
		return string(r)
	}
	return "~"
}

func (t tokens) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

// is reports whether the token at i is one of some marks.
func (t tokens) is(i int, marks string) bool {
	return t.at(i).kind == mark && strings.Contains(marks, t[i].text)
}

// holds reports whether any token is one of some marks.
func (t tokens) holds(marks string) bool {
	return slices.ContainsFunc(t, func(each token) bool { return each.kind == mark && strings.Contains(marks, each.text) })
}

func (t tokens) skip(i int, marks string) int {
	for t.is(i, marks) {
		i++
	}
	return i
}

func (t tokens) isNumber(i int) bool { return t.at(i).kind == number }

// isFigure reports whether it is a number in digits, or dice.
func (t tokens) isFigure(i int) bool {
	return t.isNumber(i) && !t[i].spelled || t.at(i).kind == diceNote
}

// isTimes reports whether it is a sign of multiplication, or a letter typed for one.
func (t tokens) isTimes(i int) bool {
	return t.is(i, "×*") || t.at(i).kind == word && (t[i].text == "x" || t[i].text == "х")
}

func (t tokens) count(kind tokenKind) (n int) {
	for _, each := range t {
		if each.kind == kind {
			n++
		}
	}
	return n
}

func (t tokens) hasFigures() bool {
	for i := range t {
		if t.isFigure(i) {
			return true
		}
	}
	return false
}

func (t tokens) use(start, end int) {
	for i := start; i < min(end, len(t)); i++ {
		t[i].used = true
	}
}

// closing gives the place after the bracket that closes the one at i, or else i.
func (t tokens) closing(i int) int {
	const farthest = 80
	if !t.is(i, "(") {
		return i
	}
	depth := 0
	for j := i; j < min(len(t), i+farthest); j++ {
		if t.is(j, "(") {
			depth++
		} else if t.is(j, ")") {
			if depth--; depth == 0 {
				return j + 1
			}
		}
	}
	return i
}

// match finds the longest phrase at i, and where it ends. Its words may be
// parted by the dot of an abbreviation, a hyphen or a bracket.
func match[T comparable](lexicon *words.Lexicon[T], t tokens, i int) (meanings []T, end int) {
	const longest = 5
	if t.at(i).kind != word && !t.at(i).spelled || !lexicon.Knows(t[i].text) {
		return nil, i
	}
	var (
		run    [longest]words.Word
		places [longest]int
		n      int
	)
	for j := i; n < longest && (t.at(j).kind == word || t.at(j).spelled); n++ {
		run[n].Folded, places[n] = t[j].text, j
		j++
		if t.is(j, ".") || t.is(j, "-_") && !t[j].spaced {
			j++
		}
		if t.is(j, "(") {
			j++
		}
	}
	m := lexicon.Match(run[:n])
	if m.Size == 0 {
		return nil, i
	}
	end = places[m.Size-1] + 1
	for j := i; j < end; j++ {
		switch closed := t.closing(j); {
		case closed > t.skip(end, ".")+1:
			return match(lexicon, t[:j], i) // a phrase takes all that is in brackets, or none
		case closed > j:
			return m.Meanings, closed
		}
	}
	return m.Meanings, end
}
