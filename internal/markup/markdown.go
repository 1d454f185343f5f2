package markup

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"roundkeeper/internal/words"
)

var (
	// quoteMark starts a quoted line in any language, and a face such as >_< does not.
	quoteMark = regexp.MustCompile(`^ *(?:>|&gt;)`)
	face      = regexp.MustCompile(`^ *(?:>|&gt;)[_.](?:<|&lt;)`)
	// blockEnd is BBCode that ends a paragraph, which Markdown does not know.
	blockEnd = regexp.MustCompile(`(?i)\[/(?:quote|code|spoiler|hide)`)

	blockParser = parser.NewParser(parser.WithBlockParsers(
		util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700), util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000)))
)

// markdownLines finds, by the offsets at which they start, the lines that
// Markdown shows as a quote, and those that it shows as code for their indent.
func markdownLines(post string) (quoted, indented map[int]bool) {
	if !strings.Contains(post, ">") && !strings.Contains(post, "&gt;") && !strings.Contains(post, "    ") {
		return nil, nil
	}
	// How a line starts decides its block. Parsing no more of it bounds the nesting.
	const deciding = 24
	var (
		outline []byte
		origins []int // of each byte's line, in the post
		at      int
	)
	for line := range strings.Lines(post) {
		start := words.Clip(strings.TrimSuffix(line, "\n"), deciding)
		switch {
		case face.MatchString(start), strings.HasPrefix(start, "~~~~"):
			start = "text"
		case !quoteMark.MatchString(start) && strings.Contains(line, "[/") && blockEnd.MatchString(line):
			start = ""
		}
		outline = append(append(outline, strings.ReplaceAll(start, "&gt;", ">")...), '\n')
		for len(origins) < len(outline) {
			origins = append(origins, at)
		}
		at += len(line)
	}
	quoted, indented = map[int]bool{}, map[int]bool{}
	var mark func(n ast.Node, lines map[int]bool)
	mark = func(n ast.Node, lines map[int]bool) {
		switch {
		case lines != nil:
		case n.Kind() == ast.KindBlockquote:
			lines = quoted
		case n.Kind() == ast.KindCodeBlock:
			lines = indented
		}
		for i := 0; lines != nil && i < n.Lines().Len(); i++ {
			lines[origins[n.Lines().At(i).Start]] = true
		}
		for child := n.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
			mark(child, lines)
		}
	}
	mark(blockParser.Parse(text.NewReader(outline)), nil)
	return quoted, indented
}
