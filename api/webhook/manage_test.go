package webhook_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

// patient makes the first back-off outlast the test.
func patient(s *app.Settings) {
	s.DeliveryTiming.FirstRetry, s.DeliveryTiming.LongestRetry = time.Hour, time.Hour
}

func TestPrivateAddressesAreRefusedUnlessAllowed(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk, func(s *app.Settings) { s.AllowPrivateWebhooks = false })
	h := attach(t, server.NewTable("d100"), "standard")
	for _, url := range []string{h.URL, strings.Replace(h.URL, "127.0.0.1", "localhost", 1)} {
		h.GM.Patch(h.path, `{"url": %q}`, url+"/hook").OK()
		h.GM.Post(h.path+"/ping", `{}`).OK()
		h.settle()
		last := h.GM.Get(h.path+"/deliveries?order=desc").Has("items.0.status", `"failed"`)
		if problem := last.Text("items.0.attempts.0.error"); !strings.Contains(problem, "not public") || len(h.got()) != 0 {
			t.Errorf("%s: %d requests, and the error %q", url, len(h.got()), problem)
		}
	}
	h.GM.Get(h.path).Has("failures", "0") // a ping does not count towards giving up
}

func TestOnlyListedHostsGoThroughTheProxy(t *testing.T) {
	t.Parallel()
	proxy := newStandIn(t, "standard")
	server := apitest.Start(t, brisk, func(s *app.Settings) {
		s.AllowPrivateWebhooks, s.WebhookProxy, s.WebhookProxyHosts = false, proxy.URL, []string{" LocalHost "}
	})
	table := server.NewTable("d100")
	listed, other := attach(t, table, "standard"), attach(t, table, "standard")
	table.GM.Patch(listed.path, `{"url": %q}`, strings.Replace(listed.URL, "127.0.0.1", "localhost", 1)+"/hook").OK()
	listed.roll("first")
	listed.settle()
	apitest.Eventually(t, "the other is refused", func() bool { return strings.Contains(table.GM.Get(other.path).Text("last_error"), "not public") })
	if len(proxy.got()) != 1 || len(listed.got())+len(other.got()) != 0 {
		t.Errorf("the proxy got %d requests, and the destinations %d and %d", len(proxy.got()), len(listed.got()), len(other.got()))
	}
}

func TestAProxyThatCannotWorkStopsTheStart(t *testing.T) {
	t.Parallel()
	for _, s := range []app.Settings{
		{WebhookProxy: "http://proxy.example.org"},
		{WebhookProxyHosts: []string{"example.org"}},
		{WebhookProxy: "ftp://user:" + credential + "@proxy.example.org", WebhookProxyHosts: []string{"example.org"}},
		{WebhookProxy: "http://proxy.example.org", WebhookProxyHosts: []string{"https://example.org"}},
	} {
		if _, err := app.New(nil, s, nil); err == nil || !strings.Contains(err.Error(), "proxy") || strings.Contains(err.Error(), credential) {
			t.Errorf("%+v: %v", s, err)
		}
	}
}

func TestCredentialsAreNeverShownOrLogged(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			h := attach(t, server.In(t).NewTable("d100"), kind)
			echo := fmt.Sprintf(`{"errors": [%[1]q], "message": %[1]q, "description": %[1]q}`, "bad key "+credential)
			if kind == "xenforo" {
				echo = fmt.Sprintf(`{"errors": [{"code": "api_key_not_found", "message": %q}]}`, "bad key "+credential)
			}
			h.answer(reply{status: 400, body: echo})
			h.roll("first")
			h.awaitRequests(2)
			shown := h.GM.Get(h.path + "/deliveries").OK().Body
			if kind != "standard" && !strings.Contains(shown, "bad key …") {
				t.Errorf("the service's own words are lost: %s", shown)
			}
			h.answer(drop)
			apitest.Eventually(t, "a connection is cut", func() bool {
				view := h.GM.Get(h.path)
				shown += view.Body
				return !strings.HasPrefix(view.Text("last_error"), "400")
			})
			h.answer(h.gone)
			h.await("enabled", "false")
			for _, path := range []string{h.path, h.path + "/deliveries", h.Path + "/webhooks", h.Path + "/events", h.Path + "/export"} {
				shown += h.GM.Get(path).OK().Body
			}
			if shown += h.GM.Patch(h.path, `{"min_interval": "1s"}`).OK().Body + server.Log(); strings.Contains(shown, credential) {
				t.Errorf("a credential shows in %s", shown)
			}
		})
	}
}

func TestAStandardWebhookIsGivenItsSecretOnce(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	table, subscriber := server.NewTable("d100"), newStandIn(t, "standard")
	subscriber.read = func(*http.Request, string) (string, bool) { return "", true }
	create := func() apitest.Response {
		return table.GM.With("Idempotency-Key", "once").Post(table.Path+"/webhooks", `{"kind": "standard", "url": %q}`, " "+subscriber.URL+"\n").OK()
	}
	made := create()
	create().Has("secret", made.Get("secret").Raw)
	if execute(t, server, `SELECT FROM receipts WHERE confidential`) != 1 {
		t.Error("the stored answer is in the clear")
	}
	table.GM.Post("/v1/webhooks/"+made.Text("id")+"/ping", `{}`).OK()
	if got := subscriber.awaitRequests(1)[0]; !signedWith(made.Text("secret"), got.header, got.body) || gjson.Get(got.body, "type").Str != "ping" {
		t.Errorf("got %v", got)
	}
}

// No webhook here is enabled, so none of these addresses is dialled.
func TestSettingsAreCheckedAndGivenDefaults(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	create := func(fields string) apitest.Response {
		return table.GM.Post(table.Path+"/webhooks", `{"enabled": false, %s}`, fields)
	}
	const forum = `"kind": "discourse", "url": "https://forum.example.org", "api_username": "bot", "topic_id": 7`
	for _, c := range []struct{ fields, code, location string }{
		{`"kind": "standard"`, "field_required", "url"},
		{`"kind": "standard", "url": "example.org/hook"`, "bad_webhook_field", "url"},
		{`"kind": "standard", "url": "file:///etc"`, "bad_webhook_field", "url"},
		{`"kind": "standard", "url": "https://user:pass@example.org"`, "bad_webhook_field", "url"},
		{`"kind": "standard", "url": "https://example.org", "secret": "whsec_c2hvcnQ="`, "bad_webhook_field", "secret"},
		{`"kind": "standard", "url": "https://example.org", "chat_id": 1`, "webhook_field_unused", "chat_id"},
		{`"kind": "standard", "url": "https://example.org", "min_interval": "2h"`, "invalid", "min_interval"},
		{forum, "field_required", "api_key"},
		{forum + `, "api_key": "a\r\nX-Other: b"`, "bad_webhook_field", "api_key"},
		{forum + `, "api_key": "a", "max_chars": 10`, "invalid", "max_chars"},
		{`"kind": "telegram", "bot_token": "1:a/../b", "chat_id": 1`, "bad_webhook_field", "bot_token"},
		{`"kind": "telegram", "bot_token": "1:a", "chat_id": {"id": 1}`, "bad_webhook_field", "chat_id"},
		{`"kind": "telegram", "bot_token": "1:a", "chat_id": ""`, "field_required", "chat_id"},
	} {
		create(c.fields).Refused(422, c.code).Has("errors.0.location", `"body.`+c.location+`"`)
	}
	create(`"kind": "telegram", "bot_token": "1:a", "chat_id": "@table_talk"`).OK().
		Has("url", `"https://api.telegram.org"`).Has("max_chars", "4096").Has("min_interval", `"3s"`).Has("disabled_reason", `"by_gm"`)
	discord := create(`"kind": "discord", "url": "https://chat.example.org/1/a", "thread_id": 1234567890123456789`).OK().Has("url", "")
	table.GM.Patch("/v1/webhooks/"+discord.Text("id"), `{"max_chars": 500}`).OK().Has("thread_id", "1234567890123456789").Has("enabled", "false")

	path := "/v1/webhooks/" + create(forum+`, "api_key": "a", "inbound_secret": "b", "max_chars": 900`).OK().Text("id")
	table.GM.Get(path).Has("inbound_url", `"`+table.GM.URL+path+`/inbound"`)
	table.GM.Patch(path, `{"kind": "discord"}`).Refused(422, "invalid")
	table.GM.Patch(path, `{"url": "https://mine.example.org"}`).Refused(422, "key_for_new_host")
	table.GM.Patch(path, `{"url": "https://mine.example.org", "api_key": "c", "inbound_secret": null, "max_chars": null}`).OK().
		Has("inbound_url", "").Has("max_chars", "32000")
	table.GM.Delete(path).OK()
	table.GM.Get(path).Refused(404, "not_found")
}

func TestTheGMRedeliversAndSkips(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk, patient).NewTable("d100"), "standard", `"enabled": false`)
	h.answer(reply{status: 500}, reply{status: 422}, h.success)
	h.roll("first", "second")
	h.GM.Patch(h.path, `{"enabled": true}`).OK()
	if view := h.await("failures", "1"); time.Until(view.Get("next_attempt_at").Time()) < 50*time.Minute {
		t.Errorf("no back-off in %s", view.Body)
	}
	ids := h.GM.Get(h.path + "/deliveries").Get("items.#.id").Array()
	first, second := h.path+"/deliveries/"+ids[0].Str, h.path+"/deliveries/"+ids[1].Str

	h.GM.Post(first+"/redeliver", `{}`).OK().Has("id", ids[0].Raw)
	h.await("last_error", `"422 Unprocessable Entity"`)
	h.GM.Post(second+"/skip", `{}`).Refused(409, "delivery_not_next")
	h.GM.Post(first+"/skip", `{}`).OK().Has("status", `"skipped"`)
	h.settle()
	h.GM.Post(first+"/redeliver", `{}`).OK().Has("status", `"pending"`)
	h.settle()
	h.roll("third")
	onceInOrder(t, h.words(h.settle()), "second", "first", "third")
	got := h.got()
	if id := func(i int) string { return got[i].header.Get("webhook-id") }; id(3) != id(0) || id(2) == id(0) {
		t.Errorf("the first event went as %s and %s, and the second as %s", id(0), id(3), id(2))
	}
	h.GM.Get(h.path+"/deliveries").Has("items.#.status", `["skipped","delivered","delivered","delivered"]`)
}

func TestASmallerLimitSplitsAReportThatWasRefused(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk, patient).NewTable("d100"), "xenforo", `"enabled": false`)
	h.answer(reply{status: 400, body: `{"errors": [{"code": "too_long", "message": "Too long"}]}`}, h.success)
	h.roll("first", "second", "third")
	h.GM.Patch(h.path, `{"enabled": true}`).OK()
	h.await("last_error", `"400 Bad Request: Too long (too_long)"`)
	h.GM.Patch(h.path, `{"max_chars": 250}`).OK()
	posted := h.settle()
	if onceInOrder(t, posted, "first", "second", "third"); len(posted) < 2 {
		t.Errorf("not split: %q", posted)
	}
}

func TestANewLimitKeepsARedelivery(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk, patient).NewTable("d100"), "xenforo")
	h.roll("first")
	h.settle()
	h.answer(reply{status: 400}, h.success)
	h.GM.Post(h.path+"/deliveries/"+h.GM.Get(h.path+"/deliveries").Text("items.0.id")+"/redeliver", `{}`).OK()
	h.await("failures", "1")
	h.GM.Patch(h.path, `{"max_chars": 1000}`).OK()
	h.awaitRequests(3)
	h.settle()
	h.GM.Get(h.path+"/deliveries").Has("items.#.status", `["delivered","delivered"]`)
}

func TestAnImportedWebhookWaitsForItsCredentials(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	h := attach(t, server.NewTable("d100"), "telegram", `"enabled": false`)
	h.roll("earlier")
	file := h.GM.Get(h.Path + "/export").OK().Body
	h.GM.Delete(h.Path).OK()
	h.GM.Client = server.Admin.As(server.Admin.Do(http.MethodPost, "/v1/imports", file).OK().Text("gm_token"))
	h.Vera = h.GM

	h.GM.Get(h.path).Has("disabled_reason", `"imported"`)
	h.GM.Patch(h.path, `{"enabled": true}`).Refused(422, "field_required")
	h.GM.Patch(h.path, `{"enabled": true, "bot_token": "123:%s"}`, credential).OK()
	h.roll("later")
	if posted := h.settle(); len(posted) != 1 || !strings.Contains(posted[0], "later") || strings.Contains(posted[0], "earlier") {
		t.Errorf("posted %q", posted)
	}
}
