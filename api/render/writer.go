package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// writer builds lines in one language.
type writer struct {
	lang  domain.Lang
	lines []Line
	// style, unless plain, overrides that of all that is written.
	style Style

	// flowing is set in a report, where a line may lean on those before it. An
	// event's own text has to stand alone.
	flowing bool
	// block is the heading or label that the last line stands under, and acting
	// the id of the combatant whose turn that is.
	block, acting string
	// unfinished is set while the last line waits for what came of it.
	unfinished bool
	// noted says which of the footnotes have been used.
	noted [len(footnotes)]bool
}

// usualSpans is room for a roll with its target and its outcome.
const usualSpans = 28

// open starts a line.
func (w *writer) open(role Role) {
	line := Line{Role: role, Spans: make([]Span, 0, usualSpans)}
	if line.opens() {
		w.block, w.acting = "", ""
	}
	w.lines, w.unfinished = append(w.lines, line), false
}

func (w *writer) last() *Line { return &w.lines[len(w.lines)-1] }

func (w *writer) span(s Span) {
	if w.style != Plain && s.Style != Link {
		s.Style = w.style
	}
	if s.Text != "" {
		w.last().Spans = append(w.last().Spans, s)
	}
}

// put writes what is the same in both languages, such as punctuation.
func (w *writer) put(text string) { w.span(Span{Text: text}) }

// pick chooses between the two wordings of something.
func (w *writer) pick(ru, en string) string { return domain.Text{RU: ru, EN: en}.In(w.lang) }

// say writes a message, in which {1}, {2}, … stand for the arguments.
func (w *writer) say(ru, en string, args ...any) {
	message := w.pick(ru, en)
	for {
		before, after, found := strings.Cut(message, "{")
		w.put(before)
		if !found {
			return
		}
		w.write(args[after[0]-'1'])
		message = after[len("1}"):]
	}
}

// maybe is say for a part of a fact that may be absent.
func (w *writer) maybe(ru, en string, arg any) {
	if !absent(arg) {
		w.say(ru, en, arg)
	}
}

// either says the first message if chosen, and else the second.
func (w *writer) either(chosen bool, ru, en, ruElse, enElse string, args ...any) {
	if chosen {
		w.say(ru, en, args...)
	} else {
		w.say(ruElse, enElse, args...)
	}
}

// write writes one value as readers expect to see it.
func (w *writer) write(arg any) {
	switch v := arg.(type) {
	case Span:
		w.span(v)
	case string:
		w.put(OneLine(v))
	case int:
		w.put(strconv.Itoa(v))
	case *int:
		w.write(*v)
	case domain.Term:
		w.put(OneLine(v.In(w.lang)))
	case domain.Text:
		w.put(OneLine(v.In(w.lang)))
	case game.Ref:
		w.span(Span{Text: OneLine(v.Name), Style: Strong})
	case []game.Ref:
		join(w, v, ", ", func(r game.Ref) { w.write(r) })
	case []domain.Term:
		join(w, v, ", ", func(t domain.Term) { w.write(w.inPassing(t)) })
	case game.Point:
		w.put("(" + w.decimal(v.X) + "; " + w.decimal(v.Y) + ")")
	case *game.Point:
		w.write(*v)
	default:
		w.put(OneLine(fmt.Sprint(v)))
	}
}

func absent(arg any) bool {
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

func join[T any](w *writer, list []T, separator string, write func(T)) {
	for i, item := range list {
		if i > 0 {
			w.put(separator)
		}
		write(item)
	}
}

// styled sets all that write writes in one style.
func (w *writer) styled(style Style, write func()) {
	outer := w.style
	w.style = style
	write()
	w.style = outer
}

// loose is the block of items that have no heading, and so no bullets.
const loose = "\n"

// item starts a line of a list.
func (w *writer) item() {
	switch w.block {
	case "":
		w.open(Lead)
		w.block = loose
	case loose:
		w.open(Prose)
	default:
		w.open(Item)
	}
}

// sequel starts a sentence that goes on with the last line, if that is
// unfinished, and else an item.
func (w *writer) sequel() {
	if !w.unfinished {
		w.item()
		return
	}
	w.put(". ")
}

// by starts an item about what someone does. In his own turn, the heading has
// named him already.
func (w *writer) by(actor game.Ref) {
	w.item()
	if !w.flowing || actor.ID != w.acting {
		w.write(actor)
		w.put(": ")
	}
}

// heading starts a block of items, unless that block is the one being written.
func (w *writer) heading(text string) {
	if w.block != text {
		w.open(Heading)
		w.write(text)
		w.block = text
	}
}

// runIn starts an entry of a list that shares one line with its label.
func (w *writer) runIn(label, separator string) {
	if w.block == label && len(w.lines) > 0 && w.last().Role == Lead {
		w.put(separator)
		return
	}
	w.open(Lead)
	w.span(Span{Text: OneLine(label), Style: Strong})
	w.put(": ")
	w.block = label
}

// finish makes a sentence of each line that is not a heading, and returns them.
func (w *writer) finish() []Line {
	for i := range w.lines {
		line := &w.lines[i]
		if len(line.Spans) == 0 || line.heads() {
			continue
		}
		if first := &line.Spans[0]; first.Style == Plain {
			first.Text = withFirst(first.Text, unicode.ToUpper)
		}
		line.stop()
	}
	return w.lines
}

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

// capitalise starts a sentence at the last line's span with this index.
func (w *writer) capitalise(index int) {
	span := &w.last().Spans[index]
	span.Text = withFirst(span.Text, unicode.ToUpper)
}

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if changed := change(first); changed != first {
		return string(changed) + text[size:]
	}
	return text
}
