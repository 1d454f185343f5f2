package render

import (
	"html"
	"strings"
	"unicode/utf16"

	"roundkeeper/internal/prose"
	"roundkeeper/internal/telegram"
)

// Format is a markup that a report can be written in.
type Format string

// The formats for pasting.
const (
	// BBCode uses only the tags that every forum has, and only the characters
	// of windows-1251.
	BBCode   Format = "bbcode"
	Markdown Format = "markdown"
	HTML     Format = "html"
	Text     Format = "text"
)

// The formats for delivery.
const (
	// XenForo is BBCode with all of Unicode.
	XenForo Format = "xenforo"
	// Discourse and Discord are Markdown in which a bare line break is kept.
	Discourse Format = "discourse"
	Discord   Format = "discord"
	// Telegram is the Bot API's HTML, whose length is counted after parsing.
	Telegram Format = "telegram"
)

// dialect is how one format writes lines.
type dialect struct {
	// escape makes text inert, wherever in a line it stands.
	escape func(text string) string
	tags   map[Style][2]string
	link   func(text, url string) string
	// A part lies between start and end. Its lines are joined by newline, and
	// its blocks by gap.
	start, newline, gap, end string
	// visible, if set, gives the text by which the limit on length goes.
	visible func(markup string) string
	// maxTags, if set, is how many pairs of tags a message keeps.
	maxTags int
	// picture shows a picture in place. Where it is nil, a link leads to it.
	picture func(text, url string) string

	// The rest is the forum's. fold and unfold are the tags of its spoiler, if it
	// has one, and bytes is set if it counts those.
	fold, unfold string
	bytes        bool
}

var (
	bbTags = map[Style][2]string{
		Strong: {"[b]", "[/b]"}, Aside: {"[i]", "[/i]"},
		Success: {"[color=green][b]", "[/b][/color]"}, Failure: {"[color=red][b]", "[/b][/color]"},
	}
	markdownTags = map[Style][2]string{
		Strong: {"**", "**"}, Aside: {"*", "*"}, Code: {"`", "`"}, Success: {"**", "**"}, Failure: {"**", "**"},
	}
	htmlTags = map[Style][2]string{
		Strong: {"<b>", "</b>"}, Aside: {"<i>", "</i>"}, Code: {"<code>", "</code>"}, Success: {"<b>", "</b>"}, Failure: {"<b>", "</b>"},
	}
)

var dialects = map[Format]dialect{
	BBCode:    {escape: escapeBBCode1251, tags: bbTags, link: bbLink, picture: bbPicture, newline: "\n", gap: "\n\n"},
	XenForo:   {escape: escapeBBCode, tags: bbTags, link: bbLink, picture: bbPicture, newline: "\n", gap: "\n\n"},
	Markdown:  {escape: escapeMarkdown, tags: markdownTags, link: markdownLink, picture: markdownPicture, newline: "  \n", gap: "\n\n"},
	Discourse: {escape: escapeMarkdown, tags: markdownTags, link: markdownLink, picture: markdownPicture, newline: "\n", gap: "\n\n"},
	Discord:   {escape: escapeMarkdown, tags: markdownTags, link: markdownLink, newline: "\n", gap: "\n\n"},
	HTML:      {escape: html.EscapeString, tags: htmlTags, link: htmlLink, picture: htmlPicture, start: "<p>", newline: "<br>\n", gap: "</p>\n<p>", end: "</p>"},
	Telegram:  {escape: escapeTelegram, tags: htmlTags, link: htmlLink, newline: "\n", gap: "\n\n", visible: withoutTags, maxTags: telegram.MaxEntities},
	Text:      {escape: func(text string) string { return text }, link: textLink, newline: "\n", gap: "\n\n"},
}

func bbLink(text, url string) string { return "[url=" + url + "]" + text + "[/url]" }

func markdownLink(text, url string) string { return "[" + text + "](" + url + ")" }

func htmlLink(text, url string) string {
	return `<a href="` + html.EscapeString(url) + `">` + text + "</a>"
}

func textLink(text, url string) string { return text + ": " + url }

func bbPicture(_, url string) string { return "[img]" + url + "[/img]" }

func markdownPicture(text, url string) string { return "!" + markdownLink(text, url) }

func htmlPicture(text, url string) string {
	return `<img src="` + html.EscapeString(url) + `" alt="` + text + `">`
}

// withoutTags reads our own HTML, in which every < opens a tag.
func withoutTags(markup string) string {
	var b strings.Builder
	for markup != "" {
		text, tag, _ := strings.Cut(markup, "<")
		b.WriteString(text)
		_, markup, _ = strings.Cut(tag, ">")
	}
	return html.UnescapeString(b.String())
}

// length counts bytes where a forum does, and else UTF-16 units, which no count of characters exceeds.
func (d dialect) length(markup string) int {
	if d.visible != nil {
		markup = d.visible(markup)
	}
	if d.bytes {
		return len(markup)
	}
	n := 0
	for _, r := range markup {
		n += utf16.RuneLen(r)
	}
	return n
}

// tagRoom is the share of a message's room that markup takes by its tags alone.
func (d dialect) tagRoom(markup string, room int) int {
	if d.maxTags == 0 {
		return 0
	}
	return (strings.Count(markup, "</")*room + d.maxTags - 1) / d.maxTags
}

// size is how much of a message's room markup takes, by its length or by its tags.
func (d dialect) size(markup string, room int) int {
	return max(d.length(markup), d.tagRoom(markup, room))
}

// line writes spans. The spaces at a span's ends go outside its tags, or
// Markdown would not see them as tags.
func (d dialect) line(spans []Span) string {
	var b strings.Builder
	for _, s := range spans {
		words := strings.TrimSpace(s.Text)
		lead, trail, _ := strings.Cut(s.Text, words)
		b.WriteString(lead)
		if s.Text = words; words != "" {
			b.WriteString(d.span(s))
		}
		b.WriteString(trail)
	}
	return strings.TrimSpace(b.String())
}

func (d dialect) span(s Span) string {
	tags := d.tags[s.Style]
	switch {
	case s.Style == Link:
		return d.link(d.escape(s.Text), s.URL)
	case tags[0] == "`": // Markdown has no escapes in code, and needs none
		return tags[0] + s.Text + tags[1]
	}
	return tags[0] + d.escape(s.Text) + tags[1]
}

// dressed gives a line the bullet or the weight that its role calls for.
func dressed(l Line) []Span {
	spans := make([]Span, 0, len(l.Spans)+1)
	if l.Role == Item {
		spans = append(spans, Span{Text: "• "})
	}
	for _, s := range l.Spans {
		if prose.Heads(l) {
			s.Style = Strong
		}
		spans = append(spans, s)
	}
	return words(spans)
}
