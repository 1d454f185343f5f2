package d6_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

func TestRandomFights(t *testing.T) {
	t.Parallel()
	gametest.Run(t, gametest.Game{
		Ruleset: d6.New(), Fights: 2000, Setup: randomSetup, Ruling: randomRuling, Reinforcements: randomReinforcements,
		Secrets: []string{secretWord, strconv.Itoa(secretHealth), "977"},
		Invariants: []gametest.Invariant{
			sheetsAddUp, meleeIsMutual, ammunitionIsConserved, nobodyOverspends, onlyTheAbleAreAwaited,
		},
	})
}

const (
	secretWord   = "Тайна"
	secretHealth = 7919
)

type object = map[string]any

func oneOf[T any](rng *rand.Rand, values ...T) T { return values[rng.IntN(len(values))] }

func between(rng *rand.Rand, low, high int) int { return low + rng.IntN(high-low+1) }

func randomSetup(rng *rand.Rand) gametest.Setup {
	setup := gametest.Setup{HouseRules: wire.Encode(object{
		"comparison": oneOf(rng, "below", "at_or_below"), "outnumbering": oneOf(rng, "flat", "rising"),
		"resistance_die": oneOf(rng, "modified", "natural"), "turn_order": oneOf(rng, "posting", "listed", "rolled"),
		"fallbacks": rng.IntN(8) > 0,
	})}
	var entries []object
	for i := range between(rng, 2, 5) {
		c := gametest.Character{ID: gametest.ID(i), Name: fmt.Sprintf("Боец%c", 'А'+i), Secret: rng.IntN(3) == 0}
		c.Sheet = randomSheet(rng, c.Secret)
		c.Orders = wire.Encode(object{"autopilot": oneOf(rng, "off", "off", "on_deadline", "always")})
		setup.Characters = append(setup.Characters, c)
		entry := object{"character": c.ID, "side": []string{"red", "blue", "red", "blue", "green"}[i]}
		entry["cover"] = oneOf(rng, "none", "none", "light", "heavy")
		switch rng.IntN(8) {
		case 0:
			entry["conditions"] = []string{"hidden"}
		case 1:
			entry["copies"] = 2
		}
		entries = append(entries, entry)
	}
	setup.Body = wire.Encode(object{"max_cover": oneOf(rng, "none", "light", "medium", "heavy"), "combatants": entries})
	return setup
}

func randomSheet(rng *rand.Rand, secret bool) wire.Raw {
	mark, full, health, gunnery := "Своё", 12, between(rng, 1, 12), 10
	if secret {
		mark, full, gunnery = secretWord, secretHealth, 977
	}
	var weapons []object
	for i := range rng.IntN(4) {
		w := object{
			"id": fmt.Sprint(mark, i), "name": fmt.Sprint(mark, " оружие ", i), "damage": oneOf(rng, "1d6", "2d6", "1d4-1", "3", "1d3!"),
			"class": oneOf(rng, "pistol", "rifle", "heavy_gun", "thrown", "light_melee", "heavy_melee"),
			"wound": oneOf(rng, "bullet", "explosive", "buckshot", "laser"), "trauma_bonus": oneOf(rng, 0, 0, 2),
		}
		if rng.IntN(3) > 0 {
			w["magazine"], w["loaded"], w["spare"] = 3, rng.IntN(4), oneOf[any](rng, nil, 0, 2, 7)
		}
		if rng.IntN(5) == 0 {
			w["use"] = randomUse(rng, mark)
		}
		weapons = append(weapons, w)
	}
	score := func() int { return between(rng, 4, 19) }
	return wire.Encode(object{
		"characteristics": object{"strength": score(), "agility": score(), "endurance": score(), "intelligence": score(), "charisma": score()},
		"stats":           object{"shooting": between(rng, 12, 22), "fighting": between(rng, 10, 20), "gunnery": gunnery},
		"max_health":      full, "health": health, "armour": oneOf(rng, 0, 0, 1, 2), "action_points": oneOf(rng, 3, 5, 5, 6),
		"abilities": oneOf(rng, object{}, object{mark + " дело": object{"characteristic": "intelligence", "level": 12}}),
		"perks":     []string{mark + " навык"},
		"weapons":   weapons,
		"items": []object{
			{"name": mark + " аптечка", "count": rng.IntN(3), "ability": mark + " дело", "heal": "2d6"},
			{"name": mark + " штука", "count": rng.IntN(3), "use": randomUse(rng, mark)},
		},
	})
}

func randomUse(rng *rand.Rand, mark string) object {
	changes := []object{randomConsequence(rng), randomEffect(rng), randomConsequence(rng)}
	return object{
		"ap": rng.IntN(4), "targets": between(rng, 1, 3), "on_failure": oneOf(rng, "nothing", "gm"), "changes": changes[rng.IntN(3):],
		"test": oneOf[any](rng, nil, object{"stat": "shooting"}, object{"ability": mark + " дело", "difficulty": "simple"}),
	}
}

// randomConsequence hides nobody: one who is seen and hides again within a command
// would pass for a leak.
func randomConsequence(rng *rand.Rand) object {
	return oneOf(rng,
		object{"kind": "damage", "amount": "1d6", "soak": rng.IntN(2) > 0}, object{"kind": "heal", "amount": "1d4"}, object{"kind": "treat"},
		object{"kind": "condition", "add": oneOf(rng, "immobilised", "unconscious"), "rounds": 1},
		object{"kind": "condition", "remove": oneOf(rng, "hidden", "immobilised", "unconscious")},
		object{"kind": "modifier", "name": "Стим", "value": between(rng, -2, 2), "rounds": 2})
}

func randomEffect(rng *rand.Rand) object {
	return object{"kind": "effect", "name": oneOf(rng, "Горит", "Яд"), "rounds": rng.IntN(4), "changes": []object{randomConsequence(rng)}[rng.IntN(4)/3:]}
}

func randomRuling(rng *rand.Rand, _ gametest.Setup, f game.Fight) []wire.Raw {
	var changes []wire.Raw
	for range between(rng, 1, 2) {
		condition := oneOf(rng, "hidden", "paralysed", "immobilised", "unconscious", "paranoid")
		change := oneOf(rng,
			object{"kind": "damage", "amount": "2d6", "soak": rng.IntN(4) > 0, "wound": oneOf(rng, "explosive", "buckshot")},
			object{"kind": "damage", "amount": 9, "location": oneOf(rng, "left_arm", "right_arm", "left_leg", "right_leg")},
			object{"kind": "heal", "amount": "3d6"},
			object{"kind": "heal", "amount": 12},
			object{"kind": "treat", "injury": oneOf(rng, "", "torso", "left_arm")},
			object{"kind": "condition", "add": condition, "rounds": oneOf[any](rng, nil, 1, 2)},
			object{"kind": "condition", "remove": []string{condition}},
			object{"kind": "modifier", "name": "Дым", "value": between(rng, -3, 3), "tests": oneOf(rng, nil, []string{"shooting", "defence"}), "rounds": 1},
			object{"kind": "sheet", "patch": object{"armour": 1, "characteristics": object{"strength": rng.IntN(3), "endurance": rng.IntN(9)}}},
			object{"kind": "item", "item": "Верёвка", "count": oneOf(rng, 2, -1)},
			object{"kind": "weapon", "add": object{"name": "Лом", "class": "heavy_melee", "damage": "1d6"}},
			object{"kind": "weapon", "remove": "Лом"},
			object{"kind": "give", "recipient": oneOf(rng, f.Roster()...).ID, "weapon": "Лом"},
			object{"kind": "rest", "only": []string{"health"}},
			object{"kind": "place", "cover": oneOf(rng, "none", "heavy")},
			object{"kind": "side", "side": oneOf(rng, "red", "Blue")},
			object{"kind": "scene", "patch": object{"max_cover": oneOf(rng, "none", "heavy")}},
			object{"kind": "kill"},
			randomEffect(rng),
		)
		switch roster := f.Roster(); {
		case change["kind"] == "scene":
		case change["kind"] != "side" && rng.IntN(5) == 0:
			change["side"] = oneOf(rng, roster...).Side
		default:
			change["combatants"] = []string{oneOf(rng, roster...).ID, oneOf(rng, roster...).ID}[:between(rng, 1, 2)]
		}
		changes = append(changes, wire.Encode(change))
	}
	return changes
}

func randomReinforcements(rng *rand.Rand, setup gametest.Setup, _ game.Fight) []wire.Raw {
	c := oneOf(rng, setup.Characters...)
	id := "late" + strconv.Itoa(rng.IntN(1e9))
	return []wire.Raw{wire.Encode(object{"id": id, "character": c.ID, "side": oneOf(rng, "red", "blue"), "copies": 1})}
}

func sheetIn(f game.Fight, id string) *d6.Sheet { return f.Sheet(id).(*d6.Sheet) }

func sheetsAddUp(s gametest.Step) error {
	for _, c := range s.Fight.Roster() {
		sheet := sheetIn(s.Fight, c.ID)
		base := sheet.Characteristics
		want := d6.Effective{
			Strength: base.Strength, Agility: base.Agility, Endurance: base.Endurance,
			Intelligence: base.Intelligence, Charisma: base.Charisma, ActionPoints: sheet.ActionPoints,
		}
		for _, injury := range sheet.Injuries {
			want.Agility -= injury.Losses.Agility
			want.Endurance -= injury.Losses.Endurance
			want.Intelligence -= injury.Losses.Intelligence
			want.ActionPoints = max(want.ActionPoints-injury.Losses.ActionPoints, 1)
		}
		switch {
		case sheet.Effective != want:
			return fmt.Errorf("%s has the effective values %+v, not %+v", c.ID, sheet.Effective, want)
		case sheet.HealthPoints > sheet.MaxHealth:
			return fmt.Errorf("%s has more than full health", c.ID)
		case want.Endurance <= 0 && !c.Dead:
			return fmt.Errorf("%s lives with no Endurance", c.ID)
		case min(sheet.HealthPoints, want.Strength, want.Agility, want.Intelligence) <= 0 && !c.Down:
			return fmt.Errorf("%s stands with a value at zero", c.ID)
		}
	}
	return nil
}

func meleeIsMutual(s gametest.Step) error {
	figures, roster := s.Fight.View(gm).Combatants, s.Fight.Roster()
	for i, c := range figures {
		if len(c.Engaged) > 0 && (roster[i].Down || roster[i].Hidden || c.Cover != "") {
			return fmt.Errorf("%s is engaged while down, hidden or in cover", c.ID)
		}
		for _, id := range c.Engaged {
			if !slices.ContainsFunc(figures, func(other game.Figure) bool {
				return other.ID == id && other.Side != c.Side && slices.Contains(other.Engaged, c.ID)
			}) {
				return fmt.Errorf("%s is engaged with %s, who is no enemy engaged with him", c.ID, id)
			}
		}
	}
	return nil
}

// ammunitionIsConserved leaves out those with a weapon whose reloads are not counted.
func ammunitionIsConserved(s gametest.Step) error {
	rounds := func(sheet *d6.Sheet) (total int, counted bool) {
		for _, w := range sheet.Weapons {
			switch {
			case w.Loaded == nil:
			case w.Spare == nil || *w.Loaded < 0 || *w.Spare < 0:
				return 0, false
			default:
				total += *w.Loaded + *w.Spare
			}
		}
		return total, true
	}
	opening := s.Opening.Roster()
	for _, c := range s.Fight.Roster() {
		if !slices.ContainsFunc(opening, func(first game.Combatant) bool { return first.ID == c.ID }) {
			continue
		}
		before, counted := rounds(sheetIn(s.Opening, c.ID))
		if now, _ := rounds(sheetIn(s.Fight, c.ID)); counted && now+c.AmmoSpent != before {
			return fmt.Errorf("%s had %d rounds, fired %d and has %d", c.ID, before, c.AmmoSpent, now)
		}
	}
	return nil
}

// nobodyOverspends holds the AP in the round's log against the sheet's own.
func nobodyOverspends(s gametest.Step) error {
	spent, round := map[string]int{}, s.Fight.Status().Round
	for _, e := range s.History {
		if e.Round != round {
			continue
		}
		switch f := e.Fact.(type) {
		case d6.Attacked:
			spent[f.Actor.ID] += f.AP
		case d6.Reloaded:
			spent[f.Actor.ID] += f.AP
		case d6.AbilityUsed:
			spent[f.Actor.ID] += f.AP
		case d6.FinishedOff:
			spent[f.Actor.ID] += f.AP
		case d6.Improvised:
			spent[f.Actor.ID] += f.AP
		case d6.CarriedOut:
			spent[f.Actor.ID] += 2
		}
	}
	for _, c := range s.Fight.Roster() {
		if limit := sheetIn(s.Fight, c.ID).ActionPoints; spent[c.ID] > limit {
			return fmt.Errorf("%s spent %d AP of %d", c.ID, spent[c.ID], limit)
		}
	}
	return nil
}

func onlyTheAbleAreAwaited(s gametest.Step) error {
	roster := s.Fight.Roster()
	for _, prompt := range s.Fight.Prompts() {
		if c, _ := game.Find(roster, prompt.Combatant); prompt.Kind == game.PromptTurn && (c.ID == "" || c.Down) {
			return errors.New("the fight waits for someone who cannot act: " + prompt.Combatant)
		}
	}
	return nil
}
