package dice_test

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain/dice"
)

// odometer is a roller that goes through every sequence of faces in turn.
type odometer struct {
	faces, sides []int
	next         int
}

func (o *odometer) Roll(d dice.Die) int {
	if o.next == len(o.faces) {
		o.faces, o.sides = append(o.faces, 1), append(o.sides, d.Sides)
	}
	o.next++
	return o.faces[o.next-1]
}

// turn moves to the next sequence, and reports whether there is one.
func (o *odometer) turn() bool {
	for last := len(o.faces) - 1; last >= 0; last-- {
		if o.faces[last] < o.sides[last] {
			o.faces[last]++
			o.faces, o.sides, o.next = o.faces[:last+1], o.sides[:last+1], 0
			return true
		}
	}
	return false
}

// bruteForce plays every way in which the dice can fall.
func bruteForce(play func(dice.Roller) int) dice.Spread {
	chances := map[int]*big.Rat{}
	for o, more := new(odometer), true; more; more = o.turn() {
		total, ways := play(o), int64(1)
		for _, sides := range o.sides {
			ways *= int64(sides)
		}
		if chances[total] == nil {
			chances[total] = new(big.Rat)
		}
		chances[total].Add(chances[total], big.NewRat(1, ways))
	}
	var outcomes []dice.TotalOdds
	mean := new(big.Rat)
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		outcomes = append(outcomes, dice.TotalOdds{Total: total, Chance: dice.ChanceOf(chances[total])})
		mean.Add(mean, new(big.Rat).Mul(big.NewRat(int64(total), 1), chances[total]))
	}
	return dice.Spread{Mean: dice.ChanceOf(mean), Distribution: outcomes}
}

func TestDistributionsEqualBruteForce(t *testing.T) {
	expressions := []string{"5", "-d4", "d%", "-(2d4-5)/2", "(d6+d4)*d3-3d4kl2", "2d10kh1/d3", "d6/-d2", "0*d6", "8d3kh4", "2d20dh1"}
	for count := 1; count <= 5; count++ {
		for sides := 1; sides <= 6; sides++ {
			pool := fmt.Sprintf("%dd%d", count, sides)
			expressions = append(expressions, pool, pool+"+d3", pool+"-d3", pool+"*d2", pool+"/d2")
			for n := 1; n < count; n++ {
				for _, selector := range []string{"kh", "kl", "dh", "dl"} {
					expressions = append(expressions, fmt.Sprint(pool, selector, n))
				}
			}
		}
	}
	for _, text := range expressions {
		e := dice.MustParse(text)
		got, err := e.Distribution()
		if err != nil {
			t.Fatal(err)
		}
		want := bruteForce(func(r dice.Roller) int { return e.Roll(r, dice.Die{}).Total })
		if diff := cmp.Diff(want, got.Spread()); diff != "" {
			t.Errorf("%s:\n%s", text, diff)
		}
	}
}

func TestThenWeighsBranchesOfUnequalSize(t *testing.T) {
	got := dice.Uniform(4).Then(func(x int) dice.Distribution {
		if x == 1 {
			return dice.Certain(0)
		}
		return dice.Uniform(x).Plus(dice.Uniform(6))
	})
	want := bruteForce(func(r dice.Roller) int {
		x := r.Roll(dice.Die{Sides: 4})
		if x == 1 {
			return 0
		}
		return r.Roll(dice.Die{Sides: x}) + r.Roll(dice.Die{Sides: 6})
	})
	if diff := cmp.Diff(want, got.Spread()); diff != "" || got.Len() != 10 {
		t.Errorf("%d totals, want 10\n%s", got.Len(), diff)
	}
}

// costliest are at the edge of what is accepted, each in its own way.
var costliest = []string{"d10000", "100d100", "700d2", "2d2800kh1", "100d100kh9", "270d6kh60", "700d2kh150", "d490*d490/100", "50d10*50d10/100", "52d27+52d27"}

func TestTheCostliestOddsAddUpToOne(t *testing.T) {
	for _, text := range costliest {
		d, err := dice.MustParse(text).Distribution()
		if err != nil {
			t.Error(err)
			continue
		}
		if all := d.Probability(func(int) bool { return true }); all.Cmp(big.NewRat(1, 1)) != 0 {
			t.Errorf("%s: the chances add up to %s", text, all)
		}
	}
}

func TestOddsThatCannotBeWorkedOutAreRefused(t *testing.T) {
	for _, text := range []string{
		"d6!", "1+(2d6!kh1)", "1000d10000", "1000d6", "100d100kh50", "d10000*d10000", "d5000*d5000/1000000",
		strings.Repeat("-", 18) + "(d490*d490)/100",
	} {
		if _, err := dice.MustParse(text).Distribution(); !errors.Is(err, dice.ErrNoOdds) {
			t.Errorf("%s gives %v, want odds_too_costly", text, err)
		}
	}
}
