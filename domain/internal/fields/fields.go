// Package fields helps a game to read a request: it tells which fields were given,
// so that those which an action or a ruling does not take can be refused, and it
// reads the lists in them.
package fields

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
	"roundkeeper/internal/lists"
)

// Set lists fields by their JSON names.
type Set []string

// Of lists the fields of a form.
func Of(form []game.Field) Set {
	return lists.Map(form, func(field game.Field) string { return field.ID })
}

// Has reports whether the set holds a field.
func (s Set) Has(name string) bool { return slices.Contains(s, name) }

// With returns the set with more fields at its end.
func (s Set) With(more ...string) Set { return slices.Concat(s, more) }

// Among returns those of the set that another holds too, in the set's order.
func (s Set) Among(other Set) Set { return lists.Keep(s, other.Has) }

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
	takes := kind + ": " + strings.Join(Of(form), ", ")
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

// Each checks the items of a field's list in order. It returns the first refusal,
// located at that item.
func Each[T any](list []T, field string, check func(*T) error) error {
	for i := range list {
		if err := check(&list[i]); err != nil {
			return domain.Under(err, "%s[%d]", field, i)
		}
	}
	return nil
}

// Strings reads a field that holds nothing, one string, or a list of so many at most.
func Strings(raw wire.Raw, most int) (list []string, err error) {
	if len(raw) == 0 {
		return nil, nil
	}
	if raw.Kind() == '"' {
		raw = slices.Concat(wire.Raw("["), raw, wire.Raw("]"))
	}
	if err = wire.Decode(raw, &list); err == nil && len(list) > most {
		return nil, domain.ErrTooMany.New(most)
	}
	return list, err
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
