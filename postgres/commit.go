package postgres

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
)

// SQLSTATEs that a commit expects.
const (
	serializationFailure = "40001"
	uniqueViolation      = "23505"
)

// Commit implements [campaign.Store] in one round trip. The first statement
// locks the campaign's row, and aborts the rest if its stamp has moved.
func (s *Store) Commit(ctx context.Context, c *campaign.Changes) error {
	ctx = context.WithoutCancel(ctx) // a client that hangs up must not leave the outcome in doubt
	var err error
	if isLight(c) {
		err = s.convoys.commit(ctx, c.Campaign.ID, batchOf(c))
	} else {
		err = s.send(ctx, batchOf(c))
	}
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch {
		case refusal.Code == serializationFailure:
			return campaign.ErrOutdated
		case refusal.Code == uniqueViolation && refusal.TableName == "receipts":
			return campaign.ErrReceiptExists
		}
	}
	if err == nil && c.Effect != campaign.Untouched {
		s.wakeups.changed(c.Campaign.ID)
	}
	return err
}

// isLight reports whether a commit is of the everyday kind, which is too quick to
// keep others waiting. The rest write much, or go through a whole fight's rows.
func isLight(c *campaign.Changes) bool {
	weight := 0
	for i := range c.Events {
		weight += len(c.Events[i].Data) + dieBytes*len(c.Events[i].Dice)
	}
	for i := range c.Steps {
		weight += len(c.Steps[i].Snapshot.Fight)
	}
	for i := range c.Characters {
		weight += len(c.Characters[i].Sheet) + len(c.Characters[i].Biography)
	}
	if c.Receipt != nil {
		weight += len(c.Receipt.Body)
	}
	endsFight := slices.ContainsFunc(c.Encounters, func(e campaign.Encounter) bool { return e.Status == campaign.Ended })
	return c.Effect == campaign.Advanced && weight <= riderBytes && !endsFight && len(c.Rewinds)+len(c.RevealedEncounters) == 0
}

// batchOf writes all of the changes, the campaign's own row first.
func batchOf(c *campaign.Changes) *pgx.Batch {
	b, id := &pgx.Batch{}, c.Campaign.ID
	queueCampaign(b, c)
	if c.Receipt != nil {
		queueReceipt(b, c)
	}
	queueEach(b, id, c.Members, queueMember)
	queueEach(b, id, c.RemovedMembers, queueMemberRemoval)
	queueEach(b, id, c.Characters, queueCharacter)
	queueEach(b, id, c.Requests, queueRequest)
	queueEach(b, id, c.Steps, queueStep)
	queueEach(b, id, c.Encounters, queueEncounter)
	queueEach(b, id, c.RoundEnds, queueRoundEnd)
	queueEach(b, id, c.Rewinds, queueRewind)
	queueEvents(b, id, c.Events)
	queueEach(b, id, c.Amended, queueAmendment)
	queueEach(b, id, c.Links, queueLink)
	queueEach(b, id, c.RevealedLinks, queueLinkReveal)
	queueEach(b, id, c.RevealedEncounters, queueEncounterReveal)
	queueEach(b, id, c.Locations, queueLocation)
	queueEach(b, id, c.Posts, queuePost)
	queueThreads(b, id, c.Threads)
	queueWebhooks(b, id, c.WebhookChanges)
	queueChat(b, id, c.Chat)
	return b
}

func queueEach[T any](b *pgx.Batch, id domain.ID, records []T, queue func(*pgx.Batch, domain.ID, T)) {
	for _, record := range records {
		queue(b, id, record)
	}
}
