package d100

import (
	"cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
)

// The forms of the rulings on walls, places and smoke.
var (
	radiusField = spec.Field(game.FieldNumber, "radius", "Радиус, м", "Radius, m")
	regionField = spec.Field(game.FieldGroup, "area", "Область", "Area",
		spec.Field(game.FieldPoint, "at", "Центр", "Centre"),
		spec.Field(game.FieldText, "place", "Или место", "Or a place"),
		spec.Field(game.FieldText, "target", "Или боец", "Or a combatant"),
		radiusField)

	smokeForm  = []game.Field{spec.Required(regionField), spec.Required(roundsField)}
	layoutForm = []game.Field{
		spec.Field(game.FieldList, "walls", "Стены и двери", "Walls and doors",
			idField,
			spec.Choice("kind", "Вид", "Kind",
				domain.NewTerm(string(game.WallSolid), "Стена", "Wall"), domain.NewTerm(string(game.WallDoor), "Дверь", "Door"),
				domain.NewTerm(string(game.WallBarrier), "Преграда", "Barrier")),
			spec.Field(game.FieldList, "points", "Точки", "Points",
				spec.Required(spec.Field(game.FieldNumber, "x", "x, м", "x, m")), spec.Required(spec.Field(game.FieldNumber, "y", "y, м", "y, m"))),
			spec.Field(game.FieldFlag, "open", "Дверь открыта", "The door is open"),
			spec.Field(game.FieldFlag, "locked", "Дверь заперта", "The door is locked")),
		spec.Field(game.FieldList, "places", "Места", "Places",
			spec.Required(idField), spec.Field(game.FieldPoint, "at", "Центр", "Centre"), radiusField),
		spec.Field(game.FieldWords, "remove", "Убрать (id)", "Remove (ids)"),
	}
)

// PlaceChange is a place as a ruling gives it: a new one, or what changes in an old one.
type PlaceChange struct {
	ID     string      `json:"id" minLength:"1" maxLength:"60"`
	At     *game.Point `json:"at,omitzero" doc:"A new place must have it."`
	Radius *float64    `json:"radius,omitzero" minimum:"0" maximum:"1000" doc:"Of a new place, 0 unless given."`
}

// wholePlaces fills in what changes leave out, from the places that have their ids.
func (s *sketch) wholePlaces(changes []PlaceChange) ([]game.Place, error) {
	known, places := map[string]game.Place{}, make([]game.Place, len(changes))
	for _, p := range s.Places {
		known[domain.Fold(p.ID)] = p
	}
	for i, c := range changes {
		old, ok := known[domain.Fold(c.ID)]
		if !ok && c.At == nil {
			return nil, domain.Under(domain.ErrRequired.New("at"), "places[%d].at", i)
		}
		places[i] = game.Place{ID: c.ID, At: *cmp.Or(c.At, &old.At), Radius: *cmp.Or(c.Radius, &old.Radius)}
	}
	return places, nil
}

// ruleField removes, changes and adds walls and places, in that order. It also
// removes patches of smoke.
func (p play) ruleField(change *Change, _ *fighter) error {
	if len(change.Walls)+len(change.Places)+len(change.Remove) == 0 {
		return domain.ErrRequired.New("walls / places / remove").At("walls")
	}
	s := p.sketch()
	if err := p.erase(s, change.Remove); err != nil {
		return domain.Under(err, "remove")
	}
	places, err := s.wholePlaces(change.Places)
	if err != nil {
		return err
	}
	if err := s.draw(drawing{change.Walls, places}, p.Covers); err != nil {
		return err
	}
	p.adopt(s)
	for _, c := range p.Fighters {
		if err := p.checkFooting(c, c.At); err != nil {
			return err.At("walls")
		}
	}
	if told := s.told; told.Added+told.Changed+told.Removed+len(told.Doors) > 0 {
		p.log(told)
	}
	p.partAcrossWalls()
	return nil
}

// erase removes what one id names, or a list of them.
func (p play) erase(s *sketch, raw wire.Raw) error {
	ids, err := fields.Strings(raw, maxSegments+maxPlaces+maxPatches)
	if err != nil || len(ids) == 0 {
		return err
	}
	left := map[string]string{}
	for _, id := range ids {
		left[domain.Fold(id)] = id
	}
	s.erase(left)
	for _, patch := range p.Smoke {
		if key := domain.Fold(patch.ID); left[key] != "" {
			delete(left, key)
			p.clearSmoke(patch.ID)
		}
	}
	for i, id := range ids {
		if _, unknown := left[domain.Fold(id)]; unknown {
			return domain.Under(ErrNotOnTheField.New(id), "[%d]", i)
		}
	}
	return nil
}

// partAcrossWalls ends each hold that a wall or a door has come between (C3).
func (p play) partAcrossWalls() {
	for _, c := range p.Fighters {
		if c.grappling() {
			p.applyConsequences(c)
		}
	}
}
