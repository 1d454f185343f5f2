// Package telegram holds all that Roundkeeper knows of Telegram's Bot API: its
// messages, updates, limits and refusals. It knows no campaign.
package telegram

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Limits of a message.
const (
	// MaxText is in UTF-16 units, after the HTML is parsed.
	MaxText = 4096
	// MaxEntities is how many tags and links it keeps. The rest are dropped silently.
	MaxEntities = 100
)

// Path is that of a method, under the API's address. It holds the token.
func Path(token, method string) string { return "/bot" + token + "/" + method }

// Outgoing is the body of sendMessage.
type Outgoing struct {
	// Chat is a number, or a channel's "@name".
	Chat      json.RawMessage `json:"chat_id"`
	Topic     int64           `json:"message_thread_id,omitzero"`
	Text      string          `json:"text"`
	ParseMode string          `json:"parse_mode"`
	Preview   preview         `json:"link_preview_options"`
	ReplyTo   replyTo         `json:"reply_parameters,omitzero"`
	Keyboard  keyboard        `json:"reply_markup,omitzero"`
}

type preview struct {
	Disabled bool `json:"is_disabled"`
}

type replyTo struct {
	Message    int64 `json:"message_id"`
	EvenIfGone bool  `json:"allow_sending_without_reply"`
}

type keyboard struct {
	Rows [][]Button `json:"inline_keyboard"`
}

// Button stands under a message. Its Data, of 64 bytes at most, comes back in a [Press].
type Button struct {
	Text string `json:"text"`
	Data string `json:"callback_data"`
}

// ChatID is a chat's number as [Outgoing] takes it.
func ChatID(id int64) json.RawMessage { return strconv.AppendInt(nil, id, 10) }

// HTML returns a message with no previews of its links.
func HTML(chat json.RawMessage, topic int64, text string) Outgoing {
	return Outgoing{Chat: chat, Topic: topic, Text: text, ParseMode: "HTML", Preview: preview{Disabled: true}}
}

// Answering makes the message a reply, which is sent even if the other is deleted.
func (o Outgoing) Answering(message int64) Outgoing {
	o.ReplyTo = replyTo{Message: message, EvenIfGone: true}
	return o
}

// With adds buttons, one to a row.
func (o Outgoing) With(buttons ...Button) Outgoing {
	for _, b := range buttons {
		o.Keyboard.Rows = append(o.Keyboard.Rows, []Button{b})
	}
	return o
}

// RefusalError is the Bot API's answer to a request that it did not carry out.
type RefusalError struct {
	// Code is like an HTTP status. A relay may answer 200 whatever it is.
	Code        int    `json:"error_code"`
	Description string `json:"description"`
	Parameters  struct {
		RetryAfter float64 `json:"retry_after"`
		// MovedTo is the id of the supergroup that a group has become.
		MovedTo int64 `json:"migrate_to_chat_id"`
	} `json:"parameters"`
}

func (r RefusalError) Error() string { return strconv.Itoa(r.Code) + " " + r.Description }

// Wait is how long Telegram wants to be left alone, up to a day.
func (r RefusalError) Wait() time.Duration {
	return time.Duration(min(max(r.Parameters.RetryAfter, 0), (24*time.Hour).Seconds()) * float64(time.Second))
}

// BadToken reports whether the token is revoked, or was never one.
func (r RefusalError) BadToken() bool {
	return r.Code == http.StatusUnauthorized || r.Code == http.StatusNotFound
}

// closedChat matches the refusals of a chat or a topic that have no code of their own.
var closedChat = regexp.MustCompile(`(?i)(?:chat|thread|user) not found|topic_(?:closed|deleted)|chat was deactivated|` +
	`rights to send|need administrator rights|chat_(?:write_forbidden|restricted)|peer_id_invalid`)

// ChatClosed reports whether nothing can be sent to the chat until a person steps
// in: the bot is blocked, removed or muted, or the chat or its topic is no more.
func (r RefusalError) ChatClosed() bool {
	return r.Code == http.StatusForbidden || r.Code == http.StatusBadRequest && closedChat.MatchString(r.Description)
}

// TooLong reports whether a message was past [MaxText].
func (r RefusalError) TooLong() bool {
	return r.Code == http.StatusBadRequest && strings.Contains(r.Description, "is too long")
}
