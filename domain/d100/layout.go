package d100

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	lru "github.com/hashicorp/golang-lru/v2"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/geometry"
	"roundkeeper/internal/lists"
)

// What one field holds.
const (
	maxSegments = 2000
	maxPlaces   = 200
	maxDoors    = 200
)

// drawing is the walls and places of a field, as a view shows them (F8, F12).
type drawing struct {
	Walls  []game.Wall  `json:"walls,omitzero"`
	Places []game.Place `json:"places,omitzero"`
}

// layout is a checked drawing, and what is worked out from it. Its doors are all
// shut and unlocked, as their state is the fight's: so play never changes a layout,
// and every step, clone and simulated run shares one.
type layout struct {
	drawing
	encoded wire.Raw
	floor   geometry.Floor
	// doors are in the order of their numbers on the floor, which start at 1.
	doors    []door
	places   []place
	barriers []geometry.Segment
}

var bareLayout = new(layout)

// layouts saves indexing a layout, and finding its ways, each time that a fight is
// loaded. They are filed under the digests of their JSON.
var layouts, _ = lru.New[[sha256.Size]byte, *layout](64) // it fails only for a size below 1

// layoutOf takes a drawing that [sketch] has checked. It is nil for an empty one.
func layoutOf(d drawing) *layout {
	if len(d.Walls)+len(d.Places) == 0 {
		return nil
	}
	l := &layout{drawing: d, encoded: wire.Encode(d)}
	digest := sha256.Sum256(l.encoded)
	if known, ok := layouts.Get(digest); ok {
		return known
	}
	var obstacles []geometry.Obstacle
	for i, w := range d.Walls {
		segments, number := segmentsOf(w), 0
		switch w.Kind {
		case game.WallDoor:
			l.doors = append(l.doors, doorOf(w.ID, i, segments))
			number = len(l.doors)
		case game.WallBarrier:
			l.barriers = append(l.barriers, segments...)
		}
		for _, s := range segments {
			obstacles = append(obstacles, geometry.Obstacle{Segment: s, SeeThrough: w.Kind == game.WallBarrier, Door: number})
		}
	}
	l.places = lists.Map(d.Places, func(p game.Place) place { return place{ID: p.ID, circle: circleOf(Area{p.At, p.Radius})} })
	l.floor = geometry.NewFloor(obstacles)
	layouts.Add(digest, l)
	return l
}

func segmentsOf(w game.Wall) []geometry.Segment {
	var segments []geometry.Segment
	for i := 1; i < len(w.Points); i++ {
		segments = append(segments, geometry.Segment{A: pointOf(w.Points[i-1]).plain(), B: pointOf(w.Points[i]).plain()})
	}
	return segments
}

// MarshalJSONTo writes the drawing.
func (l *layout) MarshalJSONTo(enc *jsontext.Encoder) error { return enc.WriteValue(l.encoded) }

// UnmarshalJSONFrom checks a drawing that it has not met, since one that comes
// from an export may have been edited.
func (l *layout) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	raw, err := dec.ReadValue()
	if err != nil {
		return err
	}
	known, ok := layouts.Get(sha256.Sum256(raw))
	if !ok {
		var d drawing
		if err := wire.Decode(raw, &d); err != nil {
			return err
		}
		var s sketch
		if err := s.draw(d, nil); err != nil {
			return err
		}
		if known = layoutOf(s.shut()); known == nil {
			return fmt.Errorf("the layout %s is empty", raw)
		}
	}
	*l = *known
	return nil
}

func (f *fight) layout() *layout { return cmp.Or(f.Drawn, bareLayout) }

// refreshFloor brings the floor up to date with the layout and its doors.
func (f *fight) refreshFloor() {
	f.floor = f.floorWith(func(d *door) bool { return slices.Contains(f.Opened, d.ID) })
}

func (f *fight) floorWith(open func(*door) bool) geometry.Floor {
	l := f.layout()
	return l.floor.Metered(f.floor.Meter()).WithOpen(func(number int) bool { return open(&l.doors[number-1]) })
}

// drawing is the field as it stands. It shares the layout's lists where it can.
func (f *fight) drawing() drawing {
	l := f.layout()
	d := l.drawing
	if len(f.Opened)+len(f.Locked) > 0 {
		d.Walls = slices.Clone(d.Walls)
		for _, door := range l.doors {
			w := &d.Walls[door.wall]
			w.Open, w.Locked = new(slices.Contains(f.Opened, w.ID)), new(slices.Contains(f.Locked, w.ID))
		}
	}
	return d
}

// adopt makes a sketch the field.
func (f *fight) adopt(s *sketch) {
	f.Drawn, f.Opened, f.Locked = layoutOf(s.shut()), nil, nil
	for _, w := range s.Walls {
		if w.IsOpen() {
			f.Opened = append(f.Opened, w.ID)
		}
		if w.IsLocked() {
			f.Locked = append(f.Locked, w.ID)
		}
	}
	f.refreshFloor()
}

// checkFooting refuses to have someone stand on a wall, a barrier or a door (F8).
func (f *fight) checkFooting(c *fighter, at point) *domain.Error {
	if !f.floor.Taken(at.plain()) {
		return nil
	}
	walls, spot := f.layout().Walls, geometry.Segment{A: at.plain(), B: at.plain()}
	under := slices.IndexFunc(walls, func(w game.Wall) bool { return slices.ContainsFunc(segmentsOf(w), spot.Meets) })
	return ErrOnAWall.New(c.Name, walls[under].ID, metres(at.X), metres(at.Y))
}
