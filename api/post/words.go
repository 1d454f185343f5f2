package post

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// word is a run of letters or of digits. What stands between words makes no
// difference to a name, so Крыса-1 is also "крыса 1", and all_out_attack is
// "All-out attack".
type word struct {
	folded     string
	start, end int
	// glued is set if at most a dash or an underscore parts it from the last word.
	glued bool
}

func (w word) isNumber() bool { return w.folded != "" && strings.Trim(w.folded, "0123456789") == "" }

var wordPattern = regexp.MustCompile(`[\pL\pM]+|\pN+`)

// phrase is a text that is being read, word by word.
type phrase struct {
	text string
	// words are those not yet read.
	words []word
	// at is where the last one read ends.
	at int
}

func newPhrase(text string) *phrase {
	p, end := &phrase{text: text}, -1
	for _, at := range wordPattern.FindAllStringIndex(text, -1) {
		glued := end >= 0 && !strings.ContainsAny(text[end:at[0]], " \n,:(")
		p.words, end = append(p.words, word{fold(text[at[0]:at[1]]), at[0], at[1], glued}), at[1]
	}
	return p
}

func (p *phrase) done() bool { return len(p.words) == 0 }

// peek returns the next n words as they were typed.
func (p *phrase) peek(n int) string { return p.text[p.words[0].start:p.words[n-1].end] }

func (p *phrase) skip(n int) {
	if n > 0 {
		p.at, p.words = p.words[n-1].end, p.words[n:]
	}
}

// skipTo passes over the words before a place in the text.
func (p *phrase) skipTo(at int) {
	for !p.done() && p.words[0].start < at {
		p.skip(1)
	}
}

// from returns a copy that has read n more words.
func (p *phrase) from(n int) *phrase {
	ahead := *p
	ahead.skip(n)
	return &ahead
}

// gap is what stands before the next word.
func (p *phrase) gap() string { return p.text[p.at:p.words[0].start] }

// rest reads all that is left, as free text.
func (p *phrase) rest() string {
	rest := p.text[p.at:]
	p.at, p.words = len(p.text), nil
	return freeText(rest)
}

var inQuotes = regexp.MustCompile(`^[«„“"]([^«»„“”"]*)[»“”"]$`)

// freeText drops the quotes around a whole text, since reports add their own.
func freeText(text string) string {
	text = strings.Join(strings.Fields(strings.TrimLeft(text, " \n:,.—–-")), " ")
	return strings.TrimSpace(inQuotes.ReplaceAllString(text, "$1"))
}

// take reads the next words if the lexicon has them.
func (p *phrase) take(l lexicon) (term domain.Term, ok bool) {
	m := l.match(p)
	p.skip(m.size)
	return m.term, m.size > 0
}

// spelling is one way to write a term.
type spelling struct {
	term  domain.Term
	text  string
	words []string
	// declines is set for the name of a thing, which Russian puts in any case.
	declines bool
}

// lexicon is the terms that may stand in some place.
type lexicon []spelling

// with adds ways to write a term.
func (l lexicon) with(term domain.Term, declines bool, texts ...string) lexicon {
	for _, text := range texts {
		s := spelling{term: term, text: text, declines: declines}
		for _, w := range newPhrase(text).words {
			s.words = append(s.words, w.folded)
		}
		if len(s.words) > 0 {
			l = append(l, s)
		}
	}
	return l
}

// exactly has terms by their names and ids.
func exactly(terms ...domain.Term) (l lexicon) {
	for _, t := range terms {
		l = l.with(t, false, t.Name, t.NameEN, t.ID)
	}
	return l
}

// things also has the names in every case.
func things(terms ...domain.Term) (l lexicon) {
	for _, t := range terms {
		l = l.with(t, true, t.Name, t.NameEN, t.ID)
	}
	return l
}

// grades also has each by its first word, as "слабое" for "Слабое укрытие".
func grades(terms ...domain.Term) lexicon {
	l := things(terms...)
	for _, t := range terms {
		if first, _, several := strings.Cut(t.Name, " "); several && len(first) > len("Без") {
			l = l.with(t, true, strings.TrimSuffix(first, ","))
		}
	}
	return l
}

// keywords has phrases, parted by commas, that all mean one id.
func keywords(id, phrases string) lexicon {
	return lexicon{}.with(domain.Term{ID: id}, false, strings.Split(phrases, ",")...)
}

// fit says how well typed words fit a spelling. The better is the greater.
type fit int

const (
	unfit fit = iota
	declined
	sameWords
	sameID
)

// match is the term that a phrase goes on with.
type match struct {
	term domain.Term
	size int // in words; 0 if there is none
	fit  fit
	// rival is the id of another term that fits as well.
	rival string
}

func (m match) beats(other match) bool {
	return m.size > other.size || m.size == other.size && m.fit > other.fit
}

func (l lexicon) match(p *phrase) (best match) {
	for _, s := range l {
		m := match{term: s.term, size: len(s.words), fit: s.fit(p)}
		switch {
		case m.fit == unfit:
		case m.beats(best):
			best = m
		case !best.beats(m) && m.term.ID != best.term.ID:
			best.rival = m.term.ID
		}
	}
	return best
}

// read takes the matched words off the phrase.
func (m match) read(p *phrase) (domain.Term, error) {
	if m.rival != "" {
		return m.term, campaign.ErrAmbiguousWord.New(p.peek(m.size), m.term.ID, m.rival)
	}
	p.skip(m.size)
	return m.term, nil
}

func (s spelling) fit(p *phrase) fit {
	n, fit := len(s.words), sameWords
	if n > len(p.words) {
		return unfit
	}
	for i, want := range s.words {
		switch typed := p.words[i].folded; {
		case typed == want:
		case s.declines && isCaseOf(typed, want):
			fit = declined
		default:
			return unfit
		}
	}
	// Крыса-3 is not Крыса with a number after her.
	if s.declines && n < len(p.words) && p.words[n].glued && p.words[n].isNumber() {
		return unfit
	}
	if domain.SameName(p.peek(n), s.term.ID) {
		return sameID
	}
	return fit
}

// declensions give, for the ending of a Russian word in the dictionary, those
// that it takes in a sentence. The first that applies is used.
var declensions = []struct{ ending, cases string }{
	{"ая", "ой ую ей"}, {"яя", "ей юю"},
	{"ое", "ого ому ым ом о ая ый"}, {"ее", "его ему им ем е яя ий"},
	{"ый", "ого ому ым ом"}, {"ий", "его ого ему ому им ем ом ия ию ии ием"}, {"ой", "ого ому ым им ом оя ою ое оем"},
	{"ок", "ока оку оком оке ка ку ком ке"}, {"ец", "еца ецу ецом еце ца цу цом цем це"},
	{"а", "ы и е у ой ей"}, {"я", "и е ю ей"}, {"ь", "я ю ем е и ью"}, {"й", "я ю ем е"},
	{"и", "ам ах ами у е"}, {"ы", "ам ах ами"}, {"е", "я ю ем"}, {"о", ""}, {"", "а у ом ем е ым"},
}

func isCaseOf(typed, name string) bool {
	const shortestStem = len("Ян")
	if len(name) < shortestStem || !strings.HasPrefix(typed, name[:shortestStem]) {
		return false
	}
	for _, d := range declensions {
		if stem, applies := strings.CutSuffix(name, d.ending); applies {
			ending, same := strings.CutPrefix(typed, stem)
			return same && slices.Contains(strings.Fields(d.cases), ending)
		}
	}
	return false
}
