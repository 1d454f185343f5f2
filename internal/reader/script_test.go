package reader_test

import (
	"errors"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/d100"
	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/reader"
)

const olegID = "00000000-0000-0000-0000-000000000002"

// stage is Вера, who has the game's sample sheet, in a fight.
type stage struct {
	*reader.Actor
	ref      *game.Reference
	view     game.View
	examiner *reader.Examiner
	vera     reader.Character
}

// newStage puts Вера at (0, 0), in melee with nobody. Крыса-1 is the nearest enemy.
// The view has only the field.
func newStage(tb testing.TB, ruleset game.Ruleset, view game.View) stage {
	tb.Helper()
	rules, err := ruleset.With(nil)
	if err != nil {
		tb.Fatal(err)
	}
	sheet, err := rules.ParseSheet(ruleset.Reference().SampleSheet)
	if err != nil {
		tb.Fatal(err)
	}
	for i, who := range [][3]string{
		{"vera", "Вера", "gang"}, {"rat-1", "Крыса-1", "rats"}, {"rat-2", "Крыса-2", "rats"}, {"rat-12", "Крыса-12", "rats"},
		{"boss", "Хромой Пётр", "rats"}, {"twin-a", "Близнец", "rats"}, {"twin-b", "Близнец", "rats"},
		{"sergeant", "Сержант Волков", "rats"}, {"dog", "Пёс", "rats"}, {"pavel", "Павел", "gang"},
	} {
		f := game.Figure{Standing: game.Standing{Ref: game.Ref{ID: who[0], Name: who[1]}, Side: who[2]}, Character: domain.ID{byte(i + 1)}, Sheet: sheet}
		if ruleset.Reference().Map {
			f.Position, view.Covers = &game.Point{X: 4 * float64(i)}, []game.Cover{{ID: "ящик", At: game.Point{Y: 10}}, {ID: "old-wall"}}
		}
		view.Combatants = append(view.Combatants, f)
	}
	g, vera := reader.For(ruleset), reader.Character{Ref: game.Ref{ID: "vera", Name: "Вера"}, Sheet: sheet}
	cast := []reader.Character{vera, {Ref: game.Ref{ID: olegID, Name: "Олег"}, Sheet: sheet}, {Ref: game.Ref{ID: "rat", Name: "Крыса"}}}
	return stage{g.Scene(view, 1, nil).Actor(view.Combatants[0]), ruleset.Reference(), view, g.Examiner(cast, domain.Russian), vera}
}

func d100Stage(tb testing.TB) stage { tb.Helper(); return newStage(tb, d100.New(), game.View{}) }
func d6Stage(tb testing.TB) stage   { tb.Helper(); return newStage(tb, d6.New(), game.View{}) }

// brief writes JSON without its quotes, to keep the tables readable.
func brief(v any) string { return strings.ReplaceAll(string(wire.Encode(v)), `"`, "") }

// codeOf gives a mistake's code, and its suggestion after an arrow.
func codeOf(err error) string {
	e, _ := errors.AsType[*domain.Error](err)
	if nearest := reader.AsMistake(err).Nearest; nearest != "" {
		return e.Code.ID + " -> " + nearest
	}
	return e.Code.ID
}

func briefScript(s reader.Script, err error) string {
	if err != nil {
		return codeOf(err)
	}
	got := strings.TrimSuffix(strings.TrimPrefix(brief(s.Actions), "["), "]")
	if len(s.Micro) > 0 {
		got += " " + brief(s.Micro)
	}
	if s.Orders != nil {
		got += " " + brief(s.Orders)
	}
	return got
}

// checkScripts also reads back what is said of each script, in both languages.
func checkScripts(t *testing.T, s stage, table map[string]string) {
	t.Helper()
	for text, want := range table {
		script, err := s.Script(text)
		if got := briefScript(script, err); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
		for _, said := range []string{s.Say(script).RU, s.Say(script).EN} {
			if again := briefScript(s.Script(said)); err == nil && again != briefScript(script, nil) {
				t.Errorf("%q is said as %q, which reads as %s", text, said, again)
			}
		}
	}
}

func TestPlansAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	const aimAndShoot = "{action:aim},{action:shoot,target:rat-1}"
	checkScripts(t, d100Stage(t), map[string]string{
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
		"Прицеливанье": "{action:aim}",
		"Простой выстрл Крыса-1":          "{action:shoot,target:rat-1}",
		"Выстрел Крыса-1":                 "{action:shoot,target:rat-1}",
		"Щщщ":                             "unknown_action",
		"Простой выстрел Крысо-2":         "{action:shoot,target:rat-2}",
		"Простой выстрел Крыса-1 самапал": "{action:shoot,target:rat-1,weapon:pistol}",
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
	checkScripts(t, d6Stage(t), map[string]string{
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
		"Использование способности Медецина, Интеллект":      "{ability:Медицина,action:use_ability,characteristic:intelligence}",
	})
}

func TestEveryActionCanBeNamed(t *testing.T) {
	t.Parallel()
	for _, s := range []stage{d100Stage(t), d6Stage(t)} {
		for _, action := range s.ref.Actions {
			for _, name := range []string{action.ID, strings.ToUpper(action.Name), action.NameEN} {
				script, err := s.Script(name)
				if m := reader.AsMistake(err); err != nil && m.Action != action.Term || err == nil && !strings.HasPrefix(brief(script.Actions), "[{action:"+action.ID) {
					t.Errorf("%q gives %s, want %s", name, briefScript(script, err), action.ID)
				}
			}
		}
	}
}
