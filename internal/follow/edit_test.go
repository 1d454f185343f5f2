package follow_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/internal/forum/forumtest"
)

// wantPlan checks the one action of Vera's sealed plan for round 1.
func (g *game) wantPlan(fight, action string) {
	g.t.Helper()
	g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.#.action", `["`+action+`"]`)
}

func TestAnEditWhoseEditorIsNotToldWaitsForOnePress(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		fight := g.Skirmish("")
		g.forum.HideEditors(true)
		post := g.forum.Write("вера", "Заявка: целюсь")
		g.poll()
		g.forum.Edit(post, "вера", "Вера медлит.\n\nЗаявка: целюсь")
		g.poll()
		g.inbox().Has("items", "[]")

		g.forum.Edit(post, "вера", "Заявка: стреляю в К1\nБросок: 1д4")
		early := g.forum.Write("oleg", "Олег молчит.")
		g.forum.Edit(early, "Модератор", "Бросок: 1д6") // before it was ever read
		g.poll()
		g.poll()
		waiting := g.inbox().Has("items.#.needs", `["unknown_editor","unknown_editor"]`).Has("items.#.editor", "[]")
		if why := waiting.Text("items.0.detail"); !strings.Contains(why, "форум не сообщает, кто") {
			g.t.Errorf("the reason is %q", why)
		}
		g.wantPlan(fight, "aim")
		g.wantRolls()

		g.decide(post, "run", "").OK().Has("outcome", `"ran"`)
		g.decide(early, "dismiss", "").OK()
		g.forum.HideEditors(false)
		g.poll()
		g.wantPlan(fight, "shoot")
		g.wantRolls("1d4")
		g.inbox().Has("items", "[]")
	})
}

func TestAnEditThatTheForumShowsToBeTheAuthorsRunsUnasked(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		post := g.forum.Write("вера", "Вера молчит.")
		g.forum.Edit(post, "вера", "Бросок: 1д4")
		prose := g.forum.Write("oleg", "Олег молчит.")
		g.poll()
		g.forum.Edit(post, "вера", "Бросок: 1д4\nБросок: 1д6")
		g.forum.Edit(prose, "oleg", "Бросок: 1д8")
		g.poll()
		g.wantRolls("1d4", "1d6", "1d8")
		g.inbox().Has("items", "[]")
	})
}

func TestAnEditThatLeavesNoMarkIsNobodys(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		plain, marked := g.forum.Write("вера", "Бросок: 1д2"), g.forum.Write("вера", "Бросок: 1д3")
		prose, markedProse := g.forum.Write("вера", "Ждём."), g.forum.Write("вера", "Ждём.")
		g.forum.Change(markedProse, func(p *forumtest.Post) {
			p.Posted, p.Edited, p.Editor, p.Edits = p.Posted.Add(-time.Hour), p.Posted.Add(-10*time.Minute), p.Author, 1
		})
		g.poll()
		g.forum.Edit(marked, "вера", "Вера прыгает.\n\nБросок: 1д3")
		g.poll()
		g.forum.EditUnmarked(plain, "Бросок: 1д2\nБросок: 1д4")
		g.forum.EditUnmarked(marked, "Бросок: 1д3\nБросок: 1д6")
		g.forum.EditUnmarked(prose, "Бросок: 1д8")
		g.forum.EditUnmarked(markedProse, "Бросок: 1д10")
		g.poll()
		if g.forum.Kind == "discourse" { // where another's edit is always marked
			g.wantRolls("1d2", "1d3", "1d4", "1d6", "1d8", "1d10")
			return
		}
		g.inbox().Has(`items.#(needs=="unknown_editor")#.post_id`, fmt.Sprintf("[%d,%d,%d,%d]", plain, marked, prose, markedProse))
		g.givePage(g.forum.Page()).OK()
		g.poll()
		g.wantRolls("1d2", "1d3")

		// Its author makes the words his own by an edit that is marked.
		g.forum.Edit(marked, "вера", "Да, так.\nБросок: 1д3\nБросок: 1д6")
		g.poll()
		g.wantRolls("1d2", "1d3", "1d6")
	})
}

func TestAPageShowsWhoseAnEditIsOnlyByANewNote(t *testing.T) {
	t.Parallel()
	forEachKind(t, func(g *game) {
		give := func() apitest.Response { return g.givePage(g.forum.Page()).OK() }
		own, foreign := g.forum.Write("вера", "Ждём."), g.forum.Write("oleg", "Ждём.")
		g.forum.Edit(own, "вера", "Бросок: 1д4")
		g.forum.Edit(foreign, "Модератор", "Бросок: 1д6")
		if g.forum.Kind == "discourse" { // whose page only counts the edits
			give().Has("posts.#.needs", `["unknown_editor","unknown_editor"]`)
			g.decide(own, "run", "").OK()
		} else {
			give().Has("posts.#.outcome", `["ran","waiting"]`).Has("posts.1.needs", `"foreign_edit"`)
		}
		g.forum.EditUnmarked(own, "Бросок: 1д4\nБросок: 1д8")
		g.givePage(strings.ReplaceAll(g.forum.Page(), "Сегодня", "2026-01-31")).OK().Has("posts.#.needs", `["unknown_editor"]`)
		g.wantRolls("1d4")
	})
}

func TestTheWebhookRunsAnEditByNobodyKnownUntilTheGMMakesAThread(t *testing.T) {
	t.Parallel()
	g := &game{Table: apitest.Start(t, onRequest).NewTable("d100"), t: t, forum: forumtest.Start(t, "discourse")}
	tell := g.listen()
	post, text := g.forum.Write("oleg", "Ждём."), ""
	add := func(roll string) {
		text += "[roll]" + roll + "[/roll] "
		g.forum.Edit(post, "oleg", text)
		tell(post)
	}
	g.forum.HideEditors(true)
	add("1d4")
	g.wantRolls("1d4")
	g.GM.Get(g.Path+"/threads").Has("items", "[]")

	// A failure may pass, so it is not taken for a refusal.
	g.forum.Fail(http.StatusBadGateway)
	add("1d6")
	g.wantRolls("1d4")
	g.thread = "/v1/threads/" + g.GM.Get(g.Path+"/threads").Has("items.#.implied", "[true]").Text("items.0.id")
	g.inbox().Has("items.#.needs", `["unknown_editor"]`)
	g.forum.Intercept(nil)
	add("1d8")
	g.wantRolls("1d4", "1d6", "1d8")
	g.inbox().Has("items", "[]")

	g.follow(`, "follow": false`)
	add("1d10")
	g.wantRolls("1d4", "1d6", "1d8")
	g.inbox().Has("items.#.needs", `["unknown_editor"]`)
	g.decide(post, "run", "").OK()
	g.wantRolls("1d4", "1d6", "1d8", "1d10")
}

func TestAnEditorIsAskedForAgainIfTheForumFailedOrToldOfALaterEdit(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "discourse", "")
	tell := g.listen()
	post := g.forum.Write("oleg", "Ждём.")
	g.forum.Edit(post, "oleg", "Бросок: 1д4")
	g.forum.Fail(http.StatusBadGateway)
	tell(post)
	g.inbox().Has("items.#.needs", `["unknown_editor"]`)
	g.forum.Intercept(nil)
	g.poll()
	g.wantRolls("1d4")

	// The author takes a moderator's words out while the webhook is telling of them.
	g.forum.Edit(post, "moderator", "Бросок: 1д4\nБросок: 1д20")
	g.forum.Intercept(func(http.ResponseWriter, *http.Request) bool {
		g.forum.Intercept(nil)
		g.forum.Edit(post, "oleg", "Бросок: 1д4\nБросок: 1д6")
		return false
	})
	tell(post)
	g.poll()
	g.wantRolls("1d4", "1d6")
}

func TestAnEditForTheOpenRoundIsFoundHoweverManyPostsCameAfter(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest, func(s *app.Settings) {
		s.ThreadTiming.Awaited, s.ThreadTiming.Idle = 100*time.Millisecond, 100*time.Millisecond
	})
	for _, kind := range forumtest.Kinds {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, server, "d100", kind, "")
			fight := g.openRound("")
			// The reads that find the edits are the loop's own.
			await := func(round int, action string) {
				apitest.Eventually(t, "the plan is to "+action, func() bool {
					return g.Vera.Get(fmt.Sprint(fight, "/rounds/", round, "/plans/vera")).Text("actions.0.action") == action
				})
			}
			early := g.forum.Write("вера", "Заявка: раунд 2: целюсь")
			for range 70 {
				g.forum.Write("oleg", "Бросок: 1д6")
			}
			nextSecond()
			g.poll()
			g.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": []}, {"combatant": "oleg", "actions": []}]}`).OK()
			g.forum.Edit(early, "вера", "Заявка: раунд 2: стреляю в Олега")
			await(2, "shoot")

			g.GM.Post(fight+"/end", `{}`).OK()
			fight = g.Skirmish("")
			prose := g.forum.Write("вера", "Вера думает.")
			for range 70 {
				g.forum.Write("oleg", "Ждём.")
			}
			g.poll()
			g.forum.Edit(prose, "вера", "Заявка: целюсь")
			await(1, "aim")
		})
	}
}

func TestTheGMIsToldOfAPostThatMayHideItsPlan(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	fight := g.Skirmish("")
	post := g.forum.Write("вера", "Вера хитрит.\n[hide=999]Заявка: целюсь[/hide]")
	aside := g.forum.Write("oleg", "Бросок: 1д4\n[hide=999]Мастеру: это он.[/hide]")
	g.forum.Write("oleg", "Заявка: целюсь\n\n[hide=999]Тайна.[/hide]")
	g.poll()
	g.inbox().Has("items.#.needs", `["partial","partial"]`)
	g.decide(post, "run", "").Refused(409, "post_not_waiting")
	g.decide(aside, "dismiss", "").OK()
	g.poll()
	g.inbox().Has("items.#", "1")
	g.givePage(g.forum.Page()).OK()
	g.poll()
	g.inbox().Has("items", "[]")
	g.wantPlan(fight, "aim")

	for _, edit := range []struct{ text, plan string }{
		{"Вера мудрит.\n[hide=999]Заявка: целюсь[/hide]", "aim"},
		{"[hide=999]Заявка: стреляю в К1[/hide]", "shoot"},
	} {
		nextSecond()
		g.forum.Edit(post, "вера", edit.text)
		g.poll()
		g.inbox().Has("items.#.needs", `["partial"]`)
		g.wantPlan(fight, "aim")
		g.givePage(g.forum.Page()).OK()
		g.poll()
		g.inbox().Has("items", "[]")
		g.wantPlan(fight, edit.plan)
	}
	g.wantRolls("1d4")
}

func TestAnUnmarkedEditIsNotLostOrRunBehindHide(t *testing.T) {
	t.Parallel()
	const aim, shoot = "Заявка: целюсь", "Заявка: стреляю в К1"
	hide := func(text string) string { return "\n\n[hide=999]" + text + "[/hide]" }
	server := apitest.Start(t, onRequest)
	for name, c := range map[string]struct{ text, readBy, edit, needs, plan string }{
		"hidden, then open":         {hide(aim), "poll", shoot, "unknown_editor", ""},
		"open, then hidden":         {aim, "poll", hide(shoot), "partial", "aim"},
		"given open, then hidden":   {aim, "page poll", hide(shoot), "partial", "aim"},
		"given hidden, then beside": {hide(aim), "poll page poll", shoot + hide("Тайна."), "unknown_editor", "aim"},
		"hidden under a roll":       {"Бросок: 1д4", "poll", "Бросок: 1д4" + hide(shoot), "partial", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, server, "d100", "mybb", "")
			fight := g.Skirmish("")
			post := g.forum.Write("вера", c.text)
			for way := range strings.FieldsSeq(c.readBy) {
				if way == "page" {
					g.givePage(g.forum.Page()).OK()
				} else {
					g.poll()
				}
			}
			g.forum.EditUnmarked(post, c.edit)
			g.poll()
			g.inbox().Has("items.#.needs", `["`+c.needs+`"]`)
			g.givePage(g.forum.Page()).OK()
			g.poll()
			g.inbox().Has("items.#.needs", `["unknown_editor"]`)
			if got := g.Vera.Get(fight + "/rounds/1/plans/vera").Text("actions.0.action"); got != c.plan {
				t.Errorf("the plan is %q, want %q", got, c.plan)
			}
			g.decide(post, "run", "").OK()
			g.poll()
			g.inbox().Has("items", "[]")
			g.wantPlan(fight, "shoot")
		})
	}
}

func TestAPlanThatComesOutOfHidingByAnEditIsAsNewAsTheEdit(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	g.Skirmish("")
	post := g.forum.Write("вера", "[hide=999]Заявка: целюсь[/hide]")
	g.poll()
	before := g.inbox().Get("items.0.written_at").Time()
	nextSecond()
	g.forum.Edit(post, "вера", "Заявка: стреляю в К1")
	g.poll()
	if after := g.posts().Has("items.0.outcome", `"ran"`).Get("items.0.written_at").Time(); !after.After(before) {
		t.Errorf("it is dated %v, as it was before the edit", after)
	}
}

func TestALabelAboveHiddenTextIsNoMistake(t *testing.T) {
	t.Parallel()
	g := newGame(t, apitest.Start(t, onRequest), "d100", "mybb", "")
	fight := g.Skirmish("")
	g.forum.Write("вера", "[b]Заявка:[/b] [hide=999]целюсь[/hide]")
	g.forum.Write("oleg", "[spoiler=Заявка][hide=999]целюсь[/hide][/spoiler]")
	g.poll()
	g.inbox().Has("items.#.needs", `["partial","partial"]`)
	g.givePage(g.forum.Page()).OK().Has("posts.#.outcome", `["ran","ran"]`)
	g.wantPlan(fight, "aim")
}

func TestADeadlineWaitsForAMoveThatOnlyTheGMCanVouchFor(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t, onRequest)
	for need, text := range map[string]string{"unknown_editor": "Заявка: целюсь", "partial": "[hide=999]Заявка: целюсь[/hide]"} {
		t.Run(need, func(t *testing.T) {
			t.Parallel()
			g := newGame(t, server, "d100", "mybb", "")
			fight := g.openRound(`"deadline": "48h",`)
			post := g.forum.Write("вера", "Вера думает.")
			g.forum.HideEditors(need == "unknown_editor")
			g.forum.Edit(post, "вера", text)
			g.runOut(fight)
			g.await("deadline_delayed").Has("items.0.data.reason", `"review"`)
			g.inbox().Has("items.0.needs", `"`+need+`"`)
			g.givePage(g.forum.Page()).OK()
			if need == "unknown_editor" {
				g.decide(post, "run", "").OK()
			}
			g.await("deadline_passed").Has("items.0.data.awaited.#.id", `["oleg"]`)
		})
	}
}
