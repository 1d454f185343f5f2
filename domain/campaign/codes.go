package campaign

import (
	"slices"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign/internal/archive"
	"roundkeeper/domain/dice"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/destination"
	"roundkeeper/internal/postcode"
	"roundkeeper/internal/thread"
)

// Codes lists this package's failures.
var Codes = slices.Concat(archive.Codes, chat.Codes, destination.Codes, postcode.Codes, thread.Codes)

// Failures of identity and right.
var (
	ErrUnauthenticated = Codes.Add("unauthenticated", domain.Unauthenticated,
		"A valid token is needed: send Authorization: Bearer <token>", "Нужен действующий токен: заголовок Authorization: Bearer <токен>")
	ErrAdminOnly = Codes.Add("admin_only", domain.Forbidden,
		"Only the admin token may do this", "Это доступно только по токену администратора")
	ErrMembersOnly = Codes.Add("members_only", domain.Forbidden,
		"The admin token does not play: use a member's token", "Токен администратора не для игры: нужен токен участника")
	ErrGMOnly = Codes.Add("gm_only", domain.Forbidden,
		"Only the GM may do this", "Это может только мастер")
	ErrReadOnly = Codes.Add("read_only", domain.Forbidden,
		"Only the GM and players may do this; an integration must act for a player",
		"Это могут только мастер и игроки; интеграция должна действовать от имени игрока")
	ErrNotYours = Codes.Add("not_yours", domain.Forbidden,
		"{1} is not yours to play", "{1} — не ваш персонаж")
	ErrSecretSheet = Codes.Add("secret_sheet", domain.Forbidden,
		"The sheet of {1} is the GM's secret", "{1}: лист этого персонажа видит только мастер")
	ErrCannotActFor = Codes.Add("cannot_act_for", domain.Forbidden,
		"You may not act for {1}", "Нельзя действовать от имени «{1}»")
	ErrEnteredDice = Codes.Add("entered_dice_forbidden", domain.Forbidden,
		"You may not enter faces here", "Здесь вам нельзя вводить свои кубики")
	ErrApproved = Codes.Add("already_approved", domain.Forbidden,
		"{1} is approved, so only the GM may change that", "{1}: анкета принята, теперь это меняет только мастер")
)

// Failures of the moment.
var (
	ErrBusy = Codes.Add("busy", domain.Conflict,
		"Other commands kept reaching the campaign first; nothing was done, so send it again",
		"Кампания занята другими командами; ничего не изменилось, повторите запрос")
	ErrStaleTag = Codes.Add("stale_etag", domain.Stale,
		"This has changed since you read it", "С тех пор как вы это прочитали, данные изменились")
	ErrLastGM = Codes.Add("last_gm", domain.Conflict,
		"A campaign cannot lose its last GM", "Кампания не может остаться без мастера")
	ErrBadHandle = Codes.Add("bad_handle", domain.Invalid,
		"A handle must be exactly as on the forum: with no space at either end, and on one line",
		"Ник нужен точно как на форуме: без пробелов по краям и в одну строку")
	ErrHandleTaken = Codes.Add("handle_taken", domain.Conflict,
		"Another member has the handle {1}", "Ник «{1}» уже занят другим участником")
	ErrNotApproved = Codes.Add("not_approved", domain.Conflict,
		"{1} has not been approved by the GM", "{1}: мастер ещё не принял анкету")
	ErrNotAlive = Codes.Add("not_alive", domain.Conflict,
		"{1} is dead or retired", "{1}: персонаж погиб или выведен из игры")
	ErrInEncounter = Codes.Add("in_encounter", domain.Conflict,
		"{1} is in an open encounter, and changes only through it", "{1} сейчас в бою и меняется только через него")
	ErrFightTooLarge = Codes.Add("fight_too_large", domain.Invalid,
		"This could take the fight past {1} MiB; name fewer combatants, or remove some",
		"Бой может вырасти больше {1} МиБ; укажите меньше бойцов или уберите часть из них")
	ErrRequestOutdated = Codes.Add("request_outdated", domain.Conflict,
		"The terms of this request no longer work; ask the GM", "Условия этого запроса больше не выполняются; обратитесь к мастеру")
	ErrRequestClosed = Codes.Add("request_closed", domain.Conflict,
		"This request is not waiting for a test by {1}", "{1}: этот запрос уже не ждёт теста")
	ErrEnded = Codes.Add("encounter_ended", domain.Conflict,
		"The encounter has ended", "Бой уже завершён")
	ErrStillOpen = Codes.Add("encounter_open", domain.Conflict,
		"The encounter has not ended", "Бой ещё не завершён")
	ErrHeld = Codes.Add("awaiting_gm", domain.Conflict,
		"Play waits for the GM to continue", "Игра ждёт, пока мастер её продолжит")
	ErrStalePrompt = Codes.Add("stale_prompt", domain.Conflict,
		"Prompt {1} is not waiting for an answer", "Вопрос {1} уже не ждёт ответа")
	ErrNothingToUndo = Codes.Add("nothing_to_undo", domain.Conflict,
		"There is nothing to undo", "Отменять нечего")
	ErrMovedOn = Codes.Add("character_moved_on", domain.Conflict,
		"{1} has changed since leaving this encounter, so that step cannot be restored",
		"{1}: после выхода из боя персонаж изменился, и этот шаг уже не вернуть")
	ErrNoDeadline = Codes.Add("no_deadline", domain.Conflict,
		"No player is awaited, so there is no deadline to move", "Сейчас никого из игроков не ждут, и переносить нечего")
	ErrRefunded = Codes.Add("already_refunded", domain.Conflict,
		"This purchase has been refunded", "Эта покупка уже отменена")
	ErrSimulationsBusy = Codes.Add("simulations_busy", domain.Throttled,
		"The server is running as many simulations as it may", "Сервер уже считает столько симуляций, сколько может")
	ErrNewerFormat = Codes.Add("newer_format", domain.Unavailable,
		"This was stored by a newer version of Roundkeeper", "Эти данные записаны более новой версией Roundkeeper")
)

// Failures of what was sent.
var (
	ErrKeyReused = Codes.Add("idempotency_key_reused", domain.Invalid,
		"This Idempotency-Key was used for a different request", "Этот Idempotency-Key уже использован для другого запроса")
	ErrUnknownRuleset = Codes.Add("unknown_ruleset", domain.Invalid,
		"There is no ruleset {1}", "Правил «{1}» нет")
	ErrUnknownHandle = Codes.Add("unknown_handle", domain.Invalid,
		"No member has the handle {1}", "В кампании нет участника с ником «{1}»")
	ErrUnknownOwner = Codes.Add("unknown_owner", domain.Invalid,
		"The owner must be a player or a GM of this campaign", "Владельцем может быть игрок или мастер этой кампании")
	errUnseenOwned = Codes.Add("unseen_owned", domain.Invalid,
		"Only the GM's own characters can be unseen", "Скрыть от игроков можно только персонажа мастера")
	ErrUnknownCharacter = Codes.Add("unknown_character", domain.Invalid,
		"This campaign has no character {1}", "В кампании нет персонажа {1}")
	ErrUnknownRequest = Codes.Add("unknown_request", domain.Invalid,
		"This campaign has no test request {1}", "В кампании нет запроса теста {1}")
	ErrTermsFixed = Codes.Add("terms_fixed", domain.Invalid,
		"A requested test has its terms fixed: leave out {1}", "Условия запрошенного теста заданы мастером: уберите {1}")
	ErrBlankName = Codes.Add("blank_name", domain.Invalid,
		"A name cannot be blank", "Имя не может быть пустым")
	ErrDiceKept = Codes.Add(dice.ErrDiceLeftOver.ID, domain.Invalid,
		"Too many faces: dice kept by an undo come first. To replace them, undo to the same step with keep_dice: false",
		"Лишние кубики: сначала идут сохранённые при откате. Чтобы их заменить, откатите к тому же шагу с keep_dice: false")
	ErrBadStep = Codes.Add("bad_step", domain.Invalid,
		"Step {1} is not an earlier step of this encounter", "Шаг {1} — не один из прошлых шагов этого боя")
	ErrPastDue = Codes.Add("bad_due_at", domain.Invalid,
		"A deadline must lie in the future, within a year", "Срок должен быть в будущем, не дальше чем через год")
	ErrBadAward = Codes.Add("bad_award", domain.Invalid,
		"That would leave {1} experience and {2} missions; neither can be below 0, and an award must change one",
		"Осталось бы опыта: {1}, заданий: {2}; меньше нуля нельзя, и награда должна что-то менять")
)
