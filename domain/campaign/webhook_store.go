package campaign

import (
	"context"
	"errors"
	"time"

	"roundkeeper/domain"
)

// WebhookStore keeps webhooks and their deliveries.
type WebhookStore interface {
	Webhooks(ctx context.Context, campaign domain.ID, q WebhookQuery) ([]Webhook, error)
	// Listeners returns the Discourse webhooks with an id, in any campaign. Only
	// an imported file that was edited can make them more than one.
	Listeners(ctx context.Context, id domain.ID) ([]Webhook, error)
	Deliveries(ctx context.Context, campaign domain.ID, q DeliveryQuery) ([]Delivery, error)
}

// WebhookQuery selects webhooks.
type WebhookQuery struct {
	Range[domain.ID]
	ID domain.ID
}

// DeliveryQuery selects one webhook's deliveries.
type DeliveryQuery struct {
	Range[domain.ID]
	Webhook domain.ID
	ID      domain.ID
	Status  DeliveryStatus
	// Post is the id of the forum post that they answer.
	Post int64
}

// WebhookChanges is what a command writes about webhooks.
type WebhookChanges struct {
	// Webhooks that exist already keep their progress.
	Webhooks        []Webhook
	RemovedWebhooks []domain.ID
	// Woken are webhooks whose failures are forgotten, and their back-off with them.
	Woken []domain.ID
	// Resplit are webhooks whose pending reports are dropped, to be worded anew.
	Resplit []domain.ID
	// Erased are the seqs of events whose deliveries lose their parts.
	Erased     []int64
	Deliveries []Delivery
	// Skipped move their webhooks' cursors past them.
	Skipped []Delivery
}

// ErrLeaseLost means that a webhook has passed to another server, or is deleted.
var ErrLeaseLost = errors.New("the lease on the webhook is lost")

// Lease is one server's sole right to deliver to a webhook.
type Lease struct{ Campaign, Webhook, Token domain.ID }

// Outbox is the store as the delivery worker uses it. Nothing here changes a
// campaign's stamp. Whatever takes a lease may fail with [ErrLeaseLost].
type Outbox interface {
	// ClaimWebhooks leases enabled webhooks that have something to send and no
	// reason to wait.
	ClaimWebhooks(ctx context.Context, term time.Duration, limit int) ([]Lease, error)
	// RenewLease makes a lease last for term from now; 0 gives it up.
	RenewLease(ctx context.Context, l Lease, term time.Duration) error
	// NextDelivery returns the webhook as it now stands, and the pending delivery
	// that is earliest in the log, if any.
	NextDelivery(ctx context.Context, l Lease) (Webhook, *Delivery, error)
	// Enqueue adds deliveries, or replaces pending ones, that were worded for one
	// revision of the webhook. If that is no longer the latest, it fails with [ErrLeaseLost].
	Enqueue(ctx context.Context, l Lease, revision int64, deliveries []Delivery) error
	// PassOver moves the cursor past events of which there is nothing to tell.
	PassOver(ctx context.Context, l Lease, through int64) error
	// RecordAttempt stores a delivery, moves the cursor if it has arrived, stores w's
	// settings, failures and whether it is disabled, and holds the next attempt back
	// for pause. If the GM has stepped in since w was read, w is not stored, and nor
	// is a pause that a failure caused.
	RecordAttempt(ctx context.Context, l Lease, d Delivery, w Webhook, pause time.Duration) error
}
