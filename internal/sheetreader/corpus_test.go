package sheetreader_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/sheetreader"
)

var otherCorpus = flag.String("corpus", "", "score this file of sheets, in the form of those in testdata, in their place")

var games = map[string]game.Ruleset{"d100": d100.New(), "d6": d6.New()}

func readerOf(tb testing.TB, id string) sheetreader.Reader {
	tb.Helper()
	rules, err := games[id].With(nil)
	if err != nil {
		tb.Fatal(err)
	}
	return sheetreader.Reader{Game: games[id], Rules: rules, Lang: domain.English}
}

func read(tb testing.TB, r sheetreader.Reader, text string) sheetreader.SheetReading {
	tb.Helper()
	reading, err := r.Characters(text)
	if err != nil {
		tb.Fatal(err)
	}
	return reading
}

// samples gives each line of the corpus: see testdata/README.md.
func samples(tb testing.TB) (all []gjson.Result) {
	tb.Helper()
	names, _ := filepath.Glob("testdata/*.jsonl")
	if *otherCorpus != "" {
		names = []string{*otherCorpus}
	}
	for _, name := range names {
		file, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range strings.Lines(string(file)) {
			all = append(all, gjson.Parse(line))
		}
	}
	if len(all) == 0 {
		tb.Fatal("the corpus is empty")
	}
	return all
}

// tally counts values. One that the text does not state is wrong.
type tally struct{ right, missed, wrong int }

func TestSheetsAsPlayersWriteThem(t *testing.T) {
	var total tally
	all := samples(t)
	for _, sample := range all {
		text, expected := sample.Get("text").Str, sample.Get("expect").Array()
		drafts := gjson.ParseBytes(wire.Encode(read(t, readerOf(t, sample.Get("game").Str), text).Drafts)).Array()
		var faults []string
		for i := range max(len(expected), len(drafts)) {
			faults = append(faults, total.judge(nth(expected, i), nth(drafts, i))...)
		}
		if len(faults) > 0 {
			t.Errorf("%s\n\n%s", text, strings.Join(faults, "\n"))
		}
	}
	stated := float64(total.right + total.missed)
	t.Logf("%d texts, %+v: %.1f%% right, %.2f%% wrong", len(all), total, 100*float64(total.right)/stated, 100*float64(total.wrong)/stated)
}

func nth(list []gjson.Result, i int) gjson.Result {
	if i < len(list) {
		return list[i]
	}
	return gjson.Result{}
}

// judge counts a draft's values, and words each difference from what is expected.
func (n *tally) judge(expect, draft gjson.Result) (faults []string) {
	want, got := valuesOf(expect), valuesOf(draft)
	for _, path := range slices.Sorted(maps.Keys(want)) {
		if value, found := got[path]; found && domain.SameName(value, want[path]) {
			n.right++
			continue
		} else if found {
			n.wrong++
		}
		n.missed++
		faults = append(faults, fmt.Sprintf("%s is %q, want %q", path, got[path], want[path]))
	}
	for _, path := range slices.Sorted(maps.Keys(got)) {
		if _, stated := want[path]; !stated && !goesWithoutSaying(path, got) {
			n.wrong++
			faults = append(faults, fmt.Sprintf("%s is %q, which the text does not state", path, got[path]))
		}
	}
	problems := draft.Get("problems.#.location")
	switch at := expect.Get("problem").Str; {
	case at == "" && len(problems.Array()) > 0:
		faults = append(faults, "problems: "+draft.Get("problems.#.detail").Raw)
	case at != "" && !strings.Contains(strings.ReplaceAll(problems.Raw, "sheet.", ""), `"`+at+`"`):
		faults = append(faults, fmt.Sprintf("problems are at %s, want one at %s", problems.Raw, at))
	}
	return faults
}

// valuesOf lists a character's name and all that is on his sheet, by path. The
// entries of a list go by their names, so that one that is missed shifts no other.
func valuesOf(character gjson.Result) map[string]string {
	values := map[string]string{}
	var walk func(path string, value gjson.Result)
	walk = func(path string, value gjson.Result) {
		switch {
		case value.IsArray():
			for _, entry := range value.Array() {
				name := entry.Get("name").Str + entry.Get("id").Str + entry.Str
				walk(path+"["+domain.Fold(name)+"]", entry)
			}
		case value.IsObject():
			for key, member := range value.Map() {
				walk(path+"."+domain.Fold(key), member)
			}
		case value.String() != "":
			values[path] = value.String()
		}
	}
	walk("name", character.Get("name"))
	walk("sheet", character.Get("sheet"))
	return values
}

// goesWithoutSaying reports whether a value is what the game would fill in.
func goesWithoutSaying(path string, got map[string]string) bool {
	at := strings.LastIndex(path, ".") + 1
	defaults := map[string]string{"count": "1", "health": got["sheet.max_health"], "loaded": got[path[:at]+"magazine"]}
	return got[path] == defaults[path[at:]] || path == "sheet.skills.dodge.characteristic" && got[path] == "agility"
}
