package reader_test

import (
	"strings"
	"testing"

	"roundkeeper/internal/reader"
)

func TestTestsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for s, table := range map[*stage]map[string]string{
		new(d100Stage(t)): {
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
			"Уклонение — тяжило":                  "{difficulty:hard,skill:dodge}",
			"Сила против Крысы":                   "secret_sheet",
			"Уклонние, Ловкость":                  "{characteristic:agility,skill:dodge}",
			"Уклонение, тяжко":                    "unknown_word -> Тяжело",
			"Уклонение, просто, тяжело":           "duplicate",
			"": "command_empty",

			"Сила, очень тяжело":         "unknown_word",
			"Сила, легко ломаю дверь":    "{characteristic:strength} легко ломаю дверь",
			"Сила — тяжело: 2 попытка":   "{characteristic:strength,difficulty:hard} 2 попытка",
			"Сила Олега":                 "unknown_word -> Олег",
			"лазание (Сила)":             "{characteristic:strength,skill:лазание}",
			"навык стрельбы":             "{characteristic:shooting}",
			"кидаю на восприятие":        "{characteristic:perception}",
			"прислушиваюсь, Восприятие":  "{characteristic:perception} прислушиваюсь",
			"Сила, ломаю дверь":          "{characteristic:strength} ломаю дверь",
			"Сила (ломаю дверь)":         "{characteristic:strength} (ломаю дверь)",
			"Уворот (Ловкость)":          "{characteristic:agility,skill:dodge}",
			"Ловкость (37)":              "{characteristic:agility}",
			"умение плавание, Сила":      "{characteristic:strength,skill:плавание}",
			"плавание сила":              "unknown_word",
			"Сила, тяжело (-20)":         "{characteristic:strength,difficulty:hard}",
			"Сила +20 рутина":            "{characteristic:strength,difficulty:routine}",
			"Сила, тяжело, -20 скользко": "{characteristic:strength,difficulty:hard,modifiers:[{name:скользко,value:-20}]}",
			"Сила, тяжело (-10)":         "undecided",
			"Сила или Ловкость":          "unknown_word",
		},
		new(d6Stage(t)): {
			"Медицина, сложно":       "{ability:Медицина,difficulty:hard}",
			"Медицина (3д6)":         "{ability:Медицина,difficulty:medium}",
			"Медицина, сложно (2д6)": "duplicate",
			"Стрельба":               "{stat:shooting}",
			"Пилотирование (мехи)":   "{stat:pilot_mech}",
			"Спасбросок, порог 5":    "{save:true,threshold:5}",
			"Аптечка на Олега":       "{item:medkit,patient:" + olegID + "}",
			"Взлом, Интеллект: сейф": "{ability:Взлом,characteristic:intelligence} сейф",
		},
	} {
		for text, want := range table {
			read, err := s.examiner.Test(text, s.vera)
			got := strings.TrimSpace(brief(read.Terms) + " " + read.Reason)
			if err != nil {
				got = codeOf(err)
			}
			if got != want {
				t.Errorf("%q:\n got %s\nwant %s", text, got, want)
			}
			reading := s.examiner.Say(s.vera.Sheet, read.Terms)
			for _, said := range []string{"Вера: " + reading.RU + " — «зачем: так»", "Вера: " + reading.EN} {
				if again, failed := s.examiner.Test(said, s.vera); err == nil && (failed != nil || brief(again.Terms) != brief(read.Terms)) {
					t.Errorf("%q is said as %q, which reads as %s, %v", text, said, again.Terms, failed)
				}
			}
		}
	}
}

func TestRollsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		"2д6+1 урон":                      "2d6+1|урон",
		"2 к 6 + 1, урон":                 "2d6+1|урон",
		"d% — на удачу":                   "1d100|на удачу",
		"Урон: 4d6kh3 − 2":                "4d6kh3-2|Урон",
		"1d6+1 к 5 целям":                 "1d6+1|к 5 целям",
		"1d6 3 раза\nподряд":              "1d6|3 раза подряд",
		"(1d4 + 2) * 2.":                  "(1d4+2)*2|",
		"1d6 «на удачу»":                  "1d6|на удачу",
		"1d6 „на удачу“":                  "1d6|на удачу",
		"в голову (правой) Крысе-1: 2 d6": "2d6|в голову (правой) Крысе-1",
		"2d6 + урон":                      "bad_expression",
		"2d6 - 1d0":                       "bad_expression",
		"2d6, 1d4":                        "2d6| / 1d4|",
		"1d6+1,5":                         "bad_expression",
		"2 в6":                            "bad_expression",
		"2d6 х 2":                         "bad_expression",
		"2d6 X2 урон":                     "bad_expression",
		"2d6 ÷ 2":                         "bad_expression",
		"2d6 хват":                        "2d6|хват",
		"2d6урон":                         "bad_expression",
		"1001d6":                          "bad_expression",
		"1d10+2 урон, 1d10 локация":       "1d10+2|урон / 1d10|локация",
		"урон 1d10 + 1d5; куда: d100":     "1d10+1d5|урон / 1d100|куда",
		"3#1d100 на всех":                 "1d100|на всех / 1d100|на всех / 1d100|на всех",
		"2d6 — 1 попытка":                 "2d6|1 попытка",
		"2d6 - 2-й бросок":                "2d6|2-й бросок",
		"2d6 - 1 урон":                    "2d6-1|урон",
		"2d6 — 1":                         "2d6-1|",
		"1d10 урон 1d10 локация":          "undecided",
		"5":                               "command_empty",
		"":                                "command_empty",
	} {
		var rolls []string
		for _, text := range reader.SplitRolls(body, 50) {
			if expression, reason, err := reader.Roll(text); err != nil {
				rolls = append(rolls, codeOf(err))
			} else {
				rolls = append(rolls, expression.String()+"|"+reason)
			}
		}
		if got := strings.Join(rolls, " / "); got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}
