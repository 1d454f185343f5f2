package sheetwords

import "roundkeeper/domain"

// Words for the parts of a sheet that games have in common.
const (
	Strength     = "~сила, сил, сл, с, физическая сила, физ сила, мощь, strength, str, s, st"
	Agility      = "~ловкость, ловк, лов, лвк, лв, л, проворство, agility, agi, agl, ag, a, dexterity, dex"
	Endurance    = "~выносливость, выносл, вынос, вын, вынс, внс, вн, в, ~стойкость, стойк, живучесть, ст, телосложение, тел, toughness, tough, tgh, tou, t, endurance, end, e, stamina, sta, constitution, con"
	Intelligence = "~интеллект, интел, интелл, инт, ин, ит, и, ум, разум, intelligence, intellect, int, i"
	Charisma     = "~харизма, харизм, хариз, хар, хрз, хр, ха, х, charisma, cha, chr, ch, char"
	Shooting     = `~стрельба, стрельб, стрел, стр, стрелять, стреляет, стреляю, ~навык|~умение|нав|ум|н|у стрельбы|стрельба|стрелять|стрел|стр, нс, ус, дб, бс, hc, ~меткость, метк,
		~дальний ~бой, дальн|дал бой, ~навык ~дальний ~бой, ~стрелковый ~навык, shooting, shoot, sht, ballistic|shooting skill, ballistics, bs, ranged, marksmanship`
	Fighting = `~ближний|~близкий ~бой, дерется, дерусь, ближн|ближ|бл|б бой, ближний, ближ, бб, нб, нбб, нр, рб, уд, ~рукопашная, рукопашка, рукопаш, рукоп, ~рукопашный ~бой, ~драка, драться, драк,
		~навык|~умение|нав|ум|н|у драться|драки|рукопашной|драт|др, ~навык|~умение ~ближний|~рукопашный ~бой, melee, mel, fighting, fight, fgt, brawl, brawling,
		weapon|melee|fighting skill, ws, close|melee combat`

	WeaponHeadings = `оружие, оруж, ор, оружия, вооружение, вооружен, вооружена, вооружены, из оружия, дерется, атакует, стреляет из, арсенал, атака, атаки, стволы, weapon, weapons, armament, arsenal, attack, attacks,
		armed with, sidearm, оружие ближнего|дальнего боя, холодное|огнестрельное|стрелковое|метательное оружие, melee|ranged weapon|weapons`
	ItemHeadings = `предметы, предмет, вещи, вещь, снаряжение, снаряга, снаряж, инвентарь, инв, имущество, экипировка, пожитки, барахло, хабар, расходники, припасы, рюкзак, сумка, карманы,
		в рюкзаке|сумке|карманах|кармане|мешке, при себе, с собой, выдано, получено, items, item, gear, equipment, inventory, possessions, belongings, kit, backpack, carries, carrying, supplies`
	LearnedHeadings = "умения, умение, способности, способность, спос, скиллы, скилы, skills, skill, abilities, ability"
	TalentHeadings  = "навыки, навык, таланты, талант, перки, перк, черты, особенности, talents, talent, perks, perk, traits, feats"

	PistolNames = "~пистолет, пистоль, ~револьвер, наган, маузер, кольт, пм, тт, глок, беретта, лазпистолет, автопистолет, бластер, pistol, revolver, handgun, laspistol, autopistol, blaster"
	RifleNames  = "~винтовка, ~автомат, ~карабин, ~ружье, ~дробовик, двустволка, обрез, мушкет, автоган, лазган, rifle, carbine, shotgun, musket, autogun, lasgun"
	// HeavyGunNames, with the two above and [ShooterNames], are all that shoots.
	HeavyGunNames   = "~пулемет, ~гранатомет, ~огнемет, ракетница, миниган, ~пушка, machine gun, minigun, flamethrower, flamer, launcher, cannon"
	ShooterNames    = "~лук, ~арбалет, самострел, самопал, рогатка, праща, пп, гвоздомет, игломет, гарпун, bow, crossbow, sling, slingshot, gun, smg"
	ThrownNames     = "~граната, гранат, ~метательный, сюрикен, сюрикены, ~дротик, grenade, grenades, throwing, javelin, dart, darts"
	LightMeleeNames = "~нож, ножик, ~кинжал, кортик, стилет, заточка, кастет, штык, мачете, тесак, дубинка, вибронож, скальпель, knife, dagger, shiv, bayonet, machete, cleaver, baton, knuckles"
	HeavyMeleeNames = "кувалда, молот, секира, алебарда, двуручник, sledgehammer, sledge, maul, greatsword, halberd"
	// BladeNames are the weapons for close combat that may be light or heavy.
	BladeNames = "меч, сабля, шашка, катана, топор, топорик, копье, дубина, бита, лом, монтировка, арматура, sword, sabre, saber, axe, hatchet, spear, club, mace, crowbar"
	CureNames  = "~аптечка, аптечек, ~бинт, ~стимулятор, стимпак, медпакет, медкит, медгель, ~зелье, ~мазь, ~таблетка, medkit, medkits, medpack, bandage, bandages, stim, stimpack, potion, aid"

	Close = `~ближний ~бой, ближний, ближнее, ближн|ближ|бл бой|боя, ближн, ближ, бб, для ближнего боя, оружие ближнего боя, в ближнем бою, ~рукопашный, ~рукопашный ~бой, врукопашную,
		холодное, холодное оружие, контактное, melee, melee weapon, close combat`
	Far = "~дальний ~бой, дальний, дальнее, дб, оружие дальнего боя, ~дальнобойный, ~стрелковый, стрелковое оружие, стрелк, стрельба, ~огнестрельный, огнестрел, ranged, ranged weapon, firearm"
)

const (
	health = "здоровье|здоровья|здор|здр|зд|оз|хп|хиты|хитов|жизни|жизней|жизнь|раны|ран|health|hp|wounds|hitpoints"
	most   = "макс|максимум|максимальное|максимальные|максимальный|мах|полное|всего|запас|max|maximum|full|total"
	now    = "тек|текущее|текущие|текущий|сейчас|осталось|current|cur|now"
	rounds = "патрон|патрона|патронов|патроны|патр|заряд|заряда|зарядов|заряды|выстрела|выстрелов|стрел|стрелы|болтов|болта|round|rounds|shots|shells|bullets|arrows|bolts"
)

// Health is how much a character has at most and, when it differs, now.
var Health = []Blank{
	{
		Path: "max_health", Now: "health", Falls: true,
		Loose: health + ", очки|очков|очка|пункты|единиц здоровья|жизни, hit|health points, w",
		Words: most + " " + health + ", " + health + " " + most + ", " + most + " очки|очков|запас здоровья, очки здоровья " + most + ", " + most + " hit points",
	},
	{Path: "health", Holds: Signed, Words: now + " " + health + ", " + health + " " + now + ", " + now + " очки здоровья, очки здоровья " + now + ", " + now + " hit points"},
}

// Blanks of weapons and items.
var (
	Damage = Blank{Path: "damage", Holds: Dice, Bare: true, Telling: true, Words: "~урон, ур, повреждения, дамаг, дмг, damage, dmg, dam", After: "урона, damage, dmg"}
	// Ammunition is a weapon's magazine, what is in it and what is left to fill it.
	Ammunition = []Blank{
		{
			Path: "magazine", Now: "loaded", Loose: rounds + ", боезапас, боекомплект, бк, ammo", After: rounds + ", выстрел, shot, зарядный|зарядная|зарядное",
			Words: `магазин, маг, магаз, обойма, об, барабан, лента, рожок, батарея, кассета, диск, баллон, бак, емкость, вместимость, ~емкость|размер магазина|обоймы,
				с магазином|обоймой|барабаном|лентой, magazine, mag, clip, capacity, cylinder, drum, belt, holds, magazine|mag|clip size`,
		},
		{Path: "magazine", Now: "loaded", Words: "в магазине|обойме|барабане|ленте|рожке", After: "в магазине|обойме|барабане|ленте|рожке"},
		{Path: "magazine", Holds: OneOf, Options: []Option{
			{ID: "1", Words: "~однозарядный, single shot"}, {ID: "2", Words: "~двухзарядный"}, {ID: "5", Words: "~пятизарядный"},
			{ID: "6", Words: "~шестизарядный"}, {ID: "7", Words: "~семизарядный"}, {ID: "8", Words: "~восьмизарядный"}, {ID: "10", Words: "~десятизарядный"},
		}},
		{Path: "loaded", Now: "loaded", Words: "заряжено, заряжен, заряжена, заряж, осталось, сейчас, loaded", After: "заряжено, loaded"},
		{
			Path: "spare", After: "в запасе|резерве|кармане|подсумке|патронташе, про запас, запасных, запас, россыпью, spare, in reserve, extra",
			Words: "запас, зап, в запасе|резерве, про запас, запасных, запасные, резерв, запас|запасные|запасных " + rounds + ", " + rounds + " в запасе, spare, reserve, spare ammo|rounds",
		},
	}
	Count = Blank{Path: "count", Bare: true, Words: "количество, кол во, колво, кол, шт, штук, count, qty, quantity, amount", After: "шт, штук, штуки, штука, ед, pcs, pieces"}
	// Portions count a thing, and may be a part of its name: "2 пачки сигарет".
	Portions = Blank{
		Path: "count", Loose: "доз, порций",
		After: "~доза, ~порция, ~пачка, пачек, ~банка, банок, ~шашка, ~флакон, ~упаковка, ~ампула, ~бутылка, ~рулон, ~комплект, ~пара, мотка, doses, packs, cans, bottles, uses",
	}
	// Healing is the word before what an item gives back.
	Healing = "лечит, лечение, восстанавливает, восстановление, исцеляет, хилит, хил, heal, heals, healing, restores"
	Level   = Blank{Path: "level", Bare: true, Words: "~уровень, ур, уров, лвл, ранг, значение, level, lvl, lv, rank", After: "~уровень, ур, лвл, ранг, level, lvl"}
	// KeyScore is the characteristic on which a skill is tested.
	KeyScore = Blank{
		Path: "characteristic", Holds: ScoreName, Telling: true,
		Words: "характеристика, хар ка, ключевая, ключ, ключевая характеристика|хар, ключевая хар ка, база, от, по, на, characteristic, key, key characteristic|stat, stat, attribute, on",
	}
)

// Modifiers is the section of a sheet for those that the GM has given.
var Modifiers = Section{Lists: []List{{
	Path: "modifiers", Headings: "модификаторы, modifiers",
	Blanks: []Blank{{Path: "value", Holds: Signed, Bare: true}, {Path: "rounds", Words: "раундов, rounds", After: "~раунд, round, rounds"}, {Path: "tests", Holds: Remarks}},
}}}

// Conditions is the section of a sheet for those that the GM has imposed. Health stands under the same heading.
func Conditions(known []domain.Term) Section {
	return Section{Lists: []List{{
		Path: "conditions", Shape: States, Headings: "состояние, состояния, state, condition, conditions", Known: Named(known...),
		Blanks: []Blank{{Path: "rounds", Words: "осталось раундов, rounds left", After: "~раунд, round, rounds"}},
	}}}
}
