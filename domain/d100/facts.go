package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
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
		SceneChanged{}, CoversChanged{},
	}
}

// told returns a value from a sheet, or nothing if the sheet is secret.
func told[T any](value T, secret bool) T {
	if secret {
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
	return Score{Face: s.Face, Modifiers: told(s.Modifiers, secret), Total: told(s.Total, secret)}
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
	anySecret := false
	for _, m := range f.Members {
		anySecret = anySecret || secret(m.ID)
	}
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

// Area is a fire zone (F5).
type Area struct {
	At     game.Point `json:"at"`
	Radius float64    `json:"radius" minimum:"0" maximum:"5" doc:"In metres."`
}

// Deed is an action with everything that it names spelled out. Only the
// fields that the action takes are set.
type Deed struct {
	Action   domain.Term `json:"action"`
	AP       int         `json:"ap"`
	Targets  []game.Ref  `json:"targets,omitzero" doc:"One, or one for each blow of a swift attack."`
	Spread   []game.Ref  `json:"spread,omitzero" doc:"Who gets a burst's extra hits."`
	Weapon   domain.Term `json:"weapon,omitzero" doc:"Absent where the sheet is secret, as are draw, stow and item."`
	Location domain.Term `json:"location,omitzero"`
	To       *game.Point `json:"to,omitzero"`
	Toward   game.Ref    `json:"toward,omitzero"`
	AwayFrom game.Ref    `json:"away_from,omitzero"`
	Cover    string      `json:"cover,omitzero" doc:"The id of a cover to head for, or nearest."`
	Area     *Area       `json:"area,omitzero"`
	Mode     domain.Term `json:"mode,omitzero" doc:"How a watch fires: shoot or burst."`
	Follow   bool        `json:"follow,omitzero"`
	Draw     domain.Term `json:"draw,omitzero"`
	Stow     domain.Term `json:"stow,omitzero"`
	Item     domain.Term `json:"item,omitzero"`
	Text     string      `json:"text,omitzero"`
}

func (d Deed) public(secret bool) Deed {
	return Deed{
		Action: d.Action, AP: d.AP, Targets: d.Targets, Spread: d.Spread, Location: d.Location,
		To: d.To, Toward: d.Toward, AwayFrom: d.AwayFrom, Cover: d.Cover, Area: d.Area, Mode: d.Mode,
		Follow: d.Follow, Text: d.Text,
		Weapon: told(d.Weapon, secret), Draw: told(d.Draw, secret), Stow: told(d.Stow, secret), Item: told(d.Item, secret),
	}
}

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

// named appends everyone whom the deed names and the list lacks.
func (d Deed) named(list []game.Ref) []game.Ref {
	for _, ref := range slices.Concat(d.Targets, d.Spread, []game.Ref{d.Toward, d.AwayFrom}) {
		if ref.ID != "" && !slices.Contains(list, ref) {
			list = append(list, ref)
		}
	}
	return list
}

func (p Intent) public(secret game.Secrecy) Intent {
	public := Intent{Actor: p.Actor, Micro: p.Micro}
	for _, d := range p.Actions {
		public.Actions = append(public.Actions, d.public(secret(p.Actor.ID)))
	}
	return public
}

// PlanSealed is logged, for its author, when a plan is accepted.
type PlanSealed struct {
	Intent
	Round int `json:"round"`
}

// Kind implements [game.Fact].
func (PlanSealed) Kind() string { return "plan_sealed" }

// Public implements [game.Fact].
func (f PlanSealed) Public(secret game.Secrecy) game.Fact {
	return PlanSealed{Intent: f.public(secret), Round: f.Round}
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
