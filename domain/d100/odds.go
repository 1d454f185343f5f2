package d100

import (
	"math/big"
	"sync"

	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

var (
	percentile = dice.Uniform(100)
	d10        = dice.Uniform(10)
	never      = dice.Certain(0)

	percents = sync.OnceValue(func() []dice.Chance {
		chances := make([]dice.Chance, 101)
		for n := range chances {
			chances[n] = dice.ChanceOf(big.NewRat(int64(n), 100))
		}
		return chances
	})
)

// chanceOf is the chance that a d100 shows a face for which holds is true.
func chanceOf(holds func(face int) bool) dice.Chance {
	n := 0
	for face := 1; face <= 100; face++ {
		n += oneIf(holds(face))
	}
	return percents()[n]
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func isSome(n int) bool { return n > 0 }

func (r *rules) chanceToPass(target *game.Target) dice.Chance {
	return chanceOf(func(face int) bool { return r.judge(target.Number, face).passed })
}

// faceDist is the distribution of a d100 in which each face stands for the run of faces,
// from it upward, that have the same result.
func (r *rules) faceDist(target *game.Target) dice.Distribution {
	return percentile.Map(func(face int) int {
		for face > 1 && r.judge(target.Number, face-1) == r.judge(target.Number, face) {
			face--
		}
		return face
	})
}

// contestDist is 1 where holds is true of an opposed test, and else 0. With no
// target, the opponent fails without rolling.
func (r *rules) contestDist(own, theirs *game.Target, holds func(own, theirs result) bool) dice.Distribution {
	if theirs == nil {
		return percentile.Map(func(face int) int { return oneIf(holds(r.judge(own.Number, face), result{})) })
	}
	return r.faceDist(own).Combine(r.faceDist(theirs), func(a, b int) int {
		return oneIf(holds(r.judge(own.Number, a), r.judge(theirs.Number, b)))
	})
}
