// Package geometry answers two questions about a floor plan: what can be seen
// from where, and which way is shortest for someone on foot. It knows no game.
//
// Coordinates are whole centimetres, within [Extent] of the origin. Whether two
// segments meet is decided in integers, so no line slips through the joint of two
// walls. Every answer depends only on the plan and the question: what is cached
// saves time, and changes nothing.
package geometry

import "math"

// Extent bounds every coordinate, so that no product of two differences overflows.
const Extent = 20_000_000

// Point is a place on the plan.
type Point struct{ X, Y int }

func (p Point) minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func dot(u, v Point) int { return u.X*v.X + u.Y*v.Y }

// cross is positive if v points to the left of u, and 0 if they are parallel.
func cross(u, v Point) int { return u.X*v.Y - u.Y*v.X }

// Distance is the length of the straight line to q.
func (p Point) Distance(q Point) float64 {
	d := p.minus(q)
	return math.Sqrt(float64(dot(d, d)))
}

// Toward is the whole point nearest to the one so far from p on the line through
// q. A negative length leads away from q. If the two are the same, it is p.
func (p Point) Toward(q Point, length float64) Point {
	if p == q {
		return p
	}
	d, scale := q.minus(p), length/p.Distance(q)
	return Point{p.X + round(float64(d.X)*scale), p.Y + round(float64(d.Y)*scale)}
}

// Around is the whole point nearest to the one so far from p at an angle, in
// radians from +x.
func (p Point) Around(angle, length float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X + round(cos*length), p.Y + round(sin*length)}
}

func round(v float64) int { return int(math.Round(v)) }

// Segment is the straight line between two points, with both of them. They may
// be the same.
type Segment struct{ A, B Point }

// side is 1 for a point to the left of the segment's line, -1 to the right, and 0 on it.
func (s Segment) side(p Point) int {
	switch c := cross(s.B.minus(s.A), p.minus(s.A)); {
	case c > 0:
		return 1
	case c < 0:
		return -1
	}
	return 0
}

// Meets reports whether two segments cross or touch.
func (s Segment) Meets(t Segment) bool {
	return s.side(t.A)*s.side(t.B) <= 0 && t.side(s.A)*t.side(s.B) <= 0 && s.box().overlaps(t.box())
}

// Distance is how far p is from the segment's nearest point.
func (s Segment) Distance(p Point) float64 {
	along, toP := s.B.minus(s.A), p.minus(s.A)
	switch abreast := dot(along, toP); {
	case abreast <= 0:
		return p.Distance(s.A)
	case abreast >= dot(along, along):
		return p.Distance(s.B)
	}
	return math.Abs(float64(cross(along, toP))) / s.A.Distance(s.B)
}

// Nearest is the whole point nearest to where the segment comes closest to p.
func (s Segment) Nearest(p Point) Point {
	x, y := s.foot(p)
	return Point{round(x), round(y)}
}

func (s Segment) foot(p Point) (x, y float64) {
	along, part := s.B.minus(s.A), 0.0
	if s.A != s.B {
		part = min(max(float64(dot(along, p.minus(s.A)))/float64(dot(along, along)), 0), 1)
	}
	return float64(s.A.X) + float64(along.X)*part, float64(s.A.Y) + float64(along.Y)*part
}

// box is a rectangle with sides along the axes, its edge included.
type box struct{ low, high Point }

func (s Segment) box() box {
	return box{Point{min(s.A.X, s.B.X), min(s.A.Y, s.B.Y)}, Point{max(s.A.X, s.B.X), max(s.A.Y, s.B.Y)}}
}

func (b box) overlaps(c box) bool {
	return b.low.X <= c.high.X && c.low.X <= b.high.X && b.low.Y <= c.high.Y && c.low.Y <= b.high.Y
}

func (b box) union(c box) box {
	return box{Point{min(b.low.X, c.low.X), min(b.low.Y, c.low.Y)}, Point{max(b.high.X, c.high.X), max(b.high.Y, c.high.Y)}}
}

func (b box) grown(margin int) box {
	return box{Point{b.low.X - margin, b.low.Y - margin}, Point{b.high.X + margin, b.high.Y + margin}}
}
