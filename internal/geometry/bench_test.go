package geometry_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"roundkeeper/internal/geometry"
)

// hardPlans each place the nth of 2,000 segments.
var hardPlans = map[string]func(n int, r *rand.Rand) obstacle{
	"rooms": func(n int, _ *rand.Rand) obstacle {
		x, y := n/2%32*400, n/64*400
		return [...]obstacle{wall(x, y, x+300, y), wall(x, y, x, y+300)}[n%2]
	},
	"posts": func(_ int, r *rand.Rand) obstacle {
		x, y := r.IntN(1_000_000), r.IntN(1_000_000)
		return wall(x, y, x+r.IntN(50)+1, y+r.IntN(50))
	},
	"ring": func(n int, _ *rand.Rand) obstacle {
		p := at(0, 0).Around(float64(n)*math.Pi/1000, 100_000)
		return wall(p.X, p.Y, p.X+5, p.Y+5)
	},
	"heap": func(_ int, r *rand.Rand) obstacle {
		return wall(r.IntN(1_000_000), r.IntN(1_000_000), r.IntN(1_000_000), r.IntN(1_000_000))
	},
	"comb": func(n int, r *rand.Rand) obstacle { // long diagonals, whose boxes hide posts from the index
		if n%2 == 0 {
			return wall(n*100, 0, n*100+4_000_000, 4_000_000)
		}
		x, y := 2_000_000+r.IntN(100_000), 1_000_000+r.IntN(100_000)
		return wall(x, y, x+r.IntN(2000)+1, y+r.IntN(2000))
	},
}

// BenchmarkNoWay asks for a way into a sealed room, which takes a look at every
// corner: on a new floor, and on one whose links are known.
func BenchmarkNoWay(b *testing.B) {
	const x = -5_000_000
	for name, place := range hardPlans {
		newFloor := func() geometry.Floor {
			r, plan := rand.New(rand.NewPCG(1, 1)), []obstacle{wall(x-900, -900, x+900, -900), wall(x+900, -900, x, 900), wall(x, 900, x-900, -900)}
			for n := range 1997 {
				plan = append(plan, place(n, r))
			}
			return geometry.NewFloor(plan)
		}
		b.Run(name+"/new", func(b *testing.B) {
			for b.Loop() {
				newFloor().Way(at(-500, -500), at(x, 0))
			}
		})
		b.Run(name+"/known", func(b *testing.B) {
			floor := newFloor()
			way := floor.Way(at(-500, -500), at(x, 0))
			for n := 1; b.Loop(); n++ {
				floor.Way(at(-500-n, -500), at(x, 0))
			}
			b.ReportMetric(float64(way.Work), "work")
		})
	}
}
