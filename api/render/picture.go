package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"roundkeeper/internal/typeface"
)

// A picture fits a forum's column at its own size, and stays legible at a phone's half.
const (
	pictureWidth = 640
	margin       = 24
	tileWidth    = 112
	tileHeight   = 88
)

var (
	paper = color.RGBA{0xfd, 0xfb, 0xf6, 0xff}
	rule  = color.RGBA{0xd9, 0xd3, 0xc5, 0xff}
	ink   = color.RGBA{0x20, 0x1d, 0x18, 0xff}
	faint = color.RGBA{0x5f, 0x59, 0x4d, 0xff}
	tints = map[Style]color.RGBA{
		Plain: {0x2f, 0x4b, 0x7c, 0xff}, Success: {0x1e, 0x6b, 0x3a, 0xff}, Failure: {0xa8, 0x2a, 0x22, 0xff},
	}
)

// pen is a face in a colour. It is not safe for concurrent use.
type pen struct {
	font.Face
	colour color.RGBA
}

func (p pen) width(text string) int { return font.MeasureString(p, text).Ceil() }

// wrap breaks text into lines no wider than width, and cuts it short after the last allowed.
func (p pen) wrap(text string, width, maxLines int) []string {
	const ellipsis = "…"
	var lines []string
	for rest := []rune(norm.NFC.String(strings.TrimSpace(text))); len(rest) > 0; {
		n, space := 1, 0
		for used := p.width(string(rest[0]) + ellipsis); n < len(rest); n++ {
			if rest[n] == ' ' {
				space = n
			}
			advance, _ := p.GlyphAdvance(rest[n])
			if used += advance.Ceil(); used > width {
				break
			}
		}
		if n < len(rest) && len(lines)+1 == maxLines {
			return append(lines, strings.TrimSpace(string(rest[:n]))+ellipsis)
		}
		if n < len(rest) && space > 0 {
			n = space
		}
		lines, rest = append(lines, strings.TrimSpace(string(rest[:n]))), rest[n:]
	}
	return lines
}

// layout collects what to paint, since the picture's height is known only at the end.
type layout struct {
	y       int
	strokes []func(*image.RGBA)
}

func (l *layout) fill(r image.Rectangle, colour color.RGBA) {
	l.strokes = append(l.strokes, func(img *image.RGBA) { draw.Draw(img, r, image.NewUniform(colour), image.Point{}, draw.Src) })
}

func (l *layout) print(p pen, x, baseline int, text string) {
	l.strokes = append(l.strokes, func(img *image.RGBA) {
		(&font.Drawer{Dst: img, Src: image.NewUniform(p.colour), Face: p, Dot: fixed.P(x, baseline)}).DrawString(text)
	})
}

func (l *layout) paragraph(p pen, x int, text string, maxLines int) {
	for _, line := range p.wrap(text, pictureWidth-margin-x, maxLines) {
		l.print(p, x, l.y+p.Metrics().Ascent.Ceil(), line)
		l.y += p.Metrics().Height.Ceil() + 4
	}
}

// throw paints the number on a tile, with the words beside it.
func (l *layout) throw(t Throw) {
	tint, top, number := tints[t.Outcome], l.y, strconv.Itoa(t.Roll)
	l.fill(image.Rect(margin, top, margin+tileWidth, top+tileHeight), tint)
	digits := pen{typeface.Bold(min(54, 1.7*tileWidth/float64(len(number)+1))), paper}
	l.print(digits, margin+(tileWidth-digits.width(number))/2, top+(tileHeight+digits.Metrics().CapHeight.Ceil())/2, number)

	x := margin + tileWidth + 20
	title := pen{typeface.Bold(25), ink}
	if len(title.wrap(t.Who+": "+t.What, pictureWidth-margin-x, 2)) == 1 {
		l.paragraph(title, x, t.Who+": "+t.What, 1)
	} else { // a long name must not push out what was rolled
		l.paragraph(title, x, t.Who, 1)
		l.paragraph(title, x, t.What, 2)
	}
	l.paragraph(pen{typeface.Bold(20), tint}, x, t.Verdict, 2)
	l.paragraph(pen{typeface.Regular(19), faint}, x, t.Workings, 4)
	l.y = max(l.y, top+tileHeight) + 14
}

// PNG paints the card. Overlong text is cut short; the card's page has it all.
func (c Card) PNG() ([]byte, error) {
	l := &layout{y: margin}
	for _, t := range c.Throws {
		l.throw(t)
	}
	body, small := pen{typeface.Regular(20), ink}, pen{typeface.Regular(16), faint}
	l.paragraph(body, margin, c.Reason, 3)
	for _, note := range c.Notes {
		l.paragraph(pen{typeface.Bold(19), ink}, margin, note, 2)
	}
	l.fill(image.Rect(margin, l.y+6, pictureWidth-margin, l.y+7), rule)
	l.y += 18
	for _, line := range []string{c.Campaign, c.Stamp, c.Proof} {
		l.paragraph(small, margin, line, 2)
	}

	img := image.NewRGBA(image.Rect(0, 0, pictureWidth, l.y+margin-8))
	draw.Draw(img, img.Bounds(), image.NewUniform(rule), image.Point{}, draw.Src)
	draw.Draw(img, img.Bounds().Inset(2), image.NewUniform(paper), image.Point{}, draw.Src)
	for _, stroke := range l.strokes {
		stroke(img)
	}
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, img); err != nil {
		return nil, fmt.Errorf("encode a card: %w", err)
	}
	return out.Bytes(), nil
}
