// Package render puts the log into words, in Russian and English.
//
// Facts become lines of styled spans, by the sentences that the campaign (the
// say_*.go files) and each game have registered. An event's text is its line with
// no styles, and a [Report] is many lines, which can be written in any [Format].
// Spans hold text and never markup, so whatever users typed is escaped in one
// place for each format.
//
// The Russian keeps to the present tense, which needs no gender. In [Full] it puts
// a name only where it is the subject or follows a label; a [Story] declines names.
//
// The package is kept for compatibility, and is not meant for outside use.
package render

import "roundkeeper/internal/prose"

// Style says how a span is set off. Formats that cannot show one leave it out.
type Style = prose.Style

// The styles.
const (
	Plain   = prose.Plain
	Strong  = prose.Strong  // names and the numbers that matter
	Aside   = prose.Aside   // how a number came about
	Code    = prose.Code    // dice notation and hashes; never a user's text
	Success = prose.Success // a roll that passed
	Failure = prose.Failure // a roll that failed
	Link    = prose.Link    // leads to the span's URL
)

// Span is a run of Text in one Style, with a URL if that is [Link]. It holds no
// line break or control character.
type Span = prose.Span

// Role is what a line does in a report.
type Role = prose.Role

// The roles.
const (
	Title   = prose.Title   // opens a round or a report
	Heading = prose.Heading // opens a block
	Lead    = prose.Lead    // opens a block that has no heading
	Prose   = prose.Prose   // goes on in a block
	Item    = prose.Item    // goes on in a block, behind a bullet
)

// Line is one line of a report: a Role and its Spans. Its method Text gives the
// words alone.
type Line = prose.Line

// OneLine returns a user's text with nothing in it that could break a line or
// turn the text around it backwards.
func OneLine(text string) string { return prose.OneLine(text) }

// Signed writes a modifier's value.
func Signed(n int) string { return prose.Signed(n) }
