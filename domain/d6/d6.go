// Package d6 referees the game of mech pilots on foot: roll under a number on
// two to four six-sided dice, spend action points, and live with the injuries.
//
// Comments cite rule ids (K1, B4, W2, X1…), which docs/rules-d6.md explains.
//
// The slices and maps of a sheet or a combatant are never changed in place, but
// replaced. So a plain copy of either is a snapshot, and cloning a fight is cheap.
package d6

import (
	"reflect"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// New returns the game. Its rules are also a [game.Advancer], and its fights an
// [game.EarlyTurnTaker].
func New() game.Ruleset { return ruleset{} }

type ruleset struct{}

var (
	_ game.Advancer       = (*rules)(nil)
	_ game.EarlyTurnTaker = (*fight)(nil)
)

func (ruleset) Reference() *game.Reference { return reference() }

func (ruleset) Codes() domain.Catalogue { return Codes }

func (ruleset) Shapes() game.Shapes {
	return game.Shapes{
		HouseRules: reflect.TypeFor[HouseRules](),
		Sheet:      reflect.TypeFor[Sheet](),
		Orders:     reflect.TypeFor[Orders](),
		Test:       reflect.TypeFor[Test](),
		Setup:      reflect.TypeFor[Setup](),
		Entry:      reflect.TypeFor[Entry](),
		Action:     reflect.TypeFor[Action](),
		Change:     reflect.TypeFor[Change](),
		Weapon:     reflect.TypeFor[Weapon](),
		Item:       reflect.TypeFor[Item](),
		Facts:      facts(),
	}
}

func (ruleset) With(houseRules wire.Raw) (game.Rules, error) {
	house, err := parseHouseRules(houseRules)
	if err != nil {
		return nil, err
	}
	return &rules{house: house}, nil
}

// rules is the game under one campaign's house rules.
type rules struct{ house HouseRules }

func (r *rules) HouseRules() wire.Raw { return wire.Encode(r.house) }
