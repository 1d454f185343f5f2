package webhook

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"roundkeeper/api/post"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/follow"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/jsonfault"
	"roundkeeper/internal/thread"
)

// DiscourseEvent is what is read of the body of Discourse's own webhook.
type DiscourseEvent struct {
	Post DiscoursePost `json:"post,omitzero" doc:"Absent from a ping."`
}

// DiscoursePost is a post as Discourse sends it.
type DiscoursePost struct {
	ID       int64  `json:"id"`
	TopicID  int64  `json:"topic_id"`
	Number   int64  `json:"post_number,omitzero"`
	Type     int    `json:"post_type,omitzero" doc:"Only 1, a regular post, is read: never a whisper."`
	Version  int64  `json:"version,omitzero"`
	Username string `json:"username" doc:"The handle of a player."`
	Raw      string `json:"raw"`
	Created  string `json:"created_at,omitzero"`
	Updated  string `json:"updated_at,omitzero"`
	Wiki     bool   `json:"wiki,omitzero" doc:"A wiki post, and a hidden one, runs only if the GM says so."`
	Hidden   bool   `json:"hidden,omitzero"`
}

const regularPost = 1

// Reception says what became of a request from a forum.
type Reception struct {
	Answered bool `json:"answered" doc:"A reply is on its way to the topic."`
}

// Receive takes a request from Discourse's own webhook. It runs the commands of
// a post in the webhook's topic, and in the same commit queues the reply.
// Whatever else is rightly signed is accepted and ignored. It does not ask who
// made an edit, so one waits for the GM if he has made a thread for the topic.
func Receive(ctx context.Context, svc *campaign.Service, id domain.ID, header http.Header, body []byte) (Reception, error) {
	return ReceiveWith(ctx, svc, nil, id, header, body)
}

// ReceiveWith is [Receive] with a follower, who asks the forum whose an edit is.
// One that is not the author's runs nothing, and waits for the GM in a thread.
func ReceiveWith(ctx context.Context, svc *campaign.Service, follower *follow.Follower, id domain.ID, header http.Header, body []byte) (Reception, error) {
	hook, err := svc.Listener(ctx, id, func(secret string) bool {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write(body)
		return hmac.Equal([]byte(header.Get("X-Discourse-Event-Signature")), fmt.Appendf(nil, "sha256=%x", mac.Sum(nil)))
	})
	if event := header.Get("X-Discourse-Event"); err != nil || event != "post_created" && event != "post_edited" {
		return Reception{}, err
	}
	var event DiscourseEvent
	if err := wire.Unmarshal(body, &event); err != nil {
		return Reception{}, jsonfault.Error(err)
	}
	p := event.Post
	if !p.concerns(hook) {
		return Reception{}, nil
	}
	delivery := follower.Deliver(ctx, hook, forum.DiscoursePost{
		ID: p.ID, Version: p.Version, Username: p.Username, Raw: p.Raw, Created: p.Created, Updated: p.Updated, Wiki: p.Wiki, Hidden: p.Hidden,
	}.Post())
	digest := sha256.Sum256([]byte(p.Raw))
	version := campaign.AnsweredPost{ID: p.ID, Number: p.Number, Version: p.Version, Digest: hex.EncodeToString(digest[:])}
	var reception Reception
	_, err = svc.Command(ctx, campaign.Request{Caller: campaign.Forum(hook.Campaign)}, func(ctx context.Context, s *campaign.Session) (_ campaign.Answer, err error) {
		reception.Answered, err = s.AnswerPost(ctx, id, version, func(hook campaign.Webhook) (campaign.Message, error) { return p.run(ctx, s, hook, delivery) })
		return campaign.Answer{}, err
	})
	return reception, err
}

// concerns reports whether a post is one that everyone in the webhook's topic
// can read, and not the bot's own.
func (p DiscoursePost) concerns(hook campaign.Webhook) bool {
	return p.ID > 0 && p.TopicID == hook.Settings.TopicID && p.Type <= regularPost &&
		p.Username != "" && !strings.EqualFold(p.Username, hook.Settings.APIUsername)
}

// run runs the post's commands, and returns the reply. That tells
// only what has just been logged, so an edit does not repeat the post's old rolls.
func (p DiscoursePost) run(ctx context.Context, s *campaign.Session, hook campaign.Webhook, delivery follow.Delivery) (reply campaign.Message, err error) {
	before := s.LastSeq()
	var taken bool
	if reply.Remarks, taken, err = delivery.Take(ctx, s); err == nil && !taken {
		reply.Remarks, err = p.play(ctx, s)
	}
	if err != nil {
		return reply, err
	}
	public := s.AsSpectator()
	events, err := public.Logged(ctx, before)
	if err != nil {
		return reply, err
	}
	report, err := tell(ctx, public, hook, events, true)
	if err != nil {
		return reply, err
	}
	report.Add(reply.Remarks...)
	reply.Parts = split(hook, report)
	return reply, nil
}

// play runs a post that no thread takes, and returns what the author must be told besides the log.
func (p DiscoursePost) play(ctx context.Context, s *campaign.Session) (remarks []string, err error) {
	// The source outlasts a new address for the forum, and a new webhook.
	in := post.Input{
		Source: forum.Source(thread.Topic{Kind: thread.Discourse, Number: p.TopicID}), PostID: post.ID(strconv.FormatInt(p.ID, 10)),
		Author: p.Username, Text: strings.ReplaceAll(p.Raw, "\x00", ""),
	}
	result, err := post.Run(ctx, s, in)
	refusal, refused := errors.AsType[*domain.Error](err)
	switch {
	case err == nil && result.Repeat:
		return nil, nil
	case !refused || refusal.Code.Class != domain.Invalid && refusal.Code.Class != domain.Forbidden:
		return result.Remarks, err
	case !post.HasCommands(in.Text):
		return nil, nil // someone who is no player may chat in peace
	}
	return []string{refusal.Detail(domain.Voice{Lang: s.Lang(), Terms: s.Lang()})}, nil
}
