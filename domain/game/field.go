package game

import (
	"math"

	"roundkeeper/internal/geometry"
)

// WallKind says what a [Wall] stops.
type WallKind string

// The kinds of wall.
const (
	WallSolid   WallKind = "wall"    // sight and movement
	WallDoor    WallKind = "door"    // both while it is shut, and nothing while it is open
	WallBarrier WallKind = "barrier" // movement and melee, as a window or a drop does
)

// Wall is a line of segments on the field. A [View] gives each its id and kind,
// and each door its state.
type Wall struct {
	ID     string   `json:"id,omitzero" maxLength:"60" doc:"A door must have one; any other wall that has none is given one."`
	Kind   WallKind `json:"kind,omitzero" enum:"wall,door,barrier" doc:"wall unless given. A wall and a shut door stop sight and movement; a barrier only movement and melee."`
	Points []Point  `json:"points,omitzero" maxItems:"10000" doc:"Two or more, joined in order. Only a ruling that changes a wall may leave them out."`
	Open   *bool    `json:"open,omitzero" doc:"Of a door; false unless given."`
	Locked *bool    `json:"locked,omitzero" doc:"Of a door, which then only the GM can open or shut; false unless given."`
}

// IsOpen reports whether it is a door that stands open.
func (w Wall) IsOpen() bool { return w.Open != nil && *w.Open }

// IsLocked reports whether it is a door that only the GM can open or shut.
func (w Wall) IsLocked() bool { return w.Locked != nil && *w.Locked }

// Place is a named spot on the field, for moves and fire zones to name.
type Place struct {
	ID     string  `json:"id" minLength:"1" maxLength:"60"`
	At     Point   `json:"at"`
	Radius float64 `json:"radius" required:"false" minimum:"0" maximum:"1000" doc:"0 unless given."`
}

// Smoke is a patch that hinders every shot whose line touches it.
type Smoke struct {
	ID     string  `json:"id"`
	At     Point   `json:"at"`
	Radius float64 `json:"radius"`
	Rounds int     `json:"rounds" doc:"How many are left, the one in play included."`
}

// Sight returns a test of whether the line between two points is clear of the
// view's walls and shut doors. Making one costs more than using it.
func (v View) Sight() func(a, b Point) bool {
	whole := func(p Point) geometry.Point {
		return geometry.Point{X: int(math.Round(p.X * 100)), Y: int(math.Round(p.Y * 100))}
	}
	var obstacles []geometry.Obstacle
	for _, w := range v.Walls {
		for i := 1; i < len(w.Points) && w.Kind != WallBarrier && !w.IsOpen(); i++ {
			obstacles = append(obstacles, geometry.Obstacle{Segment: geometry.Segment{A: whole(w.Points[i-1]), B: whole(w.Points[i])}})
		}
	}
	floor := geometry.NewFloor(obstacles)
	return func(a, b Point) bool { return floor.Sees(whole(a), whole(b)) }
}

// Metered is a [Fight] whose play may cost far more than its turns and dice tell,
// as it does among walls.
type Metered interface {
	// Meter starts to count that cost, in dice, and returns what reads the count.
	// The fight and its clones are then for one goroutine.
	Meter() (work func() int64)
}
