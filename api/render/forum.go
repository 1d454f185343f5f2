package render

import "cmp"

// Forum is the engine that a report is pasted into. The zero value is [PlainForum].
type Forum string

// The engines.
const (
	// PlainForum is any that has only the tags which all have.
	PlainForum Forum = "plain"
	// MyBBForum is mybb.ru and its kin, which descend from PunBB.
	MyBBForum      Forum = "mybb"
	PhpBBForum     Forum = "phpbb"
	XenForoForum   Forum = "xenforo"
	DiscourseForum Forum = "discourse"
)

// engine is what a report must know of a forum.
type engine struct {
	format Format
	// limit is the longest post, as the engine is installed.
	limit int
}

var engines = map[Forum]engine{
	MyBBForum:      {format: BBCode, limit: 65_535},
	PhpBBForum:     {format: BBCode, limit: 60_000},
	XenForoForum:   {format: BBCode, limit: 10_000},
	DiscourseForum: {format: Markdown, limit: 32_000},
}

// Format is the markup that the forum's posts are written in.
func (f Forum) Format() Format { return cmp.Or(engines[f].format, BBCode) }

// For returns the report as it is written for a forum, which decides what is
// folded, how length is counted, and the limit on it unless another is given.
func (r *Report) For(forum Forum) *Report {
	bound := *r
	bound.forum = forum
	return &bound
}
