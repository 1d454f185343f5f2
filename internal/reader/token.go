package reader

import (
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain/game"
	"roundkeeper/internal/vocabulary"
)

// token is a word or a phrase, and what it means.
type token struct {
	// sense is the main one of senses.
	sense
	senses []sense
	span
	// word is its first, folded, and index that word's place in the command.
	word  string
	index int
	// exact is set if it was typed just as its list or its sheet has it, and for
	// a condition, if it says "уже".
	exact bool
	// stop is how strongly punctuation parts it from the token before.
	stop stop
	// bracket is where the brackets or quotes around it close; 0 if it is in none.
	bracket int

	// after is the preposition, and cue the field, that announced it.
	after vocabulary.Preposition
	cue   string
	// each is set for a count that is of each target: "по два выстрела".
	each bool
	// lent is set if it was said of a free verb or an earlier action, and counts
	// only where this one says nothing else.
	lent bool
	// denied is set if he says that it is not this one: "не из винтовки".
	denied bool

	amount float64    // of a distance or a radius
	at     game.Point // of a point
	// text is the free text that a micro-action or a custom action took.
	text span
	// states are what a condition says, and named whom and what it says it of.
	states []state
	named  []token
	// err is set if it is wrong wherever it stands.
	err error
}

func (t token) has(r role) bool {
	return slices.ContainsFunc(t.senses, func(s sense) bool { return s.role == r })
}

// isUnread reports whether no action can take the token, whatever it stands beside.
func (t token) isUnread() bool {
	return t.role == unknown || t.role == doubt || t.role == alien || t.role == foreign
}

func (t token) isCover() bool { return t.role == value && t.field == vocabulary.CoverField }

// as gives the token one sense, whatever it had.
func (t token) as(s sense) token {
	t.sense, t.senses = s, []sense{s}
	return t
}

// through makes the token take in all up to the end of another.
func (t token) through(last token) token {
	t.end = last.end
	return t
}

func (t token) number() int {
	n, _ := strconv.Atoi(t.id)
	return n
}

// stop is how strongly two words are parted.
type stop uint8

const (
	noStop       stop = iota
	dashStop          // a dash, a colon or a bracket
	commaStop         //
	andStop           // "и"
	sentenceStop      // a full stop, a plus or an arrow
	lineStop          // a new line or a semicolon
	thenStop          // "потом"
)

func stopIn(gap string) stop {
	switch {
	case gap == " ":
		return noStop
	case gap == ", ":
		return commaStop
	case strings.ContainsAny(gap, ";\n•"):
		return lineStop
	case strings.ContainsAny(gap, ".!?…+|→⇒➔➡>&") && (len(gap) > 1 || gap != "."), strings.Contains(gap, " / "):
		return sentenceStop
	case strings.Contains(gap, ","):
		return commaStop
	case strings.ContainsAny(gap, ":=()[]—–"), strings.Contains(gap, "- "):
		return dashStop
	}
	return noStop
}
