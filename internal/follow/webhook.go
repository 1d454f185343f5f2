package follow

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/thread"
)

// Delivery is a post that came through Discourse's own webhook.
type Delivery struct {
	topic thread.Topic
	arrival
}

// Deliver asks the forum who edited a post, since its webhook names only the author.
// With a nil follower nobody is asked, as if the forum had refused to say.
func (f *Follower) Deliver(ctx context.Context, hook campaign.Webhook, p forum.Post) Delivery {
	d := Delivery{
		topic:   thread.Topic{Kind: thread.Discourse, Forum: strings.TrimRight(hook.URL(), "/"), Number: hook.Settings.TopicID},
		arrival: arrival{Post: p, seen: now(), byWebhook: true},
	}
	if f != nil {
		// Discourse waits only so long for its webhook's answer.
		ctx, cancel := context.WithTimeout(ctx, f.cfg.Timing.Timeout/2)
		defer cancel()
		var err error
		d.Editor, err = f.forums.Editor(ctx, d.topic, hook.Credentials.APIKey, p)
		d.unchecked = err != nil
	}
	return d
}

// Take deals with the post as a poll would, if the campaign has a thread for its topic,
// and returns what its author must be told. With none it deals only with a post that may
// not be its author's, for which it adds a thread; any other is the caller's to run.
func (p Delivery) Take(ctx context.Context, s *campaign.Session) (remarks []string, taken bool, _ error) {
	all, err := s.Threads(ctx)
	if err != nil {
		return nil, false, err
	}
	d := desk{s, thread.Thread{
		Settings: thread.Settings{
			Topic: p.topic, URL: fmt.Sprint(p.topic.Forum, "/t/", p.topic.Number), Source: forum.Source(p.topic), Mode: thread.Run, Implied: true,
		},
		Progress: thread.Progress{State: thread.Unread},
	}}
	var known map[int64]thread.Entry
	if i := slices.IndexFunc(all, func(t thread.Thread) bool { return t.Source == d.thread.Source }); i >= 0 {
		d.thread = all[i]
		if known, err = d.entries(ctx, p.ID); err != nil {
			return nil, false, err
		}
	}
	// The webhook ran what came before the thread, and still does.
	inThread := len(known) > 0 || !d.thread.Implied && p.ID > d.thread.Start
	switch {
	case inThread:
		account, err := d.take(ctx, p.arrival)
		return account.Remarks, true, err
	case p.doubt(d.thread, thread.Entry{}, "") == "":
		return nil, false, nil
	}
	e, _, err := d.judge(ctx, d.entryOf(p.arrival, thread.Entry{}, d.digestOf(p.Post)))
	if err != nil || e.Outcome != thread.Waiting {
		return nil, true, err
	}
	if d.thread.ID == (domain.ID{}) {
		if len(all) >= thread.MaxPerCampaign {
			return nil, true, domain.ErrTooMany.New(thread.MaxPerCampaign)
		}
		e.Thread = s.KeepThread(d.thread).ID
	}
	s.KeepThreadEntry(e)
	return nil, true, nil
}
