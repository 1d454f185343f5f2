// Package prose turns facts into lines of styled text, in Russian and English.
//
// It knows no game. Each game has a package beneath this one that registers a
// [Sentence] for each of its facts, and says there what part the fact plays in
// a story. Package render registers the campaign's, and lays the lines out.
//
// Every function that takes a message takes the Russian and then the English.
package prose

import (
	"fmt"
	"reflect"
	"slices"

	"roundkeeper/domain/game"
)

// Sentence puts one type of fact into words.
type Sentence struct {
	of           reflect.Type
	say          func(*Writer, game.Fact)
	lapses       func(game.Fact) bool
	answer, deed bool
}

// On returns the sentence for facts of type F. say must start a line, as
// [Writer.Item] does, and must allow for every field that may be secret.
func On[F game.Fact](say func(*Writer, F)) Sentence {
	return Sentence{of: reflect.TypeFor[F](), say: func(w *Writer, fact game.Fact) {
		if f, ok := fact.(F); ok {
			say(w, f)
		}
	}}
}

// Timed is [On] for a fact that begins or ends something that may run out, such
// as a condition. What ends just before a round does is told apart from the last turn.
func Timed[F game.Fact](say func(*Writer, F), ends func(F) bool) Sentence {
	s := On(say)
	s.lapses = func(fact game.Fact) bool {
		f, ok := fact.(F)
		return ok && ends(f)
	}
	return s
}

// AsAnswer marks a fact that answers a prompt, so that a report stops saying
// that its actor is awaited.
func (s Sentence) AsAnswer() Sentence {
	s.answer = true
	return s
}

// AsDeed marks a fact that its actor does only in his own turn. If the report
// has left that turn, it takes it up again under his name.
func (s Sentence) AsDeed() Sentence {
	s.deed = true
	return s
}

// The registry is written only while packages initialise.
var (
	sentences = map[reflect.Type]Sentence{}
	rulesets  []game.Ruleset
	states    = map[string]States{}
)

// Register adds sentences. Call it from init. It panics if a fact has one already.
func Register(lists ...[]Sentence) {
	for _, s := range slices.Concat(lists...) {
		if _, taken := sentences[s.of]; taken {
			panic(fmt.Sprintf("prose: two sentences for %v", s.of))
		}
		sentences[s.of] = s
	}
}

// RegisterGame is [Register] for a game, whose reference names its house rules.
func RegisterGame(ruleset game.Ruleset, lists ...[]Sentence) {
	rulesets = append(rulesets, ruleset)
	Register(lists...)
}

// States is what a game adds to the words for how someone stands.
type States struct {
	// Down lists its conditions, besides dead and down, that say by themselves that he is down.
	Down []string
	// Covers words each grade of cover, in a game with no map.
	Covers Glossary
}

// RegisterStates gives the game with this id its [States]. Call it from init.
func RegisterStates(ruleset string, own States) { states[ruleset] = own }

// StatesOf returns what a game has registered, which may be nothing.
func StatesOf(ref *game.Reference) States { return states[ref.ID] }

// Tell words a fact, and reports whether there is a sentence for it.
func (w *Writer) Tell(fact game.Fact) bool {
	s, known := sentences[reflect.TypeOf(fact)]
	if known {
		s.say(w, fact)
	}
	return known
}

// IsAnswer reports whether a fact was marked by [Sentence.AsAnswer].
func IsAnswer(fact game.Fact) bool { return sentences[reflect.TypeOf(fact)].answer }

// IsDeed reports whether a fact was marked by [Sentence.AsDeed].
func IsDeed(fact game.Fact) bool { return sentences[reflect.TypeOf(fact)].deed }

// Lapses reports whether a fact ends something that was [Timed].
func Lapses(fact game.Fact) bool {
	lapses := sentences[reflect.TypeOf(fact)].lapses
	return lapses != nil && lapses(fact)
}

// HouseRules names the house rules of every game, since an event does not say its game.
func HouseRules() Glossary {
	names := Glossary{}
	for _, ruleset := range rulesets {
		for _, rule := range ruleset.Reference().HouseRules {
			names[rule.ID] = Text(uncapitalised(rule.Name), uncapitalised(rule.NameEN))
		}
	}
	return names
}
