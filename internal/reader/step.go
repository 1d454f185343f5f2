package reader

import (
	"slices"
	"strings"

	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// step is one action of a plan or a turn, and all that is said of it.
type step struct {
	*action
	// verb is the token that named the action; it has no sense if none did.
	verb token
	// said are the other tokens.
	said []token
	span span
	stop stop

	// formal is set if the action goes by the rulebook's name, and glossed if the
	// author's own words for it need not all be known, as he gave that name too.
	formal, glossed bool
	// like is the step that it repeats, where it has no verb of its own.
	like *step
	// again is set by "ещё", nth by "второй выстрел", and earlier by "перед этим".
	again, nth, earlier bool

	// afterthought is set if its verb says that it was done before the last step,
	// and adjoins if the two share a clause.
	afterthought, adjoins bool

	condition *token
	fallback  bool

	binding
}

func (st *step) named() bool { return st.verb.role != unknown }

// addClause adds the steps that a clause holds, or adds to the last one.
func (p *parser) addClause(c clause) error {
	st := &step{stop: c.stop, condition: c.condition, fallback: c.fallback, span: c.span()}
	tokens := p.dropIdleVerbs(c.tokens)
	if verb, found := p.handlesScenery(tokens); found {
		return p.unknownAction(st, verb)
	}
	for i := range tokens {
		if err := p.checkSubject(tokens, i); err != nil {
			return err
		}
		switch t := tokens[i]; {
		case t.role == filler && t.id != "" && t.after == vocabulary.At && (i == 0 || !p.isGear(tokens[i-1]) || tokens[i-1].after != ""): // not "нож в руку"
			p.called = append(p.called, t)
		case !t.role.isVerb():
			st.hear(t)
		case st.named() && p.absorbs(st, t, tokens[i+1:]):
		case isMerelyNamed(t):
			return p.fault(st, blame(postcode.ErrUnknownWord, p.typed, t.span))
		case !st.named():
			p.name(st, t, tokens)
		default:
			next := st.split(t)
			if err := p.addStep(st); err != nil {
				return err
			}
			st = next
			p.name(st, t, tokens[i:])
		}
	}
	return p.addStep(st)
}

// handlesScenery finds a verb that otherwise only helps another, as in "открываю
// огонь", and here is done to a thing in the room: "открываю дверь", "поднимаю люк".
func (p *parser) handlesScenery(tokens []token) (verb token, found bool) {
	if at := slices.IndexFunc(tokens, func(t token) bool { return t.role.isVerb() }); at >= 0 && tokens[at].role == freeVerb && !hasVerb(tokens[at+1:]) {
		return tokens[at], slices.ContainsFunc(tokens, func(t token) bool { return t.after == "" && t.isPlace() })
	}
	at := slices.IndexFunc(tokens, func(t token) bool { return t.role == filler && words.IsVerb(t.word) })
	if at < 0 || hasVerb(tokens) || hasRole(tokens, cue) {
		return token{}, false
	}
	return tokens[at], slices.ContainsFunc(tokens, func(t token) bool {
		return t.after == "" && (t.role == scenery || t.isCover() && p.ref.Map)
	})
}

// isMerelyNamed reports whether an action is spoken of and not done: "прячусь от
// выстрелов", "вместо выстрела".
func isMerelyNamed(verb token) bool {
	away := verb.after == vocabulary.From || verb.after == vocabulary.Past || verb.after == vocabulary.Behind
	return away && verb.role != freeVerb
}

// dropIdleVerbs takes "беру" out of "беру его на мушку", and settles the verbs
// whose meaning depends on whether the actor is in melee.
func (p *parser) dropIdleVerbs(tokens []token) []token {
	engaged := len(p.self.Engaged) > 0 || slices.ContainsFunc(p.steps, func(st *step) bool {
		return st.Close && !slices.ContainsFunc(st.said, func(t token) bool { return t.after == vocabulary.With })
	})
	for i, t := range tokens {
		next := slices.IndexFunc(tokens[i+1:], func(t token) bool { return t.role.isVerb() })
		switch f, _ := p.field(t.field); {
		case t.role == engagedVerb && !engaged:
			tokens[i] = t.as(sense{role: freeVerb})
		case t.role == verb && f.Holds == vocabulary.Gear && next >= 0 && !hasRole(tokens[i:i+1+next], value, alien, cue) && tokens[i+1+next].stop == noStop:
			tokens[i] = t.as(sense{role: filler})
		case t.role == number && next >= 0 && !slices.ContainsFunc(tokens[i+1:i+1+next], func(t token) bool { return isTelling(t) && !isEpithet(t) }):
			tokens[i] = t.as(sense{role: count, id: t.id}) // "три выстрела"
		}
	}
	return tokens
}

// checkSubject drops the actor's name where he speaks of himself by it, and
// refuses to read what someone else does as his.
func (p *parser) checkSubject(tokens []token, i int) error {
	t, next := tokens[i], ahead(tokens[i:], 1, noStop)
	// Someone who says "стреляю" is not the one who "падает".
	isHe := slices.Contains([]string{"он", "она", "тот", "he", "she"}, t.word) && next.role.isVerb()
	isHis := t.role.isVerb() && t.role != freeVerb && !t.exact && strings.HasSuffix(strings.TrimSuffix(t.word, "ся"), "т")
	if (isHe || isHis) && slices.ContainsFunc(p.steps, func(st *step) bool { return isOwnAction(st.verb) }) {
		return blame(postcode.ErrUnknownWord, p.typed, t.span)
	}
	if t.role != combatant || t.after != "" || t.cue != "" || slices.ContainsFunc(tokens[:i], isTelling) {
		return nil
	}
	own := slices.Contains(t.senses, sense{role: combatant, id: p.self.ID})
	switch {
	case own && t.exact && t.word != "себя" && t.word != "себе":
		tokens[i] = t.as(sense{role: filler})
	case t.exact && next.role.isVerb() && !next.exact && words.IsThirdPerson(next.word):
		return postcode.ErrOthersAction.New(p.self.Name, t.of(p.text))
	}
	return nil
}

// hear adds a token that is no verb.
func (st *step) hear(t token) {
	if t.cue == "" && t.after == "" {
		t.cue = st.verb.field
	}
	isPlace := t.role == ordinal && t.after == "" && !strings.HasSuffix(t.word, "го") && !strings.HasSuffix(t.word, "му")
	switch {
	case t.role == again:
		st.again = true
	case t.role == earlier:
		st.earlier = true
	case isPlace:
		st.nth = true
	case t.role != filler:
		st.said = append(st.said, t)
	}
}

// split starts the step of a verb that the last one cannot take in. What stands
// right before the verb goes with it.
func (st *step) split(verb token) *step {
	from := len(st.said)
	if verb.stop == noStop {
		for from > 0 && st.said[from-1].start > st.verb.start && (st.said[from-1].role == count && st.said[from-1].end+1 >= verb.start ||
			st.said[from-1].role == manner || st.said[from-1].role == cost && hasRole(st.said[:from-1], cost)) {
			from--
		}
	}
	next := &step{said: slices.Clone(st.said[from:]), span: span{verb.start, st.span.end}, stop: sentenceStop, adjoins: true}
	st.said, st.span.end = st.said[:from], verb.start
	return next
}

// name gives a step its verb. Of a word's several actions, it takes the one that
// best fits the rest of the clause.
func (p *parser) name(st *step, verb token, clause []token) {
	fit := func(s sense) (score int) {
		if act := p.actions[s.id]; act != nil && act.takes(vocabulary.TargetField) == hasWho(clause) {
			score++
		}
		return score
	}
	for _, s := range verb.senses {
		if s.role == verb.role && fit(s) > fit(verb.sense) {
			verb.sense = s
		}
	}
	st.verb, st.action, st.formal = verb, p.actions[verb.id], verb.role == actionName && verb.exact
	for i, t := range st.said {
		if t.cue == "" && t.after == "" {
			st.said[i].cue = verb.field
		}
	}
	if verb.each {
		st.said = append(st.said, verb.as(sense{role: count, id: "1"})) // "по выстрелу"
	}
	st.glossed = verb.role == actionName && verb.bracket != 0
	// "Стреляю, прицелившись" and "стреляю прицельно" name it after what it leads to.
	done := words.IsGerund(verb.word) && (strings.HasSuffix(verb.word, "в") || strings.Contains(verb.word, "вш"))
	leads := st.action != nil && st.Prepares && (words.IsAdverb(verb.word) || verb.after == vocabulary.With)
	st.afterthought = (done || leads) && !hasVerb(clause[slices.IndexFunc(clause, func(t token) bool { return t.start == verb.start })+1:])
}

// absorbs takes a second verb into a step, if the two name one action.
func (p *parser) absorbs(st *step, verb token, rest []token) bool {
	other := &step{}
	p.name(other, verb, rest)
	switch {
	case st.action != nil && other.action != nil && st.offers(verb.id) != "":
		st.said = append(st.said, verb.as(sense{value, verb.id, st.offers(verb.id)}))
		return true
	case st.action != nil && other.action != nil && other.offers(st.info.ID) != "" && !st.formal && st.info.ID != other.With:
		st.said = append(st.said, st.verb.as(sense{value, st.info.ID, other.offers(st.info.ID)}))
	case other.action == nil:
		// A verb with no action of its own adds nothing to an attack.
		return verb.role == anyAttack && st.action != nil && st.isAttack() || verb.role == freeVerb || st.action == nil
	case st.action == nil, st.verb.role == looseVerb && other.isAttack() && !other.Close && verb.stop == noStop:
	case verb.role == looseVerb && st.isAttack() && !st.Close && verb.stop == noStop && !st.formal:
		return true // "одиночным бью"
	case verb.role == actionName && verb.bracket != 0 && !st.formal:
	case st.formal && other.formal && verb.bracket == 0:
		return false
	case other.refines(st.action):
	case st.action == other.action && st.disagrees(rest) && !st.Joins:
		return false
	case st.action == other.action, st.refines(other.action):
		st.glossed = st.glossed || st.formal && verb.stop > noStop
		if verb.role == bareVerb || verb.field != "" {
			st.verb.sense = sense{max(st.verb.role, verb.role), st.verb.id, verb.field}
		}
		return true
	default:
		return false
	}
	cue := st.verb.field
	p.name(st, verb, rest)
	if st.verb.field == "" {
		st.verb.field = cue
	}
	return true
}

// offers returns the field in which an action may name another, as a watch
// names how it fires.
func (a *action) offers(other string) string {
	for _, f := range a.fields {
		if slices.ContainsFunc(f.Choices, func(v vocabulary.Value) bool { return v.ID == other }) {
			return f.ID
		}
	}
	return ""
}

// disagrees reports whether some tokens name another combatant than the step does.
func (st *step) disagrees(tokens []token) bool {
	names := func(t token) bool {
		return t.role.isWho() && t.role != pronoun && (t.after != vocabulary.To && t.after != vocabulary.From || !st.isAttack() || st.info.MinAP > 1)
	}
	own, other := slices.IndexFunc(st.said, names), slices.IndexFunc(tokens, names)
	return own >= 0 && other >= 0 && st.said[own].sense != tokens[other].sense
}

// repeatable reports whether the game lets an action be done more than once.
func (g *Game) repeatable() bool { return g.ref.Input == "turns" }
