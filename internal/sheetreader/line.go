package sheetreader

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"roundkeeper/internal/markup"
	sw "roundkeeper/internal/sheetwords"
)

// longestLine is in bytes. One that is longer is prose, and is not looked into.
const longestLine = 6000

// longestUse is in characters, and likewise. A report's is at most six changes of 2,000
// characters of JSON, which words make up to four times as long, and 50 named modifiers.
const longestUse = 64_000

// longestLabel is in words.
const longestLabel = 4

// line is one of the text's, or one that stands for a table's row or cell.
type line struct {
	markup.Line
	t tokens
	// words counts those among its tokens, and chatty is set if one belongs in prose.
	words  int
	chatty bool
	// shown is the line as an answer quotes it.
	shown string
	// opens is set if a table says that a character starts here, and cell if
	// the line is one value of his.
	opens, cell bool
	// shifted is set for a cell of a row that has more numbers than its table has columns.
	shifted bool
	// foreign is set if it is nobody's: a table's totals, a form's template.
	foreign bool
	// told is set once it is a part of a biography that is headed as one.
	told bool

	// use and code are as a sheet's report puts them at a row's end, and have no tokens.
	// noted is set once an entry has taken them.
	use, code string
	noted     bool

	// values are those that it may state, and firstValue is where they start.
	values     []statement
	firstValue int
}

var (
	usePrint  = regexp.MustCompile(`(?:^|[;,:.] )((?i:применение|use) \(\d.*)`)
	codePrint = regexp.MustCompile(`; (?:код «|id “)(.+)[»”]$`)
)

func newLine(from markup.Line) *line {
	l := &line{Line: from, shown: strings.Join(filled(strings.Split(from.Text, "\t")), " | ")}
	text, code := cutEnd(from.Text, codePrint)
	if text, use := cutEnd(text, usePrint); len(text) <= longestLine && utf8.RuneCountInString(use) <= longestUse {
		l.t, l.use, l.code = tokenize(text), use, code
		l.words, l.chatty = l.t.count(word), l.t.mentions(proseWord)
	}
	return l
}

// cutEnd parts a text into what stands before a pattern, and that pattern's group.
func cutEnd(text string, pattern *regexp.Regexp) (before, group string) {
	if at := pattern.FindStringSubmatchIndex(text); at != nil {
		return text[:at[0]], text[at[2]:at[3]]
	}
	return text, ""
}

// saying is a line to be read as another text, and shown as it was.
func (l *line) saying(text string) *line {
	next := newLine(markup.Line{Text: text, Listed: l.Listed, QuoteOf: l.QuoteOf})
	next.shown = l.shown
	return next
}

func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

func (l *line) blank() bool { return l.shown == "" }

func (l *line) cells() []string { return strings.Split(l.Text, "\t") }

func (l *line) isRow() bool { return strings.Contains(l.Text, "\t") }

// text is the line from one token up to another, as it was typed.
func (l *line) text(start, end int) string {
	if start >= end {
		return ""
	}
	return strings.Join(strings.Fields(l.Text[l.t[start].start:l.t[end-1].end]), " ")
}

// unread reports whether the line has a number that nothing accounts for.
func (l *line) unread() bool {
	if (l.t == nil || l.use != "") && !l.noted {
		return !l.told && strings.ContainsFunc(l.Text, isDigit)
	}
	for i, t := range l.t {
		if l.t.isFigure(i) && !t.used {
			return !l.told
		}
	}
	return false
}

// lines rewrites those of a text so that each can be read from left to right.
func (l *language) lines(laidOut []markup.Line) ([]*line, error) {
	var all []*line
	for _, each := range singleSpaced(laidOut) {
		all = append(all, newLine(each))
	}
	t := tables{language: l}
	if all = t.untabled(l.aligned(all)); t.repeated > MaxText {
		return nil, tooMany(MaxText, "знаков в заголовках таблиц, считая заголовок при каждой ячейке", "characters in tables' titles, counting a title for each of its cells")
	}
	all = l.joined(all)
	for _, each := range all {
		if each.values, each.firstValue = l.values(each.t); l.isLoss(each.t) {
			each.values, each.firstValue = nil, -1
		}
	}
	l.disown(all)
	disownCompanions(all)
	return all, nil
}

// isLoss reports whether a line is an injury's, whose numbers are no scores: "Травма (торс): Сила −2".
func (l *language) isLoss(t tokens) bool {
	return slices.ContainsFunc(l.sections, func(sec *section) bool {
		_, kind := match(&sec.choices, t, 0)
		return sec.lists[0].Shape == sw.Nameless && kind > 0 && t.is(kind, "(")
	})
}

// disown sets aside a template's scores, and quotes whose scores the text goes on to give anew.
func (l *language) disown(lines []*line) {
	quoted := func(ln *line) bool {
		t := tokenize(ln.QuoteOf[:min(len(ln.QuoteOf), 100)])
		title, _ := l.heading(t, t.skip(0, ornaments)) // a quote may only be a box with a title
		return len(t) > 0 && !title.found()
	}
	own := map[string]bool{}
	for _, ln := range lines {
		ln.foreign = ln.foreign || len(ln.values) > 0 && ln.labelled(templateLabel) == ln.firstValue && ln.firstValue > 0
		for _, path := range ln.scores() {
			own[path] = own[path] || !quoted(ln) && !ln.foreign
		}
	}
	outdated := slices.ContainsFunc(lines, func(ln *line) bool {
		return quoted(ln) && slices.ContainsFunc(ln.scores(), func(path string) bool { return own[path] })
	})
	for _, ln := range lines {
		if ln.foreign = ln.foreign || outdated && quoted(ln); ln.foreign {
			ln.values = nil
		}
	}
}

// disownCompanions sets aside the paragraph under a title such as "Мех «Атлас»",
// unless it comes before any score, or has enough of them to be a character.
func disownCompanions(lines []*line) {
	begun := false
	for i, title := range lines {
		begun = begun || len(title.scores()) > 0
		if !begun || !title.Strong || !title.t.has(0, foreignLabel) || title.t.holds(":") {
			continue
		}
		end, scores, figures := i+1, 0, false
		for ; end < len(lines) && !lines[end].blank() && !lines[end].Strong; end++ {
			scores, figures = scores+len(lines[end].scores()), figures || lines[end].t.hasFigures()
		}
		if figures && scores < fewScores {
			for _, ln := range lines[i:end] {
				ln.foreign, ln.values = true, nil
			}
		}
	}
}

// singleSpaced takes out the blank line that some editors put after every other.
func singleSpaced(lines []markup.Line) []markup.Line {
	const fewest = 5
	var kept []markup.Line
	for i, each := range lines {
		after := i > 0 && lines[i-1].Text != ""
		if after && each.Text != "" && !strings.Contains(each.Text, "\t") {
			return lines
		}
		if !after || each.Text != "" || each.Rule || each.End {
			kept = append(kept, each)
		}
	}
	if blanks := len(lines) - len(kept); len(kept) < fewest || 2*blanks < len(kept) {
		return lines
	}
	return kept
}

var (
	gaps = regexp.MustCompile(` {2,}`)
	// columnGaps tell columns from a slip of the finger.
	columnGaps = regexp.MustCompile(` {3}|  .*  |  \d|\d  `)
)

// aligned parts into cells the columns that are set out with spaces.
func (l *language) aligned(lines []*line) []*line {
	retext := func(i int, cells ...string) {
		from := lines[i].Line
		from.Text = strings.Join(cells, "\t")
		lines[i] = newLine(from)
	}
	for i := range lines {
		header := l.spacedHeader(lines[i])
		for j := i + 1; header != nil && j < len(lines); j++ {
			row := strings.FieldsFunc(lines[j].Text, func(r rune) bool { return strings.ContainsRune(" \t/,", r) })
			name := len(row) - len(header)
			if name < 0 || slices.ContainsFunc(row[name:], func(cell string) bool { return !isDigit(rune(cell[0])) }) {
				break
			}
			retext(i, append([]string{""}, header...)...)
			retext(j, append([]string{strings.Join(row[:name], " ")}, row[name:]...)...)
		}
		if !lines[i].isRow() && columnGaps.MatchString(lines[i].Text) {
			retext(i, gaps.Split(lines[i].Text, -1)...)
		}
	}
	return lines
}

// spacedHeader parts "ББ НС Сила воли" into the names of its columns.
func (l *language) spacedHeader(ln *line) (header []string) {
	if ln.isRow() || ln.t.hasFigures() {
		return nil
	}
	scores := 0
	for i := ln.t.past(0, nameLabel); i < len(ln.t); i = ln.t.skip(i, "./,:") {
		b, end := l.label(ln.t, i)
		if b.score {
			scores++
		}
		end = max(end, i+1)
		header, i = append(header, ln.text(i, end)), end
	}
	if scores < fewScores || 2*scores < len(header) {
		return nil
	}
	return header
}

// joined puts a value that stands on a line of its own beside its label.
func (l *language) joined(lines []*line) []*line {
	var all []*line
	for i := 0; i < len(lines); i++ {
		this, next := lines[i], i+1
		if next+1 < len(lines) && lines[next].blank() && !lines[next].Rule {
			next++
		}
		if next < len(lines) && !this.cell && l.awaits(this.t, lines[next].t) {
			this, i = newLine(markup.Line{Text: strings.TrimRight(this.Text, ":\t ") + ": " + lines[next].Text, QuoteOf: this.QuoteOf}), next
		}
		all = append(all, this)
	}
	return all
}

func (l *language) awaits(label, value tokens) bool {
	switch {
	case len(value) == 0 || label.hasFigures() || label.count(word) == 0 || label.count(word) > longestLabel:
		return false
	case label.whole(nameLabel, nicknameLabel, playerLabel, profileLabel):
		return !slices.ContainsFunc(value, func(t token) bool { return t.text == ":" }) && !value.whole(nameLabel, profileLabel, scoresHeading)
	}
	_, heading := match(&l.headings, label, 0)
	return (heading == 0 || l.isScore(label)) && value.isFigure(0) && (value.count(word) == 0 || value.count(word) == 1 && len(value[len(value)-1].text) <= len("од"))
}
