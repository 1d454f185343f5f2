package api_test

import (
	"fmt"
	"testing"
)

// The ogre's blow always hits (melee 200), so no face can change the story.
func TestARoundOfPlansByPost(t *testing.T) {
	_, table := newTable(t, "d100")
	ogre := table.GM.Post(table.Path+"/characters", `{"name": "Огр", "sheet": %s}`,
		sheetWith(table.Sheet, `"melee": 40`, `"melee": 200`, `"damage": "1d10"`, `"damage": "5"`)).OK().Text("id")
	vera, gm := veraByBot(table), postedBy(table, table.GM)
	vera.send(1, "[заявка]Лечь[/заявка]").Has("errors.#.code", `["no_actor"]`)
	fight := table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}, "orders": {"reaction": "ask"}},
		{"id": "ogre", "character": %q, "side": "ogres", "position": {"x": 1, "y": 0}}]`, table.Vera.Character, ogre))
	table.GM.Post(fight+"/rounds", `{}`).OK()

	vera.send(1, "[реакция]уклонение[/реакция][заявка]Прицеливание 2; Прыжок[/заявка]").
		Has("errors.#.code", `["not_awaited","too_many_ap"]`)
	vera.send(1, "[заявка]Простой выстрел[/заявка][заявка]Бег[/заявка][заявка]Уклонение[/заявка]").
		Has("errors.0.detail", `"Простой выстрел: нужно ещё указать цель. Подойдёт: Огр"`).Has("errors.#.code", `["command_incomplete","command_incomplete","is_a_reaction"]`)
	vera.send(1, "[заявка]Прицеливание 2; микро: кричит[/заявка]").Has("results.#.round", "[1]")
	got := gm.send(2, "[заявка]Простая атака Вере[/заявка]").Has("errors", "[]")
	mustSay(t, replyOf(got), "Засада — раунд 1", "Простая атака")
	mustNotSay(t, withoutProofs(replyOf(got)), "200")

	vera.with(`"round": 1`).send(3, "[заявка]Лечь[/заявка]").Has("errors.#.code", `["wrong_round"]`)
	vera.send(4, "[реакция]пригнуться[/реакция]").Has("errors.#.candidates.0.body", `[{"choice":"dodge"}]`)
	vera.send(4, "[реакция]без реакции[/реакция] [заявка]Лечь[/заявка]").Has("results.#.round", "[1,2]")
	table.GM.Get(fight).Has("phase", `"between_rounds"`).Has(figure("vera")+".sealed", "[2]").
		Has(figure("vera")+".sheet.health", "7") // 12 - (5 + SB 4 - TB 4)
	wantChain(t, table)
}

func TestARoundOfTurnsByPost(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	vera, gm := veraByBot(table), postedBy(table, table.GM)
	const cover = "[ход]Занять укрытие слабое; продолжение следует[/ход]"
	vera.send(1, cover+"[реакция]нет[/реакция]").Has("errors.#.code", `["wrong_round","tag_unknown"]`)
	table.GM.Post(fight+"/rounds", `{}`).OK()

	vera.send(1, cover).Has("errors", "[]")
	table.GM.Get(fight).Has(figure("vera")+".cover", `"light"`).Has("waiting_for.#", "4")
	gm.send(2, "[ход]пас[/ход][ход=Крыса-1]пас[/ход][ход]пас[/ход]").
		Has("errors.#.code", `["actor_ambiguous"]`).Has("results.#.events.0.data.actor.id", `["rat-1","rat-2"]`)
	vera.send(3, "[ход]Выстрел Крыса-1[/ход]").Has("errors", "[]")
	mustSay(t, replyOf(vera.send(3, "[ход]Выстрел Крыса-1[/ход]")), "Пистолет", "Олег")
	postedBy(table, table.Oleg).send(4, "[turn]pass[/turn]")
	table.GM.Get(fight).Has("phase", `"between_rounds"`).Has(figure("vera")+".sheet.weapons.0.loaded", "7")
}

func TestAPostChoosesAmongEncounters(t *testing.T) {
	_, table := newTable(t, "d100")
	table.Skirmish("")
	sewer := table.GM.Post(table.Path+"/encounters", `{"name": "Сток", "combatants": [
		{"id": "rat", "character": %[1]q, "side": "a", "copies": 1}, {"id": "foe", "character": %[1]q, "side": "b", "copies": 1}]}`, table.Rat).OK()
	got := postedBy(table, table.GM).send(1, "[plan=rat-1]pass[/plan][plan=Сток / rat-1]pass[/plan]").
		Has("results.#.encounter", "["+sewer.Get("id").Raw+"]")
	mustSay(t, got.Text("errors.0.detail"), "Засада / rat-1, Сток / rat-1")
}

func TestAPostTellsNoSecrets(t *testing.T) {
	_, table := newTable(t, "d100")
	sniper := table.GM.Post(table.Path+"/characters", `{"name": "Снайпер", "sheet": %s}`, sheetWith(table.Sheet, "Трещотка", "Тайный ствол")).OK().Text("id")
	table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "oleg", "character": %q, "side": "gang", "conditions": ["hidden"]},
		{"id": "rat", "character": %q, "side": "rats", "copies": 1}, {"id": "sniper", "character": %q, "side": "rats", "conditions": ["hidden"]}]`,
		table.Vera.Character, table.Oleg.Character, table.Rat, sniper))
	secrets := []string{"Снайпер", "sniper", "Тайный", "Олег", "oleg", "Прицеливание", "aim"}

	got := postedBy(table, table.GM).send(1, "[заявка=Снайпер]Прицеливание[/заявка] [заявка]Лечь[/заявка] [заявка=Снайпир]Лечь[/заявка]"+
		"[заявка=Снайпер]Простой выстрел Вера тойнй ствл[/заявка] [заявка=rat-1]Бег к Снайпер[/заявка] [тест=Снайпер]Сила[/тест] [roll=Снайпер]1d6[/roll]").
		Has("results.#.number", "[1,6,7]").Has("errors.#.suggestion", `["Снайпер","Тайный ствол"]`)
	mustNotSay(t, replyOf(got), secrets...)

	oleg := forum{table: table, sender: table.Integration, author: "oleg"}
	for _, got := range []string{
		veraByBot(table).send(2, "[заявка]Прицеливание[/заявка]").Has("results.0.command", `"[заявка]…[/заявка]"`).Body,
		veraByBot(table).send(3, "[заявка]Бег к Снайпир[/заявка][тест]Сила против Снайпир[/тест]").Has("errors.#.suggestion", "[]").Body,
		oleg.send(4, "[заявка]Прицеливание[/заявка][реакция]none[/реакция]").Has("errors.#.code", `["reason_withheld"]`).Body,
		// Nor does another's post give up its commands.
		veraByBot(table).send(1, "").Has("results.#", "3").Body,
		postedBy(table, table.Oleg).send(2, "").Has("results.#.events", "[[]]").Body,
	} {
		mustNotSay(t, got, secrets...)
	}
	mustSay(t, postedBy(table, table.Vera).send(2, "[заявка]Прицеливание[/заявка]").Text("results.0.events.0.text"), "Прицеливание")
}

func TestAnOldPostSentAgainDoesNotSpendTodaysTurn(t *testing.T) {
	_, table := newTable(t, "d6")
	fight, vera := table.Skirmish(""), veraByBot(table)
	playRound := func(round int, combatants ...string) {
		table.GM.Post(fight+"/rounds", `{}`).OK()
		for _, combatant := range combatants {
			table.GM.Post(fmt.Sprint(fight, "/rounds/", round, "/turns"), `{"combatant": %q}`, combatant).OK()
		}
	}
	const pass = "[ход]пас[/ход]"
	playRound(1, "vera", "oleg", "rat-1")
	vera.send(1, pass).Has("errors.#.code", `["not_awaited"]`)
	table.GM.Post(fight+"/rounds/1/turns", `{"combatant": "rat-2"}`).OK()

	playRound(2)
	vera.send(1, "Опечатка исправлена. "+pass).Has("errors.#.code", `["wrong_round"]`)
	table.GM.Post(fight+"/end", `{}`).OK()
	fight = table.Skirmish("")
	playRound(1)
	vera.send(1, pass).Has("errors.#.code", `["wrong_round"]`)
	vera.send(1, "[ход]пропускаю ход[/ход]").Has("errors", "[]").Has("results.#.round", "[1]")
}
