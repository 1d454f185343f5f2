package game_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

// mirror is a fight between two sides made of copies of one character.
type mirror struct {
	ruleset game.Ruleset
	sheet   string
}

var mirrors = map[string]mirror{
	"d100": {d100.New(), `{
		"characteristics": {"melee": 42, "shooting": 35, "strength": 38, "toughness": 33, "agility": 35, "perception": 40, "willpower": 30},
		"skills": {"dodge": {"characteristic": "agility", "level": 1}},
		"max_health": 12, "armour": {"head": 0, "body": 2, "arms": 1, "legs": 1},
		"weapons": [
			{"id": "knife", "name": "Нож", "kind": "melee", "damage": "1d5", "hand": "off"},
			{"id": "smg", "name": "Трещотка", "kind": "ranged", "damage": "1d10+2", "range": 30, "rate": 3,
			 "magazine": 18, "spare": 36, "reload": 2, "hand": "main"}]}`},
	"d6": {d6.New(), `{
		"characteristics": {"strength": 13, "agility": 16, "endurance": 14, "intelligence": 10, "charisma": 9},
		"stats": {"shooting": 14, "fighting": 12}, "max_health": 20,
		"weapons": [{"id": "rifle", "name": "Винтовка", "class": "rifle", "damage": "2d6", "magazine": 10, "spare": 20}]}`},
}

// fight has size combatants on each of the sides, which join in order.
func (m mirror) fight(tb testing.TB, size int, sides ...string) game.Fight {
	tb.Helper()
	rules, err := m.ruleset.With(nil)
	if err != nil {
		tb.Fatal(err)
	}
	sheet, err := rules.ParseSheet(wire.Raw(m.sheet))
	if err != nil {
		tb.Fatal(err)
	}
	cast := func(id domain.ID) (game.Character, error) {
		orders, err := rules.ParseOrders(nil)
		return game.Character{ID: id, Name: "Боец", Sheet: sheet, Orders: orders}, err
	}
	var entries []string
	for _, side := range sides {
		entries = append(entries, string(wire.Encode(game.Entry{ID: side, Character: gametest.ID(1), Side: side, Copies: size})))
	}
	table := &game.Table{Dice: dice.NewFast(0, 0)}
	fight, err := rules.NewFight(table, fmt.Appendf(nil, `{"combatants": [%s]}`, strings.Join(entries, ",")), cast)
	if err != nil {
		tb.Fatal(err)
	}
	fight.Advance(table)
	return fight
}

// Joining first breaks ties in one game and moves first in the other, so each
// side does it half the time.
func TestAMirroredFightComesOutEven(t *testing.T) {
	const runs = 1500
	for name, m := range mirrors {
		wins := map[string]int{}
		for seed, sides := range [][]string{{"red", "blue"}, {"blue", "red"}} {
			for _, side := range simulate(t, m.fight(t, 2, sides...), runs, uint64(seed)).Sides {
				wins[side.Side] += side.Wins
			}
		}
		won := float64(wins["red"] + wins["blue"])
		// A fair coin strays 3.3 standard deviations once in a thousand trials.
		if won < 0.9*2*runs || math.Abs(float64(wins["red"]-wins["blue"])) > 3.3*math.Sqrt(won) {
			t.Errorf("%s: of %d runs the sides won %v", name, 2*runs, wins)
		}
	}
}

func TestOnlyTheSeedDecidesASimulation(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for name, m := range mirrors {
		fight := m.fight(t, 2, "red", "blue")
		table := &game.Table{Dice: dice.NewFast(0, 1)}
		if err := fight.OpenRound(table); err != nil {
			t.Fatal(err)
		}
		fight.Advance(table)
		before := string(fight.Snapshot())

		want := simulate(t, fight, 200, 7)
		for _, cores := range []int{2, 7, 1} {
			runtime.GOMAXPROCS(cores)
			if diff := cmp.Diff(want, simulate(t, fight, 200, 7)); diff != "" {
				t.Errorf("%s on %d cores:\n%s", name, cores, diff)
			}
		}
		if cmp.Equal(want.Combatants, simulate(t, fight, 200, 8).Combatants) {
			t.Errorf("%s: another seed gives the same answer", name)
		}
		if string(fight.Snapshot()) != before {
			t.Errorf("%s: simulating changed the fight", name)
		}
	}
}

func BenchmarkSimulateFourASide(b *testing.B) {
	for _, name := range []string{"d100", "d6"} {
		b.Run(name, func(b *testing.B) {
			fight, rounds := mirrors[name].fight(b, 4, "red", "blue"), 0.0
			for seed := uint64(0); b.Loop(); seed++ {
				s := simulate(b, fight, 1000, seed)
				rounds += s.Rounds.Mean*float64(s.Runs-s.Stalemates) + float64(s.Stalemates*s.RoundLimit)
			}
			b.ReportMetric(rounds/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}
