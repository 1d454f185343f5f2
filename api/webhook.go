package api

import (
	"context"
	"io"
	"net/http"

	"roundkeeper/api/webhook"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

const webhookTag = "Webhooks"

func webhookRoutes() []route {
	return append([]route{
		command(operation{
			id: "createWebhook", tag: webhookTag, path: "/v1/campaigns/{id}/webhooks", access: gmOnly, status: http.StatusCreated,
			summary: "Add a webhook",
			doc: "From now on the public log is sent to it, in order and at least once: every event to a `standard` one, and reports to the rest. " +
				"`standard` needs `url`; `discourse` needs `url`, `api_key`, `api_username` and `topic_id`; `xenforo` needs `url`, `api_key` and `thread_id`; " +
				"`discord` needs `url`; `telegram` needs `bot_token` and `chat_id`. No credential is ever shown again. A campaign holds 20 webhooks.",
		}, ofBody((*campaign.Session).AddWebhook)),
		read(operation{
			id: "listWebhooks", tag: webhookTag, path: "/v1/campaigns/{id}/webhooks", access: gmOnly, params: pagedByID(),
			summary: "List webhooks",
			doc:     "Never shows a credential.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.WebhookView], error) {
			return c.Webhooks(ctx, c.idRange())
		}),
		read(operation{
			id: "getWebhook", tag: webhookTag, path: "/v1/webhooks/{id}", access: gmOnly,
			summary: "Read a webhook",
			doc:     "How far it has got, and why it is failing or disabled.",
		}, func(ctx context.Context, c call) (campaign.WebhookView, error) { return c.Webhook(ctx, c.id) }),
		command(operation{
			id: "updateWebhook", tag: webhookTag, method: http.MethodPatch, path: "/v1/webhooks/{id}", access: gmOnly,
			summary: "Change a webhook",
			doc: "What has failed is tried again at once. A `url` on another site needs the `api_key` or `bot_token` again, " +
				"and an imported webhook needs all of its credentials. A new `max_chars` starts a waiting report afresh.",
		}, func(ctx context.Context, c call, in patchOf[campaign.WebhookChange]) (campaign.WebhookView, error) {
			return c.PatchWebhook(ctx, c.id, in.raw())
		}),
		command(operation{
			id: "deleteWebhook", tag: webhookTag, method: http.MethodDelete, path: "/v1/webhooks/{id}", access: gmOnly,
			summary: "Delete a webhook",
			doc:     "With its credentials and its deliveries, sent or not.",
		}, func(ctx context.Context, c call, _ none) (none, error) { return none{}, c.RemoveWebhook(ctx, c.id) }),
		command(operation{
			id: "pingWebhook", tag: webhookTag, path: "/v1/webhooks/{id}/ping", access: gmOnly, status: http.StatusAccepted,
			summary: "Send a test message",
			doc:     "It goes ahead of all that is waiting, and is tried once. Read what came of it among the deliveries.",
		}, func(ctx context.Context, c call, _ none) (campaign.DeliveryView, error) {
			return c.Ping(ctx, c.id, webhook.Ping)
		}),
	}, deliveryRoutes()...)
}

func deliveryRoutes() []route {
	return []route{
		read(operation{
			id: "listDeliveries", tag: webhookTag, path: "/v1/webhooks/{id}/deliveries", access: gmOnly,
			params:  pagedByID(choiceParam("status", "Only deliveries with this status.", "pending", "delivered", "failed", "skipped")),
			summary: "List a webhook's deliveries",
			doc:     "Each with its text and its attempts. One that is over is kept for 14 days.",
		}, func(ctx context.Context, c call) (campaign.Page[campaign.DeliveryView], error) {
			return c.Deliveries(ctx, campaign.DeliveryQuery{Range: c.idRange(), Webhook: c.id, Status: campaign.DeliveryStatus(c.query.Get("status"))})
		}),
		onDelivery(operation{
			id: "redeliver", path: "/v1/webhooks/{id}/deliveries/{delivery}/redeliver", status: http.StatusAccepted,
			summary: "Send a delivery again",
			doc:     "One that is over is copied to a new delivery; an event keeps its `webhook-id`. One that is pending is tried now.",
		}, (*campaign.Session).Redeliver),
		onDelivery(operation{
			id: "skipDelivery", path: "/v1/webhooks/{id}/deliveries/{delivery}/skip",
			summary: "Give a delivery up",
			doc:     "For a message that the destination will never take, and that holds the rest back.",
		}, (*campaign.Session).SkipDelivery),
		newRoute[webhook.DiscourseEvent, webhook.Reception](operation{
			id: "receivePost", tag: webhookTag, path: "/v1/webhooks/{id}/inbound", access: open,
			summary: "Take a post from Discourse",
			doc: "For the forum's own webhook, whose `X-Discourse-Event-Signature` must match the `inbound_secret`. " +
				"With `X-Discourse-Event` of `post_created` or `post_edited`, a post in the webhook's topic has its commands run, " +
				"and is answered there. An edit by someone else, and a wiki or a hidden post, waits for the GM in a thread. Anything else, and a repeat, is accepted and ignored; so are unknown fields.",
		}, http.MethodPost, receivePost),
	}
}

// receivePost keeps the body as it came, since that is what was signed.
func receivePost(x *exchange) error {
	body, err := io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, maxBody))
	if err != nil {
		return unreadable(err)
	}
	reception, err := webhook.ReceiveWith(x.r.Context(), x.svc, x.cfg.Follower, x.id, x.r.Header, body)
	return x.finish(x.answer(reception), err)
}

func onDelivery(op operation, do func(*campaign.Session, context.Context, domain.ID, domain.ID) (campaign.DeliveryView, error)) route {
	op.tag, op.access = webhookTag, gmOnly
	return command(op, func(ctx context.Context, c call, _ none) (campaign.DeliveryView, error) {
		id, err := c.pathID("delivery")
		if err != nil {
			return campaign.DeliveryView{}, err
		}
		return do(c.Session, ctx, c.id, id)
	})
}
