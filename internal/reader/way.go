package reader

import (
	"cmp"
	"math"
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

// isSource reports whether a cover is named as where someone is, or comes from.
func (p *parser) isSource(st *step, t token) bool {
	if st.takes(vocabulary.AreaField) {
		return false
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
	centre, known := p.position(st.ids[vocabulary.TargetField], st.ids[vocabulary.CoverField])
	if st.centre != nil {
		centre, known = st.centre.at, true
	}
	switch {
	case st.radius != nil && known:
		st.values[vocabulary.AreaField] = wire.Encode(area{centre, st.radius.amount})
		if !st.takes(vocabulary.TextField) {
			delete(st.ids, vocabulary.TargetField)
			delete(st.ids, vocabulary.CoverField)
		}
	case st.radius != nil, st.centre != nil:
		return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.AreaField))
	}
	return nil
}

// position is where a combatant or else a cover is.
func (p *parser) position(combatant, cover string) (_ game.Point, known bool) {
	if enemies := p.enemies(); combatant == nearestID && p.figure(combatant) == nil && len(enemies) > 0 {
		combatant = enemies[0]
	}
	if f := p.figure(combatant); f != nil && f.Position != nil {
		return *f.Position, true
	}
	if i := slices.IndexFunc(p.view.Covers, func(c game.Cover) bool { return c.ID == cover }); i >= 0 {
		return p.view.Covers[i].At, true
	}
	return game.Point{}, false
}

// completeWay settles where a move or a push goes.
func (p *parser) completeWay(st *step, moves bool, next string) error {
	const toward, away, cover = vocabulary.TowardField, vocabulary.AwayField, vocabulary.CoverField
	if st.centre != nil {
		st.values[vocabulary.ToField] = wire.Encode(st.centre.at)
	}
	seeksCover := st.verb.field == cover || slices.ContainsFunc(st.said, func(t token) bool { return t.role == cue && t.field == cover && t.after != vocabulary.With })
	goal := st.centre != nil || st.ids[toward] != "" || st.ids[cover] != ""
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
		return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.ToField))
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

// measure turns "на 3 метра к ящикам" into the point where that ends.
func (p *parser) measure(st *step) error {
	from, metres := p.self.Position, st.distance.amount
	aim, known := p.position(cmp.Or(st.ids[vocabulary.TowardField], st.ids[vocabulary.AwayField]), st.ids[vocabulary.CoverField])
	if !known || from == nil || aim == *from {
		return p.wrong(st, *st.distance)
	}
	length := math.Hypot(aim.X-from.X, aim.Y-from.Y)
	if st.ids[vocabulary.AwayField] != "" {
		metres = -metres
	} else if metres >= length-1 {
		return nil // he would get there
	}
	along := func(from, to float64) float64 { return math.Round(100*(from+(to-from)*metres/length))/100 + 0 }
	clear(st.ids)
	st.values[vocabulary.ToField] = wire.Encode(game.Point{X: along(from.X, aim.X), Y: along(from.Y, aim.Y)})
	return nil
}
