package post

import (
	"cmp"
	"context"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/internal/command"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/thread"
)

// Account is what came of a post in a thread.
type Account struct {
	Result
	// Readings are of the commands that have run. They may hold secrets, but never a roll's reason.
	Readings []domain.Text
	// Notes tell anyone what became of each command, in the reply's language.
	Notes []thread.PostNote
	// Pending are the numbers of the commands that only a dry run has run.
	Pending []int
}

// Written is what a forum tells of a post besides its text.
type Written struct {
	// At is zero for the present.
	At time.Time
	// Openly is set if the forum shows the post to anyone. A plan in it is then no
	// secret, so its note says how it was read.
	Openly bool
}

// RunWritten is [Run] for a post in a thread. Its plans, turns and reactions are for
// the moves that were open when it was written, and fail with [thread.ErrLate] if
// those have been made.
func RunWritten(ctx context.Context, caller *campaign.Session, in Input, written Written) (Account, error) {
	r := &run{in: in, caller: caller, written: written}
	result, err := r.all(ctx)
	if err != nil {
		return Account{}, err
	}
	a, lang := Account{Result: result}, r.public.Lang()
	note := func(ok bool, text domain.Text) {
		if line := text.In(lang); line != "" {
			a.Notes = append(a.Notes, thread.PostNote{OK: ok, Text: line})
		}
	}
	for _, st := range r.steps {
		switch {
		case st.rehearsed:
			a.Pending = append(a.Pending, st.number)
		case st.withdrawn && !in.DryRun:
			note(true, r.receipt(st, false))
		case st.past.Ran && !st.dropped:
			a.Readings = append(a.Readings, readingOf(st.past))
			note(true, r.openReading(st))
			if st.edit != "" {
				note(false, st.editNote())
			}
		}
		note(false, r.complaint(st))
	}
	return a, nil
}

// openReading says as much of a command that ran as anyone may know.
func (r *run) openReading(st *step) domain.Text {
	switch c := st.past; {
	case isPublic(c), r.written.Openly && !c.Discreet && bodyOf(c).Orders == nil:
		return readingOf(c)
	case c.Kind == command.Plan && c.Round > 0 && !c.Discreet:
		return reader.Sayf("Заявка принята: %s, раунд %d.", "Plan accepted: %s, round %d.", c.Actor.Name, c.Round)
	}
	return r.receipt(st, false)
}

// asWritten takes a command's first try back to the round in which its post was
// written. It notes in the step if the move of that time has been made.
func (r *run) asWritten(ctx context.Context, st *step, now fighter) error {
	if r.written.At.IsZero() || now.sends(st.past) {
		return nil
	}
	view, err := r.author.EncounterAsOf(ctx, now.fight.ID, r.written.At)
	if err != nil {
		st.tried = campaign.PostCommand{}
		return err
	}
	i := slices.IndexFunc(view.Combatants, func(f game.Figure) bool { return f.ID == now.ID })
	if i < 0 {
		return nil // he has joined since
	}
	then := fighter{&view.Combatants[i], &fight{EncounterView: view}}
	round := min(then.firstRound(st.Kind), st.tried.Round)
	if st.Kind == command.React {
		asked, was := then.prompt(game.PromptReaction)
		if standing, _ := now.prompt(game.PromptReaction); was && standing.ID != asked.ID {
			st.late = round
		}
		return nil
	}
	if st.tried.Round = round; now.hasMoved(round) && !then.hasMoved(round) {
		st.late = round
	}
	return nil
}

// tooLate refuses a script whose move has been made, whether or not it could be read.
// No try is then stored, so that the GM can still have it run for the present round.
func (r *run) tooLate(st *step, script reader.Script, mistake error) error {
	onlyOrders := mistake == nil && script.Actions == nil && st.Kind != command.React
	if st.late == 0 || cmp.Or(script.Round, r.in.Round) != 0 || onlyOrders {
		return nil
	}
	st.tried = campaign.PostCommand{}
	return thread.ErrLate.New(st.late)
}
