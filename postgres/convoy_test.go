package postgres

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"roundkeeper/domain"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres/pgtest"
)

// together has some commits ride in one convoy. It gives what each rider is told.
func together(t *testing.T, s *Store, commits ...*campaign.Changes) (outcomes []error) {
	t.Helper()
	var convoy []rider
	for _, c := range commits {
		convoy = append(convoy, rider{c.Campaign.ID, batchOf(c), make(chan error, 1)})
	}
	s.convoys.carry(t.Context(), slices.Clone(convoy))
	for _, r := range convoy {
		outcomes = append(outcomes, <-r.outcome)
	}
	return outcomes
}

func stamps(t *testing.T, s *Store) []int64 {
	t.Helper()
	all, err := list(t.Context(), s, itself[int64], `SELECT stamp FROM campaigns ORDER BY campaign_id`)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestAConvoyIsOneTransaction(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	outcomes := together(t, s, advance(found(t, s, 3), 0), advance(found(t, s, 1), 0), advance(found(t, s, 2), 0))
	transactions, err := one(t.Context(), s, itself[int], `SELECT count(DISTINCT xmin::text) FROM receipts`)
	if err = errors.Join(append(outcomes, err)...); err != nil || transactions != 1 || !slices.Equal(stamps(t, s), []int64{1, 1, 1}) {
		t.Errorf("%d transactions left the stamps %v: %v", transactions, stamps(t, s), err)
	}
}

func TestAConvoyBreaksUpOverOneWhoIsRefusedOrBlocked(t *testing.T) {
	t.Parallel()
	s := open(t, pgtest.URL(t))
	free, other, blocked := found(t, s, 1), found(t, s, 2), found(t, s, 3)
	holder, err := s.pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer holder.Rollback(t.Context()) //nolint:errcheck // it has written nothing
	if _, err := holder.Exec(t.Context(), `SELECT FROM campaigns WHERE campaign_id = $1 FOR UPDATE`, key(blocked)); err != nil {
		t.Fatal(err)
	}
	for name, bad := range map[string]*campaign.Changes{"outdated": advance(other, 7), "blocked": advance(blocked, 0), "deleted": advance(domain.ID{9}, 0)} {
		for _, outcome := range together(t, s, advance(free, 0), bad) {
			if !errors.Is(outcome, errAlone) {
				t.Errorf("beside one that is %s: %v, want to be sent alone", name, outcome)
			}
		}
	}
	if got := stamps(t, s); !slices.Equal(got, []int64{0, 0, 0}) {
		t.Errorf("the stamps are %v, and nothing was to be stored", got)
	}
}

func TestEachOfManyCommitsAtOnceHasItsOwnOutcome(t *testing.T) {
	t.Parallel()
	const campaigns, commits = 24, 20
	s := open(t, pgtest.URL(t))
	s.convoys = newConvoys(1, s.send)
	var writers sync.WaitGroup
	for n := range byte(campaigns) {
		id := found(t, s, 1+n)
		writers.Go(func() {
			for stamp := range int64(commits) {
				if err := s.Commit(t.Context(), advance(id, stamp)); err != nil {
					t.Errorf("campaign %d at %d: %v", n, stamp, err)
				}
				if stamp != int64(n) {
					continue
				}
				if err := s.Commit(t.Context(), advance(id, stamp)); !errors.Is(err, campaign.ErrOutdated) {
					t.Errorf("the same stamp again: %v", err)
				}
				repeat := advance(id, stamp+1)
				repeat.Receipt.Key = fmt.Sprint(stamp)
				if err := s.Commit(t.Context(), repeat); !errors.Is(err, campaign.ErrReceiptExists) {
					t.Errorf("the same key again: %v", err)
				}
			}
		})
	}
	writers.Wait()
	receipts, err := one(t.Context(), s, itself[int], `SELECT count(*) FROM receipts`)
	if got := stamps(t, s); err != nil || receipts != campaigns*commits || !slices.Equal(got, slices.Repeat([]int64{commits}, campaigns)) {
		t.Errorf("%d receipts, and the stamps %v: %v", receipts, got, err)
	}
}
