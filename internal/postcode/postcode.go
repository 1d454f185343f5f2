// Package postcode lists what can be wrong with a forum post and its commands.
package postcode

import "roundkeeper/domain"

// Codes lists this package's failures.
var Codes domain.Catalogue

// ErrTooManyCommands refuses a whole post.
var ErrTooManyCommands = Codes.Add("too_many_commands", domain.Invalid,
	"A post holds {1} commands at most; none was run", "Команд в посте может быть не больше {1}; ни одна не выполнена")

// ErrNoSuchCommand refuses a post with a choice that settles nothing.
var ErrNoSuchCommand = Codes.Add("unknown_command", domain.Invalid, "The post has no command {1}", "В посте нет команды № {1}")

// Failures of one command in a post. None shows a tag in its brackets, so that
// a reply never reads as a command itself.
var (
	ErrTagUnclosed = Codes.Add("tag_unclosed", domain.Invalid,
		"The tag “{1}” is not closed", "Тег «{1}» не закрыт")
	ErrTagUnopened = Codes.Add("tag_unopened", domain.Invalid,
		"The tag “{1}” is closed, but was not opened", "Тег «{1}» закрыт, но не был открыт")
	ErrTagUnknown = Codes.Add("tag_unknown", domain.Invalid,
		"This game has no command “{1}”", "В этой игре нет команды «{1}»")
	ErrQuoteUnclosed = Codes.Add("quote_unclosed", domain.Invalid,
		"The command and all that follows it stand in a quote or in code that is not closed",
		"Команда и весь текст после неё стоят в незакрытой цитате или в незакрытом коде")
	ErrCommandTooLong = Codes.Add("command_too_long", domain.Invalid,
		"A command has {1} characters at most", "В команде не больше {1} знаков")
	ErrCommandEmpty = Codes.Add("command_empty", domain.Invalid,
		"Write {1} in the command", "В команде нужно написать {1}")
	ErrCommandLacks = Codes.Add("command_incomplete", domain.Invalid,
		"It must also give {1}", "Нужно ещё указать {1}")
	ErrUnknownWord = Codes.Add("unknown_word", domain.Invalid,
		"It is not clear what “{1}” means here", "Непонятно, что здесь значит «{1}»")
	ErrAmbiguousWord = Codes.Add("ambiguous_word", domain.Invalid,
		"“{1}” could mean several things: say which, as in {2} or {3}", "«{1}» можно понять по-разному: уточните, например {2} или {3}")
	ErrBadPoint = Codes.Add("bad_point", domain.Invalid,
		"Cannot read the point “{1}”: write it as 12,4 or -1.5,4 or (1,5; 4)",
		"Не удалось прочитать точку «{1}»: пишите так — 12,4 или -1.5,4 или (1,5; 4)")
	ErrSignNeeded = Codes.Add("sign_needed", domain.Invalid,
		"Write a modifier with its sign and no space, as +{1} or -{1}; a reason goes after a colon",
		"Модификатор пишется со знаком и без пробела: +{1} или -{1}; пояснение — после двоеточия")
	ErrWhichWay = Codes.Add("direction_needed", domain.Invalid,
		"Say which way: “toward {1}” or “away from {1}”", "Укажите направление: «к {1}» или «от {1}»")
	ErrWhichActor = Codes.Add("actor_ambiguous", domain.Invalid,
		"Say in the tag who does it, as in {1}={2}. It could be: {3}", "Укажите в теге, кто действует, например {1}={2}. Подходят: {3}")
	ErrNoActor = Codes.Add("no_actor", domain.Conflict,
		"The author has no character who could do this now", "У автора нет персонажа, который сейчас мог бы это сделать")
	ErrSecondPlan = Codes.Add("second_plan", domain.Invalid,
		"{1} already has a plan in this post. Put all the actions in one, or name the round, as in “round {2}”",
		"{1}: заявка в этом посте уже есть. Перечислите все действия в одной или укажите раунд, например «раунд {2}»")
	ErrForeignPost = Codes.Add("foreign_post", domain.Conflict,
		"This post has been played for another author, and only he may add to it",
		"Этот пост уже сыгран от имени другого автора, и дополнять его может только он")
	ErrDiscreet = Codes.Add("reason_withheld", domain.Invalid,
		"The reason could tell a secret, so only the author and the GM get it",
		"Причина может выдать тайну, поэтому её видят только автор и мастер")
	ErrUndecided = Codes.Add("undecided", domain.Invalid,
		"“{1}” leaves the choice open: name one", "«{1}» оставляет выбор открытым: назовите что-то одно")
	ErrBadCondition = Codes.Add("bad_condition", domain.Invalid,
		"The condition “{1}” cannot be refereed. A fallback is one action, played when the first cannot be, as in “if he comes close, attack, otherwise shoot”",
		"Условие «{1}» рассудить нельзя. Запасное действие бывает одно и играется, когда основное невозможно, например «если подойдёт — бью, иначе стреляю»")
	ErrNoCalledShots = Codes.Add("no_called_shots", domain.Invalid,
		"This game has no called shots, and the dice choose where a hit lands: leave out “{1}”",
		"В этой игре нельзя выбрать, куда попасть, это решают кубики: уберите «{1}»")
	ErrWrongCost = Codes.Add("wrong_cost", domain.Invalid,
		"It costs {1} AP, and the post says {2}", "Это стоит {1} ОД, а в посте указано {2}")
	ErrOthersAction = Codes.Add("others_action", domain.Invalid,
		"The command is for {1}, but says what {2} does", "Команда написана за персонажа «{1}», а действует в ней «{2}»")
	ErrOwnSide = Codes.Add("own_side", domain.Invalid,
		"{1} is on his own side. If that is meant, write “{2}” and the name", "{1} — из своих. Если так и задумано, напишите «{2}» и имя")
	ErrPlayed = Codes.Add("already_played", domain.Conflict,
		"It has been played, and its result stands. The GM can undo it", "Она уже сыграна, и её результат остаётся в силе. Мастер может сделать откат")
	ErrActorDown = Codes.Add("actor_down", domain.Conflict,
		"{1} cannot act: {2}", "{1} не может действовать: {2}")
)
