package reader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/vocabulary"
)

// object is a game's JSON, whose fields only the game's own lists name.
type object map[string]wire.Raw

// objectOf is empty for JSON of any other form.
func objectOf(raw wire.Raw) object { return decoded[object](raw) }

func (o object) text(field string) string { return decoded[string](o[field]) }

// decoded is the zero value for JSON that is not a T.
func decoded[T any](raw wire.Raw) (v T) {
	_ = wire.Unmarshal(raw, &v)
	return v
}

// Say words a script in the rulebook's terms. Read again, those words give the
// same script.
func (a *Actor) Say(s Script) domain.Text {
	var parts []domain.Text
	for _, action := range s.Actions {
		parts = append(parts, a.sayAction(objectOf(action)))
	}
	if s.Actions != nil && len(s.Actions)+len(s.Micro) == 0 {
		parts = append(parts, domain.Text{RU: "без действий", EN: "no actions"})
	}
	for _, text := range s.Micro {
		parts = append(parts, Sayf("микро: %s", "micro: %s", quoted(text, noMicro.MatchString(text) || strings.ContainsAny(strings.TrimRight(text, ".!?"), ".!?+>"))))
	}
	if s.EndTurn != nil && !*s.EndTurn {
		parts = append(parts, domain.Text{RU: "ход не окончен", EN: "the turn goes on"})
	}
	for _, f := range a.own.Orders {
		if i := slices.IndexFunc(f.Choices, func(v vocabulary.Value) bool { return v.ID == string(s.Orders[f.ID]) }); i >= 0 {
			parts = append(parts, labelled(f.Term, NameOf(f.Choices[i].Term)))
		}
	}
	return joined(parts, "; ")
}

func (a *Actor) sayAction(o object) domain.Text {
	act := a.actions[o.text("action")]
	if act == nil {
		return Verbatim(o.text("action"))
	}
	// A test takes all the words up to the text, and the text all the rest.
	rank := func(f vocabulary.Field) int { return max(int(f.Holds), int(vocabulary.Flag)) }
	var parts []domain.Text
	for _, f := range slices.SortedStableFunc(slices.Values(act.fields), func(x, y vocabulary.Field) int { return rank(x) - rank(y) }) {
		if o[f.ID] != nil {
			parts = append(parts, a.sayField(f, o[f.ID])...)
		}
	}
	said := withParts(NameOf(act.info.Term), parts)
	if o["otherwise"] != nil {
		return Sayf("%s, иначе %s", "%s, otherwise %s", said, a.sayAction(objectOf(o["otherwise"])))
	}
	return said
}

func (a *Actor) sayField(f vocabulary.Field, raw wire.Raw) (parts []domain.Text) {
	id := decoded[string](raw)
	said := Verbatim(id)
	switch f.Holds {
	case vocabulary.Combatants:
		for _, id := range decoded[[]string](raw) {
			parts = append(parts, labelled(f.Term, a.sayCombatant(id)))
		}
		return parts
	case vocabulary.Flag:
		if i := slices.IndexFunc(f.Choices, func(v vocabulary.Value) bool { return v.ID == string(raw) }); i >= 0 {
			return []domain.Text{NameOf(f.Choices[i].Term)}
		}
		return slices.Repeat([]domain.Text{lower(f.Term)}, strings.Count(string(raw), "true"))
	case vocabulary.Combatant:
		said = a.sayCombatant(id)
	case vocabulary.Weapon, vocabulary.Item, vocabulary.Gear:
		if i := slices.IndexFunc(a.kit.Things, func(t vocabulary.Thing) bool { return t.ID == id }); i >= 0 && len(a.gear.Whole(a.kit.Things[i].Name)) == 1 {
			said = NameOf(a.kit.Things[i].Term)
		}
	case vocabulary.Cover, vocabulary.Place:
		if id == nearestID {
			said = domain.Text{RU: "ближайшее", EN: nearestID}
		}
	case vocabulary.Choice:
		if i := slices.IndexFunc(f.Choices, func(v vocabulary.Value) bool { return v.ID == id }); i >= 0 {
			said = NameOf(f.Choices[i].Term)
		}
	case vocabulary.Point:
		said = pointText(decoded[game.Point](raw))
	case vocabulary.Area:
		circle := decoded[area](raw)
		said = Sayf("%s, радиус %s", "%s, radius %s", pointText(circle.At), numberText(circle.Radius))
	case vocabulary.Cost:
		said = Verbatim(string(raw))
	case vocabulary.Test:
		said = a.Examiner(nil, domain.Russian).Say(a.self.Sheet, raw)
	case vocabulary.Text:
		said = Verbatim(quoted(id, strings.ContainsAny(id, "()")))
	}
	return []domain.Text{labelled(f.Term, said)}
}

// sayCombatant gives his name, or his id if the name is another's too.
func (a *Actor) sayCombatant(id string) domain.Text {
	switch f := a.figure(id); {
	case f == nil && id == nearestID:
		return domain.Text{RU: "ближайший", EN: nearestID}
	case f != nil && len(a.names.Whole(f.Name)) <= 1:
		return Verbatim(f.Name)
	}
	return Verbatim(id)
}

// quoted puts free text in quotes that it does not hold, if it could be read as
// more than one thing.
func quoted(text string, needed bool) string {
	for _, marks := range [][2]string{{"«", "»"}, {"“", "”"}, {`"`, `"`}} {
		if (needed || strings.Contains(text, ";")) && !strings.ContainsAny(text, marks[0]+marks[1]) {
			return marks[0] + text + marks[1]
		}
	}
	return text
}

func labelled(field domain.Term, said domain.Text) domain.Text {
	return Sayf("%s: %s", "%s: %s", lower(field), said)
}

func withParts(head domain.Text, parts []domain.Text) domain.Text {
	if len(parts) == 0 {
		return head
	}
	return Sayf("%s (%s)", "%s (%s)", head, joined(parts, ", "))
}

func numberText(number float64) domain.Text {
	text := strconv.FormatFloat(number, 'f', -1, 64)
	return domain.Text{RU: strings.Replace(text, ".", ",", 1), EN: text}
}

func pointText(at game.Point) domain.Text {
	return Sayf("(%s; %s)", "(%s; %s)", numberText(at.X), numberText(at.Y))
}

// NameOf is a term's name in both languages.
func NameOf(t domain.Term) domain.Text {
	return domain.Text{RU: t.In(domain.Russian), EN: t.In(domain.English)}
}

// lower is a label in the middle of a sentence. An abbreviation stays as it is.
func lower(t domain.Term) domain.Text {
	if t.Name == strings.ToUpper(t.Name) {
		return NameOf(t)
	}
	return domain.Text{RU: strings.ToLower(t.In(domain.Russian)), EN: strings.ToLower(t.In(domain.English))}
}

// Verbatim is a text that is the same in both languages.
func Verbatim(text string) domain.Text { return domain.Text{RU: text, EN: text} }

// Sayf formats a phrase in both languages. An argument may be a [domain.Text].
func Sayf(ru, en string, args ...any) domain.Text {
	in := func(lang domain.Lang, format string) string {
		words := slices.Clone(args)
		for i, arg := range args {
			if text, ok := arg.(domain.Text); ok {
				words[i] = text.In(lang)
			}
		}
		return fmt.Sprintf(format, words...)
	}
	return domain.Text{RU: in(domain.Russian, ru), EN: in(domain.English, en)}
}

func joined(parts []domain.Text, separator string) domain.Text {
	var ru, en []string
	for _, part := range parts {
		ru, en = append(ru, part.RU), append(en, part.EN)
	}
	return domain.Text{RU: strings.Join(ru, separator), EN: strings.Join(en, separator)}
}
