package follow

import (
	"time"

	"roundkeeper/internal/thread"
)

// An edit runs only if the forum shows that it is the author's. That a forum marks no
// edit shows nothing: a moderator's may leave no mark, or leave the author's last one.

// clockError is how far a forum's clock may be behind the server's.
const clockError = time.Minute

// editDoubt is why the post's commands may be somebody else's words, or "".
func (a arrival) editDoubt(t thread.Thread, was thread.Entry, digest string) thread.Need {
	changed := a.hasChanged(t, was, digest)
	switch {
	case a.Editor != "" && a.Editor != a.Author:
		return thread.ForeignEdit
	case a.byWebhook && t.Implied && !a.unchecked:
		return "" // the webhook alone runs edits, until the GM asks for more care by making a thread
	case a.Editor == "" && (changed || a.Revised || a.Edited != thread.EditMark{}), changed && !a.marksChange(was):
		return thread.UnknownEditor
	}
	return ""
}

// hasChanged reports whether the post has been seen with other commands or with none,
// and its present ones have not been found to be its author's.
func (a arrival) hasChanged(t thread.Thread, was thread.Entry, digest string) bool {
	switch doubt := was.Held.Doubt; {
	case was.ID == 0:
		return a.ID <= t.Last
	case doubt == thread.UnknownEditor, doubt == thread.Hidden && len(was.Former) > 0:
		return true
	case a.reveals(was):
		return false
	}
	return digest != was.Digest || a.hidesAnew(was, digest)
}

// reveals reports whether a page shows what the forum kept back. When a poll shows
// more than it did, the post has been edited.
func (a arrival) reveals(was thread.Entry) bool { return a.onPage && was.Partial && !a.Partial() }

// hidesAnew reports whether the forum keeps some of the post back, and showed it otherwise before.
func (a arrival) hidesAnew(was thread.Entry, digest string) bool {
	return a.Partial() && was.Sight != "" && was.Sight != a.sight(digest)
}

// sight is the post's [thread.Entry.Sight].
func (a arrival) sight(digest string) string {
	if a.Partial() {
		return "part:" + digest
	}
	return "whole:" + digest
}

// marksChange reports whether the edit that the forum marks was made since the post was last seen.
func (a arrival) marksChange(was thread.Entry) bool {
	switch {
	case a.Version > 0:
		return true
	case was.ID == 0 && !a.Edited.At.IsZero():
		return a.Edited.At.After(a.absent.ReadFrom.Add(-clockError))
	}
	return a.Edited.Follows(was.Mark)
}

// isRemarked reports whether the post bears another mark than its entry has. Even if its
// commands are the same, the entry must get it, or it would vouch for the next change.
func (a arrival) isRemarked(was thread.Entry, digest string) bool {
	same := a.Edited.Note == was.Mark.Note && a.Edited.At.Equal(was.Mark.At)
	return was.ID != 0 && !same && a.Edited != thread.EditMark{} && !a.isOutdated(was, digest)
}

// restate returns the entry of a post that is no news with its present mark and sight,
// and whether either is new.
func (a arrival) restate(was thread.Entry, digest string) (_ thread.Entry, changed bool) {
	if a.isRemarked(was, digest) {
		was.Mark, changed = a.Edited, true
	}
	if was.ID != 0 && !a.onPage && !a.isOutdated(was, digest) && was.Sight != a.sight(digest) {
		was.Sight, changed = a.sight(digest), true
	}
	return was, changed
}
