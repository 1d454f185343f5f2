package api_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
)

// Every planted word holds "тайн" or "secret", and every planted number is 73x,
// or 7xxx for health that is being lost.
var (
	secretSheets = map[string]string{
		"d100": `{
			"characteristics": {"melee": 731, "shooting": 732, "strength": 40, "toughness": 40, "agility": 40, "perception": 733, "willpower": 734, "Тайнопись": 735},
			"skills": {"Тайный навык": {"characteristic": "Тайнопись", "level": 1}}, "talents": ["Тайный дар"],
			"initiative_bonuses": [{"name": "Тайный бонус", "value": 1}], "max_health": 7999, "mount": {"name": "Тайный зверь", "agility": 40},
			"weapons": [
				{"id": "secret-blade", "name": "Тайный клинок", "kind": "melee", "damage": "1d5", "hand": "off"},
				{"id": "secret-gun", "name": "Тайный ствол", "kind": "ranged", "damage": "1d5", "range": 736, "rate": 3, "magazine": 7998, "hand": "main"}],
			"items": [{"id": "secret-item", "name": "Тайный амулет", "count": 737}]}`,
		"d6": `{
			"characteristics": {"strength": 10, "agility": 10, "endurance": 10, "intelligence": 733, "charisma": 734},
			"stats": {"shooting": 731, "fighting": 732}, "max_health": 7999, "perks": ["Тайный дар"],
			"abilities": {"Тайный навык": {"characteristic": "strength", "level": 735}},
			"weapons": [{"id": "secret-gun", "name": "Тайный ствол", "class": "pistol", "damage": "1d3", "magazine": 7998}],
			"items": [{"id": "secret-item", "name": "Тайный амулет", "count": 737, "ability": "Тайный навык", "difficulty": "simple", "heal": "1d3"}]}`,
	}
	secretTests = map[string]string{"d100": `"skill": "Тайный навык"`, "d6": `"ability": "Тайный навык"`}

	planted = regexp.MustCompile(`(?i)тайн[аоуы]|secret-|\b(73[1-7]|7[89]\d\d)\b`)
	// Ids, hashes, times, ports, fractions and drawings hold any digits by chance.
	noise = regexp.MustCompile(`[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{8,}|\d[:.]\d+|"(numerator|denominator|seq|last_seq|next)":"?\d+|(?s:<svg.*?</svg>|<style.*?</style>)`)
)

func TestNothingThatOthersCanFetchHoldsASecret(t *testing.T) {
	for seed, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			newCharacter := func(name string) string {
				return table.GM.Post(table.Path+"/characters", `{"name": %q, "biography": "Тайное прошлое", "sheet": %s}`, name, secretSheets[ruleset]).OK().Text("id")
			}
			boss, lurker := newCharacter("Главарь"), newCharacter("Тайный убийца")
			for _, player := range []apitest.Member{table.Vera, table.Oleg} {
				table.GM.Patch("/v1/characters/"+player.Character, `{"sheet": {"max_health": 500, "health": 500}}`).OK()
			}
			fight := table.Encounter(fmt.Sprintf(`"deadline": "48h", "combatants": [
				{"id": "vera", "character": %q, "side": "gang", "orders": {"reaction": "ask"}}, {"id": "oleg", "character": %q, "side": "gang"},
				{"id": "boss", "character": %q, "side": "foes", "orders": {"reaction": "ask"}},
				{"id": "secret-lurker", "character": %q, "side": "Тайная сторона", "conditions": ["hidden"]}]`,
				table.Vera.Character, table.Oleg.Character, boss, lurker))
			open := table.GM.Post(table.Path+"/tests", `{"character": %q, %s}`, boss, secretTests[ruleset]).OK().Text("id")
			table.GM.Post(table.Path+"/tests", `{"character": %q, %s}`, lurker, secretTests[ruleset]).OK().Has("secret", "true")
			table.GM.Post(table.Path+"/rolls", `{"expression": "1d731", "reason": "Тайный бросок", "secret": true}`).OK()
			table.GM.Post(fight+"/rulings", `{"reason": "Тайный яд", "changes": [{"kind": "damage", "combatants": ["secret-lurker"], "amount": "1d3"}]}`).OK()

			spy := spy{t, server, table}
			b := bot{Table: table, fight: fight, rng: rand.New(rand.NewPCG(2, uint64(seed))), meek: "secret-lurker"}
			for range 40 {
				if answer, _ := b.step(); !answer.Get("encounter." + figure("boss") + ".sheet").Exists() {
					spy.check("a player's command", answer.Body)
				}
				spy.read(fight, "/v1/me", fight+"/combatants/vera/options")
				spy.check("a preview", table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "boss"}]}`).Body)
			}
			spy.readEverything(fight, open, boss, lurker)

			// Someone who guesses his id gets what any wrong name gets.
			for _, path := range []string{"/combatants/%s/options", "/rounds/1/plans/%s"} {
				wantEqual(t, path, table.Vera.Get(fight+fmt.Sprintf(path, "secret-lurker")).Body, table.Vera.Get(fight+fmt.Sprintf(path, "nobody")).Body)
			}
			table.Vera.Post(fight+"/previews", `{"combatant": "vera", "actions": [{"action": "shoot", "target": "secret-lurker"}]}`).
				Refused(http.StatusUnprocessableEntity, "unknown_combatant")

			table.GM.Post(fight+"/reveal", ``).Refused(http.StatusConflict, "encounter_open")
			table.GM.Post(fight+"/end", `{"left_behind": []}`).OK()
			spy.read(fight, table.Path+"/events?limit=200&order=desc")
			table.GM.Post(fight+"/reveal", ``).OK()
			table.Spectator.Get(fight).Has(figure("secret-lurker")+".name", `"Тайный убийца"`).Has(figure("secret-lurker")+".sheet", "").
				Has(figure("secret-lurker")+".orders", "")
			wantEqual(t, "the ruling's secret dice", table.Spectator.Get(table.Path+"/proofs/4").Text("secret_chain.dice.#(sides==3).sides"), "3")
		})
	}
}

// spy reads as everyone but the GM.
type spy struct {
	t      *testing.T
	server *apitest.Server
	*apitest.Table
}

func (s spy) check(what, body string) {
	s.t.Helper()
	body = noise.ReplaceAllString(body, "")
	if at := planted.FindStringIndex(body); at != nil {
		s.t.Fatalf("%s gives a secret away: …%s…", what, body[max(at[0]-300, 0):min(at[1]+100, len(body))])
	}
}

func (s spy) read(paths ...string) {
	s.t.Helper()
	for _, path := range paths {
		for _, reader := range []apitest.Member{s.Vera, s.Spectator, s.Integration} {
			s.check(path, reader.Get(path).Body)
		}
	}
}

// readEverything tries every GET in the reference, so that a new one is covered too.
func (s spy) readEverything(fight, test string, characters ...string) {
	s.t.Helper()
	encounter := strings.TrimPrefix(fight, "/v1/encounters/")
	for op := range maps.Values(newReference(s.t).operations) {
		if op.Method != http.MethodGet || !strings.Contains(op.Path, "{id}") || op.OperationID == "streamEvents" || strings.HasSuffix(op.Path, ".png") {
			continue
		}
		for _, id := range append(characters, s.ID, encounter, test) {
			s.read(strings.NewReplacer("{id}", id, "{round}", "1", "{combatant}", "boss", "{index}", "2").Replace(op.Path) + "?limit=200&audience=")
		}
	}
	for _, list := range []string{"/events", "/proofs"} {
		s.check(list, fmt.Sprint(s.Spectator.All(s.Path+list), s.Vera.All(s.Path+list)))
	}
	// Reports are pasted in public, so the GM's are held to the same.
	s.check("the GM's report", s.GM.Get(s.Path+"/report").OK().Body)
}

func TestAHiddenCombatantIsAwaitedAsTheGM(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Encounter(fmt.Sprintf(`"deadline": "48h", "combatants": [
		{"id": "vera", "character": %q, "side": "gang", "conditions": ["hidden"]},
		{"id": "oleg", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]`,
		table.Vera.Character, table.Oleg.Character, table.Rat))
	table.GM.Post(fight+"/rounds", `{"faces": [1, 5, 9]}`).OK()

	table.Vera.Get(fight).Has("waiting_for.#.kind", `["plan","plan","plan"]`).Has("planning_order", `["vera","oleg","rat"]`)
	seen := table.Oleg.Get(fight).Has("waiting_for.#.kind", `["gm","plan","plan"]`).Has("planning_order", `["oleg","rat"]`).
		Has("waiting_for.0.combatant", "").Has("waiting_for.0.due_at", "null").Has("combatants.#.id", `["oleg","rat"]`)
	table.Oleg.Post(fight+"/answers", `{"prompt": %q, "choice": "continue"}`, seen.Text("waiting_for.0.id")).Refused(http.StatusForbidden, "gm_only")
}

func TestRevealingAFightKeepsUndeclaredPlansSecret(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Skirmish("")
	table.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "micro": ["Тайный знак"]}]}`).OK()
	table.GM.Post(fight+"/end", `{}`).OK()
	table.GM.Post(fight+"/reveal", ``).OK()
	wantEqual(t, "plans that Олег reads", len(logged(table, table.Oleg, "plan_sealed")), 0)
	wantEqual(t, "plans that Вера reads", len(logged(table, table.Vera, "plan_sealed")), 1)
}

func TestARequestDoesNotShowTheGMsSideOfItsTerms(t *testing.T) {
	server, table := newTable(t, "d100")
	request := table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "perception",
		"against": {"character": %q, "skill": "Тайный шаг", "characteristic": "agility", "modifiers": [{"name": "Тайный плащ", "value": 731}]}}`,
		table.Vera.Character, table.Rat).OK().Text("id")
	answer := fmt.Sprintf(`{"request": %q, "character": %q}`, request, table.Vera.Character)
	table.Vera.Do(http.MethodPost, table.Path+"/odds", answer).Refused(http.StatusForbidden, "gm_only")

	spy := spy{t, server, table}
	spy.read("/v1/me", "/v1/test-requests/"+request)
	spy.check("the test", table.Vera.Do(http.MethodPost, table.Path+"/tests", answer).OK().Has("target_number", "40").Body)
	spy.read(table.Path + "/events")
}

func TestTheReasonForASecretRulingIsSecret(t *testing.T) {
	for _, ruleset := range []string{"d100", "d6"} {
		t.Run(ruleset, func(t *testing.T) {
			server, table := newTable(t, ruleset)
			table.GM.Post(table.Skirmish("")+"/rulings", `{"reason": "Тайный яд",
				"changes": [{"kind": "modifier", "combatants": ["rat-1"], "name": "Тайный яд", "value": -1}]}`).OK()
			spy{t, server, table}.read(table.Path + "/events")
		})
	}
}

func TestATicketOpensOnlyItsOwnPlayersStream(t *testing.T) {
	server, table := newTable(t, "d100")
	table.Oleg.Post(table.Skirmish("")+"/rounds/1/plans", `{"plans": [{"combatant": "oleg", "micro": ["Тайный знак"]}]}`).OK()
	table.GM.Post(table.Path+"/rolls", `{"expression": "d6"}`).OK()
	for _, madeFor := range []string{"", url.PathEscape("вера")} {
		ticket := table.Integration.With("Acting-For", madeFor).Post("/v1/tickets", `{}`).OK().Text("ticket")
		stream, opened := server.Anonymous.With("Acting-For", "oleg").Stream(table.Path + "/stream?ticket=" + ticket)
		opened.OK()
		for event := stream.Next(); event.Get("kind").Str != "roll"; event = stream.Next() {
			spy{t, server, table}.check("the stream", event.Raw)
		}
	}
}

func TestARequestNamesNobodyWhoLiesHidden(t *testing.T) {
	server, table := newTable(t, "d100")
	table.GM.Patch(table.Path, `{"open_sheets": true}`).OK()
	lurker := table.GM.Post(table.Path+"/characters", `{"name": "Тайный стрелок", "sheet": %s}`, table.Sheet).OK().Text("id")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"}, {"character": %q, "side": "rats"},
		{"id": "lurker", "character": %q, "side": "rats", "conditions": ["hidden"]}]`, table.Vera.Character, table.Rat, lurker))
	table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "perception"}`, lurker).OK()
	table.GM.Post(table.Path+"/test-requests", `{"characters": [%q, %q], "characteristic": "perception"}`, table.Oleg.Character, lurker).OK()
	opposed := table.GM.Post(table.Path+"/test-requests", `{"characters": [%q], "characteristic": "perception",
		"against": {"character": %q, "skill": "dodge"}}`, table.Vera.Character, lurker).OK().Text("id")
	table.GM.Post(fight+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "kill", "combatants": ["lurker"], "cause": "Обвал"}]}`).OK()

	spy := spy{t, server, table}
	spy.check("the refusal", table.Vera.Post(table.Path+"/tests", `{"character": %q, "request": %q}`, table.Vera.Character, opposed).
		Refused(http.StatusConflict, "request_outdated").Body)
	spy.read(table.Path+"/test-requests", table.Path+"/events?kind=test_requested")
	wantTexts(t, "who was asked", texts(logged(table, table.Spectator, "test_requested"), "data.characters.#.name"), `["Олег"]`, `["Вера"]`)
}

func TestPricesAndNeededDiceDoNotTellOfTheHidden(t *testing.T) {
	_, table := newTable(t, "d6")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"id": "vera", "character": %q, "side": "gang", "conditions": ["hidden"]},
		{"id": "rat", "character": %q, "side": "rats"}]`, table.Vera.Character, table.Rat))
	prices := "/v1/characters/" + table.Vera.Character + "/prices"
	table.Vera.Get(prices).Has("items.0.blocked.code", `"in_encounter"`)
	table.Oleg.Get(prices).Has(`items.#(blocked.code=="in_encounter")#`, "[]")

	for combatant, named := range map[string]string{"rat": `"rat"`, "vera": ""} {
		table.GM.Post(fight+"/rulings", `{"reason": "Камень", "faces": [], "changes": [{"kind": "damage", "combatants": [%q], "amount": "1d6"}]}`, combatant).
			Refused(http.StatusUnprocessableEntity, "dice_needed").Has("combatant", named)
	}
}

func TestARevealedFightCitesItsSecretDice(t *testing.T) {
	_, table := newTable(t, "d100")
	fight := table.Encounter(fmt.Sprintf(`"combatants": [{"character": %q, "side": "gang"},
		{"id": "rat", "character": %q, "side": "rats", "conditions": ["hidden"]}]`, table.Vera.Character, table.Rat))
	table.GM.Post(fight+"/rulings", `{"reason": "Камень", "changes": [{"kind": "damage", "combatants": ["rat"], "amount": "1d5", "location": "body"}]}`).OK()
	table.GM.Post(fight+"/end", `{}`).OK().Has("encounter.revealed", "")
	table.GM.Post(fight+"/reveal", ``).OK().Has("revealed", "true")
	table.Vera.Get(table.Path+"/events").Has("items.#.dice|@flatten|#.[sides,proof,position,secret]", "[[5,1,1,true]]")
}
