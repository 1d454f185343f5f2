package sheetreader

import (
	"slices"

	sw "roundkeeper/internal/sheetwords"
)

// heading is what the lines under it hold: a list's entries, or what a role says.
type heading struct {
	list *list
	role role
}

func (h heading) found() bool { return h != heading{} }

func (h heading) isStory() bool { return h.role == biographyHeading || h.role == storyHeading }

// label reads a phrase with one of some roles and the mark after it. at is where
// its value starts, and 0 if there is no such label.
func (t tokens) label(i int, roles ...role) (found role, at int) {
	found, end := t.which(i, roles...)
	if found == noRole {
		return noRole, 0
	}
	if found == nameLabel && t.is(end, ",/") && t.has(end+1, surnameLabel, nicknameLabel, profileLabel) {
		for t.is(end, ",/") && t.at(end+1).kind == word {
			end += 2
		}
	}
	if t.is(end, ".") && t.is(end+1, ":") {
		end++
	}
	if colon := t.skipWords(end, 3); found == asideLabel && t.is(colon, ":") && !t.has(i, totalColumn, partColumn, miscLabel) {
		end = colon // "связь с вами:"
	}
	if t.has(end, qualifier) && t.is(t.past(end, qualifier), ":-") {
		end = t.past(end, qualifier)
	}
	if closed := t.closing(end); t.is(closed, links) {
		end = closed
	}
	spoken := found == nameLabel && t.at(end).kind == word && (t[i].text == "имя" && t[end].capital || slices.ContainsFunc(t[i:end], func(t token) bool { return t.text == "зовут" || t.text == "звать" || t.text == "is" }))
	dotted := t.is(end, ".") && t[end].end-t[end].start > 1
	if !spoken && !dotted && (!t.is(end, ":-=\t→•~") || t.is(end, "-") && !t[end].spaced && !t.at(end+1).spaced) {
		return noRole, 0
	}
	return found, t.skip(end, links+"•~")
}

// heading reads the one at i, such as "Оружие:" or "Характер и внешность", and
// gives the place after it and its mark.
func (l *language) heading(t tokens, i int) (h heading, end int) {
	const longest = 6
	at := i
	for range longest {
		next, after := l.headingWord(t, at)
		if after == at {
			break
		}
		// Of "оружие и снаряжение", the list that takes anything.
		if !h.found() || next.list != nil && (h.list == nil && !h.isStory() || next.list.Gear == "item") {
			h = next
		}
		end = after
		at = t.skip(after, "/,&")
		if t.is(at, ".") && t.at(at+1).kind == word && !t[at+1].capital {
			at++
		}
	}
	if !h.found() {
		return heading{}, i
	}
	if end = h.ends(t, i, end); end == i {
		return heading{}, i
	}
	return h, end
}

// ends gives the place after the mark of a heading whose words lie from i to end, or i if they head nothing.
func (h heading) ends(t tokens, i, end int) int {
	if n := t.skip(end, "№#"); t.isNumber(n) && h.list != nil && (t.is(n+1, ":") || n+1 == len(t)) {
		end = n + 1
	}
	if colon := t.skipWords(end, longestLabel-1); t.is(colon, ":") && !t.at(end).capital && !h.isStory() && (colon+1 == len(t) || t.has(end, preposition) && t.at(colon+1).kind == word) {
		end = colon // "броня по зонам:"
	}
	end = t.closing(end)
	switch alone := t.skip(end, ornaments+":.\t") == len(t); {
	case alone && (t.skip(0, ornaments+"\t") == i || t.is(end, ":")):
		return len(t)
	case t.is(end, ":\t=→") || t.is(end, "-") && t[end].spaced || t.is(end, ".") && (t[end].end-t[end].start > 1 || i == 0):
		return t.skip(end, links)
	case t.has(end, nothing), h.list != nil && h.list.Gear == "item" && t.has(i, preposition) && t.isNumber(end) && !t.has(end+1, asideLabel):
		return end
	case h.list != nil && h.list.Shape == sw.Records && t.at(end).kind == word:
		// With no mark, it heads a name that has a capital, or dice.
		if t[end].capital && !t.at(end+1).capital || h.list.Gear != "" && hasDice(t[end:]) {
			return end
		}
	}
	return i
}

// headingWord finds the longest phrase at i that a heading may hold.
func (l *language) headingWord(t tokens, i int) (heading, int) {
	lists, end := match(&l.headings, t, i)
	if end == i && t.is(i+1, ":") && i == 0 {
		lists, end = mended(&l.headings, t, i)
	}
	r, after := t.which(i, scoresHeading, armourLabel, biographyHeading, storyHeading, qualifier)
	switch {
	case end > i && end >= after:
		return heading{list: lists[0]}, end
	case r == qualifier:
		return heading{}, after
	}
	return heading{role: r}, after
}
