package d6_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain/d6"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func fraction(c dice.Chance) string { return c.Numerator + "/" + c.Denominator }

func (s *stage) parseTest(who, fields string) game.Test {
	s.tb.Helper()
	test, err := s.rules.ParseTest(wire.Encode(settings(strings.Fields(fields))), s.people[who], s.cast)
	s.must(err)
	return test
}

func TestKnownOdds(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	s.introduce("vera")
	if got := fraction(s.parseTest("vera", "stat=shooting").Odds().Chance); got != "575/1296" {
		t.Errorf("Shooting 14 hits %s of the time, want 575/1296", got)
	}
	s = staged(t, "", "vera agility=14", "rat")
	preview, err := s.fight.Preview(gm, "vera", bodies("action", "strike target=rat", "escape"))
	s.must(err)
	if got := fraction(preview.Actions[1].Rolls[0].Chance); got != "721/1296" {
		t.Errorf("Agility 14 escapes %s of the time, want 721/1296", got)
	}
}

func TestOddsEqualBruteForce(t *testing.T) {
	t.Parallel()
	dice6 := map[string]int{
		"ability=Медицина difficulty=simple": 2, "stat=gunnery difficulty=medium": 3, "stat=shooting": 4,
		"characteristic=agility": 4, "save=5": 1,
	}
	for _, house := range []string{"", `{"comparison": "at_or_below"}`} {
		s := newStage(t, house)
		s.introduce("vera agility=14 endurance=8")
		for fields, n := range dice6 {
			for bonus := -13; bonus <= 15; bonus++ {
				test := s.parseTest("vera", fmt.Sprintf(`%s modifiers=[{"name":"x","value":%d}]`, fields, bonus))
				if got, want := fraction(test.Odds().Chance), enumerate(test, n); got != want {
					t.Errorf("%s %s %+d: odds %s, but %s of all throws pass", house, fields, bonus, got, want)
				}
			}
		}
	}
}

// enumerate rolls a test with every throw of n dice.
func enumerate(test game.Test, n int) string {
	throws, passes := int(math.Pow(6, float64(n))), 0
	for throw := range throws {
		faces := make([]int, n)
		for i := range faces {
			faces[i], throw = throw%6+1, throw/6
		}
		if result, _ := test.Roll(&game.Table{Dice: dice.NewEntered(faces)}); result.Success {
			passes++
		}
	}
	return big.NewRat(int64(passes), int64(throws)).String()
}

func TestPreviewsAgreeWithPlay(t *testing.T) {
	t.Parallel()
	const plays = 200_000
	for name, c := range map[string]struct {
		house, rat string
		// The last action is measured, by the health that victim loses.
		actions []string
		victim  string
	}{
		"shot through cover and armour": {"", "cover=light armour=3", []string{"shoot target=rat weapon=rifle"}, "rat"},
		"shot that is resisted":         {"", "endurance=16", []string{"shoot target=rat"}, "rat"},
		"throw, natural resistance":     {`{"resistance_die": "natural"}`, "endurance=19", []string{"throw target=rat"}, "rat"},
		"blow through defence":          {`{"comparison": "at_or_below"}`, "armour=4 endurance=13", []string{"strike target=rat"}, "rat"},
		"punch at the helpless":         {"", "agility=0", []string{"strike target=rat weapon=unarmed"}, "rat"},
		"parting blow":                  {"", "strength=7", []string{"strike target=rat", "escape"}, "vera"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := staged(t, c.house, "vera strength=13 agility=13 fighting=15 armour=1", "rat "+c.rat, "third")
			actions := bodies("action", c.actions...)
			preview, err := s.fight.Preview(gm, "vera", actions)
			s.must(err)
			rolls := preview.Actions[len(actions)-1].Rolls
			forecast := rolls[slices.IndexFunc(rolls, func(r game.RollForecast) bool { return r.Damage != nil })].Damage

			play, err := d6.Replayer(s.fight, "vera", game.Turn{Actions: actions})
			s.must(err)
			table, losses := &game.Table{Dice: dice.NewFast(7, 7), Unattended: true}, map[int]int{}
			for range plays {
				losses[20-sheetIn(play(table), c.victim).HealthPoints]++
			}
			for _, outcome := range forecast.Distribution {
				p := outcome.Chance.Value
				if seen := float64(losses[outcome.Total]) / plays; math.Abs(seen-p) > 4*math.Sqrt(p*(1-p)/plays) {
					t.Errorf("a loss of %d has chance %.5f, and came up %.5f of the time", outcome.Total, p, seen)
				}
				delete(losses, outcome.Total)
			}
			if len(losses) > 0 {
				t.Errorf("these losses were not forecast: %v", losses)
			}
		})
	}
}

func TestPreviewWorkedByHand(t *testing.T) {
	t.Parallel()
	// The shot always hits for 3. With +2, a d6 of 1 to 3 blocks half and leaves 2; the rest block all.
	s := staged(t, "", `vera shooting=25 damage="3"`, "rat endurance=16")
	preview, err := s.fight.Preview(gm, "vera", bodies("action", "shoot target=rat", "finish_off target=rat weapon=axe"))
	s.must(err)
	var got []string
	for _, outcome := range preview.Actions[0].Rolls[0].Damage.Distribution {
		got = append(got, fmt.Sprint(outcome.Total, ": ", fraction(outcome.Chance)))
	}
	if diff := cmp.Diff([]string{"0: 1/2", "2: 1/2"}, got); diff != "" {
		t.Error(diff)
	}
	if warning := preview.Actions[1].Warning; preview.APLeft != 1 || warning == nil || warning.Code != d6.ErrNotUnconscious.ID {
		t.Errorf("want 1 AP left and a warning that the rat is conscious, got %d and %v", preview.APLeft, warning)
	}
}

func TestPreviewLeavesOutExplodingDamage(t *testing.T) {
	t.Parallel()
	s := staged(t, "", "vera damage=1d6!", "rat")
	preview, err := s.fight.Preview(gm, "vera", bodies("action", "shoot target=rat"))
	s.must(err)
	roll := preview.Actions[0].Rolls[0]
	if roll.Damage != nil || fraction(roll.Chance) != "575/1296" || len(preview.Assumes) != 1 || preview.Assumes[0].ID != "no_damage_odds" {
		t.Errorf("want the chance to hit, no damage and the reason, got %s", wire.Encode(preview.Actions))
	}
}
