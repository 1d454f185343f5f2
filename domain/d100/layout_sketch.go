package d100

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/internal/lists"
)

// sketch is a drawing that the GM is making or changing.
type sketch struct {
	drawing
	// told is what has been done to it.
	told FieldChanged
}

func (f *fight) sketch() *sketch {
	d := f.drawing()
	return &sketch{drawing: drawing{slices.Clone(d.Walls), slices.Clone(d.Places)}}
}

// shut is the drawing with every door shut and unlocked.
func (s *sketch) shut() drawing {
	d := drawing{Walls: append([]game.Wall(nil), s.Walls...), Places: append([]game.Place(nil), s.Places...)}
	for i, w := range d.Walls {
		if w.Kind == game.WallDoor {
			d.Walls[i].Open, d.Walls[i].Locked = new(false), new(false)
		}
	}
	return d
}

// erase removes the walls and places whose folded ids are among the keys, and
// deletes those keys.
func (s *sketch) erase(keys map[string]string) {
	named := func(id string) bool {
		key := domain.Fold(id)
		_, ok := keys[key]
		if ok {
			s.told.Removed++
			delete(keys, key)
		}
		return ok
	}
	s.Walls = slices.DeleteFunc(s.Walls, func(w game.Wall) bool { return named(w.ID) })
	s.Places = slices.DeleteFunc(s.Places, func(p game.Place) bool { return named(p.ID) })
}

// draw adds walls and places, or changes those that have their ids. Walls, places
// and covers are all named in the same fields, so no two may share an id.
func (s *sketch) draw(d drawing, covers []cover) error {
	walls, places, taken := map[string]int{}, map[string]int{}, map[string]bool{}
	for i, w := range s.Walls {
		walls[domain.Fold(w.ID)] = i
	}
	for i, p := range s.Places {
		places[domain.Fold(p.ID)] = i
	}
	for _, c := range covers {
		taken[domain.Fold(c.ID)] = true
	}
	addWall := func(w *game.Wall) error { return cmp.Or(claimID(w.ID, taken, places), s.drawWall(*w, walls)) }
	addPlace := func(p *game.Place) error { return cmp.Or(claimID(p.ID, taken, walls), s.drawPlace(*p, places)) }
	if err := cmp.Or(fields.Each(d.Walls, "walls", addWall), fields.Each(d.Places, "places", addPlace)); err != nil {
		return err
	}
	s.nameWalls(func(key string) bool {
		_, isWall := walls[key]
		_, isPlace := places[key]
		return taken[key] || isWall || isPlace
	})
	return s.checkSize()
}

// claimID takes an id, if one is given, unless it is taken or belongs to one of others.
func claimID(id string, taken map[string]bool, others map[string]int) error {
	key := domain.Fold(id)
	_, another := others[key]
	switch {
	case key == "":
		return nil
	case nearestTerm.Matches(id):
		return ErrReservedName.New(id).At("id")
	case taken[key] || another:
		return domain.ErrDuplicate.New(id).At("id")
	}
	taken[key] = true
	return nil
}

func (s *sketch) drawWall(given game.Wall, indexes map[string]int) error {
	key := domain.Fold(given.ID)
	i, known := indexes[key]
	old := game.Wall{Kind: game.WallSolid}
	if known {
		old = s.Walls[i]
	} else if key != "" {
		old.ID = domain.Tidy(given.ID)
	}
	w := game.Wall{ID: old.ID, Kind: cmp.Or(given.Kind, old.Kind), Points: old.Points}
	if given.Points != nil {
		w.Points = slices.Compact(lists.Map(given.Points, func(p game.Point) game.Point { return pointOf(p).public() }))
	}
	switch isDoor := w.Kind == game.WallDoor; {
	case !known && given.Points == nil && key != "":
		return ErrNotOnTheField.New(given.ID).At("id")
	case len(w.Points) < 2:
		return ErrShortWall.New().At("points")
	case isDoor && key == "":
		return ErrUnnamedDoor.New().At("id")
	case isDoor:
		w.Open, w.Locked = cmp.Or(given.Open, old.Open, new(false)), cmp.Or(given.Locked, old.Locked, new(false))
	case given.IsOpen() || given.IsLocked():
		return ErrNotADoor.New().At("kind")
	}
	if !known {
		s.Walls = append(s.Walls, w)
		s.told.Added++
		return nil
	}
	s.Walls[i] = w
	if w.Kind != old.Kind || !slices.Equal(w.Points, old.Points) {
		s.told.Changed++
	} else if w.IsOpen() != old.IsOpen() || w.IsLocked() != old.IsLocked() {
		s.told.Doors = append(s.told.Doors, DoorState{Door: w.ID, Open: w.IsOpen(), Locked: w.IsLocked()})
	}
	return nil
}

func (s *sketch) drawPlace(given game.Place, indexes map[string]int) error {
	key, area := domain.Fold(given.ID), circleOf(Area{given.At, given.Radius}).public()
	p := game.Place{ID: domain.Tidy(given.ID), At: area.At, Radius: area.Radius}
	switch i, known := indexes[key]; {
	case key == "":
		return domain.ErrRequired.New("id").At("id")
	case known:
		p.ID = s.Places[i].ID
		s.told.Changed += oneIf(p != s.Places[i])
		s.Places[i] = p
	default:
		s.Places = append(s.Places, p)
		s.told.Added++
	}
	return nil
}

// nameWalls gives the walls that have no id the first free ones of w1, w2, ….
func (s *sketch) nameWalls(taken func(key string) bool) {
	n := 0
	for i := range s.Walls {
		for s.Walls[i].ID == "" {
			n++
			if id := "w" + strconv.Itoa(n); !taken(domain.Fold(id)) {
				s.Walls[i].ID = id
			}
		}
	}
}

func (s *sketch) checkSize() error {
	segments, doors := 0, 0
	for _, w := range s.Walls {
		segments, doors = segments+len(w.Points)-1, doors+oneIf(w.Kind == game.WallDoor)
	}
	switch {
	case segments > maxSegments:
		return ErrFieldTooBig.New(bilingual("отрезков стен", "wall segments"), segments, maxSegments).At("walls")
	case doors > maxDoors:
		return ErrFieldTooBig.New(bilingual("дверей", "doors"), doors, maxDoors).At("walls")
	case len(s.Places) > maxPlaces:
		return ErrFieldTooBig.New(bilingual("мест", "places"), len(s.Places), maxPlaces).At("places")
	}
	return nil
}

// checkCoverIDs refuses a cover that has the id of a wall or a place.
func (l *layout) checkCoverIDs(covers []cover) error {
	taken := map[string]bool{}
	for _, w := range l.Walls {
		taken[domain.Fold(w.ID)] = true
	}
	for _, p := range l.Places {
		taken[domain.Fold(p.ID)] = true
	}
	for i, c := range covers {
		if taken[domain.Fold(c.ID)] {
			return domain.ErrDuplicate.New(c.ID).At(fmt.Sprintf("covers[%d].id", i))
		}
	}
	return nil
}
