package loop_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"roundkeeper/internal/loop"
)

func TestALeaseIsRenewedUntilItIsLostAndThenGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const term, rest = 6 * time.Second, time.Minute
		var asked []time.Duration
		extend := func(_ context.Context, d time.Duration) error {
			if asked = append(asked, d); len(asked) == 2 {
				return errors.New("another server has it")
			}
			return nil
		}
		began := time.Now()
		loop.Hold(t.Context(), term, extend, func(ctx context.Context) time.Duration {
			<-ctx.Done()
			return rest
		})
		if took := time.Since(began); took != 4*time.Second || !slices.Equal(asked, []time.Duration{term, term, rest}) {
			t.Errorf("the work ended after %v, and the lease was extended by %v", took, asked)
		}
	})
}

func TestAPanicBecomesAnError(t *testing.T) {
	err := func() (err error) {
		defer loop.Recover(&err)
		panic("a broken fight")
	}()
	if err == nil || !strings.Contains(err.Error(), "a broken fight") {
		t.Errorf("got %v", err)
	}
}
