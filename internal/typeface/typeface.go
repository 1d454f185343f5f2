// Package typeface gives the pictures their type: the Go fonts, which are
// compiled in and have Cyrillic.
package typeface

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

var (
	regular = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(goregular.TTF)) })
	bold    = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gobold.TTF)) })
)

// Regular returns a face of so many pixels. No face is safe for concurrent use.
func Regular(size float64) font.Face { return face(regular(), size) }

// Bold is [Regular] in bold.
func Bold(size float64) font.Face { return face(bold(), size) }

func face(f *opentype.Font, size float64) font.Face {
	return must(opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72}))
}

// must is for the fonts, which are known to be sound.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
