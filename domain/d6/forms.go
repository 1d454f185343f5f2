package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/internal/lists"
)

// numbers has an integer field for each row, of which the first so many are required.
func numbers(rows table, needed int) []game.Field {
	fields := make([]game.Field, len(rows))
	for i, r := range rows {
		fields[i] = game.Field{Term: r.Term, Type: game.FieldInteger, Required: i < needed}
	}
	return fields
}

func classTerms() []domain.Term {
	return lists.Map(weaponClasses, func(class weaponClass) domain.Term { return class.Term })
}

var (
	idField         = spec.Field(game.FieldText, "id", "Краткий код", "Short id")
	nameField       = spec.Field(game.FieldText, "name", "Название", "Name")
	roundsField     = spec.Field(game.FieldInteger, "rounds", "Сколько раундов", "Rounds")
	countField      = spec.Preset(spec.Field(game.FieldInteger, "count", "Количество", "Count"), 1)
	valueField      = spec.Required(spec.Field(game.FieldInteger, "value", "Величина", "Value"))
	amountField     = spec.Required(spec.Field(game.FieldDice, "amount", "Сколько", "Amount"))
	combatantsField = spec.Field(game.FieldCombatants, "combatants", "Бойцы", "Combatants")
	wholeSideField  = spec.Field(game.FieldText, "side", "Или вся сторона", "Or a whole side")
	abilityField    = spec.Field(game.FieldText, "ability", "Способность", "Ability")
	healField       = spec.Field(game.FieldDice, "heal", "Лечит", "Heals")
	difficultyField = spec.Choice("difficulty", "Сложность", "Difficulty", difficulties.terms()...)
	woundField      = spec.Choice("wound", "Тип ранения", "Wound", wounds.terms()...)
	locationField   = spec.Choice("location", "Часть тела", "Location", locations.terms()...)
	coverField      = spec.Choice("cover", "Укрытие", "Cover", covers.terms()...)
	maxCoverField   = spec.Choice("max_cover", "Лучшее доступное укрытие", "Best cover to be had", covers.terms()...)

	weaponForm = []game.Field{
		idField, spec.Required(nameField), spec.Required(spec.Choice("class", "Вид", "Class", classTerms()...)),
		spec.Required(spec.Field(game.FieldDice, "damage", "Урон", "Damage")), spec.Preset(woundField, bullet),
		spec.Field(game.FieldInteger, "trauma_bonus", "Прибавка к травме", "Trauma bonus"),
		spec.Field(game.FieldInteger, "magazine", "Ёмкость обоймы", "Magazine"),
		spec.Field(game.FieldInteger, "loaded", "Заряжено", "Loaded"),
		spec.Field(game.FieldInteger, "spare", "Патронов в запасе", "Spare rounds"),
		useField,
	}
	injuryForm = []game.Field{
		idField, spec.Preset(spec.Choice("kind", "Вид", "Kind", injuryKinds.terms()...), trauma), spec.Required(locationField), woundField,
		spec.Field(game.FieldGroup, "losses", "Потери", "Losses", numbers(losable, 0)...),
		spec.FieldFor(game.FieldFlag, disabledTerm), spec.FieldFor(game.FieldFlag, tornOffTerm),
		spec.Choice("slowing", "Замедление", "Slowing", (slowed | badlySlowed).rows().terms()...),
	}
	bonusForm = []game.Field{
		spec.Required(nameField), valueField,
		spec.Field(game.FieldWords, "tests", "На какие проверки (пусто — на все)", "On which tests (empty for all)"), roundsField,
	}
	sheetForm = []game.Field{
		spec.Required(spec.FieldFor(game.FieldGroup, characteristicsTitle, numbers(characteristics, len(characteristics))...)),
		spec.Required(spec.FieldFor(game.FieldGroup, statsTitle, numbers(stats, 2)...)),
		spec.Required(spec.Field(game.FieldInteger, "max_health", "Полное здоровье", "Full health")),
		spec.FieldFor(game.FieldInteger, healthTerm),
		spec.Preset(spec.FieldFor(game.FieldInteger, actionPointsTerm), defaultActionPoints),
		spec.FieldFor(game.FieldInteger, armourTerm),
		spec.Preset(spec.Field(game.FieldDice, "fist_damage", "Урон кулаком", "Fist damage"), defaultFistDamage.String()),
		spec.FieldFor(game.FieldNamed, abilitiesTitle,
			spec.Required(spec.Choice("characteristic", "Ключевая характеристика", "Key characteristic", characteristics.terms()...)),
			spec.Field(game.FieldInteger, "level", "Уровень", "Level")),
		spec.FieldFor(game.FieldWords, perksTitle),
		spec.FieldFor(game.FieldList, weaponsTitle, weaponForm...),
		spec.FieldFor(game.FieldList, itemsTitle, idField, spec.Required(nameField), countField, abilityField, difficultyField, healField, useField),
		spec.Field(game.FieldGroup, "tiers", "Купленные ступени", "Tiers already bought", numbers(scores, 0)...),
		spec.FieldFor(game.FieldList, injuriesTitle, injuryForm...),
		spec.Field(game.FieldList, "conditions", "Наложенные состояния", "Imposed conditions",
			spec.Required(spec.Choice("id", "Состояние", "Condition", storable.terms()...)), roundsField),
		spec.FieldFor(game.FieldList, modifiersTitle, bonusForm...),
	}
	ordersForm = []game.Field{
		spec.Preset(spec.Choice("autopilot", "Автопилот", "Autopilot",
			domain.NewTerm(string(game.AutopilotOff), "Выключен", "Off"),
			domain.NewTerm(string(game.AutopilotOnDeadline), "Когда выйдет срок", "At the deadline"),
			domain.NewTerm(string(game.AutopilotAlways), "Всегда", "Always"),
		), string(game.AutopilotOff)),
	}
	testForm = []game.Field{
		difficultyField,
		spec.FieldFor(game.FieldList, modifiersTitle, spec.Required(nameField), valueField),
		spec.Field(game.FieldInteger, "threshold", "Порог спасброска", "Threshold of a save"),
		spec.Field(game.FieldText, "item", "Потратить предмет", "Item to use up"),
		spec.Field(game.FieldCharacter, "patient", "Кого лечить", "Patient"),
	}
	entryForm = []game.Field{
		coverField, spec.Choices("conditions", "Состояния", "Conditions", imposable.terms()...),
		spec.Field(game.FieldGroup, "orders", "Приказы", "Orders", spec.Optional(ordersForm)...),
	}
)

// The fields of each kind of ruling, besides its combatants.
var (
	damageForm = []game.Field{
		amountField, spec.Preset(spec.Field(game.FieldFlag, "soak", "С бронёй, сопротивлением и травмами", "Armour, resistance and criticals apply"), true),
		spec.Preset(woundField, bullet), locationField, spec.Field(game.FieldInteger, "penetration", "Пробивание", "Penetration"),
	}
	healForm      = []game.Field{amountField}
	treatForm     = []game.Field{spec.Field(game.FieldText, "injury", "Травма (код или название)", "Injury (id or name)")}
	conditionForm = []game.Field{spec.Choices("add", "Наложить", "Add", imposable.terms()...), spec.Choices("remove", "Снять", "Remove", conditionTable.terms()...), roundsField}
	patchForm     = []game.Field{spec.Required(spec.Field(game.FieldGroup, "patch", "Что изменить", "What to change", spec.Optional(sheetForm)...))}
	lootForm      = []game.Field{spec.Required(spec.Field(game.FieldText, "item", "Предмет", "Item")), countField, nameField, abilityField, difficultyField, healField, useField}
	placeForm     = []game.Field{spec.Required(coverField)}
	sideForm      = []game.Field{spec.Required(spec.Field(game.FieldText, "side", "Сторона", "Side"))}
	sceneForm     = []game.Field{spec.Required(spec.Field(game.FieldGroup, "patch", "Что изменить", "What to change", maxCoverField))}
	killForm      = []game.Field{spec.Field(game.FieldText, "cause", "Причина смерти", "Cause of death")}
)

func forms() game.Forms {
	all := game.Forms{
		Sheet: sheetForm, Orders: ordersForm, Test: testForm,
		Setup: []game.Field{spec.Preset(maxCoverField, defaultMaxCover)}, Entry: entryForm,
	}
	for _, kind := range rulingKinds {
		all.Changes = append(all.Changes, spec.FieldFor(game.FieldGroup, kind.Term, kind.fields(true)...))
	}
	return all
}
