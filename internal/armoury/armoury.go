// Package armoury turns the names of a campaign's weapons and items into copies
// of them, so that a game only ever sees whole sheets and rulings.
//
// It knows no game, but relies on the JSON names that they share: a sheet's
// weapons and items, and their id, name, count, magazine and loaded.
package armoury

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Gear is one weapon or one item, in its game's own form.
type Gear struct {
	Weapon wire.Raw `json:"weapon,omitzero" shape:"weapon" doc:"As on a sheet. There is either this or item."`
	Item   wire.Raw `json:"item,omitzero" shape:"item" doc:"As on a sheet."`
}

func (g Gear) raw() wire.Raw {
	if g.Weapon != nil {
		return g.Weapon
	}
	return g.Item
}

// Field is "weapon" or "item": the one that it has.
func (g Gear) Field() string {
	if g.Weapon != nil {
		return "weapon"
	}
	return "item"
}

// Term is its id and its name, which stand in for each other.
func (g Gear) Term() domain.Term {
	o := objectOf(g.raw())
	return domain.Term{ID: cmp.Or(o.text("id"), o.text("name")), Name: cmp.Or(o.text("name"), o.text("id"))}
}

// Carried lists what is on a sheet, bar the items that have run out.
func Carried(sheet game.Sheet) (gear []Gear) {
	o := objectOf(wire.Encode(sheet))
	for _, weapon := range o.list("weapons") {
		gear = append(gear, Gear{Weapon: weapon})
	}
	for _, item := range o.list("items") {
		if string(wire.Member(item, "count")) != "0" {
			gear = append(gear, Gear{Item: item})
		}
	}
	return gear
}

// Keeper is offered by the [game.Rules] of a game whose characters carry gear.
type Keeper interface {
	// ParseGear checks a weapon or an item as a sheet would, and fills in its defaults.
	ParseGear(g Gear) (Gear, error)
	// DescribeGear words what ParseGear returned, as a sheet's outline would.
	DescribeGear(g Gear) domain.Text
	// Examples is a few things to start an armoury with. They are ours, and not the game's.
	Examples() []Example
	// Arm readies a sheet whose weapons came from the armoury, where they are in no hand.
	Arm(s game.Sheet) game.Sheet
	// Fresh returns a sheet with no mark of any fight: unhurt, rested and loaded.
	Fresh(s game.Sheet) game.Sheet
	// RuleAmong is [game.Rules.Rule] on the first of some characters, who may hand
	// things to the rest. It returns the fate of each.
	RuleAmong(t *game.Table, characters []game.Character, changes []wire.Raw) ([]game.Fate, error)
}

// Example is a weapon or an item whose JSON has %[1]q wherever its name stands.
type Example struct {
	Name         domain.Text
	Weapon, Item string
}

// In returns the example under its name in one language.
func (e Example) In(lang domain.Lang) Gear {
	named := fmt.Appendf(nil, e.Weapon+e.Item, e.Name.In(lang))
	if e.Weapon != "" {
		return Gear{Weapon: named}
	}
	return Gear{Item: named}
}

// Disabler is a [game.Fight] that can say why a combatant cannot act.
type Disabler interface {
	// Disability is the condition that keeps him from acting, or zero.
	Disability(id string) domain.Term
}

// Armoury is the gear that one caller may name. The zero value is empty.
type Armoury struct {
	all    []Gear
	byName map[string]Gear
}

// New returns an armoury of gear that a [Keeper] has parsed.
func New(gear ...Gear) Armoury {
	a := Armoury{all: gear, byName: make(map[string]Gear, len(gear))}
	for _, g := range gear {
		term := g.Term()
		a.byName[domain.Fold(term.ID)], a.byName[domain.Fold(term.Name)] = g, g
	}
	return a
}

// All lists the gear in the order in which it was added.
func (a Armoury) All() []Gear { return a.all }

// Find returns the gear whose id or name someone has typed.
func (a Armoury) Find(typed string) (Gear, bool) {
	g, ok := a.byName[domain.Fold(typed)]
	return g, ok
}

// Holds reports whether the armoury uses the id or the name of g, and which.
func (a Armoury) Holds(g Gear) (string, bool) {
	term := g.Term()
	if _, taken := a.Find(term.Name); taken {
		return term.Name, true
	}
	_, taken := a.Find(term.ID)
	return term.ID, taken
}

// Copies reports whether a sheet's "weapons" or "items" names anything from an armoury.
func Copies(sheet wire.Raw, field string) bool {
	return slices.ContainsFunc(objectOf(sheet).list(field), func(element wire.Raw) bool { return wire.Member(element, "from") != nil })
}

// Equip replaces each {"from": …} among the weapons and items of a sheet, or of a
// patch to one, with a copy. What is malformed is left for the game to refuse.
func (a Armoury) Equip(sheet wire.Raw) (wire.Raw, error) {
	return (&copier{Armoury: a}).equip(sheet)
}

// maxCopied is the most JSON that one request may copy: as much as it could have spelled out.
const maxCopied = 1 << 20

// copier makes the copies of one request.
type copier struct {
	Armoury
	copied int // bytes
}

func (c *copier) equip(sheet wire.Raw) (wire.Raw, error) {
	o, before := objectOf(sheet), c.copied
	for _, field := range [...]string{"weapons", "items"} {
		list := o.list(field)
		for i, element := range list {
			if overrides := objectOf(element); overrides["from"] != nil {
				whole, err := c.copy(overrides, field == "weapons")
				if err != nil {
					return nil, domain.Under(err, "%s[%d]", field, i)
				}
				list[i] = wire.Encode(whole)
			}
		}
		if list != nil {
			o[field] = wire.Encode(list)
		}
	}
	if c.copied == before {
		return sheet, nil
	}
	return wire.Encode(o), nil
}

// copy returns the weapon, or else the item, that overrides names in "from",
// with the rest of overrides merged into it.
func (c *copier) copy(overrides object, weapon bool) (object, error) {
	typed := cmp.Or(overrides.text("from"), string(overrides["from"]))
	g, ok := c.Find(typed)
	switch c.copied += len(g.raw()); {
	case !ok:
		return nil, ErrUnknownGear.New(typed).At("from")
	case weapon && g.Weapon == nil:
		return nil, ErrNotAWeapon.New(g.Term()).At("from")
	case !weapon && g.Item == nil:
		return nil, ErrNotAnItem.New(g.Term()).At("from")
	case c.copied > maxCopied:
		return nil, ErrTooManyCopies.New(maxCopied >> 20).At("from")
	}
	patch := maps.Clone(overrides)
	delete(patch, "from")
	merged, err := wire.Merge(g.Stated().raw(), wire.Encode(patch))
	return objectOf(merged), err
}

// Stated returns the gear without what only follows from the rest of it, so that
// a new name brings a new id, and a new magazine is full.
func (g Gear) Stated() Gear {
	o := objectOf(g.raw())
	for derived, source := range map[string]string{"id": "name", "loaded": "magazine"} {
		if string(o[derived]) == string(o[source]) {
			delete(o, derived)
		}
	}
	if g.Weapon != nil {
		return Gear{Weapon: wire.Encode(o)}
	}
	return Gear{Item: wire.Encode(o)}
}

// object is a JSON object whose members only a game can read.
type object map[string]wire.Raw

// objectOf returns nil for anything but an object.
func objectOf(raw wire.Raw) (o object) {
	if wire.Unmarshal(raw, &o) != nil {
		return nil
	}
	return o
}

// text returns "" unless the member is a string.
func (o object) text(name string) (s string) {
	_ = wire.Unmarshal(o[name], &s)
	return s
}

// list returns nil unless the member is an array.
func (o object) list(name string) (l []wire.Raw) {
	_ = wire.Unmarshal(o[name], &l)
	return l
}
