package d6

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Deed is an action of an early turn, with what it names spelled out.
type Deed struct {
	Action    domain.Term `json:"action"`
	Target    game.Ref    `json:"target,omitzero"`
	Targets   []game.Ref  `json:"targets,omitzero" doc:"Those of a use that names several, in place of target."`
	Nearest   bool        `json:"nearest,omitzero" doc:"Its target is the nearest enemy, who is not known yet."`
	Weapon    domain.Term `json:"weapon,omitzero" doc:"Absent, like item and subject, where the sheet is secret."`
	Item      domain.Term `json:"item,omitzero"`
	Subject   domain.Term `json:"subject,omitzero" doc:"What it tests."`
	Text      string      `json:"text,omitzero"`
	Otherwise *Deed       `json:"otherwise,omitzero" doc:"Its fallback."`
}

func (d Deed) public(secret bool) Deed {
	public := Deed{
		Action: d.Action, Target: d.Target, Targets: d.Targets, Nearest: d.Nearest, Text: d.Text,
		Weapon: zeroIf(secret, d.Weapon), Item: zeroIf(secret, d.Item), Subject: zeroIf(secret, d.Subject),
	}
	if d.Otherwise != nil {
		public.Otherwise = new(d.Otherwise.public(secret))
	}
	return public
}

// TurnSealed is logged, for its author, when an early turn is accepted (N6).
type TurnSealed struct {
	_        struct{} `since:"2"`
	Actor    game.Ref `json:"actor"`
	Round    int      `json:"round"`
	Actions  []Deed   `json:"actions" doc:"Empty for a turn of doing nothing."`
	Replaces bool     `json:"replaces,omitzero" doc:"It takes the place of one that he had sent for that round."`
}

// Kind implements [game.Fact].
func (TurnSealed) Kind() string { return "turn_sealed" }

// Concerns implements [game.Fact].
func (f TurnSealed) Concerns() []game.Ref {
	named := []game.Ref{f.Actor}
	for _, first := range f.Actions {
		for d := &first; d != nil; d = d.Otherwise {
			for _, target := range append([]game.Ref{d.Target}, d.Targets...) {
				if target.ID != "" && !slices.Contains(named, target) {
					named = append(named, target)
				}
			}
		}
	}
	return named
}

// Public implements [game.Fact].
func (f TurnSealed) Public(secret game.Secrecy) game.Fact {
	actions := lists.Map(f.Actions, func(d Deed) Deed { return d.public(secret(f.Actor.ID)) })
	return TurnSealed{Actor: f.Actor, Round: f.Round, Actions: actions, Replaces: f.Replaces}
}

// Confidential implements [game.Confidence].
func (TurnSealed) Confidential() {}

// TurnWithdrawn is logged, for its author, when he takes an early turn back.
type TurnWithdrawn struct {
	_ struct{} `since:"2"`
	game.About
	Round int `json:"round"`
}

// Kind implements [game.Fact].
func (TurnWithdrawn) Kind() string { return "turn_withdrawn" }

// Public implements [game.Fact].
func (f TurnWithdrawn) Public(game.Secrecy) game.Fact { return f }

// Confidential implements [game.Confidence].
func (TurnWithdrawn) Confidential() {}

// TurnDropped is logged, for its author, when an early turn lapses because he
// could not act in its round.
type TurnDropped struct {
	_ struct{} `since:"2"`
	game.About
	Round int `json:"round"`
}

// Kind implements [game.Fact].
func (TurnDropped) Kind() string { return "turn_dropped" }

// Public implements [game.Fact].
func (f TurnDropped) Public(game.Secrecy) game.Fact { return f }

// Confidential implements [game.Confidence].
func (TurnDropped) Confidential() {}
