package fault

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/telegram/telegramtest"
	"roundkeeper/postgres/pgtest"
)

// chatSite is two server processes that share a bot.
type chatSite struct {
	t        *testing.T
	database string
	telegram *telegramtest.Server
	servers  [2]*process
	kills    int
}

// Both sides play from Telegram alone, with real dice. The servers are killed
// while one of them is taking updates in, at a different moment each time.
func TestAFightIsPlayedFromTelegramThroughKills(t *testing.T) {
	t.Parallel()
	s := &chatSite{t: t, database: pgtest.URL(t) + "&connect_timeout=30", telegram: telegramtest.Start(t)}
	s.start()
	table := apitest.NewTable(s.servers[0].admin(), "d100")
	get := func(path string) apitest.Response { return s.servers[1].admin().As(table.GM.Token).Get(path).OK() }
	// A blow does 1 or 2 points past his toughness, so the fight takes a few rounds.
	for _, id := range []string{table.Vera.Character, table.Rat} {
		table.GM.Patch("/v1/characters/"+id, `{"orders": {"reaction": "ask"}, "sheet": {"max_health": 3, "health": 3, "characteristics": {"melee": 90, "agility": 10},
			"weapons": [{"name": "Шило", "kind": "melee", "damage": "1d2", "hand": "main"}]}}`).OK()
	}
	table.GM.Post(table.Path+"/bot", `{"bot_token": %q, "url": %q}`, telegramtest.Token, s.telegram.URL).OK()
	apitest.Eventually(t, "the bot runs", func() bool { return get(table.Path+"/bot").Text("state") == "running" })
	vera, gm := &chatter{Person: s.telegram.Person(1001, "Vera")}, &chatter{Person: s.telegram.Person(1002, "Master")}
	vera.Open(table.Vera.Post(table.Path+"/bot/links", `{}`).OK().Text("url"))
	gm.Open(table.GM.Post(table.Path+"/bot/links", `{}`).OK().Text("url"))
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
		{"character": %q, "side": "rats", "position": {"x": 1, "y": 0}}]`, table.Vera.Character, table.Rat))

	rolls := 0
	for s.settle(); get(fight).Text("status") == "open"; s.settle() {
		moves := vera.moves("бью ближайшего")
		if moves = append(moves, gm.moves("Крыса: бьёт Веру")...); len(moves) == 0 {
			t.Fatalf("nobody has been asked for anything:\n%v\n%v", vera.Inbox(), gm.Inbox())
		}
		s.killDuring(func() {
			for _, move := range moves {
				move()
			}
			rolls++
			vera.In(-100, 0).Say(fmt.Sprintf("/roll d6 №%d", rolls))
		})
	}

	state := get(fight)
	events := s.servers[0].admin().As(table.GM.Token).All(table.Path + "/events")
	kinds := map[string]int{}
	for _, e := range events {
		kinds[e.Get("kind").Str]++
	}
	rounds := int(state.Get("round").Int())
	if kinds["roll"] != rolls || vera.plans != rounds || gm.plans != rounds || kinds["plan_declared"] != 2*rounds || state.Text("winner") == "" {
		t.Errorf("%d rolls and %d+%d plans in %d rounds, won by %q, logged %v", rolls, vera.plans, gm.plans, rounds, state.Text("winner"), kinds)
	}
	// Each plan and each press is one step. The GM opens each round and ends the fight; other presses are reactions.
	if got, want := int(state.Get("step").Int()), vera.plans+vera.presses+gm.plans+gm.presses; got != want || vera.presses+gm.presses <= rounds+1 {
		t.Errorf("the fight took %d steps, for %d messages and presses", got, want)
	}
	for _, who := range []*chatter{vera, gm} {
		answered := map[int64]bool{}
		for _, m := range who.Inbox() {
			if m.ReplyTo != 0 && strings.Contains(m.Text, "Понято так") {
				answered[m.ReplyTo] = true
			}
		}
		if len(answered) != who.plans {
			t.Errorf("%s sent %d plans, and was told how %d were read", who.Name, who.plans, len(answered))
		}
	}
	t.Logf("%d rounds, %d updates, %d kills", rounds, rolls+vera.plans+vera.presses+gm.plans+gm.presses, s.kills)
}

func (s *chatSite) start() {
	for i := range s.servers {
		s.servers[i] = serve(s.t, "--database-url", s.database)
	}
}

// moments are the bot's requests at which it dies: the nth of a method, from when the updates are sent.
var moments = []struct {
	method string
	nth    int
}{
	{"answerCallbackQuery", 1}, // the first press has run, and nothing says so but its receipt
	{"getUpdates", 1},          // updates are handed over
	{"getUpdates", 2},          // they are confirmed
	{"sendMessage", 1},
	{"sendMessage", 2},
}

// killDuring has updates sent. While any moment is left, it holds Telegram's answer
// at that moment until both servers are dead, and then starts two more.
func (s *chatSite) killDuring(send func()) {
	if s.kills == len(moments) {
		send()
		return
	}
	var calls atomic.Int64
	moment, reached, dead := moments[s.kills], make(chan struct{}), make(chan struct{})
	s.telegram.Spy(func(method string) {
		if method == moment.method && calls.Add(1) == int64(moment.nth) {
			close(reached)
			<-dead
		}
	})
	send()
	receive(s.t, "the bot calls "+moment.method, reached)
	for _, server := range s.servers {
		server.kill()
	}
	close(dead)
	if s.kills++; s.kills > 1 { // the first time, the lease runs out by itself
		execute(s.t, s.database, `UPDATE bot_pollers SET leased_until = now()`)()
	}
	s.start()
}

// settle waits until the bot has taken every update, and has said all that it has to.
func (s *chatSite) settle() {
	s.t.Helper()
	apitest.Eventually(s.t, "the bot is at rest", func() bool {
		if !s.telegram.Confirmed() {
			return false
		}
		busy, err := ask[bool](s.t.Context(), s.database,
			`SELECT EXISTS (SELECT FROM bot_messages) OR EXISTS (SELECT FROM bot_links JOIN campaigns USING (campaign_id) WHERE seen_seq < last_seq)`)
		return err == nil && !busy
	})
}

// chatter does what the bot asks, and knows nothing else of the game.
type chatter struct {
	telegramtest.Person
	read, plans, presses int
}

// moves answers the latest question among his unread messages. An earlier one can
// only be its double, sent again after a kill.
func (c *chatter) moves(plan string) (moves []func()) {
	inbox := c.Inbox()
	for _, m := range inbox[c.read:] {
		switch {
		case len(m.Buttons) > 0:
			moves = []func(){func() { c.presses++; c.Press(m, m.Buttons[0].Data) }}
		case strings.Contains(m.Text, "Ваш ход:"):
			moves = []func(){func() { c.plans++; c.Say(plan) }}
		}
	}
	c.read = len(inbox)
	return moves
}
