package render

import (
	"context"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// Telling is the style in which a report tells a fight. The zero value is [Full].
type Telling string

// The styles.
const (
	// Full gives each event a line, with its numbers.
	Full Telling = "full"
	// Story gives each turn a sentence or two, and ends with what a player needs
	// for his next post. The numbers follow in a spoiler, or are a link away.
	Story Telling = "story"
)

// Events is [Telling.Events] in full.
func Events(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*Report, error) {
	return Full.Events(ctx, s, events)
}

// Latest is [Telling.Latest] in full.
func Latest(ctx context.Context, s *campaign.Session, events []campaign.EventView) (*Report, error) {
	return Full.Latest(ctx, s, events)
}

// Round is [Telling.Round] in full.
func Round(ctx context.Context, s *campaign.Session, encounter domain.ID, round int) (*Report, error) {
	return Full.Round(ctx, s, encounter, round)
}

// Encounter is [Telling.Encounter] in full.
func Encounter(ctx context.Context, s *campaign.Session, id domain.ID) (*Report, error) {
	return Full.Encounter(ctx, s, id)
}

// Since is [Telling.Since] in full.
func Since(ctx context.Context, s *campaign.Session, after int64) (r *Report, through int64, err error) {
	return Full.Since(ctx, s, after)
}

// Log is [Telling.Log] in full.
func Log(ctx context.Context, s *campaign.Session, events []campaign.EventView) ([]Line, error) {
	return Full.Log(ctx, s, events)
}
