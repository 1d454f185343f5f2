package post

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// trial is the terms of a test, once read. With an item, the subject may be zero.
type trial struct {
	*form
	subject domain.Term
	// text is what they were read from.
	text string
}

// examiner reads the terms of tests by the game's own form for one.
type examiner struct {
	ref *game.Reference
	// lang is the campaign's, in which a modifier with no name gets one.
	lang domain.Lang
	// characters are those whom the test may name.
	characters []campaign.CharacterView
}

var (
	against = keywords("", "против,against,vs,versus")
	// testFillers lead up to a name that needs no introduction.
	testFillers = slices.Concat(fillers, keywords("", "помогает,помогают,помощь,помощью,лечит,лечить,порог,сложность,тест,проверка,"+
		"helped by,helper,helpers,help,patient,threshold,difficulty,of,check"))
)

// everydayNames are what players call a test whose own name is long.
var everydayNames = map[string][]string{"shooting": {"стрельба"}, "fighting": {"ближний бой"}}

// longestName is the most words in a name that the author makes up.
const longestName = 8

// soloFields are those of a test that involve nobody and nothing else.
func soloFields(ref *game.Reference) []game.Field {
	return slices.DeleteFunc(slices.Clone(ref.Forms.Test), func(f game.Field) bool {
		return f.Type != game.FieldChoice && f.Type != game.FieldList && f.Type != game.FieldInteger
	})
}

func fieldOfType(fields []game.Field, t game.FieldType) (game.Field, bool) {
	if i := slices.IndexFunc(fields, func(f game.Field) bool { return f.Type == t }); i >= 0 {
		return fields[i], true
	}
	return game.Field{}, false
}

// reasonDash is one that cannot be a minus.
var reasonDash = regexp.MustCompile(` [—–-] \D`)

// body reads a test's terms, and the reason that may follow a colon or a dash.
func (e examiner) body(text string, tests []game.Testable, items []domain.Term) (t trial, reason string, err error) {
	read := func(text string) (trial, error) { return e.trial(newPhrase(text), tests, items, e.ref.Forms.Test) }
	if t, err = read(text); err == nil {
		return t, "", nil
	}
	terms, reason, parted := strings.Cut(text, ":")
	if at := reasonDash.FindStringIndex(text); !parted && at != nil {
		terms, reason = text[:at[0]], text[at[0]:]
		parted = !e.slots(items, e.ref.Forms.Test).nearly(newPhrase(reason))
	}
	if !parted {
		return t, "", err
	}
	t, err = read(terms)
	return t, freeText(reason), err
}

// trial reads all the rest of a phrase.
func (e examiner) trial(p *phrase, tests []game.Testable, items []domain.Term, fields []game.Field) (trial, error) {
	t, all := trial{form: newForm(), text: p.text}, e.slots(items, fields)
	if err := e.readSubject(p, &t, tests, things(items...)); err != nil {
		return t, err
	}
	for !p.done() {
		if err := e.readTerm(p, &t, all, fields); err != nil {
			return t, err
		}
	}
	return t, nil
}

func (e examiner) slots(items []domain.Term, fields []game.Field) slots {
	all := slots{{field: fieldCharacteristic, terms: e.characteristics()}}
	for _, f := range fields {
		switch {
		case f.Type == game.FieldChoice:
			all = append(all, slot{field: f.Term, terms: grades(f.Choices...)})
		case f.Type == game.FieldCharacters, f.Type == game.FieldCharacter && f.ID != "character":
			all = append(all, slot{field: f.Term, terms: namesOf(e.characters), many: f.Type == game.FieldCharacters})
		case f.ID == "item":
			all = append(all, slot{field: f.Term, terms: things(items...)})
		}
	}
	return all
}

func (e examiner) characteristics() lexicon { return things(tableOf(e.ref, "characteristics")...) }

func namesOf(characters []campaign.CharacterView) (l lexicon) {
	for _, c := range characters {
		l = append(l, things(domain.Term{ID: c.ID.String(), Name: c.Name})...)
	}
	return l
}

func (e examiner) readSubject(p *phrase, t *trial, tests []game.Testable, items lexicon) error {
	var subjects lexicon
	for _, test := range tests {
		subjects = slices.Concat(subjects, exactly(test.Term), things(test.Term)).with(test.Term, true, everydayNames[test.ID]...)
	}
	for subjects.match(p).size == 0 && len(p.words) > 1 && testFillers.match(p).size == 1 {
		p.skip(1)
	}
	if p.done() {
		return campaign.ErrCommandEmpty.New(domain.Text{RU: "умение или характеристику", EN: "what is tested"})
	}
	m := subjects.match(p)
	if items.match(p).size > m.size {
		return nil // the item says what is tested
	}
	if m.size > 0 {
		p.skip(m.size)
		t.subject = m.term
		return wire.Unmarshal(tests[slices.IndexFunc(tests, func(test game.Testable) bool { return test.Term == m.term })].Fields, &t.fields)
	}
	name, ok := unlearned(p, subjects, e.characteristics())
	if !ok {
		return slices.Concat(subjects, items).mistake(p, campaign.ErrUnknownWord)
	}
	// What a game with no table of skills lets one learn is an ability.
	field := "skill"
	if e.ref.Table("skills") == nil {
		field = fieldAbility.ID
	}
	t.subject, t.fields[field] = domain.Term{ID: name, Name: name}, wire.Encode(name)
	return nil
}

// unlearned reads the name of something that the sheet lacks. It is told from a
// mistake by the characteristic that follows it, and by being like nothing known.
func unlearned(p *phrase, known, characteristics lexicon) (name string, ok bool) {
	if known.nearest(p, slip).size > 0 {
		return "", false
	}
	for n := 1; n < min(len(p.words), longestName+1); n++ {
		next := p.from(n)
		next.take(fillers)
		if characteristics.match(next).size > 0 {
			name = p.peek(n)
			p.skip(n)
			return name, true
		}
	}
	return "", false
}

func (e examiner) readTerm(p *phrase, t *trial, all slots, fields []game.Field) error {
	if s, m := all.match(p); m.size > 0 {
		return t.fill(p, s, m)
	}
	if f, ok := fieldOfType(fields, game.FieldGroup); ok && against.match(p).size > 0 {
		p.take(against)
		return e.readOpponent(p, t, f)
	}
	if f, ok := fieldOfType(fields, game.FieldList); ok {
		if m, ok := readModifier(p, all); ok {
			label := domain.NewTerm(f.ID, "Модификатор", "Modifier")
			said := verbatim(strings.TrimSpace(fmt.Sprintf("%s %+d", m.Name, m.Value)))
			t.add(label, game.CustomModifier{Name: cmp.Or(m.Name, lower(label).In(e.lang)), Value: m.Value}, said)
			return nil
		}
	}
	if f, ok := fieldOfType(fields, game.FieldInteger); ok && p.atNumber() {
		number := p.integer()
		return t.set(f.Term, number, numberText(float64(number)))
	}
	if p.atNumber() {
		return campaign.ErrSignNeeded.New(firstRunes(p.peek(1), longestName))
	}
	if _, ok := p.take(testFillers); ok {
		return nil
	}
	return all.mistake(p)
}

// readModifier reads a number with a sign, and the name before or after it, as
// far as a comma or a term.
func readModifier(p *phrase, terms slots) (m game.CustomModifier, ok bool) {
	signed := func(p *phrase) bool { return p.atNumber() && (p.sign() != "" || strings.HasSuffix(p.gap(), "+ ")) }
	nameSize := func(p *phrase) (n int) {
		for ; n < min(len(p.words), longestName); n++ {
			next := p.from(n)
			_, term := terms.match(next)
			if signed(next) || term.size > 0 || n > 0 && strings.ContainsAny(next.gap(), ",;:\n") || against.match(next).size > 0 {
				break
			}
		}
		return n
	}
	n := nameSize(p)
	if number := p.from(n); !signed(number) || n > 0 && strings.ContainsAny(number.gap(), ",;:\n") {
		return m, false
	}
	if n > 0 {
		m.Name = p.peek(n)
		p.skip(n)
	}
	m.Value = p.integer()
	if n = nameSize(p); m.Name == "" && n > 0 && !strings.ContainsAny(p.gap(), ",;:\n") {
		m.Name = p.peek(n)
		p.skip(n)
	}
	return m, true
}

// readOpponent reads the other half of an opposed test. Unless told otherwise,
// the opponent is tested on the same.
func (e examiner) readOpponent(p *phrase, t *trial, group game.Field) error {
	names := namesOf(e.characters)
	m := names.match(p)
	switch {
	case p.done():
		return campaign.ErrCommandLacks.New(domain.Text{RU: "противника", EN: "the opponent"})
	case m.size == 0:
		return names.mistake(p, campaign.ErrUnknownCharacter)
	}
	who, err := m.read(p)
	if err != nil {
		return err
	}
	opponent := e.characters[slices.IndexFunc(e.characters, func(c campaign.CharacterView) bool { return c.ID.String() == who.ID })]
	if opponent.Sheet == nil {
		return campaign.ErrSecretSheet.New(opponent.Name)
	}
	if p.done() {
		p = newPhrase(t.subject.ID)
	}
	theirs, err := e.trial(p, opponent.Sheet.Tests(), nil, group.Fields)
	if err != nil {
		return err
	}
	theirs.fields["character"] = wire.Encode(opponent.ID)
	return t.set(group.Term, theirs.raw(), theirs.reading(sayf("%s, %s", "%s, %s", opponent.Name, nameOf(theirs.subject))))
}
