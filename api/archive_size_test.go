package api_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
	"roundkeeper/api/render"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

// It changes the environment, and so runs alone.
func TestATemporaryFolderThatFailsIsUnavailable(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d6")
	file := exportOf(table)
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "unmounted"))
	table.GM.Get(table.Path+"/export").Refused(http.StatusServiceUnavailable, "no_temporary_room")
	importTo(server, file).Refused(http.StatusServiceUnavailable, "no_temporary_room")
}

func TestAnExportSaysWhenOnlyTheOperatorCanImportIt(t *testing.T) {
	server, table := newTable(t, "d6")
	wantEqual(t, "a small file", table.GM.Get(table.Path+"/export").OK().Header.Get("Import-With"), "route")

	_, err := connect(t, server).Exec(t.Context(), `UPDATE events SET data = json_build_object('name', repeat('a', $1)) WHERE seq = 1`, campaign.MaxRecord)
	if err != nil {
		t.Fatal(err)
	}
	large := table.GM.Get(table.Path + "/export").OK()
	wantEqual(t, "a file with a large record", large.Header.Get("Import-With"), "command")
	table.GM.Delete(table.Path).OK()
	refusal := importTo(server, large.Body).Refused(http.StatusRequestEntityTooLarge, "export_record_too_large")
	if !strings.Contains(refusal.Text("detail"), "roundkeeper import") {
		t.Errorf("the refusal shows no way round: %s", refusal.Body)
	}

	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets(), Wording: render.EventText})
	token, err := service.Import(t.Context(), campaign.Request{Caller: campaign.Operator()}, strings.NewReader(large.Body),
		func(c campaign.FoundedCampaign) campaign.Answer { return campaign.Answer{Body: []byte(c.GMToken)} })
	if err != nil {
		t.Fatal(err)
	}
	server.Admin.As(string(token.Body)).Get(table.Path).OK()
}

// firefight plays rounds in which two sides all fire bursts at each other.
// One that does not jam throws about 1,000 dice, if they are marksmen.
func firefight(table *apitest.Table, combatants, rounds int, marksmen bool) {
	table.GM.TB.Helper()
	sheet := sheetWith(apitest.D100Sheet, `"max_health": 12`, `"max_health": 100000`, `"magazine": 18`, `"magazine": 10000`)
	if marksmen {
		sheet = sheetWith(sheet, `"shooting": 40`, `"shooting": 1000`, `"1d10+2"`, `"20d2"`, `"rate": 3`, `"rate": 100`)
	}
	var sides []string
	for _, side := range []string{"a", "b"} {
		id := table.GM.Post(table.Path+"/characters", `{"name": %q, "sheet": %s}`, side, sheet).OK().Text("id")
		sides = append(sides, fmt.Sprintf(`{"character": %q, "side": %q, "copies": %d}`, id, side, combatants/2))
	}
	fight := table.Encounter(`"combatants": [` + strings.Join(sides, ",") + `]`)
	var plans []string
	for i := range combatants {
		plans = append(plans, fmt.Sprintf(`{"combatant": "%c-%d", "actions": [{"action": "burst", "target": "%c-%[2]d"}]}`, "ab"[i%2], i/2+1, "ba"[i%2]))
	}
	for round := range rounds {
		table.GM.Post(fight+"/rounds", `{}`).OK()
		table.GM.Post(fmt.Sprintf("%s/rounds/%d/plans", fight, round+1), `{"plans": [%s]}`, strings.Join(plans, ",")).OK()
	}
}

// An import is linear if each of these moves about as many bytes a second.
func BenchmarkImport(b *testing.B) {
	for _, c := range []struct {
		combatants int
		marksmen   bool
	}{{12, false}, {120, false}, {30, true}} {
		b.Run(fmt.Sprintf("combatants=%d,dice-heavy=%t", c.combatants, c.marksmen), func(b *testing.B) {
			server := apitest.Start(b)
			table := server.NewTable("d100")
			firefight(table, c.combatants, 2, c.marksmen)
			file := exportOf(table)
			b.SetBytes(int64(len(file)))
			for b.Loop() {
				table.GM.Delete(table.Path).OK()
				table = moved(server, file)
			}
		})
	}
}

func TestAStepOfManyDiceIsExportedInSmallRecords(t *testing.T) {
	_, table := newTable(t, "d100")
	firefight(table, 50, 1, true)
	file := exportOf(table)
	wantEqual(t, "the version", gjson.Get(file, "version").Int(), 2)
	wantEqual(t, "the dice that go ahead", gjson.Get(file, "records.#.dice.dice.#").Raw, "[30000]")

	server, records := apitest.Start(t), recordsOf(file)
	ahead := slices.IndexFunc(records, func(r string) bool { return gjson.Get(r, "dice").Exists() })
	importTo(server, fileOf(t, slices.Delete(records, ahead+1, ahead+2))).Refused(http.StatusUnprocessableEntity, "bad_export_record")

	again := exportOf(moved(server, file))
	for _, path := range []string{"records.#.dice", "records.#.step.trail"} {
		wantEqual(t, path+" is the same after an import", gjson.Get(again, path).Raw == gjson.Get(file, path).Raw, true)
	}
}
