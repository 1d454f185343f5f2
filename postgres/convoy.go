package postgres

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"roundkeeper/domain"
)

const (
	longestConvoy = 16
	// riderBytes is the most that a rider's records may weigh, and dieBytes about what a die does.
	riderBytes, dieBytes = 256 << 10, 48
	// patience bounds how long one campaign's commit can hold up another's: in the
	// wait for a lane, and in a convoy's wait for a lock.
	patience = 50 * time.Millisecond
)

// errAlone means that a batch has not been applied, and is to be sent by itself.
var errAlone = errors.New("the batch must go alone")

// convoys lets the commits of a busy server share round trips and transactions,
// which cost about as much as their statements do. A commit that finds a lane free
// goes at once, and takes along those that are waiting for one.
type convoys struct {
	send    func(context.Context, *pgx.Batch) error
	lanes   chan struct{}
	waiting chan rider
}

// rider is one campaign's batch, whose first statement is its guard.
type rider struct {
	campaign domain.ID
	batch    *pgx.Batch
	outcome  chan error
}

func newConvoys(lanes int, send func(context.Context, *pgx.Batch) error) *convoys {
	return &convoys{send: send, lanes: make(chan struct{}, lanes), waiting: make(chan rider)}
}

// commit has the outcome that sending the batch by itself would have.
func (c *convoys) commit(ctx context.Context, campaign domain.ID, batch *pgx.Batch) error {
	self := rider{campaign, batch, make(chan error, 1)}
	select {
	case c.lanes <- struct{}{}:
		c.carry(ctx, c.gather(self))
		<-c.lanes
	case c.waiting <- self:
	case <-time.After(patience):
		self.outcome <- errAlone
	}
	if err := <-self.outcome; !errors.Is(err, errAlone) {
		return err
	}
	return c.send(ctx, batch)
}

// carry sends the riders' batches as one, and tells each the outcome.
func (c *convoys) carry(ctx context.Context, convoy []rider) {
	if len(convoy) == 1 {
		convoy[0].outcome <- c.send(ctx, convoy[0].batch)
		return
	}
	err := c.send(ctx, joined(convoy))
	// Only an ERROR proves that nothing was committed. It may be any one's fault.
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.SeverityUnlocalized == "ERROR" {
		err = errAlone
	}
	for _, r := range convoy {
		r.outcome <- err
	}
}

func (c *convoys) gather(convoy ...rider) []rider {
	for len(convoy) < longestConvoy {
		select {
		case r := <-c.waiting:
			convoy = append(convoy, r)
		default:
			return convoy
		}
	}
	return convoy
}

// joined puts all the guards first, so that an outdated one wastes little, and in
// the order of their campaigns, so that two servers' convoys cannot deadlock.
func joined(convoy []rider) *pgx.Batch {
	slices.SortFunc(convoy, func(a, b rider) int { return bytes.Compare(a.campaign[:], b.campaign[:]) })
	all := &pgx.Batch{}
	all.Queue(`SELECT set_config('lock_timeout', $1, true)`, patience.String())
	// The queries are copied, since pgx ties one that it sends to that connection.
	for _, r := range convoy {
		guard := r.batch.QueuedQueries[0]
		all.Queue(guard.SQL, guard.Arguments...)
	}
	for _, r := range convoy {
		for _, q := range r.batch.QueuedQueries[1:] {
			all.Queue(q.SQL, q.Arguments...)
		}
	}
	return all
}
