package domain

// Codes lists the failures that belong to no one layer.
var Codes Catalogue

// Failures that any layer may return.
var (
	ErrInternal = Codes.Add("internal", Internal,
		"Something went wrong on the server", "На сервере произошла ошибка")
	ErrUnavailable = Codes.Add("unavailable", Unavailable,
		"The database is not answering; try again shortly", "База данных не отвечает; повторите чуть позже")
	ErrNotFound = Codes.Add("not_found", NotFound,
		"There is no such thing here", "Здесь такого нет")
	ErrBadJSON = Codes.Add("bad_json", Malformed,
		"This is not valid JSON in UTF-8: {1}", "Это не JSON в кодировке UTF-8: {1}")
	ErrInvalid = Codes.Add("invalid", Invalid,
		"Some fields are not valid: {1}", "Некоторые поля заполнены неверно: {1}")
	ErrRequired = Codes.Add("field_required", Invalid,
		"The field {1} is required here", "Здесь нужно поле {1}")
	ErrOneOf = Codes.Add("one_of", Invalid,
		"Give exactly one of: {1}", "Укажите ровно одно из: {1}")
	ErrDuplicate = Codes.Add("duplicate", Invalid,
		"{1} is given twice", "Повтор: {1}")
	ErrTooMany = Codes.Add("too_many", Invalid,
		"Too many: the limit is {1}", "Слишком много: предел — {1}")
)
