package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// The dearest legal requests are measured at two sizes. At the larger, each is at
// or near the limits that bear on it.
var scales = [2]int{1, 10}

// extreme is a few campaigns, each as costly in one way as its scale allows.
type extreme struct {
	scale int
	// wordy has 10 characters to the scale, with the longest sheets and biographies.
	wordy *table
	// heavy is a fight of 20 to the scale, all with the longest sheet, in its first round.
	heavy *table
	plans string
	// long is a fight of 20 to the scale, after ten rounds.
	long *table
	// dicey is a fight of 6 to the scale who throw up to 2,000 dice a turn, after three rounds.
	dicey *table
	// rolled has 50 rolls of 1,000 dice to the scale.
	rolled *table
	// lodged is a fight of 20 to the scale among 200 segments to the scale, after three rounds.
	lodged *table
	// stocked has 50 things to the scale in its armoury, and 10 characters to the scale dead, with long biographies.
	stocked *table
	// party lists the characters that wordy was given, in JSON. thread is the id of long's, and gear that of a thing in stocked.
	party, thread, gear string
	// export is that of long, and lodgedExport that of lodged.
	export, lodgedExport string
}

// ligature is the character that Unicode spells out longest: as 18.
const ligature = "\ufdfa"

// longestSheet is near the 64 KB with which a character may join a fight.
func longestSheet() string {
	list := func(n int, format string) string {
		items := make([]string, n)
		for i := range items {
			items[i] = fmt.Sprintf(format, i, strings.Repeat("я", 25))
		}
		return strings.Join(items, ",")
	}
	return `{"characteristics": {"melee": 38, "shooting": 42, "strength": 35, "toughness": 33, "agility": 36, "perception": 40, "willpower": 31},
		"max_health": 100000, "skills": {` + list(200, `"%d%s": {"characteristic": "agility"}`) + `},
		"items": [` + list(200, `{"id": "i%d", "name": "%s"}`) + `], "modifiers": [` + list(50, `{"name": "%d%s", "value": 1}`) + `],
		"weapons": [{"id": "rifle", "kind": "ranged", "damage": "100d100", "range": 30, "hand": "main"},` +
		list(49, `{"id": "w%d", "name": "%s", "kind": "ranged", "damage": "1d10", "range": 30, "magazine": 9}`) + `]}`
}

func newExtreme(c *client, scale int) *extreme {
	x := &extreme{scale: scale}
	for _, t := range []**table{&x.wordy, &x.heavy, &x.long, &x.dicey, &x.rolled, &x.lodged, &x.stocked} {
		*t = newTable(c, tireless)
	}
	owner, sheet := field(c.get("/v1/me", x.wordy.tokens[0]), "member.id"), longestSheet()
	for i := range 10 * scale {
		x.wordy.bandit = field(c.post(x.wordy.path+"/characters", x.wordy.gm, `{"name": "Болтун %d", "owner": %q, "biography": %q, "sheet": %s}`,
			i, owner, strings.Repeat(ligature, 5000*scale), sheet), "id")
		x.party += fmt.Sprintf(",%q", x.wordy.bandit)
	}
	x.party = x.party[1:]
	x.gear = x.stocked.stock(c, scale)

	x.heavy.bandit = field(c.post(x.heavy.path+"/characters", x.heavy.gm, `{"name": "Барахольщик", "sheet": %s}`, sheet), "id")
	x.heavy.fight, x.plans = x.heavy.brawl(c, 20*scale)
	c.post(x.heavy.fight+"/rounds", x.heavy.gm, `{}`)

	var plans string
	x.long.fight, plans = x.long.brawl(c, 20*scale)
	for round := 1; round <= 10; round++ {
		x.long.playRound(c, x.long.fight, plans, round)
	}
	// The topic is at the server's own address, which it refuses to read.
	x.thread = field(c.post(x.long.path+"/threads", x.long.gm, `{"kind": "mybb", "url": "http://%s/viewtopic.php?id=7", "follow": false}`, c.conn.RemoteAddr()), "id")
	x.export = string(c.get(x.long.path+"/export", x.long.gm))

	c.do(http.MethodPatch, "/v1/characters/"+x.dicey.bandit, x.dicey.gm, `{"orders": {"autopilot": "always", "reaction": "none"}, "sheet": {
		"characteristics": {"shooting": 1000},
		"weapons": [{"id": "gun", "kind": "ranged", "damage": "20d2", "range": 100, "rate": 100, "hand": "main"}]}}`)
	x.dicey.fight, _ = x.dicey.brawl(c, 6*scale)
	for range 3 {
		c.post(x.dicey.fight+"/rounds", x.dicey.gm, `{}`)
	}

	for i := range scale {
		c.do(http.MethodPost, x.rolled.path+"/posts", x.rolled.tokens[0], forumPost(i, false, strings.Repeat("[roll]1000d2![/roll]", 50)))
	}

	x.lodged.lodge(c, scale)
	x.lodgedExport = string(c.get(x.lodged.path+"/export", x.lodged.gm))
	return x
}

// stock fills an armoury and a graveyard, and returns the id of the last thing.
func (t *table) stock(c *client, scale int) (gear string) {
	for i := range 50 * scale {
		gear = field(c.post(t.path+"/gear", t.gm, `{"listed": true, "item": {"name": "%d%s", "use": {"ap": 1, "changes": [%s]}}}`,
			i, strings.Repeat("я", 190), strings.Repeat(`,{"kind": "damage", "amount": "2d10"}`, 6)[1:]), "id")
	}
	owner := field(c.get("/v1/me", t.tokens[0]), "member.id")
	for i := range 10 * scale {
		id := field(c.post(t.path+"/characters", t.gm, `{"name": "Покойник %d", "owner": %q, "biography": %q, "sheet": %s}`,
			i, owner, strings.Repeat(ligature, 5000*scale), fmt.Sprintf(sheet, health)), "id")
		c.post("/v1/characters/"+id+"/rulings", t.gm, `{"reason": "Обвал", "changes": [{"kind": "kill"}]}`)
	}
	return gear
}

// topicPage has so many posts by as many strangers, each a long roll.
func topicPage(posts int) string {
	var page strings.Builder
	for i := range posts {
		fmt.Fprintf(&page, `<div class="post" id="p%d"><li class="pa-author">гость%[1]d</li><div class="post-content">%s</div></div>`,
			1+i, strings.Repeat("<p>Бросок: 2д6</p>", 50))
	}
	return fmt.Sprintf(`{"html": %q}`, page.String())
}

func forumPost(id int, dry bool, text string) string {
	return fmt.Sprintf(`{"source": "bench", "post_id": %d, "dry_run": %t, "max_chars": 100, "text": %q}`, id, dry, text)
}

// request is one call, as the GM unless it has a token.
type request struct {
	name, method string
	at           *table
	path, body   string
	token        string
}

// requests are in an order in which each finds what it needs. Both sizes have the same.
func (x *extreme) requests() []request {
	const get, post = http.MethodGet, http.MethodPost
	wordy, heavy, long, dicey, rolled, lodged := x.wordy, x.heavy, x.long, x.dicey, x.rolled, x.lodged
	reasons := strings.Repeat("[roll]1d6 "+strings.Repeat(ligature, 1900)+"[/roll]", 5*x.scale)
	shoot := `{"combatant": "a-1", "actions": [{"action": "aim", "ap": 1}, {"action": "shoot", "target": "b-1"}]}`
	blast := `{"reason": "Обвал", "changes": [{"kind": "damage", "side": "a", "amount": "30d100"}, {"kind": "damage", "area": {"at": {"x": 0, "y": 0}, "radius": 500}, "amount": "30d100"}]}`
	forms := strings.Repeat("Имя: Ника\nББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31\n"+strings.Repeat("Оружие: Тесак (1д10), «Гроза» 2д10+1, 30 м\n", 40), 10*x.scale)
	page := func(t *table) string { return "/e/" + strings.TrimPrefix(t.fight, "/v1/encounters/") }
	return []request{
		{name: "A biography's report, in parts", method: get, at: wordy, path: "/v1/characters/" + wordy.bandit + "/report?max_chars=10000"},
		{name: "A dry run of long reasons", method: post, at: wordy, path: wordy.path + "/posts", body: forumPost(0, true, reasons)},
		{name: "A page of large characters", method: get, at: wordy, path: wordy.path + "/characters?limit=200"},
		{name: "`/v1/me` of their owner", method: get, at: wordy, path: "/v1/me", token: wordy.tokens[0]},
		{name: "A ruling on them all", method: post, at: wordy, path: wordy.path + "/rulings",
			body: `{"characters": [` + x.party + `], "reason": "Привал", "changes": [{"kind": "rest"}]}`},

		{name: "A page of an armoury", method: get, at: x.stocked, path: x.stocked.path + "/gear?limit=200"},
		{name: "Removing a thing from it", method: http.MethodDelete, at: x.stocked, path: "/v1/gear/" + x.gear},
		{name: "Reading sheets beside it", method: post, at: x.stocked, path: x.stocked.path + "/sheet-readings", body: fmt.Sprintf(`{"text": %q}`, forms)},
		{name: "A graveyard's report", method: get, at: x.stocked, path: x.stocked.path + "/graveyard/report?limit=200&max_chars=100"},

		{name: "A fight of large sheets, read", method: get, at: heavy, path: heavy.fight},
		{name: "Its options", method: get, at: heavy, path: heavy.fight + "/combatants/a-1/options"},
		{name: "Its preview", method: post, at: heavy, path: heavy.fight + "/previews", body: shoot},
		{name: "Its round", method: post, at: heavy, path: heavy.fight + "/rounds/1/plans", body: x.plans},
		{name: "Its report", method: get, at: heavy, path: heavy.fight + "/report?audience=gm&max_chars=100"},
		{name: "Its undo's preview", method: post, at: heavy, path: heavy.fight + "/undo-previews", body: `{}`},
		{name: "Its undo", method: post, at: heavy, path: heavy.fight + "/undo", body: `{}`},
		{name: "A ruling on its side and its area", method: post, at: heavy, path: heavy.fight + "/rulings", body: blast},

		{name: "A long fight's page of rounds", method: get, at: long, path: long.fight + "/rounds?limit=200"},
		{name: "Its public page", method: get, at: long, path: page(long)},
		{name: "Its story", method: get, at: long, path: long.path + "/story"},
		{name: "Its last round's story, in parts", method: get, at: long, path: long.fight + "/report?style=story&forum=mybb&max_chars=100"},
		{name: "A page of its topic", method: post, at: long, path: "/v1/threads/" + x.thread + "/pages", body: topicPage(50 * x.scale)},
		{name: "Its topic's board", method: get, at: long, path: "/t/" + x.thread + ".json"},
		{name: "Its topic's report", method: get, at: long, path: "/t/" + x.thread + "/report.json"},
		{name: "Its steps", method: get, at: long, path: long.fight + "/steps?limit=200"},
		{name: "Its simulation", method: post, at: long, path: long.fight + "/simulations", body: fmt.Sprintf(`{"runs": %d}`, 200*x.scale)},
		{name: "Its export", method: get, at: long, path: long.path + "/export"},
		{name: "Its campaign's deletion", method: http.MethodDelete, at: long, path: long.path},
		{name: "Its import", method: post, at: long, path: "/v1/imports", body: x.export, token: adminToken},

		{name: "A dice-heavy round", method: post, at: dicey, path: dicey.fight + "/rounds", body: `{}`},
		{name: "A page of such rounds", method: get, at: dicey, path: dicey.fight + "/rounds?limit=200"},
		{name: "Undoing four", method: post, at: dicey, path: dicey.fight + "/undo", body: `{"to_step": 0}`},
		{name: "Replaying one on kept dice", method: post, at: dicey, path: dicey.fight + "/rounds", body: `{}`},

		{name: "A post of 1,000-dice rolls", method: post, at: rolled, path: rolled.path + "/posts", token: rolled.tokens[0],
			body: forumPost(x.scale, false, strings.Repeat("[roll]1000d2![/roll]", 5*x.scale))},
		{name: "A page of their events", method: get, at: rolled, path: rolled.path + "/events?limit=200"},
		{name: "A page of the rolls", method: get, at: rolled, path: rolled.path + "/rolls?limit=200"},
		{name: "A page of their proofs", method: get, at: rolled, path: rolled.path + "/proofs?limit=200"},
		{name: "The log's report", method: get, at: rolled, path: rolled.path + "/report?max_chars=100"},
		{name: "Exact odds", method: post, at: rolled, path: rolled.path + "/odds", body: fmt.Sprintf(`{"expression": "%dd100"}`, 10*x.scale)},

		{name: "Options in a full building", method: get, at: lodged, path: lodged.fight + "/combatants/c1-1/options"},
		{name: "Its picture", method: get, at: lodged, path: page(lodged) + ".png"},
		{name: "Its round on autopilot", method: post, at: lodged, path: lodged.fight + "/rounds", body: `{}`},
		{name: "Its fight's simulation", method: post, at: lodged, path: lodged.fight + "/simulations", body: fmt.Sprintf(`{"runs": %d}`, 200*x.scale)},
		{name: "Its deletion", method: http.MethodDelete, at: lodged, path: lodged.path},
		{name: "Its fight's import", method: post, at: lodged, path: "/v1/imports", body: x.lodgedExport, token: adminToken},
	}
}

// cost is what one request took of a server.
type cost struct {
	cpu time.Duration
	// memory is the server's peak, and answer the body's size, in MB.
	memory, answer float64
}

// costOf sends a request to a new server, which has nothing in its memory.
func (b *bench) costOf(ctx context.Context, r request) (c cost, err error) {
	err = b.withServer(ctx, b.profileOf(r.name), func(s server) error {
		client := s.dial()
		if r.token == "" {
			r.token = r.at.gm
		}
		var size int64
		if c.cpu, err = s.cpuFor(func() error {
			size, _ = io.Copy(io.Discard, client.open(r.method, r.path, r.token, r.body)) // a failure shows at the close
			return client.close()
		}); err != nil {
			return err
		}
		c.answer = float64(size) / 1e6
		c.memory, err = s.peakMemory()
		return err
	})
	return c, err
}

func (b *bench) profileOf(name string) string {
	if b.Profile == "" {
		return ""
	}
	return b.Profile + "." + strings.NewReplacer(" ", "-", "/", "", "`", "").Replace(name)
}

func (b *bench) dearest(ctx context.Context) error {
	progress("Setting up the dearest requests")
	var requests [len(scales)][]request
	err := b.withServer(ctx, "", func(s server) error {
		c := s.dial()
		for i, scale := range scales {
			requests[i] = newExtreme(c, scale).requests()
		}
		return c.close()
	})
	if err != nil {
		return err
	}
	fmt.Println("\n| Request | CPU, ms | At ten times the size | Peak memory, MB | At ten times | Answer at ten times, MB |\n|---|--:|--:|--:|--:|--:|")
	begun := false
	for i, r := range requests[0] {
		if begun = begun || strings.Contains(r.name, b.From); !begun {
			continue
		}
		small, err := b.costOf(ctx, r)
		if err != nil {
			return err
		}
		large, err := b.costOf(ctx, requests[1][i])
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %d | %.0f | %.0f | %.1f |\n", r.name, small.cpu.Milliseconds(), large.cpu.Milliseconds(), small.memory, large.memory, large.answer)
	}
	return nil
}
