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
