package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

var actionEffects = map[string]domain.Text{
	shoot: {
		RU: "Выстрел из пистолета (1 ОД), винтовки (2) или тяжёлого оружия (3).",
		EN: "One shot from a pistol (1 AP), a rifle (2) or a heavy gun (3).",
	},
	throw: {
		RU: "Атака метательным оружием; считается как выстрел (B1).",
		EN: "An attack with a thrown weapon, worked out like a shot (B1).",
	},
	reload: {
		RU: "Пополняет обойму из запаса: 2 ОД, для тяжёлого оружия — 4.",
		EN: "Tops a magazine up from the spare rounds: 2 AP, or 4 for a heavy gun.",
	},
	strike: {
		RU: "Удар кулаком (1 ОД), лёгким (2) или тяжёлым оружием (3). Связывает обоих ближним боем (B5).",
		EN: "A blow with a fist (1 AP), a light weapon (2) or a heavy one (3). It engages the two (B5).",
	},
	useAbility: {
		RU: "Проверка способности за 2, 3 или 4 ОД по сложности. Предмет тратится всегда, а лечит только при успехе.",
		EN: "An ability check for 2, 3 or 4 AP by difficulty. An item is always used up, and heals only on a pass.",
	},
	escape: {
		RU: "Проверка Ловкости, раз за ход. При провале бьёт каждый противник (B4).",
		EN: "An Agility check, once a turn. If it fails, every opponent hits (B4).",
	},
	takeCover: {
		RU: "Боец занимает или покидает укрытие, если не связан ближним боем.",
		EN: "Takes cover or leaves it, when not in melee.",
	},
	finishOff: {
		RU: "Без броска убивает лежащего без сознания. ОД и патрон — как за атаку этим оружием.",
		EN: "Kills someone unconscious with no roll, for the AP and ammunition of an attack with that weapon.",
	},
	carryOut: {
		RU: "Союзник без сознания покидает поле боя живым; тот, кто его вынес, остаётся. Связанному боем, обездвиженному и безрукому это не под силу.",
		EN: "An unconscious ally leaves the field alive; the one who carries him stays. Not while engaged or immobilised, or with no sound arm.",
	},
	custom: {
		RU: "Всё остальное, своими словами, при желании с проверкой и предметом. Затем ход ждёт решения мастера.",
		EN: "Anything else, in the player's words, perhaps with a test and an item. The turn then waits for the GM.",
	},
}

var rulebook = []game.RuleInfo{
	{Term: domain.NewTerm("K1", "Модификаторы", "Modifiers"), Game: domain.Text{
		RU: "При характеристике 10 модификатор равен 0 и меняется на единицу за каждые три очка.",
		EN: "A characteristic of 10 has a modifier of 0, which moves by one for every three points.",
	}, Ruling: domain.Text{
		RU: "Округление идёт вниз: 7, 8 и 9 дают −1, а 6 — уже −2.",
		EN: "It rounds down: 7, 8 and 9 give −1, and 6 gives −2.",
	}},
	{Term: domain.NewTerm("K2", "Куда идут модификаторы", "Where modifiers go"), Game: domain.Text{
		RU: "Ключевая характеристика помогает способности, Ловкость — стрельбе, Сила — урону в ближнем бою, Выносливость — спасброскам.",
		EN: "An ability gains its key characteristic's modifier, shooting Agility's, melee damage Strength's, and saves Endurance's.",
	}},
	{Term: domain.NewTerm("K3", "Проверка способности", "Ability checks"), Game: domain.Text{
		RU: "Сумма двух, трёх или четырёх d6, смотря по сложности, должна остаться ниже порога. Предмет расходуется и при провале.",
		EN: "Two, three or four d6, by difficulty, must total less than the target. An item is spent even on a failure.",
	}, Ruling: domain.Text{
		RU: "Уровень неизученной способности — 0; если её требует предмет, ключевой по умолчанию считается Интеллект. Умения проверяются так же.",
		EN: "An unlearned ability has level 0; if an item calls for it, its key is Intelligence unless another is named. Stats are checked likewise.",
	}},
	{Term: domain.NewTerm("K4", "Проверка характеристики", "Characteristic checks"), Ruling: domain.Text{
		RU: "Успех, если сумма кубиков не больше самой характеристики.",
		EN: "The dice pass if they total no more than the characteristic itself.",
	}},
	{Term: domain.NewTerm("K5", "Спасбросок", "Saves"), Ruling: domain.Text{
		RU: "d6 с модификатором Выносливости должен дотянуть до порога, обычно 4. Обездвиженный действует, но не может сменить укрытие или выйти из ближнего боя.",
		EN: "d6 plus Endurance's modifier must reach a threshold, usually 4. The immobilised still act, but cannot change cover or escape.",
	}},
	{Term: domain.NewTerm("B1", "Стрельба", "Shooting"), Game: domain.Text{
		RU: "Для попадания 4d6 должны остаться ниже Умения стрелять. Укрытие цели ухудшает бросок на 3, 5 или 7.",
		EN: "To hit, 4d6 must stay under Shooting. The target's cover makes the roll worse by 3, 5 or 7.",
	}, Ruling: domain.Text{
		RU: "«Бросок», у которого в игре есть только цена, — атака метательным оружием по правилам выстрела.",
		EN: "A throw, of which the game gives only the cost, is an attack with a thrown weapon, rolled as a shot.",
	}},
	{Term: domain.NewTerm("B2", "Ближний бой", "Melee"), Game: domain.Text{
		RU: "Удар проходит, если 4d6 нападающего ниже его Умения драться, а такой же бросок защищающегося не удался.",
		EN: "A blow lands if the attacker's 4d6 are under his Fighting, and the defender fails the same roll.",
	}, Ruling: domain.Text{
		RU: "Защита бросается сама, даром и сколько угодно раз, но только у того, кто может действовать.",
		EN: "Whoever can act defends unasked, at no cost, as often as he is struck.",
	}},
	{Term: domain.NewTerm("B3", "Численный перевес", "Outnumbering"), Game: domain.Text{
		RU: "Каждый противник сверх первого ухудшает защиту на 3.",
		EN: "Every opponent after the first makes a defence worse by 3.",
	}, Ruling: domain.Text{
		RU: "Штраф идёт на каждую защиту; считаются враги, связанные с бойцом ближним боем.",
		EN: "It applies to each of his defences, and counts the enemies then engaged with him.",
	}},
	{Term: domain.NewTerm("B4", "Выход из ближнего боя", "Leaving melee"), Game: domain.Text{
		RU: "Нужно выбросить на 4d6 не больше Ловкости. Иначе боец пропускает удар и остаётся в схватке.",
		EN: "4d6 must be no more than Agility. Otherwise he takes a hit and is still in melee.",
	}, Ruling: domain.Text{
		RU: "Попытка бесплатна, одна за ход. Пока боец жив, бьёт каждый противник: первым годным оружием ближнего боя или кулаком.",
		EN: "One free try a turn. While he lives, every opponent hits him, with the first melee weapon that he can hold or else a fist.",
	}},
	{Term: domain.NewTerm("B5", "Передвижение и укрытия", "Movement and cover"), Game: domain.Text{
		RU: "Передвижение не тратит очков действия.",
		EN: "Moving costs no action points.",
	}, Ruling: domain.Text{
		RU: "Карты нет. Любой удар выводит обоих из укрытия и связывает врагов, пока один не вырвется или не выйдет из строя. Стрелять при этом можно, укрыться — нет.",
		EN: "There is no map. Any blow puts both out of cover, and engages enemies until one escapes or cannot act. They may shoot, but not take cover.",
	}},
	{Term: domain.NewTerm("B6", "Очки действия", "Action points"), Game: domain.Text{
		RU: "На раунд даётся 5 ОД.",
		EN: "A combatant has 5 AP a round.",
	}, Ruling: domain.Text{
		RU: "Остаток сгорает. Действия можно повторять. При любых травмах остаётся хотя бы 1 ОД.",
		EN: "What is left over is lost. An action may be repeated. No injuries leave fewer than 1.",
	}},
	{Term: domain.NewTerm("B7", "Порядок ходов", "Turn order"), Ruling: domain.Text{
		RU: "Ходят в порядке сообщений, ход можно пропустить. Раунд длится, пока не сходят все, кто может, включая подкрепление. Ход того, кто вышел из строя, на этом кончается. Если сторон осталось меньше двух, его доигрывают и ждут мастера.",
		EN: "Turns go as they are posted, and may be empty. A round lasts until all who can act, latecomers included, have had one. Falling ends a turn. With under two sides left it is played out, and then the GM decides.",
	}},
	{Term: domain.NewTerm("B8", "Невозможные действия", "Impossible actions"), Ruling: domain.Text{
		RU: "Заведомо невыполнимый ход не принимается. Действие, потерявшее смысл по ходу дела, пропускается без траты ОД.",
		EN: "A turn that no dice could make work is refused. An action that loses its point along the way is skipped, at no cost.",
	}},
	{Term: domain.NewTerm("N1", "Ближайший противник", "The nearest enemy"), Ruling: domain.Text{
		RU: "Цель «ближайший» (nearest) выбирается в момент действия: это вступивший в бой раньше других противник, который может действовать и не скрыт, прежде всего из связанных с бойцом ближним боем. Боец с таким id или именем важнее.",
		EN: "The target nearest is chosen when the action happens: the first joined enemy who can act and is not hidden, those engaged with the actor first. A combatant of that id or name comes first.",
	}},
	{Term: domain.NewTerm("N2", "Запасное действие", "Fallbacks"), Ruling: domain.Text{
		RU: "К действию можно заявить одно запасное: оно играется вместо основного, если то было бы пропущено или его цель вне строя; добиванию и помощи союзнику это не мешает. В момент подачи оба могут быть невыполнимы. При любом исходе ход должен укладываться в ОД.",
		EN: "An action may carry one fallback, played in its place if it would be skipped or its target is down; finish_off, and help to an ally, go ahead on the down. Neither need be possible when sent. The turn must fit the AP whichever are played.",
	}},
	{Term: domain.NewTerm("N6", "Ранний ход", "Early turns"), Ruling: domain.Text{
		RU: "Ход можно прислать заранее, на этот или следующий раунд. Он ждёт закрытым и играется, когда дойдёт очередь; при ходах по сообщениям — после автопилота, в порядке подачи. Если боец в том раунде так и не смог действовать, ход снимается.",
		EN: "A turn may be sent early, for this round or the next. It waits sealed, and plays when his place comes: where turns go as posted, after those on autopilot, in the order sent. It lapses if he never can act in that round.",
	}},
	{Term: domain.NewTerm("W1", "Урон", "Damage"), Game: domain.Text{
		RU: "Урон задаёт оружие; в ближнем бою добавляется модификатор Силы.",
		EN: "The weapon sets the damage, and in melee Strength's modifier is added.",
	}, Ruling: domain.Text{
		RU: "Броня вычитается, но не ниже нуля.",
		EN: "Armour is taken off, down to 0.",
	}},
	{Term: domain.NewTerm("W2", "Сопротивление", "Resistance"), Game: domain.Text{
		RU: "Если урон вдвое больше модификатора Выносливости, бросается d6: от 3 снимается половина урона, на 6 — весь.",
		EN: "Against damage of twice his Endurance's modifier the victim rolls d6: from 3 he stops half of it, and on 6 all.",
	}, Ruling: domain.Text{
		RU: "Против меньшего урона — тоже. Модификатор прибавляется к кубику, а прошедшая половина округляется вверх.",
		EN: "He rolls against any lesser damage too, and adds the modifier. The half that gets through rounds up.",
	}},
	{Term: domain.NewTerm("W3", "Критический урон", "Critical hits"), Game: domain.Text{
		RU: "Рана, после которой здоровья не осталось, лишает сознания и становится критической. Часть тела выбирает d6.",
		EN: "A wound that leaves no health knocks its victim unconscious, and is critical. A d6 picks the location.",
	}, Ruling: domain.Text{
		RU: "Каждое новое попадание с уроном — тоже критическое. Сознание возвращается, как только здоровье выше нуля.",
		EN: "So is every later hit that does damage. He comes round as soon as his health is above 0.",
	}},
	{Term: domain.NewTerm("W4", "Травмы", "Injuries"), Game: domain.Text{
		RU: "Травма зависит от типа ранения и части тела; тяжёлое оружие калечит сильнее.",
		EN: "The kind of wound and the location give the injury, and heavier weapons give worse ones.",
	}, Ruling: domain.Text{
		RU: "Теряется вся сумма: d6+3 отнимает от 4 до 9, плюс trauma_bonus оружия. Шанс проверяется на d100. По умолчанию ранение пулевое; кулак броска на смерть не даёт.",
		EN: "The whole sum is lost: d6+3 takes 4 to 9, plus the weapon's trauma_bonus. A chance is rolled on d100. A wound is a bullet's by default, and a fist causes no roll for death.",
	}},
	{Term: domain.NewTerm("W5", "Выбитые слоты", "Disabled limbs"), Game: domain.Text{
		RU: "Повреждённой рукой ничего не удержать, а без обеих ног можно только ползти.",
		EN: "Nothing can be held in a disabled arm, and with both legs disabled he can only crawl.",
	}, Ruling: domain.Text{
		RU: "Винтовке и тяжёлому оружию нужны две руки, остальному оружию, кулаку, предметам и выносу раненого — одна. Ползком из ближнего боя не выйти; замедление ни на что не влияет. Травмы копятся, и мастер лечит их по одной.",
		EN: "Rifles and heavy weapons need two arms; other weapons, fists, items and carry_out, one. A crawler cannot escape, and slowing changes no number. Injuries add up until the GM treats them, one by one.",
	}},
	{Term: domain.NewTerm("W6", "Характеристика на нуле", "A characteristic at zero"), Game: domain.Text{
		RU: "Без Силы — кома, без Ловкости — паралич, без Выносливости — смерть, без Интеллекта — вегетативное состояние, без Харизмы — паранойя.",
		EN: "No Strength means coma; no Agility, paralysis; no Endurance, death; no Intelligence, a vegetative state; no Charisma, paranoia.",
	}, Ruling: domain.Text{
		RU: "Ниже нуля — то же самое. Действовать можно только с паранойей.",
		EN: "Below zero is the same. Of the five, only paranoia leaves him able to act.",
	}},
	{Term: domain.NewTerm("W7", "Смерть", "Death"), Game: domain.Text{
		RU: "Лежащий без сознания гибнет, если его добили или бросили, и попадает на кладбище.",
		EN: "Someone unconscious dies if he is finished off or abandoned, and goes to the graveyard.",
	}, Ruling: domain.Text{
		RU: "Завершая бой, мастер называет брошенных.",
		EN: "The GM names the abandoned when he ends the encounter.",
	}},
	{Term: domain.NewTerm("X1", "Ступени", "Tiers"), Game: domain.Text{
		RU: "У каждой характеристики и умения пять ступеней по порядку: четыре по +3 и последняя +4.",
		EN: "Each characteristic and stat has five tiers, bought in turn: four of +3, and a last of +4.",
	}},
	{Term: domain.NewTerm("X2", "Рост способностей", "Raising abilities"), Game: domain.Text{
		RU: "Очко способности стоит сначала 80 опыта и каждый раз дорожает на 10.",
		EN: "A point of an ability costs 80 experience at first, and 10 more each time.",
	}, Ruling: domain.Text{
		RU: "Цена зависит от числа покупок этой способности, а не от её уровня.",
		EN: "The price follows how often that ability was bought, whatever its level.",
	}},
	{Term: domain.NewTerm("X3", "Задания, навыки и лишние ОД", "Missions, perks and extra AP"), Game: domain.Text{
		RU: "Для роста нужны и выполненные задания. Купить можно также навыки и очки действия.",
		EN: "Advancing also takes completed missions. Perks and action points can be bought as well.",
	}, Ruling: domain.Text{
		RU: "Числа задают домашние правила. Задания при покупке не тратятся.",
		EN: "The house rules give the figures. A purchase does not use missions up.",
	}},
}
