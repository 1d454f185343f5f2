package dice_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
)

func bracketed(depth int) string {
	return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth)
}

var notation = []struct {
	typed, canonical string
	faces            []int
	total            int
}{
	{"2d6", "2d6", []int{3, 4}, 7},
	{"2D6", "2d6", []int{3, 4}, 7},
	{"4д6+2", "4d6+2", []int{1, 2, 3, 4}, 12},
	{"Д10", "1d10", []int{10}, 10},
	{"1к20", "1d20", []int{20}, 20},
	{"К20", "1d20", []int{1}, 1},
	{"d%", "1d100", []int{100}, 100},
	{"d10000", "1d10000", []int{10000}, 10000},
	{"7", "7", nil, 7},
	{" 2 d 6\u00a0+ 1\n", "2d6+1", []int{1, 1}, 3},
	{"\ufeffd6", "1d6", []int{2}, 2},
	{"d6+-2", "1d6-2", []int{1}, -1},
	{"1++-7/2", "1-7/2", nil, -2},
	{"d6\u22121", "1d6-1", []int{4}, 3},
	{"d6 \u2013 1", "1d6-1", []int{4}, 3},
	{"d6\u20141", "1d6-1", []int{4}, 3},
	{"2+3*d4", "2+3*1d4", []int{4}, 14},
	{"(2+3)×d4", "(2+3)*1d4", []int{4}, 20},
	{"10-d4-d4", "10-1d4-1d4", []int{3, 2}, 5},
	{"d6/2", "1d6/2", []int{5}, 2},
	{"-d6/2", "-1d6/2", []int{5}, -3},
	{"d6/-2", "1d6/-2", []int{5}, -3},
	{"4d6kh3", "4d6kh3", []int{2, 6, 1, 5}, 13},
	{"4d6KL3", "4d6kl3", []int{2, 6, 1, 5}, 8},
	{"4d6dh1", "4d6dh1", []int{2, 6, 1, 5}, 8},
	{"4d6dl2", "4d6dl2", []int{2, 6, 1, 5}, 11},
	{"2к20кh", "2d20kh1", []int{7, 19}, 19},
	{"2d6!", "2d6!", []int{6, 6, 2, 3}, 17},
	{"2d6kh2!", "2d6!kh2", []int{6, 2, 3}, 9},
	{bracketed(20), bracketed(20), nil, 1},
}

func TestNotation(t *testing.T) {
	for _, c := range notation {
		e, err := dice.Parse(c.typed)
		if err != nil {
			t.Errorf("%q: %v", c.typed, err)
			continue
		}
		roller := dice.NewEntered(c.faces)
		got := e.Roll(roller, dice.Die{})
		if e.String() != c.canonical || got.Total != c.total || !slices.Equal(got.Faces, c.faces) || roller.Err() != nil {
			t.Errorf("%q is %s and gives %+v, %v; want %s and %d", c.typed, e, got, roller.Err(), c.canonical, c.total)
		}
	}
}

var badNotation = []struct {
	typed    string
	position int
	cause    string
}{
	{"", 1, "expected a number"},
	{"2d6+", 5, "expected a number"},
	{"2д6 урона", 5, "unexpected text"},
	{"2d6 3", 5, "unexpected text"},
	{"1.5d6", 2, "unexpected text"},
	{"d6)", 3, "unexpected text"},
	{"(d6", 4, "closing bracket"},
	{"2d", 3, "sides"},
	{"d0", 2, "sides"},
	{"d10001", 2, "sides"},
	{"0d6", 1, "1,000 dice"},
	{"1001d6", 1, "1,000 dice"},
	{"600d6+401d6", 7, "1,000 dice"},
	{"999999d999999", 1, "1,000 dice"},
	{"18446744073709551617d6", 1, "1,000 dice"},
	{"1000000001", 1, "total"},
	{"d10000*d10000*11", 14, "total"},
	{"6/0", 2, "divisor"},
	{"6/(d6-3)", 2, "divisor"},
	{"4d6kh5", 4, "keep or drop"},
	{"4d6kh0", 4, "keep or drop"},
	{"4d6dl4", 4, "keep or drop"},
	{"d1!", 2, "cannot explode"},
	{bracketed(21), 22, "20 deep"},
	{bracketed(10_000), 501, "500 characters"},
	// Spelled out it has 599 characters, and could not be read back from storage.
	{strings.Repeat("d%+", 99) + "d%", 299, "500 characters"},
}

func TestBadNotationIsPlacedAndExplained(t *testing.T) {
	for _, c := range badNotation {
		_, err := dice.Parse(c.typed)
		e, ok := errors.AsType[*domain.Error](err)
		if !ok || e.Code != dice.ErrBadExpression {
			t.Errorf("%.30q gives %v, want bad_expression", c.typed, err)
			continue
		}
		detail := e.Detail(domain.Voice{Lang: domain.English})
		if !strings.Contains(detail, fmt.Sprintf("position %d:", c.position)) || !strings.Contains(detail, c.cause) {
			t.Errorf("%.30q gives %q, want position %d and %q", c.typed, detail, c.position, c.cause)
		}
	}
}

func TestOfEqualFacesTheLaterIsDropped(t *testing.T) {
	got := dice.MustParse("d4+3d6kh2").Roll(dice.NewEntered([]int{1, 2, 5, 2}), dice.Die{})
	if !slices.Equal(got.Dropped, []int{3}) || got.Total != 8 {
		t.Errorf("got %+v, want the last die dropped and a total of 8", got)
	}
}

// highest is a roller that always gives the top face.
type highest struct{}

func (highest) Roll(d dice.Die) int { return d.Sides }

func TestExplosionsEnd(t *testing.T) {
	if got := dice.MustParse("d2!+d2!").Roll(highest{}, dice.Die{}); len(got.Faces) != 2+dice.MaxDice {
		t.Errorf("%d dice were thrown, want %d", len(got.Faces), 2+dice.MaxDice)
	}
}

// Whatever is accepted can be rolled, stays within its bounds, and means the
// same when its canonical spelling is read back.
func FuzzParse(f *testing.F) {
	for _, c := range notation {
		f.Add(c.typed)
	}
	for _, c := range badNotation {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		e, err := dice.Parse(typed)
		if err != nil {
			if !errors.Is(err, dice.ErrBadExpression) {
				t.Fatalf("refused with %v", err)
			}
			return
		}
		var stored dice.Expression
		text, _ := e.MarshalText()
		if err := stored.UnmarshalText(text); err != nil || !stored.Equal(e) {
			t.Fatalf("%s reads back as %s, %v", e, stored, err)
		}
		total := e.Roll(dice.NewFast(1, 1), dice.Die{}).Total
		if again := stored.Roll(dice.NewFast(1, 1), dice.Die{}).Total; again != total {
			t.Fatalf("%s gives %d, and %d once stored", e, total, again)
		}
		low, high := e.Bounds()
		for _, n := range []int{total, e.Roll(highest{}, dice.Die{}).Total} {
			if n < low || n > high || low < -dice.MaxTotal || high > dice.MaxTotal {
				t.Fatalf("%s gives %d, with bounds %d to %d", e, n, low, high)
			}
		}
	})
}
