package api

import (
	"context"
	"net/http"

	"roundkeeper/domain/campaign"
)

func advancementRoutes() []route {
	const tag = "Advancement"
	return []route{
		command(operation{
			id: "createAward", tag: tag, path: "/v1/characters/{id}/awards", access: gmOnly, status: http.StatusCreated, matches: true,
			summary: "Award experience and missions",
			doc:     "Negative numbers correct a mistake, but cannot take either total below 0.",
		}, ofIDAndBody((*campaign.Session).Award)),
		command(operation{
			id: "createPurchase", tag: tag, path: "/v1/characters/{id}/purchases", access: players, status: http.StatusCreated, matches: true,
			summary: "Spend experience",
			doc:     "Buys one step: a `tier`, an `ability` point, a `perk` or an `action_point`. Not during an encounter.",
		}, ofIDAndBody((*campaign.Session).Buy)),
		command(operation{
			id: "refundPurchase", tag: tag, path: "/v1/characters/{id}/purchases/{purchase}/refund", access: gmOnly, matches: true,
			summary: "Refund a purchase",
			doc:     "Returns the price that was paid. Steps of one thing are refunded from the last one back.",
		}, func(ctx context.Context, c call, in campaign.RefundInput) (campaign.Booking, error) {
			purchase, err := c.pathID("purchase")
			if err != nil {
				return campaign.Booking{}, err
			}
			return c.Refund(ctx, c.id, purchase, in)
		}),
		read(operation{
			id: "listLedger", tag: tag, path: "/v1/characters/{id}/ledger", params: pagedByNumber(),
			summary: "List awards, purchases and refunds",
			doc:     "The entries' `experience` adds up to the character's. A ledger holds 5,000 entries.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.LedgerEntry], error) {
			return c.Ledger(ctx, c.id, c.numberRange())
		}),
		read(operation{
			id: "listPrices", tag: tag, path: "/v1/characters/{id}/prices",
			summary: "List what each next step costs",
			doc:     "With the body that buys it, and what blocks it if anything does. There is only ever one page.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.PriceView], error) {
			return c.Prices(ctx, c.id)
		}),
		query(operation{
			id: "previewPurchase", tag: tag, path: "/v1/characters/{id}/purchase-previews",
			summary: "Price one purchase",
			doc:     "Takes a purchase's body, and buys nothing. It can price a new ability, which the list cannot.",
		}, ofIDAndBody((*campaign.Session).PreviewPurchase)),
	}
}
