//go:build e2e

package play_test

import (
	"fmt"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func TestTheGMSeesWhatAnUndoTakesBackAndPlayersWhatTheyLost(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight, nika := table.Skirmish(""), table.AddPlayer("Ника", "nika")
	table.GM.Post(fight+"/rulings", `{"reason": "Long ago", "changes": [{"kind": "scene", "patch": {"smoke": true}}]}`).OK()
	for round := 1; round <= 6; round++ { // more than the hundred events that the page loads
		table.GM.Post(fmt.Sprintf("%s/rounds/%d/plans", fight, round),
			`{"plans": [{"combatant": "vera"}, {"combatant": "oleg"}, {"combatant": "rat-1"}, {"combatant": "rat-2"}]}`).OK()
		table.GM.Post(fight+"/rounds", `{}`).OK()
	}
	table.Vera.Patch(fight+"/combatants/vera/orders", `{"reaction": "ask"}`).OK()
	table.GM.Post(fight+"/combatants", `{"combatants": [{"character": %q, "side": "gang"}]}`, nika.Character).OK()

	gm := seat(t, table.GM)
	gm.Resize(phone, 844)
	tools := gm.in(".tools")
	const from = "Undo everything from"
	steps := func() []string {
		return read[[]string](gm, "[..."+tools.field(from)+".options].map(({ text }) => text)")
	}
	tools.press("Undo")
	tools.see("Lost: Ника — joining the fight")
	listed := steps()
	wantEqual(t, "the earliest step", listed[len(listed)-1], "The GM's ruling: Long ago")
	wantEqual(t, "an opening", listed[3], "Round 6 opens")

	tools.choose(from, "Round 6 opens")
	tools.see("Commands to be undone: 3. The fight will stand after round 5.")
	tools.see("Kept: Вера — the new orders")
	tools.see("Everyone will read the reason")
	gm.inspect("undo", phone)
	tools.press("Keep standing orders")
	tools.see("Lost: Вера — the new orders; Ника — joining the fight")
	gm.in(".tools form").press("Undo")
	table.GM.Get(fight).Has("round", "5").Has("combatants.#", "4")

	// The list's top entry goes further back, and not forward into what was undone.
	gm.Until("see the list follow", func() bool { return len(steps()) == len(listed)-3 })
	tools.choose(from, steps()[1])
	tools.see("Commands to be undone: 1. The fight will stand after round 5.")
	if all := strings.Join(steps(), "\n"); strings.Contains(all, "Round 6 opens") {
		t.Errorf("an undone step is listed:\n%s", all)
	}

	vera := gm.become(table.Vera)
	vera.in(".task").see("The GM's undo has dropped this Вера — the new orders")
	wantEqual(t, "another's loss", vera.in(".task").sees("Ника"), false)
	vera.inspect("undo-losses", phone)
	vera.press("Got it")
	vera.become(table.Vera).see("Засада")
	wantEqual(t, "the notice after a reload", vera.sees("has dropped this"), false)
}
