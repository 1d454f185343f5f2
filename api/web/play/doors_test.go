//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"roundkeeper/api/apitest"
)

func TestAPlayerPlansToOpenADoorAndToGoToOrWatchAPlace(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Encounter(fmt.Sprintf(`"walls": [
			{"points": [{"x": 5, "y": 0.5}, {"x": 5, "y": 5}, {"x": 15, "y": 5}, {"x": 15, "y": -5}, {"x": 5, "y": -5}, {"x": 5, "y": -0.5}]},
			{"id": "hatch", "kind": "door", "points": [{"x": 5, "y": -0.5}, {"x": 5, "y": 0.5}]}],
		"places": [{"id": "hall", "at": {"x": 7, "y": 0}, "radius": 2}],
		"combatants": [{"id": "vera", "character": %q, "side": "gang", "position": {"x": 4, "y": 0}},
			{"character": %q, "side": "rats", "position": {"x": 14, "y": 0}}]`, table.Vera.Character, table.Rat))
	const plan = "/rounds/1/plans/vera"
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)

	vera.press("Plan ahead")
	vera.click(actionButton("move"))
	vera.see("place: hall there is no way there")
	vera.press("Back")
	vera.click(actionButton("door"))
	vera.press("open: hatch", "Add")
	vera.click(actionButton("move"))
	vera.press("place: hall")
	vera.inspect("through-a-door", phone)
	vera.press("Add", "Send the plan")
	table.Vera.Get(fight+plan).Has("actions.#.{action,place,open}", `[{"action":"door","place":"hatch","open":true},{"action":"move","place":"hall"}]`)
	vera.in(".composer summary").see("Door — open, hatch; Move — hall")

	vera.press("Open the sealed plan", "Remove: Move", "Remove: Door")
	vera.click(actionButton("overwatch"))
	vera.press("place: hatch", "Add", "Replace the plan")
	table.Vera.Get(fight+plan).Has("actions.#.{action,place}", `[{"action":"overwatch","place":"hatch"}]`)
}
