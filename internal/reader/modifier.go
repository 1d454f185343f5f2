package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
)

// modifierLabel also names a modifier that has no name of its own.
var modifierLabel = domain.NewTerm("modifiers", "модификатор", "modifier")

// modifier is one that was typed into a test.
type modifier struct {
	game.CustomModifier
	span
	// noted is set if it stands in brackets of its own, as a note to the word before.
	noted bool
}

func (t *trial) isSigned(of token) bool {
	return of.role == number && (signBefore(t.text, of.start) != "" || strings.HasSuffix(t.text[:of.start], "+ "))
}

// modifier reads a number with a sign, and the name before or after it, as far as
// a comma or a term. size is 0 if the tokens start with no such thing.
func (t *trial) modifier(tokens []token) (m modifier, size int) {
	const longestName = 8
	parted := func(of token) bool {
		return of.stop >= commaStop && !t.isSigned(of) || strings.ContainsAny(t.gapBefore(of), ",;:\n")
	}
	name := func(tokens []token) (text string, n int) {
		for n < min(len(tokens), longestName) && !t.isSigned(tokens[n]) && tokens[n].role != value && tokens[n].role != combatant && (n == 0 || !parted(tokens[n])) {
			n++
		}
		if slices.ContainsFunc(tokens[:n], func(of token) bool { return of.role == unknown }) {
			text = t.text[tokens[0].start:tokens[n-1].end]
		}
		return text, n
	}
	m.Name, size = name(tokens)
	if t.fieldOf(game.FieldList).ID == "" || tokens[0].role == cue || size == len(tokens) || !t.isSigned(tokens[size]) || size > 0 && parted(tokens[size]) {
		return m, 0
	}
	of := tokens[size]
	sign := signBefore(t.text, of.start)
	m.Value, m.span = int(parseNumber(sign+of.id)), span{of.start - len(sign), of.end}
	m.noted = strings.HasSuffix(t.text[:m.start], "(") && strings.HasPrefix(t.text[m.end:], ")")
	if size++; m.Name == "" && size < len(tokens) && !parted(tokens[size]) {
		text, n := name(tokens[size:])
		m.Name, size = text, size+n
	}
	return m, size
}

func (t *trial) gapBefore(of token) string {
	if of.index == 0 {
		return ""
	}
	return t.text[t.words[of.index-1].End:of.start]
}

// setModifiers leaves out a number that only repeats what a named term is worth,
// as in "тяжело (-20)".
func (t *trial) setModifiers(typed []modifier) error {
	var named []int
	for _, f := range t.form {
		if worth, given := t.worth(t.fields.text(f.ID)); given && f.Type == game.FieldChoice && !t.repeatable() {
			named = append(named, worth)
		}
	}
	var kept []game.CustomModifier
	for _, m := range typed {
		switch i := slices.Index(named, m.Value); {
		case m.Name == "" && i >= 0:
			named = slices.Delete(named, i, i+1)
		case m.Name == "" && m.noted && len(named) > 0:
			return blame(postcode.ErrUndecided, t.text, m.span).rewrite(t.text, m.span, "", "), "+m.of(t.text)+" (")
		default:
			kept = append(kept, game.CustomModifier{Name: cmp.Or(m.Name, modifierLabel.In(t.lang)), Value: m.Value})
		}
	}
	if kept != nil {
		t.fields[t.fieldOf(game.FieldList).ID] = wire.Encode(kept)
	}
	return nil
}
