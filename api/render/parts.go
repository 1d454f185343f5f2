package render

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"roundkeeper/internal/prose"
)

// MinChars is the least room in which every format can write a letter with its
// tags. [Report.Parts] raises a smaller limit to it.
const MinChars = 100

// Parts writes the report as the fewest messages, in order, of at most maxChars
// each; 0 means its forum's limit, or none. Unless its forum counts bytes, length
// is counted in UTF-16 units, markup included (for [Telegram], after parsing; with
// a limit, its messages also hold no more tags than it keeps).
//
// It splits between lines, and keeps a heading with the line below. Only a line
// too long for a message of its own is split, between words or else between
// letters, and each piece has whole tags. An empty report has no parts, and an
// unknown format is [Text].
func (r *Report) Parts(format Format, maxChars int) []string {
	parts, _ := r.PartsContext(context.Background(), format, maxChars) // only the context can fail it
	return parts
}

// PartsContext is [Report.Parts] that returns ctx's error soon after ctx ends.
func (r *Report) PartsContext(ctx context.Context, format Format, maxChars int) ([]string, error) {
	d, room := r.dialect(format), math.MaxInt
	if maxChars = cmp.Or(maxChars, engines[r.forum].limit); maxChars > 0 {
		room = max(min(maxChars, math.MaxInt32), MinChars) - d.length(d.start+d.end)
	} else {
		d.maxTags = 0
	}
	pieces, err := r.pieces(ctx, d, room)
	var parts []string
	for len(pieces) > 0 {
		n := d.fitting(pieces, room)
		parts, pieces = append(parts, d.message(pieces[:n])), pieces[n:]
	}
	return parts, err
}

// piece is a line, or as much of one as fits in a message.
type piece struct {
	// separator joins it to a piece before it in the same message.
	separator, markup string
	heading, folded   bool
}

// pieces has the report's lines, and among them its workings if they can be folded.
func (r *Report) pieces(ctx context.Context, d dialect, room int) ([]piece, error) {
	if d.fold == "" || len(r.workings) == 0 {
		return d.pieces(ctx, r.lines, room)
	}
	story, errStory := d.pieces(ctx, r.lines[:r.foldAt], room)
	workings, errWorkings := d.pieces(ctx, r.workings, room-d.length(d.fold+d.unfold))
	closing, errClosing := d.pieces(ctx, r.lines[r.foldAt:], room)
	for i := range workings {
		workings[i].folded = true
	}
	if err := cmp.Or(errStory, errWorkings, errClosing); err != nil {
		return nil, err
	}
	return slices.Concat(story, workings, closing), nil
}

func (d dialect) pieces(ctx context.Context, lines []Line, room int) ([]piece, error) {
	var pieces []piece
	for _, line := range lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		separator := d.newline
		if prose.Opens(line) {
			separator = d.gap
		}
		for _, markup := range d.markup(line, room) {
			if markup != "" {
				pieces = append(pieces, piece{separator: separator, markup: markup, heading: prose.Heads(line)})
				separator = d.newline
			}
		}
	}
	return pieces, nil
}

func (d dialect) markup(line Line, room int) []string {
	if line.Role == prose.Picture && d.picture != nil {
		if shown := d.picture(d.escape(line.Spans[0].Text), line.Spans[0].URL); d.length(shown) <= room {
			return []string{shown}
		}
	}
	return d.wrap(dressed(line), room)
}

// message joins pieces, with a spoiler round the folded ones.
func (d dialect) message(pieces []piece) string {
	var b strings.Builder
	for i, p := range pieces {
		if i > 0 {
			b.WriteString(p.separator)
		}
		if startsFold(pieces, i) {
			b.WriteString(d.fold)
		}
		b.WriteString(p.markup)
		if p.folded && (i+1 == len(pieces) || !pieces[i+1].folded) {
			b.WriteString(d.unfold)
		}
	}
	return d.start + b.String() + d.end
}

func startsFold(pieces []piece, i int) bool {
	return pieces[i].folded && (i == 0 || !pieces[i-1].folded)
}

// fitting returns how many of the pieces go into the next message.
func (d dialect) fitting(pieces []piece, room int) int {
	n, used, tagged := 0, -d.length(pieces[0].separator), 0
	for ; n < len(pieces); n++ {
		if startsFold(pieces, n) {
			used += d.length(d.fold + d.unfold)
		}
		tagged += d.tagRoom(pieces[n].markup, room)
		if used += d.length(pieces[n].separator) + d.length(pieces[n].markup); n > 0 && max(used, tagged) > room {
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
	whole := d.line(spans)
	length := d.size(whole, room)
	if length <= room {
		return []string{whole}
	}
	var pieces []string
	rest := letters(spans, fits)
	for guess := len(rest) * room / length; len(rest) > 0; {
		n := mostThatFit(min(len(rest), room), room, guess, func(n int) int { return d.size(d.line(words(rest[:n])), room) })
		guess = n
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

// mostThatFit finds how many letters, from 1 to limit, take no more than room.
// Each measuring writes them all out, but length is nearly in proportion to their
// number, so scaling a guess takes a few where halving would take twenty.
func mostThatFit(limit, room, guess int, length func(letters int) int) int {
	const scaledGuesses = 5
	fit, over := 1, limit+1
	for tries := 1; over-fit > 1; tries++ {
		n := min(max(guess, fit+1), over-1)
		used := length(n)
		if used <= room {
			fit = n
		} else {
			over = n
		}
		if guess = n * room / max(used, 1); tries >= scaledGuesses {
			guess = min((fit+over)/2, 2*fit)
		}
	}
	return fit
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
		for rest, state := s.Text, -1; rest != ""; {
			letter := Span{Style: s.Style}
			letter.Text, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
			if utf8.RuneCountInString(letter.Text) == 1 || fits([]Span{letter}) {
				cut = append(cut, letter)
				continue
			}
			for _, r := range letter.Text {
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
