package api_test

import (
	"net/http"
	"slices"
	"testing"

	"roundkeeper/api/apitest"
)

func wantMinimal(t *testing.T, what string, answer apitest.Response, minimal bool) {
	t.Helper()
	wantEqual(t, what+": the combatants are left out", !answer.OK().Get("encounter.combatants").Exists(), minimal)
	wantEqual(t, what+": the preference is acknowledged", answer.Header.Get("Preference-Applied") == "return=minimal", minimal)
}

func TestAMinimalAnswerLacksOnlyTheCombatants(t *testing.T) {
	for _, ruleset := range bothGames {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			fight, gm := table.Skirmish(""), table.GM.With("Prefer", "return=minimal")
			opened := gm.Post(fight+"/rounds", `{}`).Has("events.0.kind", `"round_opened"`)
			wantMinimal(t, "a command", opened, true)
			wantTexts(t, "the answer's members", texts(opened.Get("@keys").Array(), "@this"), "encounter", "events", "proof")

			read := gm.Get(fight).Has("combatants.#", "4")
			wantEqual(t, "a read's Preference-Applied", read.Header.Get("Preference-Applied"), "")
			wantEqual(t, "the ETag", opened.Header.Get("ETag"), read.Header.Get("ETag"))
			for _, name := range slices.DeleteFunc(texts(read.Get("@keys").Array(), "@this"), func(name string) bool { return name == "combatants" }) {
				opened.Has("encounter."+name, read.Get(name).Raw)
			}
			refused := gm.Post(fight+"/rounds", `{}`).Refused(http.StatusConflict, "round_in_progress")
			wantEqual(t, "a refusal's Preference-Applied", refused.Header.Get("Preference-Applied"), "")
		})
	}
}

func TestPreferIsReadAsClientsWriteIt(t *testing.T) {
	_, table := newTable(t, "d6")
	orders := table.Skirmish("") + "/combatants/vera/orders"
	for header, minimal := range map[string]bool{
		"return=minimal": true, `respond-async, wait=10, Return = "minimal"; why=size`: true,
		"": false, "return=representation": false, "return=representation, return=minimal": false, "return": false, "=,;": false,
	} {
		wantMinimal(t, header, table.Vera.With("Prefer", header).Patch(orders, `{}`), minimal)
	}
}

func TestARepeatGetsTheFirstAnswerWhateverItPrefers(t *testing.T) {
	_, table := newTable(t, "d6")
	for first, second := range map[string]string{"return=minimal": "", "": "return=minimal"} {
		fight, gm := rats(table, 1), table.GM.With("Idempotency-Key", "open "+first)
		answer := gm.With("Prefer", first).Post(fight+"/rounds", `{}`)
		repeat := gm.With("Prefer", second).Post(fight+"/rounds", `{}`)
		wantEqual(t, "the repeat", repeat.Body, answer.Body)
		wantMinimal(t, "the repeat", repeat, first != "")
	}
}
