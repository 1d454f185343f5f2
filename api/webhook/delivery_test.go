package webhook_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

func TestOnlyWhatIsNewAndPublicIsDelivered(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			table := server.In(t).NewTable("d100")
			table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "earlier"}`).OK()
			h := attach(t, table, kind)
			h.roll("first")
			h.GM.Post(h.Path+"/rolls", `{"expression": "d6", "reason": "hushed", "secret": true}`).OK()
			h.roll("second", "third")
			posted := h.settle()
			onceInOrder(t, h.words(posted), "first", "second", "third")
			if all := strings.Join(posted, ""); strings.Contains(all, "earlier") || strings.Contains(all, "hushed") {
				t.Errorf("told too much: %s", all)
			}
		})
	}
}

// words leaves a standard payload's text, so that a roll's reason stands once.
func (h hook) words(posted []string) []string {
	for i, body := range posted {
		if h.kind == "standard" {
			posted[i] = gjson.Get(body, "data.text").Str
		}
	}
	return posted
}

func TestFailuresLoseAndReorderNothing(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			h := attach(t, server.In(t).NewTable("d100"), kind)
			redirect := reply{status: 307, header: []string{"Location", h.URL + "/elsewhere"}}
			h.answer(reply{status: 500}, reply{status: 503, body: "<html>"}, drop, redirect, h.throttled, h.success)
			h.roll("first")
			h.awaitRequests(1)
			h.roll("second", "third")
			onceInOrder(t, h.words(h.settle()), "first", "second", "third")

			got := h.got()
			if waited := got[5].at.Sub(got[4].at); waited < throttle {
				t.Errorf("came back %v after being asked to wait %v", waited, throttle)
			}
			for _, retry := range got[1:6] {
				if retry.body != got[0].body || retry.header.Get("webhook-id") != got[0].header.Get("webhook-id") {
					t.Errorf("a retry differs: %v, then %v", got[0], retry)
				}
			}
			h.GM.Get(h.path+"/deliveries").
				Has("items.0.status", `"delivered"`).
				Has("items.0.attempts.#.outcome", `["failed","failed","failed","failed","throttled","delivered"]`).
				Has("items.0.attempts.0.http_status", "500")
			h.GM.Get(h.path).Has("failures", "0").Has("last_error", "")
		})
	}
}

// A server that gives up soon would also give up on a slow success, so another
// one, with another stand-in, finishes the delivery.
func TestATimeOutLosesAndReordersNothing(t *testing.T) {
	t.Parallel()
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			hasty := apitest.Start(t, brisk, func(s *app.Settings) { s.DeliveryTiming.Timeout = 50 * time.Millisecond })
			h := attach(t, hasty.NewTable("d100"), kind)
			h.answer(hang)
			h.roll("first")
			const timedOut = `"timeout: no answer within 50ms"`
			h.await("last_error", timedOut)
			h.roll("second", "third")

			h.standIn = newStandIn(t, kind)
			h.GM.Patch(h.path, `{"enabled": false, %s}`, fmt.Sprintf(h.fields, h.URL)).OK()
			hasty.Stop()
			h.GM.Client = h.GM.On(apitest.StartOn(t, hasty.Database, brisk))
			h.GM.Patch(h.path, `{"enabled": true}`).OK()
			onceInOrder(t, h.words(h.settle()), "first", "second", "third")
			h.GM.Get(h.path+"/deliveries").Has("items.0.status", `"delivered"`).Has("items.0.attempts.0.error", timedOut)
		})
	}
}

func TestGoneDisablesUntilTheGMEnables(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			h := attach(t, server.In(t).NewTable("d100"), kind)
			h.answer(h.gone, h.success)
			h.roll("first")
			view := h.await("enabled", "false").Has("disabled_reason", `"gone"`)
			if !strings.HasPrefix(view.Text("last_error"), fmt.Sprint(h.gone.status)) {
				t.Errorf("the GM is not told why: %s", view.Body)
			}
			h.roll("second")
			h.GM.Post(h.path+"/ping", `{}`).Refused(409, "webhook_disabled")
			witness := attach(t, h.Table, "standard")
			h.roll("third")
			if witness.settle(); len(h.got()) != 1 {
				t.Errorf("%d requests went to a destination that is gone", len(h.got()))
			}
			h.GM.Patch(h.path, `{"enabled": true}`).OK().Has("disabled_reason", "")
			onceInOrder(t, h.words(h.settle()), "first", "second", "third")
		})
	}
}

func TestARestartResumesAtThePartThatFailed(t *testing.T) {
	t.Parallel()
	for kind := range protocols {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			server := apitest.Start(t, brisk, abrupt)
			fields := []string{`"enabled": false`}
			if kind != "standard" {
				fields = append(fields, `"max_chars": 250`)
			}
			h := attach(t, server.NewTable("d100"), kind, fields...)
			var reasons []string
			for i := range 12 {
				reasons = append(reasons, fmt.Sprintf("reason%02d", i))
			}
			h.roll(reasons...)
			h.answer(h.success, hang, h.success)
			h.GM.Patch(h.path, `{"enabled": true}`).OK()
			h.awaitRequests(2)
			server.Restart()

			posted := h.settle()
			for _, part := range posted {
				if kind != "standard" && kind != "telegram" && length(part) > 250 {
					t.Errorf("a part is too long: %s", part)
				}
			}
			onceInOrder(t, h.words(posted), reasons...)
			if got := h.got(); got[2].body != got[1].body {
				t.Errorf("was cut off at %s, and resumed at %s", got[1].body, got[2].body)
			}
		})
	}
}

func TestTwoServersDeliverEachEventOnceAndInOrder(t *testing.T) {
	t.Parallel()
	one := apitest.Start(t, brisk)
	two := apitest.StartOn(t, one.Database, brisk)
	h := attach(t, one.NewTable("d6"), "standard")
	start := h.GM.Get(h.Path).Text("last_seq")
	h.GM.Post(h.Skirmish("")+"/rounds", `{}`).OK()
	h.AddMember("Ника", "spectator", "")
	for range 30 {
		h.roll("here")
		h.Oleg.On(two).Post(h.Path+"/rolls", `{"expression": "d6"}`).OK()
	}
	posted, public := h.settle(), h.Spectator.All(h.Path+"/events?after="+start)
	if len(posted) != len(public) {
		t.Fatalf("%d deliveries of %d events", len(posted), len(public))
	}
	for i, e := range public {
		want := fmt.Sprintf(`{"type":%s,"timestamp":%s,"data":{"campaign":%q,%s}`, e.Get("kind").Raw, e.Get("at").Raw, h.ID, e.Raw[1:])
		if posted[i] != want {
			t.Fatalf("got %s\nwant %s", posted[i], want)
		}
	}
}

func execute(t *testing.T, server *apitest.Server, sql string) (rows int64) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	tag, err := conn.Exec(t.Context(), sql)
	if err != nil {
		t.Fatal(err)
	}
	return tag.RowsAffected()
}

func TestDeadDestinationsDelayNobodyElse(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t, brisk, abrupt).NewTable("d100")
	var dead []hook
	for range 19 {
		h := attach(t, table, "standard")
		h.answer(hang)
		dead = append(dead, h)
	}
	live := attach(t, table, "telegram")
	table.GM.Post(table.Path+"/webhooks", `{"kind": "standard", "url": %q}`, live.URL).Refused(422, "too_many")
	live.roll("first")
	for _, h := range dead {
		h.awaitRequests(1)
	}
	live.roll("second")
	onceInOrder(t, live.settle(), "first", "second")
}

func TestPausesAreKept(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	own := attach(t, server.NewTable("d100"), "xenforo", `"min_interval": "400ms"`)
	asked := attach(t, server.NewTable("d100"), "discord")
	asked.answer(reply{200, `{}`, []string{"X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "0.4"}})
	for _, h := range []hook{own, asked} {
		h.roll("first")
		h.settle()
		h.GM.Post(h.path+"/ping", `{}`).OK()
		if got := h.awaitRequests(2); got[1].at.Sub(got[0].at) < 400*time.Millisecond {
			t.Errorf("%s: two messages came %v apart", h.kind, got[1].at.Sub(got[0].at))
		}
	}
}

func TestAWebhookThatKeepsFailingIsDisabled(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk, func(s *app.Settings) { s.DeliveryTiming.GiveUp = 100 * time.Millisecond })
	h := attach(t, server.NewTable("d100"), "xenforo")
	h.answer(reply{status: 200, body: "<html>Log in</html>"})
	h.roll("first")
	h.await("disabled_reason", `"failing"`).Has("last_error", `"the answer is not JSON, so the URL does not lead to the API"`)
	h.GM.Get(h.path+"/deliveries").Has("items.#.status", `["pending"]`)
}

func TestTelegramFollowsAChatThatMoved(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "telegram")
	h.answer(reply{status: 400, body: `{"ok": false, "error_code": 400, "description": "upgraded", "parameters": {"migrate_to_chat_id": -1009876543210}}`}, h.success)
	h.roll("first")
	onceInOrder(t, h.settle(), "first")
	h.GM.Get(h.path).Has("chat_id", "-1009876543210")
	if got := h.got(); gjson.Get(got[0].body, "chat_id").Raw != "-1001234567890" || gjson.Get(got[1].body, "chat_id").Raw != "-1009876543210" {
		t.Errorf("sent %v", got)
	}
}

func TestDiscourseIsNeverSentTheSameTextAnew(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discourse")
	held := reply{status: 200, body: `{"action": "enqueued", "success": true}`}
	repeat := reply{status: 422, body: `{"action": "create_post", "errors": ["Body is too similar to what you recently posted"]}`}
	inRussian := reply{status: 422, body: `{"action": "create_post", "errors": ["Сообщение слишком похоже на уже опубликованное вами ранее"]}`}
	h.answer(held, reply{status: 502}, repeat, inRussian)
	h.GM.Post(h.path+"/ping", `{}`).OK()
	h.settle()
	h.GM.Post(h.path+"/deliveries/"+h.GM.Get(h.path+"/deliveries").Text("items.0.id")+"/redeliver", `{}`).OK()
	h.settle()
	for _, reason := range []string{"first", "second"} {
		h.roll(reason)
		h.settle()
	}
	h.GM.Get(h.path+"/deliveries").Has("items.#.status", `["delivered","failed","delivered","delivered"]`)
	if got := h.got(); got[0].text == got[1].text {
		t.Errorf("sent %q twice", got[0].text)
	}
}

func TestDeliveriesAreCountedAndPrunedAndLeaveTheCampaignAlone(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	h := attach(t, server.NewTable("d100"), "standard")
	h.answer(reply{status: 500})
	h.roll("old", "new")
	execute(t, server, `CREATE TABLE stamps AS SELECT stamp FROM campaigns`)
	h.awaitRequests(1)
	h.answer(h.success)
	h.settle()
	if execute(t, server, `SELECT FROM campaigns JOIN stamps USING (stamp)`) != 1 {
		t.Error("a delivery moved the campaign's stamp")
	}
	apitest.Eventually(t, "the metrics count both", func() bool {
		lines := strings.Split(server.Admin.Get("/metrics").Body, "\n")
		return slices.Contains(lines, `roundkeeper_delivery_attempts_total{kind="standard",outcome="delivered"} 2`) &&
			slices.Contains(lines, `roundkeeper_delivery_lag_seconds_count 2`)
	})

	h.answer(reply{status: 500})
	h.roll("stuck")
	h.await("last_error", `"500 Internal Server Error"`)
	execute(t, server, `UPDATE deliveries SET created_at = now() - interval '15 days'`)
	execute(t, server, `UPDATE deliveries SET finished_at = created_at WHERE last_seq = (SELECT min(last_seq) FROM deliveries)`)
	server.Restart()
	apitest.Eventually(t, "the oldest is pruned", func() bool {
		return h.GM.Get(h.path+"/deliveries").Get("items.#.status").Raw == `["delivered","pending"]`
	})

	h.GM.Delete(h.Path).OK()
	if n := execute(t, server, `SELECT campaign_id FROM webhooks UNION ALL SELECT campaign_id FROM deliveries`); n != 0 {
		t.Errorf("%d rows outlive their campaign", n)
	}
}
