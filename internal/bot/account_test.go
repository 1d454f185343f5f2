package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/telegram/telegramtest"
)

func TestALinkWorksOnceAndNotForLong(t *testing.T) {
	g := newGame(t, "d100")
	vera, thief := g.person(veraID, "Vera"), g.person(66, "Thief")
	vera.Say("/roll 2d6")
	vera.hears("Подключить Telegram")

	replaced, link := g.invite(g.Vera), g.invite(g.Vera)
	thief.Open(replaced)
	thief.hears("уже использована или устарела")
	vera.Open(link)
	vera.hears("«Подулей» вы — Вера")
	thief.Open(link)
	thief.hears("уже использована или устарела")
	late := g.invite(g.Oleg)
	g.sql(`UPDATE bot_invites SET expires_at = now()`)
	thief.Open(late)
	thief.hears("уже использована или устарела")

	g.GM.Get(g.Path+"/bot").Has("links.#.account", `["Vera"]`).Has("links.0.member", fmt.Sprintf("%q", g.Vera.ID))
	g.Oleg.Get(g.Path+"/bot").Has("links", "[]").Has("url", "").Has("username", `"underhive_bot"`)
	wantEqual(t, "rolls", g.rolls(), 0)
}

func TestALinkEndsWithTheMembersRightToPlay(t *testing.T) {
	g := newGame(t, "d100")
	for i, end := range []func(*reader, apitest.Member){
		func(r *reader, _ apitest.Member) { r.Say("/stop"); r.hears("Вы отключены") },
		func(_ *reader, m apitest.Member) { m.Delete(g.Path + "/bot/links/" + m.ID).OK() },
		func(_ *reader, m apitest.Member) { g.GM.Post("/v1/members/"+m.ID+"/token", `{}`).OK() },
		func(_ *reader, m apitest.Member) { g.GM.Patch("/v1/members/"+m.ID, `{"role": "spectator"}`).OK() },
		func(_ *reader, m apitest.Member) { g.GM.Delete("/v1/members/" + m.ID).OK() },
		func(_ *reader, m apitest.Member) { g.link(g.person(900, "New phone"), m) },
		func(*reader, apitest.Member) {
			g.GM.Delete(g.Path + "/bot").OK()
			g.setBot(telegramtest.Token)
		},
	} {
		member := g.AddMember("Ника", "player", "")
		person := g.link(g.person(int64(100+i), fmt.Sprint("Nika", i)), member)
		unused := g.invite(member)
		end(person, member)
		person.Open(unused)
		person.hears("уже использована или устарела")
		person.Say("/roll 2d6")
		person.hears("не знаю, за кого")
	}
	wantEqual(t, "rolls", g.rolls(), 0)
}

func TestWhoBlocksTheBotIsToldAnewWhenHeReturns(t *testing.T) {
	g := newGame(t, "d100")
	vera, oleg := g.vera(), g.oleg()
	vera.Block(true)
	g.openRound("")
	oleg.hears("Ваш ход")
	g.settle()
	g.Vera.Get(g.Path+"/bot").Has("links.0.blocked", "true")
	vera.Block(false)
	vera.hears("Ваш ход")
	vera.hasHeard(1, "Ваш ход")
}

func TestAnExportKeepsLinksAndNothingHoldsTheToken(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	g.openRound("")
	said := vera.Say("2d6")
	vera.hears("2d6")
	said.Edit("3d6")
	vera.hears("Уже сыграно")
	g.telegram.Refuse("sendMessage", telegramtest.Refusal{Code: 400, Description: "Bad Request: /bot" + telegramtest.Token})
	vera.Say("/status")
	g.settle()

	export := g.GM.Get(g.Path+"/export").OK().Has("version", "2")
	for what, text := range map[string]string{"the export": export.Body, "the log": g.server.Log(), "the bot": g.GM.Get(g.Path + "/bot").Body} {
		wantEqual(t, what+" holds the token", strings.Contains(text, telegramtest.Key), false)
	}
	wantEqual(t, "the refusal is logged", strings.Contains(g.server.Log(), "given up"), true)
	wantEqual(t, "the events hold her account's id", strings.Contains(g.Spectator.Get(g.Path+"/events?limit=200").OK().Body, fmt.Sprint(veraID)), false)

	g.server.Stop()
	g.server = apitest.Start(t, brisk)
	g.GM.Client = g.server.Admin.As(g.server.Admin.Do(http.MethodPost, "/v1/imports", export.Body).OK().Text("gm_token"))
	g.awaitState("imported").Has("links.#.account", `["Vera"]`)
	g.GM.Post(g.Path+"/bot/links", `{}`).Refused(409, "bot_not_ready")
	g.setBot(telegramtest.Token)
	g.awaitState("running")
	said.Edit("4d6")
	vera.hears("Уже сыграно")
	vera.Say("целюсь")
	vera.hears("Заявка принята")
	wantEqual(t, "rolls", g.rolls(), 1)
}
