package render

import (
	"math"
	"sort"
	"strings"

	"github.com/rivo/uniseg"
	"roundkeeper/internal/prose"
)

// MinChars is the least room in which every format can write a letter with its
// tags. [Report.Parts] raises a smaller limit to it.
const MinChars = 100

// Parts writes the report as the fewest messages, in order, of at most maxChars
// each; 0 means no limit. Length is counted in UTF-16 units, markup included
// (for [Telegram], after parsing).
//
// It splits between lines, and keeps a heading with the line below. Only a line
// too long for a message of its own is split, between words or else between
// letters, and each piece has whole tags. An empty report has no parts, and an
// unknown format is [Text].
func (r *Report) Parts(format Format, maxChars int) []string {
	d, known := dialects[format]
	if !known {
		d = dialects[Text]
	}
	room := math.MaxInt
	if maxChars > 0 {
		room = max(maxChars, MinChars) - d.length(d.start+d.end)
	}
	var (
		parts  []string
		pieces = d.pieces(r.lines, room)
	)
	for len(pieces) > 0 {
		n := d.fitting(pieces, room)
		var b strings.Builder
		for _, p := range pieces[1:n] {
			b.WriteString(p.separator + p.markup)
		}
		parts, pieces = append(parts, d.start+pieces[0].markup+b.String()+d.end), pieces[n:]
	}
	return parts
}

// piece is a line, or as much of one as fits in a message.
type piece struct {
	// separator joins it to a piece before it in the same message.
	separator, markup string
	heading           bool
}

func (d dialect) pieces(lines []Line, room int) []piece {
	var pieces []piece
	for _, line := range lines {
		separator := d.newline
		if prose.Opens(line) {
			separator = d.gap
		}
		for _, markup := range d.wrap(dressed(line), room) {
			if markup != "" {
				pieces = append(pieces, piece{separator, markup, prose.Heads(line)})
				separator = d.newline
			}
		}
	}
	return pieces
}

// fitting returns how many of the pieces go into the next message.
func (d dialect) fitting(pieces []piece, room int) int {
	n, used := 1, d.length(pieces[0].markup)
	for ; n < len(pieces); n++ {
		if used += d.length(pieces[n].separator + pieces[n].markup); used > room {
			break
		}
	}
	for body := n; n < len(pieces) && body > 0; body-- {
		if !pieces[body-1].heading {
			return body
		}
	}
	return n
}

// wrap writes a line in as many pieces as it needs.
func (d dialect) wrap(spans []Span, room int) []string {
	fits := func(spans []Span) bool { return d.length(d.line(spans)) <= room }
	if whole := d.line(spans); d.length(whole) <= room {
		return []string{whole}
	}
	var pieces []string
	for rest := letters(spans, fits); len(rest) > 0; {
		n := max(1, sort.Search(min(len(rest), room), func(i int) bool { return !fits(words(rest[:i+1])) }))
		for space := n; n < len(rest) && space > n/2; space-- {
			if rest[space].Text == " " {
				n = space
				break
			}
		}
		pieces, rest = append(pieces, d.line(words(rest[:n]))), rest[n:]
	}
	return pieces
}

// letters cuts spans into the smallest that must stay whole: a link, or a letter
// with its marks. Only one that no message could hold is cut further.
func letters(spans []Span, fits func([]Span) bool) []Span {
	var cut []Span
	for _, s := range spans {
		if s.Style == Link {
			if fits([]Span{s}) {
				cut = append(cut, s)
				continue
			}
			s = Span{Text: textLink(s.Text, s.URL)}
		}
		for g := uniseg.NewGraphemes(s.Text); g.Next(); {
			letter := Span{Text: g.Str(), Style: s.Style}
			if len(g.Runes()) == 1 || fits([]Span{letter}) {
				cut = append(cut, letter)
				continue
			}
			for _, r := range g.Runes() {
				cut = append(cut, Span{Text: string(r), Style: s.Style})
			}
		}
	}
	return cut
}

// words joins neighbours of one style, so that they are tagged and escaped as one.
func words(spans []Span) []Span {
	var joined []Span
	for len(spans) > 0 {
		run, text := spans[0], strings.Builder{}
		for len(spans) > 0 && spans[0].Style == run.Style && spans[0].URL == run.URL {
			text.WriteString(spans[0].Text)
			spans = spans[1:]
		}
		run.Text = text.String()
		joined = append(joined, run)
	}
	return joined
}
