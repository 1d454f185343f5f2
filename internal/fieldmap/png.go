package fieldmap

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"roundkeeper/internal/lists"
)

const (
	// density is a PNG's pixels to a unit: it fits a forum's column, and is sharp on a phone.
	density = 2
	// maxCorners bounds the polygon that stands for a circle, and so the cost of a vast one.
	maxCorners = 360
)

// palette is the pages' light theme.
var palette = map[Colour]color.NRGBA{
	paper: {0xfd, 0xfb, 0xf6, 0xff}, rule: {0xd9, 0xd3, 0xc5, 0xff}, ink: {0x20, 0x1d, 0x18, 0xff}, faint: {0x5f, 0x59, 0x4d, 0xff},
	blue: {0x2f, 0x4b, 0x7c, 0xff}, red: {0xa8, 0x2a, 0x22, 0xff}, green: {0x1e, 0x6b, 0x3a, 0xff},
	amber: {0x8a, 0x5a, 0x00, 0xff}, plum: {0x6b, 0x3f, 0x96, 0xff}, teal: {0x0d, 0x67, 0x70, 0xff},
}

// PNG paints the picture.
func (p *Picture) PNG() ([]byte, error) {
	img := image.NewRGBA(image.Rect(0, 0, int(p.Width*density), int(p.Height*density)))
	draw.Draw(img, img.Bounds(), image.NewUniform(palette[paper]), image.Point{}, draw.Src)
	b := &brush{img: img, page: box{high: Point{p.Width, p.Height}}, faces: faces{}}
	for _, l := range p.Layers {
		b.paintLayer(l)
	}
	for _, t := range p.Tokens {
		b.paintToken(t)
	}
	for _, l := range p.Labels {
		b.print(l, 0)
	}
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, img); err != nil {
		return nil, fmt.Errorf("encode a map: %w", err)
	}
	return out.Bytes(), nil
}

// brush gathers polygons, and fills them all at once. Each must run the same way
// round, or they would cancel where they overlap.
type brush struct {
	img      *image.RGBA
	page     box
	faces    faces
	polygons [][]Point
	raster   vector.Rasterizer
}

func (b *brush) paintLayer(l Layer) {
	if l.Fill > 0 {
		b.polygons = append(b.polygons, lists.Map(l.Discs, corners)...)
		for _, r := range l.Boxes {
			b.polygons = append(b.polygons, []Point{r.low, {r.high.X, r.low.Y}, r.high, {r.low.X, r.high.Y}})
		}
		b.fill(l.Colour, l.Fill)
	}
	if l.Stroke > 0 {
		for _, line := range l.Lines {
			b.stroke(line[:], l.Style)
		}
		for _, d := range l.Discs {
			ring := corners(d)
			b.stroke(append(ring, ring[0]), l.Style)
		}
		b.fill(l.Colour, 1)
	}
}

func (b *brush) paintToken(t Token) {
	disc := func(colour Colour, radius float64) {
		b.paintLayer(Layer{Style: Style{Colour: colour, Fill: 1}, Discs: []Disc{{t.Point, radius}}})
	}
	if t.Acting {
		disc(ink, t.R+2)
	}
	disc(paper, t.R+0.5)
	mark := Label{Point: t.plus(0, 0.36*t.FontSize), Text: t.Mark, Size: t.FontSize, Bold: true, Colour: paper}
	if t.Down {
		b.paintLayer(Layer{Style: Style{Colour: t.Colour, Stroke: 1, Dash: 2}, Discs: []Disc{{t.Point, t.R - 0.5}}})
		mark.Colour = t.Colour
	} else {
		disc(t.Colour, t.R-0.5)
	}
	b.print(mark, 0.5)
}

// print writes a label, moved left by a share of its width.
func (b *brush) print(l Label, shift float64) {
	d := font.Drawer{Dst: b.img, Src: image.NewUniform(palette[l.Colour]), Face: b.faces.get(l.Size*density, l.Bold)}
	d.Dot = fixed.Point26_6{X: fixed.Int26_6(l.X*density*64 - shift*float64(d.MeasureString(l.Text))), Y: fixed.I(int(math.Round(l.Y * density)))}
	d.DrawString(l.Text)
}

func corners(d Disc) []Point {
	points := make([]Point, min(12+int(4*math.Sqrt(d.R)), maxCorners))
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
		points[i] = d.plus(d.R*cos, d.R*sin)
	}
	return points
}

// stroke adds the part of a line that is on the page, whole or in dashes.
func (b *brush) stroke(points []Point, s Style) {
	gone := 0.0
	for i := 1; i < len(points); i++ {
		line, visible := b.page.grown(s.Stroke).clip([2]Point{points[i-1], points[i]})
		length := line[0].distance(line[1])
		switch {
		case !visible:
			continue
		case s.Dash == 0:
			b.capsule(line[0], line[1], s.Stroke/2)
			continue
		}
		for from := -math.Mod(gone, 2*s.Dash); from < length; from += 2 * s.Dash {
			if to := min(from+s.Dash, length); to > 0 {
				b.capsule(line[0].towards(line[1], max(from, 0)/length), line[0].towards(line[1], to/length), s.Stroke/2)
			}
		}
		gone += length
	}
}

// capsule adds a line with round ends.
func (b *brush) capsule(from, to Point, radius float64) {
	const steps = 4 // to a half turn
	heading := math.Atan2(to.Y-from.Y, to.X-from.X)
	polygon := make([]Point, 0, 2*steps+2)
	for half, end := range []Point{to, from} {
		for step := range steps + 1 {
			sin, cos := math.Sincos(heading + math.Pi*(float64(half)+float64(step)/steps-0.5))
			polygon = append(polygon, end.plus(radius*cos, radius*sin))
		}
	}
	b.polygons = append(b.polygons, polygon)
}

// fill paints what has been gathered, at a cost that the page's size bounds.
func (b *brush) fill(colour Colour, opacity float64) {
	polygons := b.polygons
	if b.polygons = b.polygons[:0]; len(polygons) == 0 {
		return
	}
	extent := around(polygons[0][0], 0)
	for _, polygon := range polygons {
		for _, p := range polygon {
			extent = extent.union(box{p, p})
		}
	}
	area := image.Rect(int(extent.low.X*density)-1, int(extent.low.Y*density)-1, int(extent.high.X*density)+1, int(extent.high.Y*density)+1).Intersect(b.img.Bounds())
	if area.Empty() {
		return
	}
	// No side that is near the page is as long as this, so pulling corners in changes nothing on it.
	near := b.page.grown(2 * maxHeight)
	pixel := func(p Point) (x, y float32) {
		p = Point{min(max(p.X, near.low.X), near.high.X), min(max(p.Y, near.low.Y), near.high.Y)}
		return float32(p.X*density) - float32(area.Min.X), float32(p.Y*density) - float32(area.Min.Y)
	}
	b.raster.Reset(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		b.raster.MoveTo(pixel(polygon[0]))
		for _, p := range polygon[1:] {
			b.raster.LineTo(pixel(p))
		}
		b.raster.ClosePath()
	}
	paint := palette[colour]
	paint.A = uint8(opacity * 0xff)
	b.raster.Draw(b.img, area, image.NewUniform(paint), image.Point{})
}
