package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Lexicon holds phrases and what they mean. The zero value is empty. Once
// filled, it is safe for concurrent use.
type Lexicon[T comparable] struct {
	root node[T]
	// forms has, for each form of a word, the keys that it may stand for.
	forms map[string][]key
	// stems has the keys of verbs.
	stems map[key]bool
	// byInitial has every form and stem under its first letter, to mend slips by.
	byInitial map[rune][]key
	// spellings are worth suggesting.
	spellings []spelling
}

// key is one word of a phrase.
type key struct {
	text  string
	class class
}

// class says which typed words a key stands for.
type class uint8

const (
	fixed     class = iota // only itself
	noun                   // any of its cases
	stem                   // any form of the verb that is not reflexive
	reflexive              // any form that is
)

// node is the phrases that start with the same words.
type node[T comparable] struct {
	next     map[key]*node[T]
	meanings []T
}

// Add takes phrases in a notation that keeps word lists short. Commas part the
// phrases, and | the words that may stand in one place.
//
//	бегом        this word only
//	~выстрел     a noun or an adjective, in any case
//	стрел-       a verb, in any person and tense: стреляю, стрелял
//	прицел-ся    a reflexive one: прицеливаюсь, прицелился
func (l *Lexicon[T]) Add(meaning T, phrases string) {
	for phrase := range strings.SplitSeq(phrases, ",") {
		ends := []*node[T]{&l.root}
		for place := range strings.FieldsSeq(phrase) {
			var next []*node[T]
			for word := range strings.SplitSeq(place, "|") {
				for _, n := range ends {
					next = append(next, l.grow(n, parseKey(word)))
				}
			}
			ends = next
		}
		for _, n := range ends {
			l.mean(n, meaning)
		}
	}
}

func parseKey(word string) key {
	word = strings.ReplaceAll(word, "ё", "е")
	if text, ok := strings.CutPrefix(word, "~"); ok {
		return key{text, noun}
	}
	if text, ok := strings.CutSuffix(word, "-ся"); ok {
		return key{text, reflexive}
	}
	if text, ok := strings.CutSuffix(word, "-"); ok {
		return key{text, stem}
	}
	return key{word, fixed}
}

// AddName takes names as people wrote them, to be matched in any case, and
// suggested for what is nearly one of them.
func (l *Lexicon[T]) AddName(meaning T, names ...string) {
	for _, name := range names {
		all := l.addText(meaning, name, noun)
		l.spellings = append(l.spellings, spelling{name, joined(all), all})
	}
}

// AddAlias is AddName for what is not worth suggesting, such as an id.
func (l *Lexicon[T]) AddAlias(meaning T, names ...string) {
	for _, name := range names {
		l.addText(meaning, name, noun)
	}
}

// AddVerb takes a Russian verb in any of its forms, to be matched in the others.
// It ignores a word that does not look like one.
func (l *Lexicon[T]) AddVerb(meaning T, word string) {
	const shortestStem = len("жах")
	word = Fold(word)
	for at := max(shortestStem, len(word)-longestEnding); at < len(word) && IsVerb(word); at++ {
		if isReflexive, ok := verbEndings[word[at:]]; ok {
			l.mean(l.grow(&l.root, verbKey(word[:at], isReflexive)), meaning)
			return
		}
	}
}

func verbKey(text string, isReflexive bool) key {
	if isReflexive {
		return key{text, reflexive}
	}
	return key{text, stem}
}

func (l *Lexicon[T]) addText(meaning T, text string, c class) []Word {
	n, all := &l.root, Split(text)
	for _, w := range all {
		n = l.grow(n, key{w.Folded, c})
	}
	l.mean(n, meaning)
	return all
}

func (l *Lexicon[T]) mean(n *node[T], meaning T) {
	if n != &l.root && !slices.Contains(n.meanings, meaning) {
		n.meanings = append(n.meanings, meaning)
	}
}

func (l *Lexicon[T]) grow(n *node[T], k key) *node[T] {
	if n.next[k] == nil {
		if n.next == nil {
			n.next = map[key]*node[T]{}
		}
		n.next[k] = &node[T]{}
		l.learn(k)
	}
	return n.next[k]
}

func (l *Lexicon[T]) learn(k key) {
	if l.forms == nil {
		l.forms, l.stems, l.byInitial = map[string][]key{}, map[key]bool{}, map[rune][]key{}
	}
	if l.stems[k] || slices.Contains(l.forms[k.text], k) {
		return
	}
	initial, _ := utf8.DecodeRuneInString(k.text)
	if k.class >= stem {
		l.stems[k], l.byInitial[initial] = true, append(l.byInitial[initial], k)
		return
	}
	forms := []string{k.text}
	if k.class == noun {
		forms = append(forms, Forms(k.text)...)
	}
	for _, form := range forms {
		if len(l.forms[form]) == 0 {
			l.byInitial[initial] = append(l.byInitial[initial], key{form, fixed})
		}
		if !slices.Contains(l.forms[form], k) {
			l.forms[form] = append(l.forms[form], k)
		}
	}
}

// keys lists all that a folded word may stand for.
func (l *Lexicon[T]) keys(word string) []key {
	keys := slices.Clip(l.forms[word])
	// An English verb may be all stem.
	if word != "" && word[0] < utf8.RuneSelf && l.stems[key{word, stem}] {
		keys = append(keys, key{word, stem})
	}
	for at := len(word); at > 0 && len(word)-at <= longestEnding && len(l.stems) > 0; at-- {
		if isReflexive, ok := verbEndings[word[at:]]; ok && l.stems[verbKey(word[:at], isReflexive)] {
			keys = append(keys, verbKey(word[:at], isReflexive))
		}
	}
	return keys
}

// Knows reports whether any phrase holds a folded word.
func (l *Lexicon[T]) Knows(word string) bool { return len(l.keys(word)) > 0 }

// Match is the longest phrase that some words start with.
type Match[T comparable] struct {
	// Size is in words, and 0 if there is no such phrase.
	Size int
	// Exact is set if it was typed just as the lexicon has it, and not in another
	// case or person. Meanings then has only those that are exact.
	Exact    bool
	Meanings []T
}

// Match finds what the first of some words mean.
func (l *Lexicon[T]) Match(words []Word) (best Match[T]) {
	l.walk(&l.root, words, Match[T]{Exact: true}, &best)
	return best
}

func (l *Lexicon[T]) walk(n *node[T], rest []Word, here Match[T], best *Match[T]) {
	switch {
	case len(n.meanings) == 0:
	case here.Size > best.Size, here.Size == best.Size && here.Exact && !best.Exact:
		*best = Match[T]{here.Size, here.Exact, slices.Clip(n.meanings)}
	case here.Size == best.Size && here.Exact == best.Exact:
		for _, meaning := range n.meanings {
			if !slices.Contains(best.Meanings, meaning) {
				best.Meanings = append(best.Meanings, meaning)
			}
		}
	}
	if len(rest) == 0 || len(n.next) == 0 {
		return
	}
	for _, k := range l.keys(rest[0].Folded) {
		if next := n.next[k]; next != nil {
			l.walk(next, rest[1:], Match[T]{Size: here.Size + 1, Exact: here.Exact && k.text == rest[0].Folded}, best)
		}
	}
}

// Whole returns the meanings of a phrase that is all of a text.
func (l *Lexicon[T]) Whole(text string) []T {
	all := Split(text)
	if m := l.Match(all); m.Size == len(all) {
		return m.Meanings
	}
	return nil
}
