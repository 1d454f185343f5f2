package reader

import (
	"cmp"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

// maxActions is the most that a turn holds.
const maxActions = 50

// countRepeats settles how often each step is done. A count may also be the
// total of the steps that follow: "три выстрела: два в первого, один во второго".
func (p *parser) countRepeats() error {
	for _, st := range p.steps {
		if st.times = 1; len(st.counts) > 0 && !st.Counts {
			st.times = st.counts[len(st.counts)-1].number()
		}
		if st.times < 1 {
			return p.fault(st, p.wrong(st, st.counts[len(st.counts)-1]))
		}
		if st.times > maxActions {
			return p.fault(st, domain.ErrTooMany.New(maxActions))
		}
	}
	for i, st := range p.steps {
		if len(st.counts) == 0 || st.Counts {
			continue
		}
		rest := p.steps[i+1:]
		if end := slices.IndexFunc(rest, func(other *step) bool {
			return other.like == nil && !other.nth || other.fallback || other.condition != nil
		}); end >= 0 {
			rest = rest[:end]
		}
		if err := p.share(st, rest); err != nil {
			return p.fault(st, err)
		}
		if st.times == 2 && st.Twice != "" && slices.Contains(p.kit.Talents, st.Twice) {
			st.action, st.times = p.actions[st.Twice], 1
		}
	}
	attacks := 0
	for _, st := range p.steps {
		if st.isAttack() && !st.fallback {
			attacks += st.times
		}
	}
	if p.total != nil && p.total.number() != attacks {
		return blame(postcode.ErrUndecided, p.typed, p.total.span)
	}
	return nil
}

// share settles the counts of a step that has one, and of the repeats after it.
func (p *parser) share(st *step, repeats []*step) error {
	first, sum := st.counts[0], 0
	for _, other := range repeats {
		sum += other.times
	}
	uncounted := len(repeats) > 0 && len(repeats[0].counts) == 0 && !repeats[0].again && repeats[0].stop < thenStop && !hasRole(repeats[0].said, value)
	switch total := first.number(); {
	case first.each:
		for _, other := range repeats {
			other.times = map[bool]int{true: total, false: other.times}[len(other.counts) == 0]
		}
		return nil
	case len(st.counts) > 1 && len(repeats) == 0 && st.times == total:
		return nil // said twice over
	case len(st.counts) > 1:
	case len(repeats) > 0 && !hasWho(st.said) && st.like == nil && sum == total:
		st.times = 0
	case total > 1 && len(repeats) > 0 && (st.nth || uncounted || repeats[0].nth && !repeats[0].again && 1+sum == total):
		st.times = 1
	default:
		return nil
	}
	if st.times+sum != first.number() {
		return blame(postcode.ErrUndecided, p.typed, span{first.start, cmp.Or(slices.Concat(repeats, []*step{st})...).span.end})
	}
	return nil
}

// checkCosts reads the AP that the author noted. They set the cost of an action
// that has a choice of them, say how often one is done, or must agree with it.
func (p *parser) checkCosts() error {
	spent := 0
	for i, st := range p.steps {
		if i > 0 && (st.fallback || st.condition != nil) {
			spent -= p.price(p.steps[i-1]) * p.steps[i-1].times
		}
		for _, note := range st.costs {
			if err := p.checkCost(st, note, spent, i == len(p.steps)-1); err != nil {
				return p.fault(st, err)
			}
		}
		spent += p.price(st) * st.times
	}
	return nil
}

func (p *parser) checkCost(st *step, note token, spent int, last bool) error {
	ap, price := note.number(), p.price(st)
	if note.id == restOfAP {
		ap = p.budget() - spent
	}
	isTotal := last && spent > 0 && ap == spent+price*st.times && note.id != restOfAP
	switch {
	case st.takes(vocabulary.APField) && isTotal && !st.formal && ap+spent > p.budget(), st.values[vocabulary.APField] != nil && isTotal:
	case st.values[vocabulary.APField] != nil && ap != price:
		f, _ := p.field(vocabulary.APField)
		return domain.ErrDuplicate.New(lower(f.Term))
	case st.takes(vocabulary.APField):
		st.values[vocabulary.APField] = wire.Encode(ap)
	case ap == price*st.times, ap == price && note.id != restOfAP:
	case st.formal && note.after == "" && st.info.MinAP <= ap && ap <= st.info.MaxAP && note.id != restOfAP, isTotal:
	case p.choosePrice(st, ap):
	case p.repeatable() && len(st.counts) == 0 && price > 0 && ap > price && st.isAttack() && (ap%price == 0 || note.id == restOfAP):
		st.times = min(ap/price, maxActions)
	case note.id != restOfAP:
		m := &Mistake{Err: postcode.ErrWrongCost.New(price*st.times, ap), Word: note.of(p.typed)}
		return m.rewrite(p.typed, note.span, strconv.Itoa(price*st.times)+" AP")
	}
	return nil
}

// price is the AP of doing a step once, as far as the words tell.
func (p *parser) price(st *step) int {
	var ap int
	if said := st.values[vocabulary.APField]; said != nil && wire.Unmarshal(said, &ap) == nil {
		return ap
	}
	for _, thing := range p.kit.Things {
		if thing.ID == cmp.Or(st.ids[vocabulary.WeaponField], st.ids[vocabulary.ItemField]) {
			ap = thing.Costs[st.info.ID]
		}
	}
	for _, f := range st.fields {
		if i := slices.IndexFunc(f.Choices, func(v vocabulary.Value) bool { return v.ID == st.ids[f.ID] }); i >= 0 {
			ap = cmp.Or(ap, f.Choices[i].AP)
		} else if len(f.Choices) > 0 && f.Choices[0].AP > 0 {
			ap = cmp.Or(ap, st.info.MaxAP)
		}
	}
	if fitting := p.fitting(st); len(fitting) > 0 && st.With != "" {
		ap = cmp.Or(ap, fitting[0].Costs[st.info.ID])
	}
	return cmp.Or(ap, st.info.MinAP)
}

// choosePrice fills in the one weapon or difficulty that gives a step a cost.
func (p *parser) choosePrice(st *step, ap int) bool {
	if weapon := vocabulary.WeaponField; st.takes(weapon) && st.ids[weapon] == "" && st.action != p.useAction {
		fitting := slices.DeleteFunc(p.fitting(st), func(t vocabulary.Thing) bool { return t.Costs[st.info.ID]*st.times != ap })
		if len(fitting) == 1 {
			st.ids[weapon] = fitting[0].ID
			return true
		}
	}
	for _, f := range st.fields {
		if i := slices.IndexFunc(f.Choices, func(v vocabulary.Value) bool { return v.AP == ap && ap > 0 }); i >= 0 && st.ids[f.ID] == "" && st.ids[vocabulary.ItemField] == "" {
			st.ids[f.ID] = f.Choices[i].ID
			return true
		}
	}
	return false
}
