//go:build e2e

package play_test

import (
	"fmt"
	"testing"

	"roundkeeper/api/apitest"
)

const ownDice = "I throw my own dice"

// enter answers the question about one die.
func (u user) enter(question, faces string) {
	u.t.Helper()
	u.fill(question, faces)
	u.press("Next")
}

func TestOwnDiceAreEnteredOneByOneByThoseWhoMay(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	vera.provokes("422")
	vera.press("Dice")
	vera.see("Any dice")
	wantEqual(t, "the switch, while only the GM may", vera.sees(ownDice), false)

	gm.press("Game")
	gm.choose("Who may throw his own dice", "The GM, and players")
	gm.press("Save")

	vera.press(ownDice)
	vera.fill("Dice", "d20+2d6")
	vera.press("Roll", "Cancel")
	vera.in(".error").see("No dice were entered")
	vera.press("Roll")
	vera.enter("Die 1: d20, the roll", "17")
	vera.enter("Die 2: d6, the roll", "7")
	vera.in("dialog .error").see("A d6 cannot show 7")
	vera.enter("Die 2: d6, the roll", " 2, 5 ")
	vera.in("dialog").see("The faces were typed in")
	vera.press("Close", ownDice, "Roll")
	vera.in("dialog").see(proved)
	table.GM.Get(table.Path+"/rolls").Has("items.#.entered", "[true,false]").Has("items.0.faces", "[17,2,5]").Has("items.0.total", "24")
}

func TestAJamOnTheGMsDiceIsMendedInThePlayersNextPlan(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]`, table.Vera.Character, table.Rat))
	gm, vera := seat(t, table.GM), seat(t, table.Vera)
	gm.provokes("422")
	gm.press(ownDice)

	for round, want := range []struct{ action, question, face string }{
		{"shoot", "Die 3: d100, to hit (Вера)", "99"},
		{"clear_jam", "Die 3: d100, clear a jam (Вера)", "1"},
	} {
		gm.press(fmt.Sprintf("Open round %d", round+1))
		gm.enter("Die 1: d10, awareness (Вера)", "1 10")
		wantEqual(t, "the action on offer", vera.shootOrMend(), want.action)
		vera.press("Send the plan")
		gm.in(".figure").see("Plan: ")
		gm.see("Your plan: Крыса")
		gm.press("Do nothing")
		gm.enter("Die 1: d10, agility (Вера)", "10 1")
		gm.enter(want.question, want.face)
		gm.in(".duties").see(fmt.Sprintf("Round %d is played", round+1))
	}
	table.GM.Post(fight+"/rounds", `{}`).OK()
	wantEqual(t, "the action once it is mended", vera.shootOrMend(), "shoot")
	vera.in(".chosen").see("To hit")
}
