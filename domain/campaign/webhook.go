package campaign

import (
	"cmp"
	"context"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/destination"
)

// Failures of webhooks.
var (
	ErrBadSignature = Codes.Add("bad_signature", domain.Unauthenticated,
		"The signature does not match: the forum's secret must be the webhook's inbound_secret",
		"Подпись не сходится: секрет на форуме должен совпадать с inbound_secret вебхука")
	ErrWebhookDisabled = Codes.Add("webhook_disabled", domain.Conflict,
		"The webhook is disabled", "Вебхук отключён")
	ErrNotNext = Codes.Add("delivery_not_next", domain.Conflict,
		"Only the delivery whose turn it is can be skipped", "Пропустить можно только ту доставку, до которой дошла очередь")
)

// WebhookInput is the body that adds a webhook.
type WebhookInput struct {
	Kind WebhookKind `json:"kind" enum:"standard,discourse,xenforo,discord,telegram" doc:"It cannot be changed."`
	WebhookChange
}

// WebhookView is a webhook as the GM sees it, without its credentials.
type WebhookView struct {
	ID   domain.ID   `json:"id"`
	Kind WebhookKind `json:"kind" enum:"standard,discourse,xenforo,discord,telegram"`
	WebhookSettings
	InboundURL       string         `json:"inbound_url,omitzero" doc:"Where to point the forum's own webhook. Only with an inbound_secret."`
	Enabled          bool           `json:"enabled"`
	DisabledReason   DisabledReason `json:"disabled_reason,omitzero" enum:"by_gm,gone,failing,imported" doc:"gone: the destination said that it is no more. failing: nothing got through for three days."`
	DeliveredThrough int64          `json:"delivered_through" doc:"The last seq that has been dealt with."`
	Failures         int            `json:"failures" doc:"Attempts that have failed in a row."`
	LastError        string         `json:"last_error,omitzero" doc:"Why the last attempt failed, if it did."`
	NextAttemptAt    time.Time      `json:"next_attempt_at,omitzero" doc:"When what failed is tried again."`
	CreatedAt        time.Time      `json:"created_at"`
}

// NewWebhook is a webhook, with the only copy of its signing secret.
type NewWebhook struct {
	WebhookView
	Secret string `json:"secret,omitzero" doc:"Of a standard webhook."`
}

func (NewWebhook) credential() {}

func (s *Session) viewWebhook(w Webhook) WebhookView {
	v := WebhookView{
		ID: w.ID, Kind: w.Kind, WebhookSettings: w.Settings, Enabled: w.Disabled == "", DisabledReason: w.Disabled,
		DeliveredThrough: w.Through, Failures: w.Failures, LastError: w.LastError, CreatedAt: w.CreatedAt,
	}
	if w.Credentials.InboundSecret != "" {
		v.InboundURL = s.svc.cfg.PublicURL + "/v1/webhooks/" + w.ID.String() + "/inbound"
	}
	if v.Enabled && w.LastError != "" && w.NotBefore.After(s.now) {
		v.NextAttemptAt = w.NotBefore
	}
	return v
}

// Webhooks lists the campaign's webhooks. Only the GM may.
func (s *Session) Webhooks(ctx context.Context, r Range[domain.ID]) (Page[WebhookView], error) {
	if err := s.requireGM(); err != nil {
		return Page[WebhookView]{}, err
	}
	return collect(r,
		func(r Range[domain.ID]) ([]Webhook, error) {
			return s.svc.store.Webhooks(ctx, s.campaign.ID, WebhookQuery{Range: r})
		},
		func(w Webhook) domain.ID { return w.ID },
		func(w Webhook) (WebhookView, bool, error) { return s.viewWebhook(w), true, nil })
}

// Webhook returns one webhook. Only the GM may see it.
func (s *Session) Webhook(ctx context.Context, id domain.ID) (WebhookView, error) {
	w, err := s.webhookForGM(ctx, id)
	if err != nil {
		return WebhookView{}, err
	}
	return s.viewWebhook(w), nil
}

// AddWebhook makes a webhook that starts at the end of the log. Only the GM may.
func (s *Session) AddWebhook(ctx context.Context, in WebhookInput) (NewWebhook, error) {
	if err := s.requireGM(); err != nil {
		return NewWebhook{}, err
	}
	others, err := s.svc.store.Webhooks(ctx, s.campaign.ID, WebhookQuery{})
	if err != nil {
		return NewWebhook{}, err
	}
	if len(others) >= MaxWebhooks {
		return NewWebhook{}, domain.ErrTooMany.New(MaxWebhooks)
	}
	if in.Kind == Standard && in.Secret == "" {
		in.Secret = destination.NewSigningSecret()
	}
	w := Webhook{ID: newID(), Kind: in.Kind, CreatedAt: s.now, Progress: Progress{Through: s.campaign.Head.Seq}}
	if w, err = destination.Apply(w, in.WebhookChange); err != nil {
		return NewWebhook{}, err
	}
	s.out.Webhooks = append(s.out.Webhooks, w)
	return NewWebhook{WebhookView: s.viewWebhook(w), Secret: w.Credentials.Secret}, nil
}

// PatchWebhook changes a webhook, and ends its back-off. Only the GM may.
func (s *Session) PatchWebhook(ctx context.Context, id domain.ID, patch wire.Raw) (WebhookView, error) {
	old, err := s.webhookForGM(ctx, id)
	if err != nil {
		return WebhookView{}, err
	}
	current := WebhookChange{WebhookSettings: old.Settings, WebhookKeys: old.Credentials.WebhookKeys, Enabled: new(old.Disabled == "")}
	current.URL = old.URL()
	in, err := wire.Patch(current, patch)
	if err != nil {
		return WebhookView{}, err
	}
	w, err := destination.Apply(old, in)
	if err != nil {
		return WebhookView{}, err
	}
	if err := destination.CheckMove(old.Credentials.WebhookKeys, old.URL(), w.URL(), patch); err != nil {
		return WebhookView{}, err
	}
	if w.Settings.MaxChars != old.Settings.MaxChars || w.Settings.Style != old.Settings.Style {
		s.out.Resplit = append(s.out.Resplit, id)
	}
	s.out.Webhooks = append(s.out.Webhooks, w)
	if w.Disabled == "" {
		s.out.Woken = append(s.out.Woken, id)
		w.Failures, w.LastError = 0, ""
	}
	return s.viewWebhook(w), nil
}

// RemoveWebhook deletes a webhook and its deliveries. Only the GM may.
func (s *Session) RemoveWebhook(ctx context.Context, id domain.ID) error {
	if _, err := s.webhookForGM(ctx, id); err != nil {
		return err
	}
	s.out.RemovedWebhooks = append(s.out.RemovedWebhooks, id)
	return nil
}

func (s *Session) findWebhook(ctx context.Context, id domain.ID) (Webhook, error) {
	return first(s.svc.store.Webhooks(ctx, s.campaign.ID, WebhookQuery{ID: id}))
}

func (s *Session) webhookForGM(ctx context.Context, id domain.ID) (Webhook, error) {
	w, err := s.findWebhook(ctx, id)
	return w, cmp.Or(err, s.requireGM())
}
