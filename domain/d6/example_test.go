package d6_test

import (
	"fmt"
	"log"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// sample returns the game with no house rules, and its sample sheet: Shooting 15,
// Agility 13, and a rifle that does 2d6.
func sample() (game.Rules, game.Sheet) {
	ruleset := d6.New()
	rules, err := ruleset.With(nil)
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := rules.ParseSheet(ruleset.Reference().SampleSheet)
	if err != nil {
		log.Fatal(err)
	}
	return rules, sheet
}

// A turn plays as soon as it is sent. The dice here are entered by hand: four to
// hit, and two of damage.
func Example() {
	rules, sheet := sample()
	names := map[domain.ID]string{{1}: "Vera", {2}: "Pirate"}
	cast := func(id domain.ID) (game.Character, error) {
		return game.Character{ID: id, Name: names[id], Sheet: sheet}, nil
	}
	table := &game.Table{Dice: dice.NewEntered([]int{2, 3, 3, 4, 5, 4})}
	fight, err := rules.NewFight(table, wire.Raw(fmt.Sprintf(`{"combatants": [
		{"character": %q, "side": "crew"},
		{"character": %q, "side": "pirates", "cover": "light"}]}`, domain.ID{1}, domain.ID{2})), cast)
	if err == nil {
		err = fight.OpenRound(table)
	}
	if err == nil {
		err = fight.(game.TurnTaker).TakeTurn(table, "vera", game.Turn{Actions: []wire.Raw{wire.Raw(`{"action": "shoot", "target": "nearest"}`)}})
	}
	if err != nil {
		log.Fatal(err)
	}
	fight.Advance(table)

	for _, event := range table.Events {
		switch fact := event.Fact.(type) {
		case d6.Attacked:
			fmt.Printf("%s at %s: rolls %d, needs below %d\n", fact.Actor.Name, fact.Target.Name, fact.Check.Roll, fact.Check.Number)
		case d6.HealthLost:
			fmt.Printf("%s loses %d\n", fact.Actor.Name, fact.Amount)
		}
	}
	fmt.Println("awaited:", fight.Prompts()[0].Combatant)
	// Output:
	// Vera at Pirate: rolls 12, needs below 13
	// Pirate loses 9
	// awaited: pirate
}

// Between fights, experience buys the next tier of a characteristic.
func Example_advancement() {
	rules, sheet := sample()
	sheet, bought, err := rules.(game.Advancer).Buy(sheet, game.Means{Experience: 500}, game.Wish{Tier: "agility"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %+d for %d, now %d\n", bought.What.ID, bought.Gain, bought.Price, sheet.(*d6.Sheet).Characteristics.Agility)
	// Output: agility +3 for 300, now 16
}
