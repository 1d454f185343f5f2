package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// fromHTML writes a forum's rendered post as the BBCode that would show the
// same. Quotes, code, pictures, signatures and masks are left out. So is all of a
// post whose elements nest deeper than the parser goes, which no forum's do.
func fromHTML(post string) string {
	var w writer
	if root, err := html.Parse(strings.NewReader(post)); err == nil {
		w.children(root)
	}
	return mask.ReplaceAllString(w.String(), "")
}

const maskTags = `(?:nick?|sta(?:tus)?|icon|ava|sign|sgn)`

// mask is how a post on mybb's role-playing forums gives its author another name,
// picture or signature. A script on the page applies it, so the forum leaves it as text.
var mask = regexp.MustCompile(`(?is)\[` + maskTags + `\].*?\[/` + maskTags + `\]`)

type writer struct{ strings.Builder }

// asText keeps what was text from reading as HTML, Markdown or a new line.
var asText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'", "\r", " ", "\n", " ")

// The classes by which forums mark what a post's author did not say in it.
var foreignClasses = []string{
	"quote-box", "quote", "bbCodeBlock--quote", "code-box", "codebox", "bbCodeBlock--code", "post-sig", "signature", "lastedit", "hvmask",
}

// asBlock is the style by which mybb sets aligned text on lines of its own.
var asBlock = regexp.MustCompile(`display: ?block`)

func (w *writer) children(n *html.Node) {
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

func (w *writer) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.WriteString(asText.Replace(n.Data))
	case n.DataAtom == atom.Details, hasClass(n, "spoiler-box", "hide-box", "bbCodeSpoiler"):
		w.spoiler(n)
	case hasClass(n, foreignClasses...):
		w.line()
	case hasClass(n, "strike", "bbcode-s", "bbs") || strings.Contains(attribute(n, "style"), "line-through"):
		w.within("[s]", n, "[/s]")
	case n.DataAtom == atom.Span && asBlock.MatchString(attribute(n, "style")):
		w.block(n)
	default:
		w.element(n)
	}
}

func (w *writer) element(n *html.Node) {
	switch n.DataAtom {
	case atom.Script, atom.Style, atom.Template, atom.Q, atom.Head:
	case atom.Blockquote, atom.Pre:
		w.line()
	case atom.Code:
		w.within("[code]", n, "[/code]")
	case atom.S, atom.Del, atom.Strike:
		w.within("[s]", n, "[/s]")
	case atom.Br:
		w.WriteString("\n")
	case atom.Li:
		w.line()
		w.within("• ", n, "")
		w.line()
	case atom.P:
		w.line()
		w.within("", n, "\n\n")
	case atom.Div, atom.Ul, atom.Ol, atom.Tr, atom.Hr, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		w.block(n)
	case atom.Td, atom.Th:
		w.within("", n, " ")
	default:
		w.children(n)
	}
}

func (w *writer) within(before string, n *html.Node, after string) {
	w.WriteString(before)
	w.children(n)
	w.WriteString(after)
}

func (w *writer) block(n *html.Node) {
	w.line()
	w.children(n)
	w.line()
}

// line starts one, unless one has just started.
func (w *writer) line() {
	if written := strings.TrimRight(w.String(), " "); !strings.HasSuffix(written, "\n") && !strings.HasSuffix(written, "•") {
		w.WriteString("\n")
	}
}

// spoiler takes the box's first element for its title. On mybb, the rest is in
// a blockquote that is no quote.
func (w *writer) spoiler(box *html.Node) {
	var title, body writer
	titled := false
	for n := range box.ChildNodes() {
		switch {
		case n.DataAtom == atom.Blockquote && box.DataAtom != atom.Details:
			body.children(n)
		case !titled && slices.Contains([]atom.Atom{atom.Div, atom.Summary, atom.Cite, atom.Button}, n.DataAtom):
			title.children(ownTitle(n))
			titled = true
		default:
			body.node(n)
		}
	}
	name := strings.Join(strings.FieldsFunc(title.String(), func(r rune) bool { return strings.ContainsRune("[]\n", r) }), " ")
	w.WriteString("[spoiler=" + name + "]" + body.String() + "[/spoiler]")
}

// ownTitle is the part of a spoiler's title that its author gave. XenForo puts "Spoiler:" before it.
func ownTitle(title *html.Node) *html.Node {
	if title.DataAtom == atom.Button {
		for n := range title.Descendants() {
			if hasClass(n, "bbCodeSpoiler-button-title") {
				return n
			}
		}
	}
	return title
}

func attribute(n *html.Node, name string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func hasClass(n *html.Node, classes ...string) bool {
	return slices.ContainsFunc(strings.Fields(attribute(n, "class")), func(class string) bool { return slices.Contains(classes, class) })
}
