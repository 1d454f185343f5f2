package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// ModifierChanged is the GM's named modifier being put on someone, or ending.
// It is not told at all where his sheet is secret.
type ModifierChanged struct {
	game.About
	Name   string        `json:"name"`
	Value  int           `json:"value"`
	Tests  []domain.Term `json:"tests,omitzero" doc:"The tests that it touches; absent for all of them."`
	Rounds int           `json:"rounds,omitzero" doc:"Absent if it lasts until it is removed."`
	Added  bool          `json:"added" doc:"False if it has ended."`
}

// Kind implements [game.Fact].
func (ModifierChanged) Kind() string { return "modifier_changed" }

// Public implements [game.Fact].
func (f ModifierChanged) Public(secret game.Secrecy) game.Fact {
	return zeroIf[game.Fact](secret(f.Actor.ID), f)
}

// SheetChanged is the GM's edit of a sheet.
type SheetChanged struct {
	game.About
	Fields  []string         `json:"fields,omitzero" doc:"The sheet's fields that the patch named; absent where the sheet is secret."`
	Changes []game.RowChange `json:"changes,omitzero" since:"2" doc:"The first 20 rows of its outline that changed; absent where the sheet is secret."`
}

// Kind implements [game.Fact].
func (SheetChanged) Kind() string { return "sheet_changed" }

// Public implements [game.Fact].
func (f SheetChanged) Public(secret game.Secrecy) game.Fact {
	return SheetChanged{About: f.About, Fields: zeroIf(secret(f.Actor.ID), f.Fields), Changes: zeroIf(secret(f.Actor.ID), f.Changes)}
}

// ItemChanged is items given or taken by a ruling. It is not told at all where
// the sheet is secret.
type ItemChanged struct {
	game.About
	Item   domain.Term `json:"item"`
	Change int         `json:"change" doc:"Negative for items taken."`
	Count  int         `json:"count" doc:"How many he now has."`
}

// Kind implements [game.Fact].
func (ItemChanged) Kind() string { return "item_changed" }

// Public implements [game.Fact].
func (f ItemChanged) Public(secret game.Secrecy) game.Fact {
	return zeroIf[game.Fact](secret(f.Actor.ID), f)
}

// Placed is the GM putting a combatant somewhere else.
type Placed struct {
	game.About
	To game.Point `json:"to"`
}

// Kind implements [game.Fact].
func (Placed) Kind() string { return "placed" }

// Public implements [game.Fact].
func (f Placed) Public(game.Secrecy) game.Fact { return f }

// SideChanged is a combatant going over to another side.
type SideChanged struct {
	game.About
	Side string `json:"side"`
}

// Kind implements [game.Fact].
func (SideChanged) Kind() string { return "side_changed" }

// Public implements [game.Fact].
func (f SideChanged) Public(game.Secrecy) game.Fact { return f }

// GroupChanged is a combatant joining or leaving a close formation (R5).
type GroupChanged struct {
	game.About
	Group string `json:"group,omitzero" doc:"Absent if he now fights alone."`
}

// Kind implements [game.Fact].
func (GroupChanged) Kind() string { return "group_changed" }

// Public implements [game.Fact].
func (f GroupChanged) Public(game.Secrecy) game.Fact { return f }

// SceneChanged gives the whole scene after the GM has changed it.
type SceneChanged struct {
	game.General
	Light   domain.Term   `json:"light"`
	Surface domain.Term   `json:"surface"`
	Hazards []domain.Term `json:"hazards" doc:"Those of smoke, rough_terrain and severe_weather that hold."`
}

// Kind implements [game.Fact].
func (SceneChanged) Kind() string { return "scene_changed" }

// Public implements [game.Fact].
func (f SceneChanged) Public(game.Secrecy) game.Fact { return f }

// CoversChanged gives every cover after the GM has changed them.
type CoversChanged struct {
	game.General
	Covers []game.Cover `json:"covers"`
}

// Kind implements [game.Fact].
func (CoversChanged) Kind() string { return "covers_changed" }

// Public implements [game.Fact].
func (f CoversChanged) Public(game.Secrecy) game.Fact { return f }
