package d100_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"roundkeeper/domain/d100"
	"roundkeeper/domain/game"
	"roundkeeper/domain/game/gametest"
	"roundkeeper/domain/wire"
)

func TestTheManualIsCurrent(t *testing.T) {
	t.Parallel()
	gametest.Doc(t, "../../docs/rules-d100.md", d100.New().Reference())
}

func TestTheReferenceIsComplete(t *testing.T) {
	t.Parallel()
	r := d100.New().Reference()
	ours := 0
	for _, a := range r.Actions {
		if ours += one(a.Ruling); a.Effect.EN == "" || a.Effect.RU == "" {
			t.Errorf("the effect of %s is not told in both languages", a.ID)
		}
	}
	if len(r.Actions) != 35 || ours != 5 {
		t.Errorf("%d actions, %d of them ours; want 35 and 5", len(r.Actions), ours)
	}
	for _, m := range r.Modifiers {
		if !slices.ContainsFunc(r.Rules, func(rule game.RuleInfo) bool { return rule.ID == m.Rule }) {
			t.Errorf("%s cites %q, which is no rule", m.ID, m.Rule)
		}
	}
	defaults := object{}
	for _, h := range r.HouseRules {
		defaults[h.ID] = h.Default
	}
	got, want := must(d100.New().With(nil)).HouseRules(), wire.Encode(defaults)
	if got.Canonicalize() != nil || want.Canonicalize() != nil || string(got) != string(want) {
		t.Errorf("the house rules default to %s, and the reference says %s", got, want)
	}
}

// A client sends what a form collects, so a form may name only what the input has.
func TestFormsMatchTheirInput(t *testing.T) {
	t.Parallel()
	forms, shapes := d100.New().Reference().Forms, d100.New().Shapes()
	matchForm(t, forms.Sheet, shapes.Sheet)
	matchForm(t, forms.Orders, shapes.Orders)
	matchForm(t, forms.Test, shapes.Test)
	matchForm(t, forms.Setup, shapes.Setup)
	matchForm(t, forms.Entry, shapes.Entry)
	for _, kind := range forms.Changes {
		matchForm(t, kind.Fields, shapes.Change)
	}
}

func matchForm(t *testing.T, form []game.Field, input reflect.Type) {
	t.Helper()
	for input.Kind() == reflect.Pointer || input.Kind() == reflect.Slice {
		input = input.Elem()
	}
	if input.Kind() != reflect.Struct { // free names, or a patch
		return
	}
	members := reflect.VisibleFields(input)
	for _, field := range form {
		i := slices.IndexFunc(members, func(m reflect.StructField) bool { return strings.Split(m.Tag.Get("json"), ",")[0] == field.ID })
		if i < 0 || field.Name == "" || field.NameEN == "" {
			t.Errorf("%s has no member %s, or the field lacks a name", input, field.ID)
			continue
		}
		matchForm(t, field.Fields, members[i].Type)
	}
}
