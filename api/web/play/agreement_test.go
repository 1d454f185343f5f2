//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

func TestWhatIsSentAgainAfterALostAnswerStands(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	plan := fight + "/rounds/1/plans/vera"
	vera, network := seatBehind(t, table.Vera)

	vera.press("Plan ahead for round 1")
	vera.addAction("shoot")
	vera.pressUnanswered(network, losesAnswers, "Send the plan")
	table.Vera.Delete(plan).OK()
	vera.reconnect(network)
	vera.addAction("shoot")
	vera.press("Send the plan")
	table.Vera.Get(plan).Has("actions.0.action", `"shoot"`)

	vera.press("Standing orders")
	vera.choose("Reaction to a hit", "Ask")
	vera.pressUnanswered(network, losesAnswers, "Save the orders")
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "parry"}`).OK()
	vera.reconnect(network)
	wantEqual(t, "the reaction shown", vera.value("Reaction to a hit"), "parry")
	vera.choose("Reaction to a hit", "Ask")
	vera.press("Save the orders")
	table.Vera.Get(fight).Has("combatants.0.orders.reaction", `"ask"`)

	// The same roll twice is two rolls, and one that never arrived is none.
	vera.press("Dice")
	vera.fill("Dice", "d6")
	vera.pressUnanswered(network, losesAnswers, "Roll")
	vera.reconnect(network)
	vera.press("Close", "Roll", "Close")
	vera.pressUnanswered(network, losesRequests, "Roll")
	vera.insist("Stop waiting")
	vera.in(".error").see("may or may not have arrived")
	wantEqual(t, "rolls", len(table.Vera.All(table.Path+"/rolls")), 2)
}

func TestACommandIsSettledBeforeAnotherIsTaken(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	character := "/v1/characters/" + table.Vera.Character
	table.GM.Post(character+"/awards", `{"experience": 5000, "missions": 10}`).OK()
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"max_health": 300, "health": 300}}`).OK()
	vera, network := seatBehind(t, table.Vera)

	vera.press("Sheets", "Experience")
	vera.pressUnanswered(network, losesAnswers, "Buy for")
	vera.reload()
	vera.see("Finding out what became of your last command")
	vera.reconnect(network)
	vera.awaitStream()
	table.Vera.Get(character+"/ledger").Has("items.#.kind", `["award","purchase"]`)

	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	vera.press("Table")
	vera.addAction("shoot")
	vera.pressUnanswered(network, losesAnswers, "Play, then go on")
	vera.insist("Take the turn")
	vera.await(`(location.hash = "dice")`)
	vera.fill("Dice", "d6")
	vera.insist("Roll")
	vera.in(".error").see("Not sent")
	vera.reconnect(network)
	vera.press("Table", "End the turn")
	table.Vera.Get(fight).Has("combatants.0.sheet.weapons.0.loaded", "7")
	wantEqual(t, "rolls", len(table.Vera.All(table.Path+"/rolls")), 0)

	// A stream that goes silent is noticed, and replaced.
	vera.await(`new MutationObserver(() => window.warned ||= eyes.sees("body", "The connection is lost")).observe(document.body, {subtree: true, childList: true}) ?? true`)
	network.stall()
	table.GM.Post(fight+"/rulings", `{"reason": "Unheard", "changes": [{"kind": "damage", "combatants": ["vera"], "amount": 5, "soak": false}]}`).OK()
	vera.in(".figure").see("7/12")
	vera.in(".log").see("Unheard")
	wantEqual(t, "a warning meanwhile", vera.holds("window.warned"), true)
}

func TestOddsFollowRulingsHouseRulesAndAdjustments(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "agility", "difficulty": "hard"}`, table.Vera.Character).OK()
	vera := seat(t, table.Vera)
	vera.see("Chance 20%") // 40 − 20
	table.GM.Post("/v1/characters/"+table.Vera.Character+"/rulings", `{"reason": "Ice", "changes": [{"kind": "modifier", "name": "Ice", "value": -15, "tests": ["agility"]}]}`).OK()
	vera.see("Chance 5%")
	table.GM.Patch(table.Path, `{"house_rules": {"modifier_cap": 30}}`).OK()
	vera.see("Chance 10%")

	// At 20 m, with a range of 30, there is no modifier for the distance.
	table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"character": %q, "side": "rats", "position": {"x": 20, "y": 0}}]`,
		table.Vera.Character, table.Rat))
	vera.press("Plan ahead for round 1")
	vera.click(actionButton("shoot"))
	composer := vera.in(".composer")
	composer.see("20%") // 40 − 20 for the off hand
	composer.press("More")
	composer.choose("Location", "Head")
	composer.see("To hit 10%") // 20 more for the head, and the cap is 30
	wantEqual(t, "the odds of a plain shot beside it", composer.sees("20%"), false)
	table.GM.Patch(table.Path, `{"house_rules": {"modifier_cap": 10}}`).OK()
	composer.see("To hit 30%")
}

func TestTheGMsOpenListsSimulationAndDeadlineDoNotMislead(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish(`"deadline": "48h"`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	gm := seat(t, table.GM)
	tools := gm.in(".tools")
	tools.press("Simulation")
	tools.fill("Runs", "5")
	tools.press("Simulate")
	tools.see("Chance to win")

	gm.choose("For whom", "Вера")
	gm.click(actionButton("shoot"))
	gm.in(".variants").press("Пистолет → Крыса-2")
	picked := `eyes.words(document.querySelector(".variant:has(:checked)"))`
	open := read[string](gm, picked)
	table.GM.Post(fight+"/rulings", `{"reason": "Crates", "changes": [{"kind": "place", "combatants": ["rat-2"], "cover": "heavy"}]}`).OK()
	covered := table.GM.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-2"}]}`).OK()
	want := "Пистолет → Крыса-2 " + percent(covered.Get("actions.0.rolls.0.chance.value").Float())
	wantEqual(t, "cover changes the odds", open != want, true)
	gm.await(picked + js(" === %s", want))
	tools.see("Things have changed since the last simulation")
	wantEqual(t, "the old simulation", tools.sees("Chance to win"), false)

	tools.press("Pace and deadlines")
	gm.await("eyes.enter(" + tools.field("Move the present deadline to") + ")")
	gm.Do(chromedp.KeyEvent("0101"))
	tools.press("Save")
	tools.in(".error").see("Give both the date and the time")
	wantEqual(t, "a word of success", gm.in("#notice").sees("Saved"), false)
}

// percent writes a chance as the page does.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<1%"
	case share < 1 && share >= 0.995:
		return ">99%"
	}
	return fmt.Sprint(int(share*100+0.5), "%")
}
