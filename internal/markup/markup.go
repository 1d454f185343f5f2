// Package markup turns a forum post into plain blocks: what its author wrote,
// as its readers see it, without what he quoted. It knows no commands, and
// leaves every tag that is not a forum's own in the text.
package markup

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Language is what a post is written in.
type Language string

// The languages. Typed takes BBCode and Markdown at once, as Discourse does.
const (
	Typed  Language = ""
	BBCode Language = "bbcode"
	HTML   Language = "html"
)

// Kind says what a [Block] is.
type Kind int

// The kinds of block.
const (
	Text Kind = iota
	// Code is shown as it was typed, within a line or as lines of its own.
	Code
	// Spoiler opens a folded part, and its Text is the title. End closes it.
	Spoiler
	End
	// Unclosed is a quote or code that has no end, and so hides the rest of the post.
	Unclosed
)

// Block is a stretch of a post. Lines may go on from one block into the next.
type Block struct {
	Kind Kind
	// Text has one kind of space and of line break, and nothing invisible. What is
	// struck through stays in it, since only a reader can tell what that means:
	// see [Unstruck]. So do the marks that [Clean] takes out.
	Text string
}

// Read parts a post into blocks, in time that is linear in its length.
func Read(post string, language Language) []Block {
	if language == HTML {
		post = fromHTML(post)
	}
	post = asShown(post)
	var quoted, indented map[int]bool
	if language == Typed {
		quoted, indented = markdownLines(post)
	}
	var s scanner
	at := 0
	for line := range strings.Lines(post) {
		switch {
		case s.inert():
			s.line(line)
		case quoted[at], strings.ContainsAny(line, ">&") && quoteMark.MatchString(line) && !face.MatchString(line):
			s.write("\n")
		case indented[at]:
			s.emit(Block{Code, line})
		default:
			s.line(line)
		}
		at += len(line)
	}
	return s.finish()
}

// An editor that writes Markdown escapes the brackets that were typed into it.
var unescaper = strings.NewReplacer("\r\n", "\n", `\[`, "[", `\]`, "]")

// plain leaves one kind of line break and one of space, and nothing invisible.
func plain(text string) string {
	const joiner = '\u200d' // holds an emoji together
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '\\' || r != '\n' && !isEveryday(r) }) {
		return text
	}
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case isEveryday(r):
		case r == '\n', r == '\r', r == '\u2028', r == '\u2029':
			return '\n'
		case r == '\t':
		case unicode.IsSpace(r):
			return ' '
		case r != joiner && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, unescaper.Replace(text)))
}

// isEveryday is true of nearly all that posts are made of, and spares it Unicode's tables.
func isEveryday(r rune) bool { return r >= ' ' && r <= '~' || r >= 'А' && r <= 'я' || r == 'ё' }

const formattingTags = `(?:b|i|u|em|strong|ins|sub|sup|small|big|abbr|span|color|bgcolor|size|font|url|a|user|mark|highlight|` +
	`align|center|left|right|justify|indent|list|ul|ol|h[1-6]|heading|ispoiler|table|tr|td)`

var (
	entity     = regexp.MustCompile(`&#?\w+;`)
	lineBreak  = regexp.MustCompile(`(?i)^(?:\[/?(?:br|p|li|div|hr) ?/?\]|</?(?:br|p|li|div|hr)(?: [^<>\n]*)?/?>)`)
	formatting = regexp.MustCompile(`(?i)^(?:\[/?` + formattingTags + `(?:[=: ][^\[\]\n]*)?\]|</?` + formattingTags + `(?: [^<>\[\n]*)?>|<img [^<>\n]*>|\[/\*\])`)
	picture    = regexp.MustCompile(`(?i)\[(?:img|attach|media)[^\[\]\n]*\][^\[\]\n]*\[/(?:img|attach|media)\]|!\[[^\[\]\n]*\]\(upload://[^()\s]*\)`)
	bold       = strings.NewReplacer("**", "", "__", "", "\t", "    ")
)

// asShown is a post as its readers see it, since an editor may put entities and
// formatting anywhere, even within a tag. What would read as HTML stays escaped.
func asShown(text string) string {
	text = plain(entity.ReplaceAllStringFunc(text, func(escape string) string {
		if char := html.UnescapeString(escape); !strings.ContainsAny(char, "<>&") {
			return char
		}
		return escape
	}))
	return bold.Replace(unformatted(picture.ReplaceAllString(text, "")))
}

// unformatted leaves out the tags that only change how a text looks.
func unformatted(text string) string {
	var kept strings.Builder
	shown := map[string]string{} // a post has few kinds of tag, and the patterns are slow
	for {
		start := strings.IndexAny(text, "[<")
		if start < 0 {
			return kept.String() + text
		}
		end := start + 1 + strings.IndexAny(text[start+1:], "[]<>\n")
		if text[end] != ']' && text[end] != '>' {
			end = start
		}
		tag := text[start : end+1]
		if _, met := shown[tag]; !met {
			shown[tag] = inPlaceOf(tag)
		}
		kept.WriteString(text[:start] + shown[tag])
		text = text[end+1:]
	}
}

func inPlaceOf(tag string) string {
	switch {
	case tag == "[*]":
		return "\n• "
	case lineBreak.MatchString(tag):
		return "\n"
	case formatting.MatchString(tag):
		return ""
	}
	return tag
}

const strikeTags = `(?:s|del|strike)`

var (
	struck = regexp.MustCompile(`(?is)[\[<]` + strikeTags + `[\]>].*?[\[<]/` + strikeTags + `[\]>]|~~[^~]+?~~`)
	layout = strings.NewReplacer("\n• ", "\n", "\\\n", "\n", "||", "")
	// One mark is emphasis only in a pair: alone, it multiplies or joins an id.
	emphasis = regexp.MustCompile(`(^|[\s,;(])[*_]([^\s*_](?:[^*_\n]*[^\s*_])?)(?:\*\B|_\b)`)
	escaped  = regexp.MustCompile(`\\([[:punct:]])`)
)

// Unstruck leaves out of a block's text what is struck through.
func Unstruck(text string) string {
	if !strings.Contains(text, "[/") && !strings.Contains(text, "</") && !strings.Contains(text, "~~") {
		return text
	}
	return struck.ReplaceAllString(text, "")
}

// Clean makes a part of a block's text fit to keep: with nothing struck
// through, no emphasis and no escapes.
func Clean(text string) string {
	text = layout.Replace(Unstruck(text))
	if strings.ContainsAny(text, `*_\`) {
		text = escaped.ReplaceAllString(emphasis.ReplaceAllString(text, "$1$2"), "$1")
	}
	return strings.TrimSpace(plain(html.UnescapeString(text)))
}
