package webhook_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/api/webhook"
	"roundkeeper/app"
	"roundkeeper/internal/telegram/telegramtest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// brisk lets a server reach the stand-ins, and keeps it from sleeping. Nothing
// runs out unless a test says so, however slow the machine.
func brisk(s *app.Settings) {
	s.AllowPrivateWebhooks = true
	s.DeliveryTiming = webhook.Timing{
		Poll: 20 * time.Millisecond, FirstRetry: 5 * time.Millisecond, LongestRetry: 20 * time.Millisecond,
		Lease: time.Hour, Timeout: time.Hour, Grace: time.Hour,
	}
}

// abrupt makes a server that stops cut its requests off.
func abrupt(s *app.Settings) { s.DeliveryTiming.Grace = time.Millisecond }

// credential is part of every key, so that one search finds any leak.
const credential = "S3cretK3yS3cretK3yS3cretK3yS3cre"

// protocol is one service, as its makers document it.
type protocol struct {
	// fields create a webhook; %s is the stand-in's URL.
	fields string
	// read returns a request's text, and whether the request is well formed.
	read                     func(r *http.Request, body string) (string, bool)
	success, throttled, gone reply
}

// reply is an answer, with any headers as names and values in turn.
type reply struct {
	status int
	body   string
	header []string
}

// hang never answers, and drop cuts the connection.
var hang, drop = reply{status: -1}, reply{status: -2}

// throttle is the wait that every protocol's throttled reply asks for.
const throttle = time.Second

var protocols = map[string]protocol{
	"standard": {
		fields: `"url": "%s/hook", "secret": "whsec_` + credential + `"`,
		read: func(r *http.Request, body string) (string, bool) {
			return body, r.URL.Path == "/hook" && signedWith("whsec_"+credential, r.Header, body)
		},
		success:   reply{status: 204},
		throttled: reply{status: 429, header: []string{"Retry-After", "1"}},
		gone:      reply{status: 410},
	},
	"discourse": {
		fields: `"url": "%s/forum/", "api_key": "` + credential + `", "api_username": "dice_bot", "topic_id": 7, "inbound_secret": "in` + credential + `"`,
		read: func(r *http.Request, body string) (string, bool) {
			raw := gjson.Get(body, "raw").Str
			return raw, r.URL.Path == "/forum/posts.json" && r.Header.Get("Api-Key") == credential &&
				r.Header.Get("Api-Username") == "dice_bot" && gjson.Get(body, "topic_id").Raw == "7" && length(raw) >= 20
		},
		success:   reply{status: 200, body: `{"id": 101, "topic_id": 7}`},
		throttled: reply{429, `{"errors": ["Slow down"], "error_type": "rate_limit"}`, []string{"Retry-After", "1"}},
		gone:      reply{status: 422, body: `{"action": "create_post", "errors": ["Something has gone wrong. Perhaps this topic was closed or deleted while you were looking at it?"]}`},
	},
	"xenforo": {
		fields: `"url": "%s/community", "api_key": "` + credential + `", "api_user": 3, "thread_id": 7`,
		read: func(r *http.Request, body string) (string, bool) {
			form, _ := url.ParseQuery(body)
			return form.Get("message"), r.URL.Path == "/community/api/posts/" && r.Header.Get("Content-Type") == "application/x-www-form-urlencoded" &&
				r.Header.Get("XF-Api-Key") == credential && r.Header.Get("XF-Api-User") == "3" && form.Get("thread_id") == "7"
		},
		success:   reply{status: 200, body: `{"success": true, "post": {"post_id": 101}}`},
		throttled: reply{status: 429, header: []string{"Retry-After", "1"}},
		gone:      reply{status: 404, body: `{"errors": [{"code": "requested_thread_not_found", "message": "No such thread", "params": []}]}`},
	},
	"discord": {
		fields: `"url": "%s/api/webhooks/1/` + credential + `", "thread_id": "1234567890123456789"`,
		read: func(r *http.Request, body string) (string, bool) {
			content := gjson.Get(body, "content").Str
			return content, r.RequestURI == "/api/v10/webhooks/1/"+credential+"?thread_id=1234567890123456789&wait=true" &&
				strings.HasPrefix(r.UserAgent(), "DiscordBot (") && gjson.Get(body, "allowed_mentions.parse").Raw == "[]" && length(content) <= 2000
		},
		success:   reply{status: 200, body: `{"id": "101"}`},
		throttled: reply{429, `{"message": "You are being rate limited.", "retry_after": 1.02, "global": false}`, []string{"Retry-After", "2"}},
		gone:      reply{status: 404, body: `{"message": "Unknown Webhook", "code": 10015}`},
	},
	"telegram": {
		fields: `"url": "%s", "bot_token": "123:` + credential + `", "chat_id": -1001234567890, "message_thread_id": 5`,
		read: func(r *http.Request, body string) (string, bool) {
			return gjson.Get(body, "text").Str, r.URL.Path == "/bot123:"+credential+"/sendMessage" && gjson.Get(body, "chat_id").Int() < 0 &&
				gjson.Get(body, "parse_mode").Str == "HTML" && gjson.Get(body, "message_thread_id").Raw == "5" &&
				telegramtest.Check(gjson.Get(body, "text").Str) == nil
		},
		success:   reply{status: 200, body: `{"ok": true, "result": {"message_id": 101}}`},
		throttled: reply{status: 429, body: `{"ok": false, "error_code": 429, "description": "Too Many Requests", "parameters": {"retry_after": 1}}`},
		gone:      reply{status: 403, body: `{"ok": false, "error_code": 403, "description": "Forbidden: bot was kicked from the group chat"}`},
	},
}

func length(text string) int { return len(utf16.Encode([]rune(text))) }

// signedWith checks a signature as the Standard Webhooks specification has it.
func signedWith(secret string, h http.Header, body string) bool {
	key, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	mac := hmac.New(sha256.New, key)
	fmt.Fprintf(mac, "%s.%s.%s", h.Get("webhook-id"), h.Get("webhook-timestamp"), body)
	return h.Get("webhook-signature") == "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil))
}

// request is one that a stand-in got.
type request struct {
	at         time.Time
	header     http.Header
	body, text string
	accepted   bool
}

// standIn plays a service on loopback. It answers by its script, then by its
// mood, which starts as success. It is never closed: the server may still be
// trying its port when the test ends, so that must not pass to another test.
type standIn struct {
	*httptest.Server
	protocol
	t    *testing.T
	kind string

	mu       sync.Mutex
	script   []reply
	mood     reply
	requests []request
}

func newStandIn(t *testing.T, kind string) *standIn {
	t.Helper()
	s := &standIn{protocol: protocols[kind], t: t, kind: kind, mood: protocols[kind].success}
	s.Server = httptest.NewServer(s)
	return s
}

func (s *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil || s.t.Context().Err() != nil {
		panic(http.ErrAbortHandler)
	}
	if s.kind == "discourse" && strings.HasSuffix(r.URL.Path, "/revisions/latest.json") {
		http.NotFound(w, r) // the webhook must work with a forum that names no editor
		return
	}
	text, ok := s.read(r, string(body))
	if !ok || r.Method != http.MethodPost {
		s.t.Errorf("%s would refuse %s %s %v %s", s.kind, r.Method, r.RequestURI, r.Header, body)
	}
	s.mu.Lock()
	answer := s.mood
	if len(s.script) > 0 {
		answer, s.script = s.script[0], s.script[1:]
	}
	s.requests = append(s.requests, request{time.Now(), r.Header, string(body), text, answer.status/100 == 2})
	s.mu.Unlock()
	if answer.status == hang.status {
		select {
		case <-r.Context().Done():
		case <-s.t.Context().Done():
		}
	}
	if answer.status < 0 {
		panic(http.ErrAbortHandler)
	}
	for pair := range slices.Chunk(answer.header, 2) {
		w.Header().Set(pair[0], pair[1])
	}
	w.WriteHeader(answer.status)
	io.WriteString(w, answer.body) //nolint:errcheck // a test may hang up
}

// answer sets the script; its last reply stands from then on.
func (s *standIn) answer(replies ...reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script, s.mood = replies[:len(replies)-1], replies[len(replies)-1]
}

func (s *standIn) got() []request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// awaitRequests waits until there have been at least n.
func (s *standIn) awaitRequests(n int) []request {
	s.t.Helper()
	apitest.Eventually(s.t, fmt.Sprint(n, " requests have come"), func() bool { return len(s.got()) >= n })
	return s.got()
}

// posted is the text of every request that it accepted.
func (s *standIn) posted() (texts []string) {
	for _, r := range s.got() {
		if r.accepted {
			texts = append(texts, r.text)
		}
	}
	return texts
}

// hook is a table with a webhook to a stand-in.
type hook struct {
	*apitest.Table
	*standIn
	path string
}

// attach adds a webhook with no pause between messages, unless more fields set one.
func attach(t *testing.T, table *apitest.Table, kind string, more ...string) hook {
	t.Helper()
	s := newStandIn(t, kind)
	if !strings.Contains(strings.Join(more, ""), "min_interval") {
		more = append(more, `"min_interval": "0s"`)
	}
	made := table.GM.Post(table.Path+"/webhooks", `{"kind": %q, %s, %s}`, kind, fmt.Sprintf(s.fields, s.URL), strings.Join(more, ", ")).OK()
	return hook{table, s, "/v1/webhooks/" + made.Text("id")}
}

// roll makes public rolls with these reasons.
func (h hook) roll(reasons ...string) {
	h.t.Helper()
	for _, reason := range reasons {
		h.Vera.Post(h.Path+"/rolls", `{"expression": "2d6", "reason": %q}`, reason).OK()
	}
}

// settle waits until all of the log has been dealt with, and returns what was posted.
func (h hook) settle() []string {
	h.t.Helper()
	apitest.Eventually(h.t, "the webhook has caught up", func() bool {
		return h.GM.Get(h.path).Text("delivered_through") == h.GM.Get(h.Path).Text("last_seq") &&
			h.GM.Get(h.path+"/deliveries?status=pending").Text("items.#") == "0"
	})
	return h.posted()
}

// await waits until a value of the webhook is this JSON.
func (h hook) await(field, want string) apitest.Response {
	h.t.Helper()
	var view apitest.Response
	apitest.Eventually(h.t, field+" is "+want, func() bool {
		view = h.GM.Get(h.path)
		return view.Get(field).Raw == want
	})
	return view
}

// onceInOrder fails the test unless the texts hold each word once, in this order.
func onceInOrder(t *testing.T, texts []string, words ...string) {
	t.Helper()
	all, last := strings.Join(texts, "\n---\n"), -1
	for _, word := range words {
		at := strings.Index(all, word)
		if strings.Count(all, word) != 1 || at < last {
			t.Fatalf("want %q once each and in order, but %q is not:\n%s", words, word, all)
		}
		last = at
	}
}
