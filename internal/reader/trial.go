package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// trial is one side of a test while it is read.
type trial struct {
	*Examiner
	text   string
	tokens []token
	words  []words.Word
	sheet  game.Sheet
	tests  []game.Testable
	form   []game.Field
	own    words.Lexicon[sense]

	subject domain.Term
	fields  object
	// from and to bound the terms. The text around them is the reason.
	from, to int
	// prose is set if a reason may follow the terms with no colon or dash.
	prose bool
}

func (e *Examiner) newTrial(text string, end int, sheet game.Sheet, tests []game.Testable, form []game.Field) *trial {
	t := &trial{Examiner: e, text: text, words: words.Split(text[:end]), sheet: sheet, tests: tests, form: form, fields: object{}, to: end}
	for _, test := range tests {
		t.own.AddName(sense{value, test.ID, subjectField}, test.Name, test.NameEN)
		t.own.AddAlias(sense{value, test.ID, subjectField}, test.ID)
	}
	if t.field(func(f game.Field) bool { return f.ID == vocabulary.ItemField }).ID != "" {
		for _, item := range sectionOf(sheet, "items") {
			t.own.AddName(sense{value, item.ID, vocabulary.ItemField}, item.Name)
			t.own.AddAlias(sense{value, item.ID, vocabulary.ItemField}, item.ID)
		}
	}
	t.tokens = make([]token, 0, len(t.words))
	for i := 0; i < len(t.words); {
		next, size := t.token(i)
		t.tokens, i = append(t.tokens, next), i+size
	}
	return t
}

func (t *trial) field(wanted func(game.Field) bool) game.Field {
	if i := slices.IndexFunc(t.form, wanted); i >= 0 {
		return t.form[i]
	}
	return game.Field{}
}

func (t *trial) fieldOf(types ...game.FieldType) game.Field {
	return t.field(func(f game.Field) bool { return slices.Contains(types, f.Type) && f.ID != characterField })
}

func (t *trial) token(i int) (_ token, size int) {
	match := func(ahead []words.Word) words.Match[sense] {
		m := t.terms.Match(ahead)
		for _, names := range []words.Match[sense]{t.names.Match(ahead), t.own.Match(ahead)} {
			if names.Size > m.Size {
				m = names
			} else if names.Size == m.Size {
				m.Meanings = slices.Concat(names.Meanings, m.Meanings)
			}
		}
		if m.Size == 0 {
			return t.parts.Match(ahead)
		}
		return m
	}
	ahead := t.words[i:]
	first := ahead[0]
	m := t.leadingID(t.text[first.Start:t.to])
	if m.Size == 0 || m.Size > len(ahead) {
		m = match(ahead)
	}
	const mostWords = 12 // a slip is looked for only in so many
	if m.Size == 0 && i < mostWords && len(first.Folded) >= len("взлом") && (!words.IsVerb(first.Folded) || strings.HasSuffix(first.Folded, "сть")) {
		var found []words.Match[sense]
		for _, spelling := range slices.Concat(t.own.Mend(first.Folded), t.terms.Mend(first.Folded)) {
			if mended := match([]words.Word{{Folded: spelling}}); mended.Size > 0 && mended.Meanings[0].role == value {
				found = append(found, mended)
			}
		}
		if len(found) > 0 && !slices.ContainsFunc(found, func(other words.Match[sense]) bool { return other.Meanings[0].id != found[0].Meanings[0].id }) {
			m = found[0]
		}
	}
	size = max(m.Size, 1)
	next := token{senses: m.Meanings, span: span{first.Start, ahead[size-1].End}, word: first.Folded, index: i}
	if i > 0 {
		next.stop = stopIn(t.text[t.words[i-1].End:first.Start])
	}
	dice := ""
	// Dice start with a number or a lone letter, and the next word follows at once.
	if len(ahead) > 1 && ahead[1].Start == first.End {
		dice = diceNote.FindString(strings.ToLower(words.Clip(t.text[first.Start:t.to], len("100d100"))))
	}
	switch {
	case dice != "":
		next.end = next.start + len(dice)
		return next.as(sense{role: count, id: first.Folded}), len(words.Split(dice))
	case m.Size > 0:
		next.sense = slices.MinFunc(m.Meanings, func(a, b sense) int { return cmp.Compare(a.role, b.role) })
	case first.IsNumber():
		next = next.as(sense{role: number, id: first.Folded})
	}
	return next, size
}

// testable is what a token names on the sheet, if anything.
func (t *trial) testable(of token) (game.Testable, bool) {
	i := slices.IndexFunc(t.tests, func(test game.Testable) bool { return slices.Contains(of.senses, sense{value, test.ID, subjectField}) })
	if i < 0 {
		return game.Testable{}, false
	}
	return t.tests[i], true
}

func (t token) valueOf(field string) string {
	if i := slices.IndexFunc(t.senses, func(s sense) bool { return s.role == value && s.field == field }); i >= 0 {
		return t.senses[i].id
	}
	return ""
}

func (t *trial) read() error {
	own := t.tokens
	against := slices.IndexFunc(own, func(of token) bool { return of.role == otherwise })
	if against >= 0 {
		own = own[:against]
	}
	rest, err := t.readSubject(slices.Clone(own))
	if err != nil {
		return err
	}
	if err := t.readTerms(rest); err != nil || against < 0 {
		return err
	}
	return t.readOpponent(t.tokens[against+1:])
}

// readSubject finds what is tested, and returns the other tokens.
func (t *trial) readSubject(tokens []token) ([]token, error) {
	at := slices.IndexFunc(tokens, func(of token) bool {
		_, is := t.testable(of)
		return is || of.valueOf(vocabulary.ItemField) != ""
	})
	start := slices.IndexFunc(tokens, func(of token) bool { return of.role == unknown })
	switch {
	case at < 0 && start < 0:
		return nil, postcode.ErrCommandEmpty.New(domain.Text{RU: "умение или характеристику", EN: "what is tested"})
	case at < 0:
		return nil, t.unknown(tokens[start])
	case start >= 0 && start < at && !t.isModifier(tokens[start:at]):
		if named, err := t.readUnlearned(tokens, start, at); err != nil || named {
			return slices.Delete(tokens, start, at), err
		}
		t.from, tokens, at = tokens[at].start, tokens[at:], 0
	}
	test, is := t.testable(tokens[at])
	if !is {
		return tokens, nil // the item says what is tested
	}
	// "Ловкость (Взлом)" is the skill, on that characteristic.
	if next := ahead(tokens[at:], 1, commaStop); tokens[at].valueOf(characteristicField) != "" && next.valueOf(characteristicField) == "" {
		if skill, is := t.testable(next); is {
			test, at = skill, at+1
		}
	}
	t.subject, t.fields = test.Term, objectOf(test.Fields)
	return remove(tokens, at, at+1), nil
}

func (t *trial) isModifier(tokens []token) bool { return slices.ContainsFunc(tokens, t.isSigned) }

// readUnlearned reads the words before a test's subject. They are the name of a
// skill that the sheet lacks, which named reports, or what the test is for.
func (t *trial) readUnlearned(tokens []token, start, at int) (named bool, _ error) {
	last := at - 1
	for tokens[last].role != unknown {
		last--
	}
	where := span{tokens[start].start, tokens[last].end}
	name, first := where.of(t.text), tokens[start].word
	labelled := start > 0 && tokens[start-1].role == allOf || tokens[last+1].role == cue
	known := slices.ContainsFunc(t.cast, func(c Character) bool {
		return c.Sheet != nil && slices.ContainsFunc(c.Sheet.Tests(), func(test game.Testable) bool { return test.Matches(name) })
	})
	// A name that nobody has is written as one: short, with a capital or before a comma, and unlike his own skills.
	const slip = 0.25
	written := (last-start < 2 && tokens[last+1].stop > noStop || name != strings.ToLower(name) && last-start < 3) &&
		words.Nearest(t.words[tokens[start].index:tokens[last].index+1], &t.own).Distance > slip
	switch onCharacteristic := tokens[at].valueOf(characteristicField) != ""; {
	case !known && !labelled && words.IsVerb(first) && !strings.HasSuffix(first, "сть"):
		return false, nil
	case !onCharacteristic:
		return false, t.unknown(tokens[start])
	case known, labelled, written:
	default:
		m := t.unknown(tokens[start])
		return false, m.rewrite(t.text, where, "skill "+name+",")
	}
	// What a game with no table of skills lets one learn is an ability.
	field := map[bool]string{true: "ability", false: "skill"}[t.ref.Table("skills") == nil]
	t.subject, t.fields[field] = domain.Term{ID: name, Name: name}, wire.Encode(name)
	for i := last + 1; i < at; i++ {
		if tokens[i].role != filler && tokens[i].role != cue {
			return false, t.unknown(tokens[i])
		}
	}
	return true, nil
}

func (t *trial) unknown(of token) *Mistake {
	typed := t.words[of.index:]
	m := blame(postcode.ErrUnknownWord, t.text, of.span).suggest(t.text, typed, words.Nearest(typed, &t.own, &t.terms, &t.names))
	if t.subject.ID == "" && len(t.fields) == 0 {
		for _, test := range t.tests[:min(len(t.tests), 2*maxFitting)] {
			m.Fitting = append(m.Fitting, test.Term)
		}
	} else if f := t.fieldOf(game.FieldChoice); t.fields[f.ID] == nil {
		m.Fitting = f.Choices
		for _, choice := range slices.Backward(f.Choices) {
			m = m.rewrite(t.text, of.span, choice.ID)
		}
	}
	return m.rewrite(t.text, of.span, "")
}
