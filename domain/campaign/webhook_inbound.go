package campaign

import (
	"context"
	"errors"

	"roundkeeper/domain"
)

// Listener returns the webhook with this id whose inbound secret signed a
// request. It fails with [domain.ErrNotFound] if none takes posts, and otherwise
// with [ErrBadSignature].
func (s *Service) Listener(ctx context.Context, id domain.ID, signedWith func(secret string) bool) (Webhook, error) {
	found, err := s.store.Listeners(ctx, id)
	if err != nil {
		return Webhook{}, err
	}
	refusal := domain.ErrNotFound
	for _, w := range found {
		if w.Credentials.InboundSecret == "" {
			continue
		}
		if refusal = ErrBadSignature; signedWith(w.Credentials.InboundSecret) {
			return w, nil
		}
	}
	return Webhook{}, refusal.New()
}

// AnswerPost runs a post that came in through a webhook, and queues the parts
// and remarks that run returns, unless it has answered that version or a later
// one. The reply takes the place of the report of whatever run logs. The session
// must be that of [Forum].
func (s *Session) AnswerPost(ctx context.Context, webhook domain.ID, post AnsweredPost, run func(Webhook) (Message, error)) (answered bool, _ error) {
	w, err := s.findWebhook(ctx, webhook)
	if err != nil {
		return false, err
	}
	if w.Disabled != "" {
		return false, ErrWebhookDisabled.New()
	}
	latest := DeliveryQuery{Webhook: webhook, Post: post.ID, Range: Range[domain.ID]{Descending: true, Limit: 1}}
	switch last, err := first(s.svc.store.Deliveries(ctx, s.campaign.ID, latest)); {
	case errors.Is(err, domain.ErrNotFound):
	case err != nil:
		return false, err
	case last.Post.Digest == post.Digest || last.Post.Version > post.Version:
		return false, nil
	}
	before := s.campaign.Head.Seq
	reply, err := run(w)
	if err != nil || len(reply.Parts) == 0 {
		return false, err
	}
	reply.Kind, reply.After, reply.Last, reply.Post = ReplyDelivery, before, s.campaign.Head.Seq, &post
	s.queueDelivery(webhook, reply)
	return true, nil
}
