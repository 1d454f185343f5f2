package app

import "testing"

const mib = 1 << 20

func TestTheMemoryBudgetRisesWithWhatIsLive(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ heap, stacks, want uint64 }{{0, 0, 160}, {60, 40, 160}, {400, 100, 700}} {
		if got := budgetFor(c.heap*mib, c.stacks*mib); got != int64(c.want*mib) {
			t.Errorf("%d MiB live and %d of stacks: got %d MiB, want %d", c.heap, c.stacks, got/mib, c.want)
		}
	}
}

func TestOnlyAQueueThatLastsLetsALargeHeapGrowFreely(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name       string
		heap       uint64
		goroutines []uint64
		want       int
	}{
		{"nothing is live yet", 0, []uint64{1}, 300},
		{"12 MiB of room", 24, []uint64{1}, 50},
		{"one request at a time", 100, []uint64{2, 3, 2, 4, 2, 3, 2, 3, 3, 2}, 25},
		{"streams wake at once", 100, []uint64{1, 1, 2000, 900, 1}, 25},
		{"a queue", 100, []uint64{9, 12, 5, 13, 2, 11, 7, 14, 8, 10}, 300},
	} {
		var work load
		for _, n := range c.goroutines {
			work = work.with(n)
		}
		if got := growthFor(c.heap*mib, work); got != c.want {
			t.Errorf("%s: the heap may grow by %d%%, want %d%%", c.name, got, c.want)
		}
	}
}
