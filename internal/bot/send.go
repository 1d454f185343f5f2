package bot

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"roundkeeper/internal/chat"
	"roundkeeper/internal/telegram"
)

// messageLife is how long a message is tried. By then the game has moved on.
const messageLife = 72 * time.Hour

// speak words news and sends messages until ctx ends.
func (b *bot) speak(ctx context.Context) {
	for ctx.Err() == nil {
		b.complain(ctx, "cannot word the bot's notices", b.notify(ctx))
		sent, err := b.sendRound(ctx)
		if b.complain(ctx, "cannot send the bot's messages", err); sent && err == nil {
			continue
		}
		select {
		case <-ctx.Done():
		case <-b.stored:
		case <-time.After(b.Timing.Poll):
		}
	}
}

// sendRound tries the first message of each chat, and reports whether there was any.
func (b *bot) sendRound(ctx context.Context) (tried bool, _ error) {
	messages, err := b.Store.NextMessages(ctx, b.key)
	for _, m := range messages {
		if err = b.send(ctx, m); err != nil {
			break
		}
	}
	return len(messages) > 0, err
}

func (b *bot) send(ctx context.Context, m chat.Message) error {
	var message telegram.Outgoing
	if err := json.Unmarshal(m.Body, &message); err != nil {
		return errors.Join(err, b.Store.RemoveMessage(ctx, m))
	}
	err := b.api.Send(ctx, message)
	if err == nil {
		b.Count(MessageSent)
		return b.Store.RemoveMessage(context.WithoutCancel(ctx), m) // or it would be sent again after a shutdown
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	b.Count(MessageFailed)
	switch refusal, _ := errors.AsType[telegram.RefusalError](err); {
	case refusal.ChatClosed(): // for a group, this only drops its messages
		return b.Store.SetBlocked(ctx, b.key, m.Chat, true)
	case refusal.Code == http.StatusBadRequest, time.Since(m.CreatedAt) > messageLife:
		b.Log.Warn("a Telegram message is given up", "campaign", m.Campaign, "error", err)
		return b.Store.RemoveMessage(ctx, m)
	}
	m.Failures++
	return b.Store.PutOff(ctx, m, b.Timing.backOff(m.Failures, err))
}
