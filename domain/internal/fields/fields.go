// Package fields tells which fields of a request were given, so that a game can
// refuse those that an action or a ruling does not take.
package fields

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Set lists fields by their JSON names.
type Set []string

// Has reports whether the set holds a field.
func (s Set) Has(name string) bool { return slices.Contains(s, name) }

// With returns the set with more fields at its end.
func (s Set) With(more ...string) Set { return slices.Concat(s, more) }

// Among returns those of the set that another holds too, in the set's order.
func (s Set) Among(other Set) Set {
	return slices.DeleteFunc(slices.Clone(s), func(name string) bool { return !other.Has(name) })
}

// Within refuses the first of the set that is not among those that something takes.
func (s Set) Within(takes Set, what domain.Term) error {
	for _, name := range s {
		if !takes.Has(name) {
			return game.ErrFieldNotTaken.New(what, name).At(name)
		}
	}
	return nil
}

// Suggest adds the fields that a kind of change takes to a refusal of one's shape,
// since the kinds share a schema that cannot tell. It returns any other error as it is.
func Suggest(err error, kind string, form []game.Field) error {
	refusal, ok := errors.AsType[*domain.Error](err)
	if !ok || refusal.Code != domain.ErrInvalid && refusal.Code != game.ErrFieldNotTaken {
		return err
	}
	ids := make([]string, len(form))
	for i, field := range form {
		ids[i] = field.ID
	}
	takes := kind + ": " + strings.Join(ids, ", ")
	refusal.Hint = domain.Text{RU: "Поля для вида " + takes, EN: "The fields for kind " + takes}
	return refusal
}

// Given lists the fields of a struct that are neither zero nor an empty list,
// in the order in which it declares them.
func Given[T any](request *T) Set {
	var given Set
	v := reflect.ValueOf(request).Elem()
	for i, name := range namesOf(v.Type()) {
		if field := v.Field(i); !field.IsZero() && (field.Kind() != reflect.Slice || field.Len() > 0) {
			given = append(given, name)
		}
	}
	return given
}

var names sync.Map // reflect.Type → Set

func namesOf(t reflect.Type) Set {
	cached, ok := names.Load(t)
	if !ok {
		var all Set
		for field := range t.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			all = append(all, name)
		}
		cached, _ = names.LoadOrStore(t, all)
	}
	all, _ := cached.(Set)
	return all
}
