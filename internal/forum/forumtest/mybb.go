package forumtest

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"html"
	"net/http"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

const mybbPageSize = 30

var mybbBoxes = boxes{
	`</p><div class="quote-box answer-box"><cite>Цитата:</cite><blockquote><p>`, `</p></blockquote></div><p>`,
	`</p><div class="quote-box spoiler-box"><div>$1</div><blockquote><p>`, `</p></blockquote></div><p>`,
}

var hideTag = regexp.MustCompile(`(?s)\[hide=\d+\](.*?)\[/hide\]`)

// mybbText renders a post with something in place of what it hides, which is $1.
func mybbText(p Post, hidden string) string {
	return hideTag.ReplaceAllString(mybbBoxes.render(p.Text),
		`</p><div class="quote-box hide-box"><cite>Скрытый текст:</cite><blockquote><p>`+hidden+`</p></blockquote></div><p>`)
}

func serveMyBB(f *Forum, w http.ResponseWriter, r *http.Request) {
	at := f.index(int64(query(r, "pid")))
	switch {
	case r.URL.Path == "/api.php":
		sendJSON(w, http.StatusOK, mybbAPI(f, r))
	case r.URL.Path == "/post.php" && r.Method == http.MethodPost:
		// A browser sends the form in the page's encoding, and what that lacks as entities.
		text, _ := charmap.Windows1251.NewDecoder().String(r.FormValue("req_message"))
		http.Redirect(w, r, fmt.Sprintf("/viewtopic.php?pid=%[1]d#p%[1]d", f.write(GM, html.UnescapeString(text))), http.StatusFound)
	case r.URL.Path != "/viewtopic.php" || f.deleted || query(r, "id") != Topic && at < 0:
		sendMyBB(w, http.StatusNotFound, `<div class="info">Ссылка, по которой Вы пришли, неверная или устаревшая.</div>`)
	case f.closed:
		sendMyBB(w, http.StatusOK, `<div class="info">У вас нет прав для просмотра.</div><form action="/login.php"><input type="password" name="req_password"></form>`)
	default:
		from := max(query(r, "p")-1, at/mybbPageSize, 0) * mybbPageSize
		sendMyBB(w, http.StatusOK, mybbPage(f, f.pageOf(from, mybbPageSize)))
	}
}

func sendMyBB(w http.ResponseWriter, status int, page string) {
	page, _ = encoding.HTMLEscapeUnsupported(charmap.Windows1251.NewEncoder()).String(page) // it has a way to write anything
	send(w, status, "text/html; charset=windows-1251", page)
}

// mybbAPI gives numbers as strings, 100 posts at most, and none past the first 1,000.
func mybbAPI(f *Forum, r *http.Request) object {
	posts, limit := f.posts, 50
	if r.FormValue("sort_dir") == "desc" {
		posts = newestFirst(posts)
	}
	if asked := query(r, "limit"); asked > 0 {
		limit = min(asked, 100)
	}
	switch {
	case r.FormValue("method") != "post.get":
		return object{"error": object{"code": 3, "message": "Unknown method"}}
	case f.closed:
		return object{"error": object{"code": 15, "message": "Access denied"}}
	case f.deleted, query(r, "topic_id") != Topic, query(r, "skip") > 1000:
		posts = nil
	}
	list := []object{}
	for _, p := range window(posts, query(r, "skip"), limit) {
		all := object{
			"id": fmt.Sprint(p.ID), "topic_id": "7", "user_id": fmt.Sprint(crc32.ChecksumIEEE([]byte(p.Author))), "username": p.Author,
			"message":   "<p>" + mybbText(p, `Для просмотра скрытого текста - <a href="/login.php">войдите</a>.`) + "</p>",
			"signature": "<p>" + Signature + "</p>",
			"posted":    fmt.Sprint(p.Posted.Unix()), "edited": nil, "edited_by": nil,
		}
		if p.Edits > 0 {
			all["edited"] = fmt.Sprint(p.Edited.Unix())
		}
		if p.Edits > 0 && !f.discreet {
			all["edited_by"] = p.Editor
		}
		chosen := object{}
		for field := range strings.SplitSeq(r.FormValue("fields"), ",") {
			chosen[field] = all[field]
		}
		list = append(list, chosen)
	}
	return object{"response": list}
}

func mybbPage(f *Forum, posts []Post) string {
	var page strings.Builder
	fmt.Fprintf(&page, `<!DOCTYPE html><html lang="ru"><head><meta http-equiv="Content-Type" content="text/html; charset=windows-1251">
<meta name="viewport" content="width=device-width"><title>Засада</title>%s</head><body><div id="pun-viewtopic"><div class="pagelink">Страница:`, f.head)
	for n := 1; (n-1)*mybbPageSize < len(f.posts); n++ {
		fmt.Fprintf(&page, ` <a href="%s/viewtopic.php?id=7&amp;p=%[2]d">%[2]d</a>`, f.URL, n)
	}
	page.WriteString(`</div><div class="topic" id="topic_t7">`)
	for _, p := range posts {
		edited := ""
		if p.Edits > 0 {
			edited = `<p class="lastedit">Отредактировано ` + html.EscapeString(p.Editor) + p.Edited.Format(` (Сегодня 15:04:05)</p>`)
		}
		profile := `<ul>`
		if p.Mask != "" {
			profile = `<ul class="hv-mask"><li class="pa-avatar item2"><img src="/mask.png" title="` + html.EscapeString(p.Author) + `"></li>`
		}
		fmt.Fprintf(&page, `<div id="p%[1]d" class="post" data-posted="%[2]d"><h3><span><a class="permalink" href="%[3]s/viewtopic.php?id=7#p%[1]d">Сегодня</a></span></h3>
<div class="container"><div class="post-author">%[8]s<li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a href="#">%[4]s</a></li></ul></div>
<div class="post-body"><div class="post-box"><div id="p%[1]d-content" class="post-content"><p>%[5]s</p>%[6]s
<dl class="post-sig"><dt><span class="acchide">Подпись автора</span></dt><dd><p>%[7]s</p></dd></dl></div></div></div></div></div>`,
			p.ID, p.Posted.Unix(), f.URL, strings.ReplaceAll(html.EscapeString(cmp.Or(p.Mask, p.Author)), " ", "&nbsp;"), mybbText(p, "$1"), edited, Signature, profile)
	}
	page.WriteString(`</div><div id="post-form"><form id="post" method="post" action="/post.php?tid=7"><div id="form-buttons"></div>
<textarea id="main-reply" name="req_message" rows="13" style="width: 95%"></textarea>
<p><input type="submit" class="button submit" name="submit" value="Отправить"></p></form></div></div></body></html>`)
	return page.String()
}
