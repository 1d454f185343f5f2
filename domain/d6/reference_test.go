package d6_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain/d6"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
)

func TestManualIsFresh(t *testing.T) {
	t.Parallel()
	gametest.Doc(t, "../../docs/rules-d6.md", d6.New().Reference())
}

func TestSampleSheetCanTakeItsTests(t *testing.T) {
	t.Parallel()
	s := newStage(t, "")
	sheet, err := s.rules.ParseSheet(d6.New().Reference().SampleSheet)
	s.must(err)
	tests := sheet.Tests()
	if want := 1 + 6 + 5 + 1; len(tests) != want {
		t.Errorf("%d tests, want an ability, the stats, the characteristics and the save", len(tests))
	}
	for _, testable := range tests {
		test, err := s.rules.ParseTest(testable.Fields, game.Character{Sheet: sheet}, s.cast)
		if err != nil || test.Subject() != testable.Term {
			t.Errorf("%s does not choose %s: %v", testable.Fields, testable.ID, err)
		}
	}
}

func TestFormsNameRealFields(t *testing.T) {
	t.Parallel()
	forms, shapes := d6.New().Reference().Forms, d6.New().Shapes()
	checkForm(t, forms.Sheet, shapes.Sheet)
	checkForm(t, forms.Orders, shapes.Orders)
	checkForm(t, forms.Test, shapes.Test)
	checkForm(t, forms.Setup, shapes.Setup)
	checkForm(t, forms.Entry, shapes.Entry)
	for _, kind := range forms.Changes {
		checkForm(t, kind.Fields, shapes.Change)
	}
}

// checkForm holds fields against a struct's JSON names and enumerations.
func checkForm(t *testing.T, form []game.Field, shape reflect.Type) {
	t.Helper()
	for shape.Kind() == reflect.Slice || shape.Kind() == reflect.Map {
		shape = shape.Elem()
	}
	if shape.Kind() != reflect.Struct {
		return // raw JSON, or numbers by name
	}
	members := reflect.VisibleFields(shape)
	for _, field := range form {
		i := slices.IndexFunc(members, func(m reflect.StructField) bool { return strings.Split(m.Tag.Get("json"), ",")[0] == field.ID })
		if i < 0 || field.Name == "" || field.NameEN == "" {
			t.Errorf("%s has no member for the field %+v, or a name is missing", shape, field.Term)
			continue
		}
		var ids []string
		for _, choice := range field.Choices {
			ids = append(ids, choice.ID)
		}
		if enum := members[i].Tag.Get("enum"); enum != "" && !slices.Equal(slices.Sorted(strings.SplitSeq(enum, ",")), slices.Sorted(slices.Values(ids))) {
			t.Errorf("%s.%s takes %s, and its form offers %v", shape, field.ID, enum, ids)
		}
		checkForm(t, field.Fields, members[i].Type)
	}
}
