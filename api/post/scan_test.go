package post

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
)

// codeOf gives a mistake's code, and its suggestion after an arrow.
func codeOf(err error) string {
	e, _ := errors.AsType[*domain.Error](err)
	if wrong, _ := errors.AsType[misspelling](err); wrong.nearest != "" {
		return e.Code.ID + " -> " + wrong.nearest
	}
	return e.Code.ID
}

func TestScan(t *testing.T) {
	t.Parallel()
	const one = "roll: 2d6"
	for text, want := range map[string]string{
		"Просто пост [b]без[/b] команд, [ход мысли] и [test](https://example.org)": "",
		"[бросок]2d6[/roll] и [ТЕСТ=\"Вера\"] Сила [/Тест]":                        one + " | test=Вера: Сила",
		"[ roll ]\u00a02d\u00ad6\r\n[ / roll ]":                                    one,
		"[заявка=Вера]Встать\r\nЛечь\rБег[/заявка]":                                "plan=Вера: Встать\nЛечь\nБег",
		`\[roll\]2d6\*2\[/roll\]`:                  "roll: 2d6*2",
		"[roll]2d6 *2[/roll] [roll]2d6*2*3[/roll]": "roll: 2d6 *2 | roll: 2d6*2*3",

		"[roll][b][color=#f00]2d6[/color][/b][/roll]":          one,
		"[roll]**2d6**[/roll][roll]*2d6*[/roll]":               one + " | " + one,
		"[roll]`2d6`[/roll] [roll]<b>2d6</b>&nbsp;[/roll]":     one + " | " + one,
		"[plan]_Aim_ 2<br>all_out_attack[/plan]":               "plan: Aim 2\nall_out_attack",
		"[plan][list][*]Aim[*]Stand[/list][/plan]":             "plan: Aim\nStand",
		"[spoiler][hide=5][roll]2d6[/roll][/hide][/spoiler]":   one,
		"~~~~~~\n[roll]2d6[/roll]\n~~~~~~":                     one,
		"тяж`ло [roll]2d6[/roll] 3 < 4 [poll]а[/poll] [текст]": one,

		"[quote=a][QUOTE][roll]1d4[/roll][/quote][roll]1d8[/roll][/quote][roll]2d6[/roll]": one,
		`[quote="[GM] Ян, post:3"][roll]1d4[/roll][/quote][roll]2d6[/roll]`:                one,
		`[quote author=Ян link=1][roll]1d4[/roll][/quote] [цитата][ход][/цитата]`:          "",
		"[code][/quote][quote][roll]1d4[/roll][/code][roll]2d6[/roll]":                     one,
		"[quote][code][/quote][/code][roll]1d4[/roll][/quote][/quote][roll]2d6[/roll]":     one,
		"> [roll]1d4[/roll]\n > > [roll]1d8[/roll]\n[roll]2d6[/roll]":                      one,
		"```text\n[roll]1d4[/roll]\n```\n~~~\n[roll]1d8[/roll]\n~~~\n[roll]2d6[/roll]":     one,
		"`[roll]1d4[/roll]` ``a`[roll]1d8[/roll]`` ```[roll]1d8[/roll]```[roll]2d6[/roll]": one,
		"<blockquote class=q>[roll]1d4[/roll]</blockquote><pre>[ход]</pre>":                "",

		"[[b]roll[/b]]2d6[/<span lang=\"en\">roll</span>]":                  one,
		"&#91;roll&nbsp;&#93;2d6&lsqb;/**roll**&rsqb;":                      one,
		"[r\u043ell]2d6[/roll] [т\u0065\u0063т=[b]Вера[/b]]Сила[/тест]":     one + " | test=Вера: Сила",
		"[roll]2d6 &amp;lt; &lt;b&gt;[/roll]":                               "roll: 2d6 &lt; <b>",
		"<p>&gt; [roll]1d4[/roll]</p><p class=a>[roll]2d6[/roll]</p>":       one,
		"[plan][s]Aim[/s] <del>Run</del> ~~Jump~~ Stand[/plan]":             "plan: Stand",
		">_< д`Арк бьёт [roll]2d6[/roll], и д`Арк уходит":                   one,
		"[quote Ян][ход][/quote:1a][q][roll]1d4[/roll][/q][roll]2d6[/roll]": one,

		"[roll]2d6\nи дальше текст":                      "roll! tag_unclosed",
		"[roll]1d4[roll]2d6[/roll]":                      "roll! tag_unclosed | " + one,
		"[roll]2d6[/test]":                               "roll! tag_unclosed",
		"2d6[/roll]":                                     "roll! tag_unopened",
		"[заяфка]Встать[/заяфка]":                        "plan! tag_unknown -> заявка",
		"[roll]2d6[/roll][quote]а[roll]1d4[/roll]":       one + " | roll! quote_unclosed",
		"[roll]" + strings.Repeat("я", 2001) + "[/roll]": "roll! command_too_long",
	} {
		var found []string
		for _, c := range scan(text) {
			if c.tag = c.kind; c.fault != nil {
				found = append(found, c.kind+"! "+codeOf(c.fault))
			} else {
				found = append(found, c.label())
			}
		}
		if HasCommands(text) != (want != "") {
			t.Errorf("%.100q: HasCommands is wrong", text)
		}
		if diff := cmp.Diff(want, strings.Join(found, " | ")); diff != "" {
			t.Errorf("%.100q (-want +got):\n%s", text, diff)
		}
	}
}

func TestReadRoll(t *testing.T) {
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
		"2d6, 1d4":                        "bad_expression",
		"1d6+1,5":                         "bad_expression",
		"2 в6":                            "bad_expression",
		"2d6 х 2":                         "bad_expression",
		"2d6 X2 урон":                     "bad_expression",
		"2d6 ÷ 2":                         "bad_expression",
		"2d6 хват":                        "2d6|хват",
		"2d6урон":                         "bad_expression",
		"1001d6":                          "bad_expression",
		"5":                               "command_empty",
		"":                                "command_empty",
	} {
		expression, reason, err := readRoll(body)
		var got string
		if err != nil {
			got = codeOf(err)
		} else {
			got = expression.String() + "|" + reason
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func FuzzPost(f *testing.F) {
	f.Add("[roll]2д6+1 урон[/roll] [тест=Вера]Уклонение, тяжело, -10 скользко, против Олег Сила: провал[/тест]")
	f.Add("[заявка]Прицеливание 2; Бег в (1,5; -4)\r\nОгонь на подавление по 10,0 радиус 3; микро: кричит[/заявка]")
	f.Add("[ход]Особое действие 2 ОД, тест Сила: ломает дверь; Занять укрытие слабое; раунд 2[/ход]")
	f.Add("[quote=\"[a]\"]> `x` ```[/quote] \\[plan\\]<b>Shoot</b> rat_1 with gun[/plan][/rol]")
	vocabularies := []*vocabulary{d100Words(f), d6Words(f)}
	f.Fuzz(func(t *testing.T, text string) {
		commands := scan(text)
		for _, c := range commands {
			if utf8.RuneCountInString(c.key()) == 0 || tagNamed(c.kind).ID == "" {
				t.Errorf("%q gives a command of no kind", text)
			}
			_, _, _ = readRoll(c.body)
			for _, v := range vocabularies {
				_, _, _ = v.body(c.body, v.sheet.Tests(), sectionOf(v.sheet, "items"))
				s, _ := v.script(c.body)
				for _, action := range s.actions {
					if !action.IsValid() {
						t.Errorf("%q gives the action %s", c.body, action)
					}
				}
			}
		}
		shown := asShown(text)
		if quoted := scan("> " + strings.ReplaceAll(shown, "\n", "\n> ")); len(quoted) > 0 && asShown(shown) == shown {
			t.Errorf("quoted, %q still gives %v", text, quoted)
		}
		if got := scan("[roll]1d6[/roll]\n" + text); len(got) != len(commands)+1 {
			t.Errorf("%q gives %d commands, and %d after one more", text, len(commands), len(got))
		}
	})
}

func BenchmarkScan(b *testing.B) {
	for name, piece := range map[string]string{
		"prose": "Вера пригибается. ", "brackets": "[", "backticks": "` `` ", "quotes": "[quote]", "closers": "[/abcd]",
	} {
		text := firstRunes(strings.Repeat(piece, MaxText), MaxText)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				scan(text)
			}
		})
	}
}
