package fair_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"roundkeeper/internal/fair"
)

// startOrder queues one job for each letter, which is its party, and returns the
// order in which they start when they finish one at a time, the oldest first.
func startOrder(t *testing.T, workers int, jobs string) (order string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		queue, started, finish := fair.NewQueue[string](workers), make(chan string, len(jobs)), make(chan struct{})
		for party := range strings.SplitSeq(jobs, "") {
			place, _ := queue.Join(party, fair.Limits{})
			go func() {
				_ = place.Run(t.Context(), func() error {
					started <- party
					<-finish
					return nil
				})
			}()
			synctest.Wait()
		}
		for range jobs {
			finish <- struct{}{}
			synctest.Wait()
			order += <-started
		}
		if n := queue.Parties(); n != 0 {
			t.Errorf("%d parties are left", n)
		}
	})
	return order
}

func TestPartiesTakeTurns(t *testing.T) {
	if got := startOrder(t, 1, "aaaabbc"); got != "abcabaa" {
		t.Errorf("the jobs started as %s", got)
	}
}

func TestAPartyLeavesTheOtherWorkersFree(t *testing.T) {
	if got := startOrder(t, 3, "aaaabc"); got != "abcaaa" {
		t.Errorf("the jobs started as %s", got)
	}
}

func TestLimitsRefuseOnlyWhatPassesThem(t *testing.T) {
	queue, limits, admitted := fair.NewQueue[rune](1), fair.Limits{Parties: 2, JobsEach: 2}, ""
	for _, party := range "aaabcb" {
		if _, ok := queue.Join(party, limits); ok {
			admitted += string(party)
		}
	}
	if admitted != "aabb" {
		t.Errorf("admitted %s", admitted)
	}
}

func TestAJobWhoseCallerHasLeftGivesUpItsPlace(t *testing.T) {
	queue := fair.NewQueue[string](1)
	first, _ := queue.Join("a", fair.Limits{})
	second, _ := queue.Join("b", fair.Limits{})
	gone, leave := context.WithCancel(t.Context())
	leave()
	err := first.Run(t.Context(), func() error { return second.Run(gone, func() error { return nil }) })
	if !errors.Is(err, context.Canceled) || queue.Parties() != 0 {
		t.Errorf("got %v, and %d parties are left", err, queue.Parties())
	}
}
