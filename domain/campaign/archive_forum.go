package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
)

// PostRecord is a forum post that held commands. It keeps the post from rolling
// again when its forum next sends it.
type PostRecord struct {
	Source   string        `json:"source" minLength:"1" maxLength:"200"`
	ID       string        `json:"post_id" minLength:"1" maxLength:"200"`
	Author   domain.ID     `json:"author"`
	Vouched  bool          `json:"vouched,omitzero" doc:"A GM or an integration has sent it, so it runs for no other author."`
	Digest   string        `json:"digest" maxLength:"200"`
	Commands []PostCommand `json:"commands"`
}

func (p Post) record() *PostRecord {
	return &PostRecord{Source: p.Source, ID: p.ID, Author: p.Author, Vouched: p.Vouched, Digest: p.Digest, Commands: p.Commands}
}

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
	im.batch.Posts = append(im.batch.Posts, Post{Source: r.Source, ID: r.ID, Author: r.Author, Vouched: r.Vouched, Digest: r.Digest, Commands: r.Commands})
	return nil
}

// WebhookRecord is where a webhook sends, with no credential and no deliveries.
type WebhookRecord struct {
	ID        domain.ID       `json:"id"`
	Kind      WebhookKind     `json:"kind" enum:"standard,discourse,xenforo,discord,telegram"`
	Settings  WebhookSettings `json:"settings"`
	CreatedAt time.Time       `json:"created_at"`
}

func (w Webhook) record() *WebhookRecord {
	return &WebhookRecord{ID: w.ID, Kind: w.Kind, Settings: w.Settings, CreatedAt: w.CreatedAt}
}

func (im *importer) webhook(r *WebhookRecord) error {
	if len(im.s.out.Webhooks) >= MaxWebhooks {
		return domain.ErrTooMany.New(MaxWebhooks)
	}
	w := Webhook{ID: r.ID, Kind: r.Kind, CreatedAt: r.CreatedAt}.Imported(im.audit.Head.LastSeq)
	w, err := w.with(WebhookChange{WebhookSettings: r.Settings, Enabled: new(false)})
	im.s.out.Webhooks = append(im.s.out.Webhooks, w)
	return cmp.Or(err, im.claim(r.ID), checkTimes(r.CreatedAt))
}
