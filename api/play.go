package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
)

const (
	encounterPath = "/v1/encounters/{id}"
	planPath      = encounterPath + "/rounds/{round}/plans"
	turnPath      = encounterPath + "/rounds/{round}/turns"
)

// play is a command in the encounter that the path names.
func play[In any](op operation, fn func(context.Context, call, In) (campaign.Outcome, error)) route {
	op.tag, op.matches, op.minimal = "Play", true, true
	return command(op, fn)
}

func withdraw(ctx context.Context, c call, _ none) (campaign.Outcome, error) {
	return c.WithdrawPlan(ctx, c.id, c.pathNumber("round"), c.pathText("combatant"))
}

func playRoutes() []route {
	return []route{
		play(operation{
			id: "openRound", path: encounterPath + "/rounds", access: gmOnly,
			summary: "Open the next round",
			doc:     "Plays as far as it can: if every plan is in already, to the end of the round.",
		}, ofIDAndBody((*campaign.Session).OpenRound)),
		play(operation{
			id: "sendPlans", path: planPath, access: players,
			summary: "Send plans (d100)",
			doc: "For the present round or the next; all are taken, or none. A plan stays sealed, and can be replaced, " +
				"until its place comes. The last declaration runs the round.",
		}, func(ctx context.Context, c call, in campaign.PlansInput) (campaign.Outcome, error) {
			return c.Plan(ctx, c.id, c.pathNumber("round"), in)
		}),
		read(operation{
			id: "getSealedPlan", tag: "Play", path: planPath + "/{combatant}", access: players,
			summary: "Read a sealed plan (d100)",
			doc:     "For its player and the GM. Once declared, a plan is in the round and no longer here.",
		}, func(ctx context.Context, c call) (game.Plan, error) {
			return c.SealedPlan(ctx, c.id, c.pathNumber("round"), c.pathText("combatant"))
		}),
		play(operation{
			id: "withdrawPlan", method: http.MethodDelete, path: planPath + "/{combatant}", access: players,
			summary: "Withdraw a sealed plan (d100)",
			doc:     "The combatant is awaited again, until the same deadline.",
		}, withdraw),
		play(operation{
			id: "takeTurn", path: turnPath, access: players,
			summary: "Take a turn (d6)",
			doc: "The actions run at once. With `end_turn: false`, more may follow. With `early: true`, a turn that is not " +
				"awaited yet, in the present round or the next, stays sealed and can be replaced until its place comes.",
		}, func(ctx context.Context, c call, in campaign.TurnInput) (campaign.Outcome, error) {
			return c.TakeTurn(ctx, c.id, c.pathNumber("round"), in)
		}),
		read(operation{
			id: "getEarlyTurn", tag: "Play", path: turnPath + "/{combatant}", access: players,
			summary: "Read an early turn (d6)",
			doc:     "For its player and the GM, until it is played.",
		}, func(ctx context.Context, c call) (game.Turn, error) {
			return c.SealedTurn(ctx, c.id, c.pathNumber("round"), c.pathText("combatant"))
		}),
		play(operation{
			id: "withdrawEarlyTurn", method: http.MethodDelete, path: turnPath + "/{combatant}", access: players,
			summary: "Withdraw an early turn (d6)",
			doc:     "He is asked for a turn when his place comes. The route that withdraws a plan does the same.",
		}, withdraw),
		play(operation{
			id: "answerPrompt", path: encounterPath + "/answers", access: players,
			summary: "Answer a prompt",
			doc:     "A reaction, or the GM's `continue`. A prompt that is no longer waiting is refused with 409.",
		}, ofIDAndBody((*campaign.Session).Answer)),
		play(operation{
			id: "setOrders", method: http.MethodPatch, path: encounterPath + "/combatants/{combatant}/orders", access: players,
			summary: "Change standing orders",
			doc:     "For this encounter only; they start as the character's. New orders answer a waiting prompt if they can.",
		}, func(ctx context.Context, c call, in campaign.OrdersInput) (campaign.Outcome, error) {
			return c.SetOrders(ctx, c.id, c.pathText("combatant"), in)
		}),
		play(operation{
			id: "addCombatants", path: encounterPath + "/combatants", access: gmOnly,
			summary: "Bring in reinforcements",
			doc:     "They can be attacked at once.",
		}, ofIDAndBody((*campaign.Session).Join)),
		play(operation{
			id: "removeCombatant", method: http.MethodDelete, path: encounterPath + "/combatants/{combatant}", access: gmOnly,
			summary: "Remove a combatant",
			doc:     "His sheet is written back, and nobody else loses a turn.",
		}, func(ctx context.Context, c call, in campaign.Throw) (campaign.Outcome, error) {
			return c.RemoveCombatant(ctx, c.id, c.pathText("combatant"), in)
		}),
		play(operation{
			id: "makeRuling", path: encounterPath + "/rulings", access: gmOnly,
			summary: "Make a ruling",
			doc: "At any moment of a fight. After a `custom` action, make as many as it takes, " +
				"and send `continue` with the last or as an answer.",
		}, ofIDAndBody((*campaign.Session).Rule)),
		read(operation{
			id: "listSteps", tag: "Play", path: encounterPath + "/steps", access: gmOnly, params: pagedByNumber(),
			summary: "List the commands that can be undone",
			doc:     "Those that stand, each in words and with the `to_step` that takes it back.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.StepView], error) {
			return c.Steps(ctx, c.id, c.numberRange())
		}),
		query(operation{
			id: "previewUndo", tag: "Play", path: encounterPath + "/undo-previews", access: gmOnly,
			summary: "See what an undo would take back",
			doc:     "Takes an undo's body, and changes nothing: the events that it would void, and who would keep or lose what.",
		}, ofIDAndBody((*campaign.Session).PreviewUndo)),
		play(operation{
			id: "undo", path: encounterPath + "/undo", access: gmOnly,
			summary: "Go back to an earlier step",
			doc: "Undone events stay in the log as `voided`. Prompts get new ids and fresh deadlines. " +
				"If anything is kept, play waits for `continue`, so that the GM can first put things right.",
		}, ofIDAndBody((*campaign.Session).Undo)),
		play(operation{
			id: "endEncounter", path: encounterPath + "/end", access: gmOnly,
			summary: "End an encounter",
			doc:     "Writes the sheets back, and sends the dead to the graveyard. It cannot be undone.",
		}, ofIDAndBody((*campaign.Session).End)),
	}
}
