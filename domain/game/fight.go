package game

import (
	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// MaxCombatants is the most that one fight holds.
const MaxCombatants = 200

// MaxSheetBytes is the most JSON in a sheet that joins a fight. Copies multiply
// it, and every step stores them all.
const MaxSheetBytes = 64 << 10

// Fight is one encounter's state and rules.
//
// A command is one of the methods that take a [Table], which records what was
// sent, followed by Advance, which plays on from there. Several may come before
// one Advance, and a snapshot may be taken between them.
//
// The methods that take no Table change nothing, not even a cache, so many
// goroutines may call them at once. Parameters named id are exact ids, as
// [Find] gives them.
type Fight interface {
	// Clone returns a copy that shares nothing that either will change.
	Clone() Fight
	// Snapshot encodes the whole state, bar the house rules.
	Snapshot() wire.Raw

	Status() Status
	// Roster lists the combatants in join order.
	Roster() []Combatant
	// Prompts lists whose answer is awaited, those that block play first. After
	// Advance, at least one blocks. Between rounds that is a [PromptContinue],
	// or a [PromptGM] if fewer than two sides stand.
	Prompts() []Prompt
	// Sheet is a combatant's sheet as it now stands.
	Sheet(id string) Sheet
	View(v Viewer) View
	// Options lists every action, from the same check that validates one, for a
	// combatant who has planned nothing yet. It answers in any phase.
	Options(v Viewer, id string) Options
	// Preview forecasts actions as things stand. It refuses what a plan or a
	// turn would refuse, whatever the phase.
	Preview(v Viewer, id string, actions []wire.Raw) (Preview, error)

	// Advance plays until a person's answer is needed or the round ends. It
	// answers for those whose standing orders or autopilot let it.
	Advance(t *Table)
	// OpenRound opens the next round. It fails with [ErrRoundInProgress] or
	// [ErrFightDecided].
	OpenRound(t *Table) error
	// Answer gives a choice to one of the present prompts, and fails with
	// [ErrBadChoice] unless the prompt lists it. Between rounds,
	// [ChoiceContinue] is OpenRound.
	Answer(t *Table, p Prompt, choice string) error
	// Default answers a blocking plan, turn or reaction prompt whose deadline
	// has passed: by autopilot if the orders say so, else with an empty plan or
	// turn, or the best reaction.
	Default(t *Table, p Prompt)
	// SetOrders applies a merge patch to a combatant's standing orders.
	SetOrders(t *Table, id string, patch wire.Raw) error
	// Join adds reinforcements. Error locations start at "[i]".
	Join(t *Table, entries []wire.Raw, cast Cast) error
	// Remove takes a combatant out, and returns how he left.
	Remove(t *Table, id string) Fate
	// Rule applies a ruling's changes in order. Error locations start at "[i]".
	// It answers no prompt, but may make one moot.
	Rule(t *Table, changes []wire.Raw) error
	// End closes the fight at any moment, and returns the fate of everyone who
	// is not a copy. leftBehind holds names as typed, and is nil if not given.
	End(t *Table, leftBehind []string) ([]Fate, error)
}

// Planner is a [Fight] whose rounds start with sealed plans.
type Planner interface {
	// Seal checks a plan and keeps it, in place of any other, until its place
	// comes in that round, which may be any that is yet to be planned. It
	// throws no dice. The event is for [Owners].
	Seal(t *Table, round int, id string, plan Plan) error
	// Sealed returns a plan that is not yet declared.
	Sealed(round int, id string) (Plan, bool)
	// Withdraw drops a plan that Sealed returns.
	Withdraw(t *Table, round int, id string)
}

// Plan is what a combatant means to do in a round.
type Plan struct {
	Combatant string     `json:"combatant" minLength:"1" maxLength:"200"`
	Actions   []wire.Raw `json:"actions" required:"false" maxItems:"20" shape:"action"`
	Micro     []string   `json:"micro,omitzero" maxItems:"50" minLength:"1" maxLength:"200" doc:"Micro-actions, as free text."`
}

// TurnTaker is a [Fight] whose combatants act as they post.
type TurnTaker interface {
	// TakeTurn checks a turn of the present round, and starts it.
	TakeTurn(t *Table, id string, turn Turn) error
}

// EarlyTurnTaker is a [TurnTaker] that also keeps turns sent before they are due.
type EarlyTurnTaker interface {
	TurnTaker
	// SealTurn checks a turn and keeps it, in place of any other, until his place
	// comes in that round, when Advance plays it. It refuses only what could never
	// work, and throws no dice. The event is for [Owners].
	SealTurn(t *Table, round int, id string, turn Turn) error
	// SealedTurn returns a turn that still waits.
	SealedTurn(round int, id string) (Turn, bool)
	// Withdraw drops a turn that SealedTurn returns.
	Withdraw(t *Table, round int, id string)
}

// Turn is what a combatant does when his place comes.
type Turn struct {
	Combatant string     `json:"combatant" minLength:"1" maxLength:"200"`
	Actions   []wire.Raw `json:"actions" required:"false" maxItems:"50" shape:"action"`
	EndTurn   *bool      `json:"end_turn,omitzero" doc:"True unless given. With false, more actions may follow."`
	Early     bool       `json:"early,omitzero" since:"2" doc:"If he is not awaited yet, the turn waits sealed for his place in the present round or the next (N6)."`
}

// Ends reports whether the combatant has nothing to add.
func (t Turn) Ends() bool { return t.EndTurn == nil || *t.EndTurn }

// Phase is the part of a round that a fight is in.
type Phase string

// The phases.
const (
	BetweenRounds Phase = "between_rounds"
	Planning      Phase = "planning"
	Turns         Phase = "turns"
)

// Status is where a fight stands.
type Status struct {
	// Round is the one in play or just played; 0 before the first.
	Round int
	Phase Phase
	// Decided is set when fewer than two sides stand. Winner is the one that
	// does, if any.
	Decided bool
	Winner  string
}

// Combatant is what the campaign and the simulator know of one.
type Combatant struct {
	Ref
	Character domain.ID
	// Copy is set for those made with copies, who never write back.
	Copy   bool
	Side   string
	Hidden bool
	// Down is set for those who no longer stand, the dead included.
	Down, Dead bool
	// AmmoSpent counts the rounds fired since he joined.
	AmmoSpent int
}

// Find returns the combatant whom someone has named, by id or else by name.
func Find(roster []Combatant, typed string) (Combatant, error) {
	if c, found := lists.Find(roster, func(c Combatant) bool { return c.ID == typed }); found {
		return c, nil
	}
	key := domain.Fold(typed)
	var named []Combatant
	for _, c := range roster {
		if domain.Fold(c.ID) == key {
			return c, nil
		}
		if domain.Fold(c.Name) == key {
			named = append(named, c)
		}
	}
	switch len(named) {
	case 0:
		return Combatant{}, ErrUnknownCombatant.New(typed)
	case 1:
		return named[0], nil
	}
	return Combatant{}, ErrAmbiguousCombatant.New(typed, named[0].ID, named[1].ID)
}

// Nearest stands in an action for whichever enemy is nearest when the action
// happens. A combatant whose id or name is that word comes first.
const Nearest = "nearest"

// MeansNearest reports whether a name that [Find] does not know is [Nearest],
// in either language.
func MeansNearest(typed string) bool {
	return domain.NewTerm(Nearest, "ближайший", "").Matches(typed)
}

// PromptKind says what a prompt asks for.
type PromptKind string

// The kinds of prompt. The last two are the GM's, and have no deadline.
const (
	PromptPlan     PromptKind = "plan"
	PromptTurn     PromptKind = "turn"
	PromptReaction PromptKind = "reaction"
	PromptContinue PromptKind = "continue" // narrate, then let play go on
	PromptGM       PromptKind = "gm"       // rule on a custom action, or end a decided fight
)

// ChoiceContinue answers the GM's prompts.
const ChoiceContinue = "continue"

// Prompt is a question that a fight is waiting on.
type Prompt struct {
	// Key stays the same while the question stands, and differs from the key of
	// any other question in the same line of play.
	Key  string
	Kind PromptKind
	// Combatant must answer. In the GM's prompts it is empty, or names the one
	// whose turn or custom action is waiting.
	Combatant string
	// Blocking is false for a plan whose place has not come.
	Blocking bool
	// Choices are the answers that [Fight.Answer] takes now.
	Choices []string
	Hit     *Hit
	// Matter may be set in a [PromptGM]. It is for the GM's eyes only.
	Matter *Matter
}

// Hit is what a reaction prompt asks about.
type Hit struct {
	Attacker Ref         `json:"attacker"`
	Action   domain.Term `json:"action"`
	Hits     int         `json:"hits"`
	// Reactions tell of the defender's sheet, so only those who may answer see them.
	Reactions []Reaction `json:"reactions,omitzero"`
}

// Reaction is one way to answer a [Hit].
type Reaction struct {
	domain.Term
	*Target
}
