package dice

import (
	"maps"
	"math/big"
	"slices"
)

// Chance is an exact fraction: a probability, or a mean.
type Chance struct {
	Numerator   string  `json:"numerator" doc:"A decimal integer; the fraction is in lowest terms."`
	Denominator string  `json:"denominator"`
	Value       float64 `json:"value" doc:"The nearest floating-point number."`
}

// ChanceOf states a fraction.
func ChanceOf(r *big.Rat) Chance {
	value, _ := r.Float64()
	return Chance{Numerator: r.Num().String(), Denominator: r.Denom().String(), Value: value}
}

// TotalOdds is one total and its chance.
type TotalOdds struct {
	Total  int    `json:"total"`
	Chance Chance `json:"chance"`
}

// Spread states a [Distribution].
type Spread struct {
	Mean         Chance      `json:"mean"`
	Distribution []TotalOdds `json:"distribution" doc:"Every possible total, lowest first."`
}

// Distribution is the exact law of a whole number. It is immutable.
type Distribution struct {
	ways map[int]*big.Int // never zero
	all  *big.Int
}

func newDistribution(all *big.Int) Distribution {
	return Distribution{ways: map[int]*big.Int{}, all: all}
}

func (d Distribution) add(total int, ways *big.Int) {
	if d.ways[total] == nil {
		d.ways[total] = new(big.Int)
	}
	d.ways[total].Add(d.ways[total], ways)
}

// Certain is always n.
func Certain(n int) Distribution {
	return Distribution{ways: map[int]*big.Int{n: big.NewInt(1)}, all: big.NewInt(1)}
}

// Uniform is one die.
func Uniform(sides int) Distribution { return sum(1, sides) }

// Map is the law of f(x).
func (d Distribution) Map(f func(x int) int) Distribution {
	out := newDistribution(d.all)
	for x, ways := range d.ways {
		out.add(f(x), ways)
	}
	return out
}

// Combine is the law of f(x, y), with y drawn from other independently.
func (d Distribution) Combine(other Distribution, f func(x, y int) int) Distribution {
	out, both := newDistribution(new(big.Int).Mul(d.all, other.all)), new(big.Int)
	for x, xWays := range d.ways {
		for y, yWays := range other.ways {
			out.add(f(x, y), both.Mul(xWays, yWays))
		}
	}
	return out
}

// Plus is the law of the sum of two independent numbers.
func (d Distribution) Plus(other Distribution) Distribution {
	return d.Combine(other, func(x, y int) int { return x + y })
}

// Then is the law of a number drawn from next(x).
func (d Distribution) Then(next func(x int) Distribution) Distribution {
	branches, common := make(map[int]Distribution, len(d.ways)), big.NewInt(1)
	for x := range d.ways {
		branch := next(x)
		branches[x] = branch
		gcd := new(big.Int).GCD(nil, nil, common, branch.all)
		common.Mul(common, gcd.Quo(branch.all, gcd))
	}
	out, scaled := newDistribution(new(big.Int).Mul(d.all, common)), new(big.Int)
	for x, branch := range branches {
		scale := new(big.Int).Quo(common, branch.all)
		scale.Mul(scale, d.ways[x])
		for y, ways := range branch.ways {
			out.add(y, scaled.Mul(scale, ways))
		}
	}
	return out
}

// Len is the number of possible totals.
func (d Distribution) Len() int { return len(d.ways) }

// Probability is the chance that holds(x).
func (d Distribution) Probability(holds func(x int) bool) *big.Rat {
	ways := new(big.Int)
	for x, w := range d.ways {
		if holds(x) {
			ways.Add(ways, w)
		}
	}
	return new(big.Rat).SetFrac(ways, d.all)
}

// Chance states [Distribution.Probability].
func (d Distribution) Chance(holds func(x int) bool) Chance { return ChanceOf(d.Probability(holds)) }

// Spread lists the totals and gives their mean.
func (d Distribution) Spread() Spread {
	outcomes, weighted := make([]TotalOdds, 0, len(d.ways)), new(big.Int)
	for _, x := range slices.Sorted(maps.Keys(d.ways)) {
		outcomes = append(outcomes, TotalOdds{Total: x, Chance: ChanceOf(new(big.Rat).SetFrac(d.ways[x], d.all))})
		weighted.Add(weighted, new(big.Int).Mul(big.NewInt(int64(x)), d.ways[x]))
	}
	return Spread{Mean: ChanceOf(new(big.Rat).SetFrac(weighted, d.all)), Distribution: outcomes}
}
