package game

// The games have no rules for loot, supplies or rest, so the GM rules on them.
// This file holds the facts that every game logs of those rulings.

import "roundkeeper/domain"

// WeaponChanged is a weapon given or taken by a ruling. It is not told at all
// where the sheet is secret.
type WeaponChanged struct {
	_ struct{} `since:"2"`
	About
	Weapon domain.Term `json:"weapon"`
	Added  bool        `json:"added" doc:"False if it was taken away."`
}

// Kind implements [Fact].
func (WeaponChanged) Kind() string { return "weapon_changed" }

// Public implements [Fact].
func (f WeaponChanged) Public(secret Secrecy) Fact {
	if secret(f.Actor.ID) {
		return nil
	}
	return f
}

// AmmunitionChanged is rounds for one weapon, given or taken by a ruling. It is
// not told at all where the sheet is secret.
type AmmunitionChanged struct {
	_ struct{} `since:"2"`
	About
	Weapon domain.Term `json:"weapon"`
	Change int         `json:"change" doc:"Negative for rounds taken; 0 if there was no room for any."`
	Loaded int         `json:"loaded"`
	Spare  *int        `json:"spare,omitzero" doc:"Absent if spare rounds are not counted."`
}

// Kind implements [Fact].
func (AmmunitionChanged) Kind() string { return "ammunition_changed" }

// Public implements [Fact].
func (f AmmunitionChanged) Public(secret Secrecy) Fact {
	if secret(f.Actor.ID) {
		return nil
	}
	return f
}

// HandedOver is a weapon, items or rounds passing from the actor to the target.
// It is told unless both sheets are secret.
type HandedOver struct {
	_ struct{} `since:"2"`
	About
	Weapon domain.Term `json:"weapon,omitzero"`
	Item   domain.Term `json:"item,omitzero"`
	Count  int         `json:"count,omitzero" doc:"Of the items; or, with neither weapon nor item, of rounds."`
	OutOf  domain.Term `json:"out_of,omitzero" doc:"The actor's weapon whose rounds they were; absent where his sheet is secret."`
	Into   domain.Term `json:"into,omitzero" doc:"The target's weapon that they are for; absent where his sheet is secret."`
}

// Kind implements [Fact].
func (HandedOver) Kind() string { return "handed_over" }

// Public implements [Fact]. The thing itself has stood on an open sheet, or now does.
func (f HandedOver) Public(secret Secrecy) Fact {
	if secret(f.Actor.ID) && secret(f.Target.ID) {
		return nil
	}
	public := HandedOver{About: f.About, Weapon: f.Weapon, Item: f.Item, Count: f.Count}
	if !secret(f.Actor.ID) {
		public.OutOf = f.OutOf
	}
	if !secret(f.Target.ID) {
		public.Into = f.Into
	}
	return public
}

// Rested is the actor's health, fatigue or magazines being restored by a ruling.
type Rested struct {
	_ struct{} `since:"2"`
	About
	Health Health  `json:"health" enum:"unhurt,wounded,badly_wounded,down"`
	Gauges []Gauge `json:"gauges,omitzero" doc:"Those that changed, as they now stand; absent where the sheet is secret."`
}

// Kind implements [Fact].
func (Rested) Kind() string { return "rested" }

// Public implements [Fact].
func (f Rested) Public(secret Secrecy) Fact {
	if secret(f.Actor.ID) {
		return Rested{About: f.About, Health: f.Health}
	}
	return f
}

// Failures of rulings on gear.
var (
	ErrNoAmmunition = Codes.Add("takes_no_ammunition", domain.Invalid,
		"{1}: {2} has no magazine, so its rounds are not counted", "{1}: у оружия «{2}» нет магазина, и патроны к нему не считаются")
	ErrTooFewToGive = Codes.Add("too_few_to_give", domain.Invalid,
		"{1} has only {3} to give ({2})", "{1}: передать можно только {3} шт. («{2}»)")
	ErrBadGift = Codes.Add("bad_gift", domain.Invalid,
		"Hand over one weapon, or at least one item or round. A weapon's rounds are named by ammunition",
		"Передать можно одно оружие либо хотя бы один предмет или патрон. Патроны указываются в поле ammunition")
	ErrNoRoom = Codes.Add("no_room_for_rounds", domain.Invalid,
		"{1} counts no spare rounds for {2}, and its magazine has room for only {3}",
		"{1}: запас патронов к оружию «{2}» не считается, а в магазин войдёт только {3}")
	ErrOwnRecipient = Codes.Add("own_recipient", domain.Invalid,
		"{1} cannot hand anything to himself", "{1}: нельзя передать что-то самому себе")
)
