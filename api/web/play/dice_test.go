//go:build e2e

package play_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

const proved = "Checked in your browser"

func TestADoubleClickOrALostAnswerRollsOnceWithARandomSalt(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	vera := seat(t, table.Vera)
	vera.press("Dice")
	vera.fill("Dice", "2д6+1")
	vera.see("8 on average")

	// The second half of a double click rolls nothing, even once the first is answered.
	at := vera.click(vera.pressable("Roll"))
	vera.Do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	vera.settle()
	vera.await(`(document.querySelector("dialog")?.close(), !document.querySelector("dialog"))`)
	vera.Do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	vera.settle()
	wantEqual(t, "rolls after a double click", len(table.Vera.All(table.Path+"/rolls")), 1)

	// The next roll reaches the server, but its answer is lost on the way back.
	vera.await(`window.fetch = ((real) => async (url, options) => {
		const answer = await real(url, options);
		if (!url.pathname.endsWith("/rolls")) return answer;
		window.fetch = real;
		throw new TypeError("lost");
	})(fetch)`)
	vera.press("Roll")
	vera.in("dialog").see(proved)

	rolls := table.Vera.All(table.Path + "/rolls")
	if len(rolls) != 2 {
		t.Fatalf("got %d rolls, want 2", len(rolls))
	}
	if first, second := rolls[0].Get("proof.salt").String(), rolls[1].Get("proof.salt").String(); len(first) != 32 || len(second) != 32 || first == second {
		t.Errorf("the salts are %q and %q", first, second)
	}
}

func TestARequestedTestShowsItsOddsAndThenItsParts(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	gm.press("Dice")
	gm.choose("Who", "Вера")
	gm.choose("What to test", "Agility")
	gm.choose("Difficulty", "Hard")
	gm.in(".odds").see("20%") // 40 − 20
	gm.press("Ask the player")
	gm.see("Tests asked for")

	vera.see("The GM asks for a test: Вера")
	vera.see("Chance 20% (≤ 20)")
	vera.press("Roll")
	vera.in("dialog").see("Base 40 Hard (T4) −20 The roll must be ≤ 20")
	vera.in("dialog").see(proved)
	gm.unsee("Tests asked for")
}

func TestTheBrowserCatchesAForgedProof(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	forgeries := []struct{ reason, forge, want string }{
		{"honest", ``, proved},
		{"face", `link.dice[0].face = link.dice[0].face % 1000 + 1`, "the faces do not follow from the key"},
		{"key", `link.key = "00".repeat(32)`, "the key is not the one promised"},
		{"hash", `link.subject = "roll:other"`, "the link's hash does not match"},
	}
	for _, f := range forgeries {
		table.Oleg.Post(table.Path+"/rolls", `{"expression": "3d1000", "reason": %q, "salt": "соль"}`, "roll-"+f.reason).OK()
	}
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "roll-secret", "secret": true}`).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "roll-entered", "faces": [4]}`).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "roll-plain"}`).OK()

	gm := seat(t, table.GM)
	open := func(reason, want string) {
		t.Helper()
		entry := js(`eyes.visible(".log", "[data-kind=roll]").find((entry) => entry.innerText.includes(%s))`, "roll-"+reason)
		gm.click(entry + `?.querySelector("summary")`)
		gm.await(entry + js(".innerText.includes(%s)", want))
	}
	open("secret", proved)
	open("entered", "The faces were typed in")
	gm.await(`window.honestFetch = fetch`)
	for i, f := range forgeries {
		gm.await(js(`window.fetch = async (url, options) => {
			const answer = await honestFetch(url, options);
			if (!url.pathname.endsWith("/proofs/" + %s)) return answer;
			const link = await answer.json();`, i+1) + f.forge + `; return Response.json(link) }`)
		open(f.reason, f.want)
	}

	// On plain http, away from localhost, a browser has no crypto.subtle.
	gm.await(`Object.defineProperty(crypto, "subtle", {value: undefined})`)
	open("plain", "only over https")
}

func TestCopyingWhatIsNewGoesOnFromTheLastCopy(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "first roll"}`).OK()
	gm := seat(t, table.GM)
	copyNews := func() string {
		t.Helper()
		gm.press("Copy what is new", "Copy")
		gm.see("Copied")
		defer gm.press("Close")
		return gm.value("Text for the forum")
	}
	if text := copyNews(); !strings.Contains(text, "first roll") || !strings.Contains(text, "[b]") {
		t.Errorf("the first copy is %q", text)
	}
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": "second roll"}`).OK()
	if text := copyNews(); strings.Contains(text, "first roll") || !strings.Contains(text, "second roll") {
		t.Errorf("the second copy is %q", text)
	}
	gm.press("Copy what is new")
	gm.see("There is nothing new")
	gm.press("Take in the last copy too")
	gm.await(gm.field("Text for the forum") + `?.value.includes("second roll")`)
	gm.press("Close")

	gm.click(`eyes.visible(".log", "[data-kind=roll] summary")[0]`)
	gm.press("Copy for the forum")
	gm.choose("Markup", "Markdown")
	gm.await(gm.field("Text for the forum") + `?.value.match(/^(?=.*\*\*)(?=.*first roll)/s)`)
}

func TestTheGraveyardIsCopiedAPageAtATime(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	vera := seat(t, table.Vera)
	vera.Resize(phone, 844)
	vera.press("Sheets")
	vera.unsee("The graveyard, for the forum")

	const page = 50
	for n := range page {
		rat := table.GM.Post(table.Path+"/characters", `{"name": "Rat %d", "sheet": %s}`, n, table.Sheet).OK().Text("id")
		table.GM.Patch("/v1/characters/"+rat, `{"status": "dead", "cause": "A trap"}`).OK()
	}
	table.GM.Patch("/v1/characters/"+table.Oleg.Character, `{"status": "dead", "cause": "A rockfall", "biography": "He dug."}`).OK()
	vera.press("The graveyard, for the forum")
	vera.await(vera.field("Text for the forum") + `?.value.match(/A rockfall.*He dug.*Rat 48/s)`)
	vera.in("dialog").press("Next")
	vera.await(vera.field("Text for the forum") + `?.value.includes("Rat 49")`)
}
