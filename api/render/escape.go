package render

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// BBCode has no escape that works on every forum.
var brackets = strings.NewReplacer("[", "(", "]", ")")

func escapeBBCode(text string) string { return defuse(brackets.Replace(text), inBBCode) }

func escapeBBCode1251(text string) string { return defuse(brackets.Replace(to1251(text)), inAnyBBCode) }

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
	text = markdownMarks.ReplaceAllString(defuse(text, inMarkdown), `\${0}`)
	return markdownList.ReplaceAllString(text, `${1}\${2}${3}`)
}

func escapeTelegram(text string) string { return html.EscapeString(defuse(text, inTelegram)) }
