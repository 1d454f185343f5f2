package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// lexer turns a command's words into tokens.
type lexer struct {
	*Actor
	// typed is the command, and text the same with its lists blanked.
	typed, text string
	words       []words.Word
	enclosed    []span
	// known remembers the words that some list holds, and those that none does.
	known map[string]bool
	// doubted counts the words in which a slip was looked for.
	doubted int
	// doorsNamed are the tokens for doors, in the command's order.
	doorsNamed []token
}

func (a *Actor) newLexer(typed string) *lexer {
	// The comma of "в первого, кто войдёт" parts nothing.
	text := strings.ReplaceAll(blankLists(typed), ", кто ", "  кто ")
	return &lexer{Actor: a, typed: typed, text: text, words: words.Split(text), enclosed: enclosed(text), known: map[string]bool{}}
}

func (l *lexer) bracketAt(at int) int {
	if i := slices.IndexFunc(l.enclosed, func(s span) bool { return s.start < at && at <= s.end }); i >= 0 {
		return l.enclosed[i].end
	}
	return 0
}

// tokens reads the words that lie within a stretch of the command.
func (l *lexer) tokens(within span) []token {
	first, end := l.wordAt(within.start), l.wordAt(within.end)
	all := make([]token, 0, max(end-first, 0))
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
		t = t.meaning(m.Meanings)
	}
	return t
}

// meaning gives a token some senses, the main one first.
func (t token) meaning(senses []sense) token {
	t.senses = slices.Clone(senses)
	slices.SortFunc(t.senses, func(a, b sense) int {
		return cmp.Or(cmp.Compare(a.role, b.role), cmp.Compare(a.id, b.id), cmp.Compare(a.field, b.field))
	})
	t.sense = t.senses[0]
	return t
}

// rejoin reads a verb's phrase that a name splits: "накладывает Вере повязку".
func (l *lexer) rejoin(tokens []token) []token {
	for i, t := range tokens {
		rest := ahead(tokens[i:], 2, noStop)
		if rest.end == 0 || tokens[i+1].role != combatant || t.role != unknown && t.role != anyAttack && t.role < filler {
			continue
		}
		phrase := slices.Concat(l.words[t.index:t.index+1], l.words[rest.index:l.wordAt(rest.end)])
		if m := l.lexicon.Match(phrase); m.Size == len(phrase) && slices.Contains([]role{verb, gesture}, t.meaning(m.Meanings).role) {
			tokens[i], tokens[i+2] = t.meaning(m.Meanings), rest.as(sense{role: filler})
		}
	}
	return tokens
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
	at := asTyped.Size + slices.IndexFunc(ahead[asTyped.Size:min(len(ahead), asTyped.Size+2)], func(w words.Word) bool { return !w.IsNumber() && !l.knows(w.Folded) })
	if at < asTyped.Size || len(ahead[at].Folded) < shortestName || strings.HasSuffix(ahead[at].Folded, "ув") {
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
	// A word that is near one with no meaning may well be another word altogether. So
	// may one that is near slang for an attack: "завариваю" is not "заваливаю".
	return mended, slices.ContainsFunc(mended.Meanings, func(s sense) bool {
		return s.role == placeVerb && s.field != "" && words.IsVerb(word) && l.startsWithDoor(ahead[mended.Size:]) ||
			s.role == anyAttack && slices.ContainsFunc(spellings, isPlainAttack) ||
			!slices.Contains([]role{foreign, scenery, filler, placeVerb, anyAttack, freeVerb, gesture, pronoun, useWord}, s.role)
	})
}

func isPlainAttack(word string) bool {
	return strings.HasPrefix(word, "атак") || strings.HasPrefix(word, "attack")
}

func sameThing(s sense, others []sense) bool {
	return slices.ContainsFunc(others, func(o sense) bool { return o.id == s.id && (o.role == s.role || o.role.isVerb() && s.role.isVerb()) })
}

func (l *lexer) knows(word string) bool {
	known, asked := l.known[word]
	if !asked {
		known = l.lexicon.Knows(word) || l.names.Knows(word) || l.gear.Knows(word) || l.nicknames.Knows(word) || l.kin.Knows(word)
		l.known[word] = known
	}
	return known
}
