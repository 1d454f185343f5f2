package campaign

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
)

// Bot returns the campaign's bot and its links as they are stored, or nil if there is
// none. It is no view: it holds the token. Package botsetup has the use cases.
func (s *Session) Bot(ctx context.Context) (*chat.Bot, []chat.Link, error) {
	if records, ok := s.svc.store.(chat.Store); ok {
		return records.Bot(ctx, s.campaign.ID)
	}
	return nil, nil, nil
}

// KeepBot stores a bot in place of an old one, which may be nil. Webhooks that send
// with the old token get the new token and address, and are revived if the old one
// has stopped them. Only the GM may.
func (s *Session) KeepBot(ctx context.Context, old *chat.Bot, bot chat.Bot) error {
	if err := s.requireGM(); err != nil {
		return err
	}
	bot.CreatedAt = s.now
	s.out.Chat.Bot = &bot
	s.require(&bot)
	hooks, err := s.svc.store.Webhooks(ctx, s.campaign.ID, WebhookQuery{})
	for _, w := range hooks {
		if err == nil && old != nil && old.Token != "" && w.Credentials.BotToken == old.Token {
			change := WebhookChange{Enabled: new(w.Disabled != DisabledByGM)}
			change.URL, change.BotToken = bot.URL, bot.Token
			_, err = s.PatchWebhook(ctx, w.ID, wire.Encode(change))
		}
	}
	return err
}

func (s *Session) unlinkFromBot(member domain.ID) {
	if s.campaign.Head.Format > 1 { // or the campaign has never had a bot
		s.out.Chat.Unlinked = append(s.out.Chat.Unlinked, member)
	}
}

// Chat is where the bot adds what is to be stored with the session's own changes.
func (s *Session) Chat() *chat.Changes { return &s.out.Chat }

// Linked returns the caller who is a member himself. Use it only for a request that
// has come from the Telegram account that is linked to him, or with his invite.
func (s *Service) Linked(ctx context.Context, campaign, member domain.ID) (Caller, error) {
	if _, err := s.current(ctx, campaign); err != nil { // his token may be new
		return Caller{}, Caller{}.missing(err)
	}
	return s.findMember(ctx, campaign, func(m Member) bool { return m.ID == member })
}
