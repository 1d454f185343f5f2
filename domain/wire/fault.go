package wire

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/validation"
	"github.com/go-json-experiment/json"

	"roundkeeper/domain"
	"roundkeeper/internal/jsonfault"
)

const maxFaults = 20 // reported for one body

// ValueError is how an UnmarshalText tells the caller, in his language, what it
// expected.
type ValueError domain.Text

func (e ValueError) Error() string { return e.EN }

var (
	tooDeep   = domain.Text{EN: "nested too deeply", RU: "слишком глубокая вложенность"}
	holdsNUL  = domain.Text{EN: "text must not contain the NUL character", RU: "в тексте не должно быть символа NUL"}
	required  = domain.Text{EN: "required", RU: "обязательное поле"}
	notObject = domain.Text{EN: "expected object", RU: "нужен объект"}
	notWhole  = domain.Text{EN: "expected a whole number, written with no point or exponent", RU: "нужно целое число, без точки и порядка"}
	notValid  = domain.Text{EN: "not a valid value here", RU: "недопустимое значение"}
)

// phrase is one of huma's messages, which it words in English only.
type phrase struct {
	english *regexp.Regexp
	russian string
}

func newPhrase(format, russian string) phrase {
	pattern := regexp.MustCompile(`%[sdv]`).ReplaceAllString(regexp.QuoteMeta(format), "(.*)")
	return phrase{regexp.MustCompile("^" + pattern + "$"), russian}
}

var (
	missing = newPhrase(validation.MsgExpectedRequiredProperty, "$1")

	// phrasebook covers the struct tags that requests use.
	phrasebook = []phrase{
		newPhrase(validation.MsgUnexpectedProperty, "неизвестное поле"),
		newPhrase(validation.MsgExpectedBoolean, "нужно true или false"),
		newPhrase(validation.MsgExpectedNumber, "нужно число"),
		newPhrase(validation.MsgExpectedInteger, "нужно целое число"),
		newPhrase(validation.MsgExpectedString, "нужен текст"),
		newPhrase(validation.MsgExpectedArray, "нужен список"),
		newPhrase(validation.MsgExpectedObject, notObject.RU),
		newPhrase(validation.MsgExpectedOneOf, "нужно одно из: $1"),
		newPhrase(validation.MsgExpectedMinimumNumber, "нужно число не меньше $1"),
		newPhrase(validation.MsgExpectedMaximumNumber, "нужно число не больше $1"),
		newPhrase(validation.MsgExpectedMinLength, "знаков должно быть не меньше $1"),
		newPhrase(validation.MsgExpectedMaxLength, "знаков должно быть не больше $1"),
		newPhrase(validation.MsgExpectedMinItems, "элементов должно быть не меньше $1"),
		newPhrase(validation.MsgExpectedMaxItems, "элементов должно быть не больше $1"),
		newPhrase(validation.MsgExpectedMaxProperties, "полей должно быть не больше $1"),
		newPhrase(validation.MsgExpectedArrayItemsUnique, "в списке не должно быть повторов"),
		newPhrase(validation.MsgExpectedRFC3339DateTime, "нужны дата и время вида 2030-01-31T18:00:00Z"),
		newPhrase(validation.MsgExpectedRFC4122UUID, "нужен UUID"),
		newPhrase(validation.MsgExpectedMatchPattern, "нужен текст по образцу $1"),
		newPhrase(validation.MsgExpectedMatchExactlyOneSchema, "не подходит ни под один из допустимых видов"),
		newPhrase("expected string to be more than spaces", "нужен текст не из одних пробелов"),
		newPhrase("expected string to be letters, digits, _ . and -", "допустимы только буквы, цифры и знаки _ . -"),
	}
)

// schemaFault words a fault that huma found.
func schemaFault(detail *huma.ErrorDetail) domain.Fault {
	// huma blames a missing field's parent; a form needs the field itself.
	if name := missing.english.FindStringSubmatch(detail.Message); name != nil {
		return domain.Fault{Location: strings.TrimPrefix(detail.Location+"."+name[1], "."), Message: required}
	}
	message := domain.Text{EN: detail.Message, RU: notValid.RU}
	if i := slices.IndexFunc(phrasebook, func(p phrase) bool { return p.english.MatchString(detail.Message) }); i >= 0 {
		message.RU = phrasebook[i].english.ReplaceAllString(detail.Message, phrasebook[i].russian)
	}
	return domain.Fault{Location: detail.Location, Message: message}
}

// refusal words a failure of the decoder.
func refusal(err error) error {
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		return invalid(domain.Fault{Location: location(slices.Collect(semantic.JSONPointer.Tokens())), Message: misfit(semantic)})
	}
	return jsonfault.Error(err)
}

// misfit says why a value does not fit its Go type.
func misfit(e *json.SemanticError) domain.Text {
	if complaint, ok := errors.AsType[ValueError](e.Err); ok {
		return domain.Text(complaint)
	}
	if coded, ok := errors.AsType[*domain.Error](e.Err); ok {
		return domain.Text{EN: coded.Detail(domain.Voice{Lang: domain.English}), RU: coded.Detail(domain.Voice{Lang: domain.Russian})}
	}
	switch {
	case e.JSONKind == '0' && errors.Is(e.Err, strconv.ErrSyntax):
		return notWhole
	case e.Err != nil:
		return domain.Text{EN: notValid.EN + ": " + domain.Clip(e.Err.Error()), RU: notValid.RU}
	}
	return notValid
}

func invalid(faults ...domain.Fault) error {
	slices.SortFunc(faults, func(a, b domain.Fault) int {
		return cmp.Or(strings.Compare(a.Location, b.Location), strings.Compare(a.Message.EN, b.Message.EN))
	})
	faults = faults[:min(len(faults), maxFaults)]
	summary := func(lang domain.Lang) string {
		lines := make([]string, len(faults))
		for i, f := range faults {
			lines[i] = strings.TrimPrefix(domain.Clip(f.Location)+": "+f.Message.In(lang), ": ")
		}
		return strings.Join(lines, "; ")
	}
	e := domain.ErrInvalid.New(domain.Text{EN: summary(domain.English), RU: summary(domain.Russian)})
	e.Fields = faults
	return e
}
