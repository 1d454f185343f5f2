package post_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/wire"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// scene is one of testdata/scenes.json, set up, with round 1 open. Each player's
// handle is his character's name.
type scene struct {
	*apitest.Table
	fight string
	// characters has their ids, by name.
	characters map[string]string
}

func newScene(tb testing.TB, server *apitest.Server, name string) scene {
	tb.Helper()
	var scenes map[string]struct {
		// Ruleset is the scene's name, unless given.
		Ruleset   string              `json:"ruleset"`
		Players   map[string]wire.Raw `json:"players"`
		Enemies   map[string]wire.Raw `json:"enemies"`
		Encounter wire.Raw            `json:"encounter"`
	}
	file, err := os.ReadFile("testdata/scenes.json")
	if err == nil {
		err = wire.Unmarshal(file, &scenes)
	}
	if err != nil {
		tb.Fatal(err)
	}
	plan := scenes[name]
	made := server.Admin.Post("/v1/campaigns", `{"name": "Сцена", "ruleset": %q}`, cmp.Or(plan.Ruleset, name)).OK()
	s := scene{characters: map[string]string{}, Table: &apitest.Table{
		ID: made.Text("id"), Path: "/v1/campaigns/" + made.Text("id"), GM: apitest.Member{Client: server.Admin.As(made.Text("gm_token"))},
	}}
	s.Integration = s.AddMember("Форум", "integration", "")
	for _, name := range slices.Sorted(maps.Keys(plan.Players)) {
		s.characters[name] = s.GM.Post(s.Path+"/characters", `{"name": %q, "owner": %q, "sheet": %s}`, name, s.AddMember(name, "player", name).ID, plan.Players[name]).OK().Text("id")
	}
	for _, name := range slices.Sorted(maps.Keys(plan.Enemies)) {
		s.characters[name] = s.GM.Post(s.Path+"/characters", `{"name": %q, "sheet": %s}`, name, plan.Enemies[name]).OK().Text("id")
	}
	encounter := string(plan.Encounter)
	for name, id := range s.characters {
		encounter = strings.ReplaceAll(encounter, fmt.Sprintf(`"character": %q`, name), fmt.Sprintf(`"character": %q`, id))
	}
	s.fight = "/v1/encounters/" + s.GM.Post(s.Path+"/encounters", "%s", encounter).OK().Text("id")
	s.GM.Post(s.fight+"/rounds", `{}`).OK()
	return s
}

// post has the GM paste a player's post, to be read naturally. more are members
// of the body, each with its comma in front.
func (s scene) post(id int, author, text, more string) apitest.Response {
	s.GM.TB.Helper()
	return s.postAs(s.GM, id, author, text, more).OK()
}

func (s scene) postAs(sender apitest.Member, id int, author, text, more string) apitest.Response {
	s.GM.TB.Helper()
	return sender.Post(s.Path+"/posts", `{"source": "forum", "post_id": %d, "author": %q, "reading": "natural", "text": %s%s}`, id, author, wire.Encode(text), more)
}

const dryRun = `, "dry_run": true`
