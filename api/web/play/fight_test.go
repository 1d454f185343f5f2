//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"roundkeeper/api/apitest"
)

// maxRounds is never reached: the hero all but always hits, and one hit is enough.
const maxRounds = 30

// found has a GM make a campaign and invite a player, who opens the link in her own browser.
func found(t *testing.T, game string) (gm, player user) {
	t.Helper()
	gm = newUser(t, apitest.Start(t).URL+"/play")
	gm.fill("Name", "Underhive")
	gm.choose("Game", game)
	gm.fill("Admin token", apitest.AdminToken)
	gm.press("Create the campaign", "Open the table", "Invite your players")
	gm.fill("Name", "Vera")
	gm.press("Make a link")
	player = newUser(t, gm.value("Send it in a private message"))
	gm.press("Close")
	player.Resize(phone, 844)
	player.see("No fight is on")
	return gm, player
}

// castAndStage has the player submit a sure shot, and the GM approve her, make a
// frail rat and begin to set up their fight.
func castAndStage(gm, player user, shooting string) {
	gm.t.Helper()
	player.press("Sheets", "New character")
	player.in("[data-key=name]:not([data-key=sheet] *)").fill("Name", "Vera")
	player.in("[data-key=sheet]").fill("Shooting", shooting)
	player.fill("Full health", "500")
	player.in("[data-key=weapons] .item:first-child").fill("Damage", "1d6+100")
	player.press("Submit to the GM", "Table")

	gm.press("Table", "Open the sheets")
	gm.in("main").press("Vera", "Approve", "New character")
	gm.in("[data-key=name]:not([data-key=sheet] *)").fill("Name", "Rat")
	gm.fill("Full health", "1")
	gm.press("Create the character", "Table", "New fight")
	gm.fill("Name of the fight", "Ambush")
	gm.fill("Hours to answer", "48")
	gm.press("Add: Combatants")
}

// playOut opens rounds until the fight is decided, and ends it.
func playOut(gm, player user, playRound func()) {
	gm.t.Helper()
	gm = gm.in(".duties")
	for round := 1; !gm.sees("The fight is decided"); round++ {
		if round > maxRounds {
			gm.t.Fatal("the fight goes on and on")
		}
		gm.press(fmt.Sprintf("Open round %d", round))
		playRound()
		gm.Until("see the round end", func() bool {
			return gm.sees(fmt.Sprintf("Round %d is played", round)) || gm.sees("The fight is decided")
		})
	}
	gm.press("End the fight", "End the fight")
	for _, u := range []user{gm, player} {
		u.in(".heading").see("The fight is over · the side “Party” wins")
	}
}

func actionButton(id string) string { return js(`eyes.visible("body", %s)[0]`, "[data-action="+id+"]") }

func (u user) offered(id string) bool { return u.holds(actionButton(id)) }

// addAction adds an action, in the first form that it is offered in.
func (u user) addAction(id string) {
	u.t.Helper()
	u.click(actionButton(id))
	u.in(".composer").press("Add")
}

// shootOrMend plans a shot, unless the dice have jammed the gun or emptied it:
// then the page puts the remedy first. It returns the action's id.
func (u user) shootOrMend() string {
	u.t.Helper()
	u.in(".task").see("Left: 2 AP")
	u.settle()
	for _, id := range []string{"shoot", "clear_jam", "reload"} {
		if u.offered(id) {
			u.addAction(id)
			return id
		}
	}
	u.t.Fatal("the page offers neither a shot nor a remedy")
	return ""
}

func TestAGMAndAPlayerSetUpAndFinishAD100Fight(t *testing.T) {
	gm, player := found(t, "Ganger")
	castAndStage(gm, player, "99")

	// The rat starts at (10; 0), and the arrow keys move it from there.
	gm.press("On the map")
	gm.Do(chromedp.KeyEvent(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowUp))
	gm.keyDown("Enter")
	gm.press("Add: Covers")
	covers := gm.in("[data-key=covers]")
	covers.fill("Id", "crate")
	covers.fill("Radius, m", "1,5")
	covers.fill("Armour", "4")
	covers.press("On the map")
	gm.click(`document.querySelector(".picker")`)
	gm.press("Choose", "Start the fight")
	player.await(`document.querySelector(".map").ariaLabel === "Map: Vera (0; 0), Rat (8; 1)"`)
	player.await(`document.querySelector(".map .cover title").textContent === "crate, armour 4"`)

	playOut(gm, player, func() {
		player.in(".task").see("(in 48 hours)")
		player.shootOrMend()
		player.press("Send the plan")
		gm.see("Your plan: Rat")
		gm.press("Do nothing")
	})
}

func TestAGMAndAPlayerSetUpAndFinishAD6Fight(t *testing.T) {
	gm, player := found(t, "Mech pilots")
	castAndStage(gm, player, "30")
	gm.press("Start the fight")

	playOut(gm, player, func() {
		gm.see("Your turn: Rat")
		gm.press("End the turn")
		player.see("Your turn: Vera")
		player.addAction("shoot")
		player.in(".chosen").see("To hit")
		player.press("Take the turn")
	})
}
