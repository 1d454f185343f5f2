package fault

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// game is one campaign, and what its clients were told. Each record has one writer.
type game struct {
	*apitest.Table
	ruleset string
	clients *clients

	// rolls holds the answers to tests and rolls by their reasons, each used once.
	// A roll that was given up on has an empty answer.
	rolls map[string]gjson.Result
	// fights are played by hand, and the last one may be going on.
	fights []*fight
	// timed are the ids of encounters whose first round was left to its deadline.
	timed []string

	// subscribedAt is where the log ended when the webhook was added.
	subscribedAt int64
	mu           sync.Mutex
	delivered    []gjson.Result
}

// fight is an encounter as last answered, with all the events that were.
type fight struct {
	state  gjson.Result
	events []gjson.Result
}

func newGame(t *testing.T, c *clients, ruleset string) *game {
	t.Helper()
	admin := apitest.Client{TB: t, URL: "http://" + c.addrs[0], Token: apitest.AdminToken}
	g := &game{Table: apitest.NewTable(admin, ruleset), ruleset: ruleset, clients: c, rolls: map[string]gjson.Result{}}
	subscriber := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil {
			g.mu.Lock()
			defer g.mu.Unlock()
			g.delivered = append(g.delivered, gjson.GetBytes(body, "data"))
		}
	}))
	t.Cleanup(subscriber.Close)
	g.GM.Post(g.Path+"/webhooks", `{"kind": "standard", "url": %q}`, subscriber.URL).OK()
	g.subscribedAt = g.GM.Get(g.Path).OK().Get("last_seq").Int()
	return g
}

// play keeps three clients busy in each game. stop lets each finish its move.
func play(t *testing.T, games []*game) (stop func()) {
	t.Helper()
	var players sync.WaitGroup
	playing, cancel := context.WithCancel(t.Context())
	keep := func(pause time.Duration, move func(context.Context) error) {
		players.Go(func() {
			for ; playing.Err() == nil; time.Sleep(rand.N(pause)) {
				if err := move(t.Context()); err != nil && t.Context().Err() == nil {
					t.Error(err)
					return
				}
			}
		})
	}
	for _, g := range games {
		keep(150*time.Millisecond, g.roll)
		keep(300*time.Millisecond, g.fightOn)
		keep(2*time.Second, g.leaveToDeadline)
	}
	stop = func() {
		cancel()
		players.Wait()
	}
	t.Cleanup(stop)
	return stop
}

// roll makes a test or a roll. Its player gives one in four up at the first failure.
func (g *game) roll(ctx context.Context) error {
	reason := fmt.Sprint("roll ", len(g.rolls))
	key, send := g.clients.newKey(), g.clients.insist
	impatient := rand.N(4) == 0
	if impatient {
		// No proxy picks a key of this form, whose answer nobody would come back for.
		key, send = reason, g.clients.try
	}
	what := call{g.Vera.Token, g.Path + "/rolls", key, fmt.Sprintf(`{"expression": "4d6+2", "reason": %q}`, reason)}
	if rand.N(2) == 0 {
		subject := map[string]string{"d100": `"skill": "dodge"`, "d6": `"stat": "shooting"`}[g.ruleset]
		what.path, what.body = g.Path+"/tests", fmt.Sprintf(`{"character": %q, %s, "reason": %q}`, g.Vera.Character, subject, reason)
	}
	answer, err := send(ctx, what)
	if g.rolls[reason] = answer; impatient && errors.Is(err, errInDoubt) {
		return nil
	}
	return err
}

func (g *game) command(ctx context.Context, path, format string, args ...any) (gjson.Result, error) {
	return g.clients.insist(ctx, call{g.GM.Token, path, g.clients.newKey(), fmt.Sprintf(format, args...)})
}

// muster sets up two against two. They are copies, so any number of such fights can be open.
func (g *game) muster(ctx context.Context, deadline, orders string) (gjson.Result, error) {
	return g.command(ctx, g.Path+"/encounters", `{"name": "Засада", "deadline": %s, "combatants": [
		{"id": "a", "character": %q, "side": "a", "copies": 2, "orders": %s},
		{"id": "b", "character": %[2]q, "side": "b", "copies": 2}]}`, deadline, g.Rat, orders)
}

func (g *game) leaveToDeadline(ctx context.Context) error {
	made, err := g.muster(ctx, `"300ms"`, `{}`)
	if err != nil {
		return err
	}
	g.timed = append(g.timed, made.Get("id").Str)
	_, err = g.command(ctx, "/v1/encounters/"+made.Get("id").Str+"/rounds", `{}`)
	return err
}

// fightOn sends the next command of the present fight, or starts another.
func (g *game) fightOn(ctx context.Context) error {
	if len(g.fights) == 0 || g.fights[len(g.fights)-1].state.Get("status").Str != "open" {
		made, err := g.muster(ctx, "null", map[string]string{"d100": `{"reaction": "ask"}`, "d6": `{}`}[g.ruleset])
		g.fights = append(g.fights, &fight{state: made})
		return err
	}
	f := g.fights[len(g.fights)-1]
	path := "/v1/encounters/" + f.state.Get("id").Str
	route, body, err := g.nextMove(ctx, path, f.state)
	if err != nil {
		return err
	}
	answer, err := g.command(ctx, path+route, "%s", body)
	if err != nil {
		return err
	}
	if before, after := f.state.Get("step").Int(), answer.Get("encounter.step").Int(); after != before+1 {
		return fmt.Errorf("%s%s went from step %d to %d", path, route, before, after)
	}
	f.state, f.events = answer.Get("encounter"), append(f.events, answer.Get("events").Array()...)
	return nil
}

// nextMove attacks whenever the options allow it, for three rounds at most.
func (g *game) nextMove(ctx context.Context, path string, state gjson.Result) (route, body string, err error) {
	prompt, round := state.Get("waiting_for.#(blocking==true)"), state.Get("round")
	kind, combatant := prompt.Get("kind").Str, prompt.Get("combatant").Str
	switch {
	case state.Get("winner").Str != "" || !prompt.Exists() && round.Int() > 0 || round.Int() > 3:
		return "/end", map[string]string{"d100": `{}`, "d6": `{"left_behind": []}`}[g.ruleset], nil
	case state.Get("phase").Str == "between_rounds":
		return "/rounds", `{}`, nil
	case kind != "plan" && kind != "turn":
		return "/answers", fmt.Sprintf(`{"prompt": %s, "choice": %s}`, prompt.Get("id").Raw, prompt.Get("choices.0").Raw), nil
	}
	options, err := g.clients.insist(ctx, call{token: g.GM.Token, path: path + "/combatants/" + combatant + "/options"})
	attack := options.Get("actions.#(legal==true)#.choices|@flatten|#(chance).action").Raw
	if body = fmt.Sprintf(`{"combatant": %q, "actions": [%s]}`, combatant, attack); kind == "turn" {
		return "/rounds/" + round.Raw + "/turns", body, err
	}
	return "/rounds/" + round.Raw + "/plans", `{"plans": [` + body + `]}`, err
}
