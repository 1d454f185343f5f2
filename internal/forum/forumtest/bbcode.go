package forumtest

import (
	"html"
	"regexp"
	"strings"
)

// boxes are how a forum opens and closes a quote, and a spoiler whose title is $1.
type boxes struct{ quote, quoteEnd, spoiler, spoilerEnd string }

var (
	styleTag   = regexp.MustCompile(`\[(/?[bius])\]`)
	colorTag   = regexp.MustCompile(`\[color=([#\w]+)\]`)
	linkTag    = regexp.MustCompile(`\[url=(https?://[^\]\s]+)\]`)
	bareLink   = regexp.MustCompile(`\[url\](https?://[^\[\s]+)\[/url\]`)
	pictureTag = regexp.MustCompile(`\[img\](https?://[^\[\s]+)\[/img\]`)
	quoteTag   = regexp.MustCompile(`\[quote(?:=[^\]]*)?\]`)
	spoilerTag = regexp.MustCompile(`\[spoiler=?(?:&#34;)?([^\]]*?)(?:&#34;)?\]`)
)

// render makes HTML of the tags that forums share. Any other stays as text.
func (b boxes) render(text string) string {
	text = html.EscapeString(strings.ReplaceAll(text, "\r\n", "\n"))
	text = styleTag.ReplaceAllString(text, "<$1>")
	text = colorTag.ReplaceAllString(text, `<span style="color: $1">`)
	text = bareLink.ReplaceAllString(linkTag.ReplaceAllString(text, `<a href="$1">`), `<a href="$1">$1</a>`)
	text = pictureTag.ReplaceAllString(text, `<img class="postimg" src="$1" alt="">`)
	if text = quoteTag.ReplaceAllString(text, b.quote); b.spoiler != "" {
		text = strings.ReplaceAll(spoilerTag.ReplaceAllString(text, b.spoiler), "[/spoiler]", b.spoilerEnd)
	}
	return strings.NewReplacer("[/color]", "</span>", "[/url]", "</a>", "[/quote]", b.quoteEnd, "\n", "<br />").Replace(text)
}
