package fieldmap

import (
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

const (
	entryHeight, sideHeight = 28.0, 20.0
	// maxLineUp is the height past which a line-up only counts the rest.
	maxLineUp = 520.0
)

// Poster is a picture that can stand alone in a thread.
type Poster struct {
	// Title names the fight, and Moment when in it this is.
	Title, Moment string
	View          game.View
	// State words how a figure fares.
	State func(game.Figure) string
}

// Draw lays out the title, the map if anyone has a position, and the line-up of each side.
func (p Poster) Draw(lang domain.Lang) *Picture {
	c := newCanvas(lang)
	moment := Label{Text: p.Moment, Size: captionSize, Colour: faint}
	moment.Point = Point{Width - padding - c.fit(&moment, Width/2), 18}
	c.write(moment, Width)
	c.write(Label{Point: Point{padding, 18}, Text: p.Title, Size: 13, Bold: true, Colour: ink}, moment.X-2*padding)
	c.Height = 26
	columns := 1
	if hasPositions(p.View) {
		c.drawField(p.View)
		columns = 2
	}
	c.drawLineUp(p, columns)
	c.Height += padding
	return &c.Picture
}

func (c *canvas) drawLineUp(p Poster, columns int) {
	members := map[string][]int{}
	for i, figure := range p.View.Combatants {
		members[figure.Side] = append(members[figure.Side], i)
	}
	tokens, left, bottom := Tokens(p.View), len(p.View.Combatants), c.Height+maxLineUp
	width := (Width - padding) / float64(columns)
	for _, side := range sidesOf(p.View) {
		for n, row := range slices.Collect(slices.Chunk(members[side], columns)) {
			if c.Height > bottom-sideHeight-entryHeight {
				c.Height += sideHeight
				c.write(Label{Point: Point{padding, c.Height - 5}, Text: c.say("и ещё ", "and another ") + strconv.Itoa(left), Size: captionSize, Colour: faint}, Width)
				return
			}
			if n == 0 {
				c.Height += sideHeight
				c.write(Label{Point: Point{padding, c.Height - 5}, Text: side, Size: captionSize, Bold: true, Colour: tokens[row[0]].Colour}, Width-2*padding)
			}
			for column, i := range row {
				c.drawEntry(Point{padding + float64(column)*width, c.Height}, width-padding, tokens[i], p.State(p.View.Combatants[i]))
			}
			c.Height, left = c.Height+entryHeight, left-len(row)
		}
	}
}

func (c *canvas) drawEntry(corner Point, width float64, token Token, state string) {
	const radius, indent = 10.0, 25.0
	c.Tokens = append(c.Tokens, token.at(corner.plus(radius, entryHeight/2-1), radius))
	c.write(Label{Point: corner.plus(indent, 11), Text: token.Name, Size: captionSize, Colour: ink}, width-indent)
	c.write(Label{Point: corner.plus(indent, 23), Text: state, Size: smallSize, Colour: faint}, width-indent)
}
