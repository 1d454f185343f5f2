// Package effects keeps a combatant's lasting effects, and holds the limits on them
// and on the uses of items. What a change does is each game's own business.
package effects

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Limits that keep a round's work and events bounded, though everyone in a full
// fight may set off a blast that reaches everyone else.
const (
	MaxBorne   = 10     // effects on one combatant
	MaxUsable  = 20     // items and weapons with a use, on one sheet
	MaxDice    = 20     // in the amount of one change of a use or an effect
	MaxLength  = 2000   // characters of JSON in one such change, which every victim may come to bear
	MaxInRound = 10_000 // changes by uses in one round, each counted for every victim
)

// Effect is one that a combatant bears. C is the game's type of change.
type Effect[C any] struct {
	game.Effect
	Changes []C `json:"changes,omitzero"`
	// Source is the combatant whose sheet the changes come from; empty for the GM's.
	Source string `json:"source,omitzero"`
}

// List holds effects in the order in which they were laid. It is replaced, and
// never written to.
type List[C any] []Effect[C]

// Without returns the list less the effect of this name, and that effect as it was shown.
func (l List[C]) Without(name string) (rest List[C], gone game.Effect, found bool) {
	i := slices.IndexFunc(l, func(e Effect[C]) bool { return domain.SameName(e.Name, name) })
	if i < 0 {
		return l, game.Effect{}, false
	}
	return lists.Without(l, func(e Effect[C]) bool { return e.Name == l[i].Name }), game.Effect{Name: l[i].Name}, true
}

// With returns the list with an effect in place of any of its name. It fails if
// the list is full.
func (l List[C]) With(e Effect[C]) (List[C], error) {
	rest, _, _ := l.Without(e.Name)
	if len(rest) >= MaxBorne {
		return l, domain.ErrTooMany.New(MaxBorne).At("name")
	}
	return lists.With(rest, e), nil
}

// Aged counts a round off each effect, and parts those that last from those that end.
func (l List[C]) Aged() (left List[C], ended []game.Effect) {
	for _, e := range l {
		if e.Rounds == 1 {
			ended = append(ended, game.Effect{Name: e.Name})
			continue
		}
		e.Rounds = max(e.Rounds-1, 0)
		left = append(left, e)
	}
	return left, ended
}

// Shown is what anyone sees of the effects.
func (l List[C]) Shown() (shown []game.Effect) {
	for _, e := range l {
		shown = append(shown, e.Effect)
	}
	return shown
}
