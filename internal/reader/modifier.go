package reader

import (
	"cmp"
	"fmt"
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

// Say words the terms of a test. Read again, those words give the same terms.
func (e *Examiner) Say(sheet game.Sheet, terms wire.Raw) domain.Text {
	return e.say(domain.Text{}, sheet, objectOf(terms), e.ref.Forms.Test)
}

func (e *Examiner) say(who domain.Text, sheet game.Sheet, fields object, form []game.Field) domain.Text {
	subject := Verbatim(cmp.Or(fields.text("skill"), fields.text("ability")))
	characteristic := domain.Text{}
	for _, test := range sheet.Tests() {
		for field, chosen := range objectOf(test.Fields) {
			if string(fields[field]) == string(chosen) && field == characteristicField {
				characteristic = NameOf(test.Term)
			} else if string(fields[field]) == string(chosen) {
				subject = NameOf(test.Term)
			}
		}
	}
	var parts, last []domain.Text
	if subject.RU != "" && characteristic.RU != "" {
		parts = append(parts, Sayf("характеристика: %s", "characteristic: %s", characteristic))
	}
	for _, f := range form {
		switch raw := fields[f.ID]; {
		case raw == nil, f.ID == characterField, f.ID == characteristicField, f.ID == "skill":
		case f.Type == game.FieldGroup:
			opponent := e.character(objectOf(raw).text(characterField))
			if opponent.Sheet != nil {
				last = append(last, labelled(f.Term, e.say(Verbatim(opponent.Name+", "), opponent.Sheet, objectOf(raw), f.Fields)))
			}
		default:
			parts = append(parts, e.sayTerm(f, raw, sheet)...)
		}
	}
	head := Sayf("%s%s", "%s%s", who, cmp.Or(subject, characteristic, domain.Text{RU: "тест", EN: "test"}))
	return withParts(head, slices.Concat(parts, last))
}

func (e *Examiner) sayTerm(f game.Field, raw wire.Raw, sheet game.Sheet) (parts []domain.Text) {
	id := decoded[string](raw)
	switch f.Type {
	case game.FieldList:
		for _, m := range decoded[[]game.CustomModifier](raw) {
			if modifierLabel.Matches(m.Name) {
				m.Name = ""
			}
			parts = append(parts, labelled(modifierLabel, Verbatim(strings.TrimSpace(fmt.Sprintf("%s %+d", m.Name, m.Value)))))
		}
	case game.FieldCharacters, game.FieldCharacter:
		for _, id := range append(decoded[[]string](raw), id) {
			if id != "" {
				parts = append(parts, labelled(f.Term, Verbatim(e.character(id).Name)))
			}
		}
	default:
		said := Verbatim(cmp.Or(id, string(raw)))
		for _, term := range slices.Concat(f.Choices, sectionOf(sheet, "items")) {
			if term.ID == id {
				said = NameOf(term)
			}
		}
		parts = append(parts, labelled(f.Term, said))
	}
	return parts
}
