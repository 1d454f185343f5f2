package d6

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
)

const defaultActionPoints = 5 // a round (B6)

var defaultFistDamage = dice.MustParse("1d3")

func (*rules) ParseSheet(raw wire.Raw) (game.Sheet, error) {
	s, err := parseSheet(raw)
	if err != nil {
		return nil, err
	}
	return &s, nil
}

func (*rules) PatchSheet(s game.Sheet, patch wire.Raw) (game.Sheet, error) {
	old := sheetOf(s)
	next, err := old.patched(patch)
	if err != nil {
		return nil, err
	}
	return &next, nil
}

func (s *Sheet) patched(patch wire.Raw) (Sheet, error) {
	base, keepsHealth := *s, !slices.Contains(wire.Members(patch), "health")
	if keepsHealth {
		base.HealthPoints = 0
	}
	abilities := append(namedKeys(s.Abilities), namedKeys(s.AbilityPurchases)...)
	patch = wire.Respell(wire.Respell(patch, "abilities", abilities), "ability_purchases", abilities)
	patch = wire.Respell(patch, "tiers", scores.terms())
	merged, err := wire.Merge(wire.Encode(base), patch)
	if err != nil {
		return base, err
	}
	next, err := parseSheet(merged)
	if keepsHealth {
		next.HealthPoints = min(s.HealthPoints, next.MaxHealth)
	}
	return next, err
}

func (*rules) LoadSheet(raw wire.Raw) (game.Sheet, error) {
	var s Sheet
	if err := wire.Unmarshal(raw, &s); err != nil {
		return nil, err
	}
	s.refresh()
	return &s, nil
}

func parseSheet(raw wire.Raw) (Sheet, error) {
	const notGiven = math.MinInt
	s := Sheet{HealthPoints: notGiven, ActionPoints: defaultActionPoints, FistDamage: defaultFistDamage}
	if err := wire.Decode(raw, &s); err != nil {
		return s, err
	}
	if s.HealthPoints == notGiven {
		s.HealthPoints = s.MaxHealth
	}
	err := cmp.Or(
		domain.Under(within(s.HealthPoints, minHealth, s.MaxHealth), "health"),
		checkAmount(s.FistDamage, "fist_damage"),
		s.cleanAbilities(),
		s.cleanTiers(),
		cleanEach(s.Perks, "perks", cleanPerk),
		cleanEach(s.Weapons, "weapons", (*Weapon).clean),
		cleanEach(s.Items, "items", (*Item).clean),
		s.checkUsables(),
		cleanEach(s.Injuries, "injuries", (*Injury).clean),
		cleanEach(s.Conditions, "conditions", (*Condition).clean),
		cleanEach(s.Modifiers, "modifiers", (*Bonus).clean),
	)
	s.refresh()
	return s, err
}

// cleanEach checks a list that has just been decoded, and fills in its defaults.
func cleanEach[T any](list []T, field string, clean func(*T, names) error) error {
	seen := names{}
	return fields.Each(list, field, func(item *T) error { return clean(item, seen) })
}

func cleanPerk(perk *string, seen names) error {
	*perk = domain.Tidy(*perk)
	return seen.add(*perk)
}

// cleanLabel lets an id and a name stand in for each other.
func cleanLabel(id, name *string, seen names) error {
	*id, *name = domain.Tidy(*id), domain.Tidy(*name)
	*id, *name = cmp.Or(*id, *name), cmp.Or(*name, *id)
	if *id == "" {
		return domain.ErrRequired.New("name").At("name")
	}
	return domain.Under(seen.add(*id), "id")
}

// checkAmount limits dice that one command may throw thousands of times, as
// when a whole field is on autopilot.
func checkAmount(e dice.Expression, field string) error {
	if low, high := e.Bounds(); low < -game.MaxAmount || high > game.MaxAmount {
		return game.ErrBadAmount.New(game.MaxAmount).At(field)
	}
	if game.CountDice(e) > maxSheetDice {
		return ErrSheetDice.New(maxSheetDice).At(field)
	}
	return nil
}

func (s *Sheet) cleanAbilities() (err error) {
	s.Abilities, err = rekey(s.Abilities, func(name string, a Ability) (string, Ability, error) {
		err := characteristics.normalise(&a.Characteristic, "characteristic")
		return name, a, err
	})
	if err != nil {
		return domain.Under(err, "abilities")
	}
	s.AbilityPurchases, err = rekey(s.AbilityPurchases, func(typed string, n int) (string, int, error) {
		name, _ := keyOf(s.Abilities, typed)
		return name, n, within(n, 0, maxLevel)
	})
	return domain.Under(err, "ability_purchases")
}

func (s *Sheet) cleanTiers() (err error) {
	s.Tiers, err = rekey(s.Tiers, func(typed string, n int) (string, int, error) {
		score, err := scores.find(typed)
		return score.ID, n, cmp.Or(err, within(n, 0, len(tiers)))
	})
	return domain.Under(err, "tiers")
}
