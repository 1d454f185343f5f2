package fieldmap

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"

	"roundkeeper/domain"
	"roundkeeper/internal/prose"
	"roundkeeper/internal/typeface"
)

// canvas is a picture that is being laid out from the top down.
type canvas struct {
	Picture
	lang  domain.Lang
	faces faces
}

func newCanvas(lang domain.Lang) *canvas {
	return &canvas{Picture: Picture{Width: Width}, lang: lang, faces: faces{}}
}

// faces holds the faces that a picture has needed so far.
type faces map[face]font.Face

type face struct {
	size float64
	bold bool
}

func (fs faces) get(size float64, bold bool) font.Face {
	key := face{size, bold}
	if fs[key] == nil && bold {
		fs[key] = typeface.Bold(size)
	} else if fs[key] == nil {
		fs[key] = typeface.Regular(size)
	}
	return fs[key]
}

// fit cuts a label's text short to a width, and returns the width that it then has.
func (c *canvas) fit(l *Label, room float64) (width float64) {
	f := c.faces.get(l.Size, l.Bold)
	advance := func(r rune) float64 {
		a, _ := f.GlyphAdvance(r)
		return float64(a) / 64
	}
	l.Text = norm.NFC.String(prose.OneLine(l.Text))
	short := 0 // how much of it leaves room for an ellipsis
	for i, r := range l.Text {
		if width+advance('…') <= room {
			short = i
		}
		if width += advance(r); width > room {
			l.Text = strings.TrimSpace(l.Text[:short]) + "…"
			return float64(font.MeasureString(f, l.Text)) / 64
		}
	}
	return width
}

// write adds a label, no wider than room, and returns its width.
func (c *canvas) write(l Label, room float64) float64 {
	width := c.fit(&l, room)
	l.Point, l.Width = Point{tenths(l.X), tenths(l.Y)}, tenths(width)
	c.Labels = append(c.Labels, l)
	return width
}

func (c *canvas) say(ru, en string) string { return domain.Text{RU: ru, EN: en}.In(c.lang) }
