package d100_test

import (
	"fmt"
	"log"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// duel puts two copies of the sample sheet 15 m apart: Shooting 38, with a pistol.
func duel(table *game.Table) game.Fight {
	ruleset := d100.New()
	rules, err := ruleset.With(nil) // no house rules
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := rules.ParseSheet(ruleset.Reference().SampleSheet)
	if err != nil {
		log.Fatal(err)
	}
	names := map[domain.ID]string{{1}: "Vera", {2}: "Rat"}
	cast := func(id domain.ID) (game.Character, error) {
		return game.Character{ID: id, Name: names[id], Sheet: sheet}, nil
	}
	fight, err := rules.NewFight(table, wire.Raw(fmt.Sprintf(`{"combatants": [
		{"character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
		{"character": %q, "side": "rats", "position": {"x": 15, "y": 0}}]}`, domain.ID{1}, domain.ID{2})), cast)
	if err != nil {
		log.Fatal(err)
	}
	return fight
}

// A round is played from plans. The dice here are entered by hand: two d10 for
// the order of plans, two for the order of turns, and the shot.
func Example() {
	table := &game.Table{Dice: dice.NewEntered([]int{3, 7, 9, 2, 71})}
	fight := duel(table)
	plans := []game.Plan{
		{Combatant: "vera", Actions: []wire.Raw{
			wire.Raw(`{"action": "aim"}`),
			wire.Raw(`{"action": "attack", "target": "rat", "otherwise": {"action": "shoot", "target": "nearest"}}`),
		}},
		{Combatant: "rat"},
	}
	for _, plan := range plans {
		if err := fight.(game.Planner).Seal(table, 1, plan.Combatant, plan); err != nil {
			log.Fatal(err)
		}
	}
	if err := fight.OpenRound(table); err != nil {
		log.Fatal(err)
	}
	fight.Advance(table)

	for _, event := range table.Events {
		switch fact := event.Fact.(type) {
		case game.FellBack:
			fmt.Printf("%s, not %s: %s\n", fact.Fallback.ID, fact.Action.ID, fact.Reason.NameEN)
		case d100.AttackRolled:
			fmt.Printf("%s at %s: rolls %d against %d, %d hits\n", fact.Actor.Name, fact.Target.Name, fact.Check.Roll, fact.Check.Number, fact.Hits)
		}
	}
	// Output:
	// shoot, not attack: the target is out of reach
	// Vera at Rat: rolls 71 against 58, 0 hits
}

// A preview gives a roll's parts, each with its rule, and throws no dice.
func Example_preview() {
	fight := duel(&game.Table{})
	preview, err := fight.Preview(game.Omniscient(domain.Voice{Lang: domain.English}), "vera", []wire.Raw{
		wire.Raw(`{"action": "aim"}`),
		wire.Raw(`{"action": "shoot", "target": "rat"}`),
	})
	if err != nil {
		log.Fatal(err)
	}
	shot := preview.Actions[1].Rolls[0]
	fmt.Println("base", shot.Base)
	for _, m := range shot.Modifiers {
		fmt.Printf("%+d %s (%s)\n", m.Value, m.NameEN, m.Rule)
	}
	fmt.Println("chance", shot.Chance.Value)
	// Output:
	// base 38
	// +10 Aim (A6)
	// +10 Ideal conditions (T7)
	// chance 0.58
}
