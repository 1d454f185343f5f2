package d6_test

import (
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
	gametest.Forms(t, d6.New())
}
