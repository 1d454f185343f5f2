package d6

import (
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/dice"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

var reference = sync.OnceValue(func() *game.Reference {
	ref := &game.Reference{
		Term:  domain.NewTerm("d6", "Пилоты мехов (d6)", "Mech pilots on foot (d6)"),
		Input: "turns", Advancement: true,
		Modifiers: modifierInfos(), Conditions: conditionTable.terms(), Tables: tableInfos(),
		HouseRules: houseRuleInfos(), Rules: rulebook, Forms: forms(), SampleSheet: wire.Encode(sampleSheet()),
		SampleSheetEN: wire.Raw(sampleInEnglish.Replace(string(wire.Encode(sampleSheet())))),
	}
	for _, def := range actions {
		ref.Actions = append(ref.Actions, game.ActionInfo{
			Term: def.Term, MinAP: def.minAP, MaxAP: def.maxAP, Takes: def.takes, Effect: actionEffects[def.ID], Ruling: def.ours,
		})
	}
	return ref
})

func modifierInfos() []game.ModifierInfo {
	var infos []game.ModifierInfo
	for _, cover := range covers[1:] {
		infos = append(infos, game.ModifierInfo{Term: coverLine(cover), AppliesTo: "shoot, throw", Value: -cover.value, Rule: "B1"})
	}
	return append(infos, game.ModifierInfo{Term: outnumberedTerm, AppliesTo: defenceTerm.ID, Value: -outnumberingStep, Rule: "B3"})
}

// info describes a table, with each row's number if that means something.
func (t table) info(title domain.Term, valued bool) game.TableInfo {
	info := game.TableInfo{Term: title}
	for _, r := range t {
		info.Rows = append(info.Rows, game.TableRow{Term: r.Term, Values: zeroIf(!valued, []int{r.value})})
	}
	return info
}

func tableInfos() []game.TableInfo {
	prices := game.TableInfo{Term: domain.NewTerm("tier_prices", "Цены ступеней, от базовой до героя", "Prices of the tiers, from basic to hero")}
	for _, score := range scores {
		prices.Rows = append(prices.Rows, game.TableRow{Term: score.Term, Values: tierPrices[score.ID]})
	}
	classes := game.TableInfo{Term: domain.NewTerm("weapon_classes",
		"Виды оружия: ОД на атаку, ОД на смену обоймы, сколько нужно рук", "Weapon classes: AP to attack, AP to reload, arms needed")}
	for _, class := range lists.With(weaponClasses, fistClass) {
		classes.Rows = append(classes.Rows, game.TableRow{Term: class.Term, Values: []int{class.ap, class.reloadAP, class.arms}})
	}
	return []game.TableInfo{
		characteristics.info(characteristicsTitle, false),
		stats.info(statsTitle, false),
		difficulties.info(domain.NewTerm("difficulties", "Сложность: число кубиков и цена в ОД", "Difficulties: dice, and cost in AP"), true),
		covers.info(domain.NewTerm("covers", "Укрытия: штраф стрелку", "Covers: what a shot loses"), true),
		tiers.info(domain.NewTerm("tiers", "Ступени: прибавка", "Tiers: what each adds"), true),
		prices,
		locations.info(domain.NewTerm("locations", "Части тела: грань d6", "Locations: the face of the d6"), true),
		classes,
		wounds.info(domain.NewTerm("wounds", "Типы ранений", "Wounds"), false),
		criticalsInfo(),
	}
}

// criticalsInfo has a row for each cell, whose names say what it does.
func criticalsInfo() game.TableInfo {
	info := game.TableInfo{Term: domain.NewTerm("criticals", "Критические ранения", "Critical wounds")}
	for _, wound := range wounds {
		r := criticals[wound.ID]
		for _, part := range []struct {
			domain.Term
			cell
		}{
			{locations.get(torso).Term, r.torso}, {domain.NewTerm("arm", "Рука", "Arm"), r.arm},
			{domain.NewTerm("leg", "Нога", "Leg"), r.leg}, {locations.get(head).Term, r.head},
		} {
			where, what := phrase(domain.Text{RU: wound.Name, EN: wound.NameEN}, inPassing(part.Term)), part.describe()
			term := domain.NewTerm(wound.ID+"_"+part.ID, where.RU+": "+what.RU, where.EN+": "+what.EN)
			info.Rows = append(info.Rows, game.TableRow{Term: term})
		}
	}
	return info
}

func (c cell) describe() domain.Text {
	parts := []domain.Text{c.injury.describe()}
	if c.lowers != "" {
		parts = append(parts, lossText(characteristics.get(c.lowers).Term, "("+c.loss.String()+")"))
	}
	if shot := c.lodged.describe(); shot.RU != "" {
		parts = append(parts, domain.Text{RU: "засевшая картечь (" + shot.RU + ")", EN: "lodged shot (" + shot.EN + ")"})
	}
	if c.tornOff > 0 {
		parts = append(parts, worded("потеря конечности %d%%", "loss of the limb %d%%", c.tornOff))
	}
	if c.death > 0 {
		parts = append(parts, worded("смерть %d%%", "death %d%%", c.death))
	}
	return phrase(parts...)
}

var sampleInEnglish = strings.NewReplacer("Медицина", "Medicine", "Винтовка", "Rifle", "Нож", "Knife", "Аптечка", "Medkit")

func sampleSheet() Sheet {
	const medicine = "Медицина"
	s := Sheet{
		Characteristics: Characteristics{Strength: 12, Agility: 13, Endurance: 13, Intelligence: 13, Charisma: 10},
		Stats:           Stats{Shooting: 15, Fighting: 13, Gunnery: 10, PilotGround: 9, PilotMech: 12},
		Abilities:       map[string]Ability{medicine: {Characteristic: intelligence, Level: 11}},
		MaxHealth:       20, HealthPoints: 20, ActionPoints: defaultActionPoints, FistDamage: defaultFistDamage,
		Weapons: []Weapon{
			{ID: "rifle", Name: "Винтовка", Class: "rifle", Damage: dice.MustParse("2d6"), Wound: bullet, Magazine: 10, Loaded: new(10), Spare: new(20)},
			{ID: "knife", Name: "Нож", Class: "light_melee", Damage: dice.MustParse("1d6"), Wound: bullet},
		},
		Items: []Item{{ID: "medkit", Name: "Аптечка", Count: new(2), Ability: medicine, Difficulty: "medium", Heal: dice.MustParse("1d6")}},
	}
	s.refresh()
	return s
}

func houseRuleInfos() []game.HouseRuleInfo {
	house := defaultHouseRules()
	return []game.HouseRuleInfo{
		spec.HouseRule("comparison", "Сравнение броска", "Comparison", domain.Text{
			RU: "При at_or_below бросок, равный порогу, успешен в атаке, защите и проверке способности или умения.",
			EN: "With at_or_below, a roll equal to its target passes in attacks, defences, and ability and stat checks.",
		}, game.Below, game.AtOrBelow),
		spec.HouseRule("outnumbering", "Численный перевес", "Outnumbering", domain.Text{
			RU: "При rising защита от первого за раунд нападающего идёт без штрафа, от второго — со штрафом 3, от третьего — 6.",
			EN: "With rising, a defence loses nothing against the round's first attacker, 3 against the second, 6 against the third.",
		}, flat, rising),
		spec.HouseRule("resistance_die", "Кубик сопротивления", "Resistance die", domain.Text{
			RU: "При natural модификатор Выносливости к кубику сопротивления не прибавляется.",
			EN: "With natural, Endurance's modifier is not added to the resistance die.",
		}, modified, natural),
		spec.HouseRule("turn_order", "Порядок ходов", "Turn order", domain.Text{
			RU: "posting — кто первым написал; listed — в порядке вступления в бой; rolled — каждый раунд по d6 с модификатором Ловкости. Изменение действует со следующего раунда.",
			EN: "posting: whoever posts first. listed: in join order. rolled: by d6 plus Agility's modifier each round, ties in join order. A change applies from the next round.",
		}, posting, listed, rolled),
		spec.HouseRule("fallbacks", "Запасные действия", "Fallbacks", domain.Text{
			RU: "К действию можно заявить запасное (N2). Пока правило выключено, запасные действия в уже поданных ходах не играются.",
			EN: "An action may name another to be played in its place (N2). While this is off, the fallbacks of turns already sent are passed over.",
		}, true, false),
		spec.HouseRule("missions_per_tier", "Задания для ступеней", "Missions per tier", domain.Text{
			RU: "Сколько выполненных заданий нужно для каждой из пяти ступеней.",
			EN: "The completed missions that each of the five tiers needs.",
		}, house.MissionsPerTier),
		spec.HouseRule("missions_per_ability_purchase", "Задания для способностей", "Missions per ability purchase", domain.Text{
			RU: "Для n-го повышения способности нужно в n раз больше заданий, чем указано здесь.",
			EN: "The nth purchase of an ability needs n times this many missions.",
		}, house.MissionsPerAbilityPurchase),
		spec.HouseRule("action_point_price", "Цена очка действия", "Price of an action point", domain.Text{
			RU: "Сколько опыта стоит каждое лишнее очко действия. Пока цены нет, оно не продаётся.",
			EN: "The experience that each extra action point costs. None is for sale until this is set.",
		}, house.ActionPointPrice),
		spec.HouseRule("perk_prices", "Цены навыков", "Prices of perks", domain.Text{
			RU: "Навыки, которые можно купить, и их цены в опыте.",
			EN: "The perks that are for sale, by name, with their prices in experience.",
		}, house.PerkPrices),
	}
}
