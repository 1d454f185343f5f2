package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// The suite is tested on a real game with one fault planted at a time.

type flaw string

type flawedRuleset struct {
	game.Ruleset
	flaw flaw
}

func (r flawedRuleset) With(houseRules wire.Raw) (game.Rules, error) {
	rules, err := r.Ruleset.With(houseRules)
	return flawedRules{rules, r.flaw}, err
}

type flawedRules struct {
	game.Rules
	flaw flaw
}

func (r flawedRules) NewFight(t *game.Table, setup wire.Raw, cast game.Cast) (game.Fight, error) {
	fight, err := r.Rules.NewFight(t, setup, cast)
	return flawedFight{fight, r.flaw}, err
}

func (r flawedRules) LoadFight(snapshot wire.Raw) (game.Fight, error) {
	fight, err := r.Rules.LoadFight(snapshot)
	if r.flaw == "a snapshot loses something" {
		err = fight.SetOrders(new(game.Table), "vera", wire.Raw(`{"autopilot": "on_deadline"}`))
	}
	return flawedFight{fight, r.flaw}, err
}

type flawedFight struct {
	game.Fight
	flaw flaw
}

func (f flawedFight) Clone() game.Fight {
	if f.flaw == "a clone is no copy" {
		return f
	}
	return flawedFight{f.Fight.Clone(), f.flaw}
}

func (f flawedFight) Prompts() []game.Prompt {
	if f.flaw == "a dead end" && f.Status().Round > 0 {
		return nil
	}
	return f.Fight.Prompts()
}

func (f flawedFight) View(v game.Viewer) game.View {
	switch f.flaw {
	case "a view shows every sheet":
		v.Secret = gm.Secret
	case "a view shows the hidden":
		v.Commands = gm.Commands
	}
	return f.Fight.View(v)
}

func (f flawedFight) Options(v game.Viewer, id string) game.Options {
	options := f.Fight.Options(v, id)
	if f.flaw == "an option is false" {
		options.Actions = append(options.Actions, game.Option{Legal: true, Choices: []game.Choice{{Action: wire.Raw(`{"action": "fly"}`)}}})
	}
	return options
}

func (f flawedFight) Preview(v game.Viewer, id string, actions []wire.Raw) (game.Preview, error) {
	preview, err := f.Fight.Preview(v, id, actions)
	switch {
	case f.flaw == "a sum is wrong":
		preview.Actions = append(preview.Actions, game.Forecast{Rolls: []game.RollForecast{{Target: &game.Target{Base: 1, Number: 2}}}})
	case f.flaw == "a preview tells a secret":
		preview.Assumes = append(preview.Assumes, game.Assumption{Detail: "health of 7919 at most"})
	case f.flaw == "an error betrays the hidden" && err != nil && strings.Contains(err.Error(), "lurker"):
		err = domain.ErrNotFound.New()
	}
	return preview, err
}

func (f flawedFight) TakeTurn(t *game.Table, id string, turn game.Turn) error {
	return f.Fight.(game.TurnTaker).TakeTurn(t, id, turn)
}

type rumour struct{ game.General }

func (rumour) Kind() string                    { return "rumour" }
func (r rumour) Public(game.Secrecy) game.Fact { return r }

func (f flawedFight) Advance(t *game.Table) {
	f.Fight.Advance(t)
	switch f.flaw {
	case "a sheet is written through":
		for _, c := range f.Roster() {
			f.Sheet(c.ID).(*d6.Sheet).Weapons[0].Name += "!"
		}
	case "a die has no event":
		t.Roll(dice.Die{Sides: 6, Purpose: "luck"})
	case "a fact is undeclared":
		t.Log(game.Event{Fact: rumour{}})
	case "a turn comes twice":
		t.Events = append(t.Events, filter(t.Events, func(e game.Event) bool { return e.Fact.Kind() == "turn_began" })...)
	case "every event is public":
		for i := range t.Events {
			t.Events[i].Audience = game.Everyone
		}
	}
}

func ambush(*rand.Rand) Setup {
	sheet := func(full int) wire.Raw {
		return fmt.Appendf(nil, `{"characteristics": {"strength": 10, "agility": 10, "endurance": 10, "intelligence": 10, "charisma": 10},
			"stats": {"shooting": 14, "fighting": 12}, "max_health": %d, "health": 12,
			"weapons": [{"id": "pistol", "name": "Пистолет", "class": "pistol", "damage": "1d3"}]}`, full)
	}
	return Setup{
		Characters: []Character{
			{ID: ID(1), Name: "Вера", Sheet: sheet(12)},
			{ID: ID(2), Name: "Крыса", Sheet: sheet(7919), Secret: true},
			{ID: ID(3), Name: "Тень", Sheet: sheet(12)},
		},
		Body: fmt.Appendf(nil, `{"combatants": [{"id": "vera", "character": %q, "side": "gang"}, {"id": "rat", "character": %q, "side": "rats"},
			{"id": "lurker", "character": %q, "side": "rats", "conditions": ["hidden"]}]}`, ID(1), ID(2), ID(3)),
	}
}

func TestTheSuiteCatches(t *testing.T) {
	for planted, want := range map[flaw][]string{
		"nothing in a sound game":     nil,
		"a dead end":                  {"waits for nobody"},
		"a snapshot loses something":  {"a reloaded twin"},
		"a clone is no copy":          {"changed a clone", "changed the fight"},
		"a sheet is written through":  {"wrote through the sheet"},
		"a view shows every sheet":    {"states the secret 7919"},
		"a view shows the hidden":     {"names the hidden lurker"},
		"an option is false":          {"an offered choice is refused", "refuses what"},
		"a sum is wrong":              {"do not add up"},
		"a preview tells a secret":    {"preview states the secret"},
		"an error betrays the hidden": {"refused unlike naming nobody"},
		"a die has no event":          {"belong to events"},
		"a fact is undeclared":        {"not among the declared facts"},
		"a turn comes twice":          {"a second turn"},
		"every event is public":       {"names the hidden lurker"},
	} {
		t.Run(string(planted), func(t *testing.T) {
			t.Parallel()
			s := newSuite(Game{Ruleset: flawedRuleset{d6.New(), planted}, Setup: ambush, Secrets: []string{"7919"}})
			var err error
			for seed := uint64(0); err == nil && seed < 8*seedsPerAudit; seed += seedsPerAudit {
				err = s.playSeed(seed)
			}
			named := func(words string) bool { return strings.Contains(fmt.Sprint(err), words) }
			if want == nil && err != nil || want != nil && !slices.ContainsFunc(want, named) {
				t.Errorf("want a failure with one of %q, got: %v", want, err)
			}
		})
	}
}

func TestANumberIsSoughtOnlyWhole(t *testing.T) {
	for text, want := range map[string]bool{
		`{"max":7919}`: true, `"-7919 HP"`: true, `17919,7919`: true, `"at most 7919."`: true,
		`79190`: false, `0.7919`: false, `"a7919"`: false, `{"numerator":"7919"}`: false,
	} {
		if got := indexWhole([]byte(text), "7919", ".") >= 0; got != want {
			t.Errorf("in %s: found is %t", text, got)
		}
	}
}
