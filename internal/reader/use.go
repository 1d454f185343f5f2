package reader

import (
	"cmp"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// This file reads the use of a thing whose sheet says what it does. The words for
// that are everyday ones, so they count only beside such a thing: with any other,
// "кидаю" and "лечу" keep the meanings that the game gives them.

// The ways in which a thing is used, which are the ids of a [useWord].
const (
	thrown  = "throw"
	healing = "heal"
	burning = "burn"
	applied = "apply"
	// worked is a verb that fits some things, and that prose has too.
	worked = "work"
	// dosed fits only an item that helps, and smoking only one that makes smoke.
	dosed, smoking = "dose", "smoke"
	// dressing is healing with a medkit, and screening is smoke only if that is named.
	dressing, screening = "dress", "screen"
	// catching announces whom a use is to reach.
	catching = "catch"
	// given may only hand an item over, and kept says that it is not used yet.
	given, kept = "give", "keep"
	// primed only leads up to a use, or to working a door.
	primed = "prime"
	// amid is no verb: it says that he aims among several.
	amid = "amid"
)

var useWords = map[string]string{
	thrown:  vocabulary.Throwing + ", кат-|закат-|подкат-|отправл-|отправ-|посыл-|roll-",
	healing: vocabulary.Healing,
	burning: "жг-|жеч-|жечь|сжиг-|сожг-|сжечь|поджар-|жар-|прожар-|поджиг-|подожг-|выжиг-|выжг-|испепел-|спалить|спалю|спалил|спалила|burn-|torch-|flam-|roast-|scorch-",
	applied: "использ-|~использование|примен-|юз-|заюз-|активир-|задейств-|us-|apply|applies|activat-",
	worked: `созда-|выкур-|пуск-|пущ-|пуст-|ставл-|став-|постав-|поставл-|взрыв-|взорв-|подрыв-|подорв-|распыл-|ослепл-|ослеп-|слепл-|слеп-,
		вкал-|вкол-|пь-|выпь-|выпив-|выпи-|глот-|проглот-|приним-|прим-|deploy-|detonat-|inject-|drink-|pop|pops`,
	primed: `поджиг-|подожг-|зажиг-|зажг-|запал-|активир-|включ-|вруб-|врубл-|встрях-|встряхн-|вскрыв-|вскро-|распак-|навал-ся|налег-|дерг-|дерн-|тян-|light-|lit|prim-,
		жм-|наж-|нажм-|нажим-|дав-|давл- на ~спуск|~гашетка|~курок`,
	dosed:     "впрыск-|впрысн-|всаж-|всад-|втык-|воткн-|кол-|укол-|~укол|~инъекция|ввож-|ввод-|введ-",
	smoking:   "задымл-|задым-",
	dressing:  vocabulary.Dressing,
	screening: "прикрыв-|прикро-|прикр-, прикрыв-|прикро-|прикр- отход|отступление",
	given:     "да-|дам|даст|выда-|выдам|отправл-|отправ-|посыл-",
	catching:  purposes + ", задевая|зацепив|цепляя|накрывая",
	kept:      "держ-|оставл-|остав-|наготове|наизготовку",
	amid:      "~гуща|~куча|~кучка|~группа|~толпа|~скопление|~стая|~середина|ноги, ~самый ~гуща|~середина, crowd|group|pack|middle|midst|feet|them|enemies",
}

// purposes say whom a use is for. After any other action they only give a reason.
const purposes = "чтобы|чтоб накрыть|задеть|зацепить|поймать|вылечить|подлечить|полечить|подлатать|перевязать"

// A weapon with a use also has its plain attack. These are named for their use, so
// that to fire one in a player's own words is to use it.
const (
	flamers   = "~огнемет|flamer|flamethrower"
	launchers = flamers + "|~гранатомет|~ракетомет|~ракетница|~базука|launcher|bazooka"
)

var (
	flamerNames, launcherNames = lexiconOf(flamers), lexiconOf(launchers)
	smokeNames, medkitNames    = lexiconOf("~дымовой|~дым|~дымовуха|smoke"), lexiconOf("~аптечка|~бинт|medkit|bandage")
)

func lexiconOf(phrases string) *words.Lexicon[bool] {
	l := new(words.Lexicon[bool])
	l.Add(true, phrases)
	return l
}

func isNamedAs(kind *words.Lexicon[bool], thing vocabulary.Thing) bool {
	all := words.Split(thing.Name)
	for i := range all {
		if kind.Match(all[i:]).Size > 0 {
			return true
		}
	}
	return false
}

func senseOf(thing vocabulary.Thing) sense {
	if thing.Is == vocabulary.Weapon {
		return sense{value, thing.ID, vocabulary.WeaponField}
	}
	return sense{value, thing.ID, vocabulary.ItemField}
}

// usables lists the things with a use that some tokens may name.
func (a *Actor) usables(tokens ...token) (things []vocabulary.Thing) {
	for _, t := range tokens {
		for _, s := range t.senses {
			if thing, _ := a.thing(s); thing.Use != nil && !slices.ContainsFunc(things, func(o vocabulary.Thing) bool { return senseOf(o) == s }) {
				things = append(things, thing)
			}
		}
	}
	return things
}

// tells reports whether a word is one for some way of using a thing.
func (t token) tells(way string) bool {
	return slices.Contains(t.senses, sense{role: useWord, id: way})
}

// speaksOf reports whether a verb may mean the use of a thing. To throw a medkit
// is to hand it over, and a weapon's own attack keeps its name in the rulebook.
func (t token) speaksOf(thing vocabulary.Thing) bool {
	u, is := thing.Use, t.tells
	return u != nil && (t.role != actionName || thing.Is == vocabulary.Item) &&
		(is(applied) || is(worked) || is(healing) && !u.Harms || is(burning) && u.Harms || (is(smoking) || is(screening)) && isNamedAs(smokeNames, thing) ||
			is(dosed) && u.Helps && thing.Is == vocabulary.Item || is(thrown) && !u.Helps && (thing.Is == vocabulary.Item || u.Thrown))
}

// useVerbs makes the verb of a phrase the action use, if it speaks of a thing that
// has one. earlier are those that the last phrase to name any did.
func (l *lexer) useVerbs(phrase []token, earlier []vocabulary.Thing) []token {
	named := l.usables(phrase...)
	for i := 0; i < len(phrase); i++ {
		t := phrase[i]
		if !t.has(useWord) && t.role != actionName {
			continue
		}
		others := slices.Concat(phrase[:i], phrase[i+1:])
		switch {
		case t.role == actionName && l.actions[t.id] == l.useAction:
			// "Use" also leads up to other actions: "use a burst".
			if named == nil && slices.ContainsFunc(others, func(o token) bool { return isTelling(o) && !o.role.isWho() && o.role != cost }) {
				phrase[i] = t.as(sense{role: filler})
			}
		case !t.has(useWord) || t.role.isWho() || t.role == value:
		case slices.ContainsFunc(named, t.speaksOf) && (t.role.isVerb() || !hasVerb(others)):
			phrase[i] = l.asUse(t)
		case !hasVerb(others) && slices.ContainsFunc(others, func(o token) bool { return l.spares(t, o, hasWho(others)) }):
			phrase[i] = t.as(sense{role: foreign})
		case named == nil && l.impliedThing(t, others, earlier).end > 0:
			thing := l.impliedThing(t, others, earlier)
			phrase[i] = l.asUse(t)
			if it := ahead(phrase[i:], 1, noStop); it.role == pronoun && it.after == "" && !t.tells(healing) && earlier != nil {
				phrase = remove(phrase, i+1, i+2) // "достаю гранату и кидаю её"
			}
			return slices.Insert(phrase, i+1, thing)
		case t.role == useWord:
			phrase[i].sense = sense{}
		}
	}
	return phrase
}

// spares reports whether a word may say that an item is not used: "даю Вере аптечку",
// "держу гранату наготове". "Даю дым" gives it to nobody.
func (l *lexer) spares(word, item token, toSomeone bool) bool {
	thing, _ := l.thing(item.sense)
	if thing.Is != vocabulary.Item || thing.Use == nil && !thing.Heals {
		return false
	}
	return word.tells(kept) || word.tells(given) && (toSomeone || thing.Heals || thing.Use.Helps)
}

// asUse gives a verb the action use, and keeps the ways that it tells of.
func (l *lexer) asUse(t token) token {
	ways := slices.DeleteFunc(slices.Clone(t.senses), func(s sense) bool { return s.role != useWord })
	t = t.as(sense{role: verb, id: l.useAction.info.ID})
	t.senses = append(t.senses, ways...)
	return t
}

// impliedThing is a token for what a verb is done with, where its phrase names
// nothing: the thing named before, or else what heals or what burns. It has no
// sense if there is none.
func (l *lexer) impliedThing(verb token, others []token, earlier []vocabulary.Thing) token {
	if slices.ContainsFunc(others, func(t token) bool {
		f, _ := l.field(t.field)
		flies := verb.tells(healing) && (t.after == vocabulary.To || t.isPlace() && t.after == vocabulary.At && !t.isLocative()) // "лечу к Вере"
		return flies || t.role == alien || t.role.isVerb() || l.isGear(t) || t.role == value && f.Holds == vocabulary.Ability
	}) {
		return token{}
	}
	things := slices.DeleteFunc(slices.Clone(earlier), func(thing vocabulary.Thing) bool { return !verb.speaksOf(thing) })
	if len(things) == 0 {
		things = slices.DeleteFunc(slices.Clone(l.kit.Things), func(thing vocabulary.Thing) bool {
			heals := verb.tells(healing) && (thing.Heals || thing.Use != nil && thing.Use.Heals)
			burns := verb.tells(burning) && thing.Use != nil && isNamedAs(flamerNames, thing)
			return !heals && !burns && (!verb.tells(smoking) || !verb.speaksOf(thing))
		})
	}
	things = prefer(things, func(thing vocabulary.Thing) bool { return verb.tells(dressing) && isNamedAs(medkitNames, thing) })
	if !slices.ContainsFunc(things, func(thing vocabulary.Thing) bool { return thing.Use != nil }) {
		return token{}
	}
	return thingToken(verb, things...)
}

// thingToken names some things in the place of a verb that goes without them.
func thingToken(verb token, things ...vocabulary.Thing) token {
	t := verb.as(senseOf(things[0]))
	for _, other := range things[1:] {
		t.senses = append(t.senses, senseOf(other))
	}
	t.stop, t.after, t.cue = noStop, "", ""
	return t
}

// fired finds the thing that a plain attack is made with, if it is meant for nothing
// but its use: "стреляю из огнемёта".
func (p *parser) fired(st *step) (_ vocabulary.Thing, found bool) {
	if st.With != st.info.ID || len(st.Refines) > 0 || st.Close || st.formal {
		return vocabulary.Thing{}, false
	}
	things := p.usables(slices.DeleteFunc(slices.Clone(st.said), func(t token) bool { return t.denied })...)
	switch atHand := slices.DeleteFunc(p.fitting(st), func(t vocabulary.Thing) bool { return t.Stowed }); {
	case slices.ContainsFunc(st.said, p.isGear):
	case p.keepsWeapon(st):
		things = []vocabulary.Thing{p.tool}
	case len(atHand) == 1:
		things = atHand
	}
	if len(things) == 0 || things[0].Use == nil {
		return vocabulary.Thing{}, false
	}
	return things[0], things[0].Use.Thrown || isNamedAs(launcherNames, things[0])
}

// firesAtSeveral reports whether a plain attack is a use that can catch more than one.
func (p *parser) firesAtSeveral(st *step) bool {
	thing, found := p.fired(st)
	return found && (thing.Use.Targets > 1 || thing.Use.Radius > 0)
}

// followUse makes a use of an attack that is one, and readies any use to be bound.
func (p *parser) followUse(st *step) {
	if thing, found := p.fired(st); found {
		if st.action = p.useAction; !slices.ContainsFunc(st.said, p.isGear) {
			st.said = append(st.said, thingToken(st.verb, thing))
		}
	}
	if st.action == p.useAction {
		st.lastNamed = p.target
		p.findCrowd(st)
		p.dropColour(st)
	}
}

// dropColour takes out of a use the words that only colour it.
func (p *parser) dropColour(st *step) {
	aimed, said := hasWho(st.said) || st.crowd != nil, st.said
	st.said = nil
	for _, t := range said {
		switch f, _ := p.field(t.field); {
		case t.role == number && t.id == "1", t.tells(amid) && aimed:
		case t.role == value && f.Holds == vocabulary.Choice && st.verb.tells(healing): // "перевязываю Вере руку"
		case t.role.isWho() && t.after == vocabulary.Past && (st.verb.tells(healing) && p.comesAfter(t, "у") || !p.ref.Map && p.comesAfter(t, "между")):
			t.after = vocabulary.At // "останавливаю кровь у Веры"
			st.said = append(st.said, t)
		case t.tells(amid) && t.after == vocabulary.Past: // "под ноги"
			t.after = vocabulary.At
			st.said = append(st.said, t.as(sense{role: combatant, id: p.self.ID}))
		default:
			st.said = append(st.said, t)
		}
	}
}

// dropNeedlessDraw takes "достаю аптечку" or "навожу огнемёт" out of a plan that has
// no AP for it, and goes on to use that thing. An item need not be drawn, nor a use aimed.
func (p *parser) dropNeedlessDraw() {
	spent := 0
	for _, st := range p.steps {
		if !st.fallback {
			spent += p.price(st) * st.times
		}
	}
	for i := 1; i < len(p.steps) && spent > p.budget(); i++ {
		draw, use := p.steps[i-1], p.steps[i]
		item := use.ids[vocabulary.ItemField]
		drawn := item != "" && len(draw.ids) == 1 && draw.ids[draw.holding(vocabulary.Gear)] == item
		pointed := draw.Prepares && slices.ContainsFunc(draw.said, func(t token) bool { return p.isGear(t) && t.id == use.ids[vocabulary.WeaponField] })
		if use.action == p.useAction && (drawn || pointed) && !draw.formal && draw.costs == nil {
			draw.times = 0
		}
	}
}

// completeUse settles on whom or where a thing is used. next is the target of the
// first later step that has one.
func (p *parser) completeUse(st *step, next string) error {
	const target = vocabulary.TargetField
	thing, _ := p.thing(sense{value, st.ids[vocabulary.ItemField], vocabulary.ItemField})
	if id := st.ids[vocabulary.WeaponField]; id != "" {
		thing, _ = p.thing(sense{value, id, vocabulary.WeaponField})
	}
	if thing.Use == nil {
		return p.lacksThing(st)
	}
	if st.radius != nil && st.radius.amount == thing.Use.Radius {
		st.radius = nil
	}
	if stray := cmp.Or(st.radius, st.distance, st.heading); stray != nil {
		return p.wrong(st, *stray)
	}
	if (st.ids[target] != "" || st.crowd != nil) && !st.formal { // "в крысу за ящиком"
		delete(st.ids, vocabulary.CoverField)
		delete(st.ids, vocabulary.PlaceField)
	}
	switch {
	case st.centre != nil:
		st.values[vocabulary.ToField] = wire.Encode(st.centre.at)
		return nil
	case st.crowd != nil && st.ids[target] != "":
		return p.wrong(st, *st.crowd)
	case st.crowd != nil:
		return p.aimAtCrowd(st, thing)
	case st.spot() != "":
		return nil
	case st.ids[target] == "":
		return p.implyTarget(st, thing.Use, next)
	}
	return p.checkSide(st, thing.Use)
}

// lacksThing asks which thing is used, if a use names none. It is for the game to
// refuse one that has no use, or to say that he has none that does.
func (p *parser) lacksThing(st *step) error {
	var terms []domain.Term
	for _, thing := range p.kit.Things {
		if thing.Use != nil {
			terms = append(terms, thing.Term)
		}
	}
	if terms == nil || st.ids[vocabulary.ItemField] != "" || st.ids[vocabulary.WeaponField] != "" {
		return nil
	}
	m := &Mistake{Err: postcode.ErrCommandLacks.New(domain.Text{RU: "предмет или оружие", EN: "an item or a weapon"})}
	return m.offer(p.typed, span{st.verb.end, st.verb.end}, terms...)
}

// implyTarget aims a use that names nobody. Harm is for the enemy named before or
// after it, and healing for the friend named before it. Anything else is for the
// user, unless it is thrown, or covers an area and he has said where in words that
// name no place.
func (p *parser) implyTarget(st *step, use *vocabulary.Use, next string) error {
	reflexive := strings.HasSuffix(st.verb.word, "сь") || strings.HasSuffix(st.verb.word, "ся")
	pointed := slices.IndexFunc(st.said, func(t token) bool {
		return t.role == pronoun || t.after != "" && (t.role == cue || use.Radius > 0 && t.after != vocabulary.With && t.role != cost && t.role != filler)
	})
	friend := st.lastNamed != "" && !p.isEnemy(st.lastNamed)
	switch {
	case pointed >= 0, (use.Harms || use.Radius > 0) && !st.named(): // a grenade that is only named is thrown at nobody
	case use.Harms && p.isEnemy(st.lastNamed):
		st.ids[vocabulary.TargetField] = st.lastNamed
		return nil
	case use.Harms && p.isEnemy(next):
		st.ids[vocabulary.TargetField] = next
		return nil
	case use.Harms, st.verb.tells(thrown):
	case !st.formal && !reflexive && !friend && p.namesFriendAfter(st): // "колю стимулятор, чтобы Вера не умерла"
	case st.formal || reflexive || !friend:
		return nil
	case st.verb.tells(healing):
		st.ids[vocabulary.TargetField] = st.lastNamed
		return nil
	}
	at := span{st.span.end, st.span.end}
	if pointed >= 0 {
		at = st.said[pointed].span
	}
	m := &Mistake{Err: postcode.ErrCommandLacks.New(wanted(p.Game, vocabulary.TargetField))}
	if use.Helps {
		return m.offer(p.typed, at, p.ownSide()...)
	}
	return m.offer(p.typed, at, p.likelyTargets()...)
}

// namesFriendAfter reports whether a friend is named in an aside right after a step.
func (p *parser) namesFriendAfter(st *step) bool {
	aside := span{st.span.end, len(p.text)}
	if next := slices.Index(p.steps, st) + 1; next < len(p.steps) {
		aside.end = p.steps[next].span.start
	}
	return slices.ContainsFunc(p.tokens(aside), func(t token) bool { return t.role == combatant && t.id != p.self.ID && !p.isEnemy(t.id) })
}

// checkSide refuses harm to a friend, and help to an enemy who is only pointed at,
// unless the action goes by the rulebook's name: "кидаю гранату Анне" hands it over.
func (p *parser) checkSide(st *step, use *vocabulary.Use) error {
	for _, id := range append([]string{st.ids[vocabulary.TargetField]}, st.others...) {
		switch {
		case st.formal:
		case use.Harms && !p.isEnemy(id):
			m := &Mistake{Err: postcode.ErrOwnSide.New(p.figure(id).Name, st.info.Term)}
			return m.rewrite(p.typed, st.span, p.sayAction(objectOf(st.encode())).EN)
		case use.Helps && p.isEnemy(id) && !slices.ContainsFunc(st.said, func(t token) bool { return t.role == combatant && !t.lent }):
			at := span{st.span.end, st.span.end}
			if i := slices.IndexFunc(st.said, func(t token) bool { return t.role.isWho() && !t.lent }); i >= 0 {
				at = st.said[i].span
			}
			return blame(postcode.ErrUndecided, p.typed, st.span).offer(p.typed, at, p.ownSide()...)
		}
	}
	return nil
}
