package app

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"roundkeeper/internal/loop"
)

// Go's default lets the heap double. That collects too often in a busy server, and
// keeps too much in a quiet one, which has cores to spare for collecting.
const (
	// The heap may grow by these percentages of what is live.
	busyGrowth, quietGrowth = 300, 25
	// leastRoom is what it may always grow by, up to busyGrowth.
	leastRoom = 12 << 20
	// memoryBudget is what the runtime keeps within while it can.
	memoryBudget = 160 << 20
	tuneEvery    = 100 * time.Millisecond
)

// TuneMemory sets this process's garbage collector, until ctx ends, to spend memory
// only while the server is busy, and then up to a budget. The budget rises with what
// is live, so a server that outgrows it never thrashes. GOGC or GOMEMLIMIT turns this off.
func TuneMemory(ctx context.Context) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	now := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
		{Name: "/sched/goroutines/running:goroutines"}, {Name: "/sched/goroutines/runnable:goroutines"},
	}
	var work load
	for ctx.Err() == nil {
		metrics.Read(now)
		heap, stacks := now[0].Value.Uint64(), now[1].Value.Uint64()
		work = work.with(now[2].Value.Uint64() + now[3].Value.Uint64())
		debug.SetGCPercent(growthFor(heap, work))
		debug.SetMemoryLimit(budgetFor(heap, stacks))
		loop.Sleep(ctx, tuneEvery)
	}
}

// load is the goroutines that have wanted a core, on average over the last second.
type load float64

// with takes in one count. A burst, as when many streams wake, weighs no more than a short queue.
func (l load) with(goroutines uint64) load { return 0.9*l + 0.1*load(min(goroutines, 8)) }

// busy is more than one request at a time, beside the collector and the goroutine that counts.
func (l load) busy() bool { return l > 3.5 }

func growthFor(heap uint64, work load) int {
	if work.busy() {
		return busyGrowth
	}
	return int(min(busyGrowth, max(quietGrowth, 100*leastRoom/float64(heap))))
}

// budgetFor leaves the heap room to grow by half at least.
func budgetFor(heap, stacks uint64) int64 {
	return int64(max(memoryBudget, heap*3/2+stacks)) //nolint:gosec // no machine has 2^63 bytes
}
