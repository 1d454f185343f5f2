package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"
)

// sheet is an ordinary fighter's, but for the health, which is a parameter.
const sheet = `{
	"characteristics": {"melee": 38, "shooting": 42, "strength": 35, "toughness": 33, "agility": 36, "perception": 40, "willpower": 31},
	"skills": {"dodge": {"characteristic": "agility", "level": 1}, "Взлом": {"characteristic": "agility", "level": 2}},
	"talents": ["swift_attack"], "max_health": %d, "health": %[1]d, "armour": {"head": 0, "body": 2, "arms": 1, "legs": 1},
	"weapons": [
		{"id": "rifle", "name": "Винтовка", "kind": "ranged", "damage": "1d10+2", "range": 30, "magazine": 1000, "primitive": true, "hand": "main"},
		{"id": "knife", "name": "Нож", "kind": "melee", "damage": "1d5", "hand": "off"}],
	"items": [{"id": "lamp", "name": "Фонарь", "count": 1}]}`

const (
	sideSize = 4
	health   = 12
)

// table is a d100 campaign with four players, who fight four of the GM's
// bandits, rest, and fight again.
type table struct {
	path, gm string
	bandit   string
	// tokens and characters are the players', who are the combatants p0 to p3.
	tokens, characters [sideSize]string

	fight string
	// next is the table's next command.
	next func(*client)
}

func field(body []byte, path string) string { return gjson.GetBytes(body, path).String() }

func newTable(c *client, health int) *table {
	made := c.post("/v1/campaigns", adminToken, `{"name": "Нагрузка", "ruleset": "d100"}`)
	t := &table{path: "/v1/campaigns/" + field(made, "id"), gm: field(made, "gm_token")}
	t.bandit = field(c.post(t.path+"/characters", t.gm, `{"name": "Бандит", "sheet": `+sheet+`}`, health), "id")
	for i := range sideSize {
		made = c.post(t.path+"/members", t.gm, `{"name": "Игрок %d", "role": "player"}`, i)
		t.tokens[i] = field(made, "token")
		t.characters[i] = field(c.post(t.path+"/characters", t.gm, `{"name": "Боец %d", "owner": %q, "sheet": %s}`,
			i, field(made, "id"), fmt.Sprintf(sheet, health)), "id")
	}
	t.next = t.setUp
	return t
}

func (t *table) test(c *client, player int) {
	c.post(t.path+"/tests", t.tokens[player], `{"character": %q, "skill": "dodge", "difficulty": "hard", "salt": "%d", "reason": "Через провал"}`,
		t.characters[player], rand.Uint64()) //nolint:gosec // any salt will do
}

func (t *table) setUp(c *client) {
	var players strings.Builder
	for i, id := range t.characters {
		fmt.Fprintf(&players, `{"id": "p%d", "character": %q, "side": "gang"},`, i, id)
	}
	t.fight = "/v1/encounters/" + field(c.post(t.path+"/encounters", t.gm,
		`{"name": "Стычка", "deadline": "48h", "combatants": [%s {"id": "b", "character": %q, "side": "bandits", "copies": %d}]}`,
		players.String(), t.bandit, sideSize), "id")
	t.next = t.openRound
}

func (t *table) openRound(c *client) { t.follow(c.post(t.fight+"/rounds", t.gm, `{}`)) }

// follow chooses the next command from the answer to the last.
func (t *table) follow(answer []byte) {
	awaited := field(answer, "encounter.waiting_for.0.combatant")
	switch field(answer, "encounter.waiting_for.0.kind") {
	case "continue":
		t.next = t.openRound
	case "plan":
		token, enemies := t.gm, "gang"
		if awaited[0] == 'p' {
			token, enemies = t.tokens[awaited[1]-'0'], "bandits"
		}
		round, target := field(answer, "encounter.round"), firstStanding(answer, enemies)
		t.next = func(c *client) {
			t.follow(c.post(t.fight+"/rounds/"+round+"/plans", token, `{"plans": [%s]}`, plan(awaited, target)))
		}
	default:
		t.next = func(c *client) {
			c.post(t.fight+"/end", t.gm, `{}`)
			t.next = t.rest(0)
		}
	}
}

// firstStanding finds the first to have joined a side who is not down. A minimal
// answer tells that by the order of planning, which leaves the down out.
func firstStanding(answer []byte, side string) (target string) {
	gjson.GetBytes(answer, "encounter.combatants").ForEach(func(_, c gjson.Result) bool {
		if c.Get("side").Str == side && c.Get("health").Str != "down" {
			target = c.Get("id").Str
		}
		return target == ""
	})
	if target != "" {
		return target
	}
	for _, id := range gjson.GetBytes(answer, "encounter.planning_order").Array() {
		if (id.Str[0] == 'p') == (side == "gang") && (target == "" || id.Str < target) {
			target = id.Str
		}
	}
	return target
}

func plan(combatant, target string) string {
	return fmt.Sprintf(`{"combatant": %q, "actions": [{"action": "aim", "ap": 1}, {"action": "shoot", "target": %q}]}`, combatant, target)
}

func (t *table) rest(player int) func(*client) {
	if player == sideSize {
		return t.setUp
	}
	return func(c *client) {
		c.do(http.MethodPatch, "/v1/characters/"+t.characters[player], t.gm, fmt.Sprintf(`{"sheet": `+sheet+`}`, health))
		t.next = t.rest(player + 1)
	}
}

// brawl sets up n bandits, half on each side, and returns the encounter's path
// and a body of plans in which each shoots at his opposite number.
func (t *table) brawl(c *client, n int) (fight, plans string) {
	fight = "/v1/encounters/" + field(c.post(t.path+"/encounters", t.gm, `{"name": "Свалка", "combatants": [
		{"id": "a", "character": %q, "side": "a", "copies": %d}, {"id": "b", "character": %[1]q, "side": "b", "copies": %[2]d}]}`,
		t.bandit, n/2), "id")
	return fight, `{"plans": [` + strings.Join(brawlPlans(n), ",") + `]}`
}

func brawlPlans(n int) (all []string) {
	for i := 1; i <= n/2; i++ {
		a, b := fmt.Sprint("a-", i), fmt.Sprint("b-", i)
		all = append(all, plan(a, b), plan(b, a))
	}
	return all
}

// playRound opens a round and sends all of its plans at once.
func (t *table) playRound(c *client, fight, plans string, round int) {
	c.post(fight+"/rounds", t.gm, `{}`)
	c.do(http.MethodPost, fmt.Sprintf("%s/rounds/%d/plans", fight, round), t.gm, plans)
}
