package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/internal/effects"
	"roundkeeper/internal/lists"
	ph "roundkeeper/internal/phrasing"
	sw "roundkeeper/internal/sheetwords"
)

// SheetWords implements [sw.Speaker].
func (ruleset) SheetWords() *sw.Sheet { return &sheetWords }

var sheetWords = sw.Sheet{
	Scores: []sw.Blank{
		{Path: "characteristics.melee", Words: sw.Fighting},
		{Path: "characteristics.shooting", Words: sw.Shooting + ", баллистика"},
		{Path: "characteristics.strength", Words: sw.Strength},
		{Path: "characteristics.toughness", Words: sw.Endurance},
		{Path: "characteristics.agility", Words: sw.Agility},
		{Path: "characteristics.perception", Words: "~восприятие, восприят, воспр, восп, вос, вспр, всп, вс, вп, внимательность, внимание, perception, perc, per, p"},
		{Path: "characteristics.willpower", Words: "~сила|с|сил воли|воля, ~воля, вол, вл, св, cb, willpower, will power, will, wil, wp"},
	},
	Modifier:  func(score int) int { return score / 10 },
	OwnScores: "characteristics",
	Usual: []string{
		sw.Intelligence, "~харизма, хар, charisma, cha", "~обаяние, обаян, оба", "~общительность, общ, ~товарищество, тов, fellowship, fel",
		"~удача, luck", "~влияние, influence, inf", "~мудрость, wisdom, wis", "~смекалка",
	},
	Values: slices.Concat(sw.Health, []sw.Blank{
		{Path: "fatigue", Words: "~усталость, устал, уст, утомление, уровень усталости, fatigue"},
		{Path: "size", Holds: sw.OneOf, Words: "размер, размера, габариты, size", Options: []sw.Option{
			{ID: "tiny", Words: "~крошечный, ~крохотный, tiny"},
			{ID: "miniature", Words: "~миниатюрный, miniature"},
			{ID: "small", Words: "~маленький, ~малый, ~мелкий, ~небольшой, small"},
			{ID: "average", Words: "~обычный, ~средний, ~нормальный, ~стандартный, average, medium, normal"},
			{ID: "large", Words: "~большой, ~крупный, large, big"},
			{ID: "huge", Words: "~огромный, ~громадный, huge"},
			{ID: "gigantic", Words: "~гигантский, ~исполинский, gigantic"},
		}},
	}),
	Armour: []sw.Blank{
		{Path: "armour.head", Words: "~голова, гол, г, head, h"},
		{Path: "armour.body", Words: "~корпус, корп, кор, ~торс, ~тело, ~туловище, ~грудь, к, т, body, torso, chest, b"},
		{Path: "armour.arms", Words: "~рука, левая|правая|обе рука|руки, left|right arm, рук, р, конечности, конечностях, arms, arm, a, limbs"},
		{Path: "armour.legs", Words: "~нога, левая|правая|обе нога|ноги, left|right leg, ног, н, конечности, конечностях, legs, leg, l, limbs"},
	},
	Sections: []sw.Section{
		{Anywhere: true, Lists: []sw.List{itemWords, weaponWords}},
		{Anywhere: true, Lists: []sw.List{bonusWords, skillWords, talentWords}},
		{Lists: []sw.List{{
			Path: "mount", Shape: sw.Single, Headings: "ездовое животное, ездовой зверь, ездовое, скакун, маунт, верховое животное, mount, steed",
			Blanks: []sw.Blank{{Path: "agility", Words: sw.Agility}},
		}}},
		sw.Conditions(grantable),
		sw.Modifiers,
	},
	Use: useWords,
}

var useWords = effects.Words{
	Test: []ph.Phrase{
		ph.Of("test.skill", "умение %s", "the skill %s", ph.Name{dodge}),
		ph.Of("test.characteristic", "тест %s", "a test of %s", ph.Name(characteristics)),
		ph.Bare("test.difficulty", ph.OneOf(difficulties.terms())),
		ph.Bare("test.light", ph.OneOf(lights.terms())),
	},
	Reach:      []ph.Phrase{ph.Of("range", "дальность %s м", "range %s m", ph.Number), ph.Of("radius", "радиус %s м", "radius %s m", ph.Number)},
	Kinds:      lists.Map(usableKinds, func(k rulingKind) domain.Term { return k.Term }),
	Conditions: conditionTerms, Locations: locations, Tests: testable,
}.Form()

var weaponWords = sw.List{
	Path: "weapons", Gear: "weapon", Headings: sw.WeaponHeadings,
	Blanks: slices.Concat(sw.Ammunition, []sw.Blank{
		sw.Damage,
		{Path: "kind", Holds: sw.OneOf, Words: "тип, вид, класс, kind, type, class", Otherwise: kindMelee, Options: []sw.Option{
			{ID: kindMelee, Words: sw.Close, Names: sw.LightMeleeNames + "," + sw.HeavyMeleeNames + "," + sw.BladeNames},
			{
				ID: kindRanged, Words: sw.Far + ", ~метательный, thrown", ImpliedBy: []string{"range", "magazine", "loaded", "rate", "reload"},
				Names: sw.PistolNames + "," + sw.RifleNames + "," + sw.HeavyGunNames + "," + sw.ShooterNames + "," + sw.ThrownNames,
			},
		}},
		{
			Path: "penetration", After: "пробивания, пробития, бронебойности",
			Words: "~пробивание, ~пробитие, пробой, пробив, проб, пб, бп, бронебойность, бронепробитие, пробивает, игнорирует, пробивание|пробитие брони, penetration, pen, piercing, armour|armor piercing",
		},
		{
			Path: "range", Holds: sw.Decimal, After: "м, метр, метра, метров, m, metres, meters",
			Words: "~дальность, дальн, дал, даль, ~дистанция, дист, дальность стрельбы, range, rng",
		},
		{
			Path: "rate", After: "в очереди, за очередь",
			Words: "~скорострельность, скорострел, скорострельн, скоростр, скор, скр, сс, ~очередь, очередями, очер, темп, темп стрельбы|огня, беглый огонь, rate, rof, rate of fire, burst",
		},
		{Path: "reload", Words: "~перезарядка, перезаряд, перезар, перез, пер, пз, перезаряжается, перезаряжать, время перезарядки, reload, reloads, rld", After: "на перезарядку, to reload"},
		{Path: "reload_paid", Words: "в перезарядку уже вложено, reload already paid"},
		{Path: "primitive", Holds: sw.Yes, Words: "~примитивный, примитив, прим, primitive"},
		{Path: "two_handed", Holds: sw.Yes, Words: "~двуручный, двуруч, two handed"},
		{Path: "jammed", Holds: sw.Yes, Words: "заклинило, заклинил, ~заклиненный, заклинен, jammed"},
		{Path: "hand", Holds: sw.OneOf, Words: "рука, хват, где, hand, held", Options: []sw.Option{
			{ID: mainHand, Words: "в основной|правой|ведущей руке, в основной|правой|руке, основная|правая|осн рука, main|right hand, in main|right hand, in the main|right hand, in hand"},
			{ID: offHand, Words: "в|во неосновной|левой|второй руке, в неосновной|левой, неосновная|левая|вторая рука, off|left hand, offhand, in off|left hand, in the off|left hand"},
			{ID: bothHands, Words: "в обеих|двух руках, обе|две руки, двумя|обеими руками, both hands, in both|two hands"},
		}},
	}),
}

// The game's items do nothing by themselves, so the dice of a cure or a grenade make no weapon of it.
var itemWords = sw.List{
	Path: "items", Gear: "item", Headings: sw.ItemHeadings, Names: sw.CureNames + ", ~граната, гранат, grenade, grenades",
	Blanks: []sw.Blank{sw.Count, sw.Portions, {Holds: sw.Dice, Words: sw.Healing, Telling: true}},
}

var skillWords = sw.List{
	Path: "skills", Shape: sw.Keyed, Headings: sw.LearnedHeadings,
	Known: []sw.Option{{ID: dodge.ID, Words: "~уклонение, ~уворот, уклон, укл, увертливость, уворачивание, dodge, dodging, evasion"}},
	Blanks: []sw.Blank{
		sw.KeyScore, sw.Level,
		{Path: "level", Holds: sw.OneOf, Telling: true, Options: []sw.Option{{ID: "0", Words: "~базовый, ~базовый ~уровень, на базовом уровне, basic"}}},
	},
}

var talentWords = sw.List{
	Path: "talents", Shape: sw.Names, Headings: sw.TalentHeadings,
	Known: []sw.Option{{ID: stunTerm.ID, Words: "оглушение, stun"}, {ID: swiftTerm.ID, Words: "стремительная атака, swift attack"}},
}

var bonusWords = sw.List{
	Path: "initiative_bonuses", Headings: "бонус|бонусы к инициативе, бонус|бонусы инициативы, initiative bonus|bonuses",
	Blanks: []sw.Blank{{
		Path: "value", Holds: sw.Signed, Bare: true, Telling: true,
		Words: "~инициатива, иниц, к инициативе, бонус к инициативе, initiative, init", After: "к инициативе|иниц, ~инициатива, initiative, to initiative, init",
	}},
}
