package sheetreader

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"roundkeeper/internal/markup"
)

// fewScores together are a sheet, and no accident of wording.
const fewScores = 3

// column is what a table's header says of the cells under it.
type column struct {
	title string
	role  role
	// value is set for one of the sheet's own, and property for one of an entry's.
	score, value, property, heading bool
	// weapon is set if it names one, and ofWeapon if it says something of that.
	weapon, ofWeapon bool
}

type header []column

var numberedTitle = regexp.MustCompile(`^(.*\pL)[ _№#]*\d$`)

func (l *language) columnOf(cell string) column {
	title, _, _ := strings.Cut(cell, ",") // a unit may follow
	if numbered := numberedTitle.FindStringSubmatch(title); numbered != nil {
		if c := l.columnOf(numbered[1]); (c.heading || c.property) && !c.value {
			return c // "Оружие 2"
		}
	}
	t := tokenize(title)
	c := column{title: strings.TrimRight(title, ": ")}
	start := t.skip(0, ornaments)
	ends := func(end int) bool {
		end = t.skip(end, ".")
		return end > start && t.skip(t.closing(end), ornaments+":.") == len(t)
	}
	b, end := l.label(t, start)
	_, place := match(&l.places, t, t.skip(t.past(start, armourLabel), ".:-("))
	lists, heading := match(&l.headings, t, start)
	c.score, c.heading = b.score && ends(end), heading > start && len(t) <= heading+2
	c.heading = c.heading && !c.score // "умение стрелять" heads no skills
	c.value = ends(end) || ends(t.skip(place, ")")) || t.has(start, armourLabel)
	c.weapon = c.heading && lists[0].Gear == "weapon"
	for _, s := range l.sections {
		if blanks, end := match(&s.before, t, start); ends(end) {
			c.property, c.ofWeapon = true, c.ofWeapon || !c.value && blanks[0].list.Gear == "weapon"
		}
	}
	if r, end := t.which(start, nameLabel, entryLabel, scoresHeading, totalColumn, valueColumn, partColumn, rowNumber,
		playerLabel, nicknameLabel, profileLabel, asideLabel, biographyHeading, storyHeading); ends(end) {
		c.role = r
	}
	if t.is(0, "№#") {
		c.role = rowNumber
	}
	return c
}

// headerOf reads a row as a header, and gives nil if it is none.
func (l *language) headerOf(cells []string) header {
	const widest, longestTitle = 200, 100
	if len(cells) < 2 || len(cells) > widest || slices.ContainsFunc(cells, func(c string) bool { return c != "" && isDigit(rune(c[0])) || len(c) > longestTitle }) {
		return nil
	}
	h := make(header, len(cells))
	for i, cell := range cells {
		h[i] = l.columnOf(cell)
	}
	if h.scores() < fewScores && slices.ContainsFunc(cells, func(c string) bool { return strings.ContainsFunc(c, isDigit) }) {
		return nil
	}
	known := h.count(func(c column) bool { return c.value || c.property || c.heading || c.role != noRole })
	if h.scores() >= fewScores || known >= 2 && 2*known > len(filled(cells)) {
		return h
	}
	return nil
}

func (h header) count(is func(column) bool) (n int) {
	for _, c := range h {
		if is(c) {
			n++
		}
	}
	return n
}

func (h header) scores() int { return h.count(func(c column) bool { return c.score }) }

func (h header) find(roles ...role) int {
	for _, r := range roles {
		if i := slices.IndexFunc(h, func(c column) bool { return c.role == r }); i >= 0 {
			return i
		}
	}
	return -1
}

// ofValues reports whether its columns are a sheet's own values, and its rows thus characters.
func (h header) ofValues() bool {
	values := h.count(func(c column) bool { return c.value })
	return h.scores() >= fewScores || values >= 2 && !h[0].heading && values > h.count(func(c column) bool { return c.property && !c.value })
}

// tables rewrites those of one text.
type tables struct {
	*language
	// repeated counts the characters of the titles that have been put beside cells.
	repeated int
}

// repeat gives a column's title once more. Past the limit it gives none, so
// that long titles over many cells cannot multiply the text.
func (l *tables) repeat(c column) string {
	if l.repeated <= MaxText {
		l.repeated += utf8.RuneCountInString(c.title)
	}
	if l.repeated > MaxText {
		return ""
	}
	return c.title
}

// untabled rewrites the rows of tables as lines that name each of their values.
func (l *tables) untabled(lines []*line) []*line {
	var all []*line
	for i, searched := 0, 0; i < len(lines); {
		if i >= searched && lines[i].isRow() {
			rows := rowsFrom(lines[i:], func(*line) bool { return false })
			searched = i + len(rows)
			if party := l.byColumns(rows); party != nil {
				all, i = append(all, party...), searched
				continue
			}
		}
		h := l.headerOf(lines[i].cells())
		var rows []*line
		if h != nil {
			rows = rowsFrom(lines[i+1:], func(row *line) bool { return row.blank() && h.scores() < fewScores || l.headerOf(row.cells()) != nil })
		}
		switch {
		case len(rows) == 0:
			all = append(all, lines[i])
		case h.ofValues():
			all = append(all, l.byRows(h, rows)...)
		default:
			all = append(all, l.entries(h, lines[i], rows)...)
		}
		i += 1 + len(rows)
	}
	return all
}

// rowsFrom gives the rows that some lines start with, and the blank lines among them.
func rowsFrom(lines []*line, stops func(*line) bool) []*line {
	end := 0
	for i, each := range lines {
		if !each.isRow() && !each.blank() || stops(each) {
			break
		}
		if each.isRow() {
			end = i + 1
		}
	}
	return lines[:end]
}

func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return cells[i]
}

// byColumns reads a table with a character in each column, and gives nil for any other.
func (l *tables) byColumns(rows []*line) []*line {
	rows = slices.DeleteFunc(slices.Clone(rows), (*line).blank)
	first, margin, scores := -1, 0, 0
	for i, row := range rows {
		if cells := filled(row.cells()); len(cells) > 2 && l.isScore(tokenize(cells[0])) && row.t.count(word) == tokenize(cells[0]).count(word) {
			if scores++; first < 0 {
				first, margin = i, slices.Index(row.cells(), cells[0])
			}
		}
	}
	if scores < fewScores {
		return nil
	}
	titleOf := func(row *line) string { return cellAt(row.cells(), margin) }
	names := slices.IndexFunc(rows[:first], func(row *line) bool { return tokenize(titleOf(row)).whole(nameLabel) })
	if names < 0 {
		names = slices.IndexFunc(rows[:first], func(row *line) bool { return len(filled(row.cells()[min(margin+1, len(row.cells())):])) > 1 })
	}
	if names < 0 || !l.areNames(rows[names].cells()[margin+1:]) {
		return nil
	}
	h := header{{role: nameLabel}}
	for _, row := range rows[names+1:] {
		h = append(h, l.columnOf(titleOf(row)))
	}
	party := slices.Clone(rows[:names])
	for at := margin + 1; at < min(len(rows[names].cells()), margin+2+MaxDrafts); at++ {
		var cells []string
		for _, row := range rows[names:] {
			cells = append(cells, cellAt(row.cells(), at))
		}
		if cells[0] != "" {
			party = append(party, l.character(h, cells, 0)...)
		}
	}
	return party
}

func (l *language) areNames(cells []string) bool {
	cells = filled(cells)
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool {
		c := l.columnOf(cell)
		return c.role == valueColumn || c.role == totalColumn || c.role == partColumn || c.role == profileLabel || isDigit(rune(cell[0]))
	})
}

// byRows reads a table whose header names values: a party, or one character's scores.
func (l *tables) byRows(h header, rows []*line) (all []*line) {
	rows = slices.DeleteFunc(slices.Clone(rows), (*line).blank)
	name := h.nameColumn(rows[0].cells())
	if total := slices.IndexFunc(rows, func(row *line) bool { return tokenize(row.cells()[0]).whole(totalColumn) }); total >= 0 && name < 0 {
		rows[0], rows[total] = rows[total], rows[0]
	}
	for i, row := range rows {
		cells := row.cells()
		first := tokenize(cellAt(filled(cells), 0))
		switch b, _ := l.label(first, 0); {
		case name < 0 && i > 0 && (first.whole(partColumn, valueColumn) || !first.whole(nameLabel) && first.count(word) == 0 && h.repeats(l.language, rows[0], row)):
		case name < 0 && i > 0 && first.count(word) > 0, b.Blank != nil && len(filled(cells)) <= 2:
			all = append(all, row) // the table has ended, and its lines go on
		case name >= 0 && (first.whole(summaryRow) || len(filled(cells)) == 1):
			row.foreign = true
			all = append(all, row)
		default:
			lines := l.character(h, cells, name)
			for _, each := range lines {
				each.QuoteOf = row.QuoteOf
			}
			if len(lines) > 0 && name < 0 && len(rows) > 1 && h.scores() >= fewScores && i > 0 {
				lines[0].opens = true
			}
			all = append(all, lines...)
		}
	}
	return all
}

// repeats reports whether a row holds only the modifiers of the row above.
func (h header) repeats(l *language, above, row *line) bool {
	i := slices.IndexFunc(h, func(c column) bool { return c.score })
	score, under := tokenize(cellAt(above.cells(), i)), tokenize(cellAt(row.cells(), i))
	n := under.skip(0, "+-(")
	return i >= 0 && under.isNumber(n) && float64(l.Modifier(int(score.at(0).value))) == under[n].value*under.sign(n)
}

// nameColumn is -1 if the table has none.
func (h header) nameColumn(row []string) int {
	if i := h.find(nameLabel, entryLabel, nicknameLabel); i >= 0 {
		return i
	}
	for i, c := range h {
		cell := tokenize(cellAt(row, i))
		if c.score || h.scores() < fewScores {
			break
		}
		if c.role != rowNumber && cell.count(word) > 0 && !cell.whole(totalColumn, valueColumn, partColumn) {
			return i
		}
	}
	return -1
}

// character writes a line for each filled cell. A row with no name goes on from the one above.
func (l *tables) character(h header, cells []string, name int) (lines []*line) {
	shifted := slices.ContainsFunc(cells[min(len(h), len(cells)):], plainFigure.MatchString)
	add := func(text, shown string) {
		next := newLine(markup.Line{Text: text})
		next.shown, next.cell, next.shifted = shown, true, shifted
		lines = append(lines, next)
	}
	if cell := cellAt(cells, name); cell != "" {
		add("name: "+cell, cell)
		lines[0].opens = true
	}
	for _, i := range h.order(len(cells)) {
		var c column
		cell := plainNumber(cells[i])
		if i < len(h) {
			c = h[i]
		}
		switch {
		case i == name, c.role == rowNumber, strings.Trim(cell, "-–—") == "":
		case c.title != "":
			cell = l.repeat(c) + ": " + cell
			add(cell, cell)
		case !tokenize(cell).whole(totalColumn, valueColumn, partColumn):
			add(cell, cell)
		}
	}
	return lines
}

// order lists some columns so that all that is said of a weapon follows its name.
func (h header) order(columns int) []int {
	weapon := slices.IndexFunc(h, func(c column) bool { return c.weapon })
	all, place := make([]int, columns), make([]int, columns)
	for i := range all {
		all[i], place[i] = i, 2*i
		switch {
		case i >= len(h):
		case h[i].weapon:
			weapon = i
		case h[i].ofWeapon && weapon >= 0:
			place[i] = 2*weapon + 1
		}
	}
	slices.SortStableFunc(all, func(a, b int) int { return place[a] - place[b] })
	return all
}

var (
	spacedThousands = regexp.MustCompile(`^\d{1,3}( \d{3})+$`)
	// 1,200 may be a fraction or a thousand, and 3E+1 is no way to write a sheet.
	doubtfulNumber = regexp.MustCompile(`^([1-9]\d{0,2}[,.]\d{3}|[\d,.]+[eE][+-]?\d+)$`)
)

// plainNumber undoes a spreadsheet's way with a number, or marks it as in doubt.
func plainNumber(cell string) string {
	switch {
	case spacedThousands.MatchString(cell):
		return strings.ReplaceAll(cell, " ", "")
	case doubtfulNumber.MatchString(cell):
		return "?" + cell
	}
	return cell
}

// entries reads a table with a score, a weapon or the like in each row.
func (l *tables) entries(h header, top *line, rows []*line) (all []*line) {
	name := slices.IndexFunc(h, func(c column) bool {
		return c.heading || c.role == nameLabel || c.role == entryLabel || c.title != "" && c.role != rowNumber
	})
	name = max(name, 0)
	if h[name].heading || h[name].role == scoresHeading || h[name].value {
		all = append(all, top.saying(h[name].title))
	}
	if slices.ContainsFunc(h[name+1:], func(c column) bool { return c.role == scoresHeading && c.title == h[name].title }) {
		return append(all, rows...) // two tables side by side, which read as they are
	}
	value := h.find(totalColumn, valueColumn)
	for _, row := range rows {
		cells := row.cells()
		first := l.columnOf(cellAt(cells, name))
		switch {
		case value >= 0 && cellAt(cells, value) != "" && (first.value || h[name].role == scoresHeading) && len(filled(cells)) <= len(h):
			remarks := slices.DeleteFunc(slices.Clone(cells[name+1:]), func(cell string) bool { return strings.ContainsFunc(cell, isDigit) })
			all = append(all, row.saying(cells[name]+": "+cells[value]+" ("+strings.Join(filled(remarks), ", ")+")"))
		case first.value && !h[name].heading, first.score, first.heading, len(cells) > len(h), len(filled(cells)) == 1 && !h[name].heading, h.count(func(c column) bool { return c.property }) == 0:
			all = append(all, row)
		default:
			entry := row.saying(l.entry(h, cells, name))
			entry.Listed = true
			all = append(all, entry)
		}
	}
	return all
}

// entry writes a row as "name: (title: cell; title: cell)".
func (l *tables) entry(h header, cells []string, name int) string {
	var parts []string
	for i, cell := range cells {
		t := tokenize(cell)
		switch {
		case i == name, h[i].role == rowNumber, strings.Trim(cell, "-–—") == "", t.whole(nothing):
		case cell == "+", t.whole(affirmation):
			parts = append(parts, l.repeat(h[i]))
		case !h[i].property && !t.isFigure(t.skip(0, "+-")):
			parts = append(parts, cell)
		default:
			parts = append(parts, l.repeat(h[i])+": "+plainNumber(cell))
		}
	}
	return cellAt(cells, name) + ": (" + strings.Join(parts, "; ") + ")"
}
