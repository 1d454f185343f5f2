package prose

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Noun is a word in each form that a number may ask of it.
type Noun struct{ One, Few, Many, OneEN, OtherEN string }

// The nouns that the games share.
var (
	degreesNoun = Noun{"степень", "степени", "степеней", "degree", "degrees"}
	Rounds      = Noun{"раунд", "раунда", "раундов", "round", "rounds"}
	Hits        = Noun{"попадание", "попадания", "попаданий", "hit", "hits"}
)

// Count returns a number with its noun, or "" for none.
func (w *Writer) Count(n int, of Noun) string {
	if n == 0 {
		return ""
	}
	word := w.Pick(of.Many, of.OtherEN)
	switch plural.Cardinal.MatchPlural(tagOf(w.Lang), max(n, -n), 0, 0, 0, 0) {
	case plural.One:
		word = w.Pick(of.One, of.OneEN)
	case plural.Few:
		word = of.Few
	}
	return strconv.Itoa(n) + " " + word
}

func tagOf(lang domain.Lang) language.Tag {
	if lang == domain.Russian {
		return language.Russian
	}
	return language.English
}

// Number sets off a number that matters.
func Number(n int) Span { return Span{Text: strconv.Itoa(n), Style: Strong} }

// Notation sets off dice notation or a hash, and never what a user typed.
func Notation(text string) Span { return Span{Text: text, Style: Code} }

// Signed writes a modifier's value.
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Decimal writes a distance with the language's decimal sign.
func (w *Writer) Decimal(x float64) string {
	text := strconv.FormatFloat(x+0, 'f', -1, 64) // adding 0 drops the sign of -0
	if w.Lang == domain.Russian {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// InPassing names a term in the middle of a sentence. What a user has named
// keeps its case.
func (w *Writer) InPassing(t domain.Term) string {
	if t.NameEN == "" {
		return t.Name
	}
	return uncapitalised(t.In(w.Lang))
}

// uncapitalised leaves alone a text that starts with an abbreviation, such as GM.
func uncapitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); unicode.IsUpper(second) {
		return text
	}
	return withFirst(text, unicode.ToLower)
}

// Glossary words the ids that facts hold in place of terms.
type Glossary map[string]domain.Text

// Word falls back on the id, which is all there is for a field that a table has added.
func (g Glossary) Word(lang domain.Lang, id string) string {
	if text, ok := g[id]; ok {
		return text.In(lang)
	}
	return id
}

// Words is [Glossary.Word] for a list.
func (g Glossary) Words(lang domain.Lang, ids []string) string {
	return strings.Join(lists.Map(ids, func(id string) string { return g.Word(lang, id) }), ", ")
}

// HealthWords names each [game.Health].
var HealthWords = Glossary{
	string(game.Unhurt):       Text("без ран", "unhurt"),
	string(game.Wounded):      Text("лёгкие раны", "wounded"),
	string(game.BadlyWounded): Text("тяжёлые раны", "badly wounded"),
	string(game.Down):         Text("вне боя", "down"),
}

// Text pairs the two wordings of something.
func Text(ru, en string) domain.Text { return domain.Text{RU: ru, EN: en} }
