// Package d100 is Гангер, a percentile game of sealed plans on a flat field.
//
// Comments cite the rule ids (T1, R3, …) of docs/rules-d100.md. To read the
// engine, start from the table in actions.go and the loop in play.go.
package d100

import (
	"reflect"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// New returns the game. Its fights are also [game.Planner]s.
func New() game.Ruleset { return ruleset{} }

type ruleset struct{}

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
		Scene:      reflect.TypeFor[Scene](),
		Weapon:     reflect.TypeFor[Weapon](),
		Item:       reflect.TypeFor[Item](),
		Facts:      Facts(),
	}
}

func (ruleset) With(houseRules wire.Raw) (game.Rules, error) {
	house := HouseRules{
		IdealConditions: "always", StalePlan: "fizzle", FatigueAppliesTo: "combat", BurstDodge: "by_degrees",
		DefensiveStance: "all_attacks", ToughnessSoak: true, DownedTarget: "strike", Fallbacks: new(true),
	}
	if err := wire.Decode(houseRules, &house); err != nil {
		return nil, err
	}
	return &rules{house: house, actions: actionsByID}, nil
}

// HouseRules are a campaign's options.
type HouseRules struct {
	IdealConditions  string `json:"ideal_conditions" required:"false" enum:"always,out_of_combat,off" doc:"When positive modifiers count twice (T7)."`
	ModifierCap      *int   `json:"modifier_cap" required:"false" nullable:"true" minimum:"0" maximum:"1000" doc:"A limit on the size of the modifiers' sum, after doubling."`
	NaturalExtremes  bool   `json:"natural_extremes" required:"false" doc:"1 always passes and 100 always fails."`
	StalePlan        string `json:"stale_plan" required:"false" enum:"fizzle,retarget" doc:"What becomes of an action whose target will no longer do (R9)."`
	FatigueAppliesTo string `json:"fatigue_applies_to" required:"false" enum:"combat,all_tests"`
	BurstDodge       string `json:"burst_dodge" required:"false" enum:"by_degrees,one_hit"`
	DefensiveStance  string `json:"defensive_stance" required:"false" enum:"all_attacks,melee_only"`
	ToughnessSoak    bool   `json:"toughness_soak" required:"false" doc:"The Toughness bonus reduces damage. True unless given."`
	DownedTarget     string `json:"downed_target,omitzero" since:"2" enum:"strike,stale" doc:"What becomes of an attack at someone who has gone down since it was planned (N3)."`
	Fallbacks        *bool  `json:"fallbacks,omitzero" since:"2" doc:"An action may carry otherwise (N2). True unless given."`
}

// rules is the game under one campaign's house rules.
type rules struct {
	house HouseRules
	// actions is always actionsByID. The resolvers in that table look other
	// actions up, and Go lets no initialiser refer to its own variable.
	actions map[string]*actionDef
}

func (r *rules) HouseRules() wire.Raw { return wire.Encode(r.house) }

func (r *rules) MergeHouseRules(patch wire.Raw) (wire.Raw, error) {
	return wire.Merge(r.HouseRules(), patch)
}

// Orders are what a combatant does without being asked.
type Orders struct {
	Reaction    string         `json:"reaction" required:"false" enum:"best,ask,dodge,parry,none" doc:"How he answers a hit; best unless given."`
	FreeAttacks bool           `json:"free_attacks" required:"false" doc:"He strikes at an enemy who leaves melee (F6). True unless given."`
	Autopilot   game.Autopilot `json:"autopilot" required:"false" enum:"off,on_deadline,always" doc:"When the game plans for him; off unless given."`
}

var defaultOrders = Orders{Reaction: orderBest, FreeAttacks: true, Autopilot: game.AutopilotOff}

func (*rules) ParseOrders(raw wire.Raw) (wire.Raw, error) {
	orders := defaultOrders
	if err := wire.Decode(raw, &orders); err != nil {
		return nil, err
	}
	return wire.Encode(orders), nil
}

// patched applies a merge patch to current. What it removes returns to its default.
func patched[T any](current, defaults T, patch wire.Raw) (T, error) {
	if len(patch) == 0 {
		return current, nil
	}
	merged, err := wire.Merge(wire.Encode(current), patch)
	if err != nil {
		return current, err
	}
	err = wire.Decode(merged, &defaults)
	return defaults, err
}
