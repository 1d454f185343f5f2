package d100

import "roundkeeper/domain/game"

// DoorMoved is a combatant opening or shutting a door (F11). If he is hidden,
// others are told of the door by a [FieldChanged].
type DoorMoved struct {
	_ struct{} `since:"2"`
	game.About
	Door string `json:"door" doc:"Its id."`
	Open bool   `json:"open" doc:"False if he has shut it."`
}

// Kind implements [game.Fact].
func (DoorMoved) Kind() string { return "door_moved" }

// Public implements [game.Fact].
func (f DoorMoved) Public(game.Secrecy) game.Fact { return f }

// FieldChanged is a change of walls, doors or places that nobody is seen to make.
// The encounter's view shows the field itself.
type FieldChanged struct {
	_ struct{} `since:"2"`
	game.General
	Added   int         `json:"added,omitzero" doc:"How many walls, doors and places are new."`
	Changed int         `json:"changed,omitzero" doc:"How many were moved, or changed in kind."`
	Removed int         `json:"removed,omitzero"`
	Doors   []DoorState `json:"doors,omitzero" doc:"The doors that were opened, shut, locked or unlocked."`
}

// DoorState is how a door has been left.
type DoorState struct {
	Door   string `json:"door" doc:"Its id."`
	Open   bool   `json:"open"`
	Locked bool   `json:"locked"`
}

// Kind implements [game.Fact].
func (FieldChanged) Kind() string { return "field_changed" }

// Public implements [game.Fact].
func (f FieldChanged) Public(game.Secrecy) game.Fact { return f }

// SmokeLaid is a new patch of smoke (F13).
type SmokeLaid struct {
	_ struct{} `since:"2"`
	game.General
	game.Smoke
}

// Kind implements [game.Fact].
func (SmokeLaid) Kind() string { return "smoke_laid" }

// Public implements [game.Fact].
func (f SmokeLaid) Public(game.Secrecy) game.Fact { return f }

// SmokeCleared is the end of a patch of smoke.
type SmokeCleared struct {
	_ struct{} `since:"2"`
	game.General
	ID string     `json:"id"`
	At game.Point `json:"at"`
}

// Kind implements [game.Fact].
func (SmokeCleared) Kind() string { return "smoke_cleared" }

// Public implements [game.Fact].
func (f SmokeCleared) Public(game.Secrecy) game.Fact { return f }
