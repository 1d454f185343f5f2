package reader_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/reader"
)

// equipped is Иван, with a patch to the sample sheet, among others who are each
// written as "id name side x y".
func equipped(t *testing.T, ruleset game.Ruleset, patch string, others ...string) stage {
	t.Helper()
	rules, _ := ruleset.With(nil)
	sheet, _ := rules.ParseSheet(ruleset.Reference().SampleSheet)
	sheet, err := rules.PatchSheet(sheet, wire.Raw(patch))
	if err != nil {
		t.Fatal(err)
	}
	var view game.View
	for i, line := range append([]string{"ivan Иван свои 0 0", "vera Вера свои 1 0"}, others...) {
		who := strings.Fields(line)
		f := game.Figure{Standing: game.Standing{Ref: game.Ref{ID: who[0], Name: who[1]}, Side: who[2]}, Character: domain.ID{byte(i + 1)}, Sheet: sheet}
		if ruleset.Reference().Map {
			x, _ := strconv.ParseFloat(who[3], 64)
			y, _ := strconv.ParseFloat(who[4], 64)
			f.Position = &game.Point{X: x, Y: y}
			view.Places, view.Covers = []game.Place{{ID: "коридор", At: game.Point{X: 6}}}, []game.Cover{{ID: "ящик", At: game.Point{Y: 5}}}
		}
		view.Combatants = append(view.Combatants, f)
	}
	return stage{Actor: reader.For(ruleset).Scene(view, 1, nil).Actor(view.Combatants[0])}
}

const d100Things = `{
	"weapons": [{"id": "flamer", "name": "Огнемёт", "kind": "ranged", "damage": "1d10", "range": 8, "magazine": 4, "hand": "both",
		"use": {"ap": 2, "range": 10, "radius": 2, "changes": [{"kind": "damage", "amount": "1d10"}]}},
		{"id": "rifle", "name": "Винтовка", "kind": "ranged", "damage": "1d10", "range": 30, "use": {"range": 20, "changes": [{"kind": "condition", "add": "stunned"}]}}],
	"items": [{"id": "frag", "name": "Граната", "use": {"range": 12, "radius": 3, "changes": [{"kind": "damage", "amount": "2d10"}]}},
		{"id": "canister", "name": "Дымовая шашка", "use": {"range": 12, "radius": 3, "changes": [{"kind": "smoke", "rounds": 3}]}},
		{"id": "medkit", "name": "Аптечка", "use": {"changes": [{"kind": "heal", "amount": "1d5"}]}},
		{"id": "stone", "name": "Камень"}]}`

var pack = []string{"m1 Мутант-1 Твари 8 -2", "m2 Мутант-2 Твари 8 0", "m3 Мутант-3 Твари 8 2", "boss Шрам Твари 30 0"}

// ways gives each of some texts the same outcome.
func ways(table map[string]string, want string, texts ...string) {
	for _, text := range texts {
		table[text] = want
	}
}

func TestUsesOnAMap(t *testing.T) {
	t.Parallel()
	table := map[string]string{}
	// Only from the middle one does a radius of 3 m reach all three.
	ways(table, "{action:use,item:frag,target:m2}",
		"кидаю гранату в мутантов", "швыряю лимонку по мутантам", "гранату в мутантов", "метнул гранату в толпу мутантов", "кидаю одну гранату во всех мутантов",
		"бросаю гранату под ноги мутантам", "накрываю мутантов гранатой", "кидаю гранату в тварей", "кидаю гранату во врагов", "кидаю гранату в толпу",
		"бросаю гранату во второго мутанта", "использую гранату на Мутанте-2", "Применение граната Мутант-2", "кидаю гранату в Мутанта-2 (1 ОД)",
		"кидаю гранату в трёх мутантов", "кидаю гранату в мутантов в коридоре", "бросок гранаты в мутантов", "throw a grenade at m2", "use the grenade on m2", "toss a grenade at them")
	ways(table, "command_incomplete", "ставлю дым у окна", "ставлю дым мимо коридора")
	table["Особое действие 2 ОД, огнемёт: греет замок"] = "{action:custom,ap:2,text:огнемёт: греет замок}"
	ways(table, "{action:use,item:canister,place:коридор}", "ставлю дым возле коридора",
		"бросаю дымовую шашку в коридор", "кидаю дымовуху в коридор", "ставлю дым в коридоре", "кидаю дымовую гранату в коридор", "throw a smoke grenade into коридор")
	ways(table, "{action:use,item:medkit,target:vera}",
		"перевязываю Веру", "лечу Веру аптечкой", "аптечку Вере", "оказываю Вере первую помощь", "перевязываю Вере руку", "применяю аптечку на Веру", "bandage vera")
	ways(table, "{action:use,item:medkit}", "перевязываюсь", "использую аптечку", "Применение аптечка")
	ways(table, "{action:use,target:m2,weapon:flamer}",
		"жгу из огнемёта мутантов", "жгу Мутанта-2", "поливаю мутантов из огнемёта", "стреляю из огнемёта во второго", "стреляю в Мутанта-2", "бью из огнемёта по мутантам", "burn m2 with the flamer")
	ways(table, "command_incomplete", "Применение Шрам", "жгу из огнемёта", "кидаю гранату", "бросаю дымовую шашку", "перевязываю его", "кидаю гранату за укрытие")
	maps.Copy(table, map[string]string{
		"кидаю гранату в 5,1":                             "{action:use,item:frag,to:{x:5,y:1}}",
		"кидаю гранату в Мутанта-2 и Мутанта-3":           "{action:use,item:frag,target:m2}",
		"перевязываю Веру и Шрама":                        "undecided",
		"бросаю шашку под ноги":                           "{action:use,item:canister,target:ivan}",
		"бросаю гранату под ноги":                         "own_side",
		"прикрываю Веру дымом":                            "{action:use,item:canister,target:vera}",
		"целюсь, гранату в Шрама":                         "{action:aim},{action:use,item:frag,target:boss}",
		"даю Вере аптечку":                                "unknown_action",
		"иду к Вере, достаю аптечку и перевязываю её":     "{action:move,toward:vera},{action:use,item:medkit,target:vera}",
		"кидаю гранату за ящик":                           "{action:use,cover:ящик,item:frag}",
		"кидаю гранату в ближайшего":                      "{action:use,item:frag,target:nearest}",
		"бросаю шашку себе под ноги":                      "{action:use,item:canister,target:ivan}",
		"достаю гранату и кидаю её в мутантов":            "{action:ready,draw:frag},{action:use,item:frag,target:m2}",
		"подхожу к Вере и перевязываю":                    "{action:move,toward:vera},{action:use,item:medkit,target:vera}",
		"подхожу к Вере и перевязываю её":                 "{action:move,toward:vera},{action:use,item:medkit,target:vera}",
		"подхожу к Вере и перевязываюсь":                  "{action:move,toward:vera},{action:use,item:medkit}",
		"иду к Шраму и кидаю гранату":                     "{action:move,toward:boss},{action:use,item:frag,target:boss}",
		"кидаю гранату в Шрама, иначе ложусь":             "{action:use,item:frag,otherwise:{action:drop_prone},target:boss}",
		"Простой выстрел Шрам из огнемёта":                "{action:shoot,target:boss,weapon:flamer}",
		"стреляю в Шрама из винтовки":                     "{action:shoot,target:boss,weapon:rifle}",
		"применяю винтовку на Шраме":                      "{action:use,target:boss,weapon:rifle}",
		"перезаряжаю огнемёт":                             "{action:reload,weapon:flamer}",
		"кидаю камень в Шрама":                            "{action:custom,item:stone,text:кидаю камень в Шрама}",
		"кидаю аптечку Вере":                              "{action:custom,item:medkit,text:кидаю аптечку Вере}",
		"use a burst on boss":                             "{action:burst,target:boss}",
		"Применение (предмет: Граната, цель: Вера)":       "{action:use,item:frag,target:vera}",
		"кидаю гранату Вере":                              "own_side",
		"кидаю гранату в мутанта":                         "ambiguous_word",
		"иду к Шраму и перевязываю его":                   "undecided",
		"кидаю гранату на 5 метров":                       "unknown_word",
		"кидаю гранату в Шрама (2 ОД)":                    "wrong_cost",
		"бросаю огнемёт":                                  "unknown_action",
		"подхожу к Вере и использую аптечку":              "command_incomplete",
		"кидаю гранату в коридор и перевязываю Веру":      "{action:use,item:frag,place:коридор},{action:use,item:medkit,target:vera}",
		"не кидаю гранату, а стреляю в Шрама из винтовки": "{action:shoot,target:boss,weapon:rifle}",
	})
	checkScripts(t, equipped(t, d100.New(), d100Things, pack...), table)
}

func TestABlastOnACrowdIsAimedOnlyWhereThatIsPlain(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		rats []string
		want string
	}{
		"two who are 5 m apart are both caught from the middle": {[]string{"r1 Крыса-1 x 8 -2", "r2 Крыса-2 x 8 3"}, "{action:use,item:frag,to:{x:8,y:0.5}}"},
		"a straggler does not count against a cluster":          {[]string{"r1 Крыса-1 x 0 9", "r2 Крыса-2 x 9 0", "r3 Крыса-3 x 11 0"}, "{action:use,item:frag,target:r2}"},
		"the farther of two spares Вера":                        {[]string{"r1 Крыса-1 x 4 0", "r2 Крыса-2 x 6 0"}, "{action:use,item:frag,target:r2}"},
		"only one is in range":                                  {[]string{"r1 Крыса-1 x 40 0", "r2 Крыса-2 x 9 0"}, "{action:use,item:frag,target:r2}"},
		"they stand far apart":                                  {[]string{"r1 Крыса-1 x 0 9", "r2 Крыса-2 x 9 0"}, "undecided"},
		"there are two clusters":                                {[]string{"r1 Крыса-1 x 0 9", "r2 Крыса-2 x 0 10", "r3 Крыса-3 x 9 0", "r4 Крыса-4 x 10 0"}, "undecided"},
		"catching both would catch Вера":                        {[]string{"r1 Крыса-1 x 4 0", "r2 Крыса-2 x 4 3", "r3 Крыса-3 x 4 -3"}, "undecided"},
	} {
		if got := briefScript(equipped(t, d100.New(), d100Things, c.rats...).Script("кидаю гранату в крыс")); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

const d6Things = `{
	"weapons": [{"id": "rifle", "name": "Винтовка", "class": "rifle", "damage": "2d6"},
		{"id": "flamer", "name": "Огнемёт", "class": "rifle", "damage": "1d6", "use": {"ap": 2, "targets": 2, "changes": [{"kind": "damage", "amount": "1d6"}]}},
		{"id": "bottle", "name": "Бутылка", "class": "thrown", "damage": "1d3", "use": {"changes": [{"kind": "damage", "amount": "2d6"}]}}],
	"items": [{"id": "frag", "name": "Граната", "use": {"ap": 2, "targets": 3, "changes": [{"kind": "damage", "amount": "2d6"}]}},
		{"id": "medkit", "name": "Аптечка", "use": {"changes": [{"kind": "heal", "amount": "1d6"}]}}]}`

func TestUsesWithNoMap(t *testing.T) {
	t.Parallel()
	s, table := equipped(t, d6.New(), d6Things, pack...), map[string]string{}
	ways(table, "{action:use,item:frag,targets:[m1,m2,m3]}", "кидаю гранату в мутантов", "гранатой по мутантам", "достаю гранату и бросаю в мутантов")
	ways(table, "{action:use,item:frag,targets:[m1,boss]}", "кидаю гранату в Мутанта-1 и Шрама", "throw a grenade at m1, boss")
	ways(table, "{action:use,item:medkit,target:vera}", "перевязываю Веру", "подбегаю к Вере и лечу её", "use the medkit on vera")
	ways(table, "{action:use,target:boss,weapon:flamer}", "жгу Шрама", "жгу из огнемёта Шрама", "стреляю в Шрама из огнемёта")
	ways(table, "{action:use,target:boss,weapon:bottle}", "швыряю бутылку в Шрама")
	ways(table, "{action:throw,target:boss,weapon:bottle}", "throw (target: boss, weapon: bottle)")
	ways(table, "{action:shoot,target:boss}", "стреляю в Шрама")
	ways(table, "{ability:Медицина,action:use_ability,target:vera}", "лечу Веру медициной")
	ways(table, "{action:use,item:frag,targets:[m1,m3]}", "швыряю гранату в мутантов 1 и 3")
	ways(table, "{action:shoot,target:boss}", "стреляю Шраму в грудь", "стреляю в Шрама. Осталось 2 гранаты", "гранату пока не кидаю, стреляю в Шрама")
	ways(table, "no_called_shots", "стреляю Шраму в голову", "целюсь в ногу и стреляю в Шрама", "стреляю в Шрама, в голову")
	ways(table, "unknown_action", "даю аптечку", "оставляю аптечку Вере", "держу гранату наготове, стреляю в Шрама")
	ways(table, "undecided", "стреляю в Шрама, аптечка потом")
	ways(table, "too_many_targets", "жгу мутантов", "кидаю гранату в ближайших", "кидаю гранату во врагов")
	checkScripts(t, s, table)

	_, err := s.Script("жгу мутантов")
	var offered []string
	for _, text := range reader.AsMistake(err).Rewrites {
		offered = append(offered, briefScript(s.Script(text)))
	}
	if want := []string{"{action:use,targets:[m1,m2],weapon:flamer}", "{action:use,target:m3,weapon:flamer}"}; !slices.Equal(offered, want) {
		t.Errorf("three mutants for a flamer that takes two offer %v, want %v", offered, want)
	}
}

func TestUseKeepsItsOldSenseForAThingWithNone(t *testing.T) {
	t.Parallel()
	table := map[string]string{}
	ways(table, "{action:use_ability,item:medkit,target:pavel}", "use the medkit on pavel", "применение аптечки на Павле")
	checkScripts(t, d6Stage(t), table)
}

func TestALineThatUsesSomethingBelongsToThePlanAboveIt(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]bool{"активирую щит": true, "Использую маячок на Вере": true, "Ставлю кружку.": false, "Аптечки: 3": false} {
		if got := reader.For(d100.New()).Concerns(line); got != want {
			t.Errorf("%q: got %t, want %t", line, got, want)
		}
	}
}

func TestAThingThatIsOnlyNamedIsNotUsed(t *testing.T) {
	t.Parallel()
	table := map[string]string{}
	ways(table, "unknown_action", "прикрываю Веру", "лечу к Вере", "отправляю аптечку Вере")
	ways(table, "unknown_word", "кидаю дым между баррикадой и мутантами")
	ways(table, "command_incomplete", "стреляю в Шрама, у меня ещё граната", "целюсь, дым")
	checkScripts(t, equipped(t, d100.New(), d100Things, pack...), table)
}

func TestARushWithAKnifeIsABlow(t *testing.T) {
	t.Parallel()
	const (
		knife = `{"weapons": [{"id": "gun", "name": "Пистолет", "class": "pistol", "damage": "1d6"}, {"id": "knife", "name": "Нож", "class": "light_melee", "damage": "1d6"}]}`
		stabs = "{action:strike,target:boss,weapon:knife}"
	)
	table := map[string]string{}
	ways(table, stabs, "кидаюсь на Шрама с ножом", "бросаюсь на Шрама с ножом и бью")
	ways(table, stabs+",{action:take_cover,cover:light}", "кидаюсь на Шрама с ножом и ухожу в лёгкое укрытие")
	ways(table, "{action:shoot,target:boss,weapon:gun}", "беру пистолет в руку и стреляю в Шрама", "из пистолета в Шрама, остался один нож")
	ways(table, stabs+",{action:shoot,target:m1}", "кидаюсь на Шрама с ножом, потом стреляю в Мутанта-1")
	checkScripts(t, equipped(t, d6.New(), knife, pack...), table)
}

func TestACustomActionThatIsOfferedKeepsOnlyItsOwnWords(t *testing.T) {
	t.Parallel()
	s := equipped(t, d100.New(), d100Things, pack...)
	for _, text := range []string{"танцую джигу;", "танцую джигу."} {
		_, err := s.Script(text)
		if got, want := briefScript(s.Script(reader.AsMistake(err).Rewrites[0])), "{action:custom,text:танцую джигу}"; got != want {
			t.Errorf("%q offers %s, want %s", text, got, want)
		}
	}
}

func TestABandageComesFromTheMedkit(t *testing.T) {
	t.Parallel()
	const cures = `{"items": [{"id": "stim", "name": "Стимулятор", "use": {"changes": [{"kind": "heal", "amount": "1d6"}]}},
		{"id": "medkit", "name": "Аптечка", "use": {"changes": [{"kind": "heal", "amount": "1d6"}]}}]}`
	checkScripts(t, equipped(t, d6.New(), cures, pack...), map[string]string{
		"бинтую Веру": "{action:use,item:medkit,target:vera}",
		"лечу Веру":   "ambiguous_word",
	})
}
