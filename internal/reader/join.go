package reader

import (
	"slices"

	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// addStep places what a verb's stretch of a clause, or a clause with no verb, says.
func (p *parser) addStep(st *step) error {
	p.refine(st)
	if p.pending != nil && (slices.ContainsFunc(st.said, token.isCover) || st.action != nil && (!st.Close || st.disagrees(p.pending.said))) {
		p.strikeHeld()
	}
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
	alike := last.action == st.action && st.isAttack() && last.named() && st.named() && st.stop <= andStop
	marked := st.again || st.nth || st.fallback || st.condition != nil || hasRole(last.said, count) || hasRole(st.said, count, cost)
	distinct := hasWho(last.said) && hasWho(st.said) || hasRole(last.said, value) && hasRole(st.said, value)
	return p.repeatable() && alike && !marked && !distinct
}

// hold keeps what is said with no action for the next one. After a free verb,
// that is only whom and what it names.
func (p *parser) hold(st *step) {
	if st.verb.role == freeVerb {
		st.said = slices.DeleteFunc(st.said, func(t token) bool {
			if t.role == value {
				return !p.isGear(t) && t.after != vocabulary.To && t.after != vocabulary.Behind
			}
			return slices.Contains([]role{scenery, heading, distance, cue, pronoun}, t.role) || t.role == unknown && !words.IsVerb(t.word)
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

// strikeHeld makes a blow of a rush that no later step goes on about: "кидаюсь на
// капитана с ножом".
func (p *parser) strikeHeld() {
	st := p.pending
	if st == nil || !slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() && t.after == vocabulary.At && t.lent }) {
		return
	}
	for _, t := range st.said {
		thing, _ := p.thing(t.sense)
		if act := p.actions[thing.Action]; act != nil && act.Close && t.after == vocabulary.With && !t.denied {
			st.action, p.pending, p.steps = act, nil, append(p.steps, st)
			return
		}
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
	if st.action == nil || st.Instead == "" || st.Ends != "" && (st.formal || st.condition != nil || slices.Contains(p.self.Conditions, st.Ends)) {
		return
	}
	if slices.ContainsFunc(st.said, func(t token) bool {
		return t.role == point || t.isPlace() || t.isCover() || st.Ends == "" && (t.role.isWho() || t.role == value)
	}) {
		st.action = p.actions[st.Instead]
	}
}

// completes reports whether a clause with no verb only fills in the last step.
func (p *parser) completes(last, st *step) bool {
	return !slices.ContainsFunc(st.said, func(t token) bool { return !p.fitsInto(last, st, t) })
}

// fitsInto reports whether the last step has room for a token of a later clause.
// One that is not understood fits, so that the mistake names that step.
func (p *parser) fitsInto(last, st *step, t token) bool {
	field := p.fieldFor(last, t)
	several := last.action == p.useAction || p.firesAtSeveral(last)
	switch {
	case t.isUnread(), t.role >= scenery, t.role == manner, t.role == allOf, t.denied:
		return true
	case last.action == p.useAction && p.isGear(t) && slices.ContainsFunc(last.said, func(own token) bool { return p.isGear(own) && !own.lent && own.id != t.id }):
		return false
	case field == vocabulary.TargetField && (last.holding(vocabulary.Combatants) != "" || several):
		return true
	case t.role == cue:
		return last.takes(t.field) || t.after == "" && t.field != vocabulary.CoverField || t.after == vocabulary.With
	case t.role == cost && len(st.said) == 1:
		return st.stop <= commaStop
	case t.role == cost && several: // "гранату в Шрама и Пса (2 ОД)"
		return !hasRole(last.said, cost)
	case field == "":
		return last.Prepares && st.stop <= commaStop && (t.role != value || t.field != vocabulary.ItemField)
	}
	taken := slices.ContainsFunc(last.said, func(own token) bool {
		return !own.lent && !own.denied && own.role != cue && (own.role != pronoun || t.cue == "") &&
			(p.fieldFor(last, own) == field || last.action == p.useAction && own.isPlace() && t.isCover()) // "гранату в коридор, сам за ящики"
	})
	// "И из пистолета" is another shot, but "не из винтовки, а из пистолета" is not.
	adds := st.stop == andStop && field != vocabulary.TargetField && !slices.ContainsFunc(last.said, func(own token) bool { return own.denied })
	thing, isGear := p.thing(t.sense)
	unfit := isGear && last.With != "" && thing.Action != last.With
	return !taken && !adds && !unfit && !st.nth
}

// continues reports whether a step only goes on about the last one: "натиск на
// Шрама, бью кувалдой".
func (p *parser) continues(last, st *step) bool {
	tooDear := last.info.MinAP+st.info.MinAP > p.budget() && p.own.Budget > 0
	switch {
	case last.action == st.action && last.Joins:
		return (!last.formal || !st.formal) && !slices.ContainsFunc(st.said, func(t token) bool {
			return t.role == value && slices.ContainsFunc(last.said, func(own token) bool { return own.role == value && p.fieldFor(last, own) == p.fieldFor(st, t) })
		})
	case st.stop == andStop && last.action == st.action && last.said == nil && !st.isAttack(): // "разрываю дистанцию и отступаю к лестнице"
		return p.restates(last, st)
	case st.stop > commaStop && (!last.Counts || !st.nth), last.disagrees(st.said) && !last.Counts:
		return false
	case last.action == st.action:
		return p.restates(last, st)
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

// restates reports whether a step is the last one's action said again, not done again.
func (p *parser) restates(last, st *step) bool {
	bare := !st.nth && !hasWho(st.said) && !hasRole(st.said, value)
	switch {
	case !last.named() && last.like == nil: // "капитан, снайперка, два выстрела"
		if bare = bare && st.isAttack(); bare {
			last.verb = st.verb
		}
		return bare
	case hasRole(st.said, count) && !hasRole(last.said, count) && !st.nth: // "стреляю в капитана, два выстрела"
		return bare
	}
	// Where it cannot be done twice, it is meant once, unless it is an attack that
	// he has the AP to try twice.
	return !p.repeatable() && (!st.formal || !last.formal) && (!st.isAttack() || st.info.MinAP == p.budget())
}
