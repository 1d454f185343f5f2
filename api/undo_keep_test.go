package api_test

import (
	"net/http"
	"testing"

	"roundkeeper/api/apitest"
)

// resume gives the GM's word to a fight that an undo holds.
func resume(table *apitest.Table, fight string) apitest.Response {
	table.GM.TB.Helper()
	held := table.GM.Get(fight).Has("waiting_for.#.kind", `["continue"]`)
	return table.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "continue"}`, held.Text("waiting_for.0.id")).OK()
}

func TestTheStepsAreThoseThatStand(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	rule := func(reason string) {
		table.GM.Post(fight+"/rulings", `{"reason": %q, "changes": [{"kind": "damage", "combatants": ["vera"], "amount": 1, "soak": false}]}`, reason).OK()
	}
	table.GM.Post(fight+"/rounds", `{}`).OK()
	rule("Камень")
	rule("Ошибка")
	table.GM.Post(fight+"/undo", `{}`).OK()
	rule("Кирпич")

	table.GM.Get(fight+"/steps?order=desc").Has("items.#.[step,to_step,round]", "[[5,4,1],[2,1,1],[1,0,1]]").
		Has("items.#.text", `["Решение мастера: Кирпич","Решение мастера: Камень","Раунд 1 открыт"]`)
	next := table.GM.Get(fight+"/steps?order=desc&limit=1").Has("items.#.step", "[5]").Text("next")
	table.GM.Get(fight+"/steps?order=desc&limit=1&cursor="+next).Has("items.#.step", "[2]")

	table.GM.Post(fight+"/undo", `{"to_step": 4}`).OK().Has("encounter."+figure("vera")+".sheet.health", "11")
	table.GM.Get(fight+"/steps").Has("items.#.step", "[1,2]")
}

func TestAPreviewTellsWhatAnUndoTakesBackAndTheLosersAreTold(t *testing.T) {
	_, table := newTable(t, "d100")
	fight, nika := table.Skirmish(""), table.AddPlayer("Ника", "nika")
	table.GM.Post(fight+"/undo-previews", `{}`).Refused(http.StatusConflict, "nothing_to_undo")
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	table.Oleg.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}]}`).OK()
	table.GM.Post(fight+"/combatants", `{"combatants": [{"id": "nika", "character": %q, "side": "gang"}]}`, nika.Character).OK()

	before := table.GM.Get(fight).Body
	table.GM.Post(fight+"/undo-previews", `{"to_step": 0}`).OK().Has("[step,to_step,commands,more_events]", "[3,0,3,0]").
		Has("events.#.kind", `["orders_changed","plan_sealed","combatant_joined"]`).
		Has("kept.#.[id,what,round]", `[["oleg","plan",1]]`).Has("lost.#.[id,what]", `[["vera","orders"],["nika","arrival"]]`)
	table.GM.Post(fight+"/undo-previews", `{"to_step": 0, "keep_orders": true, "keep_plans": false}`).OK().
		Has("kept.#.[id,what]", `[["vera","orders"]]`).Has("lost.#.[id,what]", `[["oleg","plan"],["nika","arrival"]]`)
	wantEqual(t, "the fight after previews", table.GM.Get(fight).Body, before)

	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK().Has("encounter."+figure("vera")+".orders.reaction", `"best"`)
	const undone = "Мастер откатывает бой к шагу 0. Выпавшие кубики остаются в силе."
	wantTexts(t, "Вера reads", texts(logged(table, table.Vera, "undo"), "text"), undone+" Откат отменяет: Вера — новые приказы.")
	wantTexts(t, "Ника reads", texts(logged(table, nika, "undo"), "text"), undone+" Откат отменяет: Ника — вступление в бой.")
	wantTexts(t, "Олег reads", texts(logged(table, table.Oleg, "undo"), "text"), undone)
}

func TestAnUndoCanKeepOrdersAndReactions(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"characteristics": {"shooting": 200}}}`).OK()
	fight := table.Skirmish("")
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-2"},
		{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "vera"}]}]}`).OK()
	// Awareness and agility for each of the four, and a hit.
	asked := table.GM.Post(fight+"/rounds", `{"faces": [1, 2, 3, 4, 1, 2, 3, 4, 11]}`).OK().Has("encounter.waiting_for.#.kind", `["reaction"]`)
	table.Vera.Post(fight+"/answers", `{"prompt": %q, "choice": "none"}`, asked.Text("encounter.waiting_for.0.id")).OK()
	played := table.GM.Get(fight).Get(gameState).Raw

	table.GM.Post(fight+"/undo", `{"to_step": 0, "keep_orders": true, "keep_reactions": true}`).OK().Has("events.0.data.lost", "")
	for _, at := range []*apitest.Table{moved(apitest.Start(t), exportOf(table)), table} {
		wantEqual(t, "the round played again", resume(at, fight).Get("encounter."+gameState).Raw, played)
	}

	table.GM.Post(fight+"/undo", `{"to_step": 0, "keep_orders": true}`).OK().Has("events.0.data.lost.#.[id,what]", `[["vera","reaction"]]`)
	resume(table, fight).Has("encounter.waiting_for.#.kind", `["reaction"]`)
}

func TestWhatADeadlinePlayedIsKept(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			fight := table.Skirmish(`"deadline": "48h"`)
			table.Vera.Patch(fight+"/combatants/vera/orders", `{"autopilot": "on_deadline"}`).OK()
			table.GM.Post(fight+"/rounds", `{}`).OK()
			soon(table, fight)
			awaitEvents(t, table, "round_ended", 1)
			table.GM.Patch(fight, `{"deadline": "48h"}`).OK()
			played := table.GM.Get(fight).Get(gameState).Raw

			table.GM.Post(fight+"/undo", `{"to_step": 1}`).OK()
			wantEqual(t, "the round played again", resume(table, fight).Has("proof", "null").Get("encounter."+gameState).Raw, played)

			// With nothing kept, the late are awaited anew.
			table.GM.Post(fight+"/undo", `{"to_step": 1, "keep_plans": false}`).OK().Has("events.0.data.lost", "")
			table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.waiting_for.#", "4")
		})
	}
}

func TestKeptOrdersDoNotTakeAKeptTurnAway(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera"}`).OK()
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"autopilot": "always"}`).OK()
	table.GM.Post(fight+"/undo", `{"to_step": 1, "keep_orders": true}`).OK().Has("events.0.data.lost.#.[id,what]", `[["vera","orders"]]`)
	resume(table, fight).Has("encounter."+figure("vera")+".sheet.weapons.0.loaded", "8").Has("encounter.waiting_for.#", "3")
}

func TestAKeptTurnThatNeverComesIsToldOfAndCanBeHadBack(t *testing.T) {
	_, table := newTable(t, "d6")
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"max_health": 900, "health": 900}}`).OK()
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}], "end_turn": false}`).OK()
	for _, id := range []string{"vera", "oleg", "rat-1", "rat-2"} {
		table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q}`, id).OK()
	}
	undone := table.GM.Post(fight+"/undo", `{"to_step": 1}`).OK().Text("encounter.step")
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["vera"]}]}`).OK()
	resume(table, fight).Has("encounter.phase", `"between_rounds"`)

	wantTexts(t, "Вера reads", texts(logged(table, table.Vera, "undo_dropped"), "text"), "Вера: сохранённые при откате действия на раунд 1 так и не сыграны.")
	wantTexts(t, "Олег reads", texts(logged(table, table.Oleg, "undo_dropped"), "text"))

	table.GM.Post(fight+"/undo", `{"to_step": %s}`, undone).OK()
	resume(table, fight).Has("encounter."+figure("vera")+".sheet.weapons.0.loaded", "7")
}
