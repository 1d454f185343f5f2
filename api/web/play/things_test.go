//go:build e2e

package play_test

import (
	"testing"

	"roundkeeper/api/apitest"
)

func TestTheGMWritesAFirebombAndAPlayerThrowsIt(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish("")
	gm := seat(t, table.GM)
	tools, use := gm.in(".tools"), gm.in("[data-key=use]")

	tools.press("Ruling")
	tools.choose("What happens", "Item")
	tools.press("Вера", "What using it does", "Add: On a pass")
	tools.fill("Item", "Бутылка")
	use.fill("How many targets (empty for 1)", "2")
	use.fill("Amount", "9")
	// What was typed for another kind is not sent.
	use.choose("What happens", "Lasting effect")
	use.unsee("Amount")
	use.fill("Name", "Горит")
	use.fill("Rounds", "2")
	use.press("Add: At each round's end")
	gm.in("[data-key=changes] [data-key=changes]").fill("Amount", "1d3")
	gm.inspect("a-use", desk, phone)
	tools.fill("Reason, for the log", "Loot")
	tools.press("Apply")
	table.GM.Get(fight).Has("combatants.0.sheet.items.1.use.changes",
		`[{"kind":"effect","rounds":2,"name":"Горит","changes":[{"kind":"damage","amount":"1d3","soak":true,"wound":"bullet"}]}]`)

	table.GM.Post(fight+"/rounds", `{}`).OK()
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.click(actionButton("use"))
	vera.in(".variant:has(:checked)").see("Бутылка → Крыса-1, Крыса-2")
	vera.press("Add", "Take the turn")
	vera.await(`[...document.querySelectorAll(".figure .tag")].filter((tag) => tag.textContent === "Горит, rounds: 2").length === 2`)
	vera.inspect("effects", phone)
}

func TestARulingFallsOnASideOrAnArea(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	gm := seat(t, table.GM)
	tools := gm.in(".tools")

	tools.press("Ruling")
	tools.choose("What happens", "Lasting effect")
	tools.fill("Name", "Газ")
	tools.fill("Reason, for the log", "A pipe bursts")
	tools.press("Apply")
	gm.in(".error").see("Tick whom it is about")
	tools.choose("Or a whole side", "rats")
	tools.press("Apply")
	table.GM.Get(fight).Has("combatants.#.effects.0.name", `["Газ","Газ"]`).Has("combatants.0.effects", "")

	// The sides stand 10 m apart, and their members 2 m.
	tools.choose("What happens", "Condition")
	tools.press("Or everyone in an area")
	for label, text := range map[string]string{"x": "5", "y": "0", "Radius, m": "5", "Reason, for the log": "The floor gives way"} {
		tools.fill(label, text)
	}
	gm.in("[data-key=add]").press("Prone")
	gm.inspect("an-area", desk, phone)
	tools.press("Apply")
	table.GM.Get(fight).Has("combatants.#.conditions", `[["prone"],[],["prone"],[]]`)
}

func TestASheetsFormKeepsAndEditsAUse(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	character := "/v1/characters/" + table.Vera.Character
	table.GM.Patch(character, `{"sheet": {"items": [{"name": "Шашка",
		"use": {"test": {"characteristic": "Стрельба"}, "radius": 3, "changes": [{"kind": "smoke", "rounds": 3}, {"kind": "condition", "add": "Лёжа"}]}}]}}`).OK()
	gm := seat(t, table.GM)
	gm.press("Sheets", "Вера", "Edit")
	items := gm.in("[data-key=items]")
	items.press("What using it does")
	items.fill("Range, m (empty for 1.5)", "12,5")
	gm.press("Save")
	table.GM.Get(character).Has("sheet.items.0.use",
		`{"ap":1,"test":{"characteristic":"shooting"},"range":12.5,"radius":3,"changes":[{"kind":"smoke","rounds":3},{"kind":"condition","add":["prone"]}]}`)
}
