package d100

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/internal/spec"
	"roundkeeper/internal/lists"
)

// each gives every term a field of one type.
func each(kind game.FieldType, terms []domain.Term, mandatory bool) []game.Field {
	return lists.Map(terms, func(t domain.Term) game.Field { return game.Field{Term: t, Type: kind, Required: mandatory} })
}

// Fields that several forms share.
var (
	idField         = spec.Field(game.FieldText, "id", "Короткое имя (id)", "Id")
	nameField       = spec.Field(game.FieldText, "name", "Название", "Name")
	valueField      = spec.Required(spec.Field(game.FieldInteger, "value", "Значение", "Value"))
	countField      = spec.Preset(spec.Field(game.FieldInteger, "count", "Количество", "Count"), 1)
	roundsField     = spec.Field(game.FieldInteger, "rounds", "Раундов", "Rounds")
	pierceField     = spec.Field(game.FieldInteger, "penetration", "Пробивание", "Penetration")
	groupField      = spec.Field(game.FieldText, "group", "Группа", "Group")
	lightField      = spec.Choice("light", "Освещённость", "Light", lights.terms()...)
	combatantsField = spec.Field(game.FieldCombatants, "combatants", "Бойцы", "Combatants")
	wholeSideField  = spec.Field(game.FieldText, "side", "Или вся сторона", "Or a whole side")
	wholeAreaField  = spec.Field(game.FieldGroup, "area", "Или все в области", "Or everyone in an area", regionField.Fields...)
	helpersField    = spec.Field(game.FieldCharacters, "helpers", "Помощники", "Helpers")
	coversField     = spec.Field(game.FieldList, "covers", "Укрытия", "Covers",
		spec.Required(idField),
		spec.Required(spec.Field(game.FieldPoint, "at", "Центр", "Centre")),
		spec.Required(spec.Field(game.FieldNumber, "radius", "Радиус, м", "Radius, m")),
		spec.Required(game.Field{Term: armourTerm, Type: game.FieldInteger}))

	namedValue = []game.Field{spec.Required(nameField), valueField}
)

var weaponForm = []game.Field{
	spec.Required(nameField), idField,
	spec.Required(spec.Choice("kind", "Вид", "Kind",
		domain.NewTerm(kindMelee, "Ближнего боя", "Melee"), domain.NewTerm(kindRanged, "Стрелковое", "Ranged"))),
	spec.Required(spec.Field(game.FieldDice, "damage", "Урон", "Damage")),
	pierceField,
	spec.Choice("hand", "Где находится", "Held", hands...),
	spec.Field(game.FieldFlag, "two_handed", "Двуручное", "Two-handed"),
	spec.Field(game.FieldNumber, "range", "Дальность, м", "Range, m"),
	spec.Field(game.FieldInteger, "rate", "Патронов в очереди", "Rounds in a burst"),
	spec.Field(game.FieldInteger, "magazine", "Магазин", "Magazine"),
	spec.Field(game.FieldInteger, "loaded", "Заряжено", "Loaded"),
	spec.Field(game.FieldInteger, "spare", "В запасе", "Spare"),
	spec.Field(game.FieldInteger, "reload", "Перезарядка, ОД", "Reload, AP"),
	spec.Field(game.FieldFlag, "primitive", "Примитивное", "Primitive"),
	spec.Field(game.FieldFlag, "jammed", "Заклинило", "Jammed"),
	useField,
}

var sheetForm = []game.Field{
	spec.Required(spec.Field(game.FieldGroup, "characteristics", "Характеристики", "Characteristics", each(game.FieldInteger, characteristics, true)...)),
	spec.Required(spec.Field(game.FieldInteger, "max_health", "Полное здоровье", "Full health")),
	{Term: healthTerm, Type: game.FieldInteger},
	{Term: fatigueTerm, Type: game.FieldInteger},
	spec.Preset(spec.Choice("size", "Размер", "Size", sizes.terms()...), "average"),
	spec.Field(game.FieldNamed, "skills", "Умения", "Skills",
		spec.Required(spec.Choice("characteristic", "Характеристика", "Characteristic", characteristics...)),
		spec.Field(game.FieldInteger, "level", "Уровень", "Level")),
	spec.Field(game.FieldWords, "talents", "Навыки", "Talents"),
	spec.Field(game.FieldList, "initiative_bonuses", "Бонусы к инициативе", "Initiative bonuses", namedValue...),
	{Term: armourTerm, Type: game.FieldGroup, Fields: each(game.FieldInteger, locations, false)},
	spec.Field(game.FieldGroup, "mount", "Ездовое животное", "Mount", nameField, game.Field{Term: agility, Type: game.FieldInteger}),
	spec.Field(game.FieldList, "weapons", "Оружие", "Weapons", weaponForm...),
	spec.Field(game.FieldList, "items", "Предметы", "Items", spec.Required(nameField), idField, countField, useField),
}

var ordersForm = []game.Field{
	spec.Preset(spec.Choice("reaction", "Реакция на попадание", "Reaction to a hit",
		domain.NewTerm(orderBest, "Лучшая из доступных", "The best open"), domain.NewTerm(orderAsk, "Спрашивать", "Ask"),
		dodge, parry, noReaction), defaultOrders.Reaction),
	spec.Preset(spec.Field(game.FieldFlag, "free_attacks", "Атаки вдогонку", "Free attacks"), defaultOrders.FreeAttacks),
	spec.Preset(spec.Choice("autopilot", "Автопилот", "Autopilot",
		domain.NewTerm(string(game.AutopilotOff), "Выключен", "Off"),
		domain.NewTerm(string(game.AutopilotOnDeadline), "Когда истёк срок", "When the deadline passes"),
		domain.NewTerm(string(game.AutopilotAlways), "Всегда", "Always")), defaultOrders.Autopilot),
}

var trialForm = []game.Field{
	spec.Choice("difficulty", "Сложность", "Difficulty", difficulties.terms()...),
	lightField,
	spec.Field(game.FieldList, "modifiers", "Модификаторы", "Modifiers", namedValue...),
	helpersField,
}

var sceneForm = append([]game.Field{
	spec.Preset(lightField, defaultScene.Light),
	spec.Preset(spec.Choice("surface", "Поверхность", "Surface", surfaces.terms()...), defaultScene.Surface),
}, each(game.FieldFlag, []domain.Term{modSmoke.Term, modRoughTerrain.Term, modSevereWeather.Term}, false)...)

// The forms of rulings.
var (
	amountForm = []game.Field{spec.Required(spec.Field(game.FieldDice, "amount", "Сколько", "Amount"))}
	damageForm = slices.Concat(amountForm, []game.Field{
		spec.Preset(spec.Field(game.FieldFlag, "soak", "С учётом брони и выносливости", "Armour and Toughness count"), true),
		spec.Choice("location", "Куда", "Location", locations...),
		pierceField,
	})
	conditionForm = []game.Field{
		spec.Choices("add", "Добавить", "Add", grantable...),
		spec.Choices("remove", "Снять", "Remove", conditionTerms...),
		roundsField,
	}
	modifierForm = slices.Concat(namedValue, []game.Field{spec.Field(game.FieldWords, "tests", "На какие тесты", "On which tests"), roundsField})
	itemForm     = []game.Field{spec.Field(game.FieldText, "item", "Предмет", "Item"), countField, nameField, useField}
	killForm     = []game.Field{spec.Field(game.FieldText, "cause", "Причина", "Cause")}
	placeForm    = []game.Field{spec.Required(spec.Field(game.FieldPoint, "to", "Куда", "To"))}
	sideForm     = []game.Field{spec.Required(spec.Field(game.FieldText, "side", "Сторона", "Side"))}
)

// patchForm is a form in which only what is filled in is changed.
func patchForm(whole []game.Field) []game.Field {
	return []game.Field{spec.Required(spec.Field(game.FieldGroup, "patch", "Что изменить", "What to change", spec.Optional(whole)...))}
}

func forms() game.Forms {
	opponent := append([]game.Field{
		spec.Field(game.FieldCharacter, "character", "Противник", "Opponent"),
		spec.Field(game.FieldText, "skill", "Умение", "Skill"),
		spec.Choice("characteristic", "Характеристика", "Characteristic", characteristics...),
	}, trialForm...)
	all := game.Forms{
		Sheet:  sheetForm,
		Orders: ordersForm,
		Test:   lists.With(trialForm, spec.Field(game.FieldGroup, "against", "Встречный тест", "Opposed by", opponent...)),
		Setup:  []game.Field{spec.Field(game.FieldGroup, "scene", "Обстановка", "Scene", sceneForm...), coversField},
		Entry: []game.Field{
			spec.Field(game.FieldPoint, "position", "Позиция", "Position"),
			groupField,
			spec.Choices("conditions", "Состояния", "Conditions", grantable...),
			spec.Field(game.FieldFlag, "ambushed", "Попадает в засаду", "Ambushed"),
			spec.Field(game.FieldList, "surprise_modifiers", "Модификаторы внезапности", "Surprise modifiers", namedValue...),
			spec.Field(game.FieldGroup, "orders", "Постоянные приказы", "Standing orders", spec.Optional(ordersForm)...),
		},
	}
	for _, kind := range rulingKinds {
		all.Changes = append(all.Changes, game.Field{Term: kind.Term, Type: game.FieldGroup, Fields: kind.fields(false)})
	}
	return all
}
