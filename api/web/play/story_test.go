//go:build e2e

package play_test

import (
	"testing"

	"roundkeeper/api/apitest"
)

func TestTheLogIsAStoryWithTheGMsWordsAndTheNumbersBehindIt(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	gm, vera := seat(t, table.GM), seat(t, table.Vera)

	tools := gm.in(".tools")
	tools.press("Narration")
	tools.fill("What the players see", "The lamps go out")
	tools.press("Add to the story")
	table.GM.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}], "faces": [1, 1, 1, 2, 3, 4]}`).OK()
	story := vera.in(".log .story")
	story.see("The lamps go out")
	story.see("Вера shoots at Крыса-1: a hit, 7 damage, badly wounded.")
	log := vera.in(".log")
	log.unsee("needing under 14")
	log.press("Rolls and workings")
	log.see("needing under 14")
	vera.inspect("story", phone)

	gm.in(".log").press("For the forum")
	gm.await(`document.querySelector("dialog textarea")?.value.includes("стреляет в Крысу-1")`)
	gm.in("dialog").choose("Forum", "XenForo")
	gm.await(`document.querySelector("dialog textarea")?.value.includes("[SPOILER")`)
	gm.in("dialog").choose("Told as", "Every number")
	gm.await(`document.querySelector("dialog textarea")?.value.includes("стреляет") === false`)
	gm.inspect("copy", phone)
}

func TestAPlayerCorrectsTheCasesOfHisName(t *testing.T) {
	table := apitest.Start(t).NewTable("d6")
	vera := seat(t, table.Vera)
	vera.press("Sheets", "Edit", "The name's Russian cases")
	vera.choose("Gender", "Female")
	vera.fill("Accusative", "Верочку")
	vera.inspect("cases", phone)
	vera.press("Save")
	table.GM.Get("/v1/characters/"+table.Vera.Character).Has("gender", `"female"`).Has("name_forms", `{"accusative":"Верочку"}`)
}
