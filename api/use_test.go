package api_test

import (
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// things are patches that give a sheet what docs/posts.md supposes.
var things = map[string]string{
	"d100": `{"weapons": [{"id": "flamer", "name": "Огнемёт", "kind": "ranged", "damage": "1d10", "range": 12, "magazine": 4, "hand": "both",
			"use": {"ap": 2, "range": 12, "radius": 2, "changes": [{"kind": "effect", "name": "Горит", "rounds": 2, "changes": [{"kind": "damage", "amount": "1d5+0", "soak": false}]}]}}],
		"items": [{"id": "grenade", "name": "Граната", "count": 2,
				"use": {"test": {"characteristic": "Стрельба"}, "range": 12, "radius": 3, "changes": [{"kind": "damage", "amount": "2d10", "location": "body"}]}},
			{"id": "canister", "name": "Дымовая шашка", "use": {"range": 12, "radius": 3, "changes": [{"kind": "smoke", "rounds": 3}]}},
			{"id": "medkit", "name": "Аптечка", "use": {"ap": 2, "changes": [{"kind": "heal", "amount": "1d5"}]}}]}`,
	"d6": `{"items": [{"id": "grenade", "name": "Граната", "count": 2, "use": {"ap": 2, "targets": 3,
				"changes": [{"kind": "effect", "name": "Горит", "rounds": 2, "changes": [{"kind": "damage", "amount": "1d6+0", "soak": false}]}]}},
			{"id": "medkit", "name": "Аптечка", "use": {"changes": [{"kind": "heal", "amount": "1d6"}]}}]}`,
}

func equip(table *apitest.Table, ruleset, character string) {
	table.GM.TB.Helper()
	table.GM.Patch("/v1/characters/"+character, `{"sheet": %s}`, things[ruleset]).OK()
}

const corridor = `"places": [{"id": "коридор", "at": {"x": 6, "y": 0}}]`

// publicRecord is all that a reader is told of a fight.
func publicRecord(table *apitest.Table, reader apitest.Member, fight string) string {
	table.GM.TB.Helper()
	return reader.Get(fight).OK().Body + reader.Get(table.Path+"/events").OK().Body +
		reader.Get(fight+"/rounds/1/report").OK().Body + reader.Get(fight+"/rounds/1/report?style=story").OK().Body
}

// The rats stand at (10, 0) and (10, 2). A grenade's 2d10 loses 3 to Toughness.
func TestAGrenadeNeedsNoGMAndTellsNobodyOfTheHidden(t *testing.T) {
	_, table := newTable(t, "d100")
	equip(table, "d100", table.Vera.Character)
	fight := table.Skirmish("")
	ruleOn(table, fight, `{"kind": "condition", "combatants": ["rat-2"], "add": "hidden"}, {"kind": "sheet", "side": "rats", "patch": {"armour": null, "characteristics": {"toughness": 30}}}`).OK()
	const throw = `{"action": "use", "item": "граната", "target": "rat-1"}`
	const blast = `{"at":{"x":10,"y":0},"radius":3,"caught":[{"id":"rat-1","name":"Крыса-1"}]}`
	table.Vera.Get(fight+"/combatants/vera/options").Has(`actions.#(action=="use").choices.0.{action,blast}`,
		`{"action":{"action":"use","target":"rat-1","item":"grenade"},"blast":`+blast+`}`)
	// She hits on 40, and 2d10 less the neutral sheet's 3 is 8.01 on average.
	preview := table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [%s]}`, throw).OK().
		Has("actions.0.blast", blast).Has("actions.0.rolls.#.purpose", `["use","damage"]`).Has("actions.0.rolls.1.damage.mean.value", "3.204")
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [%s]}]}`, throw).OK()
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{"faces": [1, 2, 3, 4, 1, 2, 3, 4, 40, 3, 4, 5, 6]}`).OK().
		Has("encounter.phase", `"between_rounds"`).Has("encounter."+figure("vera")+".sheet.items.0.count", "1")
	wantTexts(t, "the GM's damage", texts(logged(table, table.GM, "damaged"), "data.amount"), "4", "8")
	wantTexts(t, "her damage", texts(logged(table, table.Vera, "damaged"), "data.amount"), "4")
	wantTexts(t, "caught", texts(logged(table, table.Vera, "item_used"), "data.caught.#.id"), `["rat-1"]`)
	wantTexts(t, "thrown", texts(logged(table, table.Vera, "item_used"), "data.thrown"), "true")
	_, afterHiding, _ := strings.Cut(table.Vera.Get(fight+"/rounds/1/report").OK().Body, "Граната")
	if told := preview.Body + table.Vera.Get(fight).Body + afterHiding; strings.Contains(told, "Крыса-2") || afterHiding == "" {
		t.Errorf("she is told: %s", told)
	}

	table.GM.Post(fight+"/undo", `{}`).OK().Has("encounter."+figure("vera")+".sheet.items.0.count", "2")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	wantTexts(t, "the damage, with the dice that the undo kept", texts(logged(table, table.GM, "damaged"), "data.amount")[2:], "4", "8")
}

func TestAnEffectFromASecretSheetShowsItsNameAndNoMore(t *testing.T) {
	for ruleset, c := range map[string]struct{ route, body, thing, dice string }{
		"d100": {"plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-2"},
			{"combatant": "rat-1", "actions": [{"action": "use", "weapon": "flamer", "to": {"x": 0, "y": -1}}]}]}`, "Огнемёт", "1d5+0"},
		"d6": {"turns", `{"combatant": "rat-1", "actions": [{"action": "use", "item": "grenade", "target": "vera"}]}`, "Граната", "1d6+0"},
	} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			equip(table, ruleset, table.Rat)
			fight := table.Skirmish("")
			table.GM.Post(fight+"/rounds", `{}`).OK()
			table.GM.Post(fight+"/rounds/1/"+c.route, "%s", c.body).OK()
			for _, idle := range map[string][]string{"d6": {"vera", "oleg", "rat-2"}}[ruleset] {
				table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q, "actions": []}`, idle).OK()
			}
			const burning = `[{"name":"Горит","rounds":1}]`
			table.Spectator.Get(fight).Has(figure("vera")+".effects", burning).Has(figure("oleg")+".effects", "")
			told := publicRecord(table, table.Vera, fight)
			if !strings.Contains(publicRecord(table, table.GM, fight), `"expression":"`+c.dice) {
				t.Errorf("the GM is not told that it rolls %s", c.dice)
			}
			if !strings.Contains(told, "Горит") || strings.Contains(told, c.thing) || strings.Contains(told, c.dice) || strings.Contains(told, `"source"`) {
				t.Errorf("she is told: %s", told)
			}

			// An import burns on, and the effect then runs out.
			server, file := apitest.Start(t), table.GM.Get(table.Path+"/export").OK().Has("version", "2")
			made := server.Admin.Do(http.MethodPost, "/v1/imports", file.Body).OK()
			gm := server.Admin.As(made.Text("gm_token"))
			copied := "/v1/encounters/" + gm.Get("/v1/campaigns/"+made.Text("id")+"/encounters").OK().Text("items.0.id")
			before := gm.Get(copied).Has(figure("vera")+".effects", burning).Get(figure("vera") + ".sheet.health").Int()
			gm.Post(copied+"/rounds", `{}`).OK()
			for _, id := range []string{"vera", "oleg", "rat-1", "rat-2"} {
				gm.Post(copied+"/rounds/2/"+c.route, map[string]string{"d100": `{"plans": [{"combatant": %q}]}`, "d6": `{"combatant": %q, "actions": []}`}[ruleset], id).OK()
			}
			after := gm.Get(copied).Has(figure("vera")+".effects", "").Get(figure("vera") + ".sheet.health").Int()
			if after >= before {
				t.Errorf("her health goes from %d to %d", before, after)
			}

			table.GM.Post(fight+"/end", `{}`).OK().Has("encounter."+figure("vera")+".effects", "")
		})
	}
}

func TestOnlyTheGMIsToldWhoIsInsideACustomActionsArea(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	ruleOn(table, fight, `{"kind": "condition", "combatants": ["rat-2"], "add": "hidden"}`).OK()
	const area = `{"at":{"x":10,"y":1},"radius":2}`
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"},
		{"combatant": "vera", "actions": [{"action": "custom", "text": "роняет кран", "area": %s}]}]}`, area).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.waiting_for.0.[action.id,text,area,inside.#.id]", `["custom","роняет кран",`+area+`,["rat-1","rat-2"]]`)
	table.Vera.Get(fight).Has("waiting_for.0.{kind,area,inside}", `{"kind":"gm"}`)
	ruleOn(table, fight, `{"kind": "condition", "add": "prone", "area": `+area+`}`).OK().
		Has("encounter.combatants.#.conditions", `[[],[],["prone"],["prone","hidden"]]`)
}

func TestASheetTellsItsUsesAndRefusesBadOnes(t *testing.T) {
	_, table := newTable(t, "d100")
	equip(table, "d100", table.Vera.Character)
	character := "/v1/characters/" + table.Vera.Character
	report := table.Vera.Get(character + "/report?lang=ru").OK().Body
	for _, want := range []string{"применение (1 ОД, тест «Стрельба», дальность 12 м, радиус 3 м): урон 2d10 (корпус)", "длящийся эффект «Горит» (раундов: 2, урон 1d5"} {
		if !strings.Contains(report, want) {
			t.Errorf("the sheet lacks %q: %s", want, report)
		}
	}
	for use, want := range map[string][2]string{
		`{"changes": [{"kind": "smoke", "rounds": 2}]}`:                                       {"field_required", "radius"},
		`{"changes": [{"kind": "damage"}]}`:                                                   {"field_required", "changes[0].amount"},
		`{"changes": [{"kind": "damage", "amount": "21d10"}]}`:                                {"value_out_of_range", "changes[0].amount"},
		`{"changes": [{"kind": "kill"}]}`:                                                     {"not_one_of", "changes[0].kind"},
		`{"changes": [{"kind": "treat"}]}`:                                                    {"not_in_this_game", "changes[0].kind"},
		`{"changes": [{"kind": "heal", "amount": 1, "rounds": 2}]}`:                           {"field_not_taken", "changes[0].rounds"},
		`{"changes": [{"kind": "effect", "name": "Яд", "changes": [{"kind": "condition"}]}]}`: {"field_required", "changes[0].changes[0].add"},
		`{"test": {"characteristic": "стрелба"}}`:                                             {"unknown_characteristic", "test.characteristic"},
	} {
		refusal := table.GM.Patch(character, `{"sheet": {"items": [{"name": "Штука", "use": %s}]}}`, use).Refused(http.StatusUnprocessableEntity, want[0])
		wantEqual(t, use, refusal.Text("errors.0.location"), "body.sheet.items[0].use."+want[1])
	}
}

// With a bomb that cannot miss and kills outright, the autopilot wins every fight in which it lives to throw.
func TestASimulationUsesWhatHarms(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"max_health": 1000, "health": 1000, "weapons": [],
		"items": [{"name": "Бомба", "use": {"range": 12, "radius": 2, "changes": [{"kind": "damage", "amount": 100}]}}]}}`).OK()
	table.GM.Post(table.Skirmish("")+"/simulations", `{"runs": 50, "seed": 1}`).OK().Has(`sides.#(side=="gang").wins`, "50").Has("rounds.mean", "1")
}

// In docs/posts.md, a block marked "things" has commands, each followed by its reading.
func TestThePostsAboutThingsReadBackAsThemselves(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	manual, err := os.ReadFile("../docs/posts.md")
	blocks := regexp.MustCompile("(?s)```(d100|d6) things\n(.*?)\n```").FindAllStringSubmatch(string(manual), -1)
	if len(blocks) != 2 {
		t.Fatalf("found %d blocks: %v", len(blocks), err)
	}
	for _, block := range blocks {
		table := server.NewTable(block[1])
		equip(table, block[1], table.Vera.Character)
		table.GM.Post(table.Skirmish(map[string]string{"d100": corridor}[block[1]])+"/rounds", `{}`).OK()
		read := func(language, text string) apitest.Response {
			return table.Vera.With("Accept-Language", language).
				Post(table.Path+"/posts", `{"source": "форум", "post_id": "1", "reading": "natural", "dry_run": true, "text": %q}`, text).OK().Has("errors", "[]")
		}
		for example := range slices.Chunk(strings.Split(block[2], "\n"), 2) {
			wantEqual(t, example[0], "=> "+read("en", example[0]).Text("results.0.reading"), example[1])
			for _, language := range []string{"ru", "en"} {
				first := read(language, example[0])
				read(language, "Заявка: "+first.Text("results.0.reading")).Has("results.0.body", first.Get("results.0.body").Raw)
			}
		}
	}
}
