package game_test

import (
	"errors"
	"testing"

	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

func TestRulingSize(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		subjects int
		amount   string
		fit      int
	}{
		"combatants":          {200, ``, 5},
		"dice":                {2, `"500d6+500d6kh1"`, 5},
		"dice between fights": {0, `"1000d6"`, 10},
		"explosions aside":    {100, `"50d6!"`, 2},
	} {
		var size game.RulingSize
		for i := range tc.fit {
			if err := size.Add(tc.subjects, wire.Raw(tc.amount)); err != nil {
				t.Errorf("%s: change %d: %v", name, i, err)
			}
		}
		if err := size.Add(tc.subjects, wire.Raw(tc.amount)); !errors.Is(err, game.ErrRulingTooLarge) {
			t.Errorf("%s: one change too many gives %v", name, err)
		}
	}
}
