package post

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

const olegID = "00000000-0000-0000-0000-000000000002"

// wordsOf is the vocabulary of Вера, who has the game's sample sheet.
func wordsOf(tb testing.TB, ruleset game.Ruleset) *vocabulary {
	tb.Helper()
	rules, err := ruleset.With(nil)
	if err != nil {
		tb.Fatal(err)
	}
	sheet, err := rules.ParseSheet(ruleset.Reference().SampleSheet)
	if err != nil {
		tb.Fatal(err)
	}
	figure := func(id, name string) game.Figure {
		return game.Figure{Standing: game.Standing{Ref: game.Ref{ID: id, Name: name}}, Sheet: sheet}
	}
	view := game.View{Covers: []game.Cover{{ID: "ящик"}, {ID: "old-wall"}}, Combatants: []game.Figure{
		figure("rat-1", "Крыса-1"), figure("rat-2", "Крыса-2"), figure("rat-12", "Крыса-12"),
		figure("boss", "Хромой Пётр"), figure("twin-a", "Близнец"), figure("twin-b", "Близнец"),
	}}
	e := examiner{ref: ruleset.Reference(), lang: domain.Russian, characters: []campaign.CharacterView{
		{ID: domain.ID{15: 2}, Name: "Олег", Sheet: sheet}, {ID: domain.ID{15: 3}, Name: "Крыса"},
	}}
	return newVocabulary(e, view, figure("vera", "Вера"))
}

func d100Words(tb testing.TB) *vocabulary { tb.Helper(); return wordsOf(tb, d100.New()) }
func d6Words(tb testing.TB) *vocabulary   { tb.Helper(); return wordsOf(tb, d6.New()) }

// brief writes JSON without its quotes, to keep the tables below readable.
func brief(v any) string { return strings.ReplaceAll(string(wire.Encode(v)), `"`, "") }

func checkScripts(t *testing.T, v *vocabulary, table map[string]string) {
	t.Helper()
	for body, want := range table {
		s, err := v.script(body)
		got := strings.TrimSuffix(strings.TrimPrefix(brief(s.actions), "["), "]")
		if len(s.micro) > 0 {
			got += " " + brief(s.micro)
		}
		if err != nil {
			got = codeOf(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q (-want +got):\n%s", body, diff)
		}
	}
}

func TestPlansAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	const aimAndShoot = "{action:aim},{action:shoot,target:rat-1}"
	checkScripts(t, d100Words(t), map[string]string{
		"Прицеливание; Простой выстрел Крыса-1":              aimAndShoot,
		"1. прицеливание\n2) ПРОСТОЙ  ВЫСТРЕЛ по «Крысе–1».": aimAndShoot,
		"Aim, then shoot at rat-1 (1 AP)":                    aimAndShoot,
		"Лечь; микро: кричит «стой; назад»":                  "{action:drop_prone} [кричит «стой; назад»]",
		"Прицеливание 2":                                     "{action:aim,ap:2}",
		"Перезарядка самопала 2ОД":                           "{action:reload,ap:2,weapon:pistol}",
		"Простой выстрел в Крысу 12 из самопала в голову":    "{action:shoot,location:head,target:rat-12,weapon:pistol}",
		"attack target=boss weapon=unarmed location=legs":    "{action:attack,location:legs,target:boss,weapon:unarmed}",
		"Натиск к Хромому Петру тесаком по ногам":            "{action:charge,location:legs,target:boss,weapon:cleaver}",
		"Стремительная атака Крыса-1 и Крыса-2":              "{action:swift_attack,targets:[rat-1,rat-2]}",
		"Беглый огонь Крыса-1, Крыса-2, Крыса-12":            "{action:burst,spread:[rat-2,rat-12],target:rat-1}",
		"Передвижение к Крыса-1":                             "{action:move,toward:rat-1}",
		"Move to rat-1; Disengage away from rat-2":           "{action:move,toward:rat-1},{action:disengage,away_from:rat-2}",
		"Бег в 12,4": "{action:run,to:{x:12,y:4}}",
		"Бег в точку -1.5, −4 (2 ОД)":                             "{action:run,to:{x:-1.5,y:-4}}",
		"Бег в (1,5; -2,25); Встать":                              "{action:run,to:{x:1.5,y:-2.25}},{action:stand}",
		"Бег 1,5 2,5":                                             "{action:run,to:{x:1.5,y:2.5}}",
		"Run to 3 4":                                              "{action:run,to:{x:3,y:4}}",
		"Перебежка к ящику":                                       "{action:dash,cover:ящик}",
		"Dash behind the old wall":                                "{action:dash,cover:old-wall}",
		"Передвижение в укрытие":                                  "{action:move,cover:nearest}",
		"Бег к ближайшему укрытию":                                "{action:run,cover:nearest}",
		"Огонь на подавление по 10,0 радиус 3":                    "{action:suppress,area:{at:{x:10,y:0},radius:3}}",
		"overwatch radius 2,5 m at -3,0 burst":                    "{action:overwatch,area:{at:{x:-3,y:0},radius:2.5},mode:burst}",
		"Манёвр Крыса-1 к Крыса-2, следом":                        "{action:manoeuvre,follow:true,target:rat-1,toward:rat-2}",
		"Подготовка: убрать самопал, достать факел":               "{action:ready,draw:torch,stow:pistol}",
		"Подготовка тесак вместо самопала":                        "{action:ready,draw:cleaver,stow:pistol}",
		"Лечь, микро: кричит «Ложись!», машет; micro бросает нож": "{action:drop_prone} [кричит «Ложись!», машет,бросает нож]",
		"Особое действие: ломает дверь":                           "{action:custom,text:ломает дверь}",
		"Особое действие 2 ОД, факел по 3,0 радиус 1, тест Ловкость тяжело: кидает: сильно": "{action:custom,ap:2," +
			"area:{at:{x:3,y:0},radius:1},item:torch,test:{characteristic:agility,difficulty:hard},text:кидает: сильно}",
		"Особое действие (2 ОД) ломает 3 двери": "{action:custom,ap:2,text:ломает 3 двери}",
		"пас": "",

		"Пр\u006fстой выстрел \u004bрыса-1": "{action:shoot,target:rat-1}",
		"Прицеливание–2":                    "{action:aim,ap:2}",
		"Бег в —3, \u20114":                 "{action:run,to:{x:-3,y:-4}}",
		"Бег — 3,4":                         "{action:run,to:{x:3,y:4}}",
		"Бег в - 3,4":                       "bad_point",

		"":             "command_empty",
		"Прицеливанье": "unknown_action -> Прицеливание",
		"Простой выстрл Крыса-1":          "unknown_action -> Простой выстрел",
		"Выстрел Крыса-1":                 "unknown_action -> Простой выстрел",
		"Щщщ":                             "unknown_action",
		"Простой выстрел Крысо-2":         "unknown_word -> Крыса-2",
		"Простой выстрел Крыса-1 самапал": "unknown_word -> Самопал",
		"Простой выстрел Вера-3":          "unknown_word -> Вера",
		"Простой выстрел Близнец":         "ambiguous_word",
		"Простой выстрел Крыса-1 Крыса-2": "duplicate",
		"Отступление Крыса-1":             "direction_needed",
		"Бег от 1,2":                      "unknown_word",
		"Бег в 12":                        "bad_point",
		"Бег в 1,5,4":                     "bad_point",
		"Огонь на подавление по 10,0":     "command_incomplete",
	})
}

func TestTurnsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	checkScripts(t, d6Words(t), map[string]string{
		"Выстрел по Крысе-1 из винтовки; Удар Крыса-2 кулаком": "{action:shoot,target:rat-1,weapon:rifle},{action:strike,target:rat-2,weapon:unarmed}",
		"Занять укрытие":                            "{action:take_cover}",
		"Занять укрытие тяжелое, Смена обоймы":      "{action:take_cover,cover:heavy},{action:reload}",
		"Занять среднее укрытие; Выстрел rat-1":     "{action:take_cover,cover:medium},{action:shoot,target:rat-1}",
		"Использование способности аптечку на себя": "{action:use_ability,item:medkit,target:vera}",
		"take_cover none": "{action:take_cover,cover:none}",
		"Использование способности Медицина, средне":         "{ability:Медицина,action:use_ability,difficulty:medium}",
		"Use an ability: medkit on Хромой Пётр":              "{action:use_ability,item:medkit,target:boss}",
		"Использование способности Взлом замков (Интеллект)": "{ability:Взлом замков,action:use_ability,characteristic:intelligence}",
		"Особое действие 3, тест Спасбросок 5: держится":     "{action:custom,ap:3,test:{save:true,threshold:5},text:держится}",
		"Использование способности Медецина, Интеллект":      "unknown_word -> Медицина",
	})
}

func TestEveryActionCanBeNamed(t *testing.T) {
	t.Parallel()
	for _, v := range []*vocabulary{d100Words(t), d6Words(t)} {
		for _, action := range v.ref.Actions {
			want := "{action:" + action.ID + "}"
			checkScripts(t, v, map[string]string{action.ID: want, strings.ToUpper(action.Name): want, action.NameEN: want})
		}
	}
}

// A field that a game adds to an action needs words here too.
func TestEveryFieldCanBeWritten(t *testing.T) {
	t.Parallel()
	examples := map[string]string{
		"target": "rat-1", "targets": "rat-1", "spread": "rat-1 rat-2", "toward": "к rat-1", "away_from": "от rat-1",
		"to": "1,2", "area": "1,2 r 3", "ap": "1", "follow": "follow", "test": "test strength", "text": "",
	}
	for _, v := range []*vocabulary{d100Words(t), d6Words(t)} {
		for _, action := range v.ref.Actions {
			for _, field := range action.Takes {
				if field == "place" { // every place is a cover, and is written as one
					continue
				}
				words, known := examples[field]
				if terms := v.terms[field]; len(terms) > 0 {
					words, known = field+" "+terms[0].text, true
				}
				body := action.Name + " " + words
				if action.ID == "custom" {
					body += ": что-то"
				}
				if s, err := v.script(body); !known || err != nil || !strings.Contains(brief(s.actions), ","+field) && !strings.Contains(brief(s.actions), "{"+field) {
					t.Errorf("%q gives %s, %v; want the field %s", body, brief(s.actions), err, field)
				}
			}
		}
	}
}

func TestTestsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for v, table := range map[*vocabulary]map[string]string{
		d100Words(t): {
			"Уклонение, тяжело":                   "{difficulty:hard,skill:dodge}",
			"уклонение: ТЯЖЁЛО":                   "{difficulty:hard,skill:dodge}",
			"на Ловкость (полумрак) — в темноте":  "{characteristic:agility,light:dim} в темноте",
			"Сила воли, Вроде, должно получиться": "{characteristic:willpower,difficulty:ordinary}",
			"Сила -10 скользко, лом +20, +5":      "{characteristic:strength,modifiers:[{name:скользко,value:-10},{name:лом,value:20},{name:модификатор,value:5}]}",
			"Взлом замков, Ловкость":              "{characteristic:agility,skill:Взлом замков}",
			"Сила, помогает Олег":                 "{characteristic:strength,helpers:[" + olegID + "]}",
			"Сила против Олега":                   "{against:{character:" + olegID + ",characteristic:strength},characteristic:strength}",
			"dodge vs Олег melee, easy":           "{against:{character:" + olegID + ",characteristic:melee,difficulty:easy},skill:dodge}",
			"проверка Ловкости - лезу наверх":     "{characteristic:agility} лезу наверх",
			"на Силу воли - тяжело: держусь":      "{characteristic:willpower,difficulty:hard} держусь",
			"Сила + 10, лом —5":                   "{characteristic:strength,modifiers:[{name:модификатор,value:10},{name:лом,value:-5}]}",
			"Сила – 10":                           "sign_needed",
			"Уклонение — тяжило":                  "unknown_word -> Тяжело",
			"Сила против Крысы":                   "secret_sheet",
			"Уклонние, Ловкость":                  "unknown_word -> Уклонение",
			"Уклонение, тяжко":                    "unknown_word -> Тяжело",
			"Уклонение, просто, тяжело":           "duplicate",
			"": "command_empty",
		},
		d6Words(t): {
			"Медицина, сложно":       "{ability:Медицина,difficulty:hard}",
			"Стрельба":               "{stat:shooting}",
			"Пилотирование (мехи)":   "{stat:pilot_mech}",
			"Спасбросок, порог 5":    "{save:true,threshold:5}",
			"Аптечка на Олега":       "{item:medkit,patient:" + olegID + "}",
			"Взлом, Интеллект: сейф": "{ability:Взлом,characteristic:intelligence} сейф",
		},
	} {
		for body, want := range table {
			read, reason, err := v.body(body, v.sheet.Tests(), sectionOf(v.sheet, "items"))
			got := strings.TrimSpace(brief(read.raw()) + " " + reason)
			if err != nil {
				got = codeOf(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%q (-want +got):\n%s", body, diff)
			}
		}
	}
}
