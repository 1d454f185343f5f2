package d6

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// gearKinds are the rulings on what a character carries, and on his rest.
var gearKinds = []rulingKind{
	{Term: kit.WeaponKind, form: kit.WeaponForm(weaponForm), apply: ruling.changeWeapon},
	{Term: kit.AmmunitionKind, form: kit.AmmunitionForm, apply: ruling.resupply},
	{Term: kit.GiveKind, form: kit.GiveForm, apply: ruling.give},
	{Term: kit.RestKind, form: kit.RestForm(kit.Health, kit.Magazines), apply: ruling.rest},
}

func (c *fighter) kit() *kit.Kit { return kit.Of(c.Ref, c.Sheet.Weapons, c.Sheet.Items) }

// carry puts a changed kit on his sheet, or fails and changes nothing.
func (c *fighter) carry(k *kit.Kit) error {
	sheet, err := kit.Worn(k, c.Sheet.patched)
	if err == nil {
		c.setSheet(sheet)
	}
	return err
}

func (r ruling) changeWeapon(c *fighter) error {
	k := c.kit()
	fact, err := kit.ChangeWeapon(k, r.Add, r.Remove, parseWeapon)
	if err != nil {
		return err
	}
	log(r.play, fact)
	return c.carry(k)
}

func (r ruling) resupply(c *fighter) error {
	k := c.kit()
	facts, err := k.Resupply(r.Weapon, r.Count, r.Magazines)
	if err != nil {
		return err
	}
	for _, fact := range facts {
		log(r.play, fact)
	}
	return c.carry(k)
}

func (r ruling) give(c *fighter) error {
	if r.Recipient == "" {
		return domain.ErrRequired.New("recipient").At("recipient")
	}
	recipient, err := r.find(r.Recipient, everybody)
	if err != nil {
		return domain.Under(err, "recipient")
	}
	from, to := c.kit(), recipient.kit()
	fact, err := from.Give(to, kit.Gift{Weapon: r.Weapon, Item: r.Item, Ammunition: r.Ammunition, Into: r.Into, Count: r.Count})
	if err != nil {
		return err
	}
	log(r.play, fact)
	return cmp.Or(c.carry(from), recipient.carry(to))
}

// rest leaves injuries to be treated (W5), and the dead as they are. What was
// thrown comes back only from spare ones.
func (r ruling) rest(c *fighter) error {
	if c.is(dead) {
		return nil
	}
	before, conditions, s := c.Sheet, c.conditions(), &c.Sheet
	if kit.Restores(r.Only, kit.Health) {
		s.HealthPoints = s.MaxHealth
	}
	if kit.Restores(r.Only, kit.Magazines) {
		s.Weapons = slices.Clone(s.Weapons)
		for i := range s.Weapons {
			if w := &s.Weapons[i]; w.counted() && (w.class().reloadAP > 0 || w.Spare != nil) {
				w.Loaded, w.Spare = kit.Refill(w.Magazine, w.Loaded, w.Spare)
			}
		}
	}
	log(r.play, kit.Rested(c.Ref, &before, s))
	r.applyConsequences(c, conditions)
	return nil
}

// RuleAmong runs a ruling between fights as one in a fight of its own.
func (r *rules) RuleAmong(t *game.Table, characters []game.Character, changes []wire.Raw) ([]game.Fate, error) {
	f := &fight{house: &r.house, betweenFights: true}
	for _, c := range characters {
		f.Fighters = append(f.Fighters, &fighter{Ref: c.Ref(), Character: c.ID, Sheet: sheetOf(c.Sheet)})
	}
	err := f.Rule(t, changes)
	return lists.Map(f.Fighters, (*fighter).fate), err
}
