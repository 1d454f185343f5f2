package forumtest

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"strings"
	"time"
)

const phpbbPageSize, phpbbFeedSize = 10, 15

var phpbbBoxes = boxes{quote: `<blockquote class="uncited"><div>`, quoteEnd: `</div></blockquote>`}

func servePhpBB(f *Forum, w http.ResponseWriter, r *http.Request) {
	feed, at := r.URL.Path == "/app.php/feed/topic/7", f.index(int64(query(r, "p")))
	switch {
	case f.deleted, !feed && (r.URL.Path != "/viewtopic.php" || query(r, "t") != Topic && at < 0):
		send(w, http.StatusNotFound, asHTML, `<div id="message"><p>The requested topic does not exist.</p></div>`)
	case f.closed && feed:
		send(w, http.StatusForbidden, asHTML, `<div id="message"><p>You are not authorised to read this forum.</p></div>`)
	case f.closed:
		send(w, http.StatusOK, asHTML, `<form action="./ucp.php?mode=login" id="login"><input type="password" name="password"></form>`)
	case feed:
		send(w, http.StatusOK, "application/atom+xml; charset=UTF-8", phpbbFeed(f))
	default:
		// A start past the end gives the last page.
		from := min(max(query(r, "start"), at), len(f.posts)-1) / phpbbPageSize * phpbbPageSize
		send(w, http.StatusOK, asHTML, phpbbPage(f, f.pageOf(from, phpbbPageSize)))
	}
}

func phpbbFeed(f *Forum) string {
	var feed strings.Builder
	feed.WriteString(`<?xml version="1.0" encoding="UTF-8"?><feed xmlns="http://www.w3.org/2005/Atom" xml:lang="ru"><title>Подулей</title>`)
	for _, p := range window(newestFirst(f.posts), 0, phpbbFeedSize) {
		fmt.Fprintf(&feed, `<entry><author><name><![CDATA[%[1]s]]></name></author><updated>%[2]s</updated><published>%[3]s</published>
<id>%[4]s/viewtopic.php?p=%[5]d#p%[5]d</id><title type="html"><![CDATA[Re: Засада]]></title>
<content type="html"><![CDATA[
%[6]s<p>Статистика: Добавлено <a href="%[4]s/memberlist.php?mode=viewprofile&amp;u=2">%[1]s</a> — сегодня</p><hr />
]]></content></entry>`, html.EscapeString(p.Author), cmp.Or(p.Edited, p.Posted).Format(time.RFC3339), p.Posted.Format(time.RFC3339), f.URL, p.ID, phpbbBoxes.render(p.Text))
	}
	return feed.String() + "</feed>"
}

func phpbbPage(f *Forum, posts []Post) string {
	var page strings.Builder
	fmt.Fprintf(&page, `<!DOCTYPE html><html><head><meta charset="utf-8">%s</head><body id="phpbb">
<h2 class="topic-title"><a href="./viewtopic.php?t=7&amp;sid=0f">Засада</a></h2><div class="pagination">`, f.head)
	for start := phpbbPageSize; start < len(f.posts); start += phpbbPageSize {
		fmt.Fprintf(&page, `<a class="button" href="./viewtopic.php?t=7&amp;sid=0f&amp;start=%d">%d</a>`, start, start/phpbbPageSize+1)
	}
	page.WriteString(`</div>`)
	for _, p := range posts {
		edited := ""
		if p.Edits > 0 && !f.discreet {
			edited = fmt.Sprintf(`<div class="notice">Последний раз редактировалось <a href="#" class="username">%s</a> %s, всего редактировалось %d раз.
<br /><strong>Причина:</strong> <em>пункт 2</em></div>`, html.EscapeString(p.Editor), p.Edited.Format("02.01.2006, 15:04"), p.Edits)
		}
		fmt.Fprintf(&page, `<div id="p%[1]d" class="post has-profile bg2"><div class="inner"><dl class="postprofile"><dt><a href="#" class="username">%[2]s</a></dt></dl>
<div class="postbody"><div id="post_content%[1]d"><p class="author"><strong><a href="#" class="username">%[2]s</a></strong> &raquo; <time datetime="%[3]s">сегодня</time></p>
<div class="content">%[4]s</div>%[5]s<div id="sig%[1]d" class="signature">%[6]s</div></div></div></div></div>`,
			p.ID, html.EscapeString(p.Author), p.Posted.Format(time.RFC3339), phpbbBoxes.render(p.Text), edited, Signature)
	}
	return page.String() + `<form method="post" action="./posting.php?mode=reply&amp;t=7" id="qr_postform"><input type="text" name="subject">
<div id="message-box"><textarea name="message" rows="7" class="inputbox"></textarea></div><input type="submit" name="post"></form></body></html>`
}
