package api_test

import (
	"net/http"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// formatOf is the format of the campaign's export, and so of the newest thing in it.
func formatOf(table *apitest.Table) string {
	return gjson.Get(exportOf(table), "version").String()
}

func TestAPlanTellsOfItsFallbackAndItsNearest(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-2"}]}]}`).OK()
	wantEqual(t, "the format with nothing new", formatOf(table), "1")

	const actions = `[{"action": "attack", "target": "rat-2", "otherwise": {"action": "shoot", "target": "nearest"}}]`
	table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": %s}`, actions).OK().
		Has("actions.0.falls_back", "true").Has("actions.0.warning.code", `"out_of_reach"`).
		Has("actions.0.otherwise.rolls.0.target.id", `"rat-1"`).Has(`assumes.#(id=="nearest").combatant`, `"rat-1"`)
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": %s}]}`, actions).OK().
		Has("events.0.text", `"Вера заменяет заявку на раунд 1 новой: Простая атака, цель — Крыса-2, иначе Простой выстрел, цель — ближайший противник."`)
	wantEqual(t, "the format", formatOf(table), "2")

	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	wantTexts(t, "fallbacks", texts(logged(table, table.Spectator, "fallback_played"), "text"),
		"Вера: действие «Простая атака» (цель — Крыса-2) отменяется — цель вне досягаемости. Вместо него запасное: «Простой выстрел».")
	wantTexts(t, "the nearest", texts(logged(table, table.Spectator, "nearest_chosen"), "text"), "Вера: ближайший противник — Крыса-1.")
}

func TestAZoneGivenByItsCentreNeedsTheNewerFormat(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "overwatch", "target": "rat-1"}]}]}`).OK()
	wantEqual(t, "the format", formatOf(table), "2")
}

func TestAnEarlyTurnWaitsSealed(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	turns := fight + "/rounds/1/turns"
	const cover = `{"combatant": "vera", "early": %t, "actions": [{"action": "take_cover", "cover": %q}]}`

	table.Vera.Post(turns, cover, false, "light").Refused(http.StatusConflict, "wrong_round")
	table.Vera.Post(fight+"/rounds/2/turns", cover, true, "light").Refused(http.StatusConflict, "wrong_round")
	table.Vera.Post(turns, cover, true, "medium").OK().Has("encounter."+figure("vera")+".sealed", "[1]")
	table.Vera.Post(turns, cover, true, "light").OK()
	table.GM.Get(turns+"/vera").Has("actions.#.cover", `["light"]`)
	table.Oleg.Get(turns+"/vera").Has("status", "403")
	table.Oleg.Get(fight).Has(figure("vera")+".sealed", "")
	wantEqual(t, "sealed turns that Олег is told of", len(logged(table, table.Oleg, "turn_sealed")), 0)

	table.Oleg.Post(turns, `{"combatant": "oleg", "early": true}`).OK()
	table.Oleg.Delete(fight + "/rounds/1/plans/oleg").OK()
	table.Oleg.Delete(turns+"/oleg").Refused(http.StatusNotFound, "not_found")

	const others = `["oleg","rat-1","rat-2"]`
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter."+figure("vera")+".cover", `"light"`).Has("encounter.waiting_for.#.combatant", others)
	table.Vera.Get(turns+"/vera").Refused(http.StatusNotFound, "not_found")

	// An undo to before any of it brings back her last turn, and not the one that he withdrew.
	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK().Has("encounter."+figure("vera")+".cover", "").
		Has("encounter."+figure("vera")+".sealed", "[1]").Has("encounter."+figure("oleg")+".sealed", "")
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter."+figure("vera")+".cover", `"light"`).Has("encounter.waiting_for.#.combatant", others)
}

func TestAnEarlyTurnThatIsAwaitedSimplyPlays(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "early": true}`).OK().Has("events.#.kind", `["turn_began","turn_passed"]`)
	wantEqual(t, "the format", formatOf(table), "1")
	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "early": true}`).Refused(http.StatusConflict, "not_awaited")
}

func TestAnEarlyTurnAndItsFallbackSurviveAnImportAndAnUndo(t *testing.T) {
	_, old := newTable(t, "d6")
	fight := old.Skirmish("")
	const actions = `[{"action": "carry_out", "target": "oleg", "otherwise": {"action": "shoot", "target": "nearest"}}]`
	old.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": %s}`, actions).OK().Has("ap_left", "3").
		Has("actions.0.falls_back", "true").Has("actions.0.warning.code", `"target_conscious"`).Has("actions.0.otherwise.rolls.0.target.id", `"rat-1"`)
	old.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "early": true, "actions": %s}`, actions).OK()
	old.Oleg.Post(fight+"/rounds/1/turns", `{"combatant": "oleg", "early": true}`).OK()
	old.Oleg.Delete(fight + "/rounds/1/turns/oleg").OK()

	table := moved(apitest.Start(t), exportOf(old))
	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK()
	table.GM.Post(fight+"/rounds", `{"faces": [6, 6, 6, 6]}`).OK().Has("encounter.waiting_for.#.combatant", `["oleg","rat-1","rat-2"]`).
		Has(`events.#(kind=="fallback_played").data.fallback.id`, `"shoot"`).Has(`events.#(kind=="attack_made").data.target.id`, `"rat-1"`)
}
