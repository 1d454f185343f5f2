package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/internal/lists"
)

// place is anything on the field that has a name: a place, a door or a cover (F12).
type place struct {
	ID string
	circle
	// sides are where one stands to use a door. Nothing else has them.
	sides []point
}

func (p *place) term() domain.Term { return domain.Term{ID: p.ID, Name: p.ID} }

func (c *cover) place() *place { return &place{ID: c.ID, circle: c.circle} }

// allPlaces lists the places, then the doors, then the covers.
func (f *fight) allPlaces() []place {
	l := f.layout()
	all := slices.Grow(slices.Clone(l.places), len(l.doors)+len(f.Covers))
	for _, d := range l.doors {
		all = append(all, d.place)
	}
	for i := range f.Covers {
		all = append(all, *f.Covers[i].place())
	}
	return all
}

// namedPlace returns the place that someone has typed, or nil.
func (f *fight) namedPlace(typed string) *place {
	if exact := f.findPlace(typed); exact != nil || typed == "" {
		return exact
	}
	return lists.Named(f.allPlaces(), typed, (*place).term)
}

// findPlace returns the place with this id, or nil.
func (f *fight) findPlace(id string) *place {
	l := f.layout()
	if i := slices.IndexFunc(l.places, func(p place) bool { return p.ID == id }); i >= 0 {
		return &l.places[i]
	}
	if d := f.findDoor(id); d != nil {
		return &d.place
	}
	if c, found := lists.Find(f.Covers, func(c cover) bool { return c.ID == id }); found {
		return c.place()
	}
	return nil
}

// Region is a circle on the field, as a ruling gives it.
type Region struct {
	At     *game.Point `json:"at,omitzero" doc:"Its centre is one of at, place, cover and target."`
	Place  string      `json:"place,omitzero" maxLength:"200" doc:"The id of a place, a door or a cover."`
	Cover  string      `json:"cover,omitzero" maxLength:"200" doc:"A cover's id."`
	Target string      `json:"target,omitzero" maxLength:"200" doc:"A combatant's id or name."`
	Radius *float64    `json:"radius,omitzero" minimum:"0" maximum:"1000" doc:"In metres. It may be left out for a place or a cover that has one."`
}

var regionCentre = fields.Set{"at", "place", "cover", "target"}

// circleOfRegion finds where a region lies as things stand.
func (f *fight) circleOfRegion(r *Region) (c circle, err error) {
	given := regionCentre.Among(fields.Given(r))
	switch {
	case len(given) != 1:
		return c, domain.ErrOneOf.New("at, place, cover, target")
	case r.At != nil:
		c.At = pointOf(*r.At)
	case r.Target != "":
		centre, err := f.find(r.Target, f.fighter)
		if err != nil {
			return c, domain.Under(err, "target")
		}
		c.At = centre.At
	default:
		named := f.namedPlace(cmp.Or(r.Place, r.Cover))
		if named == nil {
			return c, ErrUnknownPlace.New(cmp.Or(r.Place, r.Cover)).At(given[0])
		}
		c = named.circle
	}
	if r.Radius != nil {
		c.Radius = centimetres(*r.Radius)
	} else if c.Radius == 0 {
		return c, domain.ErrRequired.New("radius").At("radius")
	}
	return c, nil
}

// livingIn lists, in join order, all but the dead who are within a circle and in a
// clear line from its centre.
func (f *fight) livingIn(area circle) []*fighter {
	return lists.Without(f.Fighters, func(c *fighter) bool { return !area.contains(c.At) || c.is(dead) || !f.inLineOfSpot(c.At, area.At) })
}

func (c circle) drawn() game.Circle { return game.Circle{At: c.At.public(), Radius: metres(c.Radius)} }
