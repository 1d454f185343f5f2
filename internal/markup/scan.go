package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/internal/words"
)

var (
	quoteTags   = []string{"quote", "цитата", "blockquote", "q"}
	codeTags    = []string{"code", "код", "icode", "pre", "noparse", "plain"}
	spoilerTags = []string{"spoiler", "спойлер", "hide", "details"}
)

// scanner follows quotes, code and spoilers through a post, line by line.
type scanner struct {
	blocks []Block
	// text is of the block in hand: plain text, or else a quote or code.
	text strings.Builder

	quotes int
	// code is the tag or the fence that will end the code in hand.
	code string
}

func (s *scanner) inert() bool { return s.quotes > 0 || s.code != "" }

func (s *scanner) write(text string) { s.text.WriteString(text) }

// flush ends the block in hand.
func (s *scanner) flush(kind Kind) {
	if s.text.Len() > 0 {
		s.blocks = append(s.blocks, Block{kind, s.text.String()})
	}
	s.text.Reset()
}

func (s *scanner) emit(b Block) {
	s.flush(Text)
	s.blocks = append(s.blocks, b)
}

func (s *scanner) finish() []Block {
	if s.inert() {
		s.flush(Unclosed)
	}
	s.flush(Text)
	return s.blocks
}

// change enters or leaves a quote or code, and ends the block that this ends.
func (s *scanner) change(quotes int, code string) {
	wasInert, wasQuoted := s.inert(), s.quotes > 0
	switch s.quotes, s.code = quotes, code; {
	case wasInert == s.inert():
	case !wasInert:
		s.flush(Text)
	case wasQuoted:
		s.text.Reset()
	default:
		s.flush(Code)
	}
}

func (s *scanner) line(line string) {
	// A longer row of tildes is how writers part their scenes.
	if info, ok := strings.CutPrefix(strings.TrimSpace(line), "~~~"); ok && !strings.ContainsAny(info, "~ []") && s.fence("~~~") {
		return
	}
	for line != "" {
		n := strings.IndexAny(line, "[<`")
		switch {
		case n < 0:
			n = len(line)
			s.write(line)
		case line[n] == '`' && isApostrophe(line, n):
			s.write(line[:n] + "'")
			n++
		case n > 0:
			s.write(line[:n])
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

// fence opens or closes a block of Markdown code, and reports whether it did.
func (s *scanner) fence(mark string) bool {
	switch {
	case s.code != "" && strings.HasPrefix(mark, s.code):
		s.change(s.quotes, "")
	case !s.inert():
		s.change(0, mark)
	default:
		return false
	}
	return true
}

// backticks takes the marks that a line starts with, and the code that they enclose.
func (s *scanner) backticks(line string) (taken int) {
	run := func(at int) int { return len(line[at:]) - len(strings.TrimLeft(line[at:], "`")) }
	n := run(0)
	if n >= len("```") {
		s.fence(line[:n])
		return n
	}
	for at := n; at < len(line) && !s.inert(); at += max(run(at), 1) {
		if run(at) == n {
			s.emit(Block{Code, line[n:at]})
			return at + n
		}
	}
	return n
}

// Tag is one of BBCode or of HTML.
type Tag struct {
	// Name is folded.
	Name, Value string
	Closing     bool
	// Bare is set for BBCode that is [name] or [name=value] and no more.
	Bare bool
	// Size is in bytes.
	Size int
}

// ReadTag reads the tag that a text starts with, after its "[" or "<". Its size
// is 0 if there is none.
func ReadTag(text string) Tag {
	const longest = 1000
	marks := "[]\n"
	if text[0] == '<' {
		marks = "<>\n["
	}
	end := 1 + strings.IndexAny(text[1:min(len(text), longest)], marks)
	if end <= 1 {
		return Tag{}
	}
	inner, closing := strings.CutPrefix(strings.TrimSpace(text[1:end]), "/")
	head, value, valued := strings.Cut(inner, "=")
	name, more, _ := strings.Cut(domain.Fold(strings.ReplaceAll(head, ":", " ")), " ")
	name, valued = words.Fold(name), valued || name == "quote" // which needs no "=" before its author
	whole := text[end] == marks[1]
	link := strings.HasPrefix(text[end+1:], "(http")
	// Only a quote's own author may have brackets in his name.
	if link || !whole && (!valued || !slices.Contains(quoteTags, name)) || more != "" && !valued && text[0] == '[' {
		return Tag{}
	}
	if whole {
		end++
	}
	return Tag{Name: name, Value: strings.Trim(Clean(value), `"'«» `), Closing: closing, Bare: text[0] == '[' && more == "", Size: end}
}

func (s *scanner) bracket(line string) (taken int) {
	t := ReadTag(line)
	// "< q" is arithmetic or a face: HTML has no space there.
	if line[0] == '<' && strings.HasPrefix(line[1:], " ") || t.Size == 0 || !s.follow(t) {
		s.write(line[:1])
		return 1
	}
	return t.Size
}

// follow reports whether a tag opens or closes a quote, code or a spoiler.
func (s *scanner) follow(t Tag) bool {
	quote, code := slices.Contains(quoteTags, t.Name), slices.Contains(codeTags, t.Name)
	switch {
	case s.code != "":
		if !t.Closing || t.Name != s.code {
			return false
		}
		s.change(s.quotes, "")
	case quote && t.Closing:
		s.change(max(s.quotes-1, 0), "")
	case quote:
		s.change(s.quotes+1, "")
	case code && !t.Closing:
		s.change(s.quotes, t.Name)
	case code:
	case s.inert() || !slices.Contains(spoilerTags, t.Name):
		return false
	case t.Closing:
		s.emit(Block{Kind: End})
	default:
		s.emit(Block{Spoiler, t.Value})
	}
	return true
}
