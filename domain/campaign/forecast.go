package campaign

import (
	"cmp"
	"context"
	"math/rand/v2"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/fair"
)

const (
	// simulationsAtOnce run on one server, each for a different campaign. Each
	// takes every core it can.
	simulationsAtOnce = 2
	defaultRuns       = 1000
)

// simulationLine bounds those that run or wait.
var simulationLine = fair.Limits{Parties: 8, JobsEach: 2}

// Options lists what a combatant whom the caller plays may do.
func (s *Session) Options(ctx context.Context, id domain.ID, typed string) (game.Options, error) {
	sc, err := s.scene(ctx, id)
	if err != nil {
		return game.Options{}, err
	}
	combatant, err := sc.ownInPath(typed)
	if err := cmp.Or(err, sc.requireOpen()); err != nil {
		return game.Options{}, err
	}
	return sc.fight.Options(sc.viewer(), combatant.ID), nil
}

// PreviewInput is a plan or a turn, which may be half built.
type PreviewInput struct {
	Combatant string     `json:"combatant" minLength:"1" maxLength:"200"`
	Actions   []wire.Raw `json:"actions,omitzero" maxItems:"50" shape:"action"`
	Micro     []string   `json:"micro,omitzero" maxItems:"50" maxLength:"200" doc:"Ignored, as is end_turn, so that a plan or a turn can be sent as it is."`
	EndTurn   *bool      `json:"end_turn,omitzero"`
}

// Preview forecasts the actions of a combatant whom the caller plays.
func (s *Session) Preview(ctx context.Context, id domain.ID, in PreviewInput) (game.Preview, error) {
	sc, err := s.scene(ctx, id)
	if err != nil {
		return game.Preview{}, err
	}
	combatant, err := sc.own(in.Combatant)
	if err := cmp.Or(domain.Under(err, "combatant"), sc.requireOpen()); err != nil {
		return game.Preview{}, err
	}
	return sc.fight.Preview(sc.viewer(), combatant.ID, in.Actions)
}

// SimulationInput is the body of a simulation.
type SimulationInput struct {
	Runs int    `json:"runs,omitzero" minimum:"1" maximum:"20000" doc:"1,000 unless given. A long fight may be played fewer times: see runs_asked."`
	Seed *int64 `json:"seed,omitzero" minimum:"0" maximum:"9007199254740991" doc:"The same seed on the same state gives the same answer. Random unless given."`
}

// Simulate plays an encounter to its end many times, on autopilot, within
// [game.SimulationBudget]. Only the GM may. It waits for the campaign's earlier
// simulation and for a free slot, and fails with [ErrSimulationsBusy] if too many
// are waiting.
func (s *Session) Simulate(ctx context.Context, id domain.ID, in SimulationInput) (game.Simulation, error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return game.Simulation{}, err
	}
	if err := cmp.Or(s.requireGM(), e.requireOpen()); err != nil {
		return game.Simulation{}, err
	}
	place, ok := s.svc.simulations.Join(s.campaign.ID, simulationLine)
	if !ok {
		return game.Simulation{}, ErrSimulationsBusy.New()
	}
	seed := uint64(*cmp.Or(in.Seed, new(rand.Int64N(1<<53)))) //nolint:gosec // it is not negative, and throws none of the campaign's dice
	var result game.Simulation
	err = place.Run(ctx, func() (err error) {
		result, err = game.SimulateWithin(ctx, e.fight, cmp.Or(in.Runs, defaultRuns), seed, e.simulationBudget())
		return err
	})
	return result, err
}

// simulationBudget is smaller where sheets are long, since the rules search their
// weapons and modifiers at every roll.
func (e *encounter) simulationBudget() int64 {
	kilobytesEach := len(e.fight.Snapshot()) / max(len(e.roster), 1) / 1000
	return game.SimulationBudget / int64(max(kilobytesEach, 1))
}

func (e *encounter) requireOpen() error {
	if !e.open() {
		return ErrEnded.New()
	}
	return nil
}
