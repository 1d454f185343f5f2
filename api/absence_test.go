package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// slowFight is one of Vera against a rat, in which a test lets deadlines pass one at a time.
type slowFight struct {
	*apitest.Table
	t     *testing.T
	fight string
	// sends is where a round's plans or turns go, and idle the body in which somebody does nothing.
	sends, idle string
}

func newSlowFight(t *testing.T, table *apitest.Table, ruleset, terms string) slowFight {
	t.Helper()
	v := slowFight{Table: table, t: t, sends: "/rounds/%d/turns", idle: `{"combatant": %q}`}
	if ruleset == "d100" {
		v.sends, v.idle = "/rounds/%d/plans", `{"plans": [{"combatant": %q}]}`
	}
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"max_health": 900, "health": 900}}`).OK()
	v.fight = table.Encounter(fmt.Sprintf(`"deadline": "48h", %s, "combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]`, terms, table.Vera.Character, table.Rat))
	return v
}

func (v slowFight) send(by apitest.Member, round int, combatant string) apitest.Response {
	v.t.Helper()
	return by.Post(v.fight+fmt.Sprintf(v.sends, round), v.idle, combatant).OK()
}

// open opens a round, and has the rat pass.
func (v slowFight) open(round int) apitest.Response {
	v.t.Helper()
	v.GM.Post(v.fight+"/rounds", `{}`).OK()
	return v.send(v.GM, round, "rat")
}

// lapse lets the present deadline pass.
func (v slowFight) lapse() {
	v.t.Helper()
	passed := func() int { return len(logged(v.Table, v.GM, "deadline_passed")) }
	before := passed()
	apitest.Eventually(v.t, "the deadline is moved", func() bool { // a slow request makes it a time past
		return v.GM.Patch(v.fight, `{"due_at": %q}`, time.Now().Add(300*time.Millisecond).Format(time.RFC3339Nano)).Status == http.StatusOK
	})
	apitest.Eventually(v.t, "the deadline passes", func() bool { return passed() > before })
}

func (v slowFight) wantVera(absent, autopilot string) {
	v.t.Helper()
	view := v.GM.Get(v.fight).OK()
	wantEqual(v.t, "the absent", view.Get("absent").Raw, absent)
	wantEqual(v.t, "her autopilot", view.Text(figure("vera")+".orders.autopilot"), autopilot)
}

func TestMissingDeadlinesInARowMeansAutopilotUntilTheNextCommand(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			v := newSlowFight(t, table, ruleset, `"absent_after": 2`)
			v.open(1)
			v.lapse()
			v.open(2)
			v.send(v.Vera, 2, "vera") // which ends the run
			v.open(3)
			v.lapse()
			v.wantVera("", "off")

			server.Restart()
			v.open(4)
			v.lapse()
			v.wantVera(`["vera"]`, "always")
			wantTexts(t, "the news", texts(logged(table, table.Spectator, "combatant_absent"), "text"),
				"Вера: автопилот до следующей команды. Сроков пропущено подряд: 2.")
			v.open(5).Has("encounter.phase", `"between_rounds"`) // nobody waits for her

			file := exportOf(table)
			wantEqual(t, "the export's version", gjson.Get(file, "version").Int(), 2)
			v.Table = moved(apitest.Start(t), file)
			v.wantVera(`["vera"]`, "always")
			v.GM.Patch(v.fight+"/combatants/vera/orders", `{}`).OK().Has("events.0.kind", `"combatant_returned"`)
			v.wantVera("", "off")
			v.open(6).Has("encounter.waiting_for.#.combatant", `["vera"]`)
		})
	}
}

func TestUndoTakesAnAbsenceBackAndKeepsAReturn(t *testing.T) {
	_, table := newTable(t, "d100")
	v := newSlowFight(t, table, "d100", `"absent_after": 1`)
	v.Vera.Patch(v.fight+"/combatants/vera/orders", `{"autopilot": "on_deadline"}`).OK()
	v.open(1)
	v.lapse()
	v.GM.Post(v.fight+"/undo", `{"keep_orders": true, "keep_plans": false}`).OK().Has("encounter.waiting_for.#.combatant", `["vera"]`)
	v.wantVera("", "on_deadline")

	v.lapse()
	absentAt := v.GM.Get(v.fight).Get("step").Int()
	v.send(v.Vera, 2, "vera")
	v.wantVera("", "on_deadline")
	// Her plan comes back, and she with it. Her orders were never lost.
	v.GM.Post(v.fight+"/undo", `{}`).OK().Has(`events.#(kind=="undone").data.lost`, "")
	v.wantVera("", "on_deadline")
	v.GM.Post(v.fight+"/undo", `{"to_step": %d, "keep_plans": false}`, absentAt).OK()
	v.wantVera(`["vera"]`, "always")

	v.GM.Delete(v.fight + "/combatants/vera").OK()
	wantEqual(t, "the absent", v.GM.Get(v.fight).Get("absent").Raw, "")
}

func TestUndoKeepsWhatTheAutopilotPlayedAtTheLastMissedDeadline(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			v := newSlowFight(t, table, ruleset, `"absent_after": 1`)
			v.open(1)
			v.lapse()
			played := v.GM.Get(v.fight).Get("combatants.#.sheet").Raw

			v.GM.Post(v.fight+"/undo", `{}`).OK()
			again := resume(table, v.fight).Has("encounter.phase", `"between_rounds"`).Has("proof", "null")
			wantEqual(t, "the sheets", again.Get("encounter.combatants.#.sheet").Raw, played)
			v.wantVera("", "off")
		})
	}
}

func TestAnEncounterThatOnlyRemindsStopsWaitingForTheAbsent(t *testing.T) {
	_, table := newTable(t, "d100")
	v := newSlowFight(t, table, "d100", `"absent_after": 2, "on_deadline": "remind"`)
	v.open(1)
	v.lapse()
	v.GM.Get(v.fight).Has("phase", `"planning"`)
	v.lapse()
	v.GM.Get(v.fight).Has("phase", `"between_rounds"`).Has("absent", `["vera"]`)
	v.GM.Patch(v.fight, `{"absent_after": -1}`).Refused(http.StatusUnprocessableEntity, "invalid")
}

func TestTheAbsenceOfTheHiddenIsSecret(t *testing.T) {
	_, table := newTable(t, "d100")
	v := newSlowFight(t, table, "d100", `"absent_after": 1`)
	v.GM.Post(v.fight+"/rulings", `{"reason": "Тень", "changes": [{"kind": "condition", "combatants": ["vera"], "add": "hidden"}]}`).OK()
	v.open(1)
	v.lapse()
	wantEqual(t, "what she is told", len(logged(table, table.Vera, "combatant_absent")), 1)
	wantEqual(t, "what Oleg is told", len(logged(table, table.Oleg, "combatant_absent")), 0)
}

func TestAnEarlyTurnBringsTheAbsentBackBeforeTheAutopilotMoves(t *testing.T) {
	_, table := newTable(t, "d6")
	v := newSlowFight(t, table, "d6", `"absent_after": 1`)
	v.open(1)
	v.lapse()
	v.Vera.Post(v.fight+"/rounds/2/turns", `{"combatant": "vera", "early": true}`).OK()
	v.wantVera("", "off")
	v.open(2).Has("encounter.phase", `"between_rounds"`)
	v.open(3).Has("encounter.waiting_for.#.combatant", `["vera"]`)
}
