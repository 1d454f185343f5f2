package geometry

import (
	"cmp"
	"slices"
)

// leafSize is the most obstacles that a branch of the index holds without splitting.
const leafSize = 4

// branch is a part of the index of obstacles: a box round some of them, and
// either those or two halves.
type branch struct {
	box
	obstacles []*Obstacle
	halves    *[2]branch
}

// index sorts a list of at least one obstacle into a tree, which keeps the list.
func index(obstacles []*Obstacle) branch {
	b := branch{box: obstacles[0].box()}
	for _, o := range obstacles {
		b.box = b.union(o.box())
	}
	if len(obstacles) <= leafSize {
		b.obstacles = obstacles
		return b
	}
	middle := func(o *Obstacle) int { return o.A.X + o.B.X }
	if size := b.high.minus(b.low); size.Y > size.X {
		middle = func(o *Obstacle) int { return o.A.Y + o.B.Y }
	}
	slices.SortFunc(obstacles, func(a, b *Obstacle) int { return cmp.Compare(middle(a), middle(b)) })
	half := len(obstacles) / 2
	b.halves = &[2]branch{index(obstacles[:half]), index(obstacles[half:])}
	return b
}

// sweep is a segment with a margin round it.
type sweep struct {
	bounds      box
	from, along Point
	margin      int
	// work counts the boxes and the obstacles that it has been held against.
	work int
}

// workPerObstacle is about what a close look at one costs, in looks at a box.
const workPerObstacle = 4

func sweepOf(s Segment, margin int) sweep {
	return sweep{s.box().grown(margin), s.A, s.B.minus(s.A), margin, 0}
}

// misses reports whether a box is sure to lie outside the sweep: beyond its
// bounds, or wholly to one side of its line.
func (s *sweep) misses(b box) bool {
	if s.work++; !s.bounds.overlaps(b) {
		return true
	}
	twiceCentre := Point{b.low.X + b.high.X - 2*s.from.X, b.low.Y + b.high.Y - 2*s.from.Y}
	size := b.grown(s.margin).high.minus(b.grown(s.margin).low)
	return abs(cross(s.along, twiceCentre)) > abs(s.along.X)*size.Y+abs(s.along.Y)*size.X
}

func abs(n int) int { return max(n, -n) }

// find returns an obstacle that match accepts, or nil. It offers match all that
// lie within the sweep, and perhaps others.
func (b *branch) find(s *sweep, match func(*Obstacle) bool) *Obstacle {
	if s.misses(b.box) {
		return nil
	}
	if b.halves != nil {
		if o := b.halves[0].find(s, match); o != nil {
			return o
		}
		return b.halves[1].find(s, match)
	}
	for _, o := range b.obstacles {
		if s.misses(o.box()) {
			continue
		}
		if s.work += workPerObstacle; match(o) {
			return o
		}
	}
	return nil
}
