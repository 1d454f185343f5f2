package geometry

import (
	"cmp"
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"
)

// A shortest way bends only where it goes round the end or the outer corner of a
// wall. This file finds those places, and the legs between them.

// corner is a point at which a way may bend: a clearance off the end of an obstacle.
type corner struct {
	Point
	// before and after are the directions in which a way that hugs the obstacle
	// comes and goes.
	before, after Point
	// links is filled in when a search first goes on from here.
	links atomic.Pointer[[]link]
}

// link is a leg to another corner that no wall hinders.
type link struct {
	to     int32
	length cost
	// doors hinder it while they are shut.
	doors []int
}

// grazes reports whether a line through the corner passes its obstacle by. A
// shortest way has no use for one that heads into it. The slack is for rounding.
func (c *corner) grazes(direction Point) bool {
	slack := headingLength * (abs(direction.X) + abs(direction.Y)) / 16
	before, after := cross(c.before, direction), cross(c.after, direction)
	return min(before, after) <= slack && max(before, after) >= -slack
}

// headingLength is that of a corner's before and after.
const headingLength = 1024

// cornersOf finds the corners for every state of the doors, in an order that
// depends only on the obstacles.
func (p *plan) cornersOf(obstacles []Obstacle) []corner {
	// Each end has the bearings of the obstacles that leave it: all, and those that never open.
	type spokes struct{ all, fixed []float64 }
	var ends []Point
	at := map[Point]*spokes{}
	for _, o := range obstacles {
		for _, s := range [...]Segment{{o.A, o.B}, {o.B, o.A}} {
			if at[s.A] == nil {
				at[s.A], ends = &spokes{}, append(ends, s.A)
			}
			bearing := math.Atan2(float64(s.B.Y-s.A.Y), float64(s.B.X-s.A.X))
			if at[s.A].all = append(at[s.A].all, bearing); o.Door == 0 {
				at[s.A].fixed = append(at[s.A].fixed, bearing)
			}
		}
	}
	allOpen := Floor{plan: p}.WithOpen(func(int) bool { return true })
	var corners []corner
	add := func(point, before, after Point) {
		if !allOpen.crowds(point) {
			corners = append(corners, corner{Point: point, before: before, after: after})
		}
	}
	for _, end := range ends {
		s := at[end]
		goRound(end, s.fixed, add)
		if len(s.all) > len(s.fixed) {
			goRound(end, s.all, add)
		}
		if len(s.all) > len(s.fixed)+1 { // of two doors that meet, either may stand alone
			for quarter := range 2 {
				goRound(end, []float64{s.all[0] + float64(quarter)*math.Pi}, add)
			}
		}
	}
	return corners
}

// crowds reports whether anything stands too near a point for a walker to pass through it.
func (f Floor) crowds(p Point) bool {
	return f.find(Segment{p, p}, Clearance, func(o *Obstacle) bool { return f.stands(o) && o.Distance(p) < leastClearance }) != nil
}

// goRound gives the bends of a walk round an end, on the side, if there is one,
// where the obstacles that leave it span more than a half turn. Each bend is a
// quarter turn at most.
func goRound(end Point, bearings []float64, bend func(at, before, after Point)) {
	const hair = 1e-9
	slices.Sort(bearings)
	for i, bearing := range bearings {
		next := bearings[0] + 2*math.Pi
		if i+1 < len(bearings) {
			next = bearings[i+1]
		}
		turn := next - bearing - math.Pi
		if turn < hair {
			continue
		}
		bends := math.Ceil(turn/(math.Pi/2) - hair)
		each := turn / bends
		for n := range int(bends) {
			from := bearing + math.Pi/2 + each*float64(n)
			bend(end.Around(from+each/2, Clearance/math.Cos(each/2)),
				Point{}.Around(from+math.Pi/2, headingLength), Point{}.Around(from+each+math.Pi/2, headingLength))
		}
	}
}

// A corner is linked to the nearest few in each direction. That is all of them on
// any plan of rooms; in a forest of posts it bounds a search, and the legs that
// it leaves out come back when a way is pulled taut.
const (
	sectors        = 32
	linksPerSector = 4
)

// sectorOf numbers a direction, in order round the circle.
func sectorOf(d Point) int {
	const quarter = sectors / 4
	rise := d.Y * quarter / (abs(d.X) + abs(d.Y))
	if d.X < 0 {
		return 2*quarter - rise
	}
	return (sectors + rise) % sectors
}

// maxLinkWork bounds the finding of one corner's links. Only a tangle of long walls
// takes so much, and the corner then lacks its longest.
const maxLinkWork = 100_000

// linksFrom gives a corner's links. Searches that race to find them find the same.
func (p *plan) linksFrom(c *corner) []link {
	if known := c.links.Load(); known != nil {
		return *known
	}
	var nearest [sectors][]link
	var shadows [sectors]*Obstacle // what last hid a corner in a sector is likely to hide the next
	corners, floor := p.corners(), Floor{plan: p, meter: new(Meter)}
	for i := range c.facing(corners) {
		leg := Segment{c.Point, corners[i].Point}
		sector := sectorOf(leg.B.minus(leg.A))
		if shadows[sector] != nil && shadows[sector].Meets(leg) {
			continue
		}
		l := link{to: i, length: costOf(leg)}
		if len(nearest[sector]) >= linksPerSector && !l.shorterThan(nearest[sector][linksPerSector-1]) {
			continue
		}
		if floor.meter.Work > maxLinkWork {
			break
		}
		if wall := floor.wallAcross(leg, &l.doors); wall != nil {
			shadows[sector] = wall
			continue
		}
		nearest[sector] = keepNearest(nearest[sector], l)
	}
	links := slices.Concat(nearest[:]...)
	c.links.Store(&links)
	return links
}

// facing yields the indexes of the corners to which a leg from this one would pass
// both obstacles by. They come in rings, each twice as wide as the last.
func (c *corner) facing(corners []corner) iter.Seq[int32] {
	// Each ring is a list through next, in which 0 is the end and the indexes count from 1.
	var rings [bits.UintSize]int32
	next := make([]int32, len(corners))
	for i := range corners {
		if d := corners[i].minus(c.Point); d != (Point{}) && c.grazes(d) && corners[i].grazes(d) {
			ring := &rings[bits.Len(uint(abs(d.X)+abs(d.Y)))]
			next[i], *ring = *ring, int32(i+1)
		}
	}
	return func(yield func(int32) bool) {
		for _, n := range rings {
			for ; n != 0; n = next[n-1] {
				if !yield(n - 1) {
					return
				}
			}
		}
	}
}

func (l link) shorterThan(other link) bool { return l.length < other.length }

// keepNearest adds a link to those of its sector, and drops the longest if they are too many.
func keepNearest(links []link, l link) []link {
	at, _ := slices.BinarySearchFunc(links, l, func(a, b link) int { return cmp.Compare(a.length, b.length) })
	links = slices.Insert(links, at, l)
	return links[:min(len(links), linksPerSector)]
}

// wallAcross returns something that never opens and hinders a leg between
// corners. If there is none, it has listed the doors that do.
func (f Floor) wallAcross(leg Segment, doors *[]int) *Obstacle {
	return f.find(leg, Clearance, func(o *Obstacle) bool {
		if !o.hinders(leg, leastClearance, false) && o.Distance(leg.A) >= leastClearance {
			return false
		}
		if o.Door != 0 {
			*doors = append(*doors, o.Door)
		}
		return o.Door == 0
	})
}
