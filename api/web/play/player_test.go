//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"roundkeeper/api/apitest"
)

func TestAPlayerPlansAheadSetsOrdersAndReacts(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "position": {"x": 1, "y": 0}}]`,
		table.Vera.Character, table.Rat))
	// No face can miss with a Melee so high.
	table.GM.Post(fight+"/rulings", `{"reason": "Rage", "changes": [{"kind": "modifier", "combatants": ["rat"], "name": "Rage", "value": 200}]}`).OK()
	vera := seat(t, table.Vera)
	vera.Resize(phone, 600)

	vera.press("Standing orders")
	vera.choose("Reaction to a hit", "Ask")
	vera.press("Save the orders", "Plan ahead for round 1")
	vera.click(actionButton("move"))
	vera.fill("x", "0,5")
	vera.fill("y", "−0.5")
	vera.press("Add", "Micro-actions")
	vera.fill("One to a line", "Shouts, loudly")
	vera.await(`(scrollTo(0, 0), true)`)
	wantEqual(t, "the button in sight below the menu", vera.holds("eyes.inSight("+vera.pressable("Send the plan")+")"), true)
	vera.press("Send the plan")
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.0.to", `{"x":0.5,"y":-0.5}`).Has("micro", `["Shouts, loudly"]`)

	vera.press("Open the sealed plan")
	vera.in(".chosen").see("(0.5; −0.5)")
	vera.press("Withdraw", "Withdraw", "Remove: ")
	vera.fill("One to a line", " ")
	vera.press("Do nothing")
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions", "[]")
	wantEqual(t, "the card in sight once it is sent", vera.holds("eyes.inSight("+vera.pressable("The plan is sealed")+")"), true)

	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "rat", "actions": [{"action": "attack", "target": "vera"}]}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	vera.see("React: Вера")
	vera.in(".task").press("Dodge")
	table.GM.Get(table.Path+"/events?kind=reacted").Has("items.0.data.reaction.id", `"dodge"`)
}

func TestAPlayerSpendsWhatTheGMAwards(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	gm.press("Sheets", "Вера", "Experience")
	gm.fill("Experience", "1000")
	gm.fill("Missions", "10")
	gm.press("Award")

	vera.press("Sheets", "Experience")
	vera.see("Experience: 1000 · Missions: 10")
	vera.click(`eyes.visible(".lines", "button")[0]`)
	vera.settle()
	table.Vera.Get("/v1/characters/"+table.Vera.Character+"/ledger").Has("items.#", "2").Has("items.1.kind", `"purchase"`)

	gm.press("History", "Refund")
	gm.in(".lines").see("Refund ·")
	table.Vera.Get("/v1/characters/"+table.Vera.Character).Has("experience", "1000")

	// A fight blocks every purchase: the prices stay, and no line repeats the reason.
	table.Skirmish("")
	vera.in(".lines").unsee("Buy for")
	vera.in(".lines").see("costs 300")
	wantEqual(t, "reasons beside the prices", read[int](vera, `eyes.visible(".lines", "small").length`), 0)
}

func TestACustomActionIsTestedAndWaitsForTheGM(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	gm := seat(t, table.GM)
	gm.choose("For whom", "Вера")
	gm.see("Act for the player: Вера")
	gm.click(actionButton("custom"))
	gm.fill("What you do", "Kicks the door")
	gm.in(".composer").press("More", "Test")
	gm.choose("What to test", "Медицина")
	gm.press("Add", "Play, then go on", "Continue")
	gm.in(".log").see("Kicks the door")
	table.GM.Get(table.Path+"/events?order=desc").Has(`items.#(data.text=="Kicks the door").data.check.target_number`, "11")

	table.GM.Post(fight+"/rulings", `{"reason": "Gas", "changes": [{"kind": "condition", "combatants": ["vera", "oleg"], "add": ["unconscious"]}]}`).OK()
	gm.in(".tools").press("End of the fight", "Олег", "End the fight", "End the fight")
	table.GM.Get(table.Path+"/graveyard").Has("items.#.name", `["Олег"]`)
}
