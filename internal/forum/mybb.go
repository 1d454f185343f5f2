package forum

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"net/url"
	"regexp"

	"github.com/PuerkitoBio/goquery"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
)

// mybb is the hosting mybb.ru, with rusff and rolka: a descendant of PunBB that
// has an open JSON API, and pages in windows-1251.
func mybb() service {
	return service{
		example:  "https://game.rusff.me/viewtopic.php?id=7",
		locate:   func(u *url.URL) (Address, bool) { return viewTopic(u, "id", "pid") },
		postPath: "/viewtopic.php?pid=%[1]d#p%[1]d",
		read:     readMyBB,
		layout:   layout{post: `div.post[id^=p]`, read: mybbBox, self: `link[rel=canonical], .post > h3 a.permalink`},
	}
}

// A request for older posts overlaps the one before, since a deletion in between moves them up.
const mybbFirstBatch, mybbBatch, mybbOverlap = 20, 50, 5

// readMyBB turns to the pages where the API stops: it skips only about a thousand
// posts, and does not say why it has none to give.
func readMyBB(ctx context.Context, v *visit) error {
	for skip, limit := 0, mybbFirstBatch; ; skip, limit = skip+limit-mybbOverlap, mybbBatch {
		posts, err := mybbPosts(ctx, v, skip, limit)
		if err != nil && !lasting(err) {
			return err
		}
		fresh := v.add(posts)
		if v.enough() || len(posts) > 0 && len(posts) < limit {
			return nil
		}
		if fresh > 0 {
			continue
		}
		pagesErr := readMyBBPages(ctx, v)
		if err == nil && failedAs(pagesErr, thread.NotATopic) && len(v.posts) == 0 {
			return &ReadError{State: thread.Gone} // the API is the forum's, and knows no such topic
		}
		return pagesErr
	}
}

func mybbPosts(ctx context.Context, v *visit, skip, limit int) ([]Post, error) {
	var answer struct {
		Response []struct {
			ID       number `json:"id"`
			UserID   number `json:"user_id"`
			Username string `json:"username"`
			Message  string `json:"message"`
			Posted   number `json:"posted"`
			Edited   number `json:"edited"`
			EditedBy string `json:"edited_by"`
		} `json:"response"`
	}
	err := v.getJSON(ctx, fmt.Sprintf("/api.php?method=post.get&topic_id=%d&sort_by=id&sort_dir=desc&limit=%d&skip=%d"+
		"&fields=id,user_id,username,message,posted,edited,edited_by", v.Number, limit, skip), &answer)
	if err != nil {
		return nil, err
	}
	posts := make([]Post, len(answer.Response))
	for i, p := range answer.Response {
		// The editor may be given by his id, and nobody as 0.
		switch p.EditedBy {
		case "0":
			p.EditedBy = ""
		case fmt.Sprint(p.UserID):
			p.EditedBy = p.Username
		}
		posts[i] = Post{
			ID: int64(p.ID), Author: html.UnescapeString(p.Username), Text: p.Message, Markup: markup.HTML,
			Posted: p.Posted.time(), Edited: thread.EditMark{At: p.Edited.time()}, Editor: html.UnescapeString(p.EditedBy),
		}
	}
	return posts, nil
}

func readMyBBPages(ctx context.Context, v *visit) error {
	path := fmt.Sprint("/viewtopic.php?id=", v.Number)
	first, err := v.page(ctx, path)
	if err != nil {
		return err
	}
	return v.turnBack(first.posts, first.highest("p", v.Number), func(n int64) ([]Post, error) {
		p, err := v.page(ctx, fmt.Sprint(path, "&p=", n))
		return p.posts, err
	})
}

// mybbEditNote reads "Отредактировано Имя (Сегодня 12:00:01)".
var mybbEditNote = regexp.MustCompile(`^(?:Отредактировано|Last edited by|Edited by)\s+(.+?)\s*\([^()]*\)$`)

func mybbBox(box *goquery.Selection) Post {
	content := box.Find(".post-content").First()
	p := Post{
		ID: idAfter(box, "id", "p"), Author: mybbAuthor(box),
		Text: inner(content, ".post-sig, .lastedit"), Posted: number(idAfter(box, "data-posted", "")).time(),
	}
	if note := tidyName(content.ChildrenFiltered(".lastedit").Last().Text()); note != "" {
		p.Edited = noted(note)
		if m := mybbEditNote.FindStringSubmatch(note); m != nil {
			p.Editor = m[1]
		}
	}
	return p
}

// mybbAuthor sees through a mask: a script that lets a post be shown under any name,
// and leaves its author's own only in the title of his picture. With no picture the
// name cannot be trusted, and is marked so that it matches no handle.
func mybbAuthor(box *goquery.Selection) string {
	line := box.Find(".pa-author").First().Clone()
	line.Find(".acchide").Remove() // "Автор:", for screen readers
	shown := cmp.Or(line.Find("a").First().Text(), line.Text())
	if profile := box.Find(".post-author").First().Find(".hv-mask"); profile.Length() > 0 {
		return cmp.Or(profile.Find(".pa-avatar img").AttrOr("title", ""), shown+" (маска)")
	}
	return shown
}
