package words

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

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

// entry is a key, parted into what never changes and what may follow it.
type entry struct {
	key
	base string
	// cases are a noun's endings, besides its own.
	cases []string
}

// takes reports whether the base and an ending make a form of the word.
func (e *entry) takes(ending string) bool {
	if e.class < stem {
		return ending == e.text[len(e.base):] || slices.Contains(e.cases, ending)
	}
	isReflexive, ok := verbEndings[ending]
	// An English verb may be all stem.
	return ok && isReflexive == (e.class == reflexive) || ending == "" && e.class == stem && e.text[0] < utf8.RuneSelf
}

// dictionary finds the keys that a typed word may stand for.
type dictionary struct {
	entries []entry
	// byBase has the entries of each base. All that starts a base is in it too, so
	// that a search stops at the first letter that leads nowhere.
	byBase map[string][]int32
	// byInitial has the entries under their first letter, to mend slips by.
	byInitial map[rune][]int32
}

// learn returns a key's place among the entries, and adds it if it is new.
func (d *dictionary) learn(k key) int32 {
	if d.byBase == nil {
		d.byBase, d.byInitial = map[string][]int32{}, map[rune][]int32{}
	}
	e := entry{key: k, base: k.text}
	if k.class == noun {
		e.base, e.cases = decline(k.text)
	}
	for _, i := range d.byBase[e.base] {
		if d.entries[i].key == k {
			return i
		}
	}
	for at := range e.base {
		if _, ok := d.byBase[e.base[:at]]; !ok {
			d.byBase[e.base[:at]] = nil
		}
	}
	i := int32(len(d.entries)) //nolint:gosec // far fewer than 2³¹ words fit in a request
	initial, _ := utf8.DecodeRuneInString(k.text)
	d.entries, d.byBase[e.base], d.byInitial[initial] = append(d.entries, e), append(d.byBase[e.base], i), append(d.byInitial[initial], i)
	return i
}

// readings yields the entries that a folded word may be a form of.
func (d *dictionary) readings(word string) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for at, size := 0, 1; size > 0; at += size {
			entries, leadsOn := d.byBase[word[:at]]
			if !leadsOn {
				return
			}
			for _, i := range entries {
				if d.entries[i].takes(word[at:]) && !yield(i) {
					return
				}
			}
			_, size = utf8.DecodeRuneInString(word[at:])
		}
	}
}

// decline parts a folded Russian noun, adjective or name into its base and the
// endings that it may take in a sentence. It errs toward too many: it is for
// reading, not for writing.
func decline(word string) (base string, cases []string) {
	const shortest = len("ян")
	if last, _ := utf8.DecodeLastRuneInString(word); len(word) < shortest || last < 'а' || last > 'я' {
		return word, nil
	}
	// The last declension fits any word.
	at := slices.IndexFunc(declensions, func(d declension) bool { return strings.HasSuffix(word, d.ending) })
	ending := declensions[at].ending
	base, cases = strings.TrimSuffix(word, ending), casesOf[at]
	if len(base) < shortest && len(ending) <= shortest {
		cases = slices.DeleteFunc(slices.Clone(cases), func(c string) bool { return !strings.HasPrefix(base+c, word[:shortest]) })
	}
	return base, cases
}
