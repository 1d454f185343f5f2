package game

import "roundkeeper/domain"

// Codes lists the failures that every game shares.
var Codes domain.Catalogue

// Failures of the moment.
var (
	ErrRoundInProgress = Codes.Add("round_in_progress", domain.Conflict,
		"Round {1} is still being played", "Раунд {1} ещё не закончен")
	ErrFightDecided = Codes.Add("fight_decided", domain.Conflict,
		"Fewer than two sides still stand: end the encounter, or bring in reinforcements",
		"На ногах меньше двух сторон: завершите бой или введите подкрепление")
	ErrWrongRound = Codes.Add("wrong_round", domain.Conflict,
		"Round {1} takes no plans or turns now", "Заявки и ходы на раунд {1} сейчас не принимаются")
	ErrNotAwaited = Codes.Add("not_awaited", domain.Conflict,
		"{1} is not awaited now", "{1}: сейчас этого бойца не ждут")
)

// Failures of what was sent.
var (
	ErrBadChoice = Codes.Add("bad_choice", domain.Invalid,
		"This prompt does not take {1}", "Ответ «{1}» здесь не подходит")
	ErrUnknownCombatant = Codes.Add("unknown_combatant", domain.Invalid,
		"There is no {1} in this fight", "В этом бою нет бойца «{1}»")
	ErrAmbiguousCombatant = Codes.Add("ambiguous_combatant", domain.Invalid,
		"Several combatants are called {1}: use an id, such as {2} or {3}",
		"Имя «{1}» носят несколько бойцов: укажите id, например {2} или {3}")
	ErrAlreadyFighting = Codes.Add("already_fighting", domain.Invalid,
		"{1} is in this fight already; use copies for more", "{1} уже в этом бою; для двойников есть copies")
	ErrSheetTooLarge = Codes.Add("sheet_too_large", domain.Invalid,
		"The sheet of {1} is too large for a fight: the limit is {2} KiB of JSON", "{1}: лист слишком велик для боя, предел — {2} КиБ в JSON")
	ErrUnknownAction = Codes.Add("unknown_action", domain.Invalid,
		"This game has no action {1}", "В этой игре нет действия «{1}»")
	ErrUnknownWeapon = Codes.Add("unknown_weapon", domain.Invalid,
		"{1} has no weapon {2}", "{1}: нет оружия «{2}»")
	ErrUnknownItem = Codes.Add("unknown_item", domain.Invalid,
		"{1} has no item {2}", "{1}: нет предмета «{2}»")
	ErrUnknownCharacteristic = Codes.Add("unknown_characteristic", domain.Invalid,
		"{1} has no characteristic {2}", "{1}: нет характеристики «{2}»")
	ErrTooManyAP = Codes.Add("too_many_ap", domain.Invalid,
		"That takes {1} AP, and there are only {2}", "Нужно {1} ОД, а есть только {2}")
	ErrFieldNotTaken = Codes.Add("field_not_taken", domain.Invalid,
		"{1} takes no {2}", "{1}: поле {2} здесь не нужно")
	ErrNoFallbacks = Codes.Add("fallbacks_off", domain.Invalid,
		"This campaign's house rules allow no fallback actions", "Домашние правила этой кампании не разрешают запасных действий")
	ErrNestedFallback = Codes.Add("nested_fallback", domain.Invalid,
		"A fallback cannot have a fallback of its own", "У запасного действия не может быть своего запасного")
	ErrBadAmount = Codes.Add("bad_amount", domain.Invalid,
		"An amount stays within {1}", "Величина должна быть в пределах {1}")
	ErrNeedsFight = Codes.Add("needs_encounter", domain.Invalid,
		"A ruling of kind {1} makes sense only in an encounter", "Решение вида {1} имеет смысл только в бою")
	ErrNotInThisGame = Codes.Add("not_in_this_game", domain.Invalid,
		"This game has no {1}", "В этой игре такого нет: {1}")
)
