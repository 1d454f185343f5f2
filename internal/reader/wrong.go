package reader

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

var healingItem = domain.Text{RU: "предмет, которым лечат", EN: "the item that heals"}

// wanted asks for a field in words.
func wanted(g *Game, field string) domain.Text {
	f, _ := g.field(field)
	return f.Wanted
}

// Reword puts a game's refusal that names a field of JSON, which no post has, in
// plain words.
func (g *Game) Reword(err error) error {
	e, ok := errors.AsType[*domain.Error](err)
	if !ok || e.Code != domain.ErrRequired {
		return err
	}
	switch field := e.Location[strings.LastIndex(e.Location, ".")+1:]; {
	case wanted(g, field) != domain.Text{}:
		return postcode.ErrCommandLacks.New(wanted(g, field))
	case field == vocabulary.ItemField:
		return postcode.ErrCommandLacks.New(healingItem)
	case field == "save":
		return postcode.ErrCommandLacks.New(domain.Text{RU: "знак перед числом: порог бывает только у спасброска", EN: "a sign before the number, as only a save has a threshold"})
	}
	return err
}

// Plainly makes a [Mistake] of a game's refusal of a script. It names the action
// at fault, and offers the script with a plainer one in its place, or without it.
func (a *Actor) Plainly(err error, script Script) error {
	e, ok := errors.AsType[*domain.Error](err)
	if !ok || !domain.IsRefusal(err) {
		return err
	}
	m := &Mistake{Err: a.Reword(err)}
	_, place, inAction := strings.Cut(e.Location, "actions[")
	index, _, _ := strings.Cut(place, "]")
	for i, raw := range slices.Backward(script.Actions) {
		action := objectOf(raw)
		act := a.actions[action.text("action")]
		if act == nil || !inAction || e.Code != game.ErrTooManyAP && strconv.Itoa(i) != index {
			continue
		}
		if e.Code != game.ErrTooManyAP {
			m.Action = act.info.Term
		}
		other := script
		for _, plainer := range act.Refines[:min(len(act.Refines), 1)] {
			action["action"] = wire.Encode(plainer)
			other.Actions = slices.Replace(slices.Clone(script.Actions), i, i+1, wire.Encode(action))
			m.Rewrites = slices.Insert(m.Rewrites, 0, a.Say(other).EN)
		}
		if other.Actions = slices.Delete(slices.Clone(script.Actions), i, i+1); len(other.Actions) > 0 {
			m.Rewrites = append(m.Rewrites, a.Say(other).EN)
		}
	}
	return m
}

// IsEmpty reports whether a command failed for having nothing in it to read.
func IsEmpty(err error) bool { return errors.Is(err, postcode.ErrCommandEmpty) }

// fault names the step that a mistake is in.
func (p *parser) fault(st *step, err error) error {
	m := AsMistake(err)
	if st.action != nil && !errors.Is(err, game.ErrUnknownAction) {
		m.Action = st.info.Term
	}
	return m
}

// wrong is the mistake of a token that has no place in its step.
func (p *parser) wrong(st *step, t token) error {
	switch {
	case t.role == doubt:
		return p.undecided(st, t)
	case st.action == nil:
	case (t.role == unknown || t.role == foreign) && t.after == "" && words.IsVerb(t.word):
		return p.unknownAction(st, t)
	case t.role == combatant && t.after == "" && st.takes(vocabulary.TowardField) && !st.takes(vocabulary.TargetField):
		name := t.of(p.typed)
		return (&Mistake{Err: postcode.ErrWhichWay.New(p.figure(t.id).Name)}).rewrite(p.typed, t.span, "к "+name, "от "+name)
	}
	typed := p.words[t.index:min(t.index+3, len(p.words))]
	for _, w := range typed[1:] {
		if w.Glued && w.Start <= t.end+len("—") {
			t.end = max(t.end, w.End)
		}
	}
	m := blame(postcode.ErrUnknownWord, p.typed, t.span)
	if t.role == unknown {
		m = m.suggest(p.typed, typed, words.Nearest(typed, &p.gear, &p.names, &p.lexicon))
	}
	if st.action != nil {
		m = m.offer(p.typed, t.span, p.likelyNames(st, t)...)
	}
	return m.rewrite(p.typed, t.span, "")
}

// likelyNames lists what could stand in a token's place.
func (p *parser) likelyNames(st *step, t token) (terms []domain.Term) {
	named := slices.ContainsFunc(st.said, func(other token) bool { return other.role.isWho() && other.start != t.start })
	armed := t.role == alien || t.after == vocabulary.With || named && t.after == ""
	switch {
	case st.holding(vocabulary.Gear, vocabulary.Item) != "" && (armed || !st.takes(vocabulary.TargetField)):
		for _, thing := range p.kit.Things {
			if thing.ID != vocabulary.Unarmed && (thing.Is == vocabulary.Item || st.holding(vocabulary.Gear) != "") {
				terms = append(terms, thing.Term)
			}
		}
	case armed && st.takes(vocabulary.WeaponField):
		for _, thing := range p.fitting(st) {
			terms = append(terms, thing.Term)
		}
	case named, slices.ContainsFunc(st.said, func(other token) bool { return other.isPlace() && other.start != t.start }):
	case st.action == p.useAction && slices.ContainsFunc(p.usables(st.said...), func(thing vocabulary.Thing) bool { return thing.Use.Helps }):
		terms = p.ownSide()
	case st.action == p.useAction:
		terms = slices.Concat(p.likelyTargets(), p.likelySpots(st))
	case st.takes(vocabulary.TargetField) || st.takes(vocabulary.TowardField):
		terms = slices.Concat(p.likelySpots(st), p.likelyTargets())
	}
	return terms
}

func (p *parser) likelySpots(st *step) (terms []domain.Term) {
	for _, cover := range p.view.Covers {
		if st.takes(vocabulary.CoverField) {
			terms = append(terms, domain.Term{ID: cover.ID, Name: cover.ID})
		}
	}
	for _, place := range p.view.Places {
		if st.takes(vocabulary.PlaceField) {
			terms = append(terms, domain.Term{ID: place.ID, Name: place.ID})
		}
	}
	return terms
}

func (p *parser) likelyTargets() (terms []domain.Term) {
	for _, id := range p.enemies() {
		terms = append(terms, domain.Term{ID: id, Name: p.figure(id).Name})
	}
	return terms
}

// ambiguous is the mistake of a name that fits several.
func (p *parser) ambiguous(t token, senses []sense) error {
	word := t.of(p.typed)
	m := &Mistake{Word: word}
	for _, s := range senses {
		term := domain.Term{ID: s.id, Name: s.id}
		if thing, isGear := p.thing(s); isGear {
			term = thing.Term
		} else if f := p.figure(s.id); f != nil && s.role == combatant {
			term.Name = f.Name
		}
		m = m.offer(p.typed, t.span, term)
	}
	// Namesakes are told apart by their ids.
	if m.Err = postcode.ErrAmbiguousWord.New(word, senses[0].id, senses[1].id); len(m.Fitting) == len(senses) {
		m.Err = postcode.ErrAmbiguousWord.New(word, m.Fitting[0], m.Fitting[1])
	}
	m.Fitting = nil
	return m
}

// undecided is the mistake of "или", and of a target that is only described.
func (p *parser) undecided(st *step, t token) error {
	m := blame(postcode.ErrUndecided, p.typed, t.span)
	m.Word = ""
	if t.word != "или" && t.word != "либо" && t.word != "or" {
		if st.action != nil && st.isAttack() {
			m = m.offer(p.typed, span{t.start, st.span.end}, p.likelyTargets()...)
		}
		return m
	}
	// Either side of it may stand: the rest of the command, of the clause, or one name.
	m = m.rewrite(p.typed, span{t.start, len(p.typed)}, "")
	for _, before := range slices.Backward(st.said) {
		if before.start < t.start {
			m = m.rewrite(p.typed, span{before.start, t.end}, "")
			break
		}
	}
	if len(p.steps) > 0 {
		start := st.span.start
		if i := slices.Index(p.steps, st); start == t.start && i > 0 {
			start = p.steps[i-1].span.start
		}
		m = m.rewrite(p.typed, span{start, t.end}, "")
	}
	return m
}

// unknownAction is the mistake of a word that may be an action.
func (p *parser) unknownAction(st *step, t token) error {
	typed := p.words[t.index:min(t.index+3, len(p.words))]
	m := blame(game.ErrUnknownAction, p.typed, t.span)
	if len(t.senses) > 1 && t.senses[0].role == placeVerb && t.senses[1].role == placeVerb && slices.ContainsFunc(st.said, p.isDoor) {
		m.Err = postcode.ErrAmbiguousWord.New(m.Word, p.actions[t.senses[0].id].info.Term, p.actions[t.senses[1].id].info.Term)
	}
	if t.tells(dressing) {
		m.Err = postcode.ErrCommandLacks.New(healingItem)
	}
	// Short verbs are all much alike: "лезу" is no slip for "Лечь".
	const slip = 0.35
	const root = 4 // letters
	guess := words.Nearest(typed, &p.lexicon)
	near := guess.Distance < slip || words.Clip(domain.Fold(guess.Text), root) == words.Clip(t.word, root)
	if t.role == unknown && near && slices.ContainsFunc(p.lexicon.Whole(guess.Text), func(s sense) bool { return s.role == actionName }) {
		m = m.suggest(p.typed, typed, guess)
	}
	likely := p.likelyActions(st)
	m = m.offer(p.typed, t.span, likely[:min(len(likely), 3)]...)
	// What the game has no action for is a custom one, or a micro-action.
	whole := span{t.start, st.span.end}
	for _, info := range p.ref.Actions {
		if slices.Contains(info.Takes, vocabulary.TextField) {
			m.Fitting = append(m.Fitting, info.Term)
			m = m.rewrite(p.typed, whole, "; "+info.ID+": "+whole.of(p.typed)+"\n")
		}
	}
	if !p.repeatable() {
		m = m.rewrite(p.typed, whole, "; micro: "+whole.of(p.typed)+";")
	}
	return m.rewrite(p.typed, whole, "")
}

// likelyActions lists those that could take the names in a step: its place's or its
// weapon's first, and then in the rulebook's order, the plain ones before their kinds.
func (p *parser) likelyActions(st *step) (terms []domain.Term) {
	names := slices.DeleteFunc(slices.Clone(st.said), func(t token) bool { return !t.role.isWho() && t.role != value })
	var open []*action
	for _, info := range p.ref.Actions {
		trial := &step{action: p.actions[info.ID]}
		if len(names) > 0 && !trial.takes(vocabulary.TextField) && !slices.ContainsFunc(names, func(t token) bool {
			thing, isGear := p.thing(t.sense)
			friend := t.role == combatant && !p.isEnemy(t.id) && trial.isAttack()
			return p.fieldFor(trial, t) == "" || friend || trial.InHold || isGear && trial.With != "" && thing.Action != trial.With
		}) {
			open = append(open, trial.action)
		}
	}
	atDoor, atPlace := slices.ContainsFunc(names, p.isDoor), slices.ContainsFunc(names, token.isPlace)
	rank := func(a *action) int {
		return slices.Index([]bool{atDoor && a == p.doorAction, atPlace && (a.AtPlace != "" || a.ImpliedBy != nil), a.With == a.info.ID && len(a.Refines) == 0, len(a.Refines) == 0, true}, true)
	}
	slices.SortStableFunc(open, func(a, b *action) int { return rank(a) - rank(b) })
	for _, a := range open[:min(len(open), maxFitting)] {
		terms = append(terms, a.info.Term)
	}
	return terms
}
