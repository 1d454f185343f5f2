package words

import (
	"slices"
	"strings"
)

// Lexicon holds phrases and what they mean. The zero value is empty. Once
// filled, it is safe for concurrent use.
//
// Phrases form a tree, a word to a branch. A fight's lexicons are made anew for
// every post, so the tree is two flat maps, and no word's forms are spelt out.
type Lexicon[T comparable] struct {
	dictionary
	branches map[branch]node
	meanings map[node][]T
	// spellings are worth suggesting.
	spellings []spelling
}

// node stands for the phrases that start with the same words.
type node int32

const root node = 0

// branch leads from a node by a word, given by its place in the dictionary.
type branch struct {
	from node
	word int32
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
		ends := []node{root}
		for place := range strings.FieldsSeq(phrase) {
			var next []node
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
			l.mean(l.grow(root, verbKey(word[:at], isReflexive)), meaning)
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
	n, all := root, Split(text)
	for _, w := range all {
		n = l.grow(n, key{w.Folded, c})
	}
	l.mean(n, meaning)
	return all
}

func (l *Lexicon[T]) mean(n node, meaning T) {
	if n != root && !slices.Contains(l.meanings[n], meaning) {
		l.meanings[n] = append(l.meanings[n], meaning)
	}
}

func (l *Lexicon[T]) grow(from node, k key) node {
	if l.branches == nil {
		l.branches, l.meanings = map[branch]node{}, map[node][]T{}
	}
	b := branch{from, l.learn(k)}
	if l.branches[b] == root {
		l.branches[b] = node(len(l.branches) + 1) //nolint:gosec // far fewer than 2³¹ words fit in a request
	}
	return l.branches[b]
}

// Knows reports whether any phrase holds a folded word.
func (l *Lexicon[T]) Knows(word string) bool {
	for range l.readings(word) {
		return true
	}
	return false
}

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
	l.walk(root, words, Match[T]{Exact: true}, &best)
	return best
}

func (l *Lexicon[T]) walk(n node, rest []Word, here Match[T], best *Match[T]) {
	switch meanings := l.meanings[n]; {
	case len(meanings) == 0:
	case here.Size > best.Size, here.Size == best.Size && here.Exact && !best.Exact:
		*best = Match[T]{here.Size, here.Exact, slices.Clip(meanings)}
	case here.Size == best.Size && here.Exact == best.Exact:
		for _, meaning := range meanings {
			if !slices.Contains(best.Meanings, meaning) {
				best.Meanings = append(best.Meanings, meaning)
			}
		}
	}
	if len(rest) == 0 {
		return
	}
	for word := range l.readings(rest[0].Folded) {
		if next := l.branches[branch{n, word}]; next != root {
			l.walk(next, rest[1:], Match[T]{Size: here.Size + 1, Exact: here.Exact && l.entries[word].text == rest[0].Folded}, best)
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
