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

// discourse shows a topic as JSON to whoever may see it.
func discourse() service {
	return service{
		example:   "https://forum.example.org/t/ambush/7",
		locate:    locateDiscourse,
		postPath:  "/p/%[1]d",
		keyHeader: "Api-Key",
		read:      readDiscourse,
		editor:    discourseEditor,
		layout:    layout{post: `article[data-post-id]`, read: discourseBox, self: `link[rel=canonical], a.fancy-title`},
	}
}

// discoursePath is /t/slug/7 or /t/7, and then perhaps a post's number. A slug is never all digits.
var discoursePath = regexp.MustCompile(`^(.*?)/t/(?:[^/]*[^/\d][^/]*/)?(\d+)(?:[/.].*)?$`)

func locateDiscourse(u *url.URL) (Address, bool) {
	m := discoursePath.FindStringSubmatch(u.Path)
	if m == nil {
		return Address{}, false
	}
	return Address{Topic: at(u, m[1], digits(m[2]))}, digits(m[2]) > 0
}

// DiscoursePost is a post as Discourse's API and its webhook both give it.
type DiscoursePost struct {
	ID       int64  `json:"id"`
	Type     int    `json:"post_type"`
	Version  int64  `json:"version"`
	Username string `json:"username"`
	Raw      string `json:"raw"`
	Cooked   string `json:"cooked"`
	Created  string `json:"created_at"`
	Updated  string `json:"updated_at"`
	Wiki     bool   `json:"wiki"`
	Hidden   bool   `json:"hidden"`
}

// Post gives a whisper or a notice no text. Only an edit that its author makes at
// once leaves a post at its first version.
func (d DiscoursePost) Post() Post {
	const regular = 1
	p := Post{ID: d.ID, Author: d.Username, Text: d.Raw, Posted: moment(d.Created), Version: d.Version, Revised: d.Version > 1, Wiki: d.Wiki, Hidden: d.Hidden}
	switch {
	case d.Type > regular:
		p.Text = ""
	case d.Raw == "":
		p.Text, p.Markup = d.Cooked, markup.HTML
	}
	if p.Revised {
		p.Edited.At = moment(d.Updated)
	} else if d.Version == 1 {
		p.Editor = p.Author
	}
	return p.tidy()
}

type discourseTopic struct {
	Stream struct {
		IDs   []int64         `json:"stream"`
		Posts []DiscoursePost `json:"posts"`
	} `json:"post_stream"`
}

const discourseBatch = 20

func readDiscourse(ctx context.Context, v *visit) error {
	var topic discourseTopic
	if err := v.getJSON(ctx, fmt.Sprintf("/t/%d.json", v.Number), &topic); err != nil {
		return err
	}
	if len(topic.Stream.IDs) == 0 {
		return &ReadError{State: thread.NotATopic}
	}
	for ids := topic.Stream.IDs; len(ids) > 0 && !v.enough(); {
		rest := max(len(ids)-discourseBatch, 0)
		query := url.Values{"include_raw": {"true"}}
		for _, id := range ids[rest:] {
			query.Add("post_ids[]", fmt.Sprint(id))
		}
		var batch discourseTopic
		if err := v.getJSON(ctx, fmt.Sprintf("/t/%d/posts.json?%s", v.Number, query.Encode()), &batch); err != nil {
			return err
		}
		if len(batch.Stream.Posts) == 0 {
			return &ReadError{State: thread.NotATopic}
		}
		for _, p := range batch.Stream.Posts {
			v.add([]Post{p.Post()})
		}
		ids = ids[:rest]
	}
	return nil
}

// discourseEditor asks as a guest first, since a key that may only post is refused
// even what guests may read.
func discourseEditor(ctx context.Context, v *visit, p Post) (string, error) {
	var revision struct {
		Username string `json:"username"`
		Version  int64  `json:"current_version"`
	}
	path, guest := fmt.Sprintf("/posts/%d/revisions/latest.json", p.ID), *v
	guest.key = ""
	err := guest.getJSON(ctx, path, &revision)
	if lasting(err) && v.key != "" {
		err = v.getJSON(ctx, path, &revision)
	}
	if revision.Version > p.Version {
		return "", err // it tells of a later edit
	}
	// A revision has the name in lower case, and no two accounts differ only in that.
	if strings.EqualFold(revision.Username, p.Author) {
		return p.Author, err
	}
	return revision.Username, err
}

func discourseBox(box *goquery.Selection) Post {
	box.Find(".embedded-posts").Remove() // others' posts, unfolded above or below it
	head := box.Find(".topic-meta-data").First()
	p := Post{
		ID: idAfter(box, "data-post-id", ""), Author: head.Find("[data-user-card]").AttrOr("data-user-card", ""), Text: inner(box.Find(".cooked"), ""),
		Edited: noted(head.Find(".post-info.edits").Text()),
		Wiki:   box.Closest(".topic-post").HasClass("wiki"), Hidden: box.Closest(".topic-post").Is(".post-hidden, .whisper, .deleted"),
	}
	if ms := idAfter(head.Find(".post-date [data-time]"), "data-time", ""); ms > 0 {
		p.Posted = time.UnixMilli(ms).UTC()
	}
	return p
}
