package d6

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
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
	var (
		w    Weapon
		item Item
	)
	switch {
	case wire.Unmarshal(g.Weapon, &w) == nil:
		return weaponRow(w).Value
	case wire.Unmarshal(g.Item, &item) == nil:
		return itemRow(item).Value
	}
	return domain.Text{}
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
