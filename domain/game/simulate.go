package game

import (
	"context"
	"fmt"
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
)

// Simulate plays a fight from its present state to its end, runs times over,
// with everyone on autopilot. It leaves the fight as it is.
//
// It uses every core, and each run has dice of its own, so the answer depends
// only on the fight, runs and seed. It returns ctx's error soon after ctx ends.
func Simulate(ctx context.Context, fight Fight, runs int, seed uint64) (Simulation, error) {
	if runs < 1 || runs > MaxRuns {
		return Simulation{}, domain.ErrInvalid.New(fmt.Sprintf("runs: 1–%d", MaxRuns)).At("runs")
	}
	total := newTally(fight)
	var next atomic.Uint64
	last := uint64(runs)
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
			for run := next.Add(1); run <= last; run = next.Add(1) {
				copied := fight.Clone()
				if err := playOut(ctx, copied, dice.NewFast(seed, run), total.roundLimit, yield); err != nil {
					return err
				}
				total.add(copied.Status(), copied.Roster())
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

// playOut plays until the fight is decided, or round limit is over.
func playOut(ctx context.Context, fight Fight, roller dice.Roller, limit int, yield func()) error {
	table := &Table{Dice: roller, Pace: PaceRound, Unattended: true}
	for ctx.Err() == nil {
		fight.Advance(table)
		status := fight.Status()
		if status.Phase != BetweenRounds {
			return fmt.Errorf("simulate: round %d stopped for an answer with nobody at the table", status.Round)
		}
		if status.Decided || status.Round >= limit {
			return nil
		}
		if err := fight.OpenRound(table); err != nil {
			return fmt.Errorf("simulate: open round %d: %w", status.Round+1, err)
		}
		yield()
	}
	return ctx.Err()
}
