package fieldmap

import (
	"math"

	"roundkeeper/domain/game"
)

const (
	minHeight, maxHeight = 120.0, 380.0
	margin               = 24.0
	// maxScale is the most units to the metre. Scenery is taken in only as far as
	// leaves roomyScale, at which neighbours and doors can still be told apart.
	maxScale, roomyScale = 36.0, 11.0
	// maxReach, in metres, keeps a vast fire zone from shrinking the fight to a dot.
	maxReach = 10.0
	minCell  = 22.0
)

// frame is the part of a picture that shows the field, and how the field maps to it.
type frame struct {
	box
	// middle is the place on the field that lies at the centre.
	middle Point
	scale  float64
}

// frameOf takes in every combatant, and as much of the rest as leaves them legible.
func frameOf(view game.View, top float64) frame {
	action, scenery := extents(view)
	scale := min(maxScale, scaleFor(action), max(scaleFor(scenery), roomyScale))
	across, up := (Width-2*margin)/scale, min(scenery.height(), (maxHeight-2*margin)/scale)
	// The window is centred on the action, and slides to waste no room outside the scenery.
	slide := func(centre, size, low, high float64) float64 {
		if high-low <= size {
			return (low + high) / 2
		}
		return min(max(centre, low+size/2), high-size/2)
	}
	return frame{
		box:    box{Point{0, top}, Point{Width, top + math.Round(max(minHeight, up*scale+2*margin))}},
		middle: Point{slide(action.centre().X, across, scenery.low.X, scenery.high.X), slide(action.centre().Y, up, scenery.low.Y, scenery.high.Y)},
		scale:  scale,
	}
}

func scaleFor(b box) float64 { return min((Width-2*margin)/b.width(), (maxHeight-2*margin)/b.height()) }

// extents returns, in metres, what a map must show and all that it might.
func extents(view game.View) (action, scenery box) {
	action = box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, c := range view.Combatants {
		if c.Position != nil {
			action = action.union(around(Point(*c.Position), 1))
		}
	}
	for _, z := range view.Zones {
		action = action.union(around(Point(z.At), min(z.Radius, maxReach)))
	}
	scenery = action
	for _, thing := range thingsOn(view) {
		for _, p := range thing.points {
			scenery = scenery.union(around(Point(p), thing.radius))
		}
	}
	return action, scenery
}

func (f frame) place(p game.Point) Point {
	return f.centre().plus((p.X-f.middle.X)*f.scale, (f.middle.Y-p.Y)*f.scale)
}

// cell returns the grid's step in metres: the first of 1, 2, 5, 10, 20, … that is wide enough.
func (f frame) cell() float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step*f.scale >= minCell {
				return step
			}
		}
	}
}
