package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestBadInputIsRefusedByNameAndChangesNothing(t *testing.T) {
	_, table := newTable(t, "d100")
	before := table.GM.Get(table.Path).Body
	character := func(old, replacement string) string {
		return `{"name": "Икс", "sheet": ` + sheetWith(table.Sheet, old, replacement) + `}`
	}
	for _, c := range []struct {
		name, path, body string
		status           int
		code, location   string
	}{
		{"broken JSON", "/rolls", `{"expression": `, 400, "bad_json", ""},
		{"two documents", "/rolls", `{"expression": "d6"} {}`, 400, "bad_json", ""},
		{"a repeated name", "/rolls", `{"expression": "d6", "expression": "d8"}`, 400, "bad_json", ""},
		{"half a character", "/rolls", `{"expression": "d6", "reason": "\ud83d"}`, 400, "bad_json", ""},
		{"windows-1251", "/rolls", "{\"expression\": \"2\xe46\"}", 400, "not_utf8", ""},
		{"not an object", "/rolls", `[]`, 422, "invalid", "body"},
		{"nothing", "/rolls", ``, 422, "invalid", "body.expression"},
		{"a wrong type", "/rolls", `{"expression": 6}`, 422, "invalid", "body.expression"},
		{"an unknown field", "/rolls", `{"expression": "d6", "Reason": "x"}`, 422, "invalid", "body.Reason"},
		{"an unknown field of the game's", "/tests", fmt.Sprintf(`{"character": %q, "skil": "dodge"}`, table.Rat), 422, "invalid", "body.skil"},
		{"NUL", "/rolls", `{"expression": "d6", "reason": "a\u0000b"}`, 422, "invalid", "body.reason"},
		{"NUL in a key", "/characters", character(`"dodge"`, `"a\u0000"`), 422, "invalid", "body.sheet.skills"},
		{"a huge number", "/characters", character(`: 12`, `: 99999999999999999999`), 422, "invalid", "body.sheet.max_health"},
		{"a number past float64", "/characters", character(`: 12`, `: 1e999`), 422, "invalid", "body.sheet.max_health"},
		{"a huge face", "/rolls", `{"expression": "d6", "faces": [99999999999999999999]}`, 422, "invalid", "body.faces[0]"},
		{"a face with a point", "/rolls", `{"expression": "d6", "faces": [1.0]}`, 422, "invalid", "body.faces[0]"},
		{"too many dice", "/rolls", `{"expression": "999999d999999"}`, 422, "bad_expression", "body.expression"},
		{"deep brackets", "/rolls", `{"expression": "` + strings.Repeat("(", 10000) + "1" + strings.Repeat(")", 10000) + `"}`, 422, "bad_expression", "body.expression"},
		{"deep JSON", "/rolls", `{"expression": ` + strings.Repeat("[", 5000) + strings.Repeat("]", 5000) + `}`, 422, "invalid", "body.expression"},
		{"a zero divisor", "/rolls", `{"expression": "6/(d2-1)"}`, 422, "bad_expression", "body.expression"},
		{"a blank modifier", "/tests", fmt.Sprintf(`{"character": %q, "skill": "dodge", "modifiers": [{"name": " ", "value": 1}]}`, table.Rat), 422, "invalid", "body.modifiers[0].name"},
		{"a bad deadline", "/encounters", `{"name": "Срок", "deadline": "2 дня"}`, 422, "invalid", "body.deadline"},
		{"a blank name", "/members", `{"name": " \u200b", "role": "player"}`, 422, "blank_name", "body.name"},
		{"a name of control characters", "/members", `{"name": "\u001b\u202e", "role": "player"}`, 422, "blank_name", "body.name"},
		{"a handle pasted with a space", "/members", `{"name": "Иван", "role": "player", "handle": "ivan "}`, 422, "bad_handle", "body.handle"},
		{"a long name", "/members", `{"name": "` + strings.Repeat("я", 201) + `", "role": "player"}`, 422, "invalid", "body.name"},
		{"a large body", "/rolls", `{"reason": "` + strings.Repeat("x", 1<<20) + `"}`, 413, "body_too_large", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := table.GM.In(t).Do(http.MethodPost, table.Path+c.path, c.body).Refused(c.status, c.code)
			wantEqual(t, "location", got.Text("errors.0.location"), c.location)
		})
	}
	for _, query := range []string{"limit=201", "limit=0", "cursor=x", "order=up", "after=-1", "encounter=1", "kind=%00", "kind=%ff"} {
		table.GM.Get(table.Path+"/events?"+query).Refused(http.StatusUnprocessableEntity, "bad_parameter")
	}
	table.GM.Get("/v1/characters/1").Refused(http.StatusNotFound, "not_found")
	wantEqual(t, "the campaign", table.GM.Get(table.Path).Body, before)
}

func TestInputAsPeopleSaveItIsReadTheSame(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"skills": {"Тёмный бой": {"characteristic": "melee", "level": 2}}}}`).OK()
	for _, skill := range []string{"Тёмный бой", "  ТЕМНЫЙ\u00a0БОЙ ", "Те\u0308мныи\u0306 бои\u0306"} {
		table.Vera.Post(table.Path+"/tests", "\uFEFF{\r\n\"character\": %q,\r\n\"skill\": \"%s\", \"reason\": null}\r\n", table.Vera.Character, skill).OK().Has("base", "50")
	}
}

func TestASheetPatchMatchesNamesAsTyped(t *testing.T) {
	for ruleset, c := range map[string]struct{ first, second, path, want string }{
		"d100": {
			`"skills": {"Взлом ёлок": {"characteristic": "agility", "level": 1}}`,
			`"skills": {"взлом елок": null, "УКЛОНЕНИЕ ": {"level": 2}}, "characteristics": {"Ловкость": 50}`,
			`[skills,characteristics.agility,health]`, `[{"dodge":{"characteristic":"agility","level":2}},50,5]`,
		},
		"d6": {
			`"abilities": {"Взлом ёлок": {"characteristic": "agility", "level": 1}}, "tiers": {"agility": 1}`,
			`"abilities": {"взлом елок": null, "МЕДИЦИНА ": {"level": 2}}, "tiers": {"Ловкость": 2}`,
			`[abilities,tiers,health]`, `[{"Медицина":{"characteristic":"intelligence","level":2}},{"agility":2},5]`,
		},
	} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			for _, character := range []string{table.Vera.Character, table.Oleg.Character} {
				table.GM.Patch("/v1/characters/"+character, `{"sheet": {%s}}`, c.first).OK()
			}
			table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"max_health": 5, %s}}`, c.second).OK().Has("sheet."+c.path, c.want)
			table.GM.Post("/v1/characters/"+table.Oleg.Character+"/rulings",
				`{"reason": "Учёба", "changes": [{"kind": "sheet", "patch": {"max_health": 5, %s}}]}`, c.second).OK()
			table.GM.Get("/v1/characters/"+table.Oleg.Character).Has("sheet."+c.path, c.want)
		})
	}
}

func TestAHouseRulesPatchMatchesNamesAsTyped(t *testing.T) {
	_, table := newTable(t, "d6")
	table.GM.Patch(table.Path, `{"house_rules": {"turn_order": "listed", "perk_prices": {"Твёрдая рука": 300, "Ас": 100}}}`).OK()

	table.GM.Patch(table.Path, `{"house_rules": {"perk_prices": {"твердая рука": null, " АС ": 150}}}`).OK().
		Has("house_rules.[turn_order,perk_prices]", `["listed",{"Ас":150}]`)
	// A patch that has both spellings renames.
	table.GM.Patch(table.Path, `{"house_rules": {"perk_prices": {"Ас": null, "АС": 150}}}`).OK().
		Has("house_rules.perk_prices", `{"АС":150}`)
	table.GM.Patch(table.Path, `{"house_rules": null}`).OK().
		Has("house_rules.[turn_order,perk_prices]", `["posting",{}]`)
}

func TestARefusalIsInTheLanguageAskedFor(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/characters/"+table.Vera.Character,
		`{"sheet": {"weapons": [{"id": "musket", "name": "Мушкет", "kind": "ranged", "damage": "1d10", "range": 20, "hand": "both"}]}}`).OK()
	plans := table.Skirmish("") + "/rounds/1/plans"
	refusal := func(language string) string {
		return table.Vera.With("Accept-Language", language).
			Post(plans, `{"plans": [{"combatant": "vera", "actions": [{"action": "burst", "target": "rat-1", "weapon": "мушкет"}]}]}`).Text("detail")
	}
	wantEqual(t, "English", refusal("de, en;q=0.5"), "Беглый огонь needs a rapid-fire weapon; Мушкет is not")
	if russian := refusal("ru-RU,ru;q=0.9,en;q=0.8"); !strings.Contains(russian, "скорострельн") {
		t.Errorf("Russian: got %q", russian)
	}
	table.GM.With("Accept-Language", "ru").Post(table.Path+"/encounters", `{"name": "Срок", "deadline": "2д"}`).
		Has("errors.0.message", `"нужны часы, минуты или секунды, например \"48h\" или \"1h30m\", от 100ms до года"`)
}

func TestARefusalQuotesLittleOfALongInput(t *testing.T) {
	_, table := newTable(t, "d6")
	rulings, long := table.Skirmish("")+"/rulings", strings.Repeat("я", 60000)
	for _, change := range []string{`"kind": %q`, `"kind": "heal", "amount": 1, "combatants": [%q]`, `"kind": "heal", %q: 1`} {
		got := table.GM.Post(rulings, `{"reason": "Проба", "changes": [{`+change+`}]}`, long)
		if got.Status != http.StatusUnprocessableEntity || len(got.Body) > 5000 {
			t.Errorf("%s: got %d in %d bytes", change, got.Status, len(got.Body))
		}
	}
}

func TestARefusalNamesTheFieldAsItWasSent(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			table.GM.Post(table.Path+"/encounters", `{"name": "Пусто", "combatants": []}`).Has("errors.#.location", `["body.combatants"]`)
			fight := table.Skirmish(`"deadline": "48h"`)
			prompt := table.GM.Post(fight+"/rounds", `{}`).OK().Text("encounter.waiting_for.0.id")
			table.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "whistle"}`, prompt).Has("errors.#.location", `["body.choice"]`)
			// That is what a client in Go sends for a time that it forgot to set.
			table.GM.Patch(fight, `{"due_at": "0001-01-01T00:00:00Z"}`).Has("errors.#.location", `["body.due_at"]`)
		})
	}
}
