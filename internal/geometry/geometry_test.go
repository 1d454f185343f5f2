package geometry_test

import (
	"slices"
	"testing"

	"roundkeeper/internal/geometry"
)

type (
	point    = geometry.Point
	segment  = geometry.Segment
	obstacle = geometry.Obstacle
)

func at(x, y int) point { return point{X: x, Y: y} }

func line(ax, ay, bx, by int) segment { return segment{A: at(ax, ay), B: at(bx, by)} }

func wall(ax, ay, bx, by int) obstacle { return obstacle{Segment: line(ax, ay, bx, by)} }

func TestSegmentsMeetWhereTheyCrossOrTouch(t *testing.T) {
	t.Parallel()
	const far = geometry.Extent
	for name, c := range map[string]struct {
		a, b segment
		want bool
	}{
		"crossing":                {line(0, 0, 10, 10), line(0, 10, 10, 0), true},
		"end on middle":           {line(0, 0, 10, 0), line(5, 0, 5, 9), true},
		"end on end":              {line(0, 0, 10, 0), line(10, 0, 12, 9), true},
		"overlapping on one line": {line(0, 0, 10, 0), line(8, 0, 12, 0), true},
		"apart on one line":       {line(0, 0, 10, 0), line(11, 0, 12, 0), false},
		"parallel":                {line(0, 0, 10, 10), line(1, 0, 11, 10), false},
		"a point on a segment":    {line(0, 0, 9, 3), line(3, 1, 3, 1), true},
		"a point beside it":       {line(0, 0, 9, 3), line(4, 1, 4, 1), false},
		"a hair off a long one":   {line(-far, -far, far, far-1), line(far-1, far-2, far-1, 0), false},
	} {
		if c.a.Meets(c.b) != c.want || c.b.Meets(c.a) != c.want {
			t.Errorf("%s: want %v, both ways round", name, c.want)
		}
	}
}

func TestWays(t *testing.T) {
	t.Parallel()
	room := []obstacle{wall(0, 0, 500, 0), wall(500, 0, 1000, 0), wall(1000, 0, 1000, 500), wall(1000, 500, 0, 500), wall(0, 500, 0, 0)}
	for name, c := range map[string]struct {
		obstacles []obstacle
		from, to  point
		want      []point
	}{
		"an open field": {nil, at(0, 0), at(9, 9), []point{at(0, 0), at(9, 9)}},
		"round the nearer end": {
			[]obstacle{wall(0, -900, 0, 100)}, at(-30, 0), at(30, 0), []point{at(-30, 0), at(-30, 130), at(30, 130), at(30, 0)},
		},
		"round an outer corner": {room, at(-100, 250), at(500, -100), []point{at(-100, 250), at(-30, -30), at(500, -100)}},
		"into a sealed room":    {room, at(-100, 250), at(500, 250), nil},
		"onto a wall":           {room, at(100, 250), at(100, 0), nil},
		"up to a wall":          {room, at(100, 250), at(100, 1), []point{at(100, 250), at(100, 1)}},
	} {
		if got := geometry.NewFloor(c.obstacles).Way(c.from, c.to).Points; !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestTheWayToSeveralGoalsLeadsToTheFirstOfTheNearest(t *testing.T) {
	t.Parallel()
	floor := geometry.NewFloor([]obstacle{wall(100, -1000, 100, 1000)})
	if way := floor.Way(at(0, 0), at(200, 0), at(-600, 0), at(0, 500), at(0, -500)); way.Goal != 2 {
		t.Errorf("the way leads to goal %d by %v", way.Goal, way.Points)
	}
}

func TestADoorStopsAWayOnlyWhileItIsShut(t *testing.T) {
	t.Parallel()
	shut := geometry.NewFloor([]obstacle{
		wall(0, 50, 0, 500), wall(0, 500, 900, 0), wall(900, 0, 0, -500), wall(0, -500, 0, -50), {Segment: line(0, -50, 0, 50), Door: 1},
	})
	from, to := at(-100, 300), at(100, 300)
	way := shut.WithOpen(func(int) bool { return true }).Way(from, to).Points
	if want := []point{from, at(-30, 20), at(30, 20), to}; !slices.Equal(way, want) {
		t.Errorf("with the door open: %v, want %v", way, want)
	}
	if got := shut.Way(from, to).Points; got != nil || shut.DoorOn(way) != 1 {
		t.Errorf("with it shut: %v, and door %d is on the way", got, shut.DoorOn(way))
	}
}
