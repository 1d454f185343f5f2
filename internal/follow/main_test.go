package follow_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/follow"
	"roundkeeper/internal/forum/forumtest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// onRequest reads topics quickly, and only when the GM or a deadline asks.
func onRequest(s *app.Settings) {
	s.AllowPrivateWebhooks = true
	s.ThreadTiming = follow.Timing{Poll: 50 * time.Millisecond, Gap: time.Microsecond, Timeout: time.Minute, Awaited: time.Hour, Idle: time.Hour}
}

// game is a campaign that follows a stand-in's topic.
type game struct {
	*apitest.Table
	t     *testing.T
	forum *forumtest.Forum
	// thread is its path.
	thread string
}

// newGame adds the thread with more members in its body, each after a comma.
func newGame(t *testing.T, server *apitest.Server, ruleset, kind, more string) *game {
	t.Helper()
	g := &game{Table: server.In(t).NewTable(ruleset), t: t, forum: forumtest.Start(t, kind)}
	g.follow(more).Has("state", `"ok"`)
	return g
}

func (g *game) follow(more string) apitest.Response {
	g.t.Helper()
	if g.forum.Kind == "xenforo" {
		more += fmt.Sprintf(`, "api_key": %q`, forumtest.Key)
	}
	added := g.GM.Post(g.Path+"/threads", `{"kind": %q, "url": %q%s}`, g.forum.Kind, g.forum.TopicURL, more).OK()
	g.thread = "/v1/threads/" + added.Text("id")
	return added
}

// forEachKind runs a test on each kind of forum, side by side on one server.
func forEachKind(t *testing.T, test func(*game)) {
	t.Helper()
	server := apitest.Start(t, onRequest)
	for _, kind := range forumtest.Kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			test(newGame(t, server, "d100", kind, ""))
		})
	}
}

func (g *game) poll() apitest.Response {
	g.t.Helper()
	return g.GM.Post(g.thread+"/polls", `{}`).OK()
}

func (g *game) givePage(html string) apitest.Response {
	g.t.Helper()
	return g.GM.Post(g.thread+"/pages", `{"html": %s}`, wire.Encode(html))
}

func (g *game) posts() apitest.Response {
	g.t.Helper()
	return g.GM.Get(g.thread + "/posts").OK()
}

func (g *game) inbox() apitest.Response {
	g.t.Helper()
	return g.GM.Get(g.thread + "/posts?needs=gm").OK()
}

// decide takes more members of the body, each after a comma.
func (g *game) decide(post int64, decision, more string) apitest.Response {
	g.t.Helper()
	return g.GM.Post(fmt.Sprint(g.thread, "/posts/", post, "/decisions"), `{"decision": %q%s}`, decision, more)
}

// wantRolls checks the expressions of all the campaign's rolls, in order.
func (g *game) wantRolls(want ...string) {
	g.t.Helper()
	var got []string
	for _, roll := range g.GM.All(g.Path + "/rolls") {
		got = append(got, roll.Get("expression").Str)
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		g.t.Errorf("rolled %q, want %q", got, want)
	}
}

// nextSecond waits until a forum's times, which are cut to the second, tell before from after.
func nextSecond() { time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second))) }
