package d100

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
)

// way is a path of straight legs (F10). With no walls it has one.
type way struct {
	from point
	via  []point
	to   point
}

func (w way) legs() int { return len(w.via) + 1 }

func (w way) leg(i int) (start, end point) {
	if start, end = w.from, w.to; i > 0 {
		start = w.via[i-1]
	}
	if i < len(w.via) {
		end = w.via[i]
	}
	return start, end
}

func (w way) length() (total float64) {
	for i := range w.legs() {
		start, end := w.leg(i)
		total += start.distance(end)
	}
	return total
}

// after is the rest of a way for someone who has walked its first part.
func (w way) after(part way) way { return way{part.to, w.via[min(len(part.via), len(w.via)):], w.to} }

func (w way) points() []point { return slices.Concat([]point{w.from}, w.via, []point{w.to}) }

// wholeMetres gives a length as the API does, to the centimetre.
func wholeMetres(length float64) float64 { return metres(int(math.Round(length))) }

// upTo is the first so much of a way. Nobody stops on a door's very line (F8).
func (f *fight) upTo(w way, length float64) way {
	for i := 0; ; i++ {
		start, end := w.leg(i)
		if leg := start.distance(end); length > leg && i < len(w.via) {
			length -= leg
			continue
		} else if length < leg {
			end = start.along(end, length)
		}
		return way{w.from, append([]point(nil), w.via[:i]...), point(f.floor.Footing(start.plain(), end.plain()))}
	}
}

// shortest is the shortest way on a floor to any of some goals, and the index of
// that goal; -1 if there is no way.
func (f *fight) shortest(floor geometry.Floor, from point, goals ...point) (w way, goal int) {
	if floor.Empty() && len(goals) == 1 {
		return way{from: from, to: goals[0]}, 0
	}
	found := floor.Way(from.plain(), lists.Map(goals, point.plain)...)
	if found.Points == nil {
		return way{from: from, to: from}, -1
	}
	w = way{from: from, to: goals[found.Goal]}
	for _, bend := range found.Points[1 : len(found.Points)-1] {
		w.via = append(w.via, onField(float64(bend.X), float64(bend.Y)))
	}
	return w, found.Goal
}

// looksPerDie converts the work of a [geometry.Meter] into that of a simulation.
const looksPerDie = 4

// Meter implements [game.Metered].
func (f *fight) Meter() (work func() int64) {
	meter := new(geometry.Meter)
	f.floor = f.floor.Metered(meter)
	return func() int64 { return int64(meter.Work / looksPerDie) }
}

// optionsWork is what one list of options may spend on finding ways: about thirty
// searches through the whole of the largest building.
const optionsWork = 20_000_000

// spots are where a move to a place may end: either side of a door; else the
// centre, or just beside it if a wall leaves no room there (F12).
func (f *fight) spots(p *place) []point {
	const around = 8
	fits := func(spot point) bool { return f.floor.Fits(spot.plain()) }
	spots := slices.Clone(p.sides)
	if spots == nil {
		if fits(p.At) {
			return []point{p.At}
		}
		for i := range around {
			spots = append(spots, point(p.At.plain().Around(2*math.Pi*float64(i)/around, float64(min(cmp.Or(p.Radius, doorstep), doorstep)-1))))
		}
	}
	return slices.DeleteFunc(spots, func(spot point) bool { return !fits(spot) })
}

// nearestShelter is the cover that is nearest by the way there, the first listed
// of equals; nil if none can be reached. With elsewhere, it is none of those that
// the point is in.
func (f *fight) nearestShelter(from point, elsewhere bool) *cover {
	var nearest *cover
	var goals []point
	var covers []*cover
	for i := range f.Covers {
		switch c := &f.Covers[i]; {
		case elsewhere && c.contains(from):
		case !f.floor.Empty():
			for _, spot := range f.spots(c.place()) {
				goals, covers = append(goals, spot), append(covers, c)
			}
		case nearest == nil || from.squared(c.At) < from.squared(nearest.At):
			nearest = c
		}
	}
	if goals != nil {
		if _, goal := f.shortest(f.floor, from, goals...); goal >= 0 {
			return covers[goal]
		}
	}
	return nearest
}

// placeFor is the place or the cover that an action names, or why there is none.
// With elsewhere, the nearest cover is none that the point is in.
func (f *fight) placeFor(a *Action, from point, elsewhere bool) (*place, reason) {
	switch id := cmp.Or(a.Cover, a.Place); {
	case id == nearestCover:
		if c := f.nearestShelter(from, elsewhere); c != nil {
			return c.place(), nil
		}
		if slices.ContainsFunc(f.Covers, func(c cover) bool { return !elsewhere || !c.contains(from) }) {
			return nil, noWay
		}
		return nil, coverGone
	case id == "":
		return nil, targetGone
	case f.findPlace(id) != nil:
		return f.findPlace(id), nil
	case a.Cover != "":
		return nil, coverGone
	}
	return nil, placeGone
}

// course is the whole way that a move from a point would take, were it long
// enough (F3, F10). It fails if the action names nowhere, or somewhere that is
// gone or cannot be reached. A move away has no end but its reach.
func (f *fight) course(a *Action, from point, reach int) (w way, length float64, why reason) {
	var goals []point
	other := f.visible(a.Toward)
	switch feared := f.visible(a.AwayFrom); {
	case a.To != nil:
		if to := pointOf(*a.To); f.floor.Fits(to.plain()) {
			goals = []point{to}
		}
	case other != nil:
		goals = []point{other.At}
	case feared != nil:
		w = way{from: from, to: f.slide(from, from.along(feared.At, -float64(reach)))}
		return w, math.Inf(1), nil
	default:
		goal, why := f.placeFor(a, from, a.Action == actDash)
		if why != nil {
			return way{from: from, to: from}, 0, why
		}
		goals = f.spots(goal)
	}
	w, goal := f.shortest(f.floor, from, goals...)
	switch start, end := w.leg(len(w.via)); {
	case goal < 0:
		return w, 0, noWay
	case other != nil: // he stops 1 m short, but not before the last corner
		return w, w.length() - min(metre, start.distance(end)), nil
	}
	return w, w.length(), nil
}

// heading is as much of a move's course as its reach allows.
func (f *fight) heading(a *Action, from point, reach int) (way, reason) {
	w, length, why := f.course(a, from, reach)
	if math.IsInf(length, 1) {
		return w, why
	}
	return f.upTo(w, min(length, float64(reach))), why
}

// slide is where someone ends who is sent straight toward a point: a wall stops him.
func (f *fight) slide(from, to point) point { return point(f.floor.Slide(from.plain(), to.plain())) }

// stillOpen reports whether a way that was found earlier meets nothing now.
func (f *fight) stillOpen(w way) bool {
	for i := range w.legs() {
		if start, end := w.leg(i); !f.floor.Reaches(start.plain(), end.plain()) {
			return false
		}
	}
	return !f.floor.Taken(w.to.plain())
}

// sighting is how far along a way a watcher first has the walker both in his zone
// and in his line, from so far on. A way that starts like that has no sighting (A5).
func (f *fight) sighting(watcher *fighter, w way, gone float64) (length float64, sighted bool) {
	const glance = 10 // centimetres between his looks
	zone := circleOf(*watcher.Watch.Area)
	if zone.contains(w.from) && f.inLine(watcher.At, w.from) {
		return 0, false
	}
	for i := range w.legs() {
		start, end := w.leg(i)
		leg := start.distance(end)
		entry, enters := zone.entry(start, end)
		if zone.contains(start) {
			entry, enters = 0, true
		}
		for along := entry; enters && along < leg+glance; along += glance {
			at := length + min(along, leg)
			spot := f.upTo(w, at).to
			if along > entry && !zone.contains(spot) {
				break
			}
			if at >= gone && f.inLine(watcher.At, spot) {
				return at, true
			}
		}
		length += leg
	}
	return 0, false
}
