// Package forumtest has a stand-in for each kind of forum, with one topic in it.
// They are written from the services' documented answers, errors included, and
// share no code with the readers. None has been compared with a live service.
package forumtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

const (
	// Topic is the number of every stand-in's topic.
	Topic = 7
	// Key is the API key that XenForo's and Discourse's take.
	Key = "the-forums-api-key"
	// GM wrote the topic's first post, and is logged in on its pages.
	GM = "Мастер"
	// Signature stands under every post. No reader may take it for a part of one.
	Signature = "[roll]1d20 подпись[/roll]"
)

// Kinds are the forums that have a stand-in.
var Kinds = []string{"mybb", "phpbb", "discourse", "xenforo"}

// Post is a post as the forum keeps it.
type Post struct {
	ID     int64
	Author string
	// Text is BBCode.
	Text           string
	Posted, Edited time.Time
	Editor         string
	Edits          int
	Wiki, Hidden   bool
	// Mask is the name that mybb's page shows in place of its author's.
	Mask string
}

// Forum is a running stand-in. It stops when its test ends, and is safe for concurrent use.
type Forum struct {
	Kind string
	// URL is the front page's address, and TopicURL the topic's as a browser shows it.
	URL, TopicURL string

	service service

	mu              sync.Mutex
	posts           []Post
	lastID          int64
	head            string
	closed, deleted bool
	pinned          bool
	discreet        bool
	intercept       func(http.ResponseWriter, *http.Request) bool
	requests        []Request
}

// Request is one that a forum has had.
type Request struct {
	URI string
	At  time.Time
}

// service is what differs from one kind to another. Its functions run under the forum's lock.
type service struct {
	topicPath string
	serve     func(*Forum, http.ResponseWriter, *http.Request)
	page      func(*Forum, []Post) string
}

// Start runs a forum of one of the [Kinds], whose topic has one post.
func Start(tb testing.TB, kind string) *Forum {
	tb.Helper()
	f := &Forum{Kind: kind, lastID: 100, service: map[string]service{
		"mybb":      {"/viewtopic.php?id=7", serveMyBB, mybbPage},
		"phpbb":     {"/viewtopic.php?f=2&t=7", servePhpBB, phpbbPage},
		"discourse": {"/t/zasada/7/2", serveDiscourse, discoursePage},
		"xenforo":   {"/threads/zasada.7/page-2", serveXenForo, xenforoPage},
	}[kind]}
	server := httptest.NewServer(http.HandlerFunc(f.serve))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	f.URL, f.TopicURL = server.URL, server.URL+f.service.topicPath
	f.Change(f.Write(GM, "Из темноты коридора доносится шорох."), func(p *Post) { p.Posted = p.Posted.Add(-time.Hour) })
	return f
}

func (f *Forum) serve(w http.ResponseWriter, r *http.Request) {
	var intercept func(http.ResponseWriter, *http.Request) bool
	f.locked(func() {
		intercept, f.requests = f.intercept, append(f.requests, Request{r.URL.RequestURI(), time.Now()})
	})
	if intercept == nil || !intercept(w, r) {
		f.locked(func() { f.service.serve(f, w, r) })
	}
}

func (f *Forum) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

// Write adds a post, and returns its id.
func (f *Forum) Write(author, text string) (id int64) {
	f.locked(func() { id = f.write(author, text) })
	return id
}

func (f *Forum) write(author, text string) int64 {
	f.lastID += 3 // other topics have posts too
	f.posts = append(f.posts, Post{ID: f.lastID, Author: author, Text: text, Posted: time.Now()})
	return f.lastID
}

// Edit gives a post a new text, and marks that. Forums cut times to the second, so
// the edit is dated to a later one than the post and its last edit.
func (f *Forum) Edit(id int64, editor, text string) {
	f.Change(id, func(p *Post) {
		next := cmp.Or(p.Edited, p.Posted).Truncate(time.Second).Add(time.Second)
		p.Text, p.Editor, p.Edited, p.Edits = text, editor, slices.MaxFunc([]time.Time{next, time.Now()}, time.Time.Compare), p.Edits+1
	})
}

// EditUnmarked leaves the mark of the edit before, if any. A moderator's edit may do so, and
// an author's that comes soon. On Discourse only the last editor's can.
func (f *Forum) EditUnmarked(id int64, text string) { f.Change(id, func(p *Post) { p.Text = text }) }

// HideEditors makes the forum tell a server when a post was edited, but not by whom: phpBB shows
// no notes, mybb's API no name, Discourse no history, and XenForo no page to a guest.
func (f *Forum) HideEditors(hidden bool) { f.locked(func() { f.discreet = hidden }) }

// Change changes anything about a post.
func (f *Forum) Change(id int64, change func(*Post)) {
	f.locked(func() { change(&f.posts[f.index(id)]) })
}

// Delete takes a post out.
func (f *Forum) Delete(id int64) {
	f.locked(func() { f.posts = slices.Delete(f.posts, f.index(id), f.index(id)+1) })
}

func (f *Forum) index(id int64) int {
	return slices.IndexFunc(f.posts, func(p Post) bool { return p.ID == id })
}

// Posts returns the topic's, the oldest first.
func (f *Forum) Posts() (all []Post) {
	f.locked(func() { all = slices.Clone(f.posts) })
	return all
}

// Page is the whole topic as one page, in UTF-8, as a member's browser would copy it.
func (f *Forum) Page() (html string) {
	f.locked(func() { html = f.service.page(f, f.posts) })
	return html
}

// SetHead puts HTML, such as a script's tag, into the head of every page.
func (f *Forum) SetHead(html string) { f.locked(func() { f.head = html }) }

// SetClosed closes the topic to guests, and on XenForo revokes the key; or undoes that.
func (f *Forum) SetClosed(closed bool) { f.locked(func() { f.closed = closed }) }

// SetDeleted deletes the topic, or brings it back.
func (f *Forum) SetDeleted(deleted bool) { f.locked(func() { f.deleted = deleted }) }

// PinFirstPost puts it at the top of every page, as mybb and an extension of phpBB can.
func (f *Forum) PinFirstPost() { f.locked(func() { f.pinned = true }) }

// Intercept sees each request first, and reports whether it has answered. nil ends that.
func (f *Forum) Intercept(handle func(http.ResponseWriter, *http.Request) (answered bool)) {
	f.locked(func() { f.intercept = handle })
}

// Fail answers every request with a status and some headers, each a name and then a value.
func (f *Forum) Fail(status int, headers ...string) {
	f.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		http.Error(w, http.StatusText(status), status)
		return true
	})
}

// Requests returns all that the forum has had.
func (f *Forum) Requests() (all []Request) {
	f.locked(func() { all = slices.Clone(f.requests) })
	return all
}

func query(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.FormValue(name)) // forums take anything else as 0
	return n
}

// window is some posts from a place on, as far as there are any.
func window(posts []Post, from, count int) []Post {
	from = min(max(from, 0), len(posts))
	return posts[from:min(from+count, len(posts))]
}

// pageOf is the posts of the page that starts at a place.
func (f *Forum) pageOf(from, count int) []Post {
	if f.pinned && from > 0 {
		return slices.Concat(f.posts[:1], window(f.posts, from, count))
	}
	return window(f.posts, from, count)
}

func newestFirst(posts []Post) []Post {
	posts = slices.Clone(posts)
	slices.Reverse(posts)
	return posts
}

// object is a JSON object, which here is only ever written.
type object = map[string]any

func sendJSON(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

const asHTML = "text/html; charset=UTF-8"

func send(w http.ResponseWriter, status int, contentType, body string) {
	w.Header().Set("Content-Type", contentType)
	w.WriteHeader(status)
	_, _ = w.Write([]byte(body)) // the client may have gone
}

func unix(t time.Time) int64 { return max(t.Unix(), 0) }
