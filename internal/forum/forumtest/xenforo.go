package forumtest

import (
	"fmt"
	"html"
	"net/http"
	"strings"
)

const xenforoPageSize = 20

var xenforoBoxes = boxes{
	`<blockquote class="bbCodeBlock bbCodeBlock--quote"><div class="bbCodeBlock-content">`, `</div></blockquote>`,
	`<div class="bbCodeSpoiler"><button class="bbCodeSpoiler-button">$1</button><div class="bbCodeSpoiler-content">`, `</div></div>`,
}

func serveXenForo(f *Forum, w http.ResponseWriter, r *http.Request) {
	refuse := func(status int, code string) {
		sendJSON(w, status, object{"errors": []object{{"code": code, "message": http.StatusText(status), "params": []string{}}}})
	}
	page, last := max(query(r, "page"), 1), (len(f.posts)+xenforoPageSize-1)/xenforoPageSize
	switch key := r.Header.Get("XF-Api-Key"); {
	case !strings.HasPrefix(r.URL.Path, "/api/"):
		serveXenForoPage(f, w, r)
	case key == "":
		refuse(http.StatusBadRequest, "no_api_key_in_request")
	case key != Key || f.closed:
		refuse(http.StatusUnauthorized, "api_key_not_found")
	case f.deleted || strings.TrimSuffix(r.URL.Path, "/") != "/api/threads/7/posts":
		refuse(http.StatusNotFound, "requested_thread_not_found")
	case page > last:
		refuse(http.StatusBadRequest, "invalid_page")
	default:
		var list []object
		for _, p := range window(f.posts, (page-1)*xenforoPageSize, xenforoPageSize) {
			state := "visible"
			if p.Hidden {
				state = "moderated"
			}
			list = append(list, object{
				"post_id": p.ID, "thread_id": Topic, "username": p.Author, "message": p.Text, "message_state": state,
				"post_date": p.Posted.Unix(), "last_edit_date": unix(p.Edited), "User": object{"username": p.Author, "signature": Signature},
			})
		}
		sendJSON(w, http.StatusOK, object{"posts": list, "pagination": object{"current_page": page, "last_page": last, "per_page": xenforoPageSize, "total": len(f.posts)}})
	}
}

// serveXenForoPage gives a guest one post by itself, or the topic.
func serveXenForoPage(f *Forum, w http.ResponseWriter, r *http.Request) {
	var shown int64
	_, _ = fmt.Sscanf(r.URL.RawQuery, "posts/%d/show", &shown) // any other query leaves it 0
	switch at := f.index(shown); {
	case f.closed, f.discreet:
		send(w, http.StatusForbidden, asHTML, `<form action="/login/login"><input type="password" name="password"></form>`)
	case at >= 0:
		send(w, http.StatusOK, asHTML, xenforoPage(f, f.posts[at:at+1]))
	case strings.HasPrefix(r.URL.Path, "/threads/zasada.7/"):
		send(w, http.StatusOK, asHTML, xenforoPage(f, f.posts))
	default:
		send(w, http.StatusNotFound, asHTML, `<div class="blockMessage">The requested page could not be found.</div>`)
	}
}

func xenforoPage(f *Forum, posts []Post) string {
	var page strings.Builder
	fmt.Fprintf(&page, `<!DOCTYPE html><html><head><meta charset="utf-8">%s</head><body>`, f.head)
	for _, p := range posts {
		notice := ""
		if p.Hidden {
			notice = `<div class="messageNotice messageNotice--moderated">This message is awaiting moderator approval.</div>`
		}
		edited := ""
		if p.Edits > 0 {
			phrase := "Last edited"
			if p.Editor != p.Author {
				phrase += " by a moderator"
			}
			edited = fmt.Sprintf(`<div class="message-lastEdit">%s: <time class="u-dt" data-time="%d">Today at 4:31 AM</time></div>`, phrase, p.Edited.Unix())
		}
		fmt.Fprintf(&page, `<article class="message message--post" data-author="%[1]s" data-content="post-%[2]d" id="js-post-%[2]d">
<header class="message-attribution"><a href="/threads/zasada.7/post-%[2]d"><time class="u-dt" data-time="%[3]d">Today</time></a></header>%[4]s
<article class="message-body"><div class="bbWrapper">%[5]s</div></article>%[7]s<aside class="message-signature"><div class="bbWrapper">%[6]s</div></aside></article>`,
			html.EscapeString(p.Author), p.ID, p.Posted.Unix(), notice, xenforoBoxes.render(p.Text), Signature, edited)
	}
	// The forum's own script hides this box, and puts a rich editor before it.
	return page.String() + `<form action="/threads/zasada.7/add-reply" method="post" class="block js-quickReply">
<textarea name="message" class="input"></textarea><button type="submit">Post reply</button></form></body></html>`
}
