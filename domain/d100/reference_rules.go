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

func gameSays(ru, en string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Game = bilingual(ru, en) }
}

func ourRuling(ru, en string) func(*game.RuleInfo) {
	return func(info *game.RuleInfo) { info.Ruling = bilingual(ru, en) }
}

var testRules = []game.RuleInfo{
	rule("S1", "Бонус характеристики", "Bonuses",
		ourRuling("Бонус характеристики — число её полных десятков.", "A characteristic's bonus is its whole tens.")),
	rule("S2", "Листы персонажей", "Sheets",
		ourRuling("Листы заполняют вручную: создания персонажа, списка оружия и развития нет.", "People type sheets in: there is no character creation, weapon list or advancement.")),
	rule("T1", "Тест", "Tests",
		gameSays("Тест пройден, если d100 не выше порога: основы с модификаторами.", "A d100 passes if it is no higher than the target: the base plus the modifiers.")),
	rule("T2", "Основа теста", "The base",
		gameSays("Основа — характеристика. Умение уровня 0 делит её пополам с округлением вверх, каждый уровень после первого даёт +10.", "The base is the characteristic. A skill at level 0 halves it, rounding up, and each level past 1 adds 10."),
		ourRuling("Умение, которого нет в листе, имеет уровень 0. Уклонение — умение по ловкости; ближний бой и стрельба — характеристики.", "A skill that the sheet lacks is level 0. Dodge is a skill on Agility; melee and shooting are characteristics.")),
	rule("T3", "Степени", "Degrees",
		gameSays("Каждый полный десяток между броском и порогом — степень успеха или провала.", "Each full ten between the roll and the target is a degree of success or of failure."),
		ourRuling("Порог может быть любым, и ни один бросок сам по себе исхода не решает.", "A target may be any number, and no face decides a test alone.")),
	rule("T4", "Сложность", "Difficulty",
		gameSays("Семь ступеней, от +30 до −30.", "Seven grades run from +30 to −30.")),
	rule("T5", "Освещённость", "Light",
		gameSays("Яркий свет и полная тьма дают по −10.", "Bright light and total darkness each give −10."),
		ourRuling("В бою свет сцены один раз учитывается в бросках на попадание и в тесте на внезапность.", "In a fight, the scene's light counts once in rolls to hit and in the surprise test.")),
	rule("T6", "Взаимопомощь", "Help",
		gameSays("Бросает один. Каждый помощник даёт 5 и ещё по 5 за уровень умения.", "One character rolls. Each helper adds 5, and 5 more for each level of the skill."),
		ourRuling("В тесте характеристики помощник даёт 5.", "In a characteristic test a helper adds 5.")),
	rule("T7", "Правило идеальной обстановки", "Ideal conditions",
		gameSays("Если нет ни одного штрафа, все бонусы удваиваются.", "With no negative modifier, the positive ones are doubled."),
		ourRuling("Действует и в бою. Хватает одного штрафа, чтобы его отменить. Основа в нём не участвует. Удвоение идёт отдельной строкой.", "It holds in fights too. A single negative line stops it. The base has no part in it. The doubling is a line of its own.")),
	rule("T8", "Встречный тест", "Opposed tests",
		gameSays("Действующий побеждает, если прошёл тест, а противник не прошёл его с большей степенью.", "The actor wins by passing, unless the opponent passes with more degrees."),
		ourRuling("Бросают оба, действующий первым. В разнице степеней провал считается со знаком минус.", "Both roll, the actor first. In a gap of degrees, a failure's count below zero.")),
}

var roundRules = []game.RuleInfo{
	rule("R0", "Внезапность", "Surprise",
		gameSays("Перед первым раундом попавшие в засаду проходят тест восприятия, по 10 за каждое очко бонуса инициативы. Проваливший пропускает раунд.", "Before round 1 the ambushed test Perception, with 10 for each point of initiative bonus. Who fails sits the round out."),
		ourRuling("Реакции у него тоже нет. Мастер может добавить модификаторы.", "He has no reaction either. The GM may add modifiers.")),
	rule("R1", "Внимательность", "Awareness",
		gameSays("Все, кто может действовать, бросают d10 + бонус восприятия + бонусы инициативы.", "All who can act roll d10 + PB + initiative bonuses.")),
	rule("R2", "Планирование", "Planning",
		gameSays("Первым заявляет наименее внимательный. В заявке 2 ОД, действия не повторяются, микродействий сколько угодно.", "The least aware declares first. A plan has 2 AP, no action twice, and any micro-actions."),
		ourRuling("Заявка закрепляет действия, их порядок, цели и оружие. ОД не копятся.", "A plan settles the actions, their order, targets and weapons. AP are not saved.")),
	rule("R3", "Проворность", "Agility",
		gameSays("Все, кто может действовать, бросают d10 + бонус ловкости + бонусы инициативы и выдержку: +3 за одно свободное ОД, +5 за два.", "All who can act roll d10 + AB + initiative bonuses, with poise: +3 for one unplanned AP, +5 for two.")),
	rule("R4", "Ход", "Turns",
		gameSays("Первым ходит тот, у кого выше результат R3.", "The highest result of R3 acts first.")),
	rule("R5", "Группы", "Groups",
		gameSays("Группа бросает один раз, по лучшему восприятию или худшей ловкости; одноимённые бонусы не складываются.", "A group rolls once, on its best Perception or its worst Agility, with each named bonus of its members once."),
		ourRuling("Из одноимённых бонусов, включая выдержку, берётся больший. Группа принадлежит одной стороне. Способные действовать идут в порядке вступления в бой. Смена группы действует со следующего раунда.", "Of like bonuses, poise among them, the largest counts. A group is of one side. Members who can act go in join order. A change of group counts from the next round.")),
	rule("R6", "Ничьи", "Ties",
		ourRuling("Лучшее место (заявлять позже, ходить раньше) получает тот, у кого выше характеристика, затем вступивший в бой раньше. Оба броска делаются каждый раунд.", "The better place (to declare later, to act earlier) goes to the higher characteristic, then to the earlier to join. Both rolls are new each round.")),
	rule("R7", "Микродействия", "Micro-actions",
		gameSays("Каждое требует теста ловкости, от элементарного и всякий раз на ступень сложнее. Провал обрывает цепочку.", "Each takes an Agility test, one grade harder than the last, from elementary. A failure ends them."),
		ourRuling("Они пишутся своими словами, идут после основных действий и не бывают сложнее невыполнимого.", "They are free text, come after the main actions, and get no harder than impossible.")),
	rule("R8", "Реакция", "Reactions",
		gameSays("У каждого одна за раунд.", "Everyone has one a round.")),
	rule("R9", "Устаревшие заявки", "Stale plans",
		ourRuling("Отклоняется только заведомо невыполнимая заявка. Каждое действие и его модификаторы оцениваются в момент исполнения. Невозможное срывается: ОД потрачены, патроны целы, заявка продолжается. Тогда же проверяется, заряжено ли и исправно ли оружие.", "Only a plan that can never work is refused. Each action is judged, and its modifiers found, at its moment. An impossible one fizzles: it costs its AP and no ammunition, and the plan goes on. An empty or jammed weapon is judged then too.")),
	rule("R10", "Подкрепления", "Latecomers",
		ourRuling("Вступивший посреди раунда уже может быть атакован и реагировать, а заявляет со следующего. Если мастер отметил, что он попадает в засаду, перед первым своим раундом он проходит тест на внезапность (R0). Удаление бойца никого не лишает хода; его неразыгранные попадания отменяются.", "Someone who joins in mid-round can be hit and can react, and plans from the next. If the GM marks him as ambushed, he tests for surprise (R0) before his first round. A removal costs no one else a turn; the hits of the removed that have not landed are dropped.")),
	rule("R11", "Неспособные действовать", "Unable to act",
		ourRuling("Выбывшие, оглушённые, застигнутые врасплох и беспомощные не бросают инициативу, не реагируют и без броска проваливают встречные тесты с 0 степеней, а неудачная подсечка против них никого не валит. Обездвиженные действуют, но не движутся, не встают и не ложатся, не спешиваются и не уклоняются.", "The down, stunned, surprised and helpless have no initiative or reaction, and fail opposed tests unrolled, with 0 degrees, though a failed trip against them floors nobody. The immobilised act, but do not move, get up or down, or dodge.")),
	rule("R12", "Без тупиков", "No dead ends",
		ourRuling("Пустая заявка допустима всегда. Если действовать некому, раунд кончается. Когда на ногах меньше двух сторон, раунд доигрывается, и дальше решает мастер.", "Doing nothing is always a plan. If none can act, the round ends. Once fewer than two sides stand, the round is played out and the GM decides.")),
}

var planRules = []game.RuleInfo{
	rule("N1", "Ближайший противник", "The nearest enemy",
		ourRuling("Ближайший (nearest) как цель, в toward или в away_from выбирается в момент действия или удара: это ближайший стоящий и не скрытый противник, а из равных — вступивший в бой раньше. В захвате это второй из пары. Если такого нет, действие срывается. Боец с таким id или именем важнее.", "As a target, or in toward or away_from, nearest is chosen when the action or the blow happens: the nearest enemy who stands and is not hidden, the first joined of equals. In a grapple it is the other of the pair. With nobody, the action fizzles. A combatant of that id or name comes first.")),
	rule("N2", "Запасное действие", "Fallbacks",
		ourRuling("К действию можно заявить одно запасное: оно играется вместо основного, если то сорвалось бы или его цель выбыла; особым действием помочь выбывшему союзнику можно. В момент заявки оба могут быть невыполнимы. При любом исходе заявка должна укладываться в ОД и не повторять действий, а выдержка считается по более дорогому. Запасное действие важнее смены цели; запасная стойка действует, только когда сыграна. Стремительная атака уступает, только если не годятся оба удара.", "An action may be declared with one fallback, played in its place if it would fizzle or its target is down; a custom action can still help a fallen ally. Neither need be possible when sent. The plan must fit the AP and repeat no action, whichever are played, and poise counts the dearer. A fallback comes before retargeting, and a stance that is one holds only once played. A swift attack gives way only if both blows would.")),
	rule("N3", "Выбывшая цель", "Downed targets",
		ourRuling("При домашнем правиле downed_target: stale атака на того, кто выбыл после подачи заявки, считается устаревшей (R9). Атака на уже выбывшего считается намеренной и проходит.", "Under the house rule downed_target: stale, an attack at someone who has gone down since the plan was sent is stale (R9). One at someone who was down already is meant, and strikes.")),
	rule("N4", "Центр зоны", "Centring a fire zone",
		ourRuling("Зону огня можно задать бойцом, укрытием или местом: центр берётся в момент оглашения заявки. Тогда же выбирается и ближайший противник или ближайшее укрытие, кроме своего. Радиус — 2 м или собственный радиус места, но не больше 5 м. Если центра к этому времени нет, действие срывается.", "A fire zone may be given as a combatant, a cover or a place, which is its centre when the plan is declared; nearest too is chosen then, and is never a cover that he is in. The radius is 2 m, or the place's own up to 5 m. If the centre is gone by then, the action fizzles.")),
}

var fieldRules = []game.RuleInfo{
	rule("F1", "Поле", "The field",
		ourRuling("Поле плоское, точность — сантиметр; граница входит в область. О стенах и видимости судит мастер. По умолчанию стороны стоят в 10 м друг от друга, а их бойцы — в 2 м.", "The field is flat and measured to the centimetre; a boundary belongs to what it bounds. The GM judges walls and sight. By default sides start 10 m apart and their members 2 m apart.")),
	rule("F2", "Ближний бой", "Engagement",
		ourRuling("Ближний бой ведётся в пределах 1,5 м. Противники на таком расстоянии связаны боем, пока оба на ногах.", "Melee reaches 1.5 m. Enemies that close are engaged while both stand.")),
	rule("F3", "Направление", "Where a move goes",
		ourRuling("Движение идёт по прямой: к точке, к центру укрытия, к бойцу (до 1 м от него) или прочь от бойца (с того же места — вдоль +x). Из равноудалённых укрытий ближайшее — первое в списке. Манёвр без указания направления толкает прямо назад.", "A move runs straight to a point or a cover's centre, toward someone (ending 1 m short), or away from someone (along +x from the same spot). Of covers equally near, the first listed is the nearest. A manoeuvre that names no way pushes straight back.")),
	rule("F4", "Укрытия", "Cover",
		ourRuling("В круге укрытия его броня защищает корпус и ноги от выстрелов. Считается только лучшее укрытие.", "Inside a cover's circle, its armour protects body and legs from shots. Only the best cover counts.")),
	rule("F5", "Зона огня", "Fire zones",
		ourRuling("Зона — круг радиусом до 5 м.", "A zone is a circle with a radius of up to 5 m.")),
	rule("F6", "Атака вдогонку", "Free attacks",
		gameSays("Уход из ближнего боя без отступления даёт противнику атаку.", "Leaving melee without disengaging gives the enemy an attack."),
		ourRuling("Каждый оставленный противник, способный действовать и не занятый борьбой, бьёт до начала движения, в порядке вступления в бой. Освобождение из захвата и толчок атак не дают.", "Each enemy left behind who can act and is not grappling strikes before the move, in join order. Breaking free and being pushed give none.")),
	rule("F7", "Скрытые бойцы", "The hidden",
		ourRuling("Скрытого нельзя выбрать целью, он никого не связывает боем и не вызывает огня по сектору, но подавление его задевает. Атака или встречный тест раскрывают его, и на эту первую атаку нельзя реагировать. Её модификаторы считаются так, будто он ещё скрыт.", "The hidden cannot be targeted, engage no one and spring no watch, though suppression reaches them. An attack or an opposed test reveals them, and that first attack allows no reaction. Its modifiers are those from before he is revealed.")),
}
