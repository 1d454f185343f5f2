package archive

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/stored"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/thread"
)

type postKey struct {
	source, id string
	author     domain.ID
}

func (im *importer) post(r *PostRecord) error {
	name := postKey{r.Source, r.ID, r.Author}
	if im.posts[name] {
		return domain.ErrDuplicate.New(r.ID)
	}
	for _, c := range r.Commands {
		switch {
		case !slices.Contains([]string{"roll", "test", "plan", "turn", "react", "orders", "buy"}, c.Kind):
			return fmt.Errorf("a post has no command of the kind %q", c.Kind)
		case c.After < 0 || c.Through < 0 || max(c.After, c.Through) > im.audit.Events,
			c.Roll != domain.ID{} && !im.ids[c.Roll],
			c.Encounter != domain.ID{} && im.encounters[c.Encounter] == nil:
			return fmt.Errorf("post %s names what the file does not hold", r.ID)
		}
		if err := checkCounts(c.Round); err != nil {
			return err
		}
	}
	im.posts[name] = true
	im.batch.Posts = append(im.batch.Posts, stored.Post{Source: r.Source, ID: r.ID, Author: r.Author, Vouched: r.Vouched, Digest: r.Digest, Commands: r.Commands})
	return nil
}

func (im *importer) webhook(r *WebhookRecord) error {
	if im.webhooks++; im.webhooks > destination.MaxWebhooks {
		return domain.ErrTooMany.New(destination.MaxWebhooks)
	}
	w := destination.Webhook{ID: r.ID, Kind: r.Kind, CreatedAt: r.CreatedAt}.Imported(im.audit.head.LastSeq)
	w, err := destination.Apply(w, destination.WebhookChange{WebhookSettings: r.Settings, Enabled: new(false)})
	im.batch.Webhooks = append(im.batch.Webhooks, w)
	return cmp.Or(err, im.claim(r.ID, r.CreatedAt))
}

func (im *importer) bot(r *botRecord) error {
	if im.hasBot {
		return domain.ErrTooMany.New(1)
	}
	bot, err := destination.Bot(r.URL, "")
	bot.CreatedAt = r.CreatedAt
	im.hasBot, im.batch.Chat.Bot = true, &bot
	return cmp.Or(err, checkTimes(r.CreatedAt))
}

func (im *importer) botLink(r *botLinkRecord) error {
	taken := slices.ContainsFunc(im.botLinks, func(l chat.Link) bool { return l.Member == r.Member || l.User == r.User })
	if taken || !im.hasBot || !im.players[r.Member] {
		return errors.New("a Telegram account needs a bot, and a player or a GM of its own")
	}
	link := chat.Link{
		ID: r.ID, Member: r.Member, User: r.User, Name: domain.Tidy(r.Account), LinkedAt: r.LinkedAt, Progress: chat.Progress{Told: im.audit.head.LastSeq},
	}
	im.botLinks, im.batch.Chat.Links = append(im.botLinks, link), append(im.batch.Chat.Links, link)
	return im.claim(r.ID, r.LinkedAt)
}

// thread leaves it unfollowed, since the server that it came from may still be reading it.
func (im *importer) thread(r *threadRecord) error {
	switch {
	case len(im.threads) >= thread.MaxPerCampaign:
		return domain.ErrTooMany.New(thread.MaxPerCampaign)
	case slices.ContainsFunc(im.threads, func(t thread.Thread) bool { return t.Source == r.Source }):
		return domain.ErrDuplicate.New(r.Source)
	}
	t := thread.Thread{
		ID: r.ID, Settings: r.Settings, CreatedAt: r.CreatedAt, Reported: min(r.Reported, im.audit.Events),
		Progress: thread.Progress{Cursor: r.Cursor, State: thread.Unread},
	}
	im.threads, im.batch.Threads.Threads = append(im.threads, t), append(im.batch.Threads.Threads, t)
	return im.locate(r.ID, r.CreatedAt, 0)
}

func (im *importer) threadPost(r *threadPostRecord) error {
	switch {
	case !slices.ContainsFunc(im.threads, func(t thread.Thread) bool { return t.ID == r.Thread }):
		return fmt.Errorf("post %d names a thread that the file does not hold", r.ID)
	case (r.Outcome == thread.Waiting) != (r.Held.Needs != ""):
		return fmt.Errorf("post %d must say what it needs if it waits, and only then", r.ID)
	}
	im.batch.Threads.Entries = append(im.batch.Threads.Entries, thread.Entry(*r))
	return checkTimes(r.WrittenAt, r.ReadAt)
}
