package throws

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plainDice is the rule for kept dice, written the slow way: one list, searched from its start.
type plainDice []KeptDie

func (p *plainDice) take(roll rollKey) (Thrown, bool) {
	i := slices.IndexFunc(*p, func(d KeptDie) bool { return d.roll() == roll })
	if i < 0 {
		return Thrown{}, false
	}
	die := (*p)[i].Thrown
	*p = slices.Delete(*p, i, i+1)
	return die, true
}

func TestKeptDiceComeBackInTheirOrderThroughAnyUndos(t *testing.T) {
	t.Parallel()
	for seed := range uint64(50) {
		rng, thrown := rand.New(rand.NewPCG(seed, 0)), 0
		randomRoll := func(round int) KeptDie {
			thrown++
			return KeptDie{Thrown: Thrown{Position: thrown}, Round: round, Combatant: "abc"[rng.IntN(3):], Purpose: "xy"[rng.IntN(2):]}
		}
		steps := make([]Step, 8)
		for n := range steps {
			steps[n].Number = n
			for i, count := 0, rng.IntN(150); i < count; i++ {
				steps[n].Dice = append(steps[n].Dice, randomRoll(n/3+2*i/count))
			}
		}
		var (
			kept  Kept
			plain plainDice
		)
		for range 4 {
			from := rng.IntN(len(steps))
			undone, redone := steps[from:from+rng.IntN(len(steps)-from+1)], steps[:rng.IntN(3)]
			kept = kept.AfterUndo(steps, undone, redone)
			for _, step := range slices.Backward(undone) {
				plain = slices.Concat(step.Dice, plain)
			}
			for _, step := range redone {
				for _, d := range step.Dice {
					plain.take(d.roll())
				}
			}
			for range rng.IntN(300) {
				roll := randomRoll(rng.IntN(4))
				got, found := kept.Take(roll)
				if want, waits := plain.take(roll.roll()); got != want || found != waits {
					t.Fatalf("seed %d: %+v got die %d, want %d", seed, roll, got.Position, want.Position)
				}
			}
		}
	}
}
