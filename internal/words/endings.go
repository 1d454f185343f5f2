package words

import (
	"slices"
	"strings"
	"unicode/utf8"
)

type declension struct{ ending, cases string }

// declensions give, for the ending of a Russian noun or adjective in the
// dictionary, those that it takes in a sentence, in either number. The first
// that applies is used. Some drop a vowel: Пёс, Пса; Павел, Павла.
var declensions = []declension{
	{"ая", "ой ую ей ые ие ых их ым им"}, {"яя", "ей юю ие их им"},
	{"ое", "ого ому ым ом о ая ый ой ую ые ых им"}, {"ее", "его ему им ем е яя ий ей юю"},
	{"ый", "ого ому ым ом ая ой ую ое ые ых ыми"},
	{"ий", "его ого ому ому им ем ом ия ию ии ием ая ой ую ое ие их ими ее яя ей юю иям иях"},
	{"ой", "ого ому ым им ом оя ою ое оем ая ую ые ых ие их"},
	{"ок", "ока оку оком оке оки оков окам ка ку ком ке ки ков кам ками ках"},
	{"ек", "ека еку еком еке еки еков екам ка ку ком ке ька ьку ьком ьке ки кам"},
	{"оец", "ойца ойцу ойцом ойце ойцы ойцов ойцам"},
	{"лец", "леца лецу лецом леце льца льцу льцом льцем льце льцы льцов льцев льцам"},
	{"ец", "еца ецу ецом еце ца цу цом цем це цы цов цев цам"},
	{"лев", "лева леву левым леве льва льву львом льве"},
	{"пес", "пса псу псом псе псы псов псам"},
	{"трел", "трела трелу трелом треле трелы трелов трелам трелами"},
	{"ел", "ела елу елом еле елы елов елам ла лу лом ле лы лов лам"},
	{"ер", "ера еру ером ере еры еров ерам ра ру ром ре"},
	{"угол", "угла углу углом угле"},
	{"ень", "еня еню енем ене ени енью еней еням ня ню нем не ни ней ням нями"},
	{"онь", "оня оню онем оне ня ню нем не"},
	{"а", "ы и е у ой ей ою ам ах ами"}, {"я", "и е ю ей ям ях ями ь й"}, {"ь", "я ю ем е и ью ей ям ях ями"},
	{"й", "я ю ем е и ев ям"}, {"и", "ам ах ами у е ов ей а ой ом ям ями ях"}, {"ы", "ам ах ами ов у а е ой ом"},
	{"е", "я ю ем и й ям"}, {"о", "а у ом е"}, {"", "а у ом ем е ым ы и ов ей ам ах ами"},
}

// casesOf has the cases of each of the declensions as a list.
var casesOf = func() (all [][]string) {
	for _, d := range declensions {
		all = append(all, strings.Fields(d.cases))
	}
	return all
}()

// verbEndings holds all that may follow a verb's stem, and whether it makes the
// verb reflexive. English has few, and they are among them.
var verbEndings = func() map[string]bool {
	endings := map[string]bool{"s": false, "es": false, "ing": false, "ed": false, "d": false, "e": false}
	for theme := range strings.SplitSeq(",а,я,и,е,ы,у,ну,н,ива,ыва,ова,ева,ва", ",") {
		for person := range strings.FieldsSeq("ю у ет ем ит им л ла ло ли ть ти т ют ут ат ят я в вши") {
			endings[theme+person] = false
			endings[theme+person+"сь"], endings[theme+person+"ся"] = true, true
		}
		endings[theme+"ца"], endings[theme+"цца"] = true, true // -тся as it sounds
	}
	endings["ся"] = true
	return endings
}()

// longestEnding is in bytes.
const longestEnding = len("овавшись")

// endingIn makes a test of whether a word of at least some letters has one of some endings.
func endingIn(shortest int, endings string) func(word string) bool {
	byLastByte := map[byte][]string{}
	for ending := range strings.FieldsSeq(endings) {
		byLastByte[ending[len(ending)-1]] = append(byLastByte[ending[len(ending)-1]], ending)
	}
	return func(word string) bool {
		return word != "" && slices.ContainsFunc(byLastByte[word[len(word)-1]], func(ending string) bool { return strings.HasSuffix(word, ending) }) &&
			utf8.RuneCountInString(word) >= shortest
	}
}

// These guess the part of speech of a folded word from its ending alone.
var (
	// IsAdverb reports whether it looks like a word that says how: резко, coolly.
	IsAdverb = endingIn(5, "но ко ро то во ло шо жо чо мо по бо хо зо со до юще яще аще ски цки ly")
	// IsGerund reports whether it looks like one that tells what else is done
	// meanwhile: пригнувшись, ругаясь.
	IsGerund = endingIn(4, "ая яя уя юя ея ясь ча жа ша дя тя ря ля ав ив ув ыв яв ев вши вшись чась жась")
	// IsAdjective reports whether it looks like one that describes a noun.
	IsAdjective = endingIn(4, "ый ий ой ая яя ое ее ую юю ого его ому ему ым им ом ем ей ые ие ых их ыми ими")
	// IsInstrumental reports whether a noun looks like what something is done with: сапогом.
	IsInstrumental = endingIn(4, "ом ем ой ью ами")
	// IsVerb reports whether it looks like one that says what is done.
	IsVerb = endingIn(3, "аю яю ую ею ою ью лю рю ню жу чу шу щу зу ну ду гу сь ся ть ти ет ит ал ил ял ул ел ала ила яла ула ела")
	// IsInfinitive reports whether it looks like a verb's dictionary form.
	IsInfinitive = endingIn(3, "ть ться ти тись чь чься")
	// IsFirstPerson reports whether it looks like a verb for what I do.
	IsFirstPerson = endingIn(3, "ю юсь усь жу чу шу щу зу ну ду гу ру ву")
	// IsPast reports whether it looks like a verb in the past tense.
	IsPast = endingIn(4, "ал ил ял ул ел ыл ала ила яла ула ела ыла али или лся лась")
	// IsThirdPerson reports whether it looks like a verb for what he or she does or did.
	IsThirdPerson = endingIn(3, "т тся л ла лся лась")
)

var hasPluralEnding = endingIn(4, "ов ев ей ам ям ами ями ах ях ых их")

// IsPluralOf reports whether a folded word that stands for a name, as the object of
// an action, is in the plural: мутантов, дроны, крыс. The name may be unknown, and empty.
func IsPluralOf(word, name string) bool {
	if strings.HasSuffix(name, word) {
		return false
	}
	return hasPluralEnding(word) || slices.Contains(BarePlurals(name[strings.LastIndex(name, " ")+1:]), word)
}

// BarePlurals are the plurals of a folded noun that have no ending of their own to
// be told by: крыс, кошек, дроны, rats.
func BarePlurals(noun string) []string {
	if stem, found := strings.CutSuffix(noun, "ка"); found {
		return []string{stem + "к", stem + "ок", strings.TrimSuffix(stem, "й") + "ек"}
	}
	if stem, found := strings.CutSuffix(noun, "а"); found {
		return []string{stem}
	}
	return []string{noun + "ы", noun + "и", noun + "s", noun + "es"}
}
