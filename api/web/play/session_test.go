//go:build e2e

package play_test

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

func (u user) newTab(url string) user {
	u.t.Helper()
	return userAt(u.t, u.NewTab(), url)
}

func TestEachTabKeepsItsOwnIdentityUntilItSignsOut(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d6")
	vera := seat(t, table.Vera)
	wantEqual(t, "the address", read[string](vera, "location.href"), server.URL+"/play")

	vera.newTab(link(server.URL, table.Oleg.Token)).in("header").see("Олег")
	// That makes more tabs than a browser has connections to one server.
	for range 5 {
		tab := vera.newTab(server.URL + "/play")
		tab.in("header").see("Олег")
		tab.awaitStream()
	}
	table.Oleg.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "while hidden"}`).OK()
	browsertest.Send(vera.Tab, page.BringToFront, cdp.Empty{})
	vera.in(".log").see("while hidden")
	vera.Do(chromedp.Reload())
	vera.in("header").press("Вера")
	vera.press("Sign out")
	vera.see("The link or token from your GM")

	vera.fill("The link or token from your GM", " "+link(server.URL, table.Spectator.Token)+" ")
	vera.press("Sign in")
	vera.in("header").see("Зритель")
	vera.awaitStream()

	vera.provokes("401")
	table.GM.Post("/v1/members/"+table.Spectator.ID+"/token", `{}`).OK()
	vera.see("Your link no longer works")
	vera.Do(chromedp.Reload())
	vera.see("That link no longer works")
}

func TestTheLogCatchesUpAfterARestartAndTypingGoesOn(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d100")
	vera := seat(t, table.Vera)
	vera.provokes("net::ERR_", "503")
	vera.press("Dice")
	vera.fill("What it is for", "half a thou")

	other := apitest.StartOn(t, server.Database)
	server.Stop()
	vera.see("The connection is lost")
	table.GM.On(other).Post(table.Path+"/rolls", `{"expression": "d6", "reason": "while away"}`).OK()
	server.Resume()
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"name": "Вера Тихая"}`).OK()

	vera.in(".log").see("while away")
	vera.in("[data-key=character]").see("Вера Тихая")
	vera.awaitStream()
	wantEqual(t, "rolls in the log", read[int](vera, `document.querySelectorAll(".log [data-kind=roll]").length`), 1)
	wantEqual(t, "the focused field", read[string](vera, "document.activeElement.value"), "half a thou")
}

func TestHostileNamesStayText(t *testing.T) {
	const name = `<img src=x onerror=alert(1)><b>"&amp;`
	table := apitest.Start(t).NewTable("d100")
	hostile := table.AddPlayer(name, name)
	table.GM.Patch(table.Path, `{"name": %q}`, name).OK()
	table.GM.Post(table.Path+"/encounters", `{"name": %q, "covers": [{"id": %[1]q, "at": {"x": 1, "y": 1}, "radius": 1, "armour": 1}],
		"combatants": [{"character": %q, "side": %[1]q}, {"character": %[3]q, "side": "rats"}]}`, name, hostile.Character, table.Rat).OK()
	hostile.Post(table.Path+"/rolls", `{"expression": "d6", "reason": %q}`, name).OK()

	gm := seat(t, table.GM)
	for _, scope := range []string{"h1", ".heading", ".roster h3", ".figure", ".log [data-kind=roll]"} {
		gm.in(scope).see(name)
	}
	for _, tab := range []string{"Dice", "Sheets", "Posts", "Game"} {
		gm.in("nav").press(tab)
		gm.in("main").see(name)
	}
	wantEqual(t, "elements made from names", read[int](gm, `document.querySelectorAll("img, b").length`), 0)
}
