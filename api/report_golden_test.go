package api_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/api/apitest"
)

var updateReports = flag.Bool("update-reports", false, "rewrite testdata/reports; read what changed before you keep it")

// referee plays as a GM who enters his own dice, so that a fight is the same every time.
type referee struct {
	*apitest.Table
	dice *rand.Rand
}

// play sends a command with the given faces, and then with seeded ones until it has enough.
func (r referee) play(path, members string, faces ...int) {
	r.GM.TB.Helper()
	for {
		got := r.GM.Post(path, `{%s "faces": %s}`, members, strings.Join(strings.Fields(fmt.Sprint(faces)), ","))
		if got.Status != http.StatusUnprocessableEntity || got.Text("code") != "dice_needed" {
			got.OK()
			return
		}
		faces = append(faces, 1+r.dice.IntN(int(got.Get("sides").Int())))
	}
}

func reportOf(c apitest.Client, path string) string {
	c.TB.Helper()
	var parts []string
	for _, part := range c.Get(path).OK().Get("parts").Array() {
		parts = append(parts, part.String())
	}
	return strings.Join(parts, "\n")
}

var varying = regexp.MustCompile(`http://[^/]+(/\w/)[0-9a-f-]{36}`)

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", "reports", name)
	got = varying.ReplaceAllString(got, "https://dice.example.org${1}ID") + "\n"
	if *updateReports {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
		t.Errorf("%s (if the change is meant, run with -update-reports): %v\n%s", path, err, diff)
	}
}

func goldenReports(t *testing.T, game string, r referee, fight string) {
	t.Helper()
	golden(t, game+"-log.ru.txt", reportOf(r.GM.Client, r.Path+"/report?format=text"))
	golden(t, game+"-log.en.txt", reportOf(r.GM.Client, r.Path+"/report?format=text&lang=en"))
	golden(t, game+"-story.ru.txt", reportOf(r.GM.Client, r.Path+"/report?style=story&format=text"))
	golden(t, game+"-story.en.txt", reportOf(r.GM.Client, r.Path+"/report?style=story&format=text&lang=en"))
	golden(t, game+"-story.ru.bbcode", reportOf(r.GM.Client, fight+"/rounds/1/report?style=story&forum=mybb"))
	golden(t, game+"-character.ru.txt", reportOf(r.GM.Client, "/v1/characters/"+r.Vera.Character+"/report?format=text"))
	golden(t, game+"-round.ru.bbcode", reportOf(r.GM.Client, fight+"/rounds/1/report"))
	golden(t, game+"-round-gm.ru.md", reportOf(r.GM.Client, fight+"/rounds/1/report?format=markdown&audience=gm"))
}

func TestGoldenD100Reports(t *testing.T) {
	t.Parallel()
	r := referee{apitest.Start(t).NewTable("d100"), rand.New(rand.NewPCG(1, 1))}
	r.GM.Patch("/v1/characters/"+r.Vera.Character, `{"biography": "Выросла у шлюзов.\nНе любит крыс."}`).OK()
	r.play(r.Path+"/tests", `"character": "`+r.Vera.Character+`", "skill": "dodge", "difficulty": "hard",
		"modifiers": [{"name": "Скользко", "value": -10}], "reason": "Через провал",`, 42)
	r.play(r.Path+"/tests", `"character": "`+r.Oleg.Character+`", "characteristic": "strength", "helpers": ["`+r.Vera.Character+`"],
		"against": {"character": "`+r.Rat+`", "characteristic": "strength"},`, 18, 33)
	r.play(r.Path+"/rolls", `"expression": "4д6kh3+2", "character": "`+r.Vera.Character+`", "reason": "Добыча",`, 5, 1, 6, 3)

	fight := r.Encounter(fmt.Sprintf(`"covers": [{"id": "ящик", "at": {"x": 0, "y": 0}, "radius": 1, "armour": 4}], "combatants": [
		{"id": "vera", "character": %q, "side": "банда"}, {"id": "oleg", "character": %q, "side": "банда"},
		{"id": "rat", "character": %q, "side": "крысы", "copies": 2, "ambushed": true}]`, r.Vera.Character, r.Oleg.Character, r.Rat))
	r.play(fight+"/rounds", ``, 20, 77, 7, 3, 5)
	r.play(fight+"/rounds/1/plans", `"plans": [
		{"combatant": "vera", "actions": [{"action": "aim", "ap": 1}, {"action": "shoot", "target": "rat-2"}], "micro": ["Кричит"]},
		{"combatant": "oleg", "actions": [{"action": "attack", "target": "rat-1"}, {"action": "move", "toward": "rat-1"}]},
		{"combatant": "rat-1", "actions": [{"action": "charge", "target": "oleg"}]}],`, 9, 2, 6, 14, 7, 55, 23, 81, 3, 31, 64, 4)
	r.play(fight+"/rulings", `"reason": "Обвал", "changes": [{"kind": "damage", "combatants": ["rat-2"], "amount": "1d10", "location": "body"},
		{"kind": "condition", "combatants": ["vera"], "add": ["prone"]}],`)
	r.play(fight+"/rounds", ``)
	r.play(fight+"/rounds/2/plans", `"plans": [
		{"combatant": "vera", "actions": [{"action": "suppress", "area": {"at": {"x": 10, "y": 2}, "radius": 2}}]},
		{"combatant": "oleg", "actions": [{"action": "trip", "target": "rat-1"}, {"action": "grab", "target": "rat-1"}]},
		{"combatant": "rat-1", "actions": [{"action": "swift_attack", "targets": ["oleg", "oleg"]}]},
		{"combatant": "rat-2", "actions": [{"action": "run", "toward": "vera"}]}],`)
	r.play(fight+"/rounds", ``)
	goldenReports(t, "d100", r, fight)
}

func TestGoldenD6Reports(t *testing.T) {
	t.Parallel()
	r := referee{apitest.Start(t).NewTable("d6"), rand.New(rand.NewPCG(1, 1))}
	r.GM.Post("/v1/characters/"+r.Vera.Character+"/awards", `{"experience": 400, "missions": 1, "reason": "Конвой"}`).OK()
	r.Vera.Post("/v1/characters/"+r.Vera.Character+"/purchases", `{"tier": "agility"}`).OK()
	r.play(r.Path+"/tests", `"character": "`+r.Vera.Character+`", "ability": "Медицина", "difficulty": "medium",`, 2, 3, 4)

	fight := r.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "vera", "character": %q, "side": "пилоты"}, {"id": "oleg", "character": %q, "side": "пилоты"},
		{"id": "rat", "character": %q, "side": "крысы", "copies": 2, "cover": "light"}]`, r.Vera.Character, r.Oleg.Character, r.Rat))
	turn := func(round int, who, actions string, faces ...int) {
		r.play(fmt.Sprintf("%s/rounds/%d/turns", fight, round), fmt.Sprintf(`"combatant": %q, "actions": [%s],`, who, actions), faces...)
	}
	const shootRat = `{"action": "shoot", "target": "rat-1"}`
	r.play(fight+"/rounds", ``)
	turn(1, "vera", `{"action": "take_cover", "cover": "medium"},`+shootRat+","+shootRat+","+shootRat, 1, 2, 3, 2, 4, 3, 2, 2, 1, 4, 5, 5, 6, 4, 80)
	turn(1, "rat-2", `{"action": "strike", "target": "oleg"}, {"action": "shoot", "target": "oleg"}`, 3, 3, 2, 2, 6, 5, 4, 3, 2, 1, 1, 4, 2, 3, 2)
	turn(1, "oleg", `{"action": "escape"}, {"action": "use_ability", "item": "medkit", "target": "oleg"}, {"action": "shoot", "target": "rat-2"}`,
		5, 5, 3, 2, 1, 2, 3, 3, 5, 6, 6, 2, 3)
	r.play(fight+"/rounds", ``)
	turn(2, "rat-2", ``)
	r.GM.Post(fight+"/undo", `{"reason": "Рано пропустил ход", "keep_plans": false}`).OK()
	turn(2, "vera", `{"action": "reload"}, {"action": "finish_off", "target": "rat-1"}`)
	goldenReports(t, "d6", r, fight)
}
