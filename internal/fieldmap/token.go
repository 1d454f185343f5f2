package fieldmap

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/prose"
)

// Tokens gives each figure his mark and his side's colour, in their order, and no place.
func Tokens(view game.View) []Token {
	sides, bearers := sidesOf(view), map[string]int{}
	for _, c := range view.Combatants {
		bearers[mark(c.Name, 1)]++
	}
	return lists.Map(view.Combatants, func(c game.Figure) Token {
		return Token{
			Name: prose.OneLine(c.Name), Mark: mark(c.Name, min(bearers[mark(c.Name, 1)], 2)),
			Colour: sideColours[slices.Index(sides, c.Side)%len(sideColours)], Down: c.Down, Acting: c.ID == view.Acting,
		}
	})
}

// sidesOf lists the sides in the order of their first combatants.
func sidesOf(view game.View) []string {
	return lists.Unique(lists.Map(view.Combatants, func(c game.Figure) string { return c.Side }))
}

var copyNumber = regexp.MustCompile(`\d{1,3}$`)

// mark is a name's first letters, and the number of a copy.
func mark(name string, letters int) string {
	first := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsLetter(r) })
	first = []rune(strings.ToLower(string(first[:min(letters, len(first))])))
	if len(first) > 0 {
		first[0] = unicode.ToUpper(first[0])
	}
	return string(first) + copyNumber.FindString(name)
}

// at puts a token down, with a mark as large as fits it.
func (t Token) at(p Point, radius float64) Token {
	t.Disc = Disc{Point{tenths(p.X), tenths(p.Y)}, tenths(radius)}
	t.FontSize = tenths(radius * min(1.15, 2.7/float64(max(len([]rune(t.Mark)), 1))))
	return t
}
