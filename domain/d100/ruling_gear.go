package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/kit"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// gearKinds are the rulings on what a character carries, and on his rest (G1).
var gearKinds = []rulingKind{
	{Term: kit.WeaponKind, scope: onCharacter, form: kit.WeaponForm(weaponForm), apply: play.ruleWeapon},
	{Term: kit.AmmunitionKind, scope: onCharacter, form: kit.AmmunitionForm, apply: play.ruleAmmunition},
	{Term: kit.GiveKind, scope: onCharacter, form: kit.GiveForm, apply: play.ruleGive},
	{Term: kit.RestKind, scope: onCharacter, form: kit.RestForm(kit.Health, kit.Fatigue, kit.Magazines), apply: play.ruleRest},
}

func (c *fighter) kit() *kit.Kit { return kit.Of(c.Ref, c.Sheet.Weapons, c.Sheet.Items) }

// carry puts a changed kit on his sheet. A weapon that is new to it goes into his
// main hand, or into both, if no other is there.
func (c *fighter) carry(k *kit.Kit) error {
	s, err := kit.Worn(k, c.Sheet.patched)
	if err != nil {
		return err
	}
	if had := len(c.Sheet.Weapons); len(s.Weapons) > had {
		w, hand := &s.Weapons[had], mainHand
		if w.TwoHanded {
			hand = bothHands
		}
		if !w.inHand() && !slices.ContainsFunc(s.Weapons, func(other Weapon) bool { return other.clashes(hand) }) {
			w.Hand = hand
		}
	}
	c.setSheet(s)
	return nil
}

func (p play) ruleWeapon(change *Change, c *fighter) error {
	k := c.kit()
	fact, err := kit.ChangeWeapon(k, change.Add, change.Remove, parseWeapon)
	if err != nil {
		return err
	}
	p.log(fact)
	return c.carry(k)
}

func (p play) ruleAmmunition(change *Change, c *fighter) error {
	k := c.kit()
	facts, err := k.Resupply(change.Weapon, change.Count, change.Magazines)
	if err != nil {
		return err
	}
	for _, fact := range facts {
		p.log(fact)
	}
	return c.carry(k)
}

func (p play) ruleGive(change *Change, c *fighter) error {
	recipient, err := p.find(change.Recipient, p.fighter)
	if err != nil {
		return domain.Under(err, "recipient")
	}
	if w := c.Sheet.carried(change.Weapon); w != nil {
		c.Sheet.editWeapon(w.ID).stow()
	}
	from, to := c.kit(), recipient.kit()
	fact, err := from.Give(to, kit.Gift{Weapon: change.Weapon, Item: change.Item, Ammunition: change.Ammunition, Into: change.Into, Count: change.Count})
	if err != nil {
		return err
	}
	p.log(fact)
	return cmp.Or(c.carry(from), recipient.carry(to))
}

// ruleRest also clears jams, along with the magazines. The dead stay as they are.
func (p play) ruleRest(change *Change, c *fighter) error {
	if c.is(dead) {
		return nil
	}
	before, s := c.Sheet, &c.Sheet
	if kit.Restores(change.Only, kit.Health) {
		s.HealthLeft = s.MaxHealth
	}
	if kit.Restores(change.Only, kit.Fatigue) {
		s.Fatigue = 0
	}
	if kit.Restores(change.Only, kit.Magazines) {
		s.Weapons = slices.Clone(s.Weapons)
		for i := range s.Weapons {
			w := &s.Weapons[i]
			if w.Jammed, w.ReloadPaid = false, 0; w.counts() {
				w.Loaded, w.Spare = kit.Refill(w.Magazine, w.Loaded, w.Spare)
			}
		}
	}
	p.log(kit.Rested(c.Ref, before, c.Sheet))
	p.applyConsequences(c)
	return nil
}

// RuleAmong runs a ruling between fights as one in a fight of its own, and leaves
// the conditions on the sheets.
func (r *rules) RuleAmong(t *game.Table, characters []game.Character, changes []wire.Raw) ([]game.Fate, error) {
	f := &fight{rules: r, betweenFights: true}
	for _, character := range characters {
		f.Fighters = append(f.Fighters, new(fighterOf(character)))
	}
	f.reindex()
	err := f.Rule(t, changes)
	return lists.Map(f.Fighters, func(c *fighter) game.Fate { return c.fateWith(c.wholeSheet()) }), err
}
