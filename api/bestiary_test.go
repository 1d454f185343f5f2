package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"roundkeeper/api/apitest"
)

func TestWhoeverJoinsUnableToActIsWarnedOf(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm := table.GM
		gm.Patch(characterPath(table.Rat), `{"sheet": {"health": -13}}`).OK()
		made := gm.Post(table.Path+"/encounters", `{"name": "Засада", "combatants": [
			{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "copies": 2}]}`, table.Vera.Character, table.Rat).OK().
			Has("warnings.#.combatant", `["rat-1","rat-2"]`)

		fight := "/v1/encounters/" + made.Text("id")
		table.Vera.Get(fight).Has("warnings", "")
		gm.Post(fight+"/combatants", `{"combatants": [{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats", "copies": 1}]}`,
			table.Oleg.Character, table.Rat).OK().Has("encounter.warnings.#.combatant", `["rat-3"]`)
	})
}

func TestATemplateJoinsAsFreshCopiesAndIsNeverWrittenBack(t *testing.T) {
	inBothGames(t, func(_ *testing.T, _ *apitest.Server, table *apitest.Table) {
		gm, rat := table.GM, characterPath(table.Rat)
		before := gm.Patch(rat, `{"template": true, "sheet": {"health": -13, "weapons": [{"from": "Револьвер", "loaded": 1}]}}`).OK().Get("sheet").Raw
		table.Vera.Get(rat).Has("template", "")

		entries := `"combatants": [{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]`
		fight := table.Encounter(fmt.Sprintf(entries, table.Vera.Character, table.Rat))
		gm.Get(fight).Has("combatants.1.id", `"rat-1"`).Has("combatants.1.copy", "true").
			Has("combatants.1.sheet.health", "12").Has("combatants.1.sheet.weapons.0.loaded", "6")
		table.Encounter(fmt.Sprintf(entries, table.Oleg.Character, table.Rat)) // he is free for another fight meanwhile

		gm.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["rat-1"]}]}`).OK()
		gm.Post(fight+"/end", `{}`).OK()
		gm.Get(rat).Has("sheet", before).Has("status", `"alive"`)
	})
}

func TestOnlyTheGMsCharacterAtRestBecomesATemplate(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d100")
	gm, vera, rat := table.GM, characterPath(table.Vera.Character), characterPath(table.Rat)
	table.Vera.Patch(vera, `{"template": true}`).Refused(http.StatusForbidden, "gm_only")
	gm.Patch(vera, `{"template": true}`).Refused(http.StatusUnprocessableEntity, "template_owned")

	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]`, table.Vera.Character, table.Rat))
	gm.Patch(rat, `{"template": true}`).Refused(http.StatusConflict, "in_encounter")
	gm.Delete(fight + "/combatants/rat").OK()
	gm.Patch(rat, `{"template": true}`).OK()
	gm.Post(fight+"/undo", `{}`).Refused(http.StatusConflict, "character_moved_on")
}

func TestACloneStartsAfresh(t *testing.T) {
	t.Parallel()
	table := apitest.Start(t).NewTable("d6")
	gm, vera := table.GM, characterPath(table.Vera.Character)
	gm.Post(vera+"/awards", `{"experience": 300}`).OK()
	gm.Patch(vera, `{"status": "dead", "biography": "Пилот", "sheet": {"health": -2, "injuries": [{"location": "left_arm", "losses": {"strength": 3}}]}}`).OK()

	gm.Post(vera+"/clones", `{"name": "Двойник"}`).OK().Has("[name,owner,status,biography,experience]", `["Двойник",null,"alive","Пилот",0]`).
		Has("sheet.[health,injuries,effective.strength]", "[12,[],10]")
	gm.Get(vera).Has("sheet.health", "-2")

	gm.Patch(characterPath(table.Rat), `{"unseen": true}`).OK()
	secret := gm.Post(characterPath(table.Rat)+"/clones", `{"name": "Крысиный король"}`).OK().Text("id")
	table.Vera.Get(characterPath(secret)).Refused(http.StatusNotFound, "not_found")
}
