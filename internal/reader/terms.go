package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/words"
)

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
