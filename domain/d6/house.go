package d6

import (
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
)

// HouseRules are a campaign's choices where the game can be read in two ways,
// or gives no figures.
type HouseRules struct {
	Comparison                 game.Comparison `json:"comparison" required:"false" enum:"below,at_or_below" doc:"Which rolls pass in attacks, defences and ability checks."`
	Outnumbering               string          `json:"outnumbering" required:"false" enum:"flat,rising"`
	ResistanceDie              string          `json:"resistance_die" required:"false" enum:"modified,natural"`
	TurnOrder                  string          `json:"turn_order" required:"false" enum:"posting,listed,rolled"`
	MissionsPerTier            []int           `json:"missions_per_tier" required:"false" minItems:"5" maxItems:"5" doc:"The missions that each tier needs, each from 0 to 10000."`
	MissionsPerAbilityPurchase int             `json:"missions_per_ability_purchase" required:"false" minimum:"0" maximum:"10000" doc:"The nth purchase of an ability needs n times this many."`
	ActionPointPrice           *int            `json:"action_point_price" required:"false" minimum:"0" maximum:"1000000" doc:"Null while it is not for sale."`
	PerkPrices                 map[string]int  `json:"perk_prices" required:"false" maxProperties:"200" doc:"The perks for sale, each at 0 to 1000000 experience."`
	Fallbacks                  *bool           `json:"fallbacks,omitzero" since:"2" doc:"An action may carry otherwise (N2). True unless given."`
}

// The values of the house rules.
const (
	flat, rising            = "flat", "rising"
	modified, natural       = "modified", "natural"
	posting, listed, rolled = "posting", "listed", "rolled"
)

const (
	maxMissions = 10_000
	maxPrice    = 1_000_000
)

func defaultHouseRules() HouseRules {
	return HouseRules{
		Comparison: game.Below, Outnumbering: flat, ResistanceDie: modified, TurnOrder: posting,
		MissionsPerTier: make([]int, len(tiers)), Fallbacks: new(true),
	}
}

func parseHouseRules(raw wire.Raw) (HouseRules, error) {
	house := defaultHouseRules()
	if err := wire.Decode(raw, &house); err != nil {
		return house, err
	}
	err := fields.Each(house.MissionsPerTier, "missions_per_tier", func(missions *int) error { return within(*missions, 0, maxMissions) })
	if err != nil {
		return house, err
	}
	house.PerkPrices, err = rekey(house.PerkPrices, func(perk string, price int) (string, int, error) {
		return perk, price, within(price, 0, maxPrice)
	})
	return house, domain.Under(err, "perk_prices")
}

func (r *rules) MergeHouseRules(patch wire.Raw) (wire.Raw, error) {
	return wire.Merge(r.HouseRules(), wire.Respell(patch, "perk_prices", namedKeys(r.house.PerkPrices)))
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
