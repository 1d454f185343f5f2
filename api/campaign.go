package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
)

func campaignRoutes() []route {
	const tag = "Campaigns"
	return []route{
		newRoute[campaign.NewCampaign, campaign.FoundedCampaign](operation{
			id: "createCampaign", tag: tag, path: "/v1/campaigns", access: adminOnly, status: http.StatusCreated,
			summary: "Create a campaign",
			doc:     "Also makes its first GM. Keep `gm_token`: only its hash is stored.",
		}, http.MethodPost, createCampaign),
		get(operation{
			id: "listCampaigns", tag: tag, path: "/v1/campaigns", access: adminOnly, params: pagedByID(),
			summary: "List campaigns",
			doc:     "Each comes with its GMs, whose tokens the admin can reissue.",
		}, func(x *exchange) (campaign.Page[campaign.ListedCampaign], error) {
			return x.svc.Campaigns(x.r.Context(), x.req.Caller, x.idRange())
		}),
		read(operation{
			id: "getCampaign", tag: tag, path: "/v1/campaigns/{id}",
			summary: "Read a campaign",
			doc:     "Its settings, and the commitment to the next roll's key. The ETag follows the settings only.",
		}, func(_ context.Context, c call) (campaign.CampaignView, error) { return c.Campaign(), nil }),
		command(operation{
			id: "updateCampaign", tag: tag, method: http.MethodPatch, path: "/v1/campaigns/{id}", access: gmOnly, matches: true,
			summary: "Change a campaign's settings",
			doc:     "The change is logged. New house rules apply from the next command, in open fights too.",
		}, func(_ context.Context, c call, in patchOf[campaign.SettingsInput]) (campaign.CampaignView, error) {
			return c.PatchCampaign(in.raw())
		}),
		command(operation{
			id: "deleteCampaign", tag: tag, method: http.MethodDelete, path: "/v1/campaigns/{id}", access: gmOnly, matches: true,
			summary: "Delete a campaign",
			doc:     "Removes it and everything in it for good: tokens, history and public links. Export it first.",
		}, func(_ context.Context, c call, _ none) (none, error) { return none{}, c.DeleteCampaign() }),
		read(operation{
			id: "getMe", tag: tag, path: "/v1/me",
			summary: "Find out who you are, and what waits for you",
			doc:     "The member, his campaign, his characters, and every prompt and test request that is his to answer.",
		}, func(ctx context.Context, c call) (campaign.Me, error) { return c.Me(ctx) }),
	}
}

func createCampaign(x *exchange) error {
	body, err := x.body()
	if err != nil {
		return err
	}
	var in campaign.NewCampaign
	if err := wire.Decode(body, &in); err != nil {
		return err
	}
	return x.finish(x.svc.CreateCampaign(x.r.Context(), x.req, in, x.founded))
}

func (x *exchange) founded(c campaign.FoundedCampaign) campaign.Answer { return x.answer(c) }
