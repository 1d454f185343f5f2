package reader_test

import (
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
)

const sidearms = `{"weapons": [{"id": "rifle", "name": "Винтовка", "class": "rifle", "damage": "2d6"},
	{"id": "gun", "name": "Пистолет", "class": "pistol", "damage": "1d6"}, {"id": "knife", "name": "Нож", "class": "light_melee", "damage": "1d6"}]}`

func TestWhatIsSaidOfAListHoldsForAllInIt(t *testing.T) {
	t.Parallel()
	shot := func(id string) string { return "{action:shoot,target:" + id + ",weapon:gun}" }
	table := map[string]string{}
	ways(table, shot("m1")+","+shot("m2")+","+shot("m3"),
		"стреляю в первого, второго и третьего мутанта из пистолета", "по выстрелу в каждого мутанта из пистолета", "по одному выстрелу из пистолета в каждого из трёх мутантов")
	ways(table, shot("m1")+","+shot("m1")+","+shot("m2")+","+shot("m2")+","+shot("m3")+","+shot("m3"), "по два выстрела из пистолета в каждого мутанта")
	ways(table, "undecided", "три выстрела в каждого мутанта", "по выстрелу в каждого из двух мутантов", "по выстрелу в каждого")
	ways(table, "{action:strike,target:boss,weapon:knife},{action:strike,target:m1,weapon:knife}", "бью Шрама и первого мутанта ножом")
	ways(table, "{action:shoot,target:boss},{action:strike,target:m1,weapon:knife}", "стреляю в Шрама и первого мутанта ножом")
	ways(table, "{action:shoot,target:boss},"+shot("m1"), "стреляю в Шрама, а в первого мутанта из пистолета", "стреляю в Шрама и из пистолета в первого мутанта")
	checkScripts(t, equipped(t, d6.New(), sidearms, pack...), table)
}

func TestOneUseCatchesAWholeList(t *testing.T) {
	t.Parallel()
	table := map[string]string{}
	ways(table, "{action:use,item:frag,targets:[boss,m1]}", "кидаю в Шрама и первого мутанта гранату", "гранату в Шрама и первого мутанта (2 ОД)")
	ways(table, "{action:use,item:frag,target:boss},{action:use,item:frag,target:m1}", "гранату в Шрама (2 ОД) и в первого мутанта (2 ОД)")
	ways(table, "{action:use,targets:[m1,m2],weapon:flamer}", "поливаю из огнемёта первого и второго мутанта", "жгу первого и второго мутанта из огнемёта")
	ways(table, "{action:use,target:m1,weapon:flamer},{action:use,target:m2,weapon:flamer}", "стреляю из огнемёта в первого мутанта, потом во второго")
	ways(table, "undecided", "кидаю по гранате в каждого мутанта")
	checkScripts(t, equipped(t, d6.New(), d6Things, pack...), table)

	// They stand 2 m apart, so a blast on the nearer catches both.
	checkScripts(t, equipped(t, d100.New(), d100Things, pack...), map[string]string{
		"кидаю гранату в первого и второго мутанта": "{action:use,item:frag,target:m2}",
	})
}
