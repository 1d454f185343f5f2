package api_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/wire"
)

// hedger is a [bot] that also aims at the nearest, declares fallbacks and sends ahead.
type hedger struct {
	bot
	ruleset string
}

func (h hedger) action(combatant string) string {
	action := h.choose(h.GM, combatant)
	add := func(member string) {
		merged, _ := wire.Merge(wire.Raw(action), wire.Raw("{"+member+"}")) // both are objects
		action = string(merged)
	}
	if gjson.Get(action, "target").Exists() && h.rng.IntN(2) == 0 {
		add(`"target": "nearest"`)
	}
	if other := h.choose(h.GM, combatant); action != "" && other != "" && h.rng.IntN(2) == 0 {
		add(`"otherwise": ` + other)
	}
	return action
}

// send gives someone a plan or a turn for this round or the next, which may be refused.
func (h hedger) send(round int64) {
	h.GM.TB.Helper()
	combatant := pick(h.rng, []string{"vera", "oleg", "rat-1", "rat-2"})
	path, body := "turns", `{"combatant": %q, "actions": [%s], "early": true}`
	if h.ruleset == "d100" {
		path, body = "plans", `{"plans": [{"combatant": %q, "actions": [%s]}]}`
	}
	got := h.GM.Post(fmt.Sprintf("%s/rounds/%d/%s", h.fight, round+h.rng.Int64N(2), path), body, combatant, h.action(combatant))
	if got.Status != http.StatusConflict && got.Status != http.StatusUnprocessableEntity {
		got.OK()
	}
}

// playRound plays to the next round's end, and notes the game's state after each step.
func (h hedger) playRound(states map[int64]string) apitest.Response {
	h.GM.TB.Helper()
	h.GM.Post(h.fight+"/rounds", `{}`).OK()
	for {
		now := h.GM.Get(h.fight).OK()
		states[now.Get("step").Int()] = now.Get(gameState).Raw
		switch {
		case now.Text("phase") == "between_rounds":
			return now
		case h.rng.IntN(3) > 0:
			h.send(now.Get("round").Int())
		default:
			h.step()
		}
	}
}

// replay undoes to a step, keeps everything, and lets play go on to the round's end.
func replay(gm apitest.Member, fight string, to int64) apitest.Response {
	gm.TB.Helper()
	gm.Post(fight+"/undo", `{"to_step": %d, "keep_reactions": true}`, to).OK()
	for held := true; ; held = false {
		now := gm.Get(fight).OK()
		if !held && now.Text("phase") == "between_rounds" {
			return now
		}
		gm.Post(fight+"/answers", `{"prompt": %s, "choice": "continue"}`, now.Get("waiting_for.0.id").Raw).OK()
	}
}

func TestRandomRoundsSurviveUndoAnotherServerAndAnImport(t *testing.T) {
	for seed := range uint64(2) {
		ruleset := bothGames[seed%2]
		t.Run(fmt.Sprint(ruleset, "/", seed), func(t *testing.T) {
			server, table := newTable(t, ruleset)
			elsewhere := apitest.Member{Client: table.GM.On(apitest.StartOn(t, server.Database))}
			h := hedger{bot{Table: table, fight: table.Skirmish(""), rng: rand.New(rand.NewPCG(seed, 2))}, ruleset}
			if ruleset == "d100" {
				h.GM.Patch(h.fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
			}
			var end apitest.Response
			states := map[int64]string{}
			for round := 0; round < 4 && end.Text("winner") == "" && end.Text("waiting_for.0.kind") != "gm"; round++ {
				opened := h.GM.Get(h.fight).Get("step").Int() + 1
				end = h.playRound(states)
				if since := end.Get("step").Int() - opened; since > 0 {
					again := replay(elsewhere, h.fight, opened+h.rng.Int64N(since))
					wantEqual(t, "the round played again", again.Get(gameState).Raw, end.Get(gameState).Raw)
				}
			}

			imported := moved(apitest.Start(t), exportOf(table))
			for step := range end.Get("step").Int() {
				if want, noted := states[step]; noted {
					got := imported.GM.Post(h.fight+"/undo", `{"to_step": %d, "keep_plans": false}`, step).OK()
					wantEqual(t, fmt.Sprint("the imported step ", step), got.Get("encounter."+gameState).Raw, want)
				}
			}
			moved(apitest.Start(t), exportOf(imported))
		})
	}
}
