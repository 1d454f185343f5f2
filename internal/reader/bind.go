package reader

import (
	"cmp"
	"maps"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
)

// binding is a step's fields, as they are filled in.
type binding struct {
	// ids has the fields that hold one name, and values all the others.
	ids    map[string]string
	values map[string]wire.Raw
	// others are the combatants after the target.
	others []string

	counts, costs []token
	// heading, distance, centre and radius make up a place.
	heading, distance, centre, radius *token
	// source is the cover or the place that he leaves.
	source *token
	// crowd is what a use is aimed at in the plural, and members whom that means.
	crowd   *token
	members []string
	// lastNamed is the combatant who was last named before a use.
	lastNamed string
	// times is how often it is done.
	times int
	// otherwise is played in its place if it cannot be.
	otherwise *step
}

// spot is the cover or the place that is named.
func (b *binding) spot() string {
	return cmp.Or(b.ids[vocabulary.CoverField], b.ids[vocabulary.PlaceField])
}

// prefer keeps those that are wanted, if any are.
func prefer[T any](all []T, wanted func(T) bool) []T {
	if len(all) < 2 {
		return all
	}
	if kept := slices.DeleteFunc(slices.Clone(all), func(one T) bool { return !wanted(one) }); len(kept) > 0 {
		return kept
	}
	return all
}

// bind fills in a step's fields from what is said of it, and from the steps before.
func (p *parser) bind(st *step) error {
	st.ids, st.values = map[string]string{}, map[string]wire.Raw{}
	if err := p.followWeapon(st); err != nil {
		return err
	}
	// What a condition before it names, the step need not name again.
	if c := st.condition; c != nil && c.start < st.span.start {
		p.target, p.lent = cmp.Or(c.id, p.target), append(p.lent, c.named...)
	} else if c != nil && !st.isAttack() {
		p.lent = append(p.lent, c.named...)
	}
	p.followUse(st)
	if st.takes(vocabulary.TextField) {
		if err := p.describe(st); err != nil {
			return err
		}
	}
	// A name comes before a pronoun for the same field, and that before what is only lent.
	weight := func(t token) int { return slices.Index([]bool{t.denied, t.lent, t.role == pronoun, true}, true) }
	said := slices.Concat(p.lent, st.said)
	slices.SortStableFunc(said, func(a, b token) int { return weight(b) - weight(a) })
	p.lent = nil
	for _, t := range said {
		if err := p.place(st, t); err != nil {
			return err
		}
	}
	p.carryOver(st)
	p.carryDoor(st)
	if id := cmp.Or(st.ids[vocabulary.TargetField], st.ids[vocabulary.TowardField], st.ids[vocabulary.AwayField]); id != "" {
		p.target = id
	}
	return nil
}

// followWeapon lets the weapon decide the action of a verb that fits any. With no
// weapon named, "бью по нему" is no blow from someone who has only a gun, and has
// not come close.
func (p *parser) followWeapon(st *step) error {
	if st.With != st.info.ID || st.verb.role != anyAttack && st.verb.role != looseVerb {
		return nil
	}
	for _, t := range st.said {
		if thing, isGear := p.thing(t.sense); isGear && !t.lent && thing.Is == vocabulary.Weapon {
			if act := p.actions[thing.Action]; act != nil && (st.verb.role == anyAttack || t.after == vocabulary.With) {
				st.action = act
			}
			return nil
		}
	}
	at := slices.Index(p.steps, st)
	armed := slices.ContainsFunc(p.fitting(st), func(t vocabulary.Thing) bool { return !t.Stowed && t.ID != vocabulary.Unarmed })
	closed := len(p.self.Engaged) > 0 || slices.ContainsFunc(p.steps[:at], func(before *step) bool { return !before.Prepares })
	switch aimed := slices.ContainsFunc(st.said, func(t token) bool { return t.role.isWho() && t.after == vocabulary.At }); {
	case st.verb.role == anyAttack, armed, closed, st.condition != nil, !aimed && at == 0:
		return nil
	case p.ref.Map:
		return p.chooseAttack(st)
	}
	return p.whichAttack(st, nil)
}

// place puts one token into its field.
func (p *parser) place(st *step, t token) error {
	field := p.fieldFor(st, t)
	switch {
	case t.err != nil:
		return t.err
	case t.denied:
		// What is left once it is ruled out is for him to name.
		if id := st.ids[field]; field != "" && (id == "" || id == nearestID || id == t.id) {
			return blame(postcode.ErrUndecided, p.typed, t.span).offer(p.typed, span{st.span.end, st.span.end}, p.likelyNames(st, t)...)
		}
		return nil
	case t.lent && (field == "" || st.ids[field] != ""):
		if t.role == combatant {
			p.target = cmp.Or(st.ids[vocabulary.TargetField], t.id)
		}
		if !t.isUnread() {
			return nil
		}
	case t.isPlace() && p.setsScene(st, t):
		return nil
	case t.isCover() && p.isSource(st, t), t.isPlace() && t.after == vocabulary.From && st.takes(vocabulary.ToField):
		st.source = new(t)
		return nil
	}
	switch {
	case field == "" && st.Prepares && (t.role.isWho() || t.role == value):
		t.lent = true
		p.lent = append(p.lent, t)
		return p.noteTarget(st, t)
	case field == "":
		return p.overlook(st, t)
	case p.isDoor(t):
		return p.placeDoor(st, t)
	case t.role == value, t.role == pronoun && p.meansGear(st, t), field == vocabulary.CoverField, field == vocabulary.PlaceField:
		return p.placeValue(st, t, field)
	case t.role.isWho():
		return p.placeCombatant(st, t, field)
	}
	return p.placeNumber(st, t)
}

func (p *parser) placeValue(st *step, t token, field string) error {
	id := nearestID
	switch _, fitting := p.valueFor(st, t); {
	case t.role == pronoun && (st.ids[field] != "" || p.tool.ID == ""):
		return nil
	case t.role == pronoun:
		if f, _ := p.field(t.cue); f.Holds == vocabulary.Gear {
			field = t.cue
		}
		if id = p.tool.ID; slices.Contains(slices.Collect(maps.Values(st.ids)), id) {
			return nil // "вместо него"
		}
	case t.role == value:
		if fitting = prefer(fitting, func(s sense) bool { return domain.SameName(s.id, t.of(p.text)) }); len(fitting) > 1 {
			return p.ambiguous(t, fitting)
		}
		id = fitting[0].id
		thing, isGear := p.thing(fitting[0])
		if t.lent && isGear && st.With != "" && thing.Action != st.With {
			return nil
		}
		if f, _ := p.field(field); isGear && (f.Holds != vocabulary.Gear || field == st.holding(vocabulary.Gear)) { // not what is put away
			p.tool, p.toolStep = thing, st
		}
	}
	return p.set(st, t, field, id)
}

func (p *parser) set(st *step, t token, field, id string) error {
	if held := st.ids[field]; held != "" && held != id {
		f, _ := p.field(field)
		m := &Mistake{Err: domain.ErrDuplicate.New(lower(f.Term)), Word: t.of(p.typed)}
		m = m.rewrite(p.typed, t.span, "")
		for _, first := range st.said {
			if first.start != t.start && p.fieldFor(st, first) == field {
				m = m.rewrite(p.typed, first.span, "")
			}
		}
		return m
	}
	st.ids[field] = id
	return nil
}

func (p *parser) placeNumber(st *step, t token) error {
	once := func(slot **token) error {
		if *slot != nil && t.role != heading {
			return p.wrong(st, t)
		}
		*slot = &t
		return nil
	}
	follows := slices.ContainsFunc(st.said, func(other token) bool { return other.start > t.start && other.stop <= dashStop })
	switch t.role {
	case point:
		return once(&st.centre)
	case radius:
		return once(&st.radius)
	case distance:
		return once(&st.distance)
	case heading:
		return once(&st.heading)
	case cost:
		st.costs = append(st.costs, t)
	case count:
		st.counts = append(st.counts, t)
	default:
		switch {
		case st.takes(vocabulary.TextField) && st.verb.role != actionName:
			return p.wrong(st, t) // "две гранаты" are two actions
		case st.takes(vocabulary.APField), t.bracket != 0 && !follows && t.number() == p.price(st):
			st.costs = append(st.costs, t)
		case st.takes(vocabulary.ToField) && st.action != p.useAction, st.takes(vocabulary.AreaField):
			return postcode.ErrBadPoint.New(t.of(p.typed))
		case follows && t.after == "" || t.each || st.like != nil && !p.words[t.index].IsNumber():
			st.counts = append(st.counts, t)
		default:
			return p.wrong(st, t)
		}
	}
	return nil
}

// carryOver gives a step the weapon and the target that go without saying.
func (p *parser) carryOver(st *step) {
	weapon := st.holding(vocabulary.Weapon)
	switch {
	case weapon == "" || st.ids[weapon] != "":
	case st.verb.role == bareVerb:
		st.ids[weapon] = vocabulary.Unarmed
	case st.like != nil && st.like.ids[weapon] != "":
		st.ids[weapon] = st.like.ids[weapon]
	case p.keepsWeapon(st):
		st.ids[weapon] = p.tool.ID
	}
	if item := st.verb.field; item == vocabulary.ItemField && st.ids[item] == "" {
		healing := slices.DeleteFunc(slices.Clone(p.kit.Things), func(t vocabulary.Thing) bool { return !t.Heals })
		if len(healing) == 1 {
			st.ids[item] = healing[0].ID
		}
	}
	if st.like != nil {
		for field, id := range st.like.ids {
			if f, _ := p.field(field); st.ids[field] == "" && (f.Holds == vocabulary.Item || f.Holds == vocabulary.Ability || st.again && !st.isAttack()) {
				st.ids[field] = id
			}
		}
	}
	if st.isAttack() && st.ids[vocabulary.TargetField] == "" && st.spot() == "" && st.centre == nil && p.isEnemy(p.target) {
		st.ids[vocabulary.TargetField] = p.target
	}
}

// keepsWeapon reports whether a step that names no weapon has the one last named.
// On a map the game takes the one in hand. And two actions by the rulebook's bare
// names have always had the game's usual one.
func (p *parser) keepsWeapon(st *step) bool {
	before := p.toolStep
	if before == nil || p.tool.Action != st.With || p.ref.Map && before.With != st.With {
		return false
	}
	return st.again || st.nth || st.fallback || (!st.formal || !before.formal) && (st.condition != nil || !p.ref.Map && len(p.fitting(st)) > 1)
}

// fitting lists the weapons that a step's action can use, the usual one first.
func (p *parser) fitting(st *step) []vocabulary.Thing {
	return slices.DeleteFunc(slices.Clone(p.kit.Things), func(t vocabulary.Thing) bool {
		return t.Is != vocabulary.Weapon || t.Action != st.With && t.Costs[st.info.ID] == 0
	})
}

// complete fills in what only the steps after it can say, and what takes several
// words to know. next is the target of the first later step that has one.
func (p *parser) complete(st *step, next string) error {
	moves := st.takes(vocabulary.ToField) && !st.takes(vocabulary.TargetField)
	switch target := vocabulary.TargetField; {
	case st.action == p.useAction:
		return p.completeUse(st, next)
	case st.takes(vocabulary.AreaField):
		return p.completeArea(st)
	case !st.isAttack() || st.ids[target] != "" || st.times == 0:
	case p.isEnemy(next):
		st.ids[target] = next
	case len(p.self.Engaged) == 1 && slices.ContainsFunc(p.steps[:slices.Index(p.steps, st)+1], func(other *step) bool { return other.Close }):
		st.ids[target] = p.self.Engaged[0]
	default:
		m := &Mistake{Err: postcode.ErrCommandLacks.New(wanted(p.Game, target))}
		at := span{st.span.end, st.span.end}
		if i := slices.IndexFunc(st.said, func(t token) bool { return t.role == pronoun }); i >= 0 {
			at = st.said[i].span
		}
		return m.offer(p.typed, at, p.likelyTargets()...)
	}
	if st.takes(vocabulary.ToField) {
		return p.completeWay(st, moves, next)
	}
	return nil
}
