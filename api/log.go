package api

import (
	"context"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/dice"
)

func eventFilters() []param {
	return []param{
		idParam("encounter", "Only this encounter's."),
		idParam("character", "Only those that name this character, or a combatant made from him."),
		textParam("kind", "Only those of this kind."),
		seqParam("after", "Only those past this `seq`."),
	}
}

func (x *exchange) eventQuery() campaign.EventQuery {
	return campaign.EventQuery{
		Range: x.numberRange(), Above: x.number("after"),
		Encounter: x.uuid("encounter"), Character: x.uuid("character"), Kind: x.query.Get("kind"),
	}
}

func logRoutes() []route {
	const tag = "Log"
	return []route{
		read(operation{
			id: "listEvents", tag: tag, path: "/v1/campaigns/{id}/events", params: pagedByNumber(eventFilters()...),
			summary: "Read the log",
			doc:     "Everything that has happened, so far as you may know it. `kind` says which shape `data` has.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.EventView], error) {
			return c.Events(ctx, c.eventQuery())
		}),
		read(operation{
			id: "listProofs", tag: tag, path: "/v1/campaigns/{id}/proofs", params: pagedByNumber(),
			summary: "Read the chain of dice",
			doc:     "One link for each command that drew dice, with no gaps for anyone.",
		}, func(ctx context.Context, c call) (campaign.Page[dice.Proof], error) {
			return c.Proofs(ctx, c.numberRange())
		}),
		read(operation{
			id: "getProof", tag: tag, path: "/v1/campaigns/{id}/proofs/{index}",
			summary: "Read one link of the chain",
			doc:     "An event's `dice` give the index of the link that drew each, and its position there.",
		}, func(ctx context.Context, c call) (dice.Proof, error) {
			return c.Proof(ctx, int64(c.pathNumber("index")))
		}),
	}
}
