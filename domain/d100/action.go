package d100

// This file holds each form of an action's fields: as they are sent, as the log
// tells them, and as a viewer is shown them. The last two are built by adding,
// so a field that they leave out is kept from everyone.

import (
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/fields"
	"roundkeeper/internal/lists"
)

// Action is one main action of a plan. The reference lists the fields that each takes.
type Action struct {
	Action   string      `json:"action" values:"actions" minLength:"1" maxLength:"200" doc:"An action's id or name."`
	Target   string      `json:"target,omitzero" maxLength:"200" since:"2:nearest" doc:"A combatant's id or name, or nearest: the enemy who is nearest when the action happens (N1)."`
	Targets  []string    `json:"targets,omitzero" maxItems:"2" maxLength:"200" since:"2:nearest" doc:"One for each blow of a swift attack, in place of target."`
	Spread   []string    `json:"spread,omitzero" maxItems:"20" maxLength:"200" doc:"Who gets a burst's extra hits, one each (A4)."`
	Weapon   string      `json:"weapon,omitzero" maxLength:"200" doc:"Unless given, the fitting one in hand, or else bare hands, which unarmed also names."`
	Location string      `json:"location,omitzero" values:"locations" maxLength:"200" doc:"head, arms, body or legs (A11)."`
	AP       *int        `json:"ap,omitzero" minimum:"0" maximum:"100" doc:"For aim and custom, 1 unless given; for reload, what it needs and the plan can spare. A use costs what the sheet says."`
	To       *game.Point `json:"to,omitzero" doc:"A move names one of to, toward, away_from, cover and place. In a manoeuvre they say where the target is pushed. A use names one of target, to, place and cover; with none, the user."`
	Toward   string      `json:"toward,omitzero" maxLength:"200" since:"2:nearest" doc:"A combatant, or nearest."`
	AwayFrom string      `json:"away_from,omitzero" maxLength:"200" since:"2:nearest" doc:"A combatant, or nearest."`
	Cover    string      `json:"cover,omitzero" maxLength:"200" doc:"A cover's id, or nearest."`
	Place    string      `json:"place,omitzero" maxLength:"200" since:"2" doc:"The id of a place on the field; every door and cover is one. For the action door, the nearest door unless given."`
	Open     *bool       `json:"open,omitzero" since:"2" doc:"Whether a door is to be opened or shut. Unless given, whichever it is not (F11)."`
	Area     *Area       `json:"area,omitzero" doc:"A fire zone is given as one of area, target, cover and place. The last three are its centre when the plan is declared (N4)."`
	Mode     string      `json:"mode,omitzero" maxLength:"200" doc:"How a watch fires: shoot, unless given, or burst."`
	Follow   bool        `json:"follow,omitzero" doc:"He follows the one whom he pushes."`
	Draw     string      `json:"draw,omitzero" maxLength:"200" doc:"A weapon or an item."`
	Stow     string      `json:"stow,omitzero" maxLength:"200"`
	Item     string      `json:"item,omitzero" maxLength:"200" doc:"The item of a use, unless that names a weapon; or one that a custom action uses up."`
	Test     *Trial      `json:"test,omitzero" doc:"A custom action's test."`
	Text     string      `json:"text,omitzero" maxLength:"1000" doc:"What a custom action is."`

	Otherwise *Action `json:"otherwise,omitzero" since:"2" doc:"A fallback, with none of its own. It is played in this action's place if this would fizzle, or its target is down (N2)."`
}

// Area is a fire zone (F5).
type Area struct {
	At     game.Point `json:"at"`
	Radius float64    `json:"radius" minimum:"0" maximum:"5" doc:"In metres."`
}

var (
	// An action gives at most one field of each of these sets.
	destination = fields.Set{"to", "toward", "away_from", "cover", "place"}
	victims     = fields.Set{"target", "targets"}
	zoneCentre  = fields.Set{"area", "target", "cover", "place"}

	// adjustable are the fields whose values no list of choices could exhaust.
	adjustable = fields.Set{"targets", "spread", "weapon", "location", "to", "area", "item", "test", "text"}
)

// Deed is an action with everything that it names spelled out. Only the
// fields that the action takes are set.
type Deed struct {
	Action   domain.Term `json:"action"`
	AP       int         `json:"ap"`
	Targets  []game.Ref  `json:"targets,omitzero" doc:"One, or one for each blow of a swift attack. For a fire zone, the one on whom it is centred."`
	Spread   []game.Ref  `json:"spread,omitzero" doc:"Who gets a burst's extra hits."`
	Weapon   domain.Term `json:"weapon,omitzero" doc:"Absent where the sheet is secret, as are draw, stow and item."`
	Location domain.Term `json:"location,omitzero"`
	To       *game.Point `json:"to,omitzero"`
	Toward   game.Ref    `json:"toward,omitzero"`
	AwayFrom game.Ref    `json:"away_from,omitzero"`
	Nearest  []string    `json:"nearest,omitzero" since:"2" doc:"The fields that name the nearest enemy, who is not known yet: target, targets[0], targets[1], toward or away_from."`
	Cover    string      `json:"cover,omitzero" doc:"The id of a cover to head for, or nearest."`
	Place    string      `json:"place,omitzero" since:"2" doc:"The id of the place or the door that it names, or nearest for the nearest cover or door."`
	Open     *bool       `json:"open,omitzero" since:"2" doc:"Whether the door is to be opened or shut."`
	Area     *Area       `json:"area,omitzero"`
	Mode     domain.Term `json:"mode,omitzero" doc:"How a watch fires: shoot or burst."`
	Follow   bool        `json:"follow,omitzero"`
	Draw     domain.Term `json:"draw,omitzero"`
	Stow     domain.Term `json:"stow,omitzero"`
	Item     domain.Term `json:"item,omitzero"`
	Text     string      `json:"text,omitzero"`

	Otherwise *Deed `json:"otherwise,omitzero" since:"2" doc:"Its fallback, in a plan."`
}

// deed spells an action out. It leaves out those who are hidden or gone.
func (f *fight) deed(c *fighter, a *Action) Deed {
	def := f.actions[a.Action]
	d := Deed{
		Action: def.Term, AP: def.cost(a), Targets: f.refs(lists.With(a.Targets, a.Target)), Spread: f.refs(a.Spread),
		To: a.To, Toward: f.ref(a.Toward), AwayFrom: f.ref(a.AwayFrom), Cover: a.Cover, Place: a.Place, Open: a.Open, Area: a.Area,
		Follow: a.Follow, Draw: c.Sheet.gear(a.Draw), Stow: c.Sheet.gear(a.Stow), Text: a.Text,
	}
	d.Location, _ = termOf(locations, a.Location)
	d.Mode, _ = termOf(modes, a.Mode)
	if w := c.Sheet.weapon(a.Weapon); w != nil {
		d.Weapon = w.term()
	}
	if item := c.Sheet.item(a.Item); item != nil {
		d.Item = item.term()
	}
	for field, id := range a.aims {
		if f.isNearest(*id) {
			d.Nearest = append(d.Nearest, field)
		}
	}
	if a.Otherwise != nil {
		d.Otherwise = new(f.deed(c, a.Otherwise))
	}
	return d
}

// aims yields each field that names one combatant or the nearest, by its location.
func (a *Action) aims(yield func(field string, id *string) bool) {
	more := yield("target", &a.Target) && yield("toward", &a.Toward) && yield("away_from", &a.AwayFrom)
	for i := range a.Targets {
		more = more && yield(fmt.Sprintf("targets[%d]", i), &a.Targets[i])
	}
}

// named appends everyone whom the deed names and the list lacks.
func (d Deed) named(list []game.Ref) []game.Ref {
	for _, ref := range slices.Concat(d.Targets, d.Spread, []game.Ref{d.Toward, d.AwayFrom}) {
		if ref.ID != "" && !slices.Contains(list, ref) {
			list = append(list, ref)
		}
	}
	if d.Otherwise != nil {
		return d.Otherwise.named(list)
	}
	return list
}

// public is the deed as anyone but the GM reads it.
func (d Deed) public(secret bool) Deed {
	public := Deed{
		Action: d.Action, AP: d.AP, Targets: d.Targets, Spread: d.Spread, Location: d.Location,
		To: d.To, Toward: d.Toward, AwayFrom: d.AwayFrom, Nearest: d.Nearest, Cover: d.Cover, Place: d.Place, Open: d.Open, Area: d.Area,
		Mode: d.Mode, Follow: d.Follow, Text: d.Text,
		Weapon: zeroIf(secret, d.Weapon), Draw: zeroIf(secret, d.Draw), Stow: zeroIf(secret, d.Stow), Item: zeroIf(secret, d.Item),
	}
	if d.Otherwise != nil {
		public.Otherwise = new(d.Otherwise.public(secret))
	}
	return public
}

// shown is a declared action as the viewer may know it. A fire zone shows as
// its area alone, so that the action can be sent as it is shown.
func (s fightView) shown(a Action, secret bool) Action {
	unseen := func(id string) bool { return !s.sees(id) && id != game.Nearest }
	known := func(id string) string { return zeroIf(unseen(id), id) }
	shown := Action{
		Action: a.Action, Location: a.Location, AP: a.AP, To: a.To, Cover: a.Cover, Place: a.Place, Open: a.Open, Area: a.Area,
		Mode: a.Mode, Follow: a.Follow, Text: a.Text,
		Target: known(a.Target), Toward: known(a.Toward), AwayFrom: known(a.AwayFrom),
		Targets: lists.Without(a.Targets, unseen), Spread: lists.Without(a.Spread, unseen),
		Weapon: zeroIf(secret, a.Weapon), Draw: zeroIf(secret, a.Draw), Stow: zeroIf(secret, a.Stow),
		Item: zeroIf(secret, a.Item), Test: zeroIf(secret, a.Test),
	}
	if s.actions[a.Action].zone && a.Area != nil {
		shown.Target, shown.Place = "", ""
	}
	if a.Otherwise != nil {
		shown.Otherwise = new(s.shown(*a.Otherwise, secret))
	}
	return shown
}
