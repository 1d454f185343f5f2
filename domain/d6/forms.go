package d6

import (
	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func input(kind game.FieldType, id, ru, en string, fields ...game.Field) game.Field {
	return inputFor(kind, domain.NewTerm(id, ru, en), fields...)
}

func inputFor(kind game.FieldType, term domain.Term, fields ...game.Field) game.Field {
	return game.Field{Term: term, Type: kind, Fields: fields}
}

func choice(id, ru, en string, choices []domain.Term) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: game.FieldChoice, Choices: choices}
}

func choices(id, ru, en string, from table) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: game.FieldChoices, Choices: from.terms()}
}

func required(f game.Field) game.Field {
	f.Required = true
	return f
}

func preset[T int | bool | string](f game.Field, value T) game.Field {
	f.Default = wire.Encode(value)
	return f
}

// numbers has an integer field for each row, of which the first so many are required.
func numbers(rows table, needed int) []game.Field {
	fields := make([]game.Field, len(rows))
	for i, r := range rows {
		fields[i] = game.Field{Term: r.Term, Type: game.FieldInteger, Required: i < needed}
	}
	return fields
}

// optional returns the fields of a group as a patch takes them.
func optional(fields []game.Field) []game.Field {
	patch := make([]game.Field, len(fields))
	for i, f := range fields {
		if f.Required, f.Default = false, nil; f.Type == game.FieldGroup {
			f.Fields = optional(f.Fields)
		}
		patch[i] = f
	}
	return patch
}

func classTerms() []domain.Term {
	terms := make([]domain.Term, len(weaponClasses))
	for i, class := range weaponClasses {
		terms[i] = class.Term
	}
	return terms
}

var (
	idField         = input(game.FieldText, "id", "Краткий код", "Short id")
	nameField       = input(game.FieldText, "name", "Название", "Name")
	roundsField     = input(game.FieldInteger, "rounds", "Сколько раундов", "Rounds")
	countField      = preset(input(game.FieldInteger, "count", "Количество", "Count"), 1)
	valueField      = required(input(game.FieldInteger, "value", "Величина", "Value"))
	amountField     = required(input(game.FieldDice, "amount", "Сколько", "Amount"))
	combatantsField = required(input(game.FieldCombatants, "combatants", "Бойцы", "Combatants"))
	abilityField    = input(game.FieldText, "ability", "Способность", "Ability")
	healField       = input(game.FieldDice, "heal", "Лечит", "Heals")
	difficultyField = choice("difficulty", "Сложность", "Difficulty", difficulties.terms())
	woundField      = choice("wound", "Тип ранения", "Wound", wounds.terms())
	locationField   = choice("location", "Часть тела", "Location", locations.terms())
	coverField      = choice("cover", "Укрытие", "Cover", covers.terms())
	maxCoverField   = choice("max_cover", "Лучшее доступное укрытие", "Best cover to be had", covers.terms())

	weaponForm = []game.Field{
		idField, required(nameField), required(choice("class", "Вид", "Class", classTerms())),
		required(input(game.FieldDice, "damage", "Урон", "Damage")), preset(woundField, bullet),
		input(game.FieldInteger, "trauma_bonus", "Прибавка к травме", "Trauma bonus"),
		input(game.FieldInteger, "magazine", "Ёмкость обоймы", "Magazine"),
		input(game.FieldInteger, "loaded", "Заряжено", "Loaded"),
		input(game.FieldInteger, "spare", "Патронов в запасе", "Spare rounds"),
	}
	injuryForm = []game.Field{
		idField, preset(choice("kind", "Вид", "Kind", injuryKinds.terms()), trauma), required(locationField), woundField,
		input(game.FieldGroup, "losses", "Потери", "Losses", numbers(losable, 0)...),
		inputFor(game.FieldFlag, disabledTerm), inputFor(game.FieldFlag, tornOffTerm),
		choice("slowing", "Замедление", "Slowing", (slowed | badlySlowed).rows().terms()),
	}
	bonusForm = []game.Field{
		required(nameField), valueField,
		input(game.FieldWords, "tests", "На какие проверки (пусто — на все)", "On which tests (empty for all)"), roundsField,
	}
	sheetForm = []game.Field{
		required(inputFor(game.FieldGroup, characteristicsTitle, numbers(characteristics, len(characteristics))...)),
		required(inputFor(game.FieldGroup, statsTitle, numbers(stats, 2)...)),
		required(input(game.FieldInteger, "max_health", "Полное здоровье", "Full health")),
		inputFor(game.FieldInteger, healthTerm),
		preset(inputFor(game.FieldInteger, actionPointsTerm), defaultActionPoints),
		inputFor(game.FieldInteger, armourTerm),
		preset(input(game.FieldDice, "fist_damage", "Урон кулаком", "Fist damage"), defaultFistDamage.String()),
		inputFor(game.FieldNamed, abilitiesTitle,
			required(choice("characteristic", "Ключевая характеристика", "Key characteristic", characteristics.terms())),
			input(game.FieldInteger, "level", "Уровень", "Level")),
		inputFor(game.FieldWords, perksTitle),
		inputFor(game.FieldList, weaponsTitle, weaponForm...),
		inputFor(game.FieldList, itemsTitle, idField, required(nameField), countField, abilityField, difficultyField, healField),
		input(game.FieldGroup, "tiers", "Купленные ступени", "Tiers already bought", numbers(scores, 0)...),
		inputFor(game.FieldList, injuriesTitle, injuryForm...),
		input(game.FieldList, "conditions", "Наложенные состояния", "Imposed conditions",
			required(choice("id", "Состояние", "Condition", storable.terms())), roundsField),
		inputFor(game.FieldList, modifiersTitle, bonusForm...),
	}
	ordersForm = []game.Field{
		preset(choice("autopilot", "Автопилот", "Autopilot", []domain.Term{
			domain.NewTerm(string(game.AutopilotOff), "Выключен", "Off"),
			domain.NewTerm(string(game.AutopilotOnDeadline), "Когда выйдет срок", "At the deadline"),
			domain.NewTerm(string(game.AutopilotAlways), "Всегда", "Always"),
		}), string(game.AutopilotOff)),
	}
	testForm = []game.Field{
		difficultyField,
		inputFor(game.FieldList, modifiersTitle, required(nameField), valueField),
		input(game.FieldInteger, "threshold", "Порог спасброска", "Threshold of a save"),
		input(game.FieldText, "item", "Потратить предмет", "Item to use up"),
		input(game.FieldCharacter, "patient", "Кого лечить", "Patient"),
	}
	entryForm = []game.Field{
		coverField, choices("conditions", "Состояния", "Conditions", imposable),
		input(game.FieldGroup, "orders", "Приказы", "Orders", optional(ordersForm)...),
	}
)

// The fields of each kind of ruling, besides its combatants.
var (
	damageForm = []game.Field{
		amountField, preset(input(game.FieldFlag, "soak", "С бронёй, сопротивлением и травмами", "Armour, resistance and criticals apply"), true),
		preset(woundField, bullet), locationField, input(game.FieldInteger, "penetration", "Пробивание", "Penetration"),
	}
	healForm      = []game.Field{amountField}
	treatForm     = []game.Field{input(game.FieldText, "injury", "Травма (код или название)", "Injury (id or name)")}
	conditionForm = []game.Field{choices("add", "Наложить", "Add", imposable), choices("remove", "Снять", "Remove", conditionTable), roundsField}
	patchForm     = []game.Field{required(input(game.FieldGroup, "patch", "Что изменить", "What to change", optional(sheetForm)...))}
	lootForm      = []game.Field{required(input(game.FieldText, "item", "Предмет", "Item")), countField, nameField, abilityField, difficultyField, healField}
	placeForm     = []game.Field{required(coverField)}
	sideForm      = []game.Field{required(input(game.FieldText, "side", "Сторона", "Side"))}
	sceneForm     = []game.Field{required(input(game.FieldGroup, "patch", "Что изменить", "What to change", maxCoverField))}
	killForm      = []game.Field{input(game.FieldText, "cause", "Причина смерти", "Cause of death")}
)

func forms() game.Forms {
	all := game.Forms{
		Sheet: sheetForm, Orders: ordersForm, Test: testForm,
		Setup: []game.Field{preset(maxCoverField, defaultMaxCover)}, Entry: entryForm,
	}
	for _, kind := range rulingKinds {
		all.Changes = append(all.Changes, inputFor(game.FieldGroup, kind.Term, kind.fields(true)...))
	}
	return all
}
