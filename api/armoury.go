package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
)

func armouryRoutes() []route {
	const tag = "Armoury"
	return []route{
		command(operation{
			id: "createGear", tag: tag, path: "/v1/campaigns/{id}/gear", access: gmOnly, status: http.StatusCreated,
			summary: "Add a weapon or an item to the armoury",
			doc: "In a sheet or a ruling, `{\"from\": \"its name\"}` then stands for a copy of it, which other fields override. " +
				"An armoury holds 500, each under a name of its own.",
		}, func(_ context.Context, c call, in campaign.GearInput) (campaign.GearView, error) {
			return c.CreateGear(in)
		}),
		command(operation{
			id: "addStarterGear", tag: tag, path: "/v1/campaigns/{id}/starter-gear", access: gmOnly,
			summary: "Add a starter set to the armoury",
			doc: "A few weapons, a grenade, smoke and a medkit, each marked `example`: they are Roundkeeper's, and not the game's. " +
				"Names that are taken are passed over, and the answer lists what was added.",
		}, func(_ context.Context, c call, in campaign.StarterInput) (campaign.Page[campaign.GearView], error) {
			return c.AddStarterGear(in)
		}),
		read(operation{
			id: "listGear", tag: tag, path: "/v1/campaigns/{id}/gear", params: pagedByID(),
			summary: "List the armoury",
			doc:     "Others than the GM see only what is `listed`.",
		}, func(_ context.Context, c call) (campaign.Page[campaign.GearView], error) {
			return c.GearList(c.idRange())
		}),
		read(operation{
			id: "getGear", tag: tag, path: "/v1/gear/{id}",
			summary: "Read a weapon or an item of the armoury",
			doc:     "What is not `listed` exists for the GM alone.",
		}, func(_ context.Context, c call) (campaign.GearView, error) { return c.Gear(c.id) }),
		command(operation{
			id: "updateGear", tag: tag, method: http.MethodPatch, path: "/v1/gear/{id}", access: gmOnly, matches: true,
			summary: "Change a weapon or an item of the armoury",
			doc:     "Copies that are already on sheets stay as they are.",
		}, func(_ context.Context, c call, in patchOf[campaign.GearInput]) (campaign.GearView, error) {
			return c.PatchGear(c.id, in.raw())
		}),
		command(operation{
			id: "deleteGear", tag: tag, method: http.MethodDelete, path: "/v1/gear/{id}", access: gmOnly, matches: true,
			summary: "Remove a weapon or an item from the armoury",
			doc:     "Copies that are already on sheets stay.",
		}, func(_ context.Context, c call, _ none) (none, error) { return none{}, c.DeleteGear(c.id) }),
		command(operation{
			id: "cloneCharacter", tag: "Characters", path: "/v1/characters/{id}/clones", access: gmOnly, status: http.StatusCreated, matches: true,
			summary: "Make a character from another",
			doc:     "The clone has his sheet, biography and orders. It is alive, unhurt, rested and loaded, and has no experience.",
		}, ofIDAndBody((*campaign.Session).CloneCharacter)),
		command(operation{
			id: "ruleOnParty", tag: "Characters", path: "/v1/campaigns/{id}/rulings", access: gmOnly,
			summary: "Make a ruling on several characters between fights",
			doc:     "Rest, supplies or anything else that a character's ruling takes. Each of `characters` in turn gets all of the changes.",
		}, ofBody((*campaign.Session).RuleParty)),
		command(operation{
			id: "awardParty", tag: "Advancement", path: "/v1/campaigns/{id}/awards", access: gmOnly, status: http.StatusCreated,
			summary: "Award experience and missions to several characters",
			doc:     "Each of `characters` gets the whole award.",
		}, ofBody((*campaign.Session).AwardParty)),
	}
}
