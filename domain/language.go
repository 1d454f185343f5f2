package domain

import (
	"strings"
	"unicode"

	"github.com/google/uuid"
	"golang.org/x/text/unicode/norm"
)

// ID identifies a campaign, a member, a character, a test or an encounter.
type ID = uuid.UUID

// Lang is one of the two languages that the product speaks.
type Lang string

// The languages.
const (
	Russian Lang = "ru"
	English Lang = "en"
)

// Voice is how to speak to one reader: sentences in the language that he asked
// for, and the game's terms in the language that his campaign plays in.
type Voice struct {
	Lang  Lang
	Terms Lang
}

// Text is a phrase in both languages.
type Text struct {
	RU string `json:"ru"`
	EN string `json:"en"`
}

// In returns the phrase in one language.
func (t Text) In(lang Lang) string {
	if lang == Russian {
		return t.RU
	}
	return t.EN
}

// Term is a named thing in a game: an action, a condition, a skill.
type Term struct {
	ID     string `json:"id"`
	Name   string `json:"name" doc:"The game's own Russian name, or the name as it was typed."`
	NameEN string `json:"name_en,omitzero" doc:"The English name, where there is one."`
}

// NewTerm returns a term with its Russian and English names.
func NewTerm(id, ru, en string) Term { return Term{ID: id, Name: ru, NameEN: en} }

// In returns the term's name in one language, or the only name that it has.
func (t Term) In(lang Lang) string {
	if lang == English && t.NameEN != "" {
		return t.NameEN
	}
	return t.Name
}

// Matches reports whether typed is the term's id or one of its names.
func (t Term) Matches(typed string) bool {
	if typed == t.ID {
		return true
	}
	key := Fold(typed)
	return key != "" && (key == Fold(t.ID) || key == Fold(t.Name) || key == Fold(t.NameEN))
}

// Tidy returns a typed name as it is kept: on one line, with single spaces, and
// with no character that would steer a terminal or turn the text around it.
func Tidy(name string) string {
	shown := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(shown), " ")
}

// Fold reduces a typed name to the form in which names are compared: case,
// spacing, Unicode form, invisible characters, the kind of dash and ё/е make
// no difference.
func Fold(name string) string {
	// Names are compared all the time, and nearly all are in plain letters.
	for _, r := range name {
		if r > unicode.MaxASCII && (r < 'Ѐ' || r > 'џ') {
			name = norm.NFKC.String(strings.Map(visible, name))
			break
		}
	}
	spaced := false
	folded := strings.Map(func(r rune) rune {
		if 'а' <= r && r <= 'я' {
			return r
		} else if 'А' <= r && r <= 'Я' {
			return r - 'А' + 'а'
		}
		spaced = spaced || unicode.IsSpace(r)
		switch r = unicode.ToLower(r); {
		case r == 'ё':
			return 'е'
		case r <= 'џ':
			return r
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, name)
	if !spaced {
		return folded
	}
	return strings.Join(strings.Fields(folded), " ")
}

func visible(r rune) rune {
	if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

// SameName reports whether two typed names name the same thing.
func SameName(a, b string) bool { return a == b || Fold(a) == Fold(b) }
