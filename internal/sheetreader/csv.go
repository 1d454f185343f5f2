package sheetreader

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"roundkeeper/internal/markup"
)

// laidOut reads the tables that a text holds as CSV, and what is around them as posts.
// A table in a post may show only once the markup is gone.
func (l *language) laidOut(text string) []markup.Line {
	source := strings.Split(text, "\n")
	return l.withTables(source, func(from, to int) []markup.Line {
		lines := markup.Lines(strings.Join(source[from:to], "\n"))
		texts := make([]string, len(lines))
		for i, each := range lines {
			texts[i] = strings.ReplaceAll(each.Text, "\t", " ") // rows are laid out already
		}
		return l.withTables(texts, func(from, to int) []markup.Line { return lines[from:to] })
	})
}

// withTables lays out each table among some lines, and leaves the stretches between them to rest.
func (l *language) withTables(lines []string, rest func(from, to int) []markup.Line) (all []markup.Line) {
	done, tried := 0, map[rune]int{}
	for i := range lines {
		for _, separator := range "\t;," {
			if i < max(done, tried[separator]) || !strings.ContainsRune(lines[i], separator) {
				continue
			}
			records, n := recordsFrom(lines[i:], separator)
			tried[separator] = i + n
			// Without quotes, cells between tabs read the same in a post.
			if separator == '\t' && !strings.Contains(strings.Join(lines[i:i+n], ""), `"`) || !l.isTable(records) {
				continue
			}
			all, done = append(all, rest(done, i)...), i+n
			for _, record := range records {
				all = append(all, markup.Line{Text: strings.Join(record, "\t")})
			}
		}
	}
	return append(all, rest(done, len(lines))...)
}

var plainFigure = regexp.MustCompile(`^[\d.,]+(?:[dд]\d\S*)?$`)

// recordsFrom reads the records that some lines start with, up to one that is not shaped
// like the first. It gives those that are not empty, and how many lines they take.
func recordsFrom(lines []string, separator rune) (records [][]string, taken int) {
	spaced := func(line string) bool {
		_, after, _ := strings.Cut(line, string(separator))
		return strings.HasPrefix(after, " ")
	}
	var pending [][]string // a subtitle, if more rows follow it
	for at, width := 0, 0; at < len(lines); {
		record, n := recordAt(lines[at:], separator)
		if at == 0 {
			if len(filled(record)) == 0 {
				return nil, 0 // or each of a run of empty rows would search all the rest
			}
			width = len(record)
		}
		switch alike := len(record) == width && spaced(lines[at]) == spaced(lines[0]); {
		case len(filled(record)) == 0:
		case len(record) == 1 && pending == nil && at > 0:
			pending = [][]string{record}
		case len(record) > max(width/2, 1) && !strings.Contains(record[0], ": ") && (alike || slices.ContainsFunc(record, plainFigure.MatchString)):
			records, pending, taken = append(append(records, pending...), record), nil, at+n
		default:
			return records, taken
		}
		at += n
	}
	return records, taken
}

var spaceAfterQuote = regexp.MustCompile(`"\pZ+([;,\t\n]|$)`)

// recordAt reads the record that starts some lines, and says how many it takes.
func recordAt(lines []string, separator rune) (record []string, n int) {
	const mostLines = 200
	record, n = strings.Split(lines[0], string(separator)), 1
	if quotes := strings.Count(lines[0], `"`); quotes > 0 {
		for ; quotes%2 == 1 && n < min(len(lines), mostLines); n++ {
			quotes += strings.Count(lines[n], `"`)
		}
		reader := csv.NewReader(strings.NewReader(spaceAfterQuote.ReplaceAllString(strings.Join(lines[:n], "\n"), `"$1`)))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, separator != '\t' && n == 1, separator != '\t' // a stray quote takes no other line
		n = 1
		if quoted, err := reader.Read(); err == nil {
			record, n = quoted, 1+strings.Count(strings.Join(quoted, ""), "\n")
		}
	}
	for i, cell := range record {
		record[i] = oneLine(cell)
	}
	return record, n
}

var lineBreaks = regexp.MustCompile(`[;,]?\s*[\n\t]\s*`)

// oneLine gives a CSV cell without its markup and its line breaks.
func oneLine(cell string) string {
	if strings.ContainsAny(cell, "<[") {
		var texts []string
		for _, each := range markup.Lines(cell) {
			texts = append(texts, each.Text)
		}
		cell = strings.Join(texts, "\n")
	}
	return markup.Clean(lineBreaks.ReplaceAllString(strings.TrimSpace(cell), "; "))
}

// isTable reports whether records have the names of values along a row or down a column.
func (l *language) isTable(records [][]string) bool {
	const searched = 200
	down := 0
	for i, record := range records[:min(len(records), searched)] {
		if cells := filled(record); len(cells) > 1 && l.isScore(tokenize(cells[0])) {
			down++
		}
		if i+1 < len(records) && len(records[i+1]) > len(record)/2 && l.headerOf(record) != nil && !strings.ContainsAny(strings.Join(record, ""), ":[<") {
			return true
		}
	}
	return down >= fewScores
}
