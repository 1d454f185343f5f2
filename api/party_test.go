package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func ruleOnParty(table *apitest.Table, changes string, characters ...string) apitest.Response {
	return table.GM.Post(table.Path+"/rulings", `{"reason": "Привал", "characters": ["%s"], "changes": [%s]}`, strings.Join(characters, `", "`), changes)
}

func TestThePartyRestsAndIsResuppliedInOneStep(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		vera, oleg := table.Vera.Character, table.Oleg.Character
		table.GM.Patch(characterPath(vera), `{"sheet": {"health": -3, "weapons": [{"from": "Револьвер", "loaded": 1, "spare": 2}]}}`).OK()
		table.GM.Patch(characterPath(oleg), `{"sheet": {"health": 5, "weapons": [{"from": "Револьвер", "loaded": 0, "spare": 0}]}}`).OK()

		// A magazine of 6 makes 8 and 6 spare, from which 5 and 6 are loaded.
		ruleOnParty(table, `{"kind": "ammunition", "magazines": 1}, {"kind": "rest"}`, vera, oleg).OK().
			Has("characters.#.sheet.health", "[12,12]").Has("characters.#.sheet.weapons.0.loaded", "[6,6]").Has("characters.#.sheet.weapons.0.spare", "[3,0]")
		table.Oleg.Get(table.Path+"/events?kind=rested").Has("items.0.data.gauges.#.value", "[12,6]")
		table.Oleg.With("Accept-Language", "en").Get(table.Path+"/events?kind=ammunition_changed").
			Has("items.0.text", `"Вера gains rounds for “Револьвер” x6 (1 loaded, 8 spare)."`)
	})
}

func TestARulingOnThePartyIsAllOrNothing(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		vera, oleg := table.Vera.Character, table.Oleg.Character
		ruleOnParty(table, `{"kind": "weapon", "from": "Револьвер"}`, vera).OK()
		before := table.GM.Get(table.Path).Get("[last_seq,dice_commitment]").Raw

		ruleOnParty(table, `{"kind": "damage", "amount": "1d6", "soak": false}, {"kind": "ammunition", "weapon": "Револьвер", "count": 3}`, vera, oleg).
			Refused(http.StatusUnprocessableEntity, "unknown_weapon").Has("errors.0.location", `"body.changes[1].weapon"`)
		ruleOnParty(table, `{"kind": "rest"}`, vera, vera).Refused(http.StatusUnprocessableEntity, "duplicate")
		ruleOnParty(table, `{"kind": "rest"}`, vera, table.ID).Refused(http.StatusUnprocessableEntity, "unknown_character")
		ruleOnParty(table, `{"kind": "give", "item": "Мел", "recipient": "Олег"}`, vera).Refused(http.StatusUnprocessableEntity, "unknown_character")
		table.GM.Get(table.Path).Has("[last_seq,dice_commitment]", before)
		table.GM.Get(characterPath(vera)).Has("sheet.health", "12")

		table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"character": %q, "side": "rats"}]`, oleg, table.Rat))
		ruleOnParty(table, `{"kind": "rest"}`, vera, oleg).Refused(http.StatusConflict, "in_encounter").Has("errors.0.location", `"body.characters[1]"`)
		ruleOnParty(table, fmt.Sprintf(`{"kind": "give", "weapon": "Револьвер", "recipient": %q}`, oleg), vera).Refused(http.StatusConflict, "in_encounter")
	})
}

func TestAnAwardToThePartyIsAllOrNothing(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d6")
	award := func(experience int) apitest.Response {
		return table.GM.Post(table.Path+"/awards", `{"characters": [%q, %q], "experience": %d}`, table.Vera.Character, table.Oleg.Character, experience)
	}
	table.GM.Post(characterPath(table.Vera.Character)+"/awards", `{"experience": 50}`).OK()
	award(100).OK().Has("bookings.#.balance", "[150,100]")
	award(-120).Refused(http.StatusUnprocessableEntity, "bad_award")
	table.Vera.Get(characterPath(table.Vera.Character)).Has("experience", "150")
}

func TestARulingOnAMixedPartyKeepsTheGMsPartSecret(t *testing.T) {
	inBothGames(t, func(t *testing.T, _ *apitest.Server, table *apitest.Table) { //nolint:thelper // it is the test
		gm, vera := table.GM, table.Vera.Character
		gm.Patch(characterPath(table.Rat), `{"unseen": true}`).OK()
		after := gm.Get(table.Path).Text("last_seq")

		ruleOnParty(table, `{"kind": "damage", "amount": "1d3", "soak": false}, {"kind": "weapon", "from": "Револьвер"}`, table.Rat, vera).OK().
			Has("proof.dice.#", "1").Has("proof.secret_chain.dice.#", "1")
		ruleOnParty(table, fmt.Sprintf(`{"kind": "give", "ammunition": "Револьвер", "count": 4, "recipient": %q}`, vera), table.Rat).OK().
			Has("characters.#.sheet.weapons.@reverse.0.spare", "[8,16]")

		if log := table.Vera.Get(table.Path + "/events?after=" + after).OK().Body; strings.Contains(log, "Крыса") || strings.Contains(log, table.Rat) {
			t.Errorf("a player learns of an unseen character: %s", log)
		}
		table.Vera.Get(table.Path+"/events?kind=ruling").Has("items.#", "1") // the second's reason might name him
		table.Vera.Get(characterPath(table.Rat)).Refused(http.StatusNotFound, "not_found")
	})
}

func TestThingsAreHandedOverBetweenFights(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm, vera, oleg := table.GM, table.Vera.Character, table.Oleg.Character
		gm.Post(table.Path+"/gear", `{"item": {"name": "Бинт", "use": {"ap": 1, "changes": [{"kind": "heal", "amount": 2}]}}}`).OK()
		ruleOnParty(table, `{"kind": "item", "from": "бинт", "count": 3}, {"kind": "item", "from": "Револьвер"}`, table.Rat).OK()

		gm.Post(characterPath(table.Rat)+"/rulings", `{"reason": "Обмен", "changes": [
			{"kind": "give", "item": "Бинт", "count": 2, "recipient": %q}, {"kind": "give", "weapon": "Револьвер", "recipient": %q}]}`, vera, oleg).OK().
			Has(`character.sheet.items.#(name=="Бинт").count`, "1").Has(`character.sheet.weapons.#(name=="Револьвер")`, "")
		gm.Get(characterPath(vera)).Has(`sheet.items.#(name=="Бинт").[count,use.changes.0.kind]`, `[2,"heal"]`)
		gm.Get(characterPath(oleg)).Has(`sheet.weapons.#(name=="Револьвер").spare`, "12")
		table.Spectator.Get(table.Path+"/events?kind=handed_over").Has("items.#.text",
			`["Вера получает предмет «Бинт», 2 шт. (прежний владелец — Крыса).","Олег получает оружие «Револьвер» (прежний владелец — Крыса)."]`)
	})
}

func TestLootCanBeFiredAndUndone(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm := table.GM
		gm.Patch(characterPath(table.Vera.Character), `{"sheet": {"weapons": []}}`).OK()
		gm.Patch(characterPath(table.Rat), `{"sheet": {"weapons": [{"from": "Револьвер"}], "items": []}}`).OK()
		fight := table.Skirmish("")
		shot := func() apitest.Response {
			return table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-2", "weapon": "Револьвер"}]}`)
		}
		shot().Refused(http.StatusUnprocessableEntity, "unknown_weapon")

		gm.Post(fight+"/rulings", `{"reason": "Трофей", "changes": [{"kind": "kill", "combatants": ["rat-1"]},
			{"kind": "give", "combatants": ["rat-1"], "recipient": "Вера", "weapon": "Револьвер"}]}`).OK().Has("encounter.combatants.2.sheet.weapons", "[]")
		shot().OK()

		gm.Post(fight+"/undo", `{}`).OK().Has("encounter.combatants.#.sheet.weapons.#(name==\"Револьвер\").spare", "[12,12]")
		shot().Refused(http.StatusUnprocessableEntity, "unknown_weapon")
	})
}

func TestEndingAFightOffersWhatTheFallenCarried(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm := table.GM
		gm.Patch(characterPath(table.Rat), `{"sheet": {"weapons": [{"from": "Револьвер", "loaded": 2}], "items": [{"name": "Ключ"}, {"name": "Мел", "count": 0}]}}`).OK()
		fight := table.Skirmish("")
		gm.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["rat-2"]}]}`).OK()

		ended := gm.Post(fight+"/end", `{}`).OK().Has("encounter.loot.#.name", `["Револьвер","Ключ"]`).Has("encounter.loot.#.combatant.id", `["rat-2","rat-2"]`)
		table.Vera.Get(fight).Has("loot", "")

		table.GM.Patch(characterPath(table.Vera.Character), `{"sheet": {"weapons": []}}`).OK()
		ruleOnParty(table, `{"kind": "weapon", "add": `+ended.Get("encounter.loot.0.weapon").Raw+`}`, table.Vera.Character).OK().Has("characters.0.sheet.weapons.0.loaded", "2")
	})
}

func TestTheStarterSetIsMarkedAsOursAndWorks(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm := table.GM
		added := gm.Post(table.Path+"/starter-gear", `{"listed": true}`).OK().
			Has("items.#(item.use)#.name", `["Граната","Дымовая шашка","Аптечка"]`).Has("items.#(example==false)#", "[]").
			Has(`items.#(name=="Револьвер")#`, "[]") // the GM's own stays
		gm.Post(table.Path+"/starter-gear", `{}`).OK().Has("items", "[]")
		gm.Patch("/v1/gear/"+added.Text("items.0.id"), `{"weapon": {"damage": "3d6"}}`).OK().Has("example", "false")

		gm.Patch(characterPath(table.Vera.Character), `{"sheet": {"items": [{"from": "Граната"}, {"from": "Дымовая шашка"}, {"from": "Аптечка"}]}}`).OK()
		fight := table.Skirmish("")
		for item, target := range map[string]string{"Граната": "rat-1", "Дымовая шашка": "rat-1", "Аптечка": "vera"} {
			table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "use", "item": %q, "target": %q}]}`, item, target).OK()
		}
	})
}
