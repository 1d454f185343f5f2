//go:build e2e

package play_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/forum/forumtest"
)

// atForum seats the GM at his Posts tab, on a phone, beside a stand-in forum.
func atForum(t *testing.T) (*apitest.Table, *forumtest.Forum, user) {
	t.Helper()
	table := apitest.Start(t, func(s *app.Settings) { s.AllowPrivateWebhooks, s.ThreadTiming.Gap = true, time.Millisecond }).NewTable("d100")
	forum, gm := forumtest.Start(t, "mybb"), seat(t, table.GM)
	gm.Resize(phone, 844)
	gm.press("Posts")
	return table, forum, gm
}

func TestWhatWaitsInTheInboxIsSettledWithOnePress(t *testing.T) {
	table, forum, gm := atForum(t)
	fight := table.Skirmish("")
	table.GM.Patch("/v1/members/"+table.Vera.ID, `{"handle": null}`).OK()
	gm.provokes("status of 422")
	gm.fill("Address of the topic", forum.URL)
	gm.press("Follow the topic")
	gm.see("This is not a topic's address")
	gm.fill("Address of the topic", forum.TopicURL+"&p=2#p103")
	gm.press("Follow the topic")
	gm.see("Last read")

	forum.Write("oleg", "Олег щурится.\n\nЗаявка: палю из бандуры в К1")
	forum.Write("<b>Верочка</b>", "Заявка: целюсь")
	forum.Write("Ника", "Бросок: 1д4")
	forum.Edit(forum.Write("oleg", "Олег молчит."), "Модератор", "Бросок: 1д6")
	gm.press("Read it now")
	gm.in("nav").see("4")
	gm.see("<b>Верочка</b>")
	gm.see("Edited by Модератор")
	gm.Screenshot("inbox")

	gm.press("Олег, round 1: Shoot (target: Крыса-1, weapon: Трещотка)")
	table.Oleg.Get(fight+"/rounds/1/plans/oleg").Has("actions.#.weapon", `["gun"]`)
	gm.see("Remember: “бандуры” is Трещотка")
	gm.in(".task .inbox > li:first-child").press("It is Вера")
	gm.see("✓ Вера, round 1: Aim")
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["aim"]`)
	gm.press("Invite as a player")
	gm.see("The sign-in link for Ника")
	gm.press("Close", "Set the post aside")
	gm.unsee("Waiting for you")
	table.GM.Get(table.Path+"/rolls").Has("items.#.member_name", `["Ника"]`)

	gm.press("The topic's settings")
	gm.choose("New posts", "Show them to me first")
	gm.press("Save")
	forum.Write("oleg", "Бросок: 1д8")
	forum.Fail(http.StatusBadGateway)
	gm.press("Read it now")
	gm.see("the forum is down (HTTP 502)")
	gm.Screenshot("inbox-down")
	forum.Intercept(nil)
	gm.press("Read it now", "Run the post")

	// A post that is pasted with its link is the one that the topic holds.
	gm.fill("Link to the post", fmt.Sprint(forum.TopicURL, "#p", forum.Write("oleg", "Бросок: 1д10")))
	gm.paste("Олег (oleg)", "Бросок: 1д10")
	gm.press("Run it", "Read it now")
	gm.unsee("Waiting for you")
	table.GM.Get(table.Path+"/rolls").Has("items.#.expression", `["1d4","1d8","1d10"]`)
}

func TestAClosedForumsPageIsPastedOrChosen(t *testing.T) {
	table, forum, gm := atForum(t)
	forum.SetClosed(true)
	gm.fill("Address of the topic", forum.TopicURL)
	gm.press("Follow the topic")
	gm.see("does not let the server into the topic")

	paste := func(kind, content string) {
		gm.await(gm.field("A copied page"))
		read[bool](gm, js(`(() => { const clipboardData = new DataTransfer(); clipboardData.setData(%s, %s); return `, kind, content)+
			gm.field("A copied page")+`.dispatchEvent(new ClipboardEvent("paste", { clipboardData })); })()`)
		gm.settle()
	}
	gm.provokes("status of 422")
	paste("text/plain", "вера\nБросок: 1д4")
	gm.see("select the whole page")
	forum.Write("вера", "Бросок: 1д4 прыжок")
	paste("text/html", forum.Page())
	gm.see("Posts on the page: 2. With new commands: 1.")

	// A browser saves the page in its own encoding, windows-1251.
	forum.Write("вера", "Бросок: 1д6 урон")
	forum.SetClosed(false)
	response, err := http.Get(forum.TopicURL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	saved := filepath.Join(t.TempDir(), "Засада.html")
	if page, err := io.ReadAll(response.Body); err != nil || os.WriteFile(saved, page, 0o600) != nil {
		t.Fatal("cannot save the page", err)
	}
	forum.SetClosed(true)
	gm.Do(chromedp.SetUploadFiles(chromedp.CSS("#posts-panel input[type=file]"), []string{saved}))
	gm.see("Posts on the page: 3. With new commands: 1.")
	table.GM.Get(table.Path+"/rolls").Has("items.#.reason", `["прыжок","урон"]`)
}

func TestAnUnnamedEditAndAHiddenPlanWaitInTheInboxOnABadNetwork(t *testing.T) {
	table := apitest.Start(t, reachesStandIns, func(s *app.Settings) { s.ThreadTiming.Gap = time.Millisecond }).NewTable("d100")
	fight, forum := table.Skirmish(""), forumtest.Start(t, "mybb")
	gm, n := seatBehind(t, table.GM)
	gm.Resize(phone, 844)
	gm.press("Posts")
	gm.fill("Address of the topic", forum.TopicURL+"#p103")
	gm.pressUnanswered(n, losesAnswers, "Follow the topic")
	gm.reconnect(n)
	thread := table.GM.Get(table.Path+"/threads").Has("items.#", "1").Text("items.0.id")
	gm.await(js(`[...document.links].some((link) => link.href === %s)`, forum.TopicURL+"#roundkeeper="+thread))

	edited := forum.Write("вера", "Заявка: целюсь")
	forum.Write("oleg", "[hide=999]Заявка: целюсь[/hide]")
	forum.Write("Ника", "Бросок: 1д4")
	gm.press("Read it now")
	gm.see("under [hide]")
	forum.EditUnmarked(edited, "Заявка: стреляю в К1\nБросок: 1д6")
	gm.press("Read it now")
	gm.see("the forum does not tell by whom")
	gm.Screenshot("inbox-edit")
	gm.pressUnanswered(n, losesAnswers, "Run the post")
	gm.reconnect(n)
	gm.unsee("the forum does not tell by whom")
	table.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["shoot"]`)

	gm.pressUnanswered(n, losesAnswers, "Invite as a player")
	gm.reconnect(n)
	gm.see("The sign-in link for Ника")
	gm.press("Close")
	gm.see("✓ 1d4")
	gm.press("Set the post aside")
	gm.unsee("Waiting for you")
	table.GM.Get(table.Path+"/rolls").Has("items.#.expression", `["1d6","1d4"]`)
}
