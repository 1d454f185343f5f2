package post_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %q", part, text)
		}
	}
}

// The enemies are on autopilot, so the five posts are all that a round needs.
func TestFivePlayersPlayARoundInTheirOwnWords(t *testing.T) {
	server := apitest.Start(t)
	for ruleset, posts := range map[string][][2]string{
		"d100": {
			{"Вера", "Вера задержала дыхание.\n\n[b]Заявка:[/b] 1) целюсь 2) стреляю в ближайшего"},
			{"Хмурый", "— Ложись!\n[spoiler=Ход]жахаю из обреза по второму мутанту, потом перезаряжаюсь[/spoiler]"},
			{"Док", "Действия:\n- отойти к Вере\n- лечь\nМикро: протереть очки\nРеакция — уворот"},
			{"Лиса", "Заявка: если она рядом — бью ножом, иначе стреляю"},
			{"Бугай", "/заявка натиском на М1"},
		},
		"d6": {
			{"Волков", "Волков перекатился.\n\nХод: стреляю из винтовки в Пирата-1 два раза (4 ОД), прячусь"},
			{"Анна", "[b]Итого:[/b] лечу Кабана, 2 выстрела по второму пирату"},
			{"Кабан", "[заявка]Стрельба из тяжёлого оружия по капитану[/заявка]"},
			{"Тень", "Ход: выстрел в капитана, а если он уже лежит — в ближайшего"},
			{"Джек", "[spoiler=Действия]Подбегаю к третьему пирату и бью его ножом[/spoiler]"},
		},
	} {
		s := newScene(t, server, ruleset)
		for i, post := range posts {
			s.postAs(s.Integration, i, post[0], post[1], "").OK().Has("errors", "[]").Has("results.#.round", "[1]")
		}
		for _, enemy := range s.GM.Get(s.fight).Get(`waiting_for.#.combatant`).Array() {
			if s.GM.Get(s.fight).Text("phase") != "between_rounds" {
				s.GM.Patch(s.fight+"/combatants/"+url.PathEscape(enemy.Str)+"/orders", `{"autopilot": "always"}`).OK()
			}
		}
		s.GM.Get(s.fight).Has("round", "1").Has("phase", `"between_rounds"`)

		// What the server itself writes for the thread is prose.
		for _, format := range []string{"bbcode", "markdown", "html", "text"} {
			for _, lang := range []string{"ru", "en"} {
				report := s.GM.Get(s.fight + "/report?format=" + format + "&lang=" + lang).OK().Text("parts.0")
				reply := s.post(10, posts[0][0], "Заявка: кувыркаюсь\n\nТест: Сила", fmt.Sprintf(`, "format": %q, "lang": %q`, format, lang)+dryRun).Text("reply.0")
				s.post(11, posts[0][0], report+"\n"+reply, dryRun).Has("results", "[]").Has("errors", "[]")
			}
		}
	}
}

func TestAReportsWordOnAFallbackIsProse(t *testing.T) {
	s := newScene(t, apitest.Start(t), "d100")
	const line = "Действие «Простая атака» (цель — Крыса) отменяется — цель уже выведена из строя. Вместо него запасное: «Простой выстрел»."
	s.post(1, "Лиса", line, dryRun).Has("results", "[]").Has("errors", "[]")
}

func TestLabelsRunOnlyWhenAsked(t *testing.T) {
	s := newScene(t, apitest.Start(t), "d100")
	s.GM.Post(s.Path+"/posts", `{"source": "forum", "post_id": 1, "author": "Вера", "text": "Заявка: лечь\n[ход]выстрел в Шрама[/ход]"}`).OK().
		Has("results.#.body", `[{"actions":[{"action":"shoot","target":"шрам"}]}]`).Has("results.0.kind", `"plan"`)
	s.post(2, "Док", `<div class="quote-box spoiler-box"><div>Тест</div><blockquote><p>медицина <img src="a.gif"></p></blockquote></div>`, `, "markup": "html"`).
		Has("results.#.body", fmt.Sprintf(`[{"character":%q,"skill":"Медицина"}]`, s.characters["Док"])).
		Has("results.0.test.target_number", "58") // 48, and 10 for level 2
}

func TestAMistakeIsSettledByAChoice(t *testing.T) {
	s := newScene(t, apitest.Start(t), "d100")
	const text = "Заявка: натиск на первого или третьего мутанта\n\nТест: Сила, чудовищно"
	got := s.post(1, "Бугай", text, "").Has("errors.#.code", `["undecided","unknown_word"]`).
		Has("errors.0.candidates.#.reading", `["Бугай, раунд 1: Натиск (цель: Мутант-1)","Бугай, раунд 1: Натиск (цель: Мутант-3)"]`)
	wantIn(t, got.Text("reply.0"), "Натиск: «или» оставляет выбор открытым", "«чудовищно». Подойдёт: Элементарно")
	s.postAs(s.Integration, 1, "Бугай", text, "").OK().Has("errors.0.candidates", "").Has("errors.1.candidates.#", "5")

	choices := fmt.Sprintf(`, "choices": [{"number": 1, "body": %s}, {"number": 2}]`, got.Get("errors.0.candidates.1.body").Raw)
	s.postAs(s.GM, 1, "Бугай", text, `, "choices": [{"number": 3}]`).Refused(http.StatusUnprocessableEntity, "unknown_command")
	s.post(1, "Бугай", text, choices).Has("errors", "[]").Has("results.#.body.actions.0.target", `["мутант-3"]`)
	for _, more := range []string{choices, ""} {
		s.post(1, "Бугай", text, more).Has("errors", "[]").Has("repeat", "true").Has("results.#.reading", `["Бугай, раунд 1: Натиск (цель: Мутант-3)"]`)
	}
	s.postAs(s.Integration, 1, "Бугай", text, "").OK().Has("results.0.body", "")

	// A test that has been rolled stays as it was.
	s.post(2, "Бугай", "Тест: Сила", "")
	s.post(2, "Бугай", "Тест: Сила", `, "choices": [{"number": 1, "body": {"characteristic": "agility"}}]`).
		Has("errors.#.code", `["already_played"]`).Has("results.#.test.subject.id", `["strength"]`)
}

func TestAMistakeIsSettledByALaterMove(t *testing.T) {
	server := apitest.Start(t)
	for ruleset, author := range map[string]string{"d100": "Вера", "d6": "Анна"} {
		s := newScene(t, server, ruleset)
		for range 2 {
			s.post(1, author, "Заявка: кувыркаюсь", "").Has("errors.#.code", `["unknown_action"]`)
		}
		s.post(2, author, "Заявка: пас", "").Has("errors", "[]")
		s.post(1, author, "Заявка: кувыркаюсь", "").Has("errors", "[]").Has("results", "[]").Has("reply", "[]")
	}
}

func TestACampaignLearnsItsOwnWords(t *testing.T) {
	server := apitest.Start(t)
	s := newScene(t, server, "d6")
	const text = "Ход: стреляю в кэпа"
	got := s.post(1, "Анна", text, "").Has("errors.#.code", `["unknown_word"]`)
	wantIn(t, got.Text("errors.0.detail"), "Выстрел: непонятно, что здесь значит «кэпа»")
	taught := s.post(1, "Анна", text, `, "choices": [{"number": 1, "body": {"actions": [{"action": "shoot", "target": "капитан"}]}}]`).
		Has("results.0.synonym", fmt.Sprintf(`{"word":"кэпа","character":%q}`, s.characters["Капитан"]))
	s.GM.Post(s.Path+"/synonyms", "%s", taught.Get("results.0.synonym").Raw).OK()
	s.GM.Post(s.Path+"/synonyms", `{"word": "щёлкаю", "action": "Выстрел"}`).OK().Has("action", `"shoot"`)
	s.GM.Post(s.Path+"/synonyms", `{"word": "Берта", "weapon": "винтовка"}`).OK()
	s.GM.Post(s.Path+"/synonyms", `{"word": "а", "weapon": "нож", "action": "shoot"}`).Refused(http.StatusUnprocessableEntity, "one_of")

	file := s.GM.Get(s.Path + "/export").OK().Body
	s.GM.Delete(s.Path).OK()
	s.GM.Client = server.Admin.As(server.Admin.Post("/v1/imports", "%s", file).OK().Text("gm_token"))
	const own = "Ход: щёлкнул из Берты по кэпу"
	s.post(2, "Волков", own, dryRun).Has("results.#.body.actions", `[[{"action":"shoot","target":"капитан","weapon":"Винтовка"}]]`)
	s.post(1, "Анна", text, "").Has("repeat", "true").Has("results.0.body.actions.0.target", `"капитан"`)

	s.GM.Delete(s.Path + "/synonyms/" + url.PathEscape("БЕРТА")).OK()
	s.GM.Get(s.Path+"/synonyms").Has("items.#.word", `["кэпа","щёлкаю"]`)
	s.post(2, "Волков", own, dryRun).Has("errors.#.code", `["unknown_word"]`)
}

func TestATurnPostedEarlyWaitsSealed(t *testing.T) {
	s := newScene(t, apitest.Start(t), "d6")
	sealed := s.fight + "/rounds/2/turns/" + url.PathEscape("анна")
	got := s.postAs(s.Integration, 1, "Анна", "Ход на раунд 2: выстрел в капитана", "").OK().Has("results.0.body", "").Has("results.0.reading", "")
	wantIn(t, got.Text("reply.0"), "Ход принят и ждёт своей очереди: Анна, раунд 2")
	s.post(1, "Анна", "Ход на следующий раунд: прячусь", "").Has("errors", "[]").Has("results.#.edit", "[]")
	s.GM.Get(sealed).Has("actions.#.action", `["take_cover"]`)
	s.post(1, "Анна", "Передумала.", "")
	s.GM.Get(sealed).Has("code", `"not_found"`)
}

func TestOrdersAndPurchasesByPost(t *testing.T) {
	server := apitest.Start(t)
	s := newScene(t, server, "d100")
	s.post(1, "Вера", "Уезжаю.\n\nАвтопилот, если не успею\nРеакция: парирую", "").Has("errors", "[]").Has("results.#.kind", `["plan","plan"]`)
	s.post(2, "Вера", "[приказы]без атак вдогонку[/приказы]", "").Has("results.#.body", `[{"orders":{"free_attacks":false}}]`)
	s.GM.Get(s.fight).Has("combatants.0.orders", `{"reaction":"parry","free_attacks":false,"autopilot":"on_deadline"}`).Has("combatants.0.sealed", "")

	s = newScene(t, server, "d6")
	s.GM.Post(s.fight+"/end", `{}`).OK()
	anna := "/v1/characters/" + s.characters["Анна"]
	s.GM.Post(anna+"/awards", `{"experience": 500}`).OK()
	const text = "Покупка:\n- ступень ловкости (300 опыта)\n- +1 к медицине\n- Взлом (Интеллект)\n- сила или харизма"
	for range 2 {
		s.post(1, "Анна", text, "").Has("errors.#.code", `["undecided"]`).
			Has("results.#.body.buy", `[{"tier":"agility"},{"ability":"Медицина"},{"ability":"Взлом","characteristic":"intelligence"}]`)
	}
	// The basic tier adds 3 and costs 300, and an ability's first point 80.
	s.readBack(t, "Анна", s.post(2, "Анна", "[ход]включаю автопилот[/ход]", "").Has("errors", "[]"))
	s.GM.Get(anna).Has("sheet.characteristics.agility", "16").Has("experience", "40").Has("orders.autopilot", `"always"`)
	s.GM.Post(anna+"/awards", `{"experience": 400}`).OK()
	s.readBack(t, "Анна", s.post(3, "Анна", "[ход]прокачиваю стрельбу[/ход]", dryRun).Has("results.#.body.buy", `[{"tier":"shooting"}]`))
}

func TestAnUnconsciousAuthorIsToldSo(t *testing.T) {
	server := apitest.Start(t)
	for ruleset, author := range map[string]string{"d100": "Вера", "d6": "Анна"} {
		s := newScene(t, server, ruleset)
		s.GM.Post(s.fight+"/rulings", `{"changes": [{"kind": "sheet", "combatants": [%q], "patch": {"health": 0}}], "reason": "Обморок"}`, author).OK()
		s.post(1, author, "Заявка: пас", "").Has("errors.#.detail", fmt.Sprintf(`["%s не может действовать: без сознания"]`, author))
	}
}

func TestAGMWritesALineForEachOfHisCombatants(t *testing.T) {
	s := newScene(t, apitest.Start(t), "d6")
	s.post(1, "", "Ход:\nПират-1: стреляет в Волкова\nпотом в Анну\nКапитан уходит в тяжёлое укрытие", dryRun).Has("errors", "[]").Has("results.#.reading",
		`["Пират-1, раунд 1: Выстрел (цель: Волков); Выстрел (цель: Анна)","Капитан, раунд 1: Занять укрытие (укрытие: Тяжёлое укрытие)"]`)
}
