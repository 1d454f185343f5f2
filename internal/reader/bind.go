package reader

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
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
	// source is the cover that he leaves.
	source *token
	// times is how often it is done.
	times int
	// otherwise is played in its place if it cannot be.
	otherwise *step
}

// The fields of a step that no action has.
const (
	timesField    = " times"
	distanceField = " distance"
)

// fieldFor is the field of a step's action that a token would fill, if any.
func (p *parser) fieldFor(st *step, t token) string {
	taken := func(fields ...string) string {
		if i := slices.IndexFunc(fields, st.takes); i >= 0 {
			return fields[i]
		}
		return ""
	}
	switch {
	case t.role == nearest && t.cue == vocabulary.CoverField && p.ref.Map:
		return taken(vocabulary.CoverField)
	case t.role == pronoun && p.meansGear(st, t):
		return st.holding(vocabulary.Weapon, vocabulary.Gear, vocabulary.Item)
	case t.role.isWho():
		return combatantField(st, t, taken)
	case t.role == value && (t.after != vocabulary.Past || t.field == vocabulary.CoverField):
		field, _ := p.valueFor(st, t)
		return field
	case t.role == point && t.after != vocabulary.From, t.role == radius:
		return st.holding(vocabulary.Area, vocabulary.Point)
	case t.role == heading:
		return taken(t.id)
	case t.role == distance && st.takes(vocabulary.ToField):
		return distanceField
	case t.role == cost:
		return vocabulary.APField
	case t.role == count, t.role == number:
		return timesField
	}
	return ""
}

func combatantField(st *step, t token, taken func(...string) string) string {
	zone := st.takes(vocabulary.AreaField) && !st.takes(vocabulary.TextField)
	switch {
	case zone:
		return taken(vocabulary.TargetField)
	case t.after == vocabulary.To && !st.Close && len(st.Refines) == 0 && st.isAttack():
		return "" // "бросок к капитану" is no throw
	case t.after == vocabulary.To:
		return taken(vocabulary.TowardField, vocabulary.TargetField)
	case t.after == vocabulary.From:
		return taken(vocabulary.AwayField)
	case t.after == vocabulary.Past:
		return ""
	case st.takes(t.cue) && t.cue == st.holding(vocabulary.Combatants):
		return t.cue
	case st.takes(vocabulary.TargetField) && (t.after != vocabulary.Behind || st.Scenery):
		return vocabulary.TargetField
	case st.verb.field == vocabulary.AwayField && t.after == vocabulary.With, t.after == "" && t.cue == vocabulary.AwayField && !st.formal:
		return taken(vocabulary.AwayField)
	case t.after != "", t.cue == vocabulary.TowardField, t.cue == vocabulary.TargetField:
		return taken(vocabulary.TowardField)
	}
	return ""
}

// meansGear reports whether a pronoun stands for the last weapon or item: "стреляю из неё".
func (p *parser) meansGear(st *step, t token) bool {
	return t.after == vocabulary.With && st.With != "" || t.word == "им" || t.word == "ею" ||
		!st.takes(vocabulary.TargetField) && st.holding(vocabulary.Weapon, vocabulary.Gear) != ""
}

// valueFor finds the field that a name goes to, and its senses that fit there.
// A cue decides first, then a preposition, then the game's order of fields.
func (p *parser) valueFor(st *step, t token) (field string, fitting []sense) {
	rank := func(f vocabulary.Field) int {
		return slices.Index([]bool{f.ID == t.cue, f.After == t.after && f.After != "", f.ID == st.verb.field, true}, true)
	}
	for _, f := range slices.SortedStableFunc(slices.Values(st.fields), func(a, b vocabulary.Field) int { return rank(a) - rank(b) }) {
		for _, s := range t.senses {
			if _, isGear := p.thing(s); s.role == value && (s.field == f.ID || isGear && f.Holds == vocabulary.Gear && s.id != vocabulary.Unarmed) {
				fitting = append(fitting, s)
			}
		}
		if fitting != nil {
			return f.ID, prefer(fitting, func(s sense) bool { thing, _ := p.thing(s); return thing.Action == st.With })
		}
	}
	return "", nil
}

// prefer keeps those that are wanted, if any are.
func prefer[T any](all []T, wanted func(T) bool) []T {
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
	if st.takes(vocabulary.TextField) {
		if err := p.describe(st); err != nil {
			return err
		}
	}
	// A name comes before a pronoun for the same field, and that before what is only lent.
	weight := func(t token) int { return slices.Index([]bool{t.denied, t.lent, t.role == pronoun, true}, true) }
	said := slices.SortedStableFunc(slices.Values(slices.Concat(p.lent, st.said)), func(a, b token) int { return weight(b) - weight(a) })
	p.lent = nil
	for _, t := range said {
		if err := p.place(st, t); err != nil {
			return err
		}
	}
	p.carryOver(st)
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
		if t.role != unknown && t.role != doubt && t.role != alien {
			return nil
		}
	case t.role == value && t.field == vocabulary.CoverField && p.isSource(st, t):
		st.source = &t
		return nil
	}
	switch {
	case field == "" && st.Prepares && (t.role.isWho() || t.role == value):
		t.lent = true
		p.lent = append(p.lent, t)
		return p.noteTarget(st, t)
	case field == "":
		return p.overlook(st, t)
	case t.role == value, t.role == pronoun && p.meansGear(st, t), field == vocabulary.CoverField:
		return p.placeValue(st, t, field)
	case t.role.isWho():
		return p.placeCombatant(st, t, field)
	}
	return p.placeNumber(st, t)
}

// isSource reports whether a cover is named as where someone is, or comes from.
func (p *parser) isSource(st *step, t token) bool {
	if st.takes(vocabulary.AreaField) {
		return false
	}
	there := t.id == p.self.Cover || slices.ContainsFunc(p.steps, func(other *step) bool { return other.ids[vocabulary.CoverField] == t.id })
	leaves := t.after == vocabulary.From || t.after == vocabulary.With || t.after == vocabulary.Past
	return leaves && (there || st.takes(vocabulary.ToField)) || t.after == vocabulary.Behind && st.isAttack() && !st.takes(vocabulary.CoverField)
}

func (p *parser) noteTarget(st *step, t token) error {
	if !t.role.isWho() {
		return nil
	}
	id, err := p.whom(st, t)
	p.target = cmp.Or(id, p.target)
	if t.role == pronoun {
		return nil
	}
	return err
}

// overlook passes over a token that has no field, if it cannot change what the
// step means.
func (p *parser) overlook(st *step, t token) error {
	next := slices.IndexFunc(st.said, func(other token) bool { return other.start > t.start })
	describes := isEpithet(t) && (next >= 0 && st.said[next].stop == noStop && (st.said[next].role.isWho() || st.said[next].role == value || st.said[next].role >= scenery || st.said[next].role == cue) && st.said[next].start < t.end+len("   ") ||
		st.verb.start > t.start && st.verb.start < t.end+len("   "))
	placed := t.after == vocabulary.Past || t.after != "" && st.Scenery
	switch {
	case t.role == manner, t.role == tally, t.role == allOf && t.after == "", t.role == unitAP:
	case t.role == cue && (t.field != vocabulary.CoverField || t.after != vocabulary.From || !st.takes(vocabulary.ToField)):
	case t.role == unknown && (!isTelling(t) || describes || st.glossed && words.IsVerb(t.word) && t.after == ""):
	case (t.role == unknown || t.role == scenery) && placed, t.role == scenery && t.after != vocabulary.At && t.after != vocabulary.To && t.after != vocabulary.Behind:
	case t.role == value && t.field != vocabulary.CoverField && (st.Scenery && !p.isGear(t) || t.after == vocabulary.With && st.takes(vocabulary.ToField)):
	case t.role.isWho() && t.after == vocabulary.From && st.Scenery, t.role == pronoun && (t.after == "" || st.Scenery):
	case t.role == heading && !st.takes(vocabulary.ToField), t.role == distance && t.after == vocabulary.With:
	default:
		return p.wrong(st, t)
	}
	return nil
}

func (p *parser) isGear(t token) bool {
	_, is := p.thing(t.sense)
	return is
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
		m.rewrite(p.typed, t.span, "")
		for _, first := range st.said {
			if first.start != t.start && p.fieldFor(st, first) == field {
				m.rewrite(p.typed, first.span, "")
			}
		}
		return m
	}
	st.ids[field] = id
	return nil
}

func (p *parser) placeCombatant(st *step, t token, field string) error {
	if t.role == pronoun && st.ids[field] != "" {
		return nil
	}
	id, err := p.whom(st, t)
	list := st.holding(vocabulary.Combatants)
	switch {
	case err != nil:
		return err
	case id == "", t.lent && st.isAttack() && !p.isEnemy(id):
		return nil
	case st.isAttack() && !st.formal && !p.isEnemy(id) && field != vocabulary.TowardField && field != vocabulary.AwayField && !st.takes(vocabulary.AreaField):
		// "Кидаю гранату Анне" is no attack. One on an ally goes by the rulebook's name.
		m := &Mistake{Err: postcode.ErrOwnSide.New(p.figure(id).Name, st.info.Term)}
		return m.rewrite(p.typed, st.span, st.info.ID+" "+id).rewrite(p.typed, t.span, "")
	case field == list, field == vocabulary.TargetField && st.ids[field] != "" && list != "":
		st.others = append(st.others, id)
		return nil
	}
	return p.set(st, t, field, id)
}

// whom finds the combatant that a token stands for. A pronoun may stand for nobody.
func (p *parser) whom(st *step, t token) (string, error) {
	var ids []string
	switch t.role {
	case nearest:
		return nearestID, nil
	case pronoun:
		return p.target, nil
	case ordinal:
		ids = p.numberedEnemies(t.id)
	default:
		for _, s := range t.senses {
			ids = slices.Concat(ids, map[role][]string{combatant: {s.id}, group: p.groups[s.id]}[s.role])
		}
		ids = prefer(ids, func(id string) bool { return domain.SameName(id, t.of(p.text)) })
	}
	if t.role == group && !slices.ContainsFunc(st.said, isEpithet) {
		ids = prefer(prefer(ids, func(id string) bool { return id == p.target }), func(id string) bool { return st.Close && slices.Contains(p.self.Engaged, id) })
		ids = prefer(ids, func(id string) bool {
			return (p.figure(id).Health == game.Down) == (st.With != "" && st.With == st.info.ID && len(st.Refines) > 0)
		})
	}
	switch len(ids) {
	case 0:
		return "", p.wrong(st, t.as(sense{}))
	case 1:
		return ids[0], nil
	}
	senses := make([]sense, len(ids))
	for i, id := range ids {
		senses[i] = sense{role: combatant, id: id}
	}
	return "", p.ambiguous(t, senses)
}

// numberedEnemies lists those whom "второго" may mean: of the last target's
// group, if he has one.
func (p *parser) numberedEnemies(n string) (ids []string) {
	groupOf := func(id string) (string, int) {
		if f := p.figure(id); f != nil {
			return numbered(f.Name)
		}
		return "", 0
	}
	for _, f := range p.view.Combatants {
		if _, own := groupOf(f.ID); strconv.Itoa(own) == n && p.isEnemy(f.ID) {
			ids = append(ids, f.ID)
		}
	}
	last, _ := groupOf(p.target)
	return prefer(ids, func(id string) bool { name, _ := groupOf(id); return name == last })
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
		case st.takes(vocabulary.ToField), st.takes(vocabulary.AreaField):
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
	fitting := p.fitting(st)
	switch {
	case weapon == "" || st.ids[weapon] != "":
	case st.verb.role == bareVerb:
		st.ids[weapon] = vocabulary.Unarmed
	case st.like != nil && st.like.ids[weapon] != "":
		st.ids[weapon] = st.like.ids[weapon]
	// By the rulebook's names, an action with no weapon has the game's usual one.
	case p.toolStep != nil && (!st.formal || !p.toolStep.formal || st.again || st.nth || st.fallback) && p.tool.Action == st.With &&
		(p.toolStep.With == st.With || !p.ref.Map) && (len(fitting) > 1 && !p.ref.Map || st.again || st.nth || st.fallback || st.condition != nil):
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
	if st.isAttack() && st.ids[vocabulary.TargetField] == "" && st.ids[vocabulary.CoverField] == "" && st.centre == nil && p.isEnemy(p.target) {
		st.ids[vocabulary.TargetField] = p.target
	}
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

// area is a circle on the map.
type area struct {
	At     game.Point `json:"at"`
	Radius float64    `json:"radius"`
}

func (p *parser) completeArea(st *step) error {
	centre, known := p.position(st.ids[vocabulary.TargetField], st.ids[vocabulary.CoverField])
	if st.centre != nil {
		centre, known = st.centre.at, true
	}
	switch {
	case st.radius != nil && known:
		st.values[vocabulary.AreaField] = wire.Encode(area{centre, st.radius.amount})
		if !st.takes(vocabulary.TextField) {
			delete(st.ids, vocabulary.TargetField)
			delete(st.ids, vocabulary.CoverField)
		}
	case st.radius != nil, st.centre != nil:
		return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.AreaField))
	}
	return nil
}

// position is where a combatant or else a cover is.
func (p *parser) position(combatant, cover string) (_ game.Point, known bool) {
	if enemies := p.enemies(); combatant == nearestID && p.figure(combatant) == nil && len(enemies) > 0 {
		combatant = enemies[0]
	}
	if f := p.figure(combatant); f != nil && f.Position != nil {
		return *f.Position, true
	}
	if i := slices.IndexFunc(p.view.Covers, func(c game.Cover) bool { return c.ID == cover }); i >= 0 {
		return p.view.Covers[i].At, true
	}
	return game.Point{}, false
}

// completeWay settles where a move or a push goes.
func (p *parser) completeWay(st *step, moves bool, next string) error {
	const toward, away, cover = vocabulary.TowardField, vocabulary.AwayField, vocabulary.CoverField
	if st.centre != nil {
		st.values[vocabulary.ToField] = wire.Encode(st.centre.at)
	}
	seeksCover := st.verb.field == cover || slices.ContainsFunc(st.said, func(t token) bool { return t.role == cue && t.field == cover && t.after != vocabulary.With })
	goal := st.centre != nil || st.ids[toward] != "" || st.ids[cover] != ""
	way := st.verb.field
	if st.heading != nil {
		way = st.heading.id
	}
	switch {
	case goal && !st.formal:
		delete(st.ids, away) // "от крысы к ящикам"
	case goal:
	case seeksCover:
		delete(st.ids, away)
		st.ids[cover] = nearestID
	case st.ids[away] != "" || !moves:
	case st.source != nil && st.source.after == vocabulary.From && st.distance == nil:
		return postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.ToField))
	case st.source != nil && st.source.after == vocabulary.From:
		st.ids[cover], st.distance.amount = st.source.id, -st.distance.amount
	case way == away:
		st.ids[away] = cmp.Or(append(slices.Clone(p.self.Engaged), nearestID)...)
	case way == toward && st.heading != nil && next == "":
		st.ids[toward] = nearestID
	case way == toward && next != "":
		st.ids[toward] = next
	}
	if st.distance == nil || !moves {
		return nil
	}
	return p.measure(st)
}

// measure turns "на 3 метра к ящикам" into the point where that ends.
func (p *parser) measure(st *step) error {
	from, metres := p.self.Position, st.distance.amount
	aim, known := p.position(cmp.Or(st.ids[vocabulary.TowardField], st.ids[vocabulary.AwayField]), st.ids[vocabulary.CoverField])
	if !known || from == nil || aim == *from {
		return p.wrong(st, *st.distance)
	}
	length := math.Hypot(aim.X-from.X, aim.Y-from.Y)
	if st.ids[vocabulary.AwayField] != "" {
		metres = -metres
	} else if metres >= length-1 {
		return nil // he would get there
	}
	along := func(from, to float64) float64 { return math.Round(100*(from+(to-from)*metres/length))/100 + 0 }
	clear(st.ids)
	st.values[vocabulary.ToField] = wire.Encode(game.Point{X: along(from.X, aim.X), Y: along(from.Y, aim.Y)})
	return nil
}

// describe gives a custom action its text, and reads the fields that stand before it.
func (p *parser) describe(st *step) error {
	text := tidy(st.span.of(p.typed))
	if st.verb.role != actionName {
		// Only an item makes "кидаю" an action, and the rest is for the GM to read.
		if !slices.ContainsFunc(st.said, func(t token) bool { return t.role == value && t.field == vocabulary.ItemField }) && p.tool.Is != vocabulary.Item {
			return p.unknownAction(st, st.verb)
		}
		st.said = slices.DeleteFunc(st.said, func(t token) bool {
			return t.role != cost && t.role != doubt && t.role != number && t.role != count && t.field != vocabulary.ItemField
		})
		if !hasRole(st.said, value) {
			st.ids[vocabulary.ItemField] = p.tool.ID
		}
	} else {
		var fields []span
		fields, text = p.customParts(st.verb.text)
		for _, within := range fields {
			if err := p.customFields(st, within); err != nil {
				return err
			}
		}
	}
	if text != "" {
		st.ids[vocabulary.TextField] = text
	}
	return nil
}

// customFields reads a stretch of fields, of which a test is the last.
func (p *parser) customFields(st *step, within span) error {
	for _, t := range p.compound(p.tokens(within)) {
		if t.role == cue && t.field == vocabulary.TestField {
			terms, err := p.soloTest(span{t.end, within.end}.of(p.typed), p.self.Sheet)
			st.values[t.field] = terms
			return err
		}
		if t.role != filler && t.role != and {
			st.said = append(st.said, t)
		}
	}
	return nil
}
