package d100_test

import (
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestOddsEqualBruteForce(t *testing.T) {
	t.Parallel()
	for _, body := range []string{
		`{"skill": "dodge"}`,
		`{"characteristic": "agility", "difficulty": "impossible", "light": "dark"}`,
		`{"characteristic": "strength", "difficulty": "elementary"}`,
		`{"skill": "dodge", "helpers": ["$b"], "against": {"character": "$c", "characteristic": "melee"}}`,
		`{"characteristic": "strength", "difficulty": "elementary", "against": {"character": "$b", "characteristic": "melee", "difficulty": "elementary"}}`,
	} {
		for _, extremes := range []bool{false, true} {
			s := newStage(t, object{"natural_extremes": extremes})
			s.fight("a red - agility=33 strength=67\nb red - dodge=2 melee=55\nc red - melee=58")
			raw := os.Expand(body, func(name string) string { return s.named[name].ID.String() })
			test := must(s.rules.ParseTest(wire.Raw(raw), s.named["a"], s.cast))

			wins, want := int64(0), game.TestOdds{}
			var runs []int64
			for face := range 10_000 {
				result, _ := test.Roll(&game.Table{Dice: dice.NewEntered([]int{face/100 + 1, face%100 + 1})})
				if result.Success {
					wins++
				}
				own := game.DegreeOdds{Success: result.Success, Degrees: *result.Degrees}
				if result.Passed != nil {
					own.Success = *result.Passed
				}
				if len(runs) == 0 || own != want.Degrees[len(runs)-1] {
					want.Target, want.Degrees, runs = result.Target, append(want.Degrees, own), append(runs, 0)
				}
				runs[len(runs)-1]++
			}
			want.Chance = dice.ChanceOf(big.NewRat(wins, 10_000))
			for i, n := range runs {
				want.Degrees[i].Chance = dice.ChanceOf(big.NewRat(n, 10_000))
			}
			if diff := cmp.Diff(want, test.Odds()); diff != "" {
				t.Errorf("%s, natural extremes %t (-counted +odds):\n%s", body, extremes, diff)
			}
		}
	}
}

// The cast of TestPreviewsAgreeWithPlay has the health for any damage, so that
// nobody goes down in mid-attack.
const (
	attacker = "a red 0,0 sword:penetration=1 smg:hand=off,penetration=1 melee=65 shooting=90 strength=55\n"
	duellist = `x blue 1,0 sword reaction=best max_health=500 armour={"head":1,"body":3,"legs":2} toughness=60`
	sleeper  = `x blue 1,0 helpless max_health=500 armour={"arms":4}`
	sentry   = `x blue 8,0 reaction=best max_health=500 armour={"body":1}`
	gunline  = `cover wall 0,15 radius=1 armour=2
		x blue 0,15 reaction=best max_health=500 armour={"body":2}
		y blue 0,16.5 reaction=dodge max_health=500 dodge=2`
)

func TestPreviewsAgreeWithPlay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ against, plan string }{
		"attack":      {duellist, "attack x"},
		"bare hands":  {duellist, "attack x weapon=unarmed location=head"},
		"helpless":    {sleeper, "attack x"},
		"guarded":     {duellist, "guarded_attack x"},
		"all-out":     {duellist, "all_out_attack x"},
		"charge":      {sentry, "charge x"},
		"swift":       {duellist, "swift_attack x"},
		"feint":       {duellist, "feint x; attack x"},
		"trip":        {duellist, "trip x"},
		"stun":        {duellist, "stun x"},
		"grab":        {duellist, "grab x"},
		"wrestle":     {duellist, "wrestle"},
		"aimed shot":  {gunline, "aim; shoot x"},
		"burst":       {gunline, "burst x spread=y"},
		"suppression": {gunline, "suppress area=0,15~2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f, plan := newStage(t, nil).fight(attacker+c.against), planOf("a: "+c.plan)
			if name == "wrestle" {
				grab(t, f)
			}
			compare(t, must(f.Preview(gm, "a", plan.Actions)), replay(f, plan))
		})
	}
}

// grab plays a round in which a hits x and x fails to react.
func grab(t *testing.T, f game.Fight) {
	t.Helper()
	table := &game.Table{Dice: loaded{dice.NewEntered([]int{1, 100}), map[string]int{}}}
	if err := playRound(f, table, []game.Plan{planOf("a: grab x")}); err != nil {
		t.Fatal(err)
	}
	f.Advance(table)
}

// tally counts what came of the nth roll of a plan, and to whom.
type tally struct {
	plays     int
	successes map[int]int
	jams      map[int]int
	damage    map[wound]int
	nerve     map[string]int
	stuns     [2]int // tried, and stunned
}

type wound struct {
	roll   int
	victim string
	amount int
}

// replay plays a plan from the same start many times. It stops the fight at the
// planner's turn, and plays only that.
func replay(f game.Fight, plan game.Plan) tally {
	table := &game.Table{Dice: loaded{dice.NewFast(1, 0), orderOf([]game.Plan{plan})}, Pace: game.PaceTurn}
	if err := playRound(f, table, []game.Plan{plan}); err != nil {
		panic(err)
	}
	f.Advance(table)
	if err := f.Answer(table, f.Prompts()[0], game.ChoiceContinue); err != nil {
		panic(err)
	}
	n := tally{plays: 200_000, successes: map[int]int{}, jams: map[int]int{}, damage: map[wound]int{}, nerve: map[string]int{}}
	if raceDetector {
		n.plays /= 20
	}
	for range n.plays {
		table.Events = table.Events[:0]
		f.Clone().Advance(table)
		n.count(table.Events)
	}
	return n
}

func (n *tally) count(events []game.Event) {
	roll := -1
	var wounds []wound
	for _, e := range events {
		switch fact := e.Fact.(type) {
		case d100.AttackRolled:
			roll++
			n.successes[roll] += min(fact.Hits, 1)
			n.jams[roll] += one(fact.Jammed)
		case d100.ContestRolled:
			roll++
			n.successes[roll] += one(fact.Won)
		case d100.NerveTested:
			n.nerve[fact.Actor.ID] += one(fact.Check.Success)
		case d100.StunRolled:
			n.stuns[0]++
			n.stuns[1] += min(fact.Rounds, 1)
		case d100.Damaged:
			i := slices.IndexFunc(wounds, func(w wound) bool { return w.roll == roll && w.victim == fact.Target.ID })
			if i < 0 {
				i, wounds = len(wounds), append(wounds, wound{roll: roll, victim: fact.Target.ID})
			}
			wounds[i].amount += fact.Amount
		}
	}
	for _, w := range wounds {
		n.damage[w]++
	}
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func compare(t *testing.T, preview game.Preview, n tally) {
	t.Helper()
	near := func(what string, chance dice.Chance, count, of int) {
		p := chance.Value
		if spread := 4.5*math.Sqrt(float64(of)*p*(1-p)) + 2; math.Abs(float64(count)-p*float64(of)) > spread {
			t.Errorf("%s: forecast %.5f, but it came %d times in %d", what, p, count, of)
		}
	}
	roll, forecast := -1, 0
	for _, action := range preview.Actions {
		for _, r := range action.Rolls {
			switch r.Purpose {
			case "hit", "contest":
				roll++
				near(r.Purpose, r.Chance, n.successes[roll], n.plays)
			case "nerve":
				near("nerve of "+r.Against.ID, r.Chance, n.nerve[r.Against.ID], n.plays)
			case "stun":
				near("stun", r.Chance, n.stuns[1], n.stuns[0])
			}
			if r.Jam != nil {
				near("jam", *r.Jam, n.jams[roll], n.plays)
			}
			if r.Damage == nil {
				continue
			}
			for _, o := range r.Damage.Distribution[1:] { // with all the rest right, so is the least
				w := wound{roll, r.Against.ID, o.Total}
				near(fmt.Sprintf("%+v", w), o.Chance, n.damage[w], n.plays)
				forecast += n.damage[w]
			}
			if least := r.Damage.Distribution[0].Total; least > 0 {
				forecast += n.damage[wound{roll, r.Against.ID, least}]
			}
		}
	}
	dealt := 0
	for w, count := range n.damage {
		dealt += count * min(w.amount, 1)
	}
	if roll != len(n.successes)-1 || dealt != forecast {
		t.Errorf("play made %d rolls and %d wounds; the preview has %d and covers %d", len(n.successes), dealt, roll+1, forecast)
	}
}

// A shot at 40 hits a target with no armour 2 times in 5, and he dodges 2 in 5
// of those. d10 − 4 then does 1 to 6, each 1 time in 10: 6/25 × 21/10 on average.
func TestAPreviewIsExact(t *testing.T) {
	t.Parallel()
	f := newStage(t, nil).fight("a red 0,0 pistol\nx blue 15,0 reaction=best")
	roll := must(f.Preview(gm, "a", planOf("a: shoot x").Actions)).Actions[0].Rolls[0]
	got := []dice.Chance{roll.Chance, *roll.Jam, roll.Damage.Mean}
	want := []dice.Chance{dice.ChanceOf(big.NewRat(2, 5)), dice.ChanceOf(big.NewRat(1, 20)), dice.ChanceOf(big.NewRat(63, 125))}
	if !slices.Equal(got, want) {
		t.Errorf("hit, jam and mean damage are %v, want %v", got, want)
	}
}

func TestACostlyDamageForecastIsSkippedAndSaidToBe(t *testing.T) {
	t.Parallel()
	for _, damage := range []string{"100d100", "1d10!"} {
		f := newStage(t, nil).fight("a red 0,0 pistol:damage=" + damage + "\nx blue 15,0")
		preview := must(f.Preview(gm, "a", planOf("a: shoot x").Actions))
		said := slices.ContainsFunc(preview.Assumes, func(a game.Assumption) bool { return a.ID == "damage_skipped" })
		if roll := preview.Actions[0].Rolls[0]; !said || roll.Damage != nil || roll.Chance.Value != 0.4 {
			t.Errorf("%s: assumes %v, forecast %+v", damage, preview.Assumes, roll)
		}
	}
}

// The prone y is 1 m off and x is 9: the blow would turn on y, at 40 + 2 × 10.
func TestAPreviewFollowsARetargetedAction(t *testing.T) {
	t.Parallel()
	f := newStage(t, object{"stale_plan": "retarget"}).fight("a red 0,0 sword\nx blue 9,0\ny blue 1,0 prone")
	preview := must(f.Preview(gm, "a", planOf("a: attack x").Actions))
	blow := preview.Actions[0]
	said := slices.ContainsFunc(preview.Assumes, func(a game.Assumption) bool { return a.ID == "retargeted" && a.Combatant == "y" })
	if !said || blow.Warning != nil || len(blow.Rolls) != 1 || blow.Rolls[0].Against.ID != "y" || blow.Rolls[0].Number != 60 {
		t.Errorf("forecast %s, assuming %v", wire.Encode(blow), preview.Assumes)
	}
}

func TestAPreviewEndsAWatchWithAnyOtherAction(t *testing.T) {
	t.Parallel()
	f, table := newStage(t, nil).fight("a red 0,0 pistol\nx blue 15,0"), &game.Table{Dice: dice.NewFast(1, 0)}
	if err := playRound(f, table, []game.Plan{planOf("a: overwatch area=5,0~1")}); err != nil {
		t.Fatal(err)
	}
	f.Advance(table)
	for plan, kept := range map[string]bool{"a: hold_overwatch": true, "a: aim; hold_overwatch": false} {
		actions := must(f.Preview(gm, "a", planOf(plan).Actions)).Actions
		if warning := actions[len(actions)-1].Warning; (warning == nil) != kept {
			t.Errorf("%s warns of %v", plan, warning)
		}
	}
}
