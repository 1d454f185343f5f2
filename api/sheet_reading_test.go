package api_test

import (
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/wire"
)

const d100Scores = "ББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31"

func readSheets(who apitest.Client, table *apitest.Table, text string) apitest.Response {
	return who.Post(table.Path+"/sheet-readings", `{"text": %s}`, wire.Encode(text))
}

func TestADraftWithNoProblemsBecomesACharacter(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	logged := table.GM.Get(table.Path).Text("last_seq")
	draft := readSheets(table.Vera.Client, table, "[b]Имя:[/b] Ника\nВозраст: 19\n"+d100Scores+"\nЗдоровье 7/11\nТесак 1д10\nДолг: 300 жетонов\n"+
		"[spoiler=Биография]Прожила у шлюзов 12 лет.[/spoiler]").OK().
		Has("drafts.#", "1").Has("drafts.0.problems", "[]").Has("drafts.0.unread", `["Возраст: 19","Долг: 300 жетонов"]`).Get("drafts.0")
	wantEqual(t, "the log's end", table.GM.Get(table.Path).Text("last_seq"), logged)
	mustSay(t, draft.Get("biography").Str, "Возраст: 19", "Прожила у шлюзов 12 лет.")

	table.Vera.Post(table.Path+"/characters", "%s", draft.Get("{name,biography,sheet}").Raw).OK().
		Has("name", `"Ника"`).Has("sheet.health", "7").Has("sheet.max_health", "11").Has("sheet.weapons.0.damage", `"1d10"`)
}

func TestAMissingOrContradictedValueIsLeftOutAndLocated(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	readSheets(table.GM.With("Accept-Language", "en"), table, "Имя: Ника\n"+d100Scores+"\nЛовкость: 44").OK().
		Has("drafts.0.sheet", `{"characteristics":{"melee":35,"perception":38,"shooting":42,"strength":30,"toughness":33,"willpower":31}}`).
		Has("drafts.0.problems.#.location", `["sheet.characteristics.agility","sheet.max_health"]`).
		Has("drafts.0.problems.0.detail", `"Agility: the text gives both 40 and 44"`).
		Has("drafts.0.problems.0.lines", `["`+d100Scores+`","Ловкость: 44"]`)
}

func TestANamedWeaponComesFromWhatTheCallerMayKnowOfTheArmoury(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Post(table.Path+"/gear", `{"weapon": %s, "listed": true}`, revolver).OK()
	table.GM.Post(table.Path+"/gear", `{"weapon": {"name": "Жало", "kind": "melee", "damage": "3d10"}}`).OK()
	text := "Имя: Ника\n" + d100Scores + "\nЗдоровье 11\nОружие: револьвер (заряжено 2), Жало"

	readSheets(table.GM.Client, table, text).OK().Has("drafts.0.problems", "[]").
		Has("drafts.0.sheet.weapons.#.damage", `["1d10+3","3d10"]`).Has("drafts.0.sheet.weapons.0.loaded", "2").Has("drafts.0.sheet.weapons.0.name", `"Револьвер"`)
	players := readSheets(table.Vera.Client, table, text).OK().
		Has("drafts.0.sheet.weapons.#.damage", `["1d10+3"]`).Has("drafts.0.problems.0.location", `"sheet.weapons[1].damage"`)
	wantEqual(t, "the answer for an unlisted weapon, and for one that is not there",
		players.Body, strings.ReplaceAll(readSheets(table.Vera.Client, table, strings.Replace(text, "Жало", "Шило", 1)).OK().Body, "Шило", "Жало"))
}

func TestAListOfGearGoesIntoTheArmoury(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	gear := table.GM.Post(table.Path+"/sheet-readings", `{"of": "gear", "text": %s}`,
		wire.Encode("Кобра (пистолет) — 1д6+2, обойма 12\nАптечка (Медицина, среднее действие, лечит 1д6)\nРация")).OK().
		Has("gear.#.problems", "[[],[],[]]").Get("gear.#.{weapon,item}")
	for _, each := range gear.Array() {
		table.GM.Post(table.Path+"/gear", "%s", each.Raw).OK()
	}
	table.GM.Get(table.Path+"/gear").Has("items.#.name", `["Кобра","Аптечка","Рация"]`).
		Has("items.0.weapon.magazine", "12").Has("items.1.item.ability", `"Медицина"`).Has("items.1.item.heal", `"1d6"`)
}

func TestATextPastTheLimitsIsRefused(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	party := func(n int) string { return strings.Repeat("Крыса: "+d100Scores+", здоровье 4\n", n) }
	readSheets(table.GM.Client, table, party(100)).OK().Has("drafts.#", "100")
	mustSay(t, readSheets(table.GM.With("Accept-Language", "en"), table, party(101)).Refused(422, "too_many").Text("detail"), "100", "how many sheets")
	readSheets(table.GM.Client, table, strings.Repeat("я\n", 10_001)).Refused(422, "too_many")
	readSheets(table.GM.Client, table, strings.Repeat("я", 200_001)).Refused(422, "invalid")
	table.GM.Post(table.Path+"/sheet-readings", "{\"text\": \"\xc8\xec\xff\"}").Refused(400, "not_utf8")
}

var sheetAccess = map[string]access{
	"createSheetReading": {may: playing, body: `{"text": "[b]Имя:[/b] Ника\n` + d100Scores + `\nОружие: Тесак (1д10)\nДолг: 300"}`},
}
