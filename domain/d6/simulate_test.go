package d6_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

const (
	rifleman = `weapons=[{"id":"rifle","class":"rifle","damage":"2d6","magazine":6,"spare":30},{"id":"pistol","class":"pistol","damage":"1d4"}] shooting=18`
	brawler  = `weapons=[{"id":"axe","class":"heavy_melee","damage":"2d6"}] fighting=15 endurance=14`
)

// squads returns a fight of so many a side, of whom a quarter go hand to hand.
func squads(tb testing.TB, size int) game.Fight {
	tb.Helper()
	var lines []string
	for _, side := range []string{"red", "blue"} {
		lines = append(lines,
			fmt.Sprintf("%s-gun side=%[1]s copies=%d %s", side, size*3/4, rifleman),
			fmt.Sprintf("%s-axe side=%[1]s copies=%d %s", side, size/4, brawler))
	}
	return staged(tb, "", lines...).fight
}

func TestMirroredFightIsEven(t *testing.T) {
	t.Parallel()
	const runs = 4000
	wins := map[string]int{}
	for seed, order := range [][2]string{{"red", "blue"}, {"blue", "red"}} {
		fight := staged(t, "", order[0]+" copies=2 "+rifleman, order[1]+" copies=2 "+rifleman).fight
		result, err := game.Simulate(t.Context(), fight, runs, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		for _, side := range result.Sides {
			wins[side.Side] += side.Wins
		}
	}
	if rate := float64(wins["red"]) / (2 * runs); wins["red"]+wins["blue"] != 2*runs || math.Abs(rate-0.5) > 1.96*math.Sqrt(0.25/(2*runs)) {
		t.Errorf("with join order balanced, the wins are %v", wins)
	}
}

func TestWhoWouldPostFirstIsLeftToChance(t *testing.T) {
	t.Parallel()
	const runs = 4000
	redWins := func(blueOrders string) float64 {
		fight := staged(t, "", "red copies=2 "+rifleman, "blue copies=2 "+blueOrders+rifleman).fight
		result, err := game.Simulate(t.Context(), fight, runs, 1)
		if err != nil {
			t.Fatal(err)
		}
		red := slices.IndexFunc(result.Sides, func(s game.SideOdds) bool { return s.Side == "red" })
		return float64(result.Sides[red].Wins) / runs
	}
	margin := 3 * math.Sqrt(0.25/runs)
	if rate := redWins(""); math.Abs(rate-0.5) > margin {
		t.Errorf("the side that joined first wins %.3f of a mirrored fight", rate)
	}
	if rate := redWins(`orders={"autopilot":"always"} `); rate > 0.5-margin {
		t.Errorf("against autopilots, which shoot first, it still wins %.3f", rate)
	}
}

func BenchmarkAutopilot(b *testing.B) {
	for _, size := range []int{4, 100} {
		b.Run(fmt.Sprintf("%d-a-side", size), func(b *testing.B) {
			start, rounds := squads(b, size), 0
			table := &game.Table{Dice: dice.NewFast(1, 1), Unattended: true}
			b.ReportAllocs()
			for b.Loop() {
				fight := start.Clone()
				for fight.Advance(table); fight.OpenRound(table) == nil; {
					fight.Advance(table)
				}
				rounds += fight.Status().Round
			}
			b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
		})
	}
}

func BenchmarkOptionsInACrowd(b *testing.B) {
	fight := squads(b, 100)
	for b.Loop() {
		fight.Options(gm, "red-gun-1")
	}
}

func BenchmarkSnapshot(b *testing.B) {
	fight, s := squads(b, 4), newStage(b, "")
	for b.Loop() {
		_, err := s.rules.LoadFight(fight.Snapshot())
		s.must(err)
	}
	b.ReportMetric(float64(len(fight.Snapshot())), "bytes")
}
