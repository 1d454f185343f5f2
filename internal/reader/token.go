package reader

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"roundkeeper/domain/game"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// token is a word or a phrase, and what it means.
type token struct {
	// sense is the main one of senses.
	sense
	senses []sense
	span
	// word is its first, folded, and index that word's place in the command.
	word  string
	index int
	// exact is set if it was typed just as its list or its sheet has it, and for
	// a condition, if it says "уже".
	exact bool
	// stop is how strongly punctuation parts it from the token before.
	stop stop
	// bracket is where the brackets or quotes around it close; 0 if it is in none.
	bracket int

	// after is the preposition, and cue the field, that announced it.
	after vocabulary.Preposition
	cue   string
	// each is set for a count that is of each target: "по два выстрела".
	each bool
	// lent is set if it was said of a free verb or an earlier action, and counts
	// only where this one says nothing else.
	lent bool
	// denied is set if he says that it is not this one: "не из винтовки".
	denied bool

	amount float64    // of a distance or a radius
	at     game.Point // of a point
	// text is the free text that a micro-action or a custom action took.
	text span
	// states are what a condition says, and named whom and what it says it of.
	states []state
	named  []token
	// err is set if it is wrong wherever it stands.
	err error
}

func (t token) has(r role) bool {
	return slices.ContainsFunc(t.senses, func(s sense) bool { return s.role == r })
}

// as gives the token one sense, whatever it had.
func (t token) as(s sense) token {
	t.sense, t.senses = s, []sense{s}
	return t
}

// through makes the token take in all up to the end of another.
func (t token) through(last token) token {
	t.end = last.end
	return t
}

func (t token) number() int {
	n, _ := strconv.Atoi(t.id)
	return n
}

// stop is how strongly two words are parted.
type stop uint8

const (
	noStop       stop = iota
	dashStop          // a dash, a colon or a bracket
	commaStop         //
	andStop           // "и"
	sentenceStop      // a full stop, a plus or an arrow
	lineStop          // a new line or a semicolon
	thenStop          // "потом"
)

func stopIn(gap string) stop {
	switch {
	case gap == " ":
		return noStop
	case strings.ContainsAny(gap, ";\n•"):
		return lineStop
	case strings.ContainsAny(gap, ".!?…+|→⇒➔➡>&") && (len(gap) > 1 || gap != "."), strings.Contains(gap, " / "):
		return sentenceStop
	case strings.Contains(gap, ","):
		return commaStop
	case strings.ContainsAny(gap, ":=()[]—–"), strings.Contains(gap, "- "):
		return dashStop
	}
	return noStop
}

var (
	// listMark numbers or letters an entry of a list.
	listMark = regexp.MustCompile(`(?i)(?:^|[\s;,:])(?:\(?(\d{1,2})(?:\)|\.(?:\s|$)|\.\pL)|(?:действие|action) (\d) ?[:.—–-]|([абвгдabcde])\)|(i{1,3}|iv)[.)]|#?(\d) ?[:—–-] )`)
	// arithmetic only adds AP up: "3+1+1=5 ОД", "ОД 4/5", "из 5".
	arithmetic = regexp.MustCompile(`(?i)(?:^|[\s(])\d(?: ?\+ ?\d)+(?: ?= ?\d)?(?: ?(?:ОД|AP))?|= ?\d ?(?:ОД|AP)|(?:^|[\s(\[])\d ?/ ?\d(?: ?(?:ОД|AP))?|\sиз \d(?: ?(?:ОД|AP))?(?:$|[\s).,])|\s[:;]-?[DPРЗ3](?:$|\s)|\s(?:xD|хД)+`)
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
	var open []span // whose end is the character that would close it
	for at, r := range text {
		switch last := len(open) - 1; {
		case r == '\n':
			open = nil
		case last >= 0 && r == rune(open[last].end):
			found := span{open[last].start, at}
			all, open = append(slices.DeleteFunc(all, func(s span) bool { return s.start > found.start }), found), open[:last]
		case brackets[r] != 0:
			open = append(open, span{at, int(brackets[r])})
		}
	}
	return all
}

// lexer turns a command's words into tokens.
type lexer struct {
	*Actor
	// typed is the command, and text the same with its lists blanked.
	typed, text string
	words       []words.Word
	enclosed    []span
	// doubted counts the words in which a slip was looked for.
	doubted int
}

func (a *Actor) newLexer(typed string) *lexer {
	text := blankLists(typed)
	return &lexer{Actor: a, typed: typed, text: text, words: words.Split(text), enclosed: enclosed(text)}
}

func (l *lexer) bracketAt(at int) int {
	if i := slices.IndexFunc(l.enclosed, func(s span) bool { return s.start < at && at <= s.end }); i >= 0 {
		return l.enclosed[i].end
	}
	return 0
}

// tokens reads the words that lie within a stretch of the command.
func (l *lexer) tokens(within span) (all []token) {
	first, end := l.wordAt(within.start), l.wordAt(within.end)
	for i, past := first, within.start; i < end; i = l.wordAt(past) {
		t, named := l.newAbility(i, end, all)
		if !named {
			t = l.token(i, end, all)
		}
		t.stop, t.bracket = stopIn(l.text[past:t.start]), l.bracketAt(t.start)
		if t.bracket != 0 && t.bracket == l.bracketAt(past) {
			t.stop = min(t.stop, dashStop)
		}
		if t.role == micro || t.role == actionName && l.actions[t.id].takes(vocabulary.TextField) {
			t.text = l.freeText(t, within.end)
		}
		all, past = append(all, t), max(t.end, t.text.end)
	}
	return all
}

// wordAt is the index of the first word that starts at or after a place.
func (l *lexer) wordAt(at int) int {
	i, _ := slices.BinarySearchFunc(l.words, at, func(w words.Word, at int) int { return cmp.Compare(w.Start, at) })
	return i
}

func (l *lexer) token(i, end int, before []token) token {
	// No phrase runs on past a line's end or a comma, though a name may hold a comma.
	const longest = 12
	last := i + 1
	for last < min(end, i+longest) && stopIn(l.text[l.words[last-1].End:l.words[last].Start]) < lineStop {
		last++
	}
	ahead := l.words[i:last]
	m := l.match(ahead)
	if m.Size == 0 && ahead[0].IsNumber() {
		return l.numberToken(i, before)
	}
	if mended, ok := l.mend(ahead, m); ok {
		m = mended
	}
	t := token{span: span{ahead[0].Start, ahead[max(m.Size, 1)-1].End}, word: ahead[0].Folded, index: i, exact: m.Exact}
	if m.Size > 0 {
		t.senses = slices.SortedFunc(slices.Values(m.Meanings), func(a, b sense) int {
			return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.id, b.id), cmp.Compare(a.field, b.field))
		})
		t.sense = t.senses[0]
	}
	return t
}

// match finds the longest phrase. Of equals, a name comes before a word of the
// language, and that before a nickname, unless it means nothing here.
func (l *lexer) match(ahead []words.Word) words.Match[sense] {
	unbroken := 1
	for unbroken < len(ahead) && stopIn(l.text[ahead[unbroken-1].End:ahead[unbroken].Start]) <= noStop {
		unbroken++
	}
	word := l.lexicon.Match(ahead[:unbroken])
	name := best(l.names.Match(ahead), l.gear.Match(ahead))
	nickname := best(l.nicknames.Match(ahead[:unbroken]), l.kin.Match(ahead[:unbroken]))
	// In "пирату 2 раза" the number is no part of the name.
	if n := name.Size; n > 1 && n < len(ahead) && ahead[n-1].IsNumber() && !ahead[n-1].Glued && l.isUnit(ahead[n:]) {
		name = best(l.names.Match(ahead[:n-1]), l.gear.Match(ahead[:n-1]))
	}
	idle := !slices.ContainsFunc(word.Meanings, func(s sense) bool { return s.role != alien && s.role != pronoun && s.role < scenery })
	switch {
	case name.Size == 1 && word.Size == 1 && unbroken > 1 && slices.ContainsFunc(word.Meanings, func(s sense) bool { return s.role == preposition }):
		return word // though someone's id is "в"
	case name.Size > 0 && name.Size >= max(word.Size, nickname.Size):
		if name.Size == word.Size && word.Exact {
			name.Meanings = slices.Concat(name.Meanings, slices.DeleteFunc(slices.Clone(word.Meanings), func(s sense) bool { return s.role != actionName && s.role != value }))
		}
		return name
	case nickname.Size > word.Size, nickname.Size == word.Size && (idle || nickname.Exact && !word.Exact):
		return nickname
	}
	return word
}

func best(a, b words.Match[sense]) words.Match[sense] {
	switch {
	case a.Size > b.Size, a.Size == b.Size && a.Exact && !b.Exact:
		return a
	case a.Size == b.Size && a.Exact == b.Exact:
		b.Meanings = slices.Concat(b.Meanings, slices.DeleteFunc(slices.Clone(a.Meanings), func(s sense) bool { return slices.Contains(b.Meanings, s) }))
	}
	return b
}

// isUnit reports whether some words start with what a number counts, other than
// the "х" of "х2".
func (l *lexer) isUnit(ahead []words.Word) bool {
	return (len(ahead) < 2 || !ahead[1].IsNumber() || !ahead[1].Glued) && slices.ContainsFunc(l.lexicon.Match(ahead).Meanings, func(s sense) bool {
		return s.role == unitAP || s.role == unitTimes || s.role == unitMetres
	})
}

// mend puts one slip right in the next few words, if that makes a longer phrase
// of them, and only one.
func (l *lexer) mend(ahead []words.Word, asTyped words.Match[sense]) (mended words.Match[sense], ok bool) {
	const (
		mostDoubted  = 16
		shortestName = len("шрам")
		shortestWord = len("целюсь")
	)
	if l.doubted >= mostDoubted {
		return mended, false
	}
	at := slices.IndexFunc(ahead[:min(len(ahead), asTyped.Size+2)], func(w words.Word) bool { return !w.IsNumber() && !l.knows(w.Folded) })
	if at < 0 || len(ahead[at].Folded) < shortestName || strings.HasSuffix(ahead[at].Folded, "ув") {
		return mended, false
	}
	l.doubted++
	word := ahead[at].Folded
	spellings := slices.Concat(l.names.Mend(word), l.gear.Mend(word), l.nicknames.Mend(word))
	if len(word) >= shortestWord && (l.bracketAt(ahead[at].Start) == 0 || len(word) > len("коленную")) {
		spellings = append(spellings, l.lexicon.Mend(word)...)
	}
	tried := slices.Clone(ahead)
	for _, tried[at].Folded = range spellings {
		m := l.match(tried)
		switch {
		case m.Size <= max(at, asTyped.Size) || m.Size < mended.Size:
		case m.Size == mended.Size && !slices.ContainsFunc(m.Meanings, func(s sense) bool { return sameThing(s, mended.Meanings) }):
			return mended, false
		default:
			mended = words.Match[sense]{Size: m.Size, Meanings: m.Meanings}
		}
	}
	// A word that is near one with no meaning may well be another word altogether.
	return mended, slices.ContainsFunc(mended.Meanings, func(s sense) bool {
		return !slices.Contains([]role{foreign, scenery, filler, freeVerb, gesture, pronoun}, s.role)
	})
}

func sameThing(s sense, others []sense) bool {
	return slices.ContainsFunc(others, func(o sense) bool { return o.id == s.id && (o.role == s.role || o.role.isVerb() && s.role.isVerb()) })
}

func (l *lexer) knows(word string) bool {
	return l.lexicon.Knows(word) || l.names.Knows(word) || l.gear.Knows(word) || l.nicknames.Knows(word) || l.kin.Knows(word)
}
