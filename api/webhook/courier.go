package webhook

import (
	"context"
	"math/rand/v2"
	"time"

	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// longestPause is the most that a destination can make its webhook wait.
const longestPause = 24 * time.Hour

// leastLimit is the smallest max_chars that a webhook may have.
const leastLimit = 200

// courier works on one leased webhook.
type courier struct {
	*Worker
	lease campaign.Lease
}

// step sends one part, or else words more of the log. It reports whether another
// step can follow at once.
func (c courier) step(ctx context.Context) (more bool, err error) {
	var (
		hook campaign.Webhook
		next *campaign.Delivery
	)
	ready := false
	err = c.withDatabase(ctx, func() error {
		switch hook, next, err = c.cfg.Outbox.NextDelivery(ctx, c.lease); {
		case err != nil || hook.Disabled != "":
		case !due(hook, next):
			more, err = c.prepare(ctx)
		case len(next.Parts) == 0:
			more, err = true, c.restore(ctx, hook, *next)
		default:
			ready = true
		}
		return err
	})
	if !ready {
		return more, err
	}
	return c.attempt(ctx, hook, *next)
}

// due reports whether all that comes before a delivery has been dealt with.
func due(hook campaign.Webhook, d *campaign.Delivery) bool {
	return d != nil && d.After <= hook.Through
}

// prepare words the log past the cursor, up to the first reply that waits there.
// It reports whether there was any.
func (c courier) prepare(ctx context.Context) (found bool, err error) {
	err = c.cfg.Service.View(ctx, campaign.Request{Caller: campaign.Public(c.lease.Campaign)}, func(s *campaign.Session) error {
		// A reply is committed with its events. So by looking again now, we meet
		// every reply to what the session sees, and tell nothing twice.
		hook, next, err := c.cfg.Outbox.NextDelivery(ctx, c.lease)
		if found = due(hook, next); err != nil || found {
			return err
		}
		end := s.LastSeq()
		if next != nil {
			end = min(end, next.After)
		}
		if found = end > hook.Through; !found {
			return nil
		}
		messages, through, err := compose(ctx, s, hook, end)
		if err != nil {
			return err
		}
		if len(messages) == 0 {
			return c.cfg.Outbox.PassOver(ctx, c.lease, through)
		}
		deliveries := lists.Map(messages, func(m campaign.Message) campaign.Delivery { return campaign.NewDelivery(hook.ID, m) })
		return c.cfg.Outbox.Enqueue(ctx, c.lease, hook.Revision, deliveries)
	})
	return found, err
}

// restore words anew a delivery whose parts were erased, or were too long.
func (c courier) restore(ctx context.Context, hook campaign.Webhook, d campaign.Delivery) error {
	return c.cfg.Service.View(ctx, campaign.Request{Caller: campaign.Public(c.lease.Campaign)}, func(s *campaign.Session) error {
		parts, err := reword(ctx, s, hook, d.Message)
		if err != nil {
			return err
		}
		return c.cfg.Outbox.Enqueue(ctx, c.lease, hook.Revision, []campaign.Delivery{d.Reworded(parts)})
	})
}

// attempt sends a delivery's next part, and stores what came of it.
func (c courier) attempt(ctx context.Context, hook campaign.Webhook, d campaign.Delivery) (more bool, err error) {
	start := time.Now()
	v := c.client.send(ctx, parcel{hook, d, c.cfg.Service.PublicURL()})
	if v.outcome != campaign.AttemptDelivered && ctx.Err() != nil {
		return false, ctx.Err() // cut off by us, which says nothing of the destination
	}
	d = d.Tried(campaign.Attempt{
		At: start.UTC().Truncate(time.Millisecond), Outcome: v.outcome, HTTPStatus: v.status, Error: v.problem,
		DurationMS: time.Since(start).Milliseconds(),
	})
	hook, pause := c.cfg.Timing.after(hook, v, start)
	if d.Status == campaign.DeliveryFailed {
		// Nothing retries a ping, so it must not start the clock that disables.
		hook.Failures, hook.FailingSince = 0, time.Time{}
	}
	if err := c.withDatabase(ctx, func() error { return c.cfg.Outbox.RecordAttempt(ctx, c.lease, d, hook, pause) }); err != nil {
		return false, err
	}
	c.cfg.Observer.Attempted(hook.Kind, v.outcome)
	if v.limit > 0 && d.Status == campaign.DeliveryPending {
		return false, c.withDatabase(ctx, func() error { return c.restore(ctx, hook, d) })
	}
	if d.Status == campaign.DeliveryDone {
		c.cfg.Observer.Delivered(time.Since(d.Since))
	}
	if hook.Disabled != "" {
		c.cfg.Log.Warn("webhook disabled", "campaign", hook.Campaign, "webhook", hook.ID, "reason", hook.Disabled)
	}
	return pause == 0, nil
}

// after returns a webhook as a verdict leaves it, and how long it must then wait.
func (t Timing) after(hook campaign.Webhook, v verdict, now time.Time) (campaign.Webhook, time.Duration) {
	pause := min(v.wait, longestPause)
	if interval := hook.Settings.MinInterval; interval != nil {
		pause = max(pause, time.Duration(*interval))
	}
	if v.newChat != 0 {
		hook.Settings.ChatID = wire.Encode(v.newChat)
	}
	if v.limit >= leastLimit {
		hook.Settings.MaxChars = min(hook.Settings.MaxChars, v.limit)
	}
	hook.LastError = v.problem
	switch v.outcome {
	case campaign.AttemptDelivered:
		hook.Failures, hook.FailingSince = 0, time.Time{}
	case campaign.AttemptThrottled:
		hook.Failures, hook.FailingSince = 0, time.Time{}
		pause = max(pause, t.FirstRetry)
	case campaign.AttemptGone:
		hook.Disabled = campaign.DisabledGone
	case campaign.AttemptFailed:
		if hook.Failures++; hook.Failures == 1 {
			hook.FailingSince = now
		}
		if now.Sub(hook.FailingSince) >= t.GiveUp {
			hook.Disabled = campaign.DisabledFailing
		}
		pause = max(pause, t.backOff(hook.Failures))
	}
	return hook, pause
}

// backOff adds up to a fifth, so that webhooks that failed together come apart.
func (t Timing) backOff(failures int) time.Duration {
	pause := t.FirstRetry
	for ; failures > 1 && pause < t.LongestRetry; failures-- {
		pause *= 2
	}
	pause = min(pause, t.LongestRetry)
	return pause + rand.N(pause/5+1) //nolint:gosec // jitter
}
