package command_test

import (
	"errors"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/internal/command"
	"roundkeeper/internal/markup"
)

// listed writes each command as its kind, whose it is, and its words or its fault.
// A ? marks each degree of doubt.
func listed(commands []command.Command) string {
	var all []string
	for _, c := range commands {
		c.Tag = c.Kind + strings.Repeat("?", int(c.Doubt))
		e, faulty := errors.AsType[*domain.Error](c.Fault)
		switch tag, misspelt := errors.AsType[command.Misspelling](c.Fault); {
		case misspelt:
			all = append(all, c.Kind+"! "+e.Code.ID+" -> "+tag.Nearest)
		case faulty:
			all = append(all, c.Kind+"! "+e.Code.ID)
		default:
			all = append(all, c.Opening()+": "+c.Body)
		}
	}
	return strings.Join(all, " | ")
}

// twoVerbs is the lexicon of a game that has no others.
type twoVerbs struct{}

func (twoVerbs) Opens(line string) bool { return strings.HasPrefix(line, "Стреляю") }

func (twoVerbs) Concerns(line string) bool {
	line = strings.ToLower(line)
	return strings.Contains(line, "стреляю") || strings.Contains(line, "бегу")
}

func natural(text string, language markup.Language) string {
	return listed(command.Natural(markup.Read(text, language), twoVerbs{}))
}

func TestTags(t *testing.T) {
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
		"> [roll]1d4[/roll]\n > > [roll]1d8[/roll]\n\n[roll]2d6[/roll]":                    one,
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

		"Если <10, бегу: [roll]2d6[/roll] -> вперёд":      one,
		">_< [roll]2d6[/roll] >_<":                        one,
		"a <b [roll]2d6[/roll] c> d":                      one,
		`[roll]2d6 <img src="smile.png" alt=":)">[/roll]`: one,
		"[roll=1d100]причина[/roll] [roll=d6][/roll]":     "roll: 1d100: причина | roll: d6",
		"[roll=д6]2d6[/roll]":                             "roll=д6: 2d6",

		"> цитата\n[roll]1d4[/roll] лениво\n\n[roll]2d6[/roll]":                    one,
		"- пункт\n  > [roll]1d4[/roll]\n1. > [roll]1d8[/roll]\n\n[roll]2d6[/roll]": one,
		"Пример:\n\n    [roll]1d4[/roll]\n\t[roll]1d8[/roll]\n\n[roll]2d6[/roll]":  one,
		"Абзац\n    [roll]2d6[/roll]":                                              one,
		"[roll]\n\n    2d6\n[/roll]":                                               one,
		"[quote]\n> а\n[/quote]\n[roll]2d6[/roll]":                                 one,
		"Заявка: стреляю":                                                          "",
	} {
		if got := listed(command.Tagged(markup.Read(text, markup.Typed))); got != want {
			t.Errorf("%.100q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestBBCodeHasNoIndentedCodeOrLazyQuotes(t *testing.T) {
	t.Parallel()
	const text = "> [roll]1d4[/roll]\n[roll]1d6[/roll]\n\n    Заявка: бегу"
	if got, want := natural(text, markup.BBCode), "roll: 1d6 | plan: бегу"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLabels(t *testing.T) {
	t.Parallel()
	const run = "plan: бегу"
	for text, want := range map[string]string{
		"Вера медлит.\n\n[b]Заявка:[/b] бегу\n\nВот и всё, стреляю": run,
		"**ЗАЯВКА**: бегу":                            run,
		"*Заявка:* бегу":                              run,
		"### Заявка\n\nбегу":                          run,
		"(( оффтоп: заявка - бегу ))":                 run,
		"/заявка бегу":                                run,
		"Моя заявка на этот раунд (2 ОД): бегу":       run,
		"[spoiler=Заявка]\nбегу\n[/spoiler]стреляю":   run,
		"[spoiler]Заявка: бегу[/spoiler]стреляю":      run,
		"[s]Заявка: стреляю[/s]\nЗаявка: бегу":        run,
		"Заявка: бегу\nВера вздыхает.":                run,
		"Заявка: бегу\n— Стреляю! — врёт она.":        run,
		"Заявка: `бегу`":                              run,
		"Заявка:\nДействия: бегу":                     run,
		"Заявка: [заявка]бегу[/заявка]":               run,
		"[spoiler=Заявка][plan]бегу[/plan][/spoiler]": run,
		"[заявка]бегу\n\nДальше проза":                run,
		"[заявка]бегу[/ход]":                          run,

		"Заявка: бегу\n\nСтреляю":                    "plan: бегу\nСтреляю",
		"Заявка: бегу\nпотом стреляю":                "plan: бегу\nпотом стреляю",
		"Заявка:\n1. лечь\n\n2. встать\n\nКонец.":    "plan: 1. лечь\n2. встать",
		"Заявка: бегу\n\nОн бежал.\n\nМикро: кричу":  "plan: бегу\nМикро: кричу",
		"Заявка: бегу\nРеакция — уворот\nТест: Сила": "plan: бегу\nРеакция — уворот | test: Сила",
		"Реакция: уворот\nЗаявка: бегу":              "react: уворот | " + run,
		"Заявка на раунд 2: бегу":                    "plan: round 2; бегу",
		"Ход Волкова: бегу\n\nТест (Анна): Сила":     "turn=Волкова: бегу | test=Анна: Сила",
		"Бросок: урон [roll]2d6[/roll]\n/roll 1d4":   "roll: 2d6 | roll: 1d4",
		"Заявка: бегу [roll]2d6[/roll]":              run + " | roll: 2d6",
		"Автопилот: выкл\n\nПокупка: Сила":           "orders: Автопилот: выкл | buy: Сила",
		"Вера, раунд 1: Бег":                         "plan?: Вера, раунд 1: Бег",
		"Ход №2: стреляю":                            "turn: стреляю",
		"Ход 1: целюсь\nХод 2: стреляю":              "turn: целюсь\nстреляю",
		"Раунд 2, заявка: стреляю":                   "plan: round 2; стреляю",
		"Итого: три аптечки":                         "plan?: три аптечки",
		"Ход мыслей ясен":                            "turn??: мыслей ясен",
		"Заявка:\n[code]\nбегу\n[/code]":             "plan: ",
		"[quote]Ян писал\nЗаявка: бегу":              "plan! quote_unclosed",
		"Заявка: " + strings.Repeat("я", 2001):       "plan! command_too_long",

		"Она сказала. Заявка: бегу":       "",
		"— Заявка: бегу":                  "",
		"`Заявка: бегу`":                  "",
		"> Заявка: бегу\nЗаявка: стреляю": "",
		"Заявка будет завтра?":            "",
		"Ходы: бегу\nМикро: кричу":        "",
	} {
		if got := natural(text, markup.Typed); got != want {
			t.Errorf("%.100q:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestRenderedPosts(t *testing.T) {
	t.Parallel()
	const run = "plan: бегу"
	for text, want := range map[string]string{
		`<p><strong>Заявка:</strong>&nbsp;бегу <img src="a.gif" alt=":D"></p><p>стреляю</p>`:                         run,
		`<div class="quote-box spoiler-box"><div onclick="x">Заявка</div><blockquote><p>бегу</p></blockquote></div>`: run,
		`<div class="quote-box spoiler-box"><div>Кубы</div><blockquote><p>[roll]1d6[/roll]</p></blockquote></div>`:   "roll: 1d6",
		`<details><summary>Заявка</summary><blockquote>стреляю</blockquote><p>бегу</p></details>`:                    run,
		`<p>Заявка:</p><ol><li><p>лечь</p></li><li>встать</li></ol><p>Конец.</p>`:                                    "plan: лечь\nвстать",
		`<p>Заявка: <del>стреляю</del> бегу</p>`:                                                                     run,
		"<p>Заявка:\nбе<b>гу</b><br>&gt; Ход: стреляю</p>":                                                           run,
		`<p>[roll]1d6 &lt;b&gt; &amp;lt;[/roll] &lt;code&gt;[roll]1d4[/roll]</p>`:                                    "roll: 1d6 <b> &lt; | roll: 1d4",

		`<p>Вера ждёт.<span style="display: block; text-align: right">Заявка: бегу</span>Конец.</p>`:                                       run,
		`<p>Бросок: 1d6[nick]Ян[/nick][icon]a.png[/icon][sign]Девиз<br>Бросок: 1d4[/sign]</p>`:                                             "roll: 1d6",
		`<p>Заявка:</p><div class="hvmask"><p>[lz]стреляю[/lz]</p></div><p>бегу</p>`:                                                       run,
		`<div class="bbCodeSpoiler"><button>Спойлер: <span class="bbCodeSpoiler-button-title">Заявка</span></button><div>бегу</div></div>`: run,

		`<div class="quote-box answer-box"><cite>Ян</cite><blockquote><p>Заявка: бегу</p></blockquote></div>`:              "",
		`<blockquote><div class="quote-box spoiler-box"><div>Заявка</div><blockquote>бегу</blockquote></div></blockquote>`: "",
		`<div class="code-box"><pre>[roll]1d6[/roll]</pre></div><code>[roll]1d6[/roll]</code>`:                             "",
		`<dl class="post-sig"><dd>Заявка: бегу</dd></dl><script>[roll]1d6[/roll]</script><!-- [roll]1d6[/roll] -->`:        "",
	} {
		if got := natural(text, markup.HTML); got != want {
			t.Errorf("%.100q:\n got %q\nwant %q", text, got, want)
		}
	}
}
