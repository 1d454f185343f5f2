package markup

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Line is one line of a text whose layout matters, such as a character sheet.
type Line struct {
	// Text has no markup. Tabs part the cells of a table's row.
	Text string
	// Strong is set if it starts bold, centred or large, or titles a spoiler.
	Strong bool
	// Listed is set if it had a bullet or a number before it.
	Listed bool
	// QuoteOf is what the quote that it lies in gives as its author, if anything.
	QuoteOf string
	// Rule is set, with no text, for a line drawn across the page, and End for
	// the end of a spoiler.
	Rule, End bool
}

// These stand for layout while the other markup is taken out. They are for
// private use, so no text means anything by them.
const (
	cellMark              = "\ue000"
	strongMark            = "\ue001"
	endMark               = "\ue002"
	pipeMark              = "\ue003"
	citeMark, unquoteMark = "\ue004", "\ue005"
)

var (
	ownMarks = strings.NewReplacer(cellMark, "", strongMark, "", endMark, "", pipeMark, "", citeMark, "", unquoteMark, "",
		"\t", cellMark, `\|`, pipeMark, "\r\n", "\n")
	htmlTag  = regexp.MustCompile(`(?i)<(?:/(?:b|i|u|p|strong|em|div|span|t[drh]|table|li|h[1-6]|details|pre)|br ?/?|p|td)>`)
	tableRow = regexp.MustCompile(`(?is)\s*\[tr(?:[= ][^\[\]]*)?\](.*?)\[/tr\]\s*`)
	tableEnd = regexp.MustCompile(`(?i)\[/table\] *\n?`)
	cellTag  = regexp.MustCompile(`(?i)\s*(?:\[/t[dh]\]\s*)?\[t[dh](?:[= ][^\[\]]*)?\]\s*`)

	layoutTags = []struct {
		tag  *regexp.Regexp
		with string
	}{
		{regexp.MustCompile(`(?i)\[(?:spoiler|спойлер|details)[= ]([^\n\[\]]*(?:\[[^\n\[\]]*\][^\n\[\]]*)*?)\]`), "\n" + strongMark + "$1\n"},
		{regexp.MustCompile(`(?i)\[/(?:spoiler|спойлер|details|hide)\]`), "\n" + endMark + "\n"},
		{regexp.MustCompile(`(?i)\[(?:quote|цитата)(?:[= ]([^\n\[\]]*))?\]`), "\n" + citeMark + "$1\n"},
		{regexp.MustCompile(`(?i)\[/(?:quote|цитата)\]`), "\n" + unquoteMark},
		{regexp.MustCompile(`(?i)\[/?(?:spoiler|спойлер|details|hide|code|код|pre|block|float|box|tbody|thead|html)(?:[= ][^\n\[\]]*)?\]`), "\n"},
		{regexp.MustCompile(`(?i)\[hr ?/?\](?:\[/hr\])?`), "\n---\n"},
		{regexp.MustCompile(`(?i)\[(?:b|center|align|size|h[1-6]?|heading)(?:[= ][^\n\[\]]*)?\]|\[/(?:h|heading|th)\]|(?m:^ *#{1,6} )|\*\*`), strongMark},
		{regexp.MustCompile(`\n[ ` + strongMark + `]*\[\*\]|\n?\[li\]`), "[*]"},
		{regexp.MustCompile(`(?i)\n?\[/?(?:list|ul|ol)(?:=[^\n\[\]]*)?\]|\[/li\]`), ""},
		// Tildes that stand apart from the words are an ornament, and strike nothing out.
		{regexp.MustCompile(`~{3,}|~~ ([^~\n]*) ~~`), "---$1---"},
		{regexp.MustCompile(`!\[[^\]\n]*\]\([^)\n]*\)|\[([^\]\n]*)\]\(https?:[^)\n]*\)`), "$1"},
		{regexp.MustCompile("(?m)^ *```\\w*|`|^(?: *> ?)+"), ""},
	}

	bullet = regexp.MustCompile(`^(?:[•·▪■◆●○►▸➤✦*+–—-] *(\D)|[•*+–—-] +(\d)|\d{1,2}(?:\.\d{1,2})*[.)] *([^\d\s])|\d{1,2}[.)] +(\d))`)
	pipes  = regexp.MustCompile(` *[|│║┃] *`)
)

// Lines gives every line of a text in BBCode, HTML, Markdown or none of them.
// Unlike [Read], it keeps quotes and code, in which people frame what they
// post, and the cells of tables. What is struck through is left out.
func Lines(text string) []Line {
	text = ownMarks.Replace(text)
	if htmlTag.MatchString(text) {
		text = layoutOfHTML(text)
	}
	text = tableRow.ReplaceAllStringFunc(text, rowOfCells)
	text = tableEnd.ReplaceAllString(text, "\n")
	for _, t := range layoutTags {
		text = t.tag.ReplaceAllString(text, t.with)
	}
	var lines []Line
	authors := []string{""} // of the quotes that are open
	for text := range strings.Lines(Unstruck(asShown(text))) {
		if author, opens := strings.CutPrefix(text, citeMark); opens {
			authors = append(authors, cmp.Or(authors[len(authors)-1], strings.TrimSpace(author)))
			continue
		}
		if rest, closes := strings.CutPrefix(text, unquoteMark); closes {
			text, authors = rest, authors[:max(len(authors)-1, 1)]
		}
		if line, shown := layoutOf(text); shown {
			line.QuoteOf = authors[len(authors)-1]
			lines = append(lines, line)
		}
	}
	return lines
}

// rowOfCells writes a table's row on one line, unless its cells hold lines of
// their own: such a table only sets blocks side by side.
func rowOfCells(row string) string {
	cells := cellTag.Split(strings.TrimSpace(tableRow.FindStringSubmatch(row)[1]), -1)[1:]
	between := cellMark
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(strings.TrimSuffix(cell, "[/td]")); strings.Contains(cells[i], "\n") {
			between = "\n"
		}
	}
	return "\n" + strings.Join(cells, between)
}

func layoutOf(text string) (line Line, shown bool) {
	text = strings.TrimSpace(text)
	if text == endMark {
		return Line{End: true}, true
	}
	before, _, marked := strings.Cut(text, strongMark)
	line.Strong = marked && !strings.ContainsFunc(before, unicode.IsLetter)
	text = strings.TrimSpace(strings.ReplaceAll(text, strongMark, ""))
	framed := pipes.MatchString(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		// The lines that frame a table part nothing.
		ofTable := framed || strings.ContainsAny(text, "+┼┬┴╬╦╩"+cellMark)
		return Line{Rule: len(text) >= len("---")}, !ofTable
	}
	// A mark at both ends of a line is an ornament, and no bullet.
	ornament := strings.ContainsAny(text[:1], "*+-") && strings.HasSuffix(text, text[:1])
	if rest := bullet.ReplaceAllString(text, "$1$2$3$4"); rest != text && !ornament {
		text, line.Listed = rest, true
	}
	if framed {
		text = strings.TrimSuffix(strings.TrimPrefix(pipes.ReplaceAllString(text, cellMark), cellMark), cellMark)
	}
	cells := strings.Split(text, cellMark)
	for i, cell := range cells {
		cells[i] = Clean(strings.ReplaceAll(cell, pipeMark, "|"))
	}
	line.Text = strings.Join(cells, "\t")
	return line, true
}

// layoutOfHTML writes HTML as the BBCode that would be laid out the same. A
// line break in it counts, since people mix tags with plain lines.
func layoutOfHTML(text string) string {
	var w layoutWriter
	if root, err := html.Parse(strings.NewReader(text)); err == nil {
		w.children(root)
	}
	return w.String()
}

type layoutWriter struct {
	strings.Builder
	// broken is set if a tag has just ended a line, which a line break in the source then repeats.
	broken bool
}

var escapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (w *layoutWriter) children(n *html.Node) {
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

func (w *layoutWriter) text(text string) {
	if w.broken {
		rest := strings.TrimLeft(text, " \n"+cellMark)
		if rest != "" && strings.Count(text[:len(text)-len(rest)], "\n") > 1 {
			rest = "\n" + rest
		}
		text = rest
	}
	w.WriteString(text)
	w.broken = w.broken && text == ""
}

func (w *layoutWriter) line() {
	if !w.broken && !strings.HasSuffix(w.String(), "\n") {
		w.WriteString("\n")
	}
	w.broken = true
}

func (w *layoutWriter) within(before string, n *html.Node, after string) {
	w.text(before)
	w.children(n)
	w.text(after)
}

func (w *layoutWriter) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.text(escapeHTML.Replace(n.Data))
		return
	case hasClass(n, "post-sig", "signature", "lastedit"):
		return
	case hasClass(n, "strike", "bbcode-s", "bbs") || strings.Contains(attribute(n, "style"), "line-through"):
		return
	case hasClass(n, "answer-box", "quote", "bbCodeBlock--quote"):
		w.within("[quote=author]", n, "[/quote]")
		return
	}
	switch n.DataAtom {
	case atom.Script, atom.Style, atom.Template, atom.Head, atom.S, atom.Del, atom.Strike:
	case atom.Br:
		w.WriteString("\n")
		w.broken = true
	case atom.B, atom.Strong:
		w.within(strongMark, n, "")
	case atom.Hr:
		w.block("---", n)
	case atom.Li:
		w.block("• ", n)
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Summary, atom.Caption, atom.Center:
		w.block(strongMark, n)
	case atom.P, atom.Div, atom.Ul, atom.Ol, atom.Dl, atom.Dt, atom.Dd, atom.Blockquote, atom.Pre, atom.Details, atom.Cite:
		w.block("", n)
	case atom.Table:
		w.within("[table]", n, "[/table]")
	case atom.Tr:
		w.row(n)
	default:
		w.children(n)
	}
}

func (w *layoutWriter) block(start string, n *html.Node) {
	w.line()
	w.WriteString(start)
	w.broken = start != "---"
	w.children(n)
	w.line()
	if n.DataAtom == atom.Details || hasClass(n, "spoiler-box", "hide-box", "bbCodeSpoiler") {
		w.WriteString(endMark + "\n")
	}
}

func (w *layoutWriter) row(n *html.Node) {
	w.text("[tr]")
	for child := range n.ChildNodes() {
		if child.Type == html.ElementNode {
			var cell layoutWriter
			cell.children(child)
			w.text("[td]" + strings.Trim(cell.String(), " \n"+cellMark))
		}
	}
	w.text("[/tr]")
	w.broken = true
}
