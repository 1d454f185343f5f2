//go:build e2e

package play_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

func TestHouseRulesShowNoIDs(t *testing.T) {
	server := apitest.Start(t)
	gm := newUser(t, server.URL+"/play")
	gm.press("Русский")
	gm.see("Новая кампания")
	for _, ruleset := range []string{"d100", "d6"} {
		gm.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(link(server.URL, server.NewTable(ruleset).GM.Token)))
		gm.press("Игра", "Домашние правила")
		wantEqual(t, ruleset+": Latin words", read[string](gm, `document.querySelector("[data-key=house_rules]").textContent.match(/[a-z_]{2,}/g)?.join() ?? ""`), "")
	}
}

func TestListsAndTalliesAreTypedAsPeopleWriteThem(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	gm := seat(t, table.GM)
	gm.provokes("422")
	prices, purchases := gm.in("[data-key=perk_prices]"), gm.in("[data-key=ability_purchases]")

	gm.press("Game", "House rules", "Add: Prices of perks")
	gm.choose("Turn order", "By a roll")
	gm.fill("Missions per tier", "1 2,3; 4  5")
	gm.fill("Price of an action point", "1 500")
	prices.fill("Name", "Снайпер")
	gm.press("Save")
	wantEqual(t, "the field at fault", read[string](gm, "document.activeElement.name"), "amount")
	prices.fill("How many", "300")
	gm.press("Save")
	table.GM.Get(table.Path).Has("house_rules.turn_order", `"rolled"`).Has("house_rules.missions_per_tier", "[1,2,3,4,5]").
		Has("house_rules.action_point_price", "1500").Has("house_rules.perk_prices", `{"Снайпер":300}`)
	gm.press("Remove: Prices of perks", "Save")
	table.GM.Get(table.Path).Has("house_rules.perk_prices", "{}")

	gm.press("Sheets", "Вера", "Edit", "Add: Ability points already bought")
	purchases.fill("Name", "медицина")
	purchases.fill("How many", "3")
	gm.press("Save")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("sheet.ability_purchases", `{"Медицина":3}`)
}

func TestTheDownloadedExportImports(t *testing.T) {
	table, folder := apitest.Start(t).NewTable("d100"), t.TempDir()
	gm := seat(t, table.GM)
	browsertest.Send(gm.Tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	gm.press("Game", "Download")

	// The file takes its name only once it is whole.
	var export []byte
	gm.Until("find the file", func() bool {
		export, _ = os.ReadFile(filepath.Join(folder, "roundkeeper-"+table.ID+".json"))
		return len(export) > 0
	})
	apitest.Start(t).Admin.Post("/v1/imports", "%s", export).OK().Has("name", `"Подулей"`)
}

func TestTheGMRevealsASecretTestAndAnEndedFight(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	table.GM.Post(table.Path+"/tests", `{"character": %q, "ability": "Медицина", "difficulty": "simple", "reason": "Poison", "secret": true}`, table.Vera.Character).OK()
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"},
		{"character": %q, "side": "rats", "conditions": ["hidden"]}]`, table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/end", `{}`).OK()
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	vera.in(".roster").see("Вера")
	wantEqual(t, "secrets on the player's page", vera.sees("Poison") || vera.in(".roster").sees("Крыса"), false)

	gm.click(`document.querySelector(".log [data-kind=test] summary")`)
	gm.in(".log").press("Reveal", "Reveal")
	vera.in(".log").see("Poison")
	gm.in(".log button").unsee("Reveal")

	gm.press("Reveal the fight's secrets", "Reveal the fight's secrets")
	vera.in(".roster").see("Крыса")
	gm.unsee("Reveal the fight's secrets")
}
