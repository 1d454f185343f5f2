package follow

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"roundkeeper/domain/campaign"
	"roundkeeper/internal/command"
	"roundkeeper/internal/forum"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/reader"
	"roundkeeper/internal/thread"
)

// arrival is a post as it has just come, by any way.
type arrival struct {
	forum.Post
	// seen is when it came. absent is the last read that did not find it so, if it was polled.
	seen   time.Time
	absent thread.Progress
	// byGuest is set if it was polled with no key, and so as anyone may read it.
	byGuest bool
	// onPage is set if the GM gave it. Such a copy may be older than one that has been read.
	onPage bool
	// byWebhook is set if the forum sent it, and unchecked if the forum then failed,
	// in a way that may pass, when it was asked who edited it.
	byWebhook, unchecked bool
}

// writtenAt is when the post got its present text. A forum's times are cut to the
// second, so the end of that second is taken: a player who answers at once must not
// seem to have written before he was asked. A time that an earlier read belies is not believed.
func (a arrival) writtenAt(edit bool) time.Time {
	at := a.Edited.At
	if !edit && a.Posted.After(at) {
		at = a.Posted
	}
	switch at = at.Truncate(time.Second).Add(time.Second); {
	case at.Before(a.absent.ReadFrom):
		return a.absent.ReadAt
	case at.Year() < 2000, at.After(a.seen):
		return a.seen
	}
	return at
}

// oldPost is how much older than its thread a post on a page may be, and still run unasked.
const oldPost = 24 * time.Hour

// doubt is why the post may not be its author's present move, or "". was is its entry, or zero.
func (a arrival) doubt(t thread.Thread, was thread.Entry, digest string) thread.Need {
	switch edit := a.editDoubt(t, was, digest); {
	case a.Hidden:
		return thread.Hidden
	case a.Wiki:
		return thread.Wiki
	case a.onPage && t.Last == 0 && !a.Posted.IsZero() && t.CreatedAt.Sub(a.Posted) > oldPost && edit != thread.ForeignEdit:
		return thread.Earlier
	default:
		return edit
	}
}

// isNews reports whether the post is to be judged.
func (a arrival) isNews(t thread.Thread, was thread.Entry, digest string) bool {
	switch {
	case was.ID == 0:
		return (digest != "" || a.Partial()) && a.ID > t.Start
	case a.isOutdated(was, digest):
		return false
	case was.Held.Needs == thread.UnknownAuthor && a.Author != was.Author && !a.onPage:
		return true // a page had it under a mask, or its author has been renamed
	case a.Partial() && !was.Partial:
		// What is hidden from a guest may have come on a page, and then stands until the next edit.
		return a.hidesAnew(was, digest) || a.Edited.At.After(was.ReadAt) || a.Edited.Follows(was.Mark)
	case was.Partial && (!a.Partial() || a.Edited.Follows(was.Mark)):
		return true
	case was.Held.Doubt == thread.UnknownEditor && a.isRemarked(was, digest):
		return true // the forum may tell now
	}
	return digest != was.Digest || was.Held.Doubt == thread.Hidden && !a.Hidden
}

// isOutdated reports whether a later copy of the post has been read.
func (a arrival) isOutdated(was thread.Entry, digest string) bool {
	return a.Version > 0 && a.Version < was.Version || a.onPage && digest != was.Digest && slices.Contains(was.Former, digest)
}

// commandsIn finds what may be commands in a post, whoever wrote it.
func (d desk) commandsIn(text string, language markup.Language) []command.Command {
	if d.thread.Implied {
		return command.Tagged(markup.Read(text, language))
	}
	return command.Natural(markup.Read(text, language), reader.For(d.Game()))
}

// digestOf is the same for a post's commands in any markup, and empty if it has none.
func (d desk) digestOf(p forum.Post) string {
	found := d.commandsIn(p.Text, p.Markup)
	if len(found) == 0 {
		return ""
	}
	sum := sha256.New()
	for _, c := range found {
		sum.Write([]byte(c.Key() + "\n"))
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// showsMove reports whether a post holds a plan, a turn or a reaction, and not only its label.
func (d desk) showsMove(text string, language markup.Language) bool {
	return slices.ContainsFunc(d.commandsIn(text, language), func(c command.Command) bool {
		isMove := c.Kind == command.Plan || c.Kind == command.Turn || c.Kind == command.React
		return isMove && c.Body != "" && !forum.Post{Text: c.Body}.Partial()
	})
}

// entries returns those of some posts, by id.
func (d desk) entries(ctx context.Context, ids ...int64) (map[int64]thread.Entry, error) {
	found, err := d.ThreadEntries(ctx, thread.Query{Thread: d.thread.ID, Posts: ids})
	byID := make(map[int64]thread.Entry, len(found))
	for _, e := range found {
		byID[e.ID] = e
	}
	return byID, err
}

// takeAll takes in whichever of some posts are news, in order and each in a command
// of its own, and returns their ids. What has waited goes first, being older.
func (f *Follower) takeAll(ctx context.Context, t thread.Thread, arrivals []arrival) (taken []int64, err error) {
	var (
		news, restated []arrival
		reported       int64
	)
	err = f.view(ctx, t, func(d desk) error {
		ids := make([]int64, len(arrivals))
		for i, a := range arrivals {
			ids[i] = a.ID
		}
		known, err := d.entries(ctx, ids...)
		for _, a := range arrivals {
			if was, digest := known[a.ID], d.digestOf(a.Post); a.isNews(t, was, digest) {
				news = append(news, a)
			} else if _, changed := a.restate(was, digest); changed {
				restated = append(restated, a)
			}
			reported = max(reported, reportedBy(ctx, d.Session, f.cfg.Service.PublicURL(), a.Post, max(reported, t.Reported)))
		}
		return err
	})
	if err == nil {
		err = f.revisit(ctx, t, news)
	}
	for i := 0; i < len(news) && err == nil; i++ {
		a := news[i]
		if a.Editor, err = f.forums.Editor(ctx, t.Topic, t.Key, a.Post); err == nil {
			err = f.take(ctx, t, a)
		}
		taken = append(taken, a.ID)
	}
	for i := 0; i < len(restated) && err == nil; i++ {
		err = f.take(ctx, t, restated[i])
	}
	if err == nil && reported > t.Reported {
		err = f.command(ctx, t, func(d desk) error {
			d.thread.Reported = max(d.thread.Reported, reported)
			d.KeepThread(d.thread)
			return nil
		})
	}
	return taken, err
}

func (f *Follower) take(ctx context.Context, t thread.Thread, a arrival) error {
	return f.command(ctx, t, func(d desk) error {
		_, err := d.take(ctx, a)
		return err
	})
}

// revisit goes over the latest posts that wait, but for those of which there is news.
// It runs those whose author has become known, and closes those that have been
// settled in some other way.
func (f *Follower) revisit(ctx context.Context, t thread.Thread, news []arrival) error {
	var changed []thread.Entry
	err := f.view(ctx, t, func(d desk) error {
		waiting, err := d.ThreadEntries(ctx, thread.Query{Thread: t.ID, Waiting: true, Descending: true, Limit: campaign.DefaultPageSize})
		for _, e := range slices.Backward(waiting) {
			if slices.ContainsFunc(news, func(a arrival) bool { return a.ID == e.ID }) {
				continue
			}
			present, _, err := d.reassess(ctx, e)
			if err != nil {
				return err
			}
			if present.Outcome != thread.Waiting || d.isLinked(e) {
				changed = append(changed, e)
			}
		}
		return err
	})
	for i := 0; i < len(changed) && err == nil; i++ {
		err = f.command(ctx, t, func(d desk) error { return d.refresh(ctx, changed[i].ID) })
	}
	return err
}
