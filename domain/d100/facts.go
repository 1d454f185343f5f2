package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Facts has a zero value of each kind that only this game logs.
func Facts() []game.Fact {
	return []game.Fact{
		SurpriseTested{}, InitiativeRolled{}, OrderSet{},
		PlanSealed{}, PlanWithdrawn{}, PlanDropped{}, PlanDeclared{}, TurnLost{},
		Acted{}, ActionTested{}, Fizzled{}, Retargeted{}, Moved{}, Pushed{}, Reloaded{}, MicroTested{},
		AttackRolled{}, TargetDrawn{}, Reacted{}, ReactionLost{}, ContestRolled{}, StunRolled{}, NerveTested{},
		Damaged{}, Healed{}, FatigueChanged{}, ConditionChanged{}, Killed{},
		ModifierChanged{}, SheetChanged{}, ItemChanged{}, Placed{}, SideChanged{}, GroupChanged{},
		SceneChanged{}, CoversChanged{}, FieldChanged{}, DoorMoved{}, SmokeLaid{}, SmokeCleared{},
	}
}

// zeroIf returns a value, or its zero if a condition holds, as when a sheet is secret.
func zeroIf[T any](holds bool, value T) T {
	if holds {
		var nothing T
		return nothing
	}
	return value
}

// publicCheck is [game.Check.Public] for a roll that may not have been made.
func publicCheck(c *game.Check, secret bool) *game.Check {
	if c == nil {
		return nil
	}
	return new(c.Public(secret))
}

// Score is a d10 and what is added to it.
type Score struct {
	Face      int             `json:"face"`
	Modifiers []game.Modifier `json:"modifiers,omitzero" doc:"What is added to the face; absent where a sheet is secret."`
	Total     *int            `json:"total,omitzero" doc:"The face plus the modifiers; absent where a sheet is secret."`
}

func (s Score) public(secret bool) Score {
	return Score{Face: s.Face, Modifiers: zeroIf(secret, s.Modifiers), Total: zeroIf(secret, s.Total)}
}

// SurpriseTested is an ambushed combatant's Perception test (R0). After a
// failure, a [ConditionChanged] makes him surprised.
type SurpriseTested struct {
	game.About
	Check game.Check `json:"check"`
}

// Kind implements [game.Fact].
func (SurpriseTested) Kind() string { return "surprise_tested" }

// Public implements [game.Fact].
func (f SurpriseTested) Public(secret game.Secrecy) game.Fact {
	return SurpriseTested{About: f.About, Check: f.Check.Public(secret(f.Actor.ID))}
}

// InitiativeRolled is the roll of one combatant or of one group (R1, R3, R5).
type InitiativeRolled struct {
	Step    domain.Term `json:"step" doc:"awareness, for the order of plans, or agility, for the order of turns."`
	Members []game.Ref  `json:"members" doc:"Whom the roll is for: one combatant, or a group's members."`
	Group   string      `json:"group,omitzero"`
	Score
}

// Kind implements [game.Fact].
func (InitiativeRolled) Kind() string { return "initiative_rolled" }

// Concerns implements [game.Fact].
func (f InitiativeRolled) Concerns() []game.Ref { return f.Members }

// Public implements [game.Fact].
func (f InitiativeRolled) Public(secret game.Secrecy) game.Fact {
	anySecret := slices.ContainsFunc(f.Members, func(m game.Ref) bool { return secret(m.ID) })
	return InitiativeRolled{Step: f.Step, Members: f.Members, Group: f.Group, Score: f.public(anySecret)}
}

// OrderSet follows a step's initiative rolls. It leaves the hidden out.
type OrderSet struct {
	Step  domain.Term `json:"step" doc:"awareness, for the order of plans, or agility, for the order of turns."`
	Order []game.Ref  `json:"order" doc:"The first to declare, or to act, first."`
}

// Kind implements [game.Fact].
func (OrderSet) Kind() string { return "order_set" }

// Concerns implements [game.Fact].
func (f OrderSet) Concerns() []game.Ref { return f.Order }

// Public implements [game.Fact].
func (f OrderSet) Public(game.Secrecy) game.Fact { return f }

// Intent is a plan as a report tells it. It leaves hidden targets out.
type Intent struct {
	Actor   game.Ref `json:"actor"`
	Actions []Deed   `json:"actions" doc:"Empty for a plan to do nothing."`
	Micro   []string `json:"micro,omitzero"`
}

// Concerns implements [game.Fact].
func (p Intent) Concerns() []game.Ref {
	named := []game.Ref{p.Actor}
	for _, d := range p.Actions {
		named = d.named(named)
	}
	return named
}

func (p Intent) public(secret game.Secrecy) Intent {
	actions := lists.Map(p.Actions, func(d Deed) Deed { return d.public(secret(p.Actor.ID)) })
	return Intent{Actor: p.Actor, Actions: actions, Micro: p.Micro}
}

// PlanSealed is logged, for its author, when a plan is accepted.
type PlanSealed struct {
	Intent
	Round    int  `json:"round"`
	Replaces bool `json:"replaces,omitzero" since:"2" doc:"It takes the place of one that he had sent for that round."`

	Warnings []PlanWarning `json:"warnings,omitzero" since:"2" doc:"Its actions that have no clear line as things stand (F9)."`
}

// PlanWarning is an action of an accepted plan, and why it would come to nothing.
type PlanWarning struct {
	Action domain.Term `json:"action"`
	Reason domain.Term `json:"reason"`
}

// Kind implements [game.Fact].
func (PlanSealed) Kind() string { return "plan_sealed" }

// Public implements [game.Fact].
func (f PlanSealed) Public(secret game.Secrecy) game.Fact {
	return PlanSealed{Intent: f.public(secret), Round: f.Round, Replaces: f.Replaces, Warnings: f.Warnings}
}

// PlanWithdrawn is logged, for its author, when he takes a sealed plan back.
type PlanWithdrawn struct {
	game.About
	Round int `json:"round"`
}

// Kind implements [game.Fact].
func (PlanWithdrawn) Kind() string { return "plan_withdrawn" }

// Public implements [game.Fact].
func (f PlanWithdrawn) Public(game.Secrecy) game.Fact { return f }

// PlanDropped is logged, for its author, when a sealed plan lapses because he
// cannot act in its round.
type PlanDropped struct {
	game.About
	Round int `json:"round"`
}

// Kind implements [game.Fact].
func (PlanDropped) Kind() string { return "plan_dropped" }

// Public implements [game.Fact].
func (f PlanDropped) Public(game.Secrecy) game.Fact { return f }

// Author says who made a plan.
type Author string

// The authors of plans.
const (
	ByPlayer    Author = "player"
	ByAutopilot Author = "autopilot"
	ByDeadline  Author = "deadline" // the empty plan of someone who sent none
)

// PlanDeclared is a plan made known in its place (R2).
type PlanDeclared struct {
	Intent
	By Author `json:"by" enum:"player,autopilot,deadline" doc:"With deadline, the plan is empty because none came in time."`
}

// Kind implements [game.Fact].
func (PlanDeclared) Kind() string { return "plan_declared" }

// Public implements [game.Fact].
func (f PlanDeclared) Public(secret game.Secrecy) game.Fact {
	return PlanDeclared{Intent: f.public(secret), By: f.By}
}

// TurnLost stands in place of the turn of someone who is unable to act (R11).
type TurnLost struct {
	game.About
	Condition domain.Term `json:"condition" doc:"What keeps him from acting."`
}

// Kind implements [game.Fact].
func (TurnLost) Kind() string { return "turn_lost" }

// Public implements [game.Fact].
func (f TurnLost) Public(game.Secrecy) game.Fact { return f }
