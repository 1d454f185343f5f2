package campaign

import (
	"context"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// DeliveryLife is how long a delivery and its attempts are kept once it is over.
const DeliveryLife = 14 * 24 * time.Hour

// DeliveryKind says what a delivery holds.
type DeliveryKind string

// The kinds of delivery.
const (
	EventDelivery  DeliveryKind = "event"  // one event, for a standard webhook
	ReportDelivery DeliveryKind = "report" // a stretch of the log, in words
	ReplyDelivery  DeliveryKind = "reply"  // the answer to a forum post
	PingDelivery   DeliveryKind = "ping"   // a test, which is tried once
)

// DeliveryStatus says what has become of a delivery.
type DeliveryStatus string

// The statuses of a delivery.
const (
	DeliveryPending DeliveryStatus = "pending"
	DeliveryDone    DeliveryStatus = "delivered"
	DeliveryFailed  DeliveryStatus = "failed" // only a ping is given up
	DeliverySkipped DeliveryStatus = "skipped"
)

// Message is what a delivery has to say. It is worded once, so that every
// attempt sends the same.
type Message struct {
	Kind DeliveryKind
	// It tells the events past After up to Last. It waits until the webhook's
	// cursor has reached the first, and then moves that to the second.
	After, Last int64
	// Parts are erased if they told a reason that the GM has blanked. They are then
	// worded anew, from the log and the Remarks, before the next attempt.
	Parts []string
	// Remarks are the lines of a reply that the log does not tell.
	Remarks []string
	// Since is when the oldest thing that it tells happened.
	Since time.Time
	// Post is the one that a reply answers.
	Post *AnsweredPost
}

// AnsweredPost is one version of a forum post.
type AnsweredPost struct {
	ID      int64 `json:"id"`
	Number  int64 `json:"number"`
	Version int64 `json:"version"`
	// Digest tells apart the quick edits that a forum gives no new version.
	Digest string `json:"digest"`
}

// Delivery is one message on its way to one webhook.
type Delivery struct {
	ID, Webhook domain.ID
	Message
	// Sent is how many of the parts have arrived.
	Sent                  int
	Status                DeliveryStatus
	Attempts              []Attempt
	CreatedAt, FinishedAt time.Time
}

// NewDelivery addresses a message to a webhook.
func NewDelivery(webhook domain.ID, m Message) Delivery {
	return Delivery{ID: newID(), Webhook: webhook, Message: m, Status: DeliveryPending, CreatedAt: now()}
}

// Reworded returns the delivery with new parts, none of them sent. With none at
// all, it is over.
func (d Delivery) Reworded(parts []string) Delivery {
	if d.Parts, d.Sent = parts, 0; len(parts) == 0 {
		d.Status, d.FinishedAt = DeliverySkipped, now()
	}
	return d
}

// AttemptOutcome is how an attempt ended.
type AttemptOutcome string

// The outcomes of an attempt.
const (
	AttemptDelivered AttemptOutcome = "delivered"
	AttemptThrottled AttemptOutcome = "throttled" // the destination said when to come back
	AttemptFailed    AttemptOutcome = "failed"
	AttemptGone      AttemptOutcome = "gone"
)

// Attempt is one request to a destination.
type Attempt struct {
	At         time.Time      `json:"at"`
	Part       int            `json:"part" doc:"From 1."`
	Outcome    AttemptOutcome `json:"outcome" enum:"delivered,throttled,failed,gone"`
	HTTPStatus int            `json:"http_status,omitzero" doc:"Absent if no answer came."`
	Error      string         `json:"error,omitzero" doc:"In English, or in the destination's own words."`
	DurationMS int64          `json:"duration_ms"`
}

// keptAttempts is how many of its latest attempts a delivery remembers.
const keptAttempts = 50

// Tried returns the delivery as an attempt at its next part leaves it.
func (d Delivery) Tried(a Attempt) Delivery {
	a.Part = d.Sent + 1
	d.Attempts = append(d.Attempts[max(0, len(d.Attempts)-keptAttempts+1):], a)
	if a.Outcome == AttemptDelivered {
		d.Sent++
	}
	switch {
	case d.Sent == len(d.Parts):
		d.Status, d.FinishedAt = DeliveryDone, now()
	case d.Kind == PingDelivery && a.Outcome != AttemptDelivered && a.Outcome != AttemptThrottled:
		d.Status, d.FinishedAt = DeliveryFailed, now()
	}
	return d
}

// DeliveryView is a delivery as the GM sees it.
type DeliveryView struct {
	ID         domain.ID      `json:"id"`
	Kind       DeliveryKind   `json:"kind" enum:"event,report,reply,ping"`
	Status     DeliveryStatus `json:"status" enum:"pending,delivered,failed,skipped" doc:"Only a ping fails: anything else is tried until it arrives or you skip it."`
	AfterSeq   int64          `json:"after_seq" doc:"It tells the public events past this one."`
	LastSeq    int64          `json:"last_seq" doc:"The last event that it takes in."`
	Parts      []string       `json:"parts" doc:"One for each request. Once you blank a reason that they told, there are none until they are sent anew."`
	SentParts  int            `json:"sent_parts"`
	Attempts   []Attempt      `json:"attempts" doc:"The latest 50, oldest first."`
	CreatedAt  time.Time      `json:"created_at"`
	FinishedAt time.Time      `json:"finished_at,omitzero"`
}

func (d Delivery) view() DeliveryView {
	return DeliveryView{
		ID: d.ID, Kind: d.Kind, Status: d.Status, AfterSeq: d.After, LastSeq: d.Last, Parts: d.Parts,
		SentParts: d.Sent, Attempts: d.Attempts, CreatedAt: d.CreatedAt, FinishedAt: d.FinishedAt,
	}
}

// Deliveries lists a webhook's deliveries. Only the GM may.
func (s *Session) Deliveries(ctx context.Context, q DeliveryQuery) (Page[DeliveryView], error) {
	if _, err := s.webhookForGM(ctx, q.Webhook); err != nil {
		return Page[DeliveryView]{}, err
	}
	return collect(q.Range,
		func(r Range[domain.ID]) ([]Delivery, error) {
			q.Range = r
			return s.svc.store.Deliveries(ctx, s.campaign.ID, q)
		},
		func(d Delivery) domain.ID { return d.ID },
		func(d Delivery) (DeliveryView, bool, error) { return d.view(), true, nil })
}

// Ping queues a test message, in the parts that word gives it, ahead of all
// that is waiting. Only the GM may.
func (s *Session) Ping(ctx context.Context, id domain.ID, word func(*Session, Webhook) []string) (DeliveryView, error) {
	w, err := s.webhookForGM(ctx, id)
	if err != nil {
		return DeliveryView{}, err
	}
	if err := s.wake(w); err != nil {
		return DeliveryView{}, err
	}
	return s.queueDelivery(id, Message{Kind: PingDelivery, Parts: word(s, w)}), nil
}

// Redeliver sends a delivery that is over again, as a new one. For one that is
// pending it only ends the back-off. Only the GM may.
func (s *Session) Redeliver(ctx context.Context, webhook, id domain.ID) (DeliveryView, error) {
	w, d, err := s.deliveryForGM(ctx, webhook, id)
	if err != nil {
		return DeliveryView{}, err
	}
	if err := s.wake(w); err != nil {
		return DeliveryView{}, err
	}
	if d.Status == DeliveryPending {
		return d.view(), nil
	}
	d.Post = nil // or the copy would pass for the answer to the post's latest version
	return s.queueDelivery(webhook, d.Message), nil
}

// SkipDelivery gives up the delivery that holds a webhook's others back. Only
// the GM may.
func (s *Session) SkipDelivery(ctx context.Context, webhook, id domain.ID) (DeliveryView, error) {
	w, d, err := s.deliveryForGM(ctx, webhook, id)
	if err != nil {
		return DeliveryView{}, err
	}
	if d.Status != DeliveryPending || d.After > w.Through {
		return DeliveryView{}, ErrNotNext.New()
	}
	d.Status, d.FinishedAt = DeliverySkipped, s.now
	s.out.Skipped = append(s.out.Skipped, d)
	if w.Disabled == "" {
		s.out.Woken = append(s.out.Woken, webhook)
	}
	return d.view(), nil
}

// eraseDeliveries takes a roll's words out of every delivery that tells it: where
// it stands in the log, and where it was revealed.
func (s *Session) eraseDeliveries(ctx context.Context, roll Event) error {
	if roll.Audience != game.Everyone {
		return nil
	}
	s.out.Erased = append(s.out.Erased, roll.Seq)
	later, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Above: roll.Seq, Kind: RollAmended{}.Kind()})
	for _, e := range later {
		var fact RollAmended
		if err := wire.Unmarshal(e.Data, &fact); err != nil {
			return err
		}
		if fact.Roll == roll.Roll && fact.Change == "revealed" {
			s.out.Erased = append(s.out.Erased, e.Seq)
		}
	}
	return err
}

func (s *Session) deliveryForGM(ctx context.Context, webhook, id domain.ID) (Webhook, Delivery, error) {
	w, err := s.webhookForGM(ctx, webhook)
	if err != nil {
		return w, Delivery{}, err
	}
	d, err := first(s.svc.store.Deliveries(ctx, s.campaign.ID, DeliveryQuery{Webhook: webhook, ID: id}))
	return w, d, err
}

func (s *Session) wake(w Webhook) error {
	if w.Disabled != "" {
		return ErrWebhookDisabled.New()
	}
	s.out.Woken = append(s.out.Woken, w.ID)
	return nil
}

func (s *Session) queueDelivery(webhook domain.ID, m Message) DeliveryView {
	m.Since = s.now
	d := NewDelivery(webhook, m)
	s.out.Deliveries = append(s.out.Deliveries, d)
	return d.view()
}
