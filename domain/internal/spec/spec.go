// Package spec builds the parts of a [game.Reference]: its rules, its house rules
// and its forms. Whatever takes two languages takes the Russian first.
package spec

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Rule describes a rule id, from [GameSays], [OurRuling] or both.
func Rule(id, ru, en string, parts ...func(*game.RuleInfo)) game.RuleInfo {
	info := game.RuleInfo{Term: domain.NewTerm(id, ru, en)}
	for _, add := range parts {
		add(&info)
	}
	return info
}

// GameSays is the part of a rule that is the game's own.
func GameSays(ru, en string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Game = domain.Text{RU: ru, EN: en} }
}

// OurRuling is the part of a rule that we add where the game is silent.
func OurRuling(ru, en string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Ruling = domain.Text{RU: ru, EN: en} }
}

// HouseRule describes an option. Its values start with the default, which stands
// alone if they cannot be listed.
func HouseRule(id, ru, en string, effect domain.Text, values ...any) game.HouseRuleInfo {
	info := game.HouseRuleInfo{Term: domain.NewTerm(id, ru, en), Effect: effect, Default: wire.Encode(values[0])}
	if len(values) > 1 {
		info.Values = lists.Map(values, wire.Encode)
	}
	return info
}

// Field is an input of a form, with its parts if it is a group or a list.
func Field(kind game.FieldType, id, ru, en string, parts ...game.Field) game.Field {
	return FieldFor(kind, domain.NewTerm(id, ru, en), parts...)
}

// FieldFor is [Field] for something that has a term already.
func FieldFor(kind game.FieldType, term domain.Term, parts ...game.Field) game.Field {
	return game.Field{Term: term, Type: kind, Fields: parts}
}

// Choice is a field that takes one of some terms.
func Choice(id, ru, en string, choices ...domain.Term) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: game.FieldChoice, Choices: choices}
}

// Choices is a field that takes any number of some terms.
func Choices(id, ru, en string, choices ...domain.Term) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: game.FieldChoices, Choices: choices}
}

// Required marks a field that must be filled in.
func Required(f game.Field) game.Field {
	f.Required = true
	return f
}

// Preset gives a field its default.
func Preset(f game.Field, value any) game.Field {
	f.Default = wire.Encode(value)
	return f
}

// Variants is a list whose items are each of one of some kinds, given as groups.
// It has the choice of a kind, and then every kind's fields, each marked with
// the kinds that take it.
func Variants(id, ru, en string, kinds ...game.Field) game.Field {
	parts := []game.Field{Required(Choice("kind", "Что происходит", "What happens"))}
	for _, kind := range kinds {
		parts[0].Choices = append(parts[0].Choices, kind.Term)
		for _, f := range kind.Fields {
			i := slices.IndexFunc(parts, func(known game.Field) bool { return known.ID == f.ID })
			if i < 0 {
				i, parts = len(parts), append(parts, f)
			}
			parts[i].For = append(parts[i].For, kind.ID)
			parts[i].Required = parts[i].Required && f.Required
		}
	}
	return Field(game.FieldList, id, ru, en, parts...)
}

// Optional returns a form as a patch takes it, with nothing required or preset.
// A list is replaced whole, so its elements keep theirs.
func Optional(form []game.Field) []game.Field {
	form = slices.Clone(form)
	for i := range form {
		if form[i].Required, form[i].Default = false, nil; form[i].Type == game.FieldGroup {
			form[i].Fields = Optional(form[i].Fields)
		}
	}
	return form
}
