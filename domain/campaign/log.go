package campaign

import (
	"context"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// EventView is an event as one viewer may read it.
type EventView struct {
	Seq       int64      `json:"seq" doc:"The event's place in the campaign's log. What you may not read leaves gaps."`
	Kind      string     `json:"kind"`
	At        time.Time  `json:"at"`
	Encounter *domain.ID `json:"encounter" nullable:"true"`
	Round     int        `json:"round" doc:"0 outside a round."`
	Step      int        `json:"step" doc:"The encounter's command that logged it; 0 for what undo does not touch."`
	Voided    bool       `json:"voided" doc:"It has been undone."`
	Audience  string     `json:"audience,omitzero" enum:"gm,owners" doc:"Who alone can read it: the GM, or he and one combatant's player. Absent if everyone can."`
	Data      wire.Raw   `json:"data" shape:"fact"`
	Dice      []Thrown   `json:"dice,omitzero" doc:"The dice behind it, and where each came from."`
	Proof     int64      `json:"proof,omitzero" doc:"The index of its command's link in the dice chain."`
	Text      string     `json:"text" doc:"The event in words, in the language asked for or else the campaign's."`

	// Fact is Data, decoded.
	Fact game.Fact `json:"-"`
}

func (s *Session) viewEvent(ctx context.Context, e Event) (EventView, bool, error) {
	v, visible, err := s.filter(ctx, e)
	if visible && err == nil {
		v.Text = s.svc.cfg.Wording(s.Lang(), v)
	}
	return v, visible, err
}

// filter is the one gate between the log and every reader of it.
func (s *Session) filter(ctx context.Context, e Event) (v EventView, visible bool, err error) {
	if visible, err = s.mayRead(ctx, e); err != nil || !visible {
		return v, false, err
	}
	v = EventView{
		Seq: e.Seq, Kind: e.Kind, At: e.At, Encounter: optional(e.Encounter), Round: e.Round, Step: e.Step,
		Voided: e.Voided, Audience: s.privateTo(e), Data: e.Data, Fact: e.Fact, Dice: e.Dice, Proof: e.Link,
	}
	if len(e.Public) > 0 && !s.isGM() && !s.campaign.OpenSheets {
		v.Data, v.Fact = e.Public, e.PublicFact
	}
	if secret := func(d Thrown) bool { return d.Secret }; !s.isGM() && e.Roll == (domain.ID{}) && slices.ContainsFunc(e.Dice, secret) {
		if revealed, err := s.isRevealed(ctx, e.Encounter); err != nil {
			return v, false, err
		} else if !revealed {
			v.Dice = slices.DeleteFunc(slices.Clone(e.Dice), secret)
		}
	}
	if v.Fact == nil {
		v.Fact, err = s.decodeFact(e, v.Data)
	}
	if err == nil && !s.isGM() {
		err = s.redact(ctx, &v)
	}
	return v, true, err
}

// isRevealed remembers its answers, since an ended encounter is not cached.
func (s *Session) isRevealed(ctx context.Context, id domain.ID) (bool, error) {
	if revealed, known := s.revealed[id]; known || id == (domain.ID{}) {
		return revealed, nil
	}
	e, err := s.encounter(ctx, id)
	if err != nil {
		return false, err
	}
	if s.revealed == nil {
		s.revealed = map[domain.ID]bool{}
	}
	s.revealed[id] = e.Revealed
	return e.Revealed, nil
}

func (s *Session) mayRead(ctx context.Context, e Event) (bool, error) {
	switch {
	case s.isGM() || e.Audience == game.Everyone:
		return true, nil
	case e.Audience == IfOpenSheets:
		return s.campaign.OpenSheets, nil
	case e.Audience != game.Owners && e.Audience != Confided || s.member.Role != Player || len(e.Insiders) == 0:
		return false, nil
	}
	// Someone who plays one of two hidden combatants must not learn of the other.
	insiders, err := s.charactersByID(ctx, e.Insiders...)
	for _, id := range e.Insiders {
		if c := insiders[id]; c == nil || !s.plays(c) {
			return false, err
		}
	}
	return true, nil
}

func (s *Session) viewEvents(ctx context.Context, events []Event) ([]EventView, error) {
	views := make([]EventView, 0, len(events))
	for _, e := range events {
		v, visible, err := s.viewEvent(ctx, e)
		if err != nil {
			return nil, err
		}
		if visible {
			views = append(views, v)
		}
	}
	return views, nil
}

// Events lists the stored events that the caller may read.
func (s *Session) Events(ctx context.Context, q EventQuery) (Page[EventView], error) {
	return collect(q.Range, s.fetchEvents(ctx, q), eventSeq,
		func(e Event) (EventView, bool, error) { return s.viewEvent(ctx, e) })
}

// Follow reads a page's worth of the log past q.After, for a reader who keeps his own
// place. through is the last seq that it has dealt with, shown or not; there is
// more to read until that reaches the campaign's LastSeq.
func (s *Session) Follow(ctx context.Context, q EventQuery) (events []EventView, through int64, err error) {
	if through = s.campaign.Head.Seq; q.After >= through {
		return nil, q.After, nil
	}
	for after, budget := q.After, (readBudget{size: MaxPageSize}); ; {
		q.Limit = min(budget.nextBatch(), MaxPageSize-budget.records)
		stored, err := s.svc.store.Events(ctx, s.campaign.ID, q)
		if err != nil {
			return nil, after, err
		}
		// What is newer than the session may have been logged after its token was revoked.
		stored = slices.DeleteFunc(stored, func(e Event) bool { return e.Seq > through })
		for _, e := range stored {
			v, visible, err := s.viewEvent(ctx, e)
			if err != nil {
				return nil, after, err
			}
			if q.After = e.Seq; !visible {
				budget.spend(nil)
			} else if events = append(events, v); !budget.spend(v) {
				return events, e.Seq, nil
			}
		}
		switch {
		case len(stored) < q.Limit:
			return events, through, nil
		case budget.records == MaxPageSize:
			return events, q.After, nil
		}
	}
}

// Logged returns what this session has logged past a seq, as the caller may read it.
func (s *Session) Logged(ctx context.Context, after int64) ([]EventView, error) {
	i := slices.IndexFunc(s.out.Events, func(e Event) bool { return e.Seq > after })
	if i < 0 {
		return nil, nil
	}
	return s.viewEvents(ctx, s.out.Events[i:])
}

func (s *Session) fetchEvents(ctx context.Context, q EventQuery) func(Range[int64]) ([]Event, error) {
	return func(r Range[int64]) ([]Event, error) {
		q.Range = r
		return s.svc.store.Events(ctx, s.campaign.ID, q)
	}
}

func eventSeq(e Event) int64 { return e.Seq }

// LastSeq is that of the last event, stored or logged in this session.
func (s *Session) LastSeq() int64 { return s.campaign.Head.Seq }
