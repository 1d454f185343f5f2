//go:build e2e

package play_test

import (
	"testing"

	"roundkeeper/api/apitest"
)

// marked gives the names of the combatants whom a map draws with a class.
func (m onMap) marked(class string) string {
	m.t.Helper()
	m.settle()
	return read[string](m.user, js(`[...`+m.surface+`.querySelectorAll(%s)].map((title) => title.textContent.split(" ")[0]).join()`, ".piece."+class+" title"))
}

func TestAPlayerSeesHisWayAndWhoIsInHisLine(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := twoRooms(table)
	oleg := seat(t, table.Oleg)
	oleg.Resize(phone, 844)

	// From (0; 4), both lines cross x = 5 above the door.
	oleg.press("Plan ahead", "The other actions")
	oleg.click(actionButton("shoot"))
	oleg.in(".foresight").see("No line: Крыса-1, Крыса-2.")
	wantEqual(t, "those out of his line", oleg.atMap(".foresight").marked("out-of-line"), "Крыса-1,Крыса-2")
	oleg.press("Back")

	// The way to a point behind the wall bends at the door, and is longer than one move.
	oleg.click(actionButton("move"))
	board := oleg.atMap(".foresight")
	board.tap(7, 4)
	oleg.in(".foresight").see("m short.")
	oleg.await(`document.querySelector(".foresight .way.rest").getAttribute("d").split("L").length > 2`)
	oleg.inspect("the-way", phone)
	oleg.atMap(".foresight").tap(0, 2)
	oleg.in(".foresight").see("Goes 2 m, and stops at (0; 2).")
	oleg.in(".variant:has(:checked)").see("Move — (0; 2)")
	oleg.press("Add")

	// From (0; 2), the line to (9; 0) passes the door at y = 0.9.
	oleg.click(actionButton("shoot"))
	oleg.in(".foresight").see("In line: Крыса-1. No line: Крыса-2.")
	board = oleg.atMap(".foresight")
	board.tap(7, 6)
	oleg.await(`document.querySelector(".foresight .shot.blocked")`)
	board.tap(9, 0)
	oleg.await(`document.querySelector(".foresight .shot:not(.blocked)")`)
	oleg.ColourScheme("dark")
	oleg.inspect("the-line", desk, phone)
	oleg.press("Add", "Send the plan")
	table.Oleg.Get(fight+"/rounds/1/plans/oleg").Has("actions.[0.to,1.target]", `[{"x":0,"y":2},"rat-1"]`)
}

func TestAPlayerSeesWhomAGrenadeWouldCatch(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"items": [{"id": "grenade", "name": "Граната", "count": 1,
		"use": {"range": 12, "radius": 3, "changes": [{"kind": "damage", "amount": "2d10"}]}}]}}`).OK()
	fight := twoRooms(table)
	table.GM.Post(fight+"/rulings", `{"reason": "He lies in wait", "changes": [{"kind": "place", "combatants": ["rat-2"], "to": {"x": 9, "y": 2}},
		{"kind": "condition", "combatants": ["rat-2"], "add": "hidden"}]}`).OK()
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.press("Plan ahead")
	vera.click(actionButton("use"))

	// The hidden rat is 2 m from the other.
	vera.atMap(".foresight").tap(9, 0)
	vera.in(".foresight").see("It catches: Крыса-1.")
	wantEqual(t, "those marked", vera.atMap(".foresight").marked("caught"), "Крыса-1")
	vera.inspect("the-blast", phone)
	// From (1; 2), she and Oleg are each 2.2 m away.
	vera.atMap(".foresight").tap(1, 2)
	vera.in(".foresight").see("It catches: Вера, Олег.")
	// The wall at x = 5 cuts 1 m off the circle's 6.
	vera.atMap(".foresight").tap(3, -3.5)
	vera.in(".foresight").see("It catches nobody.")
	wantNear(t, "the blast's width, in metres", read[float64](vera, `document.querySelector(".foresight .blast").getBBox().width`)/read[float64](vera, `document.querySelector(".foresight .blast").getBBox().height`)*6, 5)
	vera.inspect("the-blast-at-a-point", phone)
	vera.press("Add", "Send the plan")
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.0.{item,to,target}", `{"item":"grenade","to":{"x":3,"y":-3.5}}`)
}

func TestTheGMsPromptDrawsACustomActionsArea(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := twoRooms(table)
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"},
		{"combatant": "vera", "actions": [{"action": "custom", "ap": 1, "text": "I topple the shelves", "area": {"at": {"x": 8, "y": 0}, "radius": 2}}]}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	gm := seat(t, table.GM)
	gm.in(".task").see("Custom action: I topple the shelves")
	gm.in(".task").see("Within 2 m of (8; 0): Крыса-1.")
	area := gm.atMap(".task")
	wantEqual(t, "those inside", area.marked("caught"), "Крыса-1")
	wantNear(t, "the area's width, in metres", read[float64](gm, `document.querySelector(".task .blast").getBoundingClientRect().width`)/area.scale(), 4)
	gm.ColourScheme("dark")
	gm.inspect("the-area", desk, phone)

	table.GM.Post(fight+"/rulings", `{"reason": "It jumps clear", "changes": [{"kind": "place", "combatants": ["rat-1"], "to": {"x": 12, "y": 0}}]}`).OK()
	gm.in(".task").see("Within 2 m of (8; 0): nobody.")
}
