package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
)

func requestRoutes() []route {
	const tag = "Tests"
	return []route{
		command(operation{
			id: "createTestRequest", tag: tag, path: "/v1/campaigns/{id}/test-requests", access: gmOnly, status: http.StatusCreated,
			summary: "Ask for a test",
			doc:     "It waits in each player's `/v1/me` with its terms fixed. A test with `request` and `character` answers it, once.",
		}, ofBody((*campaign.Session).RequestTest)),
		read(operation{
			id: "listTestRequests", tag: tag, path: "/v1/campaigns/{id}/test-requests",
			params:  pagedByID(choiceParam("status", "Only requests with this status.", "open", "answered", "cancelled")),
			summary: "List test requests",
			doc:     "Others do not see what the GM asks of his own characters, or the terms of a secret request.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.RequestView], error) {
			return c.Requests(ctx, campaign.RequestQuery{Range: c.idRange(), Status: campaign.RequestStatus(c.query.Get("status"))})
		}),
		read(operation{
			id: "getTestRequest", tag: tag, path: "/v1/test-requests/{id}",
			summary: "Read a test request",
			doc:     "With who has yet to roll, and the tests of those who have.",
		}, func(ctx context.Context, c call) (campaign.RequestView, error) { return c.Request(ctx, c.id) }),
		command(operation{
			id: "cancelTestRequest", tag: tag, method: http.MethodDelete, path: "/v1/test-requests/{id}", access: gmOnly,
			summary: "Cancel a test request",
			doc:     "Tests that have answered it stand.",
		}, func(ctx context.Context, c call, _ none) (none, error) { return none{}, c.CancelRequest(ctx, c.id) }),
	}
}
