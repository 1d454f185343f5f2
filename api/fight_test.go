package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"roundkeeper/api/apitest"
)

// A whole fight on provable dice, with the server restarted before every
// request. The sheets are lopsided so that no face can change the story: the
// ogre notices nothing (Perception 0), and everyone's blows hit (200 and more).
func TestAFightFromSurpriseToAWinner(t *testing.T) {
	server, table := newTable(t, "d100")
	sure := sheetWith(table.Sheet, `"melee": 40`, `"melee": 200`, `"damage": "1d10"`, `"damage": "5"`, `"max_health": 12`, `"max_health": 20`)
	for _, player := range []apitest.Member{table.Vera, table.Oleg} {
		table.GM.Patch("/v1/characters/"+player.Character, `{"sheet": %s}`, sheetWith(sure, `"max_health"`, `"health": 20, "max_health"`)).OK()
	}
	ogre := table.GM.Post(table.Path+"/characters", `{"name": "Огр", "orders": {"reaction": "none"}, "sheet": %s}`,
		sheetWith(sure, `"perception": 40`, `"perception": 0`)).OK().Text("id")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}, "orders": {"reaction": "ask"}},
		{"id": "oleg", "character": %q, "side": "gang", "position": {"x": 1, "y": 1}},
		{"id": "ogre", "character": %q, "side": "ogres", "position": {"x": 1, "y": 0}, "ambushed": true}]`,
		table.Vera.Character, table.Oleg.Character, ogre))
	ref := newReference(t)
	send := func(who apitest.Member, path, format string, args ...any) apitest.Response {
		t.Helper()
		server.Restart()
		got := who.Post(fight+path, format, args...).OK()
		ref.check(t, "openRound", "", got)
		return got
	}
	plan := func(who apitest.Member, round int, combatant, actions string) apitest.Response {
		t.Helper()
		return send(who, fmt.Sprintf("/rounds/%d/plans", round), `{"plans": [{"combatant": %q, "actions": [%s]}]}`, combatant, actions)
	}
	const attack = `{"action": "attack", "target": "ogre"}`

	// Round 1. Each blow does 5 + SB 4 - TB 4 = 5.
	send(table.GM, "/rounds", `{}`).Has("encounter."+figure("ogre")+".conditions", `["surprised"]`).Has("encounter.waiting_for.#", "2")
	plan(table.Vera, 1, "vera", attack)
	plan(table.Oleg, 1, "oleg", attack).Has("encounter.phase", `"between_rounds"`)
	table.GM.Get(fight).Has(figure("ogre")+".sheet.health", "10")

	// Round 2. The ogre strikes twice at Вера, whose orders are to be asked.
	plan(table.Vera, 2, "vera", `{"action": "aim"}`)
	plan(table.Oleg, 2, "oleg", "")
	send(table.GM, "/rounds", `{}`)
	first := plan(table.GM, 2, "ogre", `{"action": "swift_attack", "target": "vera"}`).
		Has("encounter.waiting_for.#.kind", `["reaction"]`).Text("encounter.waiting_for.0.id")
	second := send(table.Vera, "/answers", `{"prompt": %q, "choice": "none"}`, first).
		Has("encounter."+figure("vera")+".sheet.health", "15").
		Has("encounter.waiting_for.0.choices", `["dodge","parry","none"]`).Text("encounter.waiting_for.0.id")
	table.Vera.Post(fight+"/answers", `{"prompt": %q, "choice": "parry"}`, first).Refused(http.StatusConflict, "stale_prompt")
	table.Oleg.Post(fight+"/answers", `{"prompt": %q, "choice": "none"}`, second).Refused(http.StatusForbidden, "not_yours")
	table.Vera.Get("/v1/me").Has("waiting_for.#.id", `["`+second+`"]`)
	send(table.Vera, "/answers", `{"prompt": %q, "choice": "parry"}`, second).
		Has("encounter."+figure("vera")+".sheet.health", "15").Has("encounter.phase", `"between_rounds"`)

	// Round 3 takes the ogre's last 10.
	plan(table.GM, 3, "ogre", "")
	plan(table.Oleg, 3, "oleg", attack)
	send(table.GM, "/rounds", `{}`)
	plan(table.Vera, 3, "vera", attack).Has("encounter.winner", `"gang"`).Has("encounter.waiting_for.#.kind", `["gm"]`)
	table.GM.Post(fight+"/rounds", `{}`).Refused(http.StatusConflict, "fight_decided")

	send(table.GM, "/end", `{}`).Has("encounter.status", `"ended"`).Has("encounter.waiting_for", "[]")
	table.Vera.Get("/v1/characters/"+table.Vera.Character).Has("sheet.health", "15").Has("encounter", "")
	table.GM.Post(fight+"/undo", `{}`).Refused(http.StatusConflict, "encounter_ended")
	table.Spectator.Get(fight+"/rounds/2").Has("initiative.#", "6").Has("plans.#", "3").Has("finished", "true")
	wantChain(t, table)
}

func TestASealedPlanIsItsPlayersUntilItsPlaceComes(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	plans := fight + "/rounds/1/plans"

	// Awareness of 1, 2, 3 and 10 puts Вера last of the four.
	table.GM.Post(fight+"/rounds", `{"faces": [10, 1, 2, 3]}`).OK().Has("encounter.planning_order", `["oleg","rat-1","rat-2","vera"]`).Has("proof", "null")
	table.Vera.Post(plans, `{"plans": [{"combatant": " ВЕРА ", "micro": ["Тайный знак"]}]}`).OK().Has("events.#.kind", `["plan_sealed"]`)
	table.Vera.Post(plans, `{"plans": [{"combatant": "vera", "actions": [{"action": "aim"}]}]}`).OK()
	table.Vera.Get(plans+"/vera").Has("actions.#.action", `["aim"]`)
	table.Oleg.Get(plans+"/vera").Refused(http.StatusForbidden, "not_yours")
	wantEqual(t, "sealed plans that Олег reads", len(logged(table, table.Oleg, "plan_sealed")), 0)

	table.Vera.Delete(plans+"/vera").OK().Has(`encounter.waiting_for.#(combatant=="vera").blocking`, "false")
	table.Vera.Get(plans+"/vera").Refused(http.StatusNotFound, "not_found")

	table.Oleg.Post(plans, `{"plans": [{"combatant": "oleg"}]}`).OK()
	table.Oleg.Post(plans, `{"plans": [{"combatant": "oleg"}]}`).Has("status", "409")
	table.Oleg.Post(fight+"/rounds/3/plans", `{"plans": [{"combatant": "oleg"}]}`).Refused(http.StatusConflict, "wrong_round")
	table.Oleg.Post(fight+"/rounds/1/turns", `{"combatant": "oleg"}`).Refused(http.StatusUnprocessableEntity, "not_in_this_game")
}

func TestPlansAreTakenAllOrNone(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "rat-1"},
		{"combatant": "rat-2", "actions": [{"action": "burst", "target": "vera", "weapon": "sword"}]}]}`).
		Has("status", "422").Has("errors.0.location", `"body.plans[1].actions[0].weapon"`)
	table.GM.Get(fight+"/rounds/1/plans/rat-1").Refused(http.StatusNotFound, "not_found")
	table.GM.Get(fight).Has("step", "0")
}

func TestThePaces(t *testing.T) {
	const everyone = `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"pace": "turn"`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	state := table.GM.Post(fight+"/rounds/1/plans", everyone).OK()
	for turn := range 4 {
		state.Has("encounter.phase", `"turns"`).Has("encounter.waiting_for.#.kind", `["continue"]`)
		wantEqual(t, "turns begun", len(logged(table, table.GM, "turn_began")), turn)
		state = table.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "continue"}`, state.Text("encounter.waiting_for.0.id")).OK()
	}
	state.Has("encounter.phase", `"between_rounds"`).Has("encounter.round", "1")

	table.GM.Patch(fight, `{"pace": "continuous"}`).OK()
	apitest.Eventually(t, "a timer opens round 2", func() bool { return table.GM.Get(fight).Text("round") == "2" })
	table.GM.Post(fight+"/rounds/2/plans", everyone).OK().Has("encounter.round", "2").Has("encounter.phase", `"between_rounds"`)
	apitest.Eventually(t, "a timer opens round 3", func() bool { return table.GM.Get(fight).Text("round") == "3" })
}

func TestARoundCostsEachPlayerOneRequest(t *testing.T) {
	_, table := newTable(t, "d100")
	players := []apitest.Member{table.Vera, table.Oleg, table.AddPlayer("Ника", "nika"), table.AddPlayer("Глеб", "gleb")}
	combatants := fmt.Sprintf(`{"id": "rat", "character": %q, "side": "rats", "copies": 8, "orders": {"autopilot": "always"}}`, table.Rat)
	for i, p := range players {
		combatants += fmt.Sprintf(`, {"id": "p%d", "character": %q, "side": "gang"}`, i, p.Character)
	}
	fight := table.Encounter(`"combatants": [` + combatants + `]`)

	table.GM.Post(fight+"/rounds", `{}`).OK()
	for i, p := range players {
		p.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "p%d", "actions": [{"action": "shoot", "target": "rat-%d"}]}]}`, i, i+1).OK()
	}
	table.GM.Get(fight).Has("phase", `"between_rounds"`).Has("round", "1").Has("step", "5")
	table.GM.Get(fight+"/rounds/1").Has("plans.#", "12")
}

func TestAGrenadeStopsTheRoundForTheGM(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()

	// Agility: Вера 10 + 4, and the rest at most 1 + 4 + 5 for poise.
	stopped := table.GM.Post(fight+"/rounds/1/plans", `{"faces": [10, 1, 1, 1], "plans": [
		{"combatant": "vera", "actions": [{"action": "custom", "ap": 2, "text": "Бросает гранату", "item": "граната"}]},
		{"combatant": "oleg"},
		{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "vera"}]},
		{"combatant": "rat-2", "actions": [{"action": "shoot", "target": "vera"}]}]}`).OK()
	stopped.Has("encounter.waiting_for.#.kind", `["gm"]`).Has("encounter."+figure("vera")+".sheet.items.0.count", "1")

	// 16 less TB 4 is all 12 of a rat's health.
	table.GM.Post(fight+"/rulings", `{"reason": "Граната", "continue": true,
		"changes": [{"kind": "damage", "combatants": ["rat-1", "rat-2"], "amount": 16, "location": "body"}]}`).OK().
		Has("encounter.winner", `"gang"`).Has("encounter.phase", `"between_rounds"`)
	wantEqual(t, "shots", len(logged(table, table.GM, "attack_rolled")), 0)
	wantTexts(t, "reasons", texts(logged(table, table.Spectator, "ruling"), "data.reason"), "Граната")
}

func TestACharacterFightsInOneEncounterAndChangesOnlyThere(t *testing.T) {
	_, table := newTable(t, "d100")
	fight, vera := table.Skirmish(""), "/v1/characters/"+table.Vera.Character
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал",
		"changes": [{"kind": "damage", "combatants": ["vera", "rat-1"], "amount": 5, "soak": false}]}`).OK()
	table.Oleg.Get(vera).Has("sheet.health", "7")

	table.GM.Patch(vera, `{"sheet": {"health": 12}}`).Refused(http.StatusConflict, "in_encounter")
	table.GM.Delete(vera).Refused(http.StatusConflict, "in_encounter")
	table.GM.Post(vera+"/rulings", `{"reason": "Сон", "changes": [{"kind": "heal", "amount": 1}]}`).Refused(http.StatusConflict, "in_encounter")
	table.GM.Post(table.Path+"/encounters", `{"name": "Вторая", "combatants": [{"character": %q, "side": "a"}, {"character": %q, "side": "b"}]}`,
		table.Vera.Character, table.Rat).Refused(http.StatusConflict, "in_encounter")
	table.Vera.Patch(vera, `{"biography": "Пережила обвал"}`).OK()

	table.GM.Delete(fight + "/combatants/vera").OK()
	table.GM.Post(vera+"/rulings", `{"reason": "Сон", "changes": [{"kind": "heal", "amount": 1}]}`).OK().Has("character.sheet.health", "8")
	table.GM.Post(fight+"/end", `{}`).OK()
	table.GM.Get("/v1/characters/"+table.Rat).Has("sheet.health", "12")
}

func TestACharacterFollowsHisOwnFateInAFight(t *testing.T) {
	_, table := newTable(t, "d100")
	fight, vera := table.Skirmish(""), "/v1/characters/"+table.Vera.Character
	rule := func(change string) {
		table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [%s]}`, change).OK()
	}
	edit := func(tag string) apitest.Response {
		return table.Vera.With("If-Match", tag).Patch(vera, `{"biography": "Жива"}`)
	}

	tag := table.Vera.Get(vera).Header.Get("ETag")
	rule(`{"kind": "kill", "combatants": ["rat-1"]}`)
	tag = edit(tag).OK().Header.Get("ETag")
	rule(`{"kind": "damage", "combatants": ["vera"], "amount": 1, "soak": false}`)
	edit(tag).Refused(http.StatusPreconditionFailed, "stale_etag")

	rule(`{"kind": "kill", "combatants": ["vera"]}`)
	table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge"}`, table.Vera.Character).Refused(http.StatusConflict, "not_alive")
}
