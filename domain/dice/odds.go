package dice

import (
	"math"
	"math/big"

	"roundkeeper/domain"
)

// What exact odds may cost. Both are judged before any work is done.
const (
	maxOutcomes = 10_000
	maxSteps    = 2_000_000 // big-number operations
	maxBits     = 700       // in the number of ways to throw all the dice: 100d100 fits

	// outcomeSteps is what storing one total costs, measured against a step.
	outcomeSteps = 6
)

var (
	explodes  = domain.Text{EN: "exploding dice have no greatest total", RU: "у взрывающихся кубиков нет наибольшего итога"}
	tooCostly = domain.Text{EN: "it has too many outcomes", RU: "слишком много исходов"}
)

// Distribution works out the exact law of the total. It fails at once, with
// [ErrNoOdds], if the expression explodes or would take too long.
func (e Expression) Distribution() (Distribution, error) {
	var c cost
	outcomes := c.of(e.tree())
	switch {
	case c.explodes:
		return Distribution{}, ErrNoOdds.New(e, explodes)
	case outcomes > maxOutcomes || c.steps > maxSteps || c.bits > maxBits:
		return Distribution{}, ErrNoOdds.New(e, tooCostly)
	}
	return law(e.tree()), nil
}

type cost struct {
	steps, bits float64
	explodes    bool
}

// of adds a node's cost, and returns a limit on the number of its outcomes.
func (c *cost) of(n node) float64 {
	low, high := n.bounds()
	span := float64(high - low + 1)
	switch n := n.(type) {
	case negated:
		outcomes := c.of(n.of)
		c.steps += outcomeSteps * outcomes
		return outcomes
	case bracket:
		return c.of(n.of)
	case operation:
		pairs := c.of(n.left) * c.of(n.right)
		c.steps += pairs + outcomeSteps*min(span, pairs)
		return min(span, pairs)
	case pool:
		c.explodes = c.explodes || n.explode
		c.bits += float64(n.count) * math.Log2(float64(n.sides))
		if keep, _ := n.kept(n.count); keep < n.count {
			c.steps += float64(n.sides) * (span*float64(keep*keep)/4 + float64(keep*n.count))
		} else {
			c.steps += float64(n.count) * span
		}
	}
	return span
}

func law(n node) Distribution {
	switch n := n.(type) {
	case negated:
		return law(n.of).Map(func(x int) int { return -x })
	case bracket:
		return law(n.of)
	case operation:
		return law(n.left).Combine(law(n.right), n.apply)
	case pool:
		keep, highest := n.kept(n.count)
		if keep == n.count {
			return sum(n.count, n.sides)
		}
		best := keepHighest(n.count, n.sides, keep)
		if highest {
			return best
		}
		// Turning every die over makes the highest the lowest.
		return best.Map(func(x int) int { return keep*(n.sides+1) - x })
	}
	return Certain(n.roll(nil))
}

func power(base, exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(exponent)), nil)
}

// sum adds one die at a time, as a sliding window over the totals so far.
func sum(count, sides int) Distribution {
	ways := []*big.Int{big.NewInt(1)}
	for range count {
		next, window := make([]*big.Int, len(ways)+sides-1), new(big.Int)
		for i := range next {
			if i < len(ways) {
				window.Add(window, ways[i])
			}
			if i >= sides {
				window.Sub(window, ways[i-sides])
			}
			next[i] = new(big.Int).Set(window)
		}
		ways = next
	}
	d := newDistribution(power(sides, count))
	for i, w := range ways {
		d.ways[count+i] = w
	}
	return d
}

// keepHighest deals the faces out from the highest down. dealt[k] is the law of
// the sum of k dice, fewer than keep, that all show more than the face in hand.
func keepHighest(count, sides, keep int) Distribution {
	out := newDistribution(power(sides, count))
	dealt := make([]Distribution, keep)
	for k := range dealt {
		dealt[k] = newDistribution(nil)
	}
	dealt[0].add(0, big.NewInt(1))
	product := new(big.Int)
	for face := sides; face >= 1; face-- {
		for k := keep - 1; k >= 0; k-- {
			// Of the ways for the rest to show this face or less, those that
			// show it too seldom stay in play, and the others are finished.
			rest := count - k
			finished, choose := power(face, rest), big.NewInt(1)
			for showing := range keep - k {
				finished.Sub(finished, product.Mul(choose, power(face-1, rest-showing)))
				if showing > 0 {
					for total, ways := range dealt[k].ways {
						dealt[k+showing].add(total+showing*face, product.Mul(ways, choose))
					}
				}
				choose.Mul(choose, big.NewInt(int64(rest-showing))).Quo(choose, big.NewInt(int64(showing+1)))
			}
			for total, ways := range dealt[k].ways {
				out.add(total+(keep-k)*face, product.Mul(ways, finished))
			}
		}
	}
	return out
}
