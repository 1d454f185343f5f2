package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/lists"
)

func testRoutes() []route {
	return append([]route{
		command(operation{
			id: "createTest", tag: "Tests", path: "/v1/campaigns/{id}/tests", access: players, status: http.StatusCreated,
			summary: "Roll a test",
			doc: "For an approved character whom you play. `base` plus the `modifiers` is always `target_number`. " +
				"In an opposed test `success` says whether the actor won, and `passed` whether his own roll did.",
		}, ofBody((*campaign.Session).RollTest)),
	}, recordRoutes("test", "Test", campaign.Rolled.Test)...)
}

func rollRoutes() []route {
	return append([]route{
		command(operation{
			id: "createRoll", tag: "Rolls", path: "/v1/campaigns/{id}/rolls", access: players, status: http.StatusCreated,
			summary: "Roll any dice",
			doc: "Notation: `NdM` with any of `d D д Д к К`, `d%`, `+ - * /` (rounding down), brackets, " +
				"`khN klN dhN dlN` to keep or drop, and `!` to explode. Up to 1,000 dice of up to 10,000 sides.",
		}, ofBody((*campaign.Session).RollDice)),
	}, recordRoutes("roll", "Roll", campaign.Rolled.Roll)...)
}

// recordRoutes are the same for tests and for free rolls, once they are rolled.
func recordRoutes[View any](kind, title string, view func(campaign.Rolled) View) []route {
	tag, path := title+"s", "/v1/"+kind+"s/{id}"
	present := func(r campaign.Rolled, err error) (View, error) { return view(r), err }
	return []route{
		read(operation{
			id: "list" + tag, tag: tag, path: "/v1/campaigns/{id}/" + kind + "s",
			params:  pagedByNumber(idParam("character", "Only those in which this character took part."), idParam("member", "Only this member's.")),
			summary: "List " + kind + "s",
			doc:     "Secret ones are listed for the GM only, until he reveals them.",
		}, func(ctx context.Context, c call) (campaign.Page[View], error) {
			page, err := c.Rolls(ctx, campaign.EventQuery{Range: c.numberRange(), Kind: kind, Character: c.uuid("character"), Member: c.uuid("member")})
			return campaign.Page[View]{Items: lists.Map(page.Items, view), Next: page.Next}, err
		}),
		read(operation{
			id: "get" + title, tag: tag, path: path,
			summary: "Read a " + kind,
			doc:     "With its proof, unless its faces were entered.",
		}, func(ctx context.Context, c call) (View, error) { return present(c.Rolled(ctx, kind, c.id)) }),
		command(operation{
			id: "blank" + title + "Reason", tag: tag, method: http.MethodPatch, path: path, access: gmOnly,
			summary: "Blank an abusive reason",
			doc:     "A " + kind + " cannot otherwise be edited, and can never be deleted. The log says that this was done.",
		}, func(ctx context.Context, c call, in patchOf[campaign.RollPatch]) (View, error) {
			return present(c.PatchRoll(ctx, kind, c.id, in.raw()))
		}),
		command(operation{
			id: "reveal" + title, tag: tag, path: path + "/reveal", access: gmOnly,
			summary: "Reveal a secret " + kind,
			doc:     "Makes it public, with the secret key that proves it. A secret sheet's numbers stay secret.",
		}, func(ctx context.Context, c call, _ none) (View, error) { return present(c.Reveal(ctx, kind, c.id)) }),
	}
}
