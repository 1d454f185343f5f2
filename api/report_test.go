package api_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"roundkeeper/api/apitest"
)

func mustSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func mustNotSay(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Errorf("%q should not be in:\n%s", phrase, text)
		}
	}
}

var proofs = regexp.MustCompile(`http://[^\]\s]+|\b[0-9a-f]{16}\b`)

// withoutProofs drops links and hashes, in which any number may turn up.
func withoutProofs(text string) string { return proofs.ReplaceAllString(text, "") }

func TestARollReportCarriesItsProof(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	roll := table.Vera.Post(table.Path+"/rolls", `{"expression": "2д6+1", "reason": "Урон"}`).OK()
	path, url, hash := "/v1/rolls/"+roll.Text("id")+"/report", roll.Text("url"), roll.Text("proof.hash")[:16]

	mustSay(t, reportOf(table.Oleg.With("Accept-Language", "en"), path), "[b]Вера[/b] бросает 2d6+1", "[b]"+roll.Text("total")+"[/b]", hash, "[url="+url+"]")
	mustSay(t, reportOf(table.Oleg.Client, path+"?format=markdown&lang=en"), "**Вера** rolls `2d6+1`", "]("+url+")")
	mustSay(t, reportOf(table.Oleg.Client, path+"?format=html"), `<a href="`+url+`">`)

	table.GM.Patch(table.Path, `{"public_links": false}`).OK()
	mustSay(t, reportOf(table.Oleg.Client, path), hash)
	mustNotSay(t, reportOf(table.Oleg.Client, path), "http")

	table.Oleg.Get("/v1/tests/"+roll.Text("id")+"/report").Refused(http.StatusNotFound, "not_found")
	for _, query := range []string{"format=pdf", "lang=de", "max_chars=99", "audience=all"} {
		if got := table.Oleg.Get(path + "?" + query); got.Status != http.StatusUnprocessableEntity {
			t.Errorf("%s: got %d", query, got.Status)
		}
	}
}

func TestReportsArePublicEvenForTheGM(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	secret := table.GM.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "reason": "Ловушка", "secret": true}`, table.Vera.Character).OK()
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "copies": 1},
		{"id": "lurker", "character": %q, "side": "rats", "conditions": ["hidden"]}]`, table.Vera.Character, table.Rat, table.Oleg.Character))
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.Vera.Post(fight+"/rounds/2/plans", `{"plans": [{"combatant": "vera", "actions": [], "micro": ["Шепчет"]}]}`).OK()

	secrets := []string{"Ловушка", "Шепчет", "Крыса-1 (rats): здоровье 12/12", "Олег (rats)"}
	everything := func(query string) string {
		return reportOf(table.GM.Client, table.Path+"/report?format=text"+query) + reportOf(table.GM.Client, fight+"/report?format=text"+query)
	}
	mustNotSay(t, everything(""), secrets...)
	mustSay(t, everything("&audience=gm"), secrets...)
	mustNotSay(t, everything("&audience=gm"), "/r/"+secret.Text("id"))
	mustNotSay(t, reportOf(table.GM.Client, fight+"/report"), "Олег")

	rat := "/v1/characters/" + table.Rat + "/report"
	mustNotSay(t, reportOf(table.GM.Client, rat), "Тесак", "40")
	mustSay(t, reportOf(table.GM.Client, rat+"?audience=gm"), "Тесак", "40")
	table.GM.Get("/v1/tests/"+secret.Text("id")+"/report").Refused(http.StatusNotFound, "not_found")
	table.GM.Get("/v1/tests/" + secret.Text("id") + "/report?audience=gm").OK()
	table.Vera.Get(rat+"?audience=gm").Refused(http.StatusForbidden, "gm_only")
}

func TestARoundReportSaysWhoIsAwaitedAndKeepsItsOwnState(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish(`"deadline": "48h"`)
	due := table.GM.Post(fight+"/rounds", `{}`).OK().Get("encounter.due_at").Time().UTC().Format("2 Jan 2006 15:04 UTC")
	turn := func(who, actions string) apitest.Response {
		return table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q, "actions": [%s]}`, who, actions).OK()
	}
	turn("rat-1", "")
	first := fight + "/rounds/1/report?format=text&lang=en"
	mustSay(t, reportOf(table.Vera.Client, first), "Waiting for a turn until "+due+": Вера, Олег, Крыса-2.")

	turn("rat-2", "")
	turn("oleg", "")
	last := turn("vera", `{"action": "shoot", "target": "rat-1"}`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Мина", "changes": [{"kind": "damage", "combatants": ["vera"], "amount": 5, "soak": false}]}`).OK()

	mustSay(t, reportOf(table.Vera.Client, first), "Вера (gang): health 12/12", last.Text("proof.hash")[:16], last.Text("encounter.url")+"?round=1")
	mustNotSay(t, reportOf(table.Vera.Client, first), "Waiting", "Мина")
	mustSay(t, reportOf(table.Vera.Client, fight+"/report?format=text&lang=en"), "round 2", "Мина", "Вера (gang): health 7/12")
	table.Vera.Get(fight+"/rounds/3/report").Refused(http.StatusNotFound, "not_found")
}

func TestAReportTellsAnUndoAndDropsWhatItVoided(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	shoot := func(target string) {
		table.Vera.Post(fight+"/rounds/1/turns", `{"combatant": "vera", "actions": [{"action": "shoot", "target": %q}]}`, target).OK()
	}
	shoot("rat-1")
	table.GM.Post(fight+"/undo", `{"reason": "Не та цель", "keep_plans": false}`).OK()
	shoot("rat-2")

	report := reportOf(table.Vera.Client, fight+"/rounds/1/report?format=text")
	mustSay(t, report, "Мастер откатывает бой", "Не та цель", "цель — Крыса-2", "° — кубики сохранены после отката")
	mustNotSay(t, report, "цель — Крыса-1")
}

func TestTheLogReportGoesOnFromTheLastPaste(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d6")
	roll := func(reason string) {
		table.Vera.Post(table.Path+"/rolls", `{"expression": "d6", "reason": %q}`, reason).OK()
	}
	roll("первый")
	pasted := table.GM.Get(table.Path+"/report").OK().Has("more", "false").Text("last_seq")
	table.GM.Get(table.Path+"/report?after="+pasted).OK().Has("parts", "[]").Has("last_seq", pasted)
	roll("второй")
	next := reportOf(table.GM.Client, table.Path+"/report?after="+pasted)
	mustSay(t, next, "второй")
	mustNotSay(t, next, "первый")

	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"id": "rat", "character": %q, "side": "rats", "copies": 200}]`, table.Rat))
	everyone := make([]string, 200)
	for i := range everyone {
		everyone[i] = fmt.Sprintf(`"rat-%d"`, i+1)
	}
	const rulings = 12
	for range rulings {
		table.GM.Post(fight+"/rulings", `{"reason": "Отдых", "changes": [{"kind": "heal", "amount": 1, "combatants": [%s]}]}`, strings.Join(everyone, ",")).OK()
	}
	cut := table.GM.Get(table.Path+"/report").OK().Has("more", "true")
	rest := table.GM.Get(table.Path+"/report?after="+cut.Text("last_seq")).OK().Has("more", "false")
	if got := strings.Count(cut.Body+rest.Body, "восстанавливает"); got != rulings*len(everyone) {
		t.Errorf("the two reports tell %d healings", got)
	}
}

func TestARoundOfThirtySplitsForDiscord(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	fight := table.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "a", "character": %q, "side": "gang", "copies": 15, "orders": {"autopilot": "always"}},
		{"id": "b", "character": %q, "side": "rats", "copies": 15, "orders": {"autopilot": "always"}}]`, table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.phase", `"between_rounds"`)

	path := fight + "/rounds/1/report?format=markdown"
	parts := table.GM.Get(path + "&max_chars=2000").OK().Get("parts").Array()
	if len(parts) < 3 {
		t.Fatalf("got %d parts", len(parts))
	}
	for _, part := range parts {
		if length := len(utf16.Encode([]rune(part.String()))); length > 2000 || strings.Count(part.String(), "*")%2 != 0 {
			t.Errorf("a part of %d is too long or leaves a tag open:\n%s", length, part)
		}
	}
	layout := regexp.MustCompile(`[\s*]`)
	whole, split := reportOf(table.GM.Client, path), reportOf(table.GM.Client, path+"&max_chars=2000")
	if layout.ReplaceAllString(whole, "") != layout.ReplaceAllString(split, "") {
		t.Error("the parts do not add up to the whole")
	}
}

func TestEachActionStandsUnderItsOwnHeading(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	miss := func(who, target string, last bool) {
		table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q, "actions": [{"action": "shoot", "target": %q}], "end_turn": %t, "faces": [6, 6, 6, 6]}`,
			who, target, last).OK()
	}
	miss("vera", "rat-1", false)
	miss("rat-2", "oleg", true)
	miss("vera", "rat-2", true)
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": ["oleg"], "amount": 30, "soak": false}]}`).OK()
	table.GM.Post(fight+"/end", `{"left_behind": ["oleg"]}`).OK()

	report := table.GM.Get(fight + "/rounds/1/report?format=text&lang=en").Text("parts.0")
	want := regexp.MustCompile(`(?s)Вера acts\n.*Крыса-2 acts\n[^\n]*\n\nВера goes on\n• Shoot.*Обвал\n• Damage: 30\..*\n\nОлег [^\n]*left`)
	if !want.MatchString(report) {
		t.Errorf("got:\n%s", report)
	}
}

func TestWhatEndsWithARoundOrAFightIsNobodysDoing(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	rule := func(change string) {
		table.GM.Post(fight+"/rulings", `{"reason": "Проба", "changes": [{%s}]}`, change).OK()
	}
	rule(`"kind": "modifier", "combatants": ["vera"], "name": "Кураж", "value": 1, "rounds": 1`)
	table.GM.Post(fight+"/rounds", `{}`).OK()
	for _, combatant := range []string{"vera", "oleg", "rat-1", "rat-2"} {
		table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q}`, combatant).OK()
	}
	table.GM.Post(fight+"/rounds", `{}`).OK()
	rule(`"kind": "sheet", "combatants": ["oleg"], "patch": {"health": 0}`)
	table.GM.Post(fight+"/rounds/2/turns", `{"combatant": "vera"}`).OK()
	table.GM.Post(fight+"/end", `{"left_behind": ["oleg"]}`).OK()

	for round, about := range map[int]string{1: "Кураж", 2: "погибает"} {
		report := table.GM.Get(fmt.Sprint(fight, "/rounds/", round, "/report?format=text")).OK().Text("parts.0")
		lines := slices.DeleteFunc(strings.Split(report, "\n"), func(line string) bool { return !strings.Contains(line, about) })
		if len(lines) == 0 || strings.HasPrefix(lines[len(lines)-1], "•") {
			t.Errorf("want %q outside anyone's turn:\n%s", about, report)
		}
	}
}

func TestANaturalExtremeIsExplained(t *testing.T) {
	_, table := newTable(t, "d100")
	table.GM.Patch(table.Path, `{"house_rules": {"natural_extremes": true}}`).OK()
	mustSay(t, logged(table, table.Vera, "campaign_changed")[0].Get("text").Str, "домашние правила (крайние броски)")
	test := func(face int) apitest.Response {
		return table.GM.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "modifiers": [{"name": "Болото", "value": -50}], "faces": [%d]}`,
			table.Vera.Character, face).OK().Has("target_number", "-10")
	}
	test(2).Has("success", "false").Has("natural", "")
	id := test(1).Has("success", "true").Has("natural", "true").Text("id")
	mustSay(t, table.GM.Get("/v1/tests/"+id+"/report?format=text").Text("parts.0"), "но это крайний бросок — успех")
}
