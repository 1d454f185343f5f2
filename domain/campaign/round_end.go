package campaign

import (
	"context"
	"errors"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
)

// FieldAfter returns the field as one of an encounter's steps left it. It reports
// false if that step is not kept: an ended encounter keeps only those that ended
// its rounds, and none if it was stored or exported in the first format.
func (s *Session) FieldAfter(ctx context.Context, id domain.ID, step int) (game.View, bool, error) {
	e, err := s.encounter(ctx, id)
	if err != nil {
		return game.View{}, false, err
	}
	then := e.copy()
	then.fight, err = s.fightAt(ctx, id, step)
	if !e.open() && errors.Is(err, domain.ErrNotFound) {
		return game.View{}, false, nil
	} else if err != nil {
		return game.View{}, false, err
	}
	then.roster = then.fight.Roster()
	sc, err := s.sceneOf(ctx, then)
	if err != nil {
		return game.View{}, false, err
	}
	return sc.field(), true, nil
}
