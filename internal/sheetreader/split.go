package sheetreader

import (
	"slices"
	"strings"

	"roundkeeper/internal/words"
)

// characters parts lines among those whom they describe. A new one starts
// where a table says so, at a second name, or where the scores start over.
func (l *language) characters(lines []*line) (all [][]*line) {
	var (
		start, lastScore int
		searched         int // no boundary lies between start and this
		named, inRow     bool
		seen             = map[string]bool{}
	)
	for i := 0; i < len(lines) && len(all) <= MaxDrafts; i++ {
		ln, cut := lines[i], -1
		inRow = ln.opens || inRow && (ln.cell || ln.foreign)
		naming := ln.labelled(nameLabel) > 0
		switch {
		case ln.foreign:
			continue
		case ln.opens:
			cut = i
		case inRow:
		case naming && named && len(seen) > 0:
			cut = withTitle(l, lines, lastScore, i)
		case startsOver(seen, lines[i:]):
			cut, searched = l.boundary(lines, searched, i), i
		}
		if cut > start {
			all, start, named, seen, i = append(all, lines[start:cut]), cut, false, map[string]bool{}, cut-1
			searched = cut
			continue
		}
		named = named || naming
		for _, path := range ln.scores() {
			seen[path], lastScore = true, i
		}
	}
	return append(all, lines[start:])
}

// scores are the paths of those that the line plainly gives.
func (l *line) scores() (paths []string) {
	for _, s := range l.values {
		if s.score && (l.firstValue == l.t.skip(0, ornaments+"\t") || len(l.values) >= fewScores || l.t.is(l.firstValue-1, ":")) {
			paths = append(paths, s.path)
		}
	}
	return paths
}

// labelled gives the place of the text after a label that the line starts with, or else 0.
func (l *line) labelled(roles ...role) int {
	_, at := l.t.label(l.t.skip(0, ornaments+"\t"), roles...)
	if at >= len(l.t) {
		return 0
	}
	return at
}

// introduces reports whether a name's label stands anywhere in the line.
func (l *line) introduces() bool {
	for i := range l.t {
		if _, at := l.t.label(i, nameLabel); at > 0 {
			return true
		}
	}
	return false
}

// startsOver reports whether some lines open with scores of which several were given before.
func startsOver(seen map[string]bool, lines []*line) bool {
	const searched = 30
	if !slices.ContainsFunc(lines[0].scores(), func(path string) bool { return seen[path] }) {
		return false
	}
	again := map[string]bool{}
	for _, ln := range lines[:min(len(lines), searched)] {
		scores := ln.scores()
		if len(again) > 0 && (len(scores) >= fewScores && slices.ContainsFunc(scores, func(path string) bool { return again[path] }) || ln.labelled(nameLabel) > 0) {
			break
		}
		for _, path := range scores {
			if again[path] {
				return len(again) >= fewScores
			}
			if seen[path] {
				again[path] = true
			}
		}
	}
	return len(again) >= min(fewScores, max(len(seen), 2))
}

// boundary finds the line with which the character starts whose scores are at
// i. It is -1 if nothing shows that he is another.
func (l *language) boundary(lines []*line, start, i int) int {
	if l.leadingName(lines[i]) != "" && (i == start || lines[i-1].labelled(nameLabel) == 0 || len(lines[i-1].scores()) > 0) {
		return i
	}
	for i > start && len(lines[i-1].scores()) > 0 && len(lines[i-1].scores()) < fewScores {
		i--
	}
	best, bestRank := -1, 0
	for j := i - 1; j > start && len(lines[j].scores()) == 0; j-- {
		ln, rank := lines[j], 0
		switch before := lines[j-1]; {
		case ln.labelled(nameLabel) > 0:
			return withTitle(l, lines, start, j)
		case before.blank() && (ln.introduces() || ln.labelled(formTitle) > 0 && l.title(ln) != ""):
			rank = 5
		case ln.introduces(), l.title(ln) == "" && (ln.Rule || ln.t.has(ln.t.skip(0, ornaments), formTitle)):
			rank = 2
		case l.title(ln) == "" || ln.Listed && !ln.Strong && !before.blank():
		case before.Rule || j > 1 && before.blank() && lines[j-2].Rule:
			rank = 5
		case ln.Strong && (before.blank() || j == i-1):
			rank = 4
		case before.blank() || before.cell || ln.Strong:
			rank = 3
		case j == i-1 || ln.labelled(entryLabel, nicknameLabel, formTitle) > 0:
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = j, rank
		}
	}
	return best
}

// withTitle moves a boundary at i up over the lines that head the same character.
func withTitle(l *language, lines []*line, floor, i int) int {
	for i-1 > floor {
		above := lines[i-1]
		if above.labelled(playerLabel) == 0 && !above.t.has(above.t.skip(0, ornaments), formTitle) && (!above.Strong || l.title(above) == "") {
			break
		}
		if above.labelled(playerLabel) > 0 && !lines[i-2].blank() {
			break // it may end the sheet above
		}
		i--
	}
	return i
}

// title gives the name that a line holds with no label, if it looks like one.
func (l *language) title(ln *line) string {
	t := ln.t
	start := t.skip(0, ornaments+"\t")
	if t.is(start-1, "\"") {
		start--
	}
	if at := ln.labelled(entryLabel, nicknameLabel, formTitle); at > 0 {
		start = at
	} else if n := t.skip(t.past(start, formTitle), "№#"); t.has(start, formTitle) && t.isNumber(n) && t.is(n+1, links) {
		start = t.skip(n+1, links)
	} else if after := t.past(t.past(start, formTitle), qualifier); t.has(start, formTitle) && t.at(after).capital && !t.at(after+1).capital == (after+1 >= len(t)) && isMixedCase(ln.Text) {
		start = after
	}
	name, end := ln.name(start)
	if len(ln.values) > 0 && ln.firstValue < end || !l.isName(t[min(start, end):end]) || t.is(end, "!?") || t.is(end, ":") && end+1 < len(t) || t.count(diceNote) > 0 {
		return ""
	}
	return name
}

func isMixedCase(text string) bool { return strings.ToUpper(text) != text }

// leadingName gives the name before the scores on one line: "Крыса: ББ 25, НС 0…".
func (l *language) leadingName(ln *line) string {
	if len(ln.scores()) < fewScores || ln.firstValue <= 0 {
		return ""
	}
	start := ln.t.skip(0, "~*#_-=")
	if at := ln.labelled(nameLabel, entryLabel); at > 0 {
		start = at
	}
	if start >= ln.firstValue {
		return ""
	}
	before := line{Line: ln.Line, t: ln.t[:ln.firstValue]}
	name, end := before.name(start)
	if b, after := l.label(ln.t, start); !l.isName(ln.t[start:end]) || b.score && ln.t.has(after, preposition) {
		return ""
	}
	return name
}

// isName reports whether some tokens can be a name that has no label.
func (l *language) isName(t tokens) bool {
	const longestName = 5
	first := t.skip(0, ornaments)
	if t.at(first).kind != word || t.count(word) > longestName || t.count(number) > 1 {
		return false
	}
	if h, _ := l.heading(t, first); h.found() || t.whole(profileLabel, asideLabel, nameLabel, armourLabel, entryLabel, nothing) || t.has(first, formTitle) && t.count(word) > 0 {
		return false
	}
	for i, each := range t {
		if t.has(i, proseWord, scoresHeading) || !each.capital && each.kind == word && i == first && words.IsFirstPerson(each.text) {
			return false
		}
	}
	_, end := l.label(t, first)
	return end < len(t) && (t.count(word) <= 3 || !words.IsFirstPerson(t[first].text))
}

// name reads a character's from the token at start, up to what is said of him.
func (l *line) name(start int) (name string, end int) {
	t := l.t
	for end = start; end < len(t); end++ {
		stops := t.is(end, separators+":!?") || t.is(end, "-/") && t[end].spaced && t.at(end+1).spaced ||
			t.is(end, ".") && (end+1 == len(t) || t.at(end+1).spaced && t.at(end-1).end-t.at(end-1).start > len("Др")) || t.isTimes(end) && t.isNumber(end+1)
		if closed := t.closing(end); closed > end && t.at(closed).capital && !t[end:closed].hasFigures() && closed == end+3 {
			end = closed // a nickname amid the name
		} else if stops || t.is(end, "(") {
			break
		}
	}
	return l.trimmed(start, end), end
}

// trimmed is the text of some tokens without ornaments, or quotes around all of it.
func (l *line) trimmed(start, end int) string {
	t, edges := l.t, "~*#_-=→.:\t•"
	for start < end && t.is(start, edges) {
		start++
	}
	for end > start && t.is(end-1, edges) {
		end--
	}
	if end-start > 2 && t.is(start, "\"") && t.is(end-1, "\"") && !slices.ContainsFunc(t[start+1:end-1], func(t token) bool { return t.text == "\"" }) {
		start, end = start+1, end-1
	}
	return l.text(start, end)
}
