package d100

import "roundkeeper/domain"

// Codes lists the failures that only this game returns.
var Codes domain.Catalogue

// Failures of sheets, tests and rulings.
var (
	ErrNotOneOf = Codes.Add("not_one_of", domain.Invalid,
		"{1} is not one of: {2}", "«{1}» не подходит; возможные значения: {2}")
	ErrOutOfRange = Codes.Add("value_out_of_range", domain.Invalid,
		"{1} must be from {2} to {3}", "{1}: допустимо от {2} до {3}")
	ErrReservedName = Codes.Add("reserved_name", domain.Invalid,
		"The rules use the name {1} themselves; choose another", "Название «{1}» занято правилами; выберите другое")
	ErrHandsFull = Codes.Add("hands_full", domain.Invalid,
		"{1} needs a hand that holds {2}", "{1}: эта рука уже занята ({2})")
	ErrUnlearnedSkill = Codes.Add("unlearned_skill", domain.Invalid,
		"{1} has no skill {2}; name the characteristic to test it on",
		"{1}: нет умения «{2}»; укажите характеристику, по которой его проверять")
	ErrTwoParts = Codes.Add("two_parts_in_test", domain.Invalid,
		"{1} takes part in this test already", "{1} уже участвует в этом тесте")
	ErrPositions = Codes.Add("positions_mismatch", domain.Invalid,
		"Give one position for each copy: {1}, not {2}", "Нужно по одной позиции на каждого двойника: {1}, а не {2}")
	ErrTooFewItems = Codes.Add("too_few_items", domain.Invalid,
		"{1} has only {3} of {2}", "{1}: «{2}» в наличии только {3}")
)

// Failures of walls and places.
var (
	ErrShortWall = Codes.Add("wall_too_short", domain.Invalid,
		"A wall needs two points or more, at least a centimetre apart", "Стене нужны хотя бы две точки не ближе сантиметра друг к другу")
	ErrUnnamedDoor = Codes.Add("door_needs_id", domain.Invalid,
		"A door needs an id, by which players will name it", "Двери нужен id: по нему её будут называть игроки")
	ErrNotADoor = Codes.Add("not_a_door", domain.Invalid,
		"Only a wall of the kind door can be open or locked", "Открытой или запертой бывает только дверь (kind: door)")
	ErrNotOnTheField = Codes.Add("not_on_the_field", domain.Invalid,
		"The field has nothing with the id {1}; a new wall needs its points", "На поле нет ничего с id «{1}»; новой стене нужны точки (points)")
	ErrFieldTooBig = Codes.Add("field_too_big", domain.Invalid,
		"Too many {1}: {2}, and a field holds {3}", "Слишком много {1}: {2}, а поле вмещает {3}")
	ErrOnAWall = Codes.Add("on_a_wall", domain.Invalid,
		"{1} would stand on the wall or door {2}, at ({3}, {4}); put him to one side of it",
		"{1} окажется на стене или двери «{2}», в точке ({3}; {4}); поставьте бойца по одну сторону от неё")
	ErrUnknownPlace = Codes.Add("unknown_place", domain.Invalid,
		"There is no place, door or cover {1} on the field", "На поле нет места, двери или укрытия «{1}»")
	ErrUnknownDoor = Codes.Add("unknown_door", domain.Invalid,
		"There is no door {1} on the field", "На поле нет двери «{1}»")
	ErrNoDoors = Codes.Add("no_doors", domain.Invalid,
		"There is no door on the field", "На поле нет дверей")
)

// Failures of plans.
var (
	ErrRepeatedAction = Codes.Add("repeated_action", domain.Invalid,
		"{1} can be planned only once a round", "{1}: одно и то же действие нельзя заявить дважды за раунд")
	ErrAP = Codes.Add("wrong_ap", domain.Invalid,
		"{1} takes {2} AP", "{1} стоит {2} ОД")
	ErrIsReaction = Codes.Add("is_a_reaction", domain.Invalid,
		"{1} is a reaction: it answers a hit, and is not planned", "{1} — это реакция: её не заявляют, ею отвечают на попадание")
	ErrNoTargets = Codes.Add("nothing_to_name", domain.Invalid,
		"There is nobody and nothing that {1} could be used on", "{1}: применить это не к кому и не к чему")
	ErrSelfTarget = Codes.Add("self_target", domain.Invalid,
		"{1} needs someone other than the one who acts", "{1}: нельзя указать самого себя")
	ErrNeedsMelee = Codes.Add("needs_melee_weapon", domain.Invalid,
		"{1} needs a melee weapon; {2} is not", "{1}: нужно оружие ближнего боя, а {2} — не такое")
	ErrNeedsRanged = Codes.Add("needs_ranged_weapon", domain.Invalid,
		"{1} needs a ranged weapon; {2} is not", "{1}: нужно стрелковое оружие, а {2} — не такое")
	ErrNeedsRapidFire = Codes.Add("needs_rapid_fire", domain.Invalid,
		"{1} needs a rapid-fire weapon; {2} is not", "{1}: нужно скорострельное оружие, а {2} — не такое")
	ErrNoRangedWeapon = Codes.Add("no_ranged_weapon", domain.Invalid,
		"{1} needs a ranged weapon, and {2} has none", "{2}: нет стрелкового оружия для действия «{1}»")
	ErrNotInHand = Codes.Add("weapon_not_in_hand", domain.Invalid,
		"{1} is not in hand; draw it first with {2}", "{1}: оружие не в руках; сначала нужно действие «{2}»")
	ErrNotHolding = Codes.Add("not_holding", domain.Invalid,
		"{1} is for someone who holds an opponent", "{1}: сначала нужно взять противника в захват")
	ErrNoMount = Codes.Add("no_mount", domain.Invalid,
		"{1} has no mount", "{1}: нет ездового животного")
	ErrUnknownCover = Codes.Add("unknown_cover", domain.Invalid,
		"There is no cover {1} on the field", "На поле нет укрытия «{1}»")
	ErrNoCovers = Codes.Add("no_covers", domain.Invalid,
		"There is no cover on the field", "На поле нет укрытий")
)
