package reader

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/words"
)

// The fields of a test that no form lists.
const (
	subjectField        = " subject"
	characteristicField = "characteristic"
	characterField      = "character"
)

func (g *Game) addTerms() {
	l := &g.terms
	add := func(field string, term domain.Term) {
		first, _, several := strings.Cut(term.Name, " ")
		l.AddName(sense{value, term.ID, field}, term.Name, term.NameEN)
		l.AddAlias(sense{value, term.ID, field}, term.ID)
		l.Add(sense{value, term.ID, field}, g.own.Tests[term.ID])
		if several && field != characteristicField && len(first) > len("Без") {
			l.AddAlias(sense{value, term.ID, field}, first)
		}
	}
	for _, row := range g.ref.Table("characteristics") {
		add(characteristicField, row.Term)
	}
	for id, phrases := range g.own.Tests {
		l.Add(sense{value, id, subjectField}, phrases)
	}
	for _, f := range g.ref.Forms.Test {
		for _, choice := range f.Choices {
			add(f.ID, choice)
		}
		if f.Type == game.FieldGroup {
			l.Add(sense{role: otherwise}, "против|against|vs|versus,"+spaced(f.Name)+","+spaced(f.NameEN))
		} else {
			l.Add(sense{role: cue}, spaced(f.Name)+","+spaced(f.NameEN))
		}
	}
	l.Add(sense{role: cue}, "~модификатор|modifier|~характеристика|characteristic|~сложность|difficulty|threshold|~порог")
	l.Add(sense{role: allOf}, "~навык|~умение|~способность|skill|ability")
	l.Add(sense{role: because}, "чтобы|чтоб|дабы|если|успею|смогу|получится|удастся")
	l.Add(sense{role: filler}, `в|во|на|по|за|с|со|из|и|а|для|через|при|я|мой|моя|мою|мне|~свой|свою|ну|еще|снова|тут|вот|пожалуйста|чистая|чистую|же|это|довольно,
		~тест|~проверка|~бросок|~чек|~ролл|~кубик|~куб|~дайс|~действие|~уровень|~бонус|~штраф|кид-|кин-|брос-|брош-|провер-|прохож-|проход-|пройд-|прой-|дела-|сдела-|проб-|попроб-|тестир-|чек-|ролл-|использ-|примен-|прош-,
		помогает|помогают|помогать|помощь|помощью|вместе|лечит|лечить|лечу, по запросу мастера, на его условиях, тайный тест, без ~модификатор|~бонус|~штраф,
		a|an|the|at|on|in|for|with|using|and|of|my|i|check|test|roll-|helper|helpers|help|patient, helped by, as the gm asked, on his terms, secret test`)
}

// Character is someone whom a test may name.
type Character struct {
	game.Ref
	// Sheet is nil if it is secret.
	Sheet game.Sheet
}

// Examiner reads tests, by a game's own form for one.
type Examiner struct {
	*Game
	cast []Character
	// parts are the single words of longer names.
	names, parts words.Lexicon[sense]
	// lang is the campaign's, in which a modifier with no name gets one.
	lang domain.Lang
}

// Examiner prepares to read tests among some characters.
func (g *Game) Examiner(cast []Character, lang domain.Lang) *Examiner {
	e := &Examiner{Game: g, cast: cast, lang: lang}
	for _, c := range cast {
		who := sense{role: combatant, id: c.ID}
		e.names.AddName(who, c.Name)
		addParts(&e.parts, who, c.Name)
	}
	return e
}

// leadingID finds the character whose id a text starts with.
func (e *Examiner) leadingID(text string) (m words.Match[sense]) {
	const shape = "01234567-0123-0123-0123-0123456789ab"
	if len(text) < len(shape) || text[strings.IndexByte(shape, '-')] != '-' {
		return m
	}
	if i := slices.IndexFunc(e.cast, func(c Character) bool { return strings.EqualFold(c.ID, text[:len(shape)]) }); i >= 0 {
		m = words.Match[sense]{Size: len(words.Split(e.cast[i].ID)), Meanings: []sense{{role: combatant, id: e.cast[i].ID}}}
	}
	return m
}

func (e *Examiner) character(id string) Character {
	if i := slices.IndexFunc(e.cast, func(c Character) bool { return c.ID == id }); i >= 0 {
		return e.cast[i]
	}
	return Character{Ref: game.Ref{ID: id, Name: id}}
}

// Test is the terms of a test, once read.
type Test struct {
	// Subject is what is tested. With an item, it may be zero.
	Subject domain.Term
	// Terms are the game's fields of the test.
	Terms wire.Raw
	// Text is what they were read from, and Reason the rest of the command.
	Text, Reason string
}

var reasonMarks = []*regexp.Regexp{regexp.MustCompile(`:`), regexp.MustCompile(` [—–-] \D`)}

// maxModifiers is the most that a test takes.
const maxModifiers = 50

// Test reads a character's test, and the reason that may follow it. asked are
// the things that he may be tested on although his sheet lacks them.
func (e *Examiner) Test(text string, who Character, asked ...domain.Term) (Test, error) {
	tests := who.Sheet.Tests()
	for _, term := range asked {
		if !slices.ContainsFunc(tests, func(t game.Testable) bool { return t.Matches(term.ID) }) {
			tests = append(tests, game.Testable{Term: term, Fields: wire.Raw("{}")})
		}
	}
	if name, rest, named := strings.Cut(text, ":"); named && domain.SameName(name, who.Name) {
		text = strings.TrimSpace(rest)
	}
	var whole *trial
	read := func(end int, prose bool) (Test, error) {
		t := e.newTrial(text, end, who.Sheet, tests, e.ref.Forms.Test)
		if t.prose = prose; end == len(text) {
			whole = t
		}
		err := t.read()
		reason := tidy(strings.TrimRight(text[:t.from], " ,:—–-") + " " + text[len(strings.TrimSuffix(text[:t.to], "(")):])
		return Test{t.subject, wire.Encode(t.fields), strings.TrimRight(text[t.from:t.to], " ,.("), reason}, err
	}
	test, err := read(len(text), false)
	if at := reasonAt(text); at >= 0 {
		terms := slices.ContainsFunc(whole.tokens, func(t token) bool {
			return t.start > at && (t.role == value || t.role == combatant || whole.isSigned(t))
		})
		// One word after a dash is more likely a term with a slip in it than a reason.
		slip := err != nil && text[at] != ':' && AsMistake(err).Nearest != "" && domain.SameName(tidy(text[at:]), AsMistake(err).Word)
		if shorter, failed := read(at, true); failed == nil && !slip && (err != nil || !terms && text[at] == ':') {
			test, err = shorter, nil
		}
	}
	if err != nil && AsMistake(err).Word != "" {
		return read(len(text), true)
	}
	return test, err
}

// reasonAt finds a colon outside brackets, or with none a dash that cannot be a
// minus. It returns -1 if there is neither.
func reasonAt(text string) int {
	brackets := enclosed(text)
	for _, mark := range reasonMarks {
		for _, at := range mark.FindAllStringIndex(text, maxModifiers) {
			if !slices.ContainsFunc(brackets, func(s span) bool { return s.start < at[0] && at[0] < s.end }) {
				return at[0]
			}
		}
	}
	return -1
}

// Chosen is the test that some terms make, with its subject if that can be told.
func (e *Examiner) Chosen(sheet game.Sheet, terms wire.Raw) Test {
	test := Test{Terms: terms, Text: e.Say(sheet, terms).In(e.lang)}
	if read, err := e.Test(test.Text, Character{Sheet: sheet}); err == nil {
		test.Subject = read.Subject
	}
	return test
}

// soloTest reads the test of a custom action, which involves nobody and nothing else.
func (g *Game) soloTest(text string, sheet game.Sheet) (wire.Raw, error) {
	solo := slices.DeleteFunc(slices.Clone(g.ref.Forms.Test), func(f game.Field) bool {
		return f.Type != game.FieldChoice && f.Type != game.FieldList && f.Type != game.FieldInteger
	})
	t := g.Examiner(nil, domain.Russian).newTrial(text, len(text), sheet, sheet.Tests(), solo)
	if err := t.read(); err != nil {
		m := AsMistake(err)
		m.Rewrites = nil // they are of the test alone
		return nil, m
	}
	return wire.Encode(t.fields), nil
}
