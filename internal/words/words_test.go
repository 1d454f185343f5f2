package words_test

import (
	"slices"
	"strings"
	"testing"

	"roundkeeper/internal/words"
)

func TestNamesMatchInEveryCase(t *testing.T) {
	t.Parallel()
	for name, cases := range map[string]string{
		"Вера": "Веры Вере Веру Верой", "Павел": "Павла Павлу Павлом Павле", "Пёс": "Пса Псу Псом псе", "Лев": "Льва Льву Львом",
		"Волков": "Волкова Волкову Волковым", "Хмурый": "Хмурого Хмурому Хмурым", "Бугай": "Бугая Бугаю Бугаем", "Тень": "Тени Тенью",
		"Стрелок": "Стрелка Стрелку Стрелком", "Боец": "Бойца Бойцу Бойцом", "Ян": "Яна Яну Яном", "Мария": "Марии Марию Марией",
	} {
		var l words.Lexicon[string]
		l.AddName(name, name)
		for typed := range strings.FieldsSeq(cases) {
			if m := l.Match(words.Split(typed)); m.Size != 1 || m.Exact {
				t.Errorf("%s is no case of %s: %+v", typed, name, m)
			}
		}
	}
}

func TestTheNotationOfPhrases(t *testing.T) {
	t.Parallel()
	var l words.Lexicon[string]
	l.Add("throw", "брос-|кид-, throw-")
	l.Add("rush", "брос-ся в ~атака")
	l.Add("shot", "~выстрел, стрел-")
	l.AddVerb("bang", "жахаю")
	for typed, want := range map[string]string{
		"бросаю": "throw", "КИДАЛА": "throw", "throwing": "throw", "бросилась в атаку": "rush", "выстрелом": "shot", "жахнул": "bang",
		"бросаюсь": "", "бросок": "", "стрелка": "", "брос": "",
	} {
		if got := strings.Join(l.Whole(typed), ","); got != want {
			t.Errorf("%s means %q, want %q", typed, got, want)
		}
	}
	for typed, want := range map[string][]string{
		"вытрел": {"выстрел"}, "высртел": {"выстрел"}, "стерляю": {"стреляю"}, "стреляюю": {"стреляю"}, "быстрел": nil, "кадаю": nil,
	} {
		if got := l.Mend(typed); !slices.Equal(got, want) {
			t.Errorf("%s is mended to %q, want %q", typed, got, want)
		}
	}
}
