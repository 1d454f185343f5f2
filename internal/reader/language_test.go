package reader_test

import "testing"

const (
	aim      = "{action:aim}"
	shootRat = "{action:shoot,target:rat-1}"
	shootTwo = "{action:shoot,target:rat-2}"
)

func TestTargets(t *testing.T) {
	t.Parallel()
	checkScripts(t, d100Stage(t), map[string]string{
		"выстрел в Волкова":             "{action:shoot,target:sergeant}",
		"стреляю по сержанту":           "{action:shoot,target:sergeant}",
		"стреляю в Пса":                 "{action:shoot,target:dog}",
		"иду к Павлу":                   "{action:move,toward:pavel}",
		"стреляю во вторую крысу":       shootTwo,
		"стреляю в крысу №2":            shootTwo,
		"стреляю во 2-ю крысу":          shootTwo,
		"стреляю в К2":                  shootTwo,
		"shoot K2":                      shootTwo,
		"стреляю в № 5":                 "{action:shoot,target:boss}",
		"стреляю в ближайшую крысу":     "{action:shoot,target:nearest}",
		"стреляю в Валкова":             "{action:shoot,target:sergeant}",
		"стреляю в twin-b":              "{action:shoot,target:twin-b}",
		"целюсь в Крысу-1 и стреляю":    aim + "," + shootRat,
		"подхожу и бью Пса":             "{action:move,toward:dog},{action:attack,target:dog}",
		"иду к Псу и пинаю его":         "{action:move,toward:dog},{action:attack,target:dog,weapon:unarmed}",
		"стреляю не в Пса, а в Крысу-1": shootRat,
		"целюсь и бью по Крысе-1":       aim + "," + shootRat,
		"из самопала в Крысу-1":         "{action:shoot,target:rat-1,weapon:pistol}",
		"иду к Павлу и стреляю":         "command_incomplete",
		"стреляю в крысу":               "ambiguous_word",
		"стреляю в № 2":                 "ambiguous_word",
		"стреляю в крышу":               "unknown_word",
		"стреляю в стену рядом с Псом":  "unknown_word",
		"стреляю в Пса или в Волкова":   "undecided",
		"стреляю в Пса?":                "undecided",
		"стреляю в Пса из арбалета":     "unknown_word",
		"самопал Павлу":                 "own_side",
		"Павел стреляет в Пса":          "others_action",
		"стреляю в Пса и делаю кульбит": "unknown_action",
		"стреляю в Пса и крашу забор":   "unknown_action",
	})
}

func TestListsAndAsides(t *testing.T) {
	t.Parallel()
	checkScripts(t, d100Stage(t), map[string]string{
		"1) Прицеливание 2) Простой выстрел Крыса-1":           aim + "," + shootRat,
		"Вера прицелилась, а потом хладнокровно пальнула в К1": aim + "," + shootRat,
		"целюсь → стреляю в К1 (пусть знает), итого 2 ОД":      aim + "," + shootRat,
		"не целясь, стиснув зубы, стреляю в К1":                shootRat,
		"стреляю в К1, перезаряжаться не буду":                 shootRat,
		"стреляю в К1, чтобы подойти и ударить":                shootRat,
		"целюсь весь ход":                          "{action:aim,ap:2}",
		"стреляю в К1 (2 ОД)":                      "wrong_cost",
		"бегу к ящику (передвижение)":              "{action:move,cover:ящик}",
		"отхожу на 3 метра назад":                  "{action:move,to:{x:-3,y:0}}",
		"иду на 2,5 м к ящику":                     "{action:move,to:{x:0,y:2.5}}",
		"отступаю":                                 "{action:disengage,away_from:nearest}",
		"контроль сектора: ящик, очередью":         "{action:overwatch,cover:ящик,mode:burst}",
		"бегу к Псу, ору во всю глотку":            "{action:run,toward:dog} [ору во всю глотку]",
		"лечь\nМикродействия: свистнуть, сплюнуть": "{action:drop_prone} [свистнуть,сплюнуть]",
		"лечь\nМикро: нет":                         "{action:drop_prone}",
		"особое действие: ломаю дверь (2 ОД)":      "{action:custom,ap:2,text:ломаю дверь}",
		"лечь. Если в меня стреляют — уклоняюсь":   "{action:drop_prone} {reaction:dodge}",
		"выключаю автопилот":                       " {autopilot:off}",
	})
}

func TestRepeats(t *testing.T) {
	t.Parallel()
	checkScripts(t, d6Stage(t), map[string]string{
		"дважды стреляю в К1":                       shootRat + "," + shootRat,
		"выстрел в К1 х2":                           shootRat + "," + shootRat,
		"стреляю в К1 (4 ОД)":                       shootRat + "," + shootRat, // a rifle's shot costs 2
		"стреляю в К1 на все ОД":                    shootRat + "," + shootRat,
		"стреляю в К1, потом во вторую":             shootRat + "," + shootTwo,
		"два выстрела: в К1 и в К2":                 shootRat + "," + shootTwo,
		"3 выстрела, 2 в К1, 1 в К2":                shootRat + "," + shootRat + "," + shootTwo,
		"по два выстрела в К1 и К2":                 shootRat + "," + shootRat + "," + shootTwo + "," + shootTwo,
		"два выстрела в К1, потом в К2":             shootRat + "," + shootRat + "," + shootTwo,
		"три выстрела в К1 и К2":                    "undecided",
		"стреляю в крысу 2 раза":                    "ambiguous_word",
		"стреляю в К1 99 раз":                       "too_many",
		"бью кулаком Пса, бью ещё":                  "{action:strike,target:dog,weapon:unarmed},{action:strike,target:dog,weapon:unarmed}",
		"Удар Пёс кулаком; Удар Пёс":                "{action:strike,target:dog,weapon:unarmed},{action:strike,target:dog}",
		"лечу Павла, потом стреляю":                 "command_incomplete",
		"медицина на Павла (2 ОД), прячусь за ящик": "{ability:Медицина,action:use_ability,difficulty:simple,target:pavel},{action:take_cover}",
	})
}

func TestFallbacks(t *testing.T) {
	t.Parallel()
	const (
		oneOrTwo     = "{action:shoot,otherwise:" + shootTwo + ",target:rat-1}"
		blowOrCharge = "{action:attack,otherwise:{action:charge,target:dog},target:dog}"
	)
	checkScripts(t, d100Stage(t), map[string]string{
		"стреляю в К1, иначе в К2":                            oneOrTwo,
		"стреляю в К1, а если она упадёт — в К2":              oneOrTwo,
		"если К1 жива, стреляю в неё, если нет — в К2":        oneOrTwo,
		"если К1 уже мертва — стреляю в К2, иначе в К1":       oneOrTwo,
		"если Пёс подойдёт — бью его, иначе натиск":           blowOrCharge,
		"если Пёс не подойдёт — иду к нему, иначе бью":        "{action:attack,otherwise:{action:move,toward:dog},target:dog}",
		"если Пёс подойдёт — стреляю, иначе целюсь":           "bad_condition",
		"если повезёт — стреляю в Пса, иначе целюсь":          "bad_condition",
		"если Пёс рядом — финт и удар, иначе натиск":          "bad_condition",
		"если Пёс рядом — бью, иначе целюсь и стреляю в него": "bad_condition",
	})
}

func TestWhatIsDoneFirstComesFirst(t *testing.T) {
	t.Parallel()
	table := map[string]string{"иду к Псу, прицелившись стреляю": "{action:move,toward:dog}," + aim + ",{action:shoot,target:dog}"}
	for _, text := range []string{
		"стреляю в К1, но сначала целюсь", "стреляю в К1, прицелившись", "стреляю в К1 прицельно", "стреляю в К1 после прицеливания",
		"прицельно стреляю в К1", "после прицеливания стреляю в К1", "в первую очередь целюсь, потом стреляю в К1",
	} {
		table[text] = aim + "," + shootRat
	}
	checkScripts(t, d100Stage(t), table)
}

// Each of these names an action or a target that its author does not mean.
func TestWhatIsOnlySpokenOfDoesNotRun(t *testing.T) {
	t.Parallel()
	checkScripts(t, d6Stage(t), map[string]string{
		"прячусь от выстрелов Пса":              "unknown_word",
		"вместо выстрела в Пса прячусь":         "unknown_word",
		"стреляю в К1, она стреляет в Пса":      "unknown_word",
		"стреляю в К1, как и Павел":             "own_side",
		"лечу Павла и стреляю в него":           "own_side",
		"стреляю в К1. Все в укрытие!":          "unknown_action",
		"жму на спуск, стреляю в К1":            "undecided",
		"стреляю в К1, перезаряжусь потом":      "undecided",
		"стреляю в К1. Всего два выстрела":      "undecided",
		"стреляю в К1 несколько раз":            "unknown_word",
		"стреляю в К1 (нет, лучше в К2)":        "undecided",
		"стреляю в К1 (только если она начнёт)": "bad_condition",
		"стреляю в К1 не из винтовки":           "undecided",
		"лечу Павла без аптечки":                "undecided",
		"выстрел в К1 не удался":                "unknown_action",
		"очередь не даю, стреляю в К1":          shootRat,
		"стреляю в К1, прятаться поздно":        shootRat,
		"стреляю в К1 и К2, итого 2 выстрела":   shootRat + "," + shootTwo,
		"стреляю в К1 дважды, второй раз в К2":  shootRat + "," + shootTwo,
		"Выстрел Павел":                         "{action:shoot,target:pavel}",
	})
	checkScripts(t, d100Stage(t), map[string]string{
		"пригнув голову, стреляю в К1":                         shootRat,
		"стреляю в К1, не уворачиваюсь":                        shootRat,
		"стреляю в К1 через плечо":                             "unknown_word",
		"кидаю два факела":                                     "unknown_word",
		"микро: кричу, стреляю в К1":                           shootRat + " [кричу]",
		"отхожу на полтора метра от ящика":                     "{action:move,to:{x:0,y:-1.5}}",
		"run away from the nearest enemy":                      "{action:run,away_from:nearest}",
		"если нет патронов, перезаряжаюсь, иначе стреляю в К1": "{action:shoot,otherwise:{action:reload},target:rat-1}",
		"пока он отвлёкся стреляю в К1 и падаю":                shootRat + ",{action:drop_prone}",
		"кричу от боли стреляю в К1":                           shootRat + " [кричу от боли]",
		"лечь (по пути жмякну Пса)":                            "unknown_action",
		"стреляю в К1, сердце прыгает":                         "unknown_word",
		"жду атаки Пса":                                        "undecided",
		"стреляю в К1. Целюсь в голову":                        "unknown_word",
		"стреляю в К1 с двух шагов, осталось два выстрела":     shootRat,
	})
}

func TestOrders(t *testing.T) {
	t.Parallel()
	s := d100Stage(t)
	for text, want := range map[string]string{
		"автопилот не включать":             " {autopilot:off}",
		"автопилот, если не успею":          " {autopilot:on_deadline}",
		"без свободных атак, всегда уворот": " {free_attacks:false,reaction:dodge}",
		"реакция: спрашивать; автопилот":    " {autopilot:always,reaction:ask}",
		"автопилот на два раунда":           "unknown_word",
		"уворачиваться не буду":             "unknown_word",
		"не парировать":                     "command_empty",
	} {
		if got := briefScript(s.Orders(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCoverIsTakenOnlyWhereItIsHisOwn(t *testing.T) {
	t.Parallel()
	const shot = "{action:shoot,target:dog}"
	table := map[string]string{}
	ways(table, shot+",{action:take_cover}", "выстрел в Пса, укрытие", "выстрел в Пса + укрытие", "выстрел в Пса\nукрытие", "стреляю в Пса и залезаю в укрытие")
	ways(table, shot, "стреляю в Пса в укрытии", "стреляю в Пса (укрытие)")
	ways(table, "unknown_word", "выстрел в Пса — укрытие", "стреляю в Пса, он в укрытии", "стреляю в Пса, у него укрытие")
	checkScripts(t, d6Stage(t), table)
	checkScripts(t, d100Stage(t), map[string]string{
		"стреляю в Пса, укрытие":      shot + ",{action:move,cover:nearest}",
		"стреляю в Пса, он за ящиком": "unknown_word",
	})
}
