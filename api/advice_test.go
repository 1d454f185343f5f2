package api_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestOptionsMeasureMovesAndMarkAttacksOnAllies(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish(`"covers": [{"id": "crate", "at": {"x": 0, "y": -5}, "radius": 1.5, "armour": 4}]`)
	preview := table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": []}`).OK()
	choice := func(action, field, value string) string {
		return fmt.Sprintf(`options.#(action==%q).choices.#(action.%s==%q).`, action, field, value)
	}
	preview.Has(choice("attack", "target", "oleg")+"caution.code", `"ally"`).Has(choice("shoot", "target", "oleg")+"caution.code", `"ally"`).
		Has(choice("shoot", "target", "rat-1")+"caution", "").Has(choice("shoot", "target", "rat-1")+"travel", "")

	// A move takes her 4 m, and a run 16. The rat is 10 m away, and she stops 1 m short of him.
	preview.Has(choice("move", "toward", "rat-1")+"travel.[distance,short]", "[4,5]").
		Has(choice("run", "toward", "rat-1")+"travel.[distance,short]", "[9,0]").
		Has(choice("move", "away_from", "rat-1")+"travel.[distance,short]", "[4,0]").
		Has(choice("move", "cover", "crate")+"travel.[distance,short]", "[4,0]")
	table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "move", "to": {"x": 0, "y": 7}}, {"action": "shoot", "target": "oleg"}]}`).
		Has("actions.0.travel.[distance,short]", "[4,3]").Has("actions.1.caution.code", `"ally"`)
}

func TestOptionsMarkHealingThatHasNothingToHeal(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rulings", `{"reason": "Fall", "changes": [{"kind": "damage", "combatants": ["oleg"], "amount": 3, "soak": false}]}`).OK()
	table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": []}`).
		Has(`options.#(action=="use_ability").choices.#(action.target=="vera").caution.code`, `"unhurt"`).
		Has(`options.#(action=="use_ability").choices.#(action.target=="oleg").caution`, "").
		Has(`options.#(action=="strike").choices.#(action.target=="oleg").caution.code`, `"ally"`)
}

func TestOptionsMarkHarmToThoseWhoAreDown(t *testing.T) {
	for ruleset, down := range map[string]string{"d100": "down", "d6": "unconscious"} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			fight := table.Skirmish("")
			table.GM.Post(fight+"/rulings", `{"reason": "Fall", "changes": [
				{"kind": "item", "combatants": ["vera"], "name": "Дротик", "count": 1, "use": {"ap": 1, "changes": [{"kind": "damage", "amount": "1d6"}]}},
				{"kind": "condition", "combatants": ["rat-1"], "add": [%q]}]}`, down).OK()
			preview := table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": []}`).OK()
			for _, action := range []string{"shoot", "use"} {
				choices := fmt.Sprintf(`options.#(action==%q).choices.`, action)
				preview.Has(choices+`#(action.target=="rat-1").caution.code`, `"down"`).Has(choices+`#(action.target=="rat-2").[action.target,caution]`, `["rat-2"]`)
			}
		})
	}
}

func TestAnAllyWithASecretSheetIsNotTakenForUnhurt(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/combatants", `{"combatants": [{"id": "pet", "character": %q, "side": "gang", "copies": 2}]}`, table.Rat).OK()
	table.GM.Post(fight+"/rulings", `{"reason": "Fall", "changes": [{"kind": "damage", "combatants": ["pet-1"], "amount": 1, "soak": false}]}`).OK()
	table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": []}`).
		Has(`options.#(action=="use_ability").choices.#(action.target=="pet-1").[action.target,caution]`, `["pet-1"]`).
		Has(`options.#(action=="use_ability").choices.#(action.target=="pet-2").caution.code`, `"unhurt"`)
}

func TestReinforcementsGetNewNamesAndMayBeAmbushed(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.GM.Post(fight+"/rounds", `{}`).OK()
	table.GM.Post(fight+"/combatants", `{"combatants": [{"character": %q, "side": "rats", "copies": 2, "ambushed": true}]}`, table.Rat).
		Has("encounter.combatants.#.name", `["Вера","Олег","Крыса-1","Крыса-2","Крыса-3","Крыса-4"]`)
	for _, id := range []string{"vera", "oleg", "rat-1", "rat-2"} {
		table.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": %q, "actions": []}]}`, id).OK()
	}
	table.GM.Post(fight+"/rounds", `{}`).Has(`events.#(kind=="surprise_tested")#.data.actor.name`, `["Крыса-3","Крыса-4"]`)
}

func TestASheetRulingSaysWhatItChangedToThoseWhoSeeTheSheet(t *testing.T) {
	for ruleset, c := range map[string]struct{ patch, want string }{
		"d100": {
			`{"characteristics": {"strength": 55}, "talents": ["swift_attack", "Меткий"], "items": [{"name": "Фонарь"}]}`,
			"Characteristics: Strength was 40, and is now 55. Talents: added “Меткий”. Items: added “Фонарь” (1); removed “Граната”.",
		},
		"d6": {`{"armour": 2, "perks": ["Меткий"], "items": []}`, "State: Armour was 0, and is now 2. Perks: added “Меткий”. Items: removed “Аптечка”."},
	} {
		t.Run(ruleset, func(t *testing.T) {
			_, table := newTable(t, ruleset)
			table.GM.Post(table.Skirmish("")+"/rulings", `{"reason": "Loot", "changes": [{"kind": "sheet", "combatants": ["vera", "rat-1"], "patch": %s}]}`, c.patch).OK()
			log := table.Oleg.With("Accept-Language", "en").Get(table.Path + "/events?order=desc")
			_, told, _ := strings.Cut(log.Text(`items.#(data.actor.id=="vera").text`), "). ")
			wantEqual(t, "what is told of a player's sheet", told, c.want)
			log.Has(`items.#(data.actor.id=="rat-1").text`, `"Крыса-1: the GM edits the sheet."`).Has(`items.#(data.actor.id=="rat-1").data.changes`, "")
		})
	}
}
