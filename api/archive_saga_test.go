package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"roundkeeper/api/apitest"
)

// saga is a campaign that has one of everything that is stored.
type saga struct {
	*apitest.Table
	// fights are paths, by what each is stopped at.
	fights map[string]string
	// credentials are what no export may hold.
	credentials []string
}

// sagaPrompts is what the fights of each game's saga are stopped at, in order.
// The second "continue" is held after an undo.
var sagaPrompts = map[string][]string{
	"d100": {"plan", "reaction", "continue", "gm", "continue"},
	"d6":   {"turn", "continue", "gm", "continue"},
}

const sagaPost = `{"source": "форум", "post_id": "17", "author": "вера", "text": "Вера бросает. [roll]2d6[/roll]"}`

func newSaga(server *apitest.Server, ruleset string) saga {
	s := saga{Table: server.NewTable(ruleset), fights: map[string]string{}}
	s.credentials = []string{s.GM.Token, s.Vera.Token, s.Spectator.Token}
	s.betweenFights(ruleset)
	if ruleset == "d100" {
		s.d100Fights()
	} else {
		s.d6Fights()
	}
	s.fights["ended"] = s.duel("ended", `, "conditions": ["hidden"]`, "")
	s.GM.Post(s.fights["ended"]+"/rulings", `{"reason": "Обвал", "changes": [{"kind": "damage", "combatants": ["rat-1", "hero-1"], "amount": "1d2"}]}`).OK()
	s.GM.Post(s.fights["ended"]+"/end", `{"left_behind": []}`).OK()

	s.Integration.Do(http.MethodPost, s.Path+"/posts", sagaPost).OK().Has("results.#", "1")
	hook := s.GM.Post(s.Path+"/webhooks", `{"kind": "standard", "url": "https://nowhere.invalid/hook", "enabled": false}`).OK()
	s.GM.Post(s.Path+"/webhooks", `{"kind": "discord", "url": "https://nowhere.invalid/api/webhooks/1/discord-key", "enabled": false}`).OK()
	s.credentials = append(s.credentials, hook.Text("secret"), "discord-key")
	return s
}

func (s saga) betweenFights(ruleset string) {
	terms := `"skill": "dodge"`
	if ruleset == "d6" {
		terms = `"stat": "shooting"`
		vera := "/v1/characters/" + s.Vera.Character
		s.GM.Post(vera+"/awards", `{"experience": 500, "missions": 1, "reason": "Конвой"}`).OK()
		s.Vera.Post(vera+"/purchases", `{"tier": "agility"}`).OK()
		s.GM.Post(vera+"/rulings", `{"reason": "Заноза", "changes": [{"kind": "damage", "amount": 1, "soak": false}]}`).OK()
		s.Vera.Post(s.Path+"/tests", `{"character": %q, "item": "medkit", "patient": %[1]q}`, s.Vera.Character).OK()
	} else {
		s.GM.Post(s.Path+"/tests", `{"character": %q, %s, "helpers": [%q], "against": {"character": %q, %[2]s}}`,
			s.Vera.Character, terms, s.Oleg.Character, s.Rat).OK()
	}
	s.Vera.Post(s.Path+"/tests", `{"character": %q, %s, "salt": "соль", "reason": "<Через> \"провал\" 🎲"}`, s.Vera.Character, terms).OK()
	s.GM.Post(s.Path+"/tests", `{"character": %q, %s, "secret": true}`, s.Rat, terms).OK()
	shown := s.GM.Post(s.Path+"/rolls", `{"expression": "4d6kh3", "secret": true}`).OK()
	s.GM.Post("/v1/rolls/"+shown.Text("id")+"/reveal", `{}`).OK()
	s.GM.Post(s.Path+"/rolls", `{"expression": "2d6", "faces": [3, 4]}`).OK()
	request := s.GM.Post(s.Path+"/test-requests", `{"characters": [%q, %q], %s}`, s.Vera.Character, s.Oleg.Character, terms).OK()
	s.Oleg.Post(s.Path+"/tests", `{"character": %q, "request": %q}`, s.Oleg.Character, request.Text("id")).OK()

	gone := s.AddPlayer("Глеб", "gleb")
	s.GM.Delete("/v1/characters/" + gone.Character).OK()
	s.GM.Delete("/v1/members/" + gone.ID).OK()
}

// duel sets a copy of Вера, "hero-1", against "rat-1". rat and terms add members.
func (s saga) duel(name, rat, terms string) string {
	return "/v1/encounters/" + s.GM.Post(s.Path+"/encounters", `{"name": %q%s, "combatants": [
		{"id": "hero", "character": %q, "side": "gang", "copies": 1},
		{"id": "rat", "character": %q, "side": "rats", "copies": 1%s}]}`, name, terms, s.Vera.Character, s.Rat, rat).OK().Text("id")
}

// openDuel is a duel in its first round.
func (s saga) openDuel(name, terms string) string {
	s.fights[name] = s.duel(name, "", terms)
	s.GM.Post(s.fights[name]+"/rounds", `{}`).OK()
	return s.fights[name]
}

// skirmish has the characters themselves, less Олег, who has left it hurt at
// step 2. Its deadline is paused, so that it never runs out.
func (s saga) skirmish(name string) string {
	fight := s.Skirmish(`"deadline": "48h"`)
	s.GM.Patch(fight, `{"name": %q, "paused": true}`, name).OK()
	s.GM.Post(fight+"/rulings", `{"reason": "Камень", "changes": [{"kind": "damage", "combatants": ["oleg"], "amount": 3, "soak": false}]}`).OK()
	s.GM.Delete(fight + "/combatants/oleg").OK()
	s.fights[name] = fight
	return fight
}

func (s saga) d100Fights() {
	// Awareness of 10, 1 and 2 puts Вера last, so her plan stays sealed.
	fight := s.skirmish("plan")
	s.GM.Post(fight+"/rounds", `{"faces": [10, 1, 2]}`).OK()
	s.Vera.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "vera", "actions": [{"action": "shoot", "target": "rat-1"}], "micro": ["Кричит"]}]}`).OK()

	// With 200 in melee the ogre cannot miss, and each blow does 5 + SB 4 - TB 4.
	ogre := s.GM.Post(s.Path+"/characters", `{"name": "Огр", "sheet": %s}`,
		sheetWith(s.Sheet, `"melee": 40`, `"melee": 200`, `"damage": "1d10"`, `"damage": "5"`)).OK().Text("id")
	fight = s.Encounter(fmt.Sprintf(`"combatants": [
		{"id": "hero", "character": %q, "side": "gang", "copies": 1, "position": {"x": 0, "y": 0}, "orders": {"reaction": "ask"}},
		{"id": "ogre", "character": %q, "side": "ogres", "position": {"x": 1, "y": 0}}]`, s.Vera.Character, ogre))
	s.GM.Patch(fight, `{"name": "reaction"}`).OK()
	s.GM.Post(fight+"/rounds", `{}`).OK()
	s.GM.Post(fight+"/rounds/1/plans", `{"plans": [{"combatant": "hero-1"}, {"combatant": "ogre", "actions": [{"action": "swift_attack", "target": "hero-1"}]}]}`).OK()
	s.fights["reaction"] = fight

	const plans = `{"plans": [{"combatant": "hero-1", "actions": [%s]}, {"combatant": "rat-1"}]}`
	const shoot = `{"action": "shoot", "target": "rat-1"}`
	s.GM.Post(s.openDuel("continue", `, "pace": "turn"`)+"/rounds/1/plans", plans, shoot).OK()
	s.GM.Post(s.openDuel("gm", "")+"/rounds/1/plans", plans, `{"action": "custom", "ap": 2, "text": "Бросает гранату"}`).OK()
	s.GM.Post(s.openDuel("held", "")+"/rounds/1/plans", plans, shoot).OK()
	s.GM.Post(s.fights["held"]+"/undo", `{"reason": "Забыл про дым", "to_step": 0}`).OK()
}

func (s saga) d6Fights() {
	const turn = `{"combatant": "hero-1", "actions": [%s]}`
	s.GM.Post(s.skirmish("turn")+"/rounds", `{}`).OK()
	s.openDuel("continue", `, "pace": "turn"`)
	s.Vera.Post(s.openDuel("gm", "")+"/rounds/1/turns", turn, `{"action": "custom", "ap": 1, "text": "Бросает гранату"}`).OK()
	s.Vera.Post(s.openDuel("held", "")+"/rounds/1/turns", turn, `{"action": "shoot", "target": "rat-1"}`).OK()
	s.GM.Post(s.fights["held"]+"/undo", `{"reason": "Забыл про укрытие"}`).OK()
}

// tourist goes over all of a campaign as its GM, whatever it holds.
type tourist struct {
	apitest.Client
	path string
	// lenient lets a command be refused, though never with a 5xx.
	lenient bool
}

func (v tourist) send(method, path, body string) apitest.Response {
	v.TB.Helper()
	got := v.Do(method, path, body)
	if !v.lenient || got.Status >= http.StatusInternalServerError {
		got.OK()
	}
	return got
}

func (v tourist) get(path string) apitest.Response {
	v.TB.Helper()
	return v.send(http.MethodGet, path, "")
}

func (v tourist) post(path, format string, args ...any) apitest.Response {
	v.TB.Helper()
	return v.send(http.MethodPost, path, fmt.Sprintf(format, args...))
}

// read fetches every view, report and page, and returns the answers that depend
// on nothing but the game, by path.
func (v tourist) read() map[string]string {
	v.TB.Helper()
	seen := map[string]string{}
	keep := func(path string) apitest.Response {
		v.TB.Helper()
		got := v.get(path)
		seen[path] = strings.ReplaceAll(got.Body, v.URL, "")
		return got
	}
	each := func(list string) []gjson.Result { return keep(v.path + "/" + list + "?limit=200").Get("items").Array() }
	report := func(path string) {
		keep(path + "/report?lang=ru")
		keep(path + "/report?lang=en&audience=gm&format=markdown")
	}
	each("members")
	each("test-requests")
	each("graveyard")
	for _, c := range each("characters") {
		path := "/v1/characters/" + c.Get("id").Str
		report(path)
		if keep(path + "/outline"); c.Get("experience").Exists() {
			keep(path + "/ledger")
			keep(path + "/prices")
		}
	}
	for _, kind := range []string{"tests", "rolls"} {
		for _, r := range each(kind) {
			if keep("/v1/" + kind + "/" + r.Get("id").Str + "/report?audience=gm"); r.Get("url").Exists() {
				v.get("/r/" + r.Get("id").Str)
			}
		}
	}
	for _, e := range each("encounters") {
		path := "/v1/encounters/" + e.Get("id").Str
		report(path)
		keep(path + "/rounds")
		v.get("/e/" + e.Get("id").Str)
	}
	for _, path := range []string{"/v1/me", v.path + "/report", v.path + "/report?lang=en&audience=gm", v.path + "/webhooks", v.path + "/proofs"} {
		v.get(path)
	}
	for _, lang := range []string{"ru", "en"} {
		for _, e := range v.With("Accept-Language", lang).All(v.path + "/events") {
			if e.Get("text").Str == "" && !v.lenient {
				v.TB.Errorf("event %s has no text in %s", e.Get("seq"), lang)
			}
		}
	}
	return seen
}

// playOn takes an open fight through the end of its next round, undoes all of it
// and ends it. It reports whether the fight got that far, or was decided.
func (v tourist) playOn(fight string) bool {
	v.TB.Helper()
	state := v.get(fight)
	goal, reached := max(state.Get("round").Int(), 1)+1, false
	for range 40 {
		prompt := state.Get("waiting_for.0")
		if reached = state.Text("phase") == "between_rounds" && (state.Get("round").Int() >= goal || prompt.Get("kind").Str == "gm"); reached {
			break
		}
		if v.answer(fight, prompt).Status != http.StatusOK {
			break
		}
		state = v.get(fight)
	}
	v.post(fight+"/undo", `{"to_step": 1}`)
	v.post(fight+"/undo", `{"to_step": 0, "keep_plans": false}`)
	v.post(fight+"/end", `{"left_behind": []}`)
	return reached
}

// answer attacks if it can, and otherwise takes the first choice.
func (v tourist) answer(fight string, prompt gjson.Result) apitest.Response {
	v.TB.Helper()
	kind, who := prompt.Get("kind").Str, prompt.Get("combatant")
	if kind != "plan" && kind != "turn" {
		return v.post(fight+"/answers", `{"prompt": %q, "choice": %q}`, prompt.Get("id").Str, prompt.Get("choices.0").Str)
	}
	options := v.get(fight + "/combatants/" + who.Str + "/options").Get("actions.#(legal==true)#.choices|@flatten").Array()
	action := ""
	if i := slices.IndexFunc(options, func(o gjson.Result) bool { return strings.Contains(o.Raw, `"chance"`) }); i >= 0 {
		action = options[i].Get("action").Raw
	}
	body := fmt.Sprintf(`{"combatant": %s, "actions": [%s]}`, who.Raw, action)
	if kind == "plan" {
		body = `{"plans": [` + body + `]}`
	}
	return v.post(fmt.Sprintf("%s/rounds/%s/%ss", fight, prompt.Get("round"), kind), "%s", body)
}

// playAll answers every test request, and plays every open fight on.
func (v tourist) playAll() {
	v.TB.Helper()
	for _, r := range v.get(v.path + "/test-requests?status=open").Get("items").Array() {
		v.post(v.path+"/tests", `{"character": %q, "request": %q}`, r.Get("pending.0").Str, r.Get("id").Str)
	}
	for _, id := range v.get(v.path + "/encounters?status=open").Get("items.#.id").Array() {
		if !v.playOn("/v1/encounters/"+id.Str) && !v.lenient {
			v.TB.Errorf("encounter %s did not play to the end of a round", id)
		}
	}
	v.post(v.path+"/posts", "%s", sagaPost)
}

// wantSagaPrompts checks that a saga stands where it was left.
func wantSagaPrompts(t *testing.T, gm apitest.Client, path string) {
	t.Helper()
	ruleset := gm.Get(path).OK().Text("ruleset")
	wantTexts(t, "prompts", texts(gm.All(path+"/encounters?status=open"), "waiting_for.0.kind"), sagaPrompts[ruleset]...)
	gm.Get(path+"/test-requests?status=open").Has("items.#.pending.#", "[1]")
	gm.Get(path+"/webhooks").Has("items.#.enabled", "[false,false]")
	if ruleset == "d100" {
		fight := "/v1/encounters/" + gm.Get(path+"/encounters").Text(`items.#(name=="plan").id`)
		gm.Get(fight+"/rounds/1/plans/vera").Has("micro", `["Кричит"]`)
	}
}
