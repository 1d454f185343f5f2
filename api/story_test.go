package api_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

func wantTold(t *testing.T, report string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(report, part) {
			t.Errorf("%q is not in:\n%s", part, report)
		}
	}
}

func wantUntold(t *testing.T, report string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(report, part) {
			t.Errorf("%q is in:\n%s", part, report)
		}
	}
}

func newReferee(t *testing.T, ruleset string) referee {
	t.Helper()
	_, table := newTable(t, ruleset)
	return referee{table, rand.New(rand.NewPCG(1, 1))}
}

func (r referee) story(path string) string {
	return reportOf(r.GM.Client, path+"/report?style=story&format=text")
}

func TestAStoryEndsWithWhatAPlayerNeeds(t *testing.T) {
	r := newReferee(t, "d100")
	// The wall hides Крыса-3 from Вера alone.
	fight := r.Encounter(fmt.Sprintf(`"deadline": "24h", "walls": [{"points": [{"x": 6, "y": -1}, {"x": 6, "y": 1}]}], "combatants": [
		{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
		{"id": "oleg", "character": %q, "side": "gang", "position": {"x": 0, "y": 8}},
		{"id": "rat", "character": %q, "copies": 3, "side": "rats"}]`, r.Vera.Character, r.Oleg.Character, r.Rat))
	r.GM.Post(fight+"/rulings", `{"reason": "По местам", "changes": [{"kind": "place", "combatants": ["rat-1"], "to": {"x": 1, "y": 0}},
		{"kind": "place", "combatants": ["rat-2"], "to": {"x": 3, "y": 4}}, {"kind": "place", "combatants": ["rat-3"], "to": {"x": 12, "y": 0}}]}`).OK()
	// The least aware declares first: Крыса-3, Олег, Вера, Крыса-1, Крыса-2.
	r.play(fight+"/rounds", ``, 3, 2, 4, 5, 1)
	r.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "rat-3", "actions": [{"action": "run", "toward": "oleg"}]},
		{"combatant": "rat-2", "actions": [{"action": "charge", "target": "vera"}]}]}`).OK()

	story := r.story(fight)
	wantTold(t, story, ".png?round=1", "• Вера: 12/12.", "• Крыса-1, Крыса-2, Крыса-3: без ран.",
		"• Вера: Крыса-1 — вплотную; Крыса-2 — 5 м. Вне линии огня: Крыса-3 — 12 м.",
		"• Олег: Крыса-2 — 5 м; Крыса-1 — 8,1 м; Крыса-3 — 14 м.",
		"Уже заявлено\n• Крыса-3 бежит к Олегу.", "Ждём заявку до ", "Сначала заявляет Олег.")
	wantUntold(t, story, "бросается") // the other plan is still sealed

	// What follows a plan alone is short, and what follows a change recalls the earlier plans.
	reply := r.Oleg.Post(r.Path+"/posts", `{"source": "forum", "post_id": "1", "text": "[ход]стреляю в Крысу-2[/ход]", "style": "story", "format": "text"}`).OK().Text("reply.0")
	wantTold(t, reply, "• Олег стреляет в Крысу-2.", "Сначала заявляет Вера.")
	wantUntold(t, reply, "Положение", "Крыса-3 бежит")
	seq := r.GM.Get(r.Path + "/report").Text("last_seq")
	r.GM.Post(fight+"/rulings", `{"reason": "Скользко", "changes": [{"kind": "condition", "combatants": ["rat-2", "rat-3"], "add": ["prone"]}]}`).OK()
	news := r.GM.Get(r.Path + "/report?style=story&format=text&after=" + seq).OK()
	wantTold(t, news.Text("parts.0"), "• Крыса-2 и Крыса-3 падают.", "Положение", "• Крыса-3 бежит к Олегу.\n• Олег стреляет в Крысу-2.")
	if !strings.HasSuffix(news.Text("parts.0"), "?round=1&through="+news.Text("last_seq")) {
		t.Errorf("the last link does not say how far it tells: %s", news.Text("parts.0"))
	}
}

// volley plays a round in which Вера, Крыса-1, Олег, Крыса-2 and Крыса-3 act in that order. Every
// rat shoots at Олег and misses, Олег waits, and Вера hits Крыса-1, who fails to dodge.
func (r referee) volley() string {
	fight := r.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang"}, {"id": "oleg", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "copies": 3}]`, r.Vera.Character, r.Oleg.Character, r.Rat))
	r.play(fight+"/rounds", ``, 1, 2, 3, 4, 5)
	r.GM.Post(fight+"/rulings", `{"reason": "Свет [b]гаснет[/b]…\n\nгде-то капает", "changes": []}`).OK()
	const shoot = `"actions": [{"action": "shoot", "target": "oleg"}]`
	// To his agility each rat adds 3 for the AP that he has left, and Олег 5.
	// 14 turned round is 41, the body; 10 + 2 less a Toughness bonus of 4 is 8, of 12 health.
	r.play(fight+"/rounds/1/plans", `"plans": [{"combatant": "vera", "actions": [{"action": "aim"}, {"action": "shoot", "target": "rat-1"}]},
		{"combatant": "oleg"}, {"combatant": "rat-1", `+shoot+`}, {"combatant": "rat-2", `+shoot+`}, {"combatant": "rat-3", `+shoot+`}],`,
		10, 2, 6, 2, 1, 14, 90, 10, 90, 90, 90)
	return fight
}

func TestAStoryTellsATurnInASentenceAndACrowdTogether(t *testing.T) {
	r := newReferee(t, "d100")
	fight := r.volley()
	wantTold(t, r.story(fight), "Засада — раунд 1\n\nСвет [b]гаснет[/b]…\n\nгде-то капает\n\n"+
		"Вера целится и стреляет в Крысу-1: попадание в корпус, 8 урона, тяжёлые раны.\n"+
		"Крыса-1, Крыса-2 и Крыса-3 стреляют в Олега: промахи.\nОлег ничего не предпринимает.\n", "Есть кубики, введённые вручную")
	wantTold(t, reportOf(r.GM.Client, fight+"/report?style=story&format=text&lang=en"),
		"Вера aims and shoots at Крыса-1: a hit to the body, 8 damage, badly wounded.\nКрыса-1, Крыса-2 and Крыса-3 shoot at Олег: misses.")

	lines := r.Vera.With("Accept-Language", "ru").Get(r.Path + "/story").OK().Get("lines.#.spans.#.text").Raw
	wantTold(t, lines, "целится и стреляет в Крысу-1")
	wantUntold(t, lines, "Положение", "закрытая заявка")
	wantUntold(t, r.Vera.Get(r.Path+"/story?through=9").OK().Has("last_seq", "9").Get("lines").Raw, "Крыс")
}

func TestGenderAndNameFormsCorrectAStory(t *testing.T) {
	r := newReferee(t, "d100")
	r.GM.Patch("/v1/characters/"+r.Oleg.Character, `{"name": "Ариэль"}`).OK()
	fight := r.volley()
	wantTold(t, r.story(fight), "стреляют (цель — Ариэль): промахи")
	for patch, want := range map[string]string{`{"gender": "male"}`: "в Ариэля:", `{"gender": "female"}`: "в Ариэль:"} {
		r.Oleg.Patch("/v1/characters/"+r.Oleg.Character, "%s", patch).OK()
		wantTold(t, r.story(fight), want)
	}
	r.GM.Patch("/v1/characters/"+r.Rat, `{"name_forms": {"accusative": "Крысищу"}}`).OK()
	wantTold(t, r.story(fight), "стреляет в Крысищу-1")
}

func TestWorkingsAreFoldedAndLengthCountedAsTheForumDoes(t *testing.T) {
	r := newReferee(t, "d100")
	path := r.volley() + "/report?style=story&forum="
	for forum, tags := range map[string][3]string{
		"mybb":      {`[spoiler="Расчёты"]`, "[/spoiler]", "[img]http"},
		"xenforo":   {`[SPOILER="Расчёты"]`, "[/SPOILER]", "[img]http"},
		"discourse": {"[details=\"Расчёты\"]\n", "\n[/details]", "![Поле боя](http"},
	} {
		story, rest, _ := strings.Cut(reportOf(r.GM.Client, path+forum), tags[0])
		workings, closing, _ := strings.Cut(rest, tags[1])
		wantUntold(t, story+closing, "Бросок", "[b]гаснет")
		wantTold(t, workings, "Бросок", "база 40")
		wantTold(t, closing, tags[2], "through=")

		for _, limit := range []int{100, 700} {
			for _, part := range r.GM.Get(path + forum + "&max_chars=" + strconv.Itoa(limit)).OK().Get("parts").Array() {
				text, length := part.String(), utf8.RuneCountInString(part.String())
				if forum == "mybb" {
					length = len(text)
				}
				if length > limit || strings.Count(text, tags[0]) != strings.Count(text, tags[1]) {
					t.Errorf("%s: a part of %d, for a limit of %d: %s", forum, length, limit, text)
				}
			}
		}
	}
	for _, unfolded := range []string{"plain", "phpbb", "mybb&format=text"} {
		report := reportOf(r.GM.Client, path+unfolded)
		wantUntold(t, report, "Бросок", "spoiler")
		wantTold(t, report, "Все броски")
	}

	// A story pasted into a followed topic comes back as a post, and must hold no command.
	for _, forum := range []string{"mybb", "discourse"} {
		r.GM.Post(r.Path+"/posts", `{"source": "forum", "post_id": "1", "text": %q, "reading": "natural", "dry_run": true}`, reportOf(r.GM.Client, path+forum)).OK().
			Has("results.#", "0").Has("errors.#", "0")
	}
}

func TestAStorySaysWhereAMoveEndsAndWhoDodges(t *testing.T) {
	r := newReferee(t, "d100")
	fight := r.Encounter(fmt.Sprintf(`"places": [{"id": "шлюз", "at": {"x": 0, "y": 4}}], "combatants": [
		{"id": "oleg", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 10, "y": 0}}]`, r.Oleg.Character, r.Rat))
	r.play(fight+"/rounds", ``, 1, 2)
	r.play(fight+"/rounds/1/plans", `"plans": [{"combatant": "oleg", "actions": [{"action": "move", "place": "шлюз"}]},
		{"combatant": "rat", "actions": [{"action": "shoot", "target": "oleg"}]}],`, 10, 1, 2, 2)
	wantTold(t, r.story(fight), "Олег идёт к шлюзу.\nКрыса стреляет в Олега, но тот уклоняется.")
}

func TestAStoryThatStartsInsideATurn(t *testing.T) {
	r := newReferee(t, "d100")
	fight := r.Skirmish("")
	r.GM.Patch(fight+"/combatants/oleg/orders", `{"reaction": "ask"}`).OK()
	r.play(fight+"/rounds", ``, 1, 2, 3, 4)
	r.play(fight+"/rounds/1/plans", `"plans": [{"combatant": "vera", "actions": [{"action": "aim"}]}, {"combatant": "oleg"}, {"combatant": "rat-2"},
		{"combatant": "rat-1", "actions": [{"action": "shoot", "target": "oleg"}]}],`, 1, 2, 10, 3, 14)
	before := r.GM.Get(r.Path + "/report?style=story&format=text")
	wantTold(t, before.Text("parts.0"), "Крыса-1 стреляет в Олега: попадание.", "• Вера целится.", "Ждём реакцию")
	r.play(fight+"/answers", `"prompt": `+r.GM.Get(fight).Get("waiting_for.0.id").Raw+`, "choice": "dodge",`, 90, 5)
	wantTold(t, reportOf(r.GM.Client, r.Path+"/report?style=story&format=text&after="+before.Text("last_seq")),
		"Олег не успевает защититься и получает 3 урона в корпус (лёгкие раны).")
}
