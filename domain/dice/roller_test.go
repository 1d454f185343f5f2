package dice_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
)

func TestEnteredFacesMustFitExactly(t *testing.T) {
	for _, c := range []struct {
		faces    []int
		code     *domain.Code
		location string
		needed   domain.NeededDie
	}{
		{nil, dice.ErrDiceNeeded, "faces", domain.NeededDie{Sides: 100, Purpose: "hit"}},
		{[]int{42}, dice.ErrDiceNeeded, "faces", domain.NeededDie{Sides: 10, Purpose: "damage"}},
		{[]int{42, 7, 7}, dice.ErrDiceLeftOver, "faces", domain.NeededDie{}},
		{[]int{0}, dice.ErrBadDie, "faces[0]", domain.NeededDie{}},
		{[]int{42, 11, 7}, dice.ErrBadDie, "faces[1]", domain.NeededDie{}},
	} {
		roller := dice.NewEntered(c.faces)
		for _, d := range []dice.Die{{Sides: 100, Purpose: "hit"}, {Sides: 10, Purpose: "damage"}} {
			if face := roller.Roll(d); face < 1 || face > d.Sides {
				t.Errorf("%v: a d%d shows %d", c.faces, d.Sides, face)
			}
		}
		e, ok := errors.AsType[*domain.Error](roller.Err())
		if !ok {
			t.Fatalf("%v gives %v", c.faces, roller.Err())
		}
		var needed domain.NeededDie
		if e.Needed != nil {
			needed = *e.Needed
		}
		if e.Code != c.code || e.Location != c.location || needed != c.needed {
			t.Errorf("%v gives %v at %s needing %+v; want %v at %s needing %+v", c.faces, e, e.Location, needed, c.code, c.location, c.needed)
		}
	}
}

func TestFastDiceDependOnSeedAndStream(t *testing.T) {
	faces := func(seed, stream uint64) []int {
		return dice.MustParse("20d100").Roll(dice.NewFast(seed, stream), dice.Die{}).Faces
	}
	first := faces(1, 2)
	if !slices.Equal(first, faces(1, 2)) {
		t.Error("the same seed and stream give other faces")
	}
	for _, other := range [][2]uint64{{2, 1}, {1, 3}, {1 + 1<<63, 2}, {1, 2 + 1<<63}} {
		if slices.Equal(first, faces(other[0], other[1])) {
			t.Errorf("%v gives the faces of [1 2]", other)
		}
	}
}

func TestDiceAreFair(t *testing.T) {
	key := dice.Key(strings.Repeat("5e", 32))
	rollers := map[string]func() func(dice.Die) int{
		"provable, within one command": func() func(dice.Die) int { return dice.NewProvable(key, "").Roll },
		"provable, first die of each salt": func() func(dice.Die) int {
			salt := 0
			return func(d dice.Die) int {
				salt++
				return dice.NewProvable(key, strconv.Itoa(salt)).Roll(d)
			}
		},
		"fast": func() func(dice.Die) int { return dice.NewFast(1, 1).Roll },
	}
	// Fair dice pass these values of chi-squared, with sides-1 degrees of
	// freedom, once in a thousand trials.
	critical := map[int]float64{5: 18.467, 6: 20.515, 10: 27.877, 100: 148.230}
	const throws = 60_000
	for name, newRoller := range rollers {
		for sides, limit := range critical {
			roll, counts := newRoller(), make([]float64, sides)
			for range throws {
				counts[roll(dice.Die{Sides: sides})-1]++
			}
			chi, expected := 0.0, throws/float64(sides)
			for _, count := range counts {
				chi += (count - expected) * (count - expected) / expected
			}
			if chi > limit {
				t.Errorf("%s, d%d: chi-squared is %.1f, above %.1f", name, sides, chi, limit)
			}
		}
	}
}
