package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// ConditionChanged is a condition gained or lost, through wounds, healing, time
// or a ruling. Dying is [Died], and being carried out is [CarriedOut].
type ConditionChanged struct {
	game.About
	Condition domain.Term `json:"condition"`
	Gained    bool        `json:"gained" doc:"False if it ended."`
	Rounds    int         `json:"rounds,omitzero" doc:"How long a ruling makes it last."`
}

// Kind implements [game.Fact].
func (ConditionChanged) Kind() string { return "state_changed" }

// Public implements [game.Fact].
func (f ConditionChanged) Public(game.Secrecy) game.Fact { return f }

// InjuryTreated is logged when the GM heals one of the actor's injuries (W5).
type InjuryTreated struct {
	game.About
	Injury domain.Term `json:"injury"`
}

// Kind implements [game.Fact].
func (InjuryTreated) Kind() string { return "injury_treated" }

// Public implements [game.Fact].
func (f InjuryTreated) Public(game.Secrecy) game.Fact { return f }

// BonusChanged is a named modifier that the GM gave the actor, or that ended.
type BonusChanged struct {
	game.About
	Name   string        `json:"name"`
	Value  int           `json:"value" doc:"0 if it ended."`
	Tests  []domain.Term `json:"tests,omitzero" doc:"What it applies to; absent for every roll."`
	Rounds int           `json:"rounds,omitzero" doc:"Absent if it lasts until removed."`
}

// Kind implements [game.Fact].
func (BonusChanged) Kind() string { return "bonus_changed" }

// Public implements [game.Fact].
func (f BonusChanged) Public(secret game.Secrecy) game.Fact {
	return zeroIf[game.Fact](secret(f.Actor.ID), f)
}

// SheetEdited is logged when the GM patches the actor's sheet.
type SheetEdited struct {
	game.About
	Fields  []string         `json:"fields,omitzero" doc:"The sheet's fields that the patch names. Absent where the sheet is secret."`
	Changes []game.RowChange `json:"changes,omitzero" since:"2" doc:"The first 20 rows of its outline that changed; absent where the sheet is secret."`
}

// Kind implements [game.Fact].
func (SheetEdited) Kind() string { return "sheet_edited" }

// Public implements [game.Fact].
func (f SheetEdited) Public(secret game.Secrecy) game.Fact {
	return SheetEdited{About: f.About, Fields: zeroIf(secret(f.Actor.ID), f.Fields), Changes: zeroIf(secret(f.Actor.ID), f.Changes)}
}

// ItemChanged is logged when the GM gives the actor items or takes them away.
type ItemChanged struct {
	game.About
	Item   domain.Term `json:"item"`
	Change int         `json:"change" doc:"Negative if they were taken away."`
	Count  int         `json:"count" doc:"How many he now has."`
}

// Kind implements [game.Fact].
func (ItemChanged) Kind() string { return "inventory_changed" }

// Public implements [game.Fact].
func (f ItemChanged) Public(secret game.Secrecy) game.Fact {
	return zeroIf[game.Fact](secret(f.Actor.ID), f)
}

// SideChanged is logged when the GM moves the actor to another side.
type SideChanged struct {
	game.About
	Side string `json:"side"`
}

// Kind implements [game.Fact].
func (SideChanged) Kind() string { return "side_switched" }

// Public implements [game.Fact].
func (f SideChanged) Public(game.Secrecy) game.Fact { return f }

// MaxCoverChanged is logged when the GM changes the best cover to be had (B5).
type MaxCoverChanged struct {
	game.General
	Cover domain.Term `json:"cover"`
}

// Kind implements [game.Fact].
func (MaxCoverChanged) Kind() string { return "max_cover_changed" }

// Public implements [game.Fact].
func (f MaxCoverChanged) Public(game.Secrecy) game.Fact { return f }
