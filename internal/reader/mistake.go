package reader

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/words"
)

// Mistake is why a command was not understood, and what would be.
type Mistake struct { //nolint:errname // It is the players' word for it.
	// Err is a coded failure.
	Err error
	// Action is the one at fault, if that is known.
	Action domain.Term
	// Word is what was typed, where one word or name is at fault.
	Word string
	// Nearest is the valid spelling that is most like it, if any is like enough.
	Nearest string
	// Fitting are names that could stand in its place.
	Fitting []domain.Term
	// Rewrites are the whole command as it may have been meant, the likeliest
	// first. Any of them may have a mistake of its own.
	Rewrites []string
}

func (m *Mistake) Error() string { return m.Err.Error() }
func (m *Mistake) Unwrap() error { return m.Err }

// Detail words a mistake: the action at fault, what is wrong, and what would work.
func (m *Mistake) Detail(voice domain.Voice) string {
	detail := game.Refuse(voice, m.Err).Detail
	if action := m.Action.In(voice.Terms); action != "" && !strings.Contains(strings.ToLower(detail), strings.ToLower(action)) {
		first, size := utf8.DecodeRuneInString(detail)
		if e, _ := errors.AsType[*domain.Error](m.Err); !strings.HasPrefix(e.Code.Message.In(voice.Lang), "{") {
			first = unicode.ToLower(first)
		}
		detail = strings.ToUpper(words.Clip(action, 1)) + action[len(words.Clip(action, 1)):] + ": " + string(first) + detail[size:]
	}
	var names []string
	for _, term := range m.Fitting {
		names = append(names, term.In(voice.Terms))
	}
	switch {
	case m.Nearest != "":
		return Sayf("%s. Возможно, имелось в виду «%s»", "%s. Did you mean “%s”?", detail, m.Nearest).In(voice.Lang)
	case names != nil:
		return Sayf("%s. Подойдёт: %s", "%s. These would do: %s", detail, strings.Join(names, ", ")).In(voice.Lang)
	}
	return detail
}

// AsMistake returns what is known of a failure, which for any but the reader's
// own is only the failure itself.
func AsMistake(err error) *Mistake {
	if m, ok := errors.AsType[*Mistake](err); ok {
		return m
	}
	return &Mistake{Err: err}
}

// span is a stretch of a command, in bytes.
type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }

// blame makes a mistake of a code whose only argument is the words at fault.
func blame(code *domain.Code, text string, at span) *Mistake {
	const shown = 60
	word := words.Clip(at.of(text), shown)
	return &Mistake{Err: code.New(word), Word: word}
}

// maxFitting is the most names that a mistake offers.
const maxFitting = 8

// rewrite adds the command with a stretch of it replaced by each of some texts.
func (m *Mistake) rewrite(text string, at span, replacements ...string) *Mistake {
	for _, replacement := range replacements[:min(len(replacements), maxFitting)] {
		rewritten := text[:at.start] + " " + replacement + " " + text[at.end:]
		if strings.TrimSpace(rewritten) != "" && !slices.Contains(m.Rewrites, rewritten) {
			m.Rewrites = append(m.Rewrites, rewritten)
		}
	}
	return m
}

// offer adds terms that could stand in a stretch of the command.
func (m *Mistake) offer(text string, at span, terms ...domain.Term) *Mistake {
	for _, term := range terms[:min(len(terms), maxFitting)] {
		if !slices.ContainsFunc(m.Fitting, func(t domain.Term) bool { return t.Name == term.Name }) {
			m.Fitting = append(m.Fitting, term)
		}
		m = m.rewrite(text, at, term.ID)
	}
	return m
}

// suggest adds a guess at the spelling of some words.
func (m *Mistake) suggest(text string, typed []words.Word, guess words.Guess) *Mistake {
	if m.Nearest = guess.Text; guess.Size > 0 {
		m = m.rewrite(text, span{typed[0].Start, typed[guess.Size-1].End}, guess.Text)
	}
	return m
}
