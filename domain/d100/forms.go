package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func field(kind game.FieldType, id, ru, en string, parts ...game.Field) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: kind, Fields: parts}
}

func choice(id, ru, en string, choices ...domain.Term) game.Field {
	return game.Field{Term: domain.NewTerm(id, ru, en), Type: game.FieldChoice, Choices: choices}
}

func several(f game.Field) game.Field {
	f.Type = game.FieldChoices
	return f
}

func required(f game.Field) game.Field {
	f.Required = true
	return f
}

func preset(f game.Field, value any) game.Field {
	f.Default = wire.Encode(value)
	return f
}

// each gives every term a field of one type.
func each(kind game.FieldType, terms []domain.Term, mandatory bool) []game.Field {
	fields := make([]game.Field, len(terms))
	for i, t := range terms {
		fields[i] = game.Field{Term: t, Type: kind, Required: mandatory}
	}
	return fields
}

// Fields that several forms share.
var (
	idField         = field(game.FieldText, "id", "Короткое имя (id)", "Id")
	nameField       = field(game.FieldText, "name", "Название", "Name")
	valueField      = required(field(game.FieldInteger, "value", "Значение", "Value"))
	countField      = preset(field(game.FieldInteger, "count", "Количество", "Count"), 1)
	roundsField     = field(game.FieldInteger, "rounds", "Раундов", "Rounds")
	pierceField     = field(game.FieldInteger, "penetration", "Пробивание", "Penetration")
	groupField      = field(game.FieldText, "group", "Группа", "Group")
	lightField      = choice("light", "Освещённость", "Light", lights.terms()...)
	combatantsField = required(field(game.FieldCombatants, "combatants", "Бойцы", "Combatants"))
	helpersField    = field(game.FieldCharacters, "helpers", "Помощники", "Helpers")
	coversField     = field(game.FieldList, "covers", "Укрытия", "Covers",
		required(idField),
		required(field(game.FieldPoint, "at", "Центр", "Centre")),
		required(field(game.FieldNumber, "radius", "Радиус, м", "Radius, m")),
		required(game.Field{Term: armourTerm, Type: game.FieldInteger}))

	namedValue = []game.Field{required(nameField), valueField}
)

var weaponForm = []game.Field{
	required(nameField), idField,
	required(choice("kind", "Вид", "Kind",
		domain.NewTerm(kindMelee, "Ближнего боя", "Melee"), domain.NewTerm(kindRanged, "Стрелковое", "Ranged"))),
	required(field(game.FieldDice, "damage", "Урон", "Damage")),
	pierceField,
	choice("hand", "Где находится", "Held", hands...),
	field(game.FieldFlag, "two_handed", "Двуручное", "Two-handed"),
	field(game.FieldNumber, "range", "Дальность, м", "Range, m"),
	field(game.FieldInteger, "rate", "Патронов в очереди", "Rounds in a burst"),
	field(game.FieldInteger, "magazine", "Магазин", "Magazine"),
	field(game.FieldInteger, "loaded", "Заряжено", "Loaded"),
	field(game.FieldInteger, "spare", "В запасе", "Spare"),
	field(game.FieldInteger, "reload", "Перезарядка, ОД", "Reload, AP"),
	field(game.FieldFlag, "primitive", "Примитивное", "Primitive"),
	field(game.FieldFlag, "jammed", "Заклинило", "Jammed"),
}

var sheetForm = []game.Field{
	required(field(game.FieldGroup, "characteristics", "Характеристики", "Characteristics", each(game.FieldInteger, characteristics, true)...)),
	required(field(game.FieldInteger, "max_health", "Полное здоровье", "Full health")),
	{Term: healthTerm, Type: game.FieldInteger},
	{Term: fatigueTerm, Type: game.FieldInteger},
	preset(choice("size", "Размер", "Size", sizes.terms()...), "average"),
	field(game.FieldNamed, "skills", "Умения", "Skills",
		required(choice("characteristic", "Характеристика", "Characteristic", characteristics...)),
		field(game.FieldInteger, "level", "Уровень", "Level")),
	field(game.FieldWords, "talents", "Навыки", "Talents"),
	field(game.FieldList, "initiative_bonuses", "Бонусы к инициативе", "Initiative bonuses", namedValue...),
	{Term: armourTerm, Type: game.FieldGroup, Fields: each(game.FieldInteger, locations, false)},
	field(game.FieldGroup, "mount", "Ездовое животное", "Mount", nameField, game.Field{Term: agility, Type: game.FieldInteger}),
	field(game.FieldList, "weapons", "Оружие", "Weapons", weaponForm...),
	field(game.FieldList, "items", "Предметы", "Items", required(nameField), idField, countField),
}

var ordersForm = []game.Field{
	preset(choice("reaction", "Реакция на попадание", "Reaction to a hit",
		domain.NewTerm(orderBest, "Лучшая из доступных", "The best open"), domain.NewTerm(orderAsk, "Спрашивать", "Ask"),
		dodge, parry, noReaction), defaultOrders.Reaction),
	preset(field(game.FieldFlag, "free_attacks", "Атаки вдогонку", "Free attacks"), defaultOrders.FreeAttacks),
	preset(choice("autopilot", "Автопилот", "Autopilot",
		domain.NewTerm(string(game.AutopilotOff), "Выключен", "Off"),
		domain.NewTerm(string(game.AutopilotOnDeadline), "Когда истёк срок", "When the deadline passes"),
		domain.NewTerm(string(game.AutopilotAlways), "Всегда", "Always")), defaultOrders.Autopilot),
}

var trialForm = []game.Field{
	choice("difficulty", "Сложность", "Difficulty", difficulties.terms()...),
	lightField,
	field(game.FieldList, "modifiers", "Модификаторы", "Modifiers", namedValue...),
	helpersField,
}

var sceneForm = append([]game.Field{
	preset(lightField, defaultScene.Light),
	preset(choice("surface", "Поверхность", "Surface", surfaces.terms()...), defaultScene.Surface),
}, each(game.FieldFlag, []domain.Term{modSmoke.Term, modRoughTerrain.Term, modSevereWeather.Term}, false)...)

// The forms of rulings.
var (
	amountForm = []game.Field{required(field(game.FieldDice, "amount", "Сколько", "Amount"))}
	damageForm = slices.Concat(amountForm, []game.Field{
		preset(field(game.FieldFlag, "soak", "С учётом брони и выносливости", "Armour and Toughness count"), true),
		choice("location", "Куда", "Location", locations...),
		pierceField,
	})
	conditionForm = []game.Field{
		several(choice("add", "Добавить", "Add", grantable...)),
		several(choice("remove", "Снять", "Remove", conditionTerms...)),
		roundsField,
	}
	effectForm = slices.Concat(namedValue, []game.Field{field(game.FieldWords, "tests", "На какие тесты", "On which tests"), roundsField})
	itemForm   = []game.Field{field(game.FieldText, "item", "Предмет", "Item"), countField, nameField}
	killForm   = []game.Field{field(game.FieldText, "cause", "Причина", "Cause")}
	placeForm  = []game.Field{required(field(game.FieldPoint, "to", "Куда", "To"))}
	sideForm   = []game.Field{required(field(game.FieldText, "side", "Сторона", "Side"))}
)

// patchForm is a form in which only what is filled in is changed.
func patchForm(whole []game.Field) []game.Field {
	return []game.Field{required(field(game.FieldGroup, "patch", "Что изменить", "What to change", optional(whole)...))}
}

// optional drops what a form requires and presets. A list is replaced whole, so
// its elements keep theirs.
func optional(form []game.Field) []game.Field {
	form = slices.Clone(form)
	for i := range form {
		if form[i].Required, form[i].Default = false, nil; form[i].Type == game.FieldGroup {
			form[i].Fields = optional(form[i].Fields)
		}
	}
	return form
}

func forms() game.Forms {
	opponent := append([]game.Field{
		field(game.FieldCharacter, "character", "Противник", "Opponent"),
		field(game.FieldText, "skill", "Умение", "Skill"),
		choice("characteristic", "Характеристика", "Characteristic", characteristics...),
	}, trialForm...)
	all := game.Forms{
		Sheet:  sheetForm,
		Orders: ordersForm,
		Test:   with(trialForm, field(game.FieldGroup, "against", "Встречный тест", "Opposed by", opponent...)),
		Setup:  []game.Field{field(game.FieldGroup, "scene", "Обстановка", "Scene", sceneForm...), coversField},
		Entry: []game.Field{
			field(game.FieldPoint, "position", "Позиция", "Position"),
			groupField,
			several(choice("conditions", "Состояния", "Conditions", grantable...)),
			field(game.FieldFlag, "ambushed", "Попадает в засаду", "Ambushed"),
			field(game.FieldList, "surprise_modifiers", "Модификаторы внезапности", "Surprise modifiers", namedValue...),
			field(game.FieldGroup, "orders", "Постоянные приказы", "Standing orders", optional(ordersForm)...),
		},
	}
	for _, kind := range rulingKinds {
		all.Changes = append(all.Changes, game.Field{Term: kind.Term, Type: game.FieldGroup, Fields: kind.fields(false)})
	}
	return all
}
