package web_test

import (
	"fmt"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// pictureOf fetches a fight's picture, and keeps it among the test's artifacts.
func pictureOf(t *testing.T, server *apitest.Server, fight, query string) apitest.Response {
	t.Helper()
	got := server.Anonymous.Get("/e/" + strings.TrimPrefix(fight, "/v1/encounters/") + ".png" + query).OK()
	if size, err := png.DecodeConfig(strings.NewReader(got.Body)); err != nil || size.Width != 680 {
		t.Fatalf("the picture is %d wide: %v", size.Width, err)
	}
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), strings.Trim(got.Header.Get("ETag"), `"`)+".png"), []byte(got.Body), 0o600); err != nil {
		t.Fatal(err)
	}
	return got
}

// playRound has Vera step to a point, and the others stand.
func playRound(table *apitest.Table, fight string, round int, x float64, others ...string) {
	table.GM.TB.Helper()
	plans := []string{fmt.Sprintf(`{"combatant": "vera", "actions": [{"action": "move", "to": {"x": %g, "y": 0}}]}`, x)}
	for _, id := range others {
		plans = append(plans, fmt.Sprintf(`{"combatant": %q}`, id))
	}
	table.GM.Post(fmt.Sprintf("%s/rounds/%d/plans", fight, round), `{"plans": [%s]}`, strings.Join(plans, ", ")).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.phase", `"between_rounds"`)
}

func TestARoundsPictureStaysAsItWasForGood(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	// The rounds end on both sides of a step that is stored whole.
	var ends []string
	for round := 1; round <= 3; round++ {
		for range 12 {
			table.GM.Post(fight+"/rulings", `{"reason": "Ждём", "changes": [{"kind": "heal", "combatants": ["oleg"], "amount": 1}]}`).OK()
		}
		playRound(table, fight, round, -float64(round), "oleg", "rat-1", "rat-2")
		ends = append(ends, pictureOf(t, server, fight, "").Body)
	}
	if ends[0] == ends[1] || ends[1] == ends[2] {
		t.Fatal("two rounds have one picture")
	}
	wantEnds := func(when string, server *apitest.Server) {
		t.Helper()
		for i, want := range ends {
			if pictureOf(t, server, fight, fmt.Sprint("?round=", i+1)).Body != want {
				t.Errorf("%s, round %d has another picture", when, i+1)
			}
		}
	}
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["rat-1"]}]}`).OK()
	wantEnds("in the open fight", server)
	table.GM.Post(fight+"/end", `{}`).OK()
	server.Restart()
	wantEnds("in the ended fight", server)

	// A campaign that uses nothing new is exported in the first format, which has no place for maps.
	old := apitest.Start(t)
	old.Admin.Do(http.MethodPost, "/v1/imports", table.GM.Get(table.Path+"/export").OK().Has("version", "1").Body).OK()
	pictureOf(t, old, fight, "?round=1")
	mustShow(t, old.Anonymous.Get("/e/"+strings.TrimPrefix(fight, "/v1/encounters/")+"?round=1").OK().Body, "Карты этого раунда нет", "здоровье 12/12")

	table.GM.Post(table.Path+"/characters", `{"name": "Тень", "unseen": true, "sheet": %s}`, table.Sheet).OK()
	file := table.GM.Get(table.Path + "/export").OK().Body
	for _, when := range []string{"after an import", "after a second one"} {
		next := apitest.Start(t)
		gm := next.Admin.As(next.Admin.Do(http.MethodPost, "/v1/imports", file).OK().Text("gm_token"))
		wantEnds(when, next)
		file = gm.Get(table.Path + "/export").OK().Body
		if n := len(gjson.Get(file, "records.#.round_end").Array()); n != len(ends) {
			t.Errorf("%s, the export has %d ends of rounds", when, n)
		}
	}
}

func TestAPictureFollowsAnUndoAndIsCached(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	path := "/e/" + strings.TrimPrefix(fight, "/v1/encounters/") + ".png?round=1"
	wantAnswer := func(what, tag string, status int, caching string) {
		t.Helper()
		if got := server.Anonymous.With("If-None-Match", tag).Get(path); got.Status != status || got.Header.Get("Cache-Control") != caching {
			t.Errorf("%s: got %d, %s", what, got.Status, got.Header.Get("Cache-Control"))
		}
	}
	playRound(table, fight, 1, -2, "oleg", "rat-1", "rat-2")
	tag := pictureOf(t, server, fight, "?round=1").Header.Get("ETag")
	wantAnswer("an ended round", tag, http.StatusNotModified, "public, max-age=300")

	table.GM.Post(fight+"/undo", `{"to_step": 0, "keep_plans": false}`).OK()
	wantAnswer("an undone round", tag, http.StatusNotFound, "no-cache")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	wantAnswer("a round in play", tag, http.StatusOK, "no-cache")
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
	wantAnswer("a round played anew", tag, http.StatusOK, "public, max-age=300")
}

func TestNoHiddenCombatantChangesThePublicPicture(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	// What a spectator is shown before, in and after round 1, and once the fight is over.
	shown := func(lurker string, planned ...string) (fight string, gm apitest.Member, seen []string) {
		table := server.NewTable("d100")
		ghost := table.GM.Post(table.Path+"/characters", `{"name": "Ворон", "sheet": %s}`, table.Sheet).OK().Text("id")
		fight = table.Encounter(fmt.Sprintf(`"combatants": [%s {"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
			{"id": "rat", "character": %q, "side": "rats", "position": {"x": 9, "y": 0}}]`, strings.ReplaceAll(lurker, "$ghost", ghost), table.Vera.Character, table.Rat))
		look := func(query string) {
			picture := pictureOf(t, server, fight, query)
			_, page, _ := strings.Cut(server.Anonymous.Get("/e/"+strings.TrimPrefix(fight, "/v1/encounters/")+query).OK().Body, "<svg")
			drawing, _, _ := strings.Cut(page, "</svg>")
			seen = append(seen, picture.Body, picture.Header.Get("ETag"), drawing)
		}
		look("")
		table.GM.Post(fight+"/rounds", `{}`).OK()
		look("?round=1")
		table.GM.Post(fight+"/rounds/1/plans", `{"plans": [%s {"combatant": "vera"}, {"combatant": "rat"}]}`, strings.Join(planned, "")).OK()
		look("?round=1")
		table.GM.Post(fight+"/end", `{}`).OK()
		look("?round=1")
		return fight, table.GM, seen
	}
	_, _, want := shown("")
	// He joins first, has a side of his own and Vera's initial, and would widen the frame or crowd her token.
	for _, x := range []float64{-60, 0.2} {
		fight, gm, got := shown(fmt.Sprintf(`{"id": "ghost", "character": "$ghost", "side": "ghosts", "conditions": ["hidden"], "position": {"x": %g, "y": 0}},`, x),
			`{"combatant": "ghost", "actions": [{"action": "overwatch", "area": {"at": {"x": -30, "y": 20}, "radius": 2}}]},`)
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("with someone hidden at x %g, look %d differs in part %d", x, i/3+1, i%3+1)
			}
		}
		gm.Post(fight+"/reveal", `{}`).OK()
		if pictureOf(t, server, fight, "?round=1").Body == want[len(want)-3] {
			t.Error("he is not drawn once he is revealed")
		}
	}
}

func TestAGameWithNoMapIsDrawnAsALineUp(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d6")
	fight := table.Skirmish("")
	before := pictureOf(t, server, fight, "?step=0").Body
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["rat-1"]}]}`).OK()
	if pictureOf(t, server, fight, "?step=1").Body == before {
		t.Error("a death does not show")
	}
}

func TestThePictureAndThePageDrawAFloorPlan(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish(`"places": [{"id": "коридор", "at": {"x": 7, "y": -3}, "radius": 1.5}], "walls": [
		{"points": [{"x": 5, "y": 1}, {"x": 5, "y": -5}, {"x": -3, "y": -5}, {"x": -3, "y": 6}, {"x": 5, "y": 6}, {"x": 5, "y": 5}]},
		{"id": "шлюз", "kind": "door", "points": [{"x": 5, "y": 1}, {"x": 5, "y": 2.5}]},
		{"kind": "barrier", "points": [{"x": 5, "y": 2.5}, {"x": 5, "y": 5}]}]`)
	page := "/e/" + strings.TrimPrefix(fight, "/v1/encounters/")
	mustShow(t, server.Anonymous.Get(page).OK().Body, `class="wall `, `class="barrier `, `class="shut-door `, `class="place `, ">шлюз<", ">коридор<")
	seen := map[string]bool{pictureOf(t, server, fight, "").Body: true}
	for _, step := range []struct{ change, drawn string }{
		{`{"kind": "field", "walls": [{"id": "шлюз", "locked": true}]}`, "locked-door"},
		{`{"kind": "field", "walls": [{"id": "шлюз", "locked": false, "open": true}]}`, "open-door"},
		{`{"kind": "smoke", "area": {"at": {"x": 3, "y": 3}, "radius": 2}, "rounds": 2}`, "smoke"},
	} {
		table.GM.Post(fight+"/rulings", `{"reason": "Пульт", "changes": [%s]}`, step.change).OK()
		mustShow(t, server.Anonymous.Get(page).OK().Body, `class="`+step.drawn+" ")
		picture := pictureOf(t, server, fight, "").Body
		if seen[picture] {
			t.Errorf("the picture has no %s", step.drawn)
		}
		seen[picture] = true
	}

	table.GM.Patch(table.Path, `{"public_links": false}`).OK()
	if got := server.Anonymous.Get(page + ".png"); got.Status != http.StatusNotFound {
		t.Errorf("with public pages off, the picture answers %d", got.Status)
	}
}

func TestASecretSheetDoesNotChangeThePicture(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	// Of 12 health, 11 and 7 are both "wounded".
	hurt := func(who string, damage int) string {
		table := server.NewTable("d100")
		fight := table.Skirmish("")
		table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": [%q], "amount": %d, "soak": false}]}`, who, damage).OK()
		return pictureOf(t, server, fight, "").Body
	}
	if hurt("rat-1", 1) != hurt("rat-1", 5) {
		t.Error("the picture tells the health of the GM's creature")
	}
	if hurt("vera", 1) == hurt("vera", 5) {
		t.Error("the picture does not tell a player's health")
	}
}

func TestARoundsPictureKeepsTheWallsOfItsTime(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish(`"walls": [{"id": "west", "points": [{"x": -5, "y": -2}, {"x": -5, "y": 4}]}]`)
	var ends []string
	for i, change := range []string{
		`"walls": [{"id": "hatch", "kind": "door", "points": [{"x": 5, "y": 0}, {"x": 5, "y": 2}]}]`,
		`"walls": [{"id": "hatch", "open": true}]`,
		`"remove": ["west"]`,
	} {
		table.GM.Post(fight+"/rulings", `{"reason": "Пульт", "changes": [{"kind": "field", %s}]}`, change).OK()
		playRound(table, fight, i+1, -float64(i+1), "oleg", "rat-1", "rat-2")
		ends = append(ends, pictureOf(t, server, fight, "").Body)
	}
	table.GM.Post(fight+"/rulings", `{"reason": "Взрыв", "changes": [{"kind": "field", "remove": ["hatch"]}]}`).OK()
	table.GM.Post(fight+"/end", `{}`).OK()
	next := apitest.Start(t)
	next.Admin.Do(http.MethodPost, "/v1/imports", table.GM.Get(table.Path+"/export").OK().Body).OK()
	for where, server := range map[string]*apitest.Server{"at home": server, "after an import": next} {
		for i, want := range ends {
			if pictureOf(t, server, fight, fmt.Sprint("?round=", i+1)).Body != want {
				t.Errorf("%s, round %d has another picture", where, i+1)
			}
		}
	}
}
