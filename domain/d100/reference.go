package d100

import (
	"slices"
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

const sampleSheet = `{
	"characteristics": {"melee": 40, "shooting": 38, "strength": 34, "toughness": 36, "agility": 37, "perception": 35, "willpower": 32},
	"skills": {"dodge": {"characteristic": "agility", "level": 1}},
	"max_health": 12,
	"armour": {"head": 0, "body": 2, "arms": 1, "legs": 1},
	"weapons": [
		{"id": "pistol", "name": "Самопал", "kind": "ranged", "damage": "1d10+2", "range": 20, "magazine": 6, "spare": 18, "reload": 2, "hand": "main"},
		{"id": "cleaver", "name": "Тесак", "kind": "melee", "damage": "1d10"}
	],
	"items": [{"id": "torch", "name": "Факел", "count": 2}]
}`

var sampleInEnglish = strings.NewReplacer("Самопал", "Zip gun", "Тесак", "Cleaver", "Факел", "Torch")

var reference = sync.OnceValue(func() *game.Reference {
	sample, err := parseSheet(wire.Raw(sampleSheet))
	if err != nil {
		panic(err)
	}
	return &game.Reference{
		Term: domain.NewTerm("d100", "Гангер", "Ganger"), Input: "plans", Map: true,
		Actions: lists.Map(actionTable, (*actionDef).info), Reactions: reactions, Modifiers: modifierInfos(), Conditions: conditionTerms,
		Tables: tableInfos(), HouseRules: houseRuleInfos, Rules: slices.Concat(testRules, roundRules, planRules, fieldRules, actionRules, harmRules, useRules),
		Forms: forms(), SampleSheet: wire.Encode(sample), SampleSheetEN: wire.Raw(sampleInEnglish.Replace(string(wire.Encode(sample)))),
	}
})

func (def *actionDef) info() game.ActionInfo {
	return game.ActionInfo{
		Term: def.Term, MinAP: def.ap, MaxAP: max(def.ap, def.maxAP), Takes: def.takes, Effect: actionEffects[def.ID], Ruling: def.ours,
	}
}

// graded turns the rows of a table that are worth something into modifiers.
func graded(s scale, line func(grade) game.Modifier) lines {
	var l lines
	for _, g := range s {
		l.add(line(g))
	}
	return l
}

func modifierInfos() []game.ModifierInfo {
	var infos []game.ModifierInfo
	list := func(appliesTo string, groups ...lines) {
		for _, m := range slices.Concat(groups...) {
			infos = append(infos, game.ModifierInfo{Term: m.Term, AppliesTo: appliesTo, Value: m.Value, Rule: m.Rule})
		}
	}
	toHit := slices.Concat(
		lines{modTargetSurprised, modTargetImmobilised, modTargetHeld, modDefensive, modProne, modOffHand, modFatigue, modLocation},
		graded(lights, lightLine), graded(sizes, sizeLine))
	footing := graded(surfaces, surfaceLine)
	list(shooting.ID, toHit, lines{
		modTargetStunned, modRunningShot, modPointBlank, modShortRange, modLongRange, modDoubleRange, modTripleRange,
		modIntoMelee, modSmoke, modRoughTerrain, modSevereWeather, modBurst, modSuppress, modAim, worth(modAim, 2*modAim.Value),
	})
	list(melee.ID, toHit, footing, lines{
		modTargetHelpless, modTargetProne, modRunningBlow, modHighGround, modUnarmed, modTwoToOne, modThreeToOne,
		modGuarded, modAllOut, modCharge, modStun, modSwift,
	})
	list(dodge.ID, lines{modProneDodge}, footing, lines{modGuardedReaction})
	list(parry.ID, lines{modProne, modOffHand, modFatigue}, footing, lines{modGuardedReaction})
	list(willpower.ID, lines{modSuppress, modOutOfFire})
	list("initiative", lines{worth(modPoise, poise[1]), worth(modPoise, poise[2])})
	list("test", graded(difficulties, difficultyLine), lines{modHelp, modIdeal, modCap})
	return infos
}

func tableInfos() []game.TableInfo {
	table := func(id, ru, en string, terms []domain.Term, values func(i int) []int) game.TableInfo {
		info := game.TableInfo{Term: domain.NewTerm(id, ru, en)}
		for i, t := range terms {
			info.Rows = append(info.Rows, game.TableRow{Term: t, Values: values(i)})
		}
		return info
	}
	plain := func(id, ru, en string, terms ...domain.Term) game.TableInfo {
		return table(id, ru, en, terms, func(int) []int { return nil })
	}
	scaled := func(id, ru, en string, s scale) game.TableInfo {
		return table(id, ru, en, s.terms(), func(i int) []int { return []int{s[i].value} })
	}
	return []game.TableInfo{
		plain("characteristics", "Характеристики", "Characteristics", characteristics...),
		plain("skills", "Умения", "Skills", dodge),
		plain("talents", "Навыки", "Talents", stunTerm, swiftTerm),
		scaled("difficulties", "Сложность", "Difficulties", difficulties),
		scaled("light", "Освещённость", "Light", lights),
		scaled("sizes", "Размеры", "Sizes", sizes),
		scaled("surfaces", "Поверхности", "Surfaces", surfaces),
		table("locations", "Зоны попадания", "Hit locations", locations, func(i int) []int { return facesOf(locations[i]) }),
		plain("modes", "Режимы огня по сектору", "Modes of overwatch", modes...),
		plain("fizzle_reasons", "Почему действие срывается", "Why an action fizzles", reasons...),
	}
}

// facesOf gives the lowest and the highest face that point at a location.
func facesOf(location domain.Term) []int {
	var faces []int
	for face := 1; face <= 100; face++ {
		if locationOf(face) == location {
			faces = append(faces, face)
		}
	}
	return []int{faces[0], faces[len(faces)-1]}
}

var houseRuleInfos = []game.HouseRuleInfo{
	spec.HouseRule("ideal_conditions", "Идеальная обстановка", "Ideal conditions", bilingual(
		"Где по правилу T7 удваиваются положительные модификаторы.",
		"Where T7 doubles positive modifiers."), "always", "out_of_combat", "off"),
	spec.HouseRule("modifier_cap", "Предел модификаторов", "Cap on modifiers", bilingual(
		"Число от 0 до 1000: после удвоения сумма модификаторов не выходит за него ни в плюс, ни в минус.",
		"A number from 0 to 1000: after doubling, the modifiers' sum stays within it, either way."), nil),
	spec.HouseRule("natural_extremes", "Крайние броски", "Natural extremes", bilingual(
		"Единица — всегда успех, сотня — всегда провал. У такого исхода 0 степеней.",
		"A face of 1 always passes and 100 always fails. A result so turned has 0 degrees."), false, true),
	spec.HouseRule("stale_plan", "Устаревшая заявка", "Stale plans", bilingual(
		"При retarget действие с неподходящей целью переходит на ближайшего стоящего противника, против которого оно возможно. Атаковать выбывшего можно, если в downed_target не выбрано stale.",
		"With retarget, an action whose target will no longer do turns on the nearest standing enemy for whom it is possible. Attacking the down is possible, unless downed_target is stale."), "fizzle", "retarget"),
	spec.HouseRule("downed_target", "Выбывшая цель", "Downed targets", bilingual(
		"Атака на того, кто выбыл уже после заявки, всё равно приходится по нему либо считается устаревшей (N3).",
		"An attack at someone who has gone down since it was planned strikes him all the same, or is a stale plan (N3)."), "strike", "stale"),
	spec.HouseRule("fallbacks", "Запасные действия", "Fallbacks", bilingual(
		"К действию можно заявить запасное (N2). Пока правило выключено, запасные действия в уже поданных заявках не играются.",
		"An action may name another to be played in its place (N2). While this is off, the fallbacks of plans already sent are passed over."), true, false),
	spec.HouseRule("fatigue_applies_to", "Действие усталости", "Reach of fatigue", bilingual(
		"Штраф −10 за усталость действует на ближний бой и стрельбу в бою либо на все тесты.",
		"Fatigue's −10 touches melee and shooting tests in a fight, or every test."), "combat", "all_tests"),
	spec.HouseRule("burst_dodge", "Уклонение от очереди", "Dodging a burst", bilingual(
		"Уклонение отменяет одно попадание и ещё по одному за степень успеха либо всегда одно.",
		"A dodge cancels one hit and one more per degree, or only ever one."), "by_degrees", "one_hit"),
	spec.HouseRule("defensive_stance", "Оборонительная позиция", "Defensive stance", bilingual(
		"Позиция мешает всем атакам либо только ударам в ближнем бою.",
		"The stance hinders every attack, or only blows."), "all_attacks", "melee_only"),
	spec.HouseRule("toughness_soak", "Поглощение выносливостью", "Toughness soak", bilingual(
		"Бонус выносливости вычитается из урона оружия.",
		"The Toughness bonus comes off a weapon's damage."), true, false),
}
