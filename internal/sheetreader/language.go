package sheetreader

import (
	"slices"
	"strings"
	"unicode/utf8"

	"roundkeeper/domain/game"
	sw "roundkeeper/internal/sheetwords"
	"roundkeeper/internal/words"
)

// language is a game's sheet words, made ready for matching.
type language struct {
	*sw.Sheet
	ref *game.Reference

	labels   words.Lexicon[label]
	options  words.Lexicon[choice]
	usual    words.Lexicon[int]
	tiers    words.Lexicon[int]
	places   words.Lexicon[string]
	headings words.Lexicon[*list]
	sections []*section
}

// label is a blank as some words name it.
type label struct {
	*sw.Blank
	// list is nil for a value of the sheet itself.
	list         *list
	score, loose bool
}

// choice is a blank and one of its options. A flag has none.
type choice struct {
	*sw.Blank
	list   *list
	option *sw.Option
}

// section holds the words of all its lists, since an entry shows which it is in only when it is whole.
type section struct {
	*sw.Section
	language      *language
	lists         []*list
	before, after words.Lexicon[label]
	choices       words.Lexicon[choice]
	// names has the words that tell what a thing is.
	names words.Lexicon[choice]
}

type list struct {
	*sw.List
	section *section
	known   words.Lexicon[string]
}

func newLanguage(ref *game.Reference, own *sw.Sheet) *language {
	l := &language{Sheet: own, ref: ref}
	for i := range own.Scores {
		l.labels.Add(label{Blank: &own.Scores[i], score: true}, own.Scores[i].Words)
	}
	for i := range own.Values {
		b := &own.Values[i]
		l.labels.Add(label{Blank: b}, b.Words)
		l.labels.Add(label{Blank: b, loose: true}, b.Loose)
		for j := range b.Options {
			l.options.Add(choice{Blank: b, option: &b.Options[j]}, b.Options[j].Words)
		}
	}
	for i, phrases := range own.Usual {
		l.usual.Add(i, phrases)
	}
	for i, phrases := range own.Tiers {
		l.tiers.Add(i+1, phrases)
	}
	for _, place := range own.Armour {
		l.places.Add(place.Path, place.Words)
	}
	for i := range own.Sections {
		s := &section{Section: &own.Sections[i], language: l}
		for j := range s.Lists {
			l.headings.Add(s.add(&s.Lists[j]), s.Lists[j].Headings)
		}
		l.sections = append(l.sections, s)
	}
	return l
}

func (s *section) add(own *sw.List) *list {
	l := &list{List: own, section: s}
	s.lists = append(s.lists, l)
	s.names.Add(choice{list: l}, own.Names)
	for _, known := range own.Known {
		l.known.Add(known.ID, known.Words)
	}
	for i := range own.Blanks {
		b := &own.Blanks[i]
		if b.Holds == sw.Yes {
			s.choices.Add(choice{Blank: b, list: l}, b.Words)
			continue
		}
		s.before.Add(label{Blank: b, list: l}, b.Words)
		s.before.Add(label{Blank: b, list: l, loose: true}, b.Loose)
		s.after.Add(label{Blank: b, list: l, loose: b.Loose != ""}, b.After)
		for j := range b.Options {
			option := choice{b, l, &b.Options[j]}
			s.choices.Add(option, option.option.Words)
			s.names.Add(option, option.option.Names)
		}
	}
	return l
}

func (s *section) holdsGear() bool { return s.lists[0].Gear != "" }

// gearList finds the list whose entries the armoury keeps as a "weapon" or an "item". A game may have none.
func (l *language) gearList(gear string) *list {
	for _, sec := range l.sections {
		if i := slices.IndexFunc(sec.lists, func(each *list) bool { return each.Gear == gear }); i >= 0 {
			return sec.lists[i]
		}
	}
	return nil
}

// label finds the name of a value at i. A long word may have one slip in it.
func (l *language) label(t tokens, i int) (found label, end int) {
	all, end := match(&l.labels, t, i)
	if end == i && t.isNumber(t.skip(t.skipWords(i, 2), links)) {
		all, end = mended(&l.labels, t, i)
	}
	if end == i {
		return label{}, i
	}
	return all[0], end
}

// mended is [match] for a phrase with one slip in a long word, its first or its second.
func mended[T comparable](lexicon *words.Lexicon[T], t tokens, i int) (meanings []T, end int) {
	const shortest = 6
	for n := 0; n < 2 && t.at(i+n).kind == word; n++ {
		if utf8.RuneCountInString(t[i+n].text) < shortest {
			continue
		}
		for _, text := range lexicon.Mend(t[i+n].text) {
			near := slices.Clone(t[i:min(len(t), i+2*longestLabel)])
			near[n].text = text
			if meanings, end = match(lexicon, near, 0); end > n {
				return meanings, i + end
			}
		}
	}
	return nil, i
}

// skipWords passes up to n words.
func (t tokens) skipWords(i, n int) int {
	for ; n > 0 && t.at(i).kind == word; n-- {
		i++
	}
	return i
}

// isScore reports whether a cell is the name of a score and no more.
func (l *language) isScore(cell tokens) bool {
	found, end := l.label(cell, cell.skip(0, ornaments))
	return found.score && cell.skip(cell.closing(cell.skip(end, ".")), ornaments+":.") == len(cell) && !cell.hasFigures()
}

// field finds the part of the game's form that a path leads to.
func field(fields []game.Field, path string) (found game.Field) {
	for id := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(fields, func(f game.Field) bool { return f.ID == id })
		if i < 0 {
			found.Name, found.NameEN, found.Required = id, "", false
			return found
		}
		found, fields = fields[i], fields[i].Fields
	}
	return found
}

// lastStep is the name of the member that a path leads to.
func lastStep(path string) string { return path[strings.Index(path, ".")+1:] }
