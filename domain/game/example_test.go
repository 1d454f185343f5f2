package game_test

import (
	"fmt"
	"log"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// The same code runs a round of any game. It asks who is awaited, lets each of
// them miss his deadline, and stores and reloads the fight after every command.
func Example() {
	for _, ruleset := range []game.Ruleset{d100.New(), d6.New()} {
		rules, err := ruleset.With(nil)
		if err != nil {
			log.Fatal(err)
		}
		sheet, err := rules.ParseSheet(ruleset.Reference().SampleSheet)
		if err != nil {
			log.Fatal(err)
		}
		cast := func(id domain.ID) (game.Character, error) {
			return game.Character{ID: id, Name: "Guard", Sheet: sheet}, nil
		}
		table := &game.Table{Dice: dice.NewFast(1, 1)}
		fight, err := rules.NewFight(table, wire.Raw(fmt.Sprintf(`{"combatants": [
			{"character": %[1]q, "side": "red", "copies": 2},
			{"character": %[1]q, "side": "blue", "copies": 1}]}`, domain.ID{1})), cast)
		if err == nil {
			err = fight.OpenRound(table)
		}
		if err != nil {
			log.Fatal(err)
		}

		asked := map[game.PromptKind]int{}
		for fight.Advance(table); fight.Status().Phase != game.BetweenRounds; fight.Advance(table) {
			prompt := fight.Prompts()[0]
			asked[prompt.Kind]++
			fight.Default(table, prompt)
			if fight, err = rules.LoadFight(fight.Snapshot()); err != nil {
				log.Fatal(err)
			}
		}
		fmt.Println(ruleset.Reference().ID, "asked for", asked, "and then for", fight.Prompts()[0].Kind)
	}
	// Output:
	// d100 asked for map[plan:3] and then for continue
	// d6 asked for map[turn:3] and then for continue
}
