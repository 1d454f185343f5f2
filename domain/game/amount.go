package game

import (
	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/wire"
)

// MaxAmount limits the damage, healing or fatigue of one ruling.
const MaxAmount = 100_000

// ParseAmount reads a ruling's amount, which is a whole number or dice notation.
// Declare the field as a [wire.Raw] tagged `shape:"amount"`.
func ParseAmount(raw wire.Raw) (dice.Expression, error) {
	if len(raw) == 0 {
		return dice.Expression{}, domain.ErrRequired.New("amount").At("amount")
	}
	text := string(raw)
	if raw.Kind() == '"' {
		if err := wire.Unmarshal(raw, &text); err != nil {
			return dice.Expression{}, err
		}
	}
	amount, err := dice.Parse(text)
	if err != nil {
		return amount, domain.Under(err, "amount")
	}
	if low, high := amount.Bounds(); low < -MaxAmount || high > MaxAmount {
		return amount, ErrBadAmount.New(MaxAmount).At("amount")
	}
	return amount, nil
}

// The limits of one ruling, over all its changes.
const (
	MaxRulingSubjects = 1000   // combatants, each counted once for every change that names him
	MaxRulingDice     = 10_000 // dice that its amounts ask for, counted for every combatant
)

// ErrRulingTooLarge refuses a ruling that is past its limits.
var ErrRulingTooLarge = Codes.Add("ruling_too_large", domain.Invalid,
	"Split this ruling: its changes together may name {1} combatants, and their amounts take {2} dice",
	"Разделите решение на несколько: на все изменения вместе предел бойцов — {1}, кубиков — {2}")

// RulingSize adds up a ruling's changes. The zero value is an empty ruling.
type RulingSize struct{ subjects, dice int }

// Add counts a change on so many combatants, and fails once the ruling is past
// its limits. Call it for every change before applying any. An amount that is
// absent or unreadable takes no dice.
func (s *RulingSize) Add(subjects int, amount wire.Raw) error {
	subjects = max(subjects, 1)
	s.subjects += subjects
	if parsed, err := ParseAmount(amount); err == nil {
		s.dice += subjects * CountDice(parsed)
	}
	if s.subjects > MaxRulingSubjects || s.dice > MaxRulingDice {
		return ErrRulingTooLarge.New(MaxRulingSubjects, MaxRulingDice)
	}
	return nil
}

// CountDice is how many dice an expression throws if none explodes.
func CountDice(e dice.Expression) int { return len(e.Roll(ones{}, dice.Die{}).Faces) }

type ones struct{}

func (ones) Roll(dice.Die) int { return 1 }
