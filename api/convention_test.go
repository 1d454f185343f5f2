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
