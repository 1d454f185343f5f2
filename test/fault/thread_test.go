package fault

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/forum/forumtest"
	"roundkeeper/postgres/pgtest"
)

// forumFight is a fight in which two players only ever post.
type forumFight struct {
	*apitest.Table
	forum             *forumtest.Forum
	thread, encounter string
	// rolls has the reason of each roll that has been posted: every post ends in a few.
	rolls []string
}

// A rat falls to one hit, and the players are far tougher. Should the dice be against
// them all the same, the rats win long before mostRounds.
const mostRounds = 200

func newForumFight(t *testing.T, admin apitest.Client, ruleset, kind string) *forumFight {
	t.Helper()
	f := &forumFight{Table: apitest.NewTable(admin, ruleset), forum: forumtest.Start(t, kind)}
	for _, player := range []apitest.Member{f.Vera, f.Oleg} {
		f.GM.Patch("/v1/characters/"+player.Character, `{"sheet": {"max_health": 100, "health": 100}}`).OK()
	}
	f.GM.Patch("/v1/characters/"+f.Rat, `{"orders": {"autopilot": "always"}, "sheet": {"max_health": 1, "health": 1, "weapons": []}}`).OK()
	f.encounter = f.Encounter(fmt.Sprintf(`"pace": "continuous", "combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "oleg", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "copies": 3}]`, f.Vera.Character, f.Oleg.Character, f.Rat))
	f.GM.Post(f.encounter+"/rounds", `{}`).OK()
	key := map[string]string{"xenforo": forumtest.Key}[kind]
	f.thread = "/v1/threads/" + f.GM.Post(f.Path+"/threads", `{"url": %q, "api_key": %q}`, f.forum.TopicURL, key).OK().Has("state", `"ok"`).Text("id")
	return f
}

func (f *forumFight) write(author, text string) {
	f.rolls = append(f.rolls, "жребий"+strings.Repeat("а", len(f.rolls)))
	f.forum.Write(author, fmt.Sprintf("[quote]Бросок: 1д4 чужое[/quote]\n%s\nБросок: 1д6 %s", text, f.rolls[len(f.rolls)-1]))
}

// answer has each player who is awaited post his move, and reports whether the fight goes on.
func (f *forumFight) answer() bool {
	fight := f.GM.Get(f.encounter).OK()
	if fight.Text("winner") != "" {
		return false
	}
	for _, prompt := range fight.Get("waiting_for").Array() {
		handle := map[string]string{"vera": "вера", "oleg": "oleg"}[prompt.Get("combatant").Str]
		switch prompt.Get("kind").Str {
		case "reaction":
			f.write(handle, "Реакция: уклонение")
		case "plan", "turn":
			f.write(handle, "Из темноты лезут крысы.\n\nЗаявка: бью ближайшего")
		}
	}
	return true
}

// beginPoll asks for a read, and does not care what comes of it.
func beginPoll(gm apitest.Client, thread string) {
	if response, err := gm.Open(http.MethodPost, thread+"/polls", strings.NewReader(`{}`)); err == nil {
		_, _ = io.Copy(io.Discard, response.Body)
		response.Body.Close()
	}
}

func (f *forumFight) awaitRead(t *testing.T) {
	t.Helper()
	last := f.forum.Posts()[len(f.forum.Posts())-1].ID
	apitest.Eventually(t, "the topic is read", func() bool { return f.GM.Post(f.thread+"/polls", `{}`).OK().Get("last_post_id").Int() == last })
}

func TestAFightIsPlayedFromPostsAloneOnServersThatAreKilled(t *testing.T) {
	t.Parallel()
	for i, kind := range forumtest.Kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			database := pgtest.URL(t) + "&connect_timeout=30"
			start := func() *process { return serve(t, "--database-url", database) }
			servers := []*process{start(), start()}
			f := newForumFight(t, servers[0].admin(), []string{"d100", "d6"}[i%2], kind)
			servers[1].addr()

			// Both die while one of them is storing a post, with others done and others to go.
			f.answer()
			f.write("вера", "Вера ждёт.")
			f.write("oleg", "Олег ждёт.")
			held := f.forum.Posts()[2].ID
			release := execute(t, database, fmt.Sprintf(`BEGIN; INSERT INTO thread_posts VALUES ('%s', '%s', %d, '', '', '', '{}')`,
				f.ID, strings.TrimPrefix(f.thread, "/v1/threads/"), held))
			go beginPoll(f.GM.Client, f.thread)
			awaitBlocked(t, database, 1)
			for i, server := range servers {
				server.kill()
				servers[i] = start()
			}
			release()

			for round := 0; round == 0 || f.answer(); round++ {
				if round > mostRounds {
					t.Fatalf("the fight does not end: %s", f.GM.Get(f.thread+"/posts?needs=gm").Body)
				}
				f.GM.URL = servers[round%2].admin().URL
				f.awaitRead(t)
				apitest.Eventually(t, "the next round opens", func() bool {
					fight := f.GM.Get(f.encounter)
					return fight.Text("phase") != "between_rounds" || fight.Text("winner") != ""
				})
			}

			f.GM.Get(f.thread+"/posts").Has("items.0.outcome", `"ran"`).Has(`items.#(needs=="late")#`, "[]")
			var rolled []string
			for _, roll := range f.GM.All(f.Path + "/rolls") {
				rolled = append(rolled, roll.Get("reason").Str)
			}
			if !slices.Equal(rolled, f.rolls) {
				t.Errorf("rolled %q, want %q", rolled, f.rolls)
			}
			f.GM.Get(f.Path+"/events?kind=deadline_passed").Has("items", "[]")
			f.GM.Get(f.Path+"/events?kind=post_edited").Has("items", "[]")
			fight := f.GM.Get(f.encounter)
			t.Logf("%d posts in %s rounds; %s won, and %s fell", len(f.rolls), fight.Text("round"), fight.Text("winner"), fight.Get("combatants.#(down==true)#.id"))
		})
	}
}
