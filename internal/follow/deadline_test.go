package follow_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
)

// openRound starts a fight in which only the two players are awaited, and nobody hurts anybody.
func (g *game) openRound(terms string) (fight string) {
	g.t.Helper()
	fight = g.Encounter(fmt.Sprintf(`%s "combatants": [{"id": "vera", "character": %q, "side": "a"}, {"id": "oleg", "character": %q, "side": "b"}]`,
		terms, g.Vera.Character, g.Oleg.Character))
	g.GM.Post(fight+"/rounds", `{}`).OK()
	return fight
}

// runOut makes the present deadline come in a moment.
func (g *game) runOut(fight string) {
	g.t.Helper()
	for lead := 100 * time.Millisecond; ; lead *= 2 {
		if g.GM.Patch(fight, `{"due_at": %q}`, time.Now().Add(lead).Format(time.RFC3339Nano)).Text("code") != "bad_due_at" {
			return
		}
	}
}

func (g *game) events(kind string) apitest.Response {
	g.t.Helper()
	return g.Spectator.Get(g.Path + "/events?kind=" + kind).OK()
}

func (g *game) await(kind string) apitest.Response {
	g.t.Helper()
	apitest.Eventually(g.t, "the log has "+kind, func() bool { return g.events(kind).Get("items.#").Int() > 0 })
	return g.events(kind)
}

func TestADeadlineReadsTheTopicOnceMore(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		fight := g.openRound(`"deadline": "48h",`)
		g.forum.Write("вера", "Заявка: целюсь")
		g.runOut(fight)
		g.await("deadline_passed").Has("items.0.data.awaited.#.id", `["oleg"]`)
		g.events("deadline_delayed").Has("items", "[]")
	})
}

func TestADeadlineWaitsForAForumThatIsDown(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest, func(s *app.Settings) {
		s.ThreadTiming.Awaited, s.ThreadTiming.Idle = 100*time.Millisecond, 200*time.Millisecond
	})
	g := newGame(t, server, "d100", "mybb", "")
	fight := g.openRound(`"deadline": "48h",`)
	g.forum.Fail(http.StatusServiceUnavailable)
	g.poll()
	g.forum.Write("вера", "Заявка: целюсь")
	g.runOut(fight)
	if said := g.await("deadline_delayed").Has("items.0.data.reason", `"unreachable"`).Text("items.0.text"); !strings.Contains(said, "форум недоступен") {
		t.Errorf("the log says %q", said)
	}
	time.Sleep(time.Second)
	g.events("deadline_passed").Has("items", "[]")
	g.forum.Intercept(nil)
	g.await("deadline_passed").Has("items.0.data.awaited.#.id", `["oleg"]`)
	g.events("deadline_delayed").Has("items.#", "1")
}

func TestADeadlineWaitsADayAtMostAndALatePostIsForItsOwnRound(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest)
	g := newGame(t, server, "d100", "phpbb", "")
	fight := g.openRound(`"deadline": "48h",`)
	g.forum.Fail(http.StatusBadGateway)
	post := g.forum.Write("вера", "Заявка: целюсь\nБросок: 1д6")
	g.forum.Write("oleg", "Заявка: раунд 2: целюсь")
	nextSecond()
	g.runOut(fight)
	g.await("deadline_delayed")

	server.Stop()
	conn, err := pgx.Connect(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	yesterday := fmt.Sprintf(`"due_at":%q`, time.Now().UTC().Add(-24*time.Hour).Format(time.RFC3339))
	if _, err := conn.Exec(t.Context(), `UPDATE encounters SET due_at = now(), conduct = regexp_replace(conduct::text, '"due_at":"[^"]*"', $1, 'g')::json`, yesterday); err != nil {
		t.Fatal(err)
	}
	if _, err := conn.Exec(t.Context(), `UPDATE threads SET read_from = read_from - interval '25 hours'`); err != nil {
		t.Fatal(err)
	}
	server.Resume()
	g.await("deadline_passed").Has("items.0.data.awaited.#", "2")

	g.forum.Intercept(nil)
	g.poll()
	g.wantRolls("1d6")
	g.Oleg.Get(fight + "/rounds/2/plans/oleg").OK()
	g.Vera.Get(fight+"/rounds/2/plans/vera").Refused(404, "not_found")
	g.inbox().Has("items.#.needs", `["late"]`)
	g.decide(post, "run", "").OK().Has("outcome", `"ran"`)
	g.Vera.Get(fight+"/rounds/2/plans/vera").Has("actions.#.action", `["aim"]`)
	g.wantRolls("1d6")
}

func TestALateTurnDoesNotSpendTheNextOne(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d6", "xenforo", "")
	fight := g.openRound("")
	g.forum.Write("вера", "Ход: стреляю в Олега")
	nextSecond()
	for range 2 {
		awaited := g.GM.Get(fight).Text("waiting_for.0.combatant")
		g.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q, "actions": [], "end_turn": true}`, awaited).OK()
	}
	g.GM.Post(fight+"/rounds", `{}`).OK()
	step := g.GM.Get(fight).Text("step")
	g.poll()
	g.inbox().Has("items.#.needs", `["late"]`)
	g.GM.Get(fight).Has("step", step)

	g.forum.Write("oleg", "Ход: стреляю в Веру")
	nextSecond()
	g.GM.Post(fight+"/end", `{}`).OK()
	next := g.openRound("")
	g.poll()
	g.inbox().Has("items.#.needs", `["late","late"]`)
	g.GM.Get(next).Has("step", "1")
}

func TestADeadlineWaitsForAPostInReview(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", `, "mode": "review"`)
	fight := g.openRound(`"deadline": "48h",`)
	post := g.forum.Write("вера", "Заявка: целюсь")
	g.runOut(fight)
	g.await("deadline_delayed").Has("items.0.data.reason", `"review"`)
	g.decide(post, "run", "").OK()
	g.await("deadline_passed").Has("items.0.data.awaited.#.id", `["oleg"]`)
}

func TestALateReactionAnswersNoOtherHit(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	g.GM.Patch("/v1/characters/"+g.Vera.Character, `{"orders": {"reaction": "ask"}, "sheet": {"max_health": 200, "health": 200}}`).OK()
	fight := g.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "a", "position": {"x": 0, "y": 0}},
		{"id": "oleg", "character": %q, "side": "b", "position": {"x": 1, "y": 0}}]`, g.Vera.Character, g.Oleg.Character))
	strikeUntilHit := func() (prompt string) {
		for prompt == "" {
			round := g.GM.Post(fight+"/rounds", `{}`).OK().Text("encounter.round")
			prompt = g.GM.Post(fight+"/rounds/"+round+"/plans", `{"plans": [{"combatant": "vera", "actions": []},
				{"combatant": "oleg", "actions": [{"action": "attack", "target": "vera"}]}]}`).OK().Text(`encounter.waiting_for.#(kind=="reaction").id`)
		}
		return prompt
	}
	first := strikeUntilHit()
	g.forum.Write("вера", "Реакция: парирую")
	nextSecond()
	g.GM.Post(fight+"/answers", `{"prompt": %q, "choice": "dodge"}`, first).OK()
	strikeUntilHit()
	g.poll()
	g.inbox().Has("items.#.needs", `["late"]`)
	g.GM.Get(fight).Has("waiting_for.#.kind", `["reaction"]`)
}
