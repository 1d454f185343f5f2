package d100

import (
	"cmp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/internal/spec"
)

// Use is what an item or a weapon does under the action use. The game has no
// grenades, so the GM writes them, in the language of rulings (U1).
type Use struct {
	AP        *int          `json:"ap,omitzero" minimum:"0" maximum:"2" doc:"1 unless given."`
	Test      *Trial        `json:"test,omitzero" doc:"Without one it always works."`
	Range     float64       `json:"range,omitzero" minimum:"0" maximum:"100000" doc:"In metres; 1.5 unless given."`
	Radius    float64       `json:"radius,omitzero" minimum:"0" maximum:"1000" doc:"In metres. With one, it reaches everyone so near the point and in a clear line from it (U2). Smoke needs one."`
	OnFailure string        `json:"on_failure,omitzero" enum:"nothing,gm" doc:"With gm, a failed test stops the round for the GM's ruling."`
	Changes   []Consequence `json:"changes,omitzero" maxItems:"6" doc:"What a pass does to each whom it reaches."`
}

var useField = spec.Field(game.FieldGroup, "use", "Что делает при применении", "What using it does",
	spec.Field(game.FieldInteger, "ap", "Стоит ОД (пусто — 1)", "AP (empty for 1)"),
	spec.Field(game.FieldNumber, "range", "Дальность, м (пусто — 1,5)", "Range, m (empty for 1.5)"),
	spec.Field(game.FieldNumber, "radius", "Радиус, м (пусто — одна цель)", "Radius, m (empty for one target)"),
	spec.Field(game.FieldGroup, "test", "Тест", "Test",
		spec.Choice("characteristic", "Характеристика", "Characteristic", characteristics...),
		spec.Field(game.FieldText, "skill", "Умение", "Skill"),
		spec.Choice("difficulty", "Сложность", "Difficulty", difficulties.terms()...)),
	effects.OnFailureField,
	changesField("При успехе", "On a pass", usableKinds))

func (u *Use) cost() int { return *cmp.Or(u.AP, new(1)) }

// reach is its range in centimetres.
func (u *Use) reach() int { return cmp.Or(centimetres(u.Range), meleeReach) }

// holds reports whether any of its changes is of some sort.
func (u *Use) holds(sort func(Consequence) bool) bool { return slices.ContainsFunc(u.Changes, sort) }

// harmful reports whether it is meant for enemies. A stimulant with a price is not.
func (u *Use) harmful() bool { return u.holds(Consequence.harms) && !u.holds(Consequence.helps) }

// cleanUse checks a use, if there is one, and puts a copy with its defaults in its place.
func (s *Sheet) cleanUse(use **Use) (err error) {
	if *use == nil {
		return nil
	}
	u := **use
	*use, u.AP = &u, new(u.cost())
	if u.Test != nil {
		if u.Test, err = s.cleanTrial(*u.Test); err != nil {
			return domain.Under(err, "use.test")
		}
	}
	u.Changes, err = cleanConsequences(u.Changes, usableKinds)
	if err == nil && u.Radius == 0 && u.holds(Consequence.smokes) {
		err = domain.ErrRequired.New("radius").At("radius")
	}
	return domain.Under(err, "use")
}

// cleanTrial spells a use's test with ids, by which a form offers them. Its skill
// may be one that he lacks, since things change hands.
func (s *Sheet) cleanTrial(t Trial) (*Trial, error) {
	on, known := s.characteristic(t.Characteristic)
	switch t.Skill = skillTerm(domain.Tidy(t.Skill)).ID; {
	case t.Characteristic != "" && !known:
		return nil, game.ErrUnknownCharacteristic.New(bilingual("Лист персонажа", "The sheet"), t.Characteristic).At("characteristic")
	case t.Skill == "" && !known:
		return nil, domain.ErrRequired.New("skill / characteristic").At("characteristic")
	}
	difficulty, badDifficulty := oneOf(difficulties.terms(), t.Difficulty, "difficulty")
	light, badLight := oneOf(lights.terms(), t.Light, "light")
	t.Characteristic, t.Difficulty, t.Light = on.ID, difficulty, light
	return &t, cmp.Or(badDifficulty, badLight)
}

func (s *Sheet) checkUses() error {
	return cmp.Or(
		fields.Each(s.Weapons, "weapons", func(w *Weapon) error { return s.cleanUse(&w.Use) }),
		fields.Each(s.Items, "items", func(item *Item) error { return s.cleanUse(&item.Use) }),
		s.limitUses())
}

func (s *Sheet) limitUses() error {
	if s.countUses() > effects.MaxUsable {
		return game.ErrTooManyUses.New(effects.MaxUsable).At("items")
	}
	return nil
}

func (s *Sheet) countUses() (n int) {
	for range s.usables {
		n++
	}
	return n
}

// usables yields each use on the sheet, with the action that names its item or weapon.
func (s *Sheet) usables(yield func(Action, *Use) bool) {
	for i := range s.Items {
		if item := &s.Items[i]; item.Use != nil && !yield(Action{Action: actUse, Item: item.ID}, item.Use) {
			return
		}
	}
	for i := range s.Weapons {
		if w := &s.Weapons[i]; w.Use != nil && !yield(Action{Action: actUse, Weapon: w.ID}, w.Use) {
			return
		}
	}
}

// usedIn finds the item or the weapon that an action names, and its use if it has one.
func (s *Sheet) usedIn(a *Action) (domain.Term, *Use) {
	if w := s.weapon(a.Weapon); w != nil {
		return w.term(), w.Use
	}
	if item := s.item(a.Item); item != nil {
		return item.term(), item.Use
	}
	return domain.Term{}, nil
}
