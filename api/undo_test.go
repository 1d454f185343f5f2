package api_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// gameState is all of an encounter's view that an undo restores.
const gameState = `{round,phase,winner,planning_order,turn_order,combatants,zones,scene,` +
	`"waiting":waiting_for.#.{kind,combatant,blocking,choices,hit}}`

// live lists the events of an encounter that stand.
func live(table *apitest.Table, fight string) []string {
	var standing []string
	for _, e := range table.GM.All(table.Path + "/events?encounter=" + fight[len("/v1/encounters/"):]) {
		if kind := e.Get("kind").String(); !e.Get("voided").Bool() && kind != "undo" && kind != "awaiting" {
			standing = append(standing, e.Get("seq").Raw)
		}
	}
	return standing
}

func TestUndoToEachStepOfARandomFight(t *testing.T) {
	for seed, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			b := bot{Table: table, fight: table.Skirmish(""), rng: rand.New(rand.NewPCG(1, uint64(seed)))}
			table.Vera.Patch(b.fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
			states, logs := map[int]string{}, map[int][]string{}
			for step, going := 1, true; going && step <= 30; step++ {
				states[step], logs[step] = table.GM.Get(b.fight).Get(gameState).Raw, live(table, b.fight)
				_, going = b.step()
			}
			delete(states, len(states)) // the fight may still be at that step

			// In a random order, so that some undos return to a step that was undone.
			lastPrompt := int64(0)
			for _, i := range b.rng.Perm(len(states)) {
				undone := table.GM.Post(b.fight+"/undo", `{"to_step": %d, "keep_plans": false}`, i+1).OK()
				wantEqual(t, fmt.Sprint("the state at step ", i+1), undone.Get("encounter."+gameState).Raw, states[i+1])
				wantTexts(t, fmt.Sprint("the events that stand at step ", i+1), live(table, b.fight), logs[i+1]...)
				for _, id := range undone.Get("encounter.waiting_for.#.id").Array() {
					if id.Int() <= lastPrompt {
						t.Errorf("prompt %s came after %d", id, lastPrompt)
					}
					lastPrompt = id.Int()
				}
			}
			b.step()
			wantChain(t, table)
		})
	}
}

func TestTheGMWhoForgotTheSmoke(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.GM.Patch(fight+"/combatants/rat-1/orders", `{"reaction": "none"}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}]}]}`).OK()
	table.Oleg.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}]}`).OK()
	const shot = `events.#(kind=="attack_rolled")`

	// 40, +10 for short range, -20 for the off hand.
	first := table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK().
		Has(shot+".data.check.target_number", "30")
	links := wantChain(t, table)

	held := table.GM.Post(fight+"/undo", `{"reason": "Забыл про дым", "to_step": 1}`).OK().
		Has("encounter.round", "0").Has("encounter.waiting_for.#.kind", `["continue"]`)
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.0.action", `"shoot"`)
	table.GM.Post(fight+"/rulings", `{"reason": "Дым", "changes": [{"kind": "scene", "patch": {"smoke": true}}]}`).OK()
	again := table.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "continue"}`, held.Text("encounter.waiting_for.0.id")).OK()

	again.Has("encounter.phase", `"between_rounds"`).Has("proof", "null").
		Has(shot+".data.check.target_number", "10").Has(shot+".data.check.roll", first.Text(shot+".data.check.roll")).
		Has(shot+".dice.0.kept", "true").Has(shot+".dice.0.proof", first.Text("proof.index"))
	wantEqual(t, "links", wantChain(t, table), links)
	wantTexts(t, "voided shots", texts(logged(table, table.Oleg, "attack_rolled"), "voided"), "true", "false")
}

func TestUndoKeepsD6Turns(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	// A 12 hits below 14 for 5, but not behind light cover, which takes 3 off.
	table.GM.Post(fight+"/rounds/1/turns", `{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "vera"}], "faces": [3,3,3,3, 2,3]}`).OK().
		Has("encounter."+figure("vera")+".sheet.health", "7")
	table.Oleg.Post(fight+"/rounds/1/turns", `{"combatant": "oleg"}`).OK()

	table.GM.Post(fight+"/undo", `{"to_step": 1}`).OK().Has("encounter."+figure("rat-1")+".sheet.weapons.0.loaded", "8")
	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera"}`).Refused(http.StatusConflict, "awaiting_gm")
	table.GM.Post(fight+"/rulings", `{"reason": "Ящик", "continue": true, "changes": [{"kind": "place", "combatants": ["vera"], "cover": "light"}]}`).OK().
		Has("encounter."+figure("vera")+".sheet.health", "12").Has("encounter."+figure("rat-1")+".sheet.weapons.0.loaded", "7").
		Has("encounter.waiting_for.#.combatant", `["vera","rat-2"]`).Has("proof", "null")
}

func TestUndoGoesFurtherBackEachTimeAndCanRollAnew(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"deadline": "48h"`)
	table.GM.Post(fight+"/undo", `{}`).Refused(http.StatusConflict, "nothing_to_undo")
	opened := table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Камень", "changes": [{"kind": "damage", "combatants": ["vera"], "amount": 3, "soak": false}]}`).OK()
	table.GM.Post(fight+"/undo", `{"to_step": 2}`).Refused(http.StatusUnprocessableEntity, "bad_step")

	undone := table.GM.Post(fight+"/undo", `{}`).OK().Has("encounter."+figure("vera")+".sheet.health", "12").Has("encounter.step", "3")
	if !undone.Get("encounter.due_at").Time().After(opened.Get("encounter.due_at").Time()) {
		t.Error("the deadline is not fresh")
	}
	table.GM.Post(fight+"/undo", `{"keep_dice": false}`).OK().Has("encounter.round", "0")
	wantTexts(t, "keep_dice", texts(logged(table, table.Vera, "undo"), "data.keep_dice"), "true", "false")
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("proof.index", "2").Has("proof.dice.#", "4")
}

func TestUndoTiesAndFreesCharacters(t *testing.T) {
	_, table := newTable(t, "d100")
	fight, nika := table.Skirmish(""), table.AddPlayer("Ника", "nika")
	path := "/v1/characters/" + nika.Character
	table.GM.Post(fight+"/combatants", `{"combatants": [{"id": "nika", "character": %q, "side": "gang"}]}`, nika.Character).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["nika"], "cause": "Обвал"}]}`).OK()
	table.GM.Delete(fight + "/combatants/nika").OK()
	table.GM.Get(table.Path+"/graveyard").Has("items.#.cause", `["Обвал"]`)

	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK()
	nika.Get(path).Has("status", `"alive"`).Has("sheet.health", "12").Has("encounter", "")
	table.GM.Post(fight+"/undo", `{"to_step": 1}`).OK()
	if !slices.Contains(texts(table.GM.Get(fight).Get("combatants").Array(), "id"), "nika") || nika.Get(path).Text("encounter") == "" {
		t.Error("Ника should be back in the fight")
	}

	// What she does after leaving must not be lost to an undo.
	table.GM.Delete(fight + "/combatants/nika").OK()
	table.GM.Patch(path, `{"sheet": {"max_health": 20}}`).OK()
	table.GM.Post(fight+"/undo", `{}`).Refused(http.StatusConflict, "character_moved_on")
}

func TestReturningToAnUndoneStepLosesNoPurchase(t *testing.T) {
	_, table := newTable(t, "d6")
	fight, nika := table.Skirmish(""), table.AddPlayer("Ника", "nika")
	table.GM.Post("/v1/characters/"+nika.Character+"/awards", `{"experience": 80}`).OK()
	table.GM.Post(fight+"/combatants", `{"combatants": [{"character": %q, "side": "gang"}]}`, nika.Character).OK()
	table.GM.Post(fight+"/undo", `{}`).OK()
	nika.Post("/v1/characters/"+nika.Character+"/purchases", `{"ability": "Медицина"}`).OK()
	table.GM.Post(fight+"/undo", `{"to_step": 1}`).Refused(http.StatusConflict, "character_moved_on")
}

func TestUndoGoesBackPastARoundThatOpenedItself(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish(`"pace": "continuous"`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	for _, combatant := range []string{"vera", "oleg", "rat-1", "rat-2"} {
		table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q}`, combatant).OK()
	}
	apitest.Eventually(t, "round 2 opens", func() bool { return table.GM.Get(fight).Text("round") == "2" })
	table.GM.Post(fight+"/undo", `{"keep_plans": false}`).OK().Has("encounter.round", "1").Has("encounter.waiting_for.#.combatant", `["rat-2"]`)
}

func TestFacesEnteredOverKeptDiceAreExplained(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	rule := func(face int) apitest.Response {
		return table.GM.Post(fight+"/rulings", `{"reason": "Камень", "faces": [%d], "changes": [{"kind": "damage", "combatants": ["vera"], "amount": "1d6"}]}`, face)
	}
	rule(6).OK()
	table.GM.Post(fight+"/undo", `{}`).OK()
	if detail := rule(1).Refused(http.StatusUnprocessableEntity, "dice_left_over").Text("detail"); !strings.Contains(detail, "keep_dice") {
		t.Errorf("the refusal does not name the way out: %s", detail)
	}
	table.GM.Post(fight+"/undo", `{"to_step": 0, "keep_dice": false}`).OK()
	rule(1).OK().Has("encounter."+figure("vera")+".sheet.health", "11")
}

func TestUndoHandsNoPlanToAnEarlierHolderOfTheID(t *testing.T) {
	_, table := newTable(t, "d100")
	fight, nika := table.Skirmish(""), table.AddPlayer("Ника", "nika")
	table.GM.Delete(fight + "/combatants/vera").OK()
	table.GM.Post(fight+"/combatants", `{"combatants": [{"id": "vera", "character": %q, "side": "gang"}]}`, nika.Character).OK()
	nika.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "micro": ["Знак"]}]}`).OK()
	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK().Has("encounter."+figure("vera")+".{name,sealed}", `{"name":"Вера"}`)
}
