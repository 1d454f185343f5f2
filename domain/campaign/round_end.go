package campaign

import (
	"context"
	"errors"
	"fmt"

	"roundkeeper/domain"
	"roundkeeper/domain/game"
	"roundkeeper/domain/wire"
)

// RoundEnd is the state in which a round left a fight that has since ended. It
// outlives the fight's other steps, since reports link to its map for good.
type RoundEnd struct {
	Encounter domain.ID
	// Step is the command that ended the round.
	Step     int
	Snapshot Snapshot
}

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

// roundEndFormat is the first in which a file may hold a [roundEndRecord]. A
// campaign that needs no such format for anything else is exported without them,
// so that it can still move to an older server.
const roundEndFormat = 2

// roundEndRecord is a [RoundEnd] in an export.
type roundEndRecord struct {
	Encounter domain.ID `json:"encounter"`
	Step      int       `json:"step" minimum:"1" doc:"The command that ended the round."`
	Format    int       `json:"format" minimum:"1" doc:"Of the snapshot."`
	Snapshot  wire.Raw  `json:"snapshot" doc:"The state that the round left."`

	SameLayout bool `json:"same_layout,omitzero" since:"2" doc:"The snapshot leaves out its layout, the walls and places, as it is that of the step or round_end before."`
}

func (end RoundEnd) record() *roundEndRecord {
	return &roundEndRecord{Encounter: end.Encounter, Step: end.Step, Format: end.Snapshot.Format, Snapshot: end.Snapshot.Fight}
}

func (im *importer) roundEnd(r *roundEndRecord) error {
	of := im.encounters[r.Encounter]
	if of == nil || of.open || r.Step < of.steps || r.Step > of.lastStep {
		return fmt.Errorf("step %d does not end a further round of an ended encounter", r.Step)
	}
	end := RoundEnd{r.Encounter, r.Step, Snapshot{Format: r.Format, Fight: r.Snapshot}}
	fight, err := im.sharingFight(&end.Snapshot, r.SameLayout, of)
	if err != nil {
		return err
	}
	of.steps, of.sheets = r.Step+1, nil
	im.s.campaign.Head.Format = max(im.s.campaign.Head.Format, roundEndFormat) // or the next export would lose it
	im.batch.RoundEnds = append(im.batch.RoundEnds, end)
	return im.try(&encounter{Encounter: Encounter{Status: Ended}, fight: fight, roster: fight.Roster()}, 0)
}
