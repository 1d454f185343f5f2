package reader_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"roundkeeper/internal/command"
	"roundkeeper/internal/markup"
	"roundkeeper/internal/reader"
)

// wording is an action, and ways to say it. In both, %s stands for a combatant:
// in a way, by the letter of his case.
type wording struct {
	json string
	ap   int
	ways []string
}

var (
	d100Wordings = []wording{
		{"{action:aim}", 1, []string{"целюсь", "прицелилась", "Прицеливание", "take aim"}},
		{"{action:drop_prone}", 1, []string{"ложусь", "падаю на пол", "залечь", "drop prone"}},
		{"{action:reload,weapon:pistol}", 1, []string{"перезаряжаю самопал", "перезарядка самопала", "самопал перезарядить"}},
		{"{action:ready,draw:torch}", 1, []string{"достаю факел", "вытащить факел", "Подготовка: достать факел"}},
		{"{action:move,toward:%s}", 1, []string{"иду к D", "к D подошла", "Передвижение к D", "шагаю в сторону G"}},
		{"{action:move,cover:ящик}", 1, []string{"прячусь за ящик", "смещаюсь к ящику"}},
		{"{action:shoot,target:%s}", 1, []string{"стреляю в A", "выстрел по D", "в A пальнуть", "Простой выстрел N", "shoot N"}},
		{"{action:shoot,location:head,target:%s}", 1, []string{"стреляю D в голову", "выстрел в голову G", "выстрелила в A, в башку"}},
		{"{action:feint,target:%s}", 1, []string{"финт по D", "финчу A", "делаю обманный выпад против G"}},
		{"{action:trip,target:%s}", 1, []string{"подсекаю A", "подножка D", "сбиваю A с ног"}},
		{"{action:charge,target:%s}", 2, []string{"натиск на A", "иду в натиск на A", "чарджу A"}},
		{"{action:run,away_from:%s}", 2, []string{"убегаю от G", "бегом прочь от G", "Бег от G"}},
		{"{action:defensive_stance}", 2, []string{"ухожу в оборону", "защищаюсь", "Оборонительная позиция"}},
	}
	d6Wordings = []wording{
		{"{action:shoot,target:%s,weapon:rifle}", 2, []string{"стреляю из винтовки в A", "из винтовки по D", "Выстрел по D из винтовки", "shoot N with the rifle"}},
		{"{action:strike,target:%s,weapon:knife}", 2, []string{"бью A ножом", "ножом D", "пырнула A ножиком", "удар ножом по D"}},
		{"{action:strike,target:%s,weapon:unarmed}", 1, []string{"кулаком D", "пинаю A", "врезать D кулаком", "punch N"}},
		{"{action:reload,weapon:rifle}", 2, []string{"перезаряжаю винтовку", "меняю обойму в винтовке"}},
		{"{action:take_cover,cover:light}", 0, []string{"прячусь в слабое укрытие", "лёгкое укрытие", "занять слабое укрытие"}},
		{"{action:use_ability,item:medkit,target:pavel}", 3, []string{"лечу Павла", "аптечку Павлу", "использую аптечку на Павле"}},
	}
	// foes have an id, and then ways to name them in the cases N, G, D and A.
	foes = [][5]string{
		{"rat-1", "Крыса-1", "Крысы-1", "Крысе-1", "Крысу-1"}, {"rat-2", "К2", "второй крысы", "крысе номер два", "вторую крысу"},
		{"sergeant", "Сержант Волков", "Волкова", "сержанту Волкову", "сержанта"}, {"dog", "Пёс", "Пса", "псу", "пса"},
	}
	layouts = []struct{ before, between string }{
		{"", ", "}, {"", " и "}, {"сначала ", ", а потом "}, {"", ". Затем "}, {"", "; "}, {"", " + "}, {"\n- ", "\n- "}, {"%d) ", " %d) "}, {"\n%d. ", "\n%d. "},
	}
)

func pick[T any](rng *rand.Rand, all []T) T { return all[rng.IntN(len(all))] }

// randomScript fills a round's AP, with no action twice unless the game allows it.
func randomScript(rng *rand.Rand, wordings []wording, ap int, repeats bool) (text, want string) {
	var actions, used []string
	layout := pick(rng, layouts)
	for range 6 {
		w, foe := pick(rng, wordings), pick(rng, foes)
		id, _, _ := strings.Cut(w.json, ",")
		if w.ap > ap || !repeats && slices.Contains(used, id) {
			continue
		}
		ap, used, actions = ap-w.ap, append(used, id), append(actions, strings.Replace(w.json, "%s", foe[0], 1))
		joint := map[bool]string{true: layout.before, false: layout.between}[text == ""]
		words := strings.Fields(pick(rng, w.ways))
		for i, word := range words {
			if at := strings.Index("NGDA", strings.TrimSuffix(word, ",")); at >= 0 {
				words[i] = foe[at+1] + word[1:]
			}
		}
		text += strings.Replace(joint, "%d", fmt.Sprint(len(actions)), 1) + strings.Join(words, " ")
		if noted := !strings.Contains(w.json, "aim") && !strings.Contains(w.json, "reload"); noted && rng.IntN(3) == 0 {
			text += fmt.Sprintf(pick(rng, []string{" (%d ОД)", " — %d од", " [%d AP]"}), w.ap)
		}
	}
	return pick(rng, []func(string) string{strings.ToUpper, strings.ToLower, strings.TrimSpace})(text), strings.Join(actions, ",")
}

func TestRandomPlansReadBackHoweverTheyAreWorded(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(12, 1))
	plans, turns := map[string]string{}, map[string]string{}
	for range 400 {
		text, want := randomScript(rng, d100Wordings, 2, false)
		plans[text] = want
		text, want = randomScript(rng, d6Wordings, 5, true)
		turns[text] = want
	}
	checkScripts(t, d100Stage(t), plans)
	checkScripts(t, d6Stage(t), turns)
}

// Whatever is typed, nothing panics, each action is JSON, and a quote of the
// post holds no command.
func FuzzPost(f *testing.F) {
	f.Add("[roll]2д6+1 урон, 3#d4[/roll] [тест=Вера]Уклонение, тяжело (-20), -10 скользко, против Олег Сила: провал[/тест]")
	f.Add("Заявка: 1) целюсь 2 ОД 2) бег в (1,5; -4)\r\nподавление по 10,0 радиус 3; микро: кричит\nРеакция — уворот")
	f.Add("[spoiler=Ход]если К1 жива — три выстрела в неё, иначе не целясь бью Пса (2 ОД). Особое действие, тест Сила: «ломает»[/spoiler]")
	f.Add("<div class=spoiler-box><div>Покупка</div>+1 к медицине</div>[quote=\"[a]\"]> `x` ```[/quote] \\[plan\\]<b>Shoot</b> rat_1[/plan][/rol]")
	stages := []stage{d100Stage(f), d6Stage(f)}
	f.Fuzz(func(t *testing.T, text string) {
		bodies := []string{markup.Clean(text)}
		for _, language := range []markup.Language{markup.Typed, markup.HTML} {
			for _, c := range command.Natural(markup.Read(text, language), stages[0].Game) {
				bodies = append(bodies, c.Body)
			}
		}
		for _, body := range bodies {
			for _, roll := range reader.SplitRolls(body, 5) {
				_, _, _ = reader.Roll(roll)
			}
			for _, s := range stages {
				s.readEveryWay(t, body)
			}
		}
		lines := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n\r\u2028\u2029", r) })
		if quote := "> " + strings.Join(lines, "\n> "); !strings.ContainsAny(text, "<&[") {
			if found := command.Natural(markup.Read(quote, markup.Typed), stages[0].Game); len(found) > 0 {
				t.Errorf("quoted, %q still gives %v", text, found)
			}
		}
	})
}

func (s stage) readEveryWay(t *testing.T, text string) {
	t.Helper()
	_, _ = s.examiner.Test(text, s.vera)
	_, _ = s.Purchase(text, s.vera, nil)
	_, _ = s.Orders(text)
	_, _ = s.Reaction(text)
	s.Acts(text, true)
	script, err := s.Script(text)
	for _, rewrite := range reader.AsMistake(err).Rewrites {
		_, _ = s.Script(rewrite)
	}
	for _, action := range script.Actions {
		if !action.IsValid() {
			t.Errorf("%q gives the action %s", text, action)
		}
	}
	s.Say(script)
}
