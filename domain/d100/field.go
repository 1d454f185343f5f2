package d100

import (
	"math"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Lengths are whole centimetres, so that every boundary is exact (F1).
const (
	metre      = 100
	meleeReach = 150 // as far as a blow reaches (F2)
	fieldEdge  = 100_000 * metre
)

// nearestCover stands for a cover's id in a move (F3).
const nearestCover = "nearest"

// Scene is what the GM says of the whole field.
type Scene struct {
	Light         string `json:"light" required:"false" enum:"bright,lit,dim,dark" doc:"lit unless given."`
	Smoke         bool   `json:"smoke" required:"false"`
	RoughTerrain  bool   `json:"rough_terrain" required:"false"`
	SevereWeather bool   `json:"severe_weather" required:"false"`
	Surface       string `json:"surface" required:"false" enum:"normal,difficult,very_difficult" doc:"normal unless given."`
}

var defaultScene = Scene{Light: "lit", Surface: "normal"}

// centimetres rounds twice, so that 1.005, which no float holds, is a half.
func centimetres(metres float64) int { return int(math.Round(math.Round(metres*1e6) / 1e4)) }

func metres(centimetres int) float64 { return float64(centimetres) / metre }

type point struct {
	X int `json:"x,omitzero"`
	Y int `json:"y,omitzero"`
}

func pointOf(p game.Point) point { return point{centimetres(p.X), centimetres(p.Y)} }

func (p point) public() game.Point { return game.Point{X: metres(p.X), Y: metres(p.Y)} }

func (p point) squared(q point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }

func (p point) distance(q point) float64 { return math.Sqrt(float64(p.squared(q))) }

func (p point) within(reach int, q point) bool { return p.squared(q) <= reach*reach }

// onField rounds to a point, halves away from zero, and keeps it on the field.
func onField(x, y float64) point {
	clamp := func(v float64) int { return int(math.Round(min(max(v, -fieldEdge), fieldEdge))) }
	return point{clamp(x), clamp(y)}
}

// along is the point so far from p on the line through q. A negative length
// leads away from q, and from the same spot that is along +x (F3).
func (p point) along(q point, length float64) point {
	distance := p.distance(q)
	if distance == 0 {
		return onField(float64(p.X)+max(-length, 0), float64(p.Y))
	}
	return onField(float64(p.X)+float64(q.X-p.X)*length/distance, float64(p.Y)+float64(q.Y-p.Y)*length/distance)
}

type circle struct {
	At     point `json:"at"`
	Radius int   `json:"radius"`
}

func circleOf(a Area) circle { return circle{pointOf(a.At), centimetres(a.Radius)} }

func (c circle) public() *Area { return &Area{c.At.public(), metres(c.Radius)} }

func (c circle) contains(p point) bool { return c.At.within(c.Radius, p) }

// entry is how far along a path it first meets the circle. A path that starts
// inside has no entry (A5).
func (c circle) entry(from, to point) (length float64, enters bool) {
	if c.contains(from) || from == to {
		return 0, false
	}
	const slack = 1e-6 // a path that grazes the edge enters
	dx, dy, cx, cy := to.X-from.X, to.Y-from.Y, c.At.X-from.X, c.At.Y-from.Y
	path, radius := from.distance(to), float64(c.Radius)
	abreast, aside := float64(dx*cx+dy*cy)/path, math.Abs(float64(dx*cy-dy*cx))/path
	if abreast < 0 || aside > radius+slack {
		return 0, false
	}
	length = abreast - math.Sqrt(max((radius-aside)*(radius+aside), 0))
	return length, length <= path+slack
}

// cover is a circle whose armour shields the body and legs from shots (F4).
type cover struct {
	ID string `json:"id"`
	circle
	Armour int `json:"armour"`
}

func (c *cover) term() domain.Term { return domain.Term{ID: c.ID, Name: c.ID} }

func coversOf(given []game.Cover) ([]cover, error) {
	var covers []cover
	for i, c := range given {
		if domain.SameName(c.ID, nearestCover) {
			return nil, domain.Under(ErrReservedName.New(c.ID), "covers[%d].id", i)
		}
		covers = append(covers, cover{c.ID, circleOf(Area{c.At, c.Radius}), c.Armour})
	}
	return covers, distinct(covers, "covers[%d].id", func(c cover) string { return c.ID })
}

func (c cover) public() game.Cover {
	return game.Cover{ID: c.ID, At: c.At.public(), Radius: metres(c.Radius), Armour: c.Armour}
}

// coverAt is the best cover over a point; its id is empty in the open.
func (f *fight) coverAt(p point) cover {
	var best cover
	for _, c := range f.Covers {
		if c.contains(p) && (best.ID == "" || c.Armour > best.Armour) {
			best = c
		}
	}
	return best
}

func (f *fight) inCover(p point) bool { return f.coverAt(p).ID != "" }

// engages reports whether two enemies are in melee: within reach, neither down
// (F2) nor hidden (F7), and with nothing between them (F9).
func (f *fight) engages(c, other *fighter) bool {
	return c.At.within(meleeReach, other.At) && c.Side != other.Side && c.inPlay() && other.inPlay() && f.inMelee(c.At, other.At)
}

func (f *fight) engaged(c *fighter) bool {
	return slices.ContainsFunc(f.Fighters, func(other *fighter) bool { return f.engages(c, other) })
}

// nearestEnemy is the closest one who stands in a clear line, and whom suits
// accepts if it is given. Of two equally near, it is the first to have joined.
func (f *fight) nearestEnemy(c *fighter, suits func(*fighter) bool) *fighter {
	var nearest *fighter
	least := math.MaxInt
	for _, other := range f.Fighters {
		if d := c.At.squared(other.At); d < least && other.Side != c.Side && other.inPlay() && f.inLine(c.At, other.At) && (suits == nil || suits(other)) {
			nearest, least = other, d
		}
	}
	return nearest
}
