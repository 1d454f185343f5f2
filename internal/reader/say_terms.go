package reader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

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
