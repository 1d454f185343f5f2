package api_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"roundkeeper/domain/wire"
)

var storyFights = flag.Int("story-fights", 1, "how many random fights of each game TestRandomStories plays; with -v it prints their stories")

// brawl is a fight of four players against six of the GM's, and a seventh who stays hidden.
type brawl struct {
	bot
	ruleset string
}

// plantedSecrets are the hidden one's name, the enemies' gear and health, and a sealed plan's words.
var plantedSecrets = []string{"Призрак", "Тайнострел", "Тайнорез", "Тайнобомб", "977", "тайный знак"}

func newBrawl(t *testing.T, ruleset string, seed uint64) brawl {
	t.Helper()
	_, table := newTable(t, ruleset)
	patched := func(sheet, patch string) string {
		merged, err := wire.Merge(wire.Raw(sheet), wire.Raw(patch))
		if err != nil {
			t.Fatal(err)
		}
		return string(merged)
	}
	use := map[string]string{"d100": `"range": 30, "radius": 2`, "d6": `"targets": 2`}[ruleset]
	armed := patched(table.Sheet, `{"items": [{"name": "Тайнобомба", "count": 1, "use": {"ap": 1, `+use+`, "changes": [{"kind": "damage", "amount": "2d6"},
		{"kind": "effect", "name": "Горит", "rounds": 2, "changes": [{"kind": "damage", "amount": "1d6"}]}]}}]}`)
	secret := strings.NewReplacer("Трещотка", "Тайнострел", "Пистолет", "Тайнострел", "Тесак", "Тайнорез").Replace
	enemy := func(name, sheet string) string {
		return table.GM.Post(table.Path+"/characters", `{"name": %q, "sheet": %s}`, name, sheet).OK().Text("id")
	}
	field := map[string]string{"d100": `"covers": [{"id": "ящик", "at": {"x": 0, "y": 0}, "radius": 1, "armour": 4}],
		"walls": [{"points": [{"x": 5, "y": 5}, {"x": 5, "y": 9}]}, {"id": "шлюз", "kind": "door", "points": [{"x": 1, "y": 5}, {"x": 5, "y": 5}]}],`}[ruleset]
	fight := table.Encounter(fmt.Sprintf(`%s "combatants": [
		{"id": "vera", "character": %q, "side": "банда"}, {"id": "oleg", "character": %q, "side": "банда"},
		{"id": "fox", "character": %q, "side": "банда"}, {"id": "pavel", "character": %q, "side": "банда"},
		{"id": "rat", "character": %q, "side": "враги", "copies": 5}, {"id": "boss", "character": %q, "side": "враги"},
		{"id": "ghost", "character": %q, "side": "враги"}]`,
		field, table.Vera.Character, table.Oleg.Character, table.AddPlayer("Лиса", "лиса").Character, table.AddPlayer("Павел", "павел").Character,
		enemy("Бандит", secret(table.Sheet)), enemy("Бугай", patched(secret(armed), `{"max_health": 977}`)), enemy("Призрак", secret(armed))))
	b := brawl{bot{Table: table, fight: fight, rng: rand.New(rand.NewPCG(seed, 19)), meek: "ghost"}, ruleset}
	b.GM.Post(fight+"/rulings", `{"reason": "Засада", "changes": [{"kind": "condition", "combatants": ["ghost"], "add": ["hidden"]}]}`).OK()
	for _, id := range []string{"fox", "pavel", "rat-1", "rat-2", "rat-3", "boss"} {
		b.GM.Patch(fight+"/combatants/"+id+"/orders", `{"autopilot": "always"}`).OK()
	}
	return b
}

// playRound plays a round, with a ruling in it, and reports whether the fight can go on.
func (b brawl) playRound(round int) bool {
	b.GM.TB.Helper()
	b.GM.Post(b.fight+"/rounds", `{}`).OK()
	condition := pick(b.rng, map[string][]string{
		"d100": {"stunned", "helpless", "immobilised", "pinned", "prone", "elevated"}, "d6": {"slowed", "immobilised", "paranoid", "crawling"},
	}[b.ruleset])
	b.GM.Post(b.fight+"/rulings", `{"reason": "Обвал", "changes": [%s]}`, pick(b.rng, []string{
		fmt.Sprintf(`{"kind": "condition", "combatants": ["vera", "rat-5"], "add": [%q], "rounds": 1}`, condition),
		`{"kind": "damage", "combatants": ["oleg", "rat-2"], "amount": "2d10"}`,
		fmt.Sprintf(`{"kind": "kill", "combatants": ["rat-%d"]}`, 1+round%4),
	})) // refused if they are dead
	for b.GM.Get(b.fight).Text("phase") != "between_rounds" {
		b.step()
	}
	if b.ruleset == "d100" {
		b.Vera.Post(fmt.Sprintf("%s/rounds/%d/plans", b.fight, round+9), `{"plans": [{"combatant": "vera", "micro": ["тайный знак"]}]}`)
	}
	return b.GM.Get(b.fight).Text("waiting_for.0.kind") == "continue"
}

// conditionStems are what a Russian story must say of each condition gained.
var conditionStems = map[string]string{
	"down": "выбыва", "stunned": "оглушение", "helpless": "защищаться", "immobilised": "подвижность", "pinned": "подавление",
	"prone": "пада", "elevated": "возвышенность", "held": "в захват", "unconscious": "сознание", "coma": "в кому",
	"slowed": "замедля", "badly_slowed": "сильно замедля", "crawling": "ползти",
}

// mustTell returns whom an event befell and what a story must say of it, if anything.
func mustTell(e gjson.Result) (name, words string) {
	data := e.Get("data")
	name = data.Get("actor.name").String()
	switch e.Get("kind").String() {
	case "damaged":
		name = data.Get("target.name").String()
		fallthrough
	case "health_lost":
		if data.Get("amount").Int() > 0 {
			return name, " " + data.Get("amount").Raw + " урона"
		} else if data.Get("weapon").Exists() && data.Get("cause.id").String() != "use" {
			return name, "(без|не получает) урона"
		}
	case "killed", "life_lost":
		return name, "погиба|добивает"
	case "critical_hit":
		return name, "критическую рану"
	case "effect_changed":
		return name, "эффекта? «" + data.Get("name").String()
	case "attack_rolled":
		if data.Get("jammed").Bool() {
			return name, "заклинивает"
		}
	}
	if data.Get("condition").Exists() && (data.Get("added").Bool() || data.Get("gained").Bool()) {
		return name, cmp.Or(conditionStems[data.Get("condition.id").String()], "состояние «"+data.Get("condition.name").String())
	}
	return "", ""
}

var sharedHarm = regexp.MustCompile(`получают (по \d+ )?урона`)

// inAnyCase matches one of the brawl's names.
func inAnyCase(name string) string {
	word, number, _ := strings.Cut(name, "-")
	return string([]rune(word)[:3]) + `\pL*-?` + number
}

func TestRandomStoriesTellAllThatIsPublicAndNoSecret(t *testing.T) {
	for seed := range uint64(2 * *storyFights) {
		t.Run(fmt.Sprint(bothGames[seed%2], "/", seed), func(t *testing.T) {
			b, told := newBrawl(t, bothGames[seed%2], seed), 0
			for round, goesOn := 1, true; goesOn && round <= 4; round++ {
				goesOn = b.playRound(round)
				path := fmt.Sprintf("%s/rounds/%d", b.fight, round)
				story, full := reportOf(b.GM.Client, path+"/report?style=story&format=text"), reportOf(b.GM.Client, path+"/report?format=text")
				body, _, _ := strings.Cut(story, "\nПоложение\n")
				length := utf8.RuneCountInString
				t.Logf("story %d, its turns %d, full %d characters; in BBCode, %d and %d\n%s", length(story), length(body), length(full),
					length(reportOf(b.GM.Client, path+"/report?style=story")), length(reportOf(b.GM.Client, path+"/report")), story)

				told += wantAllTold(t, round, body, b.Spectator.Get(path).OK().Get("events").Array())
				wantNoPlantedSecret(t, round, story+reportOf(b.GM.Client, path+"/report?style=story&forum=mybb&lang=en"))
			}
			if told == 0 {
				t.Error("nothing befell anyone, though the GM ruled in every round")
			}
		})
	}
}

// wantAllTold checks a story against its round's public events, and returns how many it had to tell.
func wantAllTold(t *testing.T, round int, body string, events []gjson.Result) (told int) {
	t.Helper()
	hits := 0
	for _, e := range events {
		name, words := mustTell(e)
		if words == "" {
			continue
		}
		if told++; e.Get("data.attacker").Exists() && e.Get("data.location").Exists() && e.Get("data.cause.id").String() != "use" {
			hits++
		}
		if !regexp.MustCompile(inAnyCase(name) + ".*(" + words + ")|(" + words + ") " + inAnyCase(name)).MatchString(body) {
			t.Errorf("round %d does not tell %q:\n%s", round, e.Get("text"), body)
		}
	}
	// Like hits on several, of a burst or of suppression, are told as one.
	if got := strings.Count(body, "урона") + 4*len(sharedHarm.FindAllString(body, -1)); got < hits {
		t.Errorf("round %d has %d hits, and tells %d:\n%s", round, hits, got, body)
	}
	return told
}

func wantNoPlantedSecret(t *testing.T, round int, story string) {
	t.Helper()
	public := varying.ReplaceAllString(regexp.MustCompile(`(hash|хеш) \w+`).ReplaceAllString(story, ""), "")
	for _, secret := range plantedSecrets {
		if regexp.MustCompile(`[^=\d]` + secret).MatchString(public) {
			t.Errorf("round %d gives away %q:\n%s", round, secret, public)
		}
	}
}
