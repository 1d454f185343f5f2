package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// Whatever play can store, its export must bring back.
func wantImportable(t *testing.T, table *apitest.Table) {
	t.Helper()
	file := exportOf(table)
	wantVerified(t, file)
	importTo(apitest.Start(t), file).OK()
}

func TestAChangeOfTurnOrderWaitsForTheNextRound(t *testing.T) {
	_, table := newTable(t, "d6")
	fight, everyone := table.Skirmish(""), []string{"vera", "oleg", "rat-1", "rat-2"}
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Patch(table.Path, `{"house_rules": {"turn_order": "listed"}}`).OK()
	table.GM.Get("/v1/me").OK().Has("waiting_for.#.combatant", `["rat-1","rat-2"]`)
	wantImportable(t, table)

	for i := range everyone {
		table.GM.Post(fight+"/rounds/1/turns", `{"combatant": %q}`, everyone[len(everyone)-1-i]).OK()
	}
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.waiting_for.#.combatant", `["vera"]`)
}

func TestWhatGrowsAsItIsStoredIsCheckedAsStored(t *testing.T) {
	_, table := newTable(t, "d6")
	// One is trimmed to nothing, and the other has letters that NFC doubles.
	for _, id := range []string{"\u00a0", strings.Repeat("\u0958", 101)} {
		for _, names := range []string{`"source": "%s", "post_id": 1`, `"source": "forum", "post_id": "%s"`} {
			table.Vera.Post(table.Path+"/posts", `{`+names+`, "text": "[roll]d6[/roll]"}`, id).Refused(http.StatusUnprocessableEntity, "invalid")
		}
	}
	// Each d2 is kept as 1d2.
	table.GM.Patch("/v1/characters/"+table.Rat, `{"sheet": {"fist_damage": "%sd2"}}`, strings.Repeat("d2+", 60)).OK()
	wantImportable(t, table)
}

func TestAFightCannotOutgrowARecordOfItsExport(t *testing.T) {
	_, table := newTable(t, "d100")
	list := func(n int, format string) string {
		items := make([]string, n)
		for i := range items {
			items[i] = fmt.Sprintf(format, i+1)
		}
		return strings.Join(items, ",")
	}
	// 200 names of 300 bytes, each of which is also its item's id.
	hoard := `{"items": [` + list(200, `{"name": "%d`+strings.Repeat("я", 150)+`"}`) + `]}`
	table.GM.Patch("/v1/characters/"+table.Vera.Character, `{"sheet": %s}`, hoard).OK()
	table.GM.Post(table.Path+"/encounters", `{"name": "Склад", "combatants": [{"character": %q, "side": "gang"}]}`, table.Vera.Character).
		Refused(http.StatusUnprocessableEntity, "sheet_too_large")

	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"id": "rat", "character": %q, "side": "rats", "copies": 200}]`, table.Rat))
	const ruling = `{"reason": "Добыча", "changes": [{"kind": "sheet", "combatants": [%s], "patch": %s}, {"kind": "sheet", "combatants": [%[1]s], "patch": %[2]s}]}`
	table.GM.Post(fight+"/rulings", ruling, list(200, `"rat-%d"`), hoard).Refused(http.StatusUnprocessableEntity, "fight_too_large")
	for _, all := range []string{`"side": "rats"`, `"area": {"at": {"x": 0, "y": 0}, "radius": 1000}`} {
		table.GM.Post(fight+"/rulings", strings.NewReplacer(`"combatants": [%s]`, "%s", `"combatants": [%[1]s]`, "%[1]s").Replace(ruling), all, hoard).
			Refused(http.StatusUnprocessableEntity, "fight_too_large")
	}
	table.GM.Post(fight+"/rulings", ruling, list(2, `"rat-%d"`), hoard).OK()
}
