package campaign

import (
	"context"
	"slices"

	"roundkeeper/domain/campaign/internal/archive"
)

// The dice that undo remembers are the bulk of any large record: one round of a
// big fight can throw 400,000. So a long list of them is written in parts.
const (
	dicePerRecord = 30_000
	// diceRecordFormat is the first in which a file may hold such parts.
	diceRecordFormat = 2
)

// diceRecord holds the first dice of the next encounter's kept_dice, or of the
// next step's trail.
type diceRecord struct {
	Dice []KeptDie `json:"dice" maxItems:"30000"`
}

// withDice writes the record that holds a list of dice, after as many of them as
// must go ahead of it.
func withDice(file *archive.Writer, r Record, dice *[]KeptDie) error {
	for file.Version() >= diceRecordFormat && len(*dice) > dicePerRecord {
		if err := file.Add(Record{Dice: &diceRecord{(*dice)[:dicePerRecord]}}); err != nil {
			return err
		}
		*dice = (*dice)[dicePerRecord:]
	}
	return file.Add(r)
}

// formatForDice is the format in which a list of dice makes small records.
func formatForDice(dice []KeptDie) int {
	if len(dice) > dicePerRecord {
		return diceRecordFormat
	}
	return 1
}

// formatForKeptDice is that for the open encounters, in which the first release
// may have kept any number of dice without raising the campaign's format.
func (s *Session) formatForKeptDice(ctx context.Context) (int, error) {
	open, err := s.svc.store.Encounters(ctx, s.campaign.ID, EncounterQuery{Status: Open})
	needed := 1
	for _, e := range open {
		needed = max(needed, formatForDice(e.KeptDice))
	}
	return needed, err
}

// joinDice gives a record the dice that went ahead of it, and reports whether it
// can take them.
func (r Record) joinDice(ahead []KeptDie) bool {
	switch {
	case r.Encounter != nil:
		r.Encounter.Conduct.KeptDice = slices.Concat(ahead, r.Encounter.Conduct.KeptDice)
	case r.Step != nil:
		r.Step.Trail.Dice = slices.Concat(ahead, r.Step.Trail.Dice)
	}
	return r.Encounter != nil || r.Step != nil
}
