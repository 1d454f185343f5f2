package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/thread"
)

// threadRecord is a thread and how far it has been read, with no key.
type threadRecord struct {
	ID domain.ID `json:"id"`
	thread.Settings
	thread.Cursor
	Reported  int64     `json:"reported_through,omitzero" minimum:"0"`
	CreatedAt time.Time `json:"created_at"`
}

// threadPostRecord is a post of a thread that held a command, and what became of it.
type threadPostRecord thread.Entry

func recordOfThread(t thread.Thread) *threadRecord {
	return &threadRecord{ID: t.ID, Settings: t.Settings, Cursor: t.Cursor, Reported: t.Reported, CreatedAt: t.CreatedAt}
}

// thread leaves it unfollowed, since the server that it came from may still be reading it.
func (im *importer) thread(r *threadRecord) error {
	switch {
	case len(im.threads) >= thread.MaxPerCampaign:
		return domain.ErrTooMany.New(thread.MaxPerCampaign)
	case slices.ContainsFunc(im.threads, func(t thread.Thread) bool { return t.Source == r.Source }):
		return domain.ErrDuplicate.New(r.Source)
	}
	t := thread.Thread{
		ID: r.ID, Settings: r.Settings, CreatedAt: r.CreatedAt, Reported: min(r.Reported, im.audit.Events),
		Progress: thread.Progress{Cursor: r.Cursor, State: thread.Unread},
	}
	im.threads, im.batch.Threads.Threads = append(im.threads, t), append(im.batch.Threads.Threads, t)
	return cmp.Or(im.locate(r.ID, 0), checkTimes(r.CreatedAt))
}

func (im *importer) threadPost(r *threadPostRecord) error {
	switch {
	case !slices.ContainsFunc(im.threads, func(t thread.Thread) bool { return t.ID == r.Thread }):
		return fmt.Errorf("post %d names a thread that the file does not hold", r.ID)
	case (r.Outcome == thread.Waiting) != (r.Held.Needs != ""):
		return fmt.Errorf("post %d must say what it needs if it waits, and only then", r.ID)
	}
	im.batch.Threads.Entries = append(im.batch.Threads.Entries, thread.Entry(*r))
	return checkTimes(r.WrittenAt, r.ReadAt)
}
