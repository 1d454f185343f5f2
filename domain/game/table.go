package game

import "roundkeeper/domain/dice"

// Pace says when play stops for the GM to narrate.
type Pace string

// The paces. A fight itself heeds only PaceTurn: it always stops between
// rounds, and under PaceContinuous a timer opens the next.
const (
	PaceTurn       Pace = "turn"
	PaceRound      Pace = "round"
	PaceContinuous Pace = "continuous"
)

// Table is what one command plays on: it gives the dice and takes the events.
type Table struct {
	Dice dice.Roller
	Pace Pace
	// Unattended is set in simulations. Everyone is on autopilot and reacts as
	// best he can, nothing waits for the GM inside a round, and Log drops its
	// events, so a game may save itself the trouble of building them.
	Unattended bool

	// Events is what has been logged, in order.
	Events []Event
	thrown int
}

// Roll implements [dice.Roller].
func (t *Table) Roll(d dice.Die) int {
	t.thrown++
	return t.Dice.Roll(d)
}

// Log records an event. The dice thrown since the last event belong to it, so
// log each roll before throwing the next.
func (t *Table) Log(e Event) {
	if t.Unattended {
		return
	}
	e.Thrown, t.thrown = t.thrown, 0
	t.Events = append(t.Events, e)
}

// Audience says who may read an event.
type Audience string

// The audiences. The GM is in all of them, and alone in the zero value.
const (
	GMOnly   Audience = ""
	Owners   Audience = "owners" // the players of [Event.Insiders]
	Everyone Audience = "everyone"
)

// Event is a fact and its audience.
type Event struct {
	Fact     Fact
	Round    int
	Audience Audience
	// Insiders are the combatants whose players may read an [Owners] event: the
	// author of a sealed plan, or the hidden combatant whom the fact names.
	Insiders []string
	// Thrown is the number of dice that belong to the event; Log sets it.
	Thrown int
}

// Fact is something that happened, as plain data: never a sentence. It is a
// struct, stored as its JSON, and shares no memory that the fight will change.
type Fact interface {
	// Kind is the stable snake_case name under which the fact is stored.
	Kind() string
	// Concerns lists everyone whom the fact names, the actor first.
	Concerns() []Ref
	// Public builds, by adding and as the same type, the fact as anyone but the
	// GM reads it. Nothing from a secret sheet may be stated in it: no number,
	// and no name of a weapon, item, skill, talent or bonus. It returns nil if
	// nothing is left to tell.
	Public(secret Secrecy) Fact
}

// Secrecy reports whether the sheet of a combatant, or between fights of a
// character, is kept from the reader.
type Secrecy func(id string) bool

// Ref names a combatant or a character as he was called at the time.
type Ref struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// About is the head of a fact about one combatant, and perhaps his target.
// Embedding it provides [Fact.Concerns].
type About struct {
	Actor  Ref `json:"actor"`
	Target Ref `json:"target,omitzero"`
}

// Concerns implements [Fact].
func (a About) Concerns() []Ref {
	if a.Target.ID == "" {
		return []Ref{a.Actor}
	}
	return []Ref{a.Actor, a.Target}
}

// General is embedded in a fact that names nobody.
type General struct{}

// Concerns implements [Fact].
func (General) Concerns() []Ref { return nil }
