package telegram

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf16"
)

// Update is one thing that has happened to a bot. At most one of its parts is set.
type Update struct {
	// ID rises by one, but starts anew at random after a quiet week.
	ID      int64    `json:"update_id"`
	Message *Message `json:"message"`
	// Edited is the whole message as it now stands. Its text may be unchanged.
	Edited     *Message    `json:"edited_message"`
	Press      *Press      `json:"callback_query"`
	Membership *Membership `json:"my_chat_member"`
}

// User is a person or a bot.
type User struct {
	ID        int64  `json:"id"`
	IsBot     bool   `json:"is_bot"`
	FirstName string `json:"first_name"`
	Username  string `json:"username"`
	Language  string `json:"language_code"`
}

// Name is how others know the user.
func (u User) Name() string {
	if u.Username != "" {
		return "@" + u.Username
	}
	return u.FirstName
}

// Chat is a private chat, a group or a channel.
type Chat struct {
	// ID of a private chat is its user's.
	ID       int64  `json:"id"`
	Type     string `json:"type"`
	Username string `json:"username"`
}

// Private reports whether the chat is between the bot and one user.
func (c Chat) Private() bool { return c.Type == "private" }

// Message is what a user has written. In a group, a bot is shown only commands
// and replies to itself, unless it is an administrator.
type Message struct {
	// ID is unique within the chat, as one bot sees it.
	ID       int64 `json:"message_id"`
	From     User  `json:"from"`
	Chat     Chat  `json:"chat"`
	Date     int64 `json:"date"`
	EditDate int64 `json:"edit_date"`
	// Thread is a topic only with InTopic: a chain of replies has one too.
	Thread  int64 `json:"message_thread_id"`
	InTopic bool  `json:"is_topic_message"`
	// Origin is set if the message is forwarded, and so perhaps another's words.
	Origin *struct{} `json:"forward_origin"`

	Text            string   `json:"text"`
	Entities        []entity `json:"entities"`
	Caption         string   `json:"caption"`
	CaptionEntities []entity `json:"caption_entities"`
}

// entity is a stretch of formatted text, in UTF-16 units.
type entity struct {
	Type   string `json:"type"`
	Offset int    `json:"offset"`
	Length int    `json:"length"`
}

// Topic is the one that the message is in, or 0 in a chat that has none.
func (m Message) Topic() int64 {
	if m.InTopic {
		return m.Thread
	}
	return 0
}

// Written is when the message was first sent.
func (m Message) Written() time.Time { return time.Unix(m.Date, 0) }

// Revised is when the message got its present text.
func (m Message) Revised() time.Time { return time.Unix(max(m.Date, m.EditDate), 0) }

// Words is the text or the caption, without what is quoted or struck through.
func (m Message) Words() string {
	units := utf16.Encode([]rune(cmp.Or(m.Text, m.Caption)))
	for _, e := range slices.Concat(m.Entities, m.CaptionEntities) {
		if e.Type == "strikethrough" || strings.HasSuffix(e.Type, "blockquote") {
			start := min(max(e.Offset, 0), len(units))
			clear(units[start:min(start+max(e.Length, 0), len(units))])
		}
	}
	return strings.TrimSpace(string(utf16.Decode(slices.DeleteFunc(units, func(u uint16) bool { return u == 0 }))))
}

var commandStart = regexp.MustCompile(`^/([\pL\d_]{1,32})(?:@(\w+))?:?\s*`)

// Command parts a text such as "/roll@dice_bot 2d6" into the command's name, in
// lower case, and the rest. With no command, the name is empty. ours is false if
// the command names another bot.
func Command(text, bot string) (name, rest string, ours bool) {
	found := commandStart.FindStringSubmatch(text)
	if found == nil {
		return "", text, true
	}
	return strings.ToLower(found[1]), text[len(found[0]):], found[2] == "" || strings.EqualFold(found[2], bot)
}

// Press is a press of a [Button]. A client can send any Data, so it proves nothing.
type Press struct {
	ID   string `json:"id"`
	From User   `json:"from"`
	// Message is the one that the button is under.
	Message Message `json:"message"`
	Data    string  `json:"data"`
}

// Membership is a change of the bot's place in a chat.
type Membership struct {
	Chat Chat `json:"chat"`
	Now  struct {
		Status string `json:"status"`
	} `json:"new_chat_member"`
}

// Blocked reports whether the bot has been blocked by a user, or banned from a group.
func (m Membership) Blocked() bool { return m.Now.Status == "kicked" }
