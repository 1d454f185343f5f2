package render

import (
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
)

// workings are the parts of a number, each in words. Secret parts are simply not added.
type workings struct {
	w     *writer
	parts []string
}

func (w *writer) workings() workings { return workings{w: w, parts: make([]string, 0, 8)} }

func (k workings) add(part string) workings {
	if part != "" {
		k.parts = append(k.parts, part)
	}
	return k
}

// line adds a signed number, unless it is 0.
func (k workings) line(ru, en string, value int) workings {
	if value == 0 {
		return k
	}
	return k.add(k.w.pick(ru, en) + " " + Signed(value))
}

func (k workings) modifiers(lines []game.Modifier) workings {
	for _, m := range lines {
		k = k.add(k.w.inPassing(m.Term) + " " + Signed(m.Value))
	}
	return k
}

// faces adds the dice that were thrown, under their notation if it is known.
func (k workings) faces(notation string, faces ...int) workings {
	if len(faces) == 0 {
		return k
	}
	if notation == "" {
		notation = k.w.pick("выпало", "rolled")
	} else {
		notation += ":"
	}
	return k.add(notation + " " + list(faces, ", "))
}

// throw adds an expression's total, and its faces unless they say the same.
func (k workings) throw(expression string, total int, faces []int) workings {
	sum := strconv.Itoa(total)
	switch {
	case len(faces) == 0:
		return k.add(sum)
	case len(faces) == 1 && faces[0] == total:
		return k.add(expression + " = " + sum)
	}
	return k.add(expression + " = " + sum + k.w.pick(", выпало ", ", rolled ") + list(faces, ", "))
}

// partial explains why the parts do not add up, if some are secret.
func (k workings) partial(secret bool) workings {
	if !secret || len(k.parts) == 0 {
		return k
	}
	return k.add(k.w.pick("остальное скрыто", "the rest is secret"))
}

// target adds a target number's parts, if it has more than one.
func (k workings) target(t *game.Target) workings {
	if t == nil || len(t.Modifiers) == 0 {
		return k
	}
	return k.add(k.w.pick("база ", "base ") + strconv.Itoa(t.Base)).modifiers(t.Modifiers)
}

func (k workings) String() string { return OneLine(strings.Join(k.parts, "; ")) }

// write puts the parts in brackets.
// write leaves out workings that are one bare number, which explains nothing.
func (k workings) write() {
	if strings.Trim(k.String(), "0123456789") != "" {
		k.w.put(" ")
		k.w.span(Span{Text: "(" + k.String() + ")", Style: Aside})
	}
}

func list(numbers []int, separator string) string {
	var b []byte
	for i, n := range numbers {
		if i > 0 {
			b = append(b, separator...)
		}
		b = strconv.AppendInt(b, int64(n), 10)
	}
	return string(b)
}

// roll writes a roll and, unless it is secret, its target with the parts.
func (w *writer) roll(c game.Check) {
	w.say("бросок {1}", "rolled {1}", strong(c.Roll))
	if len(c.Faces) > 1 {
		w.workings().add(list(c.Faces, "+")).write()
	}
	if c.Target == nil {
		return
	}
	w.put(", ")
	w.need(c.Target)
	w.workings().target(c.Target).write()
	if c.Natural {
		w.say(", но это крайний бросок", ", but that is a natural extreme")
	}
}

func (w *writer) need(t *game.Target) {
	switch t.Comparison {
	case game.Below:
		w.say("нужно меньше {1}", "needing under {1}", strong(t.Number))
	case game.AtOrAbove:
		w.say("нужно не меньше {1}", "needing at least {1}", strong(t.Number))
	default:
		w.say("нужно не больше {1}", "needing at most {1}", strong(t.Number))
	}
}

// verdict writes how something came out, in the colour of the outcome.
func (w *writer) verdict(good bool, ru, en, ruBad, enBad string) {
	if good {
		w.span(Span{Text: w.pick(ru, en), Style: Success})
	} else {
		w.span(Span{Text: w.pick(ruBad, enBad), Style: Failure})
	}
}

func (w *writer) outcome(c game.Check) {
	w.verdict(c.Success, "успех", "success", "провал", "failure")
	w.degrees(c)
}

func (w *writer) degrees(c game.Check) {
	if c.Degrees != nil {
		w.maybe(", {1}", " by {1}", w.count(*c.Degrees, degrees))
	}
}

// check ends a line's opening words with a roll and its outcome.
func (w *writer) check(c game.Check) {
	w.rolling(c)
	w.outcome(c)
}

// rolling is check for a roll whose outcome has words of its own, which follow.
func (w *writer) rolling(c game.Check) {
	w.put(". ")
	first := len(w.last().Spans)
	w.roll(c)
	w.capitalise(first)
	w.put(" — ")
}

// score writes a die with what is added to it. total is nil where that is secret.
func (w *writer) score(die string, face int, added []game.Modifier, total *int) {
	if total != nil {
		w.put(" ")
		w.write(strong(*total))
	}
	w.workings().faces(die, face).modifiers(added).write()
}

// health ends a line with how someone fares; left is nil where that is secret.
func (w *writer) health(state game.Health, left *game.Gauge) {
	if left == nil {
		w.say(". Состояние: {1}", ". Now {1}", healthWords.word(w.lang, string(state)))
		return
	}
	w.say(". Здоровье: {1}", ". Health: {1}", fraction(*left))
}

func fraction(g game.Gauge) Span {
	return Span{Text: strconv.Itoa(g.Value) + "/" + strconv.Itoa(g.Max), Style: Strong}
}

// shownFaces keeps a throw of a thousand dice from filling a post.
const shownFaces = 60

// facesOf lists the dice of a free roll, marking those that did not count.
func facesOf(lang domain.Lang, r dice.Result) string {
	var kept, dropped []int
	for i, face := range r.Faces[:min(len(r.Faces), shownFaces)] {
		if slices.Contains(r.Dropped, i) {
			dropped = append(dropped, face)
		} else {
			kept = append(kept, face)
		}
	}
	k := (&writer{lang: lang}).workings().add(list(kept, ", "))
	if len(dropped) > 0 {
		k = k.add(k.w.pick("не в счёт: ", "dropped: ") + list(dropped, ", "))
	}
	if more := len(r.Faces) - shownFaces; more > 0 {
		k = k.add(k.w.pick("не показано: ", "not shown: ") + strconv.Itoa(more))
	}
	return k.String()
}
