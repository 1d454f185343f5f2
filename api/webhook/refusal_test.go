package webhook_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/klauspost/compress/s2"

	"roundkeeper/api/apitest"
)

func TestOnlyRefusalsThatNoRetryMendsDisable(t *testing.T) {
	t.Parallel()
	telegram := func(code int, description string) reply {
		return reply{status: code, body: fmt.Sprintf(`{"ok": false, "error_code": %d, "description": %q}`, code, description)}
	}
	server := apitest.Start(t, brisk, patient)
	for _, c := range []struct {
		kind    string
		refusal reply
		final   bool
	}{
		{"telegram", telegram(401, "Unauthorized"), true},
		{"telegram", telegram(404, "Not Found"), true},
		{"telegram", telegram(400, "Bad Request: chat not found"), true},
		{"telegram", telegram(400, "Bad Request: message thread not found"), true},
		{"telegram", telegram(400, "Bad Request: TOPIC_CLOSED"), true},
		{"telegram", telegram(400, "Bad Request: not enough rights to send text messages to the chat"), true},
		{"telegram", telegram(502, "Bad Gateway"), false},
		{"telegram", reply{status: 404, body: "<html>a relay is being set up</html>"}, false},
		{"discourse", reply{status: 422, body: `{"errors": ["Что-то пошло не так. Возможно, эта тема была закрыта или удалена, пока вы её читали?"]}`}, true},
		{"discourse", reply{status: 403, body: `{"errors": ["The API username or key is invalid."], "error_type": "invalid_access"}`}, true},
		{"discourse", reply{status: 422, body: `{"errors": ["No more than 3 consecutive replies are allowed."]}`}, false},
		{"xenforo", reply{status: 401, body: `{"errors": [{"code": "api_key_not_found", "message": "No such key"}]}`}, true},
		{"xenforo", reply{status: 403, body: `{"errors": [{"code": "no_permission", "message": "The thread is closed"}]}`}, true},
		{"xenforo", reply{status: 403, body: "<html>Checking your browser</html>"}, false},
		{"discord", reply{status: 400, body: `{"message": "Unknown Channel", "code": 10003}`}, true},
	} {
		h := attach(t, server.NewTable("d100"), c.kind)
		h.answer(c.refusal)
		h.roll("first")
		apitest.Eventually(t, "the refusal is recorded", func() bool { return h.GM.Get(h.path).Text("last_error") != "" })
		if view := h.GM.Get(h.path); (view.Text("disabled_reason") == "gone") != c.final {
			t.Errorf("%s, after %s: %s", c.kind, c.refusal.body, view.Body)
		}
	}
}

// backlog makes enough rolls to fill several messages, and then lets them go as one report.
func (h hook) backlog() (reasons []string) {
	h.t.Helper()
	for i := range 45 {
		reasons = append(reasons, fmt.Sprintf("reason%02d %s", i, strings.Repeat("ы", i*4)))
	}
	h.roll(reasons...)
	h.GM.Patch(h.path, `{"enabled": true}`).OK()
	return reasons[1:]
}

// The stand-ins themselves fail the test on a message that is too long, or has
// too many entities.
func TestALimitAboveAChatsCeilingIsCapped(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for _, kind := range []string{"discord", "telegram"} {
		h := attach(t, server.NewTable("d100"), kind, `"enabled": false`, `"max_chars": 100000`)
		reasons := h.backlog()
		onceInOrder(t, h.settle(), reasons...)
		h.GM.Get(h.path).Has("max_chars", "100000")
	}
}

func TestAPostThatIsRefusedAsTooLongIsSplitAnew(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk)
	for _, c := range []struct {
		kind    string
		refusal reply
		limit   int
	}{
		{"discourse", reply{status: 422, body: `{"errors": ["Body is limited to 3000 characters; you entered 9000."]}`}, 3000},
		{"discourse", reply{status: 422, body: `{"errors": ["Сообщение не может быть длиннее 3000 симв., а введено 9000."]}`}, 3000},
		{"xenforo", reply{status: 400, body: `{"errors": [{"code": "please_enter_message_with_no_more_than_x_characters",
			"message": "Please enter a message with no more than 3,000 characters."}]}`}, 3000},
	} {
		h := attach(t, server.NewTable("d100"), c.kind, `"enabled": false`, `"max_chars": 100000`)
		h.answer(c.refusal, h.success)
		reasons := h.backlog()
		posted := h.settle()
		onceInOrder(t, posted, reasons...)
		h.GM.Get(h.path).Has("max_chars", fmt.Sprint(c.limit))
		for _, part := range posted {
			if length(part) > c.limit {
				t.Errorf("%s was sent %d characters", c.kind, length(part))
			}
		}
	}
}

// The first release worded a report as one part of any length that max_chars allowed.
func TestAQueueThatTheFirstReleaseJammedMovesOn(t *testing.T) {
	t.Parallel()
	for kind, tooLong := range map[string]reply{
		"telegram": {status: 400, body: `{"ok": false, "error_code": 400, "description": "Bad Request: message is too long"}`},
		"discord": {status: 400, body: `{"code": 50035, "message": "Invalid Form Body",
			"errors": {"content": {"_errors": [{"code": "BASE_TYPE_MAX_LENGTH", "message": "Must be 2000 or fewer in length."}]}}}`},
	} {
		server := apitest.Start(t, brisk)
		h := attach(t, server.NewTable("d100"), kind, `"enabled": false`, `"max_chars": 100000`)
		h.answer(reply{status: 502})
		reasons := h.backlog()
		h.awaitRequests(1)
		server.Stop()

		jam, check := strings.Repeat("x", 9000), h.read
		db, err := pgx.Connect(t.Context(), server.Database)
		if err == nil {
			_, err = db.Exec(t.Context(), `UPDATE deliveries SET parts = $1`, s2.Encode(nil, []byte(`["`+jam+`"]`)))
		}
		if err != nil || db.Close(t.Context()) != nil {
			t.Fatal(err)
		}
		h.read = func(r *http.Request, body string) (string, bool) {
			text, ok := check(r, body)
			return text, ok || text == jam
		}
		tried := len(h.got())
		h.answer(tooLong, h.success)
		server.Resume()

		onceInOrder(t, h.settle(), reasons...)
		if first := h.got()[tried].text; first != jam {
			t.Errorf("%s was first sent %.50q, and not what was stored", kind, first)
		}
	}
}

func TestDiscordIsAlwaysSpokenToInSeconds(t *testing.T) {
	t.Parallel()
	h := attach(t, apitest.Start(t, brisk).NewTable("d100"), "discord")
	for i, start := range []string{"/api", "/api/v6", "/api/v10"} {
		h.GM.Patch(h.path, `{"url": "%s%s/webhooks/1/%s"}`, h.URL, start, credential).OK()
		h.GM.Post(h.path+"/ping", `{}`).OK()
		h.awaitRequests(i + 1) // the stand-in takes only version 10
		h.settle()
	}
}
