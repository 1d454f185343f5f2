package reader

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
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
	names, ids, parts words.Lexicon[sense]
	// lang is the campaign's, in which a modifier with no name gets one.
	lang domain.Lang
}

// Examiner prepares to read tests among some characters.
func (g *Game) Examiner(cast []Character, lang domain.Lang) *Examiner {
	e := &Examiner{Game: g, cast: cast, lang: lang}
	for _, c := range cast {
		who := sense{role: combatant, id: c.ID}
		e.names.AddName(who, c.Name)
		e.ids.AddAlias(who, c.ID)
		addParts(&e.parts, who, c.Name)
	}
	return e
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
		reason := tidy(strings.TrimRight(text[:t.from], " ,:—–-") + " " + text[t.to:])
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
			return shorter, nil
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

// Chosen is the test that some terms make.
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
		for _, names := range []words.Match[sense]{t.ids.Match(ahead), t.names.Match(ahead), t.own.Match(ahead)} {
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
	m, first := match(ahead), ahead[0]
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
	switch dice := diceNote.FindString(strings.ToLower(words.Clip(t.text[first.Start:t.to], len("100d100")))); {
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
			m.rewrite(t.text, of.span, choice.ID)
		}
	}
	return m.rewrite(t.text, of.span, "")
}

func (t *trial) readTerms(tokens []token) error {
	var modifiers []modifier
	for len(tokens) > 0 {
		of, size := tokens[0], 1
		var err error
		switch m, n := t.modifier(tokens); {
		case n == 0 && t.isReason(tokens):
			t.to, size = of.start, len(tokens)
		case len(modifiers) > maxModifiers:
			err = domain.ErrTooMany.New(maxModifiers)
		case of.role == value || of.role == combatant:
			err = t.readName(of)
		case of.role == count:
			err = t.readDice(of)
		case n > 0:
			modifiers, size = append(modifiers, m), n
		case of.role == number:
			err = t.readNumber(of)
		case of.role == unknown, of.role == because:
			err = t.unknown(of)
		}
		if err != nil {
			return err
		}
		tokens = tokens[size:]
	}
	return t.setModifiers(modifiers)
}

// isReason reports whether the rest of a test only says what it is for:
// "Восприятие, прислушиваюсь к шагам".
func (t *trial) isReason(tokens []token) bool {
	of, next := tokens[0], ahead(tokens, 1, noStop)
	acts := func(of token) bool {
		return of.role == unknown && (words.IsVerb(of.word) || words.IsGerund(of.word)) && !words.IsAdjective(of.word) || of.role == unknown && strings.HasSuffix(of.word, "аю")
	}
	// "Легко перепрыгиваю" is no difficulty.
	told := of.role == because || acts(of) || of.role == value && words.IsAdverb(of.word) && acts(next)
	return t.prose && (told || of.role == unknown && of.stop > noStop && len(tokens) > 1) && !slices.ContainsFunc(tokens[1:], func(other token) bool {
		return t.isSigned(other) || other.role == value && (other.stop > noStop || !told) || other.word == "или" || other.role == combatant && t.mentionsHelp()
	})
}

func (t *trial) mentionsHelp() bool {
	return slices.ContainsFunc(t.words, func(w words.Word) bool {
		return strings.HasPrefix(w.Folded, "помо") || strings.HasPrefix(w.Folded, "help") || w.Folded == "с"
	})
}

func (t *trial) readName(of token) error {
	f := t.field(func(f game.Field) bool { return of.valueOf(f.ID) != "" })
	id := of.valueOf(f.ID)
	switch {
	case id != "":
	case of.valueOf(characteristicField) != "":
		f.Term, id = domain.NewTerm(characteristicField, "характеристика", characteristicField), of.valueOf(characteristicField)
	case of.role == combatant:
		if f = t.fieldOf(game.FieldCharacter, game.FieldCharacters); f.ID == "" {
			return t.unknown(of)
		}
		who, err := t.whom(of)
		// "Сила Бугая" is no help from him.
		if err == nil && f.Type == game.FieldCharacters && !t.mentionsHelp() && !domain.SameName(of.of(t.text), who.Name) && !domain.SameName(of.of(t.text), who.ID) {
			return t.unknown(of)
		}
		if id = who.ID; err != nil {
			return err
		}
	default:
		return t.unknown(of)
	}
	if f.Type == game.FieldCharacters {
		t.fields[f.ID] = wire.Encode(append(decoded[[]string](t.fields[f.ID]), id))
		return nil
	}
	return t.set(f.Term, wire.Encode(id))
}

func (t *trial) set(field domain.Term, value wire.Raw) error {
	if held := t.fields[field.ID]; held != nil && string(held) != string(value) {
		return domain.ErrDuplicate.New(lower(field))
	}
	t.fields[field.ID] = value
	return nil
}

func (t *trial) whom(of token) (Character, error) {
	all := slices.DeleteFunc(slices.Clone(of.senses), func(s sense) bool { return s.role != combatant })
	if len(all) > 1 {
		return Character{}, postcode.ErrAmbiguousWord.New(of.of(t.text), all[0].id, all[1].id)
	}
	return t.character(all[0].id), nil
}

// worth is the number that a game's tables give a term, if they give it one.
func (g *Game) worth(id string) (n int, given bool) {
	for _, table := range g.ref.Tables {
		if i := slices.IndexFunc(table.Rows, func(row game.TableRow) bool { return row.ID == id && len(row.Values) == 1 }); i >= 0 {
			return table.Rows[i].Values[0], true
		}
	}
	return 0, false
}

// readDice takes a note of the dice, which in a game that rolls more of them for
// a harder test says how hard it is.
func (t *trial) readDice(of token) error {
	f := t.fieldOf(game.FieldChoice)
	for _, choice := range f.Choices {
		if i := slices.IndexFunc(t.ref.Table("difficulties"), func(row game.TableRow) bool { return row.ID == choice.ID && slices.Contains(row.Values, of.number()) }); i >= 0 && of.number() > 0 {
			return t.set(f.Term, wire.Encode(choice.ID))
		}
	}
	return nil
}

// readNumber takes a threshold, or the subject's own value, which people note.
func (t *trial) readNumber(of token) error {
	for _, section := range t.sheet.Outline() {
		for _, row := range section.Rows {
			if value := words.Split(row.Value.RU); row.Label.ID == t.subject.ID && len(value) > 0 && slices.ContainsFunc(value, func(w words.Word) bool { return w.Folded == of.id }) {
				return nil
			}
		}
	}
	if f := t.fieldOf(game.FieldInteger); f.ID != "" {
		return t.set(f.Term, wire.Encode(int(parseNumber(of.id))))
	}
	const shown = 8
	m := &Mistake{Err: postcode.ErrSignNeeded.New(words.Clip(of.id, shown))}
	return m.rewrite(t.text, of.span, "+"+of.id, "-"+of.id, "")
}

// readOpponent reads the other half of an opposed test. Unless told otherwise,
// the opponent is tested on the same.
func (t *trial) readOpponent(tokens []token) error {
	group, at := t.fieldOf(game.FieldGroup), slices.IndexFunc(tokens, func(of token) bool { return of.role == combatant })
	switch {
	case len(tokens) == 0:
		return postcode.ErrCommandLacks.New(domain.Text{RU: "противника", EN: "the opponent"})
	case at < 0:
		typed := t.words[tokens[0].index:]
		return blame(campaign.ErrUnknownCharacter, t.text, tokens[0].span).suggest(t.text, typed, words.Nearest(typed, &t.names))
	}
	opponent, err := t.whom(tokens[at])
	if err != nil {
		return err
	}
	if opponent.Sheet == nil {
		return campaign.ErrSecretSheet.New(opponent.Name)
	}
	text := t.text[tokens[0].start:tokens[at].start] + " " + t.text[tokens[at].end:t.to]
	if len(tokens) == 1 {
		text = t.subject.ID
	}
	theirs := t.newTrial(text, len(text), opponent.Sheet, opponent.Sheet.Tests(), group.Fields)
	if err := theirs.read(); err != nil || theirs.to < len(text) {
		m := AsMistake(cmp.Or(err, error(postcode.ErrUnknownWord.New(text[theirs.to:]))))
		m.Rewrites = nil // they are of his half alone
		return m
	}
	theirs.fields[characterField] = wire.Encode(opponent.ID)
	return t.set(group.Term, wire.Encode(theirs.fields))
}
