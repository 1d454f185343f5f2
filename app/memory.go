package app

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go's default lets the heap double: that collects too often while little is
// live, and costs too much memory with thousands of streams open.
const (
	heapGrowth   = 300       // percent, while there is room
	memoryBudget = 160 << 20 // what the runtime keeps within while it can
	budgetEvery  = 500 * time.Millisecond
)

// TuneMemory sets this process's garbage collector, until ctx ends, to spend up
// to a budget and no more. The budget rises with what is live, so a server that
// outgrows it never thrashes. GOGC or GOMEMLIMIT turns this off.
func TuneMemory(ctx context.Context) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(heapGrowth)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for ctx.Err() == nil {
		metrics.Read(live)
		debug.SetMemoryLimit(budgetFor(live[0].Value.Uint64(), live[1].Value.Uint64()))
		select {
		case <-ctx.Done():
		case <-time.After(budgetEvery):
		}
	}
}

// budgetFor leaves the heap room to grow by half at least.
func budgetFor(heap, stacks uint64) int64 {
	return int64(max(memoryBudget, heap*3/2+stacks)) //nolint:gosec // no machine has 2^63 bytes
}
