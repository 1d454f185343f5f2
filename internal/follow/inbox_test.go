package follow_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/forum/forumtest"
)

func TestAMistakeWaitsUntilItIsSettledInAnyWay(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	fight := g.Skirmish("")
	const unclear = "Заявка: палю из бандуры в К1"
	post := g.forum.Write("oleg", "Бросок: 1д6\n"+unclear)
	g.poll()
	waiting := g.inbox().Has("items.#.needs", `["mistake"]`).Has("items.0.errors.#.number", "[2]")
	choice := fmt.Sprintf(`, "choices": [{"number": 2, "body": %s}]`, waiting.Get("items.0.errors.0.candidates.0.body").Raw)
	g.decide(post, "run", choice+`, "digest": "older"`).Refused(409, "post_changed")
	g.decide(post, "run", choice).OK().Has("outcome", `"ran"`).Has("synonyms.#.word", `["бандуры"]`)
	g.decide(post, "run", choice).Refused(409, "post_not_waiting")
	g.decide(post+1, "run", "").Refused(404, "not_found")
	g.Oleg.Get(fight+"/rounds/1/plans/oleg").Has("actions.#.target", `["rat-1"]`)

	post = g.forum.Write("вера", "Тест: жонглирование")
	g.poll()
	g.decide(post, "dismiss", "").OK().Has("outcome", `"dismissed"`)
	g.forum.Edit(post, "вера", "Тест: жонглирование\nБросок: 1д8")
	g.poll()
	g.inbox().Has("items", "[]")

	post = g.forum.Write("вера", "Тест: жонглирование")
	g.poll()
	g.GM.Post(g.Path+"/posts", `{"source": %q, "post_id": %d, "author": "вера", "reading": "natural", "text": "Тест: жонглирование",
		"choices": [{"number": 1}]}`, g.inbox().Text("items.0.source"), post).OK()
	g.inbox().Has("items", "[]")

	g.forum.Write("вера", unclear)
	g.poll()
	g.inbox().Has("items.#", "1")
	g.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "aim", "ap": 2}]}]}`).OK()
	g.inbox().Has("items", "[]")
	g.wantRolls("1d6", "1d8")
}

func TestAnUnknownAuthorsPostsRunOnceHeIsLinked(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "phpbb", "")
	g.forum.Write("Тень & Ко", "Бросок: 1д4")
	second := g.forum.Write("Тень & Ко", "Бросок: 1д6")
	g.forum.Write("Ника", "Бросок: 1д8")
	g.forum.Write("Ника", "Итого: три аптечки")
	g.forum.Write("", "Бросок: 1д10")
	own := g.forum.Write(forumtest.GM, "Бросок: 1д12")
	g.poll()
	g.inbox().Has(`items.#(needs=="unknown_author")#.commands.0`, `["бросок: 1д4","бросок: 1д6","бросок: 1д8","бросок: 1д10","бросок: 1д12"]`)
	g.decide(second, "run", "").Refused(409, "author_not_a_player")
	g.wantRolls()

	g.GM.Patch("/v1/members/"+g.Vera.ID, `{"handle": "Тень & Ко"}`).OK()
	g.decide(second, "run", "").OK().Has("outcome", `"ran"`)
	g.GM.Patch("/v1/members/"+g.GM.ID, `{"handle": %q}`, forumtest.GM).OK()
	g.decide(own, "run", "").OK().Has("outcome", `"ignored"`)
	g.AddPlayer("Ника", "Ника")
	g.poll()
	g.wantRolls("1d4", "1d6", "1d8")
	g.inbox().Has("items.#.author", `[""]`)
}

func TestInReviewNothingRunsUnasked(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "discourse", `, "mode": "review"`)
	first, second := g.forum.Write("вера", "Бросок: 1д4"), g.forum.Write("oleg", "Бросок: 1д6")
	g.forum.Write("oleg", "Ход мыслей у Олега простой.")
	g.poll()
	g.inbox().Has("items.#.needs", `["review","review"]`).Has("items.#.results.0.reading", `["Вера: 1d4","Олег: 1d6"]`)
	g.wantRolls()
	g.decide(first, "dismiss", "").OK()
	g.decide(second, "run", "").OK()
	g.poll()
	g.wantRolls("1d6")
	g.GM.Get(g.Path+"/rolls").Has("items.#.member_name", `["Олег"]`)
	g.posts().Has("items.#.outcome", `["dismissed","ran"]`)
}

func TestWhatMayNotBeTheAuthorsRunsNothing(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		fight := g.Skirmish("")
		post := g.forum.Write("вера", "Заявка: целюсь")
		g.poll()
		g.forum.Edit(post, "Модератор", "Вера медлит.\n\nЗаявка: целюсь")
		g.poll()
		g.inbox().Has("items", "[]")
		g.forum.Edit(post, "Модератор", "Бросок: 1д4")
		g.poll()
		g.inbox().Has("items.#.needs", `["foreign_edit"]`).Has("items.0.withdraws", "true")
		g.decide(post, "dismiss", "").OK()
		g.poll()
		g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["aim"]`)
		if g.forum.Kind == "discourse" {
			post = g.forum.Write("вера", "Бросок: 1д6")
			g.forum.Change(post, func(p *forumtest.Post) { p.Wiki = true })
			g.poll()
			g.inbox().Has("items.#.needs", `["wiki"]`)
			g.decide(post, "dismiss", "").OK()
		}
		g.wantRolls()
		if g.forum.Kind == "discourse" || g.forum.Kind == "xenforo" { // the rest show no guest such a post
			post = g.forum.Write("вера", "Бросок: 1д8")
			g.forum.Change(post, func(p *forumtest.Post) { p.Hidden = true })
			g.poll()
			g.inbox().Has("items.#.needs", `["hidden"]`)
			g.wantRolls()
			g.forum.Change(post, func(p *forumtest.Post) { p.Hidden = false })
			g.poll()
			g.wantRolls("1d8")
		}
	})
}

func TestAPostPastTheLimitsHoldsNoOtherBack(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "xenforo", "")
	long := g.forum.Write("вера", "Бросок: 1д4\n\n"+strings.Repeat("Вера ждёт. ", 10_000))
	g.forum.Write("вера", strings.Repeat("[roll]1d6[/roll]", 51))
	g.forum.Write("вера\x00", "Бросок: 1д8 \x00")
	g.poll().Has("state", `"ok"`)
	g.inbox().Has("items.#.needs", `["refused","refused"]`)
	g.decide(long, "run", "").Refused(409, "post_not_waiting")
	g.decide(long, "dismiss", "").OK()
	g.wantRolls("1d8")
}

func TestAPageOfAClosedForumIsSplitByPostAndAuthor(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		g.GM.Delete(g.thread).OK()
		g.forum.SetClosed(true)
		g.forum.Change(g.forum.Write("вера", "Бросок: 1д2"), func(p *forumtest.Post) { p.Posted = p.Posted.Add(-48 * time.Hour) })
		g.follow(`, "follow": false`)
		fight := g.Skirmish("")
		g.GM.Patch("/v1/members/"+g.Oleg.ID, `{"handle": "Олег Серый"}`).OK()
		g.forum.Write("Олег Серый", "[quote]Бросок: 1д4[/quote]\nБросок: 1д6")
		plan := g.forum.Write("вера", "Заявка: целюсь")
		older := g.forum.Page()
		g.givePage(older).OK().Has("found", "4").Has("posts.#.outcome", `["waiting","ran","ran"]`).Has("posts.0.needs", `"earlier"`)
		g.givePage(older).OK().Has("posts", "[]")

		g.forum.Edit(plan, "вера", "Заявка: стреляю в К1")
		g.givePage(g.forum.Page()).OK().Has("posts.#", "1") // Discourse's names no editor, and waits for the poll
		g.givePage(older).OK().Has("posts", "[]")
		g.forum.SetClosed(false)
		g.poll().Has("state", `"ok"`)
		g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["shoot"]`)
		g.wantRolls("1d6")
		g.GM.Get(g.Path+"/events?kind=post_edited").Has("items", "[]")

		g.givePage("Вера\nБросок: 1д6").Refused(422, "no_posts_on_page")
		g.givePage(strings.NewReplacer("id=7", "id=8", "t=7", "t=8", "zasada/7", "zasada/8", "zasada.7", "zasada.8").Replace(older)).Refused(422, "other_topic")
	})
}

// listen adds Discourse's own webhook, and returns how to make it tell of a post.
func (g *game) listen() (tell func(post int64)) {
	g.t.Helper()
	hook := g.GM.Post(g.Path+"/webhooks", `{"kind": "discourse", "url": %q, "api_key": %q, "api_username": "bot", "topic_id": 7, "inbound_secret": "shared"}`,
		g.forum.URL, forumtest.Key).OK().Text("id")
	return func(post int64) {
		g.t.Helper()
		event, signature, body := g.forum.Webhook(post, "shared")
		g.GM.As("").With("X-Discourse-Event", event).With("X-Discourse-Event-Signature", signature).Do(http.MethodPost, "/v1/webhooks/"+hook+"/inbound", body).OK()
	}
}

func TestAPostIsTheSameByWebhookPollAndPage(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "discourse", "")
	tell := g.listen()
	tell(g.forum.Write("вера", "[b]Бросок:[/b] 1д4"))
	g.wantRolls("1d4")
	polled := g.forum.Write("вера", "[roll]1d6[/roll]")
	g.poll()
	tell(polled)
	onPage := g.forum.Write("oleg", "Бросок: 1д8")
	g.givePage(g.forum.Page()).OK()
	tell(onPage)
	g.poll()
	g.wantRolls("1d4", "1d6", "1d8")
	g.posts().Has("items.#.outcome", `["ran","ran","ran"]`)
}

func TestTheWebhookAloneShowsTheGMAnEditThatIsNotTheAuthors(t *testing.T) {
	t.Parallel()
	g := &game{Table: apitest.Start(t, onRequest).NewTable("d100"), t: t, forum: forumtest.Start(t, "discourse")}
	tell := g.listen()
	post := g.forum.Write("oleg", "[roll]1d4[/roll]")
	tell(post)
	g.forum.Edit(post, "Oleg", "[roll]1d4[/roll] [roll]1d6[/roll]")
	tell(post)
	g.forum.Edit(post, "moderator", "Олег бросает. [roll]1d4[/roll] [roll]1d6[/roll]")
	tell(post)
	g.GM.Get(g.Path+"/threads").Has("items", "[]")

	g.forum.Edit(post, "moderator", "[roll]1d4[/roll] [roll]1d6[/roll] [roll]1d8[/roll]")
	tell(post)
	for _, mark := range []func(*forumtest.Post){func(p *forumtest.Post) { p.Wiki = true }, func(p *forumtest.Post) { p.Hidden = true }} {
		marked := g.forum.Write("вера", "[roll]1d10[/roll]")
		g.forum.Change(marked, mark)
		tell(marked)
	}
	tell(g.forum.Write("вера", "Бросок: 1д12")) // the webhook reads only tags
	g.wantRolls("1d4", "1d6")
	id := g.GM.Get(g.Path+"/threads").Has("items.#.implied", "[true]").Has("items.0.follow", "false").Text("items.0.id")
	g.thread = "/v1/threads/" + id
	g.inbox().Has("items.#.needs", `["foreign_edit","wiki","hidden"]`).Has("items.0.editor", `"moderator"`)
	g.decide(post, "run", "").OK()
	g.wantRolls("1d4", "1d6", "1d8")

	nextSecond()
	g.follow("").Has("id", `"`+id+`"`).Has("implied", "")
	g.poll()
	g.wantRolls("1d4", "1d6", "1d8")
}

func TestAnExportKeepsTheInboxAndNotTheKey(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest)
	g := newGame(t, server, "d100", "xenforo", "")
	g.forum.Write("вера", "Бросок: 1д4")
	g.forum.Write("Ника", "Бросок: 1д6")
	g.poll()
	listed, file := g.posts().Get("items").Raw, g.GM.Get(g.Path+"/export").OK().Has("version", "2").Body
	if all := file + g.GM.Get(g.Path+"/threads").Body + server.Log(); strings.Contains(all, forumtest.Key) {
		t.Error("the key is shown")
	}
	g.GM.Delete(g.Path).OK()
	g.GM.Client = g.GM.As(server.Admin.Do(http.MethodPost, "/v1/imports", file).OK().Text("gm_token"))
	g.GM.Get(g.thread).Has("follow", "false").Has("has_api_key", "false")
	g.posts().Has("items", listed)

	g.forum.Write("вера", "Бросок: 1д8")
	g.GM.Patch(g.thread, `{"follow": true, "api_key": %q}`, forumtest.Key).OK()
	apitest.Eventually(t, "the topic is read", func() bool { return g.GM.Get(g.thread).Text("state") == "ok" })
	g.wantRolls("1d4", "1d8")
}
