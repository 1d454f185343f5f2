package bot_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"roundkeeper/api/apitest"
	"roundkeeper/api/webhook"
	"roundkeeper/app"
	"roundkeeper/internal/telegram/telegramtest"
	"roundkeeper/postgres/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// brisk lets a server reach the stand-in, and keeps it from sleeping. No lease runs
// out, however slow the machine.
func brisk(s *app.Settings) {
	s.AllowPrivateWebhooks = true
	s.DeliveryTiming = webhook.Timing{
		Poll: 30 * time.Millisecond, FirstRetry: 5 * time.Millisecond, LongestRetry: 20 * time.Millisecond, Lease: time.Hour, Timeout: time.Hour,
	}
}

const groupID = -1001234567890

// game is a table with a bot.
type game struct {
	*apitest.Table
	t        *testing.T
	server   *apitest.Server
	telegram *telegramtest.Server
}

func newGame(t *testing.T, ruleset string) *game {
	t.Helper()
	t.Parallel()
	return (&game{t: t, server: apitest.Start(t, brisk), telegram: telegramtest.Start(t)}).another(ruleset)
}

// another is a second campaign with the same bot.
func (g game) another(ruleset string) *game {
	g.t.Helper()
	g.Table = g.server.NewTable(ruleset)
	g.setBot(telegramtest.Token)
	g.awaitState("running")
	return &g
}

func (g *game) setBot(token string) {
	g.t.Helper()
	g.GM.Post(g.Path+"/bot", `{"bot_token": %q, "url": %q}`, token, g.telegram.URL).OK()
}

func (g *game) awaitState(state string) (view apitest.Response) {
	g.t.Helper()
	apitest.Eventually(g.t, "the bot is "+state, func() bool {
		view = g.GM.Get(g.Path + "/bot")
		return view.Text("state") == state
	})
	return view
}

// toughen keeps anyone from going down, whatever the dice.
func (g *game) toughen() {
	g.t.Helper()
	for _, id := range []string{g.Vera.Character, g.Oleg.Character, g.Rat} {
		g.GM.Patch("/v1/characters/"+id, `{"sheet": {"max_health": 300, "health": 300}}`).OK()
	}
}

// openRound starts a skirmish, and returns its path. In d100, Vera declares last and
// Oleg just before her, so their plans stay sealed. In d6, all go in join order.
func (g *game) openRound(terms string) string {
	g.t.Helper()
	g.toughen()
	opening := `{"faces": [10, 9, 1, 2]}`
	if g.Sheet == apitest.D6Sheet {
		opening = `{}`
		g.GM.Patch(g.Path, `{"house_rules": {"turn_order": "listed"}}`).OK()
	}
	fight := g.Skirmish(terms)
	g.GM.Post(fight+"/rounds", "%s", opening).OK()
	return fight
}

func (g *game) rolls() int { return len(g.GM.All(g.Path + "/rolls")) }

// sql runs a statement, and returns how many rows it gave or touched.
func (g *game) sql(statement string) int64 {
	g.t.Helper()
	db, err := pgx.Connect(g.t.Context(), g.server.Database)
	if err != nil {
		g.t.Fatal(err)
	}
	defer db.Close(context.Background())
	done, err := db.Exec(g.t.Context(), statement)
	if err != nil {
		g.t.Fatal(err)
	}
	return done.RowsAffected()
}

// settle waits until the bot has taken every update, and has said all that it has to.
func (g *game) settle() {
	g.t.Helper()
	apitest.Eventually(g.t, "the bot is at rest", func() bool {
		return g.telegram.Confirmed() && g.sql(`SELECT 1 FROM bot_messages
			UNION ALL SELECT 1 FROM bot_links JOIN campaigns USING (campaign_id) WHERE seen_seq < last_seq AND NOT blocked`) == 0
	})
}

// reader is someone in one chat, who reads each message once.
type reader struct {
	telegramtest.Person
	g    *game
	read int
}

func (g *game) person(id int64, name string) *reader {
	return &reader{Person: g.telegram.Person(id, name), g: g}
}

func (r *reader) inGroup(topic int64) *reader { return &reader{Person: r.In(groupID, topic), g: r.g} }

func (g *game) invite(m apitest.Member) string {
	g.t.Helper()
	return m.Post(g.Path+"/bot/links", `{}`).OK().Text("url")
}

// link ties a person to a member.
func (g *game) link(r *reader, m apitest.Member) *reader {
	g.t.Helper()
	r.Open(g.invite(m))
	r.hears("Готово")
	return r
}

// Ids of accounts. Vera's needs 52 bits.
const (
	veraID = 4_503_599_627_370_001
	olegID = 1_000_002
	gmID   = 1_000_003
)

func (g *game) vera() *reader { return g.link(g.person(veraID, "Vera"), g.Vera) }
func (g *game) oleg() *reader { return g.link(g.person(olegID, "Oleg"), g.Oleg) }
func (g *game) gm() *reader   { return g.link(g.person(gmID, "Master"), g.GM) }

// visible drops what keeps users' text from becoming markup.
var visible = strings.NewReplacer("\u200b", "", "\u00ad", "", "\u2060", "").Replace

// hears waits for an unread message that holds all of these, and reads up to it.
func (r *reader) hears(parts ...string) (m telegramtest.Sent) {
	r.g.t.Helper()
	defer func() {
		if m.ID == 0 {
			r.g.t.Logf("the chat holds:\n%s", r.history())
		}
	}()
	apitest.Eventually(r.g.t, r.Name+" hears "+strings.Join(parts, " and "), func() bool {
		for i, sent := range r.Inbox()[r.read:] {
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(visible(sent.Text), part) }) {
				m, r.read = sent, r.read+i+1
				return true
			}
		}
		return false
	})
	return m
}

func (r *reader) history() string {
	var all strings.Builder
	for _, m := range r.Inbox() {
		all.WriteString(visible(m.Text) + "\n")
		for _, b := range m.Buttons {
			all.WriteString("[" + b.Label + "]\n")
		}
		all.WriteString("---\n")
	}
	return all.String()
}

// hasHeard fails the test unless, once the bot is at rest, the chat holds a text so many times.
func (r *reader) hasHeard(times int, text string) {
	r.g.t.Helper()
	if r.g.settle(); strings.Count(r.history(), text) != times {
		r.g.t.Errorf("%s should have heard %q %d times:\n%s", r.Name, text, times, r.history())
	}
}

// press presses the button whose label holds a text, and returns the note that he is shown.
func (r *reader) press(m telegramtest.Sent, label string) (note string) {
	r.g.t.Helper()
	i := slices.IndexFunc(m.Buttons, func(b telegramtest.Button) bool { return strings.Contains(b.Label, label) })
	if i < 0 {
		r.g.t.Fatalf("no button %q under %+v", label, m)
	}
	shown := r.Press(m, m.Buttons[i].Data)
	apitest.Eventually(r.g.t, "the press is answered", func() (answered bool) {
		note, answered = shown()
		return answered
	})
	return note
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
