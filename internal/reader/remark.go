package reader

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/internal/vocabulary"
	"roundkeeper/internal/words"
)

// This file passes over what a player says to the table among his actions. A clause
// that is merely not understood may be an action ("кувырок"), so a remark must show
// that it is one, and hold nothing that an action could take.

var (
	// talk are the words that are said to someone, and those of the forum's own affairs.
	talk = lexiconOf(`ты|тебя|тебе|вы|вас|вам|~мастер|гм|дм|ребята|ребят|парни|народ|мужики|братцы|~куб|~кубик|~дайс|~рандом, у|с нас,
		спасибо|извини|прости|удачи|лол|хаха|ахаха|хех|жалко|жаль|надоело|надоели|достали|пора|жарко, с богом, была не была, будь что будет,
		гори|горите|лови|ловите|держи|держите|держись|держитесь|терпи|потерпи|получай|получайте|получи|сдохни|сдохните|умри|жри|жрите|берегись|берегитесь|прикройте|thanks|gm`)
	apology = lexiconOf("извините|извиняюсь|простите|сорри|сори|пардон|sorry, прошу прощения")
	// tallied is how much he has of something: "патронов 17/18".
	tallied = regexp.MustCompile(`^[\pL :]+\d+ ?(?:/|из) ?\d+$`)
	// happens ends a verb for what something else does: "руки трясутся".
	happens = regexp.MustCompile(`(?:[аяеу](?:ет|ют)|[еиуюая]тся)$`)
)

// dropRemarks takes out the clauses that are remarks. One before any action stays,
// since a text that starts so may be a story.
func (l *lexer) dropRemarks(tokens []token) []token {
	firstPerson := slices.ContainsFunc(tokens, isOwnAction)
	for i, acted := 0, false; i < len(tokens); {
		c, rest := upTo(tokens[i:], commaStop), upTo(tokens[i:], sentenceStop)
		switch {
		case acted && (l.isApology(rest) || l.isRemark(rest, firstPerson)):
			tokens = remove(tokens, i, i+len(rest))
		case acted && l.isTally(c), l.isCovering(c, tokens):
			tokens = remove(tokens, i, i+len(c))
		default:
			i, acted = i+len(c), acted || hasVerb(c) || slices.ContainsFunc(c, l.isGear)
		}
	}
	return tokens
}

// isRemark reports whether each clause of the end of a sentence is a remark, or
// the name by which one calls someone: "держись, подруга!"
func (l *lexer) isRemark(rest []token, firstPerson bool) bool {
	for later := false; len(rest) > 0; later = true {
		c := upTo(rest, commaStop)
		calls := later && len(c) == 1 && (c[0].role == pronoun || l.exclaims(c))
		if !l.isIdleTalk(c, firstPerson) || !calls && !l.isTalk(c, firstPerson) {
			return false
		}
		rest = rest[len(c):]
	}
	return true
}

// upTo is the tokens before the next stop of some strength.
func upTo(tokens []token, weakest stop) []token {
	if n := slices.IndexFunc(tokens[1:], func(t token) bool { return t.stop >= weakest }); n >= 0 {
		return tokens[:n+1]
	}
	return tokens
}

// isApology reports whether a sentence is out of the game, to its end.
func (l *lexer) isApology(s []token) bool {
	return apology.Match(l.words[s[0].index:]).Size > 0 && !slices.ContainsFunc(s, func(t token) bool {
		return t.role.isVerb() && t.after == "" || t.role.isWho() && t.role != pronoun || slices.Contains([]role{value, not, doubt, count, cost, order, micro}, t.role)
	})
}

func (l *lexer) isTally(c []token) bool {
	return !hasVerb(c) && !hasWho(c) && c[0].after == "" && tallied.MatchString(clause{tokens: c}.span().of(l.text))
}

// isIdleTalk reports whether a clause holds nothing that may be an action, or a part of one.
// Unless he writes in the first person, any verb may be for what he does.
func (l *lexer) isIdleTalk(c []token, firstPerson bool) bool {
	describes := isAbout(c[0])
	return !slices.ContainsFunc(c, func(t token) bool {
		switch t.role {
		case unknown, filler:
			return t.role == unknown && t.after == vocabulary.At || words.IsFirstPerson(t.word) || words.IsInfinitive(t.word) || words.IsPast(t.word) && !describes || words.IsThirdPerson(t.word) && !firstPerson
		case combatant, group:
			return t.after != "" || t.id == l.self.ID || !describes
		case doubt:
			return !describes || !strings.HasPrefix(t.word, "сам")
		case not:
			return !describes
		case and:
			return t.start != c[0].start
		}
		return !slices.Contains([]role{pronoun, scenery, allOf, tally}, t.role)
	})
}

// isAbout reports whether a clause that starts with a token tells of someone else.
func isAbout(first token) bool {
	return slices.Contains([]string{"он", "она", "они", "там", "тут"}, first.word)
}

// isTalk reports whether a clause shows that it is a remark.
func (l *lexer) isTalk(c []token, firstPerson bool) bool {
	first := c[0].index
	if c[0].after != "" { // a preposition has no token
		first--
	}
	said := l.words[first:l.wordAt(c[len(c)-1].end)]
	for i, w := range said {
		if talk.Match(said[i:]).Size > 0 || firstPerson && len(said) > 1 && happens.MatchString(w.Folded) {
			return true
		}
	}
	return isAbout(c[0]) && (hasWho(c) || c[0].word == "они")
}

func (l *lexer) exclaims(c []token) bool {
	rest := l.text[c[len(c)-1].end:]
	return strings.HasPrefix(rest, "!") || strings.HasPrefix(rest, "))")
}

// isCovering reports whether a clause only says for whom he fires: "прикрываю Веру,
// держу коридор".
func (l *lexer) isCovering(c, all []token) bool {
	return c[0].role == unknown && c[0].tells(screening) &&
		!slices.ContainsFunc(c[1:], func(t token) bool { return t.role != filler && (t.role != combatant || l.isEnemy(t.id)) }) &&
		slices.ContainsFunc(all, func(t token) bool {
			act := l.actions[t.id]
			return t.role.isVerb() && act != nil && act.takes(vocabulary.TargetField) && act.With != "" && !act.Close
		})
}
