package prose

import (
	"regexp"
	"slices"
	"strings"

	"roundkeeper/domain/game"
	"roundkeeper/internal/declension"
)

// Phrase is a part of a story's sentence, worded both for one doer and for
// several, since like turns are told together. In its messages "[one|many]" gives
// the two forms of a word's ending.
type Phrase struct {
	t         *Tale
	one, many string
}

var numberForms = regexp.MustCompile(`\[(.*?)\|(.*?)\]`)

// Say starts a phrase with a message, as [Writer.Say] takes one.
func (t *Tale) Say(ru, en string, args ...any) Phrase { return Phrase{t: t}.Say(ru, en, args...) }

// Say adds a message.
func (p Phrase) Say(ru, en string, args ...any) Phrase {
	message := p.t.Pick(ru, en)
	filled := func(form string) string {
		w := Writer{Lang: p.t.w.Lang, Lines: []Line{{}}}
		inNumber := numberForms.ReplaceAllString(message, form)
		w.Say(inNumber, inNumber, args...)
		return w.Last().Text()
	}
	return Phrase{p.t, p.one + filled("$1"), p.many + filled("$2")}
}

// Maybe adds a message about a part of a fact that may be absent.
func (p Phrase) Maybe(ru, en string, arg any) Phrase {
	if Absent(arg) {
		return p
	}
	return p.Say(ru, en, arg)
}

// And adds another phrase as it is.
func (p Phrase) And(q Phrase) Phrase { return Phrase{p.t, p.one + q.one, p.many + q.many} }

// Lasting adds for how many rounds, unless that is 0.
func (p Phrase) Lasting(rounds int) Phrase {
	return p.Maybe(" на {1}", " for {1}", p.t.Count(rounds, Rounds))
}

// Object is how a verb takes a name: in which Russian case, and after what.
type Object struct {
	Case   declension.Case
	RU, EN string
	// Label stands before a name whose case is not known; unless given, «цель».
	Label string
}

// The objects that most verbs take.
var (
	Direct = Object{Case: declension.Accusative, RU: " ", EN: " "}
	At     = Object{Case: declension.Accusative, RU: " в ", EN: " at "}
	Toward = Object{Case: declension.Dative, RU: " к ", EN: " toward "}
	Upon   = Object{Case: declension.Accusative, RU: " на ", EN: " on "}
	With   = Object{Case: declension.Instrumental, RU: " с ", EN: " with "}
)

// Whom adds those at whom something is aimed, leaving out the absent. If any name
// cannot be declined for sure, all follow a label, which needs no case.
func (p Phrase) Whom(as Object, whom ...game.Ref) Phrase {
	var names, declined []string
	for _, ref := range whom {
		if !Absent(ref) && !slices.Contains(names, ref.Name) {
			names, declined = append(names, ref.Name), append(declined, p.t.Decline(ref)[as.Case])
		}
	}
	switch {
	case len(names) == 0:
		return p
	case p.t.english():
		return p.put(as.EN + p.t.List(names))
	case !slices.Contains(declined, ""):
		return p.put(beforeCluster(as.RU, declined[0]) + p.t.List(declined))
	case as.Label != "":
		return p.put(" (" + as.Label + " — " + p.t.List(names) + ")")
	case len(names) > 1:
		return p.put(" (цели — " + p.t.List(names) + ")")
	}
	return p.put(" (цель — " + names[0] + ")")
}

// Nearest adds an aim at the nearest enemy, who is not known yet.
func (p Phrase) Nearest(as Object) Phrase {
	return p.put(p.t.Pick(as.RU+declension.Name("ближайший противник", declension.Male)[as.Case], as.EN+"the nearest enemy"))
}

func (p Phrase) put(text string) Phrase { return p.Say("{1}", "{1}", text) }

// clusters are the beginnings of words before which a preposition gains a vowel.
var clusters = map[string]*regexp.Regexp{
	"в": regexp.MustCompile(`(?i)^([вф][бвгджзклмнпрстфхцчшщ]|льв)`),
	"с": regexp.MustCompile(`(?i)^([сзшж][бвгджзклмнпрстфхцчшщ]|щ|льв)`),
	"к": regexp.MustCompile(`(?i)^льв`),
}

// beforeCluster gives «во Влада» and «со Стрелком».
func beforeCluster(words, name string) string {
	fields := strings.Fields(words)
	if len(fields) == 0 {
		return words
	}
	if cluster := clusters[fields[len(fields)-1]]; cluster != nil && cluster.MatchString(name) {
		return strings.TrimSuffix(words, " ") + "о "
	}
	return words
}
