package render

import (
	"cmp"
	"fmt"
)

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
	// bytes is set if it counts the bytes of UTF-8, and not characters.
	bytes bool
	// fold and unfold open and close its spoiler, if it has one; %s is the title.
	fold, unfold string
}

var engines = map[Forum]engine{
	MyBBForum:      {format: BBCode, limit: 65_535, bytes: true, fold: `[spoiler="%s"]`, unfold: "[/spoiler]"},
	PhpBBForum:     {format: BBCode, limit: 60_000},
	XenForoForum:   {format: XenForo, limit: 10_000, fold: `[SPOILER="%s"]`, unfold: "[/SPOILER]"},
	DiscourseForum: {format: Markdown, limit: 32_000, fold: "[details=\"%s\"]\n", unfold: "\n[/details]"},
}

// dialect is how the report is written in a format, for its forum.
func (r *Report) dialect(format Format) dialect {
	d, known := dialects[format]
	if !known {
		d = dialects[Text]
	}
	forum := engines[r.forum]
	d.bytes = forum.bytes
	// A spoiler's tags mean nothing in another family of markup.
	if forum.fold != "" && d.tags[Strong] == dialects[forum.format].tags[Strong] {
		d.fold, d.unfold = fmt.Sprintf(forum.fold, r.foldTitle), forum.unfold
	}
	return d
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
