package post

import (
	"fmt"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// form is a JSON object that is being filled in for a game to decode, and the
// words that say it back.
type form struct {
	fields map[string]wire.Raw
	lists  map[string][]wire.Raw
	said   []domain.Text
}

func newForm() *form {
	return &form{fields: map[string]wire.Raw{}, lists: map[string][]wire.Raw{}}
}

func (f *form) has(field string) bool { return f.fields[field] != nil }

// set fills in a field, which may be done once.
func (f *form) set(field domain.Term, value any, said domain.Text) error {
	if f.has(field.ID) {
		return domain.ErrDuplicate.New(lower(field))
	}
	f.fields[field.ID] = wire.Encode(value)
	f.say(field, said)
	return nil
}

// add appends to a field that is a list.
func (f *form) add(field domain.Term, value any, said domain.Text) {
	f.lists[field.ID] = append(f.lists[field.ID], wire.Encode(value))
	f.fields[field.ID] = wire.Encode(f.lists[field.ID])
	f.say(field, said)
}

func (f *form) say(field domain.Term, said domain.Text) {
	if said == (domain.Text{}) {
		f.said = append(f.said, lower(field))
	} else {
		f.said = append(f.said, sayf("%s: %s", "%s: %s", lower(field), said))
	}
}

func (f *form) raw() wire.Raw { return wire.Encode(f.fields) }

// reading is what the form is of, and its fields in brackets.
func (f *form) reading(head domain.Text) domain.Text {
	if len(f.said) == 0 {
		return head
	}
	return sayf("%s (%s)", "%s (%s)", head, joined(f.said, ", "))
}

// slot is a field, and the terms that it may hold.
type slot struct {
	field domain.Term
	terms lexicon
	many  bool
}

type slots []slot

// match finds the slot that best fits the next words; of equals, the first.
func (all slots) match(p *phrase) (best slot, m match) {
	for _, s := range all {
		if found := s.terms.match(p); found.beats(m) {
			best, m = s, found
		}
	}
	return best, m
}

// mistake blames the next words, which fit no slot and none of the others.
func (all slots) mistake(p *phrase, others ...lexicon) error {
	for _, s := range all {
		others = append(others, s.terms)
	}
	return slices.Concat(others...).mistake(p, campaign.ErrUnknownWord)
}

// nearly reports whether all of a phrase is a term with a slip in it.
func (all slots) nearly(p *phrase) bool {
	return !p.done() && slices.ContainsFunc(all, func(s slot) bool { return s.terms.nearest(p, slip).size == len(p.words) })
}

// fill reads a matched term into its slot.
func (f *form) fill(p *phrase, s slot, m match) error {
	term, err := m.read(p)
	switch {
	case err != nil:
		return err
	case s.many:
		f.add(s.field, term.ID, nameOf(term))
		return nil
	}
	return f.set(s.field, term.ID, nameOf(term))
}

// fillers are the small words that a command may hold, and means the same without.
var fillers = keywords("", "в,во,на,по,за,с,со,из,и,а,для,через,затем,потом,м,метра,метров,"+
	"a,the,at,on,in,into,for,behind,with,using,and,then,up,m")

func tableOf(ref *game.Reference, id string) (terms []domain.Term) {
	for _, row := range ref.Table(id) {
		terms = append(terms, row.Term)
	}
	return terms
}

// sectionOf lists what a section of a sheet holds.
func sectionOf(sheet game.Sheet, id string) (terms []domain.Term) {
	for _, section := range sheet.Outline() {
		for _, row := range section.Rows {
			if section.Title.ID == id {
				terms = append(terms, row.Label)
			}
		}
	}
	return terms
}

func nameOf(t domain.Term) domain.Text {
	return domain.Text{RU: t.In(domain.Russian), EN: t.In(domain.English)}
}

// lower is a label in the middle of a sentence. An abbreviation stays as it is.
func lower(t domain.Term) domain.Text {
	if t.Name == strings.ToUpper(t.Name) {
		return nameOf(t)
	}
	return domain.Text{RU: strings.ToLower(t.In(domain.Russian)), EN: strings.ToLower(t.In(domain.English))}
}

func verbatim(text string) domain.Text { return domain.Text{RU: text, EN: text} }

// sayf formats a phrase in both languages. An argument may be a [domain.Text].
func sayf(ru, en string, args ...any) domain.Text {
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
