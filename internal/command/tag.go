package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"roundkeeper/domain"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/words"
)

var tags = []domain.Term{
	{ID: Roll, Name: "бросок", NameEN: Roll},
	{ID: Test, Name: "тест", NameEN: Test},
	{ID: Plan, Name: "заявка", NameEN: Plan},
	{ID: Turn, Name: "ход", NameEN: Turn},
	{ID: React, Name: "реакция", NameEN: React},
	{ID: Orders, Name: "приказы", NameEN: Orders},
	{ID: Buy, Name: "покупка", NameEN: Buy},
}

// otherTags are one letter from a command's, and belong to the forums.
var otherTags = []string{"poll", "text", "текст", "border", "order"}

// kindOf returns the kind of command that a folded tag names, if it names one.
func kindOf(name string) Kind {
	if i := slices.IndexFunc(tags, func(t domain.Term) bool { return t.ID == name || t.Name == name }); i >= 0 {
		return tags[i].ID
	}
	return ""
}

// Misspelling is the fault of a tag that is one letter from a command's.
type Misspelling struct { //nolint:errname // It is named as the other faults of a post are.
	error
	Nearest string
}

func (m Misspelling) Unwrap() error { return m.error }

// Marks stand in the prose for what is not prose. No block's text holds them.
const (
	commandMark = "\x01" // the next command that was found in a tag
	titleMark   = "\x02" // starts a line that is a spoiler's title
	endMark     = "\x03" // is a line at which a spoiler ends
	codeMark    = "\x04" // stands before code, so that no label starts there
)

// scanner finds tags in one pass, and keeps the prose around them.
type scanner struct {
	natural bool
	found   []Command
	prose   strings.Builder
	open    *Command
	body    strings.Builder
}

func (s *scanner) scan(blocks []markup.Block) {
	for _, b := range blocks {
		switch {
		case b.Kind == markup.Text:
			s.text(b.Text)
		case b.Kind == markup.Unclosed:
			s.swallowed(b.Text)
		case s.open != nil:
			// Within a command, code and spoilers are only formatting.
			if b.Kind == markup.Code {
				s.body.WriteString(b.Text)
			}
		case b.Kind == markup.Spoiler:
			s.prose.WriteString("\n" + titleMark + b.Text + "\n")
		case b.Kind == markup.End:
			s.prose.WriteString("\n" + endMark + "\n")
		case strings.Contains(b.Text, "\n"):
			s.prose.WriteString("\n" + endMark + "\n")
		default:
			s.prose.WriteString(codeMark + b.Text)
		}
	}
	s.abandon()
}

func (s *scanner) write(text string) {
	if s.open != nil {
		s.body.WriteString(text)
	} else if s.natural {
		s.prose.WriteString(text)
	}
}

func (s *scanner) text(text string) {
	for text != "" {
		n := strings.IndexByte(text, '[')
		if n < 0 {
			s.write(text)
			return
		}
		s.write(text[:n])
		text = text[n+s.bracket(text[n:]):]
	}
}

func (s *scanner) bracket(text string) (taken int) {
	t := markup.ReadTag(text)
	switch kind := kindOf(t.Name); {
	case !t.Bare:
		s.write("[")
		return 1
	case kind != "" && t.Closing:
		s.close(kind, t.Name)
	case kind != "":
		s.abandon()
		s.open = &Command{Kind: kind, Tag: t.Name, Name: t.Value}
	case t.Closing && s.open == nil && s.misspelt(t.Name):
	default:
		s.write(text[:t.Size])
	}
	return t.Size
}

// swallowed finds the first command in a quote or in code that never ends.
func (s *scanner) swallowed(text string) {
	s.abandon()
	var within scanner
	within.text(text)
	if within.abandon(); len(within.found) == 0 && s.natural {
		within.found = slices.DeleteFunc(findLabels(text, nil, nil), func(c Command) bool { return c.Doubt != Certain })
	}
	if len(within.found) > 0 {
		s.add(Command{Kind: within.found[0].Kind, Tag: within.found[0].Tag, Fault: postcode.ErrQuoteUnclosed.New()})
	}
}

func (s *scanner) close(kind Kind, name string) {
	switch {
	case s.open == nil:
		s.add(Command{Kind: kind, Tag: name, Fault: postcode.ErrTagUnopened.New(name)})
	case s.open.Kind != kind && (!s.natural || !isScript(kind) || !isScript(s.open.Kind)):
		s.fail(postcode.ErrTagUnclosed.New(s.open.Tag))
	default:
		s.finish(s.body.String())
	}
}

func isScript(kind Kind) bool { return kind == Plan || kind == Turn }

// abandon ends a command that has no closing tag. Under natural reading its tag
// is then a label, for the rest of its line or the list under it.
func (s *scanner) abandon() {
	switch {
	case s.open == nil:
	case s.natural:
		open, body := *s.open, s.body.String()
		s.open = nil
		s.body.Reset()
		s.prose.WriteString("\n" + open.Tag + map[bool]string{true: " (" + open.Name + ")"}[open.Name != ""] + ": " + body)
	default:
		s.fail(postcode.ErrTagUnclosed.New(s.open.Tag))
	}
}

func (s *scanner) fail(fault error) {
	s.open.Fault = fault
	s.finish(s.body.String())
}

// diceInName is the value of a tag such as [roll=1d100].
var diceInName = regexp.MustCompile(`^(?:\d+#)?\d*[dDдДкК][\d%][-+*/()!%\d khldдк]*$`)

func (s *scanner) finish(body string) {
	c := withBody(*s.open, body)
	if c.Kind == Roll && diceInName.MatchString(c.Name) && !diceInName.MatchString(strings.Fields(c.Body + " _")[0]) {
		c.Name, c.Body = "", strings.TrimSuffix(c.Name+": "+c.Body, ": ")
	}
	s.open = nil
	s.body.Reset()
	s.add(c)
}

// withBody gives a command its words, or if it is faulty, enough to know it by.
func withBody(c Command, body string) Command {
	if c.Fault == nil && utf8.RuneCountInString(body) > MaxLength {
		c.Fault = postcode.ErrCommandTooLong.New(MaxLength)
	}
	if c.Fault != nil {
		const shown = 100
		first, _, _ := strings.Cut(strings.TrimSpace(body), "\n")
		body = words.Clip(first, shown)
	}
	c.Body = markup.Clean(body)
	return c
}

func (s *scanner) add(c Command) {
	s.found = append(s.found, c)
	s.prose.WriteString(commandMark)
}

// misspelt takes a closing tag that is one letter from a command's for a mistake.
func (s *scanner) misspelt(name string) bool {
	const shortest = 4 // too many words are one letter from "ход"
	for _, t := range tags {
		for _, spelling := range []string{t.Name, t.NameEN} {
			if utf8.RuneCountInString(spelling) >= shortest && max(len(name)-len(spelling), len(spelling)-len(name)) <= utf8.UTFMax &&
				!slices.Contains(otherTags, name) && levenshtein.ComputeDistance(name, spelling) == 1 {
				s.add(Command{Kind: t.ID, Tag: name, Fault: Misspelling{postcode.ErrTagUnknown.New(name), spelling}})
				return true
			}
		}
	}
	return false
}
