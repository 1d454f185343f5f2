package render

import (
	"cmp"
	"context"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Events reports any run of events, oldest first, as the log tells them: it is
// the same however far play has moved on, so it suits a delivery that may be late.
//
// Each round has its title, and everyone's state at its end. Voided events and
// bookkeeping are left out, so the report may be [Report.Empty]. The "your move"
// notices that no later event has answered come last, and then the dice chain's
// hash and the links that prove it.
func (t Telling) Events(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*Report, error) {
	st, err := t.tell(ctx, s, events)
	if err != nil {
		return nil, err
	}
	return st.endThen(ctx)
}

// endThen ends a report with how its events left things.
func (st *teller) endThen(ctx context.Context) (*Report, error) {
	for _, f := range st.fights {
		if st.tale != nil {
			st.closeThen(f)
		}
		if len(f.awaited) > 0 {
			st.enter(f, f.asked)
			st.Open(Lead)
			sayAwaited(st.Writer, f.awaited)
		}
	}
	return st.end(ctx)
}

// Latest is [Telling.Events] for events that have only just happened, such as those of
// a forum post. It ends with everyone for whom their encounters are now waiting,
// whenever he was asked. It may be called inside a command, before the commit.
func (t Telling) Latest(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*Report, error) {
	st, err := t.tell(ctx, s, withoutReminders(events))
	if err != nil {
		return nil, err
	}
	return st.endNow(ctx)
}

// endNow ends a report with how things now stand.
func (st *teller) endNow(ctx context.Context) (*Report, error) {
	for _, f := range st.fights {
		if st.tale == nil {
			st.waiting(f)
		} else if err := st.closeNow(ctx, f); err != nil {
			return nil, err
		}
	}
	return st.end(ctx)
}

// Round reports one round. The last one also says how things now stand, and so
// does the story of the one before it, until someone's turn is played.
func (t Telling) Round(ctx context.Context, s *campaign.Session, encounter domain.ID, round int) (*Report, error) {
	view, err := s.Round(ctx, encounter, round)
	if err != nil {
		return nil, err
	}
	st, err := t.tell(ctx, s, withoutReminders(view.Events))
	if err != nil {
		return nil, err
	}
	for _, f := range st.fights {
		switch {
		case t == Story:
			if err := st.closeRound(ctx, f, round); err != nil {
				return nil, err
			}
		case f.Round == round:
			if !f.summed {
				st.present(f)
			}
			st.waiting(f)
		}
	}
	return st.end(ctx)
}

// Encounter reports the round in play or just played; before the first, who is there.
func (t Telling) Encounter(ctx context.Context, s *campaign.Session, id domain.ID) (*Report, error) {
	st := newTeller(s, t)
	f, err := st.fight(ctx, id)
	if err != nil {
		return nil, err
	}
	if f.Round > 0 {
		return t.Round(ctx, s, id, f.Round)
	}
	st.enter(f, 0)
	if f.changed = true; t != Story {
		st.present(f)
	}
	return st.endNow(ctx)
}

// MaxSince is about how many of the log's entries one [Telling.Since] reads.
const MaxSince = 2000

// maxSinceBytes is about how much of them it takes in, where they are large.
const maxSinceBytes = 4 << 20

// Since reports the log past a seq. through is the last entry that it took in;
// if the log goes on beyond that, call again from there.
func (t Telling) Since(ctx context.Context, s *campaign.Session, after int64) (r *Report, through int64, err error) {
	head := s.LastSeq()
	events, through, err := readLog(ctx, s, after, head)
	if err != nil {
		return nil, 0, err
	}
	if through >= head {
		events = withoutReminders(events)
	}
	st, err := t.tell(ctx, s, events)
	if err != nil {
		return nil, 0, err
	}
	if st.through = through; through < head {
		r, err = st.endThen(ctx)
	} else {
		r, err = st.endNow(ctx)
	}
	return r, through, err
}

// Stretch is [Telling.Log] for the events past one seq and up to end, or with an
// end of 0 up to the latest. through is as for [Telling.Since].
func (t Telling) Stretch(ctx context.Context, s *campaign.Session, after, end int64) (_ []Line, through int64, _ error) {
	events, through, err := readLog(ctx, s, after, min(cmp.Or(end, s.LastSeq()), s.LastSeq()))
	if err != nil {
		return nil, 0, err
	}
	lines, err := t.Log(ctx, s, events)
	return lines, through, err
}

// readLog reads the events past one seq and up to end, or as many as one report takes in.
func readLog(ctx context.Context, s *campaign.Session, after, end int64) (events []campaign.EventView, through int64, _ error) {
	room := maxSinceBytes
	for through = min(after, end); through < end && through-after < MaxSince && room > 0; {
		batch, next, err := s.Follow(ctx, campaign.EventQuery{Range: campaign.Range[int64]{After: through}})
		if err != nil {
			return nil, 0, err
		}
		batch = slices.DeleteFunc(batch, func(e campaign.EventView) bool { return e.Seq > end })
		for i, e := range batch {
			if room -= len(wire.Encode(e)); room <= 0 {
				batch, next = batch[:i+1], e.Seq
				break
			}
		}
		events, through = append(events, batch...), min(next, end)
	}
	return events, through, nil
}

// withoutReminders drops what the present state says better.
func withoutReminders(events []campaign.EventView) []campaign.EventView {
	return lists.Without(events, func(e campaign.EventView) bool {
		_, reminder := e.Fact.(campaign.DeadlineNear)
		return reminder
	})
}

// Log tells events for a page, which shows in its own way who is awaited and
// what proves the dice.
func (t Telling) Log(ctx context.Context, s *campaign.Session, events []campaign.EventView) ([]Line, error) {
	st := newTeller(s, t)
	if err := st.tell(ctx, withoutReminders(events)); err != nil {
		return nil, err
	}
	for _, f := range st.fights {
		st.declared(f)
	}
	st.Legend()
	return st.Finish(), nil
}
