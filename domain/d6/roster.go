package d6

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Setup is the game's part of a new encounter.
type Setup struct {
	MaxCover   string  `json:"max_cover,omitzero" enum:"none,light,medium,heavy" doc:"The best cover that a combatant can take; medium unless given."`
	Combatants []Entry `json:"combatants" minItems:"1" maxItems:"200"`
}

// Entry is one new combatant, or several copies.
type Entry struct {
	game.Entry
	Cover      string   `json:"cover,omitzero" enum:"none,light,medium,heavy" doc:"What he starts in. It may be better than max_cover."`
	Orders     wire.Raw `json:"orders,omitzero" shape:"orders" doc:"Changes to the character's standing orders, for this encounter."`
	Conditions []string `json:"conditions,omitzero" maxItems:"20" doc:"Such as hidden."`
}

func (r *rules) NewFight(t *game.Table, raw wire.Raw, cast game.Cast) (game.Fight, error) {
	var setup Setup
	if err := wire.Decode(raw, &setup); err != nil {
		return nil, err
	}
	f := &fight{house: &r.house, MaxCover: cmp.Or(setup.MaxCover, defaultMaxCover)}
	if err := fields.Each(setup.Combatants, "combatants", func(e *Entry) error { return f.on(t).admit(*e, cast) }); err != nil {
		return nil, err
	}
	return f, nil
}

// Join adds reinforcements, who may still take a turn in the round in play.
func (f *fight) Join(t *game.Table, entries []wire.Raw, cast game.Cast) error {
	return fields.Each(entries, "", func(raw *wire.Raw) error {
		var entry Entry
		if err := wire.Decode(*raw, &entry); err != nil {
			return err
		}
		return f.on(t).admit(entry, cast)
	})
}

func (p play) admit(entry Entry, cast game.Cast) error {
	entrants, err := entry.Admit(p.Roster(), cast)
	if err != nil {
		return err
	}
	origin := entrants[0].Origin
	model := fighter{Character: origin.ID, Sheet: sheetOf(origin.Sheet), Cover: zeroIf(entry.Cover == noCover, entry.Cover)}
	if model.Orders, err = parseOrders(origin.Orders); err == nil && len(entry.Orders) > 0 {
		model.Orders, err = model.Orders.patched(entry.Orders)
	}
	if err != nil {
		return domain.Under(err, "orders")
	}
	for i, typed := range entry.Conditions {
		condition, err := imposable.find(typed)
		if err != nil {
			return domain.Under(err, "conditions[%d]", i)
		}
		model.impose(condition, 0)
	}
	for _, entrant := range entrants {
		c := new(model)
		c.setSheet(model.Sheet)
		p.Joined++
		c.Ref, c.Number, c.Copy, c.Side = entrant.Ref, p.Joined, entrant.Copy, entrant.Side
		p.Fighters = append(p.Fighters, c)
		log(p, game.Joined{About: c.about(nil), Side: c.Side})
		p.applyConsequences(c, c.conditions())
	}
	return nil
}

func (f *fight) Remove(t *game.Table, id string) game.Fate {
	p, c := f.on(t), f.fighter(id)
	log(p, game.Left{About: c.about(nil)})
	p.disengage(c)
	if f.Held != nil && f.Held.Actor == id {
		f.Held, f.Cleared = nil, ""
	}
	f.Sealed = lists.Without(f.Sealed, func(s sealedTurn) bool { return s.Turn.Actor == id })
	f.Fighters = lists.Without(f.Fighters, func(other *fighter) bool { return other == c })
	c.Sheet.dropTimed()
	return c.fate()
}

// End closes the fight. Of the unconscious, those left behind die (W7).
func (f *fight) End(t *game.Table, leftBehind []string) ([]game.Fate, error) {
	abandoned, err := f.abandoned(leftBehind)
	if err != nil {
		return nil, err
	}
	var fates []game.Fate
	for _, c := range f.Fighters {
		if slices.Contains(abandoned, c) {
			f.on(t).kill(c, causeLeftBehind)
		}
		c.Effects = nil
		c.Sheet.dropTimed()
		if !c.Copy {
			fates = append(fates, c.fate())
		}
	}
	f.closeRound()
	return fates, nil
}

func (f *fight) abandoned(leftBehind []string) ([]*fighter, error) {
	if lying := lists.Keep(f.Fighters, (*fighter).liesUnconscious); leftBehind == nil && len(lying) > 0 {
		return nil, ErrLeftBehindNeeded.New(strings.Join(idsOf(lying), ", ")).At("left_behind")
	}
	var abandoned []*fighter
	for i, typed := range leftBehind {
		c, err := f.find(typed, everybody)
		if err == nil {
			err = c.requireUnconscious()
		}
		if err != nil {
			return nil, domain.Under(err, "left_behind[%d]", i)
		}
		abandoned = append(abandoned, c)
	}
	return abandoned, nil
}

// requireOnField refuses someone who is dead or carried out.
func (c *fighter) requireOnField() error {
	if c.is(offField) {
		return ErrTargetGone.New(c.Name)
	}
	return nil
}

// requireUnconscious refuses someone who does not lie unconscious on the field.
func (c *fighter) requireUnconscious() error {
	if !c.is(offField | unconscious) {
		return ErrNotUnconscious.New(c.Name)
	}
	return c.requireOnField()
}
