package d100

import (
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// fightView is a fight and someone who looks at it.
type fightView struct {
	*fight
	game.Viewer
}

// sees reports whether the combatant is there, and not hidden from the viewer.
func (s fightView) sees(id string) bool {
	c := s.fighter(id)
	return c != nil && (!c.is(hidden) || s.Commands(id))
}

func (f *fight) View(v game.Viewer) game.View {
	s, drawn := fightView{f, v}, f.drawing()
	view := game.View{
		PlanningOrder: s.order(f.PlanOrder), TurnOrder: s.order(f.TurnOrder),
		Scene: wire.Encode(f.Scene), Covers: lists.Map(f.Covers, cover.public), Walls: drawn.Walls, Places: drawn.Places,
		Smoke: lists.Map(f.Smoke, smokePatch.public), Combatants: make([]game.Figure, 0, len(f.Fighters)),
	}
	if len(f.Stack) > 0 && s.sees(f.Stack[0].Actor) {
		view.Acting = f.Stack[0].Actor
	}
	for _, c := range f.Fighters {
		if !s.sees(c.ID) {
			continue
		}
		view.Combatants = append(view.Combatants, s.figure(c))
		if c.Fire != nil {
			view.Zones = append(view.Zones, zone("suppression", c, c.Fire.circle))
		}
		if c.Watch != nil {
			view.Zones = append(view.Zones, zone("overwatch", c, circleOf(*c.Watch.Area)))
		}
	}
	return view
}

func zone(kind string, c *fighter, area circle) game.Zone {
	return game.Zone{Kind: kind, Combatant: c.ID, At: area.At.public(), Radius: metres(area.Radius)}
}

// order leaves the down out while a round is in play (C1). Afterwards it shows
// the round as it was rolled.
func (s fightView) order(ids []string) []string {
	return lists.Without(ids, func(id string) bool { return !s.sees(id) || s.Phase != game.BetweenRounds && s.fighter(id).Down })
}

func (s fightView) figure(c *fighter) game.Figure {
	secret := s.Secret(c.ID)
	figure := game.Figure{
		Standing: c.standing().Public(secret), Character: c.Character, Copy: c.Copy, Group: c.Group,
		Position: new(c.At.public()), Cover: s.coverAt(c.At).ID,
	}
	for _, other := range s.Fighters {
		if s.engages(c, other) {
			figure.Engaged = append(figure.Engaged, other.ID)
		}
	}
	if c.Plan != nil {
		figure.Plan = new(c.Plan.sendable(c.ID, func(a Action) Action { return s.shown(a, secret) }))
	}
	if !secret {
		figure.Sheet = c.Sheet
	}
	if s.Commands(c.ID) {
		figure.Orders = wire.Encode(c.Orders)
		figure.Sealed = lists.Map(c.Sealed, func(pl *plan) int { return pl.Round })
	}
	return figure
}

// neutralValue stands for every characteristic of a secret sheet in a forecast.
const neutralValue = 30

var neutralCharacteristics = func() map[string]int {
	values := map[string]int{}
	for _, c := range characteristics {
		values[c.ID] = neutralValue
	}
	return values
}()

// asKnown is a copy of the fight that holds only what the viewer may know, so
// that nothing worked out from it can tell him more.
func (s fightView) asKnown() *fight {
	known := s.clone()
	known.Stack, known.Fighters = nil, lists.Without(known.Fighters, func(c *fighter) bool { return !s.sees(c.ID) })
	known.reindex()
	for _, c := range known.Fighters {
		if c.Sealed = nil; s.Phase == game.BetweenRounds {
			c.thisRound = thisRound{}
		}
		if !s.Commands(c.ID) {
			c.Orders = defaultOrders
		}
		if s.Secret(c.ID) {
			c.setSheet(Sheet{Characteristics: neutralCharacteristics, MaxHealth: 1, HealthLeft: oneIf(!c.Down), Size: c.Sheet.Size})
		}
	}
	return known
}
