package d100_test

import (
	"slices"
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
	if len(r.Actions) != 37 || ours != 7 {
		t.Errorf("%d actions, %d of them ours; want 37 and 7", len(r.Actions), ours)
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

func TestFormsNameRealFields(t *testing.T) {
	t.Parallel()
	gametest.Forms(t, d100.New())
}
