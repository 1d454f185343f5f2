package prose

import (
	"strconv"
	"strings"

	"roundkeeper/domain/game"
	"roundkeeper/internal/lists"
)

// Workings are the parts of a number, each in words. Secret parts are simply not added.
type Workings struct {
	w     *Writer
	parts []string
}

// Workings starts the parts of a number.
func (w *Writer) Workings() Workings { return Workings{w: w, parts: make([]string, 0, 8)} }

// Add adds a part, unless it is empty.
func (k Workings) Add(part string) Workings {
	if part != "" {
		k.parts = append(k.parts, part)
	}
	return k
}

// Line adds a signed number, unless it is 0.
func (k Workings) Line(ru, en string, value int) Workings {
	if value == 0 {
		return k
	}
	return k.Add(k.w.Pick(ru, en) + " " + Signed(value))
}

// Modifiers adds each line of a sum.
func (k Workings) Modifiers(lines []game.Modifier) Workings {
	for _, m := range lines {
		k = k.Add(k.w.InPassing(m.Term) + " " + Signed(m.Value))
	}
	return k
}

// Faces adds the dice that were thrown, under their notation if it is known.
func (k Workings) Faces(notation string, faces ...int) Workings {
	if len(faces) == 0 {
		return k
	}
	if notation == "" {
		notation = k.w.Pick("выпало", "rolled")
	} else {
		notation += ":"
	}
	return k.Add(notation + " " + List(faces, ", "))
}

// Throw adds an expression's total, and its faces unless they say the same.
func (k Workings) Throw(expression string, total int, faces []int) Workings {
	sum := strconv.Itoa(total)
	switch {
	case len(faces) == 0:
		return k.Add(sum)
	case len(faces) == 1 && faces[0] == total:
		return k.Add(expression + " = " + sum)
	}
	return k.Add(expression + " = " + sum + k.w.Pick(", выпало ", ", rolled ") + List(faces, ", "))
}

// Partial explains why the parts do not add up, if some are secret.
func (k Workings) Partial(secret bool) Workings {
	if !secret || len(k.parts) == 0 {
		return k
	}
	return k.Add(k.w.Pick("остальное скрыто", "the rest is secret"))
}

// Target adds a target number's parts, if it has more than one.
func (k Workings) Target(t *game.Target) Workings {
	if t == nil || len(t.Modifiers) == 0 {
		return k
	}
	return k.Add(k.w.Pick("база ", "base ") + strconv.Itoa(t.Base)).Modifiers(t.Modifiers)
}

func (k Workings) String() string { return OneLine(strings.Join(k.parts, "; ")) }

// Write puts the parts in brackets, unless they are one bare number, which
// explains nothing.
func (k Workings) Write() {
	if strings.Trim(k.String(), "0123456789") != "" {
		k.w.Put(" ")
		k.w.Span(Span{Text: "(" + k.String() + ")", Style: Aside})
	}
}

// List writes numbers with a separator between.
func List(numbers []int, separator string) string {
	return strings.Join(lists.Map(numbers, strconv.Itoa), separator)
}

// Roll writes a roll and, unless it is secret, its target with the parts.
func (w *Writer) Roll(c game.Check) {
	w.Say("бросок {1}", "rolled {1}", Number(c.Roll))
	if len(c.Faces) > 1 {
		w.Workings().Add(List(c.Faces, "+")).Write()
	}
	if c.Target == nil {
		return
	}
	w.Put(", ")
	w.Need(c.Target)
	w.Workings().Target(c.Target).Write()
	if c.Natural {
		w.Say(", но это крайний бросок", ", but that is a natural extreme")
	}
}

// Need writes what a roll had to be.
func (w *Writer) Need(t *game.Target) {
	switch t.Comparison {
	case game.Below:
		w.Say("нужно меньше {1}", "needing under {1}", Number(t.Number))
	case game.AtOrAbove:
		w.Say("нужно не меньше {1}", "needing at least {1}", Number(t.Number))
	default:
		w.Say("нужно не больше {1}", "needing at most {1}", Number(t.Number))
	}
}

// Verdict writes how something came out, in the colour of the outcome.
func (w *Writer) Verdict(good bool, ru, en, ruBad, enBad string) {
	if good {
		w.Span(Span{Text: w.Pick(ru, en), Style: Success})
	} else {
		w.Span(Span{Text: w.Pick(ruBad, enBad), Style: Failure})
	}
}

// Outcome writes success or failure, with any degrees.
func (w *Writer) Outcome(c game.Check) {
	w.Verdict(c.Success, "успех", "success", "провал", "failure")
	w.Degrees(c)
}

// Degrees writes by how much a roll passed or failed, in a game that counts it.
func (w *Writer) Degrees(c game.Check) {
	if c.Degrees != nil {
		w.Maybe(", {1}", " by {1}", w.Count(*c.Degrees, degreesNoun))
	}
}

// Check ends a line's opening words with a roll and its outcome.
func (w *Writer) Check(c game.Check) {
	w.Rolling(c)
	w.Outcome(c)
}

// Rolling is [Writer.Check] for a roll whose outcome has words of its own, which follow.
func (w *Writer) Rolling(c game.Check) {
	w.Put(". ")
	first := len(w.Last().Spans)
	w.Roll(c)
	w.Capitalise(first)
	w.Put(" — ")
}

// Score writes a die with what is added to it. total is nil where that is secret.
func (w *Writer) Score(die string, face int, added []game.Modifier, total *int) {
	if total != nil {
		w.Put(" ")
		w.Write(Number(*total))
	}
	w.Workings().Faces(die, face).Modifiers(added).Write()
}

// Health ends a line with how someone fares; left is nil where that is secret.
// In a report, a fall has a line of its own.
func (w *Writer) Health(state game.Health, left *game.Gauge) {
	if left == nil && state == game.Down && w.Flowing {
		return
	}
	if left == nil {
		w.Say(". Состояние: {1}", ". Now {1}", HealthWords.Word(w.Lang, string(state)))
		return
	}
	w.Say(". Здоровье: {1}", ". Health: {1}", Fraction(*left))
}

// Fraction sets a gauge as its value over its most.
func Fraction(g game.Gauge) Span {
	return Span{Text: strconv.Itoa(g.Value) + "/" + strconv.Itoa(g.Max), Style: Strong}
}
