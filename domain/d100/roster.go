package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Setup is the game's part of a new encounter.
type Setup struct {
	Scene      Scene        `json:"scene,omitzero"`
	Covers     []game.Cover `json:"covers,omitzero" maxItems:"200"`
	Walls      []game.Wall  `json:"walls,omitzero" maxItems:"10000" doc:"Up to 2,000 segments in all, and 200 doors (F8)."`
	Places     []game.Place `json:"places,omitzero" maxItems:"10000" doc:"Up to 200 (F12)."`
	Combatants []Entry      `json:"combatants" minItems:"1" maxItems:"200"`
}

// Entry is a new combatant, or several copies of one.
type Entry struct {
	game.Entry
	Position          *game.Point           `json:"position,omitzero" doc:"Unless given, member j of side k starts at (10k, 2j). Copies stand 2 m apart from here."`
	Positions         []game.Point          `json:"positions,omitzero" maxItems:"200" doc:"One for each copy, in place of position."`
	Group             string                `json:"group,omitzero" maxLength:"200" doc:"Those of one side and group roll initiative together (R5)."`
	Orders            wire.Raw              `json:"orders,omitzero" shape:"orders" doc:"Changes to the character's own."`
	Conditions        []string              `json:"conditions,omitzero" maxItems:"20" maxLength:"200" doc:"Any of down, stunned, surprised, helpless, immobilised, pinned, prone, hidden, elevated and mounted."`
	Ambushed          bool                  `json:"ambushed,omitzero" doc:"He tests for surprise when his first round opens (R0, R10)."`
	SurpriseModifiers []game.CustomModifier `json:"surprise_modifiers,omitzero" maxItems:"50"`
}

func (r *rules) NewFight(t *game.Table, raw wire.Raw, cast game.Cast) (game.Fight, error) {
	setup := Setup{Scene: defaultScene}
	if err := wire.Decode(raw, &setup); err != nil {
		return nil, err
	}
	covers, err := coversOf(setup.Covers)
	if err != nil {
		return nil, err
	}
	f := &fight{rules: r, state: state{Format: snapshotFormat, Phase: game.BetweenRounds, Scene: setup.Scene, Covers: covers}}
	var field sketch
	if err := field.draw(drawing{setup.Walls, setup.Places}, covers); err != nil {
		return nil, err
	}
	f.adopt(&field)
	if err := (play{f, t}).admit(setup.Combatants, cast); err != nil {
		return nil, domain.Under(err, "combatants")
	}
	return f, nil
}

func (f *fight) Join(t *game.Table, raw []wire.Raw, cast game.Cast) error {
	entries := make([]Entry, len(raw))
	for i := range raw {
		if err := wire.Decode(raw[i], &entries[i]); err != nil {
			return domain.Under(err, "[%d]", i)
		}
	}
	return play{f, t}.admit(entries, cast)
}

// admit adds combatants. Having no formation, they wait for the next round (R10).
func (p play) admit(entries []Entry, cast game.Cast) error {
	veterans := len(p.Fighters)
	if err := fields.Each(entries, "", func(e *Entry) error { return p.enter(*e, cast) }); err != nil {
		return err
	}
	p.reindex()
	for _, c := range p.Fighters[veterans:] {
		p.log(game.Joined{About: c.about(nil), Side: c.Side})
	}
	return nil
}

func (f *fight) enter(e Entry, cast game.Cast) error {
	entrants, err := e.Admit(f.Roster(), cast)
	switch {
	case err != nil:
		return err
	case e.Position != nil && len(e.Positions) > 0:
		return domain.ErrOneOf.New("position, positions").At("positions")
	case len(e.Positions) > 0 && len(e.Positions) != len(entrants):
		return ErrPositions.New(len(entrants), len(e.Positions)).At("positions")
	case len(e.SurpriseModifiers) > 0 && !e.Ambushed:
		return domain.ErrRequired.New("ambushed").At("ambushed")
	}
	model, err := f.model(e, entrants[0].Origin)
	if err != nil {
		return err
	}
	for i, entrant := range entrants {
		c := model
		c.Ref, c.Copy, c.Side = entrant.Ref, entrant.Copy, entrant.Side
		c.At = f.startingPoint(e, i, c.Side)
		if err := f.checkFooting(&c, c.At); err != nil && len(e.Positions) > 0 {
			return domain.Under(err, "positions[%d]", i)
		} else if err != nil {
			return err.At("position")
		}
		f.Fighters = append(f.Fighters, &c)
	}
	return nil
}

// model is what all the combatants of one entry have in common.
func (f *fight) model(e Entry, origin game.Character) (fighter, error) {
	c := fighterOf(origin)
	own, err := patched(defaultOrders, defaultOrders, origin.Orders)
	if err == nil {
		c.Orders, err = patched(own, defaultOrders, e.Orders)
	}
	if err != nil {
		return c, domain.Under(err, "orders")
	}
	for i, typed := range e.Conditions {
		id, err := requireOneOf(grantable, typed, "")
		if err != nil {
			return c, domain.Under(err, "conditions[%d]", i)
		}
		c.put(id, lasting(id, 0))
	}
	c.Down = c.beaten()
	c.Group = f.spelling(e.Group, func(c *fighter) string { return c.Group })
	if e.Ambushed {
		c.Ambush = &ambush{Modifiers: e.SurpriseModifiers}
	}
	return c, nil
}

// fighterOf takes the conditions that wait on a character's sheet off it.
func fighterOf(origin game.Character) fighter {
	s := sheetOf(origin.Sheet)
	c := fighter{Ref: origin.Ref(), Character: origin.ID, Conditions: s.Conditions}
	s.Conditions = nil
	c.setSheet(s)
	c.Down = c.beaten()
	return c
}

// lasting is the term of a condition that the GM gives: surprise passes with
// its round unless he says otherwise (R0).
func lasting(id string, rounds int) int {
	if id == surprised {
		return max(rounds, 1)
	}
	return rounds
}

// spelling returns a side's or a group's name as the roster already spells it.
func (f *fight) spelling(typed string, name func(*fighter) string) string {
	key := domain.Fold(typed)
	if key == "" {
		return ""
	}
	for _, c := range f.Fighters {
		if name(c) == typed || domain.Fold(name(c)) == key {
			return name(c)
		}
	}
	return domain.Tidy(typed)
}

// startingPoint places the nth combatant of an entry (F1).
func (f *fight) startingPoint(e Entry, nth int, side string) point {
	const betweenSides, betweenMembers = 10 * metre, 2 * metre
	if len(e.Positions) > 0 {
		return pointOf(e.Positions[nth])
	}
	if e.Position != nil {
		first := pointOf(*e.Position)
		return onField(float64(first.X), float64(first.Y+nth*betweenMembers))
	}
	var earlierSides []string
	members := 0
	for _, c := range f.Fighters {
		if c.Side == side {
			members++
		} else if members == 0 && !slices.Contains(earlierSides, c.Side) {
			earlierSides = append(earlierSides, c.Side)
		}
	}
	return point{len(earlierSides) * betweenSides, members * betweenMembers}
}

// Remove drops his work in progress, hits that have yet to land included (R10).
func (f *fight) Remove(t *game.Table, id string) game.Fate {
	p, c := play{f, t}, f.fighter(id)
	p.endHold(c)
	p.log(game.Left{About: c.about(nil)})
	f.forget(id)
	return c.fate()
}

func (f *fight) forget(id string) {
	isHim := func(other string) bool { return other == id }
	if slices.Contains(f.TurnOrder[:f.NextTurn], id) {
		f.NextTurn--
	}
	f.PlanOrder, f.TurnOrder = lists.Without(f.PlanOrder, isHim), lists.Without(f.TurnOrder, isHim)
	f.Stack = lists.Without(f.Stack, func(fr frame) bool { return fr.Actor == id })
	for _, fr := range f.Stack {
		if v := fr.Volley; v != nil {
			v.Hits = lists.Without(v.Hits, func(h hit) bool { return h.Target == id })
		}
	}
	f.Fighters = lists.Without(f.Fighters, func(c *fighter) bool { return c.ID == id })
	f.reindex()
}

func (f *fight) End(_ *game.Table, leftBehind []string) ([]game.Fate, error) {
	if len(leftBehind) > 0 {
		return nil, game.ErrNotInThisGame.New("left_behind").At("left_behind")
	}
	var fates []game.Fate
	for _, c := range f.Fighters {
		if c.Effects = nil; !c.Copy {
			fates = append(fates, c.fate())
		}
	}
	f.Phase, f.Stack = game.BetweenRounds, nil
	return fates, nil
}
