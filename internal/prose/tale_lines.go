package prose

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
	"roundkeeper/internal/lists"
)

// Flush writes all that has been gathered, a line for each passage.
func (t *Tale) Flush() {
	for _, p := range t.passages {
		p.sentences = append(slices.DeleteFunc(p.sentences, func(s *sentence) bool { return s.isEffect() && !s.hasOutcome() }), p.endings...)
	}
	t.passages = slices.DeleteFunc(t.passages, func(p *passage) bool { return len(p.actors)+len(p.sentences) == 0 })
	for _, p := range t.passages {
		if len(p.sentences) == 0 {
			t.open = p
			t.Does(game.About{Actor: p.actors[0]}, t.Say("ничего не предпринима[ет|ют]", "do[es|] nothing"))
		}
	}
	for _, p := range crowded(t.passages) {
		if len(p.actors) > 0 && t.w.Block != loose && !t.listing {
			t.w.Block = "" // a turn is no part of the ruling before it
		}
		t.w.Item()
		t.write(p)
	}
	t.passages, t.open = nil, nil
}

// Listed is [Tale.Flush] under a heading, with a bullet for each turn.
func (t *Tale) Listed(heading string) {
	if len(t.passages) > 0 {
		t.w.Heading(heading)
		t.listing = true
		t.Flush()
		t.listing = false
	}
}

// crowded tells like turns together. A copy's turn that changed nobody's state joins
// an earlier one of his own kind, unless something in between concerned him. Anyone
// else's joins only the one before it.
func crowded(passages []*passage) (told []*passage) {
	for _, p := range passages {
		if like := likeOf(p, told); like != nil {
			like.actors, like.named = append(like.actors, p.actors[0]), append(like.named, p.named...)
			for _, s := range like.sentences {
				s.who = like.actors
			}
		} else {
			told = append(told, p)
		}
	}
	return told
}

func likeOf(p *passage, before []*passage) *passage {
	if !p.isLight() {
		return nil
	}
	actor := p.actors[0]
	for i, earlier := range slices.Backward(before) {
		switch {
		case len(earlier.actors) == 0 || slices.Contains(earlier.named, actor):
			return nil
		case !earlier.isLight() || !slices.EqualFunc(earlier.sentences, p.sentences, alike):
		case kindOf(earlier.actors[0].Name) == kindOf(actor.Name), i == len(before)-1 && !isCopy(earlier.actors[0]) && !isCopy(actor):
			return earlier
		}
	}
	return nil
}

// isLight reports whether a passage is a turn that tells only of its actor, and changed nobody's state.
func (p *passage) isLight() bool {
	return len(p.actors) > 0 && !p.weighty && !slices.ContainsFunc(p.sentences, func(s *sentence) bool { return !s.isOf(p.actors[0]) })
}

// kindOf is a name without the number that tells copies apart.
func kindOf(name string) string { return strings.TrimRight(name, "0123456789-№# ") }

func isCopy(who game.Ref) bool { return kindOf(who.Name) != who.Name }

// alike reports whether two sentences differ only in their subjects.
func alike(a, b *sentence) bool {
	return a.target == b.target && slices.Equal(a.deeds, b.deeds) && slices.EqualFunc(a.tries, b.tries, sameOutcomes)
}

func sameOutcomes(a, b []outcome) bool {
	return slices.EqualFunc(a, b, func(a, b outcome) bool { return a.Phrase == b.Phrase && slices.Equal(a.who, b.who) })
}

// together joins neighbouring sentences in which the same befalls different people.
func together(sentences []*sentence) (joined []*sentence) {
	for _, s := range sentences {
		if n := len(joined) - 1; n >= 0 && !s.active && len(s.who) > 0 && alike(joined[n], s) && !slices.Contains(joined[n].who, s.who[0]) {
			joined[n].who = append(joined[n].who, s.who...)
		} else {
			joined = append(joined, s)
		}
	}
	return joined
}

func (t *Tale) write(p *passage) {
	var before *sentence
	for _, s := range together(p.sentences) {
		if before != nil {
			t.w.Stop()
			t.w.Put(" ")
		}
		t.subject(s, before)
		t.w.Put(t.predicate(s))
		t.outcomes(s)
		before = s
	}
}

// subject names who a sentence is about. Russian need not name him twice running.
func (t *Tale) subject(s, before *sentence) {
	if len(s.who) == 0 {
		s.deeds[0].one = withFirst(s.deeds[0].one, unicode.ToUpper)
		return
	}
	again := before.isOf(s.who[0]) && before.active
	if again {
		t.w.Say("Затем ", "Then ")
		othersNamed := slices.ContainsFunc(slices.Concat(before.tries...), func(o outcome) bool { return len(o.who) > 0 && o.who[0] != s.who[0] })
		if !t.english() && !othersNamed {
			return
		}
	}
	for i, who := range s.who {
		t.w.Put(t.separator(i, len(s.who)))
		if again {
			t.w.Write(who.Name)
		} else {
			t.w.Write(who)
		}
	}
	t.w.Put(" ")
}

var (
	timesNoun  = Noun{"раз", "раза", "раз", "time", "times"}
	missesNoun = Noun{"промах", "промаха", "промахов", "miss", "misses"}
	// sharedVerbs are said once for several things, as in "takes 3 damage and a wound".
	sharedVerbs = []string{"получает", "получают", "takes", "take", "gains", "gain"}
)

// timesWords say how often, from twice on. A figure would run into a copy's number.
var timesWords = []domain.Text{
	Text("дважды", "twice"), Text("трижды", "three times"), Text("четырежды", "four times"), Text("пять раз", "five times"),
	Text("шесть раз", "six times"), Text("семь раз", "seven times"), Text("восемь раз", "eight times"),
}

// predicate is all that a sentence's subject does.
func (t *Tale) predicate(s *sentence) string {
	// Each of verbs has the first words with its verb, and then other objects of that verb.
	var verbs [][]string
	for _, deed := range s.deeds {
		words := deed.agreeing(len(s.who) > 1)
		verb, rest, _ := strings.Cut(words, " ")
		if n := len(verbs) - 1; n >= 0 && slices.Contains(sharedVerbs, verb) && strings.HasPrefix(verbs[n][0], verb+" ") {
			verbs[n] = append(verbs[n], rest)
		} else {
			verbs = append(verbs, []string{words})
		}
	}
	deeds := lists.Map(verbs, t.List)
	if last, n := &deeds[len(deeds)-1], len(s.tries); n > 1 {
		times := t.Count(n, timesNoun)
		if n-2 < len(timesWords) {
			times = timesWords[n-2].In(t.w.Lang)
		}
		*last = t.Pick(times+" "+*last, *last+" "+times)
	}
	return t.List(deeds)
}

func (p Phrase) agreeing(several bool) string {
	if several {
		return p.many
	}
	return p.one
}

func (t *Tale) outcomes(s *sentence) {
	several, misses := len(s.who) > 1, 0
	tries := slices.DeleteFunc(slices.Clone(s.tries), func(try []outcome) bool {
		missed := len(s.tries) > 1 && len(try) == 1 && try[0].kind == missing
		if missed {
			misses++
		}
		return missed || len(try) == 0
	})
	if misses > 0 {
		counted := t.Say("{1}", "{1}", t.Count(misses, missesNoun))
		switch {
		case len(tries) == 0:
			counted = t.Say("всё мимо", "all miss")
		case misses == 1:
			counted = t.Say("промах", "a miss")
		}
		tries = slices.Insert(tries, 0, []outcome{{Phrase: counted}})
	}
	for i, try := range tries {
		switch {
		case i > 0:
			t.w.Put("; ")
		case len(tries) == 1 && try[0].kind == foiling:
			t.w.Say(", но ", ", but ")
			try[0].who = []game.Ref{t.theLatter(try[0].who[0])}
		default:
			t.w.Put(": ")
		}
		t.try(try, several)
	}
}

// theLatter calls someone who has just been named «тот» or «та», if it is known which.
func (t *Tale) theLatter(who game.Ref) game.Ref {
	switch gender := cmp.Or(t.Gender(who), declension.GenderOf(who.Name)); {
	case t.english():
	case gender == declension.Male:
		who.Name = "тот"
	case gender == declension.Female:
		who.Name = "та"
	}
	return who
}

// try writes the outcomes of one deed.
func (t *Tale) try(outcomes []outcome, several bool) {
	var named []game.Ref
	clauses := clausesOf(outcomes)
	for i, c := range clauses {
		switch {
		case i > 0 && len(clauses[i-1].who) > 0:
			t.w.Put("; ")
		case i > 0:
			t.w.Put(", ")
		}
		if len(c.who) == 0 {
			t.w.Put(c.deeds[0].agreeing(several))
			continue
		}
		names := lists.Map(c.who, func(who game.Ref) string { return who.Name })
		if len(c.who) > 2 && slices.Equal(c.who, named) {
			names = []string{t.Pick("все они", "they all")}
		}
		named = append(named, c.who...)
		words := t.predicate(c)
		// Russian leaves out a verb that the clause before it has: «Вера получает 3 урона; Олег — 2 урона».
		if rest, ok := c.received(); ok && i > 0 {
			if _, also := clauses[i-1].received(); also {
				words = "— " + rest
			}
		}
		t.w.Write(t.List(names) + " " + words)
	}
}

// received is what a Russian clause says that one person gets, if it says no more.
func (s *sentence) received() (string, bool) {
	rest, ok := strings.CutPrefix(s.deeds[0].one, "получает ")
	return rest, ok && len(s.who) == 1 && len(s.deeds) == 1
}

// clausesOf groups outcomes. What befalls one person shares his name, and the same
// befalling several shares its words.
func clausesOf(outcomes []outcome) (clauses []*sentence) {
	for _, o := range outcomes {
		if n := len(clauses) - 1; n >= 0 && len(o.who) > 0 && clauses[n].isOf(o.who[0]) {
			clauses[n].deeds = append(clauses[n].deeds, o.Phrase)
		} else {
			clauses = append(clauses, &sentence{who: o.who, deeds: []Phrase{o.Phrase}})
		}
	}
	clauses = together(clauses)
	for i := len(clauses) - 1; i > 0; i-- {
		if len(clauses[i].who) > 1 && slices.Equal(clauses[i-1].who, clauses[i].who) {
			clauses[i-1].deeds = append(clauses[i-1].deeds, clauses[i].deeds...)
			clauses = slices.Delete(clauses, i, i+1)
		}
	}
	return clauses
}
