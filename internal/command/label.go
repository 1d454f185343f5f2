package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roundkeeper/internal/markup"
	"roundkeeper/internal/words"
)

// label is a word that may start a command.
type label struct {
	kind Kind
	// tag is the one that it stands for.
	tag string
	// doubt is what it has before a colon, or alone on its line.
	doubt Doubt
	// kept is set if it is also the first word of the command.
	kept bool
}

// within labels a line that belongs to the plan or the turn before it.
const within Kind = "within"

var labels = func() (l words.Lexicon[label]) {
	for meaning, phrases := range map[label]string{
		{Plan, "заявка", Certain, false}:    "заявка|действия|заявочка|заява|заявляю|зявка|заяка|заявака|завяка",
		{Plan, "заявка", Likely, false}:     "действие|действую|итого|итог|план|механика|игромеханика|резюме, в итоге, по ~механика|~действие, ~основной ~действие",
		{Turn, "ход", Certain, false}:       "ход|хожу",
		{Plan, Plan, Certain, false}:        "plan|actions|declaration",
		{Plan, Plan, Likely, false}:         "action|summary|total|move",
		{Turn, Turn, Certain, false}:        "turn",
		{Test, "тест", Certain, false}:      "тест",
		{Test, "тест", Likely, false}:       "проверка|чек",
		{Test, Test, Certain, false}:        "test",
		{Test, Test, Likely, false}:         "check",
		{Roll, "бросок", Certain, false}:    "бросок|броски",
		{Roll, "бросок", Likely, false}:     "кубик|кубики|дайс|дайсы|ролл",
		{Roll, Roll, Certain, false}:        "roll|rolls",
		{Roll, Roll, Likely, false}:         "dice|r",
		{React, "реакция", Certain, false}:  "реакция",
		{React, React, Certain, false}:      "reaction|react",
		{Orders, "приказы", Certain, false}: "приказы, ~постоянный ~приказ",
		{Orders, "приказы", Certain, true}:  "автопилот",
		{Orders, Orders, Certain, false}:    "orders, standing orders",
		{Orders, Orders, Certain, true}:     "autopilot",
		{Buy, "покупка", Certain, false}:    "покупка|покупки|прокачка",
		{Buy, Buy, Certain, false}:          "buy|purchase",
		{kind: within}:                      "микро|микродействие|микродействия|micro, микро действие|действия",
	} {
		l.Add(meaning, phrases)
	}
	return l
}()

var (
	// lead is what may stand before a label: brackets, bullets, pictures, "оффтоп:", "моя".
	lead = regexp.MustCompile(`(?i)^(?:\d[.)] )?[^\pL\pN«"“„—–\x01\x04]*(?:(?:оффтоп|офф|ooc|оос)[:.,]?[^\pL\pN\x01\x04]*)?(?:(?:итак|ну|короче),? )?(?:(?:моя|мой|мои|my|новая|итоговая|исправленная) )?`)
	// qualifier may stand between a label and its colon, and says no more than when or how much.
	qualifier = regexp.MustCompile(`(?i)^(?:[ ,]*(?:на|в|за|for|of) (?:(?:этот|этом|текущий|this|the) )?(?:раунд[е]?|ход[у]?|бой|round|turn)|[ ,]*[(\[]\d ?(?:од|ap)[)\]])+ *`)
	roundNote = regexp.MustCompile(`(?i)^[ ,(]*(?:(?:на|в|for) )?(?:(?:раунд[е]?|round) №? ?(\d+)|(\d+|следующий|next)(?:-?[йм])? (?:раунд[е]?|round))\)? *`)
	// serial counts a player's moves, which need not be the rounds: "Ход 2:".
	serial = regexp.MustCompile(`^ ?[№#]? ?\d{1,3}(?:\.(?: |$)| ?:)`)
	// actorNote is a name between a label and its colon: "Заявка (Вера):", "Ход Волкова:".
	actorNote = regexp.MustCompile(`^ (?:(?:за|от|for) )?\(?(\p{Lu}[\pL\d'-]*(?: [\p{Lu}\d][\pL\d-]*)?)\)?`)
	// reading starts the way in which a plan or a turn is said back.
	reading   = regexp.MustCompile(`^\p{Lu}[\pL\d' -]{0,60}, (раунд|round) \d+: `)
	entryMark = regexp.MustCompile(`^(?:[-*+•·→>]|[—–] \p{Ll}|\(?\d{1,2}(?:[.)]| ?[:—–-] | ?(?:ОД|од|AP))|[абвгд]\)|I{1,3}\.|(?:Действие|Action) \d|(?:Первое|Второе|Третье) )`)
)

// line is one line of prose, and the command that it starts, if any.
type line struct {
	text    string
	command *Command
	// title is set for a spoiler's, which labels all of the spoiler.
	title bool
	// serial is set if its label has a number.
	serial bool
}

func readLine(text string) (l line) {
	text, l.title = strings.CutPrefix(strings.TrimSpace(text), titleMark)
	l.text = text
	const longestLabel = 120
	head := words.Clip(text, longestLabel)
	start, before := len(lead.FindString(head)), ""
	if found := roundNote.FindStringSubmatch(head[start:]); found != nil { // "Раунд 2, заявка:"
		before, start = roundWords(found), len(head)-len(strings.TrimLeft(head[start+len(found[0]):], " ,.:—–-"))
	}
	all := words.Split(words.Clip(head[start:], longestLabel/4))
	m := labels.Match(all)
	if !strings.Contains(head, ":") && m.Size == 0 {
		return l
	}
	if found := reading.FindStringSubmatch(head); found != nil {
		l.command = &Command{Kind: Plan, Tag: map[string]string{"раунд": "заявка", "round": Plan}[found[1]], Body: text, Doubt: Likely}
	}
	if m.Size == 0 || all[0].Start > 0 || l.command != nil || before != "" && !isScript(m.Meanings[0].kind) {
		return l
	}
	found, rest := m.Meanings[0], text[start+all[m.Size-1].End:]
	c := Command{Kind: found.kind, Tag: found.tag, Doubt: found.doubt}
	if n := len(serial.FindString(rest)); n > 0 && isScript(c.Kind) && c.Doubt == Certain {
		rest, l.serial = ":"+rest[n:], true
	}
	round, rest := readNotes(&c, strings.TrimLeft(rest, "*_]"))
	slash := strings.HasSuffix(text[:start], "/") && !strings.HasSuffix(text[:start], "//") || text[:start] == "!"
	body, parted := strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
	dashed := !parted && strings.ContainsAny(words.Clip(body, 1), "—–-=") && rest != body
	switch {
	case slash:
		c.Doubt = Certain
	case parted, len(words.Split(words.Clip(body, longestLabel))) == 0 && strings.Trim(body, " *_)]") == "":
	case dashed && strings.HasPrefix(all[0].Folded, "заяв"):
	case dashed:
		c.Doubt = Likely
	case found.kept && strings.HasPrefix(rest, ","):
	case found.doubt == Likely && strings.HasPrefix(rest, " «"): // as in a report: Действие «Бег» отменяется
		return l
	case strings.HasPrefix(rest, " ") && !strings.Contains(body, "?"):
		c.Doubt = Unlikely
	default:
		return l
	}
	if c.Body = cmp.Or(round, before) + strings.TrimLeft(body, " *_—–=-"); found.kept {
		c.Body = text[start:]
	}
	if strings.HasPrefix(text, "((") {
		c.Body = strings.TrimRight(c.Body, " )")
	}
	l.command = &c
	return l
}

// readNotes reads what stands between a label and its colon. It returns the round
// that is named, as words to put first in the command, and the rest of the line.
func readNotes(c *Command, text string) (round, rest string) {
	for rest = text; ; {
		before := rest
		if found := roundNote.FindStringSubmatch(rest); found != nil && isScript(c.Kind) {
			round, rest = roundWords(found), rest[len(found[0]):]
		}
		rest = rest[len(qualifier.FindString(rest)):]
		if found := actorNote.FindStringSubmatch(rest); found != nil && c.Name == "" && c.Kind != Test && c.Kind != Roll || found != nil && c.Name == "" && strings.Contains(found[0], "(") {
			if after := rest[len(found[0]):]; strings.HasPrefix(after, ":") || roundNote.MatchString(after) || qualifier.MatchString(after) {
				c.Name, rest = found[1], after
			}
		}
		if rest == before {
			break
		}
	}
	if rest != text && rest != "" && !strings.HasPrefix(rest, ":") {
		rest = " " + rest
	}
	return round, rest
}

// roundWords puts a match of roundNote as it stands first in a command.
func roundWords(found []string) string { return strings.TrimSpace(found[2]+" round "+found[1]) + "; " }

// finder walks through the prose of a post.
type finder struct {
	lines []line
	// lexicon is nil if only the labels are wanted.
	lexicon Lexicon
}

// findLabels returns the commands under labels, and those in tags, in the
// post's order. The prose has a mark where each of the latter stood.
func findLabels(prose string, tagged []Command, lexicon Lexicon) (all []Command) {
	f := finder{lexicon: lexicon}
	for text := range strings.Lines(unstruck(prose)) {
		f.lines = append(f.lines, readLine(text))
	}
	script := -1 // the last plan or turn under a label
	for len(f.lines) > 0 {
		l := f.lines[0]
		f.lines = f.lines[1:]
		if marks := strings.Count(l.text, commandMark); marks > 0 || l.command == nil {
			// A label beside a tag only announces it, unless it has a plan of its own.
			if l.command != nil && isScript(l.command.Kind) && l.command.Doubt == Certain && !slices.ContainsFunc(tagged[:marks], func(c Command) bool { return isScript(c.Kind) }) {
				before, _, _ := strings.Cut(l.command.Body, commandMark)
				all = appendCommand(all, *l.command, before)
			}
			all, tagged = append(all, tagged[:marks]...), tagged[marks:]
			continue
		}
		body, announces := f.body(l)
		switch {
		case announces:
		case l.command.Kind != within:
			if all = appendCommand(all, *l.command, body); isScript(l.command.Kind) {
				script = len(all) - 1
			}
		case script >= 0 && all[script].Fault == nil:
			all[script] = withBody(all[script], all[script].Body+"\n"+l.text+strings.TrimPrefix(body, l.command.Body))
		}
	}
	return all
}

// unstruck leaves out what is struck through, but for the marks of commands.
func unstruck(prose string) string {
	if kept := markup.Unstruck(prose); strings.Count(kept, commandMark) == strings.Count(prose, commandMark) {
		return kept
	}
	parts := strings.Split(prose, commandMark)
	for i, part := range parts {
		parts[i] = markup.Unstruck(part)
	}
	return strings.Join(parts, commandMark)
}

func appendCommand(all []Command, c Command, body string) []Command {
	c.Labelled = true
	return append(all, withBody(c, strings.ReplaceAll(body, codeMark, "")))
}

// body takes the lines that belong to a label's. announces is set if it has none
// because another label or a tag is under it.
func (f *finder) body(l line) (body string, announces bool) {
	var text strings.Builder
	text.WriteString(l.command.Body)
	own := strings.Trim(roundNote.ReplaceAllString(l.command.Body, ""), "; ")
	empty, listed, last := own == "", false, own
	for blanks := 0; len(f.lines) > 0 && text.Len() < utf8.UTFMax*MaxLength+1; f.lines = f.lines[1:] {
		next := f.lines[0]
		entry := entryMark.MatchString(next.text)
		switch {
		case next.text == "", next.title && empty && next.command == nil:
			blanks++
			continue
		case strings.Contains(next.text, commandMark), next.command != nil && next.command.Doubt != Unlikely && !f.belongs(l, next, empty, blanks):
			return text.String(), empty
		case next.text == endMark, next.title:
			return text.String(), false
		case empty, l.title && isScript(l.command.Kind), entry && (listed || blanks == 0) && l.command.Kind != React:
		case blanks == 1 && isScript(l.command.Kind) && next.command == nil && f.lexicon != nil && f.lexicon.Opens(next.text):
		case blanks > 0, !f.follows(l, last, next, own == "" && !listed):
			return text.String(), false
		}
		if next.command != nil && isScript(next.command.Kind) && next.command.Doubt != Unlikely {
			next.text = next.command.Body
		}
		text.WriteString("\n" + next.text)
		empty, listed, last, blanks = false, entry, next.text, 0
	}
	return text.String(), false
}

// belongs reports whether a line with a label of its own is part of a plan or a turn.
func (f *finder) belongs(l, next line, empty bool, blanks int) bool {
	switch kind := next.command.Kind; {
	case !isScript(l.command.Kind) || next.title:
		return false
	case kind == within:
		return true
	case kind == React, kind == Orders:
		return !empty && (blanks == 0 || l.title)
	}
	// "Действия:" may follow "Заявка:", but "Итого:" after a list says it all again.
	return isScript(next.command.Kind) && blanks == 0 && (empty || next.serial || strings.HasPrefix(words.Fold(next.text), "действи"))
}

// follows reports whether a line goes on from the one right before it. headed is
// set if the label stands alone above text that is no list.
func (f *finder) follows(l line, last string, next line, headed bool) bool {
	first, _ := utf8.DecodeRuneInString(next.text)
	switch {
	case strings.HasSuffix(last, ",") || strings.HasSuffix(last, ";") || strings.HasSuffix(last, ":"):
		return true
	case !isScript(l.command.Kind) && l.command.Kind != Orders:
		return headed && l.command.Kind == Roll && unicode.IsDigit(first)
	case strings.ContainsRune("—–«\"(/", first), strings.HasPrefix(words.Fold(words.Clip(next.text, 4)), "p.s"):
		return false // speech, or a word out of the game
	}
	return headed || next.command != nil || unicode.IsLower(first) || f.lexicon != nil && f.lexicon.Concerns(next.text)
}
