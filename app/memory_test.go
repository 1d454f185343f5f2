package app

import "testing"

func TestTheMemoryBudgetRisesWithWhatIsLiveAndWithLoad(t *testing.T) {
	t.Parallel()
	const mib = 1 << 20
	for _, c := range []struct{ heap, stacks, quiet, busy uint64 }{{0, 0, 80, 160}, {60, 40, 132, 160}, {600, 100, 912, 1012}} {
		quiet, busy := budgetFor(c.heap*mib, c.stacks*mib, false), budgetFor(c.heap*mib, c.stacks*mib, true)
		if quiet != int64(c.quiet*mib) || busy != int64(c.busy*mib) {
			t.Errorf("%d MiB live and %d of stacks: got %d and %d MiB, want %d and %d", c.heap, c.stacks, quiet/mib, busy/mib, c.quiet, c.busy)
		}
	}
}

func TestAServerIsBusyByItsWorkAndNotByItsShareOfALargeMachine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		used  float64
		cores int
		want  bool
	}{{0.3, 1, false}, {0.5, 1, true}, {0.5, 2, false}, {1, 2, true}, {0.5, 64, false}, {1, 64, true}} {
		if got := isBusy(c.used, float64(c.cores), c.cores); got != c.want {
			t.Errorf("%g of %d cores: busy is %t", c.used, c.cores, got)
		}
	}
}
