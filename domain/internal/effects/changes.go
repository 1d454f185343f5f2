package effects

// This file holds what the games' changes have in common.

import (
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/phrasing"
)

// AskGM is the on_failure of a use that stops play for the GM.
const AskGM = "gm"

// OnFailureField is the form of a use's on_failure.
var OnFailureField = spec.Choice("on_failure", "При провале", "On a failure",
	domain.NewTerm("nothing", "Ничего не происходит", "Nothing happens"), domain.NewTerm(AskGM, "Решает мастер", "The GM rules"))

// NoRounds stands for `"rounds": 0`, which removes an effect, where 0 itself
// means that no length was given.
const NoRounds = -1

// Rounds is how long a change lasts: 0 if that is not given, and [NoRounds] for 0.
func Rounds(rounds *int) int {
	switch {
	case rounds == nil:
		return 0
	case *rounds == 0:
		return NoRounds
	}
	return *rounds
}

// RoundsIn is [Rounds] for a change as it was sent, which is known to decode.
func RoundsIn(change wire.Raw) int {
	var sent struct {
		Rounds *int `json:"rounds"`
	}
	_ = wire.Unmarshal(change, &sent)
	return Rounds(sent.Rounds)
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

// Spelled returns a checked amount as its words read back, and nil for none.
func Spelled(amount wire.Raw) wire.Raw {
	parsed, err := game.ParseAmount(amount)
	if err != nil {
		return nil
	}
	return phrasing.AmountOf(parsed)
}
