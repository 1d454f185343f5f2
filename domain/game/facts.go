package game

import (
	"roundkeeper/domain"
	"roundkeeper/internal/lists"
)

// Facts has a zero value of each kind that every game logs.
func Facts() []Fact {
	return []Fact{
		RoundOpened{}, RoundEnded{}, Joined{}, Left{}, TurnBegan{}, OrdersChanged{}, NearestChosen{}, FellBack{},
		Used{}, EffectChanged{}, EffectApplied{}, WeaponChanged{}, AmmunitionChanged{}, HandedOver{}, Rested{},
	}
}

// RoundOpened is the first event of a round.
type RoundOpened struct {
	General
	Round int `json:"round"`
}

// Kind implements [Fact].
func (RoundOpened) Kind() string { return "round_opened" }

// Public implements [Fact].
func (f RoundOpened) Public(Secrecy) Fact { return f }

// RoundEnded is the last event of a round. It records how everyone who is not
// hidden then stood, so that an old round's report does not show today's state.
type RoundEnded struct {
	General
	Round     int        `json:"round"`
	Winner    string     `json:"winner,omitzero" doc:"The side that alone still stands, unless all who stand are hidden."`
	Standings []Standing `json:"standings"`
}

// Kind implements [Fact].
func (RoundEnded) Kind() string { return "round_ended" }

// Public implements [Fact].
func (f RoundEnded) Public(secret Secrecy) Fact {
	standings := lists.Map(f.Standings, func(s Standing) Standing { return s.Public(secret(s.ID)) })
	return RoundEnded{Round: f.Round, Winner: f.Winner, Standings: standings}
}

// Joined is logged for each combatant who enters a fight.
type Joined struct {
	About
	Side string `json:"side"`
}

// Kind implements [Fact].
func (Joined) Kind() string { return "combatant_joined" }

// Public implements [Fact].
func (f Joined) Public(Secrecy) Fact { return f }

// Left is logged when the GM removes a combatant.
type Left struct{ About }

// Kind implements [Fact].
func (Left) Kind() string { return "combatant_removed" }

// Public implements [Fact].
func (f Left) Public(Secrecy) Fact { return f }

// TurnBegan comes before a combatant's actions.
type TurnBegan struct{ About }

// Kind implements [Fact].
func (TurnBegan) Kind() string { return "turn_began" }

// Public implements [Fact].
func (f TurnBegan) Public(Secrecy) Fact { return f }

// OrdersChanged is logged, for the combatant's player, when his orders change.
type OrdersChanged struct{ About }

// Kind implements [Fact].
func (OrdersChanged) Kind() string { return "orders_changed" }

// Public implements [Fact].
func (f OrdersChanged) Public(Secrecy) Fact { return f }

// NearestChosen comes before an action that names [Nearest]. Its target is the
// enemy who that turned out to be.
type NearestChosen struct {
	_ struct{} `since:"2"`
	About
	Action domain.Term `json:"action"`
}

// Kind implements [Fact].
func (NearestChosen) Kind() string { return "nearest_chosen" }

// Public implements [Fact].
func (f NearestChosen) Public(Secrecy) Fact { return f }

// FellBack comes before a fallback that is played. Its target is that of the
// action which gave way.
type FellBack struct {
	_ struct{} `since:"2"`
	About
	Action   domain.Term `json:"action" doc:"The action that gave way."`
	Reason   domain.Term `json:"reason" doc:"Why it did. Its names are short clauses in lower case."`
	Fallback domain.Term `json:"fallback" doc:"The action that is played in its place."`
}

// Kind implements [Fact].
func (FellBack) Kind() string { return "fallback_played" }

// Public implements [Fact].
func (f FellBack) Public(Secrecy) Fact { return f }
