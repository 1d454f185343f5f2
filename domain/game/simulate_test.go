package game_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// duel is a game small enough to solve by hand. Each round both duellists fire
// at once, and each hits on a d4 at or below his skill. Only the first one kills.
type duel struct {
	game.Fight
	skills  [2]int
	status  game.Status
	pair    [2]game.Combatant
	onRound func()
}

func newDuel(first, second int) *duel {
	return &duel{skills: [2]int{first, second}, status: game.Status{Phase: game.BetweenRounds}, onRound: func() {}, pair: [2]game.Combatant{
		{Ref: game.Ref{ID: "onegin"}, Side: "city", AmmoSpent: 5},
		{Ref: game.Ref{ID: "lensky"}, Side: "country"},
	}}
}

func (d *duel) Clone() game.Fight        { return new(*d) }
func (d *duel) Status() game.Status      { return d.status }
func (d *duel) Roster() []game.Combatant { return d.pair[:] }

func (d *duel) OpenRound(*game.Table) error {
	d.status = game.Status{Round: d.status.Round + 1, Phase: game.Turns}
	return nil
}

func (d *duel) Advance(t *game.Table) {
	if d.status.Phase != game.Turns {
		return
	}
	d.onRound()
	for i, skill := range d.skills {
		d.pair[i].AmmoSpent++
		d.pair[1-i].Down = t.Roll(dice.Die{Sides: 4}) <= skill
	}
	d.pair[1].Dead = d.pair[1].Down
	d.status.Phase, d.status.Decided = game.BetweenRounds, d.pair[0].Down || d.pair[1].Down
	if i := slices.IndexFunc(d.pair[:], func(c game.Combatant) bool { return !c.Down }); d.status.Decided && i >= 0 {
		d.status.Winner = d.pair[i].Side
	}
}

func simulate(tb testing.TB, fight game.Fight, runs int, seed uint64) game.Simulation {
	tb.Helper()
	s, err := game.Simulate(tb.Context(), fight, runs, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// With chances of 1/2 and 1/4 a round is the last 5 times in 8. Of those 5, the
// first duellist alone hits in 3, the second alone in 1, and both in 1.
func TestASimulationAgreesWithTheSolvedDuel(t *testing.T) {
	s := simulate(t, newDuel(2, 1), game.MaxRuns, 1)
	for name, c := range map[string]struct{ got, want float64 }{
		"the first wins":       {s.Sides[0].WinRate, 3.0 / 5},
		"the second wins":      {s.Sides[1].WinRate, 1.0 / 5},
		"both fall":            {float64(s.Draws) / game.MaxRuns, 1.0 / 5},
		"the first goes down":  {s.Combatants[0].DownRate, 2.0 / 5},
		"the first dies":       {s.Combatants[0].DeathRate, 0},
		"the second dies":      {s.Combatants[1].DeathRate, 4.0 / 5},
		"it ends in round 1":   {s.Rounds.Distribution[0].Rate, 5.0 / 8},
		"it ends in round 2":   {s.Rounds.Distribution[1].Rate, 15.0 / 64},
		"rounds":               {s.Rounds.Mean, 8.0 / 5},
		"the first one's shot": {s.Combatants[0].AmmoUsed, 8.0 / 5},
	} {
		if math.Abs(c.got-c.want) > 0.02 {
			t.Errorf("%s: %.3f, want %.3f", name, c.got, c.want)
		}
	}
	if sum := s.Sides[0].Wins + s.Sides[1].Wins + s.Draws + s.Stalemates; sum != game.MaxRuns {
		t.Errorf("the outcomes add up to %d", sum)
	}
}

func TestASimulationFinishesTheRoundInPlay(t *testing.T) {
	fight := newDuel(4, 0)
	fight.status = game.Status{Round: 7, Phase: game.Turns}
	// With n wins in n runs, Wilson's lower bound is n / (n + 1.96²).
	want := game.Simulation{
		Runs: 10, Seed: 3, RoundLimit: 107,
		Sides: []game.SideOdds{
			{Side: "city", Wins: 10, WinRate: 1, Interval: game.Interval{Low: 0.7225, High: 1}},
			{Side: "country", Interval: game.Interval{Low: 0, High: 0.2775}},
		},
		Rounds: game.RoundOdds{Mean: 7, Distribution: []game.RoundCount{{Round: 7, Runs: 10, Rate: 1}}},
		Combatants: []game.CombatantOdds{
			{Ref: game.Ref{ID: "onegin"}, Side: "city", AmmoUsed: 1},
			{Ref: game.Ref{ID: "lensky"}, Side: "country", DownRate: 1, DeathRate: 1, AmmoUsed: 1},
		},
	}
	if diff := cmp.Diff(want, simulate(t, fight, 10, 3), cmpopts.EquateApprox(0, 1e-4)); diff != "" {
		t.Error(diff)
	}
}

func TestIntervalsHoldTheTrueRateNineteenTimesInTwenty(t *testing.T) {
	held := 0
	for seed := range uint64(1000) {
		if in := simulate(t, newDuel(2, 1), 100, seed).Sides[0].Interval; in.Low <= 0.6 && 0.6 <= in.High {
			held++
		}
	}
	if held < 925 || held > 975 {
		t.Errorf("%d intervals of 1000 hold the true rate, want about 950", held)
	}
}

func TestStalematesAreCountedApart(t *testing.T) {
	s := simulate(t, newDuel(0, 0), 5, 1)
	if s.Stalemates != 5 || s.Draws != 0 || s.RoundLimit != 100 || s.Combatants[0].AmmoUsed != 100 || s.Rounds.Mean != 0 || len(s.Rounds.Distribution) != 0 {
		t.Errorf("got %+v, want five stalemates of 100 rounds", s)
	}
}

func TestASimulationOutOfBudgetAnswersWithItsFirstRuns(t *testing.T) {
	within := func(budget int64) game.Simulation {
		s, err := game.SimulateWithin(t.Context(), newDuel(2, 1), game.MaxRuns, 7, budget)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	cut := within(1_000_000)
	if cut.Runs < 100 || cut.Runs >= game.MaxRuns || cut.RunsAsked != game.MaxRuns {
		t.Fatalf("%d runs of %d were played", cut.Runs, cut.RunsAsked)
	}
	want := simulate(t, newDuel(2, 1), cut.Runs, 7)
	want.RunsAsked = game.MaxRuns
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 16} {
		runtime.GOMAXPROCS(cores)
		if diff := cmp.Diff(want, within(1_000_000)); diff != "" {
			t.Errorf("on %d cores: %s", cores, diff)
		}
	}
	if least := within(0); least.Runs != 1 {
		t.Errorf("with no budget, %d runs were played, want one", least.Runs)
	}
	if whole := within(game.SimulationBudget); whole.Runs != game.MaxRuns || whole.RunsAsked != 0 {
		t.Errorf("a duel was played %d times, of %d", whole.Runs, whole.RunsAsked)
	}
}

func TestASimulationStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var late atomic.Int64
	fight := newDuel(0, 0)
	fight.onRound = func() {
		cancel()
		late.Add(1)
	}
	if _, err := game.Simulate(ctx, fight, game.MaxRuns, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
	if cores := int64(runtime.GOMAXPROCS(0)); late.Load() > cores {
		t.Errorf("%d rounds were played, want at most one on each of %d cores", late.Load(), cores)
	}
}

func TestRunsHaveARange(t *testing.T) {
	for _, runs := range []int{-1, 0, game.MaxRuns + 1} {
		if _, err := game.Simulate(t.Context(), newDuel(2, 1), runs, 1); !errors.Is(err, domain.ErrInvalid) {
			t.Errorf("%d runs give %v", runs, err)
		}
	}
}

func TestAPanicInTheRulesFailsOnlyTheSimulation(t *testing.T) {
	fight := newDuel(2, 1)
	fight.onRound = func() { panic("misfire") }
	if _, err := game.Simulate(t.Context(), fight, 10, 1); err == nil || !strings.Contains(err.Error(), "misfire") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}
