package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roundkeeper/internal/telegram/telegramtest"
)

const staleNote = "Эта кнопка уже не действует."

func TestAPlanInPrivateIsSealedAndSaidBack(t *testing.T) {
	g := newGame(t, "d100")
	vera, oleg := g.vera(), g.oleg()
	fight := g.openRound("")
	plan := fight + "/rounds/1/plans/vera"
	vera.hears("300/300", "Крыса-1")
	vera.hears("Засада, раунд 1", "Ваш ход")

	said := vera.Say("целюсь и стреляю во вторую крысу")
	wantEqual(t, "what is answered", vera.hears("Понято так", "Прицеливание", "Крыса-2", "Заявка принята").ReplyTo, said.ID)
	g.Vera.Get(plan).Has("actions.#.action", `["aim","shoot"]`).Has("actions.1.target", `"rat-2"`)
	said.Edit("стреляю в первую крысу")
	vera.hears("Понято так", "Крыса-1")
	g.Vera.Get(plan).Has("actions.#.target", `["rat-1"]`)
	oleg.hasHeard(0, "стреляет")
	vera.hasHeard(1, "Ваш ход")

	oleg.Say("/plan целюсь")
	oleg.hears("Понято так")
	// Four dice order the turns. Her 90 misses; from 96 up, the gun would jam and spend nothing.
	g.GM.Post(fight+"/rounds/1/plans", `{"faces": [10, 9, 1, 2, 90], "plans": [{"combatant": "rat-1", "actions": []}, {"combatant": "rat-2", "actions": []}]}`).OK()
	oleg.hears("Вера стреляет")
	said.Edit("стреляю во вторую крысу")
	vera.hears("Уже сыграно")
	g.GM.Get(fight).Has("combatants.0.sheet.weapons.1.loaded", "17")
}

func TestADoubtfulPlanIsSettledByAButton(t *testing.T) {
	g := newGame(t, "d100")
	vera, oleg := g.vera(), g.oleg()
	plan := g.openRound("") + "/rounds/1/plans/vera"

	vera.Say("стреляю в крысу")
	old := vera.hears("Выберите")
	vera.Say("целюсь и стреляю в крысу")
	offer := vera.hears("Выберите", "Крыса-1", "Крыса-2")
	wantEqual(t, "an older offer", vera.press(old, "Крыса-1"), staleNote)
	wantEqual(t, "another's offer", oleg.press(offer, "Крыса-1"), staleNote)
	wantEqual(t, "with no choice made", g.Vera.Get(plan).Status, 404)

	wantEqual(t, "her own", vera.press(offer, "Крыса-2"), "")
	vera.hears("Понято так", "Крыса-2")
	wantEqual(t, "a second press", vera.press(offer, "Крыса-1"), staleNote)
	g.Vera.Get(plan).Has("actions.1.target", `"rat-2"`)
}

func TestAReactionIsOfferedAsButtons(t *testing.T) {
	g := newGame(t, "d100")
	vera, oleg := g.vera(), g.oleg()
	g.toughen()
	fight := g.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang", "orders": {"reaction": "ask"}},
		{"id": "rat", "character": %q, "side": "rats"}]`, g.Vera.Character, g.Rat))
	g.GM.Post(fight+"/rounds", `{}`).OK()
	vera.Say("целюсь")
	vera.hears("Понято так")
	// Two dice for the order of turns, and then the rat hits with a 5.
	g.GM.Post(fight+"/rounds/1/plans", `{"faces": [1, 10, 5], "plans": [{"combatant": "rat", "actions": [{"action": "shoot", "target": "vera"}]}]}`).OK()

	question := vera.hears("попадание!")
	wantEqual(t, "another's press", oleg.press(question, "Уклонение"), staleNote)
	g.GM.Get(fight).Has("waiting_for.0.kind", `"reaction"`)
	wantEqual(t, "her own", vera.press(question, "Уклонение"), "")
	g.GM.Get(fight).Has("phase", `"between_rounds"`)
	wantEqual(t, "a second press", vera.press(question, "Уклонение"), staleNote)
	vera.hasHeard(0, "[Уклонение")

	g.GM.Post(fight+"/undo", `{"keep_plans": false}`).OK()
	vera.hears("попадание!")
	wantEqual(t, "the button from before the undo", vera.press(question, "Уклонение"), staleNote)
	vera.Say("уворачиваюсь")
	vera.hears("Понято так")
	g.GM.Get(fight).Has("phase", `"between_rounds"`)
}

func TestATurnIsPlayedAndATestIsRolledAtOnce(t *testing.T) {
	g := newGame(t, "d6")
	vera, oleg := g.vera(), g.oleg()
	fight := g.openRound("")
	vera.hears("Ваш ход")
	oleg.hasHeard(0, "Ваш ход")
	vera.Say("стреляю в первую крысу")
	oleg.hears("Ваш ход")
	g.Vera.Get(fight).Has("combatants.0.sheet.weapons.0.loaded", "7")

	g.GM.Post(g.Path+"/test-requests", `{"characters": [%q], "stat": "shooting", "reason": "По бутылкам"}`, g.Vera.Character).OK()
	asked := vera.hears("Мастер просит тест", "По бутылкам")
	wantEqual(t, "the press", vera.press(asked, "Бросить"), "")
	wantEqual(t, "a second press", vera.press(asked, "Бросить"), staleNote)
	g.GM.Get(g.Path+"/test-requests").Has("items.0.status", `"answered"`)
	wantEqual(t, "tests", len(g.GM.All(g.Path+"/tests")), 1)
}

func TestWordsWithNoLabelAreReadByWhatIsAwaited(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	vera.Say("привет")
	vera.hears("Не вижу")
	plan := g.openRound("") + "/rounds/1/plans/vera"
	vera.Say("а сколько до первой крысы?")
	vera.hears("Не вижу")
	vera.Say("Кидаю 2д6+1 на удачу")
	vera.hears("бросает 2d6+1")
	vera.Say("тест на уворот")
	vera.hears("тест «Уклонение»")
	wantEqual(t, "her plan so far", g.Vera.Get(plan).Status, 404)

	vera.Say("Вера ныряет за ящики. Успеет ли?\n\nЗаявка: целюсь")
	vera.hears("Понято так", "Прицеливание")
	vera.Say("спасибо!")
	vera.hears("не выполнена")
	g.Vera.Get(plan).Has("actions.#.action", `["aim"]`)
	vera.Say("пас")
	vera.hears("Понято так")
	g.Vera.Get(plan).Has("actions", "[]")
}

func TestAPlanThatComesLateIsNotTakenForTheNextRound(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	fight := g.openRound("")
	g.server.Stop()
	g.sql(`UPDATE events SET at = at - interval '1 hour'`)
	g.sql(`UPDATE encounters SET created_at = created_at - interval '1 hour'`)
	g.server.Resume()
	g.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": []}, {"combatant": "oleg", "actions": []},
		{"combatant": "rat-1", "actions": []}, {"combatant": "rat-2", "actions": []}]}`).OK()

	vera.Send(map[string]any{"text": "целюсь", "date": time.Now().Add(-time.Minute).Unix()})
	vera.hears("не выполнена", "раунд")
	wantEqual(t, "her plan for round 2", g.Vera.Get(fight+"/rounds/2/plans/vera").Status, 404)
	vera.Say("целюсь")
	vera.hears("Понято так", "раунд 2")
}

func TestAnUndoAsksAgain(t *testing.T) {
	g := newGame(t, "d6")
	vera := g.vera()
	fight := g.openRound("")
	vera.hears("Ваш ход")
	vera.Say("стреляю в первую крысу")
	vera.hasHeard(1, "Ваш ход")
	g.GM.Post(fight+"/undo", `{"reason": "Забыл про дым", "keep_plans": false}`).OK()
	vera.hears("Забыл про дым")
	vera.hears("Ваш ход")
	vera.Say("стреляю во вторую крысу")
	vera.hears("Понято так", "Крыса-2")
	g.Vera.Get(fight).Has("combatants.0.sheet.weapons.0.loaded", "7")
}

func TestOnlyWhoIsStillAwaitedIsReminded(t *testing.T) {
	g := newGame(t, "d100")
	vera, oleg := g.vera(), g.oleg()
	fight := g.openRound(`"deadline": "48h", "on_deadline": "remind"`)
	oleg.hears("Ваш ход")
	oleg.Say("целюсь")
	oleg.hears("Заявка принята")
	g.settle()
	g.server.Stop()
	g.sql(`UPDATE encounters SET due_at = now(), conduct = regexp_replace(conduct::text, '"remind_at":"[^"]+"', '"remind_at":"2001-01-01T00:00:00Z"', 'g')::json`)
	g.server.Resume()
	vera.hears("срок подходит к концу", "Ждём заявку до")
	g.GM.Patch(fight, `{"deadline": "100ms"}`).OK()
	vera.hears("Срок вышел", "Ваш ход")
	oleg.hasHeard(1, "Ваш ход")

	vera.Say("/status")
	vera.hears("300/300", "Крыса-1")
	vera.hears("Ваш ход")
	oleg.Say("/status")
	oleg.hears("ничего не ждут")
}

func TestAGroupRollsTestsAndPlans(t *testing.T) {
	g := newGame(t, "d100")
	vera, gm := g.vera(), g.gm()
	group, addBot := vera.inGroup(5), g.GM.Get(g.Path+"/bot").Text("group_url")

	group.Say("/roll@" + telegramtest.BotName + " 2d6+1 урон")
	wantEqual(t, "the topic", group.hears("2d6+1", "урон").Topic, 5)
	group.Open(addBot)
	group.hears("только мастер")
	gm.inGroup(5).Open(addBot)
	group.hears("будут приходить сюда")
	hook := g.GM.Get(g.Path+"/webhooks").Has("items.#.chat_id", fmt.Sprintf("[%d]", groupID)).Has("items.0.style", `"story"`).Text("items.0.id")
	g.GM.Patch("/v1/webhooks/"+hook, `{"min_interval": "0s"}`).OK()

	for _, ignored := range []string{"2d6", "Бросок: 2d6", "/roll@other_bot 2d6", "/weather"} {
		group.Say(ignored)
	}
	group.Send(map[string]any{"text": "/roll 2d6", "forward_origin": map[string]any{"type": "user"}})
	g.person(77, "Stranger").inGroup(5).Say("/roll 2d6")
	group.hears("не знаю, за кого")
	group.Say("/test уворот, тяжело")
	group.hears("Вера", "Уклонение")
	wantEqual(t, "rolls", g.rolls(), 1)

	fight := g.openRound("")
	group.Say("/plan стреляю во вторую крысу")
	vera.hears("Понято так", "Крыса-2")
	g.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.0.target", `"rat-2"`)
	group.hasHeard(1, "Заявка принята")
	group.hasHeard(1, "Уклонение")
	group.hasHeard(0, "стреляет")
	group.hasHeard(0, "выстрел")
}

func TestOnlyHisOwnWordsRun(t *testing.T) {
	g := newGame(t, "d100")
	vera := g.vera()
	vera.Send(map[string]any{"text": "2d6", "forward_origin": map[string]any{"type": "user"}})
	vera.hears("Пересланные")
	vera.Send(map[string]any{"text": "Бросок: 2d6\nвот так?", "entities": []any{map[string]any{"type": "blockquote", "offset": 0, "length": 11}}})
	vera.hears("Не вижу")
	vera.Send(map[string]any{"sticker": map[string]any{"emoji": "🎲"}})
	vera.hears("/status")
	vera.Send(map[string]any{"text": 17}) // which cannot be read, and must hold nothing back
	vera.Say("/roll 2d6 <b>&amp; " + strings.Repeat("ы", 4000))
	vera.hears("не выполнена")
	wantEqual(t, "rolls", g.rolls(), 0)

	said := vera.Say("2д6 <b>t.me/x</b> & co")
	vera.hears("2d6", "t.me/x")
	said.Edit("3д6")
	vera.hears("Уже сыграно")
	wantEqual(t, "rolls after an edit", g.rolls(), 1)
}

func TestNobodyIsToldASecretThatIsNotHis(t *testing.T) {
	g := newGame(t, "d100")
	vera, gm := g.vera(), g.gm()
	g.toughen()
	g.GM.Patch("/v1/characters/"+g.Rat, `{"sheet": {"max_health": 277, "health": 277}}`).OK()
	assassin := g.GM.Post(g.Path+"/characters", `{"name": "Убийца", "unseen": true, "sheet": %s}`, g.Sheet).OK().Text("id")
	fight := g.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"},
		{"id": "knife", "character": %q, "side": "rats", "conditions": ["hidden"]}]`, g.Vera.Character, g.Rat, assassin))
	g.GM.Post(g.Path+"/rolls", `{"expression": "d6", "secret": true, "reason": "Ловушка"}`).OK()
	g.GM.Post(fight+"/rounds", `{}`).OK()
	gm.hears("Убийца", "Ваш ход")

	group := gm.inGroup(0)
	group.Say("/plan Убийца: стреляет в никого")
	gm.Say("Убийца: целится\nКрыса: целится")
	gm.hears("Понято так", "Убийца")
	vera.Say("/status")
	vera.Say("целюсь")
	g.settle()
	g.GM.Get(fight).Has("phase", `"between_rounds"`)
	for _, secret := range []string{"Убийц", "knife", "Ловушка", "277/277"} {
		vera.hasHeard(0, secret)
		group.hasHeard(0, secret)
	}
	wantEqual(t, "the GM is told the rat's health", strings.Contains(gm.history(), "277/277"), true)
}

func TestOneBotServesSeveralCampaigns(t *testing.T) {
	first := newGame(t, "d100")
	second := first.another("d6")
	second.GM.Patch(second.Path, `{"name": "Конвой"}`).OK()
	vera := second.link(first.vera(), second.Vera)
	oleg := first.oleg()

	vera.Say("2d6")
	which := vera.hears("Для какой это кампании")
	vera.press(which, "Конвой")
	vera.hears("2d6", "Кампания: Конвой")
	wantEqual(t, "the other button", vera.press(which, "Подулей"), staleNote)
	wantEqual(t, "rolls", [2]int{first.rolls(), second.rolls()}, [2]int{0, 1})

	fight := first.openRound("")
	vera.Say("целюсь") // she is in only one fight
	vera.hears("Заявка принята")
	first.Vera.Get(fight+"/rounds/1/plans/vera").Has("actions.0.action", `"aim"`)

	group := second.gm().inGroup(0)
	group.Say("/here")
	group.hears("«Конвой» будут приходить сюда")
	oleg.inGroup(0).Say("/roll d6")
	group.hears("не подключены к кампании этой группы")
	vera.inGroup(0).Say("/roll d6")
	first.settle()
	wantEqual(t, "rolls after the group's", [2]int{first.rolls(), second.rolls()}, [2]int{0, 2})

	first.GM.Delete(first.Path).OK()
	vera.Say("d6")
	second.settle()
	wantEqual(t, "rolls with one campaign left", second.rolls(), 3)
	wantEqual(t, "links left", second.sql(`SELECT FROM bot_links`), 2)
}

// The stand-in itself fails the test on a message that Telegram would not take whole.
func TestALargeFightReachesEveryPlayerInEnglish(t *testing.T) {
	g := newGame(t, "d100")
	g.GM.Patch(g.Path, `{"language": "en"}`).OK()
	combatants := []string{fmt.Sprintf(`{"character": %q, "side": "rats", "copies": 80, "orders": {"autopilot": "always"}}`, g.Rat)}
	var players []*reader
	for i := range 20 {
		member, player := g.AddPlayer(fmt.Sprintf("<b>Scout & %d", i), ""), g.person(int64(100+i), "Scout")
		player.Open(g.invite(member))
		combatants, players = append(combatants, fmt.Sprintf(`{"character": %q, "side": "gang"}`, member.Character)), append(players, player)
	}
	fight := g.Encounter(`"combatants": [` + strings.Join(combatants, ", ") + `]`)
	g.GM.Post(fight+"/rounds", `{}`).OK()
	for _, player := range players {
		player.hears("you are <b>Scout & ")
		player.hears("Your move")
		player.Say("shoot the nearest")
	}
	for _, player := range players {
		player.hears("Read so", "Shoot")
	}
	g.settle()
	g.GM.Get(fight).Has("phase", `"between_rounds"`)
}
