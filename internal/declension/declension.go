// Package declension puts Russian names into their cases, by their endings.
//
// It has no dictionary, so it says when it is unsure, and the caller then words
// his sentence so that the name needs no case.
package declension

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Case is one of the five cases besides the nominative.
type Case int

// The cases.
const (
	Genitive      Case = iota // нет Веры
	Dative                    // к Вере
	Accusative                // в Веру
	Instrumental              // с Верой
	Prepositional             // о Вере
)

// Forms is a name in each [Case]. A form that cannot be told for sure is empty.
type Forms [5]string

// Gender is that of a name's bearer. The zero value is unknown.
type Gender string

// The genders.
const (
	Male   Gender = "male"
	Female Gender = "female"
)

// Name declines the name of a person or a creature. What does not decline, such
// as a number, a Latin word or a nickname in quotes, is the same in every case.
func Name(name string, gender Gender) Forms {
	words := strings.Split(name, " ")
	if gender == "" {
		gender = genderOf(words)
	}
	var (
		forms  Forms
		head   string // the first noun, once it has been met
		quoted bool
	)
	for i, word := range words {
		next := same(word)
		switch {
		case quoted || strings.ContainsAny(word, `«"„“(`):
			quoted = !strings.ContainsAny(word[len(firstLetter(word)):], `»"”“)`)
		case !declines(word) && !prepositions[word]:
			if head == "" && i+1 < len(words) && declines(words[i+1]) && !strings.HasSuffix(word, ".") {
				head = word
			}
		case head == "":
			if next = compound(word, gender, first); !isAdjective(fold(word)) {
				head = word
			}
		case prepositions[word] || isLower(word) && isGenitive(word):
			// «Бандит с ножом», «Капитан стражи»: the rest depends on the head.
			return join(forms, same(strings.Join(words[i:], " ")))
		case isAdjective(fold(word)), isSurname(fold(word)), introduces(fold(head)):
			next = compound(word, gender, later)
		default: // «Грог Камнелом» declines, and «Король Крыс» does not
			return Forms{}
		}
		if i == 0 {
			forms = next
		} else {
			forms = join(forms, next)
		}
	}
	return forms
}

// Thing puts the name of a lifeless thing into the accusative, in which only a
// feminine noun changes, with the adjectives before it.
func Thing(name string) string {
	words := strings.Split(name, " ")
	for i, word := range words {
		lower, _, _ := strings.Cut(fold(word), "-")
		if !declines(word) || !hasSuffix(lower, "а я") || plurals[lower] {
			break
		}
		stem, rest, hyphen := strings.Cut(word, "-")
		if words[i] = single(stem, Female, first)[Accusative]; hyphen {
			words[i] += "-" + Thing(rest)
		}
		if !isAdjective(lower) {
			break
		}
	}
	return strings.Join(words, " ")
}

// place is where a word stands in a name: a later one may be a surname.
type place bool

const first, later place = false, true

// compound declines a word that may have hyphens: both halves of «Крыса-мутант»,
// the last of «Жан-Поль», and the first of «Крыса-1».
func compound(word string, gender Gender, at place) Forms {
	left, right, found := strings.Cut(word, "-")
	switch {
	case !found:
		return single(word, gender, at)
	case !declines(right):
		return glue(single(left, gender, at), "-", same(right))
	case prefixes[fold(left)] || hasSuffix(fold(left), "о е и") || !isLower(right) && !isSurname(fold(left)):
		return glue(same(left), "-", compound(right, gender, at))
	case isLower(right):
		return glue(single(left, gender, at), "-", compound(right, "", first))
	}
	return glue(single(left, gender, at), "-", compound(right, gender, at))
}

// single declines one word.
func single(word string, gender Gender, at place) Forms {
	if !declines(word) {
		return same(word)
	}
	lower := fold(word)
	p := paradigmOf(lower, gender, at)
	letters := []rune(word)
	stem := string(letters[:len(letters)-p.drop])
	var forms Forms
	for c, ending := range strings.Fields(p.endings) {
		switch ending {
		case unsure:
		case unchanged:
			forms[c] = word
		default:
			forms[c] = stem + p.insert + ending
		}
	}
	return forms
}

// GenderOf tells the gender of a name's bearer where the name is a known one, or
// declines as only a man's does. Otherwise it is unknown.
func GenderOf(name string) Gender {
	if known := genderOf(strings.Split(name, " ")); known != "" {
		return known
	}
	if forms := Name(name, ""); forms[Genitive] != "" && forms[Genitive] != name && forms[Genitive] == forms[Accusative] {
		return Male
	}
	return ""
}

// genderOf tells the gender from a given name, a surname or an adjective, if it can.
func genderOf(words []string) Gender {
	for _, word := range words {
		switch word, _, _ = strings.Cut(fold(word), "-"); {
		case women[word], isSurname(word) && hasSuffix(word, "а") && len(words) > 1:
			return Female
		case men[word], isAdjective(word) && hasSuffix(word, "й"):
			return Male
		case isAdjective(word) && hasSuffix(word, "я"):
			return Female
		}
	}
	return ""
}

// introduces reports whether a word is one that a name follows: a given name or a rank.
func introduces(word string) bool { return men[word] || women[word] || either[word] || ranks[word] }

// declines reports whether a word starts as a Russian one, and is no abbreviation.
func declines(word string) bool {
	word, _, _ = strings.Cut(word, "-")
	letters := []rune(word)
	return len(letters) > 1 && unicode.IsLower(letters[len(letters)-1]) &&
		!slices.ContainsFunc(letters, func(r rune) bool { return !unicode.Is(unicode.Cyrillic, r) && r != '\'' && r != '’' })
}

func isGenitive(word string) bool {
	return hasSuffix(word, "ы и а я ов ев ей ого его ых их") && !hasSuffix(word, "ца ая")
}

func isLower(word string) bool { return firstLetter(word) == strings.ToLower(firstLetter(word)) }

func firstLetter(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return word[:size]
}

func fold(word string) string { return strings.ReplaceAll(strings.ToLower(word), "ё", "е") }

// hasSuffix reports whether a word ends in any of a list.
func hasSuffix(word, suffixes string) bool {
	for suffix := range strings.FieldsSeq(suffixes) {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}

func same(text string) Forms { return Forms{text, text, text, text, text} }

func join(a, b Forms) Forms { return glue(a, " ", b) }

// glue joins two parts of a name, and is unsure wherever either is.
func glue(a Forms, between string, b Forms) (both Forms) {
	for c := range both {
		if a[c] != "" && b[c] != "" {
			both[c] = a[c] + between + b[c]
		}
	}
	return both
}
