package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// cell is a room from x = 5 to 15, with a shut door at (5, 0). %s is for more walls.
const cell = `"walls": [
	{"points": [{"x": 5, "y": 0.5}, {"x": 5, "y": 5}, {"x": 15, "y": 5}, {"x": 15, "y": -5}, {"x": 5, "y": -5}, {"x": 5, "y": -0.5}]},
	{"id": "шлюз", "kind": "door", "points": [{"x": 5, "y": -0.5}, {"x": 5, "y": 0.5}]}%s],
	"places": [{"id": "коридор", "at": {"x": 9, "y": 0}, "radius": 3}]`

// indoors has Вера 1 m before the cell's door, Олег beside its wall, and a rat within.
func indoors(table *apitest.Table, moreWalls string) string {
	table.GM.TB.Helper()
	return table.Encounter(fmt.Sprintf(cell+`, "combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 4, "y": 0}},
		{"id": "oleg", "character": %q, "side": "gang", "position": {"x": 4.7, "y": 2.2}},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 14, "y": 0}}]`, moreWalls, table.Vera.Character, table.Oleg.Character, table.Rat))
}

// farWalls are so many more walls of one segment, far from the cell.
func farWalls(n int) string {
	var walls strings.Builder
	for i := range n {
		fmt.Fprintf(&walls, `, {"points": [{"x": %d, "y": %d}, {"x": %[1]d.5, "y": %[3]d}]}`, 100+i, i*i%97, i*i*i%89)
	}
	return walls.String()
}

func ruleOn(table *apitest.Table, fight, change string) apitest.Response {
	table.GM.TB.Helper()
	return table.GM.Post(fight+"/rulings", `{"reason": "Так вышло", "changes": [%s]}`, change)
}

const (
	openTheDoor = `{"kind": "field", "walls": [{"id": "Шлюз", "open": true}]}`
	theDoor     = `walls.#(id=="шлюз")`
)

func TestAFightIndoorsIsPlayedAndUndone(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	table.Spectator.Get(fight).Has("walls.#.id", `["w1","шлюз"]`).Has(theDoor+".open", "false").Has("places.0.radius", "3")
	wantEqual(t, "the format", formatOf(table), "2")

	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "door", "place": "ШЛЮЗ"}, {"action": "move", "place": "коридор"}]}]}`).OK()
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg", "actions": [{"action": "shoot", "target": "rat"}]}, {"combatant": "rat"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter."+theDoor+".open", "true").Has("encounter."+figure("vera")+".position", `{"x":8,"y":0}`)
	wantTexts(t, "doors", texts(logged(table, table.Spectator, "door_moved"), "data.door"), "шлюз")
	wantTexts(t, "fizzles", texts(logged(table, table.Spectator, "action_fizzled"), "data.reason.id"), "no_line")

	ruleOn(table, fight, `{"kind": "smoke", "area": {"place": "коридор"}, "rounds": 2}, {"kind": "field", "remove": ["w1"]}`).OK().
		Has("encounter.smoke", `[{"id":"smoke1","at":{"x":9,"y":0},"radius":3,"rounds":2}]`).Has("encounter.walls.#", "1")
	table.GM.Post(fight+"/undo", `{}`).OK().Has("encounter.smoke", "").Has("encounter.walls.#", "2").Has("encounter."+theDoor+".open", "true")
	table.GM.Post(fight+"/undo", `{"to_step": 0}`).OK().Has("encounter."+theDoor+".open", "false")
}

func TestPreviewsAndOptionsKnowTheWalls(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	preview := func(who, actions string) apitest.Response {
		return table.GM.Post(fight+"/previews", `{"combatant": %q, "actions": [%s]}`, who, actions).OK()
	}
	table.Vera.Get(fight+"/combatants/vera/options").Has("in_line", `["oleg"]`).
		Has(`actions.#(action=="door").choices.#.action`, `[{"action":"door","place":"шлюз","open":true}]`).
		Has(`actions.#(action=="move").choices.#(action.place=="коридор").warning.code`, `"no_way"`).
		Has(`actions.#(action=="overwatch").choices.#(action.place=="шлюз").warning`, "")
	const shoot = `{"action": "shoot", "target": "rat"}`
	preview("vera", shoot).Has("actions.0.warning.code", `"no_line"`)
	preview("vera", `{"action": "door"}, `+shoot).Has("actions.1.warning", "").Has("in_line", `["oleg","rat"]`)

	// 2 m to the frame, 0.6 m through the doorway, and 1.4 m of the 3 m back along the wall.
	ruleOn(table, fight, openTheDoor).OK()
	preview("oleg", `{"action": "move", "to": {"x": 5.3, "y": 3.2}}`).Has("actions.0.travel",
		`{"distance":4,"short":1.6,"to":{"x":5.3,"y":1.6},"way":[{"x":4.7,"y":2.2},{"x":4.7,"y":0.2},{"x":5.3,"y":0.2},{"x":5.3,"y":1.6}],"rest":[{"x":5.3,"y":1.6},{"x":5.3,"y":3.2}]}`)
}

func TestASimulationGoesThroughADoorUnlessItIsLocked(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	table.GM.Post(fight+"/simulations", `{"runs": 20, "seed": 1}`).OK().Has("stalemates", "0")
	ruleOn(table, fight, `{"kind": "field", "walls": [{"id": "шлюз", "locked": true}]}`).OK()
	table.GM.Post(fight+"/simulations", `{"runs": 20, "seed": 1}`).OK().Has("stalemates", "20")
}

func TestAPostAboutDoorsAndPlacesReadsBackAsItself(t *testing.T) {
	_, table := newTable(t, "d100")
	indoors(table, "")
	for text, want := range map[string]string{
		"открываю дверь, стреляю в крысу": `[{"action":"door","open":true},{"action":"shoot","target":"rat"}]`,
		"иду к двери\nзакрываю шлюз":      `[{"action":"move","place":"шлюз"},{"action":"door","open":false,"place":"шлюз"}]`,
		"держу коридор":                   `[{"action":"overwatch","place":"коридор"}]`,
		"run to the Коридор":              `[{"action":"run","place":"коридор"}]`,
	} {
		for _, language := range []string{"ru", "en"} {
			read := func(text string) apitest.Response {
				return table.Vera.With("Accept-Language", language).
					Post(table.Path+"/posts", `{"source": "форум", "post_id": "1", "reading": "natural", "dry_run": true, "text": %q}`, "Заявка:\n"+text).OK().
					Has("errors", "[]").Has("results.0.body.actions", want)
			}
			read(read(text).Text("results.0.reading"))
		}
	}
}

func TestBadGeometryIsNamed(t *testing.T) {
	_, table := newTable(t, "d100")
	const line = `"points": [{"x": 1, "y": 1}, {"x": 1, "y": 2}]`
	places := make([]string, 201)
	for i := range places {
		places[i] = fmt.Sprintf(`{"id": "p%d", "at": {"x": 1, "y": 1}}`, i)
	}
	for _, bad := range []struct{ members, code, location, words string }{
		{`"walls": [{` + line + `}, {"points": [{"x": 1, "y": 1}]}]`, "wall_too_short", "walls[1].points", "two"},
		{`"walls": [{"kind": "door", ` + line + `}]`, "door_needs_id", "walls[0].id", "door"},
		{`"walls": [{"open": true, ` + line + `}]`, "not_a_door", "walls[0].kind", "door"},
		{`"walls": [{"id": "север", "points": [{"x": -1, "y": 0}, {"x": 1, "y": 0}]}]`, "on_a_wall", "combatants[0].position", "север"},
		{`"walls": [{"id": "а", ` + line + `}], "places": [{"id": "А", "at": {"x": 0, "y": 0}}]`, "duplicate", "places[0].id", "А"},
		{`"walls": [{` + line + `}` + farWalls(2000) + `]`, "field_too_big", "walls", "2001"},
		{`"places": [` + strings.Join(places, ",") + `]`, "field_too_big", "places", "201"},
	} {
		answer := table.GM.With("Accept-Language", "en").
			Post(table.Path+"/encounters", `{"name": "Засада", %s, "combatants": [{"character": %q, "side": "rats", "position": {"x": 0, "y": 0}}]}`, bad.members, table.Rat).
			Refused(http.StatusUnprocessableEntity, bad.code).Has("errors.0.location", `"body.`+bad.location+`"`)
		if !strings.Contains(answer.Text("detail"), bad.words) {
			t.Errorf("%s: %q does not say %q", bad.code, answer.Text("detail"), bad.words)
		}
	}
	indoors(table, farWalls(1994)) // with the cell's six, all that a field holds
}

func TestWallsAreStoredAndExportedOnce(t *testing.T) {
	server, table := newTable(t, "d100")
	fight := indoors(table, farWalls(500))
	swing := func(step int) apitest.Response {
		return table.GM.With("Idempotency-Key", fmt.Sprint(step)).Post(fight+"/rulings",
			`{"reason": "Сквозняк", "changes": [{"kind": "field", "walls": [{"id": "шлюз", "open": %t}]}]}`, step%2 == 1).OK()
	}
	first := swing(1)
	for step := 2; step <= 34; step++ {
		swing(step)
	}
	wantEqual(t, "layouts", figureOf(t, server, `SELECT count(*) FROM layouts`), 1)
	for _, rows := range []string{"snapshot) FROM steps", "body) FROM receipts"} {
		if share := figureOf(t, server, `SELECT 100 * max(size) / (SELECT length(body) FROM layouts) FROM (SELECT length(`+rows+`) r (size)`); share > 30 {
			t.Errorf("length(%s reaches %d%% of the layout's", rows, share)
		}
	}
	server.Restart()
	wantEqual(t, "a repeat's answer", swing(1).Body, first.Body)
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	ruleOn(table, fight, `{"kind": "field", "remove": "w1"}`).OK()

	file := exportOf(table)
	wantEqual(t, "steps that hold a layout", len(gjson.Get(file, "records.#.step.snapshot.layout").Array()), 2)
	sorted := jsontext.Value(file)
	if err := sorted.Canonicalize(); err != nil {
		t.Fatal(err)
	}
	for _, variant := range []string{file, string(sorted)} {
		copied := moved(apitest.Start(t), variant)
		wantEqual(t, "layouts exported again", len(gjson.Get(exportOf(copied), "records.#.step.snapshot.layout").Array()), 2)
		copied.GM.Get(fight).Has("walls.#", "501")
		copied.GM.Post(fight+"/undo", `{"to_step": 33}`).OK().Has("encounter.walls.#", "502").Has("encounter."+theDoor+".open", "true")
	}

	table.GM.Post(fight+"/end", `{}`).OK()
	ended := exportOf(table)
	wantEqual(t, "the walls at round 1's end", gjson.Get(ended, "records.#.round_end.snapshot.layout.walls.#").Raw, "[502]")
	wantSameGame(t, ended, exportOf(moved(apitest.Start(t), ended)))
	table.GM.Delete(table.Path).OK()
	wantEqual(t, "layouts left", figureOf(t, server, `SELECT count(*) FROM layouts`), 0)
}
