// Package phrasing puts a JSON object into words, and reads those words back as
// the same object. One table serves both ways, so the two cannot drift apart.
//
// It reads only its own words. What people type is for package sheetreader.
package phrasing

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// Form words an object as "Title head head (note, note): tail, tail". What the
// object lacks is left out, along with the marks around it.
type Form struct {
	Title             domain.Text
	Head, Notes, Tail []Phrase
}

// Phrase words one member. Of several with one path, the first that fits is said.
type Phrase struct {
	// Path is the member's name, or two with a dot between. With "[]" at its end, the
	// member is an array, and the phrase is said of each element.
	Path string
	// Text has %s wherever the value stands.
	Text  domain.Text
	Value Value
}

// Of makes a [Phrase].
func Of(path, ru, en string, value Value) Phrase {
	return Phrase{path, domain.Text{RU: ru, EN: en}, value}
}

// Bare is a [Phrase] that is its value alone.
func Bare(path string, value Value) Phrase { return Of(path, "%s", "%s", value) }

// Say words an object in both languages.
func (f *Form) Say(object any) domain.Text {
	raw := wire.Encode(object)
	ru, _ := f.say(raw, domain.Russian)
	en, _ := f.say(raw, domain.English)
	return domain.Text{RU: ru, EN: en}
}

// Hear undoes [Form.Say] in either language. It gives nil unless that accounts for all of the text.
func (f *Form) Hear(text string) wire.Raw {
	for _, lang := range [...]domain.Lang{domain.Russian, domain.English} {
		if raw, rest := f.hear(text, lang); raw != nil && rest == "" {
			return raw
		}
	}
	return nil
}

func (f *Form) say(raw wire.Raw, lang domain.Lang) (string, bool) { //nolint:unparam // it is a [Value]
	var members map[string]wire.Raw
	_ = wire.Unmarshal(raw, &members) // of anything else, only the title is said
	text := strings.TrimSpace(f.Title.In(lang) + " " + strings.Join(said(f.Head, members, lang), " "))
	if notes := said(f.Notes, members, lang); notes != nil {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	if tail := said(f.Tail, members, lang); tail != nil {
		text += ": " + strings.Join(tail, ", ")
	}
	return text, true
}

func said(phrases []Phrase, members map[string]wire.Raw, lang domain.Lang) (all []string) {
	done := map[string]bool{}
	for _, p := range phrases {
		path, many := strings.CutSuffix(p.Path, "[]")
		name, inner, nested := strings.Cut(path, ".")
		values := []wire.Raw{members[name]}
		if nested {
			values[0] = wire.Member(values[0], inner)
		}
		if values[0] == nil || done[path] || many && wire.Unmarshal(values[0].Clone(), &values) != nil {
			continue
		}
		for _, value := range values {
			if text, fits := p.Value.say(value, lang); fits {
				all, done[path] = append(all, strings.Replace(p.Text.In(lang), "%s", text, 1)), true
			}
		}
	}
	return all
}

func (f *Form) hear(text string, lang domain.Lang) (wire.Raw, string) {
	rest, titled := strings.CutPrefix(text, f.Title.In(lang))
	h := heard{}
	for _, p := range f.Head {
		if value, after := p.hear(strings.TrimPrefix(rest, " "), lang); value != nil {
			h[p.Path], rest = []wire.Raw{value}, after
		} else if rest == text {
			break // without its first word, it is something else
		}
	}
	if !titled || rest == text {
		return nil, text
	}
	if after, closed := strings.CutPrefix(h.list(f.Notes, " (", rest, lang), ")"); closed && strings.HasPrefix(rest, " (") {
		rest = after
	}
	rest = h.list(f.Tail, ": ", rest, lang)
	return h.json(), rest
}

func (p Phrase) hear(text string, lang domain.Lang) (wire.Raw, string) {
	before, after, _ := strings.Cut(p.Text.In(lang), "%s")
	if rest, ok := strings.CutPrefix(text, before); ok {
		if value, rest := p.Value.hear(rest, lang); value != nil && strings.HasPrefix(rest, after) {
			return value, rest[len(after):]
		}
	}
	return nil, text
}

// heard holds the values of an object in the making, by their phrases' paths.
type heard map[string][]wire.Raw

// list takes the phrases that follow an opening mark, in any order, and gives what
// is left. It stops at a member that is said twice.
func (h heard) list(phrases []Phrase, mark, text string, lang domain.Lang) string {
	for ; strings.HasPrefix(text, mark); mark = ", " {
		if !slices.ContainsFunc(phrases, func(p Phrase) bool {
			value, rest := p.hear(text[len(mark):], lang)
			if value == nil || rest != "" && rest[0] != ',' && rest[0] != ')' || h[p.Path] != nil && !strings.HasSuffix(p.Path, "[]") {
				return false
			}
			h[p.Path], text = append(h[p.Path], value), rest
			return true
		}) {
			break
		}
	}
	return text
}

func (h heard) json() wire.Raw {
	members, groups := map[string]wire.Raw{}, map[string]heard{}
	for path, values := range h {
		if group, inner, nested := strings.Cut(path, "."); nested {
			if groups[group] == nil {
				groups[group] = heard{}
			}
			groups[group][inner] = values
		} else if name, many := strings.CutSuffix(path, "[]"); many {
			members[name] = wire.Encode(values)
		} else {
			members[name] = values[0]
		}
	}
	for name, group := range groups {
		members[name] = group.json()
	}
	return wire.Encode(members)
}
