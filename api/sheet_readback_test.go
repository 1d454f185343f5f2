package api_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/wire"
)

// Nothing is left out of the comparison, and every field must be filled in on some
// sheet. So a new field fails here until [sheetMaker] makes it and the report tells it.
func TestASheetsReportReadsBackAsTheSameSheet(t *testing.T) {
	const characters = 20
	server := apitest.Start(t)
	for ruleset, newSheet := range map[string]func(sheetMaker) any{"d100": sheetMaker.d100, "d6": sheetMaker.d6} {
		table, m := server.NewTable(ruleset), sheetMaker{rand.New(rand.NewPCG(17, 1))}
		filled := map[string]bool{}
		for range characters {
			sheet := newSheet(m)
			noteFilled(filled, reflect.ValueOf(sheet))
			made := table.GM.Post(table.Path+"/characters", `{"name": %q, "biography": %q, "sheet": %s}`,
				pick(m.Rand, characterNames), pick(m.Rand, biographies), wire.Encode(sheet)).OK()
		formats:
			for _, format := range []string{"bbcode", "markdown", "html", "text"} {
				for _, lang := range []string{"ru", "en"} {
					var parts []string
					for _, part := range table.GM.With("Accept-Language", lang).
						Get("/v1/characters/" + made.Text("id") + "/report?audience=gm&format=" + format).OK().Get("parts").Array() {
						parts = append(parts, part.Str)
					}
					if !readsBack(t, table, strings.Join(parts, "\n"), made) {
						break formats
					}
				}
			}
		}
		for field, ever := range filled {
			if !ever {
				t.Errorf("no random sheet has %s", field)
			}
		}
	}
}

// noteFilled records, for each field of each struct in a value, whether it was ever not zero.
func noteFilled(filled map[string]bool, v reflect.Value) {
	switch v.Kind() { //nolint:exhaustive // the rest hold no fields
	case reflect.Pointer:
		noteFilled(filled, v.Elem())
	case reflect.Slice, reflect.Map:
		for _, element := range v.Seq2() {
			noteFilled(filled, element)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			// The server works the effective values out, whatever is sent.
			if f := v.Type().Field(i); f.IsExported() && f.Type != reflect.TypeFor[d6.Effective]() {
				name := v.Type().String() + "." + f.Name
				filled[name] = filled[name] || !v.Field(i).IsZero()
				noteFilled(filled, v.Field(i))
			}
		}
	}
}

func readsBack(t *testing.T, table *apitest.Table, report string, want apitest.Response) bool {
	t.Helper()
	reading := readSheets(table.GM.Client, table, report).OK()
	drafts := reading.Get("drafts").Array()
	if len(drafts) != 1 || drafts[0].Get("problems.#").Int() > 0 {
		t.Errorf("%s\nreads as %d drafts, with the problems %s", report, len(drafts), reading.Get("drafts.#.problems"))
		return false
	}
	got := table.GM.Post(table.Path+"/characters", "%s", drafts[0].Get("{name,biography,sheet}").Raw).OK()
	diff := cmp.Diff(want.Get("{name,biography,sheet}").Value(), got.Get("{name,biography,sheet}").Value())
	if diff != "" {
		t.Errorf("%s\nreads back changed:\n%s", report, diff)
	}
	table.GM.Delete("/v1/characters/" + got.Text("id")).OK()
	return diff == ""
}

func TestASheetsReportSaysOnlyWhatCannotBeWorkedOut(t *testing.T) {
	table := apitest.Start(t).NewTable("d100")
	sheet := d100.Sheet{
		Characteristics: map[string]int{"melee": 1, "shooting": 1, "strength": 1, "toughness": 1, "agility": 1, "perception": 1, "willpower": 1},
		MaxHealth:       9, Size: "average", Conditions: []d100.Condition{{ID: "prone"}, {ID: "stunned", Rounds: 2}},
		Items: []d100.Item{{Name: "Фонарь"}, {ID: "rope", Name: "Верёвка"}},
	}
	made := table.GM.Post(table.Path+"/characters", `{"name": "Ника", "sheet": %s}`, wire.Encode(&sheet)).OK()
	mustSay(t, table.GM.With("Accept-Language", "ru").Get("/v1/characters/"+made.Text("id")+"/report?audience=gm&format=text").OK().Text("parts.0"),
		"Лёжа\n", "Оглушение: осталось раундов — 2\n", "Фонарь: 1\n", "Верёвка: 1; код «rope»")
}
