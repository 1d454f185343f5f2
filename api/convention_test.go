package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/s2"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

func TestOneKeySentTwentyTimesAtOnceRollsOnce(t *testing.T) {
	server, table := newTable(t, "d100")
	servers := []*apitest.Server{server, apitest.StartOn(t, server.Database)}
	answers := together(20, func(i int) apitest.Response {
		return table.Vera.On(servers[i%2]).With("Idempotency-Key", []string{`k-1`, `"k-1"`}[i/10]).Post(table.Path+"/rolls", `{"expression": "100d100"}`)
	})
	for _, got := range answers {
		wantEqual(t, "status", got.Status, http.StatusCreated)
		wantEqual(t, "answer", got.Body, answers[0].Body)
	}
	wantEqual(t, "links", wantChain(t, table), 1)
}

func TestFiftyCommandsAtOnceAllLandOrAreRefusedClearly(t *testing.T) {
	server, table := newTable(t, "d100")
	servers := []*apitest.Server{server, apitest.StartOn(t, server.Database)}
	var landed []string
	for _, got := range together(50, func(i int) apitest.Response {
		return table.GM.On(servers[i%2]).Post(table.Path+"/rolls", `{"expression": "1d%d"}`, i+2)
	}) {
		if got.Status == http.StatusCreated {
			landed = append(landed, got.Text("id"))
		} else {
			got.Refused(http.StatusConflict, "busy")
		}
	}
	stored := texts(table.GM.All(table.Path+"/rolls"), "id")
	slices.Sort(landed)
	slices.Sort(stored)
	wantTexts(t, "stored rolls", stored, landed...)
	wantEqual(t, "links", wantChain(t, table), len(landed))
}

func TestAKeyBelongsToOneRequestOfOneCaller(t *testing.T) {
	_, table := newTable(t, "d100")
	gm, fight := table.GM.With("Idempotency-Key", "k"), table.Skirmish("")
	gm.Post(fight+"/rounds", `{"faces": [1]}`).Refused(http.StatusUnprocessableEntity, "dice_needed")
	first := gm.Post(fight+"/rounds", `{}`).OK()

	// Without its key this would be refused: the round is open.
	again := gm.Post(fight+"/rounds", `{}`).OK()
	wantEqual(t, "the repeat", again.Body, first.Body)
	wantEqual(t, "its mark", again.Header.Get("Idempotent-Replayed"), "true")

	gm.Post(fight+"/rounds", `{"salt": "x"}`).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")
	gm.Post(fight+"/end", `{}`).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")
	gm.Post(table.Path+"/odds", `{"expression": "d6"}`).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")
	gm.With("Acting-For", "oleg").Post(fight+"/rounds", `{}`).Refused(http.StatusUnprocessableEntity, "idempotency_key_reused")
	table.Vera.With("Idempotency-Key", "k").Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
}

func TestARepeatIsAnsweredAfterItsPlayersHandleHasChanged(t *testing.T) {
	_, table := newTable(t, "d100")
	bot := table.Integration.With("Acting-For", "oleg").With("Idempotency-Key", "roll")
	first := bot.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	table.GM.Patch("/v1/members/"+table.Oleg.ID, `{"handle": "Олег"}`).OK()
	bot.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK().Has("id", first.Get("id").Raw)
}

func TestNoTokenIsStoredOrLogged(t *testing.T) {
	server, table := newTable(t, "d100")
	create := func(c apitest.Client, path, body, field string) string {
		first := c.With("Idempotency-Key", "k").Do(http.MethodPost, path, body).OK()
		wantEqual(t, "the repeat", c.With("Idempotency-Key", "k").Do(http.MethodPost, path, body).Body, first.Body)
		return first.Text(field)
	}
	tokens := []string{
		create(server.Admin, "/v1/campaigns", `{"name": "Вторая", "ruleset": "d6"}`, "gm_token"),
		create(table.GM.Client, table.Path+"/members", `{"name": "Ника", "role": "player"}`, "token"),
		create(table.Vera.Client, "/v1/tickets", ``, "ticket"),
	}
	server.Anonymous.Stream(table.Path + "/stream?ticket=" + tokens[2])
	server.Stop()

	db, err := pgx.Connect(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	rows, _ := db.Query(t.Context(), `SELECT body FROM receipts`)
	bodies, err := pgx.CollectRows(rows, pgx.RowTo[[]byte])
	if err != nil || len(bodies) != len(tokens) {
		t.Fatalf("read %d receipts: %v", len(bodies), err)
	}
	kept := []byte(server.Log())
	for _, body := range bodies {
		unpacked, err := s2.Decode(nil, body)
		if err != nil {
			t.Fatal(err)
		}
		kept = append(kept, unpacked...)
	}
	for _, token := range append(tokens, apitest.AdminToken, table.GM.Token) {
		if strings.Contains(string(kept), token) {
			t.Errorf("%s is in a receipt or in the log", token)
		}
	}
}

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

func TestAStaleETagIsRefused(t *testing.T) {
	_, table := newTable(t, "d100")
	for path, patch := range map[string]string{
		table.Path:                    `{"name": "%d"}`,
		"/v1/characters/" + table.Rat: `{"biography": "%d"}`,
		table.Skirmish(""):            `{"name": "%d"}`,
	} {
		old := table.GM.Get(path).Header.Get("ETag")
		fresh := table.GM.With("If-Match", old).Patch(path, patch, 1).OK().Header.Get("ETag")
		table.GM.With("If-Match", old).Patch(path, patch, 2).Refused(http.StatusPreconditionFailed, "stale_etag")
		table.GM.With("If-Match", old+", W/"+fresh).Patch(path, patch, 3).OK()
		table.GM.With("If-Match", "*").Patch(path, patch, 4).OK()
	}
}

func TestListsArePagedInBothDirections(t *testing.T) {
	_, table := newTable(t, "d100")
	for i := range 7 {
		table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "secret": %t}`, i%3 == 0).OK()
	}
	for list, key := range map[string]string{"members": "id", "characters": "id", "rolls": "id", "events": "seq", "proofs": "index"} {
		want := texts(table.Vera.All(table.Path+"/"+list), key)
		for _, order := range []string{"asc", "desc"} {
			var got []string
			for cursor, more := "", true; more; more = cursor != "" {
				page := table.Vera.Get(table.Path + "/" + list + "?limit=2&order=" + order + "&cursor=" + cursor).OK()
				got, cursor = append(got, texts(page.Get("items").Array(), key)...), page.Text("next")
			}
			wantTexts(t, list+" "+order, got, want...)
			slices.Reverse(want)
		}
	}
	table.Vera.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса"]`).Has("next", "null")
	table.Vera.Get(table.Path+"/rolls").Has("items.#", "4")
}

func TestActingForAPlayer(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch("/v1/members/"+table.GM.ID, `{"handle": "gm"}`).OK()
	table.GM.Patch("/v1/members/"+table.Vera.ID, `{"handle": "Вера Ёж"}`).OK()
	roll := func(who apitest.Member, handle string) apitest.Response {
		return who.With("Acting-For", url.PathEscape(handle)).Post(table.Path+"/tests", `{"character": %q, "skill": "dodge"}`, table.Vera.Character)
	}
	wantEqual(t, "the roller", roll(table.Integration, "Вера Е\u0308ж").OK().Text("member"), table.Vera.ID)
	roll(table.GM, "Вера Ёж").OK()
	roll(table.Integration, "вера ёж").Refused(http.StatusUnprocessableEntity, "unknown_handle")
	roll(table.Integration, "oleg").Refused(http.StatusForbidden, "not_yours")
	roll(table.Integration, "gm").Refused(http.StatusForbidden, "cannot_act_for")
	roll(table.Oleg, "Вера Ёж").Refused(http.StatusForbidden, "cannot_act_for")
	roll(table.Spectator, "Вера Ёж").Refused(http.StatusForbidden, "cannot_act_for")
}

func TestTheRateLimitCannotBeDodged(t *testing.T) {
	t.Parallel()
	// The limiter's window slides, so a few more than the limit may pass at its edge.
	const limit, tries = 10, 40
	limited := func(send func(i int) apitest.Response) bool {
		for i := range tries {
			if got := send(i); got.Status == http.StatusTooManyRequests {
				return got.Refused(http.StatusTooManyRequests, "rate_limited").Header.Get("Retry-After") != ""
			}
		}
		return false
	}
	forged := func(s *apitest.Server, chain string) func(int) apitest.Response {
		return func(i int) apitest.Response {
			return s.Anonymous.As(fmt.Sprint("made-up-", i)).With("X-Forwarded-For", fmt.Sprintf(chain, i)).Get("/v1/me")
		}
	}
	direct := apitest.Start(t, func(s *app.Settings) { s.RateLimit = limit })
	table := direct.NewTable("d100")
	wantEqual(t, "a forged header is limited", limited(forged(direct, "192.0.2.%d")), true)
	wantEqual(t, "a member is limited", limited(func(int) apitest.Response { return table.Vera.Get("/v1/me") }), true)
	table.Oleg.Get("/v1/me").OK()
	direct.Anonymous.Get("/readyz").OK()

	proxied := apitest.Start(t, func(s *app.Settings) { s.RateLimit, s.TrustedProxies = limit, []string{"127.0.0.1"} })
	wantEqual(t, "a trusted proxy's many clients are limited", limited(forged(proxied, "192.0.2.%d")), false)
	wantEqual(t, "one client who prepends addresses is limited", limited(forged(proxied, "192.0.2.%d, 198.51.100.1")), true)
}

func TestCORSFollowsItsSetting(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, func(s *app.Settings) { s.CORSOrigins = []string{"https://forum.example/"} })
	for origin, want := range map[string]string{"https://forum.example": "https://forum.example", "https://other.example": ""} {
		got := server.Anonymous.With("Origin", origin).With("Access-Control-Request-Method", http.MethodPatch).
			With("Access-Control-Request-Headers", "authorization,idempotency-key,if-match").Do(http.MethodOptions, "/v1/me", "")
		wantEqual(t, origin, got.Header.Get("Access-Control-Allow-Origin"), want)
	}
}

func TestMetricsAreByRoutePattern(t *testing.T) {
	server, table := newTable(t, "d100")
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	server.Anonymous.Do("BREW", "/no/such/"+table.ID, "")
	var metrics string
	apitest.Eventually(t, "the requests are counted", func() bool {
		metrics = server.Admin.Get("/metrics").OK().Body
		return strings.Contains(metrics, `roundkeeper_http_requests_total{method="POST",route="/v1/campaigns/{id}/rolls",status="201"} 1`) &&
			strings.Contains(metrics, `method="OTHER",route="unmatched"`)
	})
	if strings.Contains(metrics, table.ID) || !strings.Contains(metrics, "roundkeeper_rolls_total 1\n") {
		t.Errorf("want one roll, and no id in a label:\n%s", metrics)
	}
}
