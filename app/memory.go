package app

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go's default lets the heap double: that collects too often while little is
// live, and costs too much memory while much is and the cores are idle.
const (
	heapGrowth = 300 // percent, while there is room
	// The runtime keeps within one of these budgets while it can.
	busyBudget  = 160 << 20
	quietBudget = 80 << 20
	budgetEvery = 250 * time.Millisecond
)

// TuneMemory sets this process's garbage collector, until ctx ends, to spend up
// to a budget and no more. The budget is larger while the server is busy, and rises
// with what is live, so a server that outgrows it never thrashes. GOGC or GOMEMLIMIT
// turns this off.
func TuneMemory(ctx context.Context) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(heapGrowth)
	var last usage
	for busy := false; ctx.Err() == nil; {
		now := readUsage()
		if now.offered > last.offered { // the runtime counts time only when it collects
			busy = isBusy(now.used-last.used, now.offered-last.offered, runtime.GOMAXPROCS(0))
		}
		debug.SetMemoryLimit(budgetFor(now.heap, now.stacks, busy))
		last = now
		select {
		case <-ctx.Done():
		case <-time.After(budgetEvery):
		}
	}
}

// usage is the live bytes, and the seconds that the cores have offered the process
// and that it has used outside the collector.
type usage struct {
	heap, stacks  uint64
	offered, used float64
}

func readUsage() usage {
	s := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"},
		{Name: "/cpu/classes/total:cpu-seconds"}, {Name: "/cpu/classes/user:cpu-seconds"},
	}
	metrics.Read(s)
	return usage{s[0].Value.Uint64(), s[1].Value.Uint64(), s[2].Value.Float64(), s[3].Value.Float64()}
}

// isBusy reports whether requests fill most of one core, or much of an only one.
// Below that, collecting more often costs them little.
func isBusy(used, offered float64, cores int) bool {
	return used/offered*float64(cores) > 0.4*float64(min(cores, 2))
}

// budgetFor leaves the heap room to grow: by half at least in a busy server, and
// by a third in a quiet one.
func budgetFor(heap, stacks uint64, busy bool) int64 {
	budget := max(quietBudget, heap*4/3+stacks+bookkeeping)
	if busy {
		budget = max(busyBudget, heap*3/2+stacks+bookkeeping)
	}
	return int64(budget) //nolint:gosec // no machine has 2^63 bytes
}

// bookkeeping is about what the runtime counts against the budget besides.
const bookkeeping = 12 << 20
