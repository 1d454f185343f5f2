package words

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Mend lists the known words that are one slip from a folded word: a letter
// wrong, missed or added, or two swapped. The first letter must be right.
func (l *Lexicon[T]) Mend(word string) (mended []string) {
	var inEnding []string
	initial, _ := utf8.DecodeRuneInString(word)
	for _, i := range l.byInitial[initial] {
		const letter = len("я")
		e := &l.entries[i]
		// A slip spoils two letters at most, so one half of the base is there as it is.
		if half := len(e.base) / 2; len(e.base) > len(word)+letter ||
			half > letter && !strings.HasPrefix(word, e.base[:half-letter]) && !strings.Contains(word, e.base[half+letter:]) {
			continue
		}
		for _, form := range e.formsNear(word) {
			if !slices.Contains(mended, form) {
				mended = append(mended, form)
			}
		}
		if e.class >= stem {
			inEnding = append(inEnding, mendEnding(word, e.key)...)
		}
	}
	if mended == nil {
		return inEnding
	}
	return mended
}

// shortestStem is that of a verb in which slips are mended. Shorter ones are one
// slip from too many other verbs.
const shortestStem = len("стрел")

// formsNear lists the forms that are one slip from a word: anywhere in a noun, and
// in the stem of a verb.
func (e *entry) formsNear(word string) (forms []string) {
	rests := pastSlip(word, e.base)
	if e.class >= stem {
		for _, ending := range rests {
			if ending != "" && len(e.base) >= shortestStem && e.takes(ending) {
				forms = append(forms, e.base+ending)
			}
		}
	} else if rests != nil {
		for _, ending := range append([]string{e.text[len(e.base):]}, e.cases...) {
			if slices.Contains(pastSlip(word, e.base+ending), "") {
				forms = append(forms, e.base+ending)
			}
		}
	}
	return forms
}

// pastSlip lists what is left of a word that starts with a text but for one slip.
func pastSlip(word, text string) (rests []string) {
	for text != "" && word != "" {
		a, size := utf8.DecodeRuneInString(word)
		if b, _ := utf8.DecodeRuneInString(text); a != b {
			break
		}
		word, text = word[size:], text[size:]
	}
	w, afterW := cutLetter(word)
	t, afterT := cutLetter(text)
	try := func(word, text string) {
		if rest, ok := strings.CutPrefix(word, text); ok {
			rests = append(rests, rest)
		}
	}
	try(afterW, text)   // a letter added
	try(afterW, afterT) // wrong
	try(word, afterT)   // missed
	if t != "" && w != "" && strings.HasPrefix(afterW, t) && strings.HasPrefix(afterT, w) {
		try(afterW[len(t):], afterT[len(w):])
	}
	return rests
}

func cutLetter(text string) (letter, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

// mendEnding finds a verb whose stem was typed right and its ending wrong. Any
// form will do, as all mean the same.
func mendEnding(word string, k key) []string {
	typed, ok := strings.CutPrefix(word, k.text)
	if !ok || len(k.text) < shortestStem {
		return nil
	}
	for ending := range strings.FieldsSeq("аю яю иваю ываю ать ять ить аюсь яюсь иваюсь юсь аться иться") {
		if verbEndings[ending] == (k.class == reflexive) && levenshtein.ComputeDistance(typed, ending) == 1 {
			return []string{k.text + ending}
		}
	}
	return nil
}

// spelling is a name as it was written, and its words.
type spelling struct {
	text, folded string
	words        []Word
}

// Distance is the share of a text's letters that would have to change to make
// another. It looks only at how the two start, which bounds its cost.
func Distance(a, b string) float64 {
	const compared = 100
	a, b = Clip(a, compared), Clip(b, compared)
	return float64(levenshtein.ComputeDistance(a, b)) / float64(max(utf8.RuneCountInString(a), utf8.RuneCountInString(b), 1))
}

// Guess is a name that some words may have meant.
type Guess struct {
	Text string
	// Size is the number of words that it would stand for; 0 if there is no guess.
	Size     int
	Distance float64
}

// Nearest returns the name that is most like the first of some words, if any is
// like enough to be worth suggesting.
func Nearest[T comparable](typed []Word, lexicons ...*Lexicon[T]) Guess {
	const (
		likeness   = 0.5
		partOfName = 0.2 // added where only one word of a name was typed
	)
	// Only those that start or end most as the typed words do are measured.
	type pair struct {
		Guess
		a, b   string
		shared int
	}
	const measured = 24
	var pairs []pair
	consider := func(g Guess, a, b string) {
		p := pair{g, a, b, sharedEnds(a, b)}
		if at, _ := slices.BinarySearchFunc(pairs, p, func(x, y pair) int { return cmp.Or(y.shared-x.shared, -1) }); at < measured {
			pairs = slices.Insert(pairs[:min(len(pairs), measured-1)], at, p)
		}
	}
	starts := make([]string, min(len(typed), measured))
	for i := range starts {
		starts[i] = joined(typed[:i+1])
	}
	for _, l := range lexicons {
		for _, s := range l.spellings {
			size := min(len(s.words), len(starts))
			if size == 0 {
				continue
			}
			consider(Guess{s.text, size, 0}, starts[size-1], s.folded)
			for _, part := range s.words {
				if len(s.words) > 1 && !typed[0].IsNumber() {
					consider(Guess{s.text, 1, partOfName}, starts[0], part.Folded)
				}
			}
		}
	}
	best := Guess{Distance: likeness}
	for _, p := range pairs {
		if p.Distance += Distance(p.a, p.b); p.Distance < best.Distance || p.Distance == best.Distance && p.Size > best.Size {
			best = p.Guess
		}
	}
	return best
}

// sharedEnds is the number of bytes that two texts start and end with alike.
func sharedEnds(a, b string) int {
	start, end, shorter := 0, 0, min(len(a), len(b))
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}

func joined(words []Word) string {
	folded := make([]string, len(words))
	for i, w := range words {
		folded[i] = w.Folded
	}
	return strings.Join(folded, " ")
}
