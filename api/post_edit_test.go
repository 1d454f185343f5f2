package api_test

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func flagsOf(table *apitest.Table, reader apitest.Member) []string {
	var flags []string
	for _, e := range logged(table, reader, "post_edited") {
		flags = append(flags, e.Get("data.change").String()+" "+e.Get("data.command").String())
	}
	return flags
}

func TestThePostSentManyTimesAtOnceRollsOnce(t *testing.T) {
	server, table := newTable(t, "d100")
	servers := []*apitest.Server{server, apitest.StartOn(t, server.Database)}
	responses := together(16, func(i int) apitest.Response {
		body := postBody([]any{7, "7"}[i/2%2], "вера", "[roll]1d100[/roll][тест]Сила[/тест]", "")
		for {
			// On a slow machine a server may give up the race, and ask to be tried again.
			if got := table.Integration.On(servers[i%2]).Post(table.Path+"/posts", "%s", body); got.Text("code") != "busy" {
				return got
			}
		}
	})
	fresh := 0
	for _, got := range responses {
		for _, ids := range []string{"results.#.roll.id", "results.#.test.id"} {
			got.OK().Has(ids+"|#", "1").Has(ids, responses[0].Get(ids).Raw)
		}
		if !got.Get("repeat").Bool() {
			fresh++
		}
	}
	wantEqual(t, "answers that are no repeat", fresh, 1)
	wantEqual(t, "links", wantChain(t, table), 2)
}

func TestAnEditNeverRollsAgain(t *testing.T) {
	server, table := newTable(t, "d100")
	vera := veraByBot(table)
	const links = "results.#.roll.proof.index"
	vera.send(1, "[roll]1d20 атака[/roll] [roll]2d6+ урон[/roll] [roll]1d4[/roll]").Has(links, "[1,2]").Has("errors.#.number", "[2]")
	server.Restart()

	vera.send(1, "[БРОСОК] 1D4 [/бросок] текст [roll]2d6+1 урон[/roll] [roll][b]1d20[/b]  Атака[/roll]").Has(links, "[2,3,1]").Has("errors", "[]")
	wantTexts(t, "flags after reordering", flagsOf(table, table.Spectator))

	for range 2 {
		got := vera.send(1, "[roll]1d20+5 атака[/roll] [roll]2d6+1 урон[/roll]").Has(links, "[1,3,2]").
			Has("results.#.edit", `["changed","removed"]`).Has("results.0.roll.expression", `"1d20"`)
		mustSay(t, replyOf(got), "Команда № 1 («roll») изменена", "Команда «roll» удалена")
		wantTexts(t, "flags", flagsOf(table, table.Spectator), "removed roll: 1d4", "changed roll: 1d20")
	}

	vera.send(1, "")
	vera.send(1, "[roll]1d4[roll]1d4[/roll][roll]3d6[/roll]").Has("results.#", "3")
	wantEqual(t, "links after emptying and refilling", wantChain(t, table), 3)
	vera.send(1, "[roll]1d20 атака[/roll][roll]2d6+1 урон[/roll][roll]1d4[/roll][roll]1d4[/roll]").Has(links, "[1,3,2,4]").Has("results.#.edit", "[]")
	wantEqual(t, "flags", len(flagsOf(table, table.Spectator)), 3)
}

func TestABlankedReasonIsKeptInNoPost(t *testing.T) {
	_, table := newTable(t, "d100")
	const text = "[roll]брань 1d6[/roll] [тест]Сила, тяжело: брань[/тест] [roll]1d8 урон[/roll]"
	vera := veraByBot(table)
	first := vera.send(1, text)
	vera.send(1, strings.Replace(text, "1d6", "1d4", 1)).Has("results.#.edit", `["changed"]`)
	table.GM.Patch("/v1/rolls/"+first.Text("results.0.roll.id"), `{"reason": ""}`).OK()
	table.GM.Patch("/v1/tests/"+first.Text("results.1.test.id"), `{"reason": ""}`).OK()

	again := vera.send(1, text).Has("results.#.edit", "[]").
		Has("results.#.reading", `["Вера: 1d6","Вера: Сила (сложность: Тяжело)","Вера: 1d8 — «урон»"]`)
	emptied := vera.send(1, "")
	wantTexts(t, "flags", flagsOf(table, table.Spectator), "changed roll: 1d6", "removed тест: Сила, тяжело", "removed roll: 1d8")
	mustNotSay(t, replyOf(again)+emptied.Body+exportOf(table), "брань")
	wantEqual(t, "links", wantChain(t, table), 3)
}

func TestAPostBelongsToItsAuthor(t *testing.T) {
	_, table := newTable(t, "d100")
	oleg := postedBy(table, table.Oleg)
	oleg.send(1, "[тест=Вера]Сила[/тест]").Has("results", "[]")
	first := veraByBot(table).send(1, "[тест=Вера]Сила[/тест]").Get("results.0.test.id").Raw

	oleg.send(1, "[тест]Сила[/тест][roll]1d6[/roll]").Has("results.#.test.id", "["+first+"]").Has("errors.#.code", `["foreign_post","foreign_post"]`)
	oleg.send(1, "").Has("results.#.edit", "[]")
	wantEqual(t, "links", wantChain(t, table), 1)
	wantTexts(t, "flags", flagsOf(table, table.GM))
}

func TestAPlayerCannotClaimAnothersPost(t *testing.T) {
	server, table := newTable(t, "d100")
	const text, rollers = "[roll]1d6[/roll]", "results.#.roll.name"
	oleg := postedBy(table, table.Oleg)
	actingFor := table.Integration
	actingFor.Client = actingFor.With("Acting-For", url.PathEscape("вера"))
	for id, vera := range []forum{veraByBot(table), postedBy(table, table.Vera), postedBy(table, actingFor)} {
		oleg.send(id, text).Has(rollers, `["Олег"]`)
		vera.send(id, text).Has(rollers, `["Вера"]`).Has("errors", "[]").Has("repeat", "")
		oleg.send(id, text).Has(rollers, `["Олег"]`).Has("repeat", "true")
		veraByBot(table).send(id, text).Has(rollers, `["Вера"]`).Has("repeat", "true")
	}
	wantEqual(t, "links", wantChain(t, table), 6)
	wantTexts(t, "flags", flagsOf(table, table.GM))

	// Whoever sends a post for a player vouches that it is his, and an export keeps that.
	postedBy(table, actingFor).send("last", text)
	file := exportOf(table)
	table.GM.Delete(table.Path).OK()
	table = moved(server, file)
	forum{table: table, sender: table.GM, author: "oleg"}.send("last", text+text).Has("errors.#.code", `["foreign_post"]`)
	forum{table: table, sender: table.GM, author: "oleg"}.send(0, text).Has(rollers, `["Олег"]`).Has("repeat", "true")
}

func TestNoRunOfEditsRollsMoreThanThePostHasHeld(t *testing.T) {
	_, table := newTable(t, "d100")
	rng := rand.New(rand.NewPCG(6, 6))
	pieces := []string{"[roll]1d6[/roll]", "[ROLL] 1д6[/roll]", "[roll]1d6 ещё[/roll]", "[roll]1d[/roll]", "[roll]1d6", "[бросок]2d8[/бросок]"}
	rolled := 0
	for id := range 10 {
		most, results := 0, 0
		for range 8 {
			var text strings.Builder
			held := rng.IntN(4)
			for range held {
				text.WriteString(pick(rng, pieces))
			}
			most, results = max(most, held), int(veraByBot(table).send(id, text.String()).Get("results.#").Int())
			if again := veraByBot(table).send(id, text.String()); results > most || int(again.Get("results.#").Int()) != results {
				t.Fatalf("post %d has %d results after %q, having held %d commands at most; sent again: %s", id, results, text.String(), most, again.Body)
			}
		}
		rolled += results
	}
	wantEqual(t, "links", wantChain(t, table), rolled)
}

func TestEditingASealedPlan(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	vera, sealed := veraByBot(table), fight+"/rounds/1/plans/vera"
	wantSealed := func(actions string) {
		t.Helper()
		table.Vera.Get(sealed).Has("actions.#.action", actions)
	}

	vera.send(1, "[заявка]Прицеливание[/заявка]").Has("reply", `["Заявка принята: Вера, раунд 1."]`)
	vera.send(1, "[заявка]Лечь[/заявка]").Has("results.#.edit", "[]").Has("errors", "[]")
	wantSealed(`["drop_prone"]`)
	mustSay(t, replyOf(vera.send(1, "[заявка]Прыжище[/заявка]")), "Прежняя заявка остаётся в силе", "«Прыжок»")
	vera.send(1, "[заявка]Лечь[/заявка][заявка]Прыжок[/заявка]").Has("errors.#.code", `["second_plan"]`)
	wantSealed(`["drop_prone"]`)

	vera.send(1, "Передумала.").Has("[results,withdrawn]", "[[],true]").Has("reply", `["Заявка отозвана: Вера, раунд 1."]`)
	table.Vera.Get(sealed).Has("code", `"not_found"`)

	// Withdrawn by other means, it was still never played.
	vera.send(1, "[заявка]Прыжок[/заявка]")
	table.Vera.Delete(sealed).OK()

	// A later post's plan outlives a repeat of the earlier one, and its emptying.
	vera.send(1, "[заявка]Лечь[/заявка]")
	vera.send(2, "[заявка]Прыжок[/заявка]")
	vera.send(1, "[заявка]Лечь[/заявка]").Has("repeat", "true")
	vera.send(1, "")
	wantSealed(`["jump"]`)
	wantTexts(t, "flags while sealed", flagsOf(table, table.GM))

	postedBy(table, table.Oleg).send(3, "[plan]pass[/plan]")
	postedBy(table, table.GM).send(4, "[plan=rat-1]pass[/plan][plan=Крыса-2]pass[/plan]").Has("errors", "[]")
	table.GM.Post(fight+"/rounds", `{}`).Has("encounter.phase", `"between_rounds"`)
	vera.send(2, "[заявка]Лечь[/заявка]").Has("results.#.edit", `["changed"]`)
	postedBy(table, table.GM).send(4, "[plan=rat-1]pass[/plan]")
	table.Vera.Get(fight).Has(figure("vera")+".sealed", "")
	wantTexts(t, "public flags", flagsOf(table, table.Spectator), "changed заявка: …")
	wantTexts(t, "the GM's flags", flagsOf(table, table.GM), "changed заявка: …", "removed plan=Крыса-2: …")
}
