package d100_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

// object is JSON as a test makes it up.
type object = map[string]any

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// sometimes sets a member one time in n.
func sometimes(rng *rand.Rand, n int, into object, name string, value any) {
	if rng.IntN(n) == 0 {
		into[name] = value
	}
}

func spot(rng *rand.Rand) object {
	return object{"x": float64(rng.IntN(900)) / 100 * pick(rng, 0.2, 1), "y": rng.IntN(3)}
}

// secrets are planted on the GM's sheets, each under one of these marks.
var secrets = []string{"Тайн", "secret-", "7919", "1d10+0"}

func randomSheet(rng *rand.Rand, secret bool) wire.Raw {
	name, id, damage, health := "Явн", "open-", "1d10+1", 4+rng.IntN(10)
	full := health
	if secret {
		name, id, damage, full = secrets[0], secrets[1], secrets[3], 7919
	}
	values := object{name + "ость": 40}
	for _, c := range []string{"melee", "shooting", "strength", "toughness", "agility", "perception", "willpower"} {
		values[c] = 9 + rng.IntN(70)
	}
	gun := object{
		"id": id + "gun", "name": name + "ый ствол", "kind": "ranged", "damage": damage, "range": pick(rng, 2, 8, 30),
		"rate": pick(rng, 1, 3, 3), "magazine": 7, "loaded": pick(rng, 0, 4, 7, 7), "spare": pick(rng, 0, 3, 20),
		"reload": pick(rng, 1, 2, 3), "primitive": rng.IntN(4) == 0, "penetration": rng.IntN(3),
	}
	blade := object{"id": id + "blade", "name": name + "ый нож", "kind": "melee", "damage": damage}
	switch rng.IntN(6) {
	case 0:
	case 1:
		gun["hand"] = "both"
	case 2:
		blade["hand"] = "main"
	default:
		gun["hand"], blade["hand"] = "main", "off"
	}
	sheet := object{
		"characteristics": values, "max_health": full, "health": health, "weapons": []object{gun, blade},
		"armour": object{"head": rng.IntN(2), "body": rng.IntN(4), "legs": 1}, "size": pick(rng, "average", "average", "small", "huge"),
		"skills": object{"Уклонение": object{"level": rng.IntN(3)}, name + "ое дело": object{"characteristic": "agility", "level": 2}},
		"items":  []object{{"id": id + "item", "name": name + "ая верёвка"}},
	}
	sometimes(rng, 2, sheet, "items", []object{{"id": id + "item", "name": name + "ая граната", "count": 1 + rng.IntN(2), "use": randomUse(rng, damage)}})
	sometimes(rng, 5, gun, "use", randomUse(rng, damage))
	sometimes(rng, 2, sheet, "talents", []string{"stun", "swift_attack", name + "ый дар"})
	sometimes(rng, 2, sheet, "initiative_bonuses", []object{{"name": name + "ое чутьё", "value": 1}})
	sometimes(rng, 3, sheet, "mount", object{"name": name + "ый ящер", "agility": 50})
	sometimes(rng, 5, sheet, "modifiers", []object{{"name": name + "ая хворь", "value": -10, "rounds": 2}})
	sometimes(rng, 6, sheet, "fatigue", 1)
	return wire.Encode(sheet)
}

func randomUse(rng *rand.Rand, damage string) object {
	use := object{"ap": rng.IntN(3), "range": pick(rng, 0, 5, 12), "radius": pick(rng, 0, 1, 4), "on_failure": pick(rng, "nothing", "gm")}
	sometimes(rng, 2, use, "test", object{"characteristic": "shooting"})
	changes := []object{
		{"kind": "damage", "amount": damage}, {"kind": "heal", "amount": damage}, {"kind": "fatigue", "amount": 1},
		{"kind": "condition", "add": pick(rng, "prone", "stunned", "pinned"), "rounds": 1}, {"kind": "modifier", "name": "Звон", "value": -10},
		{"kind": "effect", "name": "Горит", "rounds": rng.IntN(3), "changes": []object{{"kind": "damage", "amount": damage}}},
	}
	if use["radius"] != 0 {
		changes = append(changes, object{"kind": "smoke", "rounds": 2})
	}
	use["changes"] = []object{pick(rng, changes...), pick(rng, changes...)}
	return use
}

func randomHouseRules(rng *rand.Rand) wire.Raw {
	house := object{}
	for _, option := range d100.New().Reference().HouseRules {
		if len(option.Values) > 0 {
			sometimes(rng, 3, house, option.ID, pick(rng, option.Values...))
		}
	}
	sometimes(rng, 5, house, "modifier_cap", 30)
	return wire.Encode(house)
}

func randomEntry(rng *rand.Rand, n int, c gametest.Character) object {
	entry := object{"id": fmt.Sprintf("fighter%c", 'a'+n), "character": c.ID, "side": []string{"red", "blue"}[n%2], "position": spot(rng)}
	sometimes(rng, 3, entry, "group", "line")
	sometimes(rng, 5, entry, "ambushed", true)
	sometimes(rng, 3, entry, "conditions", []string{pick(rng, "hidden", "hidden", "prone", "elevated", "pinned", "immobilised", "mounted")})
	sometimes(rng, 8, entry, "copies", 2)
	return entry
}

func randomSetup(rng *rand.Rand) gametest.Setup {
	setup := gametest.Setup{HouseRules: randomHouseRules(rng)}
	var entries []object
	for n := range 2 + rng.IntN(3) {
		secret := rng.IntN(3) == 0
		c := gametest.Character{
			ID: gametest.ID(n), Name: fmt.Sprintf("Боец%c", 'А'+n), Secret: secret, Sheet: randomSheet(rng, secret),
			Orders: wire.Encode(object{
				"reaction": pick(rng, "best", "ask", "ask", "dodge", "parry", "none"), "free_attacks": rng.IntN(5) > 0,
				"autopilot": pick(rng, "off", "off", "on_deadline", "always"),
			}),
		}
		setup.Characters, entries = append(setup.Characters, c), append(entries, randomEntry(rng, n, c))
	}
	body := object{"combatants": entries}
	sometimes(rng, 3, body, "scene", object{"light": pick(rng, "dim", "dark"), "smoke": rng.IntN(2) == 0, "surface": pick(rng, "normal", "difficult")})
	sometimes(rng, 2, body, "covers", []object{
		{"id": "crate", "at": spot(rng), "radius": 1.5, "armour": 4}, {"id": "wall", "at": spot(rng), "radius": 1, "armour": 6},
	})
	setup.Body = wire.Encode(body)
	return setup
}

func randomRuling(rng *rand.Rand, _ gametest.Setup, f game.Fight) []wire.Raw {
	conditions := []string{"stunned", "pinned", "prone", "hidden", "helpless", "immobilised", "surprised", "down"}
	change := pick(rng,
		object{"kind": "damage", "amount": "2d10", "soak": rng.IntN(2) == 0},
		object{"kind": "heal", "amount": "1d10"},
		object{"kind": "fatigue", "amount": rng.IntN(7) - 3},
		object{"kind": "condition", "add": pick(rng, conditions...), "rounds": 1 + rng.IntN(2)},
		object{"kind": "condition", "remove": append(conditions, "held", "dead", "overwatch")},
		object{"kind": "modifier", "name": "Угар", "value": pick(rng, -20, 0, 10), "tests": []string{"melee", "dodge"}},
		object{"kind": "sheet", "patch": object{"mount": nil, "characteristics": object{"toughness": rng.IntN(60)}}},
		object{"kind": "effect", "name": "Яд", "rounds": rng.IntN(3), "changes": []object{{"kind": "fatigue", "amount": 2}}},
		object{"kind": "item", "item": "Верёвка"},
		object{"kind": "weapon", "add": object{"name": "Лом", "kind": "melee", "damage": "1d10"}},
		object{"kind": "weapon", "remove": "Лом"},
		object{"kind": "rest", "only": []string{"health", "fatigue"}},
		object{"kind": "place", "to": spot(rng)},
		object{"kind": "side", "side": pick(rng, "red", "blue", "green")},
		object{"kind": "group", "group": pick(rng, "line", "wedge")},
		object{"kind": "kill"},
		object{"kind": "scene", "patch": object{"smoke": true}},
		object{"kind": "covers", "covers": []object{}},
	)
	if roster := f.Roster(); len(roster) > 0 && change["kind"] != "scene" && change["kind"] != "covers" {
		switch c := pick(rng, roster...); {
		case rng.IntN(5) == 0:
			change["area"] = object{"at": spot(rng), "radius": 2}
		case rng.IntN(5) == 0 && change["kind"] != "side":
			change["side"] = c.Side
		default:
			change["combatants"] = []string{c.ID}
		}
	}
	return []wire.Raw{wire.Encode(change)}
}

func randomReinforcements(rng *rand.Rand, setup gametest.Setup, _ game.Fight) []wire.Raw {
	entry := randomEntry(rng, 10+rng.IntN(2), pick(rng, setup.Characters...))
	entry["copies"] = 1
	delete(entry, "conditions") // a hidden copy would share his name with someone in sight
	return []wire.Raw{wire.Encode(entry)}
}

func ammunition(f game.Fight, c game.Combatant) int {
	total := c.AmmoSpent
	for _, w := range f.Sheet(c.ID).(d100.Sheet).Weapons {
		if w.Loaded != nil {
			total += *w.Loaded + *w.Spare
		}
	}
	return total
}

// ammunitionIsConserved holds since every copy of a character starts alike, and
// no random ruling touches a weapon.
func ammunitionIsConserved(s gametest.Step) error {
	opening := s.Opening.Roster()
	for _, c := range s.Fight.Roster() {
		like := opening[slices.IndexFunc(opening, func(o game.Combatant) bool { return o.Character == c.Character })]
		if got, want := ammunition(s.Fight, c), ammunition(s.Opening, like); got != want {
			return fmt.Errorf("%s has loaded, spare and spent %d rounds of %d", c.ID, got, want)
		}
	}
	return nil
}

func oneReactionARound(s gametest.Step) error {
	used := map[string]int{}
	for _, e := range s.History {
		actor := ""
		switch fact := e.Fact.(type) {
		case game.Joined:
			delete(used, fact.Actor.ID)
		case d100.ReactionLost:
			actor = fact.Actor.ID
		case d100.Reacted:
			if fact.Check != nil {
				actor = fact.Actor.ID
			}
		}
		if actor != "" && used[actor] == e.Round {
			return fmt.Errorf("%s has two reactions in round %d", actor, e.Round)
		}
		used[actor] = e.Round
	}
	return nil
}

func damageAddsUp(s gametest.Step) error {
	for _, e := range s.Events {
		if d, ok := e.Fact.(d100.Damaged); ok && d.Amount != max(game.Sum(d.Damage)+game.Sum(d.Soak)+d.Penetration, 0) {
			return fmt.Errorf("the parts of %s do not add up", wire.Encode(d))
		}
	}
	return nil
}

func plansFitTheirAP(s gametest.Step) error {
	for _, e := range s.Events {
		plan, _ := e.Fact.(d100.PlanDeclared)
		ap, seen := 0, map[string]bool{}
		for _, deed := range plan.Actions {
			other := cmp.Or(deed.Otherwise, &deed)
			if ap += max(deed.AP, other.AP); ap > 2 || seen[deed.Action.ID] || seen[other.Action.ID] {
				return fmt.Errorf("the plan %s spends over 2 AP or repeats an action (R2, N2)", wire.Encode(plan))
			}
			seen[deed.Action.ID], seen[other.Action.ID] = true, true
		}
	}
	return nil
}

// fallbacksWereDeclared holds each fallback that is played against its actor's
// plan for the round (N2), and notes that there was one.
func fallbacksWereDeclared(seen *atomic.Bool) gametest.Invariant {
	return func(s gametest.Step) error {
		for _, e := range s.Events {
			played, ok := e.Fact.(game.FellBack)
			if !ok {
				continue
			}
			seen.Store(true)
			if !slices.ContainsFunc(s.History, func(earlier game.Event) bool {
				plan, _ := earlier.Fact.(d100.PlanDeclared)
				return earlier.Round == e.Round && plan.Actor == played.Actor && slices.ContainsFunc(plan.Actions, func(d d100.Deed) bool {
					return d.Action == played.Action && d.Otherwise != nil && d.Otherwise.Action == played.Fallback
				})
			}) {
				return fmt.Errorf("%s was never declared", wire.Encode(played))
			}
		}
		return nil
	}
}

// itemsAreSpentOnce holds the count of each thing that has a use against the
// events of its uses (U1), and notes that there was one.
func itemsAreSpentOnce(seen *atomic.Bool) gametest.Invariant {
	return func(s gametest.Step) error {
		left := map[string]int{}
		for _, e := range s.History {
			switch fact := e.Fact.(type) {
			case game.Joined:
				delete(left, fact.Actor.ID)
			case game.Used:
				if seen.Store(true); fact.Item.ID == "" {
					continue
				}
				if before, known := left[fact.Actor.ID]; *fact.Left < 0 || known && *fact.Left != before-1 {
					return fmt.Errorf("%s follows a count of %d", wire.Encode(fact), before)
				}
				left[fact.Actor.ID] = *fact.Left
			}
		}
		return nil
	}
}

func TestRandomFights(t *testing.T) {
	t.Parallel()
	var fellBack, used atomic.Bool
	t.Cleanup(func() {
		if !fellBack.Load() || !used.Load() {
			t.Errorf("a fallback was played: %t; a thing was used: %t; want both", fellBack.Load(), used.Load())
		}
	})
	gametest.Run(t, gametest.Game{
		Ruleset: d100.New(), Setup: randomSetup, Fights: 2000,
		Ruling: randomRuling, Reinforcements: randomReinforcements, Secrets: secrets,
		Invariants: []gametest.Invariant{
			ammunitionIsConserved, oneReactionARound, damageAddsUp, plansFitTheirAP, fallbacksWereDeclared(&fellBack), itemsAreSpentOnce(&used),
		},
	})
}
