package telegramtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// The one bot that a [Server] knows.
const (
	BotID   = 7_000_000_001
	BotName = "underhive_bot"
	// Key is the secret half of its token, for a test to search for.
	Key   = "AAH-S3cretK3yS3cretK3y_S3cretK3y0000"
	Token = "7000000001:" + Key
)

// object is JSON as the Bot API's documentation spells it.
type object = map[string]any

// Refusal is an error of the Bot API.
type Refusal struct {
	Code        int
	Description string
	// RetryAfter is in seconds.
	RetryAfter int
}

// Server plays Telegram on loopback. It fails the test on a request that Telegram
// would refuse as malformed. It is never closed: a poller may still be trying its
// port when the test ends, so that must not pass to another test.
type Server struct {
	URL string
	tb  testing.TB

	mu sync.Mutex
	// changed is closed and replaced when a poll that is held should look again.
	changed chan struct{}
	token   string
	// updates are all there have been. Those from confirmed on are still offered.
	updates   []object
	confirmed int
	nextID    int64
	polls     int
	chats     map[int64]*chat
	notes     map[string]string
	refusals  map[string][]Refusal
	spy       func(method string)
}

// chat is one that the bot has been let into.
type chat struct {
	lastID  int64
	blocked bool
	sent    []Sent
}

// Sent is a message of the bot's.
type Sent struct {
	ID, Chat, Topic, ReplyTo int64
	// Text is what a reader sees.
	Text    string
	Buttons []Button
}

// Button stands under a message.
type Button struct{ Label, Data string }

// Start runs a stand-in.
func Start(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{
		tb: tb, changed: make(chan struct{}), token: Token, nextID: 500_000,
		chats: map[int64]*chat{}, notes: map[string]string{}, refusals: map[string][]Refusal{},
	}
	s.URL = httptest.NewServer(s).URL
	return s
}

func (s *Server) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *Server) wake() {
	close(s.changed)
	s.changed = make(chan struct{})
}

// Revoke gives the bot a new token, as @BotFather does.
func (s *Server) Revoke(next string) {
	s.locked(func() {
		s.token = next
		s.wake()
	})
}

// Refuse answers the next calls of a method with these.
func (s *Server) Refuse(method string, refusals ...Refusal) {
	s.locked(func() {
		s.refusals[method] = refusals
		s.wake()
	})
}

// Spy has a function called after each request is carried out, and before it is answered.
func (s *Server) Spy(fn func(method string)) { s.locked(func() { s.spy = fn }) }

// Rewind offers every update again, as if no poller had lived to confirm any.
func (s *Server) Rewind() { s.locked(func() { s.confirmed = 0 }) }

// Renumber starts the ids of updates anew from a lower one, as after a quiet week.
func (s *Server) Renumber() { s.locked(func() { s.nextID = 1000 }) }

// Confirmed reports whether no update is left to take.
func (s *Server) Confirmed() (all bool) {
	s.locked(func() { all = s.confirmed == len(s.updates) })
	return all
}

// Sent returns the bot's messages to a chat.
func (s *Server) Sent(chatID int64) (sent []Sent) {
	s.locked(func() {
		if c := s.chats[chatID]; c != nil {
			sent = slices.Clone(c.sent)
		}
	})
	return sent
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil || s.tb.Context().Err() != nil {
		panic(http.ErrAbortHandler)
	}
	token, method, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/bot"), "/")
	s.mu.Lock()
	result, refusal := s.call(r, token, method, gjson.ParseBytes(body))
	spy := s.spy
	s.mu.Unlock()
	if spy != nil {
		spy(method)
	}
	answer := object{"ok": true, "result": result}
	if refusal != nil {
		answer = object{"ok": false, "error_code": refusal.Code, "description": refusal.Description}
		if refusal.RetryAfter > 0 {
			answer["parameters"] = object{"retry_after": refusal.RetryAfter}
		}
		w.WriteHeader(refusal.Code)
	}
	_ = json.NewEncoder(w).Encode(answer) // the caller may have gone
}

func (s *Server) call(r *http.Request, token, method string, in gjson.Result) (any, *Refusal) {
	if refusal := s.refusal(token, method); refusal != nil {
		return nil, refusal
	}
	switch method {
	case "getMe":
		return object{"id": BotID, "is_bot": true, "first_name": "Dice", "username": BotName}, nil
	case "getUpdates":
		return s.getUpdates(r, token, in)
	case "sendMessage":
		return s.sendMessage(in)
	case "answerCallbackQuery":
		s.notes[in.Get("callback_query_id").Str] = in.Get("text").Str
		return true, nil
	case "editMessageReplyMarkup":
		return s.removeButtons(in)
	case "setMyCommands":
		return true, nil
	}
	s.tb.Errorf("Telegram has no method %q", method)
	return nil, &Refusal{Code: http.StatusNotFound, Description: "Not Found"}
}

func (s *Server) refusal(token, method string) *Refusal {
	if token != s.token {
		return &Refusal{Code: http.StatusUnauthorized, Description: "Unauthorized"}
	}
	if script := s.refusals[method]; len(script) > 0 {
		s.refusals[method] = script[1:]
		return &script[0]
	}
	return nil
}

func (s *Server) getUpdates(r *http.Request, token string, in gjson.Result) (any, *Refusal) {
	s.polls++
	s.wake()
	poll, timeout := s.polls, time.After(time.Duration(in.Get("timeout").Int())*time.Second)
	for s.confirmed < len(s.updates) && s.updates[s.confirmed]["update_id"].(int64) < in.Get("offset").Int() {
		s.confirmed++
	}
	for waiting := true; waiting && s.confirmed == len(s.updates); {
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-timeout:
			waiting = false
		case <-r.Context().Done():
			waiting = false
		}
		s.mu.Lock()
		if s.polls != poll {
			return nil, &Refusal{Code: http.StatusConflict, Description: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"}
		}
		if refusal := s.refusal(token, "getUpdates"); refusal != nil {
			return nil, refusal
		}
	}
	waiting := s.updates[s.confirmed:]
	return append([]object{}, waiting[:min(len(waiting), int(in.Get("limit").Int()))]...), nil
}

func (s *Server) sendMessage(in gjson.Result) (any, *Refusal) {
	m := Sent{Chat: in.Get("chat_id").Int(), Topic: in.Get("message_thread_id").Int(), ReplyTo: in.Get("reply_parameters.message_id").Int()}
	c := s.chats[m.Chat]
	switch {
	case c == nil:
		return nil, &Refusal{Code: http.StatusBadRequest, Description: "Bad Request: chat not found"}
	case c.blocked:
		return nil, &Refusal{Code: http.StatusForbidden, Description: "Forbidden: bot was blocked by the user"}
	}
	var err error
	m.Text, err = parse(in.Get("text").Str)
	for _, b := range in.Get("reply_markup.inline_keyboard|@flatten").Array() {
		button := Button{b.Get("text").Str, b.Get("callback_data").Str}
		if m.Buttons = append(m.Buttons, button); button.Label == "" || button.Data == "" || len(button.Data) > 64 {
			err = fmt.Errorf("BUTTON_DATA_INVALID: %q", button)
		}
	}
	if err != nil || in.Get("parse_mode").Str != "HTML" {
		s.tb.Errorf("Telegram would refuse %s: %v", in.Raw, err)
		return nil, &Refusal{Code: http.StatusBadRequest, Description: fmt.Sprint("Bad Request: ", err)}
	}
	c.lastID++
	m.ID = c.lastID
	c.sent = append(c.sent, m)
	return object{"message_id": m.ID}, nil
}

func (s *Server) removeButtons(in gjson.Result) (any, *Refusal) {
	if c := s.chats[in.Get("chat_id").Int()]; c != nil {
		if i := slices.IndexFunc(c.sent, func(m Sent) bool { return m.ID == in.Get("message_id").Int() }); i >= 0 && c.sent[i].Buttons != nil {
			c.sent[i].Buttons = nil
			return true, nil
		}
	}
	return nil, &Refusal{Code: http.StatusBadRequest, Description: "Bad Request: message is not modified"}
}
