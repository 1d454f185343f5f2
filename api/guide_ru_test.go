package api_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheRussianGuidesCommandsAreUnderstood(t *testing.T) {
	_, table := newTable(t, "d100")
	table.Skirmish("")
	page, err := os.ReadFile("../docs/guide.ru.md")
	block := regexp.MustCompile("(?s)```text\n(Заявка.*?)\n```").FindStringSubmatch(string(page))
	if block == nil {
		t.Fatalf("found no examples: %v", err)
	}
	for example := range strings.Lines(block[1]) {
		postedBy(table, table.Vera).with(`"dry_run": true, "reading": "natural"`).send(1, example).Has("errors", "[]").Has("results.#", "1")
	}
}
