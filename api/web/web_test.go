package web_test

import (
	"html"
	"image/png"
	"net/http"
	"strings"
	"testing"
	"unicode"

	"roundkeeper/api/apitest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const noSuchID = "019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47"

func mustShow(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func mustNotShow(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("%q is in:\n%s", phrase, text)
		}
	}
}

func TestAGameWithNoMapHasAPage(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	fight := server.NewTable("d6").Skirmish("")
	page := server.Anonymous.Get("/e/" + strings.TrimPrefix(fight, "/v1/encounters/") + "?round=9").OK().Body
	mustShow(t, page, "Бой ещё не начался", "Крыса-2")
	if strings.Contains(page, "<svg") {
		t.Error("the page has a map")
	}
}

func TestOnlyWhatIsPublicHasPages(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d6")
	roll := table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "Грубость", "secret": true}`).OK().Text("id")
	fight := strings.TrimPrefix(table.Skirmish(""), "/v1/encounters/")
	ofRoll := []string{"/r/" + roll, "/r/" + roll + ".png", "/r/" + roll + ".json"}
	missing := func(paths ...string) {
		t.Helper()
		never := server.Anonymous.Get("/r/" + noSuchID)
		for _, path := range paths {
			if got := table.GM.Get(path); got.Status != http.StatusNotFound || got.Body != never.Body {
				t.Errorf("%s: got %d, or another page than for what never was", path, got.Status)
			}
		}
	}
	missing(append(ofRoll, "/r/"+fight, "/e/"+roll, "/r/"+table.Vera.ID, "/e/"+table.ID)...)

	key := table.GM.Post("/v1/rolls/"+roll+"/reveal", `{}`).OK().Text("proof.secret_chain.key")
	page := server.Anonymous.Get(ofRoll[0]).OK()
	mustShow(t, page.Body, "Грубость", "раскрыт мастером", key)
	mustShow(t, page.Header.Get("Content-Security-Policy"), "default-src 'none'")
	if _, err := png.Decode(strings.NewReader(server.Anonymous.Get(ofRoll[1]).OK().Body)); err != nil {
		t.Error(err)
	}
	table.GM.Patch("/v1/rolls/"+roll, `{"reason": ""}`).OK()
	if strings.Contains(server.Anonymous.Get(ofRoll[0]).OK().Body+server.Anonymous.Get(ofRoll[2]).OK().Body, "Грубость") {
		t.Error("a blanked reason is still shown")
	}

	table.GM.Patch(table.Path, `{"public_links": false}`).OK()
	missing(append(ofRoll, "/e/"+fight)...)
}

func TestScriptIsASCII(t *testing.T) {
	t.Parallel()
	script := apitest.Start(t).Anonymous.Get("/embed.js").OK().Body
	if i := strings.IndexFunc(script, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
		t.Errorf("embed.js has %.20q", script[i:])
	}
}

func TestAPastRoundShowsItsOwnState(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	read := func(query string) string {
		return server.Anonymous.Get("/e/" + strings.TrimPrefix(fight, "/v1/encounters/") + query).OK().Body
	}
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	mustShow(t, read("?round=1"), "<svg", "здоровье 12/12")

	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["rat-1"]},
		{"kind": "damage", "combatants": ["vera", "oleg"], "amount": 5, "soak": false},
		{"kind": "place", "combatants": ["vera"], "to": {"x": -17, "y": 0}}]}`).OK()
	mustShow(t, read(""), "Идёт раунд 2", "здоровье 7/12", `<li class="down">`, `tint1 down"`, ">смерть", "x&nbsp;-17,")
	past := read("?round=1")
	mustShow(t, past, "Так закончился раунд 1", "здоровье 12/12", "<svg", "x&nbsp;0, y&nbsp;0")
	mustNotShow(t, past, "Идёт раунд 2", "7/12", `down"`, "x&nbsp;-17,", "Карты этого раунда нет")

	table.GM.Post(fight+"/end", `{}`).OK()
	past = read("?round=1")
	mustShow(t, past, "Так закончился раунд 1", "здоровье 12/12", "<svg", "x&nbsp;0, y&nbsp;0", ".png?round=1")
	mustNotShow(t, past, "7/12", `down"`, "Карты этого раунда нет")
}

func TestAFightsPageShowsJamsAndModifiersButNoSecrets(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	table := server.NewTable("d100")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rulings", `{"reason": "Буря", "changes": [
		{"kind": "modifier", "combatants": ["vera"], "name": "Кураж", "value": 10},
		{"kind": "modifier", "combatants": ["rat-1"], "name": "Бешенство", "value": 20},
		{"kind": "condition", "combatants": ["rat-2"], "add": "hidden"},
		{"kind": "sheet", "combatants": ["vera"], "patch": {"weapons": [{"name": "Обрез", "kind": "ranged", "damage": "1d10", "range": 20, "jammed": true}]}}]}`).OK()
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	for _, query := range []string{"", "?round=1"} {
		page := server.Anonymous.Get("/e/" + strings.TrimPrefix(fight, "/v1/encounters/") + query).OK().Body
		state, _, _ := strings.Cut(html.UnescapeString(page), `<h2 id="log">`)
		mustShow(t, state, "заклинило: Обрез · Кураж +10", "Крыса-1")
		mustNotShow(t, state, "Бешенство", "Крыса-2")
	}
}
