package api_test

import (
	"runtime"
	"testing"

	"roundkeeper/api/apitest"
	"roundkeeper/app"
	"roundkeeper/domain/campaign"
	"roundkeeper/postgres"
)

// heapWatch discards what it is given, and notes the most memory then in use.
type heapWatch struct {
	writes int
	peak   uint64
}

func (w *heapWatch) Write(p []byte) (int, error) {
	if w.writes++; w.writes%5 == 0 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.peak = max(w.peak, stats.HeapAlloc)
	}
	return len(p), nil
}

// It is not parallel, since it weighs the whole process.
func TestAnExportsMemoryDoesNotGrowWithTheLog(t *testing.T) {
	server := apitest.Start(t)
	table := server.NewTable("d6")
	server.Stop()
	store, err := postgres.Open(t.Context(), server.Database)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	service := campaign.NewService(campaign.Config{Store: store, Rulesets: app.Rulesets()})
	caller, err := service.Identify(t.Context(), table.GM.Token)
	if err != nil {
		t.Fatal(err)
	}
	peakWith := func(moreEvents int) uint64 {
		pad(t, server, table, moreEvents)
		var watch heapWatch
		err := service.View(t.Context(), campaign.Request{Caller: caller}, func(s *campaign.Session) error { return s.Export(t.Context(), &watch) })
		if err != nil || watch.peak == 0 {
			t.Fatalf("nothing was weighed (%v)", err)
		}
		return watch.peak
	}
	// Held in memory, the 27,000 more events would take 7 MB.
	if short, long := peakWith(3000), peakWith(27_000); long > short+1<<20 {
		t.Errorf("%d bytes for 30,000 events, and %d for 3,000", long, short)
	}
}
