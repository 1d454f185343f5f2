package geometry

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// Way is the answer to a search.
type Way struct {
	// Points are its start, its bends and its goal; nil if there is no way. They
	// are shared, and must not be written to.
	Points []Point
	// Goal is the index of the goal that it leads to.
	Goal int
	// Work is what finding it takes, as a [Meter] counts.
	Work int
}

// question is what a remembered way answers.
type question struct {
	open, goals string
	from        Point
}

// Way finds the shortest way for a walker, who keeps about [Clearance] from every
// obstacle, or as much as he has where he starts and ends. There is none to a
// point on an obstacle that stands.
//
// Of several goals it takes the one to which the way is shortest, the first of
// equals. One search serves for them all. It gives up after [maxWork], with the
// best way that it has by then.
func (f Floor) Way(from Point, goals ...Point) Way {
	if len(goals) == 1 && f.Straight(from, goals[0]) {
		return Way{Points: []Point{from, goals[0]}}
	}
	if f.Empty() {
		return f.nearest(from, goals)
	}
	var packed []byte
	for _, goal := range goals {
		packed = binary.AppendVarint(binary.AppendVarint(packed, int64(goal.X)), int64(goal.Y))
	}
	q := question{f.open, string(packed), from}
	return f.meter.way(q, func() Way {
		way, known := f.ways.Get(q)
		if !known {
			way = f.nearest(from, goals)
			f.ways.Add(q, way)
		}
		return way
	})
}

// maxWork bounds a search. It is several times what it takes to look through the
// whole of a building of 2,000 segments.
const maxWork = 4_000_000

func (f Floor) nearest(from Point, goals []Point) (way Way) {
	order := make([]int, len(goals))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(from.Distance(goals[a]), from.Distance(goals[b])) })
	s := search{Floor: f.Metered(new(Meter)), from: from}
	least := unreached
	for _, i := range order {
		if costOf(Segment{from, goals[i]}) > least || s.spent() {
			break
		}
		if points, length := s.reach(goals[i], least); points != nil && (length < least || i < way.Goal) {
			way.Goal, least, way.Points = i, length, points
		}
	}
	way.Work = s.meter.Work
	return way
}

// DoorOn returns the first door that would stop a walker on a way, which was
// found on a floor with more doors open. It is 0 if none would.
func (f Floor) DoorOn(way []Point) int {
	for i := 1; i < len(way); i++ {
		leg, door, least := Segment{way[i-1], way[i]}, 0, math.Inf(1)
		f.find(leg, Clearance, func(o *Obstacle) bool {
			if o.Door != 0 && f.stands(o) && o.hinders(leg, leastClearance, i == len(way)-1) {
				if d := o.Distance(leg.A); d < least || d == least && o.Door < door {
					door, least = o.Door, d
				}
			}
			return false
		})
		if door != 0 {
			return door
		}
	}
	return 0
}

// cost is a length in fine whole units, in which sums are exact.
type cost int64

const (
	costPerCentimetre      = 1024
	unreached         cost = math.MaxInt64 / 4
)

func costOf(s Segment) cost { return cost(math.Ceil(s.A.Distance(s.B) * costPerCentimetre)) }

// search is A* from one point. A stop that it has settled has its shortest way
// whatever the goal was, so it can go on to further goals.
type search struct {
	Floor
	from Point
	// stops are the plan's corners by their indexes, and then the starts: the point
	// itself, and those to which a walker who hugs a wall there can step out.
	stops      []stop
	firstStart int
	queue      queue
	settled    []int32
	// shadow is what hindered the last leg, and is likely to hinder the next.
	shadow *Obstacle
}

func (s *search) spent() bool { return s.meter.Work > maxWork }

type stop struct {
	Point
	// cost is that of the best way known, on which previous is the stop before.
	cost     cost
	previous int32
	settled  bool
}

// begin settles the starts, and queues a leg from them to every corner. Such a
// leg is checked only if its turn comes.
func (s *search) begin() {
	corners, starts := s.corners(), append([]Point{s.from}, s.stepsOut(s.from)...)
	s.firstStart, s.stops = len(corners), make([]stop, len(corners), len(corners)+len(starts))
	s.queue = make(queue, 0, len(corners)*len(starts))
	for i := range corners {
		s.stops[i] = stop{Point: corners[i].Point, cost: unreached}
	}
	for _, p := range starts {
		start := stop{Point: p, cost: costOf(Segment{s.from, p}), previous: s.number(s.firstStart), settled: true}
		id := s.number(len(s.stops))
		s.stops, s.settled = append(s.stops, start), append(s.settled, id)
		for i := range corners {
			// From beside a corner, the way round it may start in any direction.
			c := &corners[i]
			if length := costOf(Segment{p, c.Point}); c.grazes(c.minus(p)) || length < beside {
				s.queue = append(s.queue, step{cost: start.cost + length, to: s.number(i), from: id})
			}
		}
		s.meter.Work += workPerStep * len(corners)
	}
}

const beside = 3 * Clearance * costPerCentimetre

func (*search) number(index int) int32 { return int32(index) } //nolint:gosec // there are a few corners to an obstacle

// walkable is whether nothing hinders a leg.
func (s *search) walkable(leg Segment, last bool) bool {
	if s.meter.Work++; s.shadow != nil && s.shadow.Meets(leg) {
		return false
	}
	s.shadow = s.hindrance(leg, last)
	return s.shadow == nil
}

// About what it costs to queue a step, and to take the best from the queue.
const (
	workPerStep = 3
	workPerPop  = 20
)

// arrival is the best way known to a goal: through a stop, and then an end.
type arrival struct {
	cost cost
	stop int32
	end  Point
}

// reach returns the shortest way to a goal, if it costs no more than a limit.
func (s *search) reach(goal Point, limit cost) ([]Point, cost) {
	if direct := (Segment{s.from, goal}); s.walkable(direct, true) {
		return []Point{s.from, goal}, costOf(direct)
	}
	if !s.Reaches(goal, goal) {
		return nil, unreached
	}
	if s.stops == nil {
		s.begin()
	}
	best, ends := arrival{cost: limit + 1, stop: -1}, append([]Point{goal}, s.stepsOut(goal)...)
	for _, id := range s.settled {
		if !s.spent() {
			s.arrive(id, ends, &best)
		}
	}
	for i := range s.queue {
		s.queue[i].estimate = s.queue[i].cost + estimate(s.stops[s.queue[i].to].Point, goal)
	}
	s.queue.order()
	s.meter.Work += len(s.queue) + len(s.settled)*len(ends)
	for len(s.queue) > 0 && s.queue[0].estimate < best.cost && !s.spent() {
		s.meter.Work += workPerPop
		if next := s.queue.pop(); s.settle(next, goal) {
			s.arrive(next.to, ends, &best)
		}
	}
	if best.stop < 0 {
		return nil, unreached
	}
	points := []Point{goal, best.end}
	for id := best.stop; int(id) != s.firstStart; id = s.stops[id].previous {
		points = append(points, s.stops[id].Point)
	}
	points = append(points, s.from)
	slices.Reverse(points)
	return s.taut(slices.Compact(points)), best.cost
}

// estimate is never more than the cost of any way between two points.
func estimate(a, b Point) cost { return cost(a.Distance(b) * costPerCentimetre) }

// settle takes a step if it is the first to its corner, and queues those that lead on.
func (s *search) settle(next step, goal Point) bool {
	here := &s.stops[next.to]
	if here.settled || int(next.from) >= s.firstStart && !s.walkable(Segment{s.stops[next.from].Point, here.Point}, false) {
		return false
	}
	here.cost, here.previous, here.settled = next.cost, next.from, true
	s.settled = append(s.settled, next.to)
	links := s.linksFrom(&s.corners()[next.to])
	s.meter.Work += len(links)
	for _, l := range links {
		there := &s.stops[l.to]
		if total := here.cost + l.length; !there.settled && total < there.cost && !slices.ContainsFunc(l.doors, s.isShut) {
			there.cost = total
			s.queue.push(step{estimate: total + estimate(there.Point, goal), cost: total, to: l.to, from: next.to})
		}
	}
	return true
}

func (f Floor) isShut(door int) bool { return f.open[door] == 0 }

// arrive tries to finish from a settled stop. The goal is the first of the ends;
// the rest are where a walker steps in from, if it hugs a wall.
func (s *search) arrive(id int32, ends []Point, best *arrival) {
	from := &s.stops[id]
	for _, end := range ends {
		leg := Segment{from.Point, end}
		if total := from.cost + costOf(leg) + costOf(Segment{end, ends[0]}); total < best.cost && s.walkable(leg, true) {
			*best = arrival{total, id, end}
		}
	}
}

// taut drops each bend that a way can do without.
func (s *search) taut(points []Point) []Point {
	kept := points[:1]
	for i := 1; i < len(points)-1; i++ {
		if !s.walkable(Segment{kept[len(kept)-1], points[i+1]}, i+2 == len(points)) {
			kept = append(kept, points[i])
		}
	}
	return append(kept, points[len(points)-1])
}
