package declension

import "strings"

// paradigm is how one kind of word declines: so many letters are dropped from its
// end, and then come insert and an ending, of which there is one for each [Case].
type paradigm struct {
	drop            int
	insert, endings string
}

// What may stand for an ending.
const (
	unsure    = "?"
	unchanged = "="
)

const (
	hard = "а у а ом е"
	soft = "я ю я ем е"
	// After ж, ш, ч, щ and ц the instrumental follows the stress, which is not written.
	hushing = "а у а ? е"
)

var (
	fixed   = paradigm{endings: "= = = = ="}
	unknown = paradigm{endings: "? ? ? ? ?"}
)

// row gives the paradigm of the words with any of some endings.
type row struct {
	suffixes string
	paradigm
}

// In each table, the first row that fits is used.
var (
	adjectives = []row{
		{"кий гий хий кой гой хой", paradigm{2, "", "ого ому ого им ом"}},
		{"жой шой", paradigm{2, "", "ого ому ого им ом"}},
		{"ый ой", paradigm{2, "", "ого ому ого ым ом"}},
		{"ий", paradigm{2, "", "его ему его им ем"}},
		{"льшая ужая", paradigm{2, "", "ой ой ую ой ой"}},
		{"жая шая чая щая", paradigm{2, "", "ей ей ую ей ей"}},
		{"ая", paradigm{2, "", "ой ой ую ой ой"}},
		{"яя", paradigm{2, "", "ей ей юю ей ей"}},
		{"кое гое хое", paradigm{2, "", "ого ому = им ом"}},
		{"ое", paradigm{2, "", "ого ому = ым ом"}},
	}
	// vowelNouns decline alike for men and women.
	vowelNouns = []row{
		{"ка га ха", paradigm{1, "", "и е у ой е"}},
		{"аша иша еша юша ережа", paradigm{1, "", "и е у ей е"}},
		{"жа ша ча ща", paradigm{1, "", "и е у ? е"}},
		{"ица йца", paradigm{1, "", "ы е у ей е"}},
		{"ца", paradigm{1, "", "ы е у ? е"}},
		{"уа", fixed},
		{"а", paradigm{1, "", "ы е у ой е"}},
		{"ия", paradigm{1, "", "и и ю ей и"}},
		{"илья судья змея свинья", paradigm{1, "", "и е ю ёй е"}},
		{"я", paradigm{1, "", "и е ю ей е"}},
		{"ище", paradigm{1, "", "а у = ем е"}},
		{"ко ио ео ро до то но го бо мо зо со по", fixed},
		// «Шило» declines and «Пабло» does not, but the accusative is the same.
		{"о ие ье", paradigm{endings: "? ? = ? ?"}},
		{"ы ые", unknown},
		{"е и у ю э", fixed},
	}
	masculineNouns = []row{
		{"ий", paradigm{1, "", "я ю я ем и"}},
		{"й", paradigm{1, "", soft}},
		{"арь ырь", paradigm{1, "", "я ю я ? е"}},
		{"ь", paradigm{1, "", soft}},
		{"ович евич", paradigm{0, "", "а у а ем е"}},
		{"ж ш ч щ ц", paradigm{0, "", hushing}},
	}

	// irregular are the masculine words that lose a vowel or move their stress
	// against the rules, and some that only look as if they might.
	irregular = map[string]paradigm{
		"лев": {2, "ьв", hard}, "пес": {2, "с", hard}, "петр": {3, "етр", hard}, "павел": {2, "л", hard},
		"орел": {2, "л", hard}, "козел": {2, "л", hard}, "осел": {2, "л", hard}, "дятел": {2, "л", hard}, "пепел": {2, "л", hard},
		"ветер": {2, "р", hard}, "бобер": {2, "р", hard}, "посол": {2, "л", hard}, "лоб": {2, "б", hard},
		"заяц": {2, "йц", "а у а ем е"}, "боец": {2, "йц", hard}, "отец": {2, "ц", hard}, "стрелец": {2, "ьц", hard},
		"кузнец": {0, "", hard}, "жнец": {0, "", hard}, "жрец": {0, "", hard}, "мертвец": {0, "", hard},
		"воробей": {2, "ь", "я ю я ём е"}, "соловей": {2, "ь", "я ю я ём е"}, "муравей": {2, "ь", "я ю я ём е"},
		"огонь": {3, "н", "я ю я ём е"}, "кремень": {3, "н", "я ю я ём е"}, "пень": {3, "н", "я ю я ём е"}, "уголь": {3, "л", "я ю я ём е"},
		"камень": {3, "н", soft}, "парень": {3, "н", soft}, "шершень": {3, "н", soft}, "оборотень": {3, "н", soft},
		"слизень": {3, "н", soft}, "коготь": {3, "т", soft},
		"игорь": {1, "", soft}, "рыцарь": {1, "", soft}, "лекарь": {1, "", soft}, "медведь": {1, "", soft}, "зверь": {1, "", soft},
		"олень": {1, "", soft}, "лось": {1, "", soft}, "гусь": {1, "", soft}, "князь": {1, "", soft},
		"главарь": {1, "", "я ю я ём е"}, "король": {1, "", "я ю я ём е"}, "вождь": {1, "", "я ю я ём е"}, "шмель": {1, "", "я ю я ём е"},
		"пророк": {0, "", hard}, "знаток": {0, "", hard}, "ходок": {0, "", hard}, "седок": {0, "", hard},
	}
)

// paradigmOf finds how a word declines. It is in lower case, with е for ё.
func paradigmOf(word string, gender Gender, at place) paradigm {
	switch {
	case isAdjective(word):
		return find(adjectives, word, unknown)
	case isSurname(word) && hasSuffix(word, "а"):
		if at == first && hasSuffix(word, "ина") { // «Калинина» or «Дубина»
			return paradigm{1, "", "? ? у ой ?"}
		}
		return paradigm{1, "", "ой ой у ой ой"}
	case hasSuffix(word, "а я о е и у ю э ы"):
		return find(vowelNouns, word, unknown)
	case hasSuffix(word, "ых ских"):
		return fixed
	case hasSuffix(word, "ь") && (softFeminine[word] || gender == Female && hasSuffix(word, "ость")):
		return paradigm{1, "", "и и = ью и"}
	case gender == Female && hasSuffix(word, "ь") && at == first && !women[word]: // «Гниль» declines, and «Николь» does not
		return paradigm{endings: "? ? = ? ?"}
	case gender == Female:
		return fixed
	}
	if p, ok := irregular[word]; ok {
		return p
	}
	if gender == "" && (hasSuffix(word, "ь") && !hasSuffix(word, "тель арь ырь") || at == later && !isSurname(word)) {
		return unknown
	}
	return masculine(word, at)
}

func masculine(word string, at place) paradigm {
	// stem is what comes before a last vowel that may drop, as in Стрел-о-к.
	letters := []rune(word)
	stem := string(letters[:len(letters)-2])
	fleeting := strings.ContainsAny(stem, vowels) && !men[word]
	switch {
	case isSurname(word) && at == first && hasSuffix(word, "ин ын"): // «Пушкин» or «Мерлин»
		return paradigm{0, "", "а у а ? е"}
	case isSurname(word):
		return paradigm{0, "", "а у а ым е"}
	case fleeting && hasSuffix(word, "ок") && (hasSuffix(stem, "ч ш ж") || !endsInCluster(stem)):
		return paradigm{2, "к", hard}
	case fleeting && hasSuffix(word, "рек нек лек") && !endsInCluster(stem):
		return paradigm{2, "ьк", hard}
	case fleeting && hasSuffix(word, "чек шек"):
		return paradigm{2, "к", hard}
	case fleeting && hasSuffix(word, "аец еец оец иец"):
		return paradigm{2, "йц", "а у а ем е"}
	case fleeting && hasSuffix(word, "лец") && !endsInCluster(stem):
		return paradigm{2, "ьц", hushing}
	case fleeting && hasSuffix(word, "ец") && (hasSuffix(stem, "вард ланд йм") || !endsInCluster(stem)):
		return paradigm{2, "ц", hushing}
	case hasSuffix(word, "ень"): // «Увалень» loses its vowel, and «Тюлень» does not
		return unknown
	}
	return find(masculineNouns, word, paradigm{0, "", hard})
}

func find(table []row, word string, otherwise paradigm) paradigm {
	for _, r := range table {
		if hasSuffix(word, r.suffixes) {
			return r.paradigm
		}
	}
	return otherwise
}

const vowels = "аеиоуыэюя"

func endsInCluster(stem string) bool {
	letters := []rune(stem)
	return len(letters) > 1 && !strings.ContainsAny(string(letters[len(letters)-2:]), vowels)
}

func isAdjective(word string) bool {
	return !nouns[word] && !introduces(word) && len([]rune(word)) > 3 &&
		hasSuffix(word, "ый ой ая яя ое кий гий хий жий ший чий щий ний") && !hasSuffix(word, "бой ений оний")
}

func isSurname(word string) bool {
	return !nouns[word] && !introduces(word) && len([]rune(word)) > 4 && hasSuffix(word, "ов ев ин ын ова ева ина ына")
}
