package api_test

import (
	"fmt"
	"strings"
	"testing"
)

// bothStyles is the campaign's whole log, in full and as a story.
func (r referee) bothStyles(audience string) (full, story string) {
	path := r.Path + "/report?format=text&audience=" + audience
	return reportOf(r.GM.Client, path), reportOf(r.GM.Client, path+"&style=story")
}

func TestBeingDownHasOneNameAndIsToldOnce(t *testing.T) {
	r := newReferee(t, "d100")
	fight := r.Skirmish("")
	r.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": ["rat-1"], "amount": 50, "location": "body"}]}`).OK()
	full, story := r.bothStyles("public")
	wantEqual(t, "tellings in full", strings.Count(full, "боя"), 1)
	wantTold(t, full, "• Крыса-1 выбывает из боя.")
	wantTold(t, story, "выбывает из боя", "• Крыса-1: вне боя.")
	wantTold(t, reportOf(r.GM.Client, fight+"/report?format=text"), "• Крыса-1 (rats): вне боя.")
	wantUntold(t, full+story, "строя")
}

func TestAnIdleTurnSaysSo(t *testing.T) {
	r := newReferee(t, "d100")
	r.volley()
	full, story := r.bothStyles("public")
	wantTold(t, full, "Ходит Олег\n• Без действий.\n")
	wantTold(t, story, "Олег ничего не предпринимает.")
}

func TestAHelplessTargetsDieIsNotAmongTheWeapons(t *testing.T) {
	r := newReferee(t, "d100")
	fight := r.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang", "position": {"x": 0, "y": 0}},
		{"id": "rat", "character": %q, "side": "rats", "position": {"x": 1, "y": 0}, "conditions": ["helpless"]}]`, r.Vera.Character, r.Rat))
	r.play(fight+"/rounds", ``)
	// Her agility, the location, the sword's die, and the helpless target's.
	r.play(fight+"/rounds/1/plans", `"plans": [{"combatant": "vera", "actions": [{"action": "attack", "target": "rat"}]}],`, 5, 5, 5, 5)
	full, _ := r.bothStyles("public")
	wantTold(t, full, "1d10 = 5; сила +4; беспомощная цель +")
}

func TestAGrenadeHasNoCartridgesAndAKnifeNoBullet(t *testing.T) {
	r := newReferee(t, "d6")
	r.GM.Patch("/v1/characters/"+r.Vera.Character, `{"sheet": {"weapons": [
		{"id": "knife", "name": "Нож", "class": "light_melee", "damage": "1d6+20"},
		{"id": "grenade", "name": "Граната", "class": "thrown", "damage": "1d6", "magazine": 3}]}}`).OK()
	fight := r.Skirmish("")
	r.play(fight+"/rounds", ``)
	// The grenade misses. The knife hits, is not stopped, and wounds the torso by a roll of 2.
	r.play(fight+"/rounds/1/turns", `"combatant": "vera", "actions": [{"action": "throw", "weapon": "grenade", "target": "rat-2"},
		{"action": "strike", "weapon": "knife", "target": "rat-1"}],`, 6, 6, 6, 6, 1, 1, 1, 2, 6, 6, 6, 6, 1, 1, 2)
	full, story := r.bothStyles("public")
	wantTold(t, full, "Боезапас: 2", "критический урон: торс (d6: 1).", "травма (торс). Тяжесть травмы — 1d6+1, выпало 2.")
	wantTold(t, story, "Вера бросает «Гранату» в Крысу-2: промах. Затем бьёт Крысу-1: попадание, 21 урона, Крыса-1 теряет сознание и получает критическую рану в торс.")
	wantUntold(t, full+story, "атрон", "улевое", ") (")
}

func TestAGrenadeIsThrownAndAnyOtherThingUsed(t *testing.T) {
	r := newReferee(t, "d6")
	const harms = `"changes": [{"kind": "damage", "amount": 1}]`
	r.GM.Patch("/v1/characters/"+r.Vera.Character, `{"sheet": {"items": [{"name": "Хлопушка", "use": {"targets": 2, %s}}, {"name": "Шокер", "use": {%[1]s}}]}}`, harms).OK()
	fight := r.Skirmish("")
	r.play(fight+"/rounds", ``)
	refused := r.GM.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "actions": [{"action": "use", "item": "Шокер", "targets": ["rat-1", "rat-2"]}]}`)
	wantTold(t, refused.Get("detail").Str, "targets")
	r.play(fight+"/rounds/1/turns", `"combatant": "vera", "actions": [
		{"action": "use", "item": "Хлопушка", "target": "rat-2"}, {"action": "use", "item": "Шокер", "target": "rat-1"}],`)
	_, story := r.bothStyles("public")
	wantTold(t, story, "Вера бросает «Хлопушку» в Крысу-2", "применяет «Шокер» на Крысу-1")
}

func TestADeathIsToldOnce(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			r := newReferee(t, ruleset)
			fight := r.Skirmish("")
			r.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["oleg"], "cause": "Балка"}]}`).OK()
			wantTold(t, reportOf(r.GM.Client, fight+"/report?format=text"), "• Олег (gang): смерть.")
			r.GM.Post(fight+"/end", `{}`).OK()
			r.GM.Post("/v1/characters/"+r.Vera.Character+"/rulings", `{"reason": "Яд", "changes": [{"kind": "kill", "cause": "Цианид"}]}`).OK()
			full, story := r.bothStyles("public")
			for _, report := range []string{full, story} {
				wantEqual(t, "tellings of the two causes", strings.Count(report, "Балка")+strings.Count(report, "Цианид"), 2)
				wantUntold(t, report, "кладбище")
			}
		})
	}
}

func TestAReplacedPlanIsMarked(t *testing.T) {
	for ruleset, c := range map[string]struct{ path, body, want string }{
		"d100": {"plans", `{"plans": [{"combatant": "vera"}]}`, "Вера заменяет заявку на раунд 1 новой"},
		"d6":   {"turns", `{"combatant": "vera", "actions": [], "early": true}`, "Вера заменяет ранний ход на раунд 1 новым"},
	} {
		t.Run(ruleset, func(t *testing.T) {
			r := newReferee(t, ruleset)
			path := r.Skirmish("") + "/rounds/1/" + c.path
			r.Vera.Post(path, "%s", c.body).OK()
			r.Vera.Post(path, "%s", c.body).OK()
			full, story := r.bothStyles("gm")
			wantEqual(t, "marks", strings.Count(full, c.want)+strings.Count(story, c.want), 2)
		})
	}
}

func TestRussianErrorsHoldNoEnglish(t *testing.T) {
	r := newReferee(t, "d100")
	gm := r.GM.With("Accept-Language", "ru")
	for body, want := range map[string]string{
		`{"expression": "1d6"`:           "текст обрывается, байт 20",
		`{"expression": 'd6'}`:           "недопустимый знак, байт 15",
		`{"reason": "a", "reason": "b"}`: "поле указано дважды, байт 16",
	} {
		wantEqual(t, body, gm.Post(r.Path+"/rolls", "%s", body).Text("detail"), "Это не JSON в кодировке UTF-8: "+want)
	}
	needed := gm.Post(r.Skirmish("")+"/rounds", `{"faces": [1]}`).Has("purpose", `"awareness"`)
	wantEqual(t, "a missing die", needed.Text("detail"), "Не хватает кубиков: кубик № 2 — d10 (внимательность)")
}
