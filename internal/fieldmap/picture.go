// Package fieldmap lays a fight out as a picture, which a page writes as SVG and
// [Picture.PNG] paints. It draws all of the view that it is given and nothing
// else, so a picture is as secret as its view.
package fieldmap

import (
	"fmt"
	"math"
	"strings"
)

// Width is that of every picture, in its own units, which are about a phone's pixels.
const Width = 340.0

// Picture is what to paint: the layers in order, then the tokens, then the labels.
// Its y runs downward.
type Picture struct {
	Width, Height float64
	Layers        []Layer
	Tokens        []Token
	Labels        []Label
}

// Colour is a name that a style sheet and the PNG's palette both know.
type Colour string

const (
	paper Colour = "paper"
	rule  Colour = "rule"
	ink   Colour = "ink"
	faint Colour = "faint"
	blue  Colour = "tint0"
	red   Colour = "tint1"
	green Colour = "tint2"
	amber Colour = "tint3"
	plum  Colour = "tint4"
	teal  Colour = "tint5"
)

// sideColours go to the sides in the order of their first combatants, as on the table page.
var sideColours = []Colour{blue, red, teal, plum, amber}

// Point is a place in a picture.
type Point struct{ X, Y float64 }

func (p Point) plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

func (p Point) distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// towards returns the point that lies a share of the way to q.
func (p Point) towards(q Point, share float64) Point { return p.plus((q.X-p.X)*share, (q.Y-p.Y)*share) }

// Disc is a circle.
type Disc struct {
	Point
	R float64
}

// Style is how a layer is painted.
type Style struct {
	Colour Colour
	// Fill is the opacity of the inside of discs and boxes.
	Fill float64
	// Stroke is the width of lines and outlines, which have round ends.
	Stroke float64
	// Dash, unless zero, is the length of each dash and of the gap after it.
	Dash float64
}

// Layer holds all the things of one kind.
type Layer struct {
	Kind string
	Style
	Lines [][2]Point
	Discs []Disc
	Boxes []box
}

// Path gives the layer's shapes as SVG path data.
func (l Layer) Path() string {
	var d strings.Builder
	for _, line := range l.Lines {
		fmt.Fprintf(&d, "M%.1f %.1fL%.1f %.1f", line[0].X, line[0].Y, line[1].X, line[1].Y)
	}
	for _, c := range l.Discs {
		fmt.Fprintf(&d, "M%.1f %.1fa%.1[3]f %.1[3]f 0 0 1 %.1[4]f 0a%.1[3]f %.1[3]f 0 0 1 -%.1[4]f 0z", c.X-c.R, c.Y, tenths(c.R), 2*tenths(c.R))
	}
	for _, b := range l.Boxes {
		fmt.Fprintf(&d, "M%.1f %.1fH%.1fV%.1fH%.1[1]fz", b.low.X, b.low.Y, b.high.X, b.high.Y)
	}
	return d.String()
}

// Token stands for a combatant.
type Token struct {
	Disc
	Name string
	// Mark is written on it, at FontSize.
	Mark         string
	FontSize     float64
	Colour       Colour
	Down, Acting bool
}

// Label is a line of text. Its point is the left end of its baseline.
type Label struct {
	Point
	Text   string
	Size   float64
	Bold   bool
	Colour Colour
	// Width is the room that it was given, to which a page fits its own font.
	Width float64
}

// box is an upright rectangle, by its least and its greatest corner.
type box struct{ low, high Point }

func around(p Point, reach float64) box { return box{p.plus(-reach, -reach), p.plus(reach, reach)} }

func (b box) width() float64  { return b.high.X - b.low.X }
func (b box) height() float64 { return b.high.Y - b.low.Y }
func (b box) centre() Point   { return b.low.towards(b.high, 0.5) }

func (b box) grown(by float64) box { return box{b.low.plus(-by, -by), b.high.plus(by, by)} }

func (b box) union(c box) box {
	return box{Point{min(b.low.X, c.low.X), min(b.low.Y, c.low.Y)}, Point{max(b.high.X, c.high.X), max(b.high.Y, c.high.Y)}}
}

func (b box) overlaps(c box) bool {
	return b.low.X < c.high.X && c.low.X < b.high.X && b.low.Y < c.high.Y && c.low.Y < b.high.Y
}

func (b box) holds(c box) bool { return b.union(c) == b }

// clip returns the part of a line that is within the box, if any is.
func (b box) clip(line [2]Point) ([2]Point, bool) {
	p, q := line[0], line[1]
	from, to := 0.0, 1.0
	for _, axis := range [2][4]float64{{p.X, q.X, b.low.X, b.high.X}, {p.Y, q.Y, b.low.Y, b.high.Y}} {
		start, end, low, high := axis[0], axis[1], axis[2], axis[3]
		if max(start, end) < low || min(start, end) > high {
			return line, false
		}
		if start != end {
			enter, leave := (low-start)/(end-start), (high-start)/(end-start)
			from, to = max(from, min(enter, leave)), min(to, max(enter, leave))
		}
	}
	return [2]Point{p.towards(q, from), p.towards(q, to)}, from <= to
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }
