package api_test

import (
	"fmt"
	"strings"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/internal/telegram/telegramtest"
)

// newSequel is a campaign that has one of everything that the second format added.
// Its server must be allowed private addresses.
func newSequel(t *testing.T, server *apitest.Server, ruleset string) *apitest.Table {
	t.Helper()
	table := server.NewTable(ruleset)
	gm, vera := table.GM, "/v1/characters/"+table.Vera.Character
	gm.Post(table.Path+"/synonyms", `{"word": "бахаю", "action": "shoot"}`).OK()
	gm.Post(table.Path+"/gear", `{"item": {"name": "Горючка", "use": {"ap": 1, "changes": [
		{"kind": "effect", "name": "Горит", "rounds": 5, "changes": [{"kind": "damage", "amount": 1, "soak": false}]}]}}, "listed": true}`).OK()
	gm.Post(table.Path+"/rulings", `{"characters": [%q], "reason": "Привал", "changes": [{"kind": "item", "from": "Горючка", "count": 2}, {"kind": "rest"}]}`,
		table.Vera.Character).OK()
	gm.Patch(vera, `{"gender": "female", "name_forms": {"dative": "Верочке"}}`).OK()
	gm.Patch("/v1/characters/"+table.Rat, `{"template": true}`).OK()
	addUnseen(table, "Снайпер")

	gm.Post(sequelFight(table, ruleset, "ended", table.Oleg.Character)+"/end", `{"left_behind": []}`).OK()
	fight := sequelFight(table, ruleset, "open", table.Vera.Character)
	const actions = `"combatant": "hero", "actions": [{"action": "shoot", "target": "nearest", "otherwise": {"action": "use", "item": "Горючка"}}]`
	if ruleset == "d100" {
		table.Vera.Post(fight+"/rounds/2/plans", `{"plans": [{%s}]}`, actions).OK()
	} else {
		table.Vera.Post(fight+"/rounds/2/turns", `{"early": true, %s}`, actions).OK()
	}

	thread := gm.Post(table.Path+"/threads", `{"url": "%s/viewtopic.php?id=7", "follow": false, "mode": "review"}`, server.URL).OK().Text("id")
	gm.Post("/v1/threads/"+thread+"/pages", "%s", topicPage).OK()
	gm.Post(table.Path+"/webhooks", `{"kind": "discord", "url": "https://nowhere.invalid/api/webhooks/1/key", "style": "story", "enabled": false}`).OK()

	telegram := telegramtest.Start(t)
	gm.Post(table.Path+"/bot", `{"bot_token": %q, "url": %q}`, telegramtest.Token, telegram.URL).OK()
	apitest.Eventually(t, "the bot starts", func() bool { return gm.Get(table.Path+"/bot").Text("state") == "running" })
	telegram.Person(1, "Oleg").Open(table.Oleg.Post(table.Path+"/bot/links", `{}`).OK().Text("url"))
	apitest.Eventually(t, "Oleg is linked", func() bool { return gm.Get(table.Path+"/bot").Text("links.#") == "1" })
	return table
}

// sequelFight is after a round in which the rat burned and nobody acted. In d100 a shut door parts it from the hero.
func sequelFight(table *apitest.Table, ruleset, name, hero string) string {
	field, smoke := "", ""
	if ruleset == "d100" {
		field = `"places": [{"id": "коридор", "at": {"x": 9, "y": 0}, "radius": 2}], "walls": [
			{"id": "шлюз", "kind": "door", "points": [{"x": 5, "y": -1}, {"x": 5, "y": 1}]}, {"points": [{"x": 5, "y": 1}, {"x": 5, "y": 9}]}],`
		smoke = `, {"kind": "smoke", "area": {"place": "коридор"}, "rounds": 9}`
	}
	gm := table.GM
	fight := "/v1/encounters/" + gm.Post(table.Path+"/encounters", `{"name": %q, "absent_after": 2, %s "combatants": [
		{"id": "hero", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"}]}`, name, field, hero, table.Rat).OK().Text("id")
	gm.Post(fight+"/rulings", `{"reason": "Искра", "changes": [
		{"kind": "effect", "side": "rats", "name": "Тлеет", "rounds": 9, "changes": [{"kind": "damage", "amount": 1, "soak": false}]}%s]}`, smoke).OK()
	gm.Post(fight+"/rulings", `{"reason": "Гаснет свет.", "changes": []}`).OK()
	gm.Post(fight+"/rounds", `{}`).OK()
	if ruleset == "d100" {
		gm.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "hero"}, {"combatant": "rat-1"}]}`).OK()
		return fight
	}
	for range 2 {
		gm.Post(fight+"/rounds/1/turns", `{"combatant": %q}`, gm.Get(fight).Text("waiting_for.0.combatant")).OK()
	}
	return fight
}

// wantSequel checks that a sequel holds all that it was given, and that its sealed move still plays.
func wantSequel(t *testing.T, table *apitest.Table, file string) {
	t.Helper()
	wantFrozen(t, table, file)
	gm := table.GM
	gm.Get(table.Path+"/synonyms").Has("items.#.word", `["бахаю"]`)
	gm.Get(table.Path+"/gear").Has("items.#.item.use.changes.0.name", `["Горит"]`).Has("items.0.listed", "true")
	gm.Get(table.Path+"/characters").Has("items.#(template==true)#.name", `["Крыса"]`).Has("items.#(unseen==true)#.name", `["Снайпер"]`).
		Has(`items.#(name=="Вера").name_forms.dative`, `"Верочке"`)
	gm.Get(table.Path+"/webhooks").Has("items.#.style", `["story"]`)
	gm.Get(table.Path+"/bot").Has("links.#.account", `["Oleg"]`)
	thread := gm.Get(table.Path+"/threads").Has("items.#.mode", `["review"]`).Text("items.0.id")
	gm.Get("/v1/threads/"+thread+"/posts?needs=gm").Has("items.#.author", `["вера"]`)

	fights := gm.Get(table.Path + "/encounters")
	fight := "/v1/encounters/" + fights.Text(`items.#(name=="open").id`)
	gm.Get(fight).Has("absent_after", "2").Has(`combatants.#(id=="rat-1").effects`, `[{"name":"Тлеет","rounds":8}]`)
	if story := gm.Get(fight + "/rounds/1/report?style=story").Text("parts.0"); !strings.Contains(story, "Тлеет") {
		t.Errorf("the story of round 1 has no effect in it:\n%s", story)
	}
	gm.Post(fight+"/rounds", `{}`).OK()
	if gm.Get(table.Path).Text("ruleset") == "d6" {
		if waiting := gm.Get(fight).Text("waiting_for.0.combatant"); waiting == "rat-1" {
			gm.Post(fight+"/rounds/2/turns", `{"combatant": "rat-1"}`).OK()
		}
		gm.Get(fight).Has("phase", `"between_rounds"`) // with no word from the hero
		return
	}
	for _, id := range fights.Get("items.#.id").Array() {
		gm.Get("/v1/encounters/"+id.Str).Has("walls.#.kind", `["door","wall"]`).Has("places.#.id", `["коридор"]`)
		if page := gm.Get(fmt.Sprintf("/e/%s?round=1", id)).OK().Body; !strings.Contains(page, "коридор") {
			t.Errorf("the map of round 1 is lost:\n%s", page)
		}
	}
	// The door is shut, so nobody is in her line, and her fallback is played.
	gm.Post(fight+"/rounds/2/plans", `{"plans": [{"combatant": "rat-1"}]}`).OK().Has(`encounter.combatants.#(id=="hero").effects.#.name`, `["Горит"]`)
}
