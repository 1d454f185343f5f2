package d6

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

func (f *fight) View(v game.Viewer) game.View {
	shown := func(c *fighter) bool { return !c.Hidden || v.Commands(c.ID) }
	view := game.View{MaxCover: f.MaxCover, TurnOrder: idsOf(lists.Keep(f.turnOrder(), shown))}
	for _, c := range lists.Keep(f.Fighters, shown) {
		view.Combatants = append(view.Combatants, f.figure(c, v))
	}
	if c := f.acting(); c != nil && shown(c) {
		view.Acting = c.ID
	}
	return view
}

// acting returns the one whose turn it is, or nil if it is nobody's in particular.
func (f *fight) acting() *fighter {
	switch {
	case f.Held != nil:
		return f.fighter(f.Held.Actor)
	case f.InRound && f.Order != posting:
		return f.next()
	}
	return nil
}

func (f *fight) figure(c *fighter, v game.Viewer) game.Figure {
	secret := v.Secret(c.ID)
	figure := game.Figure{
		Standing: c.standing().Public(secret), Character: c.Character, Copy: c.Copy,
		Cover: c.Cover, Engaged: slices.Clone(c.Engaged),
	}
	if !secret {
		figure.Sheet, figure.APLeft = new(c.Sheet), new(zeroIf(!c.due(), c.apLeft()))
	}
	if v.Commands(c.ID) {
		figure.Orders = wire.Encode(c.Orders)
		for _, s := range f.Sealed {
			if s.Turn.Actor == c.ID {
				figure.Sealed = append(figure.Sealed, s.Round)
			}
		}
		slices.Sort(figure.Sealed)
	}
	return figure
}

func (c *fighter) standing() game.Standing {
	standing := game.Standing{Ref: c.Ref, Side: c.Side, Health: c.Sheet.Health(), Conditions: c.conditions().ids(), Gauges: c.Sheet.Gauges()}
	standing.Effects = zeroIf(c.is(offField), c.Effects.Shown())
	if c.is(dead) {
		standing.Health = game.Down
	}
	return standing
}

// draftFor starts a turn for id on a copy of the fight that holds nothing which
// the viewer may not know, so that no answer can depend on it. If this round's
// turn is over, it is the next round's.
func (f *fight) draftFor(v game.Viewer, id string) *draft {
	seen := f.clone()
	if seen.fighter(id).Now.Done {
		seen.closeRound()
	}
	for _, c := range seen.Fighters {
		if v.Secret(c.ID) {
			c.looksHurt = c.Sheet.Health() != game.Unhurt
			c.Sheet, c.Now.Spent = c.Sheet.neutral(), 0
		}
	}
	d := newDraft(seen, id)
	d.lang = v.Voice.Terms
	return d
}

// neutralScore stands in for every secret characteristic and stat.
const neutralScore = 10

// neutral returns a sheet with the same conditions, which are public, and nothing else.
func (s *Sheet) neutral() Sheet {
	n := Sheet{MaxHealth: 1, HealthPoints: 1, ActionPoints: defaultActionPoints, FistDamage: defaultFistDamage}
	for _, score := range scores {
		*n.score(score.ID) = neutralScore
	}
	for _, id := range s.conditions().ids() {
		n.Conditions = append(n.Conditions, Condition{ID: id})
	}
	n.refresh()
	return n
}
