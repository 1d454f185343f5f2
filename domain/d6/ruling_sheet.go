package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

func (r ruling) modifier(c *fighter) error {
	switch {
	case r.Name == "":
		return domain.ErrRequired.New("name").At("name")
	case r.Value == nil:
		return domain.ErrRequired.New("value").At("value")
	}
	bonus := Bonus{Name: r.Name, Value: *r.Value, Tests: r.Tests, Rounds: r.Rounds}
	if err := bonus.clean(names{}); err != nil {
		return err
	}
	bonuses := lists.Without(c.Sheet.Modifiers, func(b Bonus) bool { return domain.SameName(b.Name, bonus.Name) })
	fact := BonusChanged{About: c.about(nil), Name: bonus.Name}
	if bonus.Value != 0 {
		bonuses, fact.Value, fact.Rounds = lists.With(bonuses, bonus), bonus.Value, bonus.Rounds
		fact.Tests = lists.Map(bonus.Tests, scopeNamed)
	}
	if len(bonuses) > maxBonuses {
		return domain.ErrTooMany.New(maxBonuses).At("name")
	}
	c.Sheet.Modifiers = bonuses
	log(r.play, fact)
	return nil
}

func (r ruling) editSheet(c *fighter) error {
	if len(r.Patch) == 0 {
		return domain.ErrRequired.New("patch").At("patch")
	}
	sheet, err := c.Sheet.patched(r.Patch)
	if err != nil {
		return domain.Under(err, "patch")
	}
	before, changes := c.conditions(), game.RowChanges(c.Sheet.Outline(), sheet.Outline())
	c.Sheet = sheet
	log(r.play, SheetEdited{About: c.about(nil), Fields: wire.Members(r.Patch), Changes: changes})
	r.applyConsequences(c, before)
	return nil
}

// loot gives or takes items. What it says of an item replaces what the sheet did.
func (r ruling) loot(c *fighter) error {
	typed, change := cmp.Or(r.Item, r.Name), *cmp.Or(r.Count, new(1))
	if typed == "" {
		return domain.ErrRequired.New("item").At("item")
	}
	items := c.Sheet.Items
	held := lists.Named(items, typed, (*Item).term)
	item := Item{ID: typed, Count: new(0)}
	switch {
	case held != nil:
		item = *held
	case change < 0:
		return game.ErrUnknownItem.New(c.Name, typed).At("item")
	case len(items) >= maxItems:
		return domain.ErrTooMany.New(maxItems).At("item")
	}
	item.Name, item.Count = cmp.Or(r.Name, item.Name), new(*item.Count+change)
	item.Ability, item.Difficulty = cmp.Or(r.Ability, item.Ability), cmp.Or(r.Difficulty, item.Difficulty)
	if item.Use = cmp.Or(r.Use, item.Use); !r.Heal.IsZero() {
		item.Heal = r.Heal
	}
	if *item.Count < 0 {
		return ErrItemUsedUp.New(c.Name, item.term()).At("count")
	}
	if err := cmp.Or(item.clean(names{}), domain.Under(within(*item.Count, 0, maxItemCount), "count")); err != nil {
		return err
	}
	next := c.Sheet
	if next.Items = replacing(items, held, item); held == nil {
		next.Items = lists.With(items, item)
	}
	if err := next.checkUsables(); err != nil {
		return err
	}
	c.Sheet = next
	log(r.play, ItemChanged{About: c.about(nil), Item: item.term(), Change: change, Count: *item.Count})
	return nil
}
