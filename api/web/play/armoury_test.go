//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"roundkeeper/api/apitest"
)

func TestTheGMFillsTheArmouryAndSuppliesTheParty(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	vera := "/v1/characters/" + table.Vera.Character
	table.GM.Patch(vera, `{"sheet": {"health": 2}}`).OK()
	gm := seat(t, table.GM)
	gm.provokes("409")
	armoury, party := gm.in(".armoury"), gm.in(".party")

	gm.press("Sheets", "Armoury", "A starter set", "Add the set")
	armoury.see("our example")
	armoury.press("Paste a list")
	armoury.fill("A list or a table of gear", "Обрез: винтовка, урон 3d6, магазин 2\nНож: лёгкое оружие ближнего боя, урон 1d6")
	armoury.press("Read it", "Players see it", "Add them all")
	armoury.see("The armoury already holds Нож")
	table.GM.Get(table.Path+"/gear").Has(`items.#(name=="Обрез").[weapon.magazine,listed]`, "[2,false]")
	gm.inspect("armoury", phone)

	gm.press("Armoury", "Between fights", "Add: For each, from the armoury")
	party.choose("What", "Дробовик")
	party.fill("Spare magazines", "2")
	party.fill("Experience", "100")
	gm.inspect("party", phone)
	party.press("Apply to them all")
	table.GM.Get(vera).Has("[sheet.health,experience]", "[12,100]").Has(`sheet.weapons.#(name=="Дробовик").spare`, "14")
	table.GM.Get("/v1/characters/"+table.Oleg.Character).Has("experience", "100")

	player := seat(t, table.Vera)
	player.press("Sheets", "Armoury")
	player.in(".armoury").see("Дымовая шашка")
	player.in(".armoury").unsee("Обрез")
}

func TestAWeaponGivenAsAnItemCanBeFiredAndWeaponsChangeHands(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Post(table.Path+"/starter-gear", `{}`).OK()
	gm := seat(t, table.GM)
	gm.press("Sheets", "Вера", "Ruling")
	gm.choose("What happens", "Item")
	gm.fill("Item", "револьвер")
	gm.fill("Reason, for the log", "Found")
	gm.press("Apply")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("sheet.weapons.2.[name,loaded]", `["Револьвер",6]`)

	gm.choose("What happens", "Hand over")
	gm.choose("To whom", "Олег")
	gm.choose("A weapon", "Револьвер")
	gm.fill("Reason, for the log", "Lent")
	gm.inspect("hand-over", phone)
	gm.press("Apply")
	table.GM.Get("/v1/characters/"+table.Oleg.Character).Has("sheet.weapons.2.name", `"Револьвер"`)

	gm.choose("What happens", "Weapon")
	gm.choose("Add from the armoury", "Винтовка")
	gm.fill("Reason, for the log", "Bought")
	gm.press("Apply")
	gm.choose("Or remove", "Тесак")
	gm.fill("Reason, for the log", "Broken")
	gm.press("Apply")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("sheet.weapons.#.name", `["Трещотка","Винтовка"]`)
}

func TestAStockEnemyIsMadeInTheSetUpAndTheDownAreWarnedOf(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Patch("/v1/characters/"+table.Oleg.Character, `{"sheet": {"health": -13}}`).OK()
	gm := seat(t, table.GM)
	dialog := gm.in("dialog")

	gm.press("Sheets", "Крыса", "Clone")
	dialog.fill("Name", "Крысиный король")
	dialog.press("Make the clone")
	gm.see("Крысиный король")

	gm.press("Table", "New fight")
	gm.see("These would join the fight down: Олег")
	gm.fill("Name of the fight", "Засада")
	gm.press("New stock enemy")
	dialog.fill("The enemy's name", "Громила")
	gm.inspect("stock-enemy", phone)
	dialog.press("Make him and add him")
	gm.press("Start the fight")
	dialog.see("Олег joins the fight unable to act")
	table.GM.Get(table.Path+"/encounters").Has("items.0.name", `"Засада"`).Has("items.0.combatants.#.name", `["Вера","Олег","Громила-1"]`)
}

func TestEndingAFightOffersTheLoot(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "copies": 1}]`,
		table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "amount": 20, "soak": false, "combatants": ["rat-1"]}]}`).OK()
	gm := seat(t, table.GM)
	duties := gm.in(".duties")

	duties.choose("Трещотка", "Вера")
	duties.choose("Граната ×2", "Вера")
	gm.inspect("loot", phone)
	duties.press("End the fight")
	gm.in("dialog").press("End the fight")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("encounter", "").
		Has("sheet.weapons.#.name", `["Тесак","Трещотка","Трещотка-2"]`).Has("sheet.items.#.count", "[4]")
}
