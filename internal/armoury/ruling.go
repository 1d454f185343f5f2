package armoury

import (
	"maps"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
)

// The kinds of change that may name gear.
var (
	weaponKind = domain.NewTerm("weapon", "Оружие", "Weapon")
	itemKind   = domain.NewTerm("item", "Предмет", "Item")
)

// addressing are the fields that say whom a change is about, and not what it gives.
var addressing = [...]string{"combatants", "side", "area"}

// Supply replaces each "from" in a ruling's changes with a copy: in a weapon to
// add, in a patch to a sheet, and in a change of kind weapon or item itself, which
// then gives whichever of the two the armoury holds under that name. What is
// malformed is left for the game to refuse.
func (a Armoury) Supply(changes []wire.Raw) ([]wire.Raw, error) {
	c, whole := &copier{Armoury: a}, make([]wire.Raw, len(changes))
	for i, raw := range changes {
		before, change := c.copied, objectOf(raw)
		restated := change.restate()
		change, err := c.supply(change)
		if err != nil {
			return nil, domain.Under(err, "[%d]", i)
		}
		if whole[i] = raw; restated || c.copied > before {
			whole[i] = wire.Encode(change)
		}
	}
	return whole, nil
}

// restate puts in the games' form a change that gives gear as the armoury and the loot
// show it, under "weapon" or "item", or by its bare name. It reports whether it was one.
func (o object) restate() bool {
	switch kind, item := o.text("kind"), objectOf(o["item"]); {
	case weaponKind.Matches(kind) && o.text("add") != "":
		o["add"] = wire.Encode(object{"from": o["add"]})
	case weaponKind.Matches(kind) && o["add"] == nil && objectOf(o["weapon"]) != nil:
		o["add"] = o["weapon"]
		delete(o, "weapon")
	case itemKind.Matches(kind) && item != nil:
		delete(o, "item")
		if item["id"] != nil && item["from"] == nil {
			o["item"] = item["id"]
			delete(item, "id")
		}
		maps.Copy(item, o) // what stands beside it overrides it, as a count does
		maps.Copy(o, item)
	default:
		return false
	}
	return true
}

func (c *copier) supply(change object) (_ object, err error) {
	switch kind, add := change.text("kind"), objectOf(change["add"]); {
	case change["from"] != nil && (weaponKind.Matches(kind) || itemKind.Matches(kind)):
		return c.loot(change)
	case add["from"] != nil:
		add, err = c.copy(add, true)
		change["add"] = wire.Encode(add)
		return change, domain.Under(err, "add")
	case change["patch"] != nil:
		change["patch"], err = c.equip(change["patch"])
	}
	return change, domain.Under(err, "patch")
}

// loot turns a change that names gear into the one that gives a copy of it.
func (c *copier) loot(change object) (object, error) {
	overrides, whole := maps.Clone(change), object{}
	delete(overrides, "kind")
	for _, field := range addressing {
		if change[field] != nil {
			whole[field] = change[field]
			delete(overrides, field)
		}
	}
	g, _ := c.Find(change.text("from"))
	if g.Weapon != nil && string(overrides["count"]) == "1" { // as a form for items sends it
		delete(overrides, "count")
	}
	gear, err := c.copy(overrides, g.Weapon != nil)
	if err != nil {
		return nil, err
	}
	if whole["kind"] = wire.Encode(g.Field()); g.Weapon != nil {
		whole["add"] = wire.Encode(gear)
		return whole, nil
	}
	// A change of kind item has the item's own fields, bar that its id is "item".
	whole["item"] = wire.Encode(Gear{Item: wire.Encode(gear)}.Term().ID)
	delete(gear, "id")
	maps.Copy(whole, gear)
	return whole, nil
}
