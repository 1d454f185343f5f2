package geometry_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"roundkeeper/internal/geometry"
)

// side is that of a random plan, which is walled in.
const side = 1200

// randomPlan mixes walls on a grid, which meet and overlap, with walls at any angle.
func randomPlan(r *rand.Rand) []obstacle {
	plan := []obstacle{wall(0, 0, side, 0), wall(side, 0, side, side), wall(side, side, 0, side), wall(0, side, 0, 0)}
	for door := range 8 + r.IntN(25) {
		x, y, length := 100*r.IntN(side/100), 100*r.IntN(side/100), 100+100*r.IntN(4)
		o := [...]obstacle{
			wall(x, y, x+length, y), wall(x, y, x, y+length),
			wall(x+r.IntN(100), y+r.IntN(100), x+r.IntN(600)-300, y+r.IntN(600)-300),
		}[r.IntN(3)]
		if o.SeeThrough = r.IntN(6) == 0; !o.SeeThrough && r.IntN(6) == 0 {
			o.Door = door + 1
		}
		plan = append(plan, o)
	}
	return plan
}

func isOpen(door int) bool { return door%2 == 1 }

// eachPlan gives seeded plans, each with the obstacles that stand in it.
func eachPlan(n int, check func(r *rand.Rand, floor geometry.Floor, standing []obstacle)) {
	for seed := range uint64(n) {
		r := rand.New(rand.NewPCG(seed, 16))
		plan := randomPlan(r)
		floor := geometry.NewFloor(slices.Clone(plan)).WithOpen(isOpen)
		check(r, floor, slices.DeleteFunc(plan, func(o obstacle) bool { return isOpen(o.Door) }))
	}
}

// somewhere is often on a wall, or in line with one.
func somewhere(r *rand.Rand) point {
	if r.IntN(2) == 0 {
		return at(50*r.IntN(side/50), 50*r.IntN(side/50))
	}
	return at(r.IntN(side), r.IntN(side))
}

func room(standing []obstacle, p point) float64 {
	least := math.Inf(1)
	for _, o := range standing {
		least = min(least, o.Distance(p))
	}
	return least
}

func length(points []point) (total float64) {
	for i := 1; i < len(points); i++ {
		total += points[i-1].Distance(points[i])
	}
	return total
}

func TestSightIsMutualAndAgreesWithALookAtEveryWall(t *testing.T) {
	t.Parallel()
	eachPlan(100, func(r *rand.Rand, floor geometry.Floor, standing []obstacle) {
		for range 200 {
			a, b := somewhere(r), somewhere(r)
			want := !slices.ContainsFunc(standing, func(o obstacle) bool { return !o.SeeThrough && o.Meets(segment{A: a, B: b}) })
			if floor.Sees(a, b) != want || floor.Sees(b, a) != want {
				t.Fatalf("between %v and %v, want %v both ways, among %v", a, b, want, standing)
			}
		}
	})
}

func TestNoWayOrSlideTouchesAWall(t *testing.T) {
	t.Parallel()
	found := 0
	eachPlan(100, func(r *rand.Rand, floor geometry.Floor, standing []obstacle) {
		for range 40 {
			from, to := somewhere(r), somewhere(r)
			if floor.Taken(from) {
				continue
			}
			way := floor.Way(from, to).Points
			legs := []segment{{A: from, B: floor.Slide(from, to)}}
			for i := 1; i < len(way); i++ {
				if legs = append(legs, segment{A: way[i-1], B: way[i]}); i > 1 && room(standing, way[i-1]) < min(geometry.Clearance-2, room(standing, from)-1) {
					t.Fatalf("%v bends too near a wall, among %v", way, standing)
				}
			}
			for _, leg := range legs {
				if slices.ContainsFunc(standing, func(o obstacle) bool { return o.Meets(leg) }) {
					t.Fatalf("%v, on the way from %v to %v, touches one of %v", leg, from, to, standing)
				}
			}
			found += min(max(len(way)-2, 0), 1)
		}
	})
	if found < 1000 {
		t.Errorf("only %d ways went round anything", found)
	}
}

const cell = 10

// gridLengths floods a fine grid from a point, over the cells that have so much room.
func gridLengths(standing []obstacle, from point, least float64) map[point]float64 {
	const cells = side/cell + 1
	var free [cells][cells]bool
	for x := range cells {
		for y := range cells {
			free[x][y] = room(standing, at(x*cell, y*cell)) >= least
		}
	}
	lengths := map[point]float64{from: 0}
	for queue := []point{from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, d := range [...]point{at(1, 0), at(0, 1), at(-1, 0), at(0, -1), at(1, 1), at(-1, 1), at(1, -1), at(-1, -1)} {
			next := at(p.X+d.X*cell, p.Y+d.Y*cell)
			if old, seen := lengths[next]; free[next.X/cell][next.Y/cell] && (!seen || lengths[p]+p.Distance(next) < old-1) {
				lengths[next], queue = lengths[p]+p.Distance(next), append(queue, next)
			}
		}
	}
	return lengths
}

// The grids keep a little more and a little less room than a walker does, so the
// first finds only ways that he has, and the second all that he has.
func TestAWayIsAsShortAsAFineGridsAndNoMorePossible(t *testing.T) {
	t.Parallel()
	compared := 0
	eachPlan(40, func(r *rand.Rand, floor geometry.Floor, standing []obstacle) {
		roomy := func() point {
			for {
				if p := at(cell*r.IntN(side/cell), cell*r.IntN(side/cell)); room(standing, p) >= 40 {
					return p
				}
			}
		}
		from := roomy()
		wide, tight := gridLengths(standing, from, 38), gridLengths(standing, from, 20)
		for range 50 {
			to := roomy()
			way := floor.Way(from, to).Points
			if _, possible := tight[to]; way != nil && !possible {
				t.Fatalf("%v squeezes through %v", way, standing)
			}
			if grid, possible := wide[to]; possible {
				if compared++; way == nil || length(way) > 1.05*grid+30 {
					t.Fatalf("from %v to %v the grid finds %.0f, and the way is %v, among %v", from, to, grid, way, standing)
				}
			}
		}
	})
	if compared < 1000 {
		t.Errorf("only %d ways were compared", compared)
	}
}

func TestWhoHugsAWallCanStillGetAnywhereInHisRoom(t *testing.T) {
	t.Parallel()
	var plan []obstacle
	for x := 0; x < side; x += 100 {
		plan = append(plan, wall(x, 0, x+100, 0), wall(x, side, x+100, side), wall(0, x, 0, x+100), wall(side, x, side, x+100))
	}
	floor, r := geometry.NewFloor(plan), rand.New(rand.NewPCG(1, 1))
	byWall := func() point {
		along, off := 1+r.IntN(side-1), 1+r.IntN(30)
		return [...]point{at(along, off), at(along, side-off), at(off, along), at(side-off, off)}[r.IntN(4)]
	}
	for range 500 {
		from, to := byWall(), byWall()
		if way := floor.Way(from, to).Points; way == nil || length(way) > from.Distance(to)+3*geometry.Clearance {
			t.Fatalf("from %v to %v: %v", from, to, way)
		}
	}
}

func TestAnAnswerDoesNotDependOnWhatWasAskedBefore(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 1))
		plan := randomPlan(r)
		used := geometry.NewFloor(slices.Clone(plan))
		for range 20 {
			from, to := somewhere(r), somewhere(r)
			used.WithOpen(isOpen).Way(from, to)
			if got, want := used.Way(from, to), geometry.NewFloor(slices.Clone(plan)).Way(from, to); got.Work != want.Work || !slices.Equal(got.Points, want.Points) {
				t.Fatalf("from %v to %v: %v, and on a new floor %v", from, to, got, want)
			}
		}
	}
}
