package render

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Forums and chats act on some text that has no markup in it at all: smilies,
// mentions and addresses. They offer no way to escape it, so it is broken by a
// character that is put inside it.
const (
	softHyphen = "\u00ad" // the only invisible one in windows-1251
	zeroWidth  = "\u200b"
	hardSpace  = "\u00a0"
)

// A fuse says what to put after a mark, given the text before and after it.
type fuse func(before string, mark byte, after string) string

// marks are the characters at which any fuse may break text.
const marks = "@:;=./#$8B"

func defuse(text string, insert fuse) string {
	var b strings.Builder
	written := 0
	for i := range len(text) {
		if strings.IndexByte(marks, text[i]) < 0 {
			continue
		}
		if gap := insert(text[:i], text[i], text[i+1:]); gap != "" {
			b.WriteString(text[written:i+1] + gap)
			written = i + 1
		}
	}
	if written == 0 {
		return text
	}
	return b.String() + text[written:]
}

func inBBCode(before string, mark byte, after string) string {
	return when(mark == '@' || leads(before, mark, after) || smiles(before, mark, after), softHyphen)
}

// inAnyBBCode also suits PunBB and the hosted forums that stem from it. They
// strip every invisible character, so what they would act on gets a visible gap.
func inAnyBBCode(before string, mark byte, after string) string {
	gap := inBBCode(before, mark, after)
	switch {
	case gap == "", !strings.ContainsRune(":;=.", rune(mark)):
		return gap
	case mark == '.', strings.HasPrefix(after, "//"), !endsInWord(before) && punBBSmiley.MatchString(after):
		return hardSpace
	}
	return gap
}

func inMarkdown(before string, mark byte, after string) string {
	return when(mark == '@' || leads(before, mark, after) || namesHost(before, mark, after) || smiles(before, mark, after), zeroWidth)
}

// inTelegram is needed because Telegram looks through text even after it has
// parsed the HTML. It has no smilies, but links a /command, a #tag and a $TICKER.
func inTelegram(before string, mark byte, after string) string {
	tagged := strings.ContainsRune("/#$", rune(mark)) && !endsInWord(before) && isWordPart(firstRune(after))
	return when(tagged || mark == '@' || leads(before, mark, after) || namesHost(before, mark, after), zeroWidth)
}

func when(needed bool, gap string) string {
	if needed {
		return gap
	}
	return ""
}

var (
	// These match what follows a mark.
	punBBSmiley = regexp.MustCompile(`^(?:-?[()|/DPpOo](?:[^\pL\pN]|$)|[a-z]{1,40}:)`)
	emojiName   = regexp.MustCompile(`^[\w+-]{1,80}:`)
	restOfIPv4  = regexp.MustCompile(`^\d{1,3}\.\d{1,3}\.\d`)
)

// leads reports whether a mark is part of what every service takes for the start
// of an address: a scheme, two slashes, "www." or "ftp.".
func leads(before string, mark byte, after string) bool {
	switch mark {
	case ':':
		return strings.HasPrefix(after, "/") || endsIn(before, "mailto")
	case '/':
		return strings.HasPrefix(after, "/")
	case '.':
		return (endsIn(before, "www") || endsIn(before, "ftp")) && isWordPart(firstRune(after))
	}
	return false
}

// namesHost reports whether a mark is a dot in a bare name, such as t.me, or in
// an IP address.
func namesHost(before string, mark byte, after string) bool {
	return mark == '.' && before != "" && (unicode.IsLetter(firstRune(after)) || endsInWord(before) && restOfIPv4.MatchString(after))
}

// smiles reports whether a mark starts a smiley, or the name of an emoji, which
// phpBB finds even inside a word.
func smiles(before string, mark byte, after string) bool {
	switch mark {
	case ':', ';', '=':
		return after != "" && after[0] != ' ' && (!endsInWord(before) || mark == ':' && emojiName.MatchString(after))
	case '8', 'B':
		return (strings.HasPrefix(after, ")") || strings.HasPrefix(after, "-)")) && (before == "" || endsIn(before, " ") || endsIn(before, "."))
	}
	return false
}

func endsIn(text, end string) bool { return strings.EqualFold(text[max(0, len(text)-len(end)):], end) }

func endsInWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return isWordPart(last)
}

func firstRune(text string) rune {
	first, _ := utf8.DecodeRuneInString(text)
	return first
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
