package telegramtest

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"time"
)

// Person is someone who uses Telegram, in one of his chats with the bot.
type Person struct {
	ID   int64
	Name string
	// Chat is his own id while he is in private.
	Chat, Topic int64

	s *Server
}

// Person returns a user, in his private chat. The bot cannot write to him until he has written.
func (s *Server) Person(id int64, name string) Person {
	return Person{ID: id, Name: name, Chat: id, s: s}
}

// In returns him in a group, whose id is negative, and unless it is 0, in a topic of it.
func (p Person) In(group, topic int64) Person {
	p.Chat, p.Topic = group, topic
	return p
}

// Said is a message of his.
type Said struct {
	ID int64

	by   Person
	body object
}

// Say sends a text.
func (p Person) Say(text string) Said { return p.Send(object{"text": text}) }

// Send sends a message with these fields.
func (p Person) Send(fields map[string]any) (said Said) {
	p.s.locked(func() {
		if p.s.chats[p.Chat] == nil {
			p.s.chats[p.Chat] = &chat{}
		}
		c := p.s.chats[p.Chat]
		c.lastID++
		said = Said{c.lastID, p, object{"message_id": c.lastID, "from": p.user(), "chat": p.chat(), "date": time.Now().Unix()}}
		if p.Topic != 0 {
			said.body["message_thread_id"], said.body["is_topic_message"] = p.Topic, true
		}
		maps.Copy(said.body, fields)
		p.s.add("message", said.body)
	})
	return said
}

// Edit changes the message's text.
func (m Said) Edit(text string) {
	body := maps.Clone(m.body)
	body["text"], body["edit_date"] = text, time.Now().Unix()
	m.by.s.locked(func() { m.by.s.add("edited_message", body) })
}

var startPayload = regexp.MustCompile(`^[\w-]{1,64}$`)

// Open follows a link to the bot and presses Start. For a link that adds it to a
// group, he picks the one that he is in.
func (p Person) Open(link string) Said {
	p.s.tb.Helper()
	command, parameter := "/start ", "start"
	if p.Chat != p.ID {
		command, parameter = "/start@"+BotName+" ", "startgroup"
	}
	u, err := url.Parse(link)
	if err != nil || u.Host+u.Path != "t.me/"+BotName || !startPayload.MatchString(u.Query().Get(parameter)) {
		p.s.tb.Fatalf("Telegram would not open %q", link)
	}
	return p.Say(command + u.Query().Get(parameter))
}

// Press sends a button's data from under a message. The function that it returns
// gives the note that the bot has shown him, once it has answered.
func (p Person) Press(under Sent, data string) (note func() (text string, answered bool)) {
	var id string
	p.s.locked(func() {
		id = fmt.Sprint("press", len(p.s.updates))
		p.s.add("callback_query", object{
			"id": id, "from": p.user(), "chat_instance": "1", "data": data,
			"message": object{"message_id": under.ID, "from": object{"id": BotID, "is_bot": true}, "chat": p.chat(), "date": time.Now().Unix()},
		})
	})
	return func() (text string, answered bool) {
		p.s.locked(func() { text, answered = p.s.notes[id] })
		return text, answered
	}
}

// Block blocks the bot, or unblocks it.
func (p Person) Block(blocked bool) {
	p.s.locked(func() {
		p.s.chats[p.Chat].blocked = blocked
		status := map[bool]string{true: "kicked", false: "member"}[blocked]
		p.s.add("my_chat_member", object{"chat": p.chat(), "from": p.user(), "date": time.Now().Unix(), "new_chat_member": object{"status": status}})
	})
}

// Inbox returns what the bot has sent to his chat.
func (p Person) Inbox() []Sent { return p.s.Sent(p.Chat) }

func (p Person) user() object {
	return object{"id": p.ID, "is_bot": false, "first_name": p.Name, "language_code": "ru"}
}

func (p Person) chat() object {
	if p.Chat == p.ID {
		return object{"id": p.Chat, "type": "private"}
	}
	return object{"id": p.Chat, "type": "supergroup", "title": "Подулей"}
}

func (s *Server) add(kind string, body object) {
	s.nextID++
	s.updates = append(s.updates, object{"update_id": s.nextID, kind: body})
	s.wake()
}
