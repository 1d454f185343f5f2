package d6

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/internal/lists"
	ph "roundkeeper/internal/phrasing"
	sw "roundkeeper/internal/sheetwords"
)

// SheetWords implements [sw.Speaker].
func (ruleset) SheetWords() *sw.Sheet { return &sheetWords }

const (
	piloting         = "пилотирование|пилотирования|пилотировать|пилот|управлять|водить|пил|вождение|управление|piloting|pilot"
	actionPointWords = "од, очки|очков|очка действия|действий, ap, action points"
)

// pilot gives the words for one kind of vehicle, with the word for piloting or without.
func pilot(vehicles string) string {
	return vehicles + ", " + piloting + " " + vehicles + ", умение|навык " + piloting + " " + vehicles
}

var sheetWords = sw.Sheet{
	Scores: []sw.Blank{
		{Path: "characteristics.strength", Words: sw.Strength},
		{Path: "characteristics.agility", Words: sw.Agility},
		{Path: "characteristics.endurance", Words: sw.Endurance},
		{Path: "characteristics.intelligence", Words: sw.Intelligence},
		{Path: "characteristics.charisma", Words: sw.Charisma + ", ~обаяние"},
		{Path: "stats.shooting", Words: sw.Shooting},
		{Path: "stats.fighting", Words: sw.Fighting},
		{Path: "stats.gunnery", Words: "стрельба|стрелять|стр из орудий|пушек, умение стрелять из орудий, орудия, орудий, артиллерия, канонир, наводка, умение наводить, ганнери, gunnery, gunnery skill, gun"},
		{Path: "stats.pilot_air", Words: pilot("~авиация|авиа|воздух|~самолет|air|aircraft|aviation") + ", " + piloting + " ~воздушный|~летательный ~транспорт|~техника|~аппарат|судов, air|aircraft piloting"},
		{
			Path:  "stats.pilot_ground",
			Words: pilot("~наземный|наземн|назем|наземка|ground") + ", " + pilot("~наземный|назем|ground ~транспорт|~техника|vehicles|vehicle") + ", ground piloting",
		},
		{Path: "stats.pilot_mech", Words: pilot("~мех|мехами|mech|mechs|mecha") + ", mech piloting"},
	},
	Modifier: func(score int) int { return dice.FloorDiv(score-10, 3) },
	Lowered:  true,
	Tiers: []string{
		"базовая подготовка, базовая, basic training", "военная подготовка, военная, military training", "ветеран, veteran", "элита, elite", "герой, hero",
	},
	Values: slices.Concat(sw.Health, []sw.Blank{
		{Path: "action_points", Words: actionPointWords},
		{
			Path: "fist_damage", Holds: sw.Dice,
			Words: `~кулак, ~урон|удар ~кулак|рукой|руками, урон от кулака|кулаков, урон без оружия, урон в рукопашной, урон голыми руками, рукопашный|кулачный|безоружный урон, без оружия,
				fist, fists, punch, unarmed, fist|unarmed|punch damage`,
		},
	}),
	Armour: []sw.Blank{{Path: "armour"}},
	Sections: []sw.Section{
		{Anywhere: true, Lists: []sw.List{itemWords, weaponWords}},
		{Anywhere: true, Lists: []sw.List{
			{Path: "abilities", Shape: sw.Keyed, Headings: sw.LearnedHeadings, Blanks: []sw.Blank{sw.KeyScore, sw.Level}},
			{Path: "perks", Shape: sw.Names, Headings: sw.TalentHeadings},
		}},
		{Lists: []sw.List{injuryWords}},
		{Lists: []sw.List{{Path: "ability_purchases", Shape: sw.Counts, Headings: "куплено повышений, raises bought", Blanks: []sw.Blank{sw.Count}}}},
		sw.Conditions(storable.terms()),
		sw.Modifiers,
	},
	Use: useWords,
}

var useWords = effects.Words{
	Test: []ph.Phrase{
		ph.Of("test.ability", "способность %s", "the ability %s", ph.Name{}),
		ph.Of("test.stat", "проверка: %s", "a check of %s", ph.OneOf(stats.terms())),
		ph.Of("test.characteristic", "проверка: %s", "a check of %s", ph.OneOf(characteristics.terms())),
		ph.Of("test.save", "спасбросок", "a save", ph.Is("true")),
		ph.Of("test.threshold", "порог %s", "threshold %s", ph.Number),
		ph.Bare("test.difficulty", ph.OneOf(difficulties.terms())),
	},
	Reach:      []ph.Phrase{ph.Of("targets", "целей: до %s", "up to %s targets", ph.Number)},
	Change:     []ph.Phrase{ph.Bare("wound", ph.OneOf(wounds.terms())), ph.Bare("injury", ph.Name{})},
	Kinds:      lists.Map(usableKinds, func(k rulingKind) domain.Term { return k.Term }),
	Conditions: conditionTable.terms(), Locations: locations.terms(), Tests: scopes.terms(),
}.Form()

const (
	heavy = "~тяжелый, тяж, тяжелое оружие, heavy, heavy weapon"
	guns  = sw.Far + ", gun"
)

var loadable = []string{"magazine", "loaded", "spare"}

var weaponWords = sw.List{
	Path: "weapons", Gear: "weapon", Headings: sw.WeaponHeadings,
	Blanks: slices.Concat(sw.Ammunition, []sw.Blank{
		sw.Damage,
		{Path: "class", Holds: sw.OneOf, Words: "тип, вид, класс, категория, kind, type, class", Options: []sw.Option{
			{ID: "pistol", Words: "пистолет, пистолеты, пистолетное, ~легкий пистолет, ~тяжелый пистолет, pistol, handgun," + guns, Names: sw.PistolNames, ImpliedBy: loadable},
			{ID: "rifle", Words: "винтовка, винтовки, винтовочное, ~тяжелый винтовка, rifle," + guns, Names: sw.RifleNames, ImpliedBy: loadable},
			{ID: "heavy_gun", Words: heavy + "," + guns, Names: sw.HeavyGunNames, ImpliedBy: loadable},
			{ID: "thrown", Words: "~метательный, метательное оружие, метат, бросок, бросковое, thrown, thrown weapon, throwing", Names: sw.ThrownNames, ImpliedBy: loadable},
			{ID: "light_melee", Words: "~легкий, легк, лег, легкое оружие, light, light weapon," + sw.Close, Names: sw.LightMeleeNames + "," + sw.BladeNames},
			{ID: "heavy_melee", Words: heavy + ", ~двуручный, two handed," + sw.Close, Names: sw.HeavyMeleeNames + "," + sw.BladeNames},
		}},
		{Path: "wound", Holds: sw.OneOf, Words: "рана, раны, ранение, крит, тип урона|раны|ранения, wound, wound|damage type", Options: []sw.Option{
			{ID: bullet, Words: "~пулевой, пули, пуля, стандартное пулевое, bullet, bullets"},
			{ID: "explosive", Words: "~разрывной, ~разрывной пулевое|пули|патроны, ~взрывной, взрыв, explosive"},
			{ID: "buckshot", Words: "~картечь, ~картечный, дробь, buckshot"},
			{ID: "laser", Words: "~лазерный, лазер, laser", Names: "~лазерный, лазер, laser"},
		}},
		{Path: "trauma_bonus", Words: "~травма, к травме, бонус травмы, бонус к травме, травматичность, trauma, trauma bonus", After: "к травме|травмам, to trauma, trauma"},
		// Those of a thrown weapon that he carries are its magazine.
		{Path: "magazine", Words: sw.Count.Words, After: sw.Count.After, Only: "thrown"},
		{Words: actionPointWords, After: actionPointWords},
	}),
}

var itemWords = sw.List{
	Path: "items", Gear: "item", Headings: sw.ItemHeadings, Names: sw.CureNames,
	Blanks: []sw.Blank{
		sw.Count, sw.Portions,
		{Path: "heal", Holds: sw.Dice, Bare: true, Telling: true, Words: sw.Healing, After: "оз, хп, здоровья, hp, health"},
		{Path: "ability", Holds: sw.SkillName, Words: "способность, проверка, тест, через, ability, check, test"},
		{Path: "difficulty", Holds: sw.OneOf, Words: "сложность, действие, difficulty", Options: []sw.Option{
			{ID: "simple", Words: "простое, простая, простое действие, simple, simple action"},
			{ID: "medium", Words: "среднее, средняя, среднее действие, средней сложности, medium, medium action"},
			{ID: hard, Words: "сложное, сложная, сложное действие, hard, hard action"},
		}},
	},
}

var injuryWords = sw.List{
	Path: "injuries", Shape: sw.Nameless, Headings: "травмы, увечья, injuries",
	Blanks: []sw.Blank{
		{Path: "kind", Holds: sw.OneOf, Options: sw.Named(injuryKinds.terms()...)},
		{Path: "location", Holds: sw.OneOf, Options: sw.Named(locations.terms()...)},
		{Path: "wound", Holds: sw.OneOf, Options: sw.Named(wounds.terms()...)},
		{Path: "slowing", Holds: sw.OneOf, Options: sw.Named(conditionTable.get("slowed").Term, conditionTable.get("badly_slowed").Term)},
		{Path: "disabled", Holds: sw.Yes, Words: "выбит слот, disabled"},
		{Path: "torn_off", Holds: sw.Yes, Words: "потеря конечности, оторвана, loss of the limb"},
		{Path: "losses.strength", Words: sw.Strength},
		{Path: "losses.agility", Words: sw.Agility},
		{Path: "losses.endurance", Words: sw.Endurance},
		{Path: "losses.intelligence", Words: sw.Intelligence},
		{Path: "losses.charisma", Words: sw.Charisma},
		{Path: "losses.action_points", Words: actionPointWords},
	},
}
