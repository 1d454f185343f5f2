package forum

import (
	"bytes"
	"context"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html/charset"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/thread"
)

// layout is where things stand on a service's pages, as CSS selectors.
type layout struct {
	// post finds each post's box, and read takes a post out of one.
	post string
	read func(box *goquery.Selection) Post
	// self finds links to the page's own topic.
	self string
}

// page is one page of a topic.
type page struct {
	*goquery.Document
	service service
	posts   []Post
}

func parsePage(kind thread.Kind, html io.Reader) (page, error) {
	doc, err := goquery.NewDocumentFromReader(html)
	if err != nil {
		return page{}, err
	}
	p := page{Document: doc, service: serviceOf(kind)}
	boxes := p.service.layout.post
	for _, box := range doc.Find(boxes).EachIter() {
		// A box within another is something that a post's author has written.
		if box.ParentsFiltered(boxes).Length() > 0 {
			continue
		}
		if post := p.service.layout.read(box); post.ID > 0 {
			post.Markup = markup.HTML
			p.posts = append(p.posts, post.tidy())
		}
	}
	slices.SortStableFunc(p.posts, byID)
	p.posts = slices.CompactFunc(p.posts, func(a, b Post) bool { return a.ID == b.ID })
	return p, nil
}

// Split finds the posts on a page of a topic, as it was saved or copied from a
// browser, the oldest first.
func Split(topic thread.Topic, html string) ([]Post, error) {
	p, err := parsePage(topic.Kind, strings.NewReader(html))
	if err != nil || len(p.posts) == 0 {
		return nil, thread.ErrNoPosts.New(topic.Kind)
	}
	if shown := p.topic(); shown > 0 && shown != topic.Number {
		return nil, thread.ErrOtherTopic.New(shown, topic.Number)
	}
	return p.posts, nil
}

// links returns the addresses of the links that a selector finds.
func (p page) links(selector string) (found []*url.URL) {
	for _, link := range p.Find(selector).EachIter() {
		if u, err := url.Parse(link.AttrOr("href", "")); err == nil {
			found = append(found, (&url.URL{Path: "/"}).ResolveReference(u))
		}
	}
	return found
}

// topic is the number of the topic that the page shows, or 0 if it does not say.
func (p page) topic() int64 {
	for _, u := range p.links(p.service.layout.self) {
		if a, ok := p.service.locate(u); ok && a.Number > 0 {
			return a.Number
		}
	}
	return 0
}

// highest is the greatest value of a parameter among the page's links to a topic,
// other than those in posts.
func (p page) highest(param string, topic int64) (most int64) {
	p.Find(p.service.layout.post).Remove()
	for _, u := range p.links("a[href]") {
		if a, ok := p.service.locate(u); ok && a.Number == topic {
			most = max(most, digits(u.Query().Get(param)))
		}
	}
	return most
}

// page fetches a page that must hold posts.
func (v *visit) page(ctx context.Context, path string) (page, error) {
	body, contentType, err := v.get(ctx, path)
	if err != nil {
		return page{}, err
	}
	text, err := charset.NewReader(bytes.NewReader(body), contentType)
	if err != nil {
		return page{}, &ReadError{State: thread.NotATopic}
	}
	switch p, err := parsePage(v.Kind, text); {
	case err == nil && len(p.posts) > 0:
		return p, nil
	case err == nil && p.Find("input[type=password]").Length() > 0:
		return page{}, &ReadError{State: thread.Closed}
	}
	return page{}, &ReadError{State: thread.NotATopic}
}

// postOn fetches a page for one of its posts, which is zero if it is not there.
func (v *visit) postOn(ctx context.Context, path string, id int64) (Post, error) {
	p, err := v.page(ctx, path)
	if i := slices.IndexFunc(p.posts, func(post Post) bool { return post.ID == id }); i >= 0 {
		return p.posts[i], nil
	}
	return Post{}, err
}

// turnBack reads numbered pages from the last to the second, for as long as the
// visit wants more. first are the posts of the first, which told how many there are.
func (v *visit) turnBack(first []Post, last int64, read func(n int64) ([]Post, error)) error {
	for n, idle := last, 0; n > 1; n-- {
		posts, err := read(n)
		if err != nil {
			return err
		}
		// A topic's first post may be pinned to the top of every page, and then says
		// nothing of how far back that page goes.
		posts = slices.DeleteFunc(posts, func(p Post) bool { return len(first) > 0 && p.ID == first[0].ID })
		// The visit may know some pages from a feed, but a forum that gives the same
		// posts whatever is asked would keep us for ever.
		if v.add(posts) == 0 {
			idle++
		}
		if idle > maxIdlePages {
			return &ReadError{State: thread.NotATopic}
		}
		if v.enough() && slices.ContainsFunc(posts, v.mark.Covers) {
			return nil
		}
	}
	v.add(first)
	return nil
}

const maxIdlePages = 200

// inner is the HTML within the first of some elements, less its parts that a selector finds.
func inner(elements *goquery.Selection, without string) string {
	content := elements.First().Clone()
	if without != "" {
		content.Find(without).Remove()
	}
	html, _ := content.Html() // writing to memory does not fail
	return html
}

// idAfter reads the number in an attribute such as id="p17".
func idAfter(box *goquery.Selection, attribute, prefix string) int64 {
	return digits(strings.TrimPrefix(box.AttrOr(attribute, ""), prefix))
}
