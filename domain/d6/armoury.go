package d6

import (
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

func (*rules) ParseGear(g armoury.Gear) (armoury.Gear, error) {
	if g.Weapon != nil {
		w, err := parseWeapon(g.Weapon)
		return armoury.Gear{Weapon: wire.Encode(w)}, domain.Under(err, "weapon")
	}
	item, err := parseItem(g.Item)
	return armoury.Gear{Item: wire.Encode(item)}, domain.Under(err, "item")
}

func (*rules) DescribeGear(g armoury.Gear) domain.Text {
	return kit.Describe(g.Weapon, g.Item, weaponRow, itemRow)
}

func parseWeapon(raw wire.Raw) (w Weapon, err error) {
	if err = wire.Decode(raw, &w); err == nil {
		err = w.clean(names{})
	}
	return w, err
}

func parseItem(raw wire.Raw) (item Item, err error) {
	if err = wire.Decode(raw, &item); err == nil {
		err = item.clean(names{})
	}
	return item, err
}

// Arm has nothing to do, since every weapon is at hand.
func (*rules) Arm(sheet game.Sheet) game.Sheet { return sheet }

// Fresh keeps the conditions and modifiers on the sheet, which only the GM puts there.
func (*rules) Fresh(sheet game.Sheet) game.Sheet {
	s := sheetOf(sheet)
	s.HealthPoints, s.Injuries, s.Weapons = s.MaxHealth, nil, slices.Clone(s.Weapons)
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w.counted() {
			w.Loaded = new(w.Magazine)
		}
	}
	s.refresh()
	return &s
}

func (f *fight) Disability(id string) domain.Term {
	if rows := (f.fighter(id).conditions() & helpless).rows(); len(rows) > 0 {
		return rows[0].Term
	}
	return domain.Term{}
}

func (*rules) Examples() []armoury.Example {
	return []armoury.Example{
		{Name: domain.Text{RU: "Нож", EN: "Knife"}, Weapon: `{"name": %[1]q, "class": "light_melee", "damage": "1d6"}`},
		{Name: domain.Text{RU: "Пистолет", EN: "Pistol"}, Weapon: `{"name": %[1]q, "class": "pistol", "damage": "2d6", "magazine": 8, "spare": 16}`},
		{Name: domain.Text{RU: "Дробовик", EN: "Shotgun"}, Weapon: `{"name": %[1]q, "class": "rifle", "damage": "3d6", "wound": "buckshot", "magazine": 2, "spare": 10}`},
		{Name: domain.Text{RU: "Винтовка", EN: "Rifle"}, Weapon: `{"name": %[1]q, "class": "rifle", "damage": "3d6", "magazine": 5, "spare": 15}`},
		{Name: domain.Text{RU: "Граната", EN: "Grenade"}, Item: `{"name": %[1]q, "use": {"ap": 2, "targets": 3,
			"test": {"stat": "shooting", "difficulty": "medium"}, "changes": [{"kind": "damage", "amount": "2d6", "wound": "explosive"}]}}`},
		{Name: domain.Text{RU: "Дымовая шашка", EN: "Smoke bomb"}, Item: `{"name": %[1]q, "use": {"ap": 1, "targets": 4,
			"changes": [{"kind": "modifier", "name": %[1]q, "value": -3, "tests": ["shooting"], "rounds": 2}]}}`},
		{Name: domain.Text{RU: "Аптечка", EN: "Medkit"}, Item: `{"name": %[1]q, "use": {"ap": 2, "changes": [{"kind": "heal", "amount": "1d6"}]}}`},
	}
}
