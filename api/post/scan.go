package post

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// The kinds of command. Each is also its English tag.
const (
	kindRoll  = "roll"
	kindTest  = "test"
	kindPlan  = "plan"
	kindTurn  = "turn"
	kindReact = "react"
)

var tags = []domain.Term{
	{ID: kindRoll, Name: "бросок", NameEN: kindRoll},
	{ID: kindTest, Name: "тест", NameEN: kindTest},
	{ID: kindPlan, Name: "заявка", NameEN: kindPlan},
	{ID: kindTurn, Name: "ход", NameEN: kindTurn},
	{ID: kindReact, Name: "реакция", NameEN: kindReact},
}

// tagNamed returns the command that a folded tag names, or the zero term.
func tagNamed(name string) domain.Term {
	if i := slices.IndexFunc(tags, func(t domain.Term) bool { return t.ID == name || t.Name == name }); i >= 0 {
		return tags[i]
	}
	return domain.Term{}
}

var (
	quoteTags = []string{"quote", "цитата", "blockquote", "q"}
	codeTags  = []string{"code", "код", "icode", "pre", "noparse", "plain"}
	// otherTags are one letter from a command's, and belong to the forums.
	otherTags = []string{"poll", "text", "текст"}
)

// command is [tag=name]body[/tag], as a post holds it.
type command struct {
	kind, tag, name, body string
	// fault is set if its markup is wrong.
	fault error
}

// HasCommands reports whether [Run] would find any command in a text, right or wrong.
func HasCommands(text string) bool { return len(scan(text)) > 0 }

// scan finds the commands that are outside quotes and code, in one pass.
func scan(text string) []command {
	var s scanner
	for line := range strings.Lines(asShown(text)) {
		s.line(line)
	}
	s.abandon()
	if s.inert() && s.swallowed != nil {
		s.found = append(s.found, *s.swallowed)
	}
	return s.found
}

type scanner struct {
	found []command
	open  *command
	body  strings.Builder

	quotes int
	// code is the tag or the fence that will end the code being passed over.
	code string
	// swallowed is the first command in the quote or the code, in case that never ends.
	swallowed *command
}

func (s *scanner) inert() bool { return s.quotes > 0 || s.code != "" }

// quoteMark starts a line of a Markdown quote. A face such as >_< does not.
var quoteMark = regexp.MustCompile(`^(?:>|&gt;)([_.](?:<|&lt;))?`)

func (s *scanner) line(line string) {
	start := strings.TrimSpace(line)
	if mark := quoteMark.FindStringSubmatch(start); mark != nil && mark[1] == "" && !s.inert() {
		return
	}
	// A longer row of tildes is how writers part their scenes.
	if info, ok := strings.CutPrefix(start, "~~~"); ok && !strings.ContainsAny(info, "~ []") && s.fence("~~~") {
		return
	}
	for line != "" {
		n := strings.IndexAny(line, "[<`")
		switch {
		case n < 0:
			n = len(line)
			s.text(line)
		case line[n] == '`' && isApostrophe(line, n):
			s.text(line[:n] + "'")
			n++
		case n > 0:
			s.text(line[:n])
		case line[0] == '`':
			n = s.backticks(line)
		default:
			n = s.bracket(line)
		}
		line = line[n:]
	}
}

// isApostrophe reports whether a backtick stands within a word, as in д`Арк.
func isApostrophe(line string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	after, _ := utf8.DecodeRuneInString(line[at+1:])
	return unicode.IsLetter(before) && unicode.IsLetter(after)
}

func (s *scanner) text(text string) {
	if s.open != nil && !s.inert() {
		s.body.WriteString(text)
	}
}

// fence opens or closes a block of Markdown code, and reports whether it did.
func (s *scanner) fence(mark string) bool {
	switch {
	case s.code != "" && strings.HasPrefix(mark, s.code):
		s.code = ""
	case !s.inert() && s.open == nil:
		s.code, s.swallowed = mark, nil
	default:
		return false
	}
	return true
}

// backticks passes over the marks that a line starts with, and over the code
// that they enclose. Within a command they are only formatting.
func (s *scanner) backticks(line string) (taken int) {
	run := func(at int) int { return len(line[at:]) - len(strings.TrimLeft(line[at:], "`")) }
	n := run(0)
	if n >= len("```") {
		s.fence(line[:n])
		return n
	}
	for at := n; at < len(line) && s.open == nil && !s.inert(); at += max(run(at), 1) {
		if run(at) == n {
			return at + n
		}
	}
	return n
}

// tag is one of BBCode or of HTML.
type tag struct {
	name, value string
	closing     bool
	// bare is set for BBCode that is [name] or [name=value] and no more.
	bare bool
	size int
}

// readTag reads the tag that a line starts with. Its size is 0 if there is none.
func readTag(line string) tag {
	const longest = 1000
	marks := "[]"
	if line[0] == '<' {
		marks = "<>"
	}
	end := 1 + strings.IndexAny(line[1:min(len(line), longest)], marks)
	if end == 0 {
		return tag{}
	}
	inner, closing := strings.CutPrefix(strings.TrimSpace(line[1:end]), "/")
	head, value, valued := strings.Cut(inner, "=")
	name, more, _ := strings.Cut(domain.Fold(strings.ReplaceAll(head, ":", " ")), " ")
	name, valued = fold(name), valued || name == "quote" // which needs no "=" before its author
	whole := line[end] == marks[1]
	link := strings.HasPrefix(line[end+1:], "(http")
	// Only a quote's own author may have brackets in his name.
	if link || !whole && (!valued || !slices.Contains(quoteTags, name)) || more != "" && !valued && line[0] == '[' {
		return tag{}
	}
	if whole {
		end++
	}
	return tag{name: name, value: value, closing: closing, bare: line[0] == '[' && more == "", size: end}
}

func (s *scanner) bracket(line string) (taken int) {
	t := readTag(line)
	kind := tagNamed(t.name).ID
	switch {
	case t.size == 0:
		s.text(line[:1])
		return 1
	case s.enclose(t):
	case s.inert():
		if kind != "" && t.bare && !t.closing && s.swallowed == nil {
			s.swallowed = &command{kind: kind, tag: t.name, fault: campaign.ErrQuoteUnclosed.New()}
		}
	case kind != "" && t.bare && t.closing:
		s.close(kind, t.name)
	case kind != "" && t.bare:
		s.abandon()
		s.open = &command{kind: kind, tag: t.name, name: strings.Trim(clean(t.value), `"'«» `)}
	case t.bare && t.closing && s.open == nil:
		s.misspelt(t.name)
	default:
		s.text(line[:t.size])
	}
	return t.size
}

// enclose follows quotes and code, and reports whether the tag was one of theirs.
func (s *scanner) enclose(t tag) bool {
	if !s.inert() {
		s.swallowed = nil
	}
	quote := slices.Contains(quoteTags, t.name)
	switch {
	case s.code != "":
		if !t.closing || t.name != s.code {
			return false
		}
		s.code = ""
	case quote && t.closing:
		s.quotes = max(s.quotes-1, 0)
	case quote:
		s.quotes++
	case !slices.Contains(codeTags, t.name):
		return false
	case !t.closing && s.open == nil:
		s.code = t.name
	}
	return true
}

func (s *scanner) close(kind, name string) {
	switch {
	case s.open == nil:
		s.found = append(s.found, command{kind: kind, tag: name, fault: campaign.ErrTagUnopened.New(name)})
	case s.open.kind != kind:
		s.abandon()
	case utf8.RuneCountInString(s.body.String()) > maxCommand:
		s.fail(campaign.ErrCommandTooLong.New(maxCommand))
	default:
		s.open.body = clean(s.body.String())
		s.finish()
	}
}

// abandon gives up on the open command, if there is one.
func (s *scanner) abandon() {
	if s.open != nil {
		s.fail(campaign.ErrTagUnclosed.New(s.open.tag))
	}
}

func (s *scanner) fail(fault error) {
	const shown = 100
	first, _, _ := strings.Cut(strings.TrimSpace(s.body.String()), "\n")
	s.open.body, s.open.fault = clean(firstRunes(first, shown)), fault
	s.finish()
}

func (s *scanner) finish() {
	s.found, s.open = append(s.found, *s.open), nil
	s.body.Reset()
}

// misspelt takes a closing tag that is one letter from a command's for a mistake.
func (s *scanner) misspelt(name string) {
	const shortest = 4 // too many words are one letter from "ход"
	for _, t := range tags {
		for _, spelling := range []string{t.Name, t.NameEN} {
			if utf8.RuneCountInString(spelling) >= shortest && !slices.Contains(otherTags, name) &&
				levenshtein.ComputeDistance(name, spelling) == 1 {
				s.found = append(s.found, command{kind: t.ID, tag: name, fault: misspelling{campaign.ErrTagUnknown.New(name), spelling}})
				return
			}
		}
	}
}
