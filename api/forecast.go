package api

import (
	"context"
	"net/http"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

// simulationTime is how long a simulation has to answer, its wait in line included.
const simulationTime = 10 * time.Minute

func forecastRoutes() []route {
	const tag = "Forecasts"
	return []route{
		read(operation{
			id: "getOptions", tag: tag, path: encounterPath + "/combatants/{combatant}/options", access: players,
			summary: "List what a combatant may do",
			doc: "Every action, with its cost, targets and chances or the reason why not, from the check that validates a plan or a turn. " +
				"Each of its `choices` can be sent as it is.",
		}, func(ctx context.Context, c call) (game.Options, error) {
			return c.Options(ctx, c.id, c.pathText("combatant"))
		}),
		query(operation{
			id: "createPreview", tag: tag, path: encounterPath + "/previews", access: players,
			summary: "Preview a plan or a turn",
			doc: "Itemised target numbers, exact odds and the options that remain, as things stand. " +
				"Numbers that you may not know are replaced by neutral ones, and listed in `assumes`.",
		}, ofIDAndBody((*campaign.Session).Preview)),
		query(operation{
			id: "getOdds", tag: tag, path: "/v1/campaigns/{id}/odds",
			summary: "Work out exact odds",
			doc: "A test's body gives `chance`, and an `expression` gives `mean` and `distribution`. " +
				"An expression that explodes, or has too many outcomes, is refused at once.",
		}, ofBody((*campaign.Session).Odds)),
		query(operation{
			id: "simulate", tag: tag, path: encounterPath + "/simulations", access: gmOnly,
			summary: "Simulate the rest of a fight",
			doc: "Plays it from its present state to the end, with everyone on autopilot. It stops if you hang up. " +
				"It has a budget of work, and a fight that uses that up is played fewer times than asked. " +
				"A campaign's simulations run one at a time: a second waits, and a third gets 429, as does a ninth campaign's.",
		}, func(ctx context.Context, c call, in campaign.SimulationInput) (game.Simulation, error) {
			if err := http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(simulationTime + time.Minute)); err != nil {
				return game.Simulation{}, err
			}
			ctx, cancel := context.WithTimeoutCause(ctx, simulationTime, errSlowSimulation.New())
			defer cancel()
			result, err := c.Simulate(ctx, c.id, in)
			if err != nil && ctx.Err() != nil {
				err = context.Cause(ctx)
			}
			return result, err
		}),
	}
}

var errSlowSimulation = codes.Add("simulation_too_long", domain.Invalid,
	"The simulation took over ten minutes; ask for fewer runs", "Симуляция шла дольше десяти минут; уменьшите число прогонов")
