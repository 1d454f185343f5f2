//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

// become opens a member's link in the same browser, which is quicker than another.
func (u user) become(member apitest.Member) user {
	u.t.Helper()
	u.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(link(member.URL, member.Token)))
	u.awaitStream()
	return u.in("body")
}

// inSight waits until the last node that a selector finds is on the screen and uncovered.
func (u user) inSight(selector string) {
	u.t.Helper()
	u.await(js(`eyes.visible("body", %s).slice(-1).some(eyes.inSight)`, selector))
}

func TestAnAmbushStaysTheGMsAndIsMarkedForHim(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	gm.Resize(phone, 844)
	gm.press("Sheets", "New character")
	gm.in("[data-key=name]:not([data-key=sheet] *)").fill("Name", "Sniper")
	gm.press("Create the character")
	gm.in(".character summary").see("Sniper the GM unhurt unseen")
	sniper := table.GM.Get(table.Path+"/characters?order=desc").Has("items.0.unseen", "true").Text("items.0.id")
	table.Vera.Get(table.Path+"/characters").Has("items.#.name", `["Вера","Олег","Крыса"]`)

	gm.in("main").press("Sniper", "Copy for the forum")
	gm.in("dialog").see("This is secret")
	gm.press("Close")

	// The box that is ticked for his own does not stand in the way of a player's.
	gm.press("New character")
	gm.in("[data-key=name]:not([data-key=sheet] *)").fill("Name", "Squire")
	gm.choose("Played by", "Вера")
	gm.press("Create the character", "Table")
	table.Oleg.Get(table.Path+"/characters?order=desc").Has("items.0.name", `"Squire"`)

	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"character": %q, "side": "rats"},
		{"id": "sniper", "character": %q, "side": "rats", "conditions": ["hidden"], "position": {"x": 14, "y": 5}}]`, table.Vera.Character, table.Rat, sniper))
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "A wasp", "changes": [{"kind": "damage", "combatants": ["sniper"], "amount": 9}]}`).OK()
	gm.await(`[...document.querySelectorAll(".map .hides title")].map((title) => title.textContent).join() === "Sniper (14; 5) hidden"`)
	gm.in(".latest").see("GM only The GM's ruling: A wasp")
	gm.in(".latest").see("hidden from others Sniper")
	gm.in(".tools").press("Undo")
	gm.see("only you will see the reason")
	gm.inspect("ambush", phone)
}

func TestAPlayerOnAPhoneSeesHowTheFightStands(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": {"weapons": [
		{"id": "gun", "name": "Gun", "kind": "ranged", "damage": "1d10", "range": 30, "magazine": 9, "hand": "main", "jammed": true}]}}`).OK()
	fight := table.Encounter(fmt.Sprintf(`"covers": [{"id": "crates", "at": {"x": 2, "y": 2}, "radius": 1, "armour": 4}],
		"combatants": [{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "copies": 12}]`, table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rulings", `{"reason": "Gas", "changes": [{"kind": "kill", "combatants": ["rat-1"]},
		{"kind": "fatigue", "combatants": ["rat-2"], "amount": 5}, {"kind": "modifier", "combatants": ["vera"], "name": "Gas", "value": -10, "rounds": 2}]}`).OK()
	for range 110 {
		table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	}
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)

	wantEqual(t, "those drawn as down", read[string](vera, `[...document.querySelectorAll(".map .piece.down title")].map((title) => title.textContent.split(" ")[0]).join()`), "Крыса-1,Крыса-2")
	vera.in(".figure").see("Крыса-1 Dead")
	vera.in(".figure").see("Крыса-2 Down")
	vera.in(".figure").see("Вера jammed: Gun Gas −10, rounds: 2")
	wantEqual(t, "labels wider than their tokens", read[string](vera,
		`[...document.querySelectorAll(".piece text")].filter((label) => label.getBBox().width > 21).map((label) => label.textContent).join()`), "")

	// Every choice is on the page itself, and the button stays in sight however many there are.
	vera.press("Plan ahead")
	vera.click(actionButton("fast_move"))
	vera.inSight(".composer .primary")
	wantEqual(t, "lists that scroll", vera.holds(`eyes.visible(".composer", "div, fieldset").some((list) => list.scrollHeight > list.clientHeight + 8 && getComputedStyle(list).overflowY !== "visible")`), false)
	vera.inspect("choices", phone)
	vera.press("cover: crates", "Add", "Send the plan")
	vera.in(".composer summary").see("The plan is sealed: Вера Fast move — cover: crates")
	vera.inspect("sealed", phone)

	table.Vera.Delete(fight + "/rounds/1/plans/vera").OK()
	vera = vera.become(table.Vera)
	vera.press("Plan ahead", "Micro-actions")
	vera.fill("One to a line", "Shouts")
	vera.in(".composer .primary").see("Send the plan")

	vera.press("Log")
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "The last"}`).OK()
	vera.in(".log").see("The last")
	vera.await(`document.querySelector(".entry:last-child summary").click() ?? true`) // where it is, with no scrolling to it
	vera.see("Checked in your browser")
	vera.inSight(".entry:last-child .workings button")

	vera.await(`(window.first = document.querySelector(".log .entry")).scrollIntoView() ?? true`)
	vera.keyDown("Shift")
	vera.press("Show earlier events")
	wantEqual(t, "the place after loading more", vera.holds(`first !== document.querySelector(".log .entry") && eyes.inSight(first)`), true)
}

func TestCostsPricesAndErrorsReadPlainly(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	vera := "/v1/characters/" + table.Vera.Character
	table.GM.Post(vera+"/awards", `{"experience": 200, "missions": 2, "reason": "The raid"}`).OK()
	table.Vera.Post(vera+"/purchases", `{"ability": "Медицина"}`).OK()
	gm := seat(t, table.GM)
	gm.provokes("422")
	gm.Resize(phone, 844)

	gm.press("Sheets")
	gm.in("main").press("Вера", "Experience", "A new ability", "History")
	gm.see("Price: 80")
	gm.await(`/Award · The raid \w+ \d+, \d\d:\d\d · missions \+2 \+200 balance 200/.test(eyes.words(document.querySelector("main")))`)
	gm.see("−80 balance 120")
	gm.inspect("experience", phone)

	gm.press("Game", "House rules")
	gm.fill("Missions per tier", "1, 2")
	gm.press("Save")
	gm.in(".error").see("Give at least 5 of these")

	// The rifle that a shot opens on costs more than the pistol.
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"weapons": [{"name": "Rifle", "class": "rifle", "damage": "3d6"}, {"name": "Pistol", "class": "pistol", "damage": "2d6"}]}}`).OK()
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	gm.press("Table")
	gm.in("[data-action=shoot]").see("2 AP")

	gm.await(`localStorage.setItem("roundkeeper.language", "ru") ?? true`)
	tools := gm.become(table.GM).in(".tools")
	tools.press("Решение мастера", "Вера")
	tools.fill("Причина, для журнала", "Камень")
	tools.press("Применить")
	gm.in(".error").see("Укажите: «")
	wantEqual(t, "the API's name in the error", gm.in(".error").sees("amount"), false)
	gm.inspect("error", phone)

	tools.press("Решение мастера", "Темп и сроки")
	tools.fill("Срок ответа, часов", "завтра")
	tools.press("Сохранить")
	gm.in(".error").see("Напишите, например")
	for _, deadline := range [][2]string{{"48 часов", "48h"}, {"1 день и 12 ч.", "36h"}, {"сутки", "24h"}, {"1ч30м", "1h30m"}, {"2 Days", "48h"}} {
		tools.fill("Срок ответа, часов", deadline[0])
		tools.press("Сохранить")
		wantEqual(t, deadline[0], table.GM.Get(fight).Text("deadline"), deadline[1])
	}
}
