package forum

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"html"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html/charset"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
)

// phpbb is phpBB 3.3. Its feed is cheap for the forum, but holds only a topic's
// newest posts and names no editor. Its pages are read as the prosilver style and
// those made from it lay them out.
func phpbb() service {
	return service{
		example:  "https://forum.example.org/viewtopic.php?t=7",
		locate:   func(u *url.URL) (Address, bool) { return viewTopic(u, "t", "p") },
		postPath: "/viewtopic.php?p=%[1]d#p%[1]d",
		read:     readPhpBB,
		editor:   phpbbEditor,
		layout:   layout{post: `div.post[id^=p]`, read: phpbbBox, self: `link[rel=canonical], h2.topic-title a`},
	}
}

// readPhpBB turns to the pages if the feed is off, or does not reach back far enough.
func readPhpBB(ctx context.Context, v *visit) error {
	posts, err := phpbbFeed(ctx, v)
	if err != nil && !lasting(err) {
		return err
	}
	if v.add(posts); v.reached {
		return nil
	}
	path := fmt.Sprint("/viewtopic.php?t=", v.Number)
	first, err := v.page(ctx, path)
	if err != nil {
		return err
	}
	size := int64(len(first.posts))
	last := (first.highest("start", v.Number)+size-1)/size + 1
	return v.turnBack(first.posts, last, func(n int64) ([]Post, error) {
		p, err := v.page(ctx, fmt.Sprint(path, "&start=", (n-1)*size))
		return p.posts, err
	})
}

func phpbbFeed(ctx context.Context, v *visit) ([]Post, error) {
	body, _, err := v.get(ctx, fmt.Sprint("/app.php/feed/topic/", v.Number))
	if err != nil {
		return nil, err
	}
	var feed struct {
		XMLName xml.Name `xml:"feed"`
		Entries []struct {
			ID        string `xml:"id"`
			Author    string `xml:"author>name"`
			Published string `xml:"published"`
			Updated   string `xml:"updated"`
			Content   string `xml:"content"`
		} `xml:"entry"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(body))
	decoder.CharsetReader = charset.NewReaderLabel
	if decoder.Decode(&feed) != nil {
		return nil, &ReadError{State: thread.NotATopic}
	}
	posts := make([]Post, len(feed.Entries))
	for i, e := range feed.Entries {
		_, id, _ := strings.Cut(strings.TrimSpace(e.ID), "#p")
		p := Post{ID: digits(id), Author: html.UnescapeString(e.Author), Text: withoutStatistics(e.Content), Markup: markup.HTML, Posted: moment(e.Published)}
		if updated := moment(e.Updated); p.Posted.IsZero() {
			p.Posted = updated
		} else if updated.After(p.Posted) {
			p.Edited.At, p.Revised = updated, true
		}
		posts[i] = p
	}
	return posts, nil
}

// withoutStatistics cuts the paragraph "Statistics: Posted by…" that ends an entry.
// phpBB puts none into a post itself.
func withoutStatistics(content string) string {
	if at := strings.LastIndex(content, "<p>"); at >= 0 {
		if _, rest, _ := strings.Cut(content[at:], "</p>"); strings.HasPrefix(strings.TrimSpace(rest), "<hr") || strings.TrimSpace(rest) == "" && at > 0 {
			return content[:at]
		}
	}
	return content
}

func phpbbEditor(ctx context.Context, v *visit, edited Post) (string, error) {
	shown, err := v.postOn(ctx, fmt.Sprint("/viewtopic.php?p=", edited.ID), edited.ID)
	return shown.Editor, err
}

func phpbbBox(box *goquery.Selection) Post {
	const name = ".username, .username-coloured"
	body := box.Find(".postbody").First()
	text := inner(body.Find(".content"), "")
	body.Find(".content, .signature").Remove() // so that nothing below is the author's own writing
	note := body.Find(".notice").First()
	note.Find("em").Remove() // the editor's reason
	return Post{
		ID: idAfter(box, "id", "p"), Author: box.Find(".postprofile dt, p.author").Find(name).First().Text(), Text: text,
		Posted: moment(body.Find("p.author time").AttrOr("datetime", "")),
		Edited: noted(note.Text()), Editor: note.Find(name).First().Text(),
		Hidden: box.HasClass("deleted") || body.Find(".post-notice.unapproved").Length() > 0,
	}
}
