package d6

import "roundkeeper/domain/game"

// Replayer checks a turn once, and returns a function that plays it on a fresh
// copy of the fight. It spares a test that plays it very often the decoding.
func Replayer(f game.Fight, id string, posted game.Turn) (func(*game.Table) game.Fight, error) {
	original := f.(*fight)
	accepted, err := original.accept(newDraft(original.clone(), id), posted)
	return func(t *game.Table) game.Fight {
		twin := original.clone()
		twin.on(t).takeTurn(accepted)
		return twin
	}, err
}
