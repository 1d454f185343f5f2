package web

import (
	"math"
	"slices"
	"strconv"

	"roundkeeper/domain/game"
)

// The map's measures, in its own units, which are about a phone's pixels.
const (
	mapWidth     = 340.0
	maxMapHeight = 380.0
	minMapHeight = 120.0
	mapMargin    = 20.0
	maxScale     = 36.0 // to the metre
	minCell      = 20.0
	// maxReach, in metres, keeps a vast cover from shrinking the fight to a dot.
	maxReach = 10.0
)

// fieldMap is a fight's field from above, with y upward.
type fieldMap struct {
	Width, Height float64
	// Cell is the grid's step, and Metres the same on the ground. The grid
	// passes through Origin.
	Cell, Metres  float64
	Origin        disc
	Covers, Zones []disc
	Tokens        []token
}

type disc struct {
	X, Y, R float64
	Label   string
}

type token struct {
	disc
	Number, Tint int
	Down, Acting bool
}

// FontSize keeps a number of any length within its token.
func (t token) FontSize() float64 {
	return tenths(t.R * min(1, 2.2/float64(len(strconv.Itoa(t.Number)))))
}

// drawMap returns nil for a game in which nobody has a position.
func drawMap(sides []side, view game.View) *fieldMap {
	if !slices.ContainsFunc(view.Combatants, func(c game.Figure) bool { return c.Position != nil }) {
		return nil
	}
	low, high := extent(view)
	scale := min(maxScale, (mapWidth-2*mapMargin)/(high.X-low.X), (maxMapHeight-2*mapMargin)/(high.Y-low.Y))
	m := &fieldMap{Width: mapWidth, Height: math.Round(max(minMapHeight, (high.Y-low.Y)*scale+2*mapMargin))}
	place := func(p game.Point, radius float64, label string) disc {
		x, y := m.Width/2+(p.X-(low.X+high.X)/2)*scale, m.Height/2-(p.Y-(low.Y+high.Y)/2)*scale
		return disc{X: tenths(x), Y: tenths(y), R: tenths(radius), Label: label}
	}
	m.Metres = gridStep(minCell / scale)
	m.Cell = m.Metres * scale
	m.Origin = place(game.Point{X: low.X - math.Mod(low.X, m.Metres), Y: low.Y - math.Mod(low.Y, m.Metres)}, 0, "")
	for _, c := range view.Covers {
		m.Covers = append(m.Covers, place(c.At, c.Radius*scale, c.ID))
	}
	for _, z := range view.Zones {
		m.Zones = append(m.Zones, place(z.At, z.Radius*scale, z.Kind))
	}
	// Those who stand are drawn over those who have fallen.
	for _, down := range []bool{true, false} {
		for _, s := range sides {
			for _, c := range s.Members {
				if c.Position != nil && c.Down == down {
					m.Tokens = append(m.Tokens, token{place(*c.Position, min(max(scale/2, 7), 11), c.Name), c.Number, s.Tint, down, c.Acting})
				}
			}
		}
	}
	return m
}

// extent returns the corners of what the map must show, at least 2 m apart.
func extent(view game.View) (low, high game.Point) {
	low, high = game.Point{X: math.Inf(1), Y: math.Inf(1)}, game.Point{X: math.Inf(-1), Y: math.Inf(-1)}
	include := func(p game.Point, radius float64) {
		radius = min(max(radius, 1), maxReach)
		low = game.Point{X: min(low.X, p.X-radius), Y: min(low.Y, p.Y-radius)}
		high = game.Point{X: max(high.X, p.X+radius), Y: max(high.Y, p.Y+radius)}
	}
	for _, c := range view.Combatants {
		if c.Position != nil {
			include(*c.Position, 0)
		}
	}
	for _, c := range view.Covers {
		include(c.At, c.Radius)
	}
	for _, z := range view.Zones {
		include(z.At, z.Radius)
	}
	return low, high
}

// gridStep returns the first of 1, 2, 5, 10, 20, … that is no less than least.
func gridStep(least float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if step >= least {
				return step
			}
		}
	}
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }
