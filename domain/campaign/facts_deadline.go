package campaign

import (
	"time"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Awaited is one combatant whose answer is wanted.
type Awaited struct {
	game.Ref
	Kind  game.PromptKind `json:"kind" enum:"plan,turn,reaction"`
	DueAt time.Time       `json:"due_at,omitzero"`
}

// Waiting is the body of the facts about prompts.
type Waiting struct {
	Awaited []Awaited `json:"awaited"`
}

// Concerns implements [game.Fact].
func (w Waiting) Concerns() []game.Ref {
	return lists.Map(w.Awaited, func(a Awaited) game.Ref { return a.Ref })
}

// Awaiting is logged when new prompts open for combatants: "your move".
type Awaiting struct{ Waiting }

// Kind implements [game.Fact].
func (Awaiting) Kind() string { return "awaiting" }

// Public implements [game.Fact].
func (f Awaiting) Public(game.Secrecy) game.Fact { return f }

// DeadlineNear is the reminder, at three quarters of the time.
type DeadlineNear struct{ Waiting }

// Kind implements [game.Fact].
func (DeadlineNear) Kind() string { return "deadline_reminder" }

// Public implements [game.Fact].
func (f DeadlineNear) Public(game.Secrecy) game.Fact { return f }

// DeadlinePassed is logged once for each deadline that runs out.
type DeadlinePassed struct {
	Waiting
	Defaulted bool `json:"defaulted" doc:"The defaults were played. If false, the encounter only reminds, and goes on waiting."`
}

// Kind implements [game.Fact].
func (DeadlinePassed) Kind() string { return "deadline_passed" }

// Public implements [game.Fact].
func (f DeadlinePassed) Public(game.Secrecy) game.Fact { return f }
