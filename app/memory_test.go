package app

import "testing"

func TestTheMemoryBudgetRisesWithWhatIsLive(t *testing.T) {
	t.Parallel()
	const mib = 1 << 20
	for _, c := range []struct{ heap, stacks, want uint64 }{{0, 0, 160}, {60, 40, 160}, {400, 100, 700}} {
		if got := budgetFor(c.heap*mib, c.stacks*mib); got != int64(c.want*mib) {
			t.Errorf("%d MiB live and %d of stacks: got %d MiB, want %d", c.heap, c.stacks, got/mib, c.want)
		}
	}
}
