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

// The corners at the two ends see each other only after a look at hundreds that
// the corridor's walls hide, each behind a segment of its own.
func TestAWayLeadsDownALongCorridorInAFullBuilding(t *testing.T) {
	t.Parallel()
	const long = 20_000
	plan := []obstacle{wall(0, 100, 0, 9000), wall(0, -100, 0, -9000), wall(0, 9000, -500, 0), wall(0, -9000, -500, 0)}
	for x := 0; x < long; x += 100 {
		plan = append(plan, wall(x, 100, x+100, 100), wall(x, -100, x+100, -100))
		for row := range 4 {
			plan = append(plan, wall(x, 200+200*row, x+10, 290+200*row), wall(x, -200-200*row, x+10, -290-200*row))
		}
	}
	from, to := at(-100, 1000), at(long+100, 1000)
	if way := geometry.NewFloor(plan).Way(from, to).Points; way == nil || length(way) > long+2000 {
		t.Errorf("the way is %v", way)
	}
}

func TestAMeterChargesForAWayOnceAndDeclinesPastItsLimit(t *testing.T) {
	t.Parallel()
	meter := &geometry.Meter{}
	floor := geometry.NewFloor([]obstacle{wall(0, -500, 0, 500)}).Metered(meter)
	from, to := at(-100, 0), at(100, 0)
	way := floor.Way(from, to)
	first := meter.Work
	meter.Limit = 1
	if again := floor.Way(from, to); again.Points == nil || meter.Work != 2*first-way.Work {
		t.Errorf("asked again, the way is %v, and the work goes from %d to %d", again, first, meter.Work)
	}
	if floor.Way(from, at(-200, 0)).Points == nil || floor.Way(from, at(200, 0)).Points != nil || meter.Declined != 1 {
		t.Errorf("only the way that takes a new search should be declined; %d were", meter.Declined)
	}
}
