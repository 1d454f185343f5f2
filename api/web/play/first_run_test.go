//go:build e2e

package play_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

// fiveSheets is a forum's topic, in which each player has his own way of writing.
const fiveSheets = `[b]Имя:[/b] Вера Гильза
[b]Игрок:[/b] vera_k
[b]Возраст:[/b] 27
ББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31
[b]Здоровье:[/b] 11
[b]Оружие:[/b] Трещотка (1д10+2, 30 м, очередь 3, магазин 18)
[spoiler=Биография]В 12 лет ушла из дома.[/spoiler]

[center][b]Олег[/b][/center]
[table][tr][td]ББ[/td][td]НС[/td][td]С[/td][td]В[/td][td]Л[/td][td]Вос[/td][td]СВ[/td][/tr]
[tr][td]45[/td][td]25[/td][td]44[/td][td]41[/td][td]29[/td][td]30[/td][td]36[/td][/tr][/table]
Раны: 14. Броня: 2 везде. Тесак — 1д10+1.

имя: мышь
бб 22 нс 39 сила 21 вын 25 лвк 48 восп 44 св 30
хп 8
оружие: заточка 1д5

Name: Rex
Player: @rex
WS 38 / BS 42 / S 35 / T 40 / Ag 36 / Per 33 / WP 30
Wounds: 13
Weapons: Autogun (1d10+3, range 45 m, clip 24)

Имя: Брат Онуфрий
Играет: онуфрий77
Ближний бой — 37
Навык стрельбы — 24
Сила — 35
Выносливость — 39
Ловкость — 27
Восприятие — 33
Сила воли — 51
Здоровье — 12
Оружие: Посох, 1к10`

// threeEnemies are cells copied from a spreadsheet.
const threeEnemies = "Имя\tББ\tНС\tСила\tВын\tЛвк\tВосп\tСВ\tЗдоровье\tОружие\n" +
	"Крыса\t25\t0\t15\t20\t45\t40\t15\t4\tУкус 1д5\n" +
	"Падальщик\t30\t25\t30\t30\t30\t30\t25\t9\tСамопал (1д10+1, 15 м)\n" +
	"Громила\t45\t15\t60\t55\t20\t20\t30\t25\tРельса 2д10\n"

// pasteInto clicks a field, and pastes a text into it from the clipboard.
func (u user) pasteInto(label, text string) {
	u.t.Helper()
	edit := func(command string) {
		browsertest.Send(u.Tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{command}})
	}
	u.await(js(`(window.source = document.body.appendChild(Object.assign(document.createElement("textarea"), {value: %s}))) && eyes.enter(source)`, text))
	edit("copy")
	u.await(`!source.remove()`)
	u.click(u.field(label))
	edit("selectAll")
	edit("paste")
	u.settle()
}

func (u user) pasteFile(name, content string) {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	u.await(`document.querySelector("[name=file]")`)
	u.Do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{path}))
}

func TestFromAnEmptyCampaignToAnOpenRoundWithNoNumberTyped(t *testing.T) {
	server := apitest.Start(t)
	gm := newUser(t, server.URL+"/play")
	gm.fill("Name", "Underhive")
	gm.choose("Game", "Ganger")
	gm.fill("Admin token", apitest.AdminToken)
	gm.press("Create the campaign", "Open the table")
	gm.awaitStream()
	gm.await(`(window.deeds = []) && !["click", "input"].forEach((kind) => addEventListener(kind, (event) => deeds.push(event.inputType ?? kind)))`)

	gm.pasteInto("Their handles on the forum, one to a line or with commas", "1. vera_k\n2. Олег\n3. Мышь\n4. @rex\n5. онуфрий77\n")
	gm.press("Add the players")
	gm.pasteInto("Sheets from the forum, or a spreadsheet's cells", fiveSheets)
	gm.inspect("first-run", phone, desk)
	gm.press("Add those that are ready: 5")
	gm.pasteInto("A table or a list of enemies", threeEnemies)
	gm.press("Add those that are ready: 3", "Start the first fight")
	gm.see("Round 1: planning")

	// Three of the clicks put the cursor in a box.
	wantEqual(t, "clicks", read[int](gm, `deeds.filter((deed) => deed === "click").length`), 7)
	wantEqual(t, "other input", read[string](gm, `deeds.filter((deed) => deed !== "click").join()`), "insertFromPaste,insertFromPaste,insertFromPaste")

	api := server.Admin.As(read[string](gm, `import("/play/core/session.js").then(({token}) => token)`))
	me := api.Get("/v1/me").OK().Has("campaign.house_rules.downed_target", `"stale"`)
	path := "/v1/campaigns/" + me.Text("campaign.id")
	api.Get(path+"/characters").
		Has("items.#.name", `["Вера Гильза","Олег","мышь","Rex","Брат Онуфрий","Крыса","Падальщик","Громила"]`).
		Has("items.#.sheet.characteristics.agility", "[40,29,48,36,27,45,30,20]").
		Has("items.#.sheet.max_health", "[11,14,8,13,12,4,9,25]").
		Has("items.#.sheet.weapons.0.damage", `["1d10+2","1d10+1","1d5","1d10+3","1d10","1d5","1d10+1","2d10"]`).
		Has("items.7.sheet.weapons.0.hand", `"main"`).
		Has("items.#(template==true)#.name", `["Крыса","Падальщик","Громила"]`).
		Has("items.#(owner!=~null)#.owner", api.Get(path+"/members").Get(`items.#(role=="player")#.id`).Raw)
	api.Get(path+"/encounters").Has("items.0.combatants.#", "8")
}

func TestAPastedSheetOpensFilledInWithItsFaultsMarked(t *testing.T) {
	const box = "Your sheet, as it is on the forum"
	table := apitest.Start(t).NewTable("d6")
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.press("Sheets", "Paste sheets")
	vera.pasteInto(box, "Имя: Ника\nСила 9, Ловкость 17, Выносливость 11, Интеллект 13, Харизма 15\nСтрельба 13, драка 12\nДолг: 300\nСила: 10\nНож 1д6")
	vera.in(".source .at-fault").see("Сила: 10 Strength: the text gives both 9 and 10")
	vera.in(".source .unread").see("Долг: 300")
	vera.in("[data-key=max_health]").see("the text does not give it")
	wantEqual(t, "agility", vera.value("Agility"), "17")
	wantEqual(t, "strength", vera.value("Strength"), "")
	vera.inspect("pasted-sheet", desk, phone)

	vera.fill("Strength", "10")
	vera.Do(chromedp.Reload())
	vera.awaitStream()
	vera.press("Paste sheets")
	wantEqual(t, "strength after a reload", vera.value("Strength"), "10")
	vera.fill("Full health", "14")
	vera.press("Submit to the GM")
	wantEqual(t, "the box", vera.value(box), "")
	table.GM.Get(table.Path+"/characters?approved=false").Has("items.#.name", `["Ника"]`).Has("items.0.sheet.characteristics.strength", "10").
		Has("items.0.sheet.max_health", "14").Has("items.0.sheet.weapons.0.class", `"light_melee"`)

	vera.press("New character")
	vera.await(`[...document.querySelectorAll("[data-key=weapons] [name=name]")].map((input) => input.value).join() === "Rifle,Knife"`)
}

func TestAFileOfEnemiesComesInOnceAndMustBeUTF8(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	gm.press("Sheets", "Paste enemies")
	gm.pasteFile("old.csv", "\xc8\xec\xff;\xc1\xc1\n")
	gm.see("“old.csv” is not text in UTF-8. Save the table as “CSV UTF-8”, or copy its cells")

	gm.pasteFile("enemies.tsv", "\uFEFF"+threeEnemies)
	gm.in(".pasted").see("Крыса is here already")
	gm.press("Add those that are ready: 2")
	table.GM.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса","Падальщик","Громила"]`)
	table.Vera.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса"]`)
}
