package sheetreader

import (
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// ownScore reads a score that the table has added to the game's: one that is
// often added, or any that is listed with the game's own and looks like them.
func (s *scanner) ownScore(ln *line, i int) int {
	const longestName, low, high, mostOwn = 3, 15, 100, 40
	t := ln.t
	_, usual := match(&s.usual, t, i)
	end := t.skipWords(i, longestName)
	at := t.skip(end, links)
	if closed := t.closing(t.skip(end, ".")); usual == end {
		at = t.skip(closed, links)
	}
	if s.OwnScores == "" || end == i || !t.isNumber(at) || s.knownEntry(t, i) != nil || usual != end && s.isPhrase(t[i:end]) {
		return i
	}
	if n := t[at].value; usual != end && (!s.afterScore || t.has(i, asideLabel, profileLabel) || (s.under.role != scoresHeading || s.lapsed) && (n < low || n > high)) ||
		usual == end && !s.afterScore && (s.under.list != nil || len(t[i].text) <= len("я")) {
		return i
	}
	own := label{Blank: &sw.Blank{Path: s.OwnScores + "." + ln.text(i, end)}, score: true}
	f := s.numberOf(t, own, at, false)
	if !s.stands(t, i, end, f) || s.usesScore(t, f.used) {
		return i
	}
	name := ln.text(i, end)
	if before := slices.IndexFunc(s.own, func(other string) bool { return domain.SameName(other, name) }); before >= 0 {
		f.statements[0].path = s.OwnScores + "." + s.own[before]
	} else if len(s.own) == mostOwn {
		return i
	} else {
		s.own = append(s.own, name)
	}
	s.state(ln, f.statements...)
	t.use(i, f.used)
	s.afterScore = true
	return f.end
}

// isPhrase reports whether words before a number are a piece of a sentence, and
// so name no new score: "а сила воли 33", "ловкость подкачала — 29".
func (s *scanner) isPhrase(t tokens) bool {
	b, _ := s.label(t, 0)
	return t.has(0, conjunction, contrast, preposition) || t.mentions(proseWord) || len(t) > 1 && (b.score && !t[0].capital || t.has(len(t)-1, gapWord))
}

// usesScore reports whether brackets at i name a score, as they do after a skill.
func (s *scanner) usesScore(t tokens, i int) bool {
	b, end := s.label(t, i+1)
	return t.is(i, "(") && b.score && t.is(t.skip(end, "."), ")")
}

// score finds the one that is named at i, among the game's and the table's own.
func (s *scanner) score(t tokens, i int) (value wire.Raw, end int) {
	if b, end := s.label(t, i); b.score && (len([]rune(t[i].text)) > 1 || end > i+1 || t[i].capital && t.at(end).kind != word) {
		return wire.Encode(lastStep(b.Path)), end
	}
	usual, end := match(&s.usual, t, i)
	if end > i && len([]rune(t[i].text)) == 1 && !t[i].capital || s.OwnScores == "" || t.at(i).kind != word {
		return nil, i
	}
	for _, name := range s.own {
		typed := tokenize(name)
		if same, _ := match(&s.usual, typed, 0); end > i && slices.Equal(same, usual) {
			return wire.Encode(name), end
		}
		if t.startsWith(i, typed) {
			return wire.Encode(name), i + len(typed)
		}
	}
	if end > i {
		return wire.Encode(t[i].text), end // which the sheet lacks, and the game will say so
	}
	return nil, i
}

// startsWith reports whether the words at i are some others, or the one abbreviated.
func (t tokens) startsWith(i int, other tokens) bool {
	const shortest = len("инт")
	if len(other) == 1 && len(t.at(i).text) >= shortest && t.is(i+1, ".)") {
		return strings.HasPrefix(other[0].text, t[i].text)
	}
	return len(other) > 0 && i+len(other) <= len(t) && slices.EqualFunc(t[i:i+len(other)], other, func(a, b token) bool { return a.text == b.text })
}
