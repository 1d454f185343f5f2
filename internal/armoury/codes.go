package armoury

import "roundkeeper/domain"

// Codes lists the failures that concern gear.
var Codes domain.Catalogue

// Failures of the armoury itself.
var (
	// ErrUnknownGear is also for gear that the caller may not know of.
	ErrUnknownGear = Codes.Add("unknown_gear", domain.Invalid,
		"The armoury offers no {1}", "В арсенале нет «{1}»")
	ErrNotAWeapon = Codes.Add("not_a_weapon", domain.Invalid,
		"{1} is an item in the armoury, and not a weapon", "«{1}» в арсенале — предмет, а не оружие")
	ErrNotAnItem = Codes.Add("not_an_item", domain.Invalid,
		"{1} is a weapon in the armoury, and not an item", "«{1}» в арсенале — оружие, а не предмет")
	ErrNameTaken = Codes.Add("gear_name_taken", domain.Conflict,
		"The armoury already holds {1}", "В арсенале уже есть «{1}»")
	ErrGearTooLarge = Codes.Add("gear_too_large", domain.Invalid,
		"A weapon or an item in the armoury takes at most {1} KiB of JSON", "Оружие или предмет в арсенале занимает не больше {1} КиБ в JSON")
	ErrTooManyCopies = Codes.Add("too_many_copies", domain.Invalid,
		"One request copies at most {1} MiB from the armoury", "Один запрос копирует из арсенала не больше {1} МиБ")
)

// Failures of templates.
var (
	ErrTemplateOwned = Codes.Add("template_owned", domain.Invalid,
		"Only the GM's own characters can be templates", "Шаблоном может быть только персонаж мастера")
)
