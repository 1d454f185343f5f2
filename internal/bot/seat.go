package bot

import (
	"encoding/json"
	"strings"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/telegram"
	"roundkeeper/internal/words"
)

// seat is a linked member's session. What it reads is for his eyes alone.
type seat struct {
	*campaign.Session
	link chat.Link
}

// say words a phrase in the campaign's language, as plain text.
func (s seat) say(ru, en string, args ...any) string {
	return reader.Sayf(ru, en, args...).In(s.Lang())
}

// address is where messages go, and what the first of them answers.
type address struct{ chat, topic, message int64 }

func (s seat) inPrivate() address { return address{chat: s.link.User} }

// messages makes one of each part of HTML, with the buttons under the last.
func (s seat) messages(to address, parts []string, buttons ...telegram.Button) []chat.Message {
	messages := make([]chat.Message, len(parts))
	for i, part := range parts {
		m := telegram.HTML(telegram.ChatID(to.chat), to.topic, part)
		if i == 0 && to.message != 0 {
			m = m.Answering(to.message)
		}
		if i == len(parts)-1 {
			m = m.With(buttons...)
		}
		body, _ := json.Marshal(m) // it is plain data
		messages[i] = chat.Message{Member: s.link.Member, Chat: to.chat, Body: body}
	}
	return messages
}

// queue has messages sent once the session's command is committed.
func (s seat) queue(messages []chat.Message) {
	s.Chat().Messages = append(s.Chat().Messages, messages...)
}

func inParts(r *render.Report) []string { return r.Parts(render.Telegram, telegram.MaxText) }

// plain writes lines of plain text as HTML.
func plain(lines ...string) []string {
	var r render.Report
	r.Add(lines...)
	return inParts(&r)
}

// escape writes one short line of plain text as HTML.
func escape(line string) string {
	const longest = 1000
	return strings.Join(plain(words.Clip(line, longest)), "")
}

// button cuts a label that no client would show whole.
func button(label, data string) telegram.Button {
	const longest = 120
	return telegram.Button{Text: words.Clip(domain.Tidy(label), longest), Data: data}
}
