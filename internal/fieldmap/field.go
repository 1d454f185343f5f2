package fieldmap

import (
	"math"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

const (
	captionSize, smallSize = 11.5, 10.0
	maxCaption             = 110.0
	// maxCaptions are tried. More would find no room, and each is held against every wall.
	maxCaptions = 60
	padding     = 8.0
)

// Map draws a field from above, with a key to its signs. It returns nil if nobody
// has a position.
func Map(view game.View, lang domain.Lang) *Picture {
	if !hasPositions(view) {
		return nil
	}
	c := newCanvas(lang)
	c.drawField(view)
	return &c.Picture
}

func hasPositions(view game.View) bool {
	return slices.ContainsFunc(view.Combatants, func(c game.Figure) bool { return c.Position != nil })
}

// field is a canvas while its map is being drawn.
type field struct {
	*canvas
	frame frame
	// taken is where no caption may go, and walls are what one had better not cover.
	taken    []box
	walls    [][2]Point
	captions []caption
}

type caption struct {
	Label
	// of is what it names. A wide disc may hold it.
	of Disc
}

func (c *canvas) drawField(view game.View) {
	f := &field{canvas: c, frame: frameOf(view, c.Height)}
	f.drawGrid()
	shown := f.drawThings(thingsOn(view))
	f.drawCombatants(view)
	for _, caption := range f.captions[:min(len(f.captions), maxCaptions)] {
		f.placeCaption(caption)
	}
	// Paper covers whatever reaches past the frame.
	edge, far := f.frame.box, f.frame.grown(2*maxHeight+maxLineUp)
	c.Layers = append(c.Layers,
		Layer{Kind: "margin", Style: Style{Colour: paper, Fill: 1}, Boxes: []box{{far.low, Point{Width, edge.low.Y}}, {Point{0, edge.high.Y}, far.high}}},
		Layer{Kind: "edge", Style: Style{Colour: rule, Stroke: 1}, Lines: [][2]Point{{edge.low, edge.low.plus(Width, 0)}, {edge.high.plus(-Width, 0), edge.high}}})
	c.Height = edge.high.Y
	f.drawKey(shown)
}

// drawGrid numbers its lines, since a post may name a point.
func (f *field) drawGrid() {
	grid, cell := Layer{Kind: "grid", Style: Style{Colour: rule, Stroke: 0.7}}, f.frame.cell()
	inner := f.frame.grown(-margin + padding)
	number := func(metres float64, at Point, centred bool) {
		l := Label{Point: at, Text: strconv.Itoa(int(metres)), Size: smallSize - 1, Colour: faint}
		width := f.fit(&l, Width)
		if centred {
			l.X -= width / 2
		}
		if room := (box{l.plus(-2, -l.Size), l.plus(width+2, 1)}); !slices.ContainsFunc(f.taken, room.overlaps) {
			f.taken = append(f.taken, room)
			f.write(l, Width)
		}
	}
	reach := math.Ceil(maxHeight/2/f.frame.scale/cell) + 1
	for n := -reach; n <= reach; n++ {
		metres := game.Point{X: (math.Round(f.frame.middle.X/cell) + n) * cell, Y: (math.Round(f.frame.middle.Y/cell) + n) * cell}
		at := f.frame.place(metres)
		if at.X > inner.low.X && at.X < inner.high.X+padding {
			grid.Lines = append(grid.Lines, [2]Point{{at.X, f.frame.low.Y}, {at.X, inner.high.Y + 3}})
			number(metres.X, Point{at.X, f.frame.high.Y - 3}, true)
		}
		if at.Y > inner.low.Y-padding && at.Y < inner.high.Y {
			grid.Lines = append(grid.Lines, [2]Point{{inner.low.X, at.Y}, {Width, at.Y}})
			number(metres.Y, Point{2, at.Y + 3}, false)
		}
	}
	f.Layers = append(f.Layers, grid)
}

// drawThings returns the kinds of which something is in the frame.
func (f *field) drawThings(things []thing) (shown []*kind) {
	layers := make([]Layer, len(kinds))
	for _, t := range things {
		layer, named := &layers[slices.Index(kinds, t.kind)], Disc{}
		if t.round {
			if named = (Disc{f.frame.place(t.points[0]), max(t.radius*f.frame.scale, 3)}); f.frame.overlaps(around(named.Point, named.R)) {
				layer.Discs = append(layer.Discs, named)
			}
		}
		for i := 1; i < len(t.points); i++ {
			if line, in := f.frame.clip([2]Point{f.frame.place(t.points[i-1]), f.frame.place(t.points[i])}); in {
				layer.Lines, f.walls, named = append(layer.Lines, line), append(f.walls, line), Disc{line[0].towards(line[1], 0.5), 3}
			}
		}
		if t.label != "" && named.R > 0 && f.frame.holds(around(named.Point, 0)) {
			f.captions = append(f.captions, caption{Label{Text: t.label, Size: smallSize, Colour: t.Colour}, named})
		}
	}
	for i, k := range kinds {
		if len(layers[i].Lines)+len(layers[i].Discs) > 0 {
			f.addLayers(k, layers[i])
			shown = append(shown, k)
		}
	}
	return shown
}

// addLayers paints shapes as things of a kind. A locked door gets a keyhole.
func (c *canvas) addLayers(k *kind, shapes Layer) {
	shapes.Kind, shapes.Style = k.id, k.Style
	c.Layers = append(c.Layers, shapes)
	if k == lockedDoor {
		keyholes := Layer{Kind: "keyhole", Style: Style{Colour: paper, Fill: 1}}
		for _, line := range shapes.Lines {
			keyholes.Discs = append(keyholes.Discs, Disc{line[0].towards(line[1], 0.5), 1.5})
		}
		c.Layers = append(c.Layers, keyholes)
	}
}

func (f *field) drawCombatants(view game.View) {
	tokens, radius := Tokens(view), min(max(f.frame.scale*0.45, 8), 11)
	seats := map[string]Point{}
	var standing, fallen []Token
	var names []caption
	for i, c := range view.Combatants {
		if c.Position == nil {
			continue
		}
		token := tokens[i].at(seat(f.frame.place(*c.Position), radius, seats), radius)
		seats[c.ID], f.taken = token.Point, append(f.taken, around(token.Point, radius))
		if c.Down {
			fallen = append(fallen, token)
			continue
		}
		standing = append(standing, token)
		if !c.Copy || !copyNumber.MatchString(c.Name) { // a numbered copy's mark says enough
			names = append(names, caption{Label{Text: c.Name, Size: captionSize, Colour: ink}, token.Disc})
		}
	}
	melee := Layer{Kind: "melee", Style: Style{Colour: faint, Stroke: 3}}
	for _, c := range view.Combatants {
		for _, enemy := range c.Engaged {
			if there, shown := seats[enemy]; shown && enemy < c.ID {
				melee.Lines = append(melee.Lines, [2]Point{seats[c.ID], there})
			}
		}
	}
	f.Layers, f.Tokens, f.captions = append(f.Layers, melee), slices.Concat(f.Tokens, fallen, standing), append(names, f.captions...)
}

// seat moves a token aside if it would hide another.
func seat(wanted Point, radius float64, seats map[string]Point) Point {
	free := func(p Point) bool {
		for _, other := range seats {
			if p.distance(other) < 1.25*radius {
				return false
			}
		}
		return true
	}
	for turn, p := 0.0, wanted; turn <= 6; turn++ {
		if free(p) {
			return p
		}
		sin, cos := math.Sincos(turn * math.Pi / 3)
		p = wanted.plus(1.6*radius*cos, 1.6*radius*sin)
	}
	return wanted
}

// placeCaption writes a caption beside what it names, off the walls if it can, and
// leaves it out if there is no room.
func (f *field) placeCaption(c caption) {
	width, height, gap := f.fit(&c.Label, maxCaption), c.Size, c.of.R+2
	left, right, above, below := -gap-width, gap, -gap-height, gap
	corners := []Point{{-width / 2, below}, {-width / 2, above}, {right, -height / 2}, {left, -height / 2}, {right, above}, {left, above}, {right, below}, {left, below}}
	if c.of.R > 14 {
		corners = append([]Point{{-width / 2, -height / 2}, {-width / 2, height}, {-width / 2, -2 * height}}, corners...)
	}
	var spots []box
	for _, corner := range corners {
		low := c.of.plus(corner.X, corner.Y)
		if spot := (box{low, low.plus(width, height)}); f.frame.grown(-2).holds(spot) && !slices.ContainsFunc(f.taken, spot.overlaps) {
			spots = append(spots, spot)
		}
	}
	if len(spots) == 0 {
		return
	}
	spot := spots[max(0, slices.IndexFunc(spots, f.offTheWalls))]
	c.Point, f.taken = spot.low.plus(0, 0.8*height), append(f.taken, spot.grown(1))
	f.write(c.Label, Width)
}

func (f *field) offTheWalls(b box) bool {
	return !slices.ContainsFunc(f.walls, func(line [2]Point) bool {
		_, crosses := b.grown(1).clip(line)
		return crosses
	})
}

// drawKey gives the grid's step, and says what each sign on the map means.
func (f *field) drawKey(shown []*kind) {
	const rowHeight, signWidth = 16.0, 18.0
	at := Point{padding, f.Height + rowHeight - 2}
	step := strconv.Itoa(int(f.frame.cell()))
	at.X += f.write(Label{Point: at, Text: f.say("клетка — "+step+" м", "a square is "+step+" m"), Size: smallSize, Colour: faint}, Width) + padding
	for _, k := range shown {
		l := Label{Text: k.name.In(f.lang), Size: smallSize, Colour: faint}
		if at.X+signWidth+f.fit(&l, Width) > Width-padding {
			at = Point{padding, at.Y + rowHeight}
		}
		if middle := at.plus(signWidth/2-1, -3.5); k.round {
			f.addLayers(k, Layer{Discs: []Disc{{middle, 5.5}}})
		} else {
			f.addLayers(k, Layer{Lines: [][2]Point{{middle.plus(-5, 0), middle.plus(5, 0)}}})
		}
		l.Point = at.plus(signWidth, 0)
		at.X += signWidth + f.write(l, Width) + padding
	}
	f.Height = at.Y + padding
}
