//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"roundkeeper/api/apitest"
)

func TestAPlayerPlansForTheNearestAFallbackAndACentredZone(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish(`"covers": [{"id": "crates", "at": {"x": 8, "y": 6}, "radius": 1, "armour": 4}]`)
	const plan = "/rounds/1/plans/vera"
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)

	vera.press("Plan ahead")
	vera.click(actionButton("move"))
	vera.press("away from: the nearest enemy", "Add")
	vera.click(actionButton("shoot"))
	vera.press("Крыса-2", "Add", "+ A fallback")
	vera.see("What if “Shoot — Крыса-2, Трещотка” comes to nothing")
	vera.inspect("choosing-a-fallback", phone)
	wantEqual(t, "a fallback that the AP do not cover", vera.offered("burst"), false)
	vera.click(actionButton("shoot"))
	vera.press("the nearest enemy", "Add")
	vera.in(".fallback").see("Otherwise: Shoot — the nearest enemy, Трещотка1 AP To hit")
	vera.inspect("fallback", phone)
	vera.press("Send the plan")
	table.Vera.Get(fight+plan).Has("actions.0.away_from", `"nearest"`).Has("actions.1.[target,otherwise.target]", `["rat-2","nearest"]`)
	vera.in(".composer summary").see("Move — away from the nearest enemy; Shoot — Крыса-2, Трещотка (otherwise: Shoot — the nearest enemy, Трещотка)")

	vera.press("Open the sealed plan", "Remove: Otherwise", "Replace the plan")
	table.Vera.Get(fight+plan).Has("actions.1.[target,otherwise]", `["rat-2"]`)

	for label, centre := range map[string]string{"cover: crates": `{"place":"crates"}`, "around: Крыса-2": `{"target":"rat-2"}`} {
		vera.click(actionButton("suppress"))
		vera.press(label, "Add", "Replace the plan")
		table.Vera.Get(fight+plan).Has("actions.0.{target,place,area}", centre)
	}

	gm := vera.become(table.GM)
	gm.press("Game", "House rules", "Fallbacks")
	gm.choose("Downed targets", "Stale")
	gm.see("unless “Downed targets” is “Stale”")
	gm.press("Save", "Table", "The plan is sealed")
	table.GM.Get(table.Path).Has("house_rules.[fallbacks,downed_target]", `[false,"stale"]`)
	gm.addAction("shoot")
	gm.in(".chosen").see("To hit")
	wantEqual(t, "a fallback under a house rule that has none", gm.sees("A fallback"), false)
}

func TestAD6TurnIsSentEarlyReplacedAndWithdrawn(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	table.GM.Patch(table.Path, `{"house_rules": {"turn_order": "listed"}}`).OK()
	fight := table.Skirmish("")
	oleg := seat(t, table.Oleg)
	oleg.Resize(phone, 844)
	sealed := func(round int) apitest.Response {
		return table.Oleg.Get(fmt.Sprintf("%s/rounds/%d/turns/oleg", fight, round))
	}

	oleg.press("An early turn for round 1")
	oleg.click(actionButton("shoot"))
	oleg.press("Пистолет → Крыса-1", "Add", "+ A fallback", "The other actions")
	oleg.click(actionButton("finish_off"))
	oleg.press("Add", "Send the turn early")
	oleg.in(".composer summary").see("The turn is sealed: Олег Shoot — Крыса-1, Пистолет (otherwise: Finish off — Крыса-1")
	oleg.in(".figure").see("turn sealed")
	sealed(1).Has("actions.0.[target,otherwise.action]", `["rat-1","finish_off"]`)
	oleg.inspect("early-turn", phone)

	oleg.press("Withdraw", "Withdraw")
	oleg.see("An early turn for round 1")
	sealed(1).Refused(404, "not_found")

	// Once the round is open, a turn still waits for his place, which is after Вера's.
	table.GM.Post(fight+"/rounds", `{}`).OK()
	oleg.see("Вера — a turn")
	oleg.press("Pass the turn in advance")
	sealed(1).Has("actions", "[]")
	oleg.click(actionButton("shoot"))
	oleg.press("Пистолет → ближайший противник", "Add", "Replace the turn")
	sealed(1).Has("actions.#.target", `["nearest"]`)

	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera"}`).OK().Has("encounter."+`combatants.#(id=="oleg").sheet.weapons.0.loaded`, "7")
	oleg.see("An early turn for round 2")
}

func TestTheGMSeesWhoIsAbsentAndThePlayerComesBack(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish(`"deadline": "48h"`)
	gm := seat(t, table.GM)
	gm.Resize(phone, 844)
	gm.in(".tools").press("Pace and deadlines")
	gm.in(".tools").fill("Autopilot after this many missed deadlines in a row", "1")
	gm.in(".tools").press("Save")
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK().Has("encounter.absent_after", "1")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Patch(fight, `{"deadline": "100ms"}`).OK()
	gm.in(".duties").see("On autopilot for missed deadlines Вера Wait again")
	gm.in(".figure").see("absent: on autopilot")
	gm.inspect("absent", phone)

	vera := gm.become(table.Vera)
	vera.press("I am back")
	vera.unsee("I am back")
	vera.unsee("absent: on autopilot")
	table.GM.Get(fight).Has("absent", "").Has("combatants.0.orders.autopilot", `"off"`)
}
