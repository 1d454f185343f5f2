package sheetreader

import (
	"slices"

	sw "roundkeeper/internal/sheetwords"
)

// row reads a bulleted line under a list's heading that is one entry, whatever
// its name holds: "• Верёвка 10 м: 2". A sheet's report is made of these.
func (s *scanner) row(ln *line) bool {
	t, under := ln.t, s.under.list
	if !ln.Listed || under == nil || len(t) == 0 {
		return false
	}
	sec := under.section
	colon := slices.IndexFunc(t, func(t token) bool { return t.text == ":" })
	for i := colon + 1; s.report && colon > 0 && i < len(t); i++ {
		if next := sec.clauseAt(ln, colon+1); t.is(i, ":") && next.named() && next.end > i {
			colon = i // the one before was a part of the name
		}
	}
	switch {
	case under.Shape == sw.Names && s.report:
		s.begin(sec, under, ln, clause{rest: len(t), end: len(t)})
		return true
	case under.Shape != sw.Records && under.Shape != sw.Keyed && under.Shape != sw.Counts, colon < 1, colon+1 == len(t):
		return false
	case s.report && (under.Shape != sw.Keyed && under.Gear != "weapon" || ln.firstValue != 0):
	case !s.isRowName(sec, t[:colon]):
		return false
	}
	first := sec.clauseAt(ln, colon+1)
	if !s.report && (first.named() && !sec.isTrait(t, first) || sec.hasOwnColon(t, colon+1)) {
		return false
	}
	s.begin(sec, under, ln, clause{rest: colon, end: first.end})
	for at := t.skip(first.end, separators); at < len(t); {
		end := t.clauseEnd(at, false)
		s.add(ln, clause{start: at, end: end})
		at = t.skip(max(end, at+1), separators)
	}
	return true
}

// isRowName reports whether some tokens are a name and no more, and no label.
func (s *scanner) isRowName(sec *section, t tokens) bool {
	_, value := s.label(t, 0)
	_, property := match(&sec.before, t, 0)
	_, trait := match(&sec.choices, t, 0)
	if t.skip(t.closing(t.skip(max(value, property), ".")), ".") == len(t) || t.past(trait, qualifier) == len(t) && !sec.isNamed(t, 0) ||
		t.whole(armourLabel, miscLabel, traitsLabel, entryLabel, nameLabel) || t.isSentence() || hasDice(t) {
		return false
	}
	if h, end := s.headingWord(t, t.past(0, qualifier)); end == len(t) && h.list != nil && h.list.Gear != "item" {
		return false
	}
	for i := range t {
		if _, end := match(&sec.before, t, i); i > 0 && t.skip(end, ".") == len(t) && end > i || t.is(i, separators) || t.is(i, "-") && t[i].spaced || t.isTimes(i) || sec.explains(t, i) {
			return false
		}
	}
	return t.count(mark) == 0 || !t.bracketed(len(t))
}

// hasOwnColon reports whether a colon after from follows anything but the label of an entry's value.
func (sec *section) hasOwnColon(t tokens, from int) bool {
	for i := from; i < len(t); i++ {
		if _, end := match(&sec.before, t, i); end > i {
			i = t.skip(end, ".:") - 1
		} else if t.is(i, ":") {
			return true
		}
	}
	return false
}

// isReport reports whether some lines are a sheet's own report, in which a
// bulleted line is always in the list above it, and the biography comes last.
func (l *language) isReport(lines []*line) bool {
	headed, health := false, false
	for i, ln := range lines {
		h, end := l.heading(ln.t, 0)
		switch {
		case ln.blank(), ln.Listed && headed:
		case !h.found() || end < len(ln.t) || ln.t.is(end-1, ":"):
			if headed {
				return false
			}
		case h.isStory():
			return health
		default:
			headed = true
			if h.list != nil && h.list.Shape == sw.States && i+1 < len(lines) {
				t := lines[i+1].t
				health = t.is(len(t)-2, "/")
			}
		}
	}
	return health
}
