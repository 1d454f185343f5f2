package follow

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"

	"roundkeeper/api/post"
	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/command"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/thread"
)

// formerKept is how many of a post's earlier versions are known again.
const formerKept = 10

// take deals with a post if it is news, and returns what came of it if it ran.
func (d desk) take(ctx context.Context, a arrival) (post.Account, error) {
	known, err := d.entries(ctx, a.ID)
	was, digest := known[a.ID], d.digestOf(a.Post)
	if err != nil || !a.isNews(d.thread, was, digest) {
		if e, changed := a.restate(was, digest); changed {
			d.KeepThreadEntry(e)
		}
		return post.Account{}, err
	}
	e, account, err := d.judge(ctx, d.entryOf(a, was, digest))
	d.KeepThreadEntry(e)
	return account, err
}

// entryOf is a post that is yet to be judged.
func (d desk) entryOf(a arrival, was thread.Entry, digest string) thread.Entry {
	e := was
	e.Thread, e.ID, e.Author, e.Digest, e.Version, e.ReadAt = d.thread.ID, a.ID, a.Author, digest, max(a.Version, was.Version), now()
	// With no mark kept, the next read asks the forum again.
	if e.Partial = a.Partial(); !a.unchecked && a.isRemarked(e, digest) {
		e.Mark = a.Edited
	}
	if !a.onPage {
		e.Sight = a.sight(digest)
	} else if !a.reveals(was) {
		e.Sight = ""
	}
	e.Held = thread.HeldPost{Doubt: a.doubt(d.thread, was, digest), Editor: a.Editor, Text: a.Text, Markup: string(a.Markup), Open: a.byGuest && !a.Hidden}
	// An edit does not make a move of an earlier round into one of this.
	// Nor does the hidden part of a post become newer by coming into sight.
	revealed := was.Held.Needs == thread.Partial && a.reveals(was)
	if (digest != was.Digest || a.Partial()) && was.Held.Needs != thread.Late && !revealed || was.ID == 0 {
		e.WrittenAt = a.writtenAt(was.ID != 0)
	}
	if was.ID != 0 && digest != was.Digest && !d.hidesMove(e) {
		e.Former = append(slices.Clone(was.Former[max(len(was.Former)+1-formerKept, 0):]), was.Digest)
	}
	return e
}

// judge runs a post that holds its text, or makes it wait.
func (d desk) judge(ctx context.Context, e thread.Entry) (_ thread.Entry, none post.Account, _ error) {
	switch role := d.RoleOf(e.Author); {
	case role != campaign.Player && !d.seemsToCommand(e) && !e.Partial:
		return closed(e, thread.Prose), none, nil
	case role != campaign.Player && role != "":
		return closed(e, thread.Ignored), none, nil
	case utf8.RuneCountInString(e.Held.Text) > post.MaxText:
		e.Held.Text = ""
		return waiting(e, thread.Refused), none, nil
	case role == "":
		return waiting(e, thread.UnknownAuthor), none, nil
	case d.hidesMove(e) && (e.Digest == "" || e.Round > 0):
		return waiting(e, thread.Partial), none, nil // to play it would withdraw a plan that is only out of sight
	}
	if e.Held.Doubt != "" || d.thread.Mode == thread.Review {
		trial, err := d.try(ctx, e)
		edited := slices.ContainsFunc(trial.Results, func(r post.CommandResult) bool { return r.Edit != "" })
		switch {
		case domain.IsRefusal(err):
			return waiting(e, thread.Refused), none, nil
		case err != nil, isOpen(trial), edited && e.Held.Doubt != "":
			return waiting(e, cmp.Or(e.Held.Doubt, thread.Approval)), none, err
		case e.Held.Doubt != "" && d.hidesMove(e):
			return waiting(e, thread.Partial), none, nil // the doubt stays, for what a page will show
		}
		// Nothing in it is left to run, so there is nothing to ask the GM.
	}
	account, err := d.play(ctx, d.inputOf(e), post.Written{At: e.WrittenAt, Openly: e.Held.Open})
	if domain.IsRefusal(err) {
		return waiting(e, thread.Refused), none, nil
	}
	return d.played(e, account), account, err
}

// hidesMove reports whether a post that holds its text may have its move in a part that was kept back.
func (d desk) hidesMove(e thread.Entry) bool {
	return e.Partial && !d.showsMove(e.Held.Text, markup.Language(e.Held.Markup))
}

// seemsToCommand tells, with no character to go by, a command from a sentence that
// starts like one.
func (d desk) seemsToCommand(e thread.Entry) bool {
	return slices.ContainsFunc(d.commandsIn(e.Held.Text, markup.Language(e.Held.Markup)), func(c command.Command) bool {
		return c.Doubt == command.Certain || c.Doubt == command.Likely && (c.Kind == command.Test || reader.HasDice(c.Body) || reader.For(d.Game()).Acts(c.Body))
	})
}

func (d desk) inputOf(e thread.Entry) post.Input {
	in := post.Input{
		Source: d.thread.Source, PostID: post.ID(strconv.FormatInt(e.ID, 10)), Author: e.Author,
		Text: e.Held.Text, Markup: e.Held.Markup, Reading: post.Natural,
	}
	if d.thread.Implied {
		in.Reading = post.Tags
	}
	return in
}

// play runs a post as the player who wrote it, and as nobody else. If it fails, it has changed nothing.
func (d desk) play(ctx context.Context, in post.Input, written post.Written) (account post.Account, err error) {
	if d.RoleOf(in.Author) != campaign.Player {
		return account, thread.ErrNotAPlayer.New(in.Author)
	}
	err = d.Try(func() error {
		account, err = post.RunWritten(ctx, d.Session, in, written)
		return err
	})
	return account, err
}

// try says what running a waiting post would do.
func (d desk) try(ctx context.Context, e thread.Entry) (post.Account, error) {
	in := d.inputOf(e)
	in.DryRun = true
	return d.play(ctx, in, momentOf(e))
}

// momentOf is the time as of which a waiting post runs. One that is known to be
// out of date runs, if the GM says so, for the present.
func momentOf(e thread.Entry) post.Written {
	if e.Held.Needs == thread.Late || e.Held.Needs == thread.Earlier {
		return post.Written{Openly: e.Held.Open}
	}
	return post.Written{At: e.WrittenAt, Openly: e.Held.Open}
}

// isOpen reports whether a trial has found anything that is still to be run or put right.
func isOpen(trial post.Account) bool {
	return len(trial.Pending)+len(trial.Errors) > 0 || trial.Withdrawn
}

func isLate(e post.CommandError) bool {
	return e.Code == thread.ErrLate.ID || e.Code == thread.ErrOtherFight.ID
}

// played is a post after its commands have been run.
func (d desk) played(e thread.Entry, account post.Account) thread.Entry {
	e.Readings, e.Notes, e.Held.Doubt, e.Held.Editor = account.Readings, d.publicNotes(e, account.Notes), "", ""
	for _, r := range account.Results {
		if r.Round > 0 && (r.Encounter != e.Encounter || r.Round > e.Round) {
			e.Encounter, e.Round = r.Encounter, r.Round
		}
	}
	switch {
	case d.hidesMove(e):
		return waiting(e, thread.Partial)
	case slices.ContainsFunc(account.Errors, isLate):
		return waiting(e, thread.Late)
	case len(account.Errors) > 0:
		return waiting(e, thread.Mistake)
	case len(account.Results) > 0:
		return closed(e, thread.Ran)
	case e.Outcome == "" || e.Outcome == thread.Prose || e.Held.Needs == thread.UnknownAuthor || e.Held.Needs == thread.Partial:
		return closed(e, thread.Prose)
	}
	return closed(e, thread.Dismissed)
}

func waiting(e thread.Entry, need thread.Need) thread.Entry {
	e.Outcome, e.Held.Needs = thread.Waiting, need
	return e
}

func closed(e thread.Entry, outcome thread.Outcome) thread.Entry {
	e.Outcome, e.Held = outcome, thread.HeldPost{}
	return e
}

// reassess returns a post as it now stands, and if it still waits, what running it
// would do. Its mistake may have been settled through the posts route, or its author
// may have made his move at the table.
func (d desk) reassess(ctx context.Context, e thread.Entry) (thread.Entry, post.Account, error) {
	if e.Outcome != thread.Waiting || !isRunnable(e) {
		return e, post.Account{}, nil
	}
	trial, err := d.try(ctx, e)
	switch {
	case errors.Is(err, thread.ErrNotAPlayer):
		return waiting(e, thread.UnknownAuthor), trial, nil
	case domain.IsRefusal(err):
		return waiting(e, thread.Refused), trial, nil
	case err != nil, isOpen(trial), e.Held.Doubt != "":
		return e, trial, err
	}
	return d.played(e, trial), post.Account{}, nil
}

// isRunnable reports whether enough of a waiting post is at hand to run it.
func isRunnable(e thread.Entry) bool {
	return e.Held.Needs != thread.Refused && e.Held.Needs != thread.Partial
}

// isLinked reports whether a post waits for an author who is now known.
func (d desk) isLinked(e thread.Entry) bool {
	return e.Held.Needs == thread.UnknownAuthor && d.RoleOf(e.Author) != ""
}

// refresh stores a waiting post as it now stands, and judges it anew if its author has become known.
func (d desk) refresh(ctx context.Context, id int64) error {
	known, err := d.entries(ctx, id)
	e := known[id]
	switch {
	case err != nil, e.Outcome != thread.Waiting:
		return err
	case d.isLinked(e):
		e, _, err = d.judge(ctx, e)
	default:
		e, _, err = d.reassess(ctx, e)
	}
	d.KeepThreadEntry(e)
	return err
}
