package prose

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
)

// Tale tells facts as a story: a sentence or two for each turn, and no workings.
// It gathers them until [Tale.Flush], because a fact may finish the sentence of
// an earlier one, and a turn may be told together with one like it.
type Tale struct {
	Setting

	w        *Writer
	passages []*passage
	// open is the passage that facts go into, or nil.
	open *passage
	// health is how each combatant was last said to fare.
	health map[string]game.Health
	// listing is set while turns are written under a heading.
	listing bool
}

// Setting is what a story knows of a fight besides its facts.
type Setting interface {
	// Decline gives the cases of a combatant's name.
	Decline(who game.Ref) declension.Forms
	// Gender is the one that was set for him, if any.
	Gender(who game.Ref) declension.Gender
	// PlaceAt names the place that a point is in or beside, if any.
	PlaceAt(at game.Point) string
}

// nowhere is the setting of which nothing is known.
type nowhere struct{}

func (nowhere) Decline(who game.Ref) declension.Forms { return declension.Name(who.Name, "") }
func (nowhere) Gender(game.Ref) declension.Gender     { return "" }
func (nowhere) PlaceAt(game.Point) string             { return "" }

// passage is a turn, or else whatever befalls people between turns. It becomes one line.
type passage struct {
	// actors has the one whose turn it is, and then any whose turns were like his.
	actors    []game.Ref
	sentences []*sentence
	// named are all whom its facts concern.
	named []game.Ref
	// weighty is set once it has changed anyone's state, so that it must stay in its place.
	weighty bool
	// endings are told after its other sentences.
	endings []*sentence
}

// sentence is "who does this and that: what comes of it".
type sentence struct {
	who   []game.Ref
	deeds []Phrase
	// active is set if he does it, and not if it befalls him.
	active bool
	target game.Ref
	// tries has the outcomes of the last deed, for each time that he does it.
	tries [][]outcome
}

// outcome is something that comes of a deed. With nobody as its subject, it is of the target.
type outcome struct {
	who []game.Ref
	Phrase
	kind outcomeKind
}

type outcomeKind int

const (
	settled  outcomeKind = iota
	pending              // gives way to the next outcome
	state                // gives way to a later word on the target's health
	missing              // is counted with the other misses
	wounding             // is a hit that did harm
	foiling              // undoes the deed
)

// NewTale starts a story, which is flushed into w.
func NewTale(w *Writer) *Tale {
	return &Tale{w: w, Setting: nowhere{}, health: map[string]game.Health{}}
}

// Episode puts one type of fact into a story.
type Episode struct {
	of   reflect.Type
	tell func(*Tale, game.Fact)
}

// Told returns the episode for facts of type F. tell must allow for every field
// that may be secret, and for a story that starts in the middle of a turn.
func Told[F game.Fact](tell func(*Tale, F)) Episode {
	return Episode{reflect.TypeFor[F](), func(t *Tale, fact game.Fact) {
		if f, ok := fact.(F); ok {
			tell(t, f)
		}
	}}
}

// Untold leaves facts of type F to the workings: they change nothing, or others
// follow that tell what came of them.
func Untold[F game.Fact]() Episode { return Episode{of: reflect.TypeFor[F]()} }

// episodes is written only while packages initialise.
var episodes = map[reflect.Type]Episode{}

// RegisterStory adds episodes. Call it from init. A fact with none is told in a
// story by its [Sentence].
func RegisterStory(lists ...[]Episode) {
	for _, e := range slices.Concat(lists...) {
		if _, taken := episodes[e.of]; taken {
			panic(fmt.Sprintf("prose: two episodes for %v", e.of))
		}
		episodes[e.of] = e
	}
}

// IsUntold reports whether a fact was registered as [Untold].
func IsUntold(fact game.Fact) bool {
	e, known := episodes[reflect.TypeOf(fact)]
	return known && e.tell == nil
}

// Tell takes a fact in, and reports whether there is an episode for it.
func (t *Tale) Tell(fact game.Fact) bool {
	e, known := episodes[reflect.TypeOf(fact)]
	if e.tell != nil {
		e.tell(t, fact)
		if t.open != nil {
			t.open.named = append(t.open.named, fact.Concerns()...)
		}
	}
	return known
}

// Turn starts someone's turn.
func (t *Tale) Turn(actor game.Ref) { t.start(&passage{actors: []game.Ref{actor}}) }

// Acting is the id of the one whose turn is being told, if any.
func (t *Tale) Acting() string {
	if t.open == nil || len(t.open.actors) == 0 {
		return ""
	}
	return t.open.actors[0].ID
}

// HasActed reports whether anything has been told of the present turn.
func (t *Tale) HasActed() bool { return t.last() != nil }

// Break ends the turn that is being told.
func (t *Tale) Break() { t.open = nil }

func (t *Tale) start(p *passage) { t.open, t.passages = p, append(t.passages, p) }

func (t *Tale) last() *sentence {
	if t.open == nil || len(t.open.sentences) == 0 {
		return nil
	}
	return t.open.sentences[len(t.open.sentences)-1]
}

func (t *Tale) add(s *sentence) {
	if t.open == nil {
		t.start(&passage{})
	}
	s.tries = [][]outcome{nil}
	t.open.sentences = append(t.open.sentences, s)
}

// Does tells of a deed, which the outcomes that follow belong to.
func (t *Tale) Does(about game.About, deed Phrase) {
	if t.Acting() == "" {
		t.Turn(about.Actor)
	}
	switch s := t.last(); {
	case s.isOf(about.Actor) && !s.hasOutcome():
		s.deeds, s.target, s.active = slices.Compact(append(s.deeds, deed)), about.Target, true
	case s.isOf(about.Actor) && s.deeds[len(s.deeds)-1] == deed && s.target == about.Target && len(s.tries[len(s.tries)-1]) > 0:
		s.tries = append(s.tries, nil)
	default:
		t.add(&sentence{who: []game.Ref{about.Actor}, deeds: []Phrase{deed}, active: true, target: about.Target})
	}
}

// Befalls tells what happens to someone: as an outcome of the deed being told, if
// there is one.
func (t *Tale) Befalls(who game.Ref, what Phrase) {
	switch s := t.last(); {
	case s.isOf(who) && !slices.ContainsFunc(s.tries[0], func(o outcome) bool { return o.kind != pending || !Absent(s.target) }):
		s.deeds, s.tries[0] = append(s.deeds, what), nil // which says that a deed on himself has worked
	case s != nil && s.active:
		s.add(outcome{who: []game.Ref{who}, Phrase: what})
	default:
		t.add(&sentence{who: []game.Ref{who}, deeds: []Phrase{what}})
	}
	t.open.weighty = true
}

// Meanwhile tells what someone does or undergoes that is no outcome of the deed being told.
func (t *Tale) Meanwhile(who game.Ref, what Phrase) {
	if s := t.last(); s.isOf(who) && !s.hasOutcome() {
		s.deeds = append(s.deeds, what)
	} else {
		t.add(&sentence{who: []game.Ref{who}, deeds: []Phrase{what}})
	}
}

// Foils tells how someone brings the deed being told to nothing.
func (t *Tale) Foils(who game.Ref, how Phrase) {
	if t.AimedAt(who) {
		t.last().add(outcome{[]game.Ref{who}, how, foiling})
	} else {
		t.Befalls(who, how)
	}
}

// Outcome tells what comes of the last thing told.
func (t *Tale) Outcome(what Phrase) { t.outcome(outcome{Phrase: what}) }

// Pending is an [Tale.Outcome] that stands only until another says more.
func (t *Tale) Pending(what Phrase) { t.outcome(outcome{Phrase: what, kind: pending}) }

func (t *Tale) outcome(o outcome) {
	if s := t.last(); s != nil {
		s.add(o)
	} else {
		t.Remark(o.Phrase)
	}
}

// Remark tells something in a sentence of its own.
func (t *Tale) Remark(what Phrase) {
	t.add(&sentence{deeds: []Phrase{what}})
	t.open.weighty = true
}

// Detail adds a note in brackets to the last thing told, unless it is empty.
func (t *Tale) Detail(note string) {
	s := t.last()
	if s == nil || note == "" {
		return
	}
	last := &s.deeds[len(s.deeds)-1]
	if try := s.tries[len(s.tries)-1]; len(try) > 0 {
		last = &try[len(try)-1].Phrase
	}
	*last = last.Say(" ({1})", " ({1})", note)
}

// Weigh marks the turn being told as one that changed the fight, though it befell nobody.
func (t *Tale) Weigh() { t.open.weighty = true }

// Doing reports whether a deed of someone's is being told.
func (t *Tale) Doing(who game.Ref) bool { return t.last().isOf(who) && t.last().active }

// AimedAt reports whether the deed being told is aimed at someone.
func (t *Tale) AimedAt(who game.Ref) bool {
	s := t.last()
	return s != nil && s.active && s.target.ID == who.ID
}

func (s *sentence) isOf(who game.Ref) bool {
	return s != nil && len(s.who) > 0 && s.who[0].ID == who.ID
}

func (s *sentence) hasOutcome() bool { return len(s.tries[0]) > 0 }

func (s *sentence) add(o outcome) {
	try := &s.tries[len(s.tries)-1]
	*try = append(slices.DeleteFunc(*try, func(o outcome) bool { return o.kind == pending }), o)
}

// Pick chooses between the two wordings of something.
func (t *Tale) Pick(ru, en string) string { return t.w.Pick(ru, en) }

// Count is [Writer.Count].
func (t *Tale) Count(n int, of Noun) string { return t.w.Count(n, of) }

// Decimal is [Writer.Decimal].
func (t *Tale) Decimal(x float64) string { return t.w.Decimal(x) }

// InPassing is [Writer.InPassing].
func (t *Tale) InPassing(term domain.Term) string { return t.w.InPassing(term) }

// Thing names something lifeless as a verb's object; "" if it is secret.
func (t *Tale) Thing(term domain.Term) string {
	if t.english() {
		return t.InPassing(term)
	}
	return declension.Thing(t.InPassing(term))
}

// List joins words as "a, b and c".
func (t *Tale) List(words []string) string {
	var b strings.Builder
	for i, word := range words {
		b.WriteString(t.separator(i, len(words)) + word)
	}
	return b.String()
}

// separator is what comes before the i-th of n things in a list.
func (t *Tale) separator(i, n int) string {
	switch i {
	case 0:
		return ""
	case n - 1:
		return t.Pick(" и ", " and ")
	}
	return ", "
}

func (t *Tale) english() bool { return t.Pick("", "en") != "" }
