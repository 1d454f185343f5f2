package post

import (
	"regexp"
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// script is the body of a plan or a turn, once read.
type script struct {
	actions []wire.Raw
	micro   []string
	// round is 0 unless the script names one.
	round int
	// more is set if the turn is not over.
	more bool
	said []domain.Text
}

// The things that a script may hold beside actions.
const (
	noteMicro = "micro"
	noteRound = "round"
	notePass  = "pass"
	noteMore  = "more"
)

var notes = slices.Concat(
	keywords(noteMicro, "микро,микродействие,micro"),
	keywords(noteRound, "раунд,на раунд,round,for round"),
	keywords(notePass, "пас,пропуск,пропуск хода,пропускаю,пропускаю ход,ничего,pass,nothing"),
	keywords(noteMore, "продолжение следует,to be continued"),
)

// vocabulary is all that one combatant's actions may name.
type vocabulary struct {
	examiner
	sheet game.Sheet
	// starts is what a clause starts with: an action or a note.
	starts     lexicon
	combatants lexicon
	// terms has the other names, by the field that takes them.
	terms map[string]lexicon
}

// The two values that every game's actions take, and no table lists.
var (
	unarmed      = domain.NewTerm("unarmed", "Без оружия", "Bare hands")
	nearestCover = domain.NewTerm("nearest", "ближайшее", "nearest")
)

// newVocabulary knows of the fight only what is public, and the actor.
func newVocabulary(e examiner, public game.View, actor game.Figure) *vocabulary {
	ref := e.ref
	v := &vocabulary{examiner: e, sheet: actor.Sheet, starts: slices.Clone(notes)}
	for _, action := range ref.Actions {
		v.starts = append(v.starts, exactly(action.Term)...)
	}
	for _, f := range append([]game.Figure{actor}, public.Combatants...) {
		v.combatants = append(v.combatants, things(domain.Term{ID: f.ID, Name: f.Name})...)
	}
	v.combatants = v.combatants.with(domain.Term{ID: actor.ID, Name: actor.Name}, false, "себя", "себе", "self", "myself")
	covers := grades(tableOf(ref, "covers")...)
	for _, cover := range public.Covers {
		covers = append(covers, things(domain.Term{ID: cover.ID, Name: cover.ID})...)
	}
	if ref.Map {
		covers = append(covers, things(nearestCover)...)
	}
	weapons, items := things(sectionOf(actor.Sheet, "weapons")...), things(sectionOf(actor.Sheet, "items")...)
	v.terms = map[string]lexicon{
		"weapon": slices.Concat(weapons, things(unarmed)), "item": items,
		"draw": slices.Concat(weapons, items), "stow": slices.Concat(weapons, items),
		"cover": covers, "location": things(tableOf(ref, "locations")...), "mode": grades(tableOf(ref, "modes")...),
		"difficulty": grades(tableOf(ref, "difficulties")...), "characteristic": things(tableOf(ref, "characteristics")...),
		"ability": things(sectionOf(actor.Sheet, "abilities")...),
	}
	return v
}

var (
	// clauseEnd is a semicolon or a line's end, unless that is within a point or a quotation.
	clauseEnd  = regexp.MustCompile(bracketedPoint.String() + `|«[^«»\n]*»|“[^“”\n]*”|"[^"\n]*"|[;\n]`)
	listNumber = regexp.MustCompile(`^ *\d+[.)]`)
)

func clauses(body string) (all []string) {
	start := 0
	for _, at := range clauseEnd.FindAllStringIndex(body, -1) {
		if at[1]-at[0] == len(";") {
			all, start = append(all, body[start:at[0]]), at[1]
		}
	}
	return append(all, body[start:])
}

// script reads a plan or a turn. Whether the rules allow it is the game's to say.
func (v *vocabulary) script(body string) (script, error) {
	var s script
	if newPhrase(body).done() {
		return s, campaign.ErrCommandEmpty.New(domain.Text{RU: "действия или слово «пас»", EN: "the actions, or “pass”,"})
	}
	for _, clause := range clauses(body) {
		for p := newPhrase(listNumber.ReplaceAllString(clause, "")); !p.done(); {
			if err := v.readNext(p, &s); err != nil {
				return s, err
			}
		}
	}
	if len(s.actions)+len(s.micro) == 0 {
		s.said = append(s.said, domain.Text{RU: "без действий", EN: "no actions"})
	}
	return s, nil
}

// readNext reads one action or note.
func (v *vocabulary) readNext(p *phrase, s *script) error {
	v.joinName(p)
	start, ok := p.take(v.starts)
	if !ok {
		if _, filler := p.take(fillers); filler {
			return nil
		}
		// The game itself explains that a reaction is not planned.
		if reaction, ok := p.take(exactly(v.ref.Reactions...)); ok {
			f := newForm()
			f.fields["action"] = wire.Encode(reaction.ID)
			s.actions = append(s.actions, f.raw())
			return nil
		}
		return v.starts.mistake(p, game.ErrUnknownAction)
	}
	i := slices.IndexFunc(v.ref.Actions, func(a game.ActionInfo) bool { return a.Term == start })
	if i < 0 {
		return s.note(start.ID, p)
	}
	a := &action{vocabulary: v, info: v.ref.Actions[i], form: newForm()}
	if err := a.read(p); err != nil {
		return err
	}
	s.actions, s.said = append(s.actions, a.raw()), append(s.said, a.reading(nameOf(start)))
	return nil
}

// joinName moves a word from within an action's name to after it, so that
// "Занять среднее укрытие" reads as "Занять укрытие среднее".
func (v *vocabulary) joinName(p *phrase) {
	const words = 3
	if len(p.words) < words || v.starts.match(p).size > 0 || fillers.match(p).size > 0 {
		return
	}
	joined := newPhrase(p.peek(1) + " " + p.from(2).peek(1) + " " + p.from(1).peek(1) + p.text[p.words[2].end:])
	if v.starts.match(joined).size == words-1 {
		*p = *joined
	}
}

func (s *script) note(id string, p *phrase) error {
	switch id {
	case noteMicro:
		text := p.rest()
		if text == "" {
			return campaign.ErrCommandLacks.New(wanted[fieldText.ID])
		}
		s.micro, s.said = append(s.micro, text), append(s.said, sayf("микро: %s", "micro: %s", text))
	case noteRound:
		if !p.atNumber() {
			return campaign.ErrCommandLacks.New(domain.Text{RU: "номер раунда", EN: "the number of the round"})
		}
		if s.round = p.integer(); s.round < 1 {
			return game.ErrWrongRound.New(s.round)
		}
	case noteMore:
		s.more, s.said = true, append(s.said, domain.Text{RU: "ход не окончен", EN: "the turn goes on"})
	}
	return nil
}
