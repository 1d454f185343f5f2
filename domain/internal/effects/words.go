package effects

import (
	"fmt"
	"slices"

	"roundkeeper/domain"
	ph "roundkeeper/internal/phrasing"
)

// Words are a game's own part of how a sheet tells a use.
type Words struct {
	// Test words the members of its test, and Reach whom it may reach.
	Test, Reach []ph.Phrase
	// Kinds, Conditions, Locations and Tests are what its changes may name.
	Kinds, Conditions, Locations, Tests []domain.Term
	// Change words the members of a change that only this game has.
	Change []ph.Phrase
}

// Form tells a use, as in "use (1 AP, range 12 m): lasting effect “Burning” (rounds: 3, damage 1d5)".
func (w Words) Form() *ph.Form {
	name, value := ph.Bare("name", ph.Name{}), ph.Bare("value", ph.Signed)
	recurring := ph.Form{
		Head: []ph.Phrase{ph.Bare("kind", ph.OneOf(w.Kinds)), ph.Bare("amount", ph.Amount), name, value},
		Notes: slices.Concat(w.Change, []ph.Phrase{
			ph.Bare("add[]", ph.OneOf(w.Conditions)),
			ph.Of("remove[]", "снимает: %s", "ends: %s", ph.OneOf(w.Conditions)),
			ph.Of("tests[]", "на %s", "on %s", ph.Name(w.Tests)),
			ph.Bare("location", ph.OneOf(w.Locations)),
			ph.Of("penetration", "пробивание %s", "penetration %s", ph.Number),
			ph.Of("soak", "сквозь броню", "through armour", ph.Is("false")),
			ph.Of("soak", "с учётом брони", "armour counts", ph.Is("true")),
			ph.Of("rounds", "снимается", "removed", ph.Is("0")),
			ph.Of("rounds", "раундов: %s", "rounds: %s", ph.Number),
		}),
	}
	change := ph.Form{Head: recurring.Head, Notes: slices.Concat(recurring.Notes, []ph.Phrase{ph.Bare("changes[]", &recurring)})}
	return &ph.Form{
		Title: domain.Text{RU: "применение", EN: "use"},
		Notes: slices.Concat(
			[]ph.Phrase{ph.Of("ap", "%s ОД", "%s AP", ph.Number)}, w.Test,
			[]ph.Phrase{ph.Bare("test.modifiers[]", &ph.Form{Head: []ph.Phrase{name, value}})}, w.Reach,
			[]ph.Phrase{
				ph.Of("on_failure", "при провале решает мастер", "the GM rules on a failure", ph.Is(`"`+AskGM+`"`)),
				ph.Of("on_failure", "при провале ничего", "nothing on a failure", ph.Is(`"nothing"`)),
			}),
		Tail: []ph.Phrase{ph.Bare("changes[]", &change)},
	}
}

// RoundsLeft words how long a condition on a sheet will last. It is empty for one with no term.
func RoundsLeft(rounds int) domain.Text {
	if rounds == 0 {
		return domain.Text{}
	}
	return domain.Text{RU: fmt.Sprintf("осталось раундов — %d", rounds), EN: fmt.Sprintf("rounds left — %d", rounds)}
}
