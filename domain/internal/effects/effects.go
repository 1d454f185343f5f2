// Package effects keeps a combatant's lasting effects, and holds the limits on them
// and on the uses of items. What a change does is each game's own business.
package effects

import (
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

// Lay puts an effect in place of any of its name, or with [NoRounds] only removes
// that one. It returns the fact to log, if there is one, and fails if the list is full.
func (l *List[C]) Lay(bearer game.Ref, e Effect[C]) (*game.EffectChanged, error) {
	named := func(other Effect[C]) bool { return domain.SameName(other.Name, e.Name) }
	old, had := lists.Find(*l, named)
	rest, about := lists.Without(*l, named), game.About{Actor: bearer}
	switch {
	case e.Rounds == NoRounds && !had:
		return nil, nil
	case e.Rounds == NoRounds:
		*l = rest
		return &game.EffectChanged{About: about, Effect: game.Effect{Name: old.Name}}, nil
	case len(rest) >= MaxBorne:
		return nil, domain.ErrTooMany.New(MaxBorne).At("name")
	}
	*l = lists.With(rest, e)
	return &game.EffectChanged{About: about, Effect: e.Effect, Added: true}, nil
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
func (l List[C]) Shown() []game.Effect {
	return lists.Map(l, func(e Effect[C]) game.Effect { return e.Effect })
}
