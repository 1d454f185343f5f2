package api

import (
	"context"
	"net/http"

	"roundkeeper/internal/botsetup"
)

func botRoutes() []route {
	const tag, path = "Telegram", "/v1/campaigns/{id}/bot"
	return []route{
		command(operation{
			id: "setBot", tag: tag, path: path, access: gmOnly,
			summary: "Give the campaign a Telegram bot",
			doc: "The server polls it, so it needs no public address. The bot tells each linked member when he is awaited, and runs what he writes. " +
				"Campaigns may share one. Send this again to change the token: the links stay, and webhooks that had the old token get the new one.",
		}, func(ctx context.Context, c call, in botsetup.BotInput) (botsetup.BotView, error) {
			return botsetup.Set(ctx, c.Session, in)
		}),
		read(operation{
			id: "getBot", tag: tag, path: path,
			summary: "Read the state of the bot",
			doc:     "Its `state` is `none` if there is no bot. Never shows the token.",
		}, func(ctx context.Context, c call) (botsetup.BotView, error) { return botsetup.View(ctx, c.Session) }),
		command(operation{
			id: "deleteBot", tag: tag, method: http.MethodDelete, path: path, access: gmOnly,
			summary: "Take the bot away",
			doc:     "With its token and every link. Webhooks to Telegram stay.",
		}, func(_ context.Context, c call, _ none) (none, error) { return none{}, botsetup.Remove(c.Session) }),
		command(operation{
			id: "inviteToBot", tag: tag, path: path + "/links", access: players, status: http.StatusCreated,
			summary: "Get a link that ties your Telegram account to you",
			doc:     "Open it in Telegram and press Start. It works once, for two days, and ends any earlier one.",
		}, func(ctx context.Context, c call, _ none) (botsetup.BotInvitation, error) {
			return botsetup.Invite(ctx, c.Session)
		}),
		command(operation{
			id: "unlinkFromBot", tag: tag, method: http.MethodDelete, path: path + "/links/{member}", access: players,
			summary: "Unlink a Telegram account",
			doc:     "A member may unlink his own, and the GM anyone's. A link also ends when its member is removed, stops playing or gets a new token.",
		}, func(_ context.Context, c call, _ none) (none, error) {
			member, err := c.pathID("member")
			if err != nil {
				return none{}, err
			}
			return none{}, botsetup.Unlink(c.Session, member)
		}),
	}
}
