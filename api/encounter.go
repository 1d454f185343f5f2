package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
)

func encounterRoutes() []route {
	const tag = "Encounters"
	return []route{
		command(operation{
			id: "createEncounter", tag: tag, path: "/v1/campaigns/{id}/encounters", access: gmOnly, status: http.StatusCreated,
			summary: "Set up an encounter",
			doc:     "It holds 200 combatants, and waits for its first round to be opened. A character is in one open encounter at most.",
		}, ofBody((*campaign.Session).CreateEncounter)),
		read(operation{
			id: "listEncounters", tag: tag, path: "/v1/campaigns/{id}/encounters",
			params:  pagedByID(choiceParam("status", "Only encounters with this status.", "open", "ended")),
			summary: "List encounters",
			doc:     "Each as you may see it.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.EncounterView], error) {
			return c.Encounters(ctx, campaign.EncounterQuery{Range: c.idRange(), Status: campaign.EncounterStatus(c.query.Get("status"))})
		}),
		read(operation{
			id: "getEncounter", tag: tag, path: "/v1/encounters/{id}",
			summary: "Read an encounter",
			doc:     "A hidden combatant appears only to the GM and to his own player. While he is awaited, others see a prompt of kind `gm`.",
		}, func(ctx context.Context, c call) (campaign.EncounterView, error) { return c.Encounter(ctx, c.id) }),
		command(operation{
			id: "updateEncounter", tag: tag, method: http.MethodPatch, path: "/v1/encounters/{id}", access: gmOnly, matches: true,
			summary: "Change the pace or the clocks",
			doc:     "`due_at` extends the present deadline, and `paused` stops and starts the clocks. A new `deadline` starts them afresh.",
		}, func(ctx context.Context, c call, in patchOf[campaign.EncounterPatch]) (campaign.EncounterView, error) {
			return c.PatchEncounter(ctx, c.id, in.raw())
		}),
		command(operation{
			id: "revealEncounter", tag: tag, path: "/v1/encounters/{id}/reveal", access: gmOnly,
			summary: "Reveal what was hidden in an ended encounter",
			doc:     "Makes public its hidden combatants, their events and the keys of their dice. The GM's sheets stay secret.",
		}, func(ctx context.Context, c call, _ none) (campaign.EncounterView, error) {
			return c.RevealEncounter(ctx, c.id)
		}),
		read(operation{
			id: "listRounds", tag: tag, path: "/v1/encounters/{id}/rounds", params: pagedByNumber(),
			summary: "List an encounter's rounds",
			doc:     "Each with its initiative, declared plans and events.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.RoundView], error) {
			return c.Rounds(ctx, c.id, c.numberRange())
		}),
		read(operation{
			id: "getRound", tag: tag, path: "/v1/encounters/{id}/rounds/{round}",
			summary: "Read a round",
			doc:     "Its initiative, declared plans and events, so far as it has gone.",
		}, func(ctx context.Context, c call) (campaign.RoundView, error) {
			return c.Round(ctx, c.id, c.pathNumber("round"))
		}),
	}
}
