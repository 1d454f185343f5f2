package reader_test

import (
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
)

func TestARemarkIsPassedOverOnlyIfItShowsThatItIsOne(t *testing.T) {
	t.Parallel()
	const throws, thrown = "кидаю гранату в Шрама", "{action:use,item:frag,target:boss}"
	s := equipped(t, d100.New(), d100Things, pack...)
	for _, remark := range []string{
		". Кубы за мастером.", ". Держись, подруга!", ". Сейчас будет жарко!", ", там мутанты", ", он у них самый главный", ", нервы сдают",
		", патронов 17/18", ". Извините за задержку, был на работе.", ", хватит с него",
	} {
		if got := briefScript(s.Script(throws + remark)); got != thrown {
			t.Errorf("%q: got %s, want %s", remark, got, thrown)
		}
	}
	for _, more := range []string{
		". Кувырок.", ". Кувырок за угол!", " + боевой клич!", ", пора перезарядиться", ". Это ошибка!", ", там засада", ", потом кувырок, ребята", ", прямо в пах тебе!", ". Мастер, отмените!", ". Мастер, это не заявка",
		". Мастер, лучше в Мутанта-1", ". Извините, в Мутанта-1", ". Извините, дымовую", ". Сорри, не туда написал", " и Мутанта-1",
	} {
		if script, err := s.Script(throws + more); err == nil {
			t.Errorf("%q is read as %s, want a mistake", more, briefScript(script, nil))
		}
	}
	checkScripts(t, s, map[string]string{"Иван кидает гранату в Шрама. Он кувыркается.": "unknown_action"})
}

func TestWhatLeadsUpToAUseIsPartOfIt(t *testing.T) {
	t.Parallel()
	table := map[string]string{}
	ways(table, "{action:use,item:canister,place:коридор}", "поджигаю шашку и бросаю в коридор", "активирую дымовуху, кидаю её в коридор")
	ways(table, "{action:use,item:medkit,target:vera}", "вскрываю аптечку и перевязываю Веру", "накладывает Вере повязку", "использую аптечку, чтобы вылечить Веру")
	ways(table, "{action:use,target:m2,weapon:flamer}", "жму на спуск и поливаю Мутанта-2 из огнемёта", "навожу огнемёт на Мутанта-2 и жгу")
	ways(table, "{action:use,item:frag,place:коридор}", "кидаю гранату в коридор, чтобы накрыть мутантов")
	ways(table, "command_incomplete", "использую аптечку, чтобы Вера не умерла")
	ways(table, "unknown_action", "включаю фонарь и кидаю гранату в Шрама", "завариваю коридор огнемётом", "прикрываю Веру собой, стреляю в Шрама")
	checkScripts(t, equipped(t, d100.New(), d100Things, pack...), table)

	clear(table)
	ways(table, "{action:use,item:frag,targets:[boss,m1]}", "кидаю гранату так, чтобы накрыть Шрама и Мутанта-1", "граната в Шрама, задевая Мутанта-1")
	ways(table, "unknown_word", "стреляю в двух первых мутантов")
	ways(table, "{action:shoot,target:boss,weapon:rifle}", "вместо огнемёта стреляю из винтовки в Шрама", "стреляю из винтовки в Шрама, чтобы задеть Мутанта-1")
	checkScripts(t, equipped(t, d6.New(), d6Things, pack...), table)
}

func TestABandageWithNoMedkitAsksForOne(t *testing.T) {
	t.Parallel()
	checkScripts(t, equipped(t, d100.New(), `{"items": []}`, pack...), map[string]string{"перевязываю Веру": "command_incomplete"})
}
