package campaign

// WebhookStore keeps webhooks.
type WebhookStore interface{}

// WebhookChanges is what a command writes about webhooks.
type WebhookChanges struct{}
