package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
)

func TestAPlayersCharacterWaitsForApproval(t *testing.T) {
	_, table := newTable(t, "d100")
	for _, field := range []string{`"approved": true`, `"status": "dead"`, `"owner": "` + table.Oleg.ID + `"`} {
		table.Vera.Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s, %s}`, table.Sheet, field).Refused(http.StatusForbidden, "gm_only")
	}
	id := table.Vera.Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s}`, table.Sheet).OK().Has("approved", "false").Text("id")
	path := "/v1/characters/" + id
	roll := func() apitest.Response {
		return table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge"}`, id)
	}

	roll().Refused(http.StatusConflict, "not_approved")
	table.Vera.Patch(path, `{"sheet": {"characteristics": {"agility": 55}}}`).OK().Has("sheet.characteristics.melee", "40")
	table.Vera.Patch(path, `{"approved": true}`).Refused(http.StatusForbidden, "gm_only")
	table.GM.Patch(path, `{"approved": true}`).OK()

	test := roll().OK().Has("base", "55").Text("id")
	table.Vera.Patch(path, `{"sheet": {"characteristics": {"agility": 99}}}`).Refused(http.StatusForbidden, "already_approved")
	table.Vera.Patch(path, `{"biography": "Из нижних ярусов", "orders": {"reaction": "ask"}}`).OK().Has("orders.free_attacks", "true")
	table.Vera.Patch(path, `{"owner": null}`).Refused(http.StatusForbidden, "gm_only")

	table.GM.Delete(path).OK()
	table.Vera.Get(path).Refused(http.StatusNotFound, "not_found")
	table.Vera.Get("/v1/tests/"+test).Has("name", `"Ника"`)
}

func TestTheDeadAreDownWhateverTheirSheetsSay(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			fight := table.Skirmish("")
			table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["vera"], "cause": "Обвал"}]}`).OK()
			table.Oleg.Get("/v1/characters/"+table.Vera.Character).Has("health", `"down"`)
			table.GM.Post(fight+"/end", `{"left_behind": []}`).OK()
			table.GM.Patch("/v1/characters/"+table.Oleg.Character, `{"status": "dead"}`).OK()
			table.Spectator.Get(table.Path+"/graveyard").Has("items.#.health", `["down","down"]`)
		})
	}
}

func TestTheGMInheritsTheCopiesOfADeletedCharacter(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"id": "hound", "character": %q, "side": "gang", "copies": 1},
		{"id": "rat", "character": %q, "side": "rats"}]`, table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Delete("/v1/characters/" + table.Vera.Character).OK()
	table.GM.Delete("/v1/members/" + table.Vera.ID).OK()
	table.GM.Get("/v1/me").Has("waiting_for.#.combatant", `["hound-1","rat"]`)
}

func TestARemovedMembersTokenDiesOnEveryServer(t *testing.T) {
	server, table := newTable(t, "d100")
	other := apitest.StartOn(t, server.Database)
	table.Vera.On(other).Get("/v1/me").OK()

	table.GM.Delete("/v1/members/" + table.Vera.ID).OK()
	table.Vera.On(other).Post(table.Path+"/rolls", `{"expression": "d6"}`).Refused(http.StatusUnauthorized, "unauthenticated")
	table.Vera.On(other).Get("/v1/me").Refused(http.StatusUnauthorized, "unauthenticated")
	table.Oleg.On(other).Get("/v1/characters/"+table.Vera.Character).Has("owner", "null").Has("sheet", "")

	// A refusal must not rest on what a server remembers either.
	table.Oleg.On(other).Patch(table.Path, `{"name": "Моя"}`).Refused(http.StatusForbidden, "gm_only")
	table.GM.Patch("/v1/members/"+table.Oleg.ID, `{"role": "gm"}`).OK()
	table.Oleg.On(other).Patch(table.Path, `{"name": "Моя"}`).OK()
}

func TestACampaignKeepsAGM(t *testing.T) {
	server, table := newTable(t, "d100")
	gm := "/v1/members/" + table.GM.ID
	table.GM.Delete(gm).Refused(http.StatusConflict, "last_gm")
	table.GM.Patch(gm, `{"role": "player"}`).Refused(http.StatusConflict, "last_gm")
	table.GM.Patch(gm, `{"handle": "oleg"}`).Refused(http.StatusConflict, "handle_taken")

	wantEqual(t, "the listed GM", server.Admin.Get("/v1/campaigns").Text("items.0.gms.0.id"), table.GM.ID)
	token := server.Admin.Post(gm+"/token", ``).OK().Text("token")
	table.GM.Get("/v1/me").Refused(http.StatusUnauthorized, "unauthenticated")
	table.GM.As(token).Get("/v1/me").Has("member.role", `"gm"`)
}

func TestDeletingACampaignLeavesNothingOfIt(t *testing.T) {
	server, table := newTable(t, "d100")
	table.GM.With("Idempotency-Key", "k").Post(table.Skirmish("")+"/rounds", `{}`).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "skill": "dodge"}`, table.Vera.Character).OK()
	table.GM.Delete(table.Path).OK()
	table.Vera.Get("/v1/me").Refused(http.StatusUnauthorized, "unauthenticated")

	db, err := pgx.Connect(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	rows, _ := db.Query(t.Context(), `SELECT table_name::text FROM information_schema.columns WHERE column_name = 'campaign_id'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil || len(tables) == 0 {
		t.Fatalf("found %d tables: %v", len(tables), err)
	}
	for _, name := range tables {
		var left int
		if err := db.QueryRow(t.Context(), `SELECT count(*) FROM `+name).Scan(&left); err != nil || left > 0 {
			t.Errorf("%s has %d rows left (%v)", name, left, err)
		}
	}
}

func TestAGMMayChooseHisOwnNextToken(t *testing.T) {
	server, table := newTable(t, "d6")
	start := table.GM.Token[:strings.LastIndex(table.GM.Token, "_")+1]
	own, next := "/v1/members/"+table.GM.ID+"/token", start+strings.Repeat("7f", 16)

	table.GM.Post("/v1/members/"+table.Vera.ID+"/token", `{"token": %q}`, next).Refused(422, "bad_token")
	table.Vera.Post("/v1/members/"+table.Vera.ID+"/token", `{"token": %q}`, next).Refused(403, "gm_only")
	server.Admin.Post(own, `{"token": %q}`, next).Refused(403, "gm_only")
	for _, token := range []string{table.GM.Token, table.Vera.Token, server.NewTable("d6").GM.Token} {
		table.GM.Post(own, `{"token": %q}`, token).Refused(422, "bad_token")
	}
	table.GM.Post(own, `{"token": %q}`, start+"short").Has("errors.0.location", `"body.token"`)

	table.GM.Post(own, `{"token": %q}`, next).OK()
	table.GM.Get("/v1/me").Refused(401, "unauthenticated")
	table.GM.As(next).Get("/v1/me").Has("member.role", `"gm"`)
}
