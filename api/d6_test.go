package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"roundkeeper/api/apitest"
)

func TestAD6FightLeavesInjuriesAndGraves(t *testing.T) {
	_, table := newTable(t, "d6")
	table.GM.Patch("/v1/characters/"+table.Oleg.Character, `{"biography": "Водил мех."}`).OK()
	fight, vera := table.Skirmish(""), "/v1/characters/"+table.Vera.Character
	table.GM.Post(fight+"/rounds", `{}`).OK().Has("encounter.waiting_for.#.kind", `["turn","turn","turn","turn"]`)

	// Twice: 4 hits below 14, for 12 of 12 health. Вера's critical is to the
	// torso (1), and takes d6+1 = 4 Endurance; Олег's is to the right leg (4).
	table.GM.Post(fight+"/rounds/1/turns", `{"combatant": "rat-1", "faces": [1,1,1,1, 6,6, 1, 3,  1,1,1,1, 6,6, 4],
		"actions": [{"action": "shoot", "target": "vera"}, {"action": "shoot", "target": "Олег"}]}`).OK()
	table.GM.Post(fight+"/rounds/1/turns", `{"combatant": "rat-2"}`).OK().Has("encounter.winner", `"rats"`)

	table.GM.Post(fight+"/end", `{}`).Has("status", "422").Has("errors.0.location", `"body.left_behind"`)
	table.GM.Post(fight+"/end", `{"left_behind": ["oleg"]}`).OK()
	grave := table.Spectator.Get(table.Path+"/graveyard").Has("items.#.name", `["Олег"]`).Has("items.0.biography", `"Водил мех."`)
	if grave.Text("items.0.cause") == "" {
		t.Error("the grave gives no cause of death")
	}
	table.Oleg.Post(table.Path+"/tests", `{"character": %q, "stat": "shooting"}`, table.Oleg.Character).Refused(http.StatusConflict, "not_alive")

	injury := table.Vera.Get(vera).Has("sheet.effective.endurance", "6").Has("sheet.injuries.#", "1").Get("sheet.injuries.0.id").Raw
	table.GM.Post(vera+"/rulings", `{"reason": "Госпиталь", "changes": [{"kind": "treat", "injury": %s}, {"kind": "heal", "amount": 5}]}`, injury).OK().
		Has("character.sheet.effective.endurance", "10").Has("character.sheet.health", "5")
}

func TestAMedkitHealsBetweenFights(t *testing.T) {
	_, table := newTable(t, "d6")
	oleg := "/v1/characters/" + table.Oleg.Character
	table.GM.Patch(oleg, `{"sheet": {"health": 3}}`).OK()
	treat := fmt.Sprintf(`"character": %q, "item": "аптечка", "patient": %q`, table.Vera.Character, table.Oleg.Character)

	// Медицина 11 passes below 11 on 3d6, and the kit heals 1d6.
	table.GM.Post(table.Path+"/tests", `{%s, "faces": [3, 3, 4, 5]}`, treat).OK().Has("success", "true").Has("degrees", "")
	table.GM.Post(table.Path+"/tests", `{%s, "faces": [3, 4, 4]}`, treat).OK().Has("success", "false")
	table.GM.Get(oleg).Has("sheet.health", "8")
	table.GM.Post(table.Path+"/tests", `{%s}`, treat).Has("status", "422")
}

func TestTenPurchasesAtOnceBuyOne(t *testing.T) {
	server, table := newTable(t, "d6")
	other, vera := apitest.StartOn(t, server.Database), "/v1/characters/"+table.Vera.Character
	table.GM.Post(vera+"/awards", `{"experience": 300, "missions": 1}`).OK()

	bought := 0
	for _, got := range together(10, func(i int) apitest.Response {
		return table.Vera.On([]*apitest.Server{server, other}[i%2]).Post(vera+"/purchases", `{"tier": %q}`, []string{"agility", "strength", "endurance"}[i%3])
	}) {
		if got.Status == http.StatusCreated {
			bought++
		} else if got.Status/100 != 4 {
			t.Errorf("a purchase got %d %s", got.Status, got.Body)
		}
	}
	wantEqual(t, "purchases", bought, 1)
	table.Vera.Get(vera).Has("experience", "0").Has("missions", "1")
	table.Vera.Get(vera+"/ledger").Has("items.#.experience", "[300,-300]")
}

func TestTheLedgerAddsUpThroughRefundsAndCorrections(t *testing.T) {
	_, table := newTable(t, "d6")
	vera := "/v1/characters/" + table.Vera.Character
	table.GM.Post(vera+"/awards", `{"experience": 500}`).OK()
	tier := table.Vera.Post(vera+"/purchases", `{"tier": "Ловкость"}`).OK().Has("character.sheet.characteristics.agility", "13").Text("id")
	table.Vera.Post(vera+"/purchases", `{"ability": "медицина"}`).OK().Has("character.experience", "120")
	table.Vera.Get(vera+"/prices").Has(`items.#(buy.tier=="agility").price`, "900").Has(`items.#(buy.tier=="agility").available`, "false").
		Has(`items.#(buy.ability=="Медицина").price`, "90")

	table.GM.Post(vera+"/awards", `{"experience": -121}`).Refused(http.StatusUnprocessableEntity, "bad_award")
	table.GM.Post(vera+"/purchases/"+tier+"/refund", `{}`).OK().Has("character.sheet.characteristics.agility", "10")
	table.GM.Post(vera+"/purchases/"+tier+"/refund", `{}`).Refused(http.StatusConflict, "already_refunded")
	table.GM.Post(vera+"/awards", `{"experience": -20}`).OK().Has("character.experience", "400")
	table.Oleg.Get(vera+"/ledger").Has("items.#.experience", "[500,-300,-80,300,-20]").Has("items.#.balance", "[500,200,120,420,400]")
	table.Oleg.Get(vera+"/ledger?order=desc&limit=2&cursor=4").Has("items.#.experience", "[-80,-300]").Has("next", `"2"`)
}

func TestANewAbilityIsPricedBeforeItIsBought(t *testing.T) {
	_, table := newTable(t, "d6")
	vera := "/v1/characters/" + table.Vera.Character
	const wish = `{"ability": "Взлом", "characteristic": "agility"}`
	table.Vera.Post(vera+"/purchase-previews", wish).OK().Has("[price,available,blocked.code]", `[80,false,"not_enough_experience"]`)
	table.GM.Post(vera+"/awards", `{"experience": 200}`).OK()
	table.Vera.Post(vera+"/purchase-previews", wish).OK().Has("available", "true")
	table.Vera.Post(vera+"/purchases", wish).OK().Has("balance", "120")
	table.Vera.Post(vera+"/purchase-previews", `{"ability": "взлом"}`).OK().Has("[step,price]", "[2,90]")
}
