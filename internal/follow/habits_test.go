package follow_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/forum/forumtest"
)

// These are of what forums' owners and players add to the engines.

func TestAFirstPostOnEveryPageHidesNoOther(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		g.forum.PinFirstPost()
		g.forum.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
			if r.URL.Path == "/api.php" { // so that mybb's pages are read
				http.NotFound(w, r)
			}
			return r.URL.Path == "/api.php"
		})
		g.forum.Write("вера", "Бросок: 1д4")
		for range 70 {
			g.forum.Write("oleg", "Ждём.")
		}
		g.forum.Write("вера", "Бросок: 1д6")
		g.poll().Has("state", `"ok"`)
		g.wantRolls("1d4", "1d6")
	})
}

func TestAMaskChangesNeitherTheAuthorNorTheCommand(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	asVera := func(p *forumtest.Post) { p.Mask = "вера" }
	g.forum.Change(g.forum.Write("oleg", "Бросок: 1д4[nick]вера[/nick][sign]Девиз\nБросок: 1д20[/sign]"), asVera)
	g.givePage(g.forum.Page()).OK().Has("posts.#.author", `["oleg"]`)

	g.forum.Change(g.forum.Write("oleg", "Бросок: 1д6"), asVera)
	g.givePage(strings.ReplaceAll(g.forum.Page(), "pa-avatar", "")).OK().Has("posts.#.needs", `["unknown_author"]`)
	g.poll()
	g.wantRolls("1d4", "1d6")
	g.GM.Get(g.Path+"/rolls").Has("items.#.member_name", `["Олег","Олег"]`)
	g.inbox().Has("items", "[]")
}

func TestAPlanThatGuestsCannotSeeOutlivesTheNextRead(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	fight := g.Skirmish("")
	post := g.forum.Write("вера", "Бросок: 1д4\n[hide=999]Заявка: целюсь[/hide]")
	g.givePage(g.forum.Page()).OK()
	g.poll()
	g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["aim"]`)

	g.forum.Edit(post, "вера", "Бросок: 1д4\nЗаявка: стреляю в К1\n[hide=999]Тайна.[/hide]")
	g.poll()
	g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["shoot"]`)
	g.wantRolls("1d4")
}

func TestAMistakeUnderHideIsNotQuotedInPublic(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	g.Skirmish("")
	g.forum.Write("вера", "[hide=999]Заявка: стреляю в предателя[/hide]")
	g.givePage(g.forum.Page()).OK().Has("posts.#.needs", `["mistake"]`)
	board := "/t/" + strings.TrimPrefix(g.thread, "/v1/threads/") + ".json?page=" + url.QueryEscape(g.forum.TopicURL)
	g.GM.As("").Get(board).OK().Has("posts.0.notes.#.text", `["Не всё в посте выполнено."]`)
}

func TestWhatAnEditorAddsDoesNotSpoilAPlan(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest)
	for _, c := range []struct{ kind, text string }{
		{"discourse", "Заявка: стреляю в К1 :crossed_fingers:t2: :smile:"},
		{"discourse", "Заявка: стреляю в К1 ![карта|690x388](upload://aB3.png)"},
		{"xenforo", "[HEADING=2]Заявка[/HEADING]\nстреляю в К1"},
		{"xenforo", `[ISPOILER]Заявка: стреляю в К1[/ISPOILER] [ATTACH type="full"]12[/ATTACH]`},
	} {
		t.Run(c.text, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, server, "d100", c.kind, "")
			fight := g.Skirmish("")
			g.forum.Write("вера", c.text)
			g.poll()
			g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["shoot"]`)
		})
	}
}

func TestAPostUnfoldedAboveAReplyIsNoPartOfIt(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "discourse", "")
	const post = `<div class="topic-meta-data"><a data-user-card=%q></a></div><div class="cooked"><p>Бросок: %s</p></div>`
	page := fmt.Sprintf(`<article data-post-id="900"><section class="embedded-posts top">`+post+`</section>`+post+`</article>`, "вера", "1д4", "oleg", "1д6")
	g.givePage(page).OK().Has("posts.#.author", `["oleg"]`)
	g.wantRolls("1d6")
}
