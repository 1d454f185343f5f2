package api_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheRussianGuidesCommandsAreUnderstood(t *testing.T) {
	server, d100 := newTable(t, "d100")
	d6 := server.NewTable("d6")
	d6.GM.Post(d6.Skirmish("")+"/rounds", `{}`).OK()
	d100.GM.Post(d100.Path+"/test-requests", `{"characters": [%q], "characteristic": "perception"}`, d100.Vera.Character).OK()

	// Вера is hit and asked, and meanwhile may plan the next round.
	fight := d100.Encounter(`"combatants": [
		{"id": "vera", "character": "` + d100.Vera.Character + `", "side": "a", "position": {"x": 0, "y": 0}, "orders": {"reaction": "ask"}},
		{"id": "rat", "character": "` + d100.Rat + `", "side": "b", "copies": 1, "position": {"x": 1, "y": 0}}]`)
	d100.GM.Post(fight+"/rounds", `{}`).OK()
	d100.GM.Post(fight+"/rounds/1/plans", `{"faces": [1, 10, 1],
		"plans": [{"combatant": "vera"}, {"combatant": "rat-1", "actions": [{"action": "attack", "target": "vera"}]}]}`).OK()

	page, err := os.ReadFile("../docs/guide.ru.md")
	examples := regexp.MustCompile("`(\\[.+\\])` \\|").FindAllStringSubmatch(string(page), -1)
	if len(examples) == 0 {
		t.Fatalf("found no examples: %v", err)
	}
	for _, example := range examples {
		table := d100
		if strings.HasPrefix(example[1], "[ход]") {
			table = d6
		}
		table.Vera.Post(table.Path+"/posts", `{"source": "guide", "post_id": 1, "dry_run": true, "text": %q}`, example[1]).OK().
			Has("errors", "[]").Has("results.#", "1")
	}
}
