//go:build e2e

package play_test

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

func TestASheetRulingKeepsWhatItDoesNotTouch(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish(`"covers": [{"id": "crate", "at": {"x": 3, "y": 5}, "radius": 1, "armour": 4}]`)
	gm := seat(t, table.GM)
	tools, weapon := gm.in(".tools"), gm.in("[data-key=weapons] .item:last-child")

	tools.press("Ruling")
	tools.choose("What happens", "Sheet")
	tools.press("Вера", "Add: Weapons")
	weapon.fill("Name", "Нож")
	weapon.fill("Damage", "1d5")
	tools.press("Add: Talents")
	gm.in("[data-key=talents]").fill("Name", "Тихий, как тень")
	tools.fill("Reason, for the log", "Loot")
	table.GM.Post(fight+"/rulings", `{"reason": "Gift", "changes": [{"kind": "sheet", "combatants": ["vera"], "patch": {"talents": ["swift_attack", "Меткий"]}}]}`).OK()
	tools.press("Apply")
	table.GM.Get(fight).Has("combatants.0.sheet.weapons.#.name", `["Тесак","Трещотка","Нож"]`).
		Has("combatants.0.sheet.talents", `["swift_attack","Меткий","Тихий, как тень"]`).Has("combatants.0.sheet.items.#", "1")

	tools.press("Олег", "Крыса-1", "Add: Items")
	gm.in("[data-key=items]").fill("Name", "Фонарь")
	tools.fill("Reason, for the log", "Lamps")
	tools.press("Apply")
	table.GM.Get(fight).Has("combatants.#.sheet.items.#.name", `[["Граната"],["Граната","Фонарь"],["Граната","Фонарь"],["Граната"]]`)

	// The form opens while the crate is gone, and an undo then brings it back.
	table.GM.Post(fight+"/rulings", `{"reason": "Blast", "changes": [{"kind": "covers", "covers": []}]}`).OK()
	gm.in(".log").see("Blast")
	gm.await(`!document.querySelector(".map .cover")`)
	tools.choose("What happens", "Covers")
	tools.press("Add: Covers")
	for label, text := range map[string]string{"Id": "barrel", "x": "1", "y": "1", "Radius, m": "1,500", "Armour": "2", "Reason, for the log": "Rolled in"} {
		tools.fill(label, text)
	}
	table.GM.Post(fight+"/undo", `{}`).OK()
	tools.see("has changed since you began")
	tools.press("Apply")
	gm.in(".error").see("Is that 1500 or 1.5?")
	tools.fill("Radius, m", "1,5")
	tools.press("Apply")
	table.GM.Get(fight).Has("covers.#.id", `["crate","barrel"]`)
}

func TestAnOpenFormKeepsWhatWasChangedElsewhere(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	character := "/v1/characters/" + table.Vera.Character
	gm := seat(t, table.GM)

	gm.press("Game", "House rules", "Add: Prices of perks")
	prices := gm.in("[data-key=perk_prices]")
	prices.fill("Name", "Быстрый, как ветер")
	prices.fill("How many", "2,000")
	gm.fill("Name of the campaign", "Mine")
	table.GM.Patch(table.Path, `{"name": "Theirs", "entered_dice": "anyone"}`).OK()
	gm.press("Save")
	gm.in("[data-key=name] .error").see("this was changed to “Theirs”")
	gm.press("Save")
	table.GM.Get(table.Path).Has("name", `"Mine"`).Has("entered_dice", `"anyone"`).Has("house_rules.perk_prices", `{"Быстрый, как ветер":2000}`)
	wantEqual(t, "the setting changed elsewhere", gm.value("Who may throw his own dice"), "anyone")
	table.GM.Patch(table.Path, `{"language": "en"}`).OK()
	gm.await(gm.field("Language of forum reports") + `.value === "en"`)

	gm.press("Sheets", "Вера", "Experience")
	gm.fill("Experience", "3,000")
	gm.press("Award", "Experience", "Edit", "Add: Perks")
	gm.in("[data-key=perks]").fill("Name", "Снайпер")
	table.Vera.Post(character+"/purchases", `{"perk": "Быстрый, как ветер"}`).OK()

	// What is typed outlives a reload, and still knows what it began from.
	gm.reload()
	gm.press("Вера", "Edit")
	gm.see("has changed since you began")
	gm.press("Save", "Add: Perks")
	gm.in("[data-key=perks]").fill("Name", "Силач")
	gm.press("Save")
	table.GM.Get(character).Has("sheet.perks", `["Быстрый, как ветер","Снайпер","Силач"]`).Has("experience", "1000")
}

func TestADraftOutlivesAReloadItsRoundAndAnUndo(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.press("Plan ahead for round 1", "Do nothing")
	vera.addAction("shoot")
	vera.press("Micro-actions")
	vera.fill("One to a line", "Shouts")
	vera.click(actionButton("custom"))
	vera.fill("What you do", "Kicks the door")

	vera.reload()
	vera.see("This is your unsent draft")
	wantEqual(t, "the action being written", vera.value("What you do"), "Kicks the door")
	vera.press("Back")
	wantEqual(t, "the micro-action", vera.value("One to a line"), "Shouts")

	// The round plays itself out with the plan that was sealed.
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg", "actions": []}, {"combatant": "rat-1", "actions": []}, {"combatant": "rat-2", "actions": []}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	vera.see("This draft was not sent in round 1")
	vera.press("Send the plan")
	table.Vera.Get(fight+"/rounds/2/plans/vera").Has("actions.0.action", `"shoot"`).Has("micro", `["Shouts"]`)

	pilots := server.NewTable("d6")
	fight = pilots.Skirmish("")
	pilots.GM.Post(fight+"/rounds", `{}`).OK()
	vera = vera.newTab(link(server.URL, pilots.Vera.Token))
	vera.addAction("shoot")
	pilots.GM.Post(fight+"/undo", `{}`).OK()
	vera.see("Before the first round")
	vera.in(".chosen").see("Shoot")
	pilots.GM.Post(fight+"/rounds", `{}`).OK()
	pilots.GM.Post(fight+"/rulings", `{"reason": "Gas", "changes": [{"kind": "condition", "combatants": ["vera"], "add": ["unconscious"]}]}`).OK()
	vera.see("Not sent: Вера")
	pilots.GM.Post(fight+"/undo", `{}`).OK()
	vera.in(".chosen").see("Shoot")

	// What another tab sends goes from this one too.
	vera.newTab(link(server.URL, pilots.Vera.Token)).press("Play, then go on")
	browsertest.Send(vera.Tab, page.BringToFront, cdp.Empty{})
	vera.in(".composer").unsee("This is your unsent draft")
	wantEqual(t, "the shot still drafted", vera.in(".chosen").sees("Shoot"), false)
}
