package reader

import (
	"cmp"
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

// isSource reports whether a cover is named as where someone is, or comes from.
func (p *parser) isSource(st *step, t token) bool {
	if st.takes(vocabulary.AreaField) {
		return t.id == p.self.Cover && p.comesAfter(t, "из")
	}
	there := t.id == p.self.Cover || slices.ContainsFunc(p.steps, func(other *step) bool { return other.ids[vocabulary.CoverField] == t.id })
	leaves := t.after == vocabulary.From || t.after == vocabulary.With || t.after == vocabulary.Past
	return leaves && (there || st.takes(vocabulary.ToField)) || t.after == vocabulary.Behind && st.isAttack() && !st.takes(vocabulary.CoverField)
}

// area is a circle on the map.
type area struct {
	At     game.Point `json:"at"`
	Radius float64    `json:"radius"`
}

func (p *parser) completeArea(st *step) error {
	centre, known := p.position(st.ids[vocabulary.TargetField], st.spot())
	if st.centre != nil {
		centre, known = st.centre.at, true
	}
	switch {
	case st.radius != nil && known:
		st.values[vocabulary.AreaField] = wire.Encode(area{centre, st.radius.amount})
		if !st.takes(vocabulary.TextField) {
			delete(st.ids, vocabulary.TargetField)
			delete(st.ids, vocabulary.CoverField)
			delete(st.ids, vocabulary.PlaceField)
		}
	case st.radius != nil, st.centre != nil:
		return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.AreaField))
	}
	return nil
}

// position is where a combatant or else a spot is.
func (p *parser) position(combatant, spot string) (_ game.Point, known bool) {
	if enemies := p.enemies(); combatant == nearestID && p.figure(combatant) == nil && len(enemies) > 0 {
		combatant = enemies[0]
	}
	if f := p.figure(combatant); f != nil && f.Position != nil {
		return *f.Position, true
	}
	found, known := p.spots[spot]
	return found.at, known
}

// completeWay settles where a move or a push goes.
func (p *parser) completeWay(st *step, moves bool, next string) error {
	const toward, away, cover = vocabulary.TowardField, vocabulary.AwayField, vocabulary.CoverField
	if moves && !st.formal {
		if err := p.passDoor(st); err != nil {
			return err
		}
	}
	if st.centre != nil {
		st.values[vocabulary.ToField] = wire.Encode(st.centre.at)
	}
	seeksCover := st.verb.field == cover || slices.ContainsFunc(st.said, func(t token) bool { return t.role == cue && t.field == cover && t.after != vocabulary.With })
	goal := st.centre != nil || st.ids[toward] != "" || st.spot() != ""
	way := st.verb.field
	if st.heading != nil {
		way = st.heading.id
	}
	switch {
	case goal && !st.formal:
		delete(st.ids, away) // "от крысы к ящикам"
	case goal:
	case seeksCover:
		delete(st.ids, away)
		st.ids[cover] = nearestID
	case st.ids[away] != "" || !moves:
	case st.source != nil && st.source.after == vocabulary.From && st.distance == nil:
		return (&Mistake{Err: p.lacksWay()}).rewrite(p.typed, span{st.source.end, st.source.end}, "3 m", "2 m", "1 m")
	case st.source != nil && st.source.after == vocabulary.From:
		st.ids[cover], st.distance.amount = st.source.id, -st.distance.amount
	case way == away:
		st.ids[away] = cmp.Or(append(slices.Clone(p.self.Engaged), nearestID)...)
	case way == toward && st.heading != nil && next == "":
		st.ids[toward] = nearestID
	case way == toward && next != "":
		st.ids[toward] = next
	}
	if st.distance == nil || !moves {
		return nil
	}
	return p.measure(st)
}

func (p *parser) lacksWay() error {
	return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.ToField))
}

// measure turns "на 3 метра к ящикам" into the point where that ends. Behind a
// wall, the way there is not straight, and only the game knows it.
func (p *parser) measure(st *step) error {
	from, metres := p.self.Position, st.distance.amount
	aim, known := p.position(cmp.Or(st.ids[vocabulary.TowardField], st.ids[vocabulary.AwayField]), st.spot())
	if !known || from == nil || aim == *from {
		return p.wrong(st, *st.distance)
	}
	switch {
	case st.ids[vocabulary.AwayField] != "":
		metres = -metres
	case metres > 0 && !p.sees(aim):
		return p.wrong(st, *st.distance)
	case metres >= between(*from, aim)-1:
		return nil // he would get there
	}
	clear(st.ids)
	st.values[vocabulary.ToField] = wire.Encode(along(*from, aim, metres))
	return nil
}
