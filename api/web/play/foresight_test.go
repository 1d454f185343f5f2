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
