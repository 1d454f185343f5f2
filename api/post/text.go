package post

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"roundkeeper/domain"
)

// An editor that writes Markdown escapes the brackets that were typed into it.
var unescaper = strings.NewReplacer("\r\n", "\n", `\[`, "[", `\]`, "]")

// plainText leaves one kind of line break and one of space, and nothing invisible.
func plainText(text string) string {
	const joiner = '\u200d' // holds an emoji together
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\r', r == '\u2028', r == '\u2029':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case r != joiner && unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, unescaper.Replace(text)))
}

const formattingTags = `(?:b|i|u|em|strong|ins|sub|sup|small|big|abbr|span|color|bgcolor|size|font|url|a|user|mark|highlight|` +
	`align|center|left|right|justify|indent|spoiler|hide|list|ul|ol)`

var (
	entity     = regexp.MustCompile(`&#?\w+;`)
	lineBreaks = regexp.MustCompile(`(?i)\[/?(?:br|p|li|div) ?/?\]|</?(?:br|p|li|div)(?: [^<>\n]*)?/?>`)
	formatting = regexp.MustCompile(`(?i)\[/?` + formattingTags + `(?:[=: ][^\[\]\n]*)?\]|</?` + formattingTags + `(?: [^<>\n]*)?>|\*\*|__`)
)

// asShown is a post as its readers see it, since an editor may put entities and
// formatting anywhere, even within a tag. What would read as HTML stays escaped.
func asShown(text string) string {
	text = plainText(entity.ReplaceAllStringFunc(text, func(escape string) string {
		if char := html.UnescapeString(escape); !strings.ContainsAny(char, "<>&") {
			return char
		}
		return escape
	}))
	return formatting.ReplaceAllString(lineBreaks.ReplaceAllString(text, "\n"), "")
}

const strikeTags = `(?:s|del|strike)`

var (
	struck = regexp.MustCompile(`(?is)[\[<]` + strikeTags + `[\]>].*?[\[<]/` + strikeTags + `[\]>]|~~.+?~~`)
	layout = strings.NewReplacer("[*]", "\n", "\\\n", "\n", "||", "")
	// One mark is emphasis only in a pair: alone, it multiplies or joins an id.
	emphasis = regexp.MustCompile(`(^|[\s,;(])[*_]([^\s*_](?:[^*_\n]*[^\s*_])?)(?:\*\B|_\b)`)
	escaped  = regexp.MustCompile(`\\([[:punct:]])`)
)

// clean takes out of a command what is struck through, and the marks that
// [asShown] must leave.
func clean(text string) string {
	text = layout.Replace(struck.ReplaceAllString(text, ""))
	text = escaped.ReplaceAllString(emphasis.ReplaceAllString(text, "$1$2"), "$1")
	return strings.TrimSpace(plainText(html.UnescapeString(text)))
}

// The letters that look the same in both alphabets, in lower case or in upper.
var (
	latinTwins    = []rune("abcehkmoptxy")
	cyrillicTwins = []rune("авсенкмортху")
)

// fold is [domain.Fold] for a word that may have been typed in two keyboard
// layouts. One that is all in one alphabet stays so, as the id "c" is not "с".
func fold(word string) string {
	word = domain.Fold(word)
	if !hasLetterOf(unicode.Latin, word) || !hasLetterOf(unicode.Cyrillic, word) {
		return word
	}
	if russian := swapTwins(word, latinTwins, cyrillicTwins); !hasLetterOf(unicode.Latin, russian) {
		return russian
	}
	return swapTwins(word, cyrillicTwins, latinTwins)
}

func hasLetterOf(alphabet *unicode.RangeTable, word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(alphabet, r) })
}

func swapTwins(word string, from, to []rune) string {
	return strings.Map(func(r rune) rune {
		if i := slices.Index(from, r); i >= 0 {
			return to[i]
		}
		return r
	}, word)
}

func firstRunes(text string, n int) string {
	for at := range text {
		if n--; n < 0 {
			return text[:at]
		}
	}
	return text
}
