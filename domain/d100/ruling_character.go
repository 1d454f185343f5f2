package d100

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// gain reads an amount that makes no sense below 0.
func (change *Change) gain() (dice.Expression, error) {
	amount, err := game.ParseAmount(change.Amount)
	if _, high := amount.Bounds(); err == nil && high < 0 {
		err = ErrOutOfRange.New("amount", 0, game.MaxAmount).At("amount")
	}
	return amount, err
}

func (p play) ruleDamage(change *Change, c *fighter) error {
	amount, err := change.gain()
	location, badLocation := oneOf(locations, change.Location, "location")
	if err := cmp.Or(err, badLocation); err != nil {
		return err
	}
	from, roller, purpose, line := change.origin, c, "ruling_damage", game.Modifier{Term: byRuling, Rule: "G1"}
	fact := Damaged{Cause: cmp.Or(from.cause, byRuling), Weapon: from.thing, Source: from.source, Expression: amount.String()}
	if !from.isRuling() {
		purpose, line = "damage", game.Modifier{Term: diceTerm, Rule: "U3"}
	}
	if from.by != nil {
		roller, fact.Attacker = from.by, from.by.Ref
	}
	if fact.Location, _ = termOf(locations, location); change.Soak == nil || *change.Soak {
		p.locate(roller, c, location, &fact)
		fact.Soak, fact.Penetration = p.soak(c, &Weapon{Penetration: change.Penetration}, fact.Location.ID)
	}
	rolled := amount.Roll(p.table, p.die(roller, c, 0, purpose))
	fact.Faces, fact.Damage = rolled.Faces, lines{worth(line, rolled.Total)}
	p.hurt(c, fact)
	return nil
}

func (p play) ruleHeal(change *Change, c *fighter) error {
	amount, err := change.gain()
	if err != nil {
		return err
	}
	rolled, s := amount.Roll(p.table, p.die(c, nil, 0, "heal")), &c.Sheet
	gained := min(max(rolled.Total, 0), s.MaxHealth-s.HealthLeft)
	s.HealthLeft += gained
	p.log(Healed{About: c.about(nil), Faces: rolled.Faces, Amount: &gained, Health: s.Health(), HealthLeft: new(s.healthGauge())})
	p.applyConsequences(c)
	return nil
}

func (p play) ruleFatigue(change *Change, c *fighter) error {
	amount, err := game.ParseAmount(change.Amount)
	if err != nil {
		return err
	}
	rolled := amount.Roll(p.table, p.die(c, nil, 0, "fatigue"))
	p.tire(c, rolled.Total, cmp.Or(change.origin.cause, byRuling), rolled.Faces)
	return nil
}

// conditionsIn reads one condition, or a list of them.
func conditionsIn(raw wire.Raw, allowed []domain.Term, field string) ([]string, error) {
	ids, err := fields.Strings(raw, len(conditionTerms))
	if err != nil {
		return nil, domain.Under(err, "%s", field)
	}
	for i, typed := range ids {
		if ids[i], err = requireOneOf(allowed, typed, field); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func (p play) ruleCondition(change *Change, c *fighter) error {
	add, badAdd := conditionsIn(change.Add, grantable, "add")
	remove, badRemove := conditionsIn(change.Remove, conditionTerms, "remove")
	if err := cmp.Or(badAdd, badRemove); err != nil {
		return err
	}
	if len(add)+len(remove) == 0 {
		return domain.ErrRequired.New("add / remove").At("add")
	}
	for _, id := range remove {
		p.lift(c, id)
	}
	for _, id := range add {
		p.inflict(c, id, lasting(id, change.Rounds))
	}
	return nil
}

// testable are the tests that the game itself has names for.
var testable = append([]domain.Term{dodge, parry}, characteristics...)

func testTerm(name string) domain.Term { return freeTerm(testable, name) }

// testIDs spells the game's own tests as ids, and leaves other names as typed.
func testIDs(typed []string) []string {
	return lists.Map(typed, func(name string) string { return testTerm(name).ID })
}

func (p play) ruleModifier(change *Change, c *fighter) error {
	e := Effect{Name: domain.Tidy(change.Name), Value: *change.Value, Tests: testIDs(change.Tests), Rounds: change.Rounds}
	if err := cmp.Or(names{}.add(e.Name, "name"), distinct(change.Tests, "tests[%d]", domain.Tidy)); err != nil {
		return err
	}
	same := func(other Effect) bool { return domain.SameName(other.Name, e.Name) }
	old, rest := slices.IndexFunc(c.Sheet.Modifiers, same), lists.Without(c.Sheet.Modifiers, same)
	switch {
	case e.Value != 0 && len(rest) >= maxModifiers:
		return domain.ErrTooMany.New(maxModifiers).At("name")
	case e.Value != 0:
		rest = append(rest, e)
		p.logModifier(c, e, true)
	case old >= 0:
		p.logModifier(c, c.Sheet.Modifiers[old], false)
	}
	c.Sheet.Modifiers = rest
	return nil
}

func (p play) logModifier(c *fighter, e Effect, added bool) {
	p.log(ModifierChanged{
		About: c.about(nil), Name: e.Name, Value: e.Value, Tests: lists.Map(e.Tests, testTerm), Rounds: zeroIf(!added, e.Rounds), Added: added,
	})
}

func (p play) ruleSheet(change *Change, c *fighter) error {
	before := c.wholeSheet()
	after, err := before.patched(change.Patch)
	if err != nil {
		return domain.Under(err, "patch")
	}
	conditions, changes := conditionList(after.Conditions), game.RowChanges(before.Outline(), after.Outline())
	after.Conditions = nil
	c.setSheet(after)
	p.log(SheetChanged{About: c.about(nil), Fields: wire.Members(change.Patch), Changes: changes})
	for _, old := range before.Conditions {
		if !conditions.has(old.ID) {
			p.lift(c, old.ID)
		}
	}
	for _, cond := range conditions {
		p.inflict(c, cond.ID, lasting(cond.ID, cond.Rounds))
	}
	p.applyConsequences(c)
	return nil
}

func (p play) ruleItem(change *Change, c *fighter) error {
	s, more := &c.Sheet, *cmp.Or(change.Count, new(1))
	id, name := idAndName(change.Item, change.Name)
	if err := (names{}).add(id, "item"); err != nil {
		return err
	}
	if s.item(id) == nil {
		if more < 0 {
			return game.ErrUnknownItem.New(c.Name, id).At("item")
		}
		if len(s.Items) >= maxItems {
			return domain.ErrTooMany.New(maxItems).At("item")
		}
		s.Items = lists.With(s.Items, Item{ID: id, Name: name, Count: new(0)})
	}
	item := s.item(id)
	total := *item.Count + more
	if total < 0 {
		return ErrTooFewItems.New(c.Name, item.term(), *item.Count).At("count")
	}
	if total > maxItemCount {
		return domain.ErrTooMany.New(maxItemCount).At("count")
	}
	if s.setCount(item.ID, total); change.Use != nil {
		item = s.item(id)
		item.Use = change.Use
		if err := cmp.Or(s.cleanUse(&item.Use), s.limitUses()); err != nil {
			return err
		}
	}
	p.log(ItemChanged{About: c.about(nil), Item: item.term(), Change: more, Count: total})
	return nil
}

func (p play) ruleKill(change *Change, c *fighter) error {
	c.put(dead, 0)
	c.Down, c.Cause = true, strings.TrimSpace(change.Cause)
	p.log(Killed{About: c.about(nil), Cause: c.Cause})
	p.applyConsequences(c)
	return nil
}
