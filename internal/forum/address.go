package forum

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"roundkeeper/internal/thread"
)

// Address is a topic's address, read. Some name only a post, and then have no
// Number until [Client.Resolve] has asked the forum.
type Address struct {
	thread.Topic
	Post int64
	// URL is the address as it was given, less any password or session id.
	URL string
}

// kinds are in the order in which an address is tried.
var kinds = []thread.Kind{thread.MyBB, thread.PhpBB, thread.XenForo, thread.Discourse}

// Locate reads an address as a browser shows it: of any page or post of a topic,
// with or without its scheme. With no kind, the address tells it.
func Locate(kind thread.Kind, address string) (Address, error) {
	if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	usable := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != ""
	var examples []string
	for _, k := range kinds {
		if kind != "" && k != kind {
			continue
		}
		if examples = append(examples, serviceOf(k).example); !usable {
			continue
		}
		if a, ok := serviceOf(k).locate(u); ok {
			a.Kind, a.URL = k, shareable(*u)
			return a, nil
		}
	}
	return Address{}, thread.ErrBadAddress.New(strings.Join(examples, ", "))
}

func shareable(u url.URL) string {
	if query := u.Query(); query.Has("sid") {
		query.Del("sid")
		u.RawQuery = query.Encode()
	}
	u.User = nil
	return u.String()
}

// at is the topic with this number, on the forum that lives under a path of u's site.
func at(u *url.URL, folder string, number int64) thread.Topic {
	front := url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: strings.TrimRight(folder, "/")}
	return thread.Topic{Forum: front.String(), Number: number}
}

// viewTopic reads an address of PunBB's and phpBB's kind, whose query names a topic or a post.
func viewTopic(u *url.URL, topicParam, postParam string) (Address, bool) {
	folder, found := strings.CutSuffix(u.Path, "/viewtopic.php")
	a := Address{Topic: at(u, folder, digits(u.Query().Get(topicParam))), Post: digits(u.Query().Get(postParam))}
	return a, found && a.Number+a.Post > 0
}

// Resolve finds the topic of an address that names only a post.
func (c *Client) Resolve(ctx context.Context, a Address) (Address, error) {
	if a.Number > 0 {
		return a, nil
	}
	v := &visit{Client: c, Topic: a.Topic}
	page, err := v.page(ctx, fmt.Sprintf(serviceOf(a.Kind).postPath, a.Post))
	if err == nil {
		if a.Number = page.topic(); a.Number > 0 {
			return a, nil
		}
		err = &ReadError{State: thread.NotATopic}
	}
	if f, ok := errors.AsType[*ReadError](err); ok {
		err = thread.ErrPostAddress.New(thread.Progress{State: f.State, Detail: f.Detail}.Problem())
	}
	return a, err
}

// PostURL leads to one post.
func PostURL(topic thread.Topic, post int64) string {
	return topic.Forum + fmt.Sprintf(serviceOf(topic.Kind).postPath, post)
}

// Source is the name under which a topic's posts are run. Discourse's has no site
// in it, as the posts that its webhook has sent are stored so.
func Source(topic thread.Topic) string {
	if topic.Kind == thread.Discourse {
		return fmt.Sprint("discourse/t/", topic.Number)
	}
	_, site, _ := strings.Cut(topic.Forum, "://")
	if len(site) > 100 {
		site = fmt.Sprintf("%x", sha256.Sum256([]byte(site)))
	}
	return fmt.Sprintf("%s/%s/t/%d", topic.Kind, site, topic.Number)
}
