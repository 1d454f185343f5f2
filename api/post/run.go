package post

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/command"
	"roundkeeper/internal/lists"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/reader"
)

// run is one post being played.
type run struct {
	in Input
	// The caller sent the post, and its commands are the author's.
	caller, author, public *campaign.Session
	post                   campaign.Post
	steps                  []*step
	game                   *reader.Game
	written                Written
	known
	// helped counts the mistakes and the choices that have been looked into.
	helped int
}

// Run plays a post's commands, each on its own link of the dice chain. Call it
// inside [campaign.Service.Command], as any member or as [campaign.Forum].
//
// A command that is wrong changes nothing, and is listed in the result. Run
// itself fails only if the caller may not act for the author, if no member has
// that handle ([campaign.ErrUnknownHandle]), or if the post is past the limits.
func Run(ctx context.Context, caller *campaign.Session, in Input) (Result, error) {
	return (&run{in: in, caller: caller}).all(ctx)
}

// all plays the post of a run that has only its input and its caller.
func (r *run) all(ctx context.Context) (Result, error) {
	in, caller := &r.in, r.caller
	author, err := caller.Author(in.Author)
	if err != nil {
		return Result{}, err
	}
	if utf8.RuneCountInString(in.Text) > MaxText {
		return Result{}, domain.ErrTooMany.New(MaxText).At("text")
	}
	in.Source, in.PostID = canonical(in.Source), ID(canonical(string(in.PostID)))
	// Their canonical forms may be empty or longer, and no export could then be read back.
	if err := validate(Input{Source: in.Source, PostID: in.PostID}); err != nil {
		return Result{}, err
	}
	r.author, r.public, r.game = author, caller.InPublic(in.Lang), reader.For(caller.Game())
	if r.post, err = author.Post(ctx, in.Source, string(in.PostID)); err != nil {
		return Result{}, err
	}
	commands, err := r.find(ctx)
	if err != nil {
		return Result{}, err
	}
	r.steps = reconcile(r.post.Commands, commands)
	if err := r.takeChoices(len(commands)); err != nil {
		return Result{}, err
	}

	keys := lists.Map(r.steps[:len(commands)], func(st *step) string { return st.key })
	before, sum := caller.LastSeq(), digest(keys...)
	if r.post.Author != author.MemberID() {
		r.refuse()
	} else if err := r.play(ctx, sum); err != nil {
		return Result{}, err
	}
	result, err := r.result(ctx)
	result.Repeat = !in.DryRun && sum == r.post.Digest && caller.LastSeq() == before
	return result, err
}

func canonical(id string) string { return norm.NFC.String(strings.TrimSpace(id)) }

// refuse answers someone else's post: what has run stands, and nothing more runs.
func (r *run) refuse() {
	for _, st := range r.steps {
		if !st.past.Ran || st.edit == changed {
			st.mistake = postcode.ErrForeignPost.New()
		}
		st.edit = ""
	}
}

// play deals with the edits first, so that no new command gets a plan declared
// that the author has taken back.
func (r *run) play(ctx context.Context, digest string) error {
	edited := func(edit string) []*step { return lists.Keep(r.steps, func(st *step) bool { return st.edit == edit }) }
	for _, st := range slices.Concat(edited(removed), edited(changed)) {
		if err := r.revise(ctx, st); err != nil {
			return err
		}
	}
	for _, st := range r.steps {
		if st.past.Ran {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		settled, err := r.settled(ctx, st)
		if st.tried.Settled = settled; err == nil && !settled {
			err = r.attempt(ctx, st)
		}
		if err != nil {
			return err
		}
	}
	if !r.in.DryRun && len(r.steps)+len(r.post.Commands) > 0 {
		r.store(digest)
	}
	return nil
}

func (r *run) store(digest string) {
	post := r.post
	post.Digest, post.Commands = digest, nil
	for _, st := range r.steps {
		switch {
		case st.dropped:
		case st.past.Ran:
			post.Commands = append(post.Commands, st.past)
		default:
			failed := st.record()
			failed.Encounter, failed.Round, failed.Seal, failed.Settled = st.tried.Encounter, st.tried.Round, st.tried.Seal, st.tried.Settled
			post.Commands = append(post.Commands, failed)
		}
	}
	r.author.KeepPost(post)
}

// revise replaces or withdraws a plan or a turn that is still sealed. Anything else that
// has run stands, and the log tells of the edit once.
func (r *run) revise(ctx context.Context, st *step) error {
	undeclared, err := r.undeclared(ctx, st.past)
	switch {
	case err != nil:
		return err
	case undeclared && st.edit == changed && (st.choice == nil || st.choice.Body != nil):
		st.edit = ""
		return r.attempt(ctx, st)
	case undeclared:
		st.dropped = true
		return r.try(func() (err error) {
			st.withdrawn, err = r.withdraw(ctx, st.past)
			return err
		})
	case st.number > 0 && digest(st.key) == st.past.Digest && st.choice != nil:
		st.edit, st.mistake = "", postcode.ErrPlayed.New()
		return nil
	case st.past.Flagged || r.in.DryRun:
		return nil
	}
	audience, was := game.Everyone, recorded(st.past)
	if st.past.Seal != "" || bodyOf(st.past).Orders != nil {
		was.Body = unsaid // another plan may have been declared in its place
	}
	if st.past.Discreet {
		audience = game.GMOnly
	}
	st.past.Flagged = true
	r.author.FlagEdit(campaign.PostEdited{Change: st.edit, Source: r.post.Source, PostID: r.post.ID, Command: label(was)}, audience)
	return nil
}

// try keeps what a command changed unless it fails. A dry run keeps nothing, so
// that no command's verdict depends on how another's dice fell.
func (r *run) try(command func() error) error {
	if r.in.DryRun {
		return r.author.Rehearse(command)
	}
	return r.author.Try(command)
}

// attempt runs a command. It fails only for what is not the author's mistake.
func (r *run) attempt(ctx context.Context, st *step) error {
	done := st.record()
	done.Ran, done.After, done.Settled = true, r.author.LastSeq(), st.choice != nil
	err := r.try(func() error { return r.perform(ctx, st, &done) })
	done.Through = r.author.LastSeq()
	if err == nil {
		st.past, st.rehearsed = done, r.in.DryRun
		r.forget(done)
		return nil
	}
	if !domain.IsRefusal(err) {
		return err
	}
	st.mistake, st.discreet = err, done.Discreet
	return nil
}

// perform runs a command, and notes in done what it learns on the way.
func (r *run) perform(ctx context.Context, st *step, done *campaign.PostCommand) error {
	if st.Fault != nil && st.choice == nil {
		return st.Fault
	}
	kind := st.Kind
	if st.choice != nil && (kind == command.Roll || kind == command.Test) {
		kind = st.choice.Body.kind(kind)
	}
	// An author who knows of someone hidden may name him in anything but bare dice.
	if kind != command.Roll || st.Name != "" {
		fights, err := r.fights(ctx)
		if err != nil {
			return err
		}
		done.Discreet = slices.ContainsFunc(fights, (*fight).hidesSomeone)
	}
	switch kind {
	case command.Roll:
		return r.roll(ctx, st, done)
	case command.Test:
		return r.test(ctx, st, done)
	case command.Buy:
		return r.buy(ctx, st, done)
	}
	return r.act(ctx, st, done)
}

func (r *run) throw() campaign.Throw { return campaign.Throw{Salt: r.in.Salt} }

// validate holds what was read to the limits of the route that takes it as JSON.
func validate[In any](in In) error { return wire.Decode(wire.Encode(in), new(In)) }
