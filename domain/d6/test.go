package d6

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// Test is the game's part of a test outside a fight.
type Test struct {
	Trial
	Item    string    `json:"item,omitzero" maxLength:"200" doc:"Used up, pass or fail. It may fix the ability and the difficulty."`
	Patient domain.ID `json:"patient,omitzero" doc:"The character whom the item heals; the actor unless given."`
}

// test is a [Test] that is ready to roll.
type test struct {
	check
	actor, patient game.Character
	item           *Item
}

func (r *rules) ParseTest(raw wire.Raw, actor game.Character, cast game.Cast) (game.Test, error) {
	var body Test
	if err := wire.Decode(raw, &body); err != nil {
		return nil, err
	}
	sheet := sheetOf(actor.Sheet)
	item, err := sheet.item(actor.Name, body.Item)
	if err = cmp.Or(err, sheet.mayUse(actor.Name, item)); err != nil {
		return nil, err
	}
	if item != nil && sheet.conditions().has(helpless) { // the unconscious and the like use nothing (W3, W6)
		return nil, ErrCannotAct.New(actor.Name).At("item")
	}
	t := &test{actor: actor, patient: actor, item: item}
	if t.check, err = sheet.checkFor(body.Trial, item, r.house.Comparison); err != nil {
		return nil, err
	}
	switch {
	case body.Patient == domain.ID{}:
	case item == nil:
		return nil, domain.ErrRequired.New("item").At("item")
	case body.Patient != actor.ID:
		if t.patient, err = cast(body.Patient); err != nil {
			return nil, domain.Under(err, "patient")
		}
	}
	return t, nil
}

func (t *test) Subject() domain.Term { return t.subject }

func (t *test) Odds() game.TestOdds { return game.TestOdds{Target: t.target, Chance: t.chance()} }

func (t *test) Changes() []domain.ID {
	switch {
	case t.item == nil:
		return nil
	case t.patient.ID == t.actor.ID:
		return []domain.ID{t.actor.ID}
	}
	return []domain.ID{t.actor.ID, t.patient.ID}
}

func (t *test) Roll(table *game.Table) (game.TestResult, []game.Fate) {
	result := game.TestResult{Subject: t.subject, Check: t.roll(table, dice.Die{Purpose: forCheck})}
	if t.item == nil {
		return result, nil
	}
	actor := sheetOf(t.actor.Sheet)
	actor.restock(t.item, -1) // used up even by a failure (K3)
	fates := []game.Fate{{Character: t.actor.ID, Sheet: &actor}}
	result.Treatment = &game.Treatment{Item: t.item.term()}
	if t.item.heals() || t.patient.ID != t.actor.ID {
		result.Treatment.Patient = t.patient.Ref()
	}
	if !result.Success || !t.item.heals() {
		return result, fates
	}
	patient := &actor
	if t.patient.ID != t.actor.ID {
		patient = new(sheetOf(t.patient.Sheet))
		fates = append(fates, game.Fate{Character: t.patient.ID, Sheet: patient})
	}
	healing := t.item.Heal.Roll(table, dice.Die{Purpose: forHealing})
	result.Treatment.Faces, result.Treatment.Healed = healing.Faces, patient.heal(healing.Total)
	return result, fates
}
