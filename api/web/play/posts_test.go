//go:build e2e

package play_test

import (
	"testing"

	"roundkeeper/api/apitest"
)

func (u user) paste(author, text string) {
	u.choose("Author", author)
	u.fill("The post", text)
	u.press("Check")
}

func TestAPastedPostRunsOnceAndAccusesNobody(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	gm := seat(t, table.GM)
	rolls := func(want string) { t.Helper(); table.GM.Get(table.Path+"/rolls").Has("items.#.expression", want) }
	gm.press("Posts")
	gm.fill("The post", "Бросок: 1д4")
	gm.press("Check")
	gm.see("Choose whose post it is")

	const post = "Вера прыгает через провал.\n\nБросок: 2д6+1 урон"
	gm.paste("Вера", post)
	gm.in(".proved").see("2d6+1")
	rolls("[]")
	gm.press("Run it")
	gm.await(gm.field("Text for the forum") + `?.value.includes("урон")`)

	// With no link, an edit is known by its text, and the reply outlasts the typing.
	gm.paste("Вера", post+"\nТест: уворот, тяжело")
	gm.await(gm.field("Text for the forum") + `?.value.includes("урон")`)
	gm.press("Yes, the same post", "Run it")
	gm.see("Done")
	rolls(`["2d6+1"]`)
	table.GM.Get(table.Path+"/tests").Has("items.#.member_name", `["Вера"]`)

	// The same number may be that of a post in another thread.
	for i, text := range []string{"Бросок: 1д8", "Совсем другое. \n/roll 1д12"} {
		gm.fill("Link to the post", "17")
		gm.paste("Вера", text)
		if i > 0 {
			gm.press("No, a new post")
		}
		gm.press("Run it")
		gm.see("Done")
		wantEqual(t, "the link that is left", gm.value("Link to the post"), "")
	}
	rolls(`["2d6+1","1d8","1d12"]`)
	table.GM.Get(table.Path+"/events?kind=post_edited").Has("items", "[]")
}

func TestTheGMSettlesAPostAndKeepsItsWord(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	fight := table.Skirmish("")
	sealed := fight + "/rounds/1/plans/vera"
	gm := seat(t, table.GM)
	gm.press("Posts")

	gm.paste("Вера", "Вера щурится.\n\nЗаявка: стреляю в крысу из бандуры")
	gm.press("Reply about the mistakes")
	gm.await(gm.field("Text for the forum") + `?.value.includes("не выполнена")`)
	gm.press("Say it otherwise")
	gm.fill("What was meant", "стреляю во вторую крысу")
	gm.press("Read it so", "Run it")
	gm.see("Done")
	table.Vera.Get(sealed).Has("actions.#.target", `["rat-2"]`)

	gm.paste("Вера", "Вера щурится.")
	gm.press("Yes, the same post")
	gm.see("which is withdrawn")
	gm.press("Run it")
	gm.see("Done")
	table.Vera.Get(sealed).Has("code", `"not_found"`)

	gm.paste("Олег (oleg)", "Заявка: палю из бандуры в К1")
	gm.press("Олег, round 1: Shoot (target: Крыса-1, weapon: Трещотка)", "Remember: “бандуры” is Трещотка", "Run it")
	gm.see("бандуры — Трещотка")
	table.Oleg.Get(fight+"/rounds/1/plans/oleg").Has("actions.#.weapon", `["gun"]`)
	gm.press("Forget", "Add a word")
	gm.fill("Word", "грызун")
	gm.choose("Means", "Крыса")
	gm.press("Remember")
	gm.see("грызун — Крыса")
	table.GM.Get(table.Path+"/synonyms").Has("items.#.character", `["`+table.Rat+`"]`)
}

func TestAPostsCommandsKeepTheirOrderAndItsReplyOutlivesALostAnswer(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	table.Skirmish("")
	gm, network := seatBehind(t, table.GM)
	gm.Resize(phone, 844)
	gm.press("Posts")
	verdicts := func(want string) {
		t.Helper()
		wantEqual(t, "the verdicts", read[string](gm, `eyes.visible(".commands", ".proved, .failed").map((line) => line.textContent[0]).join("")`), want)
	}
	const story = "Вера щурится и долго молчит.\n\n"
	gm.paste("Вера", story+"Тест: жонглирование\nЗаявка: целюсь\nБросок: 2д6 урон")
	verdicts("✗✓✓")
	gm.press("Dismiss")
	gm.see("Command 1 is dismissed")
	verdicts("✓✓")
	gm.press("Bring it back")
	verdicts("✗✓✓")

	gm.pressUnanswered(network, losesAnswers, "Run it")
	gm.reload()
	gm.see("Finding out what became of your last command")
	gm.reconnect(network)
	gm.await(gm.field("Text for the forum") + `?.value.includes("урон")`)
	gm.press("Put away")
	gm.unsee("The reply")

	gm.paste("Вера", story+"Тест: жонглирование\nБросок: 2д6 урон")
	gm.press("Yes, the same post")
	gm.see("which is withdrawn")
	gm.see("will not run again")
	gm.press("Run it")
	gm.see("Not everything has run")
	table.GM.Get(table.Path+"/rolls").Has("items.#.expression", `["2d6"]`)
}
