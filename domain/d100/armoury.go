package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/armoury"
)

var (
	_ armoury.Keeper   = (*rules)(nil)
	_ armoury.Disabler = (*fight)(nil)
)

// ParseGear has no sheet, so a use may test only the game's own characteristics.
func (*rules) ParseGear(g armoury.Gear) (armoury.Gear, error) {
	var nobody Sheet
	if g.Weapon != nil {
		w, err := parseWeapon(g.Weapon)
		w.stow()
		err = cmp.Or(err, nobody.cleanUse(&w.Use))
		return armoury.Gear{Weapon: wire.Encode(w)}, domain.Under(err, "weapon")
	}
	item, err := parseItem(g.Item)
	err = cmp.Or(err, nobody.cleanUse(&item.Use))
	return armoury.Gear{Item: wire.Encode(item)}, domain.Under(err, "item")
}

func (*rules) DescribeGear(g armoury.Gear) domain.Text {
	return kit.Describe(g.Weapon, g.Item, weaponRow, itemRow)
}

func parseWeapon(raw wire.Raw) (w Weapon, err error) {
	if err := wire.Decode(raw, &w); err != nil {
		return w, err
	}
	if err := w.check(); err != nil {
		return w, err
	}
	return w, names{}.add(w.ID, "name")
}

func parseItem(raw wire.Raw) (item Item, err error) {
	if err := wire.Decode(raw, &item); err != nil {
		return item, err
	}
	item.fillIn()
	return item, names{}.add(item.ID, "name")
}

// Arm draws the first weapon of someone who holds none.
func (*rules) Arm(sheet game.Sheet) game.Sheet {
	s := sheetOf(sheet)
	if len(s.Weapons) > 0 && !s.armed() {
		s.swap(s.Weapons[0].ID, "")
	}
	return s
}

// Fresh keeps the conditions and modifiers on the sheet, which only the GM puts there.
func (*rules) Fresh(sheet game.Sheet) game.Sheet {
	s := sheetOf(sheet)
	s.HealthLeft, s.Fatigue, s.Weapons = s.MaxHealth, 0, slices.Clone(s.Weapons)
	for i := range s.Weapons {
		w := &s.Weapons[i]
		if w.Jammed, w.ReloadPaid = false, 0; w.counts() {
			w.Loaded = new(w.Magazine)
		}
	}
	return s
}

// Disability leaves out surprise, which is how an ambush is meant to start (R0).
func (f *fight) Disability(id string) domain.Term {
	if condition := f.fighter(id).disability(); condition != "" && condition != surprised {
		return conditionTerm(condition)
	}
	return domain.Term{}
}

func (*rules) Examples() []armoury.Example {
	return []armoury.Example{
		{Name: domain.Text{RU: "Нож", EN: "Knife"}, Weapon: `{"name": %[1]q, "kind": "melee", "damage": "1d5", "primitive": true}`},
		{Name: domain.Text{RU: "Тесак", EN: "Cleaver"}, Weapon: `{"name": %[1]q, "kind": "melee", "damage": "1d10"}`},
		{Name: domain.Text{RU: "Револьвер", EN: "Revolver"}, Weapon: `{"name": %[1]q, "kind": "ranged", "damage": "1d10+3", "range": 20, "magazine": 6, "spare": 12}`},
		{Name: domain.Text{RU: "Трещотка", EN: "Stubber"}, Weapon: `{"name": %[1]q, "kind": "ranged", "damage": "1d10+2", "range": 30,
			"rate": 3, "magazine": 18, "spare": 36, "reload": 2}`},
		{Name: domain.Text{RU: "Винтовка", EN: "Rifle"}, Weapon: `{"name": %[1]q, "kind": "ranged", "damage": "1d10+4", "range": 80,
			"magazine": 5, "spare": 15, "reload": 2, "two_handed": true}`},
		{Name: domain.Text{RU: "Граната", EN: "Grenade"}, Item: `{"name": %[1]q, "use": {"ap": 1, "test": {"characteristic": "shooting"},
			"range": 12, "radius": 3, "changes": [{"kind": "damage", "amount": "2d10"}]}}`},
		{Name: domain.Text{RU: "Дымовая шашка", EN: "Smoke bomb"}, Item: `{"name": %[1]q, "use": {"ap": 1,
			"range": 12, "radius": 3, "changes": [{"kind": "smoke", "rounds": 3}]}}`},
		{Name: domain.Text{RU: "Аптечка", EN: "Medkit"}, Item: `{"name": %[1]q, "use": {"ap": 2, "changes": [{"kind": "heal", "amount": "1d5"}]}}`},
	}
}
