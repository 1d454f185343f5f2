package thirdgame_test

import (
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"

	"roundkeeper/api"
	"roundkeeper/api/apitest"
	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// serve starts a server that also has the third game, and returns its admin.
func serve(t *testing.T, database string) apitest.Client {
	t.Helper()
	store, err := postgres.Open(t.Context(), database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(store.Close)
	service := campaign.NewService(campaign.Config{
		Store: store, Rulesets: append(app.Rulesets(), snowballs{}), AdminToken: apitest.AdminToken, Wording: render.EventText,
	})
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	server := httptest.NewServer(api.NewServer(api.Config{Service: service, Log: log, Metrics: api.NewMetrics()}))
	t.Cleanup(server.Close)
	return apitest.Client{TB: t, URL: server.URL, Token: apitest.AdminToken}
}

func wantSaid(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("want %q in:\n%.2000s", phrase, text)
		}
	}
}

func TestAThirdGamePlaysTakesAPostAndIsReported(t *testing.T) {
	database := pgtest.URL(t)
	admin := serve(t, database)
	wantSaid(t, admin.Get("/openapi.yaml").OK().Body, "SNOWSheet", "snowball_thrown")

	made := admin.Post("/v1/campaigns", `{"name": "Двор", "ruleset": "snow", "entered_dice": "gm"}`).OK()
	gm, yard := admin.As(made.Text("gm_token")), "/v1/campaigns/"+made.Text("id")
	player := gm.Post(yard+"/members", `{"name": "Вера", "role": "player", "handle": "vera"}`).OK().Text("id")
	vera := gm.Post(yard+"/characters", `{"name": "Вера", "owner": %q, "sheet": {"aim": 8}}`, player).OK().Text("id")
	snowman := gm.Post(yard+"/characters", `{"name": "Снеговик", "sheet": {"aim": 3}}`).OK().Text("id")
	fight := "/v1/encounters/" + gm.Post(yard+"/encounters", `{"name": "Крепость", "combatants": [
		{"id": "snowman", "character": %q, "side": "зима"}, {"id": "vera", "character": %q, "side": "двор"}]}`, snowman, vera).OK().Text("id")

	gm.Post(fight+"/rounds", `{}`).OK()
	turn := gm.Post(fight+"/rounds/1/turns", `{"combatant": "snowman", "actions": [{"action": "lob", "target": "Вера"}], "faces": [4]}`).OK()
	wantSaid(t, turn.Text(`events.#(kind=="snowball_thrown").text`), "Снеговик: Снежок, цель — Вера. Бросок 4, нужно не больше 3 — мимо")

	// Another server takes the fight up from what was stored. With an aim of 8, she cannot miss.
	gm.URL = serve(t, database).URL
	post := gm.Post(yard+"/posts", `{"source": "forum", "post_id": 1, "author": "vera", "format": "text",
		"text": "Вера лепит потуже. [turn]Снежок Снеговик[/turn]"}`).OK().Has("errors", "[]")
	wantSaid(t, post.Text("reply.0"), "Ходит Вера", "Снежок, цель — Снеговик", "за шиворот")

	// The public report keeps the aim of the GM's character secret.
	wantSaid(t, gm.Get(fight+"/rounds/1/report?format=text&lang=en").OK().Text("parts.0"),
		"Snowball, target Вера. Rolled 4 — wide", "needing at most 8 — down the neck", "Снеговик (зима): down")
}
