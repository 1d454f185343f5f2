package render

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// Forums act on some text that has no markup in it at all, and offer no way to
// escape it. An invisible character inside it is the only defence.
const (
	softHyphen = "\u00ad" // the only one in windows-1251
	zeroWidth  = "\u200b"
)

var (
	// mentionOrAddress matches up to where a mention or a web address is broken.
	mentionOrAddress = regexp.MustCompile(`(?i)@|:/|\bwww\b`)
	// smiley matches the two halves of one, at the start of a word.
	smiley = regexp.MustCompile(`((?:^|[\s.(])(?:[:;=]))([^\s\x{ad}\x{200b}])|((?:^|[\s.])[8B])(-?\))`)
)

func defuse(text, invisible string) string {
	if strings.ContainsAny(text, "@/wW") {
		text = mentionOrAddress.ReplaceAllString(text, "${0}"+invisible)
	}
	if !maySmile(text) {
		return text
	}
	return smiley.ReplaceAllString(text, "${1}${3}"+invisible+"${2}${4}")
}

// maySmile spares most text the regular expression, which is most of a report's cost.
func maySmile(text string) bool {
	for i := range len(text) - 1 {
		switch text[i] {
		case ':', ';', '=':
			if text[i+1] != ' ' {
				return true
			}
		case '8', 'B':
			if text[i+1] == ')' || text[i+1] == '-' {
				return true
			}
		}
	}
	return false
}

// BBCode has no escape that works on every forum.
var brackets = strings.NewReplacer("[", "(", "]", ")")

func escapeBBCode(text string) string { return defuse(brackets.Replace(text), softHyphen) }

func escapeBBCode1251(text string) string { return escapeBBCode(to1251(text)) }

var lookalikes = map[rune]string{'×': "x", '−': "-", '→': "->", '←': "<-", '≥': ">=", '≤': "<=", '‐': "-", '―': "—", 'ʼ': "’"}

// to1251 replaces what windows-1251 lacks with the nearest that it has: a
// letter loses its accent, and what has no likeness becomes a question mark.
func to1251(text string) string {
	var (
		b     strings.Builder
		found = map[rune]string{}
	)
	for _, r := range norm.NFC.String(text) {
		if in1251(r) {
			b.WriteRune(r)
			continue
		}
		likeness, ok := found[r]
		if !ok {
			likeness = likenessOf(r)
			found[r] = likeness
		}
		b.WriteString(likeness)
	}
	return b.String()
}

func likenessOf(r rune) string {
	var b strings.Builder
	for _, part := range norm.NFKD.String(string(r)) {
		switch likeness, ok := lookalikes[part]; {
		case ok:
			b.WriteString(likeness)
		case in1251(part):
			b.WriteRune(part)
		case !unicode.In(part, unicode.Mn, unicode.Cf):
			b.WriteByte('?')
		}
	}
	// One character may stand for a whole phrase, and is still one question mark.
	if likeness := b.String(); !strings.Contains(likeness, "?") || strings.Trim(likeness, "? ") != "" {
		return likeness
	}
	return "?"
}

func in1251(r rune) bool {
	_, ok := charmap.Windows1251.EncodeRune(r)
	return ok
}

var (
	markdownMarks = regexp.MustCompile("[\\\\`*_~\\[\\]<>|#&$]")
	// markdownList matches what would start a list or underline a heading.
	markdownList = regexp.MustCompile(`^(\d+)([.)](?:\s|$))|^([-+=](?:\D|$))`)
)

func escapeMarkdown(text string) string {
	text = markdownMarks.ReplaceAllString(defuse(text, zeroWidth), `\${0}`)
	return markdownList.ReplaceAllString(text, `${1}\${2}${3}`)
}

// Telegram finds mentions and addresses in text even after it has parsed the HTML.
func escapeTelegram(text string) string {
	return html.EscapeString(mentionOrAddress.ReplaceAllString(text, "${0}"+zeroWidth))
}
