package d100

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
)

const actDoor = "door"

// nearestDoor stands for a door's id in a plan.
const nearestDoor = "nearest"

// doorstep is how far before a door a move to it ends (F12).
const doorstep = metre / 2

// door is a wall that opens (F11). As a place, it is the middle of its middle segment.
type door struct {
	place
	// wall is its index among the layout's walls.
	wall     int
	segments []geometry.Segment
}

func doorOf(id string, wall int, segments []geometry.Segment) door {
	s := segments[len(segments)/2]
	middle, along := s.A.Toward(s.B, s.A.Distance(s.B)/2), math.Atan2(float64(s.B.Y-s.A.Y), float64(s.B.X-s.A.X))
	sides := []point{point(middle.Around(along+math.Pi/2, doorstep)), point(middle.Around(along-math.Pi/2, doorstep))}
	return door{place{id, circle{At: point(middle)}, sides}, wall, segments}
}

// distance is how far a point is from the door, and part the segment that is so near.
func (d *door) distance(p point) (length float64, part geometry.Segment) {
	part = slices.MinFunc(d.segments, func(a, b geometry.Segment) int { return cmp.Compare(a.Distance(p.plain()), b.Distance(p.plain())) })
	return part.Distance(p.plain()), part
}

// findDoor returns the door with this id, or nil.
func (f *fight) findDoor(id string) *door {
	doors := f.layout().doors
	if i := slices.IndexFunc(doors, func(d door) bool { return d.ID == id }); i >= 0 {
		return &doors[i]
	}
	return nil
}

// doorsFrom lists the doors, the nearest to a point first.
func (f *fight) doorsFrom(p point) []*door {
	all := f.layout().doors
	doors, lengths := make([]*door, len(all)), make(map[*door]float64, len(all))
	for i := range all {
		doors[i] = &all[i]
		lengths[&all[i]], _ = all[i].distance(p)
	}
	slices.SortStableFunc(doors, func(a, b *door) int { return cmp.Compare(lengths[a], lengths[b]) })
	return doors
}

// checkDoor rewrites the door that an action names as its id.
func (d *draft) checkDoor(a *Action) error {
	named := d.namedPlace(a.Place)
	switch {
	case len(d.layout().doors) == 0 && !d.hedged:
		return ErrNoDoors.New().At("place")
	case named != nil && d.findDoor(named.ID) != nil:
		a.Place = named.ID
	case a.Place == "" || nearestTerm.Matches(a.Place):
		a.Place = nearestDoor
	default:
		return ErrUnknownDoor.New(a.Place).At("place")
	}
	return nil
}

// doorFor finds the door that an action means, and says why he cannot work it.
// The nearest door is the nearest that he can work, if he can any.
func (f *fight) doorFor(act boundAction) (*door, reason) {
	if d := f.findDoor(act.plan.Place); d != nil {
		return d, f.cannotWork(act, d)
	}
	doors := f.doorsFrom(act.actor.At)
	if act.plan.Place != nearestDoor || len(doors) == 0 {
		return nil, placeGone
	}
	d := doors[max(slices.IndexFunc(doors, func(d *door) bool { return f.cannotWork(act, d) == nil }), 0)]
	return d, f.cannotWork(act, d)
}

func (f *fight) cannotWork(act boundAction, d *door) reason {
	const handle = 10 // he takes hold this far in from the frame, which other rooms share
	from, open := act.actor.At, slices.Contains(f.Opened, d.ID)
	length, part := d.distance(from)
	hold, middle := part.Nearest(from.plain()), part.A.Toward(part.B, part.A.Distance(part.B)/2)
	hold = hold.Toward(middle, min(handle, hold.Distance(middle)))
	switch wanted := act.plan.Open; {
	case length > meleeReach:
		return doorTooFar
	case !f.floor.Reaches(from.plain(), hold.Toward(from.plain(), min(2, hold.Distance(from.plain())))):
		return noLine
	case wanted != nil && *wanted && open:
		return doorOpen
	case wanted != nil && !*wanted && !open:
		return doorShut
	case slices.Contains(f.Locked, d.ID):
		return doorLocked
	}
	return nil
}

func (f *fight) cannotWorkDoor(act boundAction) reason {
	_, why := f.doorFor(act)
	return why
}

// swing opens a shut door, or shuts an open one, and reports whether it is now open.
func (f *fight) swing(d *door) bool {
	defer f.refreshFloor()
	if slices.Contains(f.Opened, d.ID) {
		f.Opened = lists.Without(f.Opened, func(id string) bool { return id == d.ID })
		return false
	}
	f.Opened = lists.With(f.Opened, d.ID)
	return true
}

// workDoor resolves the action. A watch over where he stands fires if the door
// was all that hid him (F11).
func (p play) workDoor(act boundAction) {
	c := act.actor
	d, _ := p.doorFor(act)
	blind := lists.Without(p.Fighters, func(w *fighter) bool {
		return w.Watch == nil || !circleOf(*w.Watch.Area).contains(c.At) || p.inLine(w.At, c.At)
	})
	fact := DoorMoved{Door: d.ID, Open: p.swing(d)}
	if fact.About = c.about(nil); p.conceals(c) { // everyone sees the door, and nobody his hand
		p.log(FieldChanged{Doors: []DoorState{{Door: d.ID, Open: fact.Open}}})
	}
	p.log(fact)
	p.partAcrossWalls()
	shown := journey{Action: act.ID, To: c.At, Sprung: true}
	for _, w := range blind {
		if p.inLine(w.At, c.At) {
			shown.ShownTo = append(shown.ShownTo, w.ID)
		}
	}
	if shown.ShownTo != nil {
		p.setOut(c, shown)
	}
}

var (
	doorTerm   = domain.NewTerm(actDoor, "Дверь", "Door")
	labelOpen  = bilingual("открыть: ", "open: ")
	labelShut  = bilingual("закрыть: ", "shut: ")
	labelPlace = bilingual("место: ", "place: ")
)

// doorVariants offers to open or shut each of the nearest doors.
func (fc *forecaster) doorVariants(*actionDef) (variants []variant) {
	const offered = 10
	doors := fc.doorsFrom(fc.actor.At)
	for _, d := range doors[:min(len(doors), offered)] {
		label, open := labelOpen, !slices.Contains(fc.Opened, d.ID)
		if !open {
			label = labelShut
		}
		variants = append(variants, variant{fc.say(label) + d.ID, func(a *Action) { a.Place, a.Open = d.ID, &open }})
	}
	if variants == nil {
		return []variant{unset} // for the check to refuse
	}
	return variants
}

// placeVariants names each place and each door.
func (fc *forecaster) placeVariants() []variant {
	all := fc.allPlaces()
	return lists.Map(all[:len(all)-len(fc.Covers)], fc.placeVariant)
}

func (fc *forecaster) placeVariant(p place) variant {
	return variant{fc.say(labelPlace) + p.ID, func(a *Action) { a.Place = p.ID }}
}
