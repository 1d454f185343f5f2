package campaign

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/chat"
)

// botRecord is where a campaign's Telegram bot is reached, with no token.
type botRecord struct {
	URL       string    `json:"url" maxLength:"2000"`
	CreatedAt time.Time `json:"created_at"`
}

// botLinkRecord is a member's Telegram account.
type botLinkRecord struct {
	ID       domain.ID `json:"id"`
	Member   domain.ID `json:"member"`
	User     int64     `json:"user_id" minimum:"1" maximum:"9007199254740991"`
	Account  string    `json:"account" maxLength:"200"`
	LinkedAt time.Time `json:"linked_at"`
}

func recordOfBot(b chat.Bot) *botRecord { return &botRecord{URL: b.URL, CreatedAt: b.CreatedAt} }

func recordOfBotLink(l chat.Link) *botLinkRecord {
	return &botLinkRecord{ID: l.ID, Member: l.Member, User: l.User, Account: l.Name, LinkedAt: l.LinkedAt}
}

func (im *importer) bot(r *botRecord) error {
	if im.s.out.Chat.Bot != nil {
		return domain.ErrTooMany.New(1)
	}
	_, err := im.s.keepBot(BotInput{URL: r.URL}, r.CreatedAt)
	return cmp.Or(err, checkTimes(r.CreatedAt))
}

func (im *importer) botLink(r *botLinkRecord) error {
	changes := im.s.Chat()
	m, err := im.s.findMember(r.Member)
	if err != nil || !m.plays() || changes.Bot == nil || slices.ContainsFunc(changes.Links, func(l chat.Link) bool { return l.Member == r.Member || l.User == r.User }) {
		return errors.New("a Telegram account needs a bot, and a player or a GM of its own")
	}
	changes.Links = append(changes.Links, chat.Link{
		ID: r.ID, Member: r.Member, User: r.User, Name: domain.Tidy(r.Account), LinkedAt: r.LinkedAt, Progress: chat.Progress{Told: im.audit.Head.LastSeq},
	})
	return cmp.Or(im.claim(r.ID), checkTimes(r.LinkedAt))
}
