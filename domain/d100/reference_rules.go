package d100

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// rule starts an entry of the reference, to which says and rules add its text.
func rule(id, ru, en string, parts ...func(*game.RuleInfo)) game.RuleInfo {
	info := game.RuleInfo{Term: domain.NewTerm(id, ru, en)}
	for _, add := range parts {
		add(&info)
	}
	return info
}

func says(en, ru string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Game = both(en, ru) }
}

func weRule(en, ru string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Ruling = both(en, ru) }
}

var testRules = []game.RuleInfo{
	rule("S1", "Бонус характеристики", "Bonuses",
		weRule("A characteristic's bonus is its whole tens.", "Бонус характеристики — число её полных десятков.")),
	rule("S2", "Листы персонажей", "Sheets",
		weRule("People type sheets in: there is no character creation, weapon list or advancement.", "Листы заполняют вручную: создания персонажа, списка оружия и развития нет.")),
	rule("T1", "Тест", "Tests",
		says("A d100 passes if it is no higher than the target: the base plus the modifiers.", "Тест пройден, если d100 не выше порога: основы с модификаторами.")),
	rule("T2", "Основа теста", "The base",
		says("The base is the characteristic. A skill at level 0 halves it, rounding up, and each level past 1 adds 10.", "Основа — характеристика. Умение уровня 0 делит её пополам с округлением вверх, каждый уровень после первого даёт +10."),
		weRule("A skill that the sheet lacks is level 0. Dodge is a skill on Agility; melee and shooting are characteristics.", "Умение, которого нет в листе, имеет уровень 0. Уклонение — умение по ловкости; ближний бой и стрельба — характеристики.")),
	rule("T3", "Степени", "Degrees",
		says("Each full ten between the roll and the target is a degree of success or of failure.", "Каждый полный десяток между броском и порогом — степень успеха или провала."),
		weRule("A target may be any number, and no face decides a test alone.", "Порог может быть любым, и ни один бросок сам по себе исхода не решает.")),
	rule("T4", "Сложность", "Difficulty",
		says("Seven grades run from +30 to −30.", "Семь ступеней, от +30 до −30.")),
	rule("T5", "Освещённость", "Light",
		says("Bright light and total darkness each give −10.", "Яркий свет и полная тьма дают по −10."),
		weRule("In a fight, the scene's light counts once in rolls to hit and in the surprise test.", "В бою свет сцены один раз учитывается в бросках на попадание и в тесте на внезапность.")),
	rule("T6", "Взаимопомощь", "Help",
		says("One character rolls. Each helper adds 5, and 5 more for each level of the skill.", "Бросает один. Каждый помощник даёт 5 и ещё по 5 за уровень умения."),
		weRule("In a characteristic test a helper adds 5.", "В тесте характеристики помощник даёт 5.")),
	rule("T7", "Правило идеальной обстановки", "Ideal conditions",
		says("With no negative modifier, the positive ones are doubled.", "Если нет ни одного штрафа, все бонусы удваиваются."),
		weRule("It holds in fights too. A single negative line stops it. The base has no part in it. The doubling is a line of its own.", "Действует и в бою. Хватает одного штрафа, чтобы его отменить. Основа в нём не участвует. Удвоение идёт отдельной строкой.")),
	rule("T8", "Встречный тест", "Opposed tests",
		says("The actor wins by passing, unless the opponent passes with more degrees.", "Действующий побеждает, если прошёл тест, а противник не прошёл его с большей степенью."),
		weRule("Both roll, the actor first. In a gap of degrees, a failure's count below zero.", "Бросают оба, действующий первым. В разнице степеней провал считается со знаком минус.")),
}

var roundRules = []game.RuleInfo{
	rule("R0", "Внезапность", "Surprise",
		says("Before round 1 the ambushed test Perception, with 10 for each point of initiative bonus. Who fails sits the round out.", "Перед первым раундом попавшие в засаду проходят тест восприятия, по 10 за каждое очко бонуса инициативы. Проваливший пропускает раунд."),
		weRule("He has no reaction either. The GM may add modifiers.", "Реакции у него тоже нет. Мастер может добавить модификаторы.")),
	rule("R1", "Внимательность", "Awareness",
		says("All who can act roll d10 + PB + initiative bonuses.", "Все, кто может действовать, бросают d10 + бонус восприятия + бонусы инициативы.")),
	rule("R2", "Планирование", "Planning",
		says("The least aware declares first. A plan has 2 AP, no action twice, and any micro-actions.", "Первым заявляет наименее внимательный. В заявке 2 ОД, действия не повторяются, микродействий сколько угодно."),
		weRule("A plan settles the actions, their order, targets and weapons. AP are not saved.", "Заявка закрепляет действия, их порядок, цели и оружие. ОД не копятся.")),
	rule("R3", "Проворность", "Agility",
		says("All who can act roll d10 + AB + initiative bonuses, with poise: +3 for one unplanned AP, +5 for two.", "Все, кто может действовать, бросают d10 + бонус ловкости + бонусы инициативы и выдержку: +3 за одно свободное ОД, +5 за два.")),
	rule("R4", "Ход", "Turns",
		says("The highest result of R3 acts first.", "Первым ходит тот, у кого выше результат R3.")),
	rule("R5", "Группы", "Groups",
		says("A group rolls once, on its best Perception or its worst Agility, with each named bonus of its members once.", "Группа бросает один раз, по лучшему восприятию или худшей ловкости; одноимённые бонусы не складываются."),
		weRule("Of like bonuses, poise among them, the largest counts. A group is of one side. Members who can act go in join order. A change of group counts from the next round.", "Из одноимённых бонусов, включая выдержку, берётся больший. Группа принадлежит одной стороне. Способные действовать идут в порядке вступления в бой. Смена группы действует со следующего раунда.")),
	rule("R6", "Ничьи", "Ties",
		weRule("The better place (to declare later, to act earlier) goes to the higher characteristic, then to the earlier to join. Both rolls are new each round.", "Лучшее место (заявлять позже, ходить раньше) получает тот, у кого выше характеристика, затем вступивший в бой раньше. Оба броска делаются каждый раунд.")),
	rule("R7", "Микродействия", "Micro-actions",
		says("Each takes an Agility test, one grade harder than the last, from elementary. A failure ends them.", "Каждое требует теста ловкости, от элементарного и всякий раз на ступень сложнее. Провал обрывает цепочку."),
		weRule("They are free text, come after the main actions, and get no harder than impossible.", "Они пишутся своими словами, идут после основных действий и не бывают сложнее невыполнимого.")),
	rule("R8", "Реакция", "Reactions",
		says("Everyone has one a round.", "У каждого одна за раунд.")),
	rule("R9", "Устаревшие заявки", "Stale plans",
		weRule("Only a plan that can never work is refused. Each action is judged, and its modifiers found, at its moment. An impossible one fizzles: it costs its AP and no ammunition, and the plan goes on. An empty or jammed weapon is judged then too.", "Отклоняется только заведомо невыполнимая заявка. Каждое действие и его модификаторы оцениваются в момент исполнения. Невозможное срывается: ОД потрачены, патроны целы, заявка продолжается. Тогда же проверяется, заряжено ли и исправно ли оружие.")),
	rule("R10", "Подкрепления", "Latecomers",
		weRule("Someone who joins in mid-round can be hit and can react, and plans from the next. A removal costs no one else a turn; the hits of the removed that have not landed are dropped.", "Вступивший посреди раунда уже может быть атакован и реагировать, а заявляет со следующего. Удаление бойца никого не лишает хода; его неразыгранные попадания отменяются.")),
	rule("R11", "Неспособные действовать", "Unable to act",
		weRule("The down, stunned, surprised and helpless have no initiative or reaction, and fail opposed tests unrolled, with 0 degrees, though a failed trip against them floors nobody. The immobilised act, but do not move, get up or down, or dodge.", "Выбывшие, оглушённые, застигнутые врасплох и беспомощные не бросают инициативу, не реагируют и без броска проваливают встречные тесты с 0 степеней, а неудачная подсечка против них никого не валит. Обездвиженные действуют, но не движутся, не встают и не ложатся, не спешиваются и не уклоняются.")),
	rule("R12", "Без тупиков", "No dead ends",
		weRule("Doing nothing is always a plan. If none can act, the round ends. Once fewer than two sides stand, the round is played out and the GM decides.", "Пустая заявка допустима всегда. Если действовать некому, раунд кончается. Когда на ногах меньше двух сторон, раунд доигрывается, и дальше решает мастер.")),
}

var fieldRules = []game.RuleInfo{
	rule("F1", "Поле", "The field",
		weRule("The field is flat and measured to the centimetre; a boundary belongs to what it bounds. The GM judges walls and sight. By default sides start 10 m apart and their members 2 m apart.", "Поле плоское, точность — сантиметр; граница входит в область. О стенах и видимости судит мастер. По умолчанию стороны стоят в 10 м друг от друга, а их бойцы — в 2 м.")),
	rule("F2", "Ближний бой", "Engagement",
		weRule("Melee reaches 1.5 m. Enemies that close are engaged while both stand.", "Ближний бой ведётся в пределах 1,5 м. Противники на таком расстоянии связаны боем, пока оба на ногах.")),
	rule("F3", "Направление", "Where a move goes",
		weRule("A move runs straight to a point or a cover's centre, toward someone (ending 1 m short), or away from someone (along +x from the same spot). Of covers equally near, the first listed is the nearest. A manoeuvre that names no way pushes straight back.", "Движение идёт по прямой: к точке, к центру укрытия, к бойцу (до 1 м от него) или прочь от бойца (с того же места — вдоль +x). Из равноудалённых укрытий ближайшее — первое в списке. Манёвр без указания направления толкает прямо назад.")),
	rule("F4", "Укрытия", "Cover",
		weRule("Inside a cover's circle, its armour protects body and legs from shots. Only the best cover counts.", "В круге укрытия его броня защищает корпус и ноги от выстрелов. Считается только лучшее укрытие.")),
	rule("F5", "Зона огня", "Fire zones",
		weRule("A zone is a circle with a radius of up to 5 m.", "Зона — круг радиусом до 5 м.")),
	rule("F6", "Атака вдогонку", "Free attacks",
		says("Leaving melee without disengaging gives the enemy an attack.", "Уход из ближнего боя без отступления даёт противнику атаку."),
		weRule("Each enemy left behind who can act and is not grappling strikes before the move, in join order. Breaking free and being pushed give none.", "Каждый оставленный противник, способный действовать и не занятый борьбой, бьёт до начала движения, в порядке вступления в бой. Освобождение из захвата и толчок атак не дают.")),
	rule("F7", "Скрытые бойцы", "The hidden",
		weRule("The hidden cannot be targeted, engage no one and spring no watch, though suppression reaches them. An attack or an opposed test reveals them, and that first attack allows no reaction.", "Скрытого нельзя выбрать целью, он никого не связывает боем и не вызывает огня по сектору, но подавление его задевает. Атака или встречный тест раскрывают его, и на эту первую атаку нельзя реагировать.")),
}
