package campaign

import (
	"context"
	"errors"
	"time"

	"roundkeeper/domain"
	"roundkeeper/internal/chat"
	"roundkeeper/internal/thread"
)

// Failures of [Store.Commit].
var (
	// ErrOutdated means that another command reached the campaign first.
	ErrOutdated = errors.New("the campaign has changed")
	// ErrReceiptExists means that the idempotency key has been used.
	ErrReceiptExists = errors.New("the idempotency key has a receipt")
)

// Store keeps campaigns. It checks no rights. A lookup of one thing fails with
// [domain.ErrNotFound], and any method with [domain.ErrUnavailable].
type Store interface {
	PostStore
	WebhookStore
	ArchiveStore

	// Commit applies all of the changes durably, or none.
	Commit(ctx context.Context, c *Changes) error
	// Watch signals, without ever blocking, whenever the campaign may have
	// changed on any server. Call stop when done.
	Watch(campaign domain.ID) (changed <-chan struct{}, stop func())

	// Campaign returns a campaign, and its members as of that moment or later.
	Campaign(ctx context.Context, id domain.ID) (Campaign, []Member, error)
	// Stamp returns the present [Head.Stamp].
	Stamp(ctx context.Context, id domain.ID) (int64, error)
	Campaigns(ctx context.Context, r Range[domain.ID]) ([]Campaign, error)
	// Locate finds the campaign of a member, an encounter, a test or a roll.
	Locate(ctx context.Context, id domain.ID) (Location, error)

	Characters(ctx context.Context, campaign domain.ID, q CharacterQuery) ([]Character, error)
	Requests(ctx context.Context, campaign domain.ID, q RequestQuery) ([]TestRequest, error)
	Encounters(ctx context.Context, campaign domain.ID, q EncounterQuery) ([]Encounter, error)
	// Steps returns all of an open encounter's steps in order, with the
	// snapshots left out.
	Steps(ctx context.Context, campaign, encounter domain.ID) ([]Step, error)
	Snapshot(ctx context.Context, campaign, encounter domain.ID, step int) (Snapshot, error)
	Events(ctx context.Context, campaign domain.ID, q EventQuery) ([]Event, error)
	Links(ctx context.Context, campaign domain.ID, q LinkQuery) ([]Link, error)
	Receipt(ctx context.Context, key ReceiptKey) (Receipt, error)

	// ClaimDue returns encounters whose time has come, and keeps them from other
	// callers until they are next stored or the lease runs out.
	ClaimDue(ctx context.Context, now time.Time, lease time.Duration, limit int) ([]Due, error)

	// AdminTokenHash returns nil if no admin token has been made.
	AdminTokenHash(ctx context.Context) ([]byte, error)
	// SetAdminTokenHash stores the hash if there is none or replace is set, and
	// reports whether it did.
	SetAdminTokenHash(ctx context.Context, hash []byte, replace bool) (bool, error)
}

// Range selects part of an ordered list.
type Range[Key any] struct {
	// After is the key past which to start, in the list's direction. The zero
	// key starts at the end that the direction starts from.
	After      Key
	Descending bool
	// Limit is 0 for no limit.
	Limit int
}

// In the queries, a zero field selects everything.
type (
	// CharacterQuery selects characters. The deleted are found only by id, or
	// WithDeleted.
	CharacterQuery struct {
		Range[domain.ID]
		IDs      []domain.ID
		Owner    domain.ID
		Status   CharacterStatus
		Approved *bool

		WithDeleted bool
	}

	// RequestQuery selects test requests.
	RequestQuery struct {
		Range[domain.ID]
		ID     domain.ID
		Status RequestStatus
	}

	// EncounterQuery selects encounters.
	EncounterQuery struct {
		Range[domain.ID]
		ID     domain.ID
		Status EncounterStatus
		// Bare lets the store leave the snapshots out.
		Bare bool
	}

	// EventQuery selects events, ordered by Seq.
	EventQuery struct {
		Range[int64]
		// Above excludes events up to this Seq, whatever the direction.
		Above     int64
		Encounter domain.ID
		Round     int
		Character domain.ID
		Member    domain.ID
		Kind      string
		// Rolls selects only tests and free rolls.
		Rolls bool
		// FirstStep and LastStep bound the encounter's commands that logged them.
		FirstStep, LastStep int
	}

	// LinkQuery selects links of the dice chain, ordered by index.
	LinkQuery struct {
		Range[int64]
		Indexes []int64
	}
)

// Effect says what a commit does to the campaign's own row.
type Effect int

// The effects. All but Untouched and Created fail with [ErrOutdated] unless the
// stored stamp is [Changes.BasedOn].
const (
	Untouched Effect = iota // only a receipt is stored
	Created
	Advanced // only the head has changed
	Edited
	Deleted // with all that belongs to it
)

// Changes is all that one command writes. Records are inserted or replaced.
type Changes struct {
	Effect   Effect
	Campaign Campaign
	BasedOn  int64
	Receipt  *Receipt

	Members        []Member
	RemovedMembers []domain.ID
	Characters     []Character
	Requests       []TestRequest
	// An open encounter's snapshot is its last step's. Ended ones lose their steps,
	// though a store may keep the snapshots of those that ended rounds.
	Encounters []Encounter
	Steps      []Step
	RoundEnds  []RoundEnd // only from an import
	Events     []Event
	Links      []Link
	Locations  []Location
	PostChanges
	WebhookChanges
	Threads thread.Changes
	Chat    chat.Changes

	// Amended replace the audience and data of stored events.
	Amended []Event
	// Rewinds are applied before Events are added.
	Rewinds []Rewind
	// RevealedLinks are indexes of links whose secret chain becomes public.
	RevealedLinks []int64
	// RevealedEncounters make their links' secret chains public, and their
	// owners' events everyone's.
	RevealedEncounters []domain.ID
}

// Rewind marks an encounter's events as voided unless their step is live, and
// unmarks the rest. The record of an undo is never voided.
type Rewind struct {
	Encounter domain.ID
	Live      []int
}
