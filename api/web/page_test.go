//go:build e2e

package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
	"roundkeeper/api/web/browsertest"
)

const (
	hostile = "[/b][url=x] @everyone <script>document.title='owned'</script> \"><img src=x> *_~\nend"
	// hostileShown is the same name on a page.
	hostileShown = "[/b][url=x] @everyone <script>document.title='owned'</script> \"><img src=x> *_~ end"

	plate = `{"head": 50, "body": 50, "arms": 50, "legs": 50}`
)

// visit opens a page on a phone, checks what every page must hold to, and returns its text.
func visit(t *testing.T, tab *browsertest.Tab, url, name string) string {
	t.Helper()
	tab.Phone()
	tab.Do(chromedp.Navigate(url))
	backgrounds := map[string]bool{}
	for _, scheme := range []string{"dark", "light"} {
		tab.ColourScheme(scheme)
		tab.Screenshot(name + "-" + scheme)
		backgrounds[browsertest.Eval[string](tab, "getComputedStyle(document.body).backgroundColor")] = true
	}
	if len(backgrounds) != 2 {
		t.Errorf("%s looks the same in light and dark", name)
	}
	if width := browsertest.Eval[int](tab, "document.documentElement.scrollWidth"); width > 360 {
		t.Errorf("%s is %d wide on a screen of 360", name, width)
	}
	if n := browsertest.Eval[int](tab, "document.querySelectorAll('script, img').length"); n > 0 || len(tab.Complaints()) > 0 {
		t.Errorf("%s has %d scripts or images, and the errors %q", name, n, tab.Complaints())
	}
	return browsertest.Eval[string](tab, "document.body.innerText")
}

func TestRollPage(t *testing.T) {
	t.Parallel()
	table, tab := apitest.Start(t).NewTable("d100"), browsertest.Open(t)
	roll := func(who apitest.Member, reason string) {
		who.Post(table.Path+"/rolls", `{"expression": "2d6", "reason": %q}`, reason).OK()
	}
	roll(table.Vera, "раньше")
	roll(table.Oleg, "чужой")
	test := table.Vera.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "difficulty": "hard", "salt": "мой кубик",
		"modifiers": [{"name": "Скользко", "value": -10}], "reason": "Через провал"}`, table.Vera.Character).OK()
	roll(table.Vera, "позже")

	text := visit(t, tab, test.Text("url"), "roll")
	mustShow(t, text, "Вера: Уклонение", "нужно не больше 10", "Скользко\t-10", "Порог\t10", "Через провал", "звено № 3", "мой кубик",
		test.Text("proof.key"), test.Text("proof.commitment"), test.Text("proof.hash"), "раньше", "позже")
	links := browsertest.Eval[[]string](tab, `[...document.querySelectorAll('.rolls a')].map((a) => a.innerText)`)
	if !slices.Equal(links, []string{"№ 1", "№ 3", "№ 4"}) {
		t.Errorf("the neighbouring rolls are %q", links)
	}
	if got := browsertest.Eval[string](tab, `document.querySelector('[property="og:image"]').content`); got != test.Text("url")+".png" {
		t.Errorf("og:image is %s", got)
	}

	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"name": %q}`, hostile).OK()
	table.GM.Patch(table.Path, `{"name": %q, "language": "en"}`, hostile).OK()
	opposed := table.GM.Post(table.Path+"/tests", `{"character": %q, "skill": "dodge", "reason": %q, "salt": %[2]q,
		"modifiers": [{"name": %[2]q, "value": 1}], "against": {"character": %q, "skill": "dodge"}}`, table.Vera.Character, hostile, table.Rat).OK()
	mustShow(t, visit(t, tab, opposed.Text("url"), "hostile"), hostileShown+": Dodge", "Крыса: a test", "An opposed test")
	mustShow(t, browsertest.Eval[string](tab, `document.querySelector('[property="og:title"]').content`), hostileShown)
}

func TestEncounterPage(t *testing.T) {
	t.Parallel()
	table, tab := apitest.Start(t).NewTable("d100"), browsertest.Open(t)
	// No die gets through such armour.
	for _, id := range []string{table.Vera.Character, table.Rat} {
		table.GM.Patch("/v1/characters/"+id, `{"sheet": {"armour": %s}}`, plate).OK()
	}
	fight := table.Encounter(fmt.Sprintf(`"deadline": "48h", "covers": [{"id": "ящик", "at": {"x": 0, "y": 0}, "radius": 1.5, "armour": 4}], "combatants": [
		{"id": "vera", "character": %q, "side": "Банда"},
		{"id": "oleg", "character": %q, "side": "Банда", "conditions": ["hidden"], "position": {"x": -777.5, "y": 0}},
		{"id": "rat", "character": %q, "side": "Крысы", "copies": 3, "orders": {"autopilot": "always"}}]`, table.Vera.Character, table.Oleg.Character, table.Rat))
	first := table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "oleg"},
		{"combatant": "vera", "actions": [{"action": "overwatch", "area": {"at": {"x": 4, "y": 6}, "radius": 2}}]}]}`).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": ["vera"], "amount": 5, "soak": false}]}`).OK()
	table.GM.Post(fight+"/rounds", `{}`).OK()
	url := first.Text("encounter.url")

	text := visit(t, tab, url, "encounter")
	mustShow(t, text, "Идёт раунд 2", "Ждём заявку до", "здоровье 7/12", "без ран", "Засада — раунд 1", first.Text("proof.hash")[:16])
	if page := browsertest.Eval[string](tab, "document.documentElement.outerHTML"); strings.Contains(page, "Олег") || regexp.MustCompile(`777[.,]5`).MatchString(page) {
		t.Error("the page tells of the hidden combatant")
	}
	if n := browsertest.Eval[int](tab, `[...document.querySelectorAll('.token circle')].filter((c) => {
		const dot = c.getBoundingClientRect(), map = c.ownerSVGElement.getBoundingClientRect();
		return dot.width > 10 && dot.left > map.left && dot.right < map.right && dot.top > map.top && dot.bottom < map.bottom;
	}).length`); n != 4 {
		t.Errorf("%d of the 4 tokens are on the map", n)
	}
	tab.Do(chromedp.Click(chromedp.CSS(`nav a[href^="?round=1"]`)))
	tab.WaitFor(`document.querySelector('nav a[href^="?round=1"][aria-current]')`)
	if titles := browsertest.Eval[[]string](tab, `[...document.querySelectorAll('.log h3')].map((h) => h.textContent)`); !slices.Equal(titles, []string{"Засада — раунд 1", "Засада — раунд 1"}) {
		t.Errorf("round 1's story and workings have the titles %q", titles)
	}

	table.GM.Patch(fight, `{"name": %q}`, hostile).OK()
	stranger := table.GM.Post(table.Path+"/characters", `{"name": %q, "sheet": %s}`, hostile, table.Sheet).OK().Text("id")
	table.GM.Post(fight+"/combatants", `{"combatants": [{"character": %q, "side": %q, "position": {"x": 100000, "y": -100000}}]}`, stranger, hostile).OK()
	mustShow(t, visit(t, tab, url, "hostile"), hostileShown+" — раунд 2")
}
