package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/domain/internal/memo"
	"roundkeeper/internal/lists"
)

// fighter is one combatant. As with a [Sheet], whatever it points to is
// replaced and never written through, so copying the struct clones it.
type fighter struct {
	game.Ref
	Character domain.ID `json:"character"`
	Copy      bool      `json:"copy,omitzero"`
	Side      string    `json:"side"`
	Group     string    `json:"group,omitzero"`
	At        point     `json:"at,omitzero"`
	Sheet     Sheet     `json:"sheet"`
	Orders    Orders    `json:"orders"`
	AmmoSpent int       `json:"ammo_spent,omitzero"`

	// Ambush is set until the surprise test (R0).
	Ambush *ambush `json:"ambush,omitzero"`
	// Sealed holds the plans that wait for their place, by rising round.
	Sealed []*plan `json:"sealed,omitzero"`

	Conditions conditionList `json:"conditions,omitzero"`
	// Down is what beaten last said of him (C1).
	Down   bool   `json:"down,omitzero"`
	Cause  string `json:"cause,omitzero"`
	Holds  string `json:"holds,omitzero"`
	HeldBy string `json:"held_by,omitzero"`
	// Aim is the AP spent on the next shot (A6).
	Aim     int  `json:"aim,omitzero"`
	Running bool `json:"running,omitzero"`
	// Watch is the overwatch action that is live (A5).
	Watch *Action `json:"watch,omitzero"`
	// Fire is the zone that he keeps under fire (C4).
	Fire *fireZone `json:"fire,omitzero"`

	Effects effects.List[Consequence] `json:"effects,omitzero" since:"2"`

	thisRound

	training training
}

type ambush struct {
	Modifiers []game.CustomModifier `json:"modifiers,omitzero"`
}

// thisRound is what a combatant forgets when the next round opens.
type thisRound struct {
	// Formation numbers those who rolled for awareness together, from 1. It is 0
	// for someone who has no part in the round.
	Formation int   `json:"formation,omitzero"`
	Plan      *plan `json:"plan,omitzero"`
	// GaveWay indexes the plan's actions whose fallbacks have been played (N2).
	GaveWay []int `json:"gave_way,omitzero" since:"2"`
	// PlanCut is set once pinning has cost him an action (C4).
	PlanCut      bool `json:"plan_cut,omitzero"`
	TurnBegan    bool `json:"turn_began,omitzero"`
	TurnOver     bool `json:"turn_over,omitzero"`
	Reacted      bool `json:"reacted,omitzero"`
	ReactionLost bool `json:"reaction_lost,omitzero"`
	Ran          bool `json:"ran,omitzero"`
	Winded       bool `json:"winded,omitzero"`
	// Busy is set by a custom action or a use ahead of a planned run, which will then tire him (A8).
	Busy bool `json:"busy,omitzero" since:"2"`
}

// training holds the skill and the talents that fights use. A sheet keeps them under
// free names, so they are looked up once.
type training struct {
	dodge       Skill
	stun, swift bool
}

// setSheet gives the combatant a sheet.
func (c *fighter) setSheet(s Sheet) {
	s.encoded = new(memo.JSON)
	c.Sheet = s
	_, c.training.dodge = s.skill(dodge.ID)
	c.training.stun = slices.ContainsFunc(s.Talents, stunTerm.Matches)
	c.training.swift = slices.ContainsFunc(s.Talents, swiftTerm.Matches)
}

// talented reports whether a talent spares him an action's penalty.
func (c *fighter) talented(id string) bool {
	return id == stunTerm.ID && c.training.stun || id == swiftTerm.ID && c.training.swift
}

func (c *fighter) is(condition string) bool { return c.Conditions.has(condition) }

func (c *fighter) helpless() bool { return c.Down || c.is(helpless) }

// canAct is false for the down, the stunned, the surprised and the helpless (R11).
func (c *fighter) canAct() bool { return c.disability() == "" }

// disability is the condition that keeps him from acting, if any.
func (c *fighter) disability() string {
	for _, id := range [...]string{dead, stunned, surprised, helpless} {
		if c.is(id) && (id == dead || !c.Down) {
			return id
		}
	}
	if c.Down {
		return down
	}
	return ""
}

// inPlay reports whether he stands, and can be seen.
func (c *fighter) inPlay() bool { return !c.Down && !c.is(hidden) }

func (c *fighter) grappling() bool { return c.Holds != "" || c.HeldBy != "" }

// speed is the Agility bonus on which he moves, in centimetres (A9).
func (c *fighter) speed() int {
	if c.is(mounted) && c.Sheet.Mount != nil {
		return c.Sheet.Mount.Agility / 10 * metre
	}
	return c.Sheet.bonus(agility) * metre
}

func (c *fighter) combatant() game.Combatant {
	return game.Combatant{
		Ref: c.Ref, Character: c.Character, Copy: c.Copy, Side: c.Side,
		Hidden: c.is(hidden), Down: c.Down, Dead: c.is(dead), AmmoSpent: c.AmmoSpent,
	}
}

func (c *fighter) standing() game.Standing {
	standing := game.Standing{Ref: c.Ref, Side: c.Side, Health: c.Sheet.Health(), Conditions: c.conditions(), Gauges: c.Sheet.Gauges()}
	if c.is(dead) { // a ruling kills with no wound
		standing.Health = game.Down
	} else {
		standing.Effects = c.Effects.Shown()
	}
	return standing
}

// about heads a fact of his; target may be nil.
func (c *fighter) about(target *fighter) game.About {
	if target == nil {
		return game.About{Actor: c.Ref}
	}
	return game.About{Actor: c.Ref, Target: target.Ref}
}

// fate is what he takes out of the fight: wounds, fatigue, gear, and those of
// the GM's modifiers that have no term.
func (c *fighter) fate() game.Fate {
	s := c.Sheet
	s.Modifiers = lists.Without(s.Modifiers, func(e Effect) bool { return e.Rounds > 0 })
	s.Weapons = slices.Clone(s.Weapons)
	for i := range s.Weapons {
		s.Weapons[i].ReloadPaid = 0
	}
	return c.fateWith(s)
}

func (c *fighter) fateWith(s Sheet) game.Fate {
	fate := game.Fate{Character: c.Character, Sheet: s, Dead: c.is(dead)}
	switch {
	case fate.Dead && c.Cause != "":
		fate.Cause = domain.Term{ID: byRuling.ID, Name: c.Cause}
	case fate.Dead:
		fate.Cause = byRuling
	}
	return fate
}
