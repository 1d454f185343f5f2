package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// This file aims a use at several who are named as one: "кидаю гранату в мутантов".

// findCrowd takes out of a use the words that aim it at several, and notes who they are.
func (p *parser) findCrowd(st *step) {
	meant := slices.DeleteFunc(slices.Clone(st.said), func(t token) bool { return t.denied || t.lent })
	for i, t := range meant {
		if t.role != ordinal {
			continue
		}
		if ids := p.numberedEnemies(t.id); len(ids) == 1 { // "в первого и второго мутанта"
			meant[i] = t.as(sense{role: combatant, id: ids[0]})
		}
	}
	named := slices.DeleteFunc(slices.Clone(meant), func(t token) bool { return t.role != group && t.role != combatant })
	if len(named) > 0 {
		meant = named // "в толпу мутантов"
	}
	if at := slices.IndexFunc(meant, func(t token) bool { return p.crowdOf(t) != nil }); at >= 0 {
		st.crowd, st.members = &meant[at], p.crowdOf(meant[at])
	} else if len(named) > 1 && st.holding(vocabulary.Combatants) == "" && !slices.ContainsFunc(named, func(t token) bool { return len(t.senses) > 1 || t.role == group }) {
		st.crowd = new(named[0].through(named[len(named)-1])) // one blast for "Шрама и Пса"
		for _, t := range named {
			st.members = append(st.members, t.id)
		}
	} else {
		return
	}
	st.said = slices.DeleteFunc(slices.Clone(st.said), func(t token) bool {
		among := t.start >= st.crowd.start && t.end <= st.crowd.end && !p.isGear(t)
		return among || t.role == allOf || t.role == number && (t.after != "" || t.index+1 == st.crowd.index) && t.number() == len(st.members)
	})
}

// crowdOf lists those for whom a token stands in the plural: a group, a side, or
// his enemies. It is nil for any other token.
func (p *parser) crowdOf(t token) []string {
	typed := words.Split(t.of(p.text))
	if len(typed) == 0 {
		return nil
	}
	last := typed[len(typed)-1].Folded
	switch {
	case t.role == group && words.IsPluralOf(last, t.id):
		return p.groups[t.id]
	case t.role == nearest && !p.ref.Map && words.IsPluralOf(typed[0].Folded, ""):
		return p.enemies() // with no map, none is nearer than another
	case t.role == pronoun && (last == "них" || last == "их" || last == "ним" && t.after == vocabulary.At), last == "them":
		if f := p.figure(p.target); f != nil {
			if name, n := numbered(f.Name); n > 0 {
				return p.groups[domain.Fold(name)]
			}
		}
		return p.enemies()
	case t.role == pronoun && len(last) > len("него") && words.IsPluralOf(last, ""), t.tells(amid) && t.after != vocabulary.Past && t.role != value:
		return p.enemies()
	case t.role != unknown:
		return nil
	}
	var ids []string
	for _, f := range p.view.Combatants {
		var side words.Lexicon[bool]
		side.AddAlias(true, f.Side)
		if name, _ := numbered(f.Name); slices.Contains(words.BarePlurals(words.Fold(name)), last) || side.Match(typed).Size > 0 {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// ownSide lists him and then his friends.
func (p *parser) ownSide() []domain.Term {
	terms := []domain.Term{{ID: p.self.ID, Name: p.self.Name}}
	for _, f := range p.view.Combatants {
		if f.Side == p.self.Side && f.ID != p.self.ID {
			terms = append(terms, domain.Term{ID: f.ID, Name: f.Name})
		}
	}
	return terms
}

// aimAtCrowd settles a use on a crowd, if there is one plain way to do it. Harm is
// for the enemies among them who stand.
func (p *parser) aimAtCrowd(st *step, thing vocabulary.Thing) error {
	ids, use := st.members, thing.Use
	if !use.Helps {
		ids = prefer(prefer(ids, p.isEnemy), func(id string) bool { return p.figure(id).Health != game.Down })
	}
	switch {
	case use.Radius > 0 && len(ids) > 1:
		var settled bool
		if ids, settled = p.aimBlast(st, use, ids); settled {
			return nil
		}
	case len(ids) <= max(use.Targets, 1):
		st.ids[vocabulary.TargetField], st.others = ids[0], ids[1:]
		return p.checkSide(st, use)
	}
	m := blame(postcode.ErrUndecided, p.typed, st.crowd.span)
	if use.Targets > 0 {
		m.Err = game.ErrTooManyTargets.New(thing.Term, use.Targets)
	}
	for some := range slices.Chunk(ids, max(use.Targets, 1)) {
		if len(m.Rewrites) < maxFitting {
			m = m.rewrite(p.typed, st.crowd.span, strings.Join(some, ", "))
		}
	}
	for _, id := range ids[:min(len(ids), maxFitting)] {
		m.Fitting = append(m.Fitting, domain.Term{ID: id, Name: p.figure(id).Name})
	}
	return m
}

// aim is somewhere to centre a blast, and what it would do there as things stand.
type aim struct {
	// id is empty for a point at which nobody stands.
	id      string
	at      game.Point
	caught  []string
	friends int
}

// aimBlast centres a blast on the member of a crowd, or else on its middle, where it
// catches most of them and then fewest friends. That is settled unless another aim
// would catch as many others. If not, it returns the members, the best first.
func (p *parser) aimBlast(st *step, use *vocabulary.Use, ids []string) (ranked []string, settled bool) {
	const weighed = 30
	where := func(id string) game.Point { return *cmp.Or(p.figure(id).Position, new(game.Point)) }
	from := where(p.self.ID)
	reaches := func(at game.Point) bool { return between(from, at) <= use.Range && p.sees(at) }
	ids = slices.SortedStableFunc(slices.Values(ids), func(a, b string) int { return cmp.Compare(between(from, where(a)), between(from, where(b))) })
	ids = ids[:min(len(ids), weighed)]
	var aims []aim
	low, high := where(ids[0]), where(ids[0])
	for _, id := range ids {
		at := where(id)
		low, high = game.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, game.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
		aims = append(aims, aim{id: id, at: at})
	}
	if low != high {
		aims = append(aims, aim{at: along(low, high, between(low, high)/2)})
	}
	if st == p.steps[0] { // otherwise he may have moved, or opened a door
		aims = prefer(aims, func(a aim) bool { return reaches(a.at) })
	}
	for i := range aims {
		a := &aims[i]
		for _, f := range p.view.Combatants {
			switch at := where(f.ID); {
			case between(a.at, at) > use.Radius || !p.sight()(a.at, at):
			case slices.Contains(ids, f.ID):
				a.caught = append(a.caught, f.ID)
			case use.Harms && f.Side == p.self.Side:
				a.friends++
			}
		}
	}
	slices.SortStableFunc(aims, func(a, b aim) int { return cmp.Or(len(b.caught)-len(a.caught), a.friends-b.friends) })
	best := aims[0]
	if st.crowd.role == combatant && len(best.caught) < len(ids) { // each was named, so none may be left out
		best.caught = nil
	}
	settled = best.caught != nil && (best.id != "" || best.friends == 0) && (len(best.caught) > 1 || len(aims) == 1) && !slices.ContainsFunc(aims, func(a aim) bool {
		return len(a.caught) == len(best.caught) && !slices.Equal(a.caught, best.caught) || a.friends < best.friends && a.caught != nil
	})
	switch {
	case settled && best.id == "":
		st.values[vocabulary.ToField] = wire.Encode(best.at)
	case settled:
		st.ids[vocabulary.TargetField] = best.id
		settled = p.checkSide(st, use) == nil
	}
	for _, a := range aims {
		if a.id != "" {
			ranked = append(ranked, a.id)
		}
	}
	if ranked == nil {
		return ids, settled
	}
	return ranked, settled
}
