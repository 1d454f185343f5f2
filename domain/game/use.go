package game

// The games have no grenades, medkits or burning, so the GM writes them: an item
// or a weapon has a use, and a combatant may bear effects. This file holds what
// every game shows of those.

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/internal/lists"
)

// Circle is a round part of the field.
type Circle struct {
	At     Point   `json:"at"`
	Radius float64 `json:"radius" minimum:"0" maximum:"1000" doc:"In metres."`
}

// Blast is where a use would land, and whom it would reach there.
type Blast struct {
	Circle
	Caught []Ref `json:"caught" doc:"In join order, friends included. It never names the hidden."`
}

// Matter is an action on which the GM is asked to rule.
type Matter struct {
	Action domain.Term `json:"action" required:"false" doc:"What the GM is to rule on: a custom action, or a use that has failed. Only he is shown it, with text, area and inside."`
	Text   string      `json:"text,omitzero"`
	Area   *Circle     `json:"area,omitzero"`
	Inside []Ref       `json:"inside,omitzero" doc:"Whom a ruling on the area would reach, the hidden included."`
}

// Effect is something that lasts on a combatant, such as burning, as anyone sees it.
type Effect struct {
	Name   string `json:"name"`
	Rounds int    `json:"rounds,omitzero" doc:"How many more rounds' ends it acts at; absent if it lasts until it is removed or the fight ends."`
}

// Used is the use of an item or a weapon. The facts of its changes follow.
type Used struct {
	_       struct{}    `since:"2"`
	Actor   Ref         `json:"actor"`
	Targets []Ref       `json:"targets,omitzero" doc:"Whom he named; absent for himself, a point or a place."`
	Item    domain.Term `json:"item,omitzero" doc:"Absent where the sheet is secret, as are weapon, left, thrown, subject and radius."`
	Weapon  domain.Term `json:"weapon,omitzero"`
	Left    *int        `json:"left,omitzero" doc:"The items, or the loaded rounds, that he still has."`
	Thrown  bool        `json:"thrown,omitzero" doc:"In d100, an item with a radius, used beyond arm's reach. In d6, a thrown weapon, or an item for several targets. Never one that helps."`
	Subject domain.Term `json:"subject,omitzero" doc:"What was tested."`
	Check   *Check      `json:"check,omitzero" doc:"Absent if it needs no test. After a failure nothing changes."`
	At      *Point      `json:"at,omitzero" doc:"Where a blast is centred, or the point that he named."`
	Place   string      `json:"place,omitzero" doc:"The id of the place that he named."`
	Radius  float64     `json:"radius,omitzero"`
	Caught  []Ref       `json:"caught,omitzero" doc:"Whom a blast reached, bar the hidden."`
}

// Kind implements [Fact].
func (Used) Kind() string { return "item_used" }

// Concerns implements [Fact].
func (f Used) Concerns() []Ref {
	return lists.Unique(slices.Concat([]Ref{f.Actor}, f.Targets, f.Caught))
}

// Public implements [Fact].
func (f Used) Public(secret Secrecy) Fact {
	if !secret(f.Actor.ID) {
		return f
	}
	public := Used{Actor: f.Actor, Targets: f.Targets, At: f.At, Place: f.Place, Caught: f.Caught}
	if f.Check != nil {
		public.Check = new(f.Check.Public(true))
	}
	return public
}

// EffectChanged is an effect being laid on the actor, or ending.
type EffectChanged struct {
	_ struct{} `since:"2"`
	About
	Effect
	Added bool `json:"added" doc:"False if it has ended."`
}

// Kind implements [Fact].
func (EffectChanged) Kind() string { return "effect_changed" }

// Public implements [Fact].
func (f EffectChanged) Public(Secrecy) Fact { return f }

// EffectApplied comes at a round's end, before the facts of an effect's changes.
type EffectApplied struct {
	_ struct{} `since:"2"`
	About
	Name string `json:"name"`
}

// Kind implements [Fact].
func (EffectApplied) Kind() string { return "effect_applied" }

// Public implements [Fact].
func (f EffectApplied) Public(Secrecy) Fact { return f }

// Failures of uses, and of rulings on a side.
var (
	ErrNoUse = Codes.Add("no_use", domain.Invalid,
		"The sheet does not say what {1} does: ask the GM to give it a use, or make a custom action",
		"В листе не записано, что делает «{1}»: попросите мастера описать применение или заявите особое действие")
	ErrNothingToUse = Codes.Add("nothing_to_use", domain.Invalid,
		"{1} has no item or weapon with a use", "{1}: нет предмета или оружия, у которого описано применение")
	ErrTooManyTargets = Codes.Add("too_many_targets", domain.Invalid,
		"{1} reaches at most {2} at once: name fewer, or ask the GM to raise targets in its use (1 unless given)",
		"{1}: целей может быть не больше {2}. Назовите меньше или попросите мастера поднять в применении «Сколько целей» (targets; пусто — 1)")
	ErrTooManyUses = Codes.Add("too_many_uses", domain.Invalid,
		"A sheet holds at most {1} items and weapons with a use", "В листе может быть не больше {1} предметов и оружия с применением")
	ErrUnknownSide = Codes.Add("unknown_side", domain.Invalid,
		"There is no side {1} in this fight", "В этом бою нет стороны «{1}»")
)
