package phrasing

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// Value is how a member is written. A [*Form] is one, for an object.
type Value interface {
	// say reports false for a value that it has no words for.
	say(raw wire.Raw, lang domain.Lang) (string, bool)
	// hear reads the value that a text starts with, or gives nil.
	hear(text string, lang domain.Lang) (value wire.Raw, rest string)
}

// Values that are written in figures.
var (
	Number Value = number{pattern: regexp.MustCompile(`^\d+(?:\.\d+)?(?:e-\d+)?`)}
	Signed Value = number{pattern: regexp.MustCompile(`^[+-]\d+`), plus: "+"}
	// Amount is dice or a number, as [AmountOf] gives it.
	Amount Value = amount{}
)

type number struct {
	pattern *regexp.Regexp
	plus    string
}

func (n number) say(raw wire.Raw, _ domain.Lang) (string, bool) {
	if raw[0] == '-' {
		return string(raw), true
	}
	return n.plus + string(raw), true
}

func (n number) hear(text string, _ domain.Lang) (wire.Raw, string) {
	found := n.pattern.FindString(text)
	if raw := wire.Raw(strings.TrimPrefix(found, "+")); raw.IsValid() {
		return raw, text[len(found):]
	}
	return nil, text
}

// AmountOf is the JSON of an amount: a number if it is one, and otherwise its notation.
func AmountOf(e dice.Expression) wire.Raw {
	if raw := wire.Raw(e.String()); raw.IsValid() {
		return raw
	}
	return wire.Encode(e)
}

type amount struct{}

func (amount) say(raw wire.Raw, _ domain.Lang) (string, bool) {
	return strings.Trim(string(raw), `"`), true
}

func (amount) hear(text string, _ domain.Lang) (wire.Raw, string) {
	found := text
	if end := strings.IndexAny(text, " ,"); end >= 0 {
		found = text[:end]
	}
	found = found[:len(found)-max(strings.Count(found, ")")-strings.Count(found, "("), 0)] // those that it did not open
	if e, err := dice.Parse(found); err == nil && e.String() == found {
		return AmountOf(e), text[len(found):]
	}
	return nil, text
}

// Is is the one value, as JSON, that a phrase with no %s stands for.
type Is string

func (is Is) say(raw wire.Raw, _ domain.Lang) (string, bool) { return "", string(raw) == string(is) }

func (is Is) hear(text string, _ domain.Lang) (wire.Raw, string) { return wire.Raw(is), text }

// OneOf is the id of one of some terms, and is written as its name in lower case.
type OneOf []domain.Term

func (o OneOf) say(raw wire.Raw, lang domain.Lang) (string, bool) {
	return strings.ToLower(nameOf(o, raw, lang)), true
}

func (o OneOf) hear(text string, lang domain.Lang) (id wire.Raw, rest string) {
	rest = text
	for _, t := range o {
		if after, _ := strings.CutPrefix(text, strings.ToLower(t.In(lang))); len(after) < len(rest) {
			id, rest = wire.Encode(t.ID), after
		}
	}
	return id, rest
}

// Name is any string, and is written in quotes. The ids of these terms are written as their names.
type Name []domain.Term

var (
	opening = domain.Text{RU: "«", EN: "“"}
	closing = domain.Text{RU: "»", EN: "”"}
)

func (n Name) say(raw wire.Raw, lang domain.Lang) (string, bool) {
	return opening.In(lang) + nameOf(n, raw, lang) + closing.In(lang), true
}

// hear ends a name at the first quote that closes all those inside it.
func (n Name) hear(text string, lang domain.Lang) (wire.Raw, string) {
	inner, quoted := strings.CutPrefix(text, opening.In(lang))
	depth := 0
	for i, r := range inner {
		switch {
		case !quoted:
			return nil, text
		case string(r) == opening.In(lang):
			depth++
		case string(r) == closing.In(lang) && depth > 0:
			depth--
		case string(r) == closing.In(lang):
			name := inner[:i]
			if known := slices.IndexFunc(n, func(t domain.Term) bool { return t.In(lang) == name }); known >= 0 {
				name = n[known].ID
			}
			return wire.Encode(name), inner[i+len(string(r)):]
		}
	}
	return nil, text
}

// nameOf gives the name of the term whose id a string is, or else that string.
func nameOf(terms []domain.Term, raw wire.Raw, lang domain.Lang) (id string) {
	_ = wire.Unmarshal(raw, &id) // the form's author knows that it is a string
	for _, t := range terms {
		if t.ID == id {
			return t.In(lang)
		}
	}
	return id
}
