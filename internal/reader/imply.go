package reader

import (
	"slices"

	"roundkeeper/domain/game"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// imply finds the action of a step that names none: by its weapon, by what it
// says, or as a repeat of an earlier one. It may find none.
func (p *parser) imply(st *step) error {
	last := p.lastAttack()
	aimed := slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() && !t.lent })
	counted := st.again || st.nth && len(p.steps) > 0 || hasRole(st.said, count, number)
	// "Из огнемёта в коридор" is no move, as "с ножом в коридор" is.
	fired := slices.ContainsFunc(st.said, func(t token) bool {
		return (t.isPlace() || t.isCover() && p.ref.Map) && t.after == vocabulary.At && (t.stop < commaStop || t.start == st.said[0].start)
	}) &&
		slices.ContainsFunc(st.said, func(t token) bool { return p.isGear(t) && !t.lent && !p.comesAfter(t, "с", "со", "with") })
	if thing, used := p.usedThing(st, aimed || counted || fired); used {
		if st.action = p.actions[thing.Action]; last != nil && last.action == st.action && !st.named() && (counted || !aimed) {
			st.like = last
		}
		return nil
	}
	if st.action = p.impliedByField(st); st.action != nil || st.verb.role == freeVerb {
		return p.checkOwn(st)
	}
	switch {
	case !st.named() && !aimed && (st.again || counted && last != nil) && len(p.steps) > 0: // "ещё раз"
		st.like = p.steps[len(p.steps)-1]
	case last != nil && (aimed || counted) && (!st.named() || st.again): // "потом во второго"
		st.like = last
	case st.verb.role == anyAttack:
		return p.chooseAttack(st)
	default:
		return nil
	}
	st.action = st.like.action
	return nil
}

// checkOwn refuses to make a move of where someone else is: "он за ящиком", "у него укрытие".
func (p *parser) checkOwn(st *step) error {
	i := slices.IndexFunc(st.said, func(t token) bool { return !t.lent && isTelling(t) })
	if st.action == nil || st.takes(vocabulary.TargetField) || i < 0 {
		return nil
	}
	if t := st.said[i]; t.role.isWho() && t.role != nearest && t.word != "туда" && (t.after == "" || p.comesAfter(t, "у")) {
		return blame(postcode.ErrUnknownWord, p.typed, t.span).rewrite(p.typed, st.span, "")
	}
	return nil
}

// usedThing finds the weapon or the item that a step names as being used, and
// not merely as held. sure is set if the step also says on whom or how often.
func (p *parser) usedThing(st *step, sure bool) (_ vocabulary.Thing, used bool) {
	sure = sure || st.named() || hasRole(st.said, cost)
	for _, t := range slices.Backward(st.said) {
		thing, isGear := p.thing(t.sense)
		// "Потом из пистолета", "потом кулаком"
		follows := st.stop >= andStop && (t.after != "" || words.IsAdjective(t.word) && p.lastAttack() != nil)
		if isGear && !t.denied && st.verb.role != freeVerb && (sure || follows || thing.Is == vocabulary.Item && !t.lent) {
			return thing, true
		}
	}
	return vocabulary.Thing{}, false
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
				leads = leads && t.after != "" && !t.isLocative()                           // "держу дверь" is no move
				leads = leads && (st.verb.role != freeVerb || t.after == vocabulary.Behind) // nor is "выглядываю в коридор"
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
			m = m.offer(p.typed, st.verb.span, info.Term)
		}
	}
	return m
}

// unplaced is the mistake of words that were left with no action to belong to.
func (p *parser) unplaced(st *step) error {
	i := slices.IndexFunc(st.said, func(t token) bool {
		return t.isUnread() && isTelling(t)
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
