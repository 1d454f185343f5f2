package game

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
)

// Limits on a simulation.
const (
	MaxRuns = 20000
	// StalemateRounds is how many more rounds a run may open before it is given up.
	StalemateRounds = 100
	// SimulationBudget is the work that a server gives one simulation: up to
	// a minute of one core. docs/encounters.md says how work is counted.
	SimulationBudget = 600_000_000
)

// Work is counted and not timed, so that a seed gives the same answer on any
// machine. The weights are near the costs, in dice.
const (
	workPerDie  = 1
	workPerTurn = 150
	// workPerPair is for each combatant's look at each other one, once a round.
	workPerPair = 1
)

// Simulate plays a fight from its present state to its end, runs times over,
// with everyone on autopilot. It leaves the fight as it is.
//
// It uses every core, and each run has dice of its own, so the answer depends
// only on the fight, runs and seed. It returns ctx's error soon after ctx ends.
func Simulate(ctx context.Context, fight Fight, runs int, seed uint64) (Simulation, error) {
	return SimulateWithin(ctx, fight, runs, seed, math.MaxInt64)
}

// SimulateWithin is [Simulate] that stops after the run which uses up a budget of
// work. The answer is then that of asking for so many runs, bar RunsAsked.
func SimulateWithin(ctx context.Context, fight Fight, runs int, seed uint64, budget int64) (Simulation, error) {
	if runs < 1 || runs > MaxRuns {
		return Simulation{}, domain.ErrInvalid.New(fmt.Sprintf("runs: 1–%d", MaxRuns)).At("runs")
	}
	total := newTally(fight, budget)
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for worker := range min(runs, runtime.GOMAXPROCS(0)) {
		yield := runtime.Gosched
		if worker == 0 {
			yield = napper()
		}
		group.Go(func() (err error) {
			// No request's own recovery reaches this goroutine.
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("simulate with seed %d: %v", seed, cause)
				}
			}()
			for run := next.Add(1); run <= int64(runs); run = next.Add(1) {
				end, err := playOut(ctx, fight.Clone(), dice.NewFast(seed, uint64(run)), total.roundLimit, budget, yield) //nolint:gosec // runs count from 1
				if err != nil || !total.add(int(run), end) {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Simulation{}, err
	}
	return total.simulation(runs, seed), nil
}

// napper returns a yield that sleeps for an instant every millisecond. While no
// core is ever idle, Go looks at the network only every 10 ms, and a request
// would wait for that at each trip to the database.
func napper() (yield func()) {
	woke := time.Now()
	return func() {
		if time.Since(woke) >= time.Millisecond {
			time.Sleep(time.Microsecond)
			woke = time.Now()
		}
	}
}

// playOut plays until the fight is decided, or round limit is over, or its walls
// alone have used up the budget.
func playOut(ctx context.Context, fight Fight, roller dice.Roller, limit int, budget int64, yield func()) (ending, error) {
	table := &Table{Dice: roller, Pace: PaceRound, Unattended: true}
	metered := func() int64 { return 0 }
	if m, ok := fight.(Metered); ok {
		metered = m.Meter()
	}
	for rounds := 1; ctx.Err() == nil; rounds++ {
		fight.Advance(table)
		status := fight.Status()
		if status.Phase != BetweenRounds {
			return ending{}, fmt.Errorf("simulate: round %d stopped for an answer with nobody at the table", status.Round)
		}
		if status.Decided || status.Round >= limit || metered() > budget {
			roster := fight.Roster()
			n := int64(len(roster))
			// With nothing logged, the table has counted every die.
			return ending{status, roster, int64(rounds)*n*(workPerTurn+n*workPerPair) + int64(table.thrown)*workPerDie + metered()}, nil
		}
		if err := fight.OpenRound(table); err != nil {
			return ending{}, fmt.Errorf("simulate: open round %d: %w", status.Round+1, err)
		}
		yield()
	}
	return ending{}, ctx.Err()
}
