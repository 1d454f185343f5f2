package prose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Writer builds lines in one language.
type Writer struct {
	Lang  domain.Lang
	Lines []Line
	// style, unless plain, overrides that of all that is written.
	style Style

	// Flowing is set in a report, where a line may lean on those before it. An
	// event's own text has to stand alone.
	Flowing bool
	// Block is the heading or label that the last line stands under, and Acting
	// the id of the combatant whose turn that is.
	Block, Acting string
	// Unfinished is set while the last line waits for what came of it.
	Unfinished bool
	// footnotes are the meanings of the signs that have been used.
	footnotes map[string]domain.Text
	// dead are the names of those whose deaths have been told.
	dead []string
	// room, if any, is for the next line's spans.
	room []Span
}

// usualSpans is room for a roll with its target and its outcome.
const usualSpans = 28

// Open starts a line.
func (w *Writer) Open(role Role) {
	line := Line{Role: role, Spans: w.room}
	if w.room = nil; line.Spans == nil {
		line.Spans = make([]Span, 0, usualSpans)
	}
	if Opens(line) {
		w.Block, w.Acting = "", ""
	}
	w.Lines, w.Unfinished = append(w.Lines, line), false
}

// Reset makes the writer as new, and takes back the memory of what it has written.
func (w *Writer) Reset(lang domain.Lang) {
	next := Writer{Lang: lang, Lines: w.Lines[:0]}
	if len(w.Lines) > 0 {
		next.room = w.Lines[0].Spans[:0]
	}
	*w = next
}

// Last returns the line being written.
func (w *Writer) Last() *Line { return &w.Lines[len(w.Lines)-1] }

// Span adds a span to the last line, unless it is empty.
func (w *Writer) Span(s Span) {
	if w.style != Plain && s.Style != Link {
		s.Style = w.style
	}
	if s.Text != "" {
		w.Last().Spans = append(w.Last().Spans, s)
	}
}

// Put writes what is the same in both languages, such as punctuation.
func (w *Writer) Put(text string) { w.Span(Span{Text: text}) }

// Pick chooses between the two wordings of something.
func (w *Writer) Pick(ru, en string) string { return domain.Text{RU: ru, EN: en}.In(w.Lang) }

// Say writes a message, in which {1}, {2}, … stand for the arguments.
func (w *Writer) Say(ru, en string, args ...any) {
	message := w.Pick(ru, en)
	for {
		before, after, found := strings.Cut(message, "{")
		w.Put(before)
		if !found {
			return
		}
		w.Write(args[after[0]-'1'])
		message = after[len("1}"):]
	}
}

// Maybe is [Writer.Say] for a part of a fact that may be absent.
func (w *Writer) Maybe(ru, en string, arg any) {
	if !Absent(arg) {
		w.Say(ru, en, arg)
	}
}

// Either says the first message if chosen, and else the second.
func (w *Writer) Either(chosen bool, ru, en, ruElse, enElse string, args ...any) {
	if chosen {
		w.Say(ru, en, args...)
	} else {
		w.Say(ruElse, enElse, args...)
	}
}

// Write writes one value as readers expect to see it.
func (w *Writer) Write(arg any) {
	switch v := arg.(type) {
	case Span:
		w.Span(v)
	case string:
		w.Put(OneLine(v))
	case int:
		w.Put(strconv.Itoa(v))
	case *int:
		w.Write(*v)
	case domain.Term:
		w.Put(OneLine(v.In(w.Lang)))
	case domain.Text:
		w.Put(OneLine(v.In(w.Lang)))
	case game.Ref:
		w.Span(Span{Text: OneLine(v.Name), Style: Strong})
	case []game.Ref:
		Join(w, v, ", ", func(r game.Ref) { w.Write(r) })
	case []domain.Term:
		Join(w, v, ", ", func(t domain.Term) { w.Write(w.InPassing(t)) })
	case game.Point:
		w.Put("(" + w.Decimal(v.X) + "; " + w.Decimal(v.Y) + ")")
	case *game.Point:
		w.Write(*v)
	default:
		w.Put(OneLine(fmt.Sprint(v)))
	}
}

// Absent reports whether a part of a fact is missing, as a secret one is.
func Absent(arg any) bool {
	switch v := arg.(type) {
	case string:
		return strings.TrimSpace(v) == ""
	case int:
		return v == 0
	case *int:
		return v == nil
	case domain.Term:
		return v.Name == ""
	case game.Ref:
		return v.ID == ""
	case []game.Ref:
		return len(v) == 0
	case []domain.Term:
		return len(v) == 0
	case *game.Point:
		return v == nil
	}
	return false
}

// Join writes each of a list, with a separator between.
func Join[T any](w *Writer, list []T, separator string, write func(T)) {
	for i, item := range list {
		if i > 0 {
			w.Put(separator)
		}
		write(item)
	}
}

// Styled sets all that write writes in one style.
func (w *Writer) Styled(style Style, write func()) {
	outer := w.style
	w.style = style
	write()
	w.style = outer
}

// loose is the block of items that have no heading, and so no bullets.
const loose = "\n"

// Item starts a line of a list.
func (w *Writer) Item() {
	switch w.Block {
	case "":
		w.Open(Lead)
		w.Block = loose
	case loose:
		w.Open(Prose)
	default:
		w.Open(Item)
	}
}

// Sequel starts a sentence that goes on with the last line, if that is
// unfinished, and else an item.
func (w *Writer) Sequel() {
	if !w.Unfinished {
		w.Item()
		return
	}
	w.Put(". ")
}

// By starts an item about what someone does. In his own turn, the heading has
// named him already.
func (w *Writer) By(actor game.Ref) {
	w.Item()
	if !w.Flowing || actor.ID != w.Acting {
		w.Write(actor)
		w.Put(": ")
	}
}

// Heading starts a block of items, unless that block is the one being written.
func (w *Writer) Heading(text string) {
	if w.Block != text {
		w.Open(Heading)
		w.Write(text)
		w.Block = text
	}
}

// RunIn starts an entry of a list that shares one line with its label.
func (w *Writer) RunIn(label, separator string) {
	if w.Block == label && len(w.Lines) > 0 && w.Last().Role == Lead {
		w.Put(separator)
		return
	}
	w.Open(Lead)
	w.Span(Span{Text: OneLine(label), Style: Strong})
	w.Put(": ")
	w.Block = label
}

// Finish makes a sentence of each line that is not a heading, and returns them.
func (w *Writer) Finish() []Line {
	for i := range w.Lines {
		line := &w.Lines[i]
		if len(line.Spans) == 0 || Heads(*line) || line.verbatim {
			continue
		}
		if first := &line.Spans[0]; first.Style == Plain {
			first.Text = withFirst(first.Text, unicode.ToUpper)
		}
		line.stop()
	}
	return w.Lines
}

// Verbatim leaves the last line as it is written, with no capital or full stop added.
func (w *Writer) Verbatim() { w.Last().verbatim = true }

// stop ends a sentence, unless punctuation or a link has.
func (l *Line) stop() {
	last := l.Spans[len(l.Spans)-1]
	if r, _ := utf8.DecodeLastRuneInString(last.Text); last.Style != Link && !strings.ContainsRune(".!?…", r) {
		l.Spans = append(l.Spans, Span{Text: "."})
	}
	if l.signs != "" {
		l.Spans, l.signs = append(l.Spans, Span{Text: l.signs}), ""
	}
}

// Capitalise starts a sentence at the last line's span with this index.
func (w *Writer) Capitalise(index int) {
	span := &w.Last().Spans[index]
	span.Text = withFirst(span.Text, unicode.ToUpper)
}

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if changed := change(first); changed != first {
		return string(changed) + text[size:]
	}
	return text
}

// Under starts an item below a heading, which a lone event's text puts first.
func (w *Writer) Under(ru, en string) {
	if w.Flowing {
		w.Heading(w.Pick(ru, en))
		w.Item()
		return
	}
	w.Item()
	w.Put(w.Pick(ru, en) + ". ")
}

// Stop ends the last line's sentence, unless punctuation or a link has.
func (w *Writer) Stop() { w.Last().stop() }

// Footnote remarks on the last line. In a report the remark is a sign, since it
// may fall on every line, and [Writer.Legend] gives its meaning.
func (w *Writer) Footnote(sign string, meaning domain.Text) {
	if !w.Flowing {
		w.Workings().Add(meaning.In(w.Lang)).Write()
		return
	}
	if w.footnotes == nil {
		w.footnotes = map[string]domain.Text{}
	}
	w.footnotes[sign] = meaning
	if line := w.Last(); !strings.Contains(line.signs, sign) {
		line.signs += sign
	}
}

// Legend explains the signs of the footnotes.
func (w *Writer) Legend() {
	role := Lead
	for _, sign := range slices.Sorted(maps.Keys(w.footnotes)) {
		w.Open(role)
		w.Put(sign + " — " + w.footnotes[sign].In(w.Lang))
		role = Prose
	}
}
