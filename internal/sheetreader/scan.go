package sheetreader

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/internal/armoury"
	sw "roundkeeper/internal/sheetwords"
)

// scanner gathers what the lines of one character state.
type scanner struct {
	*language
	armoury armoury.Armoury

	names      map[role]string
	titleRank  int
	story      []string
	statements []statement
	entries    []*entry
	// own are the names of the scores that the table has added.
	own []string

	// report is set if the lines are a sheet's own report.
	report bool

	// under is the heading that holds, and above the one before it.
	under, above heading
	// filled is set once the heading has had something under it, and lapsed if
	// a blank line has followed that, after which only plain entries count.
	filled, lapsed bool
	// headingLine is where the last heading stood. complete is set if its entries
	// were on that line or had bullets, so that a line with none is likely not its own.
	headingLine *line
	complete    bool
	// resting is the heading that holds where there is no other.
	resting heading
	// open is the entry that may go on, and carried are words that apply to the next.
	open    *entry
	carried tokens
	// afterScore is set while the last thing read was a score, and begun once any value was.
	afterScore, begun bool
}

func (s *scanner) enter(h heading) {
	if !h.found() {
		h = s.resting
	}
	s.above, s.complete = s.under, false
	s.under, s.filled, s.lapsed, s.open, s.afterScore = h, false, false, nil, false
}

func (s *scanner) scan(lines []*line) {
	s.report = s.isReport(lines)
	first := slices.IndexFunc(lines, func(ln *line) bool { return !ln.blank() })
	for i, ln := range lines {
		switch {
		case ln.foreign:
		case s.report && i == first && ln.labelled(nameLabel) == 0 && (ln.Strong || s.title(ln) != "") && len(ln.values) == 0:
			s.entitle(ln.Text, bestTitle)
			ln.t.use(0, len(ln.t))
		case ln.End, ln.Rule && s.filled:
			s.enter(heading{})
		case ln.blank():
			s.lapsed, s.afterScore = s.filled, s.afterScore && s.under.role == scoresHeading
			if s.under.isStory() && s.filled {
				s.story = append(s.story, "")
			}
		case s.under.isStory() && (s.report || !s.endsStory(ln)):
			s.tell(ln, 0)
		default:
			s.line(ln, lines[i+1:])
			if e := s.open; e != nil && ln.use+ln.code != "" && (ln.t == nil || e.parts[len(e.parts)-1].line == ln) {
				e.noted, ln.noted = ln, true
			}
		}
	}
}

func (s *scanner) tell(ln *line, from int) {
	text := strings.ReplaceAll(ln.Text, "\t", " ")
	if from > 0 {
		text = domain.Tidy(ln.Text[ln.t[from].start:])
	}
	s.story, s.filled, ln.told = append(s.story, text), true, s.under.isStory()
}

// endsStory reports whether a line in a biography is the sheet going on.
func (s *scanner) endsStory(ln *line) bool {
	t := ln.t
	first := t.skip(0, ornaments+"\t")
	h, end := s.heading(t, first)
	_, armour := s.armourStart(t, first)
	switch {
	case ln.cell, h.found() && (end == len(t) || t.is(end-1, ":-\t")), armour, ln.labelled(nameLabel, playerLabel, nicknameLabel, asideLabel, profileLabel) > 0:
		return true
	case len(ln.values) == 0:
		return t.whole(asideLabel)
	}
	return ln.firstValue == first && !s.isProse(ln) || t.count(word) <= longestLabel && t.is(len(t)-2, ":") || len(ln.scores()) >= fewScores
}

// isProse reports whether a line has too many words for the values that it may state.
func (s *scanner) isProse(ln *line) bool {
	const spare, forEach = 12, 4
	return ln.t == nil || ln.words > spare+forEach*len(ln.values)
}

// line reads one from left to right. Whatever starts a clause may be a value, a
// heading, a label or an entry. Within a sentence, only a value can stand.
func (s *scanner) line(ln *line, ahead []*line) {
	if s.under.isStory() || ln.cell && s.under.list != nil && !s.goesOn(ln, 0) {
		s.enter(heading{})
	}
	if s.under.list != nil && s.under.list.Shape == sw.Single && s.open != nil && s.open.has(tokens.hasFigures) {
		s.enter(s.above)
	}
	if s.carried = nil; s.row(ln) {
		return
	}
	t, read := ln.t, false
	i := t.skip(0, ornaments+"\t")
	if name := s.leadingName(ln); name != "" && ln.labelled(nameLabel) == 0 {
		s.entitle(name, bestTitle)
		_, i = ln.name(i)
		t.use(0, min(i, ln.firstValue))
		i, read = min(i, ln.firstValue), true
	}
	// Each try reads on to the next separator, so only so many may fail before it.
	const mostMisses = 24
	misses, separator := 0, 0
	for opens := true; i < len(t); {
		if t[i].kind == mark && !t.startsEntry(i) {
			opens, i = opens || t.is(i, separators+".:(/") || t[i].spaced && t.is(i, "-"), i+1
			continue
		}
		if i >= separator {
			misses, separator = 0, t.clauseEnd(i, false)
		}
		end := i
		if opens && misses < mostMisses {
			end = s.clause(ln, i, ahead)
			misses += count(end == i)
		} else if len(ln.values) >= fewScores && !s.isProse(ln) || ln.words <= longestLabel*len(ln.values) && !t.bracketed(i) {
			end = s.value(ln, i)
		}
		opens, read, i = end > i, read || end > i, max(end, i+1)
	}
	if !read {
		s.other(ln)
	}
}

// startsEntry reports whether a mark is the first of a name, a count or a profile.
func (t tokens) startsEntry(i int) bool {
	return t.is(i, "\"") || t.is(i, "×+") && t.isNumber(i+1) || t.is(i, "(") && (i == 0 || t.is(i-1, ":") && t.closing(i) == len(t))
}

// bracketed reports whether a bracket is open at i.
func (t tokens) bracketed(i int) bool {
	const farthest = 40
	for j := i - 1; j >= max(0, i-farthest) && !t.is(j, ")"); j-- {
		if t.is(j, "(") {
			return true
		}
	}
	return false
}

// clause reads what starts at i, and gives its end, or i if it is nothing known.
func (s *scanner) clause(ln *line, i int, ahead []*line) int {
	if s.goesOn(ln, i) {
		return s.entry(ln, i, ahead)
	}
	for _, read := range []func(*line, int) int{s.plainValue, s.armour, s.headed, s.namedAfter, s.labelled, s.kindAhead, s.ownScore} {
		if end := read(ln, i); end > i {
			return end
		}
	}
	return s.entry(ln, i, ahead)
}

// plainValue is a value that starts a clause, unless that is amid prose or in an aside.
func (s *scanner) plainValue(ln *line, i int) int {
	t := ln.t
	if i > t.skip(0, ornaments+"\t") && len(ln.values) < fewScores && !t.is(i-1, ".\t•") &&
		(s.isProse(ln) && !t.is(s.valueAt(t, i).used-2, ":") || t.bracketed(i) && s.under.role != scoresHeading) {
		return i
	}
	return s.value(ln, i)
}

func (s *scanner) value(ln *line, i int) int {
	f := s.valueAt(ln.t, i)
	if !f.found() {
		return i
	}
	// Scores and a fist's damage are listed among skills and weapons, and health among conditions.
	if s.under.role == armourLabel || s.under.list != nil && !s.admits(f.statements[0]) {
		s.enter(heading{})
	}
	s.state(ln, f.statements...)
	ln.t.use(i, f.used)
	s.open, s.afterScore = nil, f.statements[0].score
	return f.end
}

func (s *scanner) admits(value statement) bool {
	shape := s.under.list.Shape
	return shape == sw.States || value.score && (shape == sw.Keyed || shape == sw.Names) || value.value.Kind() == '"' && s.under.list.Gear != ""
}

func (s *scanner) state(ln *line, found ...statement) {
	for _, each := range found {
		each.line = ln
		s.statements = append(s.statements, each)
	}
	s.begun, s.filled = true, true
}

func (s *scanner) headed(ln *line, i int) int {
	h, end := s.heading(ln.t, i)
	if !h.found() || h.isStory() && i > 0 && !ln.t.is(end-1, ":") {
		return i
	}
	s.enter(h)
	s.headingLine, s.complete = ln, end < len(ln.t)
	if h.list != nil && h.list.Gear == "weapon" {
		s.carried = ln.t[i:end] // "оружие дальнего боя"
	}
	remark := i
	for ; remark < end && !ln.t.is(remark, "("); remark++ {
		ln.t[remark].used = true
	}
	switch {
	case remark < end && s.inStep(ln.t, remark+1).found():
		return s.value(ln, remark+1) // "Характеристики (сила/ловкость): 13/12"
	case h.role == storyHeading:
		s.tell(ln, i)
		s.filled = end < len(ln.t)
	case h.role == biographyHeading && end < len(ln.t):
		s.tell(ln, end)
	default:
		return end
	}
	// A sheet that is all on one line goes on after the story.
	if len(ln.scores()) >= fewScores && ln.firstValue > end {
		s.story[len(s.story)-1], ln.told = ln.text(end, ln.firstValue), false
		s.enter(heading{})
		return ln.firstValue
	}
	return len(ln.t)
}

// labelled reads a name, or a fact that is not on the sheet.
func (s *scanner) labelled(ln *line, i int) int {
	t := ln.t
	if _, at := t.label(i, foreignLabel); at > 0 {
		s.enter(heading{})
		return len(t)
	}
	if _, at := t.label(i, miscLabel); at > 0 && !s.lapsed && (s.under.role == armourLabel || s.under.list != nil && s.under.list.Gear != "") {
		s.enter(heading{list: s.gearList("item")})
		return at
	}
	r, at := t.label(i, nameLabel, surnameLabel, nicknameLabel, playerLabel, profileLabel, asideLabel)
	if r == noRole {
		if r, at = t.which(i, profileLabel, asideLabel); r == noRole || !t.isNumber(at) && (at < len(t) || i > 0) && !t.has(i, formTitle) {
			return i
		}
	}
	if s.under.list != nil && !s.lapsed && (ln.Listed && !ln.Strong || s.open != nil && s.open.line == ln) && r == asideLabel && t.isNumber(t.skip(at, "+")) {
		return i // money in an inventory, initiative among talents
	}
	if s.under.role != scoresHeading {
		s.enter(heading{})
	}
	s.afterScore = false
	end := s.nextLabel(t, at)
	switch r {
	case asideLabel:
	case profileLabel:
		s.story = append(s.story, strings.Replace(strings.TrimRight(ln.text(i, end), ",;|"), " :", ":", 1))
	default:
		name, after := (&line{Line: ln.Line, t: t[:end]}).name(at)
		if ln.cell {
			name, after = ln.trimmed(at, len(t)), len(t)
		}
		if t.use(at, after); s.names[r] == "" && !t[at:after].whole(nothing) {
			s.names[r] = name
		}
		return max(after, end)
	}
	return max(end, i+1)
}

// nextLabel finds where, after i, a clause starts with something that the reader knows.
func (s *scanner) nextLabel(t tokens, i int) int {
	for j := i + 1; j < len(t); j++ {
		if closed := t.closing(j); closed > j && t[j:closed].count(number) < len(s.Scores) {
			j = closed - 1 // still about the same fact
			continue
		}
		if !t.is(j-1, separators+"./(-:") && !t[j].capital && t[j-1].kind != number || t[j].kind == mark {
			continue
		}
		h, _ := s.heading(t, j)
		r, _ := t.label(j, nameLabel, surnameLabel, nicknameLabel, playerLabel, profileLabel)
		if _, armour := s.armourStart(t, j); h.found() && !h.isStory() || h.isStory() && t[j].capital || r != noRole || armour || s.valueAt(t, j).found() {
			return j
		}
	}
	return len(t)
}

const bestTitle = 9

func (s *scanner) entitle(name string, rank int) {
	if rank > s.titleRank {
		s.names[formTitle], s.titleRank = name, rank
	}
}

// other takes a line that states nothing: the character's title, a heading that
// the reader does not know, or a piece of his story.
func (s *scanner) other(ln *line) {
	s.afterScore = false
	name := s.title(ln)
	if name != "" && !s.begun && len(s.entries) == 0 {
		rank := 1 + 4*count(ln.Strong) + 2*count(ln.labelled(entryLabel, formTitle) > 0) + count(ln.t.at(ln.t.skip(0, ornaments)).capital) + count(!ln.t.is(len(ln.t)-1, ".:"))
		if rank > s.titleRank {
			s.entitle(name, rank)
			s.state(ln, s.optionIn(ln.t)...)
			s.begun = false
			if rest := strings.Trim(strings.Replace(ln.Text, name, "", 1), " ~*#=-_«»\""); !strings.ContainsFunc(rest, isDigit) {
				ln.t.use(0, len(ln.t))
			}
			return
		}
	}
	if s.under.role == armourLabel && !s.lapsed && !ln.Strong {
		return // a garment
	}
	if ln.Strong || ln.t.is(len(ln.t)-1, ":") || s.lapsed {
		s.enter(heading{})
	}
	const shortestSentence = 3
	if ln.t == nil && ln.use == "" || ln.t.count(word) >= shortestSentence && !ln.t.has(ln.t.skip(0, ornaments), formTitle, asideLabel) {
		filled := s.filled
		s.tell(ln, 0)
		s.filled = filled
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
