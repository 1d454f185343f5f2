//go:build e2e

package play_test

import (
	"testing"

	"roundkeeper/api/apitest"
)

func TestErrorsAppearBesideTheirFieldsAndTypingSurvives(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	gm.provokes("422")
	gm.press("Sheets", "New character")
	name, cleaver := gm.in("[data-key=name]:not([data-key=sheet] *)"), gm.in("[data-key=weapons] .item:last-child")
	faults := func() string {
		return read[string](gm, `[...document.querySelectorAll(".error")].map((error) => error.parentElement.dataset.key).sort().join()`)
	}

	gm.fill("Biography", "A long story")
	gm.press("Create the character")
	wantEqual(t, "fields at fault", faults(), "name")

	name.fill("Name", "Ogre")
	gm.fill("Full health", "plenty")
	gm.press("Create the character")
	wantEqual(t, "fields at fault", faults(), "max_health")
	wantEqual(t, "the focused field", read[string](gm, "document.activeElement.value"), "plenty")

	gm.fill("Full health", " 30 ")
	cleaver.fill("Damage", "1d10+")
	gm.press("Create the character")
	wantEqual(t, "fields at fault", faults(), "damage")
	gm.await(`document.querySelector("[data-key=weapons] .item:last-child .error")`)

	cleaver.fill("Damage", "2к10")
	gm.press("Add: Skills")
	gm.in("[data-key=skills]").fill("Name", "dodge")
	gm.press("Create the character")
	gm.in(".error").see("Skills: “dodge” is listed twice")

	gm.press("Remove: Skills", "Create the character")
	table.GM.Get(table.Path+"/characters?order=desc").Has("items.0.name", `"Ogre"`).Has("items.0.biography", `"A long story"`).
		Has("items.0.sheet.health", "30").Has("items.0.sheet.weapons.1.damage", `"2d10"`)
}

func TestEditingASheetSendsOnlyWhatChanged(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	rat := "/v1/characters/" + table.Rat
	gm := seat(t, table.GM)
	gm.press("Sheets", "Крыса", "Edit", "Remove: Skills")
	gm.fill("Strength", "55")
	table.GM.Patch(rat, `{"name": "Крыса-вожак", "sheet": {"characteristics": {"agility": 61}}}`).OK()
	gm.in("summary").see("Крыса-вожак")
	gm.press("Save")
	table.GM.Get(rat).Has("name", `"Крыса-вожак"`).Has("sheet.skills.dodge", "").
		Has("sheet.characteristics.strength", "55").Has("sheet.characteristics.agility", "61")
}

func TestTheGMRulesUndoesAndSimulates(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	tools := gm.in(".tools")

	tools.press("Ruling", "Вера", "Armour and Toughness count")
	tools.fill("Amount", "5")
	tools.fill("Reason, for the log", "Falling rocks")
	tools.press("Apply", "Ruling")
	vera.in(".figure").see("7/12")
	vera.in(".log").see("Falling rocks")

	tools.press("Undo")
	tools.in(".tools form").press("Undo")
	vera.in(".log s").see("Falling rocks")
	vera.in(".figure").unsee("7/12")
	table.GM.Get(fight).Has("combatants.0.sheet.health", "12")

	// With the rats dead, every run is the gang's.
	table.GM.Post(fight+"/rulings", `{"reason": "Poison", "changes": [{"kind": "kill", "combatants": ["rat-1", "rat-2"]}]}`).OK()
	gm.see("The fight is decided")
	tools.press("Simulation")
	tools.fill("Runs", "20")
	tools.press("Simulate")
	gm.in(".wins").see("gang 100%")
	gm.in(".wins").see("rats 0%")
	wantEqual(t, "the bars", read[string](gm, `[...document.querySelectorAll(".wins rect")].map((bar) => bar.getAttribute("width")).join()`), "1,0")
	gm.in("tr").see("Крыса-2 100% 100%")
	gm.await(`document.querySelector(".tools .chart rect")`)
}

func TestTheGMChangesTheCastTheClocksAndTheHouseRules(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	gm := seat(t, table.GM)
	tools := gm.in(".tools")

	tools.press("Pace and deadlines", "Stop the clocks")
	tools.fill("Hours to answer", "1,5")
	tools.press("Save", "Who fights")
	tools.press("Bring them in")
	tools.choose("Whom to remove", "Олег")
	tools.press("Remove from the fight")
	table.GM.Get(fight).Has("deadline", `"1h30m"`).Has("paused", "true").Has("combatants.#.name", `["Вера","Крыса-1","Крыса-2","Крыса-3"]`)

	gm.press("Game", "House rules", "Natural extremes")
	gm.fill("Cap on modifiers", "60")
	gm.press("Save", "Олег", "Remove", "Remove")
	table.GM.Get(table.Path).Has("house_rules.modifier_cap", "60").Has("house_rules.natural_extremes", "true")
	table.Oleg.Get("/v1/me").Refused(401, "unauthenticated")
}
