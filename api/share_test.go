package api_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"

	"roundkeeper/api/apitest"
)

// block keeps every write to a campaign waiting until the test ends.
func block(t *testing.T, server *apitest.Server, table *apitest.Table) {
	t.Helper()
	tx, err := connect(t, server).Begin(t.Context())
	if err == nil {
		_, err = tx.Exec(t.Context(), `SELECT FROM campaigns WHERE campaign_id = $1 FOR NO KEY UPDATE`, table.ID)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// rats sets up a fight of the GM's copies alone, so many a side.
func rats(table *apitest.Table, perSide int) string {
	table.GM.TB.Helper()
	return "/v1/encounters/" + table.GM.Post(table.Path+"/encounters", `{"name": "Свалка", "deadline": "48h", "combatants": [
		{"id": "a", "character": %q, "side": "a", "copies": %d}, {"id": "b", "character": %[1]q, "side": "b", "copies": %[2]d}]}`,
		table.Rat, perSide).OK().Text("id")
}

func TestManyDueFightsInOneCampaignDelayNoOthersDeadline(t *testing.T) {
	server, busy := newTable(t, "d100")
	for range 16 {
		busy.GM.Post(rats(busy, 2)+"/rounds", `{}`).OK()
	}
	other := server.NewTable("d100")
	fight := other.Skirmish(`"deadline": "48h"`)
	other.GM.Post(fight+"/rounds", `{}`).OK()

	block(t, server, busy)
	if _, err := connect(t, server).Exec(t.Context(), `UPDATE encounters SET due_at = now() WHERE campaign_id = $1`, busy.ID); err != nil {
		t.Fatal(err)
	}
	soon(other, fight)
	awaitEvents(t, other, "round_ended", 1)
	if strings.Contains(server.Log(), "timer failed") {
		t.Error("the deadline waited until one of the blocked campaign's timers gave up")
	}
}

func TestADryRunWaitsForNoCommand(t *testing.T) {
	server, table := newTable(t, "d100")
	block(t, server, table)
	for _, replayed := range []string{"", "true"} {
		tried := table.Vera.With("Idempotency-Key", "k").
			Post(table.Path+"/posts", `{"source": "f", "post_id": 1, "text": "[roll]2d6[/roll]", "dry_run": true}`).OK().
			Has("results.#.kind", `["roll"]`)
		wantEqual(t, "Idempotent-Replayed", tried.Header.Get("Idempotent-Replayed"), replayed)
	}
	wantEqual(t, "links", wantChain(t, table), 0)
}

func TestOneCampaignsSimulationsLeaveASlotForOthers(t *testing.T) {
	server, greedy := newTable(t, "d100")
	greedy.GM.Patch("/v1/characters/"+greedy.Rat, `{"sheet": {"max_health": 100000, "health": 100000}}`).OK()
	endless := rats(greedy, 20) + "/simulations"

	// Two are taken, and the server is at work on them until they are hung up on.
	var asking sync.WaitGroup
	defer asking.Wait()
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	statuses := make(chan int, 3)
	for range cap(statuses) {
		asking.Go(func() {
			req, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+endless, strings.NewReader(`{"runs": 20000}`))
			req.Header.Set("Authorization", "Bearer "+greedy.GM.Token)
			if response, err := http.DefaultClient.Do(req); err == nil {
				statuses <- response.StatusCode
				response.Body.Close()
			}
		})
	}
	wantEqual(t, "the first answer to three", <-statuses, http.StatusTooManyRequests)

	other := server.NewTable("d6")
	other.GM.Post(other.Skirmish("")+"/simulations", `{"runs": 20}`).OK().Has("runs", "20").Has("runs_asked", "")
	wantEqual(t, "more answers to the three", len(statuses), 0)
}
