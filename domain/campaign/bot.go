package campaign

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/destination"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/chat"
)

// botInviteLife lets a link that the GM passes on be opened the next day.
const botInviteLife = 48 * time.Hour

var errBotNotReady = Codes.Add("bot_not_ready", domain.Conflict,
	"The campaign has no Telegram bot that works: the GM must set one up",
	"У кампании нет работающего бота Telegram: его подключает мастер")

// BotInput is the body that gives a campaign its Telegram bot.
type BotInput struct {
	BotToken string `json:"bot_token" minLength:"1" maxLength:"500" doc:"From @BotFather. It is never shown again."`
	URL      string `json:"url,omitzero" maxLength:"2000" doc:"The Bot API, https://api.telegram.org unless given."`
}

// BotView is a campaign's Telegram bot, without its token.
type BotView struct {
	State     string        `json:"state" enum:"none,starting,running,failing,refused,imported" doc:"failing: polls fail, and are retried. refused: Telegram refuses the token. imported: it needs its token."`
	Username  string        `json:"username,omitzero" doc:"Once Telegram has told it."`
	URL       string        `json:"url,omitzero" doc:"For the GM: the Bot API."`
	LastError string        `json:"last_error,omitzero" doc:"For the GM: why it is failing or refused, in English or in Telegram's own words."`
	GroupURL  string        `json:"group_url,omitzero" doc:"For the GM, once his own account is linked: it adds the bot to a group, and makes a webhook to that group."`
	Links     []botLinkView `json:"links" doc:"The linked accounts: all for the GM, and for anyone else his own."`
}

// botLinkView is a member's Telegram account.
type botLinkView struct {
	Member   domain.ID `json:"member"`
	Account  string    `json:"account" doc:"Its @name, or else its first name, when it was linked."`
	Blocked  bool      `json:"blocked" doc:"He has blocked the bot, and is told nothing until he writes to it."`
	LinkedAt time.Time `json:"linked_at"`
}

// BotInvitation links a Telegram account to the member who asked for it.
type BotInvitation struct {
	URL       string    `json:"url" doc:"It works once. Whoever opens it plays as the member."`
	ExpiresAt time.Time `json:"expires_at"`
}

func (BotInvitation) credential() {}

// storedBot fails with [domain.ErrNotFound] if there is none, as in a store that keeps no bots.
func (s *Session) storedBot(ctx context.Context) (chat.Bot, []chat.Link, error) {
	records, ok := s.svc.store.(chat.Records)
	if !ok {
		return chat.Bot{}, nil, domain.ErrNotFound.New()
	}
	bot, err := records.Bot(ctx, s.campaign.ID)
	if err != nil {
		return bot, nil, err
	}
	links, err := records.BotLinks(ctx, s.campaign.ID)
	return bot, links, err
}

// Bot says whether the campaign has a bot, and how it fares.
func (s *Session) Bot(ctx context.Context) (BotView, error) {
	bot, links, err := s.storedBot(ctx)
	if errors.Is(err, domain.ErrNotFound) {
		return BotView{State: "none"}, nil
	}
	return s.viewBot(bot, links), err
}

func (s *Session) viewBot(bot chat.Bot, links []chat.Link) BotView {
	v := BotView{State: botState(bot), Username: bot.Username}
	if s.isGM() {
		v.URL, v.LastError = bot.URL, bot.Problem
	}
	for _, l := range links {
		own := l.Member == s.member.ID
		if own || s.isGM() {
			v.Links = append(v.Links, botLinkView{Member: l.Member, Account: l.Name, Blocked: l.Blocked, LinkedAt: l.LinkedAt})
		}
		if own && s.isGM() && bot.Username != "" {
			v.GroupURL = bot.GroupLink(hex.EncodeToString(s.campaign.ID[:]))
		}
	}
	return v
}

func botState(bot chat.Bot) string {
	switch {
	case bot.Token == "":
		return "imported"
	case bot.Refused:
		return "refused"
	case bot.Problem != "":
		return "failing"
	case bot.Username == "":
		return "starting"
	}
	return "running"
}

// SetBot gives the campaign a bot, or a new token for it. Links are kept. Only the GM may.
func (s *Session) SetBot(ctx context.Context, in BotInput) (BotView, error) {
	if err := s.requireGM(); err != nil {
		return BotView{}, err
	}
	bot, err := s.keepBot(in, s.now)
	if err != nil {
		return BotView{}, err
	}
	if bot.Token == "" {
		return BotView{}, domain.ErrRequired.New("bot_token").At("bot_token")
	}
	old, links, err := s.storedBot(ctx)
	switch {
	case errors.Is(err, domain.ErrNotFound):
		err = nil
	case err == nil && old.Token != "":
		err = s.passWebhooks(ctx, old, bot)
	}
	return s.viewBot(bot, links), err
}

// passWebhooks gives a bot's new token and address to the webhooks that send with
// its old token, and revives those that the old one has stopped.
func (s *Session) passWebhooks(ctx context.Context, from, to chat.Bot) error {
	hooks, err := s.svc.store.Webhooks(ctx, s.campaign.ID, WebhookQuery{})
	for _, w := range hooks {
		if err == nil && w.Credentials.BotToken == from.Token {
			_, err = s.PatchWebhook(ctx, w.ID, wire.Encode(WebhookChange{
				WebhookSettings{URL: to.URL}, WebhookKeys{BotToken: to.Token}, new(w.Disabled != DisabledByGM),
			}))
		}
	}
	return err
}

// keepBot holds a bot to what a webhook to Telegram must be.
func (s *Session) keepBot(in BotInput, createdAt time.Time) (chat.Bot, error) {
	form := destination.Form{WebhookSettings: WebhookSettings{URL: in.URL}, WebhookKeys: WebhookKeys{BotToken: in.BotToken}}
	settings, credentials, err := form.Check(Telegram, true)
	bot := chat.Bot{URL: strings.TrimRight(settings.URL, "/"), Token: credentials.BotToken, CreatedAt: createdAt}
	s.out.Chat.Bot = &bot
	s.require(&bot)
	return bot, err
}

// RemoveBot takes the bot away, and every link with it. Webhooks stay. Only the GM may.
func (s *Session) RemoveBot() error {
	s.out.Chat.RemoveBot = true
	return s.requireGM()
}

// InviteToBot makes the caller a one-time link to the bot, which ends any that he
// had before. An account that is linked already stays so until the link is used.
func (s *Session) InviteToBot(ctx context.Context) (BotInvitation, error) {
	if err := s.requirePlayer(); err != nil {
		return BotInvitation{}, err
	}
	bot, _, err := s.storedBot(ctx)
	switch {
	case err != nil && !errors.Is(err, domain.ErrNotFound):
		return BotInvitation{}, err
	case bot.Username == "" || bot.Refused:
		return BotInvitation{}, errBotNotReady.New()
	}
	code := rand.Text()
	invite := chat.Invite{Member: s.member.ID, CodeHash: chat.Hash(code), ExpiresAt: s.now.Add(botInviteLife)}
	s.out.Chat.Invites = append(s.out.Chat.Invites, invite)
	return BotInvitation{URL: bot.StartLink(code), ExpiresAt: invite.ExpiresAt}, nil
}

// UnlinkFromBot parts a member from his Telegram account, if he has one. He may
// do so himself, and the GM for anyone.
func (s *Session) UnlinkFromBot(member domain.ID) error {
	if _, err := s.findMember(member); err != nil {
		return err
	}
	if member != s.member.ID && !s.isGM() {
		return ErrGMOnly.New()
	}
	s.unlinkFromBot(member)
	return nil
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
