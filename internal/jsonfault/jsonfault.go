// Package jsonfault says in both languages why some text is not JSON.
package jsonfault

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"roundkeeper/domain"
)

// Error is [domain.ErrBadJSON] for a decoder's failure, which it words in English only.
func Error(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok {
		return domain.ErrBadJSON.New(domain.Text{EN: domain.Clip(err.Error()), RU: "текст не удалось разобрать"})
	}
	cause, at := domain.Clip(syntax.Err.Error()), strconv.FormatInt(syntax.ByteOffset, 10)
	russian := "недопустимый знак"
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		russian = "текст обрывается"
	case errors.Is(err, jsontext.ErrDuplicateName):
		russian = "поле указано дважды"
	case strings.Contains(cause, "UTF-8"):
		russian = "другая кодировка"
	}
	return domain.ErrBadJSON.New(domain.Text{EN: cause + " at byte " + at, RU: russian + ", байт " + at})
}
