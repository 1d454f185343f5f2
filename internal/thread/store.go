package thread

import (
	"context"
	"errors"
	"time"

	"roundkeeper/domain"
)

// Store is what a campaign's store must also be, for the campaign to have threads.
type Store interface {
	// Threads returns all of a campaign's, the oldest first.
	Threads(ctx context.Context, campaign domain.ID) ([]Thread, error)
	ThreadEntries(ctx context.Context, campaign domain.ID, q Query) ([]Entry, error)
}

// Changes is what a command writes about threads.
type Changes struct {
	// Threads that exist already keep their progress.
	Threads []Thread
	// Removed go with their entries.
	Removed []domain.ID
	Entries []Entry
	// Wanted are read out of turn, whether or not they are followed.
	Wanted []Want
}

// Want asks for a read of a thread that begins no earlier than At.
type Want struct {
	Thread domain.ID
	At     time.Time
}

// Lease is one server's sole right to read a topic.
type Lease struct {
	Thread
	Token domain.ID
	// Wanted is set if the GM or a deadline waits for this read.
	Wanted bool
}

// ErrLeaseLost means that a thread has passed to another server, or is deleted.
var ErrLeaseLost = errors.New("the lease on the thread is lost")

// Schedule is the store as the reading loop uses it. Nothing here changes a
// campaign's stamp. Whatever takes a lease may fail with [ErrLeaseLost].
type Schedule interface {
	// ClaimThreads leases threads that are wanted, or are followed and have come to
	// their NextAt, unless their forums have asked for a pause.
	ClaimThreads(ctx context.Context, now time.Time, term time.Duration, limit int) ([]Lease, error)
	// RenewThread makes a lease last for term from now.
	RenewThread(ctx context.Context, l Lease, term time.Duration) error
	// ReleaseThread stores the lease's progress, and gives the lease up.
	ReleaseThread(ctx context.Context, l Lease) error
	// BookHost books a host's next request, a gap after the one before on any server,
	// and returns how long to wait for it. It books none that is further off than most.
	BookHost(ctx context.Context, host string, gap, most time.Duration) (wait time.Duration, booked bool, _ error)
}
