package bot_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/telegram/telegramtest"
)

func TestAnUpdateThatComesAgainRunsOnce(t *testing.T) {
	g := newGame(t, "d6")
	vera := g.vera()
	fight := g.openRound("")
	vera.Say("2d6 первый")
	vera.Say("стреляю в первую крысу")
	g.settle()
	step := g.GM.Get(fight).Text("step")

	g.server.Stop()
	g.telegram.Rewind()
	g.sql(`UPDATE bot_pollers SET handled = 0`)
	apitest.StartOn(t, g.server.Database, brisk)
	g.server.Resume()
	vera.hasHeard(1, "первый")
	vera.hasHeard(1, "Понято так")
	g.GM.Get(fight).Has("step", step)

	g.telegram.Renumber()
	vera.Say("2d6 второй")
	vera.hears("второй")
	wantEqual(t, "rolls", g.rolls(), 2)
}

func TestMessagesWaitOutFailuresInOrder(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	g.settle()
	var (
		mu    sync.Mutex
		tries []time.Time
	)
	g.telegram.Spy(func(method string) {
		if mu.Lock(); method == "sendMessage" {
			tries = append(tries, time.Now())
		}
		mu.Unlock()
	})
	g.telegram.Refuse("sendMessage",
		telegramtest.Refusal{Code: 429, Description: "Too Many Requests: retry after 1", RetryAfter: 1}, telegramtest.Refusal{Code: 502, Description: "Bad Gateway"})
	vera.Say("d6 первый")
	vera.Say("d6 второй")
	vera.hears("первый")
	vera.hears("второй")
	vera.hasHeard(1, "первый")
	mu.Lock()
	defer mu.Unlock()
	wantEqual(t, "the wait was kept", tries[1].Sub(tries[0]) >= time.Second, true)
}

func TestTheGMSeesWhyTheBotIsSilent(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	g.settle()

	conflict := telegramtest.Refusal{Code: 409, Description: "Conflict: can't use getUpdates method while webhook is active"}
	g.telegram.Refuse("getUpdates", slices.Repeat([]telegramtest.Refusal{conflict}, 10_000)...)
	wantEqual(t, "the cause", strings.Contains(g.awaitState("failing").Text("last_error"), "webhook is active"), true)
	g.Vera.Get(g.Path+"/bot").Has("last_error", "")
	g.telegram.Refuse("getUpdates")
	g.awaitState("running")

	group := g.gm().inGroup(0)
	group.Say("/here")
	group.hears("будут приходить сюда")
	const renewed = "7000000001:AAH-renewed"
	g.telegram.Revoke(renewed)
	g.awaitState("refused").Has("last_error", `"401 Unauthorized"`)
	g.Oleg.Post(g.Path+"/bot/links", `{}`).Refused(409, "bot_not_ready")
	vera.Say("d6 пока бот молчал")
	g.Oleg.Post(g.Path+"/rolls", `{"expression": "d6", "reason": "для группы"}`).OK()
	apitest.Eventually(t, "the webhook stops", func() bool { return g.GM.Get(g.Path+"/webhooks").Text("items.0.disabled_reason") == "gone" })
	g.GM.Post(g.Path+"/bot", `{"bot_token": "here it is: 1:2", "url": %q}`, g.telegram.URL).Refused(422, "bad_webhook_field")
	g.setBot(" " + renewed + "\n")
	vera.hears("пока бот молчал")
	group.hears("для группы")
}

func TestALinkedPlayersDeadlineWaitsOutAnOutage(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	fight := g.openRound(`"deadline": "48h"`)
	g.settle()
	await := func(kind string) (events apitest.Response) {
		apitest.Eventually(t, "the log has "+kind, func() bool {
			events = g.GM.Get(g.Path + "/events?kind=" + kind)
			return events.Get("items.#").Int() > 0
		})
		return events
	}

	g.telegram.Refuse("getUpdates", slices.Repeat([]telegramtest.Refusal{{Code: 502, Description: "Bad Gateway"}}, 10_000)...)
	g.awaitState("failing")
	vera.Say("целюсь")
	for lead := 100 * time.Millisecond; g.GM.Patch(fight, `{"due_at": %q}`, time.Now().Add(lead).Format(time.RFC3339Nano)).Text("code") == "bad_due_at"; {
		lead *= 2
	}
	said := await("deadline_delayed").Has("items.0.data.reason", `"telegram"`).Text("items.0.text")
	wantEqual(t, "the cause", strings.Contains(said, "Телеграм"), true)
	g.telegram.Refuse("getUpdates")
	await("deadline_passed").Has(`items.0.data.awaited.#(id=="vera")`, "").Has(`items.0.data.awaited.#(id=="oleg").id`, `"oleg"`)
}

func TestAnOutageLastsUntilItsBacklogIsRead(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	g.settle()
	g.telegram.Refuse("getUpdates", slices.Repeat([]telegramtest.Refusal{{Code: 502, Description: "Bad Gateway"}}, 10_000)...)
	g.awaitState("failing")
	for range 50 { // a whole batch
		g.person(olegID, "Oleg").inGroup(0).Say("Ждём.")
	}
	vera.Say("d6 последний")
	g.telegram.Spy(func(method string) {
		if method == "getUpdates" && t.Context().Err() == nil && g.sql(`SELECT 1 FROM bot_pollers WHERE problem = ''`) > 0 && g.rolls() == 0 {
			t.Error("the outage is over, and a message is unread")
		}
	})
	g.telegram.Refuse("getUpdates")
	vera.hears("последний")
	g.awaitState("running")
	g.telegram.Spy(nil)
}

func TestTheBotKeepsOutOfThePrivateNetwork(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, brisk, func(s *app.Settings) { s.AllowPrivateWebhooks = false })
	g := &game{Table: server.NewTable("d100"), t: t, server: server, telegram: telegramtest.Start(t)}
	g.telegram.Spy(func(method string) { t.Errorf("%s got through", method) })
	g.setBot(telegramtest.Token)
	wantEqual(t, "the cause", strings.HasPrefix(g.awaitState("failing").Text("last_error"), "the address is private"), true)
}
