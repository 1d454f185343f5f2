package effects

// This file holds what the games' changes have in common.

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
)

// AskGM is the on_failure of a use that stops play for the GM.
const AskGM = "gm"

// OnFailureField is the form of a use's on_failure.
var OnFailureField = spec.Choice("on_failure", "При провале", "On a failure",
	domain.NewTerm("nothing", "Ничего не происходит", "Nothing happens"), domain.NewTerm(AskGM, "Решает мастер", "The GM rules"))

// NoRounds stands for `"rounds": 0`, which removes an effect, where 0 itself
// means that no term was given.
const NoRounds = -1

// Term is the rounds of a change: 0 if they are not given, and [NoRounds] for 0.
func Term(rounds *int) int {
	switch {
	case rounds == nil:
		return 0
	case *rounds == 0:
		return NoRounds
	}
	return *rounds
}

// TermIn is [Term] for a change as it was sent, which is known to decode.
func TermIn(change wire.Raw) int {
	var sent struct {
		Rounds *int `json:"rounds"`
	}
	_ = wire.Unmarshal(change, &sent)
	return Term(sent.Rounds)
}

// FewDice reports whether an amount is within [MaxDice]. One that is absent is.
func FewDice(amount wire.Raw) bool {
	parsed, err := game.ParseAmount(amount)
	return err != nil || game.CountDice(parsed) <= MaxDice
}

// CheckLength refuses a change of a use or an effect that is past [MaxLength].
func CheckLength[C any](change *C) error {
	if utf8.RuneCount(wire.Encode(change)) <= MaxLength {
		return nil
	}
	refusal := domain.ErrTooMany.New(MaxLength)
	refusal.Hint = domain.Text{RU: "Столько знаков JSON может занять одно изменение", EN: "That is how many characters of JSON one change may take"}
	return refusal
}

// IDs reads the conditions of a change that has been checked, and so lists them by id.
func IDs(conditions wire.Raw) (ids []string) {
	if len(conditions) > 0 {
		_ = wire.Unmarshal(conditions, &ids)
	}
	return ids
}

// Outline is a change of a use or an effect, as a sheet tells it.
type Outline struct {
	Kind        domain.Term
	Amount      wire.Raw
	Soak        *bool
	Penetration int
	Name        string
	Value       *int
	Add, Remove []domain.Term
	Rounds      *int
	// Notes are whatever else the game says of it, such as the tests of a modifier.
	Notes []domain.Term
	// Each is what an effect does at each round's end.
	Each []domain.Text
}

// Text words the change, as in "effect “Burning” (rounds: 3, damage 1d5)".
func (o Outline) Text() domain.Text {
	head, notes := []domain.Text{lower(o.Kind)}, []domain.Text(nil)
	add := func(to *[]domain.Text, holds bool, ru, en string, args ...any) {
		if holds {
			*to = append(*to, domain.Text{RU: fmt.Sprintf(ru, args...), EN: fmt.Sprintf(en, args...)})
		}
	}
	amount, err := game.ParseAmount(o.Amount)
	add(&head, err == nil, "%s", "%s", amount)
	add(&head, o.Name != "", "«%s»", "“%s”", o.Name)
	if o.Value != nil {
		add(&head, true, "%+d", "%+d", *o.Value)
	}
	for _, t := range slices.Concat(o.Add, o.Notes) {
		notes = append(notes, lower(t))
	}
	for _, t := range o.Remove {
		notes = append(notes, domain.Text{RU: "снимает: " + lower(t).RU, EN: "ends: " + lower(t).EN})
	}
	add(&notes, o.Penetration > 0, "пробивание %d", "penetration %d", o.Penetration)
	add(&notes, o.Soak != nil && !*o.Soak, "сквозь броню", "through armour")
	add(&notes, Term(o.Rounds) == NoRounds, "снимается", "removed")
	add(&notes, Term(o.Rounds) > 0, "раундов: %d", "rounds: %d", Term(o.Rounds))
	return join(" ", append(head, bracketed(append(notes, o.Each...))))
}

// DescribeUse words a use for a reader of the sheet, from its terms and its changes.
func DescribeUse(terms []domain.Text, onFailure string, changes []domain.Text) domain.Text {
	if onFailure == AskGM {
		terms = append(terms, domain.Text{RU: "при провале решает мастер", EN: "the GM rules on a failure"})
	}
	head := join(" ", []domain.Text{{RU: "применение", EN: "use"}, bracketed(terms)})
	return join(": ", []domain.Text{head, join(", ", changes)})
}

func lower(t domain.Term) domain.Text {
	return domain.Text{RU: strings.ToLower(t.In(domain.Russian)), EN: strings.ToLower(t.In(domain.English))}
}

func bracketed(parts []domain.Text) domain.Text {
	text := join(", ", parts)
	if text.RU == "" {
		return text
	}
	return domain.Text{RU: "(" + text.RU + ")", EN: "(" + text.EN + ")"}
}

// join leaves out the parts that are empty.
func join(separator string, parts []domain.Text) domain.Text {
	var ru, en []string
	for _, part := range parts {
		if part.RU != "" {
			ru, en = append(ru, part.RU), append(en, part.EN)
		}
	}
	return domain.Text{RU: strings.Join(ru, separator), EN: strings.Join(en, separator)}
}
