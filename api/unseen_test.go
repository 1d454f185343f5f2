package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"roundkeeper/api/apitest"
)

// addUnseen gives the GM a character of whom the players know nothing.
func addUnseen(table *apitest.Table, name string) string {
	table.GM.TB.Helper()
	return table.GM.Post(table.Path+"/characters", `{"name": %q, "unseen": true, "sheet": %s}`, name, table.Sheet).OK().Has("unseen", "true").Text("id")
}

// ambush sets Вера and Крыса against each other, with "lurker" hidden beside them.
func ambush(table *apitest.Table, lurker string) string {
	table.GM.TB.Helper()
	return table.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"},
		{"id": "lurker", "character": %q, "side": "rats", "conditions": ["hidden"]}]`, table.Vera.Character, table.Rat, lurker))
}

func TestNobodyLearnsOfAnUnseenCharacterUntilHeAppears(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
			killer, list := addUnseen(table, "Тайный убийца"), table.Path+"/characters"
			test := table.GM.Post(table.Path+"/tests", `{"character": %q, "characteristic": "agility"}`, killer).OK().Has("secret", "true").Text("id")
			table.GM.Post(table.Path+"/test-requests", `{"characters": [%q, %q], "characteristic": "agility"}`, table.Vera.Character, killer).OK()
			table.Vera.Get("/v1/characters/"+killer).Refused(http.StatusNotFound, "not_found")
			table.Vera.Post(table.Path+"/odds", `{"character": %q, "characteristic": "agility"}`, killer).Refused(http.StatusUnprocessableEntity, "unknown_character")

			first := ambush(table, killer)
			table.GM.Post(first+"/end", `{"left_behind": []}`).OK()
			spy{t, server, table}.readEverything(first, test, killer)

			second := ambush(table, killer)
			table.GM.Post(second+"/rulings", `{"reason": "Шорох", "changes": [{"kind": "condition", "combatants": ["lurker"], "remove": "hidden"}]}`).OK()
			table.GM.Get("/v1/characters/"+killer).Has("unseen", "")
			table.GM.Post(second+"/end", `{"left_behind": []}`).OK()
			met := table.Vera.Get(list).Has("items.3.name", `"Тайный убийца"`).Body

			// His leaving the list, or a wound there, would give the next ambush away.
			table.GM.Post(ambush(table, killer)+"/rulings", `{"reason": "Яд", "changes": [{"kind": "damage", "combatants": ["lurker"], "amount": 9}]}`).OK()
			table.Vera.Get(list).Has("items.3", apitest.Response{Body: met}.Get("items.3").Raw)
		})
	}
}

func TestAnUnseenCharacterAppearsByACopyARevealOrANewOwner(t *testing.T) {
	server, table := newTable(t, "d100")
	copied, rolled, given, kept := addUnseen(table, "Копия"), addUnseen(table, "Бросок"), addUnseen(table, "Подарок"), addUnseen(table, "Никто")
	table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"character": %q, "side": "rats", "copies": 2}]`, table.Vera.Character, copied))
	roll := table.GM.Post(table.Path+"/rolls", `{"character": %q, "expression": "d6"}`, rolled).OK().Has("secret", "true").Text("id")
	table.GM.Post("/v1/rolls/"+roll+"/reveal", ``).OK()
	table.GM.Patch("/v1/characters/"+given, `{"owner": %q}`, table.Oleg.ID).OK().Has("unseen", "")
	table.GM.Patch("/v1/characters/"+kept, `{"biography": "Пока никто"}`).OK().Has("unseen", "true")
	table.Spectator.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса","Копия","Бросок","Подарок"]`)

	table.GM.Patch("/v1/characters/"+given, `{"unseen": true}`).Refused(http.StatusUnprocessableEntity, "unseen_owned")
	table.Oleg.Patch("/v1/characters/"+given, `{"unseen": true}`).Refused(http.StatusForbidden, "gm_only")

	request := table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "agility"}`, kept).OK().Text("id")
	table.GM.Delete("/v1/test-requests/" + request).OK()
	wantEqual(t, "word of a request that was never shown", len(logged(table, table.Vera, "test_request_cancelled")), 0)

	server.Restart()
	imported := moved(apitest.Start(t), exportOf(table))
	imported.GM.Get(imported.Path+"/characters").Has("items.#(unseen==true)#.name", `["Никто"]`)
}

func TestOneWhoDiesHiddenReachesTheGraveyardWithTheReveal(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := ambush(table, table.GM.Post(table.Path+"/characters", `{"name": "Снайпер", "sheet": %s}`, table.Sheet).OK().Text("id"))
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["lurker"]}]}`).OK()
	table.GM.Delete(fight + "/combatants/lurker").OK()
	table.GM.Post(fight+"/end", `{}`).OK()
	table.Vera.Get(table.Path+"/graveyard").Has("items", "[]")
	table.GM.Get(table.Path+"/graveyard").Has("items.#.name", `["Снайпер"]`)
	table.GM.Post(fight+"/reveal", ``).OK()
	table.Vera.Get(table.Path+"/graveyard").Has("items.#.name", `["Снайпер"]`)
}

func TestOthersReadAHiddenPlayerCharacterAsHeJoined(t *testing.T) {
	_, table := newTable(t, "d100")
	path := "/v1/characters/" + table.Oleg.Character
	public := func() (bodies []string) {
		for _, read := range []string{path, path + "/outline", path + "/report"} {
			bodies = append(bodies, table.Vera.Get(read).OK().Body)
		}
		return append(bodies, table.GM.Get(path+"/report").OK().Body,
			table.Vera.Post(table.Path+"/odds", `{"character": %q, "characteristic": "agility"}`, table.Oleg.Character).OK().Body)
	}
	before := public()
	table.GM.Post(ambush(table, table.Oleg.Character)+"/rulings", `{"reason": "Тайник с ловушкой", "changes": [
		{"kind": "damage", "combatants": ["lurker"], "amount": 5, "soak": false}, {"kind": "fatigue", "combatants": ["lurker"], "amount": 1},
		{"kind": "item", "combatants": ["lurker"], "item": "grenade", "count": 3}]}`).OK()
	wantTexts(t, "what others read", public(), before...)
	table.Oleg.Get(path).Has("sheet.health", "7").Has("sheet.items.0.count", "5")
}

func TestTheReasonForASecretRequestIsForThoseAsked(t *testing.T) {
	server, table := newTable(t, "d100")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	request := "/v1/test-requests/" + table.GM.Post(table.Path+"/test-requests",
		`{"characters": [%q], "characteristic": "willpower", "secret": true, "reason": "Тайный голос"}`, table.Oleg.Character).OK().Text("id")
	spy := spy{t, server, table}
	spy.read(request, table.Path+"/test-requests", table.Path+"/events", "/v1/me")
	spy.check("the report", table.GM.Get(table.Path+"/report").OK().Body)
	table.Oleg.Get("/v1/me").Has("waiting_for.0.request.reason", `"Тайный голос"`)
	wantTexts(t, "the GM's log", texts(logged(table, table.GM, "test_requested"), "data.reason"), "Тайный голос")
}

func TestTheReasonForUndoingASecretIsSecret(t *testing.T) {
	server, table := newTable(t, "d100")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	fight := ambush(table, addUnseen(table, "Снайпер"))
	for _, undo := range []struct{ victims, reason, secret string }{
		{`"vera"`, "Не та цель", "false"}, {`"lurker"`, "Тайный стрелок цел", "true"}, {`"vera", "lurker"`, "Тайного не задело", "true"},
	} {
		table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": [%s], "amount": 9}]}`, undo.victims).OK()
		table.GM.Post(fight+"/undo-previews", `{}`).OK().Has("secret_reason", undo.secret)
		table.GM.Post(fight+"/undo", `{"reason": %q}`, undo.reason).OK().Has("events.0.data.reason", fmt.Sprintf("%q", undo.reason))
	}
	wantTexts(t, "the reasons", texts(logged(table, table.Vera, "undo"), "data.reason"), "Не та цель", "", "")
	spy{t, server, table}.read(table.Path+"/events", table.Path+"/report")
}

func TestAnEventSaysWhoAloneReadsIt(t *testing.T) {
	_, table := newTable(t, "d100")
	ambush(table, table.Oleg.Character)
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "secret": true}`).OK()
	wantTexts(t, "joining", texts(logged(table, table.GM, "combatant_joined"), "audience"), "", "", "owners")
	wantTexts(t, "the roll", texts(logged(table, table.GM, "roll"), "audience"), "gm")
}
