package d100_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

// player plays a, and may not see the sheets of anyone else.
var player = game.Viewer{Voice: voice, Secret: func(id string) bool { return id != "a" }, Commands: func(id string) bool { return id == "a" }}

func optionFor(options []game.Option, action string) game.Option {
	return options[slices.IndexFunc(options, func(o game.Option) bool { return o.Action == action })]
}

func TestOptionsGiveChancesAndReasons(t *testing.T) {
	t.Parallel()
	options := newStage(t, nil).fight("a red 0,0 musket\nx blue 15,0\ny blue 5,0").Options(gm, "a").Actions
	shoot := optionFor(options, "shoot")
	if len(shoot.Targets) != 2 || shoot.Targets[0].Chance.Value != 0.4 || shoot.Targets[1].Chance.Value != 0.6 {
		t.Errorf("shoot's targets: %s", wire.Encode(shoot.Targets))
	}
	if charge := optionFor(options, "charge").Targets; charge[0].Chance != nil || charge[1].Chance.Value != 0.6 {
		t.Errorf("charge's targets: %s", wire.Encode(charge))
	}
	if attack := optionFor(options, "attack"); !attack.Legal || attack.Choices[0].Warning.Code != "out_of_reach" {
		t.Errorf("attack: %s", wire.Encode(attack))
	}
	var illegal []string
	for _, o := range options {
		if !o.Legal {
			illegal = append(illegal, o.Action+": "+o.Reason.Code)
		}
	}
	want := []string{"wrestle: not_holding", "burst: needs_rapid_fire", "suppress: needs_rapid_fire", "dash: no_covers", "mount: no_mount", "door: no_doors", "use: nothing_to_use"}
	if diff := cmp.Diff(want, illegal); diff != "" {
		t.Errorf("illegal actions (-want +got):\n%s", diff)
	}
}

func TestAPlayersForecastsDoNotDependOnSecrets(t *testing.T) {
	t.Parallel()
	const own = "a red 0,0 sword smg:hand=off\n"
	plain := newStage(t, nil).fight(own + "x blue 1,0\ny blue 15,0")
	tough := newStage(t, nil).fight(own + `x blue 1,0 sword melee=90 reaction=parry armour={"body":9}
		y blue 15,0 dodge=3 willpower=5 toughness=80 reaction=dodge
		h blue 15,1 hidden`)
	for _, line := range []string{"a: feint x; attack x", "a: burst y", "a: suppress area=15,0~3", "a: stun x", "a: attack x weapon=unarmed"} {
		actions := planOf(line).Actions
		preview := must(tough.Preview(player, "a", actions))
		if diff := cmp.Diff(string(wire.Encode(must(plain.Preview(player, "a", actions)))), string(wire.Encode(preview))); diff != "" {
			t.Errorf("%s:\n%s", line, diff)
		}
		if !slices.ContainsFunc(preview.Assumes, func(a game.Assumption) bool { return a.ID == "neutral_sheet" }) {
			t.Errorf("%s assumes only %v", line, preview.Assumes)
		}
	}
}

func TestSealedPlansCanBeReadReplacedAndWithdrawn(t *testing.T) {
	t.Parallel()
	f, table := newStage(t, nil).fight("a red 0,0 pistol\nx blue 15,0"), &game.Table{}
	planner := f.(game.Planner)
	for _, line := range []string{"a: jump", "a: ПРИЦЕЛИВАНИЕ; shoot X weapon=пистолет"} {
		if err := planner.Seal(table, 7, "a", planOf(line)); err != nil {
			t.Fatal(err)
		}
	}
	plan, _ := planner.Sealed(7, "a")
	const want = `[{"action":"aim","ap":1},{"action":"shoot","target":"x","weapon":"pistol"}]`
	if got := string(wire.Encode(plan.Actions)); got != want {
		t.Errorf("sealed %s, want %s", got, want)
	}
	planner.Withdraw(table, 7, "a")
	if _, still := planner.Sealed(7, "a"); still || len(table.Events) != 3 {
		t.Errorf("still sealed: %t, after %d events", still, len(table.Events))
	}
	for _, e := range table.Events {
		if e.Audience != game.Owners || !slices.Equal(e.Insiders, []string{"a"}) {
			t.Errorf("%s is for %q %v", e.Fact.Kind(), e.Audience, e.Insiders)
		}
	}
}

func TestConditionsAndModifiersWaitForTheNextFight(t *testing.T) {
	t.Parallel()
	s, table := newStage(t, nil), &game.Table{}
	entry := s.entry(strings.Fields("a red -"))
	c := s.named["a"]
	c.Sheet = must(s.rules.Rule(table, c, []wire.Raw{
		wire.Raw(`{"kind": "condition", "add": "stunned", "rounds": 2}`),
		wire.Raw(`{"kind": "modifier", "name": "Хмель", "value": -10, "rounds": 3}`),
		wire.Raw(`{"kind": "modifier", "name": "Шрам", "value": -5}`),
	})).Sheet
	s.characters[c.ID] = c
	f := must(s.rules.NewFight(table, wire.Encode(object{"combatants": []object{entry}}), s.cast))
	if got := show(f); got[0] != "a 0,0 stunned" || len(f.Sheet("a").(d100.Sheet).Modifiers) != 2 {
		t.Errorf("he enters as %v with %s", got, wire.Encode(f.Sheet("a")))
	}
	after := must(f.End(table, nil))[0].Sheet.(d100.Sheet)
	if len(after.Conditions) != 0 || len(after.Modifiers) != 1 || after.Modifiers[0].Name != "Шрам" {
		t.Errorf("he leaves with %s", wire.Encode(after))
	}
}

func TestASnapshotFromANewerBuildIsRefused(t *testing.T) {
	t.Parallel()
	s := newStage(t, nil)
	newer := must(wire.Merge(s.fight("a red -").Snapshot(), wire.Raw(`{"format": 2}`)))
	if _, err := s.rules.LoadFight(newer); err == nil {
		t.Error("it was loaded")
	}
}

// Whatever the autopilot declares, a player could have sent.
func TestAutopilotPlansAreLegal(t *testing.T) {
	t.Parallel()
	checked := 0
	for seed := range uint64(60) {
		setup := randomSetup(rand.New(rand.NewPCG(seed, 0)))
		f, table := fightOf(setup), &game.Table{Dice: dice.NewFast(seed, 0)}
		for _, c := range f.Roster() {
			if err := f.SetOrders(table, c.ID, wire.Raw(`{"autopilot": "on_deadline", "reaction": "best"}`)); err != nil {
				t.Fatal(err)
			}
		}
		for f.Status().Round < 5 && !errors.Is(f.OpenRound(table), game.ErrFightDecided) {
			for f.Advance(table); f.Status().Phase != game.BetweenRounds; f.Advance(table) {
				before, prompt := f.Clone(), f.Prompts()[0]
				if prompt.Kind == game.PromptGM && f.Answer(table, prompt, game.ChoiceContinue) == nil { // a use has failed
					continue
				}
				f.Default(table, prompt)
				figures := f.View(gm).Combatants
				plan := figures[slices.IndexFunc(figures, func(c game.Figure) bool { return c.ID == prompt.Combatant })].Plan
				if err := before.(game.Planner).Seal(table, f.Status().Round, prompt.Combatant, *plan); err != nil {
					t.Errorf("seed %d: %s: %v", seed, wire.Encode(plan), err)
				}
				checked += len(plan.Actions)
			}
		}
	}
	if checked < 500 {
		t.Errorf("only %d actions were planned", checked)
	}
}

func fightOf(setup gametest.Setup) game.Fight {
	rules := must(d100.New().With(setup.HouseRules))
	return must(rules.NewFight(&game.Table{}, setup.Body, func(id domain.ID) (game.Character, error) {
		c := setup.Characters[slices.IndexFunc(setup.Characters, func(c gametest.Character) bool { return c.ID == id })]
		return game.Character{ID: id, Name: c.Name, Sheet: must(rules.ParseSheet(c.Sheet)), Orders: c.Orders}, nil
	}))
}

// mirrored has two like sides of gunmen and swordsmen, with join order balanced.
func mirrored(tb testing.TB, perSide int) game.Fight {
	tb.Helper()
	var lines []string
	for i := range perSide {
		traits := []string{"smg", "sword", "pistol", "sword"}[i%4] + ` max_health=12 armour={"body":1} autopilot=always reaction=best`
		pair := []string{fmt.Sprintf("r%d red 0,%d %s", i, 2*i, traits), fmt.Sprintf("b%d blue 15,%d %s", i, 2*i, traits)}
		if i%4 >= 2 {
			slices.Reverse(pair)
		}
		lines = append(lines, pair...)
	}
	return newStage(tb, nil).fight(strings.Join(lines, "\n"))
}

func TestAMirroredFightComesOutEven(t *testing.T) {
	t.Parallel()
	const fights = 2000
	start, table, wins := mirrored(t, 4), &game.Table{Dice: dice.NewFast(3, 0), Unattended: true}, map[string]int{}
	for range fights {
		f := start.Clone()
		for f.Status().Round < 200 && f.OpenRound(table) == nil {
			f.Advance(table)
		}
		wins[f.Status().Winner]++
	}
	// 134 is three standard deviations of the difference.
	if lead := wins["red"] - wins["blue"]; max(lead, -lead) > 134 || wins[""] > 0 {
		t.Errorf("wins: %v", wins)
	}
}
