package api_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/domain/campaign"
)

var mutations = flag.Int("mutations", 25, "how many mangled exports of each game to import")

// wantEmpty checks that refused imports have left no row behind.
func wantEmpty(t *testing.T, server *apitest.Server) {
	t.Helper()
	var rows int
	err := connect(t, server).QueryRow(t.Context(), `SELECT count(*) FROM (SELECT FROM campaigns UNION ALL SELECT FROM directory
		UNION ALL SELECT FROM characters UNION ALL SELECT FROM events UNION ALL SELECT FROM links) everything`).Scan(&rows)
	if err != nil || rows > 0 {
		t.Errorf("%d rows were left behind (%v)", rows, err)
	}
}

func TestADamagedFileIsRefusedByName(t *testing.T) {
	source, table := newTable(t, "d100")
	table.Vera.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	file, server := exportOf(table), apitest.Start(t)
	for _, c := range []struct {
		file   string
		status int
		code   string
	}{
		{"", http.StatusBadRequest, "export_cut_off"},
		{file[:len(file)/2], http.StatusBadRequest, "export_cut_off"},
		{file[:strings.LastIndex(file, ",\n")+2], http.StatusBadRequest, "export_cut_off"},
		{file[:len(file)-2], http.StatusBadRequest, "export_cut_off"},
		{file + file, http.StatusBadRequest, "bad_json"},
		{strings.Replace(file, "Вера", "\xc2\xe5\xf0\xe0", 1), http.StatusBadRequest, "bad_json"},
		{strings.Replace(file, "Вера", "Вика", 1), http.StatusUnprocessableEntity, "export_corrupted"},
		{strings.Replace(file, recordsOf(file)[3]+",", "", 1), http.StatusUnprocessableEntity, "export_corrupted"},
		{strings.Replace(file, `"checksum"`, `"sum"`, 1), http.StatusUnprocessableEntity, "export_corrupted"},
		{`{"records": [{"spaceship": 1}], "version": 99, "format": "roundkeeper-export"}`, http.StatusUnprocessableEntity, "export_too_new"},
		{`{"name": "Подулей", "ruleset": "d100"}`, http.StatusUnprocessableEntity, "not_an_export"},
		{`[]`, http.StatusUnprocessableEntity, "not_an_export"},
		{fileOf(t, nil), http.StatusUnprocessableEntity, "bad_export_record"},
		{`{"records": ["` + strings.Repeat("a", campaign.MaxRecord) + `"]}`, http.StatusRequestEntityTooLarge, "export_record_too_large"},
	} {
		importTo(server, c.file).Refused(c.status, c.code)
	}

	// The fault comes after several batches have gone to the database.
	pad(t, source, table, 8000)
	records := recordsOf(exportOf(table))
	importTo(server, fileOf(t, records[:len(records)-1])).Refused(http.StatusUnprocessableEntity, "dice_chain_broken")
	wantEmpty(t, server)
}

// setting returns a record with the value at a path replaced.
func setting(t *testing.T, record, path, value string) string {
	t.Helper()
	old := gjson.Get(record, path)
	if !old.Exists() {
		t.Fatalf("no %s in %.200s", path, record)
	}
	return record[:old.Index] + value + record[old.Index+len(old.Raw):]
}

func TestAFileThatMakesNoSenseIsRefused(t *testing.T) {
	t.Parallel()
	const stranger, bad, chain = `"019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47"`, "bad_export_record", "dice_chain_broken"
	records, server := recordsOf(exportOf(newSaga(apitest.Start(t), "d100").Table)), apitest.Start(t)
	// Each changes the first record that has the path; with no value, it drops it.
	for _, c := range []struct{ path, value, code string }{
		{"campaign", "", bad},
		{"campaign.ruleset", `"d20"`, bad},
		{"campaign.name", `"a\u0000b"`, "invalid"},
		{"campaign.created_at", `"0000-01-01T00:00:00+10:00"`, bad},
		{"campaign.house_rules", `{"gravity": false}`, bad},
		{"member", "", bad},
		{"member.role", `"admin"`, "invalid"},
		{"character", "", bad},
		{"character.owner", stranger, bad},
		{"character.encounter", stranger, bad},
		{"character.sheet.max_health", "-1", bad},
		{"test_request.asked.0.character", stranger, bad},
		{"link", "", chain},
		{"link.salt", `"другая"`, chain},
		{"link.dice.0.face", "101", chain},
		{"encounter", "", bad},
		{"encounter.format", "99", "export_too_new"},
		{"encounter.snapshot", `{}`, bad},
		{"encounter.snapshot.fighters.0", `null`, bad},
		{"encounter.conduct.asked", `[]`, bad},
		{"encounter.conduct.kept_dice.0.face", "0", chain},
		{"step", "", bad},
		{"step.trail.parent", "1", bad},
		{"step.trail", `{"parent": 0, "opening": true}`, bad},
		{"step.trail.handovers.0.before.sheet", `7`, bad},
		{"event", "", chain},
		{"event.kind", `"eclipse"`, bad},
		{"event.data", `[]`, bad},
		{"event.encounter", stranger, bad},
		{"event.round", "3000000000", "invalid"},
		{"event.dice.0.face", "101", chain},
		{"event.data.faces", "[101]", chain},
		{"post.commands.0.through", "100000", bad},
		{"webhook.settings.url", `"ftp://nowhere.invalid"`, bad},
	} {
		t.Run(c.path, func(t *testing.T) {
			changed := slices.Clone(records)
			i := slices.IndexFunc(changed, func(r string) bool { return gjson.Get(r, c.path).Exists() })
			if i < 0 {
				t.Fatal("no record has this path")
			}
			if c.value == "" {
				changed = slices.Delete(changed, i, i+1)
			} else {
				changed[i] = setting(t, changed[i], c.path, c.value)
			}
			importTo(server.In(t), fileOf(t, changed)).Refused(http.StatusUnprocessableEntity, c.code)
		})
	}
	wantEmpty(t, server)
}

// pathsIn lists the paths of all the values below one.
func pathsIn(v gjson.Result, prefix string) (paths []string) {
	if v.Type != gjson.JSON {
		return nil
	}
	v.ForEach(func(key, member gjson.Result) bool {
		path := prefix + gjson.Escape(key.String())
		paths = append(append(paths, path), pathsIn(member, path+".")...)
		return true
	})
	return paths
}

// Whatever one value is changed to, under a correct checksum, the import is
// refused or nothing in the campaign ever answers with a 5xx.
func TestAMangledFileIsRefusedOrWorks(t *testing.T) {
	junk := map[gjson.Type][]string{
		gjson.Number: {"0", "-1", "7", "1000000", "9000000000000000"},
		gjson.String: {`""`, `"zzz"`, `"rat-1"`, `"019b5a3c-7e10-7c4e-9d21-5f0b8a6c3e47"`, "null"},
		gjson.JSON:   {"null", "[]", "{}", "[null]", "[{}]"},
		gjson.True:   {"false"}, gjson.False: {"true"}, gjson.Null: {"{}"},
	}
	for seed, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			t.Parallel()
			records, server := recordsOf(exportOf(newSaga(apitest.Start(t), ruleset).Table)), apitest.Start(t)
			// Places are drawn by their shape, so that the many sheets do not crowd out the rest.
			type place struct {
				record int
				path   string
			}
			var shapes []string
			places := map[string][]place{}
			for i, record := range records {
				for _, path := range pathsIn(gjson.Parse(record), "") {
					shape := gjson.Get(record, "event.kind").Str + strings.Map(func(r rune) rune { return max(r, '9') }, path)
					if places[shape] = append(places[shape], place{i, path}); len(places[shape]) == 1 {
						shapes = append(shapes, shape)
					}
				}
			}
			for n := range *mutations {
				rng := rand.New(rand.NewPCG(uint64(seed), uint64(n)))
				at, changed := pick(rng, places[pick(rng, shapes)]), slices.Clone(records)
				value := pick(rng, junk[gjson.Get(records[at.record], at.path).Type])
				changed[at.record] = setting(t, records[at.record], at.path, value)
				t.Run(fmt.Sprintf("%d:%s=%s", at.record, at.path, value), func(t *testing.T) { tryMangled(t, server.In(t), fileOf(t, changed)) })
			}
		})
	}
}

func tryMangled(t *testing.T, server *apitest.Server, file string) {
	t.Helper()
	made := tourist{Client: server.Admin, lenient: true}.send(http.MethodPost, "/v1/imports", file)
	if made.Status != http.StatusCreated {
		return
	}
	visitor := tourist{Client: server.Admin.As(made.Text("gm_token")), path: "/v1/campaigns/" + made.Text("id"), lenient: true}
	defer visitor.Delete(visitor.path)
	visitor.read()
	visitor.playAll()
}
