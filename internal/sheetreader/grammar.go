package sheetreader

import (
	"sync"

	"roundkeeper/internal/words"
)

// role is what a phrase does on the sheet of any game.
type role int

const (
	noRole role = iota

	// Labels and headings.
	nameLabel
	surnameLabel
	nicknameLabel
	playerLabel
	// entryLabel stands before the name of a weapon, or of a beast in a bestiary.
	entryLabel
	scoresHeading
	armourLabel
	biographyHeading
	// storyHeading opens more of the character's story, and stays in its text.
	storyHeading
	// profileLabel stands before one fact of his life, such as his age.
	profileLabel
	// asideLabel stands before what is neither on the sheet nor in the story.
	asideLabel
	// foreignLabel stands before numbers that are not his own: a pet's, a vehicle's, those that he hopes for.
	foreignLabel
	// miscLabel stands before an aside or, amid the gear, before the rest of that.
	miscLabel
	// traitsLabel stands before a weapon's qualities.
	traitsLabel
	// templateLabel stands before numbers that are only an example.
	templateLabel
	// formTitle names the form and not the character.
	formTitle
	// qualifier may stand in any heading.
	qualifier

	// Words beside numbers.
	gapWord
	// carrying may stand before a thing's name.
	carrying
	// preposition starts a phrase that says where a thing is, and so is not its name.
	preposition
	outOf
	alternative
	conjunction
	contrast
	atMost
	atPresent
	points
	// measure is a unit in which no game's value is given.
	measure
	ordinalEnding
	negation
	nothing
	affirmation
	everywhere
	except
	// derivedWord stands before the name of a value, when another number is meant: "бонус силы".
	derivedWord
	rollWord
	// proseWord is never part of a name.
	proseWord

	// Headers of a table's columns.
	totalColumn
	valueColumn
	partColumn
	rowNumber
	summaryRow
)

var phrases = map[role]string{ //nolint:gosec // these are words, and no secrets
	nameLabel: `имя, имя персонажа|героя|бойца, полное имя, фио, ф и о, имя и фамилия|прозвище|кличка|позывной, имя фамилия, фамилия и имя, фамилия имя, персонаж, перс, герой, мой персонаж|герой|перс,
		боец, встречайте, знакомьтесь, зовут, звать, меня|его|ее зовут, зовут его|ее|меня, как зовут|звать, name, character, character|full name, my name is, pc, npc, нпс`,
	surnameLabel:  "фамилия, surname, last name",
	nicknameLabel: "позывной, кличка, прозвище, погоняло, псевдоним, callsign, call sign, nickname, alias",
	playerLabel:   "игрок, играет, ник, ник игрока, ник на форуме, имя игрока, владелец, автор, кто играет, player, player name, played by, handle, owner",
	entryLabel:    "название, наименование, модель, противник, враг, монстр, существо, тварь, моб, босс, минибосс, кто, boss, title, model, enemy, monster, creature, foe",
	scoresHeading: `характеристики, характеристика, хар ки, хар ка, харки, параметры, параметр, статы, стата, стат, статистика, показатели, атрибуты, цифры, циферки, механика, игромеханика, профиль,
		пилотирование, piloting, characteristics, characteristic, stats, stat, attributes, attribute, scores, statline, profile, statblock`,
	armourLabel:      "броня, брони, броне, бронь, бр, доспех, доспехи, защита, очки|класс|показатель|уровень|значение брони, armour, armor, arm, protection, armour|armor points",
	biographyHeading: "биография, био, история, предыстория, квента, легенда, жизнеописание, прошлое, о себе, о персонаже, biography, bio, background, backstory, history, story, about",
	storyHeading: `характер, внешность, описание, приметы, привычки, страхи, цели, цель, мотивация, слабости, недостатки, достоинства, семья, родственники, отношения, факты, мировоззрение,
		appearance, personality, description, looks, goals, family`,
	profileLabel: `возраст, лет, пол, раса, рост, вес, дата|место|год рождения, родина, происхождение, профессия, род занятий|деятельности, занятие, роль, класс, должность, звание, фракция, группировка,
		банда, клан, специальность, специализация, национальность, ориентация, age, sex, gender, race, height, weight, born, origin, occupation, profession, role, class, rank, faction`,
	asideLabel: `опыт, опыта, очки опыта|судьбы, судьба, задания, заданий, выполнено заданий, миссии, миссий, уровень, деньги, денег, жетоны, жетонов, кредиты, кредитов, монеты, монет, наличные, жалованье, жалование, зарплата, счет, долг, долги, стаж, инициатива, скорость, движение, итого, сумма, всего,
		остаток, потрачено, осталось, бонус, бонусы, мод, модификатор, количество, кол во, связь, контакты, статус, пробный пост, пример поста|игры, примечание, примечания, заметки, комментарий, дополнительно, прочее,
		откуда узнали, боеприпасы, тактика, поведение, добыча, лут, награда, цена, стоимость, tactics, loot, reward, price, cost, отредактировано, сообщений, зарегистрирован, уважение, позитив, репутация, дата, на кладбище, вне игры, анкета ждет, in the graveyard, retired, waiting for,
		xp, exp, experience, missions, level, money, credits, cash, pay, salary, fate, initiative, speed, movement, total, bonus, contact, contacts, status, notes, note, sample post`,
	foreignLabel: `питомец, спутник, напарник, фамильяр, мех, транспорт, машина, корабль, планы, в планах, план|планы прокачки|развития, планы на прокачку|будущее,
		хочу, хочу купить|взять, pet, companion, mech, vehicle, ship, plans, wishlist`,
	miscLabel:     "прочее, другое, разное, остальное, дополнительно, мелочи, мелочь, еще, other, misc",
	traitsLabel:   "свойства, свойство, качества, особенности, особенность, особое, особые правила|свойства, спецправила, примечание, special, qualities, properties, traits, notes",
	templateLabel: "шаблон, образец, пример, шаблон|образец|пример анкеты, template, example",
	formTitle: `~анкета, ~лист, листы, чарлист, чарник, карточка, досье, личное дело, бестиарий, ~отряд, партия, группа, состав, персонажи, противники, враги, монстры, ~таблица, список, привет, здравствуйте,
		всем привет, добрый день|вечер, доброго времени, вот, цитата, код, спойлер, свернутый|скрытый текст, sheet, sheets, character sheet, bestiary, party, roster, enemies, hello, hi, sep`,
	qualifier: `и, ~основной, ~боевой, ~личный, ~стартовый, ~начальный, ~общий, ~дополнительный, ~особый, ~краткий, ~запасной, ~вторичный, ~второй, ~игровой, ~базовый, ~производный, ~прочий, ~мой, осн, доп, ~персонаж,
		~часть, ~блок, ношу, носит, имеет, есть, также, у него|нее|меня, информация, сведения, данные, черты, по, and, main, primary, secondary, backup, combat, personal, starting, general, basic, special, other, short, derived, character, info, my`,

	gapWord:     `на, по, до, в, за, равна, равно, равен, составляет, это, всего, еще, теперь, уже, стало, стала, вышло, получилось, пока, все таки, аж, целых, ровно, лишь, только, похуже, получше, пониже, повыше, у него|нее|меня, в нем|ней, дает, держит, носит, is, of, at, to, up to, now, for, on, has`,
	carrying:    "носит, ношу, носит|ношу|таскает|таскаю с собой, имеет, держит, таскает, использует, есть, также, еще, только, лишь, only, carries, wields, has, also",
	preposition: "в, во, на, за, из, с, со, у, при, под, для, после, on, in, at, with, for, after",
	outOf:       "из, of, out of", alternative: "или, либо, or", conjunction: "и, а также, плюс, and, plus",
	contrast:  "а, зато, однако, хотя, while, though",
	atMost:    "макс, максимум, максимальное, всего, полное, из, max, maximum, of",
	atPresent: "сейчас, тек, текущее, текущие, осталось, на данный момент, now, current, currently",
	points:    "ед, единиц, единицы, единица, очков, очка, очко, пунктов, од, об, хп, оз, points, point, pts, ap, hp",
	measure: `лет, год, года, году, дня, дней, месяца, месяцев, раз, раза, кг, г, гр, л, литр, литра, мл, см, мм, км, футов, калибра, ~обойма, обойм, магазина, магазинов, магазины, рожка, ленты, батареи,
		~раунд, хода, ход, запасных|запасные|запасная|запасной ~обойма|обойм|~магазин|~рожок, years, year, days, kg, lb, lbs, cm, mm, km, ft, feet, yards, gauge, magazines, mags, clips, spare magazines|mags|clips`,
	ordinalEnding: "й, го, ый, ой, ий, ом, ти, st, nd, rd, th",
	negation:      "не, без, not, no, non",
	nothing:       "нет, нету, отсутствует, отсутствуют, пока нет, никакого, никаких, ничего, пусто, без оружия|брони, не имеет|имеется, none, no, nothing, n a, false, ложь, empty, unarmed",
	affirmation:   "да, есть, yes, true, истина",
	everywhere: `везде, всюду, повсюду, все, всех, всем, всему, всей, весь, вся, вкруг, кругом, все|всем|всему|всего ~тело, все|всех|всем|каждой|каждую ~часть|частям|частях тела, остальное, остальные, остальных, остальном,
		прочее, all, everywhere, all over, whole|full body, rest, elsewhere, others, each|every location`,
	except:      "кроме, except, but",
	derivedWord: "бонус, мод, модификатор, порог, предел, штраф, проверка, тест, к, bonus, modifier, threshold, to",
	rollWord: `бросок, броски, бросить, бросаю, кинуть, кидаю, кинь, киньте, брось, бросьте, бросал, бросала, бросил, бросила, кидал, кидала, кинул, кинула,
		накидал, накидала, генерация, кубик, кубики, выпало, roll, rolls, rolled, dice`,
	proseWord: `не, хочу, я, он, она, мы, вы, они, мне, меня, ему, ей, если, это, что, чтобы, когда, потому, но, вроде, надеюсь, пожалуйста, спасибо, прошу, жду, потом, будет, был, была, были,
		боится, любит, ненавидит, умеет, знает, говорит, курит, верит, мечтает, he, she, we, you, if, please, thanks, was, were, but, fears, likes, loves, hates, speaks`,

	totalColumn: "итого, итог, итоговое, итоговое значение, всего, сумма, total, final, sum",
	valueColumn: "значение, значения, знач, очки, число, величина, value, values, score",
	partColumn: `бонус, бонусы, мод, модификатор, модификаторы, модиф, база, базовое, базовое значение, старт, бросок, прокачка, прирост, вложено, улучшения, раса, примечание, комментарий,
		bonus, mod, modifier, base, roll, advances, note, notes`,
	rowNumber:  "n, no, номер, п п, id",
	summaryRow: "итого, всего, сумма, среднее, total, sum, average",
}

// numerals are the numbers that people write in words, by their value.
var numerals = map[int]string{
	0: "ноль, нулевой, zero", 1: "один, одна, одно, первый, первого, one", 2: "два, две, двое, второго, two, ii", 3: "три, трое, третий, третьего, three, iii",
	4: "четыре, four, iv", 5: "пять, five", 6: "шесть, six", 7: "семь, seven", 8: "восемь, eight", 9: "девять, nine", 10: "десять, ten",
	11: "одиннадцать, eleven", 12: "двенадцать, twelve", 13: "тринадцать, thirteen", 14: "четырнадцать, fourteen", 15: "пятнадцать, fifteen",
	16: "шестнадцать, sixteen", 17: "семнадцать, seventeen", 18: "восемнадцать, eighteen", 19: "девятнадцать, nineteen",
	20: "двадцать, twenty", 30: "тридцать, thirty", 40: "сорок, forty", 50: "пятьдесят, fifty", 60: "шестьдесят, sixty",
}

type grammarWords struct {
	roles    map[role]*words.Lexicon[role]
	numerals words.Lexicon[int]
}

var grammar = sync.OnceValue(func() *grammarWords {
	g := &grammarWords{roles: map[role]*words.Lexicon[role]{}}
	for r, list := range phrases {
		g.roles[r] = &words.Lexicon[role]{}
		g.roles[r].Add(r, list)
	}
	for value, list := range numerals {
		g.numerals.Add(value, list)
	}
	return g
})

// which finds the longest phrase at i that has one of some roles, the first
// role of equals, and where it ends.
func (t tokens) which(i int, roles ...role) (found role, end int) {
	end = i
	for _, r := range roles {
		if _, after := match(grammar().roles[r], t, i); after > end {
			found, end = r, after
		}
	}
	return found, end
}

// past gives the end of a phrase at i that has one of some roles, or else i.
func (t tokens) past(i int, roles ...role) int {
	_, end := t.which(i, roles...)
	return end
}

func (t tokens) has(i int, roles ...role) bool { return t.past(i, roles...) > i }

// mentions reports whether a phrase with some role stands anywhere.
func (t tokens) mentions(r role) bool {
	for i := range t {
		if t.has(i, r) {
			return true
		}
	}
	return false
}

// whole reports whether all of the tokens are one phrase with one of some roles.
func (t tokens) whole(roles ...role) bool {
	start := t.skip(0, ornaments)
	end := t.past(start, roles...)
	return end > start && t.skip(end, ornaments+":.") == len(t)
}
