package d100_test

import (
	"fmt"
	"testing"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// BenchmarkSimulation plays whole four-a-side fights, as a simulation does.
func BenchmarkSimulation(b *testing.B) {
	start, table, rounds := mirrored(b, 4), &game.Table{Dice: dice.NewFast(1, 0), Unattended: true}, 0
	for b.Loop() {
		for f := start.Clone(); f.Status().Round < 50 && f.OpenRound(table) == nil; rounds++ {
			f.Advance(table)
		}
	}
	b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
}

// BenchmarkRound is one command that loads a fight, plays a round, and stores it.
func BenchmarkRound(b *testing.B) {
	for _, size := range []int{8, 20, 200} {
		b.Run(fmt.Sprint(size, " combatants"), func(b *testing.B) {
			rules, snapshot, roller := newStage(b, nil).rules, mirrored(b, size/2).Snapshot(), dice.NewFast(1, 0)
			for b.Loop() {
				f, table := must(rules.LoadFight(snapshot)), &game.Table{Dice: roller}
				if err := f.OpenRound(table); err != nil {
					b.Fatal(err)
				}
				f.Advance(table)
				f.View(gm)
				f.Snapshot()
			}
			b.ReportMetric(float64(len(snapshot)), "snapshot-bytes")
		})
	}
}

func BenchmarkOptions(b *testing.B) {
	for _, size := range []int{8, 200} {
		b.Run(fmt.Sprint(size, " combatants"), func(b *testing.B) {
			f := mirrored(b, size/2)
			for b.Loop() {
				f.Options(gm, "r0")
			}
		})
	}
}
