package dice_test

import (
	"testing"

	"roundkeeper/domain/dice"
)

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		dice.MustParse("4д6kh3 + 2")
	}
}

func BenchmarkRoll(b *testing.B) {
	damage := dice.MustParse("1d10+2")
	b.Run("fast", func(b *testing.B) {
		roller := dice.NewFast(1, 1)
		for b.Loop() {
			damage.Roll(roller, dice.Die{})
		}
	})
	b.Run("provable with its link", func(b *testing.B) {
		chain := dice.NewChain()
		for b.Loop() {
			roller := dice.NewProvable(chain.Key, "salt")
			damage.Roll(roller, dice.Die{})
			_, chain = chain.Extend("roll:1", "salt", roller.Draws, nil)
		}
	})
}

func BenchmarkDistribution(b *testing.B) {
	for _, text := range append([]string{"4d6kh3"}, costliest...) {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				d, err := dice.MustParse(text).Distribution()
				if err != nil {
					b.Fatal(err)
				}
				d.Spread()
			}
		})
	}
}
