//go:build e2e

package play_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"roundkeeper/api/apitest"
)

// Widths of a screen.
const (
	phone = 390
	desk  = 1280
)

// midFight plays one round of a skirmish on autopilot, and opens the second.
// Everyone has more health than any dice can take in a round.
func midFight(t *testing.T, server *apitest.Server, ruleset string) *apitest.Table {
	t.Helper()
	table := server.NewTable(ruleset)
	for _, id := range []string{table.Vera.Character, table.Oleg.Character, table.Rat} {
		table.GM.Patch("/v1/characters/"+id, `{"sheet": {"max_health": 300, "health": 300}, "orders": {"autopilot": "always"}}`).OK()
	}
	fight := table.Skirmish(map[string]string{
		"d100": `"deadline": "48h", "scene": {"light": "dim"}, "covers": [{"id": "ящики", "at": {"x": 3, "y": 5}, "radius": 1.5, "armour": 4}]`,
		"d6":   `"deadline": "48h"`,
	}[ruleset])
	table.GM.Post(fight+"/rounds", `{}`).OK()
	for _, id := range []string{"vera", "rat-2"} {
		table.GM.Patch(fight+"/combatants/"+id+"/orders", `{"autopilot": "off"}`).OK()
	}
	table.GM.Post(fight+"/rounds", `{}`).OK()
	return table
}

// `go test -artifacts -outputdir DIR` also saves a screenshot of each.
func TestEveryTabFitsAPhoneAndADeskAndLabelsItsControls(t *testing.T) {
	server := apitest.Start(t)
	u := newUser(t, server.URL+"/play")
	u.press("Русский")
	u.see("Новая кампания")
	u.inspect("welcome", phone, desk)
	for _, ruleset := range []string{"d100", "d6"} {
		table := midFight(t, server, ruleset)
		for _, view := range []struct {
			who, token, scheme string
			tabs               []string
		}{
			{"gm", table.GM.Token, "dark", []string{"table", "dice", "characters", "posts", "campaign"}},
			{"player", table.Vera.Token, "light", []string{"table", "log", "dice", "characters"}},
		} {
			u.ColourScheme(view.scheme)
			u.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(link(server.URL, view.token)))
			u.awaitStream()
			wantEqual(t, "theme", read[string](u, "document.documentElement.dataset.theme"), view.scheme)
			for _, tab := range view.tabs {
				u.await(js(`(location.hash = %s) && document.querySelector(".shell").dataset.tab === %[1]s`, tab))
				name := fmt.Sprintf("%s-%s-%s", ruleset, view.who, tab)
				u.inspect(name, desk, phone)
				if view.who == "gm" && u.unfold() {
					u.inspect(name+"-unfolded", phone)
				}
			}
		}
	}
}

// unfold opens the tab's folds, and theirs, and reports whether it has any.
func (u user) unfold() (found bool) {
	u.t.Helper()
	for range 2 {
		found = u.holds(`eyes.visible("main", ".fold:not([open])").map((fold) => (fold.open = true)).length`) || found
		u.await(`eyes.visible("main", ".fold[open]").every((fold) => fold.children.length > 1)`)
	}
	return found
}

func (u user) inspect(name string, widths ...int64) {
	u.t.Helper()
	for _, width := range widths {
		u.Resize(width, 844)
		u.settle()
		wantEqual(u.t, name+": width beyond the screen", read[int](u, "document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0)
		wantEqual(u.t, name+": controls with no name", read[string](u,
			`eyes.visible("body", "input, select, textarea, button").filter((c) => !c.labels.length && !c.ariaLabel && !c.textContent).map((c) => c.outerHTML).join()`), "")
		if flag.Lookup("test.artifacts").Value.String() == "true" {
			u.Screenshot(fmt.Sprintf("%s-%d", name, width))
		}
	}
}
