package geometry

import (
	"math"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Clearance is how far a walker keeps from obstacles, and so half the width of
// the narrowest gap that he can pass.
const Clearance = 30

// leastClearance is what a leg is held to. It allows for the rounding of its ends.
const leastClearance = Clearance - 2

// rounding is a little over the most that rounding moves a point.
const rounding = 0.75

// Obstacle is a segment that stops walkers.
type Obstacle struct {
	Segment
	// SeeThrough is set if it does not stop sight.
	SeeThrough bool
	// Door numbers, from 1, the door that it is a part of. It is 0 if it never opens.
	Door int
}

// Floor is a plan of obstacles, with each of its doors open or shut. It is
// immutable, and unless it is metered, safe for concurrent use. The zero Floor has
// no obstacles.
type Floor struct {
	*plan
	// open has a byte for each door's number, which is 1 if the door is open.
	open  string
	meter *Meter
}

// plan is what floors share, whichever of their doors are open.
type plan struct {
	root  branch
	doors int
	// corners is built when someone first has to go round something.
	corners func() []corner
	ways    *lru.Cache[question, Way]
}

// rememberedWays is enough for the moves of a large round, which are each asked
// for several times.
const rememberedWays = 1024

// NewFloor lays out obstacles, with every door shut. It keeps the list.
func NewFloor(obstacles []Obstacle) Floor {
	if len(obstacles) == 0 {
		return Floor{}
	}
	p, all := &plan{}, make([]*Obstacle, len(obstacles))
	for i := range obstacles {
		all[i], p.doors = &obstacles[i], max(p.doors, obstacles[i].Door)
	}
	p.root = index(all)
	p.corners = sync.OnceValue(func() []corner { return p.cornersOf(obstacles) })
	p.ways, _ = lru.New[question, Way](rememberedWays) // it fails only for a size below 1
	return Floor{plan: p}.WithOpen(func(int) bool { return false })
}

// WithOpen returns the floor with those doors open that isOpen accepts, and the rest shut.
func (f Floor) WithOpen(isOpen func(door int) bool) Floor {
	if f.Empty() {
		return f
	}
	open := make([]byte, f.doors+1)
	for door := 1; door <= f.doors; door++ {
		if isOpen(door) {
			open[door] = 1
		}
	}
	return Floor{f.plan, string(open), f.meter}
}

// Empty reports whether the floor has no obstacles.
func (f Floor) Empty() bool { return f.plan == nil }

// stands is false for a door that is open.
func (f Floor) stands(o *Obstacle) bool { return f.open[o.Door] == 0 }

// find returns an obstacle within a margin of a segment that match accepts, or nil.
func (f Floor) find(s Segment, margin int, match func(*Obstacle) bool) *Obstacle {
	if f.Empty() {
		return nil
	}
	swept := sweepOf(s, margin)
	found := f.root.find(&swept, match)
	f.meter.Add(swept.work)
	return found
}

// Sees reports whether the line between two points touches nothing that stops sight.
func (f Floor) Sees(a, b Point) bool {
	line := Segment{a, b}
	return f.find(line, 0, func(o *Obstacle) bool { return !o.SeeThrough && f.stands(o) && o.Meets(line) }) == nil
}

// Reaches reports whether the line between two points touches no obstacle but
// open doors.
func (f Floor) Reaches(a, b Point) bool {
	line := Segment{a, b}
	return f.find(line, 0, func(o *Obstacle) bool { return f.stands(o) && o.Meets(line) }) == nil
}

// Taken reports whether a point lies on an obstacle, be it an open door.
func (f Floor) Taken(p Point) bool {
	at := Segment{p, p}
	return f.find(at, 0, func(o *Obstacle) bool { return o.Meets(at) }) != nil
}

// hinders reports whether a walker on a leg would touch the obstacle, or come
// nearer to it than a clearance. Where he starts nearer, it is enough that he
// comes no nearer still; and so where he ends, if the leg is his last.
func (o *Obstacle) hinders(leg Segment, clearance float64, last bool) bool {
	if o.Meets(leg) {
		return true
	}
	start, end := o.Distance(leg.A), o.Distance(leg.B)
	if clearance = min(clearance, start-rounding); last {
		clearance = min(clearance, end-rounding)
	}
	return end < clearance || leg.Distance(o.A) < clearance || leg.Distance(o.B) < clearance
}

// hindrance returns what keeps a walker from a leg, or nil.
func (f Floor) hindrance(leg Segment, last bool) *Obstacle {
	return f.find(leg, Clearance, func(o *Obstacle) bool { return f.stands(o) && o.hinders(leg, leastClearance, last) })
}

// Straight reports whether a walker can go from a to b in one leg.
func (f Floor) Straight(a, b Point) bool { return f.hindrance(Segment{a, b}, true) == nil }

// Slide is where someone stops who goes, or is pushed, straight from a toward b:
// at b, or as soon as he comes up against something.
func (f Floor) Slide(a, b Point) Point {
	free := func(to Point) bool {
		leg := Segment{a, to}
		return f.find(leg, Clearance, func(o *Obstacle) bool { return f.stands(o) && o.hinders(leg, Clearance, false) }) == nil
	}
	if !free(b) {
		reached, barred := 0, int(math.Ceil(a.Distance(b)))
		for reached+1 < barred {
			if middle := (reached + barred) / 2; free(a.Toward(b, float64(middle))) {
				reached = middle
			} else {
				barred = middle
			}
		}
		b = a.Toward(b, float64(reached))
	}
	return f.Footing(a, b)
}

// Footing is where a walker from a stands when he stops at b, which has been
// rounded off a leg that he can walk. It is b, unless that lies in a doorway or
// rounding has put it past a wall; then it is a little short of b.
func (f Floor) Footing(a, b Point) Point {
	for back := range Clearance {
		p := b.Toward(a, min(float64(back), a.Distance(b)))
		if !f.Taken(p) && f.Reaches(a, p) {
			return p
		}
	}
	return a
}

// near lists the obstacles that are too near a point for a walker to pass through it.
func (f Floor) near(p Point) (near []*Obstacle) {
	f.find(Segment{p, p}, Clearance, func(o *Obstacle) bool {
		if f.stands(o) && o.Distance(p) < leastClearance {
			near = append(near, o)
		}
		return false
	})
	return near
}

// Fits reports whether a walker may end at a point: it is on no obstacle that
// stands, nor squeezed between two, as it would be halfway through a slit.
func (f Floor) Fits(p Point) bool {
	var bearings []float64
	for _, o := range f.near(p) {
		if o.Meets(Segment{p, p}) {
			return false
		}
		x, y := o.foot(p)
		bearings = append(bearings, math.Atan2(y-float64(p.Y), x-float64(p.X)))
	}
	if len(bearings) < 2 {
		return true
	}
	// He has room if all that is near lies within a third of the circle.
	slices.Sort(bearings)
	widest := bearings[0] + 2*math.Pi - bearings[len(bearings)-1]
	for i, bearing := range bearings[1:] {
		widest = max(widest, bearing-bearings[i])
	}
	return widest > 4*math.Pi/3
}

// stepsOut lists the points to which someone who hugs a wall at p can step to be
// clear of it. There are none if he is clear already.
func (f Floor) stepsOut(p Point) (steps []Point) {
	const directions = 16
	if f.near(p) == nil {
		return nil
	}
	for i := range directions {
		for _, length := range [...]float64{Clearance / 2, Clearance, 3 * Clearance / 2} {
			step := p.Around(2*math.Pi*float64(i)/directions, length)
			if f.near(step) == nil && f.hindrance(Segment{p, step}, false) == nil {
				steps = append(steps, step)
				break
			}
		}
	}
	return steps
}
