package gametest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

var reference = &game.Reference{
	Rules:   []game.RuleInfo{{Term: domain.NewTerm("T1", "Проверка", "Test"), Game: domain.Text{EN: "Roll low."}, Ruling: domain.Text{EN: "a | b\nc"}}},
	Actions: []game.ActionInfo{{Term: domain.NewTerm("aim", "Прицеливание", "Aim"), MinAP: 1, MaxAP: 2, Takes: []string{"ap"}, Ruling: true}},
	Tables: []game.TableInfo{{Term: domain.NewTerm("light", "Свет", "Light"), Rows: []game.TableRow{
		{Term: domain.NewTerm("dark", "Тьма", "Dark"), Values: []int{-10}},
	}}},
	HouseRules: []game.HouseRuleInfo{{Term: domain.NewTerm("soak", "Стойкость", "Soak"), Default: wire.Raw("true")}},
}

const manual = "Before\n" + Marker + "\n\n" +
	"## Rules\n\n| Id | Russian | English | The game says | We rule |\n|---|---|---|---|---|\n" +
	"| `T1` | Проверка | Test | Roll low. | a \\| b c |\n\n" +
	"## Actions\n\n| Id | Russian | English | AP | Takes | Effect | Source |\n|---|---|---|---|---|---|---|\n" +
	"| `aim` | Прицеливание | Aim | 1–2 | `ap` |  | ruling |\n\n" +
	"## Tables\n\n### Light (Свет)\n\n| Id | Russian | English | Values |\n|---|---|---|---|\n" +
	"| `dark` | Тьма | Dark | -10 |\n\n" +
	"## House rules\n\n| Id | Russian | English | Default | Values | Effect |\n|---|---|---|---|---|---|\n" +
	"| `soak` | Стойкость | Soak | `true` |  |  |\n\n" +
	Marker + "\nAfter\n"

// complaints counts a test's errors in place of failing it.
type complaints struct {
	testing.TB
	count int
}

func (c *complaints) Errorf(string, ...any) { c.count++ }

func TestAStaleManualFailsUntilItIsUpdated(t *testing.T) {
	defer func(was bool) { *Update = was }(*Update)
	path := filepath.Join(t.TempDir(), "rules.md")
	if err := os.WriteFile(path, []byte("Before\n"+Marker+"\nold\n"+Marker+"\nAfter\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for i, run := range []struct {
		update     bool
		complaints int
	}{{false, 1}, {true, 0}, {false, 0}} {
		*Update = run.update
		c := &complaints{TB: t}
		if Doc(c, path, reference); c.count != run.complaints {
			t.Errorf("run %d has %d errors, want %d", i+1, c.count, run.complaints)
		}
	}
	got, err := os.ReadFile(path)
	if diff := cmp.Diff(manual, string(got)); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
