package d6_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"roundkeeper/domain/game"
)

func TestTurnPromptsOutlastOtherCommands(t *testing.T) {
	t.Parallel()
	s := staged(t, "", "oleg", "vera", "rat")
	table, turns := &game.Table{Dice: sixes{}}, s.fight.(game.TurnTaker)
	before := s.fight.Prompts()

	s.must(turns.TakeTurn(table, "vera", game.Turn{Actions: bodies("action", "shoot target=rat"), EndTurn: new(false)}))
	s.fight.Remove(table, "oleg")
	s.fight.Advance(table)
	if diff := cmp.Diff(before[1:], s.fight.Prompts()); diff != "" {
		t.Errorf("a partial turn or a removal changed the others' prompts:\n%s", diff)
	}

	s.must(s.fight.Join(table, s.entries([]string{"oleg"}), s.cast))
	if again := s.fight.Prompts()[2]; again.Combatant != "oleg" || again.Key == before[0].Key {
		t.Errorf("one who comes back needs a new prompt, got %+v", again)
	}
}
