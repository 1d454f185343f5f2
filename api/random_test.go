package api_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// bot plays a fight at random, as a client that knows no rules would: from the
// prompts and the options alone. Its choices are seeded; the dice are the campaign's.
type bot struct {
	*apitest.Table
	fight string
	rng   *rand.Rand
	// meek combatants do nothing.
	meek string
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// step sends one command, and returns its answer; or false if the fight is decided.
func (b bot) step() (apitest.Response, bool) {
	b.GM.TB.Helper()
	state := b.GM.Get(b.fight).OK()
	prompt := pick(b.rng, state.Get("waiting_for").Array())
	combatant, kind := prompt.Get("combatant").String(), prompt.Get("kind").String()
	who, isPlayer := map[string]apitest.Member{"vera": b.Vera, "oleg": b.Oleg}[combatant]
	if !isPlayer || kind == "continue" || kind == "gm" {
		who = b.GM
	}
	round := b.fight + "/rounds/" + state.Text("round")
	switch choices := prompt.Get("choices").Array(); {
	case kind == "plan":
		return who.Post(round+"/plans", `{"plans": [{"combatant": %q, "actions": [%s]}]}`, combatant, b.choose(who, combatant)).OK(), true
	case kind == "turn":
		return who.Post(round+"/turns", `{"combatant": %q, "actions": [%s]}`, combatant, b.choose(who, combatant)).OK(), true
	case len(choices) > 0:
		return who.Post(b.fight+"/answers", `{"prompt": %s, "choice": %s}`, prompt.Get("id").Raw, pick(b.rng, choices).Raw).OK(), true
	}
	return state, false
}

// choose picks one action, and half the time one that can hurt.
func (b bot) choose(who apitest.Member, combatant string) string {
	if combatant == b.meek {
		return ""
	}
	var all, attacks []gjson.Result
	for _, option := range who.Get(fmt.Sprintf("%s/combatants/%s/options", b.fight, combatant)).OK().Get("actions.#(legal==true)#").Array() {
		choice := pick(b.rng, option.Get("choices").Array())
		if all = append(all, choice); strings.Contains(choice.Raw, `"chance"`) {
			attacks = append(attacks, choice)
		}
	}
	if len(attacks) > 0 && b.rng.IntN(2) == 0 {
		all = attacks
	}
	if len(all) == 0 {
		return ""
	}
	return pick(b.rng, all).Get("action").Raw
}
