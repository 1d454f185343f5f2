package d100_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

var (
	voice = domain.Voice{Lang: domain.English, Terms: domain.Russian}
	gm    = game.Omniscient(voice)
)

// armoury is described in testdata/README.md.
var armoury = map[string]object{
	"sword":  {"name": "Меч", "kind": "melee", "damage": "1d10", "hand": "main"},
	"pistol": {"name": "Пистолет", "kind": "ranged", "damage": "1d10", "range": 20, "magazine": 6, "hand": "main"},
	"smg":    {"name": "Трещотка", "kind": "ranged", "damage": "1d10", "range": 20, "rate": 3, "magazine": 10, "reload": 2, "hand": "main"},
	"musket": {"name": "Мушкет", "kind": "ranged", "damage": "1d10", "range": 20, "magazine": 1, "reload": 3, "primitive": true, "hand": "both"},
	"flamer": {"name": "Огнемёт", "kind": "ranged", "damage": "1d10", "range": 8, "magazine": 4, "hand": "both", "use": wire.Raw(`{
		"ap": 2, "range": 8, "radius": 1.5, "changes": [{"kind": "damage", "amount": "1d5", "soak": false},
		{"kind": "effect", "name": "Горит", "rounds": 2, "changes": [{"kind": "damage", "amount": "1d5", "soak": false}]}]}`)},
}

// kit holds the items that the same file describes.
var kit = map[string]wire.Raw{
	"frag": wire.Raw(`{"id": "frag", "name": "Граната", "count": 2,
		"use": {"test": {"characteristic": "shooting"}, "range": 12, "radius": 3, "changes": [{"kind": "damage", "amount": "2d10"}]}}`),
	"canister": wire.Raw(`{"id": "canister", "name": "Дымовая шашка", "use": {"range": 12, "radius": 3, "changes": [{"kind": "smoke", "rounds": 2}]}}`),
	"medkit":   wire.Raw(`{"id": "medkit", "name": "Аптечка", "count": 2, "use": {"ap": 2, "changes": [{"kind": "heal", "amount": "1d5"}]}}`),
}

// stage builds fights from the notation of the scenario files.
type stage struct {
	tb         testing.TB
	rules      game.Rules
	characters map[domain.ID]game.Character
	named      map[string]game.Character
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newStage(tb testing.TB, house object) *stage {
	tb.Helper()
	return &stage{
		tb: tb, rules: must(d100.New().With(wire.Encode(house))),
		characters: map[domain.ID]game.Character{}, named: map[string]game.Character{},
	}
}

func (s *stage) cast(id domain.ID) (game.Character, error) { return s.characters[id], nil }

// value reads JSON, or else takes the text as a string.
func value(text string) any {
	if raw := wire.Raw(text); raw.IsValid() {
		return raw
	}
	return text
}

func pointAt(text string) object {
	x, y, _ := strings.Cut(text, ",")
	return object{"x": value(x), "y": value(y)}
}

// settings reads words such as light=dark and smoke.
func settings(words []string) object {
	set := object{}
	for _, word := range words {
		if name, text, valued := strings.Cut(word, "="); valued {
			set[name] = value(text)
		} else {
			set[name] = true
		}
	}
	return set
}

// entry reads "id side x,y traits…", and adds the character to the cast.
func (s *stage) entry(words []string) object {
	values := object{"melee": 40, "shooting": 40, "strength": 40, "toughness": 40, "agility": 40, "perception": 40, "willpower": 40}
	sheet := object{"characteristics": values, "max_health": 20, "skills": object{"dodge": object{"level": 1}}}
	orders := object{"reaction": "none"}
	entry := object{"id": words[0], "side": words[1], "orders": orders}
	if words[2] != "-" {
		entry["position"] = pointAt(words[2])
	}
	var weapons []object
	var items []wire.Raw
	var conditions []string
	for _, word := range words[3:] {
		name, text, valued := strings.Cut(word, "=")
		id, changes, _ := strings.Cut(word, ":")
		switch {
		case armoury[id] != nil:
			weapon := maps.Clone(armoury[id])
			weapon["id"] = id
			if changes != "" {
				maps.Copy(weapon, settings(strings.Split(changes, ",")))
			}
			weapons = append(weapons, weapon)
		case kit[word] != nil:
			items = append(items, kit[word])
		case name == "item":
			items = append(items, wire.Raw(text))
		case name == "ambushed":
			entry[name] = true
		case !valued:
			conditions = append(conditions, name)
		case values[name] != nil:
			values[name] = value(text)
		case name == "dodge":
			sheet["skills"] = object{name: object{"level": value(text)}}
		case name == "reaction" || name == "autopilot" || name == "free_attacks":
			orders[name] = value(text)
		case name == "group" || name == "copies" || name == "surprise_modifiers":
			entry[name] = value(text)
		default:
			sheet[name] = value(text)
		}
	}
	if items != nil {
		sheet["items"] = items
	}
	sheet["weapons"], entry["conditions"] = weapons, conditions
	c := game.Character{ID: gametest.ID(len(s.characters)), Name: words[0], Sheet: must(s.rules.ParseSheet(wire.Encode(sheet)))}
	s.characters[c.ID], s.named[c.Name], entry["character"] = c, c, c.ID
	return entry
}

// fight reads a line for the scene, for each cover, wall and place, and for each combatant.
func (s *stage) fight(text string) game.Fight {
	var entries, covers, walls, places []object
	scene := object{}
	for line := range strings.Lines(strings.TrimSpace(text)) {
		switch words := strings.Fields(line); words[0] {
		case "scene":
			scene = settings(words[1:])
		case "cover":
			cover := settings(words[3:])
			cover["id"], cover["at"] = words[1], pointAt(words[2])
			covers = append(covers, cover)
		case "wall", "barrier", "door":
			walls = append(walls, wallOf(words))
		case "place":
			place := settings(words[3:])
			place["id"], place["at"] = words[1], pointAt(words[2])
			places = append(places, place)
		default:
			entries = append(entries, s.entry(words))
		}
	}
	fight, err := s.rules.NewFight(&game.Table{}, wire.Encode(object{"scene": scene, "covers": covers, "walls": walls, "places": places, "combatants": entries}), s.cast)
	if err != nil {
		s.tb.Fatal(err)
	}
	return fight
}

// wallOf reads "kind [id] x,y x,y… [open] [locked]".
func wallOf(words []string) object {
	wall, points := object{"kind": words[0]}, []object{}
	for i, word := range words[1:] {
		switch {
		case strings.Contains(word, ","):
			points = append(points, pointAt(word))
		case i == 0:
			wall["id"] = word
		default:
			wall[word] = true
		}
	}
	wall["points"] = points
	return wall
}

// planOf reads "id: action target field=value; action otherwise action; micro=2".
func planOf(line string) game.Plan {
	id, rest, _ := strings.Cut(line, ":")
	plan := game.Plan{Combatant: id}
	for part := range strings.SplitSeq(rest, ";") {
		words := strings.Fields(part)
		if len(words) == 0 {
			continue
		}
		if n, ok := strings.CutPrefix(words[0], "micro="); ok {
			for i := range must(strconv.Atoi(n)) {
				plan.Micro = append(plan.Micro, "micro "+strconv.Itoa(i+1))
			}
			continue
		}
		plan.Actions = append(plan.Actions, actionOf(words))
	}
	return plan
}

func actionOf(words []string) wire.Raw {
	action := object{"action": words[0]}
	if i := slices.Index(words, "otherwise"); i >= 0 {
		action["otherwise"], words = actionOf(words[i+1:]), words[:i]
	}
	for _, word := range words[1:] {
		switch name, text, valued := strings.Cut(word, "="); {
		case !valued:
			action["target"] = name
		case name == "to":
			action[name] = pointAt(text)
		case name == "area":
			at, radius, _ := strings.Cut(text, "~")
			action[name] = object{"at": pointAt(at), "radius": value(radius)}
		case name == "targets" || name == "spread":
			action[name] = strings.Split(text, ",")
		default:
			action[name] = value(text)
		}
	}
	return wire.Encode(action)
}

// loaded is a roller whose initiative dice make combatants act in a set order,
// so that a scenario need not spell them out.
type loaded struct {
	dice.Roller
	// order lists those who act first; with nil, initiative is rolled like any die.
	order map[string]int
}

func (l loaded) Roll(d dice.Die) int {
	switch {
	case l.order == nil || d.Sides != 10:
	case d.Purpose == "awareness":
		return 1
	case d.Purpose == "agility":
		return 1 + 100*l.order[d.Combatant]
	}
	return l.Roller.Roll(d)
}

// playRound opens a round if none is open, seals the plans, and gives everyone
// else who is awaited an empty one.
func playRound(f game.Fight, t *game.Table, plans []game.Plan) error {
	if f.Status().Phase == game.BetweenRounds {
		if err := f.OpenRound(t); err != nil {
			return err
		}
	}
	planner, round := f.(game.Planner), f.Status().Round
	for _, plan := range plans {
		if err := planner.Seal(t, round, plan.Combatant, plan); err != nil {
			return err
		}
	}
	for _, prompt := range f.Prompts() {
		if err := planner.Seal(t, round, prompt.Combatant, game.Plan{}); err != nil {
			return err
		}
	}
	return nil
}

func orderOf(plans []game.Plan) map[string]int {
	order := map[string]int{}
	for i, plan := range plans {
		order[plan.Combatant] = len(plans) - i
	}
	return order
}
