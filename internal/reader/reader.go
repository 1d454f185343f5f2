// Package reader turns the text of a command into a request, for any game: a
// plan or a turn, a test, a roll, standing orders or a purchase. It reads by word
// lists alone, and gives the same answer every time.
//
// It never guesses. A command is understood only if every word that could change
// its meaning is, and one reading is left. Anything else is a [Mistake], which
// says what would work instead.
//
// A plan or a turn goes through these stages, each in the file of its name:
//
//	lexer     words into tokens, by grammar.go, the game's words and the fight's names
//	compound  tokens that belong together into one: "2 ОД", "второго мутанта"
//	list      what is said once of several targets, for each: "в Шрама и Пса из пистолета"
//	place     words for doors and places, by what the field has: "держу коридор"
//	use       words for using a thing, by what the sheet has: "кидаю гранату"
//	remark    what he says to the table dropped: "держись, подруга!"
//	clause    asides and what is denied dropped, and the rest parted into clauses
//	step      clauses into steps, each an action and what is said of it
//	join      a step into the one before it, if it only goes on about that
//	imply     an action for a step with no verb: "кулаком второго"
//	bind      what is said of a step into its fields
//	repeat    how often each is done, and whether the AP that he noted agree
//	fallback  steps under "если" and "иначе" into one action with its fallback
//
// Whether the rules allow the result is the game's to say.
package reader

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// Game is one game's words, ready to read by. It is safe for concurrent use.
type Game struct {
	ref     *game.Reference
	own     *vocabulary.Game
	lexicon words.Lexicon[sense]
	states  words.Lexicon[state]
	orders  words.Lexicon[sense]
	terms   words.Lexicon[sense] // of tests
	actions map[string]*action
	fields  []vocabulary.Field
	// doorAction is nil in a game with no doors, and useAction in one with no uses.
	doorAction, useAction *action
}

// action is all that is known of one of the game's actions.
type action struct {
	info game.ActionInfo
	vocabulary.Action
	// fields are those that it takes, in the game's order.
	fields []vocabulary.Field
}

func (a *action) takes(field string) bool {
	return slices.ContainsFunc(a.fields, func(f vocabulary.Field) bool { return f.ID == field })
}

// holding returns the id of its first field of a kind, if it has one.
func (a *action) holding(kinds ...vocabulary.Kind) string {
	if i := slices.IndexFunc(a.fields, func(f vocabulary.Field) bool { return slices.Contains(kinds, f.Holds) }); i >= 0 {
		return a.fields[i].ID
	}
	return ""
}

func (a *action) refines(other *action) bool { return slices.Contains(a.Refines, other.info.ID) }

// isAttack reports whether it is done to an enemy, with a weapon or without.
func (a *action) isAttack() bool { return a.With != "" && a.takes(vocabulary.TargetField) }

var games sync.Map // *game.Reference to func() *Game

// For returns a game's reader.
func For(ruleset game.Ruleset) *Game {
	ref := ruleset.Reference()
	compile, _ := games.LoadOrStore(ref, sync.OnceValue(func() *Game {
		own := &vocabulary.Game{Kit: kitFromOutline}
		if speaker, ok := ruleset.(vocabulary.Speaker); ok {
			own = speaker.Vocabulary()
		}
		return newGame(ref, own)
	}))
	return compile.(func() *Game)()
}

func newGame(ref *game.Reference, own *vocabulary.Game) *Game {
	g := &Game{ref: ref, own: own, actions: map[string]*action{}, fields: slices.Concat(own.Fields, vocabulary.CommonFields)}
	addGrammar(&g.lexicon)
	g.lexicon.Add(sense{role: freeVerb}, own.Free)
	g.lexicon.Add(sense{role: filler}, own.Idle)
	for _, info := range ref.Actions {
		g.addAction(info)
	}
	g.addStates()
	g.addOrders()
	g.addTerms()
	return g
}

func (g *Game) field(id string) (vocabulary.Field, bool) {
	i := slices.IndexFunc(g.fields, func(f vocabulary.Field) bool { return f.ID == id })
	if i < 0 {
		return vocabulary.Field{}, false
	}
	return g.fields[i], true
}

func (g *Game) addAction(info game.ActionInfo) {
	a, l := &action{info: info}, &g.lexicon
	if i := slices.IndexFunc(g.own.Actions, func(a vocabulary.Action) bool { return a.ID == info.ID }); i >= 0 {
		a.Action = g.own.Actions[i]
	}
	g.actions[info.ID] = a
	name := sense{role: actionName, id: info.ID}
	if a.Doors != "" {
		g.doorAction, name = a, sense{role: doorWord}
		l.Add(name, a.Doors)
	}
	if a.Uses {
		g.useAction = a
		for way, phrases := range useWords {
			l.Add(sense{role: useWord, id: way}, phrases)
		}
	}
	l.AddName(name, info.Name, info.NameEN)
	l.AddAlias(name, info.ID)
	for r, phrases := range map[role]string{verb: a.Words, bareVerb: a.Bare, looseVerb: a.Loose, engagedVerb: a.Engaged, manner: a.Manner, placeVerb: a.AtPlace} {
		l.Add(sense{role: r, id: info.ID}, phrases)
	}
	l.Add(sense{role: filler, id: info.ID}, a.Uncalled)
	for field, phrases := range a.Cued {
		l.Add(sense{verb, info.ID, field}, phrases)
	}
	for _, id := range info.Takes {
		if f, known := g.field(id); known {
			a.fields = append(a.fields, f)
			g.addField(a, f)
		}
	}
}

func (g *Game) addField(a *action, f vocabulary.Field) {
	announces := sense{role: cue, field: f.ID}
	switch {
	case f.Holds == vocabulary.Flag && f.Choices != nil:
		for _, choice := range f.Choices {
			g.lexicon.Add(sense{placeVerb, a.info.ID, choice.ID}, choice.Words)
		}
		return
	case f.Holds == vocabulary.Flag:
		announces = sense{value, "true", f.ID}
	case f.Holds == vocabulary.Cost, f.ID == vocabulary.TowardField, f.ID == vocabulary.AwayField, f.InPlaceOf != "":
		return // their labels are units, prepositions, or another field's
	}
	g.lexicon.Add(announces, f.Words+","+spaced(f.Name)+","+spaced(f.NameEN))
	if f.ID != vocabulary.ToField {
		g.lexicon.Add(announces, spaced(f.ID))
	}
	for _, choice := range f.Choices {
		g.lexicon.AddName(sense{value, choice.ID, f.ID}, choice.Name, choice.NameEN)
		g.lexicon.AddAlias(sense{value, choice.ID, f.ID}, choice.ID)
		g.lexicon.Add(sense{value, choice.ID, f.ID}, choice.Words)
	}
}

// spaced writes a name in the notation of word lists, to be matched as it is.
func spaced(name string) (phrase string) {
	for _, w := range words.Split(name) {
		phrase += w.Folded + " "
	}
	return phrase
}

// kitFromOutline serves a game that brings no words of its own.
func kitFromOutline(sheet game.Sheet) (kit vocabulary.Kit) {
	for _, weapon := range sectionOf(sheet, "weapons") {
		kit.Things = append(kit.Things, vocabulary.Thing{Term: weapon, Is: vocabulary.Weapon})
	}
	for _, item := range sectionOf(sheet, "items") {
		kit.Things = append(kit.Things, vocabulary.Thing{Term: item, Is: vocabulary.Item})
	}
	return kit
}

// sectionOf lists what a section of a sheet holds.
func sectionOf(sheet game.Sheet, id string) (terms []domain.Term) {
	for _, section := range sheet.Outline() {
		for _, row := range section.Rows {
			if section.Title.ID == id {
				terms = append(terms, row.Label)
			}
		}
	}
	return terms
}

// stock is a line that lists what he has: "Аптечки: 3".
var stock = regexp.MustCompile(`^(?i:инвентарь|снаряжение|inventory):|^[\pL ]+: ?\d+(?:/\d+)?(?:[,;.]|$)`)

// Concerns reports whether a line may be part of a plan or a turn: it names an
// action or a condition anywhere, or starts as a note to one does. A sentence in
// the past tense that starts with its subject is a story's.
func (g *Game) Concerns(line string) bool {
	const looked = 200
	all := words.Split(words.Clip(line, looked))
	for i, w := range all {
		for _, s := range g.lexicon.Match(all[i:]).Meanings {
			switch {
			case s.role.isVerb() && s.role != freeVerb:
				return i == 0 || !words.IsPast(w.Folded) || w.Folded == "выстрел" || slices.Contains(g.lexicon.Match(all).Meanings, sense{role: then})
			case s.role == alien && !stock.MatchString(line), s.role == provided, s.field == vocabulary.CoverField,
				s == sense{role: useWord, id: applied} && i == 0 && words.IsFirstPerson(w.Folded),
				s.role == placeVerb && (i == 0 || words.IsFirstPerson(w.Folded)),
				i == 0 && g.isDoorAction(w.Folded) && (len(all) == 1 || stopIn(line[w.End:all[1].Start]) == dashStop),
				i == 0 && slices.Contains([]role{cue, micro, order, otherwise, then, again, earlier, doubt}, s.role):
				return true
			}
		}
	}
	return false
}

// Opens reports whether a short line starts with what its author does or will do.
func (g *Game) Opens(line string) bool {
	const longest = 100
	all := words.Split(words.Clip(line, longest))
	for len(all) > 1 && slices.Contains(g.lexicon.Match(all).Meanings, sense{role: then}) {
		all = all[1:]
	}
	isPast := func(w words.Word) bool { return words.IsPast(w.Folded) && w.Folded != "выстрел" }
	return len(all) > 0 && words.Clip(line, longest) == line && !strings.ContainsAny(line, "?«") && !strings.HasPrefix(line, "—") &&
		slices.ContainsFunc(g.lexicon.Match(all).Meanings, func(s sense) bool {
			return (s.role >= actionName && s.role <= looseVerb || s.role == placeVerb) && !slices.ContainsFunc(all, isPast)
		})
}
