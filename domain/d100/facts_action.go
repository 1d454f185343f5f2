package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Acted is an action that needs no roll: defensive_stance, aim, ready, stand,
// drop_prone, mount, dismount, release, overwatch, hold_overwatch and custom.
// It also announces suppress, ahead of its tests and its shot.
type Acted struct {
	Actor game.Ref `json:"actor"`
	Deed
}

// Kind implements [game.Fact].
func (Acted) Kind() string { return "action_taken" }

// Concerns implements [game.Fact].
func (f Acted) Concerns() []game.Ref { return f.named([]game.Ref{f.Actor}) }

// Public implements [game.Fact].
func (f Acted) Public(secret game.Secrecy) game.Fact {
	return Acted{Actor: f.Actor, Deed: f.public(secret(f.Actor.ID))}
}

// ActionTested is the roll of a jump, of clear_jam, or of a custom action.
type ActionTested struct {
	game.About
	Action  domain.Term `json:"action"`
	Subject domain.Term `json:"subject,omitzero" doc:"What was tested; absent where the sheet is secret, as are weapon and height_cm."`
	Weapon  domain.Term `json:"weapon,omitzero" doc:"The weapon being cleared."`
	Check   game.Check  `json:"check"`
	Height  int         `json:"height_cm,omitzero" doc:"Of a jump that succeeded."`
}

// Kind implements [game.Fact].
func (ActionTested) Kind() string { return "action_tested" }

// Public implements [game.Fact].
func (f ActionTested) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return ActionTested{
		About: f.About, Action: f.Action, Check: f.Check.Public(s),
		Subject: zeroIf(s, f.Subject), Weapon: zeroIf(s, f.Weapon), Height: zeroIf(s, f.Height),
	}
}

// Fizzled is an action that had become impossible when its moment came (R9).
type Fizzled struct {
	game.About
	Action domain.Term `json:"action"`
	Reason domain.Term `json:"reason" doc:"Its names are short clauses in lower case, such as: the target is out of reach."`
}

// Kind implements [game.Fact].
func (Fizzled) Kind() string { return "action_fizzled" }

// Public implements [game.Fact].
func (f Fizzled) Public(game.Secrecy) game.Fact { return f }

// Retargeted is a stale action turned on a new target, by the house rule.
type Retargeted struct {
	game.About
	Action domain.Term `json:"action"`
	Reason domain.Term `json:"reason" doc:"Why the planned target would not do, as in action_fizzled."`
}

// Kind implements [game.Fact].
func (Retargeted) Kind() string { return "action_retargeted" }

// Public implements [game.Fact].
func (f Retargeted) Public(game.Secrecy) game.Fact { return f }

// Moved is a move, or the stretch of one up to where a watch fires or from
// there on. Its target is the combatant headed for, if any.
type Moved struct {
	game.About
	Action   domain.Term   `json:"action"`
	From     game.Point    `json:"from"`
	To       game.Point    `json:"to"`
	Via      *[]game.Point `json:"via,omitzero" since:"2" doc:"The corners that he rounds, if any."`
	Distance float64       `json:"distance" doc:"In metres, along the way; may be 0."`
	Cover    string        `json:"cover,omitzero" doc:"The id of the cover that he ends in."`
	Forced   bool          `json:"forced,omitzero" doc:"He is pinned, and makes for cover whatever his plan."`
}

// Kind implements [game.Fact].
func (Moved) Kind() string { return "moved" }

// Public implements [game.Fact].
func (f Moved) Public(game.Secrecy) game.Fact { return f }

// Pushed is the target of a manoeuvre giving ground.
type Pushed struct {
	game.About
	From game.Point `json:"from"`
	To   game.Point `json:"to" doc:"Where the target now stands."`
}

// Kind implements [game.Fact].
func (Pushed) Kind() string { return "pushed" }

// Public implements [game.Fact].
func (f Pushed) Public(game.Secrecy) game.Fact { return f }

// Reloaded is AP paid toward a reload (A7).
type Reloaded struct {
	game.About
	Weapon domain.Term `json:"weapon,omitzero" doc:"Absent where the sheet is secret, as are ap_left and loaded."`
	Done   bool        `json:"done"`
	APLeft int         `json:"ap_left,omitzero" doc:"What is still to pay."`
	Loaded int         `json:"loaded,omitzero" doc:"The rounds in the weapon, once it is done."`
}

// Kind implements [game.Fact].
func (Reloaded) Kind() string { return "reloaded" }

// Public implements [game.Fact].
func (f Reloaded) Public(secret game.Secrecy) game.Fact {
	s := secret(f.Actor.ID)
	return Reloaded{About: f.About, Done: f.Done, Weapon: zeroIf(s, f.Weapon), APLeft: zeroIf(s, f.APLeft), Loaded: zeroIf(s, f.Loaded)}
}

// MicroTested is the Agility test of one micro-action (R7).
type MicroTested struct {
	game.About
	Text  string     `json:"text"`
	Check game.Check `json:"check"`
	Lost  int        `json:"lost,omitzero" doc:"After a failure: how many more were planned."`
}

// Kind implements [game.Fact].
func (MicroTested) Kind() string { return "micro_action_tested" }

// Public implements [game.Fact].
func (f MicroTested) Public(secret game.Secrecy) game.Fact {
	return MicroTested{About: f.About, Text: f.Text, Check: f.Check.Public(secret(f.Actor.ID)), Lost: f.Lost}
}
