package d6_test

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

// recruit is the sheet that everyone in a test starts from.
//
//go:embed testdata/recruit.json
var recruit []byte

var (
	english = domain.Voice{Lang: domain.English, Terms: domain.English}
	gm      = game.Omniscient(english)
)

// stage stands in for a campaign: it keeps the house rules, the characters and one fight.
type stage struct {
	tb     testing.TB
	rules  game.Rules
	people map[string]game.Character
	secret map[string]bool
	fight  game.Fight
	pace   game.Pace
}

func newStage(tb testing.TB, houseRules string) *stage {
	tb.Helper()
	s := &stage{tb: tb, people: map[string]game.Character{}, secret: map[string]bool{}, pace: game.PaceRound}
	var err error
	s.rules, err = d6.New().With(wire.Raw(houseRules))
	s.must(err)
	return s
}

// staged returns a stage whose fight, of these combatants, has opened round 1.
func staged(tb testing.TB, houseRules string, combatants ...string) *stage {
	tb.Helper()
	s, table := newStage(tb, houseRules), &game.Table{Dice: dice.NewFast(1, 1)}
	s.must(s.begin(table, object{}, combatants))
	return s
}

func (s *stage) must(err error) {
	s.tb.Helper()
	if err != nil {
		s.tb.Fatal(err)
	}
}

// settings reads words such as ap=2, where a value is JSON or else a string. A
// bare word is true.
func settings(words []string) object {
	fields := object{}
	for _, word := range words {
		key, value, given := strings.Cut(word, "=")
		switch {
		case !given:
			fields[key] = true
		case wire.Raw(value).IsValid():
			fields[key] = wire.Raw(value)
		default:
			fields[key] = value
		}
	}
	return fields
}

// bodies turns lines such as "shoot target=rat" into objects, in which the first
// word is the field head. What follows "otherwise" is a fallback.
func bodies(head string, lines ...string) []wire.Raw {
	var raws []wire.Raw
	for _, line := range lines {
		line, fallback, hedged := strings.Cut(line, " otherwise ")
		words := strings.Fields(line)
		fields := settings(words[1:])
		if hedged {
			fields["otherwise"] = bodies(head, fallback)[0]
		}
		fields[head] = words[0]
		raws = append(raws, wire.Encode(fields))
	}
	return raws
}

func inTable(id, key string) bool {
	return slices.ContainsFunc(d6.New().Reference().Table(id), func(r game.TableRow) bool { return r.ID == key })
}

// introduce reads a line such as "rat side=rats agility=16 cover=light", and
// returns its entry. It makes the character, unless he exists and the line leaves
// his sheet alone. wound, trauma_bonus and damage are the pistol's.
func (s *stage) introduce(line string) object {
	words := strings.Fields(line)
	name, entry, patch := words[0], object{"id": words[0], "side": words[0]}, object{}
	groups := map[string]object{"characteristics": {}, "stats": {}}
	var base struct {
		Weapons []object `json:"weapons"`
	}
	s.must(wire.Unmarshal(recruit, &base))
	for key, value := range settings(words[1:]) {
		switch {
		case key == "secret":
			s.secret[name] = true
		case slices.Contains([]string{"side", "cover", "orders", "conditions", "copies"}, key):
			entry[key] = value
		case slices.Contains([]string{"wound", "trauma_bonus", "damage"}, key):
			base.Weapons[0][key], patch["weapons"] = value, base.Weapons
		case inTable("characteristics", key):
			groups["characteristics"][key], patch["characteristics"] = value, groups["characteristics"]
		case inTable("stats", key):
			groups["stats"][key], patch["stats"] = value, groups["stats"]
		default:
			patch[key] = value
		}
	}
	c, known := s.people[name]
	if !known {
		c = game.Character{ID: gametest.ID(len(s.people)), Name: name}
	}
	if !known || len(patch) > 0 {
		raw, err := wire.Merge(recruit, wire.Encode(patch))
		s.must(err)
		c.Sheet, err = s.rules.ParseSheet(raw)
		s.must(err)
	}
	s.people[name], entry["character"] = c, c.ID
	return entry
}

func (s *stage) entries(lines []string) []wire.Raw {
	var entries []wire.Raw
	for _, line := range lines {
		entries = append(entries, wire.Encode(s.introduce(line)))
	}
	return entries
}

func (s *stage) cast(id domain.ID) (game.Character, error) {
	for _, c := range s.people {
		if c.ID == id {
			return c, nil
		}
	}
	return game.Character{}, domain.ErrNotFound.New()
}

func (s *stage) begin(t *game.Table, setup object, combatants []string) (err error) {
	setup["combatants"] = s.entries(combatants)
	if s.fight, err = s.rules.NewFight(t, wire.Encode(setup), s.cast); err != nil {
		return err
	}
	return s.fight.OpenRound(t)
}

// writeBack stores sheets as a campaign would: through their JSON.
func (s *stage) writeBack(fates ...game.Fate) {
	for _, fate := range fates {
		c, err := s.cast(fate.Character)
		s.must(err)
		c.Sheet, err = s.rules.ParseSheet(wire.Encode(fate.Sheet))
		s.must(err)
		s.people[c.Name] = c
	}
}

// player is the viewer who plays one combatant.
func (s *stage) player(id string) game.Viewer {
	return game.Viewer{
		Voice:    english,
		Secret:   func(other string) bool { return s.secret[other] },
		Commands: func(other string) bool { return other == id },
	}
}
