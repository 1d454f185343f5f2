package reader

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// freeText finds the words that follow a micro-action's label or a custom
// action's name, which are the author's own and are not read.
func (l *lexer) freeText(t token, limit int) span {
	if t.bracket != 0 {
		return span{t.end, min(t.bracket, limit)}
	}
	// A reading has all of a custom action in brackets.
	if end := l.bracketAt(t.end + len(" (")); t.role != micro && end > 0 && end < limit && textCue.MatchString(l.text[t.end:end]) {
		return span{t.end, end + 1}
	}
	listed := t.id == severalMicro
	for i := l.wordAt(t.end); i < len(l.words) && l.words[i].Start < limit; i++ {
		w, past := l.words[i], l.words[i-1].End
		gap := l.text[past:w.Start]
		parted := stopIn(gap)
		if inside := l.bracketAt(w.Start); inside != 0 && inside == l.bracketAt(past) {
			continue
		}
		first := past == t.end
		listed = listed || first && t.role == micro && parted == lineStop && strings.Contains(gap, ":") || l.typed[past:w.Start] != gap && first
		ends := parted == lineStop && !listed
		if !first && (parted == lineStop || parted == sentenceStop && t.role == micro) {
			ends = ends || l.startsCommand(i) || strings.Contains(gap, "\n\n")
		}
		if !first && parted == commaStop && t.role == micro {
			// "Микро: кричу, стреляю в Шрама"
			ends = l.startsCommand(i) && words.IsVerb(w.Folded) && !words.IsThirdPerson(w.Folded) && !words.IsGerund(w.Folded)
		}
		if ends {
			return span{t.end, past + lastStop(gap)}
		}
	}
	if past := l.words[l.wordAt(limit)-1].End; past <= limit && strings.ContainsAny(l.text[past:limit], ";\n") {
		limit = past + lastStop(l.text[past:limit])
	}
	return span{t.end, limit}
}

// lastStop is where in a gap between words the text before it ends.
func lastStop(gap string) int {
	closed := strings.LastIndexAny(gap, `)»”"`) + 1
	if at := strings.IndexAny(gap[closed:], ";\n"); at >= 0 {
		return closed + at
	}
	return len(strings.TrimRight(gap, ", "))
}

// startsCommand reports whether the words from one on are no longer free text.
func (l *lexer) startsCommand(i int) bool {
	m := l.lexicon.Match(l.words[i:])
	return slices.ContainsFunc(m.Meanings, func(s sense) bool {
		return s.role == actionName && m.Exact || s.role == verb && !words.IsInfinitive(l.words[i].Folded) ||
			s.role == order || s.role == micro || s.role == tally || s.role == then || s.role == unfinished
	})
}

var (
	textCue      = regexp.MustCompile(`(?i)[( ](?:описание|text): `)
	leadingCost  = regexp.MustCompile(`(?i)^[ ,(]*(?:(?:на|за) )?\d+ *(?:ОД|AP)?[ ,)]+`)
	trailingCost = regexp.MustCompile(`(?i)(?:\(| [—–-] |, )\d *(?:ОД|AP)\)?[ .]*$`)
	inQuotes     = regexp.MustCompile(`^(?:«([^«»]*)»|[„“]([^„“”]*)[“”]|"([^"]*)")$`)
	noMicro      = regexp.MustCompile(`(?i)^(?:нет|нету|никаких|не будет|без них|не использую|не делаю|none|no)?\.?$`)
	entryEnd     = regexp.MustCompile(`[;\n]|, | и | and `)
)

// tidy drops the quotes around a whole text, since reports add their own.
func tidy(text string) string {
	text = strings.Join(strings.Fields(strings.TrimLeft(text, " \n:,.;•*—–-")), " ")
	return strings.TrimSpace(inQuotes.ReplaceAllString(text, "$1$2$3"))
}

// customParts parts a custom action's free text into the stretches that hold
// its fields, and what it is. With no colon, only a cost is a field.
func (l *lexer) customParts(all span) (fields []span, text string) {
	rest := all.of(l.typed)
	if at := textCue.FindStringIndex(rest); at != nil && strings.HasSuffix(rest, ")") {
		return []span{{all.start, all.start + at[0]}}, tidy(rest[at[1] : len(rest)-1])
	}
	head, text, parted := strings.Cut(rest, ":")
	if !parted {
		head = leadingCost.FindString(rest)
		text = rest[len(head):]
	}
	fields = []span{{all.start, all.start + len(head)}}
	if cost := trailingCost.FindString(text); cost != "" && !strings.ContainsAny(head, "0123456789") {
		fields, text = append(fields, span{all.end - len(cost), all.end}), text[:len(text)-len(cost)]
	}
	return fields, tidy(text)
}

// microActions lists the entries of the text after a label. Commas part them
// only after a label in the plural.
func (l *lexer) microActions(t token) (all []string) {
	start := t.text.start
	add := func(end int) {
		// What was blanked stays in the text, but for the marks of a list.
		entry := span{start, start + len(strings.TrimRight(l.text[start:end], " "))}
		if text := tidy(entry.of(l.typed)); !noMicro.MatchString(text) {
			all = append(all, text)
		}
	}
	for _, at := range entryEnd.FindAllStringIndex(t.text.of(l.text), -1) {
		from, to := t.text.start+at[0], t.text.start+at[1]
		if l.bracketAt(from) == t.bracket && (to-from == 1 || t.id == severalMicro && l.startsEntry(to)) {
			add(from)
			start = to
		}
	}
	add(t.text.end)
	return all
}

// startsEntry reports whether the word at a place says what is done, and does
// not go on about the last thing done.
func (l *lexer) startsEntry(at int) bool {
	i := l.wordAt(at)
	return i < len(l.words) && words.IsVerb(l.words[i].Folded) && !words.IsGerund(l.words[i].Folded)
}

// newAbility reads the name of an ability that the sheet lacks. It is told from a
// mistake by the action's own name before it, the characteristic after it, and
// by being like nothing that the sheet has.
func (l *lexer) newAbility(i, end int, before []token) (_ token, ok bool) {
	const longestName, slip = 4, 0.25
	last := len(before) - 1
	if last > 0 && before[last].role == cue {
		last--
	}
	if last < 0 || before[last].role != actionName || l.knows(l.words[i].Folded) {
		return token{}, false
	}
	field := l.actions[before[last].id].holding(vocabulary.Ability)
	for next := i + 1; field != "" && next < min(end, i+1+longestName); next++ {
		if slices.ContainsFunc(l.lexicon.Match(l.words[next:]).Meanings, func(s sense) bool { return s.field == characteristicField }) {
			t := token{span: span{l.words[i].Start, l.words[next-1].End}, word: l.words[i].Folded, index: i}
			return t.as(sense{value, t.of(l.typed), field}), words.Nearest(l.words[i:next], &l.gear).Distance > slip
		}
	}
	return token{}, false
}
