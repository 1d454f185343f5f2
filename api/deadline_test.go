package api_test

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
)

// soon moves the present deadline to a moment from now, so that a test sets its
// scene under a long deadline and never races a short one.
func soon(table *apitest.Table, fight string) {
	table.GM.TB.Helper()
	table.GM.Patch(fight, `{"deadline": "100ms"}`).OK()
}

func awaitEvents(t *testing.T, table *apitest.Table, kind string, n int) {
	t.Helper()
	apitest.Eventually(t, kind+" is logged", func() bool { return len(logged(table, table.Spectator, kind)) >= n })
}

func TestADeadlineFiresOnceOnTwoServers(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			other, fight := apitest.StartOn(t, server.Database), table.Skirmish(`"deadline": "48h"`)
			opened := table.GM.Post(fight+"/rounds", `{}`).OK()
			due := opened.Get("events.0.at").Time().Add(48 * time.Hour)
			for _, prompt := range opened.Get("encounter.waiting_for").Array() {
				wantEqual(t, "the deadline", prompt.Get("due_at").Time(), due)
			}

			soon(table, fight)
			server.Restart()
			awaitEvents(t, table, "round_ended", 1)
			other.Stop()
			server.Restart()
			wantTexts(t, "who was late", texts(logged(table, table.Spectator, "deadline_passed"), "data.awaited.#"), "4")
			table.GM.Get(fight).Has("step", "2").Has("phase", `"between_rounds"`).Has("due_at", "null")
		})
	}
}

func TestABlockedTimerHoldsUpNoOther(t *testing.T) {
	server, first := newTable(t, "d100")
	for _, table := range []*apitest.Table{first, server.NewTable("d6")} {
		table.GM.Post(table.Skirmish(`"deadline": "48h"`)+"/rounds", `{}`).OK()
	}
	session := func(sql string) *pgx.Conn {
		conn, err := pgx.Connect(t.Context(), server.Database)
		if err == nil {
			t.Cleanup(func() { _ = conn.Close(context.Background()) })
			_, err = conn.Exec(t.Context(), sql)
		}
		if err != nil {
			t.Fatal(err)
		}
		return conn
	}
	session(`BEGIN; SELECT FROM campaigns FOR NO KEY UPDATE`)
	watcher := session(`UPDATE encounters SET due_at = now()`)

	// A write that has timed out may linger beside the next, but is ten seconds older.
	apitest.Eventually(t, "both timers wait for their campaigns at once", func() bool {
		var both bool
		err := watcher.QueryRow(t.Context(), `SELECT count(*) = 2 AND max(query_start) - min(query_start) < '5s'
			FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`).Scan(&both)
		return err == nil && both
	})
}

func TestAReminderGoesOutAtThreeQuartersOfTheTime(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"deadline": "16s", "on_deadline": "remind"`)
	start := table.GM.Post(fight+"/rounds", `{}`).OK().Get("events.0.at").Time()
	awaitEvents(t, table, "deadline_passed", 1)

	reminders, passed := logged(table, table.Vera, "deadline_reminder"), logged(table, table.Vera, "deadline_passed")
	if len(reminders) != 1 || reminders[0].Get("at").Time().Before(start.Add(12*time.Second)) || passed[0].Get("at").Time().Before(start.Add(16*time.Second)) {
		t.Errorf("from %v, got the reminders %v and then %v", start, reminders, passed)
	}
	wantTexts(t, "defaults played", texts(passed, "data.defaulted"), "false")
	table.GM.Get(fight).Has("phase", `"planning"`).Has("waiting_for.#", "4")

	table.GM.Patch(fight, `{"on_deadline": "default"}`).OK()
	awaitEvents(t, table, "round_ended", 1)
}

func TestTheGMExtendsPausesAndResumes(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"deadline": "1h30m"`)
	tomorrow := time.Now().Add(24 * time.Hour).Truncate(time.Second).UTC()
	extend := func(to time.Time) apitest.Response {
		return table.GM.Patch(fight, `{"due_at": %q}`, to.Format(time.RFC3339))
	}
	extend(tomorrow).Refused(http.StatusConflict, "no_deadline")
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.deadline", `"1h30m"`)
	extend(tomorrow.Add(-48*time.Hour)).Refused(http.StatusUnprocessableEntity, "bad_due_at")
	wantEqual(t, "the new deadline", extend(tomorrow.In(time.FixedZone("MSK", 3*3600))).OK().Text("waiting_for.3.due_at"), tomorrow.Format(time.RFC3339))

	table.GM.Patch(fight, `{"paused": true}`).OK().Has("due_at", "null").Has("step", "1")
	resumed := table.GM.Patch(fight, `{"paused": false}`).OK()
	pauses := logged(table, table.Vera, "encounter_paused")
	wantEqual(t, "the deadline after a pause", resumed.Get("due_at").Time(), tomorrow.Add(pauses[1].Get("at").Time().Sub(pauses[0].Get("at").Time())))

	table.GM.Patch(fight, `{"deadline": null}`).OK().Has("due_at", "null")
}

func TestDeadlinesFallBackOnAutopilotAndTheBestReaction(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"deadline": "48h"`)
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	// The rat goes first, and hits with a 1.
	table.GM.Post(fight+"/rounds/1/plans", `{"faces": [1, 1, 10, 1, 1], "plans": [{"combatant": "vera"}, {"combatant": "oleg"},
		{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "vera"}]}, {"combatant": "rat-2"}]}`).OK().
		Has("encounter.waiting_for.#.kind", `["reaction"]`)
	soon(table, fight)
	awaitEvents(t, table, "round_ended", 1)
	wantTexts(t, "reactions", texts(logged(table, table.Oleg, "reacted"), "data.reaction.id"), "dodge")

	table.Oleg.Patch(fight+"/combatants/oleg/orders", `{"autopilot": "on_deadline"}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	awaitEvents(t, table, "round_ended", 2)
	table.Oleg.Get(fight+"/rounds/2").Has(`plans.#(actor.id=="oleg").by`, `"autopilot"`).Has(`plans.#(actor.id=="vera").by`, `"deadline"`)
}

func TestThreeRoundsWithNobodyPauseAnEncounter(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish(`"deadline": "100ms", "pace": "continuous"`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	awaitEvents(t, table, "encounter_paused", 1)
	table.GM.Get(fight).Has("paused", "true").Has("round", "4").Has("phase", `"between_rounds"`)

	table.GM.Patch(fight, `{"paused": false}`).OK()
	awaitEvents(t, table, "encounter_paused", 3)
	table.GM.Get(fight).Has("round", "7")
}
