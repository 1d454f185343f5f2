package dice

import "roundkeeper/domain"

// Codes lists this package's failures.
var Codes domain.Catalogue

// Failures of entered dice and of notation.
var (
	ErrDiceNeeded = Codes.Add("dice_needed", domain.Invalid,
		"Too few faces: die {1} is a d{2}, for {3}", "Не хватает кубиков: кубик № {1} — d{2} ({3})")
	ErrDiceLeftOver = Codes.Add("dice_left_over", domain.Invalid,
		"Too many faces: the command used {1} of {2}", "Лишние кубики: использовано {1} из {2}")
	ErrBadDie = Codes.Add("bad_die", domain.Invalid,
		"A d{2} cannot show {1}", "На d{2} не может выпасть {1}")
	ErrBadExpression = Codes.Add("bad_expression", domain.Invalid,
		"Cannot read the dice at position {1}: {2}", "Не удалось прочитать бросок, позиция {1}: {2}")
	ErrNoOdds = Codes.Add("odds_too_costly", domain.Invalid,
		"The exact odds of {1} cannot be worked out: {2}", "Точные шансы для {1} не вычислить: {2}")
)
