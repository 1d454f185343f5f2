package campaign

import (
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Facts has a zero value of each kind that the campaign itself logs.
func Facts() []game.Fact {
	return []game.Fact{
		CampaignCreated{}, CampaignChanged{}, MemberChanged{},
		CharacterChanged{}, CharacterDied{}, ExperienceChanged{},
		TestRolled{}, DiceRolled{}, RollAmended{}, TestRequested{}, RequestCancelled{},
		EncounterCreated{}, EncounterChanged{}, EncounterPaused{}, EncounterEnded{}, EncounterRevealed{},
		CampaignImported{}, KeysReplaced{}, PostEdited{},
		Ruled{}, Undone{}, KeptDropped{}, Awaiting{}, DeadlineNear{}, DeadlinePassed{},
		CombatantAbsent{}, CombatantReturned{}, DeadlineDelayed{},
	}
}

// CampaignCreated is the first event of every log.
type CampaignCreated struct {
	game.General
	Name       string `json:"name"`
	Ruleset    string `json:"ruleset"`
	Commitment string `json:"dice_commitment" doc:"Of the first key."`
}

// Kind implements [game.Fact].
func (CampaignCreated) Kind() string { return "campaign_created" }

// Public implements [game.Fact].
func (f CampaignCreated) Public(game.Secrecy) game.Fact { return f }

// CampaignChanged records new settings, house rules among them.
type CampaignChanged struct {
	game.General
	Changed           []string `json:"changed" doc:"The settings that changed."`
	HouseRulesChanged []string `json:"house_rules_changed,omitzero"`
	Settings          Settings `json:"settings" doc:"As they now stand."`
}

// Kind implements [game.Fact].
func (CampaignChanged) Kind() string { return "campaign_changed" }

// Public implements [game.Fact].
func (f CampaignChanged) Public(game.Secrecy) game.Fact { return f }

// CampaignImported marks where a campaign came in from a file. What stands
// before it is as that file told it.
type CampaignImported struct {
	game.General
	ExportedAt time.Time `json:"exported_at"`
	Commitment string    `json:"dice_commitment" doc:"Of the first key after the restart."`
}

// Kind implements [game.Fact].
func (CampaignImported) Kind() string { return "campaign_imported" }

// Public implements [game.Fact].
func (f CampaignImported) Public(game.Secrecy) game.Fact { return f }

// KeysReplaced marks where the operator had the unused dice keys thrown away, as
// after a restore, when they may already have been published.
type KeysReplaced struct {
	game.General
	Commitment string `json:"dice_commitment" doc:"Of the first key after the restart."`
}

// Kind implements [game.Fact].
func (KeysReplaced) Kind() string { return "keys_replaced" }

// Public implements [game.Fact].
func (f KeysReplaced) Public(game.Secrecy) game.Fact { return f }

// PostEdited flags a command that had run, and was then changed in its forum
// post or removed from it. Its result stands.
type PostEdited struct {
	game.General
	Change  string `json:"change" enum:"changed,removed"`
	Source  string `json:"source"`
	PostID  string `json:"post_id"`
	Author  string `json:"author"`
	Command string `json:"command" doc:"As it was when it ran, but with no reason."`
}

// Kind implements [game.Fact].
func (PostEdited) Kind() string { return "post_edited" }

// Public implements [game.Fact].
func (f PostEdited) Public(game.Secrecy) game.Fact { return f }

// MemberChanged records what became of a member.
type MemberChanged struct {
	game.General
	Change string    `json:"change" enum:"added,edited,removed,token_reissued"`
	Member domain.ID `json:"member"`
	Name   string    `json:"name"`
	Role   Role      `json:"role"`
}

// Kind implements [game.Fact].
func (MemberChanged) Kind() string { return "member_changed" }

// Public implements [game.Fact].
func (f MemberChanged) Public(game.Secrecy) game.Fact { return f }

// CharacterChanged records an edit outside play.
type CharacterChanged struct {
	game.About
	Change string   `json:"change" enum:"created,edited,approved,deleted"`
	Fields []string `json:"fields,omitzero" doc:"Those that changed."`
}

// Kind implements [game.Fact].
func (CharacterChanged) Kind() string { return "character_changed" }

// Public implements [game.Fact].
func (f CharacterChanged) Public(game.Secrecy) game.Fact { return f }

// CharacterDied is logged when a character goes to the graveyard.
type CharacterDied struct {
	game.About
	Cause string `json:"cause,omitzero"`
}

// Kind implements [game.Fact].
func (CharacterDied) Kind() string { return "character_died" }

// Public implements [game.Fact].
func (f CharacterDied) Public(game.Secrecy) game.Fact { return f }

// ExperienceChanged records an award, a purchase or a refund.
type ExperienceChanged struct {
	game.About
	Entry LedgerEntry `json:"entry"`
}

// Kind implements [game.Fact].
func (ExperienceChanged) Kind() string { return "experience_changed" }

// Public implements [game.Fact].
func (f ExperienceChanged) Public(secret game.Secrecy) game.Fact {
	if secret(f.Actor.ID) {
		return nil
	}
	return f
}

// EncounterCreated is the first event of an encounter.
type EncounterCreated struct {
	game.General
	Name string `json:"name"`
}

// Kind implements [game.Fact].
func (EncounterCreated) Kind() string { return "encounter_created" }

// Public implements [game.Fact].
func (f EncounterCreated) Public(game.Secrecy) game.Fact { return f }

// EncounterChanged records new terms, or a deadline moved.
type EncounterChanged struct {
	game.General
	Changed []string  `json:"changed" doc:"The fields that changed."`
	Terms   Terms     `json:"terms" doc:"As they now stand."`
	DueAt   time.Time `json:"due_at,omitzero" doc:"The present deadline, if it moved."`
}

// Kind implements [game.Fact].
func (EncounterChanged) Kind() string { return "encounter_changed" }

// Public implements [game.Fact].
func (f EncounterChanged) Public(game.Secrecy) game.Fact { return f }

// EncounterPaused records that the clocks stopped, or started again.
type EncounterPaused struct {
	game.General
	Paused bool `json:"paused" doc:"False when play resumes."`
	Idle   bool `json:"idle,omitzero" doc:"It paused itself, after three rounds with no command from a person."`
}

// Kind implements [game.Fact].
func (EncounterPaused) Kind() string { return "encounter_paused" }

// Public implements [game.Fact].
func (f EncounterPaused) Public(game.Secrecy) game.Fact { return f }

// EncounterEnded is logged when the GM ends an encounter.
type EncounterEnded struct {
	game.General
	Name   string `json:"name"`
	Winner string `json:"winner,omitzero"`
}

// Kind implements [game.Fact].
func (EncounterEnded) Kind() string { return "encounter_ended" }

// Public implements [game.Fact].
func (f EncounterEnded) Public(game.Secrecy) game.Fact { return f }

// EncounterRevealed is logged when the GM opens what was hidden in a fight.
type EncounterRevealed struct {
	game.General
	Name string `json:"name"`
}

// Kind implements [game.Fact].
func (EncounterRevealed) Kind() string { return "encounter_revealed" }

// Public implements [game.Fact].
func (f EncounterRevealed) Public(game.Secrecy) game.Fact { return f }

// Ruled gives the reason for a ruling. Its effects follow as their own events.
type Ruled struct {
	game.General
	Reason    string `json:"reason"`
	Narration bool   `json:"narration,omitzero" since:"2" doc:"It changes nothing: the reason is the GM's own telling."`
}

// Kind implements [game.Fact].
func (Ruled) Kind() string { return "ruling" }

// Public implements [game.Fact].
func (f Ruled) Public(game.Secrecy) game.Fact { return f }

// Undone records an undo. It is itself never voided.
type Undone struct {
	game.General
	Reason        string          `json:"reason,omitzero"`
	ToStep        int             `json:"to_step"`
	KeepDice      bool            `json:"keep_dice" doc:"If false, the undone rolls will be thrown anew."`
	KeepPlans     bool            `json:"keep_plans"`
	KeepOrders    bool            `json:"keep_orders,omitzero" since:"2"`
	KeepReactions bool            `json:"keep_reactions,omitzero" since:"2"`
	SecretReason  bool            `json:"secret_reason,omitzero" since:"2" doc:"Something secret was undone, so only the GM reads the reason, and this."`
	Lost          *[]Contribution `json:"lost,omitzero" since:"2" doc:"What did not come back. A player reads only his own."`
}

// Losses returns Lost, which is a pointer only to keep the fact comparable.
func (f Undone) Losses() []Contribution {
	if f.Lost == nil {
		return nil
	}
	return *f.Lost
}

// Kind implements [game.Fact].
func (Undone) Kind() string { return "undo" }

// Public implements [game.Fact].
func (f Undone) Public(game.Secrecy) game.Fact { return f }

// KeptDropped tells a player that the plan, turn or reaction which an undo kept for him
// can no longer be played. Unless its round is over, he must send another.
type KeptDropped struct {
	game.About
	Round int    `json:"round"`
	Code  string `json:"code" doc:"The error that sending it now would give."`
}

// Kind implements [game.Fact].
func (KeptDropped) Kind() string { return "undo_dropped" }

// Public implements [game.Fact].
func (f KeptDropped) Public(game.Secrecy) game.Fact { return f }

// Confidential implements [game.Confidence].
func (KeptDropped) Confidential() {}
