package forumtest

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strings"
	"time"
)

const discourseChunk = 20

var discourseBoxes = boxes{
	`</p><aside class="quote no-group"><blockquote><p>`, `</p></blockquote></aside><p>`,
	`</p><details><summary>$1</summary><p>`, `</p></details><p>`,
}

func serveDiscourse(f *Forum, w http.ResponseWriter, r *http.Request) {
	var revised int64
	_, _ = fmt.Sscanf(r.URL.Path, "/posts/%d/revisions/latest.json", &revised) // any other path leaves it 0
	switch key, at := r.Header.Get("Api-Key"), f.index(revised); {
	case key != Key && (f.closed || key != ""), revised > 0 && f.discreet:
		sendJSON(w, http.StatusForbidden, object{"errors": []string{"You are not permitted to view the requested resource."}, "error_type": "invalid_access"})
	case r.Method == http.MethodPost && r.URL.Path == "/posts.json":
		sendJSON(w, http.StatusOK, object{"id": 1}) // a webhook's reply, which is not kept
	case strings.HasPrefix(r.URL.Path, "/t/zasada/7") && !f.deleted:
		send(w, http.StatusOK, asHTML, discoursePage(f, f.posts))
	case r.URL.Path == "/t/7.json" && !f.deleted:
		var ids []int64
		for _, p := range f.posts {
			ids = append(ids, p.ID)
		}
		sendJSON(w, http.StatusOK, object{"id": Topic, "post_stream": object{"stream": ids, "posts": discoursePosts(f, window(f.posts, 0, discourseChunk), false)}})
	case r.URL.Path == "/t/7/posts.json" && !f.deleted:
		asked := slices.DeleteFunc(slices.Clone(f.posts), func(p Post) bool { return !slices.Contains(r.URL.Query()["post_ids[]"], fmt.Sprint(p.ID)) })
		sendJSON(w, http.StatusOK, object{"id": Topic, "post_stream": object{"posts": discoursePosts(f, asked, r.FormValue("include_raw") == "true")}})
	case at >= 0 && f.posts[at].Edits > 0:
		sendJSON(w, http.StatusOK, object{"post_id": revised, "current_version": f.posts[at].Edits + 1, "username": strings.ToLower(f.posts[at].Editor)})
	default:
		sendJSON(w, http.StatusNotFound, object{"errors": []string{"The requested URL or resource could not be found."}, "error_type": "not_found"})
	}
}

func discoursePosts(f *Forum, posts []Post, raw bool) (list []object) {
	for _, p := range posts {
		post := object{
			"id": p.ID, "topic_id": Topic, "post_number": f.index(p.ID) + 1, "post_type": 1, "version": p.Edits + 1, "username": p.Author,
			"cooked": "<p>" + discourseBoxes.render(p.Text) + "</p>", "wiki": p.Wiki, "hidden": p.Hidden,
			"created_at": p.Posted.UTC().Format(time.RFC3339Nano), "updated_at": cmp.Or(p.Edited, p.Posted).UTC().Format(time.RFC3339Nano),
		}
		if raw {
			post["raw"] = p.Text
		}
		list = append(list, post)
	}
	return list
}

// Webhook is the request by which Discourse's own webhook tells of a post as it now stands.
func (f *Forum) Webhook(id int64, secret string) (event, signature, body string) {
	f.locked(func() {
		p := f.posts[f.index(id)]
		if event = "post_created"; p.Edits > 0 {
			event = "post_edited"
		}
		raw, _ := json.Marshal(object{"post": discoursePosts(f, []Post{p}, true)[0]}) // it holds only plain values
		body = string(raw)
	})
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(body))
	return event, fmt.Sprintf("sha256=%x", mac.Sum(nil)), body
}

func discoursePage(f *Forum, posts []Post) string {
	var page strings.Builder
	fmt.Fprintf(&page, `<!DOCTYPE html><html><head><meta charset="utf-8">%s</head><body><h1><a href="/t/zasada/7" class="fancy-title">Засада</a></h1>`, f.head)
	for _, p := range posts {
		class := "topic-post"
		if p.Wiki {
			class += " wiki"
		}
		if p.Hidden {
			class += " post-hidden"
		}
		edits := ""
		if p.Edits > 0 {
			edits = fmt.Sprintf(`<div class="post-info edits"><button>%d</button></div>`, p.Edits)
		}
		fmt.Fprintf(&page, `<div class="%[1]s"><article data-post-id="%[2]d"><div class="topic-body"><div class="topic-meta-data">
<span class="username"><a data-user-card="%[3]s">%[3]s</a></span>%[6]s<div class="post-date"><span class="relative-date" data-time="%[4]d">1m</span></div></div>
<div class="regular contents"><div class="cooked"><p>%[5]s</p></div></div></div></article></div>`,
			class, p.ID, html.EscapeString(p.Author), p.Posted.UnixMilli(), discourseBoxes.render(p.Text), edits)
	}
	// The forum's own script adds the composer when Reply is pressed.
	return page.String() + `<div id="reply-control"></div></body></html>`
}
