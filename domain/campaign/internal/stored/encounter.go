package stored

import (
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/throws"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/destination"
)

// EncounterStatus says whether a fight is still on.
type EncounterStatus string

// The statuses.
const (
	Open  EncounterStatus = "open"
	Ended EncounterStatus = "ended"
)

// Encounter is a fight as stored.
type Encounter struct {
	ID       domain.ID
	Revision int64
	Status   EncounterStatus
	// DueAt is when a timer should next look at it; zero for never.
	DueAt     time.Time
	CreatedAt time.Time
	Conduct
	Snapshot Snapshot
}

// Snapshot is a fight's state in its game's own form. It is the truth: events
// are only history, and are never run again.
type Snapshot struct {
	// Format covers the encounter or the step that holds the snapshot too.
	Format int
	Fight  wire.Raw
}

// Conduct is what the campaign keeps about a fight beside its state: its terms,
// its open prompts and their clocks, and what an undo has kept.
type Conduct struct {
	Terms Terms `json:"terms"`
	Step  int   `json:"step"`
	// Revealed is set once the GM has shown what was hidden.
	Revealed bool `json:"revealed,omitzero"`

	LastPrompt int     `json:"last_prompt"`
	Asked      []Asked `json:"asked,omitzero"`
	// Planning is the clock that the plan prompts of PlanningRound share.
	Planning      Clock `json:"planning,omitzero"`
	PlanningRound int   `json:"planning_round,omitzero"`
	// DelayedDeadline is the last of which the log has said that it must wait.
	DelayedDeadline time.Time `json:"delayed_deadline,omitzero" since:"2"`
	// PausedAt is zero unless the clocks are stopped.
	PausedAt time.Time `json:"paused_at,omitzero"`
	// AttendedRound is the round that a person's last command left in play.
	AttendedRound int       `json:"attended_round,omitzero"`
	Absences      []Absence `json:"absences,omitzero" since:"2"`

	// Held stops play after an undo, until the GM continues.
	Held bool `json:"held,omitzero"`
	// The dice of KeptSteps are used first, and then KeptDice.
	KeptSteps []throws.KeptStep `json:"kept_steps,omitzero" since:"2"`
	KeptDice  []throws.KeptDie  `json:"kept_dice,omitzero"`
	KeptTurns []Submission      `json:"kept_turns,omitzero"`
}

// Terms are how an encounter is run.
type Terms struct {
	Name        string     `json:"name" minLength:"1" maxLength:"200"`
	Pace        game.Pace  `json:"pace,omitzero" enum:"turn,round,continuous" doc:"When the GM gets to narrate: before each turn, between rounds (unless given), or never."`
	Deadline    Duration   `json:"deadline,omitzero" doc:"How long players have, such as 48h or 1h30m, up to a year. There is none unless given."`
	OnDeadline  OnDeadline `json:"on_deadline,omitzero" enum:"default,remind" doc:"Play the defaults (unless given), or only say that the time is up."`
	AbsentAfter int        `json:"absent_after,omitzero" since:"2" minimum:"0" maximum:"100" doc:"Whoever misses this many deadlines in a row is on autopilot until the next command for him. Nobody is unless given."`
}

// Limits on a deadline.
const (
	MinDeadline = 100 * time.Millisecond
	MaxDeadline = 366 * 24 * time.Hour
)

// Duration is a length of time, written like "48h" or "1h30m".
type Duration time.Duration

// MarshalText leaves out trailing zero units.
func (d Duration) MarshalText() ([]byte, error) { return destination.Interval(d).MarshalText() }

// UnmarshalText accepts what can be a deadline.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(strings.ToLower(strings.Join(strings.Fields(string(text)), "")))
	if err != nil || parsed < MinDeadline || parsed > MaxDeadline {
		return wire.ValueError{
			EN: `expected hours, minutes or seconds, such as "48h" or "1h30m", from 100ms to a year`,
			RU: `нужны часы, минуты или секунды, например "48h" или "1h30m", от 100ms до года`,
		}
	}
	*d = Duration(parsed)
	return nil
}

// OnDeadline says what happens when a player's time is up.
type OnDeadline string

// The settings of on_deadline.
const (
	PlayDefault OnDeadline = "default"
	OnlyRemind  OnDeadline = "remind"
)

// Clock is one deadline. The zero Clock never rings.
type Clock struct {
	DueAt time.Time `json:"due_at,omitzero"`
	// RemindAt is zero once the reminder has gone out.
	RemindAt time.Time `json:"remind_at,omitzero"`
	// Overdue is set once the log has said that the time is up.
	Overdue bool `json:"overdue,omitzero"`
}

// Asked gives one of a fight's prompts its public id and its clock.
type Asked struct {
	Key       string          `json:"key"`
	ID        int             `json:"id"`
	Kind      game.PromptKind `json:"kind"`
	Combatant string          `json:"combatant,omitzero"`
	Clock
}

// Timed reports whether a deadline can apply. The GM is never hurried.
func (a Asked) Timed() bool { return !ForGM(a.Kind) }

// ForGM reports whether a kind of prompt is the GM's alone to answer.
func ForGM(kind game.PromptKind) bool { return kind == game.PromptContinue || kind == game.PromptGM }

// Absence is a combatant who has missed deadlines since his last command.
//
// A list of them is replaced and never written through, so that steps and copies
// of an encounter can share it.
type Absence struct {
	Combatant string    `json:"combatant"`
	Character domain.ID `json:"character"`
	Missed    int       `json:"missed" minimum:"1" maximum:"1000000000"`
	// OwnAutopilot is set once he has been put on autopilot, and is the standing
	// order that he gets back.
	OwnAutopilot game.Autopilot `json:"own_autopilot,omitzero" enum:"off,on_deadline,always"`
}

// Away reports whether he has been put on autopilot.
func (a Absence) Away() bool { return a.OwnAutopilot != "" }

// Step is what undo needs of one command. Steps form a tree: each was played on
// the state that its parent left, and an undo's parent is the step it went back
// to. The live steps are the last one and its ancestors.
type Step struct {
	Encounter domain.ID
	// Number is 0 for the encounter's creation.
	Number int
	Trail
	// Snapshot is the state that the step left.
	Snapshot Snapshot
	// Before may hold the stored snapshot of the step numbered one less, byte for
	// byte, so that a store need keep only the difference. It is not read back.
	Before wire.Raw `json:"-"`
}

// Trail is what a step did, beyond changing the fight.
type Trail struct {
	Parent int  `json:"parent"`
	Undo   bool `json:"undo,omitzero"`
	// Opening marks a round that a timer opened and that then stopped for someone.
	Opening   bool             `json:"opening,omitzero"`
	Held      bool             `json:"held,omitzero"`
	Dice      []throws.KeptDie `json:"dice,omitzero"`
	Sent      []Submission     `json:"sent,omitzero"`
	Handovers []Handover       `json:"handovers,omitzero"`
	// Absences are those that the step left.
	Absences []Absence `json:"absences,omitzero" since:"2"`
}

// Handover is a character passing into the fight, unchanged, or out of it with
// his sheet written back. An undo crosses one only if he still stands so.
type Handover struct {
	Character domain.ID `json:"character"`
	Before    Condition `json:"before"`
	After     Condition `json:"after"`
}

// Submission is a plan, a turn or a reaction that was sent for a combatant. With
// none of them, it is the withdrawal of a plan.
type Submission struct {
	Round     int    `json:"round"`
	Combatant string `json:"combatant"`
	// Character tells him from another who has since been given his id.
	Character domain.ID    `json:"character"`
	Plan      *game.Plan   `json:"plan,omitzero"`
	Turn      *game.Turn   `json:"turn,omitzero"`
	Reaction  KeptReaction `json:"reaction,omitzero" since:"2"`
	// Withdrawn marks the withdrawal of an early turn.
	Withdrawn bool `json:"withdrawn,omitzero" since:"2"`
	// Late marks what a deadline played for him. A late turn or reaction is left
	// to the game's default again.
	Late bool `json:"late,omitzero" since:"2"`
	// Absent marks the late one with which he became absent. The autopilot played
	// it, whatever his own orders say.
	Absent bool `json:"absent,omitzero" since:"2"`
}

// KeptReaction is the answer to one attacker's hit, as undo remembers it.
type KeptReaction struct {
	Attacker string `json:"attacker"`
	Choice   string `json:"choice,omitzero"`
}

// Kind is that of the prompt which it answers.
func (sent Submission) Kind() game.PromptKind {
	switch {
	case sent.Turn != nil:
		return game.PromptTurn
	case sent.Reaction != KeptReaction{}:
		return game.PromptReaction
	}
	return game.PromptPlan
}

// Early reports whether it is a turn that was sealed, or the withdrawal of one.
func (sent Submission) Early() bool { return sent.Turn != nil && sent.Turn.Early }

// Answers reports whether it is what a prompt asks for.
func (sent Submission) Answers(p game.Prompt) bool {
	return p.Kind == sent.Kind() && p.Combatant == sent.Combatant && (p.Hit == nil || p.Hit.Attacker.ID == sent.Reaction.Attacker)
}

// RoundEnd is the state in which a round left a fight that has since ended. It
// outlives the fight's other steps, since reports link to its map for good.
type RoundEnd struct {
	_ struct{} `since:"2"`

	Encounter domain.ID
	// Step is the command that ended the round.
	Step     int
	Snapshot Snapshot
}
