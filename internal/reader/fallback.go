package reader

import (
	"slices"

	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

// state is one of a game's states, by its index, and whether it is said to hold.
type state struct {
	index int
	holds bool
}

func (g *Game) addStates() {
	for i, s := range g.own.States {
		g.states.Add(state{i, true}, s.Holds)
		g.states.Add(state{i, false}, s.Fails)
	}
}

// condition reads from "если" to the action that depends on it. The token that
// it returns has what is said, and the id of whom it is said of, if anyone.
func (l *lexer) condition(tokens []token) (c token, size int) {
	c = tokens[0].as(sense{role: condition})
	c.exact = false
	denied, past := false, 0
	for ; size < len(tokens); size++ {
		t := tokens[size]
		found := l.states.Match(l.words[t.index:])
		if t.stop > noStop && size > 1 || t.word == "то" || t.role == otherwise || c.states != nil && t.start >= past && t.role.isVerb() && found.Size == 0 && !actsLater(tokens[size:]) {
			break
		}
		first := min(t.index, l.wordAt(c.end)) // a preposition has no token: "на ногах"
		c.end = t.end
		for i := first; i < l.wordAt(t.end); i++ {
			if word := l.words[i].Folded; l.words[i].Start >= past {
				denied = denied != (word == "не" || word == "нет" || word == "not" || word == "t" || word == "no")
				c.exact = c.exact || word == "уже" || word == "already"
				if found = l.states.Match(l.words[i:]); found.Size > 0 && t.role != combatant {
					c.states, past = append(c.states, found.Meanings...), l.words[i+found.Size-1].End
				}
			}
		}
		switch {
		case t.role == combatant && c.id == "" && t.id != l.self.ID:
			c.id, c.named = t.id, append(c.named, token{sense: t.sense, senses: t.senses, span: t.span, lent: true})
		case t.role == value && t.field == vocabulary.WeaponField:
			c.named = append(c.named, token{sense: t.sense, senses: t.senses, span: t.span, lent: true})
		case t.role == doubt && t.word != "или" && t.word != "нет", t.role == number:
			c.err = postcode.ErrBadCondition.New("") // "если их больше двух"
		}
	}
	// Of "если успеет схватить" only the last verb says what happens.
	if specific := slices.DeleteFunc(slices.Clone(c.states), func(s state) bool { return l.own.States[s.index].Holds == vocabulary.Possible }); len(specific) > 0 {
		c.states = specific
	}
	for i := range c.states {
		c.states[i].holds = c.states[i].holds != denied
	}
	return c, size
}

// actsLater reports whether the next stop is a dash with a verb after it.
func actsLater(tokens []token) bool {
	at := 1 + slices.IndexFunc(tokens[1:], func(t token) bool { return t.stop > noStop })
	return at > 0 && tokens[at].stop <= dashStop && tokens[at].role.isVerb()
}

// says reports whether a condition says that a step can be done, or that it
// cannot. It says neither of a step that is done to someone else.
func (p *parser) says(c *token, st *step, can bool) bool {
	target := st.ids[vocabulary.TargetField]
	return c.err == nil && slices.ContainsFunc(c.states, func(s state) bool {
		meant := p.own.States[s.index]
		aboutOther := c.id != "" && c.id != target && (target != "" || meant.For == nil && meant.Holds != "")
		flagged := meant.Flag == "" || meant.Flag == st.ids[st.holding(vocabulary.Flag)]
		return s.holds == can && !aboutOther && flagged && (meant.For == nil || slices.Contains(meant.For, st.info.ID))
	})
}

// foldFallbacks makes one action of each pair that a condition chooses between.
// A game plays a fallback when the first action cannot be played, so the pair
// is put in the order that has this effect, and refused if there is none.
func (p *parser) foldFallbacks() (kept []*step, err error) {
	for i, st := range p.steps {
		var last *step
		if len(kept) > 0 && kept[len(kept)-1].otherwise == nil {
			last = kept[len(kept)-1]
		}
		next := &step{stop: thenStop}
		if i+1 < len(p.steps) {
			next = p.steps[i+1]
		}
		switch c := st.condition; {
		case (c != nil || st.fallback) && p.mayShareBranch(st, next), st.fallback && (last == nil || st.times > last.times):
			return nil, p.badCondition(st)
		case st.fallback && c == nil:
			if kept[len(kept)-1], err = p.order(last, st); err != nil {
				return nil, err
			}
		case c == nil, next.fallback:
			kept = append(kept, st)
		case last != nil && !st.again && !st.nth && p.says(c, last, false) && (c.exact || !p.says(c, st, true) || p.price(last)+p.price(st) > p.budget()):
			last.otherwise = st
		case p.says(c, st, true):
			kept = append(kept, st)
		default:
			return nil, p.badCondition(st)
		}
	}
	return kept, nil
}

// mayShareBranch reports whether the step after a conditional one may depend on
// the condition too, as in "иначе целюсь и стреляю". A branch holds one action.
func (p *parser) mayShareBranch(st, next *step) bool {
	// He who opens a door "если закрыта" goes through it either way.
	opens := st.action == p.doorAction && st.ids[st.holding(vocabulary.Flag)] == "true" && !slices.ContainsFunc(p.steps, func(other *step) bool { return other.fallback })
	if next.stop > andStop || next.fallback || next.condition != nil || opens {
		return false
	}
	return next.stop == andStop || !st.fallback || p.price(next) > 0
}

// order pairs an action with the one after "иначе".
func (p *parser) order(first, second *step) (*step, error) {
	switch c := first.condition; {
	case string(first.encode()) == string(second.encode()):
		return nil, p.badCondition(first) // a pronoun was taken amiss
	case c == nil, p.says(c, first, true):
	// "Стреляю, если Кабан держится, иначе выношу его" names the likelier first.
	case c.id != "" && c.id == second.ids[vocabulary.TargetField] && !p.isEnemy(c.id) && p.says(c, second, false):
	case p.says(c, second, false) && first.times == second.times:
		first, second = second, first
	default:
		return nil, p.badCondition(first)
	}
	first.otherwise = second
	return first, nil
}

func (p *parser) badCondition(st *step) error {
	at := st.span
	if st.condition != nil {
		at = st.condition.span
	}
	m := blame(postcode.ErrBadCondition, p.typed, at)
	m.Word = ""
	if st.condition != nil {
		m = m.rewrite(p.typed, at, "", "иначе")
	}
	return m.rewrite(p.typed, span{min(at.start, st.span.start), max(at.end, st.span.end)}, "")
}
