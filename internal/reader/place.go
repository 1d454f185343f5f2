package reader

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// This file reads places and doors. Their words are everyday ones, so they count
// only on a field that has what they name: elsewhere "дверь" is scenery, and
// "открываю" leads up to "огонь".

// The ids of a door that is not named. No place's id starts with a space.
const (
	someDoor    = " door"
	nearestDoor = " nearest door"
)

// spot is a place, a door or a cover.
type spot struct {
	at     game.Point
	radius float64
	// door is the ends of a door's middle segment, and nil for anything else.
	door []game.Point
}

func (s *Scene) addPlaces() {
	for _, cover := range s.view.Covers {
		s.spots[cover.ID] = spot{at: cover.At}
	}
	for _, place := range s.view.Places {
		s.addPlace(place.ID, spot{at: place.At, radius: place.Radius}, "место", "точка", "комната", "place", "point", "room")
	}
	for _, w := range s.view.Walls {
		if w.Kind == game.WallDoor {
			ends := w.Points[(len(w.Points)-1)/2:][:2]
			s.addPlace(w.ID, spot{at: along(ends[0], ends[1], between(ends[0], ends[1])/2), door: ends}, "место", "дверь", "place", "door")
			s.doors = append(s.doors, w.ID)
		}
	}
}

// addPlace lets a place go by its id. One that is a bare number or a letter would
// be taken for a count or a conjunction, and goes only after one of some nouns.
func (s *Scene) addPlace(id string, where spot, nouns ...string) {
	s.spots[id] = where
	named := sense{value, id, vocabulary.PlaceField}
	if all := words.Split(id); len(all) != 1 || !all[0].IsNumber() && utf8.RuneCountInString(all[0].Folded) > 1 {
		s.names.AddName(named, id)
		for _, w := range all {
			if len(all) > 1 && isNickname(w) && !s.isDoorAction(w.Folded) { // "дверь" is any door, and not "дверь 2"
				s.nicknames.AddAlias(named, w.Folded)
			}
		}
		return
	}
	for _, noun := range nouns {
		s.names.AddAlias(named, noun+" "+id)
	}
}

func (t token) isPlace() bool { return t.role == value && t.field == vocabulary.PlaceField }

func (s *Scene) isDoor(t token) bool {
	return t.isPlace() && (t.id == someDoor || t.id == nearestDoor || s.spots[t.id].door != nil)
}

// placeWords settles what the words for doors, for what is done to a place and for
// using a thing mean in each phrase.
func (l *lexer) placeWords(tokens []token) []token {
	var (
		things []vocabulary.Thing
		// unplaced is set if the last phrase uses a thing, and does not say where.
		unplaced bool
	)
	l.doorsNamed = nil
	all := make([]token, 0, len(tokens))
	for len(tokens) > 0 {
		size := phraseLength(tokens)
		phrase := l.doorNouns(tokens[:size])
		if phrase[0].tells(catching) && unplaced {
			phrase[0] = phrase[0].as(sense{role: filler})
		}
		leads := l.leadsUp(phrase, tokens[size:])
		if !leads {
			phrase = l.useVerbs(l.placeVerbs(phrase), things)
		}
		if unplaced = false; slices.ContainsFunc(phrase, l.isGear) {
			things = l.usables(phrase...)
			unplaced = things != nil && !slices.ContainsFunc(phrase, func(t token) bool { return t.isPlace() || t.isCover() || t.role == point })
		}
		for _, t := range phrase {
			if l.isDoor(t) {
				l.doorsNamed = append(l.doorsNamed, t)
			}
		}
		if leads {
			phrase = []token{phrase[0].as(sense{role: filler})}
		}
		all, tokens = append(all, phrase...), tokens[size:]
	}
	return all
}

// phraseLength is the number of tokens before a comma, a condition, a purpose or a word
// that joins actions, which is a phrase by itself.
func phraseLength(tokens []token) int {
	parts := func(t token) bool { return t.role == and || t.role == then || t.role == otherwise || t.role == round }
	size := 1
	for size < len(tokens) && tokens[size].stop < commaStop && tokens[size].role != provided && !tokens[size].tells(catching) && !parts(tokens[size]) && !parts(tokens[0]) {
		size++
	}
	return size
}

// leadsUp reports whether a phrase only readies a thing or a door for the next one:
// "поджигаю шашку и бросаю", "наваливаюсь на дверь и закрываю её".
func (l *lexer) leadsUp(phrase, rest []token) bool {
	for len(rest) > 0 && (rest[0].role == and || rest[0].role == then) {
		rest = rest[1:]
	}
	if len(rest) == 0 || !slices.ContainsFunc(phrase, func(t token) bool { return t.tells(primed) }) || slices.ContainsFunc(phrase, func(t token) bool {
		return isTelling(t) && !t.tells(primed) && t.role != scenery && !l.isDoor(t) && l.usables(t) == nil && t.id != l.self.ID
	}) {
		return false
	}
	next := rest[:phraseLength(rest)]
	if hasRole(next, not, refrain) {
		return false
	}
	things := l.usables(slices.Concat(phrase, next)...)
	if things == nil {
		return slices.ContainsFunc(next[0].senses, func(s sense) bool { return s.role == placeVerb && l.actions[s.id] == l.doorAction }) &&
			!slices.ContainsFunc(phrase, func(t token) bool { return l.isDoor(t) && slices.ContainsFunc(next, l.isDoor) })
	}
	other := func(t token) bool {
		return l.isDoor(t) && t.start < next[0].start || l.isGear(t) && t.id != things[0].ID
	}
	return !slices.ContainsFunc(slices.Concat(phrase, next), other) && slices.ContainsFunc(next, func(t token) bool {
		act := l.actions[t.id]
		return t.speaksOf(things[0]) || t.role == verb && act != nil && act.info.ID == things[0].Action
	})
}

// doorNouns reads "дверь" as the action's name, as a door, or as scenery.
func (l *lexer) doorNouns(phrase []token) []token {
	for i := 0; i < len(phrase); i++ {
		switch t := phrase[i]; {
		case i == 0 && l.namesDoorAction(phrase):
			phrase[i] = t.as(sense{role: actionName, id: l.doorAction.info.ID})
			continue
		case t.sense == sense{role: foreign, id: wayTo} && ahead(phrase[i:], 1, noStop).isPlace():
			phrase[i] = t.as(sense{role: filler})
		case !t.has(doorWord) || t.role < scenery:
		case l.doors == nil:
			phrase[i] = t.as(sense{role: scenery})
		default:
			phrase[i] = t.as(sense{value, someDoor, vocabulary.PlaceField})
		}
		if i > 0 && phrase[i].stop == noStop && l.isDoor(phrase[i]) && (phrase[i-1].role == nearest || phrase[i-1].role == ordinal) {
			phrase[i-1] = phrase[i-1].through(phrase[i]).as(l.pickDoor(phrase[i-1].sense, phrase[i]))
			phrase, i = slices.Delete(phrase, i, i+1), i-1
		}
	}
	return phrase
}

// namesDoorAction reports whether a phrase is the action's name and its fields.
func (l *lexer) namesDoorAction(phrase []token) bool {
	first := phrase[0]
	if first.after != "" || first.cue != "" || !l.isDoorAction(first.of(l.text)) || first.isCover() && l.doors == nil {
		return false
	}
	return !slices.ContainsFunc(phrase[1:], func(t token) bool {
		return !t.isPlace() && !t.has(doorWord) && t.role != cue && t.role != cost && t.role != nearest
	})
}

func (g *Game) isDoorAction(name string) bool {
	return g.doorAction != nil && g.doorAction.info.Matches(name)
}

func (l *lexer) startsWithDoor(ahead []words.Word) bool {
	return l.doors != nil && len(ahead) > 0 && slices.ContainsFunc(l.match(ahead).Meanings, func(s sense) bool { return s.role == doorWord || l.isDoor(token{sense: s}) })
}

// pickDoor reads "ближайшую дверь" and "второй шлюз". It may find none.
func (l *lexer) pickDoor(which sense, door token) sense {
	if which.role == nearest && door.id == someDoor {
		return sense{value, nearestDoor, vocabulary.PlaceField}
	}
	ids := l.doorsMeant(door)
	if which.role == nearest {
		ids = l.inSight(ids)[:1]
	} else {
		ids = slices.DeleteFunc(ids, func(id string) bool { _, n := numbered(id); return strconv.Itoa(n) != which.id && id != which.id })
	}
	if len(ids) != 1 {
		return sense{}
	}
	return sense{value, ids[0], vocabulary.PlaceField}
}

// placeVerbs makes a verb of "держу" or "открываю" if it is done to a place. A
// door's verb may also stand alone: "иду к двери и открываю её".
func (l *lexer) placeVerbs(phrase []token) (all []token) {
	for i, t := range phrase {
		if next := ahead(phrase[i:], 1, noStop); t.role.isVerb() && strings.HasSuffix(t.word, "ком") && next.has(placeVerb) {
			t = t.as(sense{role: filler}) // "рывком открываю"
		}
		if !t.has(placeVerb) {
			all = append(all, t)
			continue
		}
		fitting := slices.DeleteFunc(slices.Clone(t.senses), func(s sense) bool { return s.role != placeVerb || !l.actsOnPlace(l.actions[s.id], phrase, i) })
		switch {
		case len(fitting) > 1: // "прикрываю дверь" may shut it or watch it
			t.sense, t.senses = sense{}, fitting
		case len(fitting) == 1:
			meant := fitting[0]
			if all = append(all, t.as(sense{role: verb, id: meant.id})); meant.field == "" {
				continue
			}
			t = t.as(sense{value, meant.field, l.actions[meant.id].holding(vocabulary.Flag)})
			t.stop, t.after = noStop, ""
		case t.role == placeVerb:
			t.sense, t.senses = sense{}, slices.DeleteFunc(slices.Clone(t.senses), func(s sense) bool { return s.role != useWord })
		}
		all = append(all, t)
	}
	return all
}

func (l *lexer) actsOnPlace(act *action, phrase []token, at int) bool {
	verb := phrase[at]
	if verb.role == cue && (at > 0 || ahead(phrase, 1, noStop).end == 0) {
		return false // the label of a field
	}
	if act == l.doorAction && (strings.HasSuffix(verb.word, "ыт") || strings.HasSuffix(verb.word, "нут")) {
		return false // "шлюз открыт" says how things stand
	}
	if f, _ := l.field(verb.field); f.Holds == vocabulary.Gear && !hasVerb(phrase[at+1:]) && !hasVerb(phrase[:at]) {
		return false // "беру пульт", unlike "беру пульт на прицел"
	}
	// One word is too little to say that a cover is watched, and not handled.
	covers := act != l.doorAction && strings.Contains(verb.of(l.text), " ")
	if slices.ContainsFunc(phrase, func(t token) bool {
		return t.after == "" && (t.isPlace() && (act != l.doorAction || l.isDoor(t)) || t.isCover() && covers)
	}) {
		return true
	}
	return act == l.doorAction && l.doors != nil && !verb.role.isVerb() && !slices.ContainsFunc(phrase, func(t token) bool {
		return t.start != verb.start && isTelling(t) && t.role != cost && (t.role != pronoun || t.after != "")
	})
}

// doorsMeant lists the doors that a token may stand for.
func (s *Scene) doorsMeant(t token) []string {
	if t.id == someDoor || t.id == nearestDoor {
		return slices.Clone(s.doors)
	}
	return slices.DeleteFunc(slices.Clone(s.doors), func(id string) bool { return !slices.Contains(t.senses, sense{value, id, vocabulary.PlaceField}) })
}

func between(a, b game.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// along is the point so many metres from one toward another, to the centimetre.
func along(from, to game.Point, metres float64) game.Point {
	part := func(a, b float64) float64 { return math.Round(100*(a+(b-a)*metres/between(from, to)))/100 + 0 }
	return game.Point{X: part(from.X, to.X), Y: part(from.Y, to.Y)}
}

// sees reports whether he has a clear line to a point, which may lie on a door.
func (a *Actor) sees(at game.Point) bool {
	const short = 0.1
	from := a.self.Position
	return from == nil || a.view.Walls == nil || between(*from, at) <= short || a.sight()(*from, along(at, *from, short))
}

// metresTo is how far a spot is from him.
func (a *Actor) metresTo(id string) float64 {
	return between(*cmp.Or(a.self.Position, &game.Point{}), a.spots[id].at)
}

// inSight keeps the doors that he sees, if he does any, the nearest first.
func (a *Actor) inSight(doors []string) []string {
	doors = prefer(doors, func(id string) bool { return a.sees(a.spots[id].at) })
	slices.SortStableFunc(doors, func(x, y string) int { return cmp.Compare(a.metresTo(x), a.metresTo(y)) })
	return doors
}

// placeDoor fills in the door that a step names. Of several that fit, it is the
// only one in his sight, or the only one at hand for him to work. The game itself
// finds the one at hand for a bare "дверь", when the action happens.
func (p *parser) placeDoor(st *step, t token) error {
	works, unnamed := st.action == p.doorAction, t.id == someDoor || t.id == nearestDoor
	if unnamed && (works || slices.ContainsFunc(st.said, func(other token) bool { return p.isDoor(other) && p.spots[other.id].door != nil })) {
		return nil // "дверь шлюза"
	}
	id, err := p.whichDoor(t, works)
	if err != nil {
		return err
	}
	return p.set(st, t, vocabulary.PlaceField, id)
}

// carryDoor gives a step that works a door, and names none, the one named last:
// "подхожу к шлюзу и закрываю его".
func (p *parser) carryDoor(st *step) {
	if st.action != p.doorAction || st.formal || st.spot() != "" {
		return
	}
	for _, t := range slices.Backward(p.doorsNamed) {
		if t.start < st.span.end {
			if ids := p.doorsMeant(t); len(ids) == 1 && t.id == ids[0] {
				st.ids[vocabulary.PlaceField] = t.id
			}
			return
		}
	}
}

func (p *parser) whichDoor(t token, atHand bool) (string, error) {
	const reach = 2 // metres, to a door's middle
	ids := p.inSight(prefer(p.doorsMeant(t), func(id string) bool { return domain.SameName(id, t.of(p.text)) }))
	if atHand {
		ids = prefer(ids, func(id string) bool { return p.metresTo(id) <= reach })
	}
	if len(ids) == 1 || t.id == nearestDoor {
		return ids[0], nil
	}
	var senses []sense
	for _, id := range ids[:min(len(ids), maxFitting)] {
		senses = append(senses, sense{value, id, vocabulary.PlaceField})
	}
	return "", p.ambiguous(t, senses)
}

// setsScene reports whether a place only says where someone is, or what he acts
// from or through: "иду через шлюз в коридор", "стреляю в крысу в коридоре".
func (p *parser) setsScene(st *step, t token) bool {
	others := func(is func(token) bool) bool {
		return slices.ContainsFunc(st.said, func(other token) bool { return other.start != t.start && is(other) })
	}
	named := others(func(other token) bool {
		return (other.role == combatant || other.role == group) && other.after != vocabulary.From
	})
	elsewhere := others(func(other token) bool {
		return other.role.isWho() || other.role == point || (other.isPlace() || other.isCover()) && other.after != vocabulary.Past && other.after != vocabulary.With
	})
	switch {
	case t.after == "", t.after == vocabulary.From:
		return false
	case st.action == p.doorAction:
		return !p.isDoor(t)
	case t.after == vocabulary.With:
		return true
	case p.isBeside(t) && st.verb.field == "" && st.takes(vocabulary.TowardField) && !st.takes(vocabulary.TargetField): // "встаю у двери"
		return elsewhere || hasRole(st.said, heading, distance)
	case p.isBeside(t) && st.action == p.useAction:
		return elsewhere || !slices.ContainsFunc(p.usables(st.said...), func(thing vocabulary.Thing) bool { return thing.Use.Radius > 0 })
	case !st.takes(vocabulary.PlaceField):
		return named || t.after == vocabulary.Past && st.isAttack() || (t.after == vocabulary.Past || st.Scenery) && p.isAt(t)
	case t.after == vocabulary.Past:
		return elsewhere || st.takes(vocabulary.ToField) && (!p.isDoor(t) || !p.isGoneThrough(t))
	case st.formal || t.after == vocabulary.To || st.takes(vocabulary.TargetField):
		return false
	}
	return named || t.each && elsewhere // "по коридору к лестнице"
}

// isAt reports whether he is at a place or has a move in his plan, so that no
// move is lost if he is taken to act where he stands.
func (p *parser) isAt(t token) bool {
	const near = 2 // metres
	ids := []string{t.id}
	if p.isDoor(t) {
		ids = p.doorsMeant(t)
	}
	return slices.ContainsFunc(p.steps, func(st *step) bool { return st.takes(vocabulary.ToField) }) ||
		slices.ContainsFunc(ids, func(id string) bool { return p.metresTo(id) <= near+p.spots[id].radius })
}

// isLocative reports whether a place is where someone is, and not where he goes:
// "в коридоре".
func (t token) isLocative() bool {
	return t.isPlace() && t.after == vocabulary.At && !t.exact && locativeEnding.MatchString(t.word)
}

var locativeEnding = regexp.MustCompile(`(е|ии|ой|ом|[ая]х)$`)

// passDoor turns a move through a door into one to the point a step beyond it. The
// door is the one that the move names, or else the one that he has just opened.
func (p *parser) passDoor(st *step) error {
	const beyond = 1 // metres
	id := st.ids[vocabulary.PlaceField]
	enters := slices.Contains(st.verb.senses, sense{verb, st.verb.id, vocabulary.PlaceField})
	named := slices.IndexFunc(st.said, func(t token) bool { return p.isDoor(t) && !p.setsScene(st, t) })
	switch before := slices.Index(p.steps, st) - 1; {
	case named >= 0:
		t := st.said[named]
		if !p.isGoneThrough(t) && t.after != vocabulary.Behind && (!enters || t.after == vocabulary.To) {
			return nil
		}
	case !enters || len(st.ids) > 0 || st.centre != nil || before < 0 || p.steps[before].action != p.doorAction:
		return nil
	default:
		id = cmp.Or(p.steps[before].ids[vocabulary.PlaceField], append(p.inSight(slices.Clone(p.doors)), "")[0])
	}
	door, from := p.spots[id], p.self.Position
	if door.door == nil || from == nil || !p.sees(door.at) || st.verb.field == vocabulary.CoverField {
		return p.lacksWay()
	}
	across := game.Point{X: door.door[0].Y - door.door[1].Y, Y: door.door[1].X - door.door[0].X}
	side := math.Copysign(beyond, across.X*(door.at.X-from.X)+across.Y*(door.at.Y-from.Y))
	delete(st.ids, vocabulary.PlaceField)
	st.centre = &token{at: along(door.at, game.Point{X: door.at.X + across.X, Y: door.at.Y + across.Y}, side)}
	return nil
}

// isGoneThrough tells "через дверь" from "у двери".
func (p *parser) isGoneThrough(t token) bool {
	return t.after == vocabulary.Past && p.comesAfter(t, "через", "сквозь", "through")
}

func (p *parser) isBeside(t token) bool {
	return t.after == vocabulary.Past && p.comesAfter(t, "у", "возле", "около", "перед", "рядом", "сбоку", "near", "by")
}

// comesAfter reports whether one of some prepositions stands shortly before a token.
func (p *parser) comesAfter(t token, prepositions ...string) bool {
	const farthest = 3 // "through the open door"
	return slices.ContainsFunc(p.words[max(t.index-farthest, 0):t.index], func(w words.Word) bool { return slices.Contains(prepositions, w.Folded) })
}
