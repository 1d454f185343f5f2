package reader

import (
	"slices"
	"strings"

	"roundkeeper/domain/game"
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
	// A verb that only helps others is an action of its own in "открываю дверь".
	if i := slices.IndexFunc(tokens, func(t token) bool { return t.role == filler && words.IsVerb(t.word) }); i >= 0 && !hasVerb(tokens) &&
		slices.ContainsFunc(tokens, func(t token) bool {
			return t.after == "" && (t.role == scenery || t.role == value && t.field == vocabulary.CoverField && p.ref.Map)
		}) && !hasRole(tokens, cue) {
		return p.unknownAction(st, tokens[i])
	}
	for i, t := range tokens {
		if err := p.checkSubject(tokens, i); err != nil {
			return err
		}
		t = tokens[i]
		switch {
		case t.role.isVerb() && isMerelyNamed(t):
			return p.fault(st, blame(postcode.ErrUnknownWord, p.typed, t.span))
		case !t.role.isVerb():
			st.hear(t)
		case !st.named():
			p.name(st, t, tokens)
		case !p.absorbs(st, t, tokens[i+1:]):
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

// isMerelyNamed reports whether an action is spoken of and not done: "прячусь от
// выстрелов", "вместо выстрела".
func isMerelyNamed(verb token) bool {
	away := verb.after == vocabulary.From || verb.after == vocabulary.Past || verb.after == vocabulary.Behind
	return away && verb.role != freeVerb
}

// dropIdleVerbs takes "беру" out of "беру его на мушку", and settles the verbs
// whose meaning depends on whether the actor is in melee.
func (p *parser) dropIdleVerbs(tokens []token) []token {
	engaged := len(p.self.Engaged) > 0 || slices.ContainsFunc(p.steps, func(st *step) bool { return st.Close })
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
		if act := p.actions[s.id]; act != nil && act.takes(vocabulary.TargetField) == slices.ContainsFunc(clause, func(t token) bool { return t.role.isWho() }) {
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
		// "Поднимаю нож" after a verb starts something new; "бью, замахнувшись" does not.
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

// addStep places what a verb's stretch of a clause, or a clause with no verb, says.
func (p *parser) addStep(st *step) error {
	p.refine(st)
	var last *step
	if len(p.steps) > 0 && p.pending == nil {
		last = p.steps[len(p.steps)-1]
	}
	linked := last != nil && st.condition == nil && !st.fallback && st.stop < thenStop && !st.again
	switch {
	case !st.named() && !st.again && !slices.ContainsFunc(st.said, isTelling) && st.action == nil:
		p.hold(st)
		return nil
	case linked && st.action == nil && !st.named() && p.completes(last, st), linked && st.action != nil && p.continues(last, st):
		last.said, last.span.end = append(last.said, st.said...), st.span.end
		p.refine(last)
		return nil
	}
	p.resume(st)
	if st.action == nil {
		if err := p.imply(st); err != nil {
			return err
		}
	}
	if st.action == nil {
		p.hold(st)
		return nil
	}
	p.refine(st)
	at := len(p.steps)
	switch {
	case last == nil:
	case st.earlier, st.afterthought && (st.stop <= commaStop || st.adjoins):
		at--
	case p.mayRetell(last, st):
		m := blame(postcode.ErrUndecided, p.typed, span{last.span.start, st.span.end})
		return m.rewrite(p.typed, span{st.span.start, st.span.start}, "потом").rewrite(p.typed, st.span, "").rewrite(p.typed, last.span, "")
	}
	p.steps = slices.Insert(p.steps, at, st)
	return nil
}

// mayRetell reports whether two attacks in a row may be one that is told twice:
// "жму на спуск, стреляю в капитана".
func (p *parser) mayRetell(last, st *step) bool {
	aimed := func(st *step) bool { return slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() }) }
	return last.action == st.action && st.isAttack() && p.repeatable() && last.named() && st.named() && st.stop <= andStop &&
		!st.again && !st.nth && !st.fallback && st.condition == nil && !(aimed(last) && aimed(st)) &&
		!(hasRole(last.said, value) && hasRole(st.said, value)) && !hasRole(last.said, count) && !hasRole(st.said, count, cost)
}

// hold keeps what is said with no action for the next one. After a free verb,
// that is only whom and what it names.
func (p *parser) hold(st *step) {
	if st.verb.role == freeVerb {
		st.said = slices.DeleteFunc(st.said, func(t token) bool {
			return t.role == scenery || t.role == heading || t.role == distance || t.role == cue || t.role == pronoun || t.role == unknown && !words.IsVerb(t.word) ||
				t.role == value && t.field != vocabulary.WeaponField && t.field != vocabulary.ItemField && t.after != vocabulary.To && t.after != vocabulary.Behind
		})
		for i := range st.said {
			st.said[i].lent = true
		}
		st.verb = token{}
	}
	if len(st.said) > 0 || st.condition != nil || st.fallback || st.stop == thenStop {
		p.resume(st)
		p.pending = st
	}
}

// resume gives a step what was held for it.
func (p *parser) resume(st *step) {
	held := p.pending
	if held == nil {
		return
	}
	p.pending = nil
	st.said, st.stop, st.fallback = slices.Concat(held.said, st.said), max(held.stop, st.stop), st.fallback || held.fallback
	if st.condition == nil {
		st.condition = held.condition
	}
	if slices.ContainsFunc(held.said, func(t token) bool { return !t.lent }) {
		st.span.start = held.span.start
	}
}

// refine applies the words that make one action into another: "осторожно".
func (p *parser) refine(st *step) {
	for _, t := range st.said {
		for _, s := range t.senses {
			other := p.actions[s.id]
			if s.role != manner || st.formal && t.role != manner {
				continue
			}
			if st.action != nil && other.refines(st.action) || st.action == nil && st.verb.role == anyAttack && other.isAttack() {
				st.action = other
			}
		}
	}
	if st.action != nil && st.Instead != "" && slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() || t.role == value || t.role == point }) {
		st.action = p.actions[st.Instead]
	}
}

// completes reports whether a clause with no verb only fills in the last step.
func (p *parser) completes(last, st *step) bool {
	for _, t := range st.said {
		field := p.fieldFor(last, t)
		list := last.holding(vocabulary.Combatants) != "" && field == vocabulary.TargetField
		taken := slices.ContainsFunc(last.said, func(own token) bool {
			return !own.lent && !own.denied && own.role != cue && p.fieldFor(last, own) == field
		})
		thing, isGear := p.thing(t.sense)
		switch {
		case t.role == unknown, t.role >= scenery, t.role == manner, t.role == doubt, t.role == alien, t.role == allOf, t.role == foreign, t.denied, list:
		case t.role == cue:
			if !last.takes(t.field) && t.after != "" && t.after != vocabulary.With {
				return false
			}
		case t.role == cost && len(st.said) == 1:
			if st.stop > commaStop {
				return false
			}
		case field == "" && last.Prepares && st.stop <= commaStop:
		case field == "", taken, st.stop == andStop && field != vocabulary.TargetField && !slices.ContainsFunc(last.said, func(own token) bool { return own.denied }), st.nth, isGear && last.With != "" && thing.Action != last.With:
			return false
		}
	}
	return true
}

// continues reports whether a step only goes on about the last one: "натиск на
// Шрама, бью кувалдой".
func (p *parser) continues(last, st *step) bool {
	same := last.action == st.action
	tooDear := last.info.MinAP+st.info.MinAP > p.budget() && p.own.Budget > 0
	switch {
	case same && last.Joins && !(last.formal && st.formal):
		return !slices.ContainsFunc(st.said, func(t token) bool {
			return t.role == value && slices.ContainsFunc(last.said, func(own token) bool { return own.role == value && p.fieldFor(last, own) == p.fieldFor(st, t) })
		})
	case st.stop > commaStop && !(last.Counts && st.nth), last.disagrees(st.said) && !last.Counts:
		return false
	case same && !last.named() && last.like == nil:
		if st.nth || !st.isAttack() || slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() || t.role == value }) {
			return false
		}
		last.verb = st.verb // "капитан, снайперка, два выстрела"
		return true
	case same && hasRole(st.said, count) && !hasRole(last.said, count) && !st.nth:
		// "Стреляю в капитана, два выстрела"
		return !slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() || t.role == value })
	case same:
		return !p.repeatable() && !(st.formal && last.formal) && (!st.isAttack() || st.info.MinAP == p.budget())
	case last.offers(st.info.ID) != "" && !st.formal:
		st.said = append(st.said, st.verb.as(sense{value, st.info.ID, last.offers(st.info.ID)}))
		return true
	case tooDear && last.refines(st.action):
		return !st.formal && (!last.disagrees(st.said) || st.nth)
	case tooDear && st.refines(last.action) && !last.formal && !last.disagrees(st.said):
		last.action = st.action
		return true
	}
	return false
}

// repeatable reports whether the game lets an action be done more than once.
func (g *Game) repeatable() bool { return g.ref.Input == "turns" }

// imply finds the action of a step that names none: by its weapon, by what it
// says, or as a repeat of an earlier one. It may find none.
func (p *parser) imply(st *step) error {
	hasTarget := slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() && !t.lent })
	counted := st.again || st.nth && len(p.steps) > 0 || hasRole(st.said, count, number)
	for _, t := range slices.Backward(st.said) {
		thing, isGear := p.thing(t.sense)
		if isGear && !t.denied && st.verb.role != freeVerb && (hasTarget || counted || st.named() || thing.Is == vocabulary.Item && !t.lent || hasRole(st.said, cost) || st.stop >= andStop && (t.after != "" || words.IsAdjective(t.word) && p.lastAttack() != nil)) {
			st.action = p.actions[thing.Action]
			if last := p.lastAttack(); last != nil && last.action == st.action && !st.named() && (counted || !hasTarget) {
				st.like = last
			}
			return nil
		}
	}
	if st.action = p.impliedByField(st); st.action != nil || st.verb.role == freeVerb {
		return nil
	}
	if last := p.lastAttack(); last != nil && (hasTarget || counted) && (!st.named() || st.again) || st.again && len(p.steps) > 0 && !st.named() {
		if last == nil || !hasTarget && !st.named() {
			last = p.steps[len(p.steps)-1]
		}
		st.action, st.like = last.action, last
		return nil
	}
	if st.verb.role == anyAttack {
		return p.chooseAttack(st)
	}
	return nil
}

// lastAttack is the latest step that has a target to change.
func (p *parser) lastAttack() *step {
	for _, st := range slices.Backward(p.steps) {
		if st.takes(vocabulary.TargetField) {
			return st
		}
	}
	return nil
}

// impliedByField finds an action that a step's words mean by themselves: "в укрытие".
func (p *parser) impliedByField(st *step) *action {
	for _, info := range p.ref.Actions {
		trial := &step{action: p.actions[info.ID]}
		for _, t := range st.said {
			field, leads := p.fieldFor(trial, t), t.after != vocabulary.With && t.after != vocabulary.Past
			if t.role.isWho() {
				leads = (t.after == vocabulary.To || t.after == vocabulary.From) && !st.named()
			}
			if t.role == value && p.ref.Map {
				leads = leads && t.after != "" // "держу дверь" is no move
			}
			if t.role == cue {
				field = t.field
			}
			if leads && !t.denied && !hasRole(st.said, allOf) && slices.Contains(trial.ImpliedBy, field) {
				st.verb = token{}
				return trial.action
			}
		}
	}
	return nil
}

// chooseAttack reads "атакую" with no weapon by those that are at hand, and by
// whether the target is within reach.
func (p *parser) chooseAttack(st *step) error {
	var open []*action
	for _, thing := range p.kit.Things {
		act := p.actions[thing.Action]
		if act != nil && thing.Is == vocabulary.Weapon && !thing.Stowed && thing.ID != vocabulary.Unarmed && !slices.Contains(open, act) {
			open = append(open, act)
		}
	}
	engaged := slices.ContainsFunc(st.said, func(t token) bool { return t.role == combatant && slices.Contains(p.self.Engaged, t.id) })
	if i := slices.IndexFunc(open, func(a *action) bool { return a.Close }); len(open) == 1 || i >= 0 && p.ref.Map && (engaged || len(p.steps) > 0) {
		st.action = open[max(i, 0)]
		return nil
	}
	return p.whichAttack(st, open)
}

// whichAttack asks which of some attacks is meant; with none given, of all.
func (p *parser) whichAttack(st *step, open []*action) error {
	m := blame(postcode.ErrUndecided, p.typed, st.verb.span)
	for _, info := range p.ref.Actions {
		if act := p.actions[info.ID]; act.With == info.ID && len(act.Refines) == 0 && (len(open) == 0 || slices.Contains(open, act)) {
			m.offer(p.typed, st.verb.span, info.Term)
		}
	}
	return m
}

// unplaced is the mistake of words that were left with no action to belong to.
func (p *parser) unplaced(st *step) error {
	i := slices.IndexFunc(st.said, func(t token) bool {
		return t.role == unknown && isTelling(t) || t.role == doubt || t.role == alien || t.role == foreign
	})
	if i < 0 {
		i = slices.IndexFunc(st.said, func(t token) bool {
			return isTelling(t) && !t.lent && !t.denied && t.role != cost && t.role != scenery && (t.role != cue || t.after != "")
		})
	}
	switch {
	case i < 0 && st.condition != nil:
		return p.badCondition(st)
	case i < 0:
		return nil
	case st.said[i].role == doubt || st.said[i].role == alien:
		return p.wrong(st, st.said[i])
	case st.said[i].role == unknown, st.said[i].role == foreign:
		return p.unknownAction(st, st.said[i])
	}
	m := blame(game.ErrUnknownAction, p.typed, st.span)
	return m.offer(p.typed, span{st.span.start, st.span.start}, p.likelyActions(st)...)
}
