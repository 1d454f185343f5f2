package sheetreader

import (
	"slices"
	"strings"

	sw "roundkeeper/internal/sheetwords"
	"roundkeeper/internal/words"
)

// entry is a weapon, an item, a skill or the like, as the text gives it. Which
// list it is in is settled when it is whole.
type entry struct {
	name string
	// head is the name's tokens, and parts are what is said of it.
	head  tokens
	parts []part
	// under is the list of the heading above it, or nil.
	under   *list
	section *section
	line    *line
	// noted is the line that ends with its use or its id, or nil.
	noted *line
	// described is set once words of no meaning have followed it, so that more may.
	described bool
}

// leadingPart is the place among an entry's parts of the count before its name.
const leadingPart = 1

// mostSaid bounds the parts and the values of one entry, since each is compared
// with the others. Any more are left unread.
const mostSaid = 100

type part struct {
	t    tokens
	line *line
}

func (e *entry) has(is func(tokens) bool) bool {
	return slices.ContainsFunc(e.parts, func(p part) bool { return is(p.t) })
}

func hasDice(t tokens) bool { return t.count(diceNote) > 0 }

// goesOn reports whether the clause at i says more of the open entry.
func (s *scanner) goesOn(ln *line, i int) bool {
	if s.open == nil {
		return false
	}
	t, sec := ln.t, s.open.section
	sameLine := s.open.line == ln
	last := s.open.parts[len(s.open.parts)-1].line
	if _, at := t.label(i, traitsLabel); at > 0 && sec.holdsGear() && !s.lapsed {
		return sameLine || last != s.open.line || sec.knows(t, at)
	}
	if c := sec.clauseAt(ln, i); c.named() || sec.lists[0].Shape == sw.Nameless && !sameLine {
		return false
	}
	if _, next := sec.kindOfNext(t, i); next > i {
		return false
	}
	if _, armour := s.armourStart(t, i); armour && !sameLine {
		return false
	}
	f := s.valueAt(t, i)
	_, label := match(&sec.before, t, i)
	switch {
	case f.found():
		// "2 ОД" is what a shot costs, in a weapon's own lines.
		return (label > i || t.isNumber(i)) && !ln.cell && (last == ln && !t.is(i-1, ".") || last != s.open.line && !s.lapsed)
	case s.open.under != nil && s.open.under.Gear == "item" && !s.open.has(hasDice) && !ln.cell && sec.isLoose(t, i):
		return false // "патроны: 30" is one more
	case last == ln:
		return true
	}
	return !s.lapsed && (s.open.under == nil || s.open.under.Gear != "item" || ln.cell || !t.isNumber(i))
}

func (sec *section) isLoose(t tokens, i int) bool {
	labels, end := match(&sec.before, t, i)
	return end > i && labels[0].loose
}

// entry reads the clause at i as an entry or a part of one, and gives i if it is neither.
func (s *scanner) entry(ln *line, i int, ahead []*line) int {
	if _, at := ln.t.label(i, entryLabel, nameLabel); at > 0 && at < len(ln.t) && s.under.list != nil {
		i, s.open, s.lapsed = at, nil, false
	}
	if next := ln.t.past(i, conjunction); s.open != nil && next < len(ln.t) {
		i = next
	}
	if s.goesOn(ln, i) {
		return s.add(ln, s.open.section.clauseAt(ln, i))
	}
	if s.under.list != nil {
		if end := s.listed(ln, i, ahead); end > i {
			return end
		}
	}
	if s.open != nil && s.open.line == ln && s.open.under == nil {
		if c := s.open.section.clauseAt(ln, i); s.describes(ln, c) {
			return s.add(ln, c)
		}
	}
	for _, sec := range s.sections {
		if c := sec.clauseAt(ln, i); sec.Anywhere && c.named() && s.isEvident(sec, ln, c, ahead) {
			return s.begin(sec, nil, ln, c)
		}
	}
	return i
}

func (s *scanner) add(ln *line, c clause) int {
	if len(s.open.parts) < mostSaid {
		s.open.parts = append(s.open.parts, part{ln.t[c.start:c.end], ln})
	}
	return c.end
}

func (s *scanner) begin(sec *section, under *list, ln *line, c clause) int {
	t := ln.t
	e := &entry{name: ln.trimmed(c.name, c.rest), head: t[c.name:c.rest], under: under, section: sec, line: ln}
	if sec.holdsGear() && len(e.head) == 1 && !e.head[0].capital {
		e.name = sec.nominative(e.name, t.has(c.name-1, outOf))
	}
	e.parts = []part{{s.carried, ln}, {t[c.start:c.name], ln}, {t[c.rest:c.end], ln}}
	after := t.skip(c.rest, links)
	e.described = after > c.rest && t.at(after).kind == word && !sec.knows(t, after)
	t.use(c.name, c.rest)
	s.complete = s.complete || ln.Listed
	s.entries, s.open, s.filled, s.lapsed, s.afterScore = append(s.entries, e), e, true, false, false
	return c.end
}

// namedAfter reads a bonus whose name follows it in brackets: "Инициатива: +2 (Рефлексы)".
func (s *scanner) namedAfter(ln *line, i int) int {
	t := ln.t
	for _, sec := range s.sections {
		labels, end := match(&sec.before, t, i)
		at := t.skip(end, ":+-")
		closed := t.closing(at + 1)
		if end == i || labels[0].Holds != sw.Signed || !t.is(at-1, "+-") || !t.isNumber(at) || closed == at+1 || t[at+1:closed].hasFigures() {
			continue
		}
		if _, score := s.label(t, t.past(at+2, derivedWord, preposition)); score == t.past(at+2, derivedWord, preposition) { // else it is the game's own sum
			s.begin(sec, labels[0].list, ln, clause{start: i, name: at + 2, rest: closed - 1, end: closed - 1})
			return closed
		}
	}
	return i
}

// nominative undoes the case that a sentence has put a well-known thing in: "вооружён карабином", "стреляет из винтовки".
func (sec *section) nominative(name string, genitive bool) string {
	endings := [][2]string{{"ом", ""}, {"ой", "а"}, {"ей", "я"}, {"ём", "ё"}, {"у", "а"}, {"ю", "я"}}
	if genitive {
		endings = [][2]string{{"а", ""}, {"и", "а"}, {"я", "ё"}}
	}
	for _, ending := range endings {
		if stem, cut := strings.CutSuffix(name, ending[0]); cut && sec.isNamed(tokenize(stem+ending[1]), 0) {
			return stem + ending[1]
		}
	}
	return name
}

// listed reads the clause at i under a list's heading.
func (s *scanner) listed(ln *line, i int, ahead []*line) int {
	t, under := ln.t, s.under.list
	sec := under.section
	c := sec.clauseAt(ln, i)
	if !c.named() && under.Shape != sw.Nameless && under.Shape != sw.Single {
		// Nothing is open for it to go on from, so "Патроны: 30" names a thing.
		if c.name = sec.pastCount(t[:c.end], i); t.isNumber(i) && t.at(i+1).kind == word {
			c.name = i + 1
		}
		if c.rest = t[:c.end].skipWords(c.name, len(t)); !c.named() || under.Gear != "item" {
			return i
		}
	}
	head := t[c.name:c.rest]
	switch {
	case t[i:c.end].whole(nothing):
		s.filled = true
		return c.end
	case under.Shape == sw.States:
		if _, end := match(&under.known, t, i); end != c.end && !t.is(end, ":(") {
			return i
		}
	case under.Shape == sw.Nameless:
		if !sec.knows(t, i) {
			return i
		}
	case under.Shape == sw.Single && s.open == nil && !c.named():
	case s.open != nil && s.open.line == ln && s.describes(ln, c):
		return s.add(ln, c)
	case s.isEvident(sec, ln, c, ahead):
	case t.is(i-1, ".") && under.Gear == "weapon" && !sec.isNamed(t, c.name) && !s.isStocked(ln, c):
		return i // the next sentence
	case s.headingLine != ln && (s.complete || s.filled && under.Gear == "weapon" && t.is(c.rest, ":")) && s.isAfterword(ln, c) && !s.isPlain(sec, ln, c):
		if t.is(c.rest, ":") && !t.is(c.rest+1, "(") && (under.Gear == "" || t.isNumber(c.rest+1)) && t[c.rest+1:c.end].count(word) > 0 {
			s.enter(heading{}) // nor is what it labels an entry
		}
		return i
	case head.isSentence(), s.lapsed && !s.isPlain(sec, ln, c), s.isForeign(ln, c):
		return i
	}
	return s.begin(sec, under, ln, c)
}

// isAfterword reports whether a line below a list that looks complete is something else: "Анкета готова к проверке".
func (s *scanner) isAfterword(ln *line, c clause) bool {
	const longestName = 2
	t := ln.t
	ended := s.headingLine != nil && s.headingLine.t.is(len(s.headingLine.t)-1, ".")
	return ended || s.under.list.Gear == "weapon" || t.is(c.rest, ":") || ln.chatty || t[c.name:c.rest].count(word) > longestName
}

// kindOfNext reads "Ближний бой:" or "Запасное:" before the things that it is said of, which start at next.
func (sec *section) kindOfNext(t tokens, i int) (traits tokens, next int) {
	_, traitsEnd := match(&sec.choices, t, i)
	end := t.past(traitsEnd, qualifier)
	if t.has(end, preposition) && t.at(end+1).kind == word {
		end = t.skipWords(end, longestLabel)
	}
	next = t.skip(end, links)
	isName := sec.isNamed(t, i) && !words.IsAdjective(t[i].text)
	if end == i || !t.is(end, ":-") || !sec.holdsGear() || isName && !t.at(next).capital && !t.is(next, "\"") || t.has(next, affirmation, nothing) ||
		next < len(t) && sec.startsProfile(t[:t.clauseEnd(next, false)], next) {
		return nil, i
	}
	return t[i:traitsEnd], next
}

// kindAhead notes what is said of the next things. Where there is no heading of gear, it is one if dice follow.
func (s *scanner) kindAhead(ln *line, i int) int {
	weapons := s.gearList("weapon")
	if weapons == nil {
		return i
	}
	traits, next := weapons.section.kindOfNext(ln.t, i)
	switch {
	case next == i:
		return i
	case s.under.list != nil && s.under.list.Gear != "":
	case (len(traits) > 0 || ln.t.has(i, preposition)) && hasDice(ln.t[next:]):
		s.enter(heading{list: weapons})
	default:
		return i
	}
	s.carried, s.open, s.lapsed = traits, nil, false
	return next
}

// isSentence reports whether words are too many, or of the wrong kind, for a name.
func (t tokens) isSentence() bool {
	const longestName = 6
	return t.mentions(proseWord) || t.count(word) > longestName || t.count(word) == 0
}

// isForeign reports whether a line that starts with the clause is the next part of the form.
func (s *scanner) isForeign(ln *line, c clause) bool {
	t := ln.t
	if ln.Listed && !ln.Strong || c.start > t.skip(0, ornaments+"\t") || s.isStocked(ln, c) {
		return false
	}
	if len(ln.values) > 0 && ln.firstValue < c.rest && !ln.Listed && s.under.list.Gear != "" {
		return true
	}
	titled := t.is(c.rest, ":") && !t.hasFigures() && (s.under.list.Gear != "" || c.rest+1 == len(t))
	sentence := t.is(len(t)-1, ".!") && t.count(word) > 5 && c.rest == c.end && t[c.name:c.rest].count(word) > 2
	return s.filled && (titled || sentence || ln.Strong && !ln.Listed && c.rest == len(t)) || ln.cell
}

func (s *scanner) isStocked(ln *line, c clause) bool {
	_, stocked := s.armoury.Find(ln.trimmed(c.name, c.rest))
	return stocked
}

// isPlain reports whether a clause is surely an entry, even after a blank line.
func (s *scanner) isPlain(sec *section, ln *line, c clause) bool {
	t := ln.t
	for i := c.rest; i < c.end; i++ {
		if t.isTimes(i) || sec.knows(t, i) && !t.has(i, gapWord) {
			return true
		}
	}
	return ln.Listed || s.isStocked(ln, c) || t.isTimes(c.name-1) || sec.isNamed(t, c.name) && c.end == len(t) || s.resting.found()
}

// isEvident reports whether a clause is an entry of a section by what is said of it alone.
func (s *scanner) isEvident(sec *section, ln *line, c clause, ahead []*line) bool {
	t := ln.t
	head := t[c.name:c.rest]
	const longestName = 4
	if head.isSentence() || !sec.Anywhere || s.under.list == nil && (head.count(word) > longestName || head.has(head.past(0, qualifier), asideLabel, profileLabel, scoresHeading)) {
		return false
	}
	if sec.holdsGear() {
		// Dice also stand in talk of a roll, in sums, and in place of a value: "Здоровье: не знаю, пусть будет 1д5+8".
		_, label := s.label(t, 0)
		spoken := label > 0 && t.is(label, ":") && len(ln.values) == 0 && s.under.list == nil || t.is(c.end-2, "=") && t.isNumber(c.end-1) && t.at(c.end-3).kind == diceNote ||
			slices.ContainsFunc(head, func(t token) bool { return words.IsPast(t.text) && !t.capital }) || head.mentions(rollWord)
		return (!spoken || sec.isNamed(head, 0)) && (sec.diceAhead(ln, c) || c.end == len(t) && sec.profileBelow(ahead))
	}
	rest := t[c.rest:c.end]
	if known := s.knownEntry(t, c.name); known != nil && known.section == sec {
		return known.Shape == sw.Keyed && t[c.rest:].hasFigures() && rest.count(word) <= longestName
	}
	_, score := s.score(rest, rest.skip(0, "(-:"))
	return score > rest.skip(0, "(-:") && rest.is(rest.skip(score, "."), ")") && rest.hasFigures() ||
		rest.count(number) == 1 && s.usesScore(rest, slices.IndexFunc(rest, func(t token) bool { return t.text == "(" }))
}

// knownEntry finds the list of an entry at i that the rules know, such as the skill of dodging.
func (l *language) knownEntry(t tokens, i int) *list {
	for _, sec := range l.sections {
		for _, each := range sec.lists {
			if _, end := match(&each.known, t, i); end > i && sec.Anywhere {
				return each
			}
		}
	}
	return nil
}

// diceAhead reports whether a clause has dice, or those that go on from it do.
func (sec *section) diceAhead(ln *line, c clause) bool {
	const farthest = 8
	for range farthest {
		next := ln.t.skip(c.end, separators+".")
		if hasDice(ln.t[c.start:c.end]) || next >= len(ln.t) {
			break
		}
		if c = sec.clauseAt(ln, next); c.named() && !sec.isTrait(ln.t, c) {
			return false
		}
	}
	return hasDice(ln.t[c.start:c.end])
}

// isTrait reports whether a clause's name may as well be said of another thing: "пистолет".
func (sec *section) isTrait(t tokens, c clause) bool {
	_, end := match(&sec.choices, t, c.name)
	return end == c.rest
}

// profileBelow reports whether the next lines give a thing's dice, one value to a line.
func (sec *section) profileBelow(ahead []*line) bool {
	const farthest = 4
	for _, ln := range ahead[:min(len(ahead), farthest)] {
		if ln.blank() || ln.t == nil || len(ln.scores()) > 0 || sec.clauseAt(ln, ln.t.skip(0, ornaments+"\t")).named() {
			return false
		}
		if hasDice(ln.t) {
			return true
		}
	}
	return false
}

// describes reports whether a clause that has a name is still about the open entry, on its line.
func (s *scanner) describes(ln *line, c clause) bool {
	t, e := ln.t, s.open
	sec, list := e.section, e.under
	first := t.at(t.skip(c.name, "\""))
	_, armour := s.armourStart(t, c.start)
	_, label := match(&sec.before, t, c.start)
	_, score := s.score(t, label)
	switch {
	case armour, list != nil && list.Shape == sw.Single:
		return true
	case !sec.holdsGear():
		return score >= c.rest && score > label || t.has(c.start, totalColumn) || list != nil && list.Path == sw.Modifiers.Lists[0].Path && !t[c.start:c.end].hasFigures() ||
			e.described && !first.capital && !t.is(c.start-1, ";")
	case sec.isTrait(t, c) && (!e.has(hasDice) || !sec.diceAhead(ln, c)) && !t.has(c.start-1, conjunction):
		return list == nil || list.Gear == "weapon" && (e.has(hasDice) || sec.diceAhead(ln, c) || t.is(c.start-1, "\t"))
	case s.namesSkill(ln, c):
		return true
	case sec.diceAhead(ln, c):
		return !e.has(hasDice) && !first.capital && c.rest == c.end && !sec.isNamed(t, c.name) && list != nil && list.Gear == "weapon"
	case first.capital && !t.is(c.start-1, "\t"), s.isStocked(ln, c), sec.isNamed(t, c.name) && !e.described:
		return false
	case list == nil || list.Gear == "weapon":
		return e.has(hasDice)
	}
	return (e.described || t.is(c.start-1, "\t") && !t[c.rest:c.end].hasFigures()) && c.name == c.start && !t.is(c.start-1, ";")
}

// namesSkill reports whether a clause is the skill that an item is used with: "Аптечка: ×2, Медицина".
func (s *scanner) namesSkill(ln *line, c clause) bool {
	t, sec := ln.t, s.open.section
	takes := slices.ContainsFunc(sec.lists, func(l *list) bool {
		return slices.ContainsFunc(l.Blanks, func(b sw.Blank) bool { return b.Holds == sw.SkillName })
	})
	if !takes || c.rest != c.end {
		return false
	}
	_, end := s.skill(t, c.name)
	_, difficulty := match(&sec.choices, t, t.skip(c.end, ","))
	return end == c.end || difficulty > c.end+1 && sec.clauseAt(ln, c.end+1).rest == c.end+1 && !s.open.has(hasDice) && s.open.under != nil && s.open.under.Gear == "item"
}
