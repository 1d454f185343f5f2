package reader

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	// listMark numbers or letters an entry of a list.
	listMark = regexp.MustCompile(`(?i)(?:^|[\s;,:])(?:\(?(\d{1,2})(?:\)|\.(?:\s|$)|\.\pL)|(?:действие|action) (\d) ?[:.—–-]|([абвгдabcde])\)|(i{1,3}|iv)[.)]|#?(\d) ?[:—–-] )`)
	// arithmetic only adds AP up: "3+1+1=5 ОД", "ОД 4/5", "из 5".
	arithmetic = regexp.MustCompile(`(?i)(?:^|[\s(])\d(?: ?\+ ?\d)+(?: ?= ?\d)?(?: ?(?:ОД|AP))?|= ?\d ?(?:ОД|AP)|(?:^|[\s(\[])\d ?/ ?\d(?: ?(?:ОД|AP))?|\sиз \d(?: ?(?:ОД|AP))?(?:$|[\s).,])|\s[:;]-?[DPРЗ3](?:$|\s)|\s(?:xD|хД)+|\s(?::[a-z][a-z\d_-]+:(?:t\d:)?)+`)
)

// blankLists puts a semicolon in place of each mark of a list, and spaces in
// place of sums and smileys, so that their digits are not read. Nothing moves.
func blankLists(text string) string {
	if !strings.ContainsAny(text, "0123456789):;IiD") {
		return text
	}
	blanked := []byte(text)
	blank := func(start, end int) { copy(blanked[start:end], strings.Repeat(" ", end-start)) }
	next := 1
	for _, at := range listMark.FindAllStringSubmatchIndex(text, -1) {
		mark, before := text[at[0]:at[1]], strings.TrimRight(text[:at[0]+1], " (")
		startsLine := at[0] == 0 && mark[0] != ' ' || before == "" || strings.ContainsAny(before[len(before)-1:], "\n;")
		digits := strings.TrimFunc(mark, func(r rune) bool { return r < '0' || r > '9' })
		// Within a line, a number is a mark only if it is the next, and something follows it.
		follows := digits == strconv.Itoa(next) && (next > 1 || strings.HasSuffix(before, ":")) && !strings.HasSuffix(mark, "\n") && at[1] < len(text)
		closes := strings.HasSuffix(mark, ")") && strings.Count(text[:at[0]], "(") > strings.Count(text[:at[0]], ")")
		if closes || !startsLine && !follows && digits != "" {
			continue
		}
		if last, size := utf8.DecodeLastRuneInString(mark); size > 1 && !strings.ContainsRune("—–", last) || last >= 'A' && size == 1 {
			at[1] -= size // the first letter of the entry
		}
		blank(at[0], at[1])
		blanked[at[1]-1] = ';'
		next++
	}
	for _, at := range arithmetic.FindAllIndex(blanked, -1) {
		for i := at[0]; i < at[1]; i++ {
			if !strings.ContainsRune("()[.,\n", rune(blanked[i])) {
				blanked[i] = ' '
			}
		}
	}
	return string(blanked)
}

var brackets = map[rune]rune{'(': ')', '[': ']', '«': '»', '“': '”', '„': '“', '"': '"'}

// enclosed lists the outermost stretches that are in brackets or quotes.
func enclosed(text string) (all []span) {
	type opening struct {
		at     int
		closer rune
	}
	var open []opening
	for at, r := range text {
		switch last := len(open) - 1; {
		case r >= 'А' && r <= 'я':
		case r == '\n':
			open = nil
		case last >= 0 && r == open[last].closer:
			found := span{open[last].at, at}
			all, open = append(slices.DeleteFunc(all, func(s span) bool { return s.start > found.start }), found), open[:last]
		case brackets[r] != 0:
			open = append(open, opening{at, brackets[r]})
		}
	}
	return all
}
