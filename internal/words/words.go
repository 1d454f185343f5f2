// Package words matches typed words, Russian and English, against known
// phrases and names. Case, punctuation, ё, a wrong keyboard layout and the
// endings of verbs and nouns make no difference. It knows no game.
package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
)

// Word is a run of letters, or of digits. What stands between words makes no
// difference to a name, so Крыса-1 is also "крыса 1", and all_out_attack is
// "All-out attack".
type Word struct {
	// Folded is the form in which words are compared.
	Folded string
	// Start and End are its place in the text, in bytes.
	Start, End int
	// Glued is set if at most a dash or an underscore parts it from the word before.
	Glued bool
}

// IsNumber reports whether the word is all digits.
func (w Word) IsNumber() bool { return w.Folded != "" && strings.Trim(w.Folded, "0123456789") == "" }

// Split lists the words of a text.
func Split(text string) []Word {
	all := slices.Grow([]Word(nil), strings.Count(text, " "))
	for past := 0; ; {
		start := past + spanOf(text[past:], between)
		if start == len(text) {
			return all
		}
		first, _ := utf8.DecodeRuneInString(text[start:])
		end := start + spanOf(text[start:], kindOf(first))
		gap := text[past:start]
		glued := past > 0 && gap != " " && !strings.ContainsAny(gap, " \n,:;(")
		all, past = append(all, Word{Fold(text[start:end]), start, end, glued}), end
	}
}

// runeKind says what part a character has in a text's words.
type runeKind uint8

const (
	between runeKind = iota
	letters
	digits
)

func kindOf(r rune) runeKind {
	switch {
	case r >= 'А' && r <= 'я', unicode.IsLetter(r), r > unicode.MaxASCII && unicode.IsMark(r):
		return letters
	case unicode.IsNumber(r):
		return digits
	}
	return between
}

// spanOf is the length of the characters of a kind that a text starts with.
func spanOf(text string, kind runeKind) int {
	for at, r := range text {
		if kindOf(r) != kind {
			return at
		}
	}
	return len(text)
}

// The letters that look the same in both alphabets, in lower case or in upper.
var (
	latinTwins    = []rune("abcehkmoptxy")
	cyrillicTwins = []rune("авсенкмортху")
)

// Fold is [domain.Fold] for a word that may have been typed in two keyboard
// layouts. One that is all in one alphabet stays so, as the id "c" is not "с".
func Fold(word string) string {
	if isFolded(word) {
		return word
	}
	word = domain.Fold(word)
	if isFolded(word) || !hasLetterOf(unicode.Latin, word) || !hasLetterOf(unicode.Cyrillic, word) {
		return word
	}
	if russian := swapTwins(word, latinTwins, cyrillicTwins); !hasLetterOf(unicode.Latin, russian) {
		return russian
	}
	return swapTwins(word, cyrillicTwins, latinTwins)
}

// isFolded spares the commonest words the cost of normalising.
func isFolded(word string) bool {
	for _, r := range word {
		if (r < 'а' || r > 'я') && (r < '0' || r > '9') {
			return false
		}
	}
	return true
}

// InLatin spells a folded Russian word with the Latin letters that look like its own.
func InLatin(word string) string { return swapTwins(word, cyrillicTwins, latinTwins) }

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

// Clip returns the first n characters of a text.
func Clip(text string, n int) string {
	for at := range text {
		if n--; n < 0 {
			return text[:at]
		}
	}
	return text
}
