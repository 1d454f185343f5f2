package campaign

import (
	"cmp"
	"context"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/thread"
)

// Threads returns the campaign's threads as they are stored, the oldest first.
// They are no views: they hold the forums' keys. Package follow has the use cases.
func (s *Session) Threads(ctx context.Context) ([]thread.Thread, error) {
	if store, ok := s.svc.store.(thread.Store); ok {
		return store.Threads(ctx, s.campaign.ID)
	}
	return nil, nil
}

// Thread is [Session.Threads] for one.
func (s *Session) Thread(ctx context.Context, id domain.ID) (thread.Thread, error) {
	all, err := s.Threads(ctx)
	return first(slices.DeleteFunc(all, func(t thread.Thread) bool { return t.ID != id }), err)
}

// ThreadEntries returns stored posts of threads. They are no views: they may hold secrets.
func (s *Session) ThreadEntries(ctx context.Context, q thread.Query) ([]thread.Entry, error) {
	if store, ok := s.svc.store.(thread.Store); ok {
		return store.ThreadEntries(ctx, s.campaign.ID, q)
	}
	return nil, nil
}

// PageOfThreadEntries fills a page with the views of a thread's entries.
func PageOfThreadEntries[View any](ctx context.Context, s *Session, q thread.Query, view func(thread.Entry) (v View, shown bool, _ error)) (Page[View], error) {
	return collect(Range[int64]{After: q.After, Descending: q.Descending, Limit: q.Limit},
		func(r Range[int64]) ([]thread.Entry, error) {
			q.After, q.Limit = r.After, r.Limit
			return s.ThreadEntries(ctx, q)
		},
		func(e thread.Entry) int64 { return e.ID }, view)
}

// KeepThread stores a thread, and gives a new one its id. With it, [Service.ViewPublic]
// finds the campaign.
func (s *Session) KeepThread(t thread.Thread) thread.Thread {
	if t.ID == (domain.ID{}) {
		t.ID, t.Campaign, t.CreatedAt = newID(), s.campaign.ID, cmp.Or(t.CreatedAt, s.now)
		s.out.Locations = append(s.out.Locations, Location{ID: t.ID, Campaign: t.Campaign})
	}
	s.out.Threads.Threads = append(s.out.Threads.Threads, t)
	return t
}

// DropThread deletes a thread and its entries. What its posts have run stands.
func (s *Session) DropThread(id domain.ID) { s.out.Threads.Removed = append(s.out.Threads.Removed, id) }

// KeepThreadEntry stores what became of a post.
func (s *Session) KeepThreadEntry(e thread.Entry) {
	s.out.Threads.Entries = append(s.out.Threads.Entries, e)
}

// WantThread has a thread read out of turn, unless a read has begun since a time.
func (s *Session) WantThread(id domain.ID, since time.Time) {
	s.out.Threads.Wanted = append(s.out.Threads.Wanted, thread.Want{Thread: id, At: since})
}

// RoleOf is the role of the member with a handle, or "" if there is none.
func (s *Session) RoleOf(handle string) Role {
	m, _ := s.memberWith(handle)
	return m.Role
}

// AwaitsPlayers reports whether a fight or a test request waits for anyone but the GM.
func (s *Session) AwaitsPlayers(ctx context.Context) (bool, error) {
	open, err := s.svc.store.Encounters(ctx, s.campaign.ID, EncounterQuery{Status: Open, Bare: true})
	if err != nil || slices.ContainsFunc(open, func(e Encounter) bool { return slices.ContainsFunc(e.Asked, Asked.Timed) }) {
		return err == nil, err
	}
	requests, err := s.svc.store.Requests(ctx, s.campaign.ID, RequestQuery{Status: RequestOpen, Range: Range[domain.ID]{Limit: 1}})
	return len(requests) > 0, err
}

// OpenRound is the first round of an open fight that has not ended. It may not have begun.
type OpenRound struct {
	Encounter domain.ID
	Number    int
	// Since is when the round before it ended, or else FightBegan.
	Since, FightBegan time.Time
}

// OpenRounds returns one for each open fight.
func (s *Session) OpenRounds(ctx context.Context) ([]OpenRound, error) {
	open, err := s.svc.store.Encounters(ctx, s.campaign.ID, EncounterQuery{Status: Open, Bare: true})
	rounds := make([]OpenRound, len(open))
	for i := 0; i < len(open) && err == nil; i++ {
		rounds[i], err = s.openRound(ctx, open[i])
	}
	return rounds, err
}

func (s *Session) openRound(ctx context.Context, e Encounter) (OpenRound, error) {
	ends, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Encounter: e.ID, Kind: game.RoundEnded{}.Kind(), Range: Range[int64]{Descending: true, Limit: 8}})
	if i := slices.IndexFunc(ends, func(end Event) bool { return !end.Voided }); i >= 0 {
		return OpenRound{e.ID, ends[i].Round + 1, ends[i].At, e.CreatedAt}, nil
	}
	return OpenRound{e.ID, 1, e.CreatedAt, e.CreatedAt}, err
}

// EncounterAsOf returns an open encounter's fight and prompts as they stood at a
// time, or as it was set up if that was later. A prompt that still stands has its
// id. It fails with [thread.ErrOtherFight] if the time belongs to an earlier fight.
func (s *Session) EncounterAsOf(ctx context.Context, id domain.ID, at time.Time) (EncounterView, error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return EncounterView{}, err
	}
	if at.Before(e.CreatedAt) {
		ended, err := s.svc.store.Events(ctx, s.campaign.ID, EventQuery{Kind: EncounterEnded{}.Kind(), Range: Range[int64]{Descending: true, Limit: 1}})
		if err != nil || len(ended) > 0 && ended[0].At.After(at) {
			return EncounterView{}, cmp.Or[error](err, thread.ErrOtherFight.New())
		}
	}
	step, err := s.stepAt(ctx, id, at)
	if err != nil {
		return EncounterView{}, err
	}
	if step != e.Step {
		e = e.copy()
		if e.fight, err = s.fightAt(ctx, id, step); err != nil {
			return EncounterView{}, err
		}
		e.roster, e.Held = e.fight.Roster(), false
		e.ask(s.now)
	}
	sc, err := s.sceneOf(ctx, e)
	if err != nil {
		return EncounterView{}, err
	}
	return sc.view(), nil
}

// stepAt is the last of an encounter's stored steps that had logged anything by a time.
func (s *Session) stepAt(ctx context.Context, id domain.ID, at time.Time) (int, error) {
	q := EventQuery{Encounter: id, Range: Range[int64]{Descending: true, Limit: 8}}
	for {
		events, err := s.svc.store.Events(ctx, s.campaign.ID, q)
		if err != nil || len(events) == 0 {
			return 0, err
		}
		if i := slices.IndexFunc(events, func(e Event) bool { return e.Step > 0 && !e.At.After(at) }); i >= 0 {
			return events[i].Step, nil
		}
		q.After, q.Limit = events[len(events)-1].Seq, MaxPageSize
	}
}
