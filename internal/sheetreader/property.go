package sheetreader

import (
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain/wire"
	sw "roundkeeper/internal/sheetwords"
)

// profile is what is said of an entry, read as one of a list's.
type profile struct {
	*scanner
	list       *list
	statements []statement
	// options are those that each blank may still be, by its path.
	options map[string][]*sw.Option
	remarks []string
	// told is set if a telling blank was named, and hinted if one took a bare value.
	told, hinted bool
	// taken are the tokens that it accounts for.
	taken []tokens
	// difficult is set if the next part is a difficulty.
	difficult bool

	// The part in hand. leads is set if it stands before the name.
	t     tokens
	line  *line
	leads bool
}

func (s *scanner) profileOf(e *entry, l *list) *profile {
	p := &profile{scanner: s, list: l, options: map[string][]*sw.Option{}}
	for n, each := range e.parts {
		p.t, p.line, p.difficult = each.t, each.line, n+1 < len(e.parts) && p.isOption(e.parts[n+1].t, 0)
		p.leads = n == leadingPart
		found := len(p.statements)
		for i := p.reported(); i < len(p.t); {
			i = max(p.read(i), i+1)
		}
		if text := p.text(0, len(p.t)); len(p.statements) == found && text != "" && (p.report || !p.t.hasFigures()) {
			p.remarks = append(p.remarks, text)
		}
	}
	return p
}

// reported reads a part that only a sheet's report leaves bare: damage that is
// a number, or a skill of any name. It gives the part's end, or else 0.
func (p *profile) reported() int {
	t := p.t
	start := t.skip(0, ":")
	if !p.report || start == len(t) {
		return 0
	}
	if b, takes := p.blank(func(b *sw.Blank) bool { return b.Path == sw.Damage.Path }); takes && start+1 == len(t) && t.isNumber(start) {
		return p.set(b, numberJSON(b.Holds, t[start].value), start, len(t))
	}
	if b, takes := p.blank(func(b *sw.Blank) bool { return b.Holds == sw.SkillName }); takes && t[start].kind == word && !p.list.section.startsProfile(t, start) {
		return p.set(b, wire.Encode(p.text(start, len(t))), start, len(t))
	}
	return 0
}

func (p *profile) text(start, end int) string {
	return (&line{Line: p.line.Line, t: p.t}).trimmed(start, end)
}

func (p *profile) mine(labels []label) (label, bool) {
	i := slices.IndexFunc(labels, func(b label) bool { return b.list == p.list })
	if i < 0 {
		return label{}, false
	}
	return labels[i], true
}

func (p *profile) blank(is func(*sw.Blank) bool) (label, bool) {
	for i := range p.list.Blanks {
		if b := &p.list.Blanks[i]; is(b) {
			return label{Blank: b, list: p.list}, true
		}
	}
	return label{}, false
}

func (p *profile) set(b label, value wire.Raw, start, end int) int {
	if b.Path != "" && len(p.statements) < mostSaid {
		s := b.states(value)
		s.line = p.line
		p.statements, p.taken = append(p.statements, s), append(p.taken, p.t[start:end])
	}
	return end
}

// read takes what starts at i, and gives its end.
func (p *profile) read(i int) int {
	t, sec := p.t, p.list.section
	labels, labelEnd := match(&sec.before, t, i)
	choices, choiceEnd := match(&sec.choices, t, i)
	if t.isNumber(i) && choiceEnd == i || t.at(i).kind == diceNote {
		return p.unlabelled(i)
	}
	if b, mine := p.mine(labels); mine && labelEnd >= choiceEnd {
		if end := p.labelled(b, i, labelEnd); end > i {
			return end
		}
	}
	if choiceEnd > i {
		if !t.has(i-1, negation) && !t.has(t.skip(choiceEnd, links), nothing) {
			p.choose(choices)
		}
		return choiceEnd
	}
	return p.reference(i, false)
}

// reference reads the name of a score or a skill. A skill that the sheet lacks
// is taken only after a label, or before a difficulty.
func (p *profile) reference(i int, labelled bool) int {
	t := p.t
	if b, takes := p.blank(func(b *sw.Blank) bool { return b.Holds == sw.ScoreName }); takes {
		if value, end := p.score(t, i); end > i && t.at(end).kind != word && (labelled || t.at(i-1).kind != word) {
			p.told = true
			return p.set(b, value, i, end)
		}
	}
	if b, takes := p.blank(func(b *sw.Blank) bool { return b.Holds == sw.SkillName }); takes && t.at(i).kind == word {
		name, end := p.skill(t, i)
		if alone := t.skipWords(i, 2); end == i && t[i].capital && t.at(i-1).kind != word && !p.list.section.knows(t, i) && (labelled || p.difficultyAt(alone)) {
			name, end = p.text(i, alone), alone
		}
		if end > i {
			return p.set(b, wire.Encode(name), i, end)
		}
	}
	return i
}

func (p *profile) difficultyAt(i int) bool {
	return i == len(p.t) && p.difficult || p.isOption(p.t, p.t.skip(i, ",;("))
}

func (p *profile) isOption(t tokens, i int) bool {
	choices, _ := match(&p.list.section.choices, t, i)
	return slices.ContainsFunc(choices, func(c choice) bool { return c.list == p.list })
}

// skill finds the name at i among the entries that the sheet keeps by name.
func (s *scanner) skill(t tokens, i int) (name string, end int) {
	for _, e := range s.entries {
		if e.section.lists[0].Shape == sw.Keyed && e.head.startsAt(t, i) {
			return e.name, i + len(e.head)
		}
	}
	return "", i
}

func (p *profile) choose(choices []choice) {
	named := map[string][]*sw.Option{}
	for _, c := range choices {
		switch {
		case c.list != p.list:
		case c.option == nil:
			p.set(label{Blank: c.Blank}, wire.Raw("true"), 0, 0)
		default:
			named[c.Path] = append(named[c.Path], c.option)
			p.told = p.told || c.Telling
		}
	}
	for path, options := range named {
		if before, narrowed := p.options[path]; narrowed {
			options = slices.DeleteFunc(options, func(o *sw.Option) bool { return !slices.Contains(before, o) })
		}
		p.options[path] = options
	}
}

// labelled reads the value after a label that lies from i to end.
func (p *profile) labelled(b label, i, end int) int {
	t := p.t
	at := t.pastGap(end)
	switch {
	case b.Holds == sw.ScoreName || b.Holds == sw.SkillName:
		if at = t.skip(end, links); p.reference(at, true) > at {
			return t.skipWords(at, len(t))
		}
	case b.Holds == sw.Dice && t.at(at).kind == diceNote:
		p.told = p.told || b.Telling
		return p.set(b, diceJSON(t[at].text), i, at+1)
	case t.is(at, "?"):
		return p.set(b, nil, i, min(at+2, len(t)))
	case b.Holds != sw.OneOf && t.isNumber(at):
		p.told = p.told || b.Telling
		return p.number(b, at)
	case b.Holds != sw.OneOf && p.line.cell && i == 0 && t.is(end, ":") && !p.list.section.knows(t, at) && !t.has(at, nothing):
		return p.set(b, nil, i, len(t)) // a cell such as "#REF!" is not an empty one
	}
	return i
}

// number reads the one at i as a blank's, with the unit behind it.
func (p *profile) number(b label, i int) int {
	t, sec := p.t, p.list.section
	value, end := t[i].value, i+1
	if b.Holds == sw.Signed {
		value *= t.sign(i)
	}
	paired := (t.is(end, "/") || t.has(end, outOf)) && t.isNumber(end+1)
	if paired {
		end += 2
	}
	end = t.past(t.skip(end, "-"), ordinalEnding)
	units, after := match(&sec.after, t, end)
	unit, hasUnit := p.mine(units)
	_, label := match(&sec.before, t, end)
	leads := label > end && sec.valueFollows(t, label) && !t.has(end, points)
	switch {
	case t.has(end, measure) && after < t.past(end, measure) && !leads:
		return t.past(end, measure) // "в запасе 2 обоймы" are no rounds
	case paired && b.Now == "" || t.is(end, "/") && t.at(end+1).kind != word || t.is(i-1, "/") && t.isNumber(i-2):
		return end
	case t.is(i+1, "?") || t.is(i+1, "-") && !t[i+1].spaced && t.isNumber(i+2):
		return p.set(b, nil, i, i+1)
	case hasUnit && b.loose && !unit.loose && !leads:
		b, end = unit, after // "патронов 24 в запасе"
	case hasUnit && !leads && (unit.Path == b.Path || unit.loose), t.has(end, points):
		end = max(after, t.past(end, points))
	}
	if paired {
		p.set(p.labelOf(b.Now), numberJSON(sw.Whole, value), i, end)
		b, _ = p.blank(func(other *sw.Blank) bool { return other.Now == b.Now })
		value = t[i+2].value
	}
	return p.set(b, numberJSON(b.Holds, value), i, min(end, len(t)))
}

func (p *profile) labelOf(path string) label {
	b, _ := p.blank(func(b *sw.Blank) bool { return b.Path == path })
	return b
}

// unlabelled reads a number or dice with no label before: by the words behind, or as what a bare value is.
func (p *profile) unlabelled(i int) int {
	t, sec := p.t, p.list.section
	end := i + 1
	paired := t.isNumber(i) && (t.is(end, "/") || t.has(end, outOf)) && t.isNumber(end+1)
	if paired {
		end += 2
	}
	end = t.past(t.skip(end, "-"), ordinalEnding)
	units, after := match(&sec.after, t, end)
	if more, last := match(&sec.after, t, t.skip(after, ".")); after > end && units[0].loose && len(more) > 0 {
		units, after = more, last // "24 патрона в запасе"
	}
	b, named := p.mine(units)
	if _, label := match(&sec.before, t, end); named && label >= after && t.is(t.skip(label, "."), ":") {
		named = false
	}
	isDice := t[i].kind == diceNote
	if !named || isDice != (b.Holds == sw.Dice) {
		return p.bare(i, end, paired)
	}
	p.told = p.told || b.Telling
	if isDice {
		return p.set(b, diceJSON(t[i].text), i, after)
	}
	return max(p.number(b, i), after*count(!t.has(end, measure)))
}

func (p *profile) bare(i, end int, paired bool) int {
	const leastBonus = 10 // "Уклонение +1" is a level, and "+10" is what one gives
	t := p.t
	if t[i].kind == diceNote {
		b, takes := p.blank(func(b *sw.Blank) bool { return b.Bare && b.Holds == sw.Dice })
		if !takes {
			return i + 1
		}
		p.hinted = p.hinted || b.Telling
		if slices.ContainsFunc(p.statements, func(s statement) bool { return s.path == b.Path }) && t.at(t.skipBack(i, links+"+")).kind == word {
			return i + 1 // other dice, which some word explains
		}
		return p.set(b, diceJSON(t[i].text), i, i+1)
	}
	times := t.isTimes(i-1) || t.isTimes(i+1) || p.leads
	b, takes := p.blank(func(b *sw.Blank) bool {
		return paired && b.Now != "" || !paired && b.Holds != sw.Dice && (b.Bare || times && b.After == sw.Count.After)
	})
	before := t.skipBack(i, links+"+")
	_, score := p.score(t, before)
	_, choice := match(&p.list.section.choices, t, before)
	explained := t.at(before).kind == word && !times && score == before && choice == before
	signed := t.is(i-1, "+") && b.Blank != nil && b.Holds != sw.Signed && (p.list.Shape != sw.Keyed || t[i].value >= leastBonus)
	if !takes || explained || signed || t.at(end).kind == word && !times && !t.has(end, conjunction) && p.reference(end, false) == end {
		return end
	}
	b.loose = p.list.Shape == sw.Keyed // "1 уровень (50)" has the chance in brackets
	return p.number(b, i)
}

// skipBack finds the token before i that is not one of some marks.
func (t tokens) skipBack(i int, marks string) int {
	for i--; t.is(i, marks); i-- { //nolint:revive // the loop's header does all
	}
	return i
}

// startsAt reports whether these are the tokens of another line at i, in any case: "проверка Медицины".
func (t tokens) startsAt(other tokens, i int) bool {
	stem := func(t token) string { return strings.TrimRight(t.text, "аеийоуыьюя") }
	return len(t) > 0 && i+len(t) <= len(other) && slices.EqualFunc(other[i:i+len(t)], t, func(a, b token) bool { return stem(a) == stem(b) })
}

// namesIn lists what the words of a name point to, the first word's first.
func (sec *section) namesIn(name tokens) (all [][]choice) {
	for i := range name {
		if found, end := match(&sec.names, name, i); end > i {
			all = append(all, found)
		}
	}
	return all
}

// settle picks each blank's option: among those that its words leave, by what
// else is stated, and then by the name.
func (p *profile) settle(name tokens) {
	for i := range p.list.Blanks {
		b := &p.list.Blanks[i]
		if b.Holds == sw.Remarks && len(p.remarks) > 0 {
			p.statements = append(p.statements, statement{path: b.Path, value: wire.Encode(p.remarks)})
		}
		if b.Holds != sw.OneOf {
			continue
		}
		options, stated := p.options[b.Path]
		for j := 0; !stated && j < len(b.Options); j++ {
			options = append(options, &b.Options[j])
		}
		all := len(options)
		narrow := func(keeps func(*sw.Option) bool) {
			if slices.ContainsFunc(options, keeps) {
				options = slices.DeleteFunc(options, func(o *sw.Option) bool { return !keeps(o) })
			}
		}
		narrow(func(o *sw.Option) bool {
			return slices.ContainsFunc(p.statements, func(s statement) bool { return implies(s, o) })
		})
		for _, named := range append(p.list.section.namesIn(name), p.adjectives(name)...) {
			if p.report && b.Otherwise != "" {
				break // it gives whatever sets the other options apart
			}
			narrow(func(o *sw.Option) bool {
				return slices.ContainsFunc(named, func(c choice) bool { return c.option == o })
			})
		}
		switch s := (statement{path: b.Path, line: p.line}); {
		case len(options) == 1 && (stated || all > 1):
			s.value = optionJSON(options[0].ID)
			p.statements = append(p.statements, s)
		case stated:
			p.statements = append(p.statements, s)
		case b.Otherwise != "" && len(p.statements) > 0:
			s.value = optionJSON(b.Otherwise)
			p.statements = append(p.statements, s)
		}
	}
}

// dropUnmeant leaves unread a value that counts only with an option that was not picked: "Пистолет ×2" holds no two rounds.
func (p *profile) dropUnmeant(stock wire.Raw) {
	picked := func(id string) bool {
		is := func(value wire.Raw) bool { return string(value) == strconv.Quote(id) }
		return slices.ContainsFunc(p.statements, func(s statement) bool { return is(s.value) }) ||
			slices.ContainsFunc(p.list.Blanks, func(b sw.Blank) bool { return b.Holds == sw.OneOf && is(wire.Member(stock, b.Path)) })
	}
	for i, s := range slices.Backward(p.statements[:len(p.taken)]) {
		if s.only != "" && !picked(s.only) {
			p.statements, p.taken = slices.Delete(p.statements, i, i+1), slices.Delete(p.taken, i, i+1)
		}
	}
}

// adjectives are the words of a name that narrow what kind of thing it is: "Тяжёлый меч".
func (p *profile) adjectives(name tokens) (all [][]choice) {
	for i := range name {
		found, _ := match(&p.list.section.choices, name, i)
		if len(found) > 0 && found[0].option != nil && found[0].option.Names != "" {
			all = append(all, found)
		}
	}
	return all
}

func implies(s statement, o *sw.Option) bool {
	return slices.Contains(o.ImpliedBy, s.path) && string(s.value) != "0" && s.only == ""
}

// optionJSON writes an id that is a number as one.
func optionJSON(id string) wire.Raw {
	if _, err := strconv.Atoi(id); err == nil {
		return wire.Raw(id)
	}
	return wire.Encode(id)
}
