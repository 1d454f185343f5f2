package prose

import (
	"strings"
	"unicode"
)

// Style says how a span is set off. Formats that cannot show one leave it out.
type Style string

// The styles.
const (
	Plain   Style = ""
	Strong  Style = "strong"  // names and the numbers that matter
	Aside   Style = "aside"   // how a number came about
	Code    Style = "code"    // dice notation and hashes; never a user's text
	Success Style = "success" // a roll that passed
	Failure Style = "failure" // a roll that failed
	Link    Style = "link"    // leads to the span's URL
)

// Span is a run of text in one style. It holds no line break or control character.
type Span struct {
	Text  string
	Style Style
	URL   string
}

// Role is what a line does in a report.
type Role string

// The roles.
const (
	Title   Role = "title"   // opens a round or a report
	Heading Role = "heading" // opens a block
	Lead    Role = "lead"    // opens a block that has no heading
	Prose   Role = "prose"   // goes on in a block
	Item    Role = "item"    // goes on in a block, behind a bullet
	Picture Role = "picture" // is one link, to a picture, which is shown where a format can
)

// Line is one line of a report.
type Line struct {
	Role  Role
	Spans []Span

	// signs are the footnotes that are yet to be set after the full stop.
	signs string
	// verbatim is set for someone's own words, which get no capital or full stop of ours.
	verbatim bool
}

// Heads reports whether a line is a title or a heading.
func Heads(l Line) bool { return l.Role == Title || l.Role == Heading }

// Opens reports whether a line starts a block.
func Opens(l Line) bool { return Heads(l) || l.Role == Lead }

// Text is the line's words alone.
func (l Line) Text() string {
	size := 0
	for _, s := range l.Spans {
		size += len(s.Text)
	}
	var b strings.Builder
	b.Grow(size)
	for _, s := range l.Spans {
		b.WriteString(s.Text)
	}
	return b.String()
}

// OneLine returns a user's text with nothing in it that could break a line or
// turn the text around it backwards.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~', r >= 'Ѐ' && r <= 'ӿ':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)
}
