package web_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/forum/forumtest"
)

// followedTopic is a topic that a campaign follows, with the script on its pages.
type followedTopic struct {
	*apitest.Table
	forum  *forumtest.Forum
	thread string
}

func newFollowedTopic(t *testing.T, kind string) followedTopic {
	t.Helper()
	server := apitest.Start(t, func(s *app.Settings) { s.AllowPrivateWebhooks, s.ThreadTiming.Gap = true, time.Millisecond })
	topic := followedTopic{Table: server.NewTable("d100"), forum: forumtest.Start(t, kind)}
	topic.forum.SetHead(`<link rel="icon" href="data:,"><script src="` + server.URL + `/embed.js" defer></script>`)
	key := map[string]string{"xenforo": forumtest.Key}[kind]
	topic.thread = topic.GM.Post(topic.Path+"/threads", `{"url": %q, "api_key": %q}`, topic.forum.TopicURL, key).OK().Text("id")
	return topic
}

func (f followedTopic) read() { f.GM.Post("/v1/threads/"+f.thread+"/polls", `{}`).OK() }

func (f followedTopic) board(id, page string) apitest.Response {
	return f.GM.As("").Get("/t/" + id + ".json?page=" + url.QueryEscape(page))
}

func (f followedTopic) unposted(after string) apitest.Response {
	return f.GM.As("").Get("/t/" + f.thread + "/report.json?after=" + after)
}

func TestATopicsBoardTellsAnyoneOnlyWhatIsPublic(t *testing.T) {
	t.Parallel()
	topic := newFollowedTopic(t, "mybb")
	fight := topic.Skirmish("")
	id := strings.TrimPrefix(fight, "/v1/encounters/")
	topic.GM.Post(fight+"/rounds", `{}`).OK()
	topic.forum.Write("вера", "Заявка: целюсь")
	topic.forum.Write("oleg", "Заявка: шмякаю брямзиком")
	topic.read()

	for _, known := range []string{topic.thread, id} {
		board := topic.board(known, topic.forum.TopicURL+"&p=2").OK()
		board.Has("thread", `"`+topic.thread+`"`).Has("posts.#.notes.0.ok", "[true,false]").Has("fights.#.name", `["Засада"]`)
		mustShow(t, board.Text("posts.0.notes.0.text"), "Вера, раунд 1: Прицеливание")
		mustShow(t, board.Text("posts.1.notes.0.text"), "шмякаю")
		mustShow(t, board.Text("fights.0.waiting"), "Олег")
		mustNotShow(t, board.Text("fights.0.waiting"), "Вера")
	}

	// The GM's copy of a page may hold what no guest can read, so a plan in it stays sealed.
	page := `<div class="post" id="p9000"><li class="pa-author">oleg</li><div class="post-content"><p>Заявка: целюсь</p></div></div>`
	topic.GM.Post("/v1/threads/"+topic.thread+"/pages", `{"html": %q}`, page).OK()
	topic.board(id, topic.forum.TopicURL).Has("posts.#(post_id==9000).notes.#.text", `["Заявка принята: Олег, раунд 1."]`)

	if other := topic.board(id, strings.Replace(topic.forum.TopicURL, "id=", "id=9", 1)); other.Status != http.StatusNoContent {
		t.Errorf("a topic that is not followed: %d %s", other.Status, other.Body)
	}

	topic.GM.Patch(topic.Path, `{"public_links": false}`).OK()
	for _, closed := range []apitest.Response{topic.board(topic.thread, topic.forum.TopicURL), topic.unposted("0")} {
		if closed.Status != http.StatusNotFound {
			t.Errorf("with public links off: %d %s", closed.Status, closed.Body)
		}
	}
}

func TestATopicIsToldEachThingOnce(t *testing.T) {
	t.Parallel()
	topic := newFollowedTopic(t, "mybb")
	roll := func(reason, more string) {
		topic.GM.Post(topic.Path+"/rolls", `{"expression": "d6", "reason": %q %s}`, reason, more).OK()
	}
	roll("давным-давно", "")
	topic.Skirmish("")
	roll("погода", "")
	roll("ловушка", `, "secret": true`)
	first := topic.unposted("0").OK().Text("parts.0")
	mustShow(t, first, "Засада", "погода")
	mustNotShow(t, first, "давным-давно", "ловушка")

	through := regexp.MustCompile(`through=(\d+)`).FindStringSubmatch(first)
	if through == nil {
		t.Fatalf("the report does not say how far it goes:\n%s", first)
	}
	topic.unposted(through[1]).Has("parts", "[]")
	// A link to another campaign's report says nothing of this one.
	mustShow(t, topic.unposted("99999").Text("parts.0"), "погода")

	// Once the server has read the report in the topic, a page that lacks it gets the same.
	topic.forum.Write(forumtest.GM, first)
	topic.read()
	roll("ветер", "")
	second := topic.unposted("0").Text("parts.0")
	mustShow(t, second, "ветер")
	mustNotShow(t, second, "погода")
}
