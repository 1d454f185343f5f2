//go:build e2e

package play_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/forum/forumtest"
)

// reloadUnanswered presses a button, loses the answer, and reloads the page before it comes.
func (u user) reloadUnanswered(n *network, label string) {
	u.t.Helper()
	u.pressUnanswered(n, losesAnswers, label)
	u.reload()
	n.set(losesNothing)
	u.awaitStream()
}

func TestThePartyIsSuppliedAndAwardedOnceThroughReloads(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	table.GM.Post(table.Path+"/starter-gear", `{}`).OK()
	gm, n := seatBehind(t, table.GM)
	party := gm.in(".party")
	gm.press("Sheets", "Between fights", "Add: For each, from the armoury")
	party.choose("What", "Дымовая шашка")
	party.fill("Experience", "100")

	party.reloadUnanswered(n, "Apply to them all")
	gm.press("Between fights")
	wantEqual(t, "the award that is left to send", party.value("Experience"), "100")
	party.reloadUnanswered(n, "Apply to them all")
	gm.press("Between fights")
	wantEqual(t, "the award once it is sent", party.value("Experience"), "")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("experience", "100").Has(`sheet.items.#(name=="Дымовая шашка").count`, "1")
}

func TestACloneIsMadeOnceAndUnseen(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm, n := seatBehind(t, table.GM)
	dialog := gm.in("dialog")
	gm.press("Sheets", "Вера", "Clone")
	dialog.fill("Name", "Двойник")
	dialog.pressUnanswered(n, losesAnswers, "Make the clone")
	dialog.insist("Cancel")
	dialog.insist("Make the clone")
	gm.reconnect(n)
	table.GM.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса","Двойник"]`)
	table.Vera.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса"]`)
}

func TestLootThatIsChosenOutlastsAReloadAndIsGivenOnce(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "copies": 1}]`,
		table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "amount": 20, "soak": false, "combatants": ["rat-1"]}]}`).OK()
	gm, n := seatBehind(t, table.GM)
	duties, tools, dialog := gm.in(".duties"), gm.in(".tools"), gm.in("dialog")

	duties.press("End the fight")
	dialog.see("Nobody takes any loot")
	dialog.press("Cancel")
	duties.choose("Граната ×2", "Вера")
	gm.reload()
	gm.awaitStream()
	tools.press("End of the fight", "End the fight")
	dialog.see("Loot: Граната ×2 → Вера")
	dialog.reloadUnanswered(n, "End the fight")
	duties.press("End the fight")
	dialog.press("End the fight")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("encounter", "").Has("sheet.items.#.count", "[4]")
}

func TestLinksIssuedFromAListStayUntilTheyArePutAway(t *testing.T) {
	const links = "Send each his own, in a private message"
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	gm.press("1. Players")
	gm.fill("Their handles on the forum, one to a line or with commas", "Ника")
	gm.press("Add the players")
	table.Skirmish("")
	gm.reload()
	gm.awaitStream()

	_, token, _ := strings.Cut(gm.value(links), "#token=")
	table.GM.As(token).Get("/v1/me").Has("member.name", `"Ника"`)
	gm.press("Put the links away")
	gm.in("dialog").press("Put the links away")
	gm.keepsNo(token)
}

func TestAWebhooksFormFollowsItAndItsSecretOutlastsAReload(t *testing.T) {
	table := apitest.Start(t, reachesStandIns).NewTable("d100")
	gm, n := seatBehind(t, table.GM)
	gm.press("Game", "Add a destination")
	gm.choose("Where", "Your own program")
	add := gm.in("form:has([name=secret])")
	add.fill("Address", table.GM.URL+"/hook")
	add.reloadUnanswered(n, "Add")
	wantEqual(t, "the secret", strings.HasPrefix(gm.value("It is shown only once"), "whsec_"), true)

	gm.press("Close")
	gm.click(`[...document.querySelectorAll("summary")].find((row) => row.textContent.includes("Your own program"))`)
	gm.await(gm.field("Address"))
	hook := table.GM.Get(table.Path+"/webhooks").Has("items.#", "1").Text("items.0.id")
	table.GM.Patch("/v1/webhooks/"+hook, `{"url": %q}`, table.GM.URL+"/moved").OK()
	gm.await(gm.field("Address") + `.value.endsWith("/moved")`)
}

func TestAPostInTheInboxRunsOnceThoughAnswersAreLostAndItIsEdited(t *testing.T) {
	table := apitest.Start(t, reachesStandIns, func(s *app.Settings) { s.ThreadTiming.Gap = time.Millisecond }).NewTable("d100")
	table.Skirmish("")
	forum := forumtest.Start(t, "mybb")
	thread := "/v1/threads/" + table.GM.Post(table.Path+"/threads", `{"url": %q, "follow": true, "mode": "review"}`, forum.TopicURL).OK().Text("id")
	table.GM.Post(thread+"/polls", `{}`).OK()
	gm, n := seatBehind(t, table.GM)
	gm.provokes("status of 409")
	gm.Resize(phone, 844)
	gm.press("Posts")

	forum.Write("oleg", "Бросок: 1д8")
	gm.press("Read it now")
	gm.reloadUnanswered(n, "Run the post")
	gm.see("✓ Олег: 1d8")
	gm.unsee("Waiting for you")

	// He decides on the post as he has seen it, and its author has changed it since.
	post := forum.Write("oleg", "Бросок: 1д10")
	gm.press("Read it now")
	gm.pressUnanswered(n, losesRequests, "Run the post")
	forum.Edit(post, "oleg", "Бросок: 1д100")
	table.GM.Post(thread+"/polls", `{}`).OK()
	gm.reconnect(n)
	gm.in("dialog").see("Your last command")
	gm.press("Close")
	gm.see("1д100")

	forum.Write("oleg", "Заявка: палю из бандуры в К1")
	forum.Write("Ника", "Бросок: 1д4")
	gm.press("Read it now")
	gm.await(`!localStorage.setItem("roundkeeper.language", "ru")`)
	gm.reload()
	gm.see("бандуры")
	gm.inspect("inbox-ru", phone)
	table.GM.Get(table.Path+"/rolls").Has("items.#.expression", `["1d8"]`)
}

func TestAPastedSheetWaitsForItsPlayerAndComesInOnceUnderAnotherName(t *testing.T) {
	const numbers = "\nББ 35, НС 42, Сила 30, Вын 33, Лвк 40, Восп 38, СВ 31\nЗдоровье: 11\n\n"
	table := apitest.Start(t).NewTable("d100")
	gm, n := seatBehind(t, table.GM)
	first, second := gm.in(".pasted:nth-child(1)"), gm.in(".pasted:nth-child(2)")
	gm.Resize(phone, 844)
	gm.press("Sheets", "Paste sheets")
	gm.pasteInto("Sheets from the forum, or a spreadsheet's cells", "Имя: Ника"+numbers+"Имя: Связной"+numbers)
	first.see("who plays?")
	gm.unsee("Add those that are ready")
	gm.inspect("who-plays", phone)

	first.choose("Played by", "Олег")
	second.choose("Played by", "The GM (a secret sheet)")
	first.click(`document.querySelector(".pasted summary")`)
	first.fill("Name", "Вероника")
	gm.reloadUnanswered(n, "Add those that are ready: 2")
	gm.press("Paste sheets", "Add those that are ready: 1")
	table.GM.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса","Вероника","Связной"]`).Has("items.3.owner", js("%s", table.Oleg.ID))
	table.Vera.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса","Вероника"]`)
}
