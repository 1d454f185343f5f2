package webhook

import (
	"context"
	"slices"
	"time"

	"roundkeeper/api/render"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// compose words some of the log between a webhook's cursor and end, through a
// spectator's session. through is the last seq that it has dealt with.
func compose(ctx context.Context, s *campaign.Session, hook campaign.Webhook, end int64) (_ []campaign.Message, through int64, _ error) {
	if hook.Kind == campaign.Standard {
		events, through, err := catchUp(ctx, s, hook.Through, end)
		return eventMessages(hook, events), through, err
	}
	events, through, err := chapter(ctx, s, hook.Through, end)
	if err != nil {
		return nil, 0, err
	}
	report, err := tell(ctx, s, hook, events, through == s.LastSeq())
	if err != nil || report.Empty() {
		return nil, through, err
	}
	m := campaign.Message{Kind: campaign.ReportDelivery, After: hook.Through, Last: through, Parts: split(hook, report), Since: events[0].At}
	return []campaign.Message{m}, through, nil
}

// reword gives the parts of a message whose own were erased.
func reword(ctx context.Context, s *campaign.Session, hook campaign.Webhook, m campaign.Message) ([]string, error) {
	events, err := s.Stretch(ctx, m.After, m.Last)
	if err != nil {
		return nil, err
	}
	if m.Kind == campaign.EventDelivery {
		if i := slices.IndexFunc(events, func(e campaign.EventView) bool { return e.Seq == m.Last }); i >= 0 {
			return eventMessages(hook, events[i:])[0].Parts, nil
		}
		return nil, nil
	}
	report, err := tell(ctx, s, hook, events, false)
	if err != nil {
		return nil, err
	}
	report.Add(m.Remarks...)
	return split(hook, report), nil
}

// catchUp is [campaign.Session.Follow] that stops at end.
func catchUp(ctx context.Context, s *campaign.Session, after, end int64) (_ []campaign.EventView, through int64, _ error) {
	events, through, err := s.Follow(ctx, campaign.EventQuery{Range: campaign.Range[int64]{After: after}})
	return slices.DeleteFunc(events, func(e campaign.EventView) bool { return e.Seq > end }), min(through, end), err
}

// payload is the body that a standard subscriber gets.
type payload[Data any] struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      Data      `json:"data"`
}

type eventData struct {
	Campaign domain.ID `json:"campaign"`
	campaign.EventView
}

type pingData struct {
	Campaign domain.ID `json:"campaign"`
	Webhook  domain.ID `json:"webhook"`
}

func eventMessages(hook campaign.Webhook, events []campaign.EventView) []campaign.Message {
	messages, after := make([]campaign.Message, len(events)), hook.Through
	for i, e := range events {
		body := wire.Encode(payload[eventData]{e.Kind, e.At, eventData{hook.Campaign, e}})
		messages[i] = campaign.Message{Kind: campaign.EventDelivery, After: after, Last: e.Seq, Parts: []string{string(body)}, Since: e.At}
		after = e.Seq
	}
	return messages
}

// chapter reads the events of one report: all up to end, unless a round ends or
// the report grows long first. It never parts those of one command, which share
// their time.
func chapter(ctx context.Context, s *campaign.Session, after, end int64) (events []campaign.EventView, through int64, err error) {
	complete := false
	for through = after; through < end; {
		var batch []campaign.EventView
		if batch, through, err = catchUp(ctx, s, through, end); err != nil {
			return nil, 0, err
		}
		for _, e := range batch {
			if complete && !e.At.Equal(events[len(events)-1].At) {
				return events, e.Seq - 1, nil
			}
			events = append(events, e)
			_, roundEnded := e.Fact.(game.RoundEnded)
			complete = complete || roundEnded || len(events) >= render.MaxSince
		}
	}
	return events, through, nil
}

// tell reports what in some events is news to a thread. If nothing has happened
// since, it ends with everyone who is now awaited.
func tell(ctx context.Context, s *campaign.Session, hook campaign.Webhook, events []campaign.EventView, latest bool) (*render.Report, error) {
	var news []campaign.EventView
	for _, e := range events {
		if housekeeping(e.Fact) {
			continue
		}
		news = append(news, e)
		switch fact := e.Fact.(type) {
		case campaign.DeadlineNear:
			latest = false // which would leave the reminder out
		case campaign.RollAmended:
			// The cursor passed the roll while it was secret.
			revealed, err := s.Stretch(ctx, fact.Seq-1, fact.Seq)
			if err != nil {
				return nil, err
			}
			if fact.Seq < events[0].Seq {
				news = append(news, revealed...)
			}
		}
	}
	telling := render.Telling(hook.Settings.Style)
	if latest {
		return telling.Latest(ctx, s, news)
	}
	return telling.Events(ctx, s, news)
}

// housekeeping reports whether a fact is of no interest to those who follow the game.
func housekeeping(fact game.Fact) bool {
	switch fact := fact.(type) {
	case campaign.CampaignCreated, campaign.CampaignChanged, campaign.CampaignImported,
		campaign.MemberChanged, campaign.CharacterChanged, game.OrdersChanged:
		return true
	case campaign.EncounterChanged:
		return fact.DueAt.IsZero()
	case campaign.RollAmended:
		return fact.Change != "revealed"
	}
	return false
}

// split writes a report in the markup and the size that a webhook takes.
func split(hook campaign.Webhook, report *render.Report) []string {
	to := services[hook.Kind]
	limit := hook.Settings.MaxChars
	if to.ceiling > 0 { // the API has always taken a max_chars above it
		limit = min(limit, to.ceiling)
	}
	return report.For(render.Forum(hook.Kind)).Parts(to.format, limit-to.reserved)
}

var pingText = domain.Text{RU: "Проверка связи: Roundkeeper будет писать сюда о ходе игры.", EN: "This is a test: Roundkeeper will report the game here."}

// Ping words a test message for [campaign.Session.Ping].
func Ping(s *campaign.Session, hook campaign.Webhook) []string {
	if hook.Kind == campaign.Standard {
		return []string{string(wire.Encode(payload[pingData]{"ping", time.Now().UTC(), pingData{hook.Campaign, hook.ID}}))}
	}
	var report render.Report
	report.Add(pingText.In(s.Campaign().Language))
	return split(hook, &report)
}
