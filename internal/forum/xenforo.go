package forum

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
)

// xenforo is XenForo 2.1 or later, whose API needs a key with the scope thread:read.
// The API never says who edited a post, but a page tells the author from a moderator.
func xenforo() service {
	return service{
		example:   "https://forum.example.org/threads/ambush.7/",
		locate:    locateXenForo,
		postPath:  "/index.php?posts/%[1]d/",
		keyHeader: "XF-Api-Key",
		read:      readXenForo,
		editor:    xenforoEditor,
		layout:    layout{post: `article.message[data-content^=post-]`, read: xenforoBox, self: `link[rel=canonical], .message-attribution a`},
	}
}

// xenforoPath is /threads/title.7/ or /threads/7/, and then perhaps a page or a post.
var xenforoPath = regexp.MustCompile(`^(.*?)/threads/(?:[^/]*\.)?(\d+)(?:[/&].*)?$`)

func locateXenForo(u *url.URL) (Address, bool) {
	path := u.Path
	// With friendly URLs off, the path stands in the query.
	if strings.HasPrefix(u.RawQuery, "threads/") {
		path = strings.TrimSuffix(path, "index.php") + u.RawQuery
	}
	m := xenforoPath.FindStringSubmatch(path)
	if m == nil {
		return Address{}, false
	}
	return Address{Topic: at(u, m[1], digits(m[2]))}, digits(m[2]) > 0
}

func readXenForo(ctx context.Context, v *visit) error {
	if v.key == "" {
		return &ReadError{State: thread.Closed, Detail: "api_key"}
	}
	first, last, err := xenforoPosts(ctx, v, 1)
	if err != nil {
		return err
	}
	return v.turnBack(first, last, func(n int64) ([]Post, error) {
		posts, _, err := xenforoPosts(ctx, v, n)
		return posts, err
	})
}

func xenforoPosts(ctx context.Context, v *visit, page int64) (posts []Post, lastPage int64, _ error) {
	var answer struct {
		Posts []struct {
			ID       number `json:"post_id"`
			Username string `json:"username"`
			Message  string `json:"message"`
			State    string `json:"message_state"`
			Posted   number `json:"post_date"`
			Edited   number `json:"last_edit_date"`
		} `json:"posts"`
		Pagination struct {
			LastPage number `json:"last_page"`
		} `json:"pagination"`
	}
	if err := v.getJSON(ctx, fmt.Sprintf("/api/threads/%d/posts?page=%d", v.Number, page), &answer); err != nil {
		return nil, 0, err
	}
	if answer.Posts == nil {
		return nil, 0, &ReadError{State: thread.NotATopic}
	}
	for _, p := range answer.Posts {
		posts = append(posts, Post{
			ID: int64(p.ID), Author: p.Username, Text: p.Message, Markup: markup.BBCode,
			Posted: p.Posted.time(), Edited: thread.EditMark{At: p.Edited.time()}, Revised: p.Edited > 0,
			Hidden: p.State != "" && p.State != "visible",
		})
	}
	return posts, int64(answer.Pagination.LastPage), nil
}

// xenforoEditor asks as a guest, since a key opens no page.
func xenforoEditor(ctx context.Context, v *visit, edited Post) (string, error) {
	guest := *v
	guest.key = ""
	shown, err := guest.postOn(ctx, fmt.Sprintf("/index.php?posts/%d/show", edited.ID), edited.ID)
	if !shown.Edited.At.Equal(edited.Edited.At) {
		return "", err // it tells of another edit
	}
	return shown.Editor, nil
}

func xenforoBox(box *goquery.Selection) Post {
	p := Post{
		ID: idAfter(box, "data-content", "post-"), Author: box.AttrOr("data-author", ""), Text: inner(box.Find(".message-body .bbWrapper"), ""),
		Posted: xenforoTime(box.Find(".message-attribution")),
		Hidden: box.Find(".messageNotice--moderated, .messageNotice--deleted").Length() > 0,
	}
	box.Find(".bbWrapper").Remove() // so that nothing below is the author's own writing
	note := box.Find(".message-lastEdit")
	p.Edited.At = xenforoTime(note)
	switch phrase, _, _ := strings.Cut(tidyName(note.Text()), ":"); phrase {
	case "Last edited", "Последнее редактирование":
		p.Editor = p.Author
	case "Last edited by a moderator":
		p.Editor = "a moderator"
	case "Последнее редактирование модератором":
		p.Editor = "модератор форума"
	}
	return p
}

func xenforoTime(within *goquery.Selection) time.Time {
	shown := within.Find("time").First()
	return number(max(idAfter(shown, "data-time", ""), idAfter(shown, "data-timestamp", ""))).time()
}
