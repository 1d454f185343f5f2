// Package botsetup holds the use cases by which a GM gives a campaign its Telegram
// bot, and members link their accounts to it. Package bot does the talking.
package botsetup

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
)

// inviteLife lets a link that the GM passes on be opened the next day.
const inviteLife = 48 * time.Hour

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
	campaign.Credential `json:"-"`

	URL       string    `json:"url" doc:"It works once. Whoever opens it plays as the member."`
	ExpiresAt time.Time `json:"expires_at"`
}

// View says whether the campaign has a bot, and how it fares.
func View(ctx context.Context, s *campaign.Session) (BotView, error) {
	bot, links, err := s.Bot(ctx)
	if bot == nil {
		return BotView{State: "none"}, err
	}
	return view(s, *bot, links), err
}

func view(s *campaign.Session, bot chat.Bot, links []chat.Link) BotView {
	v, gm := BotView{State: state(bot), Username: bot.Username}, s.Role() == campaign.GM
	if gm {
		v.URL, v.LastError = bot.URL, bot.Problem
	}
	for _, l := range links {
		own := l.Member == s.MemberID()
		if own || gm {
			v.Links = append(v.Links, botLinkView{Member: l.Member, Account: l.Name, Blocked: l.Blocked, LinkedAt: l.LinkedAt})
		}
		if own && gm && bot.Username != "" {
			v.GroupURL = bot.GroupLink(hex.EncodeToString(l.Campaign[:]))
		}
	}
	return v
}

func state(bot chat.Bot) string {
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

// Set gives the campaign a bot, or a new token for it. Links are kept. Only the GM may.
func Set(ctx context.Context, s *campaign.Session, in BotInput) (BotView, error) {
	bot, err := destination.Bot(in.URL, in.BotToken)
	switch {
	case s.Role() != campaign.GM:
		return BotView{}, campaign.ErrGMOnly.New()
	case err != nil:
		return BotView{}, err
	case bot.Token == "":
		return BotView{}, domain.ErrRequired.New("bot_token").At("bot_token")
	}
	old, links, err := s.Bot(ctx)
	return view(s, bot, links), cmp.Or(err, s.KeepBot(ctx, old, bot))
}

// Remove takes the bot away, and every link with it. Webhooks stay. Only the GM may.
func Remove(s *campaign.Session) error {
	if s.Role() != campaign.GM {
		return campaign.ErrGMOnly.New()
	}
	s.Chat().RemoveBot = true
	return nil
}

// Invite makes the caller a one-time link to the bot, which ends any that he had
// before. An account that is linked already stays so until the link is used.
func Invite(ctx context.Context, s *campaign.Session) (BotInvitation, error) {
	bot, _, err := s.Bot(ctx)
	switch {
	case s.Role() != campaign.GM && s.Role() != campaign.Player:
		return BotInvitation{}, campaign.ErrReadOnly.New()
	case err != nil:
		return BotInvitation{}, err
	case bot == nil || bot.Username == "" || bot.Refused:
		return BotInvitation{}, chat.ErrNotReady.New()
	}
	code := rand.Text()
	invite := chat.Invite{Member: s.MemberID(), CodeHash: chat.Hash(code), ExpiresAt: time.Now().UTC().Add(inviteLife).Truncate(time.Microsecond)}
	s.Chat().Invites = append(s.Chat().Invites, invite)
	return BotInvitation{URL: bot.StartLink(code), ExpiresAt: invite.ExpiresAt}, nil
}

// Unlink parts a member from his Telegram account, if he has one. He may do so
// himself, and the GM for anyone.
func Unlink(s *campaign.Session, member domain.ID) error {
	if _, err := s.Member(member); err != nil {
		return err
	}
	if member != s.MemberID() && s.Role() != campaign.GM {
		return campaign.ErrGMOnly.New()
	}
	s.Chat().Unlinked = append(s.Chat().Unlinked, member)
	return nil
}
