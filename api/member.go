package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
)

func memberRoutes() []route {
	const tag = "Members"
	return []route{
		command(operation{
			id: "createMember", tag: tag, path: "/v1/campaigns/{id}/members", access: gmOnly, status: http.StatusCreated,
			summary: "Add a member",
			doc:     "Give him the `token`: only its hash is stored. A campaign holds 1,000 members.",
		}, func(_ context.Context, c call, in campaign.MemberInput) (campaign.Invitation, error) {
			return c.AddMember(in)
		}),
		read(operation{
			id: "listMembers", tag: tag, path: "/v1/campaigns/{id}/members",
			params:  pagedByID(choiceParam("role", "Only members with this role.", "gm", "player", "spectator", "integration")),
			summary: "List members",
			doc:     "Never shows a token.",
		}, func(_ context.Context, c call) (campaign.Page[campaign.MemberView], error) {
			return c.Members(campaign.Role(c.query.Get("role")), c.idRange())
		}),
		read(operation{
			id: "getMember", tag: tag, path: "/v1/members/{id}",
			summary: "Read a member",
			doc:     "Never shows a token.",
		}, func(_ context.Context, c call) (campaign.MemberView, error) { return c.Member(c.id) }),
		command(operation{
			id: "updateMember", tag: tag, method: http.MethodPatch, path: "/v1/members/{id}", access: gmOnly,
			summary: "Change a member",
			doc:     "The characters of one who stops being a player or a GM pass to the GM. The last GM keeps his role.",
		}, func(ctx context.Context, c call, in patchOf[campaign.MemberInput]) (campaign.MemberView, error) {
			return c.PatchMember(ctx, c.id, in.raw())
		}),
		command(operation{
			id: "deleteMember", tag: tag, method: http.MethodDelete, path: "/v1/members/{id}", access: gmOnly,
			summary: "Remove a member",
			doc:     "Ends his token and his streams, and passes his characters to the GM. The last GM cannot be removed.",
		}, func(ctx context.Context, c call, _ none) (none, error) { return none{}, c.RemoveMember(ctx, c.id) }),
		asAdminToo(command(operation{
			id: "reissueToken", tag: tag, path: "/v1/members/{id}/token", access: adminOrGM,
			summary: "Replace a member's token",
			doc: "The old token, its tickets and its streams end at once. The admin may do this for a GM only. " +
				"A GM who replaces his own should send the new `token`: if the answer is lost, the old one can no longer ask for it.",
		}, func(_ context.Context, c call, in campaign.TokenInput) (campaign.Invitation, error) {
			if in.Token != "" {
				return c.ReplaceOwnToken(c.id, in)
			}
			return c.ReissueToken(c.id)
		})),
	}
}

// asAdminToo lets the admin into the campaign of the member that the path names.
func asAdminToo(rt route) route {
	handle := rt.handle
	rt.handle = func(x *exchange) (err error) {
		if x.req.Caller, err = x.svc.Enter(x.r.Context(), x.req.Caller, x.id); err != nil {
			return err
		}
		return handle(x)
	}
	return rt
}
