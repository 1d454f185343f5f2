//go:build e2e

package play_test

import (
	"fmt"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/telegram/telegramtest"
)

func reachesStandIns(s *app.Settings) { s.AllowPrivateWebhooks = true }

// linkTo is the address of a link to Telegram, which the browser itself must never follow.
func (u user) linkTo(parameter string) string {
	u.t.Helper()
	link := js(`document.querySelector(%s)`, u.scope+` a[href*="?`+parameter+`="]`)
	u.await(link)
	return read[string](u, link+".href")
}

func (u user) keepsNo(secret string) {
	u.t.Helper()
	wantEqual(u.t, "the browser keeps the key", u.holds(js(
		`JSON.stringify([localStorage, sessionStorage, [...document.querySelectorAll("input")].map((i) => i.value), document.body.innerHTML]).includes(%s)`, secret)), false)
}

func TestTheGMSetsUpTheBotAndAPlayerLinksHimself(t *testing.T) {
	table, telegram := apitest.Start(t, reachesStandIns).NewTable("d100"), telegramtest.Start(t)
	gm := seat(t, table.GM)
	gm.Resize(phone, 844)
	gm.press("Game")
	bot := gm.in("section:has([name=bot_token])")
	bot.press("More")
	bot.fill("Address of the Bot API", telegram.URL)
	bot.fill("The bot's token", "1:mistyped")
	bot.press("Connect the bot")
	gm.see("Telegram refuses the token")
	gm.inspect("bot-refused", phone)
	gm.press("Change the token")
	wantEqual(t, "the address is kept", read[string](gm, `document.querySelector("[name=url]").value`), telegram.URL)
	gm.fill("The bot's token", telegramtest.Token)
	gm.press("Save the token")
	gm.see("The bot @underhive_bot is running")
	gm.keepsNo(telegramtest.Key)

	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.press("Вера", "Link Telegram")
	vera.inspect("own-link", phone)
	telegram.Person(1001, "Vera").Open(vera.linkTo("start"))
	vera.see("Your Telegram: Vera")
	gm.see("Вера — Vera")
	gm.see("Олег — not linked")

	gm.press("Link Telegram")
	master := telegram.Person(1002, "Master")
	master.Open(gm.linkTo("start"))
	master.In(-100500, 0).Open(gm.linkTo("startgroup"))
	gm.see("-100500")
	gm.inspect("bot-running", phone, desk)

	vera.press("Unlink")
	vera.in("dialog:last-of-type").press("Unlink")
	vera.see("Link Telegram")
	gm.see("Вера — not linked")
	gm.press("Remove the bot")
	gm.in("dialog").press("Remove the bot")
	gm.see("Connect the bot")
	vera.unsee("Link Telegram")
}

func TestTheGMAddsMendsAndDeletesAWebhook(t *testing.T) {
	table, telegram := apitest.Start(t, reachesStandIns).NewTable("d100"), telegramtest.Start(t)
	telegram.Person(1002, "Master").In(-100500, 0).Say("hello")
	gm := seat(t, table.GM)
	gm.provokes("422")
	gm.Resize(phone, 844)
	gm.press("Game", "Add a destination")
	gm.choose("Where", "Telegram")
	add := gm.in("form:has([name=chat_id])")
	add.press("More")
	add.fill("Address of the Bot API", telegram.URL)
	add.fill("The bot's token", telegramtest.Token)
	add.fill("Channel or chat", "our group")
	add.press("Add")
	wantEqual(t, "the field at fault", read[string](gm, "document.activeElement.name"), "chat_id")
	gm.inspect("webhook-form", phone)
	add.fill("Channel or chat", "-100499")
	add.press("Add")
	gm.keepsNo(telegramtest.Key)
	hooks := table.Path + "/webhooks"
	table.GM.Get(hooks).Has("items.#.style", `["story"]`)

	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "Waited"}`).OK()
	hook := gm.in(".folds > details:has([name=chat_id])")
	gm.see("-100499")
	gm.in(".folds").press("Telegram")
	gm.see("chat not found")
	gm.inspect("webhook-gone", phone)
	hook.fill("Channel or chat", "-100500")
	hook.press("Save")
	gm.unsee("chat not found")
	gm.press("Send a test")
	apitest.Eventually(t, "the roll and the test arrive", func() bool {
		posted := fmt.Sprint(telegram.Sent(-100500))
		return strings.Contains(posted, "Waited") && strings.Contains(posted, "Проверка связи")
	})

	gm.press("Turn off")
	hook.choose("Report", "With every number")
	hook.press("Save")
	table.GM.Get(hooks).Has("items.0.disabled_reason", `"by_gm"`).Has("items.0.style", `"full"`)
	gm.press("Delete")
	gm.in("dialog").press("Delete")
	gm.unsee("-100500")

	gm.press("Add a destination")
	gm.choose("Where", "Your own program")
	add = gm.in("form:has([name=secret])")
	add.fill("Address", table.GM.URL+"/hook")
	add.press("Add")
	wantEqual(t, "the secret", strings.HasPrefix(gm.value("It is shown only once"), "whsec_"), true)
}
