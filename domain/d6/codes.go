package d6

import "roundkeeper/domain"

// Codes lists the failures that only this game returns.
var Codes domain.Catalogue

// Failures of sheets, tests and house rules.
var (
	ErrOutOfRange = Codes.Add("number_out_of_range", domain.Invalid,
		"{1} is not between {2} and {3}", "Число {1} не входит в пределы от {2} до {3}")
	ErrBadName = Codes.Add("unusable_name", domain.Invalid,
		"A name takes 1 to {1} visible characters", "В названии должно быть от 1 до {1} видимых знаков")
	ErrSheetDice = Codes.Add("too_many_sheet_dice", domain.Invalid,
		"Damage or healing on a sheet takes at most {1} dice", "В уроне или лечении в листе может быть не больше {1} кубиков")
	ErrUnknownWord = Codes.Add("unknown_word", domain.Invalid,
		"{1} is not one of: {2}", "«{1}» не подходит; можно: {2}")
	ErrUnlearned = Codes.Add("ability_unlearned", domain.Invalid,
		"The sheet has no ability {1}: check the name, or give its key characteristic",
		"В листе нет способности «{1}»: проверьте название или укажите её ключевую характеристику")
	ErrItemFixesCheck = Codes.Add("item_fixes_check", domain.Invalid,
		"{1} is used only with this check: {2}", "{1}: для этого предмета проверка задана — {2}")
	ErrItemUsedUp = Codes.Add("item_used_up", domain.Invalid,
		"{1} has too few of {2}", "{1}: не хватает предмета «{2}»")
	ErrBadSave = Codes.Add("bad_save", domain.Invalid,
		"save takes true, or a threshold from 1 to {1}", "Поле save принимает true или порог от 1 до {1}")
)

// Failures of actions.
var (
	ErrCannotAct = Codes.Add("out_of_action", domain.Invalid,
		"{1} is in no state to act", "{1} не в состоянии действовать")
	ErrNoTarget = Codes.Add("nobody_to_name", domain.Invalid,
		"{1}: there is nobody to do it to", "{1}: нет подходящей цели")
	ErrSelfTarget = Codes.Add("target_is_actor", domain.Invalid,
		"{1} needs someone else as its target", "{1}: целью должен быть кто-то другой")
	ErrTargetGone = Codes.Add("target_off_field", domain.Invalid,
		"{1} is dead or has been carried out", "{1}: этого бойца уже нет в живых или на поле боя")
	ErrTargetDown = Codes.Add("target_fell", domain.Invalid,
		"{1} is down already", "{1} уже вне боя")
	ErrNotUnconscious = Codes.Add("target_conscious", domain.Invalid,
		"{1} is not unconscious", "{1} не лежит без сознания")
	ErrNotAlly = Codes.Add("target_not_ally", domain.Invalid,
		"{1} is on another side", "{1} сражается за другую сторону")
	ErrNoWeapon = Codes.Add("no_fitting_weapon", domain.Invalid,
		"{1} has no weapon for this action: {2}", "{1}: нет оружия для действия «{2}»")
	ErrWrongWeapon = Codes.Add("weapon_does_not_fit", domain.Invalid,
		"{1} cannot be done with {2}", "Для действия «{1}» не годится оружие «{2}»")
	ErrArmsDisabled = Codes.Add("arms_disabled", domain.Invalid,
		"{1} has too few sound arms for {2}", "{1}: не хватает здоровых рук: «{2}»")
	ErrWeaponEmpty = Codes.Add("weapon_empty", domain.Invalid,
		"{1} has no ammunition left in it", "{1}: боеприпасы кончились")
	ErrWeaponFull = Codes.Add("reload_not_needed", domain.Invalid,
		"{1} needs no reloading", "{1}: менять обойму не нужно")
	ErrNoSpare = Codes.Add("no_spare_rounds", domain.Invalid,
		"There are no spare rounds for {1}", "{1}: запасных патронов нет")
	ErrEngaged = Codes.Add("held_in_melee", domain.Invalid,
		"{1} is in melee, and must escape first", "{1}: сначала нужно выйти из ближнего боя")
	ErrNotEngaged = Codes.Add("no_melee_to_leave", domain.Invalid,
		"{1} is not in melee", "{1} не в ближнем бою")
	ErrEscapeTried = Codes.Add("escape_already_tried", domain.Invalid,
		"{1} may try to escape only once a turn", "{1}: выйти из ближнего боя можно пробовать раз за ход")
	ErrCannotMove = Codes.Add("movement_prevented", domain.Invalid,
		"{1} cannot do this: {2}", "{1}: мешает состояние «{2}»")
	ErrNoSuchCover = Codes.Add("cover_not_available", domain.Invalid,
		"The best cover to be had here: {1}", "Лучшее, что здесь есть: {1}")
)

// Failures of rulings and of ending a fight.
var (
	ErrUnknownInjury = Codes.Add("unknown_injury", domain.Invalid,
		"{1} has no injury {2}", "{1}: нет травмы «{2}»")
	ErrConditionHasCause = Codes.Add("condition_has_cause", domain.Invalid,
		"{1}: {2} comes from the sheet; heal, treat an injury or change the sheet",
		"{1}: состояние «{2}» следует из листа; вылечите персонажа или измените лист")
	ErrLeftBehindNeeded = Codes.Add("left_behind_required", domain.Invalid,
		"Say in left_behind, even with an empty list, who of the unconscious is left to die: {1}",
		"Укажите в left_behind, хотя бы пустым списком, кого из лежащих без сознания бросили: {1}")
)

// Failures of advancement.
var (
	ErrNotForSale = Codes.Add("not_for_sale", domain.Invalid,
		"{1} is not for sale: the house rules give it no price", "{1}: не продаётся, в домашних правилах нет цены")
	ErrNoNextStep = Codes.Add("no_next_step", domain.Invalid,
		"{1}: there is nothing more to buy", "{1}: всё уже куплено")
	ErrNeedsMissions = Codes.Add("not_enough_missions", domain.Invalid,
		"{1}: missions needed, {2}; completed, {3}", "{1}: нужно заданий — {2}, выполнено — {3}")
	ErrNeedsExperience = Codes.Add("not_enough_experience", domain.Invalid,
		"{1} costs {2} experience, and there is only {3}", "{1}: нужно {2} опыта, а есть только {3}")
	ErrLaterPurchase = Codes.Add("later_purchase", domain.Conflict,
		"{1}: refund the later purchase first", "{1}: сначала верните более позднюю покупку")
	ErrCannotRefund = Codes.Add("cannot_refund", domain.Conflict,
		"{1}: the sheet no longer has this to give back", "{1}: с листа это уже не снять")
)
