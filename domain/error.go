// Package domain holds what every layer shares: ids, the two languages, the
// matching of typed names, and the one coded error type.
package domain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Class says what sort of failure a [Code] is. Transports map it to a status.
type Class int

// The classes of failure.
const (
	Internal        Class = iota // our fault
	Malformed                    // not readable at all
	Unauthenticated              // no valid token
	Forbidden                    // not the caller's right
	NotFound                     // missing, or not the caller's to know of
	Conflict                     // the wrong moment
	Stale                        // the caller's copy is out of date
	TooLarge                     // past a size limit
	Invalid                      // readable, but wrong or against the rules
	Throttled                    // too many requests
	Unavailable                  // try again shortly
	Unsupported                  // the resource has no such method
)

// Code is one stable kind of failure, worded in both languages. In Message,
// {1}, {2}, … stand for the arguments of [Code.New].
//
// A Code is an error only so that it can be the target of [errors.Is].
type Code struct { //nolint:errname // It is the kind of an error, not one.
	ID      string
	Class   Class
	Message Text
}

func (c *Code) Error() string { return c.ID }

// New returns a failure of this kind. An argument that is a [Term] or a [Text]
// is translated with the message; any other is printed as it is.
func (c *Code) New(args ...any) *Error { return &Error{Code: c, args: args} }

// Catalogue lists the codes that a package can return, for the API reference.
type Catalogue []*Code

// Add declares a code.
func (cat *Catalogue) Add(id string, class Class, en, ru string) *Code {
	code := &Code{ID: id, Class: class, Message: Text{RU: ru, EN: en}}
	*cat = append(*cat, code)
	return code
}

// Error is a failure that may be shown to the caller. Its arguments must hold
// nothing that the caller may not know.
type Error struct {
	Code *Code
	// Location is the path of the field at fault, such as "plans[0].actions[1].target".
	Location string
	// Fields lists every fault, where a schema found several at once.
	Fields []Fault
	// Needed is the die that an entered list of faces lacked.
	Needed *NeededDie
	// Hint is a sentence that follows the message, and says what would work.
	Hint Text

	args []any
}

// Fault is what is wrong with one field.
type Fault struct {
	Location string
	Message  Text
}

// NeededDie names the next die that a command would have read.
type NeededDie struct {
	Sides   int
	Purpose string
	// Combatant is empty outside a fight, and for someone hidden.
	Combatant string
}

// At names the field at fault, and returns e.
func (e *Error) At(location string) *Error {
	e.Location = location
	return e
}

// Detail words the failure.
func (e *Error) Detail(v Voice) string {
	pairs := make([]string, 0, 2*len(e.args))
	for i, arg := range e.args {
		var word string
		switch arg := arg.(type) {
		case Term:
			word = Clip(arg.In(v.Terms))
		case Text:
			word = arg.In(v.Lang)
		default:
			word = Clip(fmt.Sprint(arg))
		}
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", word)
	}
	detail := strings.NewReplacer(pairs...).Replace(e.Code.Message.In(v.Lang))
	if hint := e.Hint.In(v.Lang); hint != "" {
		return detail + ". " + hint
	}
	return detail
}

// longestQuote is more than any valid name, so that only nonsense is cut.
const longestQuote = 300

// Clip shortens what a failure quotes of its input.
func Clip(quote string) string {
	if short := fmt.Sprintf("%.*s", longestQuote, quote); short != quote {
		return short + "…"
	}
	return quote
}

func (e *Error) Error() string {
	return e.Code.ID + ": " + e.Detail(Voice{Lang: English, Terms: Russian})
}

// Is reports whether target is e's [Code].
func (e *Error) Is(target error) bool { return target == e.Code }

// IsRefusal reports whether err is a verdict on the request, and not a failure
// to reach one.
func IsRefusal(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Code.Class != Internal && e.Code.Class != Unavailable
}

// Under returns err with its locations moved below the field that the format
// names. It returns nil, and any error that is not an [Error], unchanged.
func Under(err error, format string, args ...any) error {
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	parent := fmt.Sprintf(format, args...)
	moved := *e
	moved.Location = joinPath(parent, e.Location)
	moved.Fields = make([]Fault, len(e.Fields))
	for i, f := range e.Fields {
		moved.Fields[i] = Fault{Location: joinPath(parent, f.Location), Message: f.Message}
	}
	return &moved
}

func joinPath(parent, child string) string {
	if parent == "" || child == "" || child[0] == '[' {
		return parent + child
	}
	return parent + "." + child
}
