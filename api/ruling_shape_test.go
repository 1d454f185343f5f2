package api_test

import (
	"net/http"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func ruleOnVera(table *apitest.Table, change string) apitest.Response {
	table.GM.TB.Helper()
	return table.GM.With("Accept-Language", "en").Post(characterPath(table.Vera.Character)+"/rulings", `{"reason": "Добыча", "changes": [%s]}`, change)
}

func TestARulingTakesGearAsTheArmouryShowsIt(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		table.GM.Post(table.Path+"/gear", `{"item": {"name": "Бинт", "count": 3, "use": {"changes": [{"kind": "heal", "amount": 2}]}}}`).OK()
		shown := table.GM.Get(table.Path + "/gear")
		for _, c := range []struct{ change, path, want string }{
			{`{"kind": "weapon", "add": "револьвер"}`, `weapons.#(name=="Револьвер").loaded`, "6"},
			{`{"kind": "weapon", "weapon": {"from": "Револьвер", "name": "Наган", "spare": 1}}`, `weapons.#(name=="Наган").spare`, "1"},
			{`{"kind": "weapon", "weapon": ` + shown.Get("items.0.weapon").Raw + `}`, `weapons.#(name=="Револьвер-2").spare`, "12"},
			{`{"kind": "item", "item": ` + shown.Get("items.1.item").Raw + `}`, `items.#(name=="Бинт").use.changes.0.amount`, "2"},
			{`{"kind": "item", "item": {"from": "Бинт"}, "count": 2}`, `items.#(name=="Бинт").count`, "5"},
			{`{"kind": "item", "item": {"name": "Верёвка"}}`, `items.#(name=="Верёвка").count`, "1"},
		} {
			ruleOnVera(table, c.change).OK().Has("character.sheet."+c.path, c.want)
		}
	})
}

func TestAMisshapenChangeIsToldTheFieldsOfItsKind(t *testing.T) {
	inBothGames(t, func(t *testing.T, _ *apitest.Server, table *apitest.Table) {
		t.Helper()
		for _, c := range []struct{ change, code, hint string }{
			{`{"kind": "give", "to": "Олег", "item": "Нож"}`, "invalid", "kind give: recipient, weapon, item, ammunition, into, count"},
			{`{"kind": "ammunition", "rounds": 5}`, "field_not_taken", "kind ammunition: weapon, count, magazines"},
			{`{"kind": "rest", "health": true}`, "invalid", "kind rest: only"},
		} {
			if detail := ruleOnVera(table, c.change).Refused(http.StatusUnprocessableEntity, c.code).Text("detail"); !strings.HasSuffix(detail, c.hint) {
				t.Errorf("%s: %q does not end in %q", c.change, detail, c.hint)
			}
		}
	})
}

func TestAUseTestsShootingInBothGamesAndStaysSmall(t *testing.T) {
	inBothGames(t, func(t *testing.T, _ *apitest.Server, table *apitest.Table) {
		t.Helper()
		const thing = `{"item": {"name": "Граната", "use": {"test": {"characteristic": "shooting"}, "changes": [%s]}}}`
		long := strings.Repeat(`{"kind": "modifier", "value": 1, "name": "`+strings.Repeat("я", 200)+`", "tests": ["`+strings.Repeat("ю", 200)+`"]}, `, 6)
		table.GM.Post(table.Path+"/gear", thing, `{"kind": "effect", "name": "Груз", "changes": [`+strings.TrimSuffix(long, ", ")+`]}`).
			Refused(http.StatusUnprocessableEntity, "too_many").Has("errors.0.location", `"body.item.use.changes[0]"`)
		test := table.GM.Post(table.Path+"/gear", thing, "").OK().Get("item.use.test")
		wantEqual(t, "what it tests", test.Get("characteristic").String()+test.Get("stat").String(), "shooting")
	})
}

func TestARulingChangesOnlyWhatItGivesOfAPlace(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	ruleOn(table, fight, `{"kind": "field", "places": [{"id": "Коридор", "at": {"x": 8, "y": 1}}]}`).OK().
		Has("encounter.places", `[{"id":"коридор","at":{"x":8,"y":1},"radius":3}]`)
	ruleOn(table, fight, `{"kind": "field", "places": [{"id": "коридор", "radius": 0}]}`).OK().
		Has("encounter.places", `[{"id":"коридор","at":{"x":8,"y":1},"radius":0}]`)
	ruleOn(table, fight, `{"kind": "field", "places": [{"id": "зал", "radius": 2}]}`).
		Refused(http.StatusUnprocessableEntity, "field_required").Has("errors.0.location", `"body.changes[0].places[0].at"`)
}

func TestAChangeIsCheckedThoughItsAreaIsEmpty(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	const nowhere = `"area": {"at": {"x": 50, "y": 50}, "radius": 1}`
	ruleOn(table, fight, `{"kind": "condition", "add": "pron", `+nowhere+`}`).Refused(http.StatusUnprocessableEntity, "not_one_of")
	ruleOn(table, fight, `{"kind": "damage", "amount": "2d10", `+nowhere+`}`).OK().Has("events.#", "1").Has("proof", "null")
}

func TestTheGMKeepsHisCapitalsInMidSentence(t *testing.T) {
	_, table := newTable(t, "d100")
	ruleOnVera(table, `{"kind": "fatigue", "amount": 1}`).OK()
	table.GM.Patch(table.Path, `{"language": "en"}`).OK()
	if log := table.GM.With("Accept-Language", "en").Get(table.Path + "/events").Body; !strings.Contains(log, "(GM's ruling)") {
		t.Errorf("the log does not give the fatigue's cause: %s", log)
	}
}

func TestAPlanWithNoLineYetIsAcceptedWithAWarning(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := indoors(table, "")
	const shoot, door = `{"action": "shoot", "target": "rat"}`, `{"action": "door", "place": "шлюз"}`
	plan := func(actions string) apitest.Response {
		return table.Vera.With("Accept-Language", "en").Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [%s]}]}`, actions).OK()
	}
	const warnings = `events.#(kind=="plan_sealed").data.warnings`
	blind := plan(shoot+","+door).Has(warnings+".#.action.id", `["shoot"]`).Has(warnings+".0.reason.id", `"no_line"`)
	if text := blind.Text(`events.#(kind=="plan_sealed").text`); !strings.HasSuffix(text, "would come to nothing: there is no clear line.") {
		t.Errorf("%q gives no warning", text)
	}
	if log := table.Oleg.Get(table.Path + "/events").Body; strings.Contains(log, "no_line") {
		t.Errorf("another player reads the warning: %s", log)
	}
	plan(door+","+shoot).Has(warnings, "")
	plan(`{"action": "shoot", "target": "rat", "otherwise": `+door+`}`).Has(warnings, "")
	table.Vera.Get(fight).Has(theDoor+".open", "false")

	// From (4, 0) the rat is in line through the open door, and from (4, 3) he is not.
	ruleOn(table, fight, openTheDoor).OK()
	plan(shoot).Has(warnings, "")
	plan(`{"action": "move", "to": {"x": 4, "y": 3}},`+shoot).Has(warnings+".#", "1")
}
