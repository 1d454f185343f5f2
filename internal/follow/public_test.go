package follow_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/forum/forumtest"
)

func TestAThreadKnowsHowFarItsReportsGo(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		page := g.GM.Get(g.Skirmish("")).Text("url")
		link := func(address string, seq int) string {
			return fmt.Sprintf("[url=%s?round=1&through=%d]отчёт[/url]", address, seq)
		}
		g.forum.Write(forumtest.GM, link(page, 3))
		g.forum.Write("oleg", "[quote]"+link(page, 5)+"[/quote]")
		g.forum.Write("oleg", link(page, 1_000_000))
		g.forum.Write("oleg", link(page[:strings.LastIndex(page, "/")+1]+g.Rat, 6)) // no page of this campaign's
		g.poll().Has("reported_through", "3")
		g.forum.Write(forumtest.GM, "[url="+g.forum.URL+"/click.php?"+url.QueryEscape(page+"?through=4")+"]отчёт[/url]")
		g.poll().Has("reported_through", "4")
		g.GM.Delete(g.thread).OK()
		g.follow("").Has("reported_through", "4")
	})
}

func TestAReportInTheTopicRunsNothing(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		fight := g.openRound("")
		g.forum.Write("вера", "Заявка: целюсь и стреляю в Олега\nБросок: 2д6\nТест: уклонение")
		g.forum.Write("oleg", "Заявка: целюсь")
		g.poll()
		logged := g.GM.Get(g.Path).Text("last_seq")
		for _, style := range []string{"full", "story"} {
			for _, path := range []string{fight + "/rounds/1/report?", g.Path + "/report?after=0&"} {
				for _, part := range g.GM.Get(path + "forum=" + g.forum.Kind + "&style=" + style).OK().Get("parts").Array() {
					g.forum.Write("oleg", part.Str)
					g.forum.Write(forumtest.GM, part.Str)
				}
			}
		}
		g.poll()
		g.GM.Get(g.Path).Has("last_seq", logged)
		g.posts().Has("items.#", "2")
	})
}

// The notes that a forum's page shows are stored with each post, so an export has them all.
func TestPublicNotesKeepPlansAndReasonsBack(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "xenforo", "") // read with a key, so the topic may be closed
	g.Skirmish("")
	g.forum.Write("вера", "Заявка: целюсь\nБросок: 2д6 тайна")
	g.forum.Write("oleg", "Тест: жонглирование")
	g.poll()
	notes := g.GM.Get(g.Path+"/export").OK().Has("records.#.thread_post.notes.#.ok", "[[true,true],[false]]")
	notes.Has("records.#.thread_post.notes|0.#.text", `["Заявка принята: Вера, раунд 1.","Вера: 2d6"]`)
}
