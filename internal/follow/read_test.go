package follow_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/forum/forumtest"
)

func TestPostsRunAsTheirAuthorsAndOnlyInTheirOwnWords(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		g.GM.Patch("/v1/members/"+g.GM.ID, `{"handle": %q}`, forumtest.GM).OK()
		first := g.forum.Write("вера", "Вера прыгает.\n\n[b]Бросок:[/b] 2д6 урон")
		g.forum.Write("oleg", "[quote]\nБросок: 1д4\n[roll]1d4[/roll][/quote]\nВот это да! Я бы бросил 1д8.")
		g.forum.Write(forumtest.GM, "Бросок: 1д10")
		g.forum.Write("oleg", "Итого: три аптечки")
		g.forum.Write("читатель", "Итого: отличная игра")
		g.forum.Write("oleg", "[roll]1d12[/roll]")
		g.poll().Has("state", `"ok"`)
		g.poll()
		g.wantRolls("2d6", "1d12")
		g.GM.Get(g.Path+"/rolls").Has("items.#.member_name", `["Вера","Олег"]`)
		listed := g.posts().Has("items.#.author", `["вера","Мастер","oleg"]`).Has("items.#.outcome", `["ran","ignored","ran"]`).Has("items.0.reading", `"Вера: 2d6"`)
		if link := listed.Text("items.0.url"); !strings.HasPrefix(link, g.forum.URL) || !strings.Contains(link, fmt.Sprint(first)) {
			g.t.Errorf("the link is %s", link)
		}
		g.inbox().Has("items", "[]")

		g.forum.Edit(first, "вера", "Вера прыгает.\n\nБросок: 2д6 урон\nБросок: 1д3")
		g.poll()
		g.wantRolls("2d6", "1d12", "1d3")
	})
}

func TestAThreadStartsAfterTheLastPost(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		g.GM.Delete(g.thread).OK()
		old := g.forum.Write("вера", "Бросок: 1д4")
		g.follow("").Has("last_post_id", fmt.Sprint(old))
		g.forum.Edit(old, "вера", "Бросок: 1д6")
		g.forum.Write("вера", "Бросок: 1д8")
		g.poll()
		g.givePage(g.forum.Page()).OK().Has("found", "3").Has("posts", "[]")
		g.wantRolls("1d8")
	})
}

func TestNoPostIsMissedHoweverManyCame(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		// More than mybb's API can skip, with a command on either side of every kind of page's edge.
		var want []string
		for i := range 1200 {
			if text := "Ждём."; i%97 > 1 && i != 1199 {
				g.forum.Write("oleg", text)
				continue
			}
			want = append(want, fmt.Sprint("1d6+", i+1))
			g.forum.Write("вера", "Бросок: "+want[len(want)-1])
		}
		// Posts come and go while the topic is being read.
		asked := 0
		g.forum.Intercept(func(http.ResponseWriter, *http.Request) bool {
			if asked++; asked == 3 {
				g.forum.Delete(g.forum.Posts()[10].ID)
				g.forum.Delete(g.forum.Posts()[1190].ID)
			} else if asked == 5 {
				g.forum.Write("вера", "Бросок: 1д20")
			}
			return false
		})
		apitest.Eventually(g.t, "the post that came meanwhile is read", func() bool {
			last := g.poll().Has("state", `"ok"`).Get("last_post_id").Int()
			return last == g.forum.Posts()[len(g.forum.Posts())-1].ID && g.poll().Get("last_post_id").Int() == last
		})
		g.wantRolls(append(want, "1d20")...)

		before := len(g.forum.Requests())
		g.GM.Delete(g.thread).OK()
		if g.follow(""); len(g.forum.Requests())-before > 3 {
			g.t.Errorf("the end of a long topic took %v", g.forum.Requests()[before:])
		}
	})
}

func TestATopicThatCannotBeReadSaysWhyAndLosesNothing(t *testing.T) {
	t.Parallel()
	answer := func(body string) func(*forumtest.Forum) {
		return func(f *forumtest.Forum) {
			f.Intercept(func(w http.ResponseWriter, _ *http.Request) bool {
				_, _ = w.Write([]byte(body))
				return true
			})
		}
	}
	faults := []struct {
		state string
		cause func(*forumtest.Forum)
	}{
		{"gone", func(f *forumtest.Forum) { f.SetDeleted(true) }},
		{"closed", func(f *forumtest.Forum) { f.SetClosed(true) }},
		{"closed", func(f *forumtest.Forum) { f.Fail(http.StatusFound, "Location", "/login") }},
		{"moved", func(f *forumtest.Forum) { f.Fail(http.StatusMovedPermanently, "Location", f.URL+"/elsewhere") }},
		{"unreachable", func(f *forumtest.Forum) { f.Fail(http.StatusBadGateway) }},
		{"throttled", func(f *forumtest.Forum) { f.Fail(http.StatusTooManyRequests) }},
		{"not_a_topic", answer("<html><body>Домен продаётся</body></html>")},
		{"too_large", answer(strings.Repeat(" ", forum.MaxAnswer+1))},
	}
	forEachKind(t, func(g *game) {
		var want []string
		for i, fault := range faults {
			g.forum.Write("вера", fmt.Sprint("Бросок: 1д6+", i+1))
			fault.cause(g.forum)
			if why := g.poll().Has("state", `"`+fault.state+`"`).Text("last_error"); !strings.HasPrefix(why, "Тема не прочитана: ") {
				g.t.Errorf("%s is told as %q", fault.state, why)
			}
			g.wantRolls(want...)
			g.forum.SetDeleted(false)
			g.forum.SetClosed(false)
			g.forum.Intercept(nil)
			g.poll().Has("state", `"ok"`).Has("last_error", "")
			want = append(want, fmt.Sprint("1d6+", i+1))
			g.wantRolls(want...)
		}
		for _, r := range g.forum.Requests() {
			if r.URI == "/elsewhere" || r.URI == "/login" {
				g.t.Errorf("a redirect was followed to %s", r.URI)
			}
		}
	})
}

func TestASlowForumIsGivenUpAndTriedAgain(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest, func(s *app.Settings) {
		s.ThreadTiming.Timeout, s.ThreadTiming.Awaited = 500*time.Millisecond, 50*time.Millisecond
	})
	for _, kind := range forumtest.Kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			g := &game{Table: server.In(t).NewTable("d100"), t: t, forum: forumtest.Start(t, kind)}
			g.forum.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
				_ = http.NewResponseController(w).Flush()
				<-r.Context().Done()
				return true
			})
			// The topic's end is not known yet, so only the forum's times tell old from new.
			g.forum.Change(g.forum.Write("вера", "Бросок: 1д4"), func(p *forumtest.Post) { p.Posted = p.Posted.Add(-time.Minute) })
			g.follow("").Has("state", `"slow"`).Has("last_read_at", "null")
			g.forum.Write("вера", "Бросок: 1д6")
			g.forum.Intercept(nil)
			apitest.Eventually(t, "the topic is read", func() bool { return g.GM.Get(g.thread).Text("state") == "ok" })
			g.wantRolls("1d6")
		})
	}
}

func TestAPrivateAddressIsNotAsked(t *testing.T) {
	t.Parallel()
	g := &game{Table: apitest.Start(t).NewTable("d100"), t: t, forum: forumtest.Start(t, "mybb")}
	g.follow("").Has("state", `"private_address"`)
	if g.poll().Has("state", `"private_address"`); len(g.forum.Requests()) > 0 {
		t.Errorf("the forum got %v", g.forum.Requests())
	}
}

// Each check is that something took no less than it must, so a slow machine passes.
func TestTheServersAreAPoliteGuest(t *testing.T) {
	t.Parallel()
	const awaited, gap = 300 * time.Millisecond, 100 * time.Millisecond
	timing := func(s *app.Settings) { s.ThreadTiming.Awaited, s.ThreadTiming.Gap = awaited, gap }
	server := apitest.Start(t, onRequest, timing)
	second := apitest.StartOn(t, server.Database, onRequest, timing)
	g := newGame(t, server, "d100", "mybb", "")
	requests := func() int { return len(g.forum.Requests()) }
	if time.Sleep(3 * awaited); requests() != 1 {
		t.Errorf("with nobody awaited, the forum got %v", g.forum.Requests())
	}

	fight := g.Skirmish("")
	g.GM.Post(fight+"/rounds", `{}`).OK()
	g.forum.Write("вера", "Бросок: 1д6")
	apitest.Eventually(t, "the topic is read three times", func() bool { return requests() >= 4 })
	g.wantRolls("1d6")
	for i, all := 1, g.forum.Requests(); i < len(all); i++ {
		if between := all[i].At.Sub(all[i-1].At); between < awaited {
			t.Errorf("two reads were %v apart", between)
		}
	}

	g.forum.Fail(http.StatusTooManyRequests, "Retry-After", "3600")
	g.poll().Has("state", `"throttled"`)
	before := requests()
	if g.poll().Has("state", `"throttled"`); requests() != before {
		t.Error("the forum was asked again within its pause")
	}

	other, began := forumtest.Start(t, "mybb"), time.Now()
	for _, s := range []*apitest.Server{server, second, server, second} {
		(&game{Table: s.NewTable("d6"), t: t, forum: other}).follow("")
	}
	if took := other.Requests()[3].At.Sub(began); took < 3*gap {
		t.Errorf("four requests to one host took %v", took)
	}
}

func TestAForumThatHasMovedKeepsItsPosts(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "xenforo", "")
	g.forum.Write("вера", "Бросок: 1д4")
	g.poll()
	moved := forumtest.Start(t, "xenforo")
	moved.Write("вера", "Бросок: 1д4")
	moved.Write("вера", "Бросок: 1д6")
	g.GM.Patch(g.thread, `{"url": %q}`, moved.TopicURL).Refused(422, "key_for_new_forum")
	g.GM.Patch(g.thread, `{"url": %q}`, g.forum.URL+"/threads/8/").Refused(422, "other_topic")
	g.GM.Patch(g.thread, `{"url": %q, "api_key": %q}`, moved.TopicURL, forumtest.Key).OK()
	g.poll()
	g.wantRolls("1d4", "1d6")
}

func TestAddingAThread(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	add := func(body string, args ...any) apitest.Response { return g.GM.Post(g.Path+"/threads", body, args...) }
	add(`{"url": %q}`, g.forum.URL+"/viewforum.php?id=7").Refused(422, "bad_topic_address")
	add(`{"kind": "phpbb", "url": %q}`, g.forum.TopicURL).Refused(422, "bad_topic_address")
	add(`{"url": %q, "api_key": "key"}`, g.forum.TopicURL).Refused(422, "thread_key_unused")
	add(`{"url": %q}`, " "+g.forum.TopicURL+"&p=2#p103 ").Refused(409, "topic_taken")
	add(`{"url": %q}`, g.forum.URL+"/viewtopic.php?pid=103#p103").Refused(409, "topic_taken")
	add(`{"url": %q}`, g.forum.URL+"/viewtopic.php?pid=5").Refused(422, "topic_not_found")
	add(`{"url": %q}`, forumtest.Start(t, "xenforo").TopicURL).OK().Has("kind", `"xenforo"`).Has("state", `"closed"`)
}
