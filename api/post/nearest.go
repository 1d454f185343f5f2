package post

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/google/uuid"

	"roundkeeper/domain"
)

// misspelling is a mistake, and the valid spelling that is nearest to it.
type misspelling struct {
	error
	nearest string
}

func (m misspelling) Unwrap() error { return m.error }

// Distances are the share of a text's letters that would have to change.
const (
	// slip is as far as a slip of the finger goes.
	slip = 0.25
	// likeness is as far as a spelling is still worth suggesting.
	likeness = 0.5
	// partOfName is added where only one word of a name was typed.
	partOfName = 0.2
)

// distance looks only at how two texts start, which bounds its cost.
func distance(a, b string) float64 {
	const compared = 100
	a, b = firstRunes(a, compared), firstRunes(b, compared)
	return float64(levenshtein.ComputeDistance(a, b)) / float64(max(utf8.RuneCountInString(a), utf8.RuneCountInString(b), 1))
}

// guess is a spelling that the next words of a phrase may have meant.
type guess struct {
	text     string
	size     int
	distance float64
}

// nearest is the best guess within a distance; it has no size if there is none.
func (l lexicon) nearest(p *phrase, within float64) guess {
	best := guess{distance: within}
	consider := func(g guess) {
		if g.distance < best.distance || g.distance == best.distance && g.size > best.size {
			best = g
		}
	}
	for _, s := range l {
		if uuid.Validate(s.text) == nil {
			continue // nobody mistypes one
		}
		var typed []string
		for _, w := range p.words[:min(len(s.words), len(p.words))] {
			typed = append(typed, w.folded)
		}
		consider(guess{s.text, len(typed), distance(strings.Join(typed, " "), strings.Join(s.words, " "))})
		for _, part := range s.words {
			if !p.atNumber() {
				consider(guess{s.text, 1, distance(typed[0], part) + partOfName})
			}
		}
	}
	return best
}

// mistake blames the next words of a phrase, which the lexicon lacks.
func (l lexicon) mistake(p *phrase, code *domain.Code) error {
	const shown = 60
	g := l.nearest(p, likeness)
	size := max(g.size, 1)
	for size < len(p.words) && p.words[size].glued {
		size++
	}
	return misspelling{code.New(firstRunes(p.peek(size), shown)), g.text}
}

// whole finds the term that all of a text names.
func (l lexicon) whole(text string, unknown *domain.Code) (match, error) {
	p := newPhrase(text)
	if p.done() {
		return match{}, unknown.New(text)
	}
	m := l.match(p)
	if m.size < len(p.words) {
		return m, misspelling{unknown.New(p.peek(len(p.words))), l.nearest(p, likeness).text}
	}
	return m, nil
}
