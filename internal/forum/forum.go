// Package forum reads topics on the forums that games are played on. Each
// service has a file that holds all that we know of it, and all give the same [Post].
//
// A topic is always read from its newest end. A post that is added or deleted
// meanwhile can then make us see another twice, but never miss one.
package forum

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
	"roundkeeper/internal/words"
)

// Post is a post of any forum, without its author's signature.
type Post struct {
	// ID rises with each post of the forum.
	ID     int64
	Author string
	Text   string
	Markup markup.Language
	// Posted and Edited are zero where the forum does not tell.
	Posted time.Time
	Edited thread.EditMark
	// Editor made the edit that is marked, if the forum names him. Revised is set if
	// it names him only when asked: see [Client.Editor].
	Editor  string
	Revised bool
	// Version is given by a forum that lets nobody edit another's post unmarked.
	// It rises with the edits.
	Version int64
	// Wiki is set if anyone may edit it, and Hidden if the forum's readers do not see it.
	Wiki, Hidden bool
}

// Partial reports whether the forum has put a notice in place of some of the post's
// text, as mybb and Russian phpBB boards do where a guest meets [hide].
func (p Post) Partial() bool {
	return strings.Contains(p.Text, "Для просмотра скрытого текста")
}

// maxName is the longest handle that a member can have.
const maxName = 200

// tidy makes a post fit to store, whatever bytes the forum sent.
func (p Post) tidy() Post {
	p.Text, p.Author, p.Editor = storable(p.Text), tidyName(p.Author), tidyName(p.Editor)
	return p
}

func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "")
}

// tidyName also undoes the no-break spaces that a page puts into a name.
func tidyName(name string) string {
	return strings.TrimSpace(words.Clip(strings.Join(strings.Fields(storable(name)), " "), maxName))
}

var lastFigure = regexp.MustCompile(`(\d[\d:]*)\D*$`)

// noted makes a mark of the note under an edited post. Only its last figure is kept,
// since the words for a day change as it passes.
func noted(note string) thread.EditMark {
	if m := lastFigure.FindStringSubmatch(note); m != nil {
		note = m[1]
	}
	return thread.EditMark{Note: tidyName(note)}
}

// service is what differs from one kind of forum to another.
type service struct {
	// example is a topic's address, and locate reads any such.
	example string
	locate  func(*url.URL) (Address, bool)
	// postPath leads from the forum's front page to a post, whose id stands for %[1]d.
	postPath string
	// keyHeader carries the API key, if the service takes one.
	keyHeader string

	// read gives the topic's posts to the visit, the newest first, until it has enough.
	read func(context.Context, *visit) error
	// editor asks who last edited a [Post.Revised] post.
	editor func(context.Context, *visit, Post) (string, error)
	layout layout
}

func serviceOf(kind thread.Kind) service {
	switch kind {
	case thread.MyBB:
		return mybb()
	case thread.PhpBB:
		return phpbb()
	case thread.Discourse:
		return discourse()
	}
	return xenforo()
}

// TakesKey reports whether a kind of forum can be read with an API key.
func TakesKey(kind thread.Kind) bool { return serviceOf(kind).keyHeader != "" }

// Mark is where a read may stop: at a post that is no later than After, and older
// than Since. Either may be zero.
type Mark struct {
	After int64
	Since time.Time
}

// Covers reports whether a post is no newer than the mark.
func (m Mark) Covers(p Post) bool {
	return (m.After == 0 || p.ID <= m.After) && (m.Since.IsZero() || p.Posted.Before(m.Since))
}

// Recent is how many of a topic's last posts every read takes in, to find edits.
const Recent = 15

// visit is one read of one topic.
type visit struct {
	*Client
	thread.Topic
	key  string
	mark Mark

	posts map[int64]Post
	// bytes counts the posts' text.
	bytes   int
	reached bool
}

// Read returns every post of a topic past a mark, and at least the [Recent] last
// ones, the oldest first. It fails with a [*ReadError] unless the fault is our own.
func (c *Client) Read(ctx context.Context, topic thread.Topic, key string, mark Mark) ([]Post, error) {
	v := &visit{Client: c, Topic: topic, key: key, mark: mark, posts: map[int64]Post{}}
	if err := serviceOf(topic.Kind).read(ctx, v); err != nil {
		return nil, err
	}
	if len(v.posts) == 0 {
		return nil, &ReadError{State: thread.Gone}
	}
	return slices.SortedFunc(maps.Values(v.posts), byID), nil
}

func byID(a, b Post) int { return cmp.Compare(a.ID, b.ID) }

// add takes some posts in, and returns how many of them are new to the visit.
func (v *visit) add(posts []Post) (fresh int) {
	for _, p := range posts {
		if _, seen := v.posts[p.ID]; !seen && p.ID > 0 {
			v.posts[p.ID] = p.tidy()
			v.bytes, v.reached = v.bytes+len(p.Text), v.reached || v.mark.Covers(p)
			fresh++
		}
	}
	return fresh
}

func (v *visit) enough() bool { return v.reached && len(v.posts) >= Recent }

// Editor returns who last edited a post, or "" if the forum will not say.
func (c *Client) Editor(ctx context.Context, topic thread.Topic, key string, p Post) (string, error) {
	if !p.Revised {
		return p.Editor, nil
	}
	name, err := serviceOf(topic.Kind).editor(ctx, &visit{Client: c, Topic: topic, key: key}, p)
	if lasting(err) {
		return "", nil
	}
	return tidyName(name), err
}

// number is a whole number in JSON, quoted or not. Anything else reads as 0.
type number int64

func (n *number) UnmarshalJSON(raw []byte) error {
	*n = number(digits(strings.Trim(string(raw), `"`)))
	return nil
}

func (n number) time() time.Time {
	if n == 0 {
		return time.Time{}
	}
	return time.Unix(int64(n), 0).UTC()
}

// digits reads an id, and gives 0 for anything else. An id fits a JavaScript number.
func digits(text string) int64 {
	n, err := strconv.ParseUint(text, 10, 53)
	if err != nil {
		return 0
	}
	return int64(n)
}

// moment reads an RFC 3339 time, and gives zero for anything else.
func moment(text string) time.Time {
	at, _ := time.Parse(time.RFC3339, strings.TrimSpace(text))
	return at.UTC()
}
