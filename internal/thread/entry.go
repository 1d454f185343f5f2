package thread

import (
	"time"

	"roundkeeper/domain"
)

// Outcome is what became of a post.
type Outcome string

// The outcomes.
const (
	Ran       Outcome = "ran"
	Waiting   Outcome = "waiting"
	Dismissed Outcome = "dismissed" // by the GM, or by its author's moving in another way
	Ignored   Outcome = "ignored"   // its author is a member who is not a player, such as the GM
	// Prose only seemed to hold a command. It is stored so that it is not read
	// again, and is listed nowhere.
	Prose Outcome = "prose"
)

// Need says why a post waits for the GM.
type Need string

// The needs. Under the first three, some of the post's commands may have run.
const (
	Mistake Need = "mistake"
	Late    Need = "late"    // it was read after the move that it was written for
	Partial Need = "partial" // it shows no move, and hides some of its text from the server

	Refused       Need = "refused" // it is past the limits on a post
	UnknownAuthor Need = "unknown_author"
	Approval      Need = "review"
	Earlier       Need = "earlier" // it came on a page, and is much older than the thread
	ForeignEdit   Need = "foreign_edit"
	UnknownEditor Need = "unknown_editor" // it was edited, and the forum does not tell by whom
	Wiki          Need = "wiki"
	Hidden        Need = "hidden"
)

// Entry is a post that held a command, and what became of it.
type Entry struct {
	_ struct{} `since:"2"`

	Thread domain.ID `json:"thread"`
	ID     int64     `json:"post_id" minimum:"1"`
	Author string    `json:"author" maxLength:"600"`
	// Digest tells the commands that it held when it was last read from any others.
	// It is empty if it held none. Former are its last few before that.
	Digest string   `json:"digest" maxLength:"200"`
	Former []string `json:"former_digests,omitzero" maxItems:"20"`
	// Version is the forum's count of its edits, if the forum keeps one.
	Version int64 `json:"version,omitzero"`
	// Mark is the last sign of an edit that was seen on it.
	Mark EditMark `json:"edit_mark,omitzero"`
	// Partial is set if the forum kept some of its text back when it was last read.
	Partial bool `json:"partial,omitzero"`
	// Sight stands for what the forum itself last showed the server, which may be less than
	// a page has shown since. It is empty if that is unknown, or a page has told of an edit.
	Sight string `json:"sight,omitzero" maxLength:"200"`
	// WrittenAt is when it got these commands, as far as is known.
	WrittenAt time.Time `json:"written_at"`
	ReadAt    time.Time `json:"read_at"`

	Outcome Outcome `json:"outcome" enum:"ran,waiting,dismissed,ignored,prose"`
	// Readings say how the commands that ran were understood, and may hold secrets.
	Readings []domain.Text `json:"readings,omitzero" maxItems:"1000"`
	Notes    []PostNote    `json:"notes,omitzero" maxItems:"1000"`
	// Encounter and Round are those of the latest move that it has made.
	Encounter domain.ID `json:"encounter,omitzero"`
	Round     int       `json:"round,omitzero"`
	// Held is zero unless it waits. So the text, which may hold a reason for a roll
	// that the GM will want to blank, is kept no longer than it is needed.
	Held HeldPost `json:"held,omitzero"`
}

// EditMark is how a forum shows a post's last edit. It has one of its fields, or none.
// Most forums let some edits leave no mark, and then keep the one from before.
type EditMark struct {
	At time.Time `json:"at,omitzero"`
	// Note is the count of edits or the time of day, from a page that gives no full time.
	Note string `json:"note,omitzero" maxLength:"600"`
}

// Follows reports whether the mark is known to be of a later edit than another,
// which may be zero. A time and a note cannot be compared.
func (m EditMark) Follows(other EditMark) bool {
	if m.Note != "" {
		return m.Note != other.Note && other.At.IsZero()
	}
	return m.At.After(other.At) && other.Note == ""
}

// HeldPost is what is kept of a post while it waits for the GM.
type HeldPost struct {
	Needs Need `json:"needs" enum:"mistake,late,partial,refused,unknown_author,review,earlier,foreign_edit,unknown_editor,wiki,hidden"`
	// Doubt is why the post may not be taken as its author's move, whoever he turns out to be.
	Doubt  Need   `json:"doubt,omitzero" enum:"earlier,foreign_edit,unknown_editor,wiki,hidden"`
	Editor string `json:"editor,omitzero" maxLength:"600"`
	Text   string `json:"text,omitzero" maxLength:"100000"`
	Markup string `json:"markup,omitzero" enum:"html,bbcode"`
	// Open is set if the forum showed it to a guest.
	Open bool `json:"open,omitzero"`
}

// PostNote is what anyone may know of one command, in the campaign's language.
type PostNote struct {
	OK   bool   `json:"ok" doc:"False for what has not run."`
	Text string `json:"text"`
}

// Query selects a campaign's entries, in the order of their posts. A zero field
// selects everything but [Prose], which is found only by its post.
type Query struct {
	Thread  domain.ID
	Posts   []int64
	Waiting bool
	Needs   Need
	Author  string

	// After is the post past which to start, in the list's direction.
	After      int64
	Descending bool
	// Limit is 0 for no limit.
	Limit int
}
