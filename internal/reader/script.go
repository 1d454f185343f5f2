package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// Script is what a plan or a turn amounts to, with ids and not names.
type Script struct {
	// Actions is nil if it only gives orders, and empty for a pass.
	Actions []wire.Raw `json:"actions,omitzero" maxItems:"50"`
	Micro   []string   `json:"micro,omitzero" maxItems:"50" minLength:"1" maxLength:"200"`
	EndTurn *bool      `json:"end_turn,omitzero"`
	// Orders is a patch to the standing orders, by field.
	Orders map[string]wire.Raw `json:"orders,omitzero"`
	// Round is 0 unless the command names one.
	Round int `json:"-"`
}

// parser reads one plan or turn.
type parser struct {
	*lexer
	script Script
	steps  []*step
	// pending is what has been said with no action yet.
	pending *step
	// total is a count of all the attacks.
	total *token
	// passed is set if he says that he does nothing.
	passed bool
	// called are parts of a body, each with the id of an action that cannot be aimed at it.
	called []token

	// While the steps are bound, target is the combatant last named, tool the
	// weapon or item, and lent what the last step passes on.
	target   string
	tool     vocabulary.Thing
	toolStep *step
	lent     []token
}

// Script reads a plan or a turn.
func (a *Actor) Script(text string) (Script, error) {
	p := &parser{lexer: a.newLexer(text)}
	if err := p.read(); err != nil {
		return Script{}, err
	}
	steps, err := p.bindAll()
	if err != nil {
		return Script{}, err
	}
	if p.script.Actions != nil {
		return p.script, nil
	}
	if len(steps) > 0 || p.passed || len(p.script.Micro) > 0 || p.script.EndTurn != nil || p.script.Orders == nil && p.script.Round > 0 {
		p.script.Actions = []wire.Raw{}
	} else if p.script.Orders == nil {
		if i := slices.IndexFunc(p.all(), func(t token) bool { return t.role == unknown }); i >= 0 {
			return Script{}, p.unknownAction(&step{span: span{0, len(text)}}, p.all()[i])
		}
		return Script{}, postcode.ErrCommandEmpty.New(domain.Text{RU: "действия или слово «пас»", EN: "the actions, or “pass”,"})
	}
	total := 0
	for _, st := range steps {
		total += st.times
	}
	if total > maxActions {
		return Script{}, domain.ErrTooMany.New(maxActions)
	}
	for _, st := range steps {
		p.script.Actions = append(p.script.Actions, slices.Repeat([]wire.Raw{st.encode()}, st.times)...)
	}
	return p.script, nil
}

// Acts reports whether a text starts with an action, and not as a sentence of a
// story or a list of loot does. With atOnce, the action must be its first word.
func (a *Actor) Acts(text string, atOnce bool) bool {
	p := &parser{lexer: a.newLexer(text)}
	all := p.all()
	if !atOnce && hasRole(all, cost) && slices.ContainsFunc(all, p.isGear) {
		return true // loot costs no AP: "две гранаты в капитана, 4 ОД"
	}
	for _, c := range p.clauses(all) {
		tokens := prune(c.tokens)
		if len(tokens) > 0 && p.checkSubject(tokens, 0) != nil {
			return false
		}
		tokens = slices.DeleteFunc(tokens, func(t token) bool { return !isTelling(t) || t.role == cost || t.role == round })
		if len(tokens) == 0 || a.befell(tokens[0]) {
			continue
		}
		if first := tokens[0]; atOnce && !first.role.isVerb() && first.role != number && first.role != value {
			return false
		}
		// "Из пулемёта в пирата" and "в укрытие" need no verb, but "три аптечки" does.
		implied := hasRole(tokens, value, cue) && !hasRole(tokens, unknown, number) && slices.ContainsFunc(tokens, func(t token) bool {
			return !p.isGear(t) && (!t.isPlace() || t.after != "" && !t.isLocative())
		})
		return hasVerb(tokens) || implied || c.condition != nil || tokens[0].role == pass
	}
	return false
}

// befell reports whether a verb tells how something turned out: "упала", "завалил".
func (a *Actor) befell(t token) bool {
	return t.role.isVerb() && words.IsPast(t.word) && slices.ContainsFunc(a.states.Whole(t.word), func(s state) bool {
		return !s.holds && a.own.States[s.index].Fails == vocabulary.Fallen
	})
}

// Round is the one that a command names, whether or not the rest is understood.
func (a *Actor) Round(text string) int {
	for _, t := range a.newLexer(text).all() {
		if t.role == round && t.id != "" {
			return a.roundOf(t)
		}
	}
	return 0
}

func (a *Actor) roundOf(t token) int {
	if t.id == nextRound {
		return a.round + 1
	}
	return t.number()
}

// all reads the whole command into tokens, but for its asides.
func (l *lexer) all() []token {
	tokens := l.compound(l.rejoin(l.tokens(span{0, len(l.text)})))
	return l.dropRemarks(dropAsides(l.openBrackets(l.placeWords(l.shareThing(l.listEach(tokens))))))
}

// read parts the command into steps, and takes out what is no action.
func (p *parser) read() error {
	tokens, err := p.takeOrders(p.all())
	if err != nil {
		return err
	}
	for _, c := range p.clauses(tokens) {
		at := c.span()
		if c.tokens, err = p.takeNotes(c); err != nil {
			return err
		}
		if len(c.tokens) == 0 {
			p.hold(&step{span: at, stop: c.stop, condition: c.condition, fallback: c.fallback})
			continue
		}
		if err := p.addClause(c); err != nil {
			return err
		}
	}
	if p.strikeHeld(); p.pending != nil {
		if err := p.unplaced(p.pending); err != nil {
			return err
		}
	}
	return p.checkCalled()
}

// checkCalled refuses a called shot in a game that has none. A part of a body goes
// with the step that it stands in or before, or else with the last.
func (p *parser) checkCalled() error {
	for _, part := range p.called {
		for i, st := range p.steps {
			if st.span.end < part.end && i < len(p.steps)-1 {
				continue
			}
			if st.info.ID == part.id {
				at := span{p.words[part.index-1].Start, part.end} // with its preposition
				return p.fault(st, blame(postcode.ErrNoCalledShots, p.typed, at).rewrite(p.typed, at, ""))
			}
			break
		}
	}
	return nil
}

// takeNotes takes micro-actions and notes out of a clause, and returns the rest.
func (p *parser) takeNotes(c clause) ([]token, error) {
	if last := c.tokens[len(c.tokens)-1]; last.role == micro {
		texts := p.microActions(last)
		before := c.tokens[:len(c.tokens)-1]
		switch denied := hasRole(before, not); {
		case texts == nil && slices.ContainsFunc(before, isTelling) && !denied:
			texts, before = []string{strings.TrimRight(tidy(p.typed[c.tokens[0].start:last.start]), " (—–-")}, nil // "кричу (микро)"
		case texts == nil && last.text.start == last.text.end && !denied:
			return nil, postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.TextField))
		case denied:
			before = nil
		}
		p.script.Micro, c.tokens = append(p.script.Micro, texts...), before
	}
	tokens := prune(c.tokens)
	if i := slices.IndexFunc(tokens, isTelling); i >= 0 && tokens[i].role == gesture {
		if !p.repeatable() {
			end := tokens[len(tokens)-1]
			p.script.Micro = append(p.script.Micro, tidy(p.typed[tokens[0].start:max(end.end, p.quoteAfter(end.end))]))
		}
		return nil, nil
	}
	// "Всего два выстрела" adds up what has been said.
	if n := slices.IndexFunc(tokens, func(t token) bool { return t.role == number }); n > 0 && tokens[0].role == tally && ahead(tokens[n:], 1, noStop).role.isVerb() &&
		len(p.steps) > 0 && !hasWho(tokens) {
		if !strings.HasPrefix(tokens[0].word, "ост") { // "осталось" counts his ammunition
			p.total = new(tokens[n].through(tokens[n+1]))
		}
		return nil, nil
	}
	for i, t := range tokens {
		switch t.role {
		case round:
			if p.script.Round = cmp.Or(p.roundOf(t), p.script.Round); t.id == "0" {
				return nil, game.ErrWrongRound.New(0)
			}
		case unfinished:
			p.script.EndTurn = new(false)
		case pass:
			if p.passed = true; ahead(tokens[i:], 1, noStop).role.isVerb() {
				return nil, blame(postcode.ErrUndecided, p.typed, c.span()) // "жду атаки"
			}
		case gesture:
		default:
			continue
		}
		tokens[i] = t.as(sense{role: filler})
	}
	return tokens, nil
}

// quoteAfter is where the quotation that follows a place ends, if one does.
func (p *parser) quoteAfter(at int) int {
	for _, quote := range p.enclosed {
		if quote.start >= at && strings.Trim(p.text[at:quote.start], " :") == "" || quote.start < at && at <= quote.end {
			return quote.end + len(words.Clip(p.text[quote.end:], 1))
		}
	}
	return at
}

// bindAll fills in the steps, and returns those that are not fallbacks.
func (p *parser) bindAll() ([]*step, error) {
	for _, st := range p.steps {
		if err := p.bind(st); err != nil {
			return nil, p.fault(st, err)
		}
		if asks := strings.Contains(p.text[st.span.end:p.nextWord(st.span.end)], "?"); asks && !st.formal {
			return nil, p.fault(st, blame(postcode.ErrUndecided, p.typed, span{st.span.start, st.span.end + 1}).rewrite(strings.ReplaceAll(p.typed, "?", "."), span{}, ""))
		}
	}
	// An aim that follows the shot has nothing to pass its hit location to.
	if i := slices.IndexFunc(p.lent, func(t token) bool { return t.role == value && !p.isGear(t) }); i >= 0 && len(p.steps) > 1 && p.steps[len(p.steps)-2].isAttack() {
		return nil, p.fault(p.steps[len(p.steps)-1], blame(postcode.ErrUnknownWord, p.typed, p.lent[i].span))
	}
	if err := p.countRepeats(); err != nil {
		return nil, err
	}
	next := ""
	for _, st := range slices.Backward(p.steps) {
		if err := p.complete(st, next); err != nil {
			return nil, p.fault(st, err)
		}
		if next = cmp.Or(st.ids[vocabulary.TargetField], next); st.like != nil {
			next = "" // "стреляю, потом в Пса" leaves the first shot with no target
		}
	}
	p.dropNeedlessDraw()
	if err := p.checkCosts(); err != nil {
		return nil, err
	}
	return p.foldFallbacks()
}

// nextWord is where the first word at or after a place starts.
func (l *lexer) nextWord(at int) int {
	if i := l.wordAt(at); i < len(l.words) {
		return l.words[i].Start
	}
	return len(l.text)
}

func (st *step) encode() wire.Raw {
	fields := map[string]wire.Raw{"action": wire.Encode(st.info.ID)}
	for field, id := range st.ids {
		fields[field] = wire.Encode(id)
	}
	for _, f := range st.fields {
		switch {
		case st.values[f.ID] != nil:
			fields[f.ID] = st.values[f.ID]
		case f.Holds == vocabulary.Flag && st.ids[f.ID] != "":
			fields[f.ID] = wire.Raw(st.ids[f.ID])
		case f.Holds != vocabulary.Combatants || len(st.others) == 0:
		case f.InPlaceOf == "":
			fields[f.ID] = wire.Encode(st.others)
		case len(st.others) > 1 || st.others[0] != st.ids[f.InPlaceOf]:
			fields[f.ID] = wire.Encode(append([]string{st.ids[f.InPlaceOf]}, st.others...))
			delete(fields, f.InPlaceOf)
		}
	}
	if st.otherwise != nil {
		fields["otherwise"] = st.otherwise.encode()
	}
	return wire.Encode(fields)
}
