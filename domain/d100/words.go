package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	v "roundkeeper/internal/vocabulary"
)

// Vocabulary implements [v.Speaker].
func (ruleset) Vocabulary() *v.Game { return &vocabulary }

var vocabulary = v.Game{
	Actions: actionWords, Fields: fieldWords, Free: v.Readying, Budget: fullAP,
	States: stateWords, Orders: orderWords, Tests: testWords, Kit: kitOf,
	Unable: []domain.Term{domain.NewTerm(dead, "смерть", "dead"), domain.NewTerm(down, "без сознания", "unconscious")},
}

var (
	blows   = []string{"attack"}
	shots   = []string{"shoot"}
	strides = []string{"move", "run"}
)

// actionWords are what players call the actions, besides their names.
var actionWords = []v.Action{
	{ID: "attack", Words: v.Hitting + ", ~атака, ~простой|~обычный|~стандартный ~атака", Loose: v.Beating, Bare: v.Punching, With: "attack", Close: true, Twice: "swift_attack"},
	{
		ID: "guarded_attack", Refines: blows, With: "attack", Close: true,
		Manner: "осторожно|~осторожный|осторожненько|аккуратно|~аккуратный|осмотрительно, с ~оглядка|~опаска, не раскрываясь|открываясь|подставляясь, guarded|careful|carefully|cautious|cautiously",
	},
	{
		ID: "all_out_attack", Refines: blows, With: "attack", Close: true, Words: "олл|ол аут, ва банк, вабанк",
		Manner: "решительно|~решительный, со всей ~сила|~дурь|~мочь, изо всех сил, со всего ~размах|~мах, что есть силы|сил|мочи|дури, all out",
	},
	{
		ID: "charge", Refines: []string{"attack", "move", "run"}, With: "attack",
		Words:  "~чардж|чардж-|чарж-|~чарж|charg-|таран-|~таран|налет-|налеч-|врыв-ся|ворв-ся|врез-ся|вреж-ся, брос-ся|кид-ся|кин-ся|ид-|идти|бег-|беж-|нес-ся в ~атака",
		Manner: "с ~разбег|~разгон|~наскок|~налет",
	},
	{
		ID: "defensive_stance", Refines: []string{"move", "stand"}, Scenery: true,
		Words: `~оборона|оборон-ся|защищ-ся|защит-ся|~защита|~деф|дефа-ся|деф-ся|закрыв-ся|закро-ся|~оборонка, ~оборонительный|~защитный|~глухой ~стойка|~позиция|~оборона|~защита,
			~оборонительный, вста-|встан-|станов-ся|становл-ся в стойку, defend-|defence|defense|defensive, defensive|defence|defense stance|position`,
	},
	{
		ID: "feint", Refines: blows, With: "attack", Close: true,
		Words: "финт-|финч-|финтан-|сфинт-|сфинч-|~обманка|обман-|feint-, ~обманный|~ложный ~выпад|~замах|~удар|~движение|~финт|~атака|~маневр",
	},
	{
		ID: "grab", With: "attack", Close: true, Scenery: true,
		Words: "хват-|схват-|схвач-|захват-|захвач-|сграбаст-|сгреб-|цап-|сцап-|скруч-|скрут-|залам-|вцепл-ся|вцеп-ся|обхват-|~грэб|grab-|grabbed|grappl-|seiz-, бер-|возьм-|взя- в захват, в захват",
	},
	{ID: "wrestle", InHold: true, Refines: []string{"grab"}, Scenery: true, Words: "бор-ся|побор-ся|душ-|придуш-|удуш-|задуш-|сдавл-|сдав-|выкруч-|выворач-|wrestl-|chok-"},
	{ID: "reverse_hold", InHold: true, Scenery: true, Words: "~перехват, перехват-|перехвач- ~инициатива|~захват, revers-"},
	{
		ID: "break_free", InHold: true, Scenery: true,
		Words: "вырыв-ся|вырв-ся|освобожд-ся|освобод-ся|освобож-ся|высвобожд-ся|высвобод-ся|выворач-ся|выверн-ся|выкруч-ся|~освобождение, из ~захват|~хватка, break-|broke free",
	},
	{
		ID: "trip", Refines: blows, With: "attack", Close: true, Scenery: true,
		Words: "подсек-|подсечь|подсеч-|~подножка|сбив-|собь-|сби-|опрокид-|опрокин-|повал-|рон-|урон-|сшиб-|trip-|tripping|sweep-, вал-|свал- с ног, с ног",
	},
	{
		ID: "stun", Refines: blows, With: "attack", Close: true, Scenery: true,
		Words: "оглуш-|глуш-|оглоуш-|выруб-|вырубл-|отруб-|нокаутир-|~нокаут|~стан|застан-|станл-|stun-|stunning, ~оглушающий, knock- out",
	},
	{
		ID: "swift_attack", Refines: blows, With: "attack", Close: true, Counts: true,
		Words: "~стремительный|~двойной|~сдвоенный ~атака|~удар, стремилка|стремилку|стремилкой|стремительная|стремительную|стремительной|~двоечка|swift, ~серия ударов, два|2 ~быстрый ~удар", Manner: "стремительно|swiftly",
	},
	{ID: "shoot", Words: v.Shooting + "," + v.Hosing + ", ~простой|~обычный ~выстрел, single shot", With: "shoot"},
	{ID: "reload", Words: v.Reloading, With: "shoot", Scenery: true},
	{ID: "burst", Words: v.Spraying + ", ~беглый, бегло, rapid fire", Refines: shots, With: "shoot", Counts: true},
	{
		ID: "suppress", Refines: []string{"shoot", "burst"}, With: "shoot",
		Words: `~подавление|подавл-|подав-|~подавляющий|~заградительный|~подавлялка|suppress-|suppression|suppressive, на подавление, прижим-|прижм-|приж-,
			дав-|давл-|накрыв-|накро-|накр- огнем, pin down`,
	},
	{
		ID: "overwatch", Refines: []string{"shoot", "burst", "aim", "hold_overwatch", "stand"}, With: "shoot",
		Words: `~овервотч|~оверватч|карауль|караул-|стерег-|сторож-|watch-, ~установка ~контроль, устанавл-|установл-|установ-,
			ставл-|став-|выставл-|выстав-|бер-|возьм-|взя- ~контроль|~сектор, под ~контроль|~прицел|~наблюдение, на контроль, ~сектор ~обстрел|~огонь,
			в|по ~любой|~первый|~каждый|всех|всем|того|тому кто ` + appearWords + ", если кто " + appearWords + ", если кто то|нибудь " + appearWords + ", кто " + appearWords,
		AtPlace: `держ-|удерж-|перекрыв-|перекро-|перекр-|прикрыв-|прикро-|прикр-|охран-|бер-|возьм-|взя-|hold-|held|cover-|guard-,
			слежу|следит|следил|следила|следить|наблюд-|присматр-|пригляд-|смотр- за, держ-|бер-|возьм-|взя- на ~мушка|~прицел`,
	},
	{ID: "hold_overwatch", Instead: "overwatch", Words: "контролир-|~контроль|~сектор, держ-|удерж-|продолж-|сохран- ~сектор|~контроль, keep- watch|watching"},
	{
		ID: "move", Words: v.Walking + ", заним-|займ-|заня- ~позиция|~место у|возле|около|в|на, спуск-ся|спущ-ся|спуст-ся", ImpliedBy: []string{v.CoverField, v.PlaceField, v.TowardField, v.AwayField, v.ToField},
		Cued: map[string]string{v.TowardField: v.Approaching, v.AwayField: v.Withdrawing, v.CoverField: v.Sheltering, v.PlaceField: enterWords},
	},
	{
		ID: "fast_move", Refines: []string{"move"}, Words: "спеш-|поспеш-|тороп-ся|hurr-|hurry|hurries, ~быстрый|~ускоренный ~передвижение|~перемещение|~шаг|~движение|~ход|~мув, трусцой",
		Manner: "быстро|ускоренно|поскорее|побыстрее|fast|quickly",
	},
	{
		ID: "disengage", Refines: []string{"move"}, Manner: "без|не ~свободный|~ответный ~атака|~удар, без ~атака вдогонку, не подставляясь|провоцируя",
		Cued: map[string]string{v.AwayField: `отступ-|отступл-|ретир-ся|disengag-|retreat-|withdraw-, разрыв-|разорв-|рв- ~дистанция|~контакт,
			выхож-|выход-|выйд-|вый-|выш-|вышел|ухож-|уход-|уй- из боя|рукопашной|рукопашки|схватки|клинча|ближки|мили, из ближнего боя`},
	},
	{
		ID: "manoeuvre", Refines: blows, With: "attack", Close: true,
		Words: "маневрир-|толк-|толкн-|оттолк-|оттолкн-|отталк-|оттесн-|тесн-|потесн-|пих-|пихн-|отпих-|отпихн-|спих-|вытесн-|выталк-|вытолкн-|сдвиг-|сдвин-|отодвиг-|отодвин-|отжим-|~толчок|shov-|push-|maneuver-",
	},
	{ID: "dash", Refines: strides, Words: "перебег-|перебеж-|перебежками|dash-", Manner: "из укрытия в укрытие, от укрытия к|до ~укрытие, from cover to cover"},
	{ID: "run", Refines: []string{"move"}, Words: v.Running, Cued: map[string]string{v.AwayField: v.Fleeing, v.PlaceField: "влет-|вбег-|вбеж-|забег-|забеж-|выбег-|выбеж-|пробег-|пробеж-"}},
	{ID: "jump", Scenery: true, Words: "прыг-|прыгн-|подпрыг-|подпрыгн-|запрыг-|запрыгн-|допрыг-|допрыгн-|скач-|сиг-|сиган-|jump-|leap-"},
	{ID: "stand", Scenery: true, Instead: "move", Ends: prone, Words: "вста-|встан-|подним-ся|подн-ся|подым-ся|вскак-|вскоч-|~подъем|вставание|stand-|stood|ris-, get-|got up"},
	{ID: "mount", Refines: []string{"stand", "jump"}, Scenery: true, Words: "седл-|оседл-|mount-, в седло, саж-ся|сяд-|сесть|сел|села верхом|на"},
	{
		ID: "aim", Prepares: true,
		Words: `цел-ся|прицел-ся|нацел-ся|выцел-|нацел-|целю|целит|целил|целила|навож-ся|навод-ся|навед-ся|наве-ся|навест-ся|навож-|навод-|навед-|наве-|пример-ся|~прицел|~наводка|прицелка|прицелку|прицельно|~прицельный|aim-,
			на ~мушка|~прицел, в ~прицел|~перекрестье, бер-|возьм-|взя-|лов-|ловл-|пойм-|держ- на|в ~мушка|~прицел|~перекрестье, tak-|took aim`,
	},
	{
		ID: "ready", Joins: true, Scenery: true, Words: "готов-|готовл-|приготов-|приготовл-|подготов-|подготовл-|подготавл-|readies",
		Cued: map[string]string{"draw": v.Drawing + ", хват-|схват-", "stow": v.Stowing + ", мен-|смен-|помен-|замен-|~смена|~замена|swap-|chang-"},
	},
	{
		ID: "clear_jam", With: "shoot", Scenery: true,
		Words: "расклин-|~расклинивание|~клин|~заклинивание|~задержка|~осечка|~перекос|устран-|~устранение|чин-|почин-|прочищ-|прочист-|unjam-|jam, clear- the jam, clear- jam",
	},
	{
		ID: "drop_prone", Scenery: true,
		Words: "лож-ся|ляг-|лег|легла|залег-|заляг-|залечь|улег-ся|пад-|упад-|упа-|упасть|плюх-ся|плюхн-ся|бух-ся|бухн-ся|распласт-ся|вал-ся|рухн-|prone, брос-ся|кид-ся|кин-ся|ныр- на ~пол|~земля, lie|lies|get|drop- down",
	},
	{ID: "dismount", Scenery: true, Words: "спешив-ся|спеш-ся|слез-|слезть|dismount-, с|из седла"},
	{ID: "release", InHold: true, Scenery: true, Words: "отпуск-|отпущ-|отпуст-|разжим-|releas-, let-|lets go"},
	{ID: actDoor, Scenery: true, Doors: "~люк|~шлюз|~ворота|~калитка|~створка|~дверца|~проем|~гермодверь|doors|hatch|gate|airlock"},
	{ID: actUse, Uses: true},
	{ID: "custom", Cued: map[string]string{v.ItemField: v.Throwing + "," + v.Healing}},
}

// appearWords are what springs a watch: "стреляю в первого, кто войдёт".
const appearWords = "сун-ся|высун-ся|появ-ся|покаж-ся|войд-|выйд-|зайд-|полез-"

// enterWords are for going through a door, and not only up to it.
const enterWords = "вхож-|вход-|войд-|вой-|вош-|вошел|захож-|заход-|зайд-|зай-|заш-|зашел|выхож-|выход-|выйд-|вый-|прохож-|проход-|пройд-|прой-|заскак-|заскоч-|выскак-|выскоч-|ввал-ся|врыв-ся|ворв-ся|лез-|залез-|пролез-|enter-"

var fieldWords = []v.Field{
	{Term: domain.NewTerm("targets", "цель", "target"), Holds: v.Combatants, InPlaceOf: v.TargetField},
	{Term: domain.NewTerm("spread", "запасная цель", "spread"), Holds: v.Combatants, Words: "~запасной ~цель, ~лишний|~остальной|~дополнительный ~попадание, ~разброс, задевая|зацепив|цепляя|переводя|перенося"},
	{Term: domain.NewTerm("location", "часть тела", "location"), Holds: v.Choice, Words: "целясь|метя|целя|aiming", Choices: v.Values(locations, map[string]string{
		"head": "~башка|~череп|~черепушка|~лоб|лбу|~висок|~затылок|~лицо|~морда|~рожа|~глаз|~челюсть|~темя|темечко|темечку|~макушка|~тыква|~репа|~кумпол|~хедшот|face|skull|headshot, между глаз",
		"arms": "~рука|~плечо|~кисть|~локоть|локтю|~запястье|~предплечье|arm|hand|shoulder, ~левый|~правый ~рука|~плечо",
		"body": "~тело|~туловище|~торс|~грудь|~живот|~брюхо|~пузо|~бок|~спина|~ребра|ребро|ребрам|~сердце|~туша|~тушка|chest|torso|gut, ~центр масс",
		"legs": "~нога|~колено|колени|коленям|~коленка|~бедро|~голень|~ляжка|~ступня|~лапа|leg|knee, ~левый|~правый ~нога|~колено|~бедро",
	})},
	{Term: domain.NewTerm("mode", "режим", "mode"), Holds: v.Choice, Words: "~режим", Choices: v.Values(modes, nil)},
	{Term: domain.NewTerm("follow", "следом", "follow"), Holds: v.Flag, Words: "след-|послед-|вслед|follow-, ид-|шаг-|шагн-|двиг-ся следом|вслед"},
	{
		Term: domain.NewTerm("draw", "достать", "draw"), Holds: v.Gear, After: v.At,
		Wanted: domain.Text{RU: "вещь, которую надо достать или убрать", EN: "what to draw or stow"},
	},
	{Term: domain.NewTerm("open", "открыть", "open"), Holds: v.Flag, Choices: []v.Value{
		{Term: domain.NewTerm("true", "открыть", "open"), Words: "открыв-|откро-|откр-|приоткрыв-|приоткро-|приоткр-|распах-|отвор-|~открытие|толк-|open-, откид-|откин-|подним-|подн- ~крышка"},
		{Term: domain.NewTerm("false", "закрыть", "shut"), Words: "закрыв-|закро-|закр-|прикрыв-|прикро-|прикр-|захлоп-|затвор-|задраив-|задра-|~закрытие|shut-|shutting|clos-|slam-|slammed"},
	}},
	{Term: domain.NewTerm("stow", "убрать", "stow"), Holds: v.Gear, Words: "вместо|взамен, instead of"},
}

var stateWords = []v.State{
	{Holds: v.Near, Fails: v.Far, For: []string{"attack", "guarded_attack", "all_out_attack", "feint", "grab", "trip", "stun", "swift_attack", "manoeuvre"}},
	{Holds: v.Far + ", добег-|добеж-|достану|достаю|дотян-ся|хват-", Fails: v.Near, For: []string{"charge"}},
	{Holds: v.Standing, Fails: v.Fallen},
	{Holds: v.Loaded, Fails: v.Empty + "," + jamWords, For: []string{"shoot", "burst", "suppress", "overwatch"}},
	{Holds: jamWords, For: []string{"clear_jam"}},
	{Holds: v.Empty, For: []string{"reload"}},
	{Holds: holdWords, For: []string{"break_free", "reverse_hold", "wrestle", "release"}},
	{Fails: holdWords},
	{Holds: "собь-|сби-|сбит|сбита|повал-|урон-|опрокин-|подсек-|подсеч-|леж-|упад-|свал-, на полу|земле, prone|tripped", For: []string{"stand"}},
	{Holds: "~контроль|~сектор|watch", For: []string{"hold_overwatch"}},
	{Holds: shutWords, Fails: openWords + ", заперт|заперта|заперто|заперты|locked", For: []string{actDoor}, Flag: "true"},
	{Holds: openWords, Fails: shutWords, For: []string{actDoor}, Flag: "false"},
	{Holds: openWords, Fails: shutWords, For: []string{"shoot", "burst", "suppress", "overwatch", "charge", actUse}},
	{Holds: v.Possible},
}

const (
	jamWords  = "заклин-|клин-|~клин|заклинен|заклинена|заклинивание|за-|заест|заело|заела|~осечка|jam|jams|jammed"
	openWords = "открыт|открыта|открыто|открыты|откроют|откроет|откроется|распахнут|распахнута|open|opens"
	shutWords = "закрыт|закрыта|закрыто|закрыты|закроют|закроет|закроется|захлопнут|захлопнется|shut|closed"
	holdWords = "схват-|схвач-|схвачен|схвачена|захват-|~захват|сцап-|вцеп-ся|скрут-|держит|держат|держу|пойма-|сграбаст-|grabbed|grabs|held|holding"
)

var orderWords = []v.Field{
	{Term: domain.NewTerm("reaction", "реакция", "reaction"), Holds: v.Choice, Words: "~реакция|реагир-|react-|reactions", Choices: []v.Value{
		{Term: domain.NewTerm(`"dodge"`, dodge.Name, dodge.NameEN), Words: dodgeWords},
		{Term: domain.NewTerm(`"parry"`, parry.Name, parry.NameEN), Words: "парир-|отпарир-|спарир-|отбив-|отобь-|отб-|отбив-ся|блокир-|~блок|парри|parries|parrying|block-"},
		{Term: domain.NewTerm(`"none"`, noReaction.Name, noReaction.NameEN), Words: "нет|никакой|никакая|отказ-ся|терпл-|приним-|none|no, не реагир-|трач-|трат-|использ-|нужна|надо"},
		{Term: domain.NewTerm(`"best"`, "лучшая", "best"), Words: "~лучший|лучше|авто|автоматически|любая, по ~ситуация|~обстановка|~умолчание|обстоятельствам"},
		{Term: domain.NewTerm(`"ask"`, "спрашивать", "ask"), Words: "спраш-|спрос-|спросите|спрашивайте|спрашивай|вручную|выбер-|реш-"},
	}},
	{Term: domain.NewTerm("free_attacks", "атаки вдогонку", "free attacks"), Holds: v.Choice, Words: "вдогонку, ~атака|атак|~удар|бь-|би- вдогонку, ~свободный ~атака|атак, free attack", Choices: []v.Value{
		{Term: domain.NewTerm("true", "да", "yes"), Words: "включ-|вкл|всегда|on"},
		{Term: domain.NewTerm("false", "нет", "no"), Words: "не|без|выключ-|отключ-|выкл|никогда|off|never"},
	}},
	v.Autopilot,
}

const dodgeWords = "~уворот|~уклон|~уклонение|уклон-ся|уворач-ся|уверн-ся|~увертка|~додж|додж-|dodg-"

var testWords = map[string]string{
	dodge.ID:      dodgeWords,
	melee.ID:      "бб|~рукопашная|~рукопашка|~ближка, ~рукопашный ~бой, ~навык ~ближний ~бой",
	shooting.ID:   "нс|~меткость, ~навык ~стрельба",
	strength.ID:   "сил|str",
	toughness.ID:  "вын|вн|~стойкость|~телосложение|~живучесть",
	agility.ID:    "лвк|лов|ловк|~ловка|~проворность|agi",
	perception.ID: "вос|восп|вспр|~внимательность|~внимание|~наблюдательность",
	willpower.ID:  "св|~воля|will",

	"elementary": "~элементарный", "routine": "~рутинный|рутинно", "easy": "~простой|легко|~легкий", "ordinary": "~обычный|обычно|~стандартный, должно получиться",
	"tricky": "~сложноватый", "hard": "~тяжелый", "impossible": "~невыполнимый|невозможно", "dark": "в темноте",
}

func kitOf(of game.Sheet) v.Kit {
	s := sheetOf(of)
	kit := v.Kit{Talents: s.Talents}
	for _, w := range slices.Concat(s.Weapons, []Weapon{*bareHands}) {
		thing := v.Thing{Term: w.term(), Is: v.Weapon, Action: "attack", Stowed: !w.inHand()}
		if w.ranged() {
			thing.Action, thing.Words = "shoot", "~пушка|~волына|~огнестрел|gun"
		}
		kit.Things = append(kit.Things, w.Use.spokenOf(thing))
	}
	for _, item := range s.Items {
		kit.Things = append(kit.Things, item.Use.spokenOf(v.Thing{Term: item.term(), Is: v.Item, Action: "custom"}))
	}
	return kit
}

// spokenOf adds a use, if there is one, to its thing. An item is then for nothing else.
func (u *Use) spokenOf(thing v.Thing) v.Thing {
	if u == nil {
		return thing
	}
	if thing.Costs = map[string]int{actUse: u.cost()}; thing.Is == v.Item {
		thing.Action = actUse
	}
	thing.Use = &v.Use{
		Harms: u.harmful(), Helps: u.holds(Consequence.helps), Range: metres(u.reach()), Radius: u.Radius,
		Heals: u.holds(func(c Consequence) bool { return c.Kind == healKind }),
	}
	return thing
}
