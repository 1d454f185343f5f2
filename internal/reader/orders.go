package reader

import (
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// ReactionOrder is the id of the standing order that answers hits.
const ReactionOrder = "reaction"

func (g *Game) addOrders() {
	for _, f := range g.own.Orders {
		announces := sense{role: order, field: f.ID}
		g.lexicon.Add(announces, f.Words+","+spaced(f.NameEN))
		g.orders.Add(announces, f.Words+","+spaced(f.NameEN))
		for _, choice := range f.Choices {
			g.orders.AddName(sense{value, choice.ID, f.ID}, choice.Name, choice.NameEN)
			g.orders.Add(sense{value, choice.ID, f.ID}, choice.Words)
			// "Уворачиваюсь" needs no label.
			if isReaction := func(t domain.Term) bool { return `"`+t.ID+`"` == choice.ID }; slices.ContainsFunc(g.ref.Reactions, isReaction) && choice.ID != `"none"` {
				g.lexicon.Add(sense{order, choice.ID, f.ID}, choice.Words+","+spaced(choice.Name)+","+spaced(choice.NameEN))
			}
		}
	}
	g.lexicon.Add(sense{role: filler}, "~приказ|~постоянный|orders|standing")
}

// takeOrders reads the standing orders among a command's tokens, and returns
// the others. An order takes in its clause, a condition before it, and the
// clauses after it as far as the sentence's end or the next action.
func (p *parser) takeOrders(tokens []token) ([]token, error) {
	labelled := false
	for {
		at := slices.IndexFunc(tokens, func(t token) bool { return t.role == order })
		if at < 0 {
			break
		}
		from, to := orderAround(tokens, at)
		// "Про реакцию помню" is only a remark.
		if next := ahead(tokens[at:], 1, dashStop); tokens[at].field == ReactionOrder && tokens[at].id == "" && next.stop == noStop && !p.choosesOrder(tokens[from:to]) {
			tokens = remove(tokens, from, to)
			continue
		}
		labelled = labelled || tokens[at].id == "" || tokens[from].role == provided
		if err := p.readOrder(span{tokens[from].start, tokens[to-1].end}, ""); err != nil {
			return nil, err
		}
		tokens = remove(tokens, from, to)
	}
	// A reaction alone is no plan, and the game says why.
	if choice := p.script.Orders[ReactionOrder]; choice != nil && !labelled && !slices.ContainsFunc(tokens, isTelling) {
		p.script.Orders, p.script.Actions = nil, []wire.Raw{wire.Encode(map[string]wire.Raw{"action": choice})}
	}
	return tokens, nil
}

func (p *parser) choosesOrder(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		return slices.ContainsFunc(p.orders.Match(p.words[t.index:]).Meanings, func(s sense) bool { return s.role == value })
	})
}

func orderAround(tokens []token, at int) (from, to int) {
	parts := func(t token) bool { return t.stop >= commaStop || t.role == and || t.role == then }
	for from = at; from > 0 && !parts(tokens[from]) && (!tokens[from-1].role.isVerb() || tokens[at].field == vocabulary.Autopilot.ID); {
		from--
	}
	// "Если в меня стреляют — уклоняюсь"
	for i := from; i >= 0 && (i == from || tokens[i+1].stop < sentenceStop); i-- {
		if tokens[i].role == provided && !slices.ContainsFunc(tokens[i+1:max(from, i+1)], func(t token) bool { return t.stop > noStop }) {
			from = i
		}
	}
	for i := at; i >= 0 && i > from-1 && tokens[i].stop < commaStop && i > 0; i-- {
		if tokens[i-1].role == provided {
			from = i - 1
		}
	}
	for to = at + 1; to < len(tokens) && tokens[to].stop < sentenceStop && tokens[to].role != then; to++ {
		if parts(tokens[to]) {
			end := to + 1 + slices.IndexFunc(append(slices.Clone(tokens[to+1:]), token{stop: lineStop}), parts)
			if hasRole(tokens[to:end], order, micro, value) || hasVerb(tokens[to:end]) && !hasRole(tokens[to:end], provided) {
				break
			}
		}
	}
	return from, to
}

// readOrder reads one standing order. field is the order that it is, if its words
// need not say.
func (p *parser) readOrder(within span, field string) error {
	var (
		found   []sense
		unknown *words.Word
		aside   bool
	)
	all := p.words[p.wordAt(within.start):p.wordAt(within.end)]
	for i := 0; i < len(all); {
		m, common := p.orders.Match(all[i:]), p.lexicon.Match(all[i:])
		if i > 0 && stopIn(p.text[all[i-1].End:all[i].Start]) > noStop {
			aside = false
		}
		switch isA := func(r role) bool {
			return slices.ContainsFunc(common.Meanings, func(s sense) bool { return s.role == r })
		}; {
		case m.Size > 0 && m.Meanings[0].role == order:
			field = m.Meanings[0].field
		case m.Size > 0 && (i == 0 || all[i-1].Folded != "не") && common.Size <= m.Size:
			found = append(found, m.Meanings...)
		case (isA(refrain) || isA(number) || all[i].IsNumber()) && !aside && unknown == nil:
			unknown = &all[i] // "уворачиваться не буду", "на два раунда"
		case isA(provided), isA(because), p.bracketAt(all[i].Start) > 0 && p.bracketAt(within.start) == 0:
			aside = true
		case p.gear.Knows(all[i].Folded), p.names.Knows(all[i].Folded): // what he parries with, and whom
		case m.Size == 0 && (common.Size == 0 && !words.IsAdverb(all[i].Folded) || isA(doubt)) && !aside && unknown == nil:
			unknown = &all[i]
		}
		i += max(m.Size, 1)
	}
	return p.giveOrder(within, field, found, unknown)
}

func (p *parser) giveOrder(within span, field string, found []sense, unknown *words.Word) error {
	if field == "" && slices.ContainsFunc(found, func(s sense) bool { return s.field == ReactionOrder }) {
		field = ReactionOrder
	}
	at := slices.IndexFunc(p.own.Orders, func(f vocabulary.Field) bool { return f.ID == field })
	if at < 0 {
		return nil // "не уклоняюсь" leaves his orders as they are
	}
	f := p.own.Orders[at]
	chosen := slices.DeleteFunc(slices.Clone(f.Choices), func(v vocabulary.Value) bool { return !slices.Contains(found, sense{value, v.ID, field}) })
	// The first choice is what the order means alone, and says no more beside another.
	if isFirst := func(v vocabulary.Value) bool { return v.ID == f.Choices[0].ID }; field != ReactionOrder {
		chosen = append(slices.DeleteFunc(chosen, isFirst), f.Choices[0])
		chosen = chosen[:max(len(chosen)-1, 1)]
	}
	if len(chosen) == 1 && unknown == nil {
		if p.script.Orders == nil {
			p.script.Orders = map[string]wire.Raw{}
		}
		p.script.Orders[field] = wire.Raw(chosen[0].ID)
		return nil
	}
	m := blame(postcode.ErrUndecided, p.typed, within)
	if unknown != nil {
		m = blame(postcode.ErrUnknownWord, p.typed, span{unknown.Start, unknown.End})
	}
	m.Action = f.Term
	for _, choice := range f.Choices {
		m.Fitting = append(m.Fitting, choice.Term)
		m = m.rewrite(p.typed, within, f.Name+": "+choice.Name)
	}
	return m
}

// Orders reads a command that holds only standing orders.
func (a *Actor) Orders(text string) (Script, error) {
	p := &parser{lexer: a.newLexer(text)}
	from := 0
	for i, w := range p.words {
		// Each order after the first starts a clause, and names what it is.
		if i > 0 && stopIn(p.text[p.words[i-1].End:w.Start]) >= commaStop && p.startsOrder(p.words[i:]) {
			if err := p.readOrder(span{from, w.Start}, ""); err != nil {
				return Script{}, err
			}
			from = w.Start
		}
	}
	if err := p.readOrder(span{from, len(text)}, ""); err != nil || p.script.Orders != nil {
		return p.script, err
	}
	return Script{}, postcode.ErrCommandEmpty.New(domain.Text{RU: "приказ, например «автопилот»,", EN: "an order, such as “autopilot”,"})
}

// startsOrder reports whether an order is named within the next few words.
func (p *parser) startsOrder(next []words.Word) bool {
	const looked = 3
	for i := range min(len(next), looked) {
		if slices.ContainsFunc(p.lexicon.Match(next[i:]).Meanings, func(s sense) bool { return s.role == order }) {
			return true
		}
	}
	return false
}

// Reaction reads how to answer a hit, as the order that would say so.
func (a *Actor) Reaction(text string) (Script, error) {
	p := &parser{lexer: a.newLexer(text)}
	if len(p.words) == 0 {
		return Script{}, postcode.ErrCommandEmpty.New(domain.Text{RU: "реакцию", EN: "the reaction"})
	}
	err := p.readOrder(span{0, len(text)}, ReactionOrder)
	return p.script, err
}

// Reaction is the id of the one that a script orders, if it orders one.
func (s Script) Reaction() string { return decoded[string](s.Orders[ReactionOrder]) }

// Reacting returns the script with an order to react in some way.
func (s Script) Reacting(id string) Script {
	orders := map[string]wire.Raw{ReactionOrder: wire.Encode(id)}
	maps.Copy(orders, s.Orders)
	s.Orders = orders
	return s
}
