package render

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"golang.org/x/net/html"
	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/internal/prose"
)

const ourURL = "https://dice.example/r/1"

var (
	formats      = []Format{BBCode, Markdown, HTML, Text, XenForo, Discourse, Discord, Telegram}
	hostileNames = []string{
		"[/b][url=x]", "@everyone", "<script>alert(1)</script>", "*_~", "a\n# b\r\n> c", "`x` ||y|| \\", "[a](http://evil.example)",
		"1. first", "- dash", "---", "&lt;b&gt; &#91;", "<@123> www.evil.example", "\u202eback", "[\x00b]", "［b］",
	}
	bbTag = regexp.MustCompile(`\[(/?)(b|i|color|url)(?:=(?:green|red|` + ourURL + `))?\]`)
)

func TestMain(m *testing.M) {
	// The command line may still choose another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// read returns the text that a forum would show for a part. It fails if there
// is any markup in it but ours, or a tag is left open.
func read(format Format, part string) (string, error) {
	switch format {
	case Text:
		return part, nil
	case BBCode, XenForo:
		return readBBCode(part)
	case HTML, Telegram:
		return readHTML(part)
	}
	var page bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(part), &page); err != nil {
		return "", err
	}
	return readHTML(page.String())
}

func readBBCode(part string) (string, error) {
	if rest := bbTag.ReplaceAllString(part, ""); strings.ContainsAny(rest, "[]") {
		return "", errors.New("a stray bracket")
	}
	return readHTML(bbTag.ReplaceAllString(html.EscapeString(part), "<$1$2>"))
}

func readHTML(part string) (string, error) {
	var (
		text strings.Builder
		open []string
	)
	for z := html.NewTokenizer(strings.NewReader(part)); ; {
		kind, t := z.Next(), z.Token()
		switch {
		case errors.Is(z.Err(), io.EOF) && len(open) == 0 && kind == html.ErrorToken:
			return text.String(), nil
		case kind == html.TextToken:
			text.WriteString(t.Data)
		case t.Data == "br":
		case kind == html.StartTagToken && ours(t):
			open = append(open, t.Data)
		case kind == html.EndTagToken && len(open) > 0 && open[len(open)-1] == t.Data:
			open = open[:len(open)-1]
		default:
			return "", fmt.Errorf("unexpected %v inside %v", t, open)
		}
	}
}

func ours(t html.Token) bool {
	if t.Data == "a" {
		return len(t.Attr) == 1 && t.Attr[0].Val == ourURL
	}
	return len(t.Attr) == 0 && slices.Contains([]string{"p", "b", "i", "strong", "em", "code", "color", "url"}, t.Data)
}

// substance is what must survive every format: all but spaces and what cannot be seen.
func substance(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

// expected is the substance of a report's words, as a format can show them.
func expected(format Format, r *Report) string {
	var b strings.Builder
	for _, line := range r.lines {
		b.WriteString(Line{Spans: dressed(line)}.Text())
	}
	text := b.String()
	if format == BBCode {
		text = to1251(text)
	}
	if format == BBCode || format == XenForo {
		text = strings.NewReplacer("[", "(", "]", ")").Replace(text)
	}
	return substance(text)
}

func TestHostileNamesStayText(t *testing.T) {
	t.Parallel()
	for _, name := range hostileNames {
		w := &prose.Writer{Lang: domain.Russian, Flowing: true}
		for _, zero := range allFacts() {
			tellEvent(w, campaign.EventView{Fact: filled(zero, name, true), Dice: []campaign.Thrown{{}}})
		}
		w.Legend()
		report := reportOf(w)
		report.Add(name, name)
		for _, format := range formats {
			part := report.Parts(format, 0)[0]
			shown, err := read(format, part)
			if got, want := substance(shown), expected(format, report); err != nil || got != want {
				t.Errorf("%q in %s: %v; shown as %s", name, format, err, divergence(got, want))
			}
			if format != Text && format != HTML && (strings.Contains(shown, "@everyone") || strings.Contains(shown, "http://")) {
				t.Errorf("%q in %s would ping or link", name, format)
			}
			if format == Text && strings.Count(strings.ReplaceAll(part, "\n\n", "\n"), "\n") != len(report.lines)-1 {
				t.Errorf("%q breaks a line", name)
			}
			if strings.ContainsAny(part, "\r\x00\u202e") {
				t.Errorf("%q in %s keeps a control character", name, format)
			}
		}
	}
}

func divergence(got, want string) string {
	i := 0
	for i < min(len(got), len(want)) && got[i] == want[i] {
		i++
	}
	return fmt.Sprintf("%.60q, want %.60q", got[max(0, i-30):], want[max(0, i-30):])
}

func TestBBCodeIsWindows1251(t *testing.T) {
	t.Parallel()
	var r Report
	r.Add("Zoë ×2 −3 → ≥ Йод и\u0306од Їжак 🐀 № 5… ½ \ufdfa한")
	got := r.Parts(BBCode, 0)[0]
	if want := "Zoe x2 -3 -> >= Йод йод Їжак ? № 5… 1?2 ??"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := charmap.Windows1251.NewEncoder().String(got + softHyphen); err != nil {
		t.Error(err)
	}
}

func TestSmiliesAreBrokenAndNumbersAreNot(t *testing.T) {
	t.Parallel()
	var r Report
	r.Add(":d (выпало 3, 8) 18) в 13:40; да: нет ;) x.:P")
	if got, want := strings.ReplaceAll(r.Parts(XenForo, 0)[0], softHyphen, "|"), ":|d (выпало 3, 8|) 18) в 13:40; да: нет ;|) x.:|P"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPartsFitAndLoseNothing(t *testing.T) {
	t.Parallel()
	word := rapid.SampledFrom(append([]string{"Вера", "ж", "😀", "👩‍👩‍👧", "e\u0301", strings.Repeat("я", 150), "<&>", " ", "8)"}, hostileNames...))
	rapid.Check(t, func(t *rapid.T) {
		w := &prose.Writer{Lang: domain.Russian}
		for range rapid.IntRange(1, 6).Draw(t, "lines") {
			w.Open(rapid.SampledFrom([]Role{Title, Heading, Lead, Prose, Item}).Draw(t, "role"))
			for range rapid.IntRange(1, 4).Draw(t, "spans") {
				text := strings.Join(rapid.SliceOfN(word, 1, 6).Draw(t, "words"), "")
				w.Span(Span{Text: OneLine(text), Style: rapid.SampledFrom([]Style{Plain, Strong, Aside, Success}).Draw(t, "style")})
				w.Put(" ")
			}
		}
		report, format := &Report{lines: w.Lines}, rapid.SampledFrom(formats).Draw(t, "format")
		limit := rapid.IntRange(MinChars, 400).Draw(t, "limit")
		var all strings.Builder
		for _, part := range report.Parts(format, limit) {
			shown, err := read(format, part)
			counted := part
			if format == Telegram {
				counted = shown
			}
			if err != nil || part == "" || !utf8.ValidString(part) || len(utf16.Encode([]rune(counted))) > limit {
				t.Fatalf("%q: %v", part, err)
			}
			if first, _ := utf8.DecodeRuneInString(shown); unicode.Is(unicode.Mn, first) || first == '\u200d' {
				t.Fatalf("%q starts inside a letter", part)
			}
			all.WriteString(shown)
		}
		if got, want := substance(all.String()), expected(format, report); got != want {
			t.Fatal(divergence(got, want))
		}
	})
}

func TestPartsSplitBetweenLinesAndKeepHeadings(t *testing.T) {
	t.Parallel()
	a, b := strings.Repeat("а", 60), strings.Repeat("б", 60)
	r := Report{lines: []Line{{Role: Lead, Spans: []Span{{Text: a}}}, {Role: Heading, Spans: []Span{{Text: "Ходит Вера"}}}, {Role: Item, Spans: []Span{{Text: b}}}}}
	if got, want := r.Parts(BBCode, 100), []string{a, "[b]Ходит Вера[/b]\n• " + b}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := new(Report).Parts(BBCode, 100); len(got) != 0 {
		t.Errorf("an empty report has the parts %q", got)
	}
}

func TestSplittingALineWritesItOutOnlyAFewTimes(t *testing.T) {
	t.Parallel()
	// Once whole, once in its parts, and three or four guesses; more where the letters' widths jump.
	for text, most := range map[string]int{
		strings.Repeat("\ufdfa", 10_000): 6, strings.Repeat("Вера: «<&>» ㎯ ", 700): 6, strings.Repeat("я", 5000) + strings.Repeat("㎯", 5000): 12,
	} {
		for _, room := range []int{MinChars, 2000, 6000} {
			d, escaped := dialects[BBCode], 0
			d.escape = func(text string) string {
				escaped += len(text)
				return escapeBBCode1251(text)
			}
			if d.wrap([]Span{{Text: text}}, room); escaped > most*len(text) {
				t.Errorf("%.12q… in parts of %d was written out %d times over", text, room, escaped/len(text))
			}
		}
	}
}

func TestTheSearchFindsTheMostThatFit(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		lengths, want, room := []int{0}, 1, rapid.IntRange(1, 500).Draw(t, "room")
		for i, width := range rapid.SliceOfN(rapid.IntRange(0, 20), 1, 200).Draw(t, "widths") {
			if lengths = append(lengths, lengths[i]+width); lengths[i+1] <= room {
				want = i + 1
			}
		}
		if got := mostThatFit(len(lengths)-1, room, rapid.IntRange(0, 300).Draw(t, "guess"), func(n int) int { return lengths[n] }); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestPartsStopWithTheirContext(t *testing.T) {
	t.Parallel()
	var r Report
	r.Add("Вера")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if parts, err := r.PartsContext(ctx, BBCode, 0); !errors.Is(err, context.Canceled) || parts != nil {
		t.Errorf("got %q, %v", parts, err)
	}
}

func TestALinkIsNeverCutWhileItFits(t *testing.T) {
	t.Parallel()
	r := Report{lines: []Line{{Role: Lead, Spans: []Span{{Text: strings.Repeat("а", 90) + " "}, {Text: "Проверить бросок", Style: Link, URL: ourURL}}}}}
	if got := r.Parts(BBCode, 100); len(got) != 2 || got[1] != "[url="+ourURL+"]Проверить бросок[/url]" {
		t.Errorf("got %q", got)
	}
}

func TestTelegramCountsAfterParsing(t *testing.T) {
	t.Parallel()
	var r Report
	r.Add(strings.Repeat("<", 100))
	if got := r.Parts(Telegram, 100); len(got) != 1 || got[0] != strings.Repeat("&lt;", 100) {
		t.Errorf("got %q", got)
	}
}
