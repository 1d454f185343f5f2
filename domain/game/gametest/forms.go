package gametest

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// Forms fails for a form that names a field, or offers a choice, which its input
// would refuse: a client sends what the form collects. The fields that actions take
// are held to the same.
func Forms(tb testing.TB, ruleset game.Ruleset) {
	tb.Helper()
	forms, shapes := ruleset.Reference().Forms, ruleset.Shapes()
	matchForm(tb, forms.Sheet, shapes.Sheet)
	matchForm(tb, forms.Orders, shapes.Orders)
	matchForm(tb, forms.Test, shapes.Test)
	matchForm(tb, forms.Setup, shapes.Setup)
	matchForm(tb, forms.Entry, shapes.Entry)
	for _, kind := range forms.Changes {
		matchForm(tb, kind.Fields, shapes.Change)
	}
	for _, action := range ruleset.Reference().Actions {
		for _, name := range action.Takes {
			matchForm(tb, []game.Field{{Term: domain.NewTerm(name, name, name)}}, shapes.Action)
		}
	}
}

func matchForm(tb testing.TB, form []game.Field, shape reflect.Type) {
	tb.Helper()
	for slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map}, shape.Kind()) {
		shape = shape.Elem()
	}
	if shape.Kind() != reflect.Struct { // raw JSON, or numbers by name
		return
	}
	members := reflect.VisibleFields(shape)
	for _, field := range form {
		i := slices.IndexFunc(members, func(m reflect.StructField) bool { return strings.Split(m.Tag.Get("json"), ",")[0] == field.ID })
		if i < 0 || field.Name == "" || field.NameEN == "" {
			tb.Errorf("%s has no member for the field %+v, or a name is missing", shape, field.Term)
			continue
		}
		var ids []string
		for _, choice := range field.Choices {
			ids = append(ids, choice.ID)
		}
		slices.Sort(ids)
		if enum := members[i].Tag.Get("enum"); enum != "" && field.Type != "" && !slices.Equal(slices.Sorted(strings.SplitSeq(enum, ",")), ids) {
			tb.Errorf("%s.%s takes %s, and its form offers %v", shape, field.ID, enum, ids)
		}
		matchForm(tb, field.Fields, members[i].Type)
	}
}
